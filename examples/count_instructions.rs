//! Uses minicc as a library: compiles a C file and prints the size of each function in its IR.
//!
//! Try `cargo run --example count_instructions c-tests/demo/linked-list.c`.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: count_instructions FILE.c")?;
    let module = minicc::compile(&path, std::fs::read(&path)?, &minicc::Options::default())?;
    for (_, global) in module.globals() {
        if let Some(body) = global.body() {
            let (blocks, instructions) = (body.blocks().count(), body.all_instructions().count());
            println!("{}: {blocks} blocks, {instructions} instructions", global.name());
        }
    }
    Ok(())
}
