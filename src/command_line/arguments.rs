//! Splits a command line into inputs and flags, and applies them.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use bstr::ByteSlice;

use super::clang_flags::ClangFlag;
use super::flag::{Effect, Flag, Result};
use super::invocation::Invocation;
use super::machine;
use super::table::GROUPS;

/// One input or one flag, and the words that it was written in.
pub struct Argument {
    pub meaning: Meaning,
    pub words: Vec<OsString>,
}

pub enum Meaning {
    Input(PathBuf),
    Flag(&'static Flag, Value),
    /// One of clang's that has no row.
    Other(ClangFlag),
    Unknown,
}

pub enum Value {
    /// No value; false for the negative form.
    Switch(bool),
    Given(OsString),
}

/// Splits a command line into arguments. `@FILE` is an input like any other.
pub fn split(words: Vec<OsString>) -> Result<Vec<Argument>> {
    let mut arguments = Vec::new();
    let mut words = words.into_iter();
    while let Some(word) = words.next() {
        if word == "--" {
            arguments.extend(words.by_ref().map(input));
        } else if word == "-" || !word.as_encoded_bytes().starts_with(b"-") {
            arguments.push(input(word));
        } else {
            arguments.push(flag(word, &mut words)?);
        }
    }
    Ok(arguments)
}

/// Applies the arguments in order, but the flags that set defaults first.
pub fn parse(arguments: &[Argument]) -> Result<Invocation> {
    let mut invocation = Invocation::default();
    apply_some(arguments, &mut invocation, true)?;
    machine::settle(&mut invocation)?;
    apply_some(arguments, &mut invocation, false)?;
    if invocation.records_command || invocation.records_command_for_debugger || invocation.database_entry.is_some() {
        invocation.words = arguments.iter().flat_map(|argument| argument.words.clone()).collect();
    }
    invocation.settle()?;
    Ok(invocation)
}

fn apply_some(arguments: &[Argument], invocation: &mut Invocation, setting_defaults: bool) -> Result {
    for argument in arguments {
        match &argument.meaning {
            Meaning::Flag(flag, value) if flag.sets_defaults == setting_defaults => {
                apply_flag(flag, value, &argument.words, invocation)?;
            }
            // The level holds for the whole command line, but the rest of `-Ofast` counts in its place.
            Meaning::Flag(..) if invocation.implies_fast_math && argument.words[0] == "-Ofast" => {
                invocation.float.fast_math(true);
            }
            Meaning::Input(path) if !setting_defaults => invocation.add_input(path),
            Meaning::Other(flag) if !setting_defaults => flag.apply(invocation, &argument.words)?,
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
    let usable = all_flags().filter(|flag| !matches!(flag.effect, Effect::Refuse));
    usable.flat_map(move |flag| flag.spellings.iter().copied().flat_map(words).map(move |word| (word, flag)))
}

pub fn all_flags() -> impl Iterator<Item = &'static Flag> {
    GROUPS.iter().flat_map(|group| group.flags)
}

fn input(word: OsString) -> Argument {
    Argument { meaning: Meaning::Input(word.clone().into()), words: vec![word] }
}

fn flag(word: OsString, rest: &mut dyn Iterator<Item = OsString>) -> Result<Argument> {
    let spellings = all_flags().flat_map(|flag| flag.spellings.iter().map(move |spelling| (flag, spelling)));
    // The letter after the dash rules out most at once.
    let spellings = spellings.filter(|(_, spelling)| spelling.as_bytes().get(1) == word.as_encoded_bytes().get(1));
    let matches = spellings.filter_map(|(flag, spelling)| Some((flag, match_spelling(spelling, &word)?)));
    // The longest match wins, which is the one that leaves the least over as a value.
    let best = matches.min_by_key(|(_, value)| if let Some(Value::Given(value)) = value { value.len() + 1 } else { 0 });
    // Many of clang's flags start with `-m` or `-o`, and then the rest is no value.
    let may_be_other = match &best {
        Some((flag, Some(Value::Given(_)))) => matches!(flag.spellings[0], "-m<FEATURE>" | "-o <FILE>"),
        best => best.is_none(),
    };
    if may_be_other
        && let Some(other) = ClangFlag::find(word.as_encoded_bytes())
        && (best.is_none() || other.name().len() > 2 && !word.as_encoded_bytes().starts_with(b"--"))
    {
        return other_flag(other, word, rest);
    }
    Ok(match best {
        None => Argument { meaning: Meaning::Unknown, words: vec![word] },
        Some((flag, Some(value))) => Argument { meaning: Meaning::Flag(flag, value), words: vec![word] },
        Some((flag, None)) => {
            let value = next_value(&word, rest)?;
            Argument { meaning: Meaning::Flag(flag, Value::Given(value.clone())), words: vec![word, value] }
        }
    })
}

fn other_flag(other: ClangFlag, word: OsString, rest: &mut dyn Iterator<Item = OsString>) -> Result<Argument> {
    let mut words = vec![word];
    for _ in 0..other.value_count(words[0].as_encoded_bytes()) {
        words.push(next_value(&words[0], rest)?);
    }
    match other.alias(&words) {
        Some(alias) => flag(alias, &mut std::iter::empty()),
        None => Ok(Argument { meaning: Meaning::Other(other), words }),
    }
}

fn next_value(flag: &OsStr, rest: &mut dyn Iterator<Item = OsString>) -> Result<OsString> {
    rest.next().ok_or_else(|| format!("argument to '{}' is missing (expected 1 value)", flag.display()).into())
}

/// If `word` has this spelling, its value; or `None` inside, when the value is the next word.
fn match_spelling(spelling: &str, word: &OsStr) -> Option<Option<Value>> {
    let (stem, form) = split_spelling(spelling);
    let rest = word.as_encoded_bytes().strip_prefix(stem.as_bytes())?.to_os_str().ok()?;
    if let Some(name) = form.strip_prefix("[no-]") {
        let is_negative = rest.to_str()?.strip_prefix("no-") == Some(name);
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

fn apply_flag(flag: &Flag, value: &Value, words: &[OsString], invocation: &mut Invocation) -> Result {
    let written = || words.join(OsStr::new(" ")).to_string_lossy().into_owned();
    let (is_on, text) = match value {
        Value::Switch(is_on) => (*is_on, OsStr::new("")),
        Value::Given(text) => (true, text.as_os_str()),
    };
    match flag.effect {
        Effect::Set(set) => set(invocation),
        Effect::Toggle(toggle) => toggle(invocation, is_on),
        Effect::Raw(take) => take(invocation, text),
        Effect::Parse(parse) => {
            let text = text.to_str().ok_or_else(|| format!("'{}' is not valid UTF-8", written()))?;
            parse(invocation, text).map_err(|reason| format!("invalid value in '{}': {reason}", written()))?;
        }
        Effect::Forward(forward) => forward(invocation, words),
        Effect::PreprocessorFlags => apply_some(&split(preprocessor_words(text))?, invocation, false)?,
        Effect::Refuse => return Err(format!("unsupported option '{}'", written()).into()),
        Effect::Nothing => {}
    }
    Ok(())
}

/// `-Wp,` comes from a time when the preprocessor was a program of its own, in which `-MD` took a file name.
fn preprocessor_words(list: &OsStr) -> Vec<OsString> {
    let mut words: Vec<OsString> =
        list.as_encoded_bytes().split_str(",").map(|word| word.to_os_str_lossy().into()).collect();
    if words.len() > 1 && (words[0] == "-MD" || words[0] == "-MMD") {
        words.insert(1, "-MF".into());
    }
    words
}
