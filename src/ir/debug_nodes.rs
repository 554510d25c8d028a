//! The vocabulary of debug information: the kinds of specialized nodes, their fields, and locations.

use std::num::NonZeroU32;

use super::{NodeId, keywords};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DebugLocation {
    pub line: u32,
    pub column: u16,
    pub scope: NodeId,
    /// The location of the call that this code replaced.
    pub inlined_at: Option<NodeId>,
    pub atom: Option<Atom>,
}

/// Says that an instruction helps to do one step of the source, such as an assignment. A debugger stops only at the
/// instruction of the lowest rank that is left in each group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Atom(NonZeroU32);

impl Atom {
    const HIGHEST_RANK: u32 = 7;

    /// Groups and ranks count from 1.
    pub fn new(group: u32, rank: u32) -> Option<Atom> {
        NonZeroU32::new(group << 3 | rank.min(Atom::HIGHEST_RANK)).map(Atom)
    }

    pub fn group(self) -> u32 {
        self.0.get() >> 3
    }

    pub fn rank(self) -> u32 {
        self.0.get() & Atom::HIGHEST_RANK
    }
}

keywords! {
    pub enum NodeKind {
        CompileUnit = "DICompileUnit",
        File = "DIFile",
        BasicType = "DIBasicType",
        DerivedType = "DIDerivedType",
        CompositeType = "DICompositeType",
        SubroutineType = "DISubroutineType",
        Subrange = "DISubrange",
        Enumerator = "DIEnumerator",
        Subprogram = "DISubprogram",
        LexicalBlock = "DILexicalBlock",
        LexicalBlockFile = "DILexicalBlockFile",
        GlobalVariable = "DIGlobalVariable",
        GlobalVariableExpression = "DIGlobalVariableExpression",
        LocalVariable = "DILocalVariable",
        ImportedEntity = "DIImportedEntity",
        Label = "DILabel",
    }
}

keywords! {
    pub enum Field {
        Align = "align",
        Argument = "arg",
        BaseType = "baseType",
        Checksum = "checksum",
        ChecksumKind = "checksumkind",
        Column = "column",
        CommandLine = "flags",
        Convention = "cc",
        Count = "count",
        DataSize = "dataSize",
        Directory = "directory",
        Discriminator = "discriminator",
        Elements = "elements",
        EmissionKind = "emissionKind",
        Encoding = "encoding",
        Entity = "entity",
        Enums = "enums",
        Expression = "expr",
        ExtraData = "extraData",
        File = "file",
        FileName = "filename",
        Flags = "flags",
        Globals = "globals",
        Imports = "imports",
        IsDefinition = "isDefinition",
        IsLocal = "isLocal",
        IsOptimized = "isOptimized",
        IsUnsigned = "isUnsigned",
        KeyInstructions = "keyInstructions",
        Language = "language",
        Line = "line",
        LinkageName = "linkageName",
        Name = "name",
        NameTableKind = "nameTableKind",
        Offset = "offset",
        Producer = "producer",
        RetainedNodes = "retainedNodes",
        RetainedTypes = "retainedTypes",
        RuntimeVersion = "runtimeVersion",
        Scope = "scope",
        ScopeLine = "scopeLine",
        Sdk = "sdk",
        Size = "size",
        SplitDebugFileName = "splitDebugFilename",
        SplitDebugInlining = "splitDebugInlining",
        SubprogramFlags = "spFlags",
        Sysroot = "sysroot",
        Tag = "tag",
        Type = "type",
        Types = "types",
        Unit = "unit",
        Value = "value",
        Variable = "var",
    }
}

impl NodeKind {
    /// The fields that can hold nodes, in the order in which LLVM stores them, and so numbers them.
    pub(super) fn operands(self) -> &'static [Field] {
        use Field::*;
        match self {
            NodeKind::CompileUnit => &[File, Enums, RetainedTypes, Globals, Imports],
            NodeKind::File | NodeKind::BasicType | NodeKind::Enumerator => &[],
            NodeKind::DerivedType => &[File, Scope, BaseType],
            NodeKind::CompositeType => &[File, Scope, BaseType, Elements],
            NodeKind::SubroutineType => &[Types],
            NodeKind::Subrange => &[Count],
            NodeKind::Subprogram => &[File, Scope, Type, Unit, RetainedNodes],
            NodeKind::LexicalBlock | NodeKind::LexicalBlockFile => &[File, Scope],
            NodeKind::GlobalVariable | NodeKind::LocalVariable => &[Scope, File, Type],
            NodeKind::GlobalVariableExpression => &[Variable],
            NodeKind::ImportedEntity => &[Scope, Entity, File],
            NodeKind::Label => &[Scope, File],
        }
    }
}
