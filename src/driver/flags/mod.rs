//! Reads a gcc-style command line, which no argument library can: `-MD` is one flag, and `-DM` a flag and its value.
//!
//! Every flag is a row of one [`table`], which also gives `--help`, the manual page and the shell completions.

mod response_files;
mod table;
mod values;

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use clap_lex::OsStrExt;

pub use self::table::GROUPS;
use super::failure::Result;
use super::invocation::Invocation;

pub struct Group {
    pub title: &'static str,
    pub flags: &'static [Flag],
}

pub struct Flag {
    /// Each is written as `--help` shows it, and its form says how it matches:
    /// `-c` stands alone, `-f[no-]wrapv` has a negative form, `-std=<NAME>` has its value attached,
    /// `-Xlinker ARG` has it in the next word, and `-I <DIR>` has it in either place.
    pub spellings: &'static [&'static str],
    pub help: &'static str,
    effect: Effect,
    /// Whether it says what to write or where, rather than how to compile.
    pub chooses_output: bool,
    /// Whether it sets the defaults that other flags change, and so must be applied before them.
    sets_defaults: bool,
}

#[derive(Clone, Copy)]
enum Effect {
    Set(fn(&mut Invocation)),
    Toggle(fn(&mut Invocation, bool)),
    /// Takes the value as it was given, which need not be UTF-8.
    Raw(fn(&mut Invocation, &OsStr)),
    /// Takes a value that may be invalid.
    Parse(fn(&mut Invocation, &str) -> Result),
    /// Takes the flag's own words, to pass them on.
    Forward(fn(&mut Invocation, &[OsString])),
    /// Asks for what minicc does anyway.
    Nothing,
    /// Known to clang, but minicc cannot honour it.
    Refuse,
}

/// One input or one flag, and the words that it was written in.
pub struct Argument {
    pub meaning: Meaning,
    pub words: Vec<OsString>,
}

pub enum Meaning {
    Input(PathBuf),
    Flag(&'static Flag, Value),
    Unknown,
}

pub enum Value {
    /// No value; false for the negative form.
    Switch(bool),
    Given(OsString),
}

/// Splits a command line into arguments, after reading its response files.
pub fn split(words: Vec<OsString>) -> Result<Vec<Argument>> {
    split_expanded(response_files::expand(words)?)
}

/// Splits a command line in which `@FILE` is to be left as it is.
pub fn split_expanded(words: Vec<OsString>) -> Result<Vec<Argument>> {
    let mut arguments = Vec::new();
    let mut words = words.into_iter();
    while let Some(word) = words.next() {
        if word == "--" {
            arguments.extend(words.by_ref().map(input));
        } else if word == "-" || !word.starts_with("-") {
            arguments.push(input(word));
        } else {
            arguments.push(flag(word, &mut words)?);
        }
    }
    Ok(arguments)
}

/// Applies the arguments in order, but the flags that set defaults first.
pub fn apply(arguments: &[Argument], invocation: &mut Invocation) -> Result {
    apply_some(arguments, invocation, true)?;
    if invocation.implies_fast_math {
        values::fast_math(invocation, true);
    }
    apply_some(arguments, invocation, false)
}

fn apply_some(arguments: &[Argument], invocation: &mut Invocation, setting_defaults: bool) -> Result {
    for argument in arguments {
        match &argument.meaning {
            Meaning::Flag(flag, value) if flag.sets_defaults == setting_defaults => {
                flag.apply(value, &argument.words, invocation)?;
            }
            Meaning::Input(path) if !setting_defaults => invocation.add_input(path),
            Meaning::Unknown => return Err(unknown_argument(&argument.words[0].to_string_lossy()).into()),
            _ => {}
        }
    }
    Ok(())
}

/// The flags that can be used, each with one word that a user may type for it.
pub fn typeable_words() -> impl Iterator<Item = (String, &'static Flag)> {
    let words = |spelling: &str| match spelling.split_once("[no-]") {
        Some((prefix, name)) => vec![format!("{prefix}{name}"), format!("{prefix}no-{name}")],
        None => vec![split_spelling(spelling).0.to_owned()],
    };
    let usable = all().filter(|flag| !matches!(flag.effect, Effect::Refuse));
    usable.flat_map(move |flag| flag.spellings.iter().copied().flat_map(words).map(move |word| (word, flag)))
}

pub fn all() -> impl Iterator<Item = &'static Flag> {
    GROUPS.iter().flat_map(|group| group.flags)
}

