//! Variable length arrays: their lengths, and their storage on the stack.

use rustc_hash::FxHashMap;

use crate::ir::{self, Align, BinaryOperator, IntegerFlags, Intrinsic, Value};
use crate::lower::emit::Address;
use crate::lower::emit::fact::Fact;
use crate::lower::function::FunctionLowering;
use crate::lower::function::cleanup::Action;
use crate::lower::function::search::search_statements;
use crate::lower::reason::Reason;
use crate::sema::tree::{Child, ExprId, LabelId, StmtId, StmtKind, TypeSite, Unit, Visit};
use crate::sema::types::{ArrayLength, Type, TypeKind, Types};

#[derive(Default)]
pub struct VariableLengths {
    /// Each length is evaluated once, where its type is declared (C17 6.7.6.2p5).
    values: FxHashMap<ExprId, Value>,
    /// How many have been stored for a debugger to read.
    stored_count: usize,
    /// If the innermost scope has saved the stack pointer, how many labels had been placed at its latest array.
    pub stack_saved_at: Option<usize>,
    last_gotos: Option<FxHashMap<LabelId, StmtId>>,
}

impl FunctionLowering<'_, '_> {
    /// Evaluates what a type that is written at `site` leaves to run time: its array lengths, from the outside in, and the
    /// operand of a `typeof`.
    #[inline]
    pub fn evaluate_type(&mut self, ty: Type, site: TypeSite) {
        if self.types.is_variably_modified(ty) {
            self.evaluate_variably_modified(ty, site);
        }
    }

    fn evaluate_variably_modified(&mut self, ty: Type, site: TypeSite) {
        self.ir().ensure_block();
        let mut lengths = variable_lengths(self.types, ty);
        let operand = self.unit.typeof_operands.get(&site).copied();
        if let Some(operand) = operand {
            // The innermost lengths are those of the operand's type, which the operand itself may define.
            let inherited = variable_lengths(self.types, self.unit[operand].ty).len();
            lengths.truncate(lengths.len().saturating_sub(inherited));
        }
        for length in lengths {
            self.length_value(length);
        }
        if let Some(operand) = operand {
            self.discard(operand);
        }
    }

    /// The first type under a variable length array that has a fixed size, and how many of those the array holds.
    pub fn element_count(&mut self, mut ty: Type) -> Option<(Value, Type)> {
        let mut count = None;
        while let TypeKind::Array { element, length: ArrayLength::Variable(length) } = self.types.kind(ty) {
            let length = self.length_value(length);
            count = Some(count.map_or(length, |count| self.multiply_sizes(count, length)));
            ty = element;
        }
        Some((count?, ty))
    }

    /// The size in bytes of an object of any complete type.
    pub fn byte_count(&mut self, ty: Type) -> Value {
        let Some((count, element)) = self.element_count(ty) else {
            return self.module.ir.size_value(self.types.size_of(ty));
        };
        self.element_size_unless_one(element).map_or(count, |size| self.multiply_sizes(count, size))
    }

    /// The same, with the factors in the order in which clang has them for `sizeof` and for a pointer difference.
    pub fn measured_size(&mut self, ty: Type) -> Value {
        let Some((count, element)) = self.element_count(ty) else {
            return self.module.ir.size_value(self.types.size_of(ty));
        };
        self.element_size_unless_one(element).map_or(count, |size| self.multiply_sizes(size, count))
    }

    pub fn allocate_variable_length(&mut self, ty: Type, align: Align, declaration: StmtId) -> Address {
        if self.must_save_stack(declaration) {
            self.save_stack();
        }
        let (count, element) = self.element_count(ty).unzip();
        let element = self.memory_type(element.unwrap_or(ty));
        let pointer = self.because(Reason::VariableLengthArray).alloca(element, count, align, "vla");
        self.store_lengths(ty);
        Address::new(pointer, element, align)
    }

    pub fn restore_stack(&mut self, saved: Address) {
        self.because(Reason::RestoreStack);
        let pointer = self.ir().plain_load(saved, "");
        self.ir().call_intrinsic(Intrinsic::StackRestore, ir::Type::VOID, &[pointer], "");
    }

