//! What lowering decided about a unit's declarations, kept so that it can be explained.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::ModuleLowering;
use super::abi::FunctionAbi;
use super::record::RecordLayout;
use crate::ir::{self, GlobalId};
use crate::options::{CodeOptions, Dialect};
use crate::sema::tree::{Entity, FunctionId, Unit};
use crate::sema::types::{RecordId, Type, TypeKind};
use crate::source::{Diagnostics, Interner, SourceMap};

#[derive(Debug, Default)]
pub struct Decisions {
    /// What each global stands for. Literals and intrinsics stand for nothing.
    pub entities: FxHashMap<GlobalId, Entity>,
    pub signatures: FxHashMap<FunctionId, Rc<FunctionAbi>>,
    /// The records that the module needs, and the others outside system headers, in the order of the source.
    pub records: Vec<(RecordId, Rc<RecordLayout>)>,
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
        Recorder(ModuleLowering::new(unit, interner, sources, dialect, options, diagnostics))
    }

    /// Makes the module that [`lower`](super::lower) makes.
    pub fn lower(self) -> (ir::Module, Decisions) {
        let Recorder(mut lowering) = self;
        let unit = lowering.unit;
        lowering.emit_unit();
        let entities = unit.functions.ids().map(Entity::Function).chain(unit.variables.ids().map(Entity::Variable));
        let entities = entities.filter_map(|entity| Some((lowering.global_of(entity)?, entity))).collect();
        let is_used = |&function: &FunctionId| lowering.global_of(Entity::Function(function)).is_some();
        let signatures = lowering.classify_all(unit.functions.ids().filter(is_used).collect());
        let records = lowering.lay_out_records();
        (lowering.ir.builder.module, Decisions { entities, signatures, records })
    }

    /// Emits nothing, and so accepts a unit with errors. The module holds only the types of the signatures.
    pub fn classify(self, functions: Vec<FunctionId>) -> (ir::Module, Decisions) {
        let Recorder(mut lowering) = self;
        let signatures = lowering.classify_all(functions);
        (lowering.ir.builder.module, Decisions { signatures, ..Decisions::default() })
    }
}

impl ModuleLowering<'_> {
    fn classify_all(&mut self, functions: Vec<FunctionId>) -> FxHashMap<FunctionId, Rc<FunctionAbi>> {
        let classify = |id: FunctionId| {
            let function = &self.unit[id];
            let ty = function.definition.as_ref().map_or(function.ty, |definition| definition.ty);
            let signature = self.types.signature(ty)?;
            let can_travel = |&ty: &Type| self.types.is_void(ty) || self.is_sound(ty);
            signature.parameters.iter().chain([&signature.result]).all(can_travel).then(|| {
                (
                    id,
                    if function.definition.is_some() {
                        self.type_lowering().definition_abi(ty)
                    } else {
                        self.function_abi(ty)
                    },
                )
            })
        };
        functions.into_iter().filter_map(classify).collect()
    }

    /// Whether the type is complete, and free of errors.
    fn is_sound(&self, ty: Type) -> bool {
        match self.types.kind(self.types.innermost_element(ty)) {
            TypeKind::Error => false,
            TypeKind::Record(record) if self.diagnostics.has_errors() => {
                let record = &self.types[record];
                record.layout.is_some() && record.fields.iter().all(|&field| self.is_sound(self.types[field].ty))
            }
            _ => self.types.is_complete(self.types.innermost_element(ty)),
        }
    }

    fn lay_out_records(&mut self) -> Vec<(RecordId, Rc<RecordLayout>)> {
        let is_wanted = |&id: &RecordId| {
            let record = &self.types[id];
            let is_own = !record.span.is_none() && !self.sources.is_in_system_header(record.span.start);
            record.layout.is_some() && (is_own || self.lowered_types.records.get(id).is_some())
        };
        let wanted: Vec<RecordId> = self.types.records.ids().filter(is_wanted).collect();
        wanted.into_iter().map(|id| (id, self.type_lowering().record_layout(id))).collect()
    }
}
