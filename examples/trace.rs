//! Steps through a program line by line, shows its variables, and prints the report on its undefined operation.
//!
//! Try `cargo run --example trace`. It touches no file, so it also runs as WebAssembly.

use std::error::Error;

use minicc::Options;
use minicc::interpret::{Limits, Machine, MemorySystem, Program, Status, Unit};
use minicc::source::MemoryHost;

const PROGRAM: &str = r#"#include <stdio.h>
int main(void) {
    int squares[3];
    for (int i = 0; i <= 3; i++) {
        squares[i] = i * i;
        printf("%.1f ", squares[i] / 2.0);
    }
}
"#;

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::from_flags(["--target=x86_64-linux-gnu"])?.with_host(MemoryHost::new());
    let program = Program::link(vec![Unit::compile("squares.c", PROGRAM, &options)?])?;
    let mut machine = Machine::new(&program, ["squares"], Limits::default());
    let mut system = MemorySystem::default();
    let mut last_line = None;
    while *machine.step(&mut system) == Status::Running {
        let frame = machine.frames().last().ok_or("no function is running")?;
        if let Some(place) = frame.place()
            && last_line.replace(place.line) != Some(place.line)
        {
            let variables: Vec<_> = frame.variables().map(|(name, value)| format!("{name} = {value}")).collect();
            println!("line {}: {}", place.line, variables.join(", "));
        }
    }
    let Status::Stopped(report) = machine.status() else { return Err("the overrun was not caught".into()) };
    println!("printed: {}\n{}", String::from_utf8(system.output)?, program.render(report));
    Ok(())
}
