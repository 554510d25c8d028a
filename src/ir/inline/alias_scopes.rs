//! Keeps what a callee's `noalias` parameters promised, as `!alias.scope` and `!noalias` on its inlined accesses.
//!
//! When `copy(int *restrict to, int *restrict from)` is inlined, each parameter gets a scope. An access that is known
//! to go through `to` is then in the scope of `to` and `!noalias` with that of `from`, and the other way round.

use rustc_hash::FxHashMap;

use crate::ir::{
    AttachmentKind, Attribute, Body, Builder, CastOperator, ConstantKind, GlobalId, InstructionId, Intrinsic,
    MemoryEffects, Metadata, MetadataNode, Module, NodeId, Operation, Type, Value,
};

const KINDS: [AttachmentKind; 2] = [AttachmentKind::AliasScope, AttachmentKind::NoAlias];

/// The scope of one `noalias` parameter.
struct Scope {
    parameter: Value,
    node: Metadata,
    /// The pointer has been stored or passed on, so any pointer that is loaded or returned may be based on it.
    has_escaped: bool,
}

/// `copies` pairs the instructions of `source` with their copies in the function being built.
pub(super) fn add_scopes(
    builder: &mut Builder,
    site: InstructionId,
    callee: GlobalId,
    source: &Body,
    copies: &[(InstructionId, InstructionId)],
) {
    let mut renewed = FxHashMap::default();
    for &(_, copy) in copies {
        renew_scopes(builder, copy, &mut renewed);
    }
    let mut scopes = declare_scopes(builder, site, callee, source);
    let inherited: Vec<_> =
        builder.body.attachments(site).iter().copied().filter(|(kind, _)| KINDS.contains(kind)).collect();
    if scopes.is_empty() && inherited.is_empty() {
        return;
    }
    for &(original, copy) in copies {
        if let Some(access) = MemoryAccess::of(builder, source, original) {
            access.attach_scopes(builder, copy, &scopes);
            for &(kind, list) in &inherited {
                let nodes = operands(builder, list);
                extend_list(builder, copy, kind, nodes);
            }
        }
        for scope in &mut scopes {
            scope.has_escaped |= lets_escape(builder, source, original, scope.parameter);
        }
    }
}

fn declare_scopes(builder: &mut Builder, site: InstructionId, callee: GlobalId, source: &Body) -> Vec<Scope> {
    let attributes = builder.attributes[builder.function_attributes(callee)].clone();
    let name = builder[callee].name().to_owned();
    let mut domain = None;
    let mut scopes = Vec::new();
    for index in 0..source.parameter_types().len() {
        let parameter = Value::argument(index);
        let is_noalias = builder.attributes[attributes.parameter(index)].has(Attribute::NoAlias);
        if !is_noalias || source.users(parameter).next().is_none() {
            continue;
        }
        let table = &mut builder.metadata;
        let label = match source.value_name(parameter) {
            Some(own) => format!("{name}: %{own}"),
            None => format!("{name}: argument {}", scopes.len()),
        };
        let name = table.string(&name);
        let label = table.string(label);
        let domain = *domain.get_or_insert_with(|| Metadata::Node(table.self_referential(&[name])));
        let node = Metadata::Node(table.self_referential(&[domain, label]));
        let list = Metadata::Node(table.tuple([node]));
        let list = builder.metadata_operand(list).into();
        builder.position_before(site);
        builder.debug_location = builder.body.debug_location(site);
        builder.call_intrinsic(Intrinsic::NoAliasScopeDecl, Type::VOID, &[list], "");
        builder.debug_location = None;
        scopes.push(Scope { parameter, node, has_escaped: false });
    }
    scopes
}

/// The scopes of an earlier inlining hold for one call only, so each copy of the body gets new ones.
fn renew_scopes(builder: &mut Builder, copy: InstructionId, renewed: &mut FxHashMap<NodeId, NodeId>) {
    for kind in KINDS {
        if let Some(old) = builder.body.attachment(copy, kind) {
            let new = renew(builder, old, renewed);
            builder.body.attach(copy, kind, new);
        }
    }
    let Builder { module, body, .. } = builder;
    body.map_operands(copy, |operand| match operand.as_constant().map(|constant| module.constant(constant)) {
        Some(&ConstantKind::Metadata(Metadata::Node(node))) => {
            let node = Metadata::Node(renew(module, node, renewed));
            module.metadata_operand(node).into()
        }
        _ => operand,
    });
}

fn renew(module: &mut Module, node: NodeId, renewed: &mut FxHashMap<NodeId, NodeId>) -> NodeId {
    if let Some(&new) = renewed.get(&node) {
        return new;
    }
    let old = operands(module, node);
    let is_self_referential = module.metadata.is_distinct(node);
    let renew_operand = |operand| match operand {
        Metadata::Node(inner) => Metadata::Node(renew(module, inner, renewed)),
        other => other,
    };
    let parts: Vec<Metadata> = old.into_iter().skip(is_self_referential.into()).map(renew_operand).collect();
    let new = if is_self_referential { module.metadata.self_referential(&parts) } else { module.metadata.tuple(parts) };
    renewed.insert(node, new);
    new
}

