//! Prints each body as soon as lowering hands it over: on the helper if the unit is large, and otherwise in place.

use std::collections::VecDeque;
use std::mem;
use std::sync::{Arc, Mutex};

use super::helper::{Helper, Job, Signal};
use super::threads::{locked, locked_if_free};
use crate::ir::replica::{Additions, Replica, ReplicaSource};
use crate::ir::{Body, Drafter, GlobalId, Module, ModuleText};
use crate::lower::BodySink;

/// A smaller unit is printed before the helper would repay the copy of the module that it needs.
const INSTRUCTIONS_FOR_HELPER: usize = 2000;
/// Enough to outweigh handing them over, and few enough to stay in the cache.
const BATCH_INSTRUCTIONS: usize = 1000;
/// If more batches wait, the helper is behind, and lowering prints one itself.
const BATCHES_AHEAD: usize = 16;

pub(super) struct TextSink {
    drafting: Arc<Drafting>,
    signal: Arc<Signal>,
    /// How many instructions have been printed in place.
    instruction_count: usize,
    /// There is none until bodies go to the helper.
    source: Option<ReplicaSource>,
    waiting: Vec<(GlobalId, Body)>,
    waiting_instructions: usize,
}

/// The helper's job.
#[derive(Default)]
struct Drafting {
    batches: Mutex<VecDeque<Batch>>,
    printer: Mutex<Printer>,
}

/// Bodies, with what the module has gained since the batch before.
struct Batch {
    additions: Additions,
    bodies: Vec<(GlobalId, Body)>,
}

/// One core changes it all the time, so it shares no line of the cache with what the other changes.
#[derive(Default)]
#[repr(align(128))]
struct Printer {
    drafter: Drafter,
    replica: Option<Replica>,
}

impl TextSink {
    pub fn new(helper: &mut Helper) -> TextSink {
        let drafting = Arc::new(Drafting::default());
        helper.offer(drafting.clone());
        TextSink {
            drafting,
            signal: helper.signal(),
            instruction_count: 0,
            source: None,
            waiting: Vec::new(),
            waiting_instructions: 0,
        }
    }

    /// `rest` is the finished module, with the bodies that were not handed over.
    pub fn finish(mut self, rest: Module) -> ModuleText {
        self.send(&rest);
        let mut printer = locked(&self.drafting.printer);
        while self.drafting.draft_batch(&mut printer) {}
        mem::take(&mut printer.drafter).finish(rest)
    }

    fn draft_in_place(&mut self, module: &Module, function: GlobalId, body: &Body) {
        let mut printer = locked(&self.drafting.printer);
        printer.drafter.draft(module, function, body);
        self.instruction_count += body.size();
        if self.instruction_count >= INSTRUCTIONS_FOR_HELPER && self.signal.has_helper() {
            let (replica, source) = Replica::new(module);
            printer.replica = Some(replica);
            self.source = Some(source);
        }
    }

    fn send(&mut self, module: &Module) {
        let Some(source) = &mut self.source else { return };
        let batch = Batch { additions: source.take_additions(module), bodies: mem::take(&mut self.waiting) };
        self.waiting_instructions = 0;
        let mut batches = locked(&self.drafting.batches);
        batches.push_back(batch);
        let is_helper_behind = batches.len() > BATCHES_AHEAD;
        drop(batches);
        if is_helper_behind {
            self.drafting.draft_batch(&mut locked(&self.drafting.printer));
        }
        self.signal.notify();
    }
}

impl BodySink for TextSink {
    fn accept(&mut self, module: &Module, function: GlobalId, body: &mut Body) {
        if self.source.is_none() {
            return self.draft_in_place(module, function, body);
        }
        self.waiting_instructions += body.size();
        self.waiting.push((function, body.take_copy()));
        if self.waiting_instructions >= BATCH_INSTRUCTIONS {
            self.send(module);
        }
    }
}

impl Drafting {
    /// Returns whether a batch was waiting.
    fn draft_batch(&self, printer: &mut Printer) -> bool {
        let Some(replica) = &mut printer.replica else { return false };
        let Some(batch) = locked(&self.batches).pop_front() else { return false };
        let module = replica.catch_up(batch.additions);
        for (function, body) in &batch.bodies {
            printer.drafter.draft(module, *function, body);
        }
        true
    }
}

impl Job for Drafting {
    fn advance(&self) -> bool {
        let is_waiting = !locked(&self.batches).is_empty();
        is_waiting && locked_if_free(&self.printer).is_some_and(|mut printer| self.draft_batch(&mut printer))
    }
}
