//! `minicc run`: compiles a program and runs its IR with `lli`.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::Command;

use super::failure::{Failure, Result, say, shell_status};
use super::invocation::{Invocation, Item, Language, Product, Stage};
use super::janitor::Janitor;
use super::session::Session;
use super::{back_end, build, llvm};

/// These are parts of the C library, which `lli` has loaded already.
const LOADED_LIBRARIES: [&str; 5] = ["c", "m", "dl", "rt", "pthread"];

/// Returns the program's exit status.
pub fn main(compiler_words: Vec<OsString>, program_arguments: &[OsString]) -> Result<u8> {
    let invocation = Invocation::parse(compiler_words)?;
    if invocation.last_stage != Stage::Link || invocation.output.is_some() {
        return Err("'minicc run' writes no file; leave out -o, -c, -S, -E and -emit-llvm".into());
    }
    if !invocation.options.target.is_host() {
        return Err("'minicc run' can run only programs for this machine; build with -o instead".into());
    }
    let janitor = Janitor::default();
    build::check(&invocation, &janitor)?;
    let folder = janitor.folder()?;
    let steps = build::temporary_steps(&invocation, Product::IrText, folder.path());
    let main_step =
        steps.iter().position(|(input, _)| input.language.yields(Product::IrText)).ok_or("no C file to run")?;
    build::translate_all(&invocation, &janitor, &steps, Product::IrText)?;

    let mut lli = Command::new(llvm::find("lli")?);
    lli.arg(back_end::code_generation_level(&invocation));
    for (_, (input, path)) in steps.iter().enumerate().filter(|&(index, _)| index != main_step) {
        lli.arg(loading_flag(input.language, path.extension())?).arg(path);
    }
    for library in shared_libraries(&invocation) {
        lli.arg("-dlopen").arg(library);
    }
    let (_, module) = &steps[main_step];
    lli.arg(module).args(program_arguments);
    if !Session::with(&invocation, &janitor, |session| Ok(session.announce(&lli)))? {
        return Ok(0);
    }
    let status = janitor.status(&mut lli).map_err(|error| Failure::file("run", lli.get_program().as_ref(), &error))?;
    if status.code().is_none() {
        say(format_args!("minicc: the program crashed ({status}); lli reports that as a crash of its own"));
    }
    Ok(shell_status(status))
}

fn loading_flag(language: Language, extension: Option<&OsStr>) -> Result<&'static str> {
    Ok(match (language, extension.and_then(OsStr::to_str)) {
        (Language::Assembly | Language::AssemblyWithDirectives, _) => return Err("assemble it with -c first".into()),
        (Language::Object, Some("o")) => "-extra-object",
        (Language::Object, Some("a")) => "-extra-archive",
        (Language::Object, _) => "-dlopen",
        _ => "-extra-module",
    })
}

/// Each `-l`, as a path in a `-L` folder, or else as a name for the dynamic loader to find.
fn shared_libraries(invocation: &Invocation) -> impl Iterator<Item = PathBuf> {
    let in_folders = |file: &str| {
        let found_in =
            |item: &Item| if let Item::LibraryFolder(folder) = item { Some(folder.join(file)) } else { None };
        invocation.items.iter().filter_map(found_in).find(|path| path.exists())
    };
    invocation.items.iter().filter_map(move |item| match item {
        Item::Library(name) if !LOADED_LIBRARIES.iter().any(|loaded| name == loaded) => {
            let file = format!("{DLL_PREFIX}{}{DLL_SUFFIX}", name.display());
            Some(in_folders(&file).unwrap_or(file.into()))
        }
        _ => None,
    })
}
