//! The inner loop.

use super::integer;
use crate::interpret::decode::{Binary, Code, Op, Position, Register, Transfer, Unary};
use crate::interpret::fault::{Access, Fault, Result, fail, undefined};
use crate::interpret::memory::Memory;
use crate::interpret::report::Kind;
use crate::interpret::word::{Word, are_related};
use crate::ir::BinaryOperator;

/// Where a call is in its function.
#[derive(Clone, Copy)]
pub struct Cursor {
    pub position: Position,
    pub came_from: Option<Position>,
    pub fuel: u64,
}

enum Flow {
    Next,
    Jump(Position),
    /// The op is not for this loop.
    Leave,
}

/// Runs ops until one fails, one needs the stack, or the fuel is used up. The cursor is then at that op.
#[inline]
pub fn run(code: &Code, registers: &mut [Word], memory: &mut Memory, cursor: &mut Cursor) -> Result {
    let ops = &code.ops[..];
    let mut frame = Frame { code, registers, memory };
    let mut position = cursor.position as usize;
    let mut fuel = cursor.fuel;
    let mut outcome = Ok(());
    while fuel > 0 {
        match frame.execute(&ops[position], &cursor.came_from) {
            Ok(Flow::Next) => position += 1,
            Ok(Flow::Jump(target)) => {
                cursor.came_from = Some(position as Position);
                position = target as usize;
            }
            Ok(Flow::Leave) => break,
            Err(fault) => {
                outcome = Err(fault);
                break;
            }
        }
        fuel -= 1;
    }
    cursor.position = position as Position;
    cursor.fuel = fuel;
    outcome
}

struct Frame<'a> {
    code: &'a Code,
    registers: &'a mut [Word],
    memory: &'a mut Memory,
}

