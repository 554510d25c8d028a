//! Decides whether a warning is dropped, shown or made an error, from the `-W` options and the diagnostic pragmas.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{PoisonError, RwLock};

use append_only_vec::AppendOnlyVec;
use memchr::{memchr, memrchr};

use super::{DefaultSeverity, FileId, Location, Severity, SourceMap, Warning};
use crate::support::table::SideTable;
use crate::version::ClangVersion;

/// One line for each of clang's warning flags, sorted: its name, then the flags that it turns on.
/// `scripts/warning-groups` writes it.
const GROUPS: &str = include_str!("warning_groups.txt");

/// The state of all warning flags at one point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WarningSettings {
    /// `-w`.
    pub suppress_all: bool,
    /// `-pedantic` (a warning) or `-pedantic-errors` (an error).
    pub pedantic: Option<Severity>,
    /// `-ferror-limit=`, where zero means no limit.
    pub error_limit: usize,
    /// `-Wsystem-headers`.
    pub in_system_headers: bool,
    /// The release whose defaults hold.
    pub(crate) clang: ClangVersion,
    all_are_errors: bool,
    errors_are_fatal: bool,
    everything: bool,
    choices: Vec<Choice>,
}

/// What the user has said about one warning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Choice {
    enabled: Option<bool>,
    is_error: Option<bool>,
}

impl Default for WarningSettings {
    fn default() -> Self {
        WarningSettings {
            suppress_all: false,
            pedantic: None,
            error_limit: 19,
            clang: ClangVersion::default(),
            all_are_errors: false,
            errors_are_fatal: false,
            everything: false,
            in_system_headers: false,
            choices: vec![Choice::default(); Warning::ALL.len()],
        }
    }
}

impl WarningSettings {
    /// Applies the text after `-W`, such as `all`, `no-unused` or `error=format`. False if clang has no such flag.
    pub fn apply(&mut self, option: &str) -> bool {
        let (name, on) = option.strip_prefix("no-").map_or((option, true), |name| (name, false));
        match name {
            "error" => self.all_are_errors = on,
            "fatal-errors" => self.errors_are_fatal = on,
            "system-headers" => self.in_system_headers = on,
            "everything" if on => self.everything = true,
            "" => return self.apply("extra"),
            _ => {
                return match name.strip_prefix("error=").or_else(|| name.strip_prefix("error-")) {
                    Some(flag) if on => self.set(flag, Some(Severity::Error)),
                    Some(flag) => self.update(flag, |choice| choice.is_error = Some(false)),
                    None => self.update(name, |choice| choice.enabled = Some(on)),
                };
            }
        }
        true
    }

    /// Gives every warning under `flag` this severity, as a diagnostic pragma does. False if there is no such flag.
    pub(crate) fn set(&mut self, flag: &str, severity: Option<Severity>) -> bool {
        let is_error = severity.map(|severity| severity >= Severity::Error);
        self.update(flag, |choice| *choice = Choice { enabled: Some(severity.is_some()), is_error })
    }

    /// Whether clang has a warning flag of this name.
    pub(crate) fn is_known_flag(flag: &str) -> bool {
        flag == "everything" || members(flag).is_some()
    }

    /// The known flag that `misspelled` is closest to.
    pub(crate) fn nearest_flag(misspelled: &str) -> Option<&'static str> {
        let flags = GROUPS.lines().filter_map(|line| line.split(' ').next());
        let (distance, flag) = flags.map(|flag| (strsim::levenshtein(flag, misspelled), flag)).min()?;
        (distance <= misspelled.len() / 3).then_some(flag)
    }

    /// What `warning` is under these settings, outside system headers.
    pub(crate) fn severity(&self, warning: Warning) -> Option<Severity> {
        let choice = self.choices[warning as usize];
        let default = warning.default_severity_in(self.clang);
        let by_default = match default {
            DefaultSeverity::Ignored => None,
            DefaultSeverity::Extension => self.pedantic,
            DefaultSeverity::ExtensionWarning => self.pedantic.or(Some(Severity::Warning)),
            DefaultSeverity::Warning => Some(Severity::Warning),
            DefaultSeverity::Error => Some(Severity::Error),
        };
        if !choice.enabled.unwrap_or(by_default.is_some() || self.everything) {
            return None;
        }
        let promoted = self.all_are_errors && warning != Warning::PragmaMessage;
        let is_error = choice.is_error.unwrap_or(by_default == Some(Severity::Error) || promoted);
        if self.suppress_all && !(is_error && default == DefaultSeverity::Error) {
            return None;
        }
        Some(if is_error { Severity::Error } else { Severity::Warning })
    }

    fn update(&mut self, flag: &str, change: impl Fn(&mut Choice)) -> bool {
        let mut flags = vec![flag];
        let mut visited = 0;
        while let Some(group) = flags.get(visited) {
            for member in members(group).into_iter().flatten() {
                flags.push(member);
            }
            visited += 1;
        }
        for &warning in Warning::ALL {
            let is_pedantic = flag == "pedantic" && warning.default_severity() == DefaultSeverity::Extension;
            if flag == "everything" || is_pedantic || flags.contains(&warning.flag()) {
                change(&mut self.choices[warning as usize]);
            }
        }
        WarningSettings::is_known_flag(flag)
    }
}

