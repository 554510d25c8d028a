//! What lowering reads and never changes, and the questions that need nothing else.

use std::borrow::Cow;

use super::abi::{TargetRules, signature_of, target_rules};
use crate::ir::Align;
use crate::options::{CodeOptions, Dialect};
use crate::sema::tree::{
    AttributeFlags, Attributes, Entity, FunctionDefinition, FunctionId, LabelId, Unit, VariableId, Viewpoint,
};
use crate::sema::types::{Signature, Type, Types};
use crate::source::{Interner, SourceMap};
use crate::target::Target;

#[derive(Clone, Copy)]
pub(crate) struct Input<'a> {
    pub unit: &'a Unit,
    /// C's types. Those of the IR are in the module.
    pub types: &'a Types,
    pub target: &'a Target,
    pub interner: &'a Interner,
    pub sources: &'a SourceMap,
    pub dialect: &'a Dialect,
    pub options: &'a CodeOptions,
    /// How much of the unit the definition that is being lowered can see.
    pub viewpoint: Viewpoint,
}

impl<'a> Input<'a> {
    pub fn new(
        unit: &'a Unit,
        interner: &'a Interner,
        sources: &'a SourceMap,
        dialect: &'a Dialect,
        options: &'a CodeOptions,
    ) -> Self {
        let types = &unit.types;
        let viewpoint = Viewpoint::default();
        Input { unit, types, target: &types.target, interner, sources, dialect, options, viewpoint }
    }

    /// The attributes that can be seen from the viewpoint.
    #[inline]
    pub fn attributes_of(&self, entity: impl Into<Entity>) -> &'a Attributes {
        self.unit.attributes_seen(entity.into(), self.viewpoint)
    }

    /// With optimization, inlining is left to LLVM.
    pub fn inlines(&self) -> bool {
        self.options.llvm_passes && !self.options.optimization.is_on()
    }

    pub fn signature_of(&self, function_type: Type) -> &'a Signature {
        signature_of(self.types, function_type)
    }

    pub(super) fn target_rules(&self) -> &'static dyn TargetRules {
        target_rules(self.target)
    }

    /// The alignment of a variable, which an attribute sets and which can be raised for a large array.
    pub fn variable_align(&self, variable: VariableId) -> Align {
        self.declaration_align(variable, self.unit[variable].ty)
    }

    /// The same where the variable is known to have type `ty`, which a later declaration may complete.
    pub fn declaration_align(&self, variable: VariableId, ty: Type) -> Align {
        Align::from_bytes(self.unit.variable_alignment(variable, ty, self.viewpoint))
    }

    pub fn label_name(&self, label: LabelId) -> &'a str {
        self.interner.text(self.unit[label].name)
    }

    /// The name in the IR. An asm label starts with the byte 1 where the target would otherwise add a prefix to it.
    pub fn symbol_name(&self, entity: Entity) -> Cow<'a, str> {
        let name = match entity {
            Entity::Function(function) => Some(self.unit[function].name),
            Entity::Variable(variable) => self.unit[variable].name,
        };
        let values = self.unit.attributes(entity).values();
        match &values.asm_label {
            Some(label) if self.target.user_label_prefix.is_empty() || label.starts_with("llvm.") => label.into(),
            Some(label) => format!("\u{1}{label}").into(),
            None if let Some(mangled) = &values.mangled_name => mangled.into(),
            None => match (entity, name.map_or("", |name| self.interner.text(name))) {
                (Entity::Function(function), "main") if !self.dialect.freestanding => {
                    self.target_rules().name_of_main(self.signature_of(self.unit[function].ty)).into()
                }
                (_, name) => name.into(),
            },
        }
    }

    /// Whether a call from here reaches the program's own inline definition, and not what the compiler knows.
    pub fn calls_inline_copy(&self, function: FunctionId) -> bool {
        let here = self.viewpoint;
        let is_other = |definition: &FunctionDefinition| {
            definition.viewpoint != here && definition.viewpoint.written <= here.emitted
        };
        self.is_inline_builtin(function) && self.unit[function].definition.as_deref().is_some_and(is_other)
    }

    /// Whether the program defines a library function that clang knows, only to have it inlined.
    pub fn is_inline_builtin(&self, function: FunctionId) -> bool {
        let function = &self.unit[function];
        function.builtin.is_some() && function.inline_only && function.attributes.has(AttributeFlags::ALWAYS_INLINE)
    }

    /// The symbol of the private copy that holds the body of such a function.
    pub fn inline_copy_name(&self, function: FunctionId) -> String {
        format!("{}.inline", self.symbol_name(Entity::Function(function)))
    }
}

/// A preprocessed file is named after the source that its first line marker names.
pub(super) fn source_name(sources: &SourceMap) -> &[u8] {
    let file = sources.file(sources.main_file());
    let second_line = memchr::memchr(b'\n', file.text.bytes()).map_or(0, |end| end as u32 + 1);
    match file.name.as_bytes() {
        b"<stdin>" => b"-",
        name if name.ends_with(b".i") => {
            file.line_directive_at(second_line).map_or(name, |marker| marker.name.as_bytes())
        }
        name => name,
    }
}
