//! The ways to get at a module's IR must agree on every test program: the module, its text alone, and its parts.

use std::path::{Path, PathBuf};

use minicc::ir::Module;
use minicc::pipeline::{Goal, run};
use minicc::{Options, compile};
use walkdir::WalkDir;

fn programs(folder: &str) -> impl Iterator<Item = (PathBuf, Vec<u8>)> {
    let files = WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).into_iter().flatten();
    let paths = files.map(|entry| entry.into_path()).filter(|path| path.extension().is_some_and(|it| it == "c"));
    paths.map(|path| (path.clone(), std::fs::read(path).unwrap()))
}

fn text_of(module: &Module) -> String {
    let mut text = Vec::new();
    module.print(&mut text).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn streamed_bodies_give_the_text_of_kept_ones() {
    let modes = ["-O0", "-g --ssa", "--target=wasm32-wasi", "--target=arm64-apple-macosx -fno-discard-value-names"];
    let mut compared = 0;
    for ((path, source), mode) in programs("c-tests").zip(modes.iter().cycle()) {
        let options = Options::from_flags(mode.split(' ').chain(["-w"])).unwrap();
        let Ok(module) = compile(&path, source.clone(), &options) else { continue };
        let mut streamed = Vec::new();
        run(&path, source, &options, Goal::Print).text.unwrap().print(&mut streamed).unwrap();
        assert!(streamed == text_of(&module).as_bytes(), "{} with {mode}", path.display());
        compared += 1;
    }
    assert!(compared > 100);
}

#[test]
fn instructions_display_as_in_the_text_and_know_their_users() {
    let options = Options::from_flags(["-g", "--ssa"]).unwrap();
    let mut displayed = 0;
    for (path, source) in ["c-tests/demo", "c-tests/inlining", "c-tests/gnu"].into_iter().flat_map(programs) {
        let module = compile(&path, source, &options).unwrap();
        let text = text_of(&module);
        let mut rest = text.as_str();
        let view = module.text_view();
        for (function, global) in module.globals() {
            let Some(body) = global.body() else { continue };
            for id in body.all_instructions() {
                let line = format!("  {}\n", view.instruction(function, id));
                rest = rest.split_once(&line).unwrap_or_else(|| panic!("{} lacks {line}", path.display())).1;
                let uses = body.users(id.into()).flat_map(|user| body.operands(user)).filter(|&it| it == id.into());
                assert_eq!(uses.count(), body[id].use_count() as usize, "{}: {line}", path.display());
                displayed += 1;
            }
        }
        assert!(!format!("{:?}", *module).contains("PhantomData"));
    }
    assert!(displayed > 200);
}