/// The flags directly inside the group `flag`, found by bisecting the lines of the table.
fn members(flag: &str) -> Option<impl Iterator<Item = &'static str> + use<>> {
    let mut lines = GROUPS;
    while !lines.is_empty() {
        let start = memrchr(b'\n', &lines.as_bytes()[..lines.len() / 2]).map_or(0, |newline| newline + 1);
        let end = start + memchr(b'\n', &lines.as_bytes()[start..])?;
        let mut words = lines[start..end].split_ascii_whitespace();
        match flag.cmp(words.next()?) {
            std::cmp::Ordering::Equal => return Some(words),
            std::cmp::Ordering::Less => lines = &lines[..start],
            std::cmp::Ordering::Greater => lines = &lines[end + 1..],
        }
    }
    None
}

/// The warning settings at every place of a translation unit. Other threads may ask about the places that the
/// preprocessor has passed while it goes on.
#[derive(Debug)]
pub struct WarningPolicy {
    command_line: WarningSettings,
    /// One entry for each change by a pragma.
    changed: AppendOnlyVec<WarningSettings>,
    /// For each file, the offsets from which other settings apply, with their index.
    changes: RwLock<SideTable<FileId, Vec<(u32, usize)>>>,
    /// Whether each warning is on anywhere. One that is not needs no look-up.
    is_ever_enabled: Vec<AtomicBool>,
}

impl Default for WarningPolicy {
    fn default() -> Self {
        WarningPolicy::new(WarningSettings::default())
    }
}

impl WarningPolicy {
    pub fn new(command_line: WarningSettings) -> WarningPolicy {
        let is_ever_enabled = Warning::ALL.iter().map(|&it| command_line.severity(it).is_some().into()).collect();
        WarningPolicy { command_line, changed: AppendOnlyVec::new(), changes: RwLock::default(), is_ever_enabled }
    }

    /// The settings after the last change.
    pub fn latest(&self) -> &WarningSettings {
        self.changed.iter().next_back().unwrap_or(&self.command_line)
    }

    /// Makes `settings` apply from `location` on, also in the files that include it.
    pub fn change_at(&self, location: Location, settings: WarningSettings, sources: &SourceMap) {
        for (&warning, is_enabled) in Warning::ALL.iter().zip(&self.is_ever_enabled) {
            if !is_enabled.load(Ordering::Relaxed) && settings.severity(warning).is_some() {
                is_enabled.store(true, Ordering::Relaxed);
            }
        }
        let index = self.changed.push(settings);
        let mut changes = self.changes.write().unwrap_or_else(PoisonError::into_inner);
        let places = std::iter::once(location).chain(sources.include_chain(location));
        for (file, offset) in places.filter_map(|place| sources.file_and_offset(place)) {
            changes.slot(file).get_or_insert_default().push((offset, index));
        }
    }

    #[inline]
    pub fn severity(&self, warning: Warning, location: Location, sources: &SourceMap) -> Option<Severity> {
        if !self.is_ever_enabled[warning as usize].load(Ordering::Relaxed) {
            return None;
        }
        let settings = self.changed_settings_at(location, sources).unwrap_or(&self.command_line);
        let is_always_shown = matches!(warning, Warning::PoundWarning | Warning::PragmaMessage);
        if !settings.in_system_headers && !is_always_shown && sources.is_in_system_header(location) {
            return None;
        }
        settings.severity(warning)
    }

    /// `-w`, which no pragma can undo.
    pub(super) fn suppresses_all(&self) -> bool {
        self.command_line.suppress_all
    }

    /// How many errors are shown before the compiler gives up.
    pub(super) fn error_limit(&self) -> Option<usize> {
        let settings = &self.command_line;
        if settings.errors_are_fatal { Some(1) } else { Some(settings.error_limit).filter(|&limit| limit != 0) }
    }

    fn changed_settings_at(&self, location: Location, sources: &SourceMap) -> Option<&WarningSettings> {
        if self.changed.len() == 0 {
            return None;
        }
        let changes = self.changes.read().unwrap_or_else(PoisonError::into_inner);
        let last_change_before = |place| {
            let (file, offset) = sources.file_and_offset(place)?;
            let changes = changes.get(file)?;
            changes[..changes.partition_point(|&(start, _)| start < offset)].last()
        };
        let mut places = std::iter::once(location).chain(sources.include_chain(location));
        places.find_map(last_change_before).map(|&(_, index)| &self.changed[index])
    }
}
