//! Runs decoded functions. It knows no library: at a call of a function that the program does not define, it pauses.
//!
//! `dispatch` is the inner loop, for the ops that need only registers and memory. `calls` keeps the stack. What is rare
//! goes to `general`, which works from the IR on [images](super::image).

mod calls;
mod dispatch;
mod general;
mod integer;
mod intrinsic;
mod numeric;
mod stack;
mod variadic;
mod wide;

pub use calls::Callback;
pub use variadic::{Argument, ArgumentList};

use self::dispatch::Cursor;
use super::decode::{Code, Op, Position, Register};
use super::fault::Result;
use super::memory::{Memory, Site};
use super::program::{Program, Unit};
use super::word::Word;
use crate::ir::{Body, InstructionId};

/// A call that is under way.
#[derive(Clone, Copy)]
pub struct Activation<'p> {
    pub code: &'p Code,
    /// The op that is being run, or is next. In a caller it is the call.
    pub position: Position,
    /// The last branch that was taken.
    pub came_from: Option<Position>,
    /// Where its registers start.
    pub base: usize,
    /// Where its objects start in [`Core::locals`].
    first_local: usize,
    /// How many calls were made before it.
    pub serial: u64,
    /// The address of what matched its `...`.
    variadic_arguments: u64,
    /// The machine called it, and not another function.
    is_callback: bool,
}

/// Why [`Core::run`] has returned.
pub enum Pause {
    OutOfFuel,
    /// The op at hand calls this symbol. [`Core::finish_call`] goes on.
    External(u32),
    /// A [`Callback`] has returned this.
    Returned(Word),
}

#[derive(Clone)]
pub struct Core<'p> {
    pub program: &'p Program,
    pub memory: Memory,
    pub frames: Vec<Activation<'p>>,
    /// Those of all frames. It never shrinks.
    pub registers: Vec<Word>,
    /// The addresses of the living objects on the stack, oldest first.
    locals: Vec<u64>,
    calls_made: u64,
    /// How many more ops may be run.
    pub fuel: u64,
    pub deepest_call: usize,
    pub most_registers: usize,
    /// A new frame's registers are cleared, so that an observer can tell which values have been computed.
    pub clears_registers: bool,
}

impl<'p> Core<'p> {
    pub fn new(program: &'p Program, memory: Memory, deepest_call: usize, stack_bytes: u64) -> Core<'p> {
        Core {
            program,
            memory,
            frames: Vec::new(),
            registers: Vec::new(),
            locals: Vec::new(),
            calls_made: 0,
            fuel: 0,
            deepest_call,
            most_registers: usize::try_from(stack_bytes / size_of::<Word>() as u64).unwrap_or(usize::MAX),
            clears_registers: false,
        }
    }

    /// Runs the innermost frame, and those that follow from it. After a fault, it is at the op that failed.
    pub fn run(&mut self) -> Result<Pause> {
        loop {
            let frame = self.frames.last_mut().expect("something is running");
            let code = frame.code;
            let mut cursor = Cursor { position: frame.position, came_from: frame.came_from, fuel: self.fuel };
            let outcome = dispatch::run(code, &mut self.registers[frame.base..], &mut self.memory, &mut cursor);
            frame.position = cursor.position;
            frame.came_from = cursor.came_from;
            self.fuel = cursor.fuel;
            outcome?;
            if self.fuel == 0 {
                return Ok(Pause::OutOfFuel);
            }
            let pause = match code.ops[cursor.position as usize] {
                Op::Call(index) => self.call(&code.calls[index as usize])?,
                Op::Return { value, words, demand } => self.leave(value, words as usize, demand)?,
                Op::Create { result, plan, is_scoped } => {
                    self.create(result, code.plans[plan as usize], is_scoped)?;
                    self.move_on();
                    None
                }
                Op::Destroy(pointer) => {
                    self.destroy(self.get(pointer));
                    self.move_on();
                    None
                }
                _ => {
                    self.general()?;
                    None
                }
            };
            self.fuel -= 1;
            if let Some(pause) = pause {
                return Ok(pause);
            }
        }
    }

    #[inline]
    pub fn frame(&self) -> &Activation<'p> {
        self.frames.last().expect("something is running")
    }

    #[inline]
    fn frame_mut(&mut self) -> &mut Activation<'p> {
        self.frames.last_mut().expect("something is running")
    }

    /// Where the program is, unless no function is running.
    pub fn site(&self) -> Option<Site> {
        self.frames.last().map(Activation::site)
    }

    pub fn unit(&self) -> &'p Unit {
        self.program.unit_of(self.frame().code.symbol)
    }

    #[inline]
    pub fn get(&self, register: Register) -> Word {
        self.registers[self.frame().base + register as usize]
    }

    #[inline]
    fn set(&mut self, register: Register, word: Word) {
        let base = self.frame().base;
        self.registers[base + register as usize] = word;
    }

    /// The registers of the innermost frame, from this one on.
    pub fn registers_from(&self, register: Register) -> &[Word] {
        &self.registers[self.frame().base + register as usize..]
    }

    /// How many registers all frames take.
    #[inline]
    pub fn registers_in_use(&self) -> usize {
        self.frames.last().map_or(0, |frame| frame.base + frame.code.register_count())
    }

    #[inline]
    fn move_on(&mut self) {
        self.frame_mut().position += 1;
    }
}

impl<'p> Activation<'p> {
    pub fn site(&self) -> Site {
        self.code.site(self.position)
    }

    pub fn instruction(&self) -> InstructionId {
        self.code.origins[self.position as usize]
    }

    pub fn body(&self, program: &'p Program) -> &'p Body {
        program.global(self.code.symbol).body().expect("code is decoded from a body")
    }
}
