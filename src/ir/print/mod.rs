//! Writes a module as LLVM 19 does, byte for byte.
//!
//! A [`Numbering`] first decides the order of named types, attribute groups and metadata. Then the text is made item by
//! item. A body can also be printed before the module is complete, as a `draft`.

mod attributes;
mod constant;
mod draft;
mod function;
mod gap;
mod global;
mod instruction;
mod metadata;
mod parts;
mod text;
mod view;

use std::io::{self, Write};

use rustc_hash::FxHashMap;

pub(crate) use self::draft::Drafter;
use self::draft::Drafts;
pub use self::draft::ModuleText;
pub(super) use self::gap::Gap;
pub(crate) use self::parts::Parts;
use self::text::Text;
pub(super) use self::text::spell_type;
pub use self::view::TextView;
use super::numbering::{Form, Numbering, Slots};
use super::{AttributeSetId, BlockId, Constant, GlobalId, GlobalKind, InstructionId, Module, NodeId, Type};
use crate::support::short::Short;
use crate::support::table::{Id, SideTable};

/// What a piece of the text stands for. Each piece is one or more whole lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Blank,
    /// The lines that name the source file and the target.
    Header,
    Assembly,
    NamedType(Type),
    /// A variable, an alias or an ifunc.
    Global(GlobalId),
    /// The `declare` or `define` line, with the comment above it.
    Function(GlobalId),
    Label(GlobalId, BlockId),
    Instruction(GlobalId, InstructionId),
    FunctionEnd(GlobalId),
    AttributeGroup(AttributeSetId),
    NamedMetadata,
    MetadataNode(NodeId),
}

impl Module {
    /// Writes the module's text. The writer needs no buffer of its own.
    pub fn print(&self, writer: &mut dyn Write) -> io::Result<()> {
        Parts::new(self, &Drafts::default()).print(writer)
    }

    /// Passes each item's text to `receive`. Together they are what [`Module::print`] writes.
    pub(crate) fn print_items(&self, receive: impl FnMut(Item, &[u8]) -> io::Result<()>) -> io::Result<()> {
        let no_drafts = Drafts::default();
        let parts = Parts::new(self, &no_drafts);
        parts.print_in_chunks(0..parts.count(), &mut Memo::default(), 0, Box::new(receive))
    }
}

type Receiver<'a> = Box<dyn FnMut(Item, &[u8]) -> io::Result<()> + 'a>;

/// The text of each attribute set and type, made once.
#[derive(Debug, Default)]
struct Spellings {
    /// Each set without its string attributes, with a space before each attribute.
    attributes: Vec<Box<[u8]>>,
    types: Vec<Option<Short<32>>>,
}

impl Spellings {
    fn of(module: &Module) -> Spellings {
        let mut spellings = Spellings::default();
        spellings.catch_up(module);
        spellings
    }

    fn catch_up(&mut self, module: &Module) {
        let sets = module.attributes.sets().skip(self.attributes.len());
        self.attributes.extend(sets.map(|set| attributes::spell(set, module, false)));
        let types = (self.types.len()..module.types.count()).map(Type::from_index);
        self.types.extend(types.map(|ty| Short::new(module.types.spelling(ty))));
    }
}

/// What a printer has spelled so far.
#[derive(Debug, Default)]
pub(crate) struct Memo {
    /// The numbers of the function being printed.
    slots: Slots,
    /// The constants that instructions have used, where their text is short.
    constants: SideTable<Constant, Short<32>>,
    /// `%0`, `%1` and so on.
    numbered: Vec<Short<8>>,
}

struct Printer<'a> {
    module: &'a Module,
    spellings: &'a Spellings,
    /// While the module is unfinished there is none, and what needs it is left as a gap.
    numbering: Option<&'a Numbering>,
    text: Text,
    receive: Receiver<'a>,
    /// How much text is collected before it is passed on.
    chunk_size: usize,
    /// The numbers of the functions whose blocks have their address taken.
    address_slots: FxHashMap<GlobalId, Slots>,
    memo: Memo,
}

