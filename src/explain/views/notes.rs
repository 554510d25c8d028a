//! What is said about each line of a module: instructions, types, globals, labels, attributes and metadata.

use super::address::Address;
use super::form::Form;
use super::releases;
use crate::explain::excerpt::Excerpt;
use crate::explain::why::Why;
use crate::explain::words::{self, code, count};
use crate::ir::{self, AttachmentKind, BlockId, GlobalId, GlobalKind, InstructionId, Item, MetadataNode, NodeId};
use crate::sema::tree::{Defined, Entity, Linkage, Storage, VariableId};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Note {
    pub brief: String,
    /// The key of the general rule in `page/rules.txt`.
    pub rule: String,
    pub excerpt: Option<Excerpt>,
    pub addresses: Vec<Address>,
    /// Why clang 19 would have written the line in another way.
    pub release: Option<String>,
}

impl Note {
    fn new(rule: &str, brief: impl Into<String>) -> Note {
        Note { brief: brief.into(), rule: rule.to_owned(), ..Note::default() }
    }
}

impl Form<'_> {
    pub fn note(&self, item: Item) -> Note {
        Note { release: self.difference_in(item).map(releases::remark), ..self.plain_note(item) }
    }

    fn plain_note(&self, item: Item) -> Note {
        match item {
            Item::Blank | Item::FunctionEnd(_) => Note::default(),
            Item::Instruction(function, id) => self.instruction_note(function, id),
            Item::Header => Note::new("Header", "names the source file and describes the target"),
            Item::Assembly => Note::new("Assembly", "an `asm` at file scope, passed on as it stands"),
            Item::NamedType(ty) => self.type_note(ty),
            Item::Global(global) => self.global_note(global),
            Item::Function(global) => self.function_note(global),
            Item::Label(function, block) => self.label_note(function, block),
            Item::AttributeGroup(_) => {
                Note::new("AttributeGroup", "shared by the functions or calls that end in this number")
            }
            Item::NamedMetadata => Note::new("NamedMetadata", "a list of nodes that LLVM looks up by name"),
            Item::MetadataNode(node) => Note::new("MetadataNode", self.node_brief(node)),
        }
    }

    fn instruction_note(&self, function: GlobalId, id: InstructionId) -> Note {
        let Some(body) = self.module[function].body() else { return Note::default() };
        let surroundings = self.surroundings(function, body);
        let why = Why::new(self.program, self.module, &surroundings, body, id);
        Note {
            brief: why.brief(),
            rule: why.rule(),
            excerpt: self.program.excerpt_of(&body[id]),
            addresses: self.addresses_in_instruction(function, id),
            release: None,
        }
    }

    fn type_note(&self, ty: ir::Type) -> Note {
        let Some(&id) = self.records.get(&ty) else { return Note::new("Struct", "a type that lowering needs") };
        let program = self.program;
        let record = &self.program.unit.types[id];
        let fields = words::list(record.fields.iter().map(|&field| code(program.field_name(field))));
        let (rule, holds) = if record.is_union { ("Union", "room for any one of") } else { ("Struct", "holds") };
        let fields = if fields.is_empty() { "nothing" } else { &fields };
        let brief = format!("{}: {}; {holds} {fields}", code(program.record_name(id)), program.summarize_record(id));
        Note { excerpt: program.excerpt(record.span), ..Note::new(rule, brief) }
    }

    fn global_note(&self, id: GlobalId) -> Note {
        let program = self.program;
        let global = &self.module[id];
        let (mut note, span) = match (&global.kind, program.decisions.entities.get(&id)) {
            (GlobalKind::Alias { .. }, _) => (Note::new("Alias", "a second name for the same address"), global.span),
            (GlobalKind::IndirectFunction { .. }, _) => {
                (Note::new("Alias", "a function that is chosen when the program is loaded"), global.span)
            }
            (_, Some(&Entity::Variable(variable))) => (self.variable_note(variable), program.unit[variable].span),
            _ if global.linkage == ir::Linkage::Appending => {
                (Note::new("Appending", "a list that LLVM itself reads"), global.span)
            }
            _ if global.span.is_none() => (Note::new("Literal", "data that has no name in the program"), global.span),
            _ => {
                let what = if program.macro_around(global.span).is_some() { "a literal in" } else { "the data of" };
                let quoted = program.quote(program.excerpt(global.span));
                (Note::new("Literal", format!("{what} {quoted}")), global.span)
            }
        };
        note.excerpt = program.excerpt(span);
        if let Some(initializer) = global.as_variable().and_then(|variable| variable.initializer) {
            self.find_addresses(initializer, &mut note.addresses);
        }
        note
    }

    fn variable_note(&self, id: VariableId) -> Note {
        let variable = &self.program.unit[id];
        let name = self.program.quote_variable(id);
        let kind = match (variable.storage, variable.linkage) {
            _ if variable.defined == Defined::No && variable.storage == Storage::Global => {
                return Note::new("External", format!("{name} is defined in another file"));
            }
            (Storage::Automatic, _) => {
                return Note::new("Literal", format!("{name} is constant, so one copy serves every call"));
            }
            (Storage::StaticLocal(_), _) => "is a `static` local, which outlives each call",
            (_, Linkage::Internal) => "is `static`, so only this file sees it",
            _ => "is visible to other files",
        };
        let start = if variable.initializer.is_none() { "; it starts as zero" } else { "" };
        Note::new("Variable", format!("{name} {kind}{start}"))
    }

    fn function_note(&self, global: GlobalId) -> Note {
        let program = self.program;
        let is_defined = !self.module[global].is_declaration();
        let Some(id) = program.function_of(global) else {
            return match self.module[global].has_reserved_name() {
                true => Note::new("Intrinsic", "an intrinsic: LLVM itself knows what it does"),
                false => Note::new("External", "a support routine that the generated code calls"),
            };
        };
        let function = &program.unit[id];
        let name = code(program.function_name(id));
        let (rule, status) = match function.linkage {
            _ if !is_defined => ("External", "is only declared here"),
            _ if function.inline_only => ("Function", "is defined only to be inlined"),
            Linkage::Internal => ("Function", "is `static`, so only this file can call it"),
            _ => ("Function", "is defined here, and visible to other files"),
        };
        let is_own = is_defined || !program.sources.is_in_system_header(function.span.start);
        Note {
            excerpt: program.excerpt(function.span).filter(|_| is_own),
            ..Note::new(rule, format!("{name} {status}"))
        }
    }

    fn label_note(&self, function: GlobalId, block: BlockId) -> Note {
        let Some(body) = self.module[function].body() else { return Note::default() };
        let brief = match body[block].users().len() {
            0 if body.blocks().next() == Some(block) => "the function starts here".to_owned(),
            0 => "no branch leads here".to_owned(),
            edges => format!("a block with {} into it", count(edges, "edge")),
        };
        Note::new("Block", brief)
    }

    fn node_brief(&self, node: NodeId) -> &'static str {
        let is_role = |kind: AttachmentKind| self.node_roles.get(&node) == Some(&kind.keyword());
        match self.node_roles.get(&node).copied() {
            Some("llvm.module.flags") => "a module flag: how to merge it when linking, its name and its value",
            Some("llvm.errno.tbaa") => "the type of `errno`, for alias analysis",
            Some("llvm.ident") => "names the compiler",
            _ if matches!(self.module.metadata[node], MetadataNode::Location { .. }) => "a place in the source",
            None | Some("llvm.dbg.cu") => "describes the source to a debugger",
            _ if is_role(AttachmentKind::Loop) && self.module.metadata.is_distinct(node) => {
                "identifies one loop, and lists its properties"
            }
            _ if is_role(AttachmentKind::Loop) => "a property of a loop",
            _ if is_role(AttachmentKind::Tbaa) || is_role(AttachmentKind::TbaaStruct) => {
                "a C type or an access to one, for alias analysis"
            }
            _ if is_role(AttachmentKind::Profile) => "how likely each way of a branch is",
            _ if is_role(AttachmentKind::Range) => "the values that a load can yield",
            _ if is_role(AttachmentKind::AliasScope) || is_role(AttachmentKind::NoAlias) => {
                "the scope of a `restrict` pointer"
            }
            _ if is_role(AttachmentKind::SourceLocation) => {
                "where an `asm` statement stands, for the assembler's errors"
            }
            _ => "a hint for the optimizer",
        }
    }
}
