//! The records of debug information: which field stands where, and the number behind each of DWARF's names.

use crate::ir::{Atom, Field, NodeKind};

pub struct Layout {
    pub code: u32,
    /// The bits beside `distinct` in the first operand. They say which version of the record this is.
    pub version: u64,
    /// A field that is absent is zero, and so is one that minicc never has.
    pub fields: &'static [Option<Field>],
    /// Those that later releases have added, which are written only if the node has one of them.
    pub later_fields: &'static [Option<Field>],
}

/// `DW_TAG_base_type`, which the text leaves out.
pub const DEFAULT_TAG: u64 = 0x24;

#[rustfmt::skip]
pub fn layout(kind: NodeKind) -> Layout {
    macro_rules! layout {
        ($code:literal, $version:literal, $($field:tt)*) => {
            Layout { code: $code, version: $version, fields: &[$(layout!($field)),*], later_fields: later_fields(kind) }
        };
        (_) => { None };
        ($field:ident) => { Some(Field::$field) };
    }
    match kind {
        NodeKind::Subrange => layout!(13, 4, Count _ _ _),
        // The width of the value comes before the name, and the value after it.
        NodeKind::Enumerator => layout!(14, 4, _ Name),
        NodeKind::BasicType => layout!(15, 0, Tag Name Size Align Encoding Flags),
        NodeKind::File => layout!(16, 0, FileName Directory ChecksumKind Checksum),
        NodeKind::DerivedType => layout!(17, 0, Tag Name File Line Scope BaseType Size Align Offset Flags ExtraData),
        NodeKind::CompositeType => layout!(18, 2, Tag Name File Line Scope BaseType Size Align Offset Flags Elements _ _ _ _),
        NodeKind::SubroutineType => layout!(19, 2, Flags Types Convention),
        NodeKind::CompileUnit => layout!(20, 0,
            Language File Producer IsOptimized CommandLine RuntimeVersion SplitDebugFileName EmissionKind Enums RetainedTypes _ Globals Imports _ _
            SplitDebugInlining _ NameTableKind _ Sysroot Sdk),
        NodeKind::Subprogram => layout!(21, 6,
            Scope Name LinkageName File Line Type ScopeLine _ SubprogramFlags _ Flags Unit _ _ RetainedNodes _ _ _ _),
        NodeKind::LexicalBlock => layout!(22, 0, Scope File Line Column),
        NodeKind::LexicalBlockFile => layout!(23, 0, Scope File Discriminator),
        NodeKind::GlobalVariable => layout!(27, 4, Scope Name LinkageName File Line Type IsLocal IsDefinition _ _ Align _),
        NodeKind::LocalVariable => layout!(28, 2, Scope Name File Line Type Argument Flags Align _),
        NodeKind::ImportedEntity => layout!(31, 0, Tag Scope Entity Line Name File _),
        NodeKind::GlobalVariableExpression => layout!(37, 0, Variable Expression),
        NodeKind::Label => layout!(40, 0, Scope Name File Line),
    }
}

fn later_fields(kind: NodeKind) -> &'static [Option<Field>] {
    match kind {
        NodeKind::BasicType => &[None, Some(Field::DataSize)],
        NodeKind::Label => &[Some(Field::Column)],
        NodeKind::Subprogram => &[Some(Field::KeyInstructions)],
        _ => &[],
    }
}

/// The operands that end the record of a location with an atom. The first says that it is not implicit code.
pub fn atom(atom: Atom) -> [u64; 3] {
    [0, atom.group().into(), atom.rank().into()]
}

/// The value of a name, a number, or several of them joined by `|`.
pub fn value_of(text: &str) -> u64 {
    text.split(" | ").fold(0, |bits, word| bits | value_of_word(word))
}

/// The operands of the record for `!DIExpression(...)`.
pub fn expression(text: &str) -> Vec<u64> {
    const VERSION: u64 = 3 << 1;
    let steps = text.trim_start_matches("!DIExpression(").trim_end_matches(')');
    [VERSION].into_iter().chain(steps.split_terminator(", ").map(value_of_word)).collect()
}

fn value_of_word(word: &str) -> u64 {
    match word {
        "false" => 0,
        "true" => 1,
        "CSK_MD5" => 1,
        "NoDebug" => 0,
        "FullDebug" => 1,
        "LineTablesOnly" => 2,
        "GNU" => 1,
        "None" => 2,
        "Apple" => 3,
        "DIFlagFwdDecl" => 1 << 2,
        "DIFlagArtificial" => 1 << 6,
        "DIFlagPrototyped" => 1 << 8,
        "DIFlagVector" => 1 << 11,
        "DIFlagBitField" => 1 << 19,
        "DIFlagNoReturn" => 1 << 20,
        "DIFlagAllCallsDescribed" => 1 << 29,
        "DISPFlagLocalToUnit" => 1 << 2,
        "DISPFlagDefinition" => 1 << 3,
        "DISPFlagOptimized" => 1 << 4,
        "DW_ATE_boolean" => 0x02,
        "DW_ATE_complex_float" => 0x03,
        "DW_ATE_float" => 0x04,
        "DW_ATE_signed" => 0x05,
        "DW_ATE_signed_char" => 0x06,
        "DW_ATE_unsigned" => 0x07,
        "DW_ATE_unsigned_char" => 0x08,
        "DW_CC_BORLAND_stdcall" => 0xB1,
        "DW_CC_LLVM_Win64" => 0xC1,
        "DW_CC_LLVM_X86_64SysV" => 0xC2,
        "DW_CC_LLVM_PreserveMost" => 0xC9,
        "DW_CC_LLVM_PreserveAll" => 0xCA,
        "DW_LANG_C89" => 0x01,
        "DW_LANG_C99" => 0x0C,
        "DW_LANG_C11" => 0x1D,
        "DW_OP_deref" => 0x06,
        "DW_OP_constu" => 0x10,
        "DW_OP_stack_value" => 0x9F,
        "DW_TAG_array_type" => 0x01,
        "DW_TAG_enumeration_type" => 0x04,
        "DW_TAG_imported_declaration" => 0x08,
        "DW_TAG_member" => 0x0D,
        "DW_TAG_pointer_type" => 0x0F,
        "DW_TAG_structure_type" => 0x13,
        "DW_TAG_typedef" => 0x16,
        "DW_TAG_union_type" => 0x17,
        "DW_TAG_const_type" => 0x26,
        "DW_TAG_volatile_type" => 0x35,
        "DW_TAG_restrict_type" => 0x37,
        "DW_TAG_unspecified_type" => 0x3B,
        "DW_TAG_atomic_type" => 0x47,
        _ => word.parse::<i128>().unwrap_or_else(|_| panic!("`{word}` has no number in bitcode")) as u64,
    }
}
