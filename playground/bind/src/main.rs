//! `minicc-bind MODULE FOLDER` does what the `wasm-bindgen` command would. That takes much longer to build, and this
//! way the lock file keeps it at the version of the module's own `wasm-bindgen`.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else { return Err("usage: minicc-bind MODULE FOLDER".into()) };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(module)
        .out_name("minicc")
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}
