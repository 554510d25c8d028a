//! Cuts the text of a finished module into parts that can be made in any order, and so on several threads.

use std::io::{self, Write};
use std::mem;
use std::ops::Range;

use super::draft::BYTES_PER_INSTRUCTION;
use super::{Drafts, Item, Memo, Printer, Receiver, Spellings};
use crate::ir::numbering::Numbering;
use crate::ir::{Function, GlobalId, Module};

/// Text is passed to a writer in pieces of about this size, which stay in the processor's cache.
const CHUNK_SIZE: usize = 64 * 1024;
/// Enough to outweigh handing a part to another thread.
const PART_BYTES: usize = 200_000;
/// What a signature or a node of metadata takes on average.
const BYTES_PER_LINE: usize = 80;

pub(crate) struct Parts<'a> {
    module: &'a Module,
    drafts: &'a Drafts,
    spellings: Spellings,
    numbering: Numbering,
    functions: Vec<(GlobalId, &'a Function)>,
    parts: Vec<Part>,
}

enum Part {
    /// All that comes before the functions.
    Head,
    Functions(Range<usize>),
    /// The attribute groups and the named metadata.
    Lists,
    /// The nodes with these numbers.
    Nodes(Range<usize>),
}

impl<'a> Parts<'a> {
    pub(super) fn new(module: &'a Module, drafts: &'a Drafts) -> Parts<'a> {
        let numbering = Numbering::of(module, |function| drafts.mentions(function));
        let functions: Vec<_> = module.functions().collect();
        let mut parts = vec![Part::Head];
        let mut first = 0;
        let mut bytes = 0;
        for (index, &(id, function)) in functions.iter().enumerate() {
            bytes += BYTES_PER_LINE;
            bytes += function.body().map_or(0, |body| body.size() * BYTES_PER_INSTRUCTION);
            bytes += drafts.of(id).map_or(0, |draft| draft.byte_count());
            if bytes >= PART_BYTES || index + 1 == functions.len() {
                parts.push(Part::Functions(first..index + 1));
                first = index + 1;
                bytes = 0;
            }
        }
        parts.push(Part::Lists);
        let node_count = numbering.nodes.in_order.len();
        let step = PART_BYTES / BYTES_PER_LINE;
        parts.extend((0..node_count).step_by(step).map(|first| Part::Nodes(first..node_count.min(first + step))));
        Parts { module, drafts, spellings: Spellings::of(module), numbering, functions, parts }
    }

    pub fn count(&self) -> usize {
        self.parts.len()
    }

    /// Writes them all.
    pub fn print(&self, writer: &mut dyn Write) -> io::Result<()> {
        self.print_some(0..self.count(), &mut Memo::default(), writer)
    }

    /// `memo` must have served no other module.
    pub fn print_some(&self, indices: Range<usize>, memo: &mut Memo, writer: &mut dyn Write) -> io::Result<()> {
        self.print_in_chunks(indices, memo, CHUNK_SIZE, Box::new(|_, text| writer.write_all(text)))
    }

    pub(super) fn print_in_chunks(
        &self,
        indices: Range<usize>,
        memo: &mut Memo,
        chunk_size: usize,
        receive: Receiver,
    ) -> io::Result<()> {
        let collecting = Printer::collecting(self.module, &self.spellings, Some(&self.numbering));
        let mut printer = Printer { receive, chunk_size, memo: mem::take(memo), ..collecting };
        for part in &self.parts[indices] {
            self.print_part(part, &mut printer)?;
        }
        *memo = mem::take(&mut printer.memo);
        if printer.text.bytes.is_empty() { Ok(()) } else { printer.flush(Item::Blank) }
    }

    fn print_part(&self, part: &Part, printer: &mut Printer) -> io::Result<()> {
        match part {
            Part::Head => printer.print_head(&self.numbering)?,
            Part::Functions(indices) => {
                for &(id, function) in &self.functions[indices.clone()] {
                    printer.print_function(id, function, self.drafts)?;
                }
            }
            Part::Lists => {
                let groups = self.numbering.groups.in_order.iter().copied();
                printer.print_section(groups, Printer::print_attribute_group)?;
                printer.print_section(self.module.metadata.named(), Printer::print_named_metadata)?;
            }
            Part::Nodes(numbers) => {
                if numbers.start == 0 {
                    printer.end_item(Item::Blank)?;
                }
                for &node in &self.numbering.nodes.in_order[numbers.clone()] {
                    let item = printer.print_node(node);
                    printer.end_item(item)?;
                }
            }
        }
        Ok(())
    }
}
