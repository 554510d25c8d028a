//! Prints the functions of a large module on several threads. The text is the same as on one.

use std::io;

use std::sync::mpsc;
use std::thread;

use super::{Item, Printer};
use crate::cores;
use crate::ir::{GlobalId, Module};

/// A thread prints about this many instructions at a time.
const BATCH_INSTRUCTIONS: usize = 2_000;
/// With fewer batches than this, starting threads costs more than it saves.
const FEWEST_BATCHES: usize = 12;
/// With more threads than this, they only wait for the writer.
const MOST_THREADS: usize = 4;
/// As much as a main thread has, for deeply nested constants.
pub(in crate::ir) const STACK_SIZE: usize = 8 << 20;

impl Printer<'_> {
    pub(super) fn print_functions(&mut self) -> io::Result<()> {
        let batches = batches(self.module);
        let is_large = self.chunk_size > 0 && batches.len() >= FEWEST_BATCHES;
        let cores = if is_large { cores::count() } else { 1 };
        match cores.min(MOST_THREADS) {
            1 => batches.iter().try_for_each(|batch| self.print_batch(batch)),
            threads => self.print_on_threads(&batches, threads),
        }
    }

    /// The threads take the batches in turn, and this one passes their text on.
    fn print_on_threads(&mut self, batches: &[Vec<GlobalId>], threads: usize) -> io::Result<()> {
        self.flush(Item::Blank)?;
        let Printer { module, spellings, numbering, .. } = *self;
        thread::scope(|scope| {
            let start = |first: usize| {
                let (sender, receiver) = mpsc::sync_channel(4);
                let work = move || {
                    let mut printer = Printer::collecting(module, spellings, numbering);
                    batches[first..].iter().step_by(threads).try_for_each(|batch| {
                        printer.print_batch(batch).ok()?;
                        let fresh = Vec::with_capacity(printer.text.bytes.len());
                        sender.send(std::mem::replace(&mut printer.text.bytes, fresh)).ok()
                    })
                };
                thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, work).map(|_| receiver)
            };
            let receivers: Vec<_> = (0..threads).map(start).collect::<io::Result<_>>()?;
            let texts = receivers.iter().cycle().map_while(|receiver| receiver.recv().ok());
            texts.take(batches.len()).try_for_each(|text| (self.receive)(Item::Blank, &text))
        })
    }

    fn print_batch(&mut self, functions: &[GlobalId]) -> io::Result<()> {
        functions.iter().try_for_each(|&function| self.print_function(function))
    }
}

fn batches(module: &Module) -> Vec<Vec<GlobalId>> {
    let (mut batches, mut batch, mut size) = (Vec::new(), Vec::new(), 0);
    for (id, function) in module.functions() {
        batch.push(id);
        size += function.body.as_ref().map_or(1, |body| body.instructions.len());
        if size >= BATCH_INSTRUCTIONS {
            batches.push(std::mem::take(&mut batch));
            size = 0;
        }
    }
    batches.push(batch);
    batches
}
