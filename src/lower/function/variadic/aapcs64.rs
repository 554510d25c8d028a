//! `va_arg` in Arm's 64-bit procedure call standard. Each offset into the saved registers is negative while any are left.

use crate::ir::{self, Align, BinaryOperator, GepFlags, IntegerPredicate, Value};
use crate::lower::abi::{Argument, Passing, alignment_of_fields};
use crate::lower::function::{Address, FunctionLowering};

const STACK: u32 = 0;
const GENERAL_REGISTER: Align = Align::from_bytes(8);
const VECTOR_REGISTER: Align = Align::from_bytes(16);

/// What was passed for an argument, which for a large one is a pointer to it.
#[derive(Clone, Copy)]
struct Passed {
    size: u64,
    align: Align,
    /// The type in each vector register, and how many there are, unless it travels in general registers.
    vectors: Option<(ir::Type, u64)>,
}

impl FunctionLowering<'_, '_> {
    pub(super) fn next_in_aapcs64(&mut self, list: Address, argument: &Argument) -> Address {
        let (passed, align) = (self.describe_passed(argument), self.natural_align(argument));
        let names = ["vaarg.maybe_reg", "vaarg.in_reg", "vaarg.on_stack", "vaarg.end"];
        let [undecided, registers, stack, end] = names.map(|name| self.new_block(name));
        let (top, member, name) = if passed.vectors.is_some() { (2, 4, "vr_offs") } else { (1, 3, "gr_offs") };
        let (member, offset) = self.list_member(list, member, name);
        let is_exhausted = self.ir().compare_with_zero(IntegerPredicate::Sge, offset, "");
        self.ir().conditional_branch(is_exhausted, stack, undecided);

        self.start_block(undecided);
        let (offset, fits) = self.take_registers(member, offset, passed);
        self.ir().conditional_branch(fits, registers, stack);

        self.start_block(registers);
        let (_, top) = self.list_member(list, top, "reg_top");
        let saved = self.ir().gep(ir::Type::I8, top, &[offset], GepFlags::IN_BOUNDS, "");
        let in_registers = match passed.vectors {
            Some((element, count @ 2..)) => {
                self.join_registers(Address::new(saved, element, VECTOR_REGISTER), count, align)
            }
            Some(_) => Address::new(saved, ir::Type::PTR, VECTOR_REGISTER),
            None => Address::new(saved, ir::Type::PTR, GENERAL_REGISTER),
        };
        self.branch_to(end);

        self.start_block(stack);
        let on_stack = Address::new(self.take_stack(list, passed), ir::Type::PTR, align.max(GENERAL_REGISTER));
        self.start_block(end);
        let address = self.merge_addresses([(in_registers, registers), (on_stack, stack)], "vaargs.addr");
        match argument.passing {
            Passing::Indirect { .. } => Address::new(self.plain_load(address, "vaarg.addr"), ir::Type::I8, align),
            _ => address,
        }
    }

    fn natural_align(&self, argument: &Argument) -> Align {
        Align::from_bytes(alignment_of_fields(self.types, argument.ty))
    }

    fn describe_passed(&mut self, argument: &Argument) -> Passed {
        let own_type = self.module.value_type(argument.ty);
        let ty = match argument.passing {
            Passing::Indirect { .. } => return Passed { size: 8, align: GENERAL_REGISTER, vectors: None },
            Passing::Direct { ty, .. } => ty,
            _ => own_type,
        };
        let types = &self.module.ir.types;
        let (element, count) = match *types.kind(ty) {
            ir::TypeKind::Array { element, length } => (element, length),
            _ => (ty, 1),
        };
        let vectors = (types.is_float(element) || types.is_vector(element)).then_some((element, count));
        Passed { size: self.types.size_of(argument.ty), align: self.natural_align(argument), vectors }
    }

    /// Moves the offset past the argument. Returns where the argument starts, and whether it fitted.
    fn take_registers(&mut self, member: Address, mut offset: Value, passed: Passed) -> (Value, Value) {
        let (ir, align) = (self.ir(), i128::from(passed.align.bytes()));
        if passed.vectors.is_none() && passed.align > GENERAL_REGISTER {
            offset = ir.binary_immediate(BinaryOperator::Add, offset, align - 1, "align_regoffs");
            offset = ir.binary_immediate(BinaryOperator::And, offset, -align, "aligned_regoffs");
        }
        let size =
            passed.vectors.map_or(GENERAL_REGISTER.round_up(passed.size), |(_, count)| count * VECTOR_REGISTER.bytes());
        let next = ir.binary_immediate(BinaryOperator::Add, offset, size.into(), "new_reg_offs");
        self.plain_store(next, member);
        (offset, self.ir().compare_with_zero(IntegerPredicate::Sle, next, "inreg"))
    }

    /// Each member of a homogeneous aggregate was saved in a register of its own.
    fn join_registers(&mut self, first: Address, count: u64, align: Align) -> Address {
        let types = &mut self.module.ir.types;
        let (array, size) = (types.array(first.element, count), types.size(first.element));
        let align = align.max(types.align(first.element));
        let whole = self.ir_temporary(array, align, "tmp");
        for index in 0..count {
            let register = self.byte_address(first, index * VECTOR_REGISTER.bytes(), "");
            let indices = [0, index].map(|index| self.size_constant(index));
            let member = self.ir().gep(array, whole.pointer, &indices, GepFlags::IN_BOUNDS, "");
            let value = self.plain_load(register, "");
            self.ir().store(value, member, align.at_offset(index * size));
        }
        whole
    }

    fn take_stack(&mut self, list: Address, passed: Passed) -> Value {
        let (member, mut pointer) = self.list_member(list, STACK, "stack");
        if passed.align > GENERAL_REGISTER {
            pointer = self.round_up_pointer(pointer, passed.align);
        }
        let start = Address::new(pointer, ir::Type::I8, GENERAL_REGISTER);
        let next = self.byte_address(start, GENERAL_REGISTER.round_up(passed.size), "new_stack");
        self.plain_store(next.pointer, member);
        pointer
    }
}
