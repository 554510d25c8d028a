//! Steps through the IR that the reader sees, and keeps the machine beside it.
//!
//! An instruction with a [twin](super::route) is run by the machine. Jumps and phis are followed here, from the values
//! that the machine has computed. Whatever else the machine has to run is run unseen, so every check is still made.

use smallvec::SmallVec;

use super::Build;
use super::console::{Console, Input};
use super::route::Route;
use crate::interpret::{Frame, Image, Limits, Machine, Status};
use crate::ir::arithmetic::little_endian;
use crate::ir::{BlockId, Body, Constant, InstructionId, Operation, Value, ValueKind};
use crate::lower::reason::{Reason, Subject};

/// A tab has less room than a process, and going back keeps copies.
const MOST_CALLS: usize = 100_000;
const MOST_MEMORY: u64 = 64 << 20;

/// How far the machine and the walk go without each other. Either may be in a loop of which the other sees nothing.
const LONGEST_LEAD: u32 = 1 << 12;
const LONGEST_LEAD_AT_JUMP: u32 = 64;

#[derive(Clone)]
pub struct Walk<'s> {
    build: &'s Build,
    pub machine: Machine<'s>,
    pub console: Console,
    /// One for each of the machine's frames.
    pub cursors: Vec<Cursor<'s>>,
    pub steps: u64,
    /// How many of those steps have led to a new line.
    pub lines: u64,
    /// The last of those.
    pub line_start: u64,
    /// How many steps have been taken since the machine last ran one for the walk.
    lead: u32,
}

/// Where one call is in the IR that is shown.
#[derive(Clone)]
pub struct Cursor<'s> {
    pub route: &'s Route,
    pub body: &'s Body,
    serial: u64,
    /// The instruction that is next. In a caller it is the call.
    pub next: InstructionId,
    /// The one that was run last.
    pub last: Option<InstructionId>,
    pub came_from: Option<BlockId>,
    /// What each phi gave last, and the block from which it took that.
    pub phis: Vec<(InstructionId, BlockId, Option<Datum>)>,
    /// The line at which the call has last arrived.
    pub line: Option<u32>,
    /// Where in the text the block of that arrival is. There is none if the line is to count as new again.
    arrival: Option<usize>,
    pub arrivals: u32,
    is_calling: bool,
    /// What the phis of this block are about to give. They all read their operands at once, on the edge.
    incoming: SmallVec<[Option<Datum>; 2]>,
}

#[derive(Clone)]
pub enum Datum {
    Computed(Image),
    /// In the module that is shown.
    Constant(Constant),
}

/// The variables whose lifetimes the machine may not end yet.
#[derive(Clone, Copy, PartialEq)]
enum Kept {
    Nothing,
    Outermost,
    All,
}

