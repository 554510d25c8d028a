//! Prints a body as soon as it is final, while it is still in the processor's cache, so that it need not be kept.
//!
//! Attribute groups and metadata get their numbers only from the whole module, so a draft has gaps for them. Of
//!
//! ```text
//!   call void @exit(i32 noundef 1) #2, !dbg !14
//! ```
//!
//! the draft holds three things:
//!
//! | | |
//! |---|---|
//! | text | `  call void @exit(i32 noundef 1), !dbg ` |
//! | gaps | the group of `noreturn` after the `)`, and the location at the end |
//! | mentions | the call's attributes, then the location |
//!
//! When the module is complete, the mentions stand in for the body while all is numbered. That makes the group `#2` and
//! the location `!14`, and the text is copied out with those in its gaps.

use std::io::{self, Write};
use std::mem;
use std::ops::Range;

use super::{Memo, Printer, Spellings, Text};
use crate::ir::names::Name;
use crate::ir::numbering::{Mention, MentionCollector};
use crate::ir::{AttributeSetId, Body, Constant, GlobalId, Module, NodeId};
use crate::support::table::SideTable;

/// The text is kept in pages, which can take the place of what earlier phases have freed.
const PAGE_BYTES: usize = 112 << 10;
/// More than most instructions take.
const BYTES_PER_INSTRUCTION: usize = 64;

/// The text of a module, which is quicker to make than a [`Module`] and smaller, but can only be printed.
#[derive(Debug)]
pub struct ModuleText {
    /// The module without the bodies that were drafted.
    rest: Module,
    drafts: Drafts,
}

impl ModuleText {
    /// Writes the text, as [`Module::print`] does.
    pub fn print(&self, writer: &mut dyn Write) -> io::Result<()> {
        super::print(&self.rest, &self.drafts, writer)
    }
}

/// Turns bodies into drafts, one at a time.
#[derive(Debug, Default)]
pub(crate) struct Drafter {
    drafts: Drafts,
    spellings: Spellings,
    memo: Memo,
}

/// The drafts of a module, end to end.
#[derive(Debug, Default)]
pub(super) struct Drafts {
    functions: SideTable<GlobalId, Box<Draft>>,
    pages: Vec<Vec<u8>>,
    /// Each with its offset in its page.
    gaps: Vec<(usize, Gap)>,
    mentions: Vec<Mention>,
}

/// What is left of one body: its parts of the [`Drafts`].
#[derive(Debug)]
pub(super) struct Draft {
    /// For the `define` line, which waits for the function's last attributes.
    pub argument_names: Vec<Option<Name>>,
    page: usize,
    /// From the line after `define` up to the closing brace.
    text: Range<usize>,
    gaps: Range<usize>,
    mentions: Range<usize>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Gap {
    Group(AttributeSetId),
    Node(NodeId),
    /// An operand that is metadata.
    Constant(Constant),
}

impl Drafter {
    /// `module` needs no more than the types, constants, attributes and names that `body` uses.
    pub fn draft(&mut self, module: &Module, function: GlobalId, body: &Body) {
        self.spellings.catch_up(module);
        self.memo.slots.number(body);
        let Drafts { functions, pages, gaps, mentions } = &mut self.drafts;
        let room = body.instructions.len() * BYTES_PER_INSTRUCTION;
        let page = pages.pop_if(|page| page.capacity() - page.len() >= room);
        let bytes = page.unwrap_or_else(|| Vec::with_capacity(room.max(PAGE_BYTES)));
        let text_start = bytes.len();
        let first_gap = gaps.len();
        let first_mention = mentions.len();

        let mut printer = Printer {
            text: Text { bytes },
            gaps: mem::take(gaps),
            memo: mem::take(&mut self.memo),
            ..Printer::collecting(module, &self.spellings, None)
        };
        let mut collector = MentionCollector::new(module, mentions);
        let printed = printer.print_body(function, body, |instruction| collector.add_instruction(body, instruction));
        printed.expect("a printer that keeps its text cannot fail");
        *gaps = printer.gaps;
        self.memo = printer.memo;

        let draft = Draft {
            argument_names: body.argument_names.clone(),
            page: pages.len(),
            text: text_start..printer.text.bytes.len(),
            gaps: first_gap..gaps.len(),
            mentions: first_mention..mentions.len(),
        };
        functions.insert(function, Box::new(draft));
        pages.push(printer.text.bytes);
    }

    /// `rest` is the finished module, which still has each body that was not drafted.
    pub fn finish(self, rest: Module) -> ModuleText {
        ModuleText { rest, drafts: self.drafts }
    }
}

impl Drafts {
    pub fn of(&self, function: GlobalId) -> Option<&Draft> {
        self.functions.get(function).map(Box::as_ref)
    }

    pub fn mentions(&self, function: GlobalId) -> &[Mention] {
        self.of(function).map_or(&[], |draft| &self.mentions[draft.mentions.clone()])
    }
}

impl Printer<'_> {
    pub(super) fn leave_gap(&mut self, gap: Gap) -> &mut Self {
        self.gaps.push((self.text.bytes.len(), gap));
        self
    }

    /// Writes a draft with its gaps filled.
    pub(super) fn complete(&mut self, drafts: &Drafts, draft: &Draft) {
        let page = &drafts.pages[draft.page];
        let mut written = draft.text.start;
        for &(offset, gap) in &drafts.gaps[draft.gaps.clone()] {
            self.text.put(&page[written..offset]);
            written = offset;
            match gap {
                Gap::Group(set) => self.group_reference(set),
                Gap::Node(node) => self.node(node),
                Gap::Constant(constant) => self.constant(constant),
            };
        }
        self.text.put(&page[written..draft.text.end]);
    }
}
