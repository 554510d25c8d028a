//! Prints each body as soon as lowering hands it over: on a second thread if the unit is large, and otherwise in place.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, JoinHandle};
use std::{mem, panic};

use super::threads;
use crate::ir::replica::{Additions, Replica, ReplicaSource};
use crate::ir::{Body, Drafter, GlobalId, Module, ModuleText};
use crate::lower::BodySink;

/// A smaller unit is printed before a second thread would repay its start.
const INSTRUCTIONS_FOR_THREAD: usize = 6000;
/// Enough to outweigh handing them over, and few enough to stay in the cache.
const BATCH_INSTRUCTIONS: usize = 1500;
const BATCHES_AHEAD: usize = 12;
/// The printer recurses only into constants, whose depth is limited. Unoptimized code has much larger frames.
pub(super) const PRINTER_STACK_SIZE: usize = if cfg!(debug_assertions) { 8 << 20 } else { 1 << 20 };

#[derive(Default)]
pub(super) struct TextSink {
    in_place: Drafter,
    instruction_count: usize,
    thread: Option<PrinterThread>,
}

impl TextSink {
    /// `rest` is the finished module, with the bodies that were not handed over.
    pub fn finish(self, rest: Module) -> ModuleText {
        let drafter = match self.thread {
            Some(thread) => thread.join(&rest),
            None => self.in_place,
        };
        drafter.finish(rest)
    }
}

impl BodySink for TextSink {
    fn accept(&mut self, module: &Module, function: GlobalId, body: &mut Body) {
        let was_small = self.instruction_count < INSTRUCTIONS_FOR_THREAD;
        self.instruction_count += body.size();
        if was_small && self.instruction_count >= INSTRUCTIONS_FOR_THREAD && threads::can_run_two() {
            self.thread = PrinterThread::start(module, &mut self.in_place);
        }
        match &mut self.thread {
            Some(thread) => thread.add(module, function, body.take_copy()),
            None => self.in_place.draft(module, function, body),
        }
    }
}

/// Bodies, with what the module has gained since the batch before.
struct Batch {
    additions: Additions,
    bodies: Vec<(GlobalId, Body)>,
}

/// Lowering's end of the second thread.
struct PrinterThread {
    waiting: Vec<(GlobalId, Body)>,
    waiting_instructions: usize,
    source: ReplicaSource,
    batches: SyncSender<Batch>,
    handle: JoinHandle<Drafter>,
}

impl PrinterThread {
    /// The thread takes over `drafter`. Returns `None` if no thread can be had.
    fn start(module: &Module, drafter: &mut Drafter) -> Option<PrinterThread> {
        let (batches, received) = mpsc::sync_channel(BATCHES_AHEAD);
        let (drafter_sender, drafter_receiver) = mpsc::sync_channel(1);
        let (replica, source) = Replica::new(module);
        let work = move || draft_all(drafter_receiver.recv().unwrap_or_default(), replica, &received);
        let handle =
            threads::spawn_beside(work, |work| thread::Builder::new().stack_size(PRINTER_STACK_SIZE).spawn(work))
                .ok()?;
        let _ = drafter_sender.send(mem::take(drafter));
        Some(PrinterThread { waiting: Vec::new(), waiting_instructions: 0, source, batches, handle })
    }

    fn add(&mut self, module: &Module, function: GlobalId, body: Body) {
        self.waiting_instructions += body.size();
        self.waiting.push((function, body));
        if self.waiting_instructions >= BATCH_INSTRUCTIONS {
            self.send(module);
        }
    }

    fn join(mut self, module: &Module) -> Drafter {
        self.send(module);
        drop(self.batches);
        self.handle.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
    }

    fn send(&mut self, module: &Module) {
        let batch = Batch { additions: self.source.take_additions(module), bodies: mem::take(&mut self.waiting) };
        self.waiting_instructions = 0;
        // Only a panic ends the thread early, and `join` passes that on.
        let _ = self.batches.send(batch);
    }
}

fn draft_all(mut drafter: Drafter, mut replica: Replica, batches: &Receiver<Batch>) -> Drafter {
    for batch in batches {
        let module = replica.catch_up(batch.additions);
        for (function, body) in &batch.bodies {
            drafter.draft(module, *function, body);
        }
    }
    drafter
}
