//! Prints a body as soon as it is finished, while it is still in the processor's cache, so that it need not be kept.
//!
//! Attribute groups and metadata get their numbers only from the whole module, so the text has gaps for them.

use std::mem;
use std::ops::Range;

use super::{Memo, Mention, MentionList, Printer, Spellings, Text};
use crate::ir::{AttributeSetId, Body, Constant, GlobalId, Module, NodeId};

/// The text is kept in pages, which can take the place of what earlier phases have freed.
const PAGE_BYTES: usize = 112 << 10;
/// More than most instructions take.
const BYTES_PER_INSTRUCTION: usize = 64;

/// What is left of one body: its parts of the module's [`Drafts`].
#[derive(Clone, Debug)]
pub(in crate::ir) struct Draft {
    page: usize,
    /// From the line after `define` up to the closing brace.
    text: Range<usize>,
    gaps: Range<usize>,
    mentions: Range<usize>,
}

/// The drafts of a module, end to end.
#[derive(Clone, Debug, Default)]
pub(in crate::ir) struct Drafts {
    pages: Vec<Vec<u8>>,
    /// Each with its offset in its page.
    gaps: Vec<(usize, Gap)>,
    mentions: Vec<Mention>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Gap {
    Group(AttributeSetId),
    Node(NodeId),
    /// An operand that is metadata.
    Constant(Constant),
}

#[derive(Debug, Default)]
pub(in crate::ir) struct Drafter {
    pub drafts: Drafts,
    spellings: Spellings,
    memo: Memo,
}

impl Drafter {
    /// Returns a body that has only its parameters and its draft.
    pub fn draft(&mut self, module: &Module, function: GlobalId, body: &Body) -> Box<Body> {
        self.spellings.catch_up(module);
        self.memo.slots.number(body);
        let Drafts { pages, gaps, mentions } = &mut self.drafts;
        let room = body.instructions.len() * BYTES_PER_INSTRUCTION;
        let page = pages.pop_if(|page| page.capacity() - page.len() >= room);
        let bytes = page.unwrap_or_else(|| Vec::with_capacity(room.max(PAGE_BYTES)));
        let (text_start, first_gap, first_mention) = (bytes.len(), gaps.len(), mentions.len());
        let mut printer = Printer {
            text: Text { bytes },
            gaps: mem::take(gaps),
            memo: mem::take(&mut self.memo),
            ..Printer::collecting(module, &self.spellings, None)
        };
        let mut list = MentionList::new(module, mentions);
        let printed = printer.print_body(function, body, |instruction| list.add_instruction(body, instruction));
        printed.expect("a printer that keeps its text cannot fail");
        (*gaps, self.memo) = (printer.gaps, printer.memo);
        let draft = Draft {
            page: pages.len(),
            text: text_start..printer.text.bytes.len(),
            gaps: first_gap..gaps.len(),
            mentions: first_mention..mentions.len(),
        };
        pages.push(printer.text.bytes);
        Box::new(body.reduced_to(draft))
    }
}

impl Drafts {
    pub(super) fn mentions(&self, draft: &Draft) -> &[Mention] {
        &self.mentions[draft.mentions.clone()]
    }
}

impl Printer<'_> {
    pub(super) fn leave_gap(&mut self, gap: Gap) -> &mut Self {
        self.gaps.push((self.text.bytes.len(), gap));
        self
    }

    pub(super) fn complete(&mut self, draft: &Draft) {
        let Drafts { pages, gaps, .. } = &self.module.drafts;
        let (text, mut written) = (&pages[draft.page], draft.text.start);
        for &(offset, gap) in &gaps[draft.gaps.clone()] {
            self.text.put(&text[written..offset]);
            written = offset;
            match gap {
                Gap::Group(set) => self.group_reference(set),
                Gap::Node(node) => _ = self.node(node),
                Gap::Constant(constant) => _ = self.constant(constant),
            }
        }
        self.text.put(&text[written..draft.text.end]);
    }
}
