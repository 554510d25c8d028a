//! Debug information: the metadata from which LLVM writes DWARF.
//!
//! With `-g`, the rest of lowering reports what it is doing to [`DebugInfo`]. Only what the emitted code uses is
//! described, as in clang.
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
use super::global::PRODUCER;
use super::input::Input;
use super::types::{LoweredTypes, TypeLowering};
use crate::ir::{self, Field, FlagMerge, Metadata, NodeId, NodeKind};
use crate::options::{self, Standard};
use crate::sema::tree::Unit;
use crate::sema::types::Types;

/// The version of LLVM's own format for this metadata.
const FORMAT_VERSION: u32 = 3;

/// What has been described so far.
pub(super) struct DebugState<'a> {
    /// It is filled in last.
    compile_unit: NodeId,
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

impl DebugState<'_> {
    /// There is none without `-g`.
    pub fn begin(input: &Input, ir: &mut ir::Module) -> Option<Box<Self>> {
        if input.options.debug_info == options::DebugInfo::None {
            return None;
        }
        Some(DebugState::new(input, ir))
    }

    pub fn new(input: &Input, ir: &mut ir::Module) -> Box<Self> {
        let compile_unit = node::reserve(ir);
        ir.metadata.named_mut("llvm.dbg.cu").push(compile_unit);
        Box::new(DebugState {
            compile_unit,
            files: file::Files::new(input.options),
            types: Default::default(),
            variables: Default::default(),
            subprograms: Default::default(),
            cursor: Default::default(),
            enums: Vec::new(),
            retained_types: Vec::new(),
            globals: Vec::new(),
        })
    }
}

/// The flags of a module that has a compile unit.
pub(super) fn add_module_flags(options: &options::CodeOptions, ir: &mut ir::Module) {
    if options.has_debug_info() {
        ir.add_number_flag(FlagMerge::Max, "Dwarf Version", options.dwarf_version.into());
    }
    ir.add_number_flag(FlagMerge::Warning, "Debug Info Version", FORMAT_VERSION);
}

/// Adds debug metadata to the module, and locations and records to the body that is being built.
pub(super) struct DebugInfo<'v, 'a> {
    pub input: &'v Input<'a>,
    pub unit: &'a Unit,
    pub types: &'a Types,
    pub ir: &'v mut ir::Builder,
    pub lowered_types: &'v mut LoweredTypes,
    pub state: &'v mut DebugState<'a>,
}

impl DebugInfo<'_, '_> {
    pub(super) fn finish(&mut self) {
        let description = self.compile_unit();
        self.fill_node(self.state.compile_unit, description);
        self.fill_main_checksum();
    }

    /// Whether types and variables are wanted, and not just lines.
    #[inline]
    fn describes_data(&self) -> bool {
        self.input.options.debug_info == options::DebugInfo::Full
    }

    fn type_lowering(&mut self) -> TypeLowering<'_> {
        TypeLowering::new(self.input, &mut self.ir.types, self.lowered_types)
    }

    fn list_unless_empty(&mut self, nodes: Vec<NodeId>) -> Option<NodeId> {
        if nodes.is_empty() { None } else { Some(self.list_node(nodes)) }
    }

    fn compile_unit(&mut self) -> Description {
        let language = match self.input.dialect.standard {
            standard if standard >= Standard::C11 => "DW_LANG_C11",
            Standard::C99 => "DW_LANG_C99",
            _ => "DW_LANG_C89",
        };
        let mut seen = FxHashSet::default();
        self.state.retained_types.retain(|&ty| seen.insert(ty));
        let aliases = self.describe_aliases();
        let imports = self.list_unless_empty(aliases);
        let enums = std::mem::take(&mut self.state.enums);
        let enums = self.list_unless_empty(enums);
        let retained_types = std::mem::take(&mut self.state.retained_types);
        let retained_types = self.list_unless_empty(retained_types);
        let globals = std::mem::take(&mut self.state.globals);
        let globals = self.list_unless_empty(globals);
        let is_for_lldb = self.input.target.defaults.debugs_with_lldb;
        let options = self.input.options;
        let name_table = if is_for_lldb { "Apple" } else { options.debug_name_table.unwrap_or("None") };
        let sysroot = options.debug_sysroot.as_ref().map_or("/".into(), |folder| folder.to_string_lossy());
        let sdk = sysroot.rsplit('/').find(|part| part.ends_with(".sdk"));
        let emission_kind = match options.debug_info {
            options::DebugInfo::Full => "FullDebug",
            options::DebugInfo::LineTables => "LineTablesOnly",
            options::DebugInfo::Locations | options::DebugInfo::None => "NoDebug",
        };
        Description::new(NodeKind::CompileUnit)
            .with(Field::Language, language)
            .with(Field::File, self.main_file_node())
            .with(Field::Producer, self.text_field(if self.input.options.names_producer { PRODUCER } else { "" }))
            .with(Field::IsOptimized, self.input.options.optimization.is_on())
            .with(Field::CommandLine, self.text_field(options.debug_command.as_deref().unwrap_or_default()))
            .always(Field::RuntimeVersion, 0u32)
            .with(Field::SplitDebugFileName, self.text_field(options.split_debug_file.as_deref().unwrap_or_default()))
            .with(Field::EmissionKind, emission_kind)
            .with(Field::Enums, enums)
            .with(Field::RetainedTypes, retained_types)
            .with(Field::Globals, globals)
            .with(Field::Imports, imports)
            .with(Field::SplitDebugInlining, false)
            .with(Field::NameTableKind, if name_table == "Default" { Metadata::Null } else { name_table.into() })
            .with(Field::Sysroot, if is_for_lldb { self.text_field(&sysroot) } else { Metadata::Null })
            .with(Field::Sdk, if is_for_lldb { self.text_field(sdk.unwrap_or_default()) } else { Metadata::Null })
    }
}
