//! Flags that ask something of clang and nothing of minicc, and the exceptions to what `clang_flags` says of the rest.

use super::*;

#[rustfmt::skip]
pub(super) const OTHERS: &[Flag] = &[
    flag(&[
        "-fno-blocks", "-fdollars-in-identifiers", "-finput-charset=UTF-8", "-finput-charset=utf-8",
        "-fexec-charset=UTF-8", "-fexec-charset=utf-8", "-no-integrated-as",
        "-no-canonical-prefixes", "-gdwarf32", "-f[no-]standalone-debug", "-f[no-]limit-debug-info",
        "-mfpmath=sse", "-fexcess-precision=standard", "-fexcess-precision=fast", "-flax-vector-conversions",
        "-fno-sanitize=<CHECKS>", "-fno-temp-file", "-f[no-]file-reproducible", "-fbracket-depth=<N>",
        "-fpch-instantiate-templates", "-fparse-all-comments", "-feliminate-unused-debug-types",
        "-f[no-]stack-check", "-fmax-errors=<N>",
    ], "Accepted: they ask for what minicc does anyway",
        Nothing),
    flag(&[
        "-f[no-]diagnostics-show-option", "-fmessage-length=<N>", "-fmacro-backtrace-limit=<N>",
        "-fdiagnostics-format=clang", "-fdiagnostics-absolute-paths", "-fdiagnostics-show-category=<HOW>",
        "-fno-diagnostics-fixit-info", "-f[no-]diagnostics-show-note-include-stack", "-fno-diagnostics-show-line-numbers",
        "-fcaret-diagnostics-max-lines=<N>", "-fno-spell-checking", "-fansi-escape-codes", "-ftabstop=<N>",
        "-fcrash-diagnostics-dir=<DIR>",
    ], "Accepted: they change only how clang's own messages look",
        Nothing),
    flag(&[
        "-fno-rtti", "-f[no-]strict-enums", "-fvisibility-inlines-hidden", "-fno-threadsafe-statics", "-fcheck-new",
        "-f[no-]sized-deallocation", "-f[no-]aligned-new", "-f[no-]aligned-allocation", "-fno-access-control",
        "-fno-operator-names", "-fno-elide-constructors", "-fno-strict-return", "-fstrict-vtable-pointers",
        "-ftemplate-depth=<N>", "-ftemplate-backtrace-limit=<N>", "-fconstexpr-depth=<N>", "-fconstexpr-steps=<N>",
        "-fconstexpr-backtrace-limit=<N>", "-fdiagnostics-show-template-tree", "-nostdinc++", "-cxx-isystem <DIR>",
    ], "Accepted: they concern only C++",
        Nothing),
    flag(&["-fsanitize=<CHECKS>", "-fproc-stat-report<...>", "-gen-cdb-fragment-path DIR"],
        "Refused by name, as is every flag of clang's that is not listed here and would change what is compiled",
        Refuse),
];
