//! How `-W` options, diagnostic pragmas and the error limit decide what is shown.

use crate::source::{Severity, Warning, WarningSettings};

use super::*;

fn settings(options: &[&str]) -> WarningSettings {
    let mut settings = WarningSettings::default();
    assert!(options.iter().all(|option| settings.apply(option)));
    settings
}

#[test]
fn options_combine_as_in_clang() {
    let warning = Some(Severity::Warning);
    let error = Some(Severity::Error);
    for (options, expected) in [
        (&[][..], None),
        (&["all"], warning),
        (&["everything"], warning),
        (&["all", "no-unused"], None),
        (&["no-unused", "all"], warning),
        (&["error"], None),
        (&["error", "all"], error),
        (&["error=unused-variable"], error),
        (&["all", "error", "no-error=unused"], warning),
        (&["no-error=unused-variable"], None),
    ] {
        assert_eq!(settings(options).severity(Warning::UnusedVariable), expected, "{options:?}");
    }
}

#[test]
fn silencing_everything_keeps_what_is_an_error_by_default() {
    let mut settings = settings(&["error"]);
    settings.suppress_all = true;
    assert_eq!(settings.severity(Warning::MacroRedefined), None);
    assert_eq!(settings.severity(Warning::InvalidTokenPaste), Some(Severity::Error));
}

#[test]
fn an_unknown_flag_is_told_from_one_that_only_clang_acts_on() {
    assert!(WarningSettings::default().apply("objc-root-class"));
    assert!(!WarningSettings::default().apply("unused-varaible"));
    assert_eq!(WarningSettings::nearest_flag("unused-varaible"), Some("unused-variable"));
}

#[test]
fn a_pragma_in_a_header_lasts_after_it() {
    let header = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&header, "#pragma GCC diagnostic warning \"-Wundef\"\n").unwrap();
    let unit = run(format!("#if A\n#endif\n#include \"{}\"\n#if B\n#endif\n", header.path().display()));
    assert_eq!(messages(&unit), "test.c:4:5: warning: 'B' is not defined, evaluates to 0 [-Wundef]\n");
}

#[test]
fn an_unclosed_quote_in_a_definition_is_noticed() {
    assert!(messages(&run("#define NAME \"text\n")).contains("1:14: warning: missing terminating \" character"));
}

#[test]
fn errors_stop_at_the_limit() {
    for (limit, lines) in [(3, 4), (0, 30)] {
        let mut options = Options::default();
        options.warnings.error_limit = limit;
        let unit = run_as(Path::new("test.c"), "#error\n".repeat(30), &options);
        assert_eq!(unit.diagnostics.reported().len(), lines);
        assert_eq!(messages(&unit).contains("too many errors"), limit != 0);
    }
}
