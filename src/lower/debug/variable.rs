//! Describes variables and labels, and tells the debugger where each one is.

use super::DebugInfo;
use super::node::{Description, bits};
use crate::ir::{self, AttachmentKind, Field, GlobalId, Metadata, NodeId, NodeKind, Operation, Value};
use crate::sema::tree::{AttributeFlags, Entity, ExprId, LabelId, Storage, VariableId};
use crate::sema::types::Type;
use crate::support::table::SideTable;
use crate::version::Difference;

const AT_ITS_ADDRESS: Metadata = Metadata::Word("!DIExpression()");

#[derive(Default)]
pub(super) struct Described {
    globals: SideTable<VariableId, GlobalNodes>,
    /// The variable's own node for each symbol, which is how an alias names its target.
    symbols: SideTable<GlobalId, NodeId>,
    aliases: Vec<VariableId>,
}

#[derive(Clone, Copy)]
struct GlobalNodes {
    variable: NodeId,
    /// The variable together with the way to find its value.
    expression: NodeId,
}

/// Where a parameter or an automatic variable is.
#[derive(Clone, Copy)]
pub enum Home {
    At(Value),
    /// In memory that the caller owns. Its address is kept here, because a register would not hold it for long.
    Behind(Value),
}

impl DebugInfo<'_, '_> {
    pub fn describe_global(&mut self, id: VariableId, global: GlobalId) {
        let variable = &self.unit[id];
        let is_wanted =
            if variable.storage == Storage::Global { self.describes_data() } else { self.describes_locals() };
        if is_wanted && !self.input.attributes_of(id).has(AttributeFlags::NODEBUG) {
            self.move_to(variable.span.start);
            let nodes = self.global_nodes(id, self.ir[global].linkage.is_local(), AT_ITS_ADDRESS);
            self.ir[global].attachments.push((AttachmentKind::Debug, nodes.expression));
            self.state.variables.symbols.insert(global, nodes.variable);
        }
    }

    pub fn note_alias(&mut self, id: VariableId) {
        if self.describes_data() && !self.unit[id].attributes.has(AttributeFlags::NODEBUG) {
            self.state.variables.aliases.push(id);
        }
    }

    /// Each alias is another name for a variable that has been described by now.
    pub(super) fn describe_aliases(&mut self) -> Vec<NodeId> {
        let aliases = std::mem::take(&mut self.state.variables.aliases);
        aliases.into_iter().filter_map(|id| self.describe_alias(id)).collect()
    }

    fn describe_alias(&mut self, id: VariableId) -> Option<NodeId> {
        let alias = &self.unit[id];
        let target = self.ir.find_global(alias.attributes.values().alias.as_deref()?)?;
        let target = *self.state.variables.symbols.get(target)?;
        let place = self.place_of(alias.span.start);
        let description = Description::new(NodeKind::ImportedEntity)
            .with(Field::Tag, "DW_TAG_imported_declaration")
            .with(Field::Name, self.name_field(alias.name))
            .with(Field::Scope, self.state.compile_unit)
            .with(Field::Entity, target)
            .with(Field::File, place.file)
            .with(Field::Line, place.line);
        Some(self.shared_node(description))
    }

    /// Describes a variable whose value has been used in its place, so that it may never get an address.
    pub(super) fn describe_constant(&mut self, id: VariableId, bits: Option<u64>) {
        let expression = bits.map_or(AT_ITS_ADDRESS, |bits| {
            self.phrase_field(&format!("!DIExpression(DW_OP_constu, {bits}, DW_OP_stack_value)"))
        });
        self.global_nodes(id, true, expression);
    }

    pub fn describe_string(&mut self, literal: ExprId, global: GlobalId) {
        if !self.describes_data() {
            return;
        }
        let place = self.place_of(self.unit[literal].at);
        let description = Description::new(NodeKind::GlobalVariable)
            .always(Field::Scope, Metadata::Null)
            .with(Field::File, place.file)
            .with(Field::Line, place.line)
            .with(Field::Type, self.describe_type(self.unit[literal].ty))
            .with(Field::IsLocal, true)
            .with(Field::IsDefinition, true);
        let node = self.list_global(description, AT_ITS_ADDRESS).expression;
        self.ir[global].attachments.push((AttachmentKind::Debug, node));
    }

    /// `position` counts parameters from 1.
    #[inline]
    pub fn describe_local(&mut self, id: VariableId, position: Option<u32>, home: Home) {
        if self.describes_locals() && !self.unit[id].attributes.has(AttributeFlags::NODEBUG) {
            self.declare_local(id, position, home);
        }
    }

