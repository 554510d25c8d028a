//! Hands finished bodies to a [`Drafter`], on this thread or on another.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, JoinHandle};
use std::{mem, panic};

use super::Builder;
use crate::cores;
use crate::ir::print::{Drafter, STACK_SIZE};
use crate::ir::replica::{Additions, Sizes};
use crate::ir::{Body, GlobalId, Module};

/// A smaller module is printed before a second thread would repay its start.
const INSTRUCTIONS_FOR_THREAD: usize = 4000;
const BATCH_INSTRUCTIONS: usize = 1500;
const BATCHES_AHEAD: usize = 4;

#[derive(Debug)]
pub(super) enum Drafting {
    Here(Drafter),
    Elsewhere(Helper),
}

type Batch = (Additions, Vec<(GlobalId, Body)>);
type Drafted = (Drafter, Vec<(GlobalId, Box<Body>)>);

/// The builder's end of the other thread.
#[derive(Debug)]
pub(super) struct Helper {
    waiting: Vec<(GlobalId, Body)>,
    waiting_instructions: usize,
    replica_sizes: Sizes,
    batches: SyncSender<Batch>,
    thread: JoinHandle<Drafted>,
}

impl Builder {
    /// From here on, [`Builder::finish_for_printing`] keeps only the text of a body.
    pub fn start_drafting(&mut self, expected_instructions: usize) {
        let wants_help = expected_instructions >= INSTRUCTIONS_FOR_THREAD && cores::are_several();
        let helper = wants_help.then(|| Helper::start(&self.module)).flatten();
        self.drafting = Some(helper.map_or_else(|| Drafting::Here(Drafter::default()), Drafting::Elsewhere));
    }

    pub fn is_drafting(&self) -> bool {
        self.drafting.is_some()
    }

    /// Like [`Builder::finish_function`], for a body that will not be looked at again.
    pub fn finish_for_printing(&mut self) {
        // The address of a block can be printed only with its body at hand.
        let can_be_dropped = !self.body.blocks.rows().iter().any(|block| block.is_address_taken);
        let (Some(mut drafting), Some(function)) = (self.drafting.take_if(|_| can_be_dropped), self.function) else {
            return self.finish_function();
        };
        let body = match &mut drafting {
            Drafting::Here(drafter) => {
                let reduced = drafter.draft(&self.module, function, &self.body);
                match self.spare_body.take() {
                    Some(tables) => self.body = tables,
                    None => self.body.clear(),
                }
                reduced
            }
            Drafting::Elsewhere(helper) => {
                let body = self.take_body();
                helper.take(&self.module, function, body);
                Box::default()
            }
        };
        self.drafting = Some(drafting);
        self.end_function(body);
    }

    /// Must come before the module is printed.
    pub fn end_drafting(&mut self) {
        let (drafter, bodies) = match self.drafting.take() {
            Some(Drafting::Here(drafter)) => (drafter, Vec::new()),
            Some(Drafting::Elsewhere(helper)) => helper.finish(&self.module),
            None => return,
        };
        bodies.into_iter().for_each(|(function, body)| self.module.set_body(function, body));
        self.module.drafts = drafter.drafts;
    }
}

impl Helper {
    /// Returns `None` if no thread can be had.
    fn start(module: &Module) -> Option<Helper> {
        let (batches, received) = mpsc::sync_channel(BATCHES_AHEAD);
        let replica = module.empty_replica();
        let replica_sizes = replica.sizes();
        let work = move || draft_all(replica, &received);
        let thread =
            cores::spawn_beside(work, |work| thread::Builder::new().stack_size(STACK_SIZE).spawn(work)).ok()?;
        Some(Helper { waiting: Vec::new(), waiting_instructions: 0, replica_sizes, batches, thread })
    }

    fn take(&mut self, module: &Module, function: GlobalId, body: Body) {
        self.waiting_instructions += body.instructions.len();
        self.waiting.push((function, body));
        if self.waiting_instructions >= BATCH_INSTRUCTIONS {
            self.send(module);
        }
    }

    fn finish(mut self, module: &Module) -> Drafted {
        self.send(module);
        drop(self.batches);
        self.thread.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
    }

    fn send(&mut self, module: &Module) {
        let additions = module.additions_since(mem::replace(&mut self.replica_sizes, module.sizes()));
        self.waiting_instructions = 0;
        // Only a panic ends the thread early, and `finish` passes that on.
        let _ = self.batches.send((additions, mem::take(&mut self.waiting)));
    }
}

fn draft_all(mut replica: Module, batches: &Receiver<Batch>) -> Drafted {
    let (mut drafter, mut drafted) = (Drafter::default(), Vec::new());
    for (additions, bodies) in batches {
        replica.catch_up(additions);
        drafted.extend(bodies.iter().map(|(function, body)| (*function, drafter.draft(&replica, *function, body))));
    }
    (drafter, drafted)
}