impl<'s> Walk<'s> {
    pub fn new(build: &'s Build, arguments: Vec<String>) -> Walk<'s> {
        let limits = Limits { calls: MOST_CALLS, memory: MOST_MEMORY, ..Limits::default() };
        let mut walk = Walk {
            build,
            machine: Machine::new(&build.program, arguments, limits),
            console: Console::default(),
            cursors: Vec::new(),
            steps: 0,
            lines: 0,
            line_start: 0,
            lead: 0,
        };
        walk.run_machine(0, &Input::default());
        walk.note_line();
        walk
    }

    /// Takes a step, unless the program has ended, has been stopped or has to wait.
    pub fn step(&mut self, input: &Input) -> bool {
        if self.has_ended() {
            return false;
        }
        let Some(cursor) = self.cursors.last() else { return false };
        let id = cursor.next;
        if let Some(&twin) = cursor.route.twins.get(id) {
            if !self.run_twin(twin, input) {
                return false;
            }
        } else {
            self.lead += 1;
            self.pass(id, input);
        }
        self.look_ahead(input);
        self.steps += 1;
        self.note_line();
        true
    }

    /// About how many bytes a clone takes.
    pub fn footprint(&self) -> u64 {
        self.machine.footprint() + self.console.footprint() + size_of_val(&self.cursors[..]) as u64
    }

    /// A machine that was stopped while it ran ahead is only so for the reader once the walk has come there.
    pub fn has_ended(&self) -> bool {
        match self.machine.status() {
            Status::Running | Status::Waiting => false,
            Status::Stopped(_) => {
                self.lead >= LONGEST_LEAD_AT_JUMP || !self.cursors.last().is_some_and(Cursor::is_at_jump)
            }
            _ => true,
        }
    }

    fn run_twin(&mut self, twin: InstructionId, input: &Input) -> bool {
        let call = self.innermost().map(Frame::serial);
        self.run_unseen(LONGEST_LEAD, Kept::Nothing, input);
        let Some(frame) = self.innermost() else { return true };
        if Some(frame.serial()) != call {
            return true;
        }
        if frame.instruction() != twin {
            self.rejoin();
            return self.is_running();
        }
        let depth = self.cursors.len();
        let before = self.machine.steps();
        self.cursors[depth - 1].is_calling = true;
        self.machine.step(&mut self.console.with(input));
        self.lead = 0;
        if self.machine.steps() == before {
            self.cursors[depth - 1].is_calling = false;
            return false;
        }
        self.follow_frames(input);
        true
    }

    /// Runs what is not shown as soon as it can be, so that a variable appears at its declaration. But variables are
    /// kept until a jump or a return has been seen, so that their last values are too.
    fn look_ahead(&mut self, input: &Input) {
        let Some(cursor) = self.cursors.last() else { return };
        if cursor.route.twins.get(cursor.next).is_some() {
            self.run_unseen(LONGEST_LEAD, Kept::Outermost, input);
        } else {
            self.run_unseen(LONGEST_LEAD_AT_JUMP, Kept::All, input);
        }
    }

    /// Runs the machine up to the next instruction that is shown.
    fn run_unseen(&mut self, most: u32, kept: Kept, input: &Input) {
        for _ in 0..most {
            let (Some(frame), Some(cursor)) = (self.innermost(), self.cursors.last()) else { return };
            let id = frame.instruction();
            let is_held = Reason::of(&frame.body()[id]) == Reason::LifetimeEnd
                && match (kept, Subject::of(&frame.body()[id])) {
                    (Kept::Outermost, Subject::Variable(variable)) => cursor.route.outermost.contains(&variable),
                    _ => kept == Kept::All,
                };
            if is_held || cursor.route.shown.get(id).is_some() || !self.run_machine(1, input) {
                return;
            }
        }
    }

    fn run_machine(&mut self, steps: u64, input: &Input) -> bool {
        self.machine.advance(&mut self.console.with(input), steps);
        self.follow_frames(input);
        self.is_running()
    }

    fn is_running(&self) -> bool {
        *self.machine.status() == Status::Running
    }

    fn innermost(&self) -> Option<Frame<'_>> {
        self.machine.frames().next_back()
    }

    /// Makes and drops cursors as the machine has made and ended calls, and moves on from what is now done.
    fn follow_frames(&mut self, input: &Input) {
        let depth = self.machine.frames().len();
        self.cursors.truncate(depth);
        let Some(frame) = self.machine.frames().next_back() else { return };
        if self.cursors.len() == depth && self.cursors[depth - 1].serial != frame.serial() {
            self.cursors.pop();
        }
        if self.cursors.len() < depth {
            if let Some(caller) = self.cursors.last_mut() {
                caller.arrival = None;
            }
            return self.cursors.push(Cursor::at_entry(self.build, frame));
        }
        let cursor = &mut self.cursors[depth - 1];
        if std::mem::take(&mut cursor.is_calling) {
            // After `longjmp` it is another call that has returned.
            let is_call = cursor.body[cursor.next].operation.as_call().is_some();
            let returned = frame.body()[frame.instruction()].previous().filter(|_| is_call);
            let done = returned.and_then(|id| cursor.route.shown.get(id).copied()).unwrap_or(cursor.next);
            self.pass(done, input);
        }
    }

    /// Moves the innermost cursor past `id`.
    fn pass(&mut self, id: InstructionId, input: &Input) {
        let (Some(frame), Some(cursor)) = (self.machine.frames().next_back(), self.cursors.last_mut()) else { return };
        cursor.last = Some(id);
        if let Some(next) = cursor.body[id].next() {
            cursor.take_phi(id);
            cursor.next = next;
        } else if let Some(target) = cursor.target_of(id, frame, self.build) {
            cursor.enter(target, frame);
        } else {
            self.run_unseen(LONGEST_LEAD, Kept::Nothing, input);
            self.rejoin();
        }
    }

