//! The stack of a module cannot grow, and the phases recurse over a program's nesting. Its memory is
//! limited, so that an absurd program ends the worker before the browser ends the tab.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-link-arg=-zstack-size={}", 16 << 20);
        println!("cargo::rustc-link-arg=--max-memory={}", 2u32 << 30);
    }
}