    /// One saved stack pointer frees all arrays of a scope. But a `goto` back to a label between two of them must free
    /// just the second. Clang misses this, and its code leaks stack.
    fn must_save_stack(&mut self, declaration: StmtId) -> bool {
        let lengths = &mut self.variable_lengths;
        let placed = &self.placed_labels;
        let Some(checked) = lengths.stack_saved_at.replace(placed.len()) else { return true };
        placed[checked..].iter().any(|label| {
            let last_gotos = lengths.last_gotos.get_or_insert_with(|| last_gotos(self.unit, self.definition.body));
            last_gotos.get(label).is_some_and(|&goto| goto > declaration)
        })
    }

    fn save_stack(&mut self) {
        self.because(Reason::SaveStack);
        let saved = self.ir().natural_slot(ir::Type::PTR, "saved_stack");
        let pointer = self.ir().call_intrinsic(Intrinsic::StackSave, ir::Type::PTR, &[], "");
        self.ir().plain_store(pointer, saved);
        self.add_cleanup(Action::RestoreStack { saved });
    }

    /// Clang keeps each length in memory for a debugger, even without `-g`.
    fn store_lengths(&mut self, mut ty: Type) {
        let mut stored = Vec::new();
        self.because(Reason::VariableLength);
        while let TypeKind::Array { element, length: ArrayLength::Variable(length) } = self.types.kind(ty) {
            let length = self.length_value(length);
            if self.module.ir.as_unsigned(length).is_none() {
                let name = self.module.ir.format_name(format_args!("__vla_expr{}", self.variable_lengths.stored_count));
                let slot = self.module.ir.natural_slot(self.module.ir.type_of(length), &name);
                self.ir().plain_store(length, slot);
                stored.push((ty, self.variable_lengths.stored_count, slot.pointer));
                self.variable_lengths.stored_count += 1;
            }
            ty = element;
        }
        for (ty, number, slot) in stored {
            if let Some(mut debug) = self.module.debug_info() {
                debug.describe_length(ty, number, slot);
            }
        }
    }

    fn length_value(&mut self, length: ExprId) -> Value {
        if let Some(&value) = self.variable_lengths.values.get(&length) {
            return value;
        }
        let value = self.scalar(length);
        if self.keeps_facts() {
            self.within_expression(length, |this| this.state_if_kept(Fact::Length, value));
        }
        let size_type = self.module.ir.size_type();
        let value = self.ir().with_reason(Reason::VariableLength, |ir| ir.integer_cast(value, size_type, false, ""));
        self.variable_lengths.values.insert(length, value);
        value
    }

    fn element_size_unless_one(&mut self, element: Type) -> Option<Value> {
        let size = self.types.size_of(element);
        if size == 1 { None } else { Some(self.ir().size_value(size)) }
    }

    fn multiply_sizes(&mut self, left: Value, right: Value) -> Value {
        self.ir().with_reason(Reason::VariableLength, |ir| {
            ir.binary_with(BinaryOperator::Mul, IntegerFlags::NO_UNSIGNED_WRAP, left, right, "")
        })
    }
}

/// The lengths in a type that are not constant, from the outside in.
fn variable_lengths(types: &Types, mut ty: Type) -> Vec<ExprId> {
    let mut lengths = Vec::new();
    loop {
        ty = match types.kind(ty) {
            TypeKind::Array { element, length: ArrayLength::Variable(length) } => {
                lengths.push(length);
                element
            }
            TypeKind::Array { element: inner, .. } | TypeKind::Pointer(inner) | TypeKind::Atomic(inner) => inner,
            TypeKind::Function(signature) => types[signature].result,
            _ => return lengths,
        };
    }
}

/// The last `goto` to each label. Statements are numbered in the order of the source.
fn last_gotos(unit: &Unit, body: StmtId) -> FxHashMap<LabelId, StmtId> {
    let mut gotos = FxHashMap::default();
    search_statements(unit, Child::Stmt(body), |statement, kind| {
        if let StmtKind::Goto(label) = kind {
            gotos.insert(label, statement);
        }
        Visit::Enter
    });
    gotos
}
