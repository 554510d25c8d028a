//! Tells whether a program asks for more than ISO C, so that a compiler is not blamed for lacking clang's extensions.
//!
//! `-pedantic-errors` finds most. It passes over whatever is spelled with a reserved name, such as `__attribute__` or
//! `__clang__`, so the front end is also asked which of the program's reserved names it knows.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::process::Command;

use bstr::ByteSlice;

use super::Judge;
use super::product::Product;
use super::reference::{headline, is_from_driver};
use super::subject::{Build, Subject};
use super::template::Template;
use super::verdict::Verdict;
use crate::driver::diff::amalgamate;
use crate::driver::diff::compilers::{self, common_flags};
use crate::driver::diff::jobs::{self, BYTE_ORDER_MARK, Job};
use crate::driver::system::failure::Result;
use crate::driver::system::files;

/// The reserved names that mean the same to every compiler. `_Complex` and `_Atomic` are optional.
const STANDARD_NAMES: [&str; 13] = [
    "_Alignas",
    "_Alignof",
    "_Bool",
    "_Exit",
    "_Generic",
    "_Noreturn",
    "_Static_assert",
    "_Thread_local",
    "__FILE__",
    "__LINE__",
    "__STDC__",
    "__VA_ARGS__",
    "__func__",
];

/// The ends of the names of headers that are optional, or that come with a compiler and not with the C library.
const SPECIAL_HEADERS: [&str; 10] = [
    "complex.h>",
    "tgmath.h>",
    "stdatomic.h>",
    "threads.h>",
    "stdckdint.h>",
    "stdbit.h>",
    "intrin.h>",
    "cpuid.h>",
    "arm_neon.h>",
    "unwind.h>",
];

/// Flags that leave the meaning of a program alone, and those that every compiler takes alike.
const NEUTRAL_FLAGS: [&str; 7] = ["-O", "-g", "-w", "-W", "-lm", "-fdebug-compilation-dir", "-ferror-limit"];
const COMMON_FLAGS: [&str; 5] = ["-D", "-U", "-I", "-l", "-L"];

/// Csmith mixes pointers to different types. A compiler may refuse that, but one that does not knows what is meant.
const TOLERATED: [&str; 2] = ["-Wno-compare-distinct-pointer-types", "-Wno-pointer-sign"];

/// `-pedantic-errors` refuses these, though C17 allows them or every compiler takes them.
const MERELY_FROWNED_ON: [&str; 3] = ["-Wno-comment", "-Wno-strict-prototypes", "-Wno-newline-eof"];

/// Exits with the last two digits of the year of the compiler's standard, or with 0 if it names none.
const STANDARD_PROBE: &str = "int main(void) {\n#ifdef __STDC_VERSION__\n\
    return __STDC_VERSION__ / 100 % 100;\n#endif\nreturn 0;\n}\n";

