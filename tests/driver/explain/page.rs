//! Opens the page in headless Chromium, where `page_checks.js` uses it as a reader would.

use super::sandbox;
use crate::sandbox::{Sandbox, assert_contains};

/// Runs one of the functions of `page_checks.js` on the page that `arguments` make.
#[track_caller]
fn check(sandbox: &Sandbox, arguments: &str, function: &str) {
    check_at("1400,900", sandbox, arguments, function);
}

#[track_caller]
fn check_at(size: &str, sandbox: &Sandbox, arguments: &str, function: &str) {
    sandbox.write(
        "checks.html",
        format!(
            "<script type=module>{}\ndocument.body.addEventListener('ready', () => runCheck({function}));</script>",
            include_str!("page_checks.js")
        ),
    );
    let document = sandbox.ok(&format!(
        "minicc explain {arguments} -o page.html
         cat checks.html >>page.html
         if [ \"$(id -u)\" = 0 ]; then as_root=--no-sandbox; fi
         chromium $as_root --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
             --disable-component-update --disable-sync --user-data-dir=profile --window-size={size} --virtual-time-budget=60000 \
             --dump-dom \"file://$PWD/page.html\""
    ));
    assert_contains(&document, ">passed</body>");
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

#[test]
fn the_reader_keeps_their_place() {
    check(&sandbox(), "tour.c", "checkPlaceAndHistory");
}

#[test]
fn large_text_and_small_windows_cut_nothing_off() {
    for size in ["1280,720", "500,800"] {
        check_at(size, &sandbox(), "tour.c", "checkNothingIsCutOff");
    }
}

#[test]
fn warnings_headers_and_odd_members_are_shown() {
    let sandbox = sandbox();
    sandbox.write("twice.h", "static int twice(int n) { return n * 2; }");
    let source = "#include \"twice.h\"
        struct flexible { long a; char c; char text[]; };
        struct s { long first; union { int inner; float other; }; };
        int main(int n, char **words) { return twice(n) / 0; }";
    sandbox.write("odd.c", source);
    check(&sandbox, "odd.c", "checkWarningsAndHeaders");
}

#[test]
fn a_large_graph_can_be_fitted_and_zoomed() {
    let sandbox = sandbox();
    sandbox.write("long.c", format!("void g(void); void f(int n) {{ {} }}", "if (n--) g();".repeat(20)));
    check(&sandbox, "long.c", "checkZoom");
}

#[test]
fn the_passes_can_be_stepped_through() {
    check(&sandbox(), "-O2 tour.c", "checkPasses");
}
