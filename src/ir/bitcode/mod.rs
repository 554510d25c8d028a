//! Writes a module as the bitcode of LLVM 19, which LLVM reads much faster than text.
//!
//! The file is the blocks below, in this order. Types and attributes are numbered as the later blocks ask for them, so
//! those are encoded first, into a stream of their own.
//!
//! ```text
//! identification
//! module
//!     types, attribute groups, attribute lists
//!     a record for each global
//!     constants, metadata
//!     a block for each body: constants, metadata, instructions, names, attachments, use lists
//! string table
//! ```
//!
//! What is written for LLVM's passes also has the two blocks of `link_time`.

mod attributes;
mod codes;
mod constants;
mod debug_nodes;
mod function;
mod globals;
mod instruction;
mod link_time;
mod metadata;
mod stream;
mod suffixes;
mod types;
mod use_lists;

use std::io::{self, Write};

use self::attributes::AttributeTable;
use self::codes::{block, module as code};
use self::constants::Constants;
use self::function::Locals;
use self::metadata::MetadataNumbers;
use self::stream::{Encoding, Stream};
use self::types::TypeTable;
use self::use_lists::GlobalUses;
use super::{BundleTag, GlobalKind, Module};

/// `BC`, and then `C0 DE`.
const MAGIC: u32 = 0xDEC0_4342;
/// Operands are relative to their instruction, and the names of globals are in the string table.
const VERSION: u64 = 2;

const PRODUCER_RECORD: u32 = 1;
const EPOCH_RECORD: u32 = 2;
const BUNDLE_TAG_RECORD: u32 = 1;
const STRING_TABLE_RECORD: &[Encoding] = &[Encoding::Literal(1), Encoding::Blob];

impl Module {
    /// Writes the module as bitcode: the contents of a `.bc` file.
    pub fn write_bitcode(&self, writer: &mut dyn Write) -> io::Result<()> {
        writer.write_all(&Writer::new(self, false, 0).encode())
    }

    /// Adds what the text does not show but LLVM's passes go by: the order of uses, and the suffixes that names have had.
    /// Those of globals take spare declarations, so they are left out unless the passes will remove what is unused.
    #[cfg(feature = "cli")]
    pub(crate) fn write_bitcode_for_passes(&self, writer: &mut dyn Write, removes_unused: bool) -> io::Result<()> {
        let suffixes = self.global_names.suffixes_tried();
        let spare_globals = if removes_unused && suffixes > 0 { suffixes + 1 } else { 0 };
        writer.write_all(&Writer::new(self, true, spare_globals).encode())
    }
}

struct Writer<'a> {
    module: &'a Module,
    /// What follows the attributes in the module's block.
    out: Stream,
    types: TypeTable<'a>,
    attributes: AttributeTable<'a>,
    constants: Constants<'a>,
    metadata: MetadataNumbers<'a>,
    locals: Locals,
    /// Those of the record that is being put together.
    operands: Vec<u64>,
    is_for_passes: bool,
    global_uses: GlobalUses,
    spare_globals: u32,
}

impl<'a> Writer<'a> {
    fn new(module: &'a Module, is_for_passes: bool, spare_globals: u32) -> Writer<'a> {
        let mut constants = Constants::new(module);
        constants.count += spare_globals;
        for (_, global) in module.globals() {
            let contents = match global.kind {
                GlobalKind::Variable(ref variable) => variable.initializer,
                GlobalKind::Alias { target } | GlobalKind::IndirectFunction { resolver: target } => Some(target),
                GlobalKind::Function(_) => None,
            };
            if let Some(constant) = contents {
                constants.add(constant);
            }
        }
        Writer {
            module,
            out: Stream::inside_block(),
            types: TypeTable::new(&module.types),
            attributes: AttributeTable::new(&module.attributes, module.clang),
            metadata: MetadataNumbers::new(module, &mut constants),
            constants,
            locals: Locals::default(),
            operands: Vec::new(),
            is_for_passes,
            global_uses: GlobalUses::default(),
            spare_globals,
        }
    }

    fn encode(mut self) -> Vec<u8> {
        let names = self.write_contents();
        let mut attributes = Stream::inside_block();
        self.attributes.write(&mut self.types, &mut attributes);

        let mut file = Stream::default();
        file.fixed(MAGIC, 32);
        file.enter(block::IDENTIFICATION);
        file.text_record(PRODUCER_RECORD, &[], concat!("minicc ", env!("CARGO_PKG_VERSION")).as_bytes());
        file.record(EPOCH_RECORD, &[0]);
        file.end();

        file.enter(block::MODULE);
        file.record(code::VERSION, &[VERSION]);
        if self.is_for_passes {
            link_time::write_empty_summary(&mut file);
        }
        self.types.write(&mut file);
        file.append(&attributes);
        file.append(&self.out);
        file.end();

        if self.is_for_passes {
            link_time::write_empty_symbol_table(&mut file);
        }
        file.enter(block::STRING_TABLE);
        let abbreviation = file.define(STRING_TABLE_RECORD);
        file.abbreviated(abbreviation, &[], &names);
        file.end();
        file.into_bytes()
    }

    /// Returns the string table.
    fn write_contents(&mut self) -> Vec<u8> {
        let module = self.module;
        self.out.text_record(code::TRIPLE, &[], module.triple.as_bytes());
        self.out.text_record(code::DATA_LAYOUT, &[], module.types.layout().text().as_bytes());
        self.out.text_record(code::ASSEMBLY, &[], &module.assembly);
        self.out.text_record(code::SOURCE_NAME, &[], &module.source_name);
        let mut names = self.write_globals();
        if self.spare_globals > 0 {
            self.advance_global_suffix(&mut names);
        }
        self.constants.write(&mut self.types, &mut self.out);
        self.constants.keep();
        self.metadata.write(&self.constants, &mut self.types, &mut self.out);

        self.out.enter(block::BUNDLE_TAGS);
        for tag in BundleTag::ALL {
            self.out.text_record(BUNDLE_TAG_RECORD, &[], tag.keyword().as_bytes());
        }
        self.out.end();

        let mut definitions = module.globals().filter_map(|(_, global)| Some((global, global.body()?))).peekable();
        while let Some((global, body)) = definitions.next() {
            self.write_function(global, body, definitions.peek().is_none());
        }
        names
    }
}