impl Judge<'_> {
    /// The `-std` flag for the standard that the compiler under test says it follows, if that is not clang's default.
    pub fn claimed_standard(&self, flags: &[OsString]) -> Result<Option<String>> {
        if !matches!(self.setup.subject, Subject::Command(_)) || self.setup.blames_extensions {
            return Ok(None);
        }
        let sources = self.temporaries.folder()?;
        let folder = self.temporaries.folder()?;
        let job = Job { flags: flags.to_vec(), ..jobs::job(sources.path().join("standard.c")) };
        files::write_scratch(&job.file, STANDARD_PROBE)?;
        let limit = self.setup.limits.compiler;
        let Build::Accepted { output, .. } = self.build_subject(&job, folder.path(), limit)? else { return Ok(None) };
        let Product::Program(program) = self.make_program(&output, &job)? else { return Ok(None) };
        Ok(match self.run_program(&program, &job, limit)?.ok().and_then(|run| run.status) {
            Some(99) => Some("-std=gnu99".into()),
            Some(20 | 23) => Some("-std=gnu2x".into()),
            _ => None,
        })
    }

    /// Why this failure need not be a fault in a C compiler. `marked` are the flags that the file itself asks for.
    pub(super) fn unportable_part(&self, job: &Job, marked: &[OsString], verdict: Verdict) -> Result<Option<String>> {
        let Subject::Command(template) = &self.setup.subject else { return Ok(None) };
        if let Some(flag) = withheld_flag(template, job, marked) {
            return Ok(Some(format!("the reference was given {flag}, and the command has no {{flags}}")));
        }
        if self.setup.blames_extensions {
            return Ok(None);
        }
        let is_special =
            |flag: &String| !starts_with_any(flag, &NEUTRAL_FLAGS) && !starts_with_any(flag, &COMMON_FLAGS);
        if let Some(flag) = spelled(marked).find(is_special) {
            return Ok(Some(format!("it asks for {flag}")));
        }
        if verdict == Verdict::ValidRefused && files::read(&job.path())?.starts_with(BYTE_ORDER_MARK) {
            return Ok(Some("it starts with a byte order mark".into()));
        }
        let source = without_comments_and_literals(&amalgamate::with_headers(&job.path())?);
        if let Some(extension) = special_directive(&source) {
            return Ok(Some(format!("it uses `{extension}`")));
        }
        if let Some(name) = self.known_reserved_name(&source)? {
            return Ok(Some(format!("it uses `{name}`")));
        }
        if verdict == Verdict::InvalidAccepted {
            let errors = self.pedantic_errors(job, &[])?.unwrap_or_default();
            return match errors.lines().find(|line| line.contains(" extension")) {
                Some(extension) => Ok(Some(headline(extension))),
                None => self.valid_in_other_standard(job),
            };
        }
        let is_refusal = verdict == Verdict::ValidRefused;
        match self.pedantic_errors(job, if is_refusal { &[] } else { &TOLERATED })? {
            Some(errors) => Ok(Some(headline(&errors))),
            None if is_refusal => self.second_opinion(job),
            None => Ok(None),
        }
    }

    fn pedantic_errors(&self, job: &Job, tolerated: &[&str]) -> Result<Option<String>> {
        let mut job = job.clone();
        job.flags.retain(|flag| flag != "-w" && !flag.as_encoded_bytes().starts_with(b"-W"));
        job.flags.splice(..0, self.setup.standard.iter().map(OsString::from));
        let flags =
            [&["-fsyntax-only", "-pedantic-errors", "-fno-caret-diagnostics"], &MERELY_FROWNED_ON[..], tolerated];
        let check = self.ask_front_end(&job, &flags.concat())?;
        Ok((!check.succeeded()).then(|| check.stderr_text()))
    }

    /// Clang lets a few invalid programs pass even when it is pedantic, such as `for (int i, f(void);;)`. So a refusal
    /// is excused if gcc, where there is one, finds an error in the file too.
    fn second_opinion(&self, job: &Job) -> Result<Option<String>> {
        let Some(gcc) = compilers::program("gcc") else { return Ok(None) };
        let mut gcc = Command::new(gcc);
        gcc.current_dir(&job.directory).env("LC_ALL", "C").arg(job.argument());
        gcc.arg(self.setup.standard.as_deref().unwrap_or("-std=gnu17")).args(common_flags(job));
        let check = self.tool(gcc.args(["-fsyntax-only", "-pedantic-errors"]))?;
        let errors = check.stderr_text();
        let is_about_file = !check.succeeded() && !errors.lines().next().is_some_and(is_from_driver);
        Ok(is_about_file.then(|| format!("gcc finds it invalid: {}", headline(&errors))))
    }

    /// A compiler may offer what a later standard allows, and keep what an earlier one did.
    fn valid_in_other_standard(&self, job: &Job) -> Result<Option<String>> {
        for (flag, name) in [("-std=gnu2x", "C23"), ("-std=gnu89", "C89")] {
            let flags = [&["-fsyntax-only", "-pedantic-errors", flag], &MERELY_FROWNED_ON[..]].concat();
            let is_chosen = spelled(&job.flags).any(|flag| flag.starts_with("-std="));
            if !is_chosen && self.ask_front_end(job, &flags)?.succeeded() {
                return Ok(Some(format!("it is valid in {name}")));
            }
        }
        Ok(None)
    }

    /// The first that is a keyword, a builtin or a predefined macro of the front end.
    fn known_reserved_name(&self, source: &[u8]) -> Result<Option<String>> {
        let words = source.split(|&byte| !byte.is_ascii_alphanumeric() && byte != b'_');
        let reserved = words.filter(|word| matches!(word, [b'_', b'_' | b'A'..=b'Z', ..]));
        let names: BTreeSet<&str> = reserved.filter_map(|word| word.to_str().ok()).collect();
        let mut probe = String::new();
        for name in names.into_iter().filter(|name| !STANDARD_NAMES.contains(name)) {
            probe += &format!("#if defined {name}\n\"{name}\"\n");
            probe += &format!("#elif !__is_identifier({name}) || __has_builtin({name})\n\"{name}\"\n#endif\n");
        }
        if probe.is_empty() {
            return Ok(None);
        }
        let folder = self.temporaries.folder()?;
        let job = jobs::job(folder.path().join("names.c"));
        files::write_scratch(&job.file, probe)?;
        let known = self.ask_front_end(&job, &["-w", "-E", "-P"])?.stdout_text();
        Ok(known.split('"').nth(1).map(str::to_owned))
    }
}

