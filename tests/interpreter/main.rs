//! The interpreter, through the library. tests/driver has the tests of `minicc run --check`.

mod defined;
mod playground;
mod stepping;
mod undefined;

use std::fs;
use std::path::Path;

use minicc::Options;
use minicc::interpret::{Limits, Machine, MemorySystem, Program, Report, Status, Unit};

fn link(files: &[(&str, &str)], flags: &[&str]) -> Program {
    let options = Options::from_flags(flags).unwrap();
    let compile = |(name, source): &(&str, &str)| Unit::compile(name, *source, &options).unwrap();
    Program::link(files.iter().map(compile).collect()).unwrap()
}

fn program(source: &str) -> Program {
    link(&[("main.c", source)], &[])
}

fn start(program: &Program) -> Machine<'_> {
    Machine::new(program, ["main"], Limits::default())
}

/// How the program ends, and what it has printed.
fn run(program: &Program) -> (Status, String) {
    let mut system = MemorySystem::default();
    let status = start(program).run(&mut system).clone();
    (status, String::from_utf8_lossy(&system.output).into_owned())
}

fn report(program: &Program) -> Report {
    match run(program) {
        (Status::Stopped(report), _) => *report,
        ending => panic!("the program is not stopped: {ending:?}"),
    }
}

fn read(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/interpreter").join(name)).unwrap()
}