impl Frame<'_> {
    #[inline(always)]
    fn execute(&mut self, op: &Op, came_from: &Option<Position>) -> Result<Flow> {
        match *op {
            Op::Nothing => {}

            Op::EnterScope(variable) => self.set(variable, Word::NEVER_SET),
            Op::LeaveScope(variable) => self.set(variable, Word::OUT_OF_SCOPE),
            Op::Read(Unary { result, operand }) => {
                let word = self.get(operand);
                if word.is_vacant_variable() {
                    return fail(Fault::NeverSet);
                }
                self.set(result, word);
            }
            Op::Copy(copy) => self.map(copy, |word| word),
            Op::Give(copy, demand) => {
                if !demand.is_met_by(self.get(copy.operand)) {
                    return fail(Fault::UnsetOperand);
                }
                self.map(copy, |word| word);
            }

            Op::Load8(transfer) => self.load(transfer, Memory::load::<1>)?,
            Op::Load16(transfer) => self.load(transfer, Memory::load::<2>)?,
            Op::Load32(transfer) => self.load(transfer, Memory::load::<4>)?,
            Op::Load64(transfer) => self.load(transfer, Memory::load::<8>)?,
            Op::LoadPointer(transfer) => self.load(transfer, Memory::load_pointer)?,
            Op::Store8(transfer) => self.store(transfer, Memory::store::<1>)?,
            Op::Store16(transfer) => self.store(transfer, Memory::store::<2>)?,
            Op::Store32(transfer) => self.store(transfer, Memory::store::<4>)?,
            Op::Store64(transfer) => self.store(transfer, Memory::store::<8>)?,
            Op::StorePointer(transfer) => self.store(transfer, Memory::store_pointer)?,
            Op::Assign { to, from, size, misalignment } => {
                let size = self.get(size).bits;
                assign(self.memory, self.registers[to as usize], self.registers[from as usize], size, misalignment)?;
            }

            Op::Member(member, offset) => self.map(member, |pointer| pointer.plus(offset.into())),
            Op::Advance(Binary { result, left, right, spare }, scale) => {
                let index = integer::signed(self.number(right)?, spare);
                self.set(result, self.memory.advance(self.get(left), index, scale)?);
            }
            Op::Element { is_accessed, narrows, result, array, index, scale, length } => {
                let array = self.get(array);
                let index = self.number(index)?;
                let length = u64::from(length);
                if index >= length && (is_accessed || index > length) {
                    return fail(Fault::Subscript { array, index: index as i64, length });
                }
                let array = if narrows { array.narrowed(length * u64::from(scale)) } else { array };
                self.set(result, array.plus(index * u64::from(scale)));
            }
            Op::Narrow(decay, size) => self.map(decay, |array| array.narrowed(size.into())),
            Op::Whole(cast, spare) => self.map(cast, |pointer| integer::truncate(pointer.whole(), spare)),
            Op::ToPointer(cast) => self.map(cast, Word::as_pointer),
            Op::Distance(pair) => self.related_pointers(pair, u64::wrapping_sub)?,
            Op::PointerBelow(pair) => self.related_pointers(pair, |left, right| (left < right).into())?,
            Op::PointerNotAbove(pair) => self.related_pointers(pair, |left, right| (left <= right).into())?,
            Op::SamePointer(pair) => self.pointers(pair, |left, right| Ok((left == right).into()))?,
            Op::OtherPointer(pair) => self.pointers(pair, |left, right| Ok((left != right).into()))?,

            Op::Add(pair) => self.numbers(pair, |left, right, spare| integer::cut(left.wrapping_add(right), spare))?,
            Op::Subtract(pair) => {
                self.numbers(pair, |left, right, spare| integer::cut(left.wrapping_sub(right), spare))?;
            }
            Op::Multiply(pair) => {
                self.numbers(pair, |left, right, spare| integer::cut(left.wrapping_mul(right), spare))?;
            }
            Op::Divide(pair) => self.partial(pair, BinaryOperator::UDiv)?,
            Op::Remainder(pair) => self.partial(pair, BinaryOperator::URem)?,
            Op::SignedAdd(pair) => self.partial(pair, BinaryOperator::Add)?,
            Op::SignedSubtract(pair) => self.partial(pair, BinaryOperator::Sub)?,
            Op::SignedMultiply(pair) => self.partial(pair, BinaryOperator::Mul)?,
            Op::SignedDivide(pair) => self.partial(pair, BinaryOperator::SDiv)?,
            Op::SignedRemainder(pair) => self.partial(pair, BinaryOperator::SRem)?,
            Op::SignedShiftLeft(pair) => self.partial(pair, BinaryOperator::Shl)?,
            Op::ShiftLeft(pair) => self.shift(pair, BinaryOperator::Shl)?,
            Op::ShiftRight(pair) => self.shift(pair, BinaryOperator::LShr)?,
            Op::SignedShiftRight(pair) => self.shift(pair, BinaryOperator::AShr)?,
            Op::And(pair) => self.bitwise(pair, BinaryOperator::And),
            Op::Or(pair) => self.bitwise(pair, BinaryOperator::Or),
            Op::Xor(pair) => self.bitwise(pair, BinaryOperator::Xor),
            Op::Equal(pair) => self.numbers(pair, |left, right, _| (left == right).into())?,
            Op::NotEqual(pair) => self.numbers(pair, |left, right, _| (left != right).into())?,
            Op::Below(pair) => self.numbers(pair, |left, right, _| (left < right).into())?,
            Op::NotAbove(pair) => self.numbers(pair, |left, right, _| (left <= right).into())?,
            Op::Less(pair) => self.numbers(pair, |left, right, spare| integer::is_less(left, right, spare).into())?,
            Op::NotGreater(pair) => {
                self.numbers(pair, |left, right, spare| (!integer::is_less(right, left, spare)).into())?;
            }
            Op::Truncate(cast, spare) => self.map(cast, |word| integer::truncate(word, spare)),
            Op::SignExtend(cast, narrow, wide) => self.map(cast, |word| integer::sign_extend(word, narrow, wide)),
            Op::ToBool(cast) => {
                let byte = self.get(cast.operand);
                if byte.bits > 1 && byte.shadow == 0 {
                    return invalid_bool(byte.bits);
                }
                self.set(cast.result, integer::truncate(byte, 63));
            }

            Op::Real(pair, operator) => self.numbers(pair, |left, right, spare| real(operator, left, right, spare))?,
            Op::CompareReals(pair, predicate) => self.numbers(pair, |left, right, spare| {
                predicate.accepts(as_double(left, spare).partial_cmp(&as_double(right, spare))).into()
            })?,
            Op::MultiplyAdd(pair, addend) => {
                let addend = f64::from_bits(self.number(addend)?);
                self.numbers(pair, |left, right, _| (f64::from_bits(left) * f64::from_bits(right) + addend).to_bits())?;
            }
            Op::SignedToDouble(cast, spare) => {
                self.convert(cast, |bits| Ok((integer::signed(bits, spare) as f64).to_bits()))?;
            }
            Op::DoubleToSigned(cast, spare) => self.convert(cast, |bits| integer::from_double(bits, spare))?,
            Op::FloatToDouble(cast) => self.convert(cast, |bits| Ok(as_double(bits, 32).to_bits()))?,
            Op::DoubleToFloat(cast) => self.convert(cast, |bits| Ok((f64::from_bits(bits) as f32).to_bits().into()))?,

            Op::Select(Binary { result, left, right, .. }, condition) => {
                let operand = if self.number(condition)? != 0 { left } else { right };
                self.set(result, self.get(operand));
            }
            Op::Phi { result, words, edges } => {
                let edges = &self.code.phis[edges as usize];
                if let Ok(edge) = edges.binary_search_by_key(came_from, |&(branch, _)| Some(branch)) {
                    for word in 0..words {
                        self.set(result + word, self.get(edges[edge].1 + word));
                    }
                }
            }
            Op::Jump(target) => return Ok(Flow::Jump(target)),
            Op::Branch { condition, if_true, if_false } => {
                if self.number(condition)? == 0 {
                    // A real branch lets the processor run ahead, where choosing the target would make it wait.
                    std::hint::cold_path();
                    return Ok(Flow::Jump(if_false));
                }
                return Ok(Flow::Jump(if_true));
            }
            Op::Switch { condition, table } => {
                return Ok(Flow::Jump(self.code.switches[table as usize].target(self.number(condition)?)));
            }

            Op::Call(_) | Op::Return { .. } | Op::Create { .. } | Op::Destroy(_) | Op::General => {
                return Ok(Flow::Leave);
            }
        }
        Ok(Flow::Next)
    }

    #[inline(always)]
    fn get(&self, register: Register) -> Word {
        self.registers[register as usize]
    }

    #[inline(always)]
    fn set(&mut self, register: Register, word: Word) {
        self.registers[register as usize] = word;
    }

    /// The bits of a number whose value matters.
    #[inline(always)]
    fn number(&self, register: Register) -> Result<u64> {
        let word = self.get(register);
        if word.shadow == 0 { Ok(word.bits) } else { fail(Fault::UnsetOperand) }
    }

    #[inline(always)]
    fn map(&mut self, Unary { result, operand }: Unary, change: impl FnOnce(Word) -> Word) {
        self.set(result, change(self.get(operand)));
    }

    #[inline(always)]
    fn convert(&mut self, Unary { result, operand }: Unary, change: impl FnOnce(u64) -> Result<u64>) -> Result {
        self.set(result, Word::new(change(self.number(operand)?)?));
        Ok(())
    }

    #[inline(always)]
    fn load(&mut self, transfer: Transfer, load: impl FnOnce(&Memory, Word, u8) -> Result<Word>) -> Result {
        self.set(transfer.value, load(self.memory, self.get(transfer.pointer), transfer.misalignment)?);
        Ok(())
    }

    #[inline(always)]
    fn store(&mut self, transfer: Transfer, store: impl FnOnce(&mut Memory, Word, u8, Word) -> Result) -> Result {
        let pointer = self.get(transfer.pointer);
        let value = self.get(transfer.value);
        store(self.memory, pointer, transfer.misalignment, value)
    }

    /// An operation that is defined for all numbers.
    #[inline(always)]
    fn numbers(&mut self, pair: Binary, compute: impl FnOnce(u64, u64, u8) -> u64) -> Result {
        self.set(pair.result, Word::new(compute(self.number(pair.left)?, self.number(pair.right)?, pair.spare)));
        Ok(())
    }

    /// One that is not.
    #[inline(always)]
    fn partial(&mut self, pair: Binary, operator: BinaryOperator) -> Result {
        let left = self.number(pair.left)?;
        let right = self.number(pair.right)?;
        let Some(result) = integer::checked(operator, left, right, pair.spare) else {
            return integer::refuse(operator, left, right, pair.spare);
        };
        self.set(pair.result, Word::new(result));
        Ok(())
    }

    /// Bits that were never set move with the others.
    #[inline(always)]
    fn shift(&mut self, pair: Binary, operator: BinaryOperator) -> Result {
        let word = self.get(pair.left);
        let count = self.number(pair.right)?;
        if count >= u64::from(64 - pair.spare) {
            return integer::refuse(operator, word.bits, count, pair.spare);
        }
        let [bits, shadow] = [word.bits, word.shadow].map(|bits| integer::shift(operator, bits, count, pair.spare));
        self.set(pair.result, Word { bits, shadow });
        Ok(())
    }

    #[inline(always)]
    fn bitwise(&mut self, pair: Binary, operator: BinaryOperator) {
        let left = self.get(pair.left);
        let right = self.get(pair.right);
        let [bits, shadow] = integer::bitwise(operator, [left.bits, left.shadow], [right.bits, right.shadow]);
        self.set(pair.result, Word { bits, shadow });
    }

    #[inline(always)]
    fn pointers(&mut self, pair: Binary, compute: impl FnOnce(u64, u64) -> Result<u64>) -> Result {
        let left = self.get(pair.left);
        let right = self.get(pair.right);
        if left.is_unset_pointer() || right.is_unset_pointer() {
            return fail(Fault::UnsetOperand);
        }
        self.set(pair.result, Word::new(compute(left.bits, right.bits)?));
        Ok(())
    }

    #[inline(always)]
    fn related_pointers(&mut self, pair: Binary, compute: impl FnOnce(u64, u64) -> u64) -> Result {
        self.pointers(pair, |left, right| {
            if are_related(left, right) { Ok(compute(left, right)) } else { fail(Fault::Unrelated([left, right])) }
        })
    }
}