/// A flag that shapes the program for the reference, and does not reach the compiler under test. A `-std` on the
/// command line is not one: it says what that compiler is held to.
fn withheld_flag(template: &Template, job: &Job, marked: &[OsString]) -> Option<String> {
    if template.takes_flags() {
        return None;
    }
    let is_withheld = |flag: &String| {
        let sets_standard = flag.starts_with("-std=") && !marked.contains(&flag.into());
        let is_in_command = flag.split(' ').all(|word| template.has_word(word));
        !starts_with_any(flag, &NEUTRAL_FLAGS) && !sets_standard && !is_in_command && flag != "-iquote ."
    };
    spelled(&common_flags(job).cloned().collect::<Vec<_>>()).find(is_withheld)
}

/// Each flag with its value.
fn spelled(flags: &[OsString]) -> impl Iterator<Item = String> + use<> {
    jobs::grouped(flags).into_iter().map(|words| words.join(" ".as_ref()).to_string_lossy().into_owned())
}

fn starts_with_any(flag: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| flag.starts_with(start))
}

fn special_directive(source: &[u8]) -> Option<String> {
    for line in source.lines() {
        if let Some(pragma) = amalgamate::directive(line, "pragma") {
            return Some(format!("#pragma {pragma}"));
        }
        let header = amalgamate::directive(line, "include");
        if let Some(header) = header.filter(|header| SPECIAL_HEADERS.iter().any(|end| header.ends_with(end))) {
            return Some(header.to_owned());
        }
    }
    None
}

fn without_comments_and_literals(source: &[u8]) -> Vec<u8> {
    let mut code = Vec::new();
    let mut rest = source;
    while !rest.is_empty() {
        let skipped = match rest {
            [b'/', b'/', ..] => rest.find_byte(b'\n').unwrap_or(rest.len()),
            [b'/', b'*', text @ ..] => text.find("*/").map_or(rest.len(), |end| end + 4),
            [b'"' | b'\'', ..] => literal_length(rest),
            _ => 0,
        };
        code.push(if skipped > 0 { b' ' } else { rest[0] });
        rest = &rest[skipped.max(1)..];
    }
    code
}

/// `text` starts with the quote. A literal that is not closed ends with its line.
fn literal_length(text: &[u8]) -> usize {
    let mut length = 1;
    while let Some(&byte) = text.get(length) {
        match byte {
            b'\\' => length += 2,
            b'\n' => return length,
            _ if byte == text[0] => return length + 1,
            _ => length += 1,
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::without_comments_and_literals;

    #[test]
    fn comments_and_literals_hide_their_names() {
        let source = b"a /* __x */ b \"\\\"__y//\" c '\"' d // __z\ne '\nf /*";
        assert_eq!(without_comments_and_literals(source), b"a   b   c   d  \ne  \nf  ");
    }
}
