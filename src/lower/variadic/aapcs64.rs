//! `va_arg` in Arm's 64-bit procedure call standard. Each offset into the saved registers is negative while any are
//! left.

use super::VaArg;
use crate::ir::{self, Align, BinaryOperator, GepFlags, IntegerPredicate, Value};
use crate::lower::abi::{Passing, alignment_of_fields};
use crate::lower::emit::Address;

const STACK: u32 = 0;
const GENERAL_REGISTER: Align = Align::from_bytes(8);
const VECTOR_REGISTER: Align = Align::from_bytes(16);

/// What was passed for an argument, which for a large one is a pointer to it.
#[derive(Clone, Copy)]
struct ArgumentShape {
    size: u64,
    align: Align,
    /// The type in each vector register, and how many there are, unless it travels in general registers.
    vectors: Option<(ir::Type, u64)>,
}

impl VaArg<'_> {
    pub(super) fn next_in_aapcs64(&mut self) -> Address {
        let shape = self.argument_shape();
        let align = self.natural_align();
        let names = ["vaarg.maybe_reg", "vaarg.in_reg", "vaarg.on_stack", "vaarg.end"];
        let [undecided, registers, stack, end] = names.map(|name| self.ir.new_block(name));
        let (top, member, name) = if shape.vectors.is_some() { (2, 4, "vr_offs") } else { (1, 3, "gr_offs") };
        let (member, offset) = self.list_member(member, name);
        let is_exhausted = self.ir.compare_with_zero(IntegerPredicate::Sge, offset, "");
        self.ir.conditional_branch(is_exhausted, stack, undecided);

        self.ir.start_block(undecided);
        let (offset, fits) = self.take_registers(member, offset, shape);
        self.ir.conditional_branch(fits, registers, stack);

        self.ir.start_block(registers);
        let (_, top) = self.list_member(top, "reg_top");
        let saved = self.ir.gep(ir::Type::I8, top, &[offset], GepFlags::IN_BOUNDS, "");
        let in_registers = match shape.vectors {
            Some((element, count @ 2..)) => {
                self.join_registers(Address::new(saved, element, VECTOR_REGISTER), count, align)
            }
            Some(_) => Address::new(saved, ir::Type::PTR, VECTOR_REGISTER),
            None => Address::new(saved, ir::Type::PTR, GENERAL_REGISTER),
        };
        self.ir.branch_to(end);

        self.ir.start_block(stack);
        let on_stack = Address::new(self.take_stack(shape), ir::Type::PTR, align.max(GENERAL_REGISTER));
        self.ir.start_block(end);
        let address = self.merge_addresses([(in_registers, registers), (on_stack, stack)], "vaargs.addr");
        match self.argument.passing {
            Passing::Indirect { .. } => Address::new(self.ir.plain_load(address, "vaarg.addr"), ir::Type::I8, align),
            _ => address,
        }
    }

    fn natural_align(&self) -> Align {
        Align::from_bytes(alignment_of_fields(self.types, self.argument.ty))
    }

    fn argument_shape(&mut self) -> ArgumentShape {
        let ty = match self.argument.passing {
            Passing::Indirect { .. } => return ArgumentShape { size: 8, align: GENERAL_REGISTER, vectors: None },
            Passing::Direct { ty, .. } => ty,
            _ => self.stored,
        };
        let types = &self.ir.types;
        let (element, count) = match *types.kind(ty) {
            ir::TypeKind::Array { element, length } => (element, length),
            _ => (ty, 1),
        };
        let vectors = (types.is_float(element) || types.is_vector(element)).then_some((element, count));
        ArgumentShape { size: self.size(), align: self.natural_align(), vectors }
    }

    /// Moves the offset past the self.argument. Returns where the argument starts, and whether it fitted.
    fn take_registers(&mut self, member: Address, mut offset: Value, shape: ArgumentShape) -> (Value, Value) {
        let ir = &mut *self.ir;
        let align = i128::from(shape.align.bytes());
        if shape.vectors.is_none() && shape.align > GENERAL_REGISTER {
            offset = ir.binary_immediate(BinaryOperator::Add, offset, align - 1, "align_regoffs");
            offset = ir.binary_immediate(BinaryOperator::And, offset, -align, "aligned_regoffs");
        }
        let size =
            shape.vectors.map_or(GENERAL_REGISTER.round_up(shape.size), |(_, count)| count * VECTOR_REGISTER.bytes());
        let next = ir.binary_immediate(BinaryOperator::Add, offset, size.into(), "new_reg_offs");
        self.ir.plain_store(next, member);
        (offset, self.ir.compare_with_zero(IntegerPredicate::Sle, next, "inreg"))
    }

    /// Each member of a homogeneous aggregate was saved in a register of its own.
    fn join_registers(&mut self, first: Address, count: u64, align: Align) -> Address {
        let types = &mut self.ir.types;
        let array = types.array(first.element, count);
        let size = types.size(first.element);
        let align = align.max(types.align(first.element));
        let whole = self.ir.temporary(array, align, "tmp");
        for index in 0..count {
            let register = self.ir.byte_address(first, index * VECTOR_REGISTER.bytes(), "");
            let indices = [0, index].map(|index| self.ir.size_value(index));
            let member = self.ir.gep(array, whole.pointer, &indices, GepFlags::IN_BOUNDS, "");
            let value = self.ir.plain_load(register, "");
            self.ir.store(value, member, align.at_offset(index * size));
        }
        whole
    }

    fn take_stack(&mut self, shape: ArgumentShape) -> Value {
        let (member, mut pointer) = self.list_member(STACK, "stack");
        if shape.align > GENERAL_REGISTER {
            pointer = self.round_up_pointer(pointer, shape.align);
        }
        let start = Address::new(pointer, ir::Type::I8, GENERAL_REGISTER);
        let next = self.ir.byte_address(start, GENERAL_REGISTER.round_up(shape.size), "new_stack");
        self.ir.plain_store(next.pointer, member);
        pointer
    }
}
