//! Prints a body as soon as it is final, while it is still in the processor's cache, so that it need not be kept.
//!
//! Attribute groups and metadata get their numbers only from the whole module, so a draft has gaps for them. Of
//!
//! ```text
//!   call void @exit(i32 noundef 1) #2, !dbg !14
//! ```
//!
//! the draft holds two things:
//!
//! | | |
//! |---|---|
//! | text | `  call void @exit(i32 noundef 1)`, a [`Gap`] for the group of `noreturn`, and one for the location |
//! | mentions | the call's attributes, then the location |
//!
//! When the module is complete, the mentions stand in for the body while all is numbered. That makes the group `#2` and
//! the location `!14`, and the text is copied out with those in its gaps.

use std::io::{self, Write};
use std::mem;
use std::ops::Range;

use super::gap::Gap;
use super::{Memo, Parts, Printer, Spellings, Text};
use crate::ir::names::Name;
use crate::ir::numbering::{Form, Mention, MentionCollector};
use crate::ir::{Body, GlobalId, Module};
use crate::support::table::SideTable;

/// The text is kept in pages. They are as large as those in which mimalloc held the tokens, and so take their place.
const PAGE_BYTES: usize = 500 << 10;
/// Enough for a small unit.
const FIRST_PAGE_BYTES: usize = 112 << 10;
/// More than most instructions take.
pub(super) const BYTES_PER_INSTRUCTION: usize = 64;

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
        self.parts().print(writer)
    }

    pub(crate) fn parts(&self) -> Parts<'_> {
        Parts::new(&self.rest, &self.drafts)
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
    mentions: Range<usize>,
}

impl Draft {
    pub fn byte_count(&self) -> usize {
        self.text.len()
    }
}

impl Drafter {
    /// `module` needs no more than the types, constants, attributes and names that `body` uses.
    pub fn draft(&mut self, module: &Module, function: GlobalId, body: &Body) {
        self.spellings.catch_up(module);
        self.memo.slots.number(body, Form::Text);
        let Drafts { functions, pages, mentions } = &mut self.drafts;
        let room = body.instructions.len() * BYTES_PER_INSTRUCTION;
        let page_bytes = if pages.is_empty() { FIRST_PAGE_BYTES } else { PAGE_BYTES };
        let page = pages.pop_if(|page| page.capacity() - page.len() >= room);
        let bytes = page.unwrap_or_else(|| Vec::with_capacity(room.max(page_bytes)));
        let text_start = bytes.len();
        let first_mention = mentions.len();

        let mut printer = Printer {
            text: Text { bytes },
            memo: mem::take(&mut self.memo),
            ..Printer::collecting(module, &self.spellings, None)
        };
        let mut collector = MentionCollector::new(module, mentions);
        let printed = printer.print_body(function, body, |instruction| collector.add_instruction(body, instruction));
        printed.expect("a printer that keeps its text cannot fail");
        self.memo = printer.memo;

        let draft = Draft {
            argument_names: body.argument_names.clone(),
            page: pages.len(),
            text: text_start..printer.text.bytes.len(),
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
        self.text.put(gap.to_bytes());
        self
    }

    /// Writes a draft with its gaps filled.
    pub(super) fn complete(&mut self, drafts: &Drafts, draft: &Draft) {
        let mut rest = &drafts.pages[draft.page][draft.text.clone()];
        while let Some((before, gap, after)) = Gap::split_at_first(rest) {
            self.text.put(before);
            match gap {
                Gap::Group(set) => self.group_reference(set),
                Gap::Node(node) => self.node(node),
                Gap::Location(node) => self.debug_location(node),
                Gap::Constant(constant) => self.constant(constant),
                Gap::Global(global) => self.global_name(global),
                Gap::Struct(ty) => self.ty(ty),
            };
            rest = after;
        }
        self.text.put(rest);
    }
}
