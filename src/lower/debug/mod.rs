//! Debug information: the metadata from which LLVM writes DWARF.
//!
//! The rest of lowering reports what it is doing, and each report returns at once unless `-g` was given. Only what the
//! emitted code uses is described, as in clang.
//!
//! | File | Describes |
//! |---|---|
//! | `file` | source files, with their checksums |
//! | `types`, `tagged` | types; structs, unions and enumerations |
//! | `variable` | variables, string literals and labels |
//! | `subprogram` | functions |
//! | `location` | the place and the scope of each instruction |
//! | `mention` | the types and constants that expressions name |

mod extent;
mod file;
mod location;
mod mention;
mod node;
mod subprogram;
mod tagged;
mod types;
mod variable;

pub(super) use extent::{last_token_of_expression, last_token_of_statement};
pub(super) use variable::Home;

use rustc_hash::FxHashSet;

use self::node::Description;
use super::ModuleLowering;
use super::global::PRODUCER;
use crate::ir::{Field, FlagMerge, Metadata, NodeId, NodeKind};
use crate::options::{DebugInfo, Standard};

/// The version of LLVM's own format for this metadata.
const FORMAT_VERSION: u32 = 3;

/// What has been described so far.
#[derive(Default)]
pub(super) struct Descriptions<'a> {
    /// The compile unit, which is filled in last. There is none without `-g`.
    unit: Option<NodeId>,
    files: file::Files<'a>,
    types: types::Described,
    variables: variable::Described,
    subprograms: subprogram::Described,
    cursor: location::Cursor,
    /// The compile unit's lists.
    enums: Vec<NodeId>,
    retained_types: Vec<NodeId>,
    globals: Vec<NodeId>,
}

impl ModuleLowering<'_> {
    pub(super) fn begin_debug_info(&mut self) {
        if self.options.debug_info != DebugInfo::None {
            let unit = self.reserve_node();
            self.ir.metadata.named_mut("llvm.dbg.cu").push(unit);
            self.debug.unit = Some(unit);
            self.debug.files = file::Files::new(self.options);
        }
    }

    pub(super) fn finish_debug_info(&mut self) {
        let Some(unit) = self.debug.unit else { return };
        let description = self.compile_unit();
        self.fill_node(unit, description);
        self.ir.add_number_flag(FlagMerge::Max, "Dwarf Version", self.options.dwarf_version.into());
        self.ir.add_number_flag(FlagMerge::Warning, "Debug Info Version", FORMAT_VERSION);
    }

    /// Whether types and variables are wanted, and not just lines.
    #[inline]
    fn describes_data(&self) -> bool {
        self.options.debug_info == DebugInfo::Full
    }

    fn compile_unit(&mut self) -> Description {
        let language = match self.dialect.standard {
            standard if standard >= Standard::C11 => "DW_LANG_C11",
            Standard::C99 => "DW_LANG_C99",
            _ => "DW_LANG_C89",
        };
        let mut seen = FxHashSet::default();
        self.debug.retained_types.retain(|&ty| seen.insert(ty));
        let mut aliases = self.describe_aliases();
        let lists = [&mut self.debug.enums, &mut self.debug.retained_types, &mut self.debug.globals, &mut aliases];
        let [enums, retained_types, globals, imports] =
            lists.map(std::mem::take).map(|list| (!list.is_empty()).then(|| self.list_node(list)));
        let is_for_lldb = self.target.defaults.debugs_with_lldb;
        Description::new(NodeKind::CompileUnit)
            .with(Field::Language, language)
            .with(Field::File, self.main_file_node())
            .with(Field::Producer, self.text_field(if self.options.names_producer { PRODUCER } else { "" }))
            .with(Field::IsOptimized, self.options.optimization.is_on())
            .always(Field::RuntimeVersion, 0u32)
            .with(Field::EmissionKind, if self.describes_data() { "FullDebug" } else { "LineTablesOnly" })
            .with(Field::Enums, enums)
            .with(Field::RetainedTypes, retained_types)
            .with(Field::Globals, globals)
            .with(Field::Imports, imports)
            .with(Field::SplitDebugInlining, false)
            .with(Field::NameTableKind, if is_for_lldb { "Apple" } else { "None" })
            .with(Field::Sysroot, if is_for_lldb { self.text_field("/") } else { Metadata::Null })
    }
}