    /// Goes on from where the machine is, after a branch on a value that it has not computed.
    fn rejoin(&mut self) {
        let (Some(frame), Some(cursor)) = (self.machine.frames().next_back(), self.cursors.last_mut()) else { return };
        if let Some(&id) = cursor.route.shown.get(frame.instruction()) {
            cursor.next = id;
            cursor.came_from = None;
        }
    }

    fn note_line(&mut self) {
        if self.cursors.last_mut().is_some_and(Cursor::arrives) {
            self.lines += 1;
            self.line_start = self.steps;
        }
    }
}

impl<'s> Cursor<'s> {
    fn at_entry(build: &'s Build, frame: Frame) -> Cursor<'s> {
        let route = build.routes.of(frame.function());
        let body = build.shown[route.function].body().expect("a route is through a body");
        Cursor {
            route,
            body,
            serial: frame.serial(),
            next: body.all_instructions().next().expect("a body ends in a terminator"),
            last: None,
            came_from: None,
            phis: Vec::new(),
            line: None,
            arrival: None,
            arrivals: 0,
            is_calling: false,
            incoming: SmallVec::new(),
        }
    }

    /// What a value of the IR that is shown is now. `frame` is this call's.
    pub fn value(&self, value: Value, frame: Frame) -> Option<Datum> {
        match value.kind() {
            ValueKind::Constant(constant) => Some(Datum::Constant(constant)),
            ValueKind::Argument(_) => frame.image(value).map(Datum::Computed),
            ValueKind::Instruction(id) => match self.route.twins.get(id) {
                Some(&twin) => frame.image(twin.into()).map(Datum::Computed),
                None => self.phis.iter().find(|&&(phi, ..)| phi == id)?.2.clone(),
            },
        }
    }

    fn is_at_jump(&self) -> bool {
        matches!(self.body[self.next].operation, Operation::Branch { .. } | Operation::Phi { .. })
    }

    fn target_of(&self, terminator: InstructionId, frame: Frame, build: &Build) -> Option<BlockId> {
        let number = |value| match self.value(value, frame)? {
            Datum::Computed(image) => (image.values.len() <= 16).then(|| little_endian(&image.values)),
            Datum::Constant(constant) => build.shown.as_unsigned(constant),
        };
        match self.body[terminator].operation {
            Operation::Branch { target } => Some(target),
            Operation::ConditionalBranch { condition, if_true, if_false } => {
                Some(if number(condition)? != 0 { if_true } else { if_false })
            }
            Operation::Switch { condition, default, cases } => {
                let wanted = Some(number(condition)?);
                let case = self.body[cases].iter().find(|case| build.shown.as_unsigned(case.value) == wanted);
                Some(case.map_or(default, |case| case.block))
            }
            _ => None,
        }
    }

    fn enter(&mut self, block: BlockId, frame: Frame) {
        let body = self.body;
        let from = self.last.and_then(|id| body[id].block());
        self.incoming.clear();
        for id in body.instructions(block) {
            let Operation::Phi { incoming } = body[id].operation else { break };
            let edge = body[incoming].iter().find(|edge| Some(edge.block) == from);
            let value = edge.and_then(|edge| self.value(edge.value, frame));
            self.incoming.push(value);
        }
        self.incoming.reverse();
        // A loop that is all on one line comes to that line again in each round.
        let order = |block| self.route.order.get(block).copied();
        if order(block) <= from.and_then(order) && self.arrival <= order(block) {
            self.arrival = None;
        }
        self.came_from = from;
        self.next = body.instructions(block).next().expect("a block ends in a terminator");
    }

    fn take_phi(&mut self, id: InstructionId) {
        let (Operation::Phi { .. }, Some(from)) = (self.body[id].operation, self.came_from) else { return };
        let taken = (id, from, self.incoming.pop().flatten());
        match self.phis.iter_mut().find(|(phi, ..)| *phi == id) {
            Some(earlier) => *earlier = taken,
            None => self.phis.push(taken),
        }
    }

    /// Whether the next instruction starts a line.
    fn arrives(&mut self) -> bool {
        let Some(&line) = self.route.lines.get(self.next) else { return false };
        if self.line == Some(line) && self.arrival.is_some() {
            return false;
        }
        self.line = Some(line);
        self.arrival = self.body[self.next].block().and_then(|block| self.route.order.get(block).copied());
        self.arrivals = self.arrivals.saturating_add(1);
        true
    }
}
