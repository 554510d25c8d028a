//! One run of a program: the core and the C library together.

use super::execute::{Core, Pause};
use super::fault::{Fault, Result, over_limit};
use super::library::{Ending, Event, Library};
use super::program::Program;
use super::report::{self, Report};
use super::system::System;
use crate::explain::words::count;

const SIGPIPE: i32 = 13;

/// How much a program may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// How many instructions it may run. By default there is no limit.
    pub steps: Option<u64>,
    /// How many calls may be under way at once.
    pub calls: usize,
    /// The bytes of all its living objects. `malloc` gives a null pointer rather than go over it.
    pub memory: u64,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { steps: None, calls: 500_000, memory: 2 << 30 }
    }
}

/// How a run stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// There is a next instruction.
    Running,
    /// The next instruction is a call that needs input, and the system has none yet. It can be tried again.
    Waiting,
    /// `main` has returned this, or `exit` was called with it.
    Exited(i32),
    /// The program has died of this signal, as numbered on Linux. `abort` gives 6.
    Signalled(i32),
    /// The next instruction cannot be run. All is as it was before it.
    Stopped(Box<Report>),
}

/// A program that is being run, with every operation checked.
///
/// A run depends on nothing but the program, its arguments and the answers of its [`System`], down to the addresses of
/// its objects. To go back, keep a clone of the machine and the system, and [advance](Machine::advance) that to the
/// step that is wanted.
#[derive(Clone)]
pub struct Machine<'p> {
    pub(super) core: Core<'p>,
    library: Library,
    /// Until the first instruction is made ready.
    arguments: Option<Vec<Vec<u8>>>,
    step_limit: u64,
    steps: u64,
    status: Status,
}

impl<'p> Machine<'p> {
    /// A machine that is about to start `program`. The first of the arguments is the program's name.
    pub fn new(program: &'p Program, arguments: impl IntoIterator<Item = impl Into<Vec<u8>>>, limits: Limits) -> Self {
        Machine {
            core: Core::new(program, program.empty_memory(limits.memory), limits.calls, limits.memory),
            library: Library::default(),
            arguments: Some(arguments.into_iter().map(Into::into).collect()),
            step_limit: limits.steps.unwrap_or(u64::MAX),
            steps: 0,
            status: Status::Running,
        }
    }

    /// Runs until the program ends, is stopped or has to wait.
    pub fn run(&mut self, system: &mut dyn System) -> &Status {
        self.core.clears_registers = false;
        self.go(system, u64::MAX)
    }

    /// Runs one instruction. A call of the C library is one, but a function that it calls back is stepped through.
    pub fn step(&mut self, system: &mut dyn System) -> &Status {
        self.advance(system, 1)
    }

    /// Runs so many instructions, unless the program ends first. With none, it only makes the first one ready.
    pub fn advance(&mut self, system: &mut dyn System, steps: u64) -> &Status {
        self.core.clears_registers = true;
        self.go(system, steps)
    }

    /// How the run stands.
    pub fn status(&self) -> &Status {
        &self.status
    }

    /// How many instructions have been run.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The blocks from `malloc` that the program has not freed and cannot reach, with one report for each call.
    pub fn leaks(&self) -> Vec<Report> {
        report::leaks(&self.core)
    }

    /// About how many bytes a clone takes.
    pub(crate) fn footprint(&self) -> u64 {
        self.core.memory.footprint() + size_of_val(&self.core.registers[..]) as u64
    }

    fn go(&mut self, system: &mut dyn System, steps: u64) -> &Status {
        if !matches!(self.status, Status::Running | Status::Waiting) {
            return &self.status;
        }
        let fuel = steps.min(self.step_limit - self.steps);
        self.core.fuel = fuel;
        let outcome = self.execute(system);
        self.steps += fuel - self.core.fuel;
        self.status = match outcome.and_then(|ending| self.check_step_limit(ending)) {
            Ok(None) => Status::Running,
            Ok(Some(Ending::Exit(status))) => Status::Exited(status),
            Ok(Some(Ending::Signal(signal))) => Status::Signalled(signal),
            Err(fault) => match *fault {
                Fault::Blocked => Status::Waiting,
                Fault::BrokenPipe => Status::Signalled(SIGPIPE),
                fault => Status::Stopped(Box::new(report::describe(&self.core, fault))),
            },
        };
        if !matches!(self.status, Status::Running | Status::Waiting) {
            self.library.flush(system);
        }
        &self.status
    }

    fn execute(&mut self, system: &mut dyn System) -> Result<Option<Ending>> {
        if let Some(arguments) = self.arguments.take() {
            self.core.program.load(&mut self.core.memory)?;
            if let Some(ending) = self.library.handle(&mut self.core, system, Event::Start(&arguments))? {
                return Ok(Some(ending));
            }
        }
        loop {
            let event = match self.core.run()? {
                Pause::OutOfFuel => return Ok(None),
                Pause::External(symbol) => Event::Call(symbol),
                Pause::Returned(result) => Event::Returned(result),
            };
            match self.library.handle(&mut self.core, system, event) {
                Ok(None) => {}
                Ok(ending) => return Ok(ending),
                Err(fault) => {
                    // The instruction has not been run after all.
                    self.core.fuel += 1;
                    return Err(fault);
                }
            }
        }
    }

    fn check_step_limit(&self, ending: Option<Ending>) -> Result<Option<Ending>> {
        if ending.is_none() && self.steps == self.step_limit {
            return over_limit(format!("the program has not ended within the limit of {}", count(self.steps, "step")));
        }
        Ok(ending)
    }
}
