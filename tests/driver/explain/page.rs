//! Opens the page in headless Chromium, where `page_checks.js` uses it as a reader would.

use super::sandbox;
use crate::sandbox::{Sandbox, assert_contains};

/// Runs one of the functions of `page_checks.js` on the page that `arguments` make.
#[track_caller]
fn check(sandbox: &Sandbox, arguments: &str, function: &str) {
    sandbox.write(
        "checks.html",
        format!("<script type=module>{}\nrunCheck({function});</script>", include_str!("page_checks.js")),
    );
    let document = sandbox.ok(&format!(
        "minicc explain {arguments} -o page.html
         cat checks.html >>page.html
         if [ \"$(id -u)\" = 0 ]; then as_root=--no-sandbox; fi
         chromium $as_root --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
             --disable-component-update --disable-sync --user-data-dir=profile --window-size=1400,900 \
             --dump-dom \"file://$PWD/page.html\""
    ));
    assert_contains(&document, "<body>passed</body>");
}

#[test]
fn every_view_explains_the_program() {
    check(&sandbox(), "tour.c", "checkEveryView");
}

#[test]
fn a_large_file_unfolds_only_what_is_wanted() {
    let sandbox = sandbox();
    let function =
        |number| format!("int f{number}(int n) {{\n    while (n > {number})\n        n /= 2;\n    return n;\n}}\n");
    sandbox.write("large.c", (0..600).map(function).collect::<String>());
    check(&sandbox, "large.c", "checkLargeFile");
}

#[test]
fn an_empty_file_has_a_page() {
    check(&sandbox(), "- </dev/null", "checkEmptyFile");
}