fn input(word: OsString) -> Argument {
    Argument { meaning: Meaning::Input(word.clone().into()), words: vec![word] }
}

fn flag(word: OsString, rest: &mut impl Iterator<Item = OsString>) -> Result<Argument> {
    let spellings = all().flat_map(|flag| flag.spellings.iter().map(move |spelling| (flag, spelling)));
    // The letter after the dash rules out most at once.
    let spellings = spellings.filter(|(_, spelling)| spelling.as_bytes().get(1) == word.as_encoded_bytes().get(1));
    let matches = spellings.filter_map(|(flag, spelling)| Some((flag, match_spelling(spelling, &word)?)));
    // The longest match wins, which is the one that leaves the least over as a value.
    let best = matches.min_by_key(|(_, value)| if let Some(Value::Given(value)) = value { value.len() + 1 } else { 0 });
    Ok(match best {
        None => Argument { meaning: Meaning::Unknown, words: vec![word] },
        Some((flag, Some(value))) => Argument { meaning: Meaning::Flag(flag, value), words: vec![word] },
        Some((flag, None)) => {
            let missing = || format!("argument to '{}' is missing (expected 1 value)", word.display());
            let value = rest.next().ok_or_else(missing)?;
            Argument { meaning: Meaning::Flag(flag, Value::Given(value.clone())), words: vec![word, value] }
        }
    })
}

/// If `word` has this spelling, its value; or `None` inside, when the value is the next word.
fn match_spelling(spelling: &str, word: &OsStr) -> Option<Option<Value>> {
    let (stem, form) = split_spelling(spelling);
    let rest = word.strip_prefix(stem)?;
    if let Some(name) = form.strip_prefix("[no-]") {
        let is_negative = rest.strip_prefix("no-").is_some_and(|rest| rest == name);
        return (is_negative || rest == name).then_some(Some(Value::Switch(!is_negative)));
    }
    match form.as_bytes() {
        [] if rest.is_empty() => Some(Some(Value::Switch(true))),
        [b' ', ..] if rest.is_empty() => Some(None),
        [b'<', ..] | [b' ', b'<', ..] => Some(Some(Value::Given(rest.to_owned()))),
        _ => None,
    }
}

fn split_spelling(spelling: &str) -> (&str, &str) {
    spelling.split_at(spelling.bytes().position(|byte| b" <[".contains(&byte)).unwrap_or(spelling.len()))
}

/// Worded as clang words it, because build systems look for this text.
fn unknown_argument(word: &str) -> String {
    let nearest = typeable_words().map(|(known, _)| (strsim::damerau_levenshtein(&known, word), known)).min();
    match nearest.filter(|&(distance, _)| distance <= 1 && word.len() > 3) {
        Some((_, known)) => format!("unknown argument '{word}'; did you mean '{known}'?"),
        None => format!("unknown argument: '{word}'"),
    }
}

impl Flag {
    fn apply(&self, value: &Value, words: &[OsString], invocation: &mut Invocation) -> Result {
        let written = || words.join(OsStr::new(" ")).to_string_lossy().into_owned();
        let (is_on, text) = match value {
            Value::Switch(is_on) => (*is_on, OsStr::new("")),
            Value::Given(text) => (true, text.as_os_str()),
        };
        match self.effect {
            Effect::Set(set) => set(invocation),
            Effect::Toggle(toggle) => toggle(invocation, is_on),
            Effect::Raw(take) => take(invocation, text),
            Effect::Parse(parse) => {
                let text = text.to_str().ok_or_else(|| format!("'{}' is not valid UTF-8", written()))?;
                parse(invocation, text).map_err(|reason| format!("invalid value in '{}': {reason}", written()))?;
            }
            Effect::Forward(forward) => forward(invocation, words),
            Effect::Refuse if is_on => return Err(format!("unsupported option '{}'", written()).into()),
            Effect::Refuse | Effect::Nothing => {}
        }
        Ok(())
    }
}