impl<'a> Printer<'a> {
    /// A printer that keeps all its text.
    fn collecting(module: &'a Module, spellings: &'a Spellings, numbering: Option<&'a Numbering>) -> Printer<'a> {
        Printer {
            module,
            spellings,
            numbering,
            text: Text::default(),
            receive: Box::new(|_, _| Ok(())),
            chunk_size: usize::MAX,
            address_slots: FxHashMap::default(),
            memo: Memo::default(),
        }
    }

    fn print_head(&mut self, numbering: &Numbering) -> io::Result<()> {
        let module = self.module;
        self.print_header()?;
        self.print_section(numbering.named_types.iter().copied(), Printer::print_named_type)?;
        let of_kind = |test: fn(&GlobalKind) -> bool| {
            module.globals().filter(move |(_, global)| test(&global.kind)).map(|(id, _)| id)
        };
        self.print_section(of_kind(|kind| matches!(kind, GlobalKind::Variable(_))), Printer::print_global)?;
        self.print_section(of_kind(|kind| matches!(kind, GlobalKind::Alias { .. })), Printer::print_global)?;
        self.print_section(of_kind(|kind| matches!(kind, GlobalKind::IndirectFunction { .. })), Printer::print_global)
    }

    fn print_header(&mut self) -> io::Result<()> {
        let module = self.module;
        // A line break in the name would end the comment, and the rest would be read as IR.
        if !module.source_name.iter().any(|byte| matches!(byte, b'\n' | b'\r')) {
            self.text.put("; ModuleID = '").put(&module.source_name).put("'\n");
        }
        self.text.put("source_filename = ").quoted(&module.source_name);
        self.text.put("\ntarget datalayout = ").quoted(module.types.layout().text());
        self.text.put("\ntarget triple = ").quoted(&module.triple);
        self.end_item(Item::Header)?;
        self.print_section(module.assembly.split_inclusive(|&byte| byte == b'\n'), |printer, line| {
            printer.text.put("module asm ").quoted(line.strip_suffix(b"\n").unwrap_or(line));
            Item::Assembly
        })
    }

    /// Prints a blank line and a line for each of `rows`, unless there are none.
    fn print_section<T>(
        &mut self,
        rows: impl IntoIterator<Item = T>,
        print_row: impl Fn(&mut Self, T) -> Item,
    ) -> io::Result<()> {
        for (index, row) in rows.into_iter().enumerate() {
            if index == 0 {
                self.end_item(Item::Blank)?;
            }
            let item = print_row(self, row);
            self.end_item(item)?;
        }
        Ok(())
    }

    fn print_named_type(&mut self, ty: Type) -> Item {
        let types = &self.module.types;
        if let Some(body) = types.as_struct(ty) {
            self.text.put(types.spelling(ty)).put(" = type ").struct_body(types, body);
        }
        Item::NamedType(ty)
    }

    /// Ends the item's last line.
    #[inline]
    fn end_item(&mut self, item: Item) -> io::Result<()> {
        self.text.bytes.push(b'\n');
        if self.text.bytes.len() >= self.chunk_size { self.flush(item) } else { Ok(()) }
    }

    fn flush(&mut self, last: Item) -> io::Result<()> {
        (self.receive)(last, &self.text.bytes)?;
        self.text.bytes.clear();
        Ok(())
    }

    #[inline(always)]
    fn put(&mut self, text: &str) -> &mut Self {
        self.text.put(text);
        self
    }

    #[inline(always)]
    fn ty(&mut self, ty: Type) -> &mut Self {
        match &self.spellings.types[ty.index()] {
            Some(short) => self.text.put_short(short),
            None => self.text.put(self.module.types.spelling(ty)),
        };
        self
    }
}