/// The objects that an instruction of the callee may read or write.
struct MemoryAccess {
    objects: Vec<Value>,
    /// It is a call that can reach memory other than through its arguments.
    is_opaque_call: bool,
    /// Some object is reached through a pointer that was loaded, returned or made from an integer.
    has_unknown_origin: bool,
}

impl MemoryAccess {
    fn of(module: &Module, body: &Body, id: InstructionId) -> Option<MemoryAccess> {
        let (pointers, is_opaque_call) = match body[id].operation {
            Operation::Load { pointer, .. }
            | Operation::Store { pointer, .. }
            | Operation::AtomicUpdate { pointer, .. }
            | Operation::CompareExchange { pointer, .. } => (vec![pointer], false),
            Operation::Call { call, .. } => {
                use MemoryEffects::*;
                let is_opaque = match call_effects(module, body, id) {
                    Some(None | InaccessibleRead | InaccessibleWrite | InaccessibleReadWrite) => return Option::None,
                    Some(ArgumentRead | ArgumentWrite | ArgumentReadWrite) => false,
                    _ => true,
                };
                let mut pointers = body[call.arguments].to_vec();
                pointers.retain(|&argument| module.types.is_pointer(body.type_of(module, argument)));
                (pointers, is_opaque)
            }
            _ => return None,
        };
        let objects: Vec<Value> = underlying_objects(body, pointers);
        let has_unknown_origin = objects
            .iter()
            .filter_map(|object| object.as_instruction())
            .any(|id| !matches!(body[id].operation, Operation::Alloca { .. }));
        Some(MemoryAccess { objects, is_opaque_call, has_unknown_origin })
    }

    fn attach_scopes(&self, builder: &mut Builder, copy: InstructionId, scopes: &[Scope]) {
        let may_reach_escaped = self.is_opaque_call || self.has_unknown_origin;
        let (own, others): (Vec<_>, Vec<_>) = scopes.iter().partition(|scope| self.objects.contains(&scope.parameter));
        let unreached = others.iter().filter(|scope| !(scope.has_escaped && may_reach_escaped)).map(|scope| scope.node);
        extend_list(builder, copy, AttachmentKind::NoAlias, unreached.collect());
        let is_scoped = |object: &Value| scopes.iter().any(|scope| scope.parameter == *object);
        if !self.is_opaque_call && self.objects.iter().all(is_scoped) {
            extend_list(builder, copy, AttachmentKind::AliasScope, own.iter().map(|scope| scope.node).collect());
        }
    }
}

fn call_effects(module: &Module, body: &Body, id: InstructionId) -> Option<MemoryEffects> {
    let call = body[id].operation.as_call()?;
    let of_callee =
        || module.attributes.of_function(module.function_attributes(module.direct_callee(&body[id])?)).memory;
    module.attributes.of_function(call.attributes).memory.or_else(of_callee)
}

/// What the pointers point into, as far as offsets and phis show.
fn underlying_objects(body: &Body, mut pointers: Vec<Value>) -> Vec<Value> {
    let mut objects = Vec::new();
    let mut seen_phis = Vec::new();
    while let Some(pointer) = pointers.pop() {
        match pointer.as_instruction().map(|id| body[id].operation) {
            Some(Operation::GetElementPtr { base, .. }) => pointers.push(base),
            Some(Operation::Phi { .. }) if seen_phis.contains(&pointer) => {}
            Some(Operation::Phi { incoming }) => {
                seen_phis.push(pointer);
                pointers.extend(body[incoming].iter().map(|edge| edge.value));
            }
            _ => objects.push(pointer),
        }
    }
    objects
}

fn lets_escape(module: &Module, body: &Body, id: InstructionId, pointer: Value) -> bool {
    let is_based = |value| underlying_objects(body, vec![value]).contains(&pointer);
    match body[id].operation {
        Operation::Store { value, .. } | Operation::Cast { operator: CastOperator::PtrToInt, operand: value } => {
            is_based(value)
        }
        Operation::Call { call, .. } => {
            let is_intrinsic = module.direct_callee(&body[id]).is_some_and(|callee| module[callee].has_reserved_name());
            !is_intrinsic && body[call.arguments].iter().copied().any(is_based)
        }
        _ => false,
    }
}

fn extend_list(builder: &mut Builder, id: InstructionId, kind: AttachmentKind, nodes: Vec<Metadata>) {
    if nodes.is_empty() {
        return;
    }
    let mut all = builder.body.attachment(id, kind).map(|old| operands(builder, old)).unwrap_or_default();
    all.extend(nodes);
    let list = builder.metadata.tuple(all);
    builder.body.attach(id, kind, list);
}

fn operands(module: &Module, tuple: NodeId) -> Vec<Metadata> {
    if let MetadataNode::Tuple(operands) = &module.metadata[tuple] { operands.to_vec() } else { Vec::new() }
}
