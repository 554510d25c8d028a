//! `va_arg` in the x86-64 System V ABI (section 3.5.7): from the saved registers while they last, then from the stack.

use super::VaArg;
use crate::ir::{self, Align, BinaryOperator, GepFlags, IntegerPredicate, Value};
use crate::lower::abi::Passing;
use crate::lower::emit::Address;

/// One of the two runs of registers in the register save area.
struct Bank {
    /// The member of `va_list` that holds the offset of the next one.
    member: u32,
    offset_name: &'static str,
    test_name: &'static str,
    register_size: u32,
    end: u32,
}

const GENERAL: Bank = Bank { member: 0, offset_name: "gp_offset", test_name: "fits_in_gp", register_size: 8, end: 48 };
const VECTOR: Bank = Bank { member: 1, offset_name: "fp_offset", test_name: "fits_in_fp", register_size: 16, end: 176 };
const OVERFLOW_AREA: u32 = 2;
const REGISTER_SAVE_AREA: u32 = 3;
const EIGHTBYTE: Align = Align::from_bytes(8);

/// What an argument needs of one bank.
#[derive(Clone, Copy)]
struct Claim {
    member: Address,
    offset: Value,
    size: u32,
    fits: Value,
}

impl VaArg<'_> {
    pub(super) fn next_in_system_v(&mut self) -> Address {
        let needed = self.argument.needed;
        let claims = [self.claim(&GENERAL, needed.integer), self.claim(&VECTOR, needed.float)];
        let fits = match claims {
            [None, None] => return self.next_in_overflow_area(),
            [Some(only), None] | [None, Some(only)] => only.fits,
            [Some(general), Some(vector)] => self.ir.binary(BinaryOperator::And, general.fits, vector.fits, ""),
        };
        let [registers, memory, end] =
            ["vaarg.in_reg", "vaarg.in_mem", "vaarg.end"].map(|name| self.ir.new_block(name));
        self.ir.conditional_branch(fits, registers, memory);

        self.ir.start_block(registers);
        let in_registers = self.read_saved_registers(claims.map(|claim| Some(claim?.offset)));
        for claim in claims.into_iter().flatten() {
            let next = self.ir.binary_immediate(BinaryOperator::Add, claim.offset, claim.size.into(), "");
            self.ir.plain_store(next, claim.member);
        }
        self.ir.branch_to(end);

        self.ir.start_block(memory);
        let in_memory = self.next_in_overflow_area();
        self.ir.start_block(end);
        self.merge_addresses([(in_registers, registers), (in_memory, memory)], "vaarg.addr")
    }

    fn claim(&mut self, bank: &Bank, count: u32) -> Option<Claim> {
        if count == 0 {
            return None;
        }
        let (member, offset) = self.list_member(bank.member, bank.offset_name);
        let size = count * bank.register_size;
        let last_start = self.ir.integer_value(ir::Type::I32, bank.end - size);
        let fits = self.ir.integer_compare(IntegerPredicate::Ule, offset, last_start, bank.test_name);
        Some(Claim { member, offset, size, fits })
    }

    fn read_saved_registers(&mut self, offsets: [Option<Value>; 2]) -> Address {
        let area = self.ir.field_address(self.list, REGISTER_SAVE_AREA, "");
        let area = self.ir.plain_load(area, "reg_save_area");
        let saved = offsets.map(|offset| Some(self.ir.gep(ir::Type::I8, area, &[offset?], GepFlags::empty(), "")));
        let pair = match self.argument.passing {
            Passing::Direct { ty, .. } => ty,
            _ => self.stored,
        };
        match saved {
            [Some(general), Some(vector)] => {
                let types = &self.ir.types;
                let halves = [0, 1].map(|index| {
                    let half = types.element(pair, index);
                    let register = if types.is_float(types.scalar(half)) { vector } else { general };
                    Address::new(register, half, types.align(half))
                });
                self.join_halves(pair, halves)
            }
            [None, Some(vector)] if self.argument.needed.float == 2 => {
                let low = Address::new(vector, ir::Type::I8, Align::from_bytes(VECTOR.register_size.into()));
                let halves = [low, self.ir.byte_address(low, VECTOR.register_size.into(), "")];
                let halves = [0, 1].map(|index| halves[index].with_element(self.ir.types.element(pair, index as u64)));
                self.join_halves(pair, halves)
            }
            [None, Some(vector)] => Address::new(vector, ir::Type::I8, Align::from_bytes(VECTOR.register_size.into())),
            [general, None] => {
                let saved = Address::new(general.unwrap_or(area), ir::Type::I8, EIGHTBYTE);
                if self.align() <= EIGHTBYTE {
                    return saved;
                }
                let aligned = self.temporary("tmp");
                let size = self.ir.integer_value(ir::Type::I64, self.size());
                self.ir.copy_bytes(aligned, saved, size, false);
                aligned
            }
        }
    }

    /// Two registers that were not saved side by side are copied into one object.
    fn join_halves(&mut self, pair: ir::Type, halves: [Address; 2]) -> Address {
        let whole = self.temporary("tmp").with_element(pair);
        for (index, half) in (0..).zip(halves) {
            let value = self.ir.plain_load(half, "");
            self.ir.store_field(value, whole, index);
        }
        whole
    }

    fn next_in_overflow_area(&mut self) -> Address {
        let (member, mut pointer) = self.list_member(OVERFLOW_AREA, "overflow_arg_area");
        let align = self.align();
        if align > EIGHTBYTE {
            pointer = self.round_up_pointer(pointer, align);
        }
        let size = self.ir.integer_value(ir::Type::I32, EIGHTBYTE.round_up(self.size()));
        let next = self.ir.gep(ir::Type::I8, pointer, &[size], GepFlags::empty(), "overflow_arg_area.next");
        self.ir.plain_store(next, member);
        Address::new(pointer, ir::Type::I8, align)
    }
}
