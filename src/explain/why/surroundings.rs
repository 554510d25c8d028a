//! What a reason needs to know about the rest of its function. It is worked out once for each body.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::explain::Program;
use crate::ir::{BlockId, Body, InstructionId, Operation};
use crate::lower::reason::{Reason, Subject};
use crate::sema::tree::{ExprId, ExprKind, FunctionId, StmtId, StmtKind, UnaryOperator};
use crate::sema::types::FieldId;
use crate::support::table::Id;

#[derive(Debug, Default)]
pub struct Surroundings {
    pub(super) function: Option<FunctionId>,
    /// What each element of a braced initializer is for, such as `p.x` or `v[1]`.
    pub(super) initialized: FxHashMap<ExprId, String>,
    /// The conditions that become branches and no values, each with whether it stands under an odd number of `!`.
    pub(super) is_negated: FxHashMap<ExprId, bool>,
    /// The value of the function's `return`, if it has just one and ends in it.
    pub(super) only_result: Option<ExprId>,
    /// The loads of a variable that some path reaches before any store to it.
    pub(in crate::explain) early_loads: FxHashSet<InstructionId>,
}

impl Surroundings {
    pub fn of(program: &Program, function: Option<FunctionId>, body: &Body) -> Surroundings {
        let unit = program.unit;
        let mut found = Surroundings { function, early_loads: early_loads(body), ..Surroundings::default() };
        for id in body.all_instructions() {
            if let (Operation::Alloca { .. }, Subject::Variable(variable)) =
                (body[id].operation, Subject::of(&body[id]))
                && let (Some(name), Some(initializer)) = (unit[variable].name, unit[variable].initializer)
            {
                found.name_parts(program, initializer, program.interner.text(name).to_owned());
            }
        }
        let Some(definition) = function.and_then(|function| unit[function].definition.as_ref()) else { return found };
        let mut return_count = 0;
        for statement in definition.statements.start.index()..definition.statements.end.index() {
            match unit[StmtId::from_index(statement)].kind {
                StmtKind::If { condition, .. } => _ = found.is_negated.insert(condition, false),
                StmtKind::Return { .. } => return_count += 1,
                _ => {}
            }
        }
        // Backwards, each operator is met before its operands.
        for expr in (definition.expressions.start.index()..definition.expressions.end.index()).rev() {
            let expr = ExprId::from_index(expr);
            found.pass_on_negation(program, expr);
            if let ExprKind::CompoundLiteral { initializer, .. } = unit[expr].kind
                && !found.initialized.contains_key(&initializer)
            {
                let ty = program.spell(unit[expr].ty);
                found.name_parts(program, initializer, format!("({ty}){{…}}"));
            }
        }
        let last = match unit[definition.body].kind {
            StmtKind::Block { items, .. } => unit[items].last().map(|&last| unit[last].kind),
            _ => None,
        };
        if let Some(StmtKind::Return { value, .. }) = last
            && return_count == 1
        {
            found.only_result = value;
        }
        found
    }

    fn name_parts(&mut self, program: &Program, initializer: ExprId, name: String) {
        let unit = program.unit;
        let member = |field: FieldId| match unit.types[field].name {
            Some(field) => format!("{name}.{}", program.interner.text(field)),
            None => name.clone(),
        };
        match (unit[initializer].kind, unit.types.record_of(unit[initializer].ty)) {
            (ExprKind::InitList(elements), Some(record)) => {
                for (field, &element) in unit.types.initializable_fields(record).zip(&unit[elements]) {
                    self.name_parts(program, element, member(field));
                }
            }
            (ExprKind::InitList(elements), None) if unit.types.is_array(unit[initializer].ty) => {
                for (index, &element) in unit[elements].iter().enumerate() {
                    self.name_parts(program, element, format!("{name}[{index}]"));
                }
            }
            (ExprKind::UnionInit { field: Some(field), value }, _) => self.name_parts(program, value, member(field)),
            (ExprKind::Update { updates, .. }, _) => self.name_parts(program, updates, name.clone()),
            _ => {}
        }
        self.initialized.insert(initializer, name);
    }

    /// Follows a condition as far as lowering turns it into branches.
    fn pass_on_negation(&mut self, program: &Program, expr: ExprId) {
        let known = self.is_negated.get(&expr).copied();
        let mut add = |operand, is_negated| _ = self.is_negated.insert(operand, is_negated);
        match (program.unit[expr].kind, known) {
            (ExprKind::Unary { operator: UnaryOperator::Not, operand }, Some(is_negated)) => add(operand, !is_negated),
            (ExprKind::Logical { left, right, .. }, Some(is_negated)) => {
                add(left, is_negated);
                add(right, is_negated);
            }
            (ExprKind::Conditional { condition, then, otherwise }, Some(is_negated)) => {
                add(condition, false);
                add(then, is_negated);
                add(otherwise, is_negated);
            }
            (ExprKind::Logical { left: first, .. } | ExprKind::Conditional { condition: first, .. }, None) => {
                add(first, false)
            }
            _ => {}
        }
    }
}

/// Only a slot that is just loaded and stored counts: through any other use, anything may have set it.
fn early_loads(body: &Body) -> FxHashSet<InstructionId> {
    let is_slot = |id: InstructionId| matches!(body[id].operation, Operation::Alloca { .. });
    let mut escaped = FxHashSet::default();
    // For each slot and block, the loads before its first store there, and whether it has one.
    let mut accesses: FxHashMap<InstructionId, FxHashMap<BlockId, (Vec<InstructionId>, bool)>> = FxHashMap::default();
    for block in body.blocks() {
        for id in body.instructions(block) {
            let accessed = match body[id].operation {
                Operation::Load { pointer, .. } => Some((pointer, false)),
                Operation::Store { pointer, value, .. } if pointer != value => Some((pointer, true)),
                Operation::DebugRecord { .. } => continue,
                _ if matches!(Reason::of(&body[id]), Reason::LifetimeStart | Reason::LifetimeEnd) => continue,
                _ => None,
            };
            for operand in body.operands(id) {
                let Some(slot) = operand.as_instruction().filter(|&slot| is_slot(slot)) else { continue };
                let Some((_, is_store)) = accessed.filter(|&(pointer, _)| pointer == operand) else {
                    escaped.insert(slot);
                    continue;
                };
                let (loads, is_stored) = accesses.entry(slot).or_default().entry(block).or_default();
                *is_stored |= is_store;
                if !*is_stored {
                    loads.push(id);
                }
            }
        }
    }

    let mut early = FxHashSet::default();
    for (_, in_blocks) in accesses.iter().filter(|(slot, _)| !escaped.contains(slot)) {
        let mut pending = Vec::from_iter(body.blocks().next());
        let mut seen = FxHashSet::default();
        while let Some(block) = pending.pop() {
            let (loads, is_stored) =
                in_blocks.get(&block).map_or((&[][..], false), |(loads, is_stored)| (loads, *is_stored));
            early.extend(loads);
            if !is_stored {
                pending.extend(body.block_successors(block).filter(|&next| seen.insert(next)));
            }
        }
    }
    early
}
