//! What lowering decided about a unit's declarations, kept so that it can be explained.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::ModuleLowering;
use super::abi::FunctionAbi;
use super::input::Input;
use super::record::RecordLayout;
use crate::ir::{self, GlobalId};
use crate::options::{CodeOptions, Dialect};
use crate::sema::tree::{Entity, FunctionId, Unit};
use crate::sema::types::{RecordId, Type, TypeKind, Types};
use crate::source::{Diagnostics, Interner, SourceMap};

#[derive(Debug, Default)]
pub struct Decisions {
    /// What each global stands for. Literals and intrinsics stand for nothing.
    pub entities: FxHashMap<GlobalId, Entity>,
    pub signatures: FxHashMap<FunctionId, Arc<FunctionAbi>>,
    /// The records that the module needs, and the others outside system headers, in the order of the source.
    pub records: Vec<(RecordId, Arc<RecordLayout>)>,
}

/// Lowers a unit, and keeps the decisions.
pub struct Recorder<'a>(ModuleLowering<'a>);

impl<'a> Recorder<'a> {
    pub fn new(
        unit: &'a Unit,
        interner: &'a Interner,
        sources: &'a SourceMap,
        dialect: &'a Dialect,
        options: &'a CodeOptions,
        diagnostics: &'a mut Diagnostics,
    ) -> Self {
        Recorder(ModuleLowering::new(Input::new(unit, interner, sources, dialect, options), diagnostics))
    }

    /// Has the module state what the interpreter needs and clang's IR leaves out.
    pub fn keeping_facts(mut self) -> Self {
        self.0.ir.keeps_facts = true;
        self
    }

    /// Makes the module that `lower` makes.
    pub fn lower(self) -> (ir::Module, Decisions) {
        let Recorder(mut lowering) = self;
        let unit = lowering.unit;
        lowering.emit_unit();
        let mut entities = FxHashMap::default();
        let mut used_functions = Vec::new();
        for entity in unit.functions.ids().map(Entity::Function).chain(unit.variables.ids().map(Entity::Variable)) {
            let Some(global) = lowering.symbols().global_of(entity) else { continue };
            entities.insert(global, entity);
            if let Entity::Function(function) = entity {
                used_functions.push(function);
            }
        }
        let signatures = classify_all(&mut lowering, used_functions);
        let records = lay_out_records(&mut lowering);
        (lowering.ir.builder.module, Decisions { entities, signatures, records })
    }

    /// Emits nothing, and so accepts a unit with errors. The module holds only the types of the signatures.
    pub fn classify(self, functions: Vec<FunctionId>) -> (ir::Module, Decisions) {
        let Recorder(mut lowering) = self;
        let signatures = classify_all(&mut lowering, functions);
        (lowering.ir.builder.module, Decisions { signatures, ..Decisions::default() })
    }
}

/// Leaves out each function whose parameters or result have no layout.
fn classify_all(module: &mut ModuleLowering, functions: Vec<FunctionId>) -> FxHashMap<FunctionId, Arc<FunctionAbi>> {
    let types = module.types;
    let has_errors = module.diagnostics.has_errors();
    let can_be_passed = |&ty: &Type| types.is_void(ty) || has_layout(types, ty, has_errors);
    let mut signatures = FxHashMap::default();
    for id in functions {
        let function = &module.unit[id];
        let ty = function.definition.as_ref().map_or(function.ty, |definition| definition.ty);
        let Some(signature) = types.signature(ty) else { continue };
        if signature.parameters.iter().all(can_be_passed) && can_be_passed(&signature.result) {
            let mut lowering = module.type_lowering();
            let is_defined = function.definition.is_some();
            signatures.insert(id, if is_defined { lowering.definition_abi(ty) } else { lowering.function_abi(ty) });
        }
    }
    signatures
}

/// Whether the type is complete, and free of errors.
fn has_layout(types: &Types, ty: Type, unit_has_errors: bool) -> bool {
    let element = types.innermost_element(ty);
    match types.kind(element) {
        TypeKind::Error => false,
        TypeKind::Record(record) if unit_has_errors => {
            let record = &types[record];
            record.layout.is_some() && record.fields.iter().all(|&field| has_layout(types, types[field].ty, true))
        }
        _ => types.is_complete(element),
    }
}

fn lay_out_records(module: &mut ModuleLowering) -> Vec<(RecordId, Arc<RecordLayout>)> {
    let is_wanted = |&id: &RecordId| {
        let record = &module.types[id];
        let is_own = !record.span.is_none() && !module.input.sources.is_in_system_header(record.span.start);
        record.layout.is_some() && (is_own || module.lowered_types.records.get(id).is_some())
    };
    let wanted: Vec<RecordId> = module.types.records.ids().filter(is_wanted).collect();
    wanted.into_iter().map(|id| (id, module.type_lowering().record_layout(id))).collect()
}
