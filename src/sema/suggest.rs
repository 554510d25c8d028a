//! Guesses what the writer of an unknown name meant: a similar name, or a header that is missing.

use crate::sema::report::Reporter;
use crate::sema::scope::Meaning;
use crate::sema::{Analyzer, builtins};
use crate::source::{Diagnostic, Symbol};

/// Comparing with every visible name is slow, so a flood of unknown names gets no more guesses.
const MOST_GUESSES: usize = 100;
const LONGEST_GUESSED_NAME: usize = 100;

/// A misspelled keyword reaches the analyzer as an unknown name.
const KEYWORDS: &str = "
    break char const continue double else enum extern float int long return short signed sizeof static struct switch
    typedef union unsigned void while";

/// The standard names that are not builtin functions, by header.
const HEADERS: &[(&str, &str)] = &[
    ("assert.h", "assert static_assert"),
    ("errno.h", "errno EDOM ERANGE EINVAL ENOMEM"),
    ("float.h", "FLT_MAX FLT_MIN FLT_EPSILON DBL_MAX DBL_MIN DBL_EPSILON"),
    ("limits.h", "CHAR_BIT CHAR_MAX CHAR_MIN INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN ULONG_MAX LLONG_MAX LLONG_MIN"),
    ("math.h", "M_PI INFINITY NAN HUGE_VAL isnan isinf"),
    ("setjmp.h", "jmp_buf"),
    ("stdarg.h", "va_list va_start va_arg va_end va_copy"),
    ("stdbool.h", "bool true false"),
    ("stddef.h", "NULL size_t ptrdiff_t wchar_t offsetof"),
    ("stdint.h", "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t intptr_t uintptr_t SIZE_MAX"),
    ("stdio.h", "FILE EOF stdin stdout stderr puts putchar getchar fputs fputc fgets fgetc fclose fflush fseek perror"),
    ("stdlib.h", "EXIT_SUCCESS EXIT_FAILURE RAND_MAX atoi atol atof rand srand qsort bsearch getenv system"),
    ("time.h", "time_t clock_t time clock CLOCKS_PER_SEC"),
    ("unistd.h", "ssize_t pid_t read write close sleep"),
];

impl Analyzer<'_> {
    /// Adds advice to a message about an undeclared name. Only names whose meaning `fits` are suggested.
    pub(super) fn with_guess(&self, diagnostic: Diagnostic, name: Symbol, fits: fn(Meaning) -> bool) -> Diagnostic {
        let text = self.text(name);
        let listed = HEADERS.iter().find(|(_, names)| names.split(' ').any(|name| name == text));
        let builtin = || builtins::lookup(text, self.dialect, &self.unit.types.target)?.header();
        match listed.map(|&(header, _)| header).or_else(builtin) {
            Some(header) => diagnostic.with_help(format!("'{text}' is declared by '#include <{header}>'")),
            None => {
                let visible = self.scopes.ordinary.all().filter(|&(_, meaning)| fits(meaning));
                let names = visible.map(|(name, _)| name).chain(self.postponed_functions.iter().rev().copied());
                self.report.with_nearest(
                    diagnostic,
                    name,
                    names.map(|name| self.text(name)).chain(KEYWORDS.split_whitespace()),
                )
            }
        }
    }
}

impl Reporter<'_> {
    /// Suggests the candidate nearest to `name`, if at most about a third of the letters differ.
    pub fn with_nearest<'t>(
        &self,
        diagnostic: Diagnostic,
        name: Symbol,
        candidates: impl Iterator<Item = &'t str>,
    ) -> Diagnostic {
        let text = self.text(name);
        self.guess_count.update(|count| count + 1);
        if self.guess_count.get() > MOST_GUESSES || text.len() > LONGEST_GUESSED_NAME {
            return diagnostic;
        }
        let farthest = text.len() / 3;
        let distance =
            |other: &str| if other.eq_ignore_ascii_case(text) { 0 } else { strsim::osa_distance(text, other) };
        let nearest = candidates
            .filter(|&candidate| candidate != text && candidate.len().abs_diff(text.len()) <= farthest)
            .map(|candidate| (distance(candidate), candidate))
            .min_by_key(|&(distance, _)| distance);
        match nearest {
            Some((distance, candidate)) if distance <= farthest => {
                diagnostic.with_help(format!("did you mean '{candidate}'?"))
            }
            _ => diagnostic,
        }
    }
}