#[inline(never)]
fn assign(memory: &mut Memory, to: Word, from: Word, size: u64, misalignment: u8) -> Result {
    for (pointer, is_write) in [(from, false), (to, true)] {
        if pointer.bits as u8 & misalignment != 0 {
            return fail(Fault::Access(Access { pointer, size, align: u64::from(misalignment) + 1, is_write }));
        }
    }
    if to.bits != from.bits {
        memory.check_disjoint(to, from, size)?;
    }
    memory.copy(to, from, size)
}

#[cold]
fn invalid_bool(byte: u64) -> Result<Flow> {
    undefined(Kind::InvalidValue, format!("reads a `_Bool` whose byte holds {byte}"))
}

#[inline(always)]
fn as_double(bits: u64, spare: u8) -> f64 {
    if spare == 0 { f64::from_bits(bits) } else { f32::from_bits(bits as u32).into() }
}

/// A `double` has over twice the digits of a `float`, so computing one of those in it and rounding again is exact.
#[inline(always)]
fn real(operator: BinaryOperator, left: u64, right: u64, spare: u8) -> u64 {
    let left = as_double(left, spare);
    let right = as_double(right, spare);
    let result = match operator {
        BinaryOperator::FAdd => left + right,
        BinaryOperator::FSub => left - right,
        BinaryOperator::FMul => left * right,
        _ => left / right,
    };
    if spare == 0 { result.to_bits() } else { (result as f32).to_bits().into() }
}