    /// Describes the hidden variable at `slot`, which holds the length of the variable length array type `array`.
    pub fn describe_length(&mut self, array: Type, number: usize, slot: Value) {
        if !self.describes_locals() {
            return;
        }
        let size_type = self.types.integer_of_size(self.input.target.pointer_size.into(), false);
        let description = Description::new(NodeKind::LocalVariable)
            .with(Field::Name, self.text_field(&format!("__vla_expr{number}")))
            .with(Field::Scope, self.state.cursor.scope())
            .with(Field::Type, size_type.and_then(|ty| self.describe_type(ty)))
            .with(Field::Flags, "DIFlagArtificial");
        let node = self.add_record(description, Some(Home::At(slot)), 0, 0);
        self.state.types.lengths.insert(array, node);
    }

    #[inline]
    pub fn describe_label(&mut self, id: LabelId) {
        if !self.describes_locals() {
            return;
        }
        let place = self.move_to(self.unit[id].span.start);
        let description = Description::new(NodeKind::Label)
            .with(Field::Scope, self.state.cursor.scope())
            .with(Field::Name, self.name_field(self.unit[id].name))
            .with(Field::File, place.file)
            .with(Field::Line, place.line)
            .with(Field::Column, self.ir.clang.has(Difference::LabelColumns).then_some(u32::from(place.column)));
        self.add_record(description, None, place.line, place.column);
    }

    fn declare_local(&mut self, id: VariableId, position: Option<u32>, home: Home) {
        let variable = &self.unit[id];
        let start = variable.span.start;
        let is_hidden = variable.span.is_none();
        let place = if position.is_some() { self.place_of(start) } else { self.move_to(start) };
        let description = Description::new(NodeKind::LocalVariable)
            .with(Field::Name, self.name_field(variable.name))
            .with(Field::Argument, position)
            .with(Field::Scope, self.state.cursor.scope())
            .with(Field::File, (!is_hidden).then_some(place.file))
            .with(Field::Line, place.line)
            .with(Field::Type, self.describe_type(variable.ty))
            .with(Field::Flags, is_hidden.then_some("DIFlagArtificial"))
            .with(Field::Align, bits(if position.is_none() { variable.attributes.values().alignment } else { None }));
        self.add_record(description, Some(home), place.line, place.column);
    }

    /// Adds a `#dbg_declare`, or a `#dbg_label` if there is no `home`. Returns the node that it is about.
    fn add_record(&mut self, description: Description, home: Option<Home>, line: u32, column: u16) -> NodeId {
        let subject = self.shared_node(description);
        let is_kept = self.input.options.optimization.is_on();
        if is_kept || home.is_some() {
            let retained = self.state.subprograms.retained.get_or_insert_default();
            if is_kept {
                retained.push(subject);
            }
        }
        if let Some(location) = self.location_node(line, column) {
            let address = home.map(|(Home::At(address) | Home::Behind(address))| address);
            let is_indirect = matches!(home, Some(Home::Behind(_)));
            self.ir.insert(Operation::DebugRecord { address, is_indirect, subject, location }, ir::Type::VOID, "");
        }
        subject
    }

    fn global_nodes(&mut self, id: VariableId, is_local: bool, expression: Metadata) -> GlobalNodes {
        if let Some(&nodes) = self.state.variables.globals.get(id) {
            return nodes;
        }
        let variable = &self.unit[id];
        let (scope, linkage_name) = match variable.storage {
            Storage::StaticLocal(function) => (self.subprogram_of(Some(function)), Metadata::Null),
            _ => (Some(self.state.compile_unit), self.linkage_name(Entity::Variable(id))),
        };
        let place = self.place_of(variable.span.start);
        let description = Description::new(NodeKind::GlobalVariable)
            .with(Field::Name, self.name_field(variable.name))
            .with(Field::LinkageName, linkage_name)
            .always(Field::Scope, scope)
            .with(Field::File, place.file)
            .with(Field::Line, place.line)
            .with(Field::Type, self.describe_type(variable.ty))
            .with(Field::IsLocal, is_local)
            .with(Field::IsDefinition, true)
            .with(Field::Align, bits(self.input.attributes_of(id).values().alignment));
        let nodes = self.list_global(description, expression);
        self.state.variables.globals.insert(id, nodes);
        nodes
    }

    fn list_global(&mut self, variable: Description, expression: Metadata) -> GlobalNodes {
        let variable = self.distinct_node(variable);
        let pair = Description::new(NodeKind::GlobalVariableExpression)
            .with(Field::Variable, variable)
            .with(Field::Expression, expression);
        let expression = self.shared_node(pair);
        self.state.globals.push(expression);
        GlobalNodes { variable, expression }
    }
}
