//! The flags that choose the dialect, and those for diagnostics.

use super::*;

#[rustfmt::skip]
pub(super) const LANGUAGE: &[Flag] = &[
    flag(&["-std=<STANDARD>", "--std=<STANDARD>"], "c89, c99, c11, c17, c23 or a gnu form; the default is gnu17",
        Parse(values::standard)),
    flag(&["-ansi"], "The same as -std=c89",
        Parse(|it, _| values::standard(it, "c89"))),
    flag(&["-f[no-]wrapv"], "Make signed overflow wrap",
        Toggle(|it, on| it.options.dialect.wrapping_overflow = on)),
    flag(&["-f[no-]strict-overflow"], "The opposite of -fwrapv",
        Toggle(|it, on| it.options.dialect.wrapping_overflow = !on)),
    flag(&["-f[no-]signed-char"], "Make plain char signed",
        Toggle(|it, on| it.options.target.char_is_signed = on)),
    flag(&["-f[no-]unsigned-char"], "Make plain char unsigned",
        Toggle(|it, on| it.options.target.char_is_signed = !on)),
    flag(&["-f[no-]short-enums"], "Give each enum the smallest type that fits",
        Toggle(|it, on| it.options.dialect.short_enums = on)),
    flag(&["-f[no-]gnu89-inline"], "Give inline its meaning from before C99",
        Toggle(|it, on| it.options.dialect.gnu89_inline = on)),
    flag(&["-f[no-]builtin"], "Know what the C library's functions do (the default)",
        Toggle(|it, on| it.options.dialect.library_builtins = on)),
    flag(&["-fno-builtin-<NAME>"], "Assume nothing about this one function",
        Raw(|it, name| it.options.dialect.disabled_builtins.push(name.to_string_lossy().into()))),
    flag(&["-ffreestanding"], "Assume no C library",
        Set(|it| it.options.dialect.freestanding = true)),
    flag(&["-fhosted"], "Undo -ffreestanding",
        Set(|it| it.options.dialect.freestanding = false)),
];

#[rustfmt::skip]
pub(super) const DIAGNOSTICS: &[Flag] = &[
    flag(&["-W<NAME>"], "Set a warning by clang's name: -Wall, -Wextra, -Wno-NAME, -Werror, -Werror=NAME",
        Parse(values::warning)),
    flag(&["-w"], "Show no warnings",
        Set(|it| it.options.preprocess.warnings.suppress_all = true)),
    flag(&["-pedantic", "--pedantic"], "Warn about extensions",
        Set(|it| it.options.preprocess.warnings.pedantic = it.options.preprocess.warnings.pedantic.or(Some(Severity::Warning)))),
    flag(&["-pedantic-errors", "--pedantic-errors"], "Refuse extensions",
        Set(|it| it.options.preprocess.warnings.pedantic = Some(Severity::Error))),
    flag(&["-ferror-limit=<N>"], "Stop after N errors; 0 is no limit",
        Parse(values::error_limit)),
    flag(&["-f[no-]caret-diagnostics"], "Show excerpts (the default), or one line for each diagnostic",
        Toggle(|it, on| it.rendering.one_line = !on)),
    flag(&["-f[no-]color-diagnostics", "-f[no-]diagnostics-color"], "Use colour, even if not on a terminal",
        Toggle(|it, on| it.colour = Some(on))),
    flag(&["-fdiagnostics-color=<WHEN>"], "always, never or auto",
        Parse(values::colour)),
    flag(&["-Qunused-arguments"], "Do not warn about arguments that have no effect",
        Parse(|it, _| values::warning(it, "no-unused-command-line-argument"))),
    flag(&["-Wframe-larger-than=<BYTES>"], "Warn about a function whose stack frame is larger",
        Parse(values::frame_size_limit)),
];
