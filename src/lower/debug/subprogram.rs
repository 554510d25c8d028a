//! Describes functions: those that are defined here, and with optimization also those that are only called.

use super::DebugInfo;
use super::node::{self, Description};
use crate::ir::{self, AttachmentKind, Field, GlobalId, Metadata, NodeId, NodeKind, Value};
use crate::sema::tree::{AttributeFlags, Entity, FunctionDefinition, FunctionId, Linkage};
use crate::support::table::SideTable;
use crate::version::Difference;

/// Call sites can be described from this version of DWARF on.
const FIRST_WITH_CALL_SITES: u8 = 4;

#[derive(Default)]
pub(super) struct Described {
    definitions: SideTable<FunctionId, NodeId>,
    /// The function being lowered, whose description is complete but for the next field.
    current: Option<(NodeId, Description)>,
    /// The variables and labels that must stay known even if the optimizer removes them. It is `None` until there is
    /// a variable.
    pub retained: Option<Vec<NodeId>>,
}

impl DebugInfo<'_, '_> {
    /// Opens the function's scope, unless it is not to be described.
    pub fn begin_subprogram(&mut self, id: FunctionId, global: GlobalId) {
        let function = &self.unit[id];
        let Some(definition) = &function.definition else { return };
        self.ir[global].attachments.retain(|&(kind, _)| kind != AttachmentKind::Debug);
        if self.input.attributes_of(id).has(AttributeFlags::NODEBUG) {
            return;
        }
        let description = self.subprogram(id, global, Some(definition)).with(Field::Unit, self.state.compile_unit);
        self.ir.metadata.expect_new_scopes();
        let node = node::reserve(self.ir);
        let file = self.place_of(function.span.start).file;
        self.ir[global].attachments.push((AttachmentKind::Debug, node));
        self.state.subprograms.definitions.insert(id, node);
        self.state.subprograms.current = Some((node, description));
        self.state.cursor.enter(node, file);
    }

    pub fn finish_subprogram(&mut self) {
        let Some((node, description)) = self.state.subprograms.current.take() else { return };
        let retained = self.state.subprograms.retained.take().map(|retained| self.list_node(retained));
        let has_keys = self.marks_key_instructions().then_some(true);
        self.fill_node(node, description.with(Field::RetainedNodes, retained).with(Field::KeyInstructions, has_keys));
        self.state.cursor.leave_function();
    }

    pub fn marks_key_instructions(&self) -> bool {
        self.tracks_locations() && self.input.options.key_instructions
    }

    /// A debugger can recover an optimized function's parameters from its caller, if it knows what the caller calls.
    #[inline]
    pub fn describe_callee(&mut self, id: FunctionId, callee: Value, called_as: ir::Type) {
        let function = &self.unit[id];
        if self.tracks_locations()
            && self.describes_calls()
            && function.linkage == Linkage::External
            && !self.input.attributes_of(id).has(AttributeFlags::INLINE | AttributeFlags::NODEBUG)
            && let Some(global) = self.ir.as_global(callee)
            && (self.ir[global].value_type == called_as || self.ir.clang.has(Difference::AllCalleesDescribed))
            && self.ir[global].is_declaration()
            && self.ir[global].debug_node().is_none()
        {
            let description = self.subprogram(id, global, None);
            let node = self.shared_node(description);
            self.ir[global].attachments.insert(0, (AttachmentKind::Debug, node));
        }
    }

    /// The scope of what is declared in the body of `function`.
    pub(super) fn subprogram_of(&self, function: Option<FunctionId>) -> Option<NodeId> {
        self.state.subprograms.definitions.get(function?).copied()
    }

    fn describes_calls(&self) -> bool {
        let options = self.input.options;
        options.optimization.is_on() && options.has_debug_info() && options.dwarf_version >= FIRST_WITH_CALL_SITES
    }

    fn subprogram(&mut self, id: FunctionId, global: GlobalId, definition: Option<&FunctionDefinition>) -> Description {
        let function = &self.unit[id];
        let has_prototype = function.began_with_prototype;
        let place = self.place_of(self.unit.span_seen(id.into(), self.input.viewpoint).start);
        let body_line = definition.map(|definition| self.place_of(self.unit[definition.body].span.start).line);
        let is_artificial = function.is_implicit || self.input.attributes_of(id).has(AttributeFlags::ARTIFICIAL);
        let ty = definition.map_or(function.ty, |definition| definition.ty);
        let is_noreturn =
            self.input.attributes_of(id).has(AttributeFlags::NORETURN) || self.input.signature_of(ty).is_noreturn;
        let flags = self.flags_field(&[
            (is_artificial, "DIFlagArtificial"),
            (has_prototype, "DIFlagPrototyped"),
            (is_noreturn, "DIFlagNoReturn"),
            (definition.is_some() && self.describes_calls(), "DIFlagAllCallsDescribed"),
        ]);
        let subprogram_flags = self.flags_field(&[
            (self.ir[global].linkage.is_local(), "DISPFlagLocalToUnit"),
            (definition.is_some(), "DISPFlagDefinition"),
            (self.input.options.optimization.is_on(), "DISPFlagOptimized"),
        ]);
        let is_renamed = has_prototype && self.describes_data();
        Description::new(NodeKind::Subprogram)
            .with(Field::Name, self.name_field(function.name))
            .with(Field::LinkageName, if is_renamed { self.linkage_name(Entity::Function(id)) } else { Metadata::Null })
            .with(Field::Scope, place.file)
            .with(Field::File, place.file)
            .with(Field::Line, place.line)
            .with(Field::Type, self.subprogram_type(id, definition))
            .with(Field::ScopeLine, body_line)
            .with(Field::Flags, flags)
            .always(Field::SubprogramFlags, subprogram_flags)
    }

    /// The parameters have the types that the definition or the latest declaration gives them, whatever others said.
    fn subprogram_type(&mut self, id: FunctionId, definition: Option<&FunctionDefinition>) -> NodeId {
        if !self.describes_data() {
            let nothing = self.ir.metadata.tuple([]);
            return self.shared_node(Description::new(NodeKind::SubroutineType).with(Field::Types, nothing));
        }
        let signature = self.input.signature_of(definition.map_or(self.unit[id].ty, |definition| definition.ty));
        let written = self.input.signature_of(self.unit[id].written_type);
        let parameters = match definition {
            Some(definition) => {
                definition.received_parameters(self.unit).map(|(_, parameter)| self.unit[parameter].ty).collect()
            }
            None if written.has_prototype => written.parameters.to_vec(),
            None => signature.parameters.to_vec(),
        };
        self.signature_node(signature.result, parameters, signature.is_variadic, signature.convention)
    }

    /// The symbol's name, if an asm label or overloading has made it differ from the name in C.
    pub(super) fn linkage_name(&mut self, entity: Entity) -> Metadata {
        let (name, attributes) = match entity {
            Entity::Function(id) => (Some(self.unit[id].name), &self.unit[id].attributes),
            Entity::Variable(id) => (self.unit[id].name, &self.unit[id].attributes),
        };
        if attributes.values().asm_label.is_none() && attributes.values().mangled_name.is_none() {
            return Metadata::Null;
        }
        let symbol = self.input.symbol_name(entity);
        if name.is_some_and(|name| self.input.interner.text(name) == symbol) {
            Metadata::Null
        } else {
            self.text_field(&symbol)
        }
    }
}
