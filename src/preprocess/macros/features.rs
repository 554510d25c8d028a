//! The answers to `__has_feature` and `__has_extension`.

use crate::options::{Dialect, Standard};
use crate::target::Target;

const FEATURES: &str = "attribute_analyzer_noreturn attribute_availability attribute_availability_with_message \
    attribute_deprecated_with_message attribute_deprecated_with_replacement attribute_unavailable_with_message \
    attribute_unused_on_fields enumerator_attributes nullability nullability_on_arrays tls";
const C11_FEATURES: &str = "c_alignas c_alignof c_atomic c_generic_selections c_static_assert c_thread_local";
const EXTENSIONS: &str = "c_attributes cxx_binary_literals cxx_fixed_enum gnu_asm gnu_asm_goto_with_outputs \
    gnu_asm_goto_with_outputs_full statement_attributes_with_gnu_syntax";

pub(super) fn has_feature(name: &str, dialect: &Dialect, target: &Target) -> bool {
    let is_listed = lists(FEATURES, name) || dialect.standard >= Standard::C11 && lists(C11_FEATURES, name);
    is_listed && !lacks(name, target)
}

pub(super) fn has_extension(name: &str, dialect: &Dialect, target: &Target) -> bool {
    has_feature(name, dialect, target) || lists(C11_FEATURES, name) && !lacks(name, target) || lists(EXTENSIONS, name)
}

/// Thread-local storage came with macOS 10.7.
fn lacks(name: &str, target: &Target) -> bool {
    matches!(name, "tls" | "c_thread_local") && target.oldest_macos.is_some_and(|oldest| oldest < [10, 7, 0])
}

fn lists(list: &str, name: &str) -> bool {
    list.split(' ').any(|entry| entry == name)
}
