//! Writes a module's text. If it is long, a second thread makes most parts while this one writes.

use std::io::{self, Write};
use std::sync::mpsc;
use std::thread;

use super::threads;
use crate::ir::{Memo, ModuleText};

/// With fewer, a second thread would not repay its start.
const PARTS_FOR_THREAD: usize = 12;
const PARTS_AHEAD: usize = 3;
/// The printer recurses only into constants, whose depth is limited. Unoptimized code has much larger frames.
const PRINTER_STACK_SIZE: usize = if cfg!(debug_assertions) { 8 << 20 } else { 1 << 20 };
/// More than most parts take.
const PART_CAPACITY: usize = 320 << 10;

/// Writes what [`ModuleText::print`] does.
pub(crate) fn write_text(text: &ModuleText, writer: &mut dyn Write) -> io::Result<()> {
    let parts = &text.parts();
    if parts.count() < PARTS_FOR_THREAD || !threads::can_run_two() {
        return parts.print(writer);
    }
    thread::scope(|scope| {
        let (sender, made) = mpsc::sync_channel(PARTS_AHEAD);
        let make_parts = move || {
            let mut memo = Memo::default();
            for index in (0..parts.count()).filter(|&index| is_made_beside(index)) {
                let mut bytes = Vec::with_capacity(PART_CAPACITY);
                let outcome = parts.print_some(index..index + 1, &mut memo, &mut bytes);
                if sender.send(outcome.map(|()| bytes)).is_err() {
                    return;
                }
            }
        };
        // If no thread can be had, nothing is received and each part is made here.
        let _ = threads::spawn_beside(make_parts, |work| {
            thread::Builder::new().stack_size(PRINTER_STACK_SIZE).spawn_scoped(scope, work)
        });
        let mut memo = Memo::default();
        for index in 0..parts.count() {
            if is_made_beside(index)
                && let Ok(bytes) = made.recv()
            {
                writer.write_all(&bytes?)?;
            } else {
                parts.print_some(index..index + 1, &mut memo, writer)?;
            }
        }
        Ok(())
    })
}

/// The writing leaves time to make one part in four. The first is among those, since it can be of any size.
fn is_made_beside(index: usize) -> bool {
    !index.is_multiple_of(4)
}
