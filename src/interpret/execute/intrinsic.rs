//! Calls that enter no function: LLVM's intrinsics, the facts that lowering has stated, and inline assembly.

use super::general::General;
use super::numeric::{format_of, values};
use super::wide;
use crate::interpret::decode::stated_fact;
use crate::interpret::fault::{Fault, Result, fail, undefined, unsupported};
use crate::interpret::image::{self, Image, Lane};
use crate::interpret::math;
use crate::interpret::program::expression_of;
use crate::interpret::report::Kind;
use crate::interpret::signature::Typed;
use crate::interpret::word::Word;
use crate::ir::arithmetic::{self, low_bits, sign_extend};
use crate::ir::{BinaryOperator, Call, ConstantKind, Intrinsic, Operation, Value};
use crate::lower::emit::fact::Fact;
use crate::support::float::Float;

impl General<'_, '_> {
    pub(super) fn call(&mut self, call: &Call) -> Result {
        let arguments = &self.body[call.arguments];
        if let Some(fact) = stated_fact(self.module, self.body, self.id) {
            return self.fact(fact, arguments);
        }
        if let Some(intrinsic) = self.module.called_intrinsic(call) {
            return self.intrinsic(intrinsic, arguments);
        }
        match call.callee.as_constant().map(|callee| self.module.constant(callee)) {
            Some(&ConstantKind::Global(intrinsic)) => unsupported(format_args!("`{}`", self.module[intrinsic].name())),
            Some(ConstantKind::InlineAssembly(assembly)) if assembly.template.trim_ascii().is_empty() => {
                self.empty_assembly(&assembly.constraints, arguments)
            }
            _ => unsupported("inline assembly"),
        }
    }

    /// Assembly without instructions only hides values from the optimizer. Each output is the input that is tied to it.
    fn empty_assembly(&mut self, constraints: &str, arguments: &[Value]) -> Result {
        let ty = self.instruction.ty;
        let mut result = Image::default();
        result.resize(image::size(self.types, ty));
        result.unset.fill(u8::MAX);
        let has_argument = |constraint: &&str| !constraint.starts_with('=') || constraint.contains('*');
        for (constraint, &argument) in constraints.split(',').filter(has_argument).zip(arguments) {
            let Ok(output) = constraint.parse::<u64>() else { continue };
            if constraints.contains("=*") {
                return unsupported("inline assembly");
            }
            let offset = if self.types.is_aggregate(ty) { image::part_offset(self.types, ty, output) } else { 0 };
            let mut input = self.image(argument);
            input.resize(image::size(
                self.types,
                if self.types.is_aggregate(ty) { self.types.element(ty, output) } else { ty },
            ));
            result.replace_part(offset, &input);
        }
        self.give(&result)
    }

    fn fact(&mut self, fact: Fact, arguments: &[Value]) -> Result {
        let unit = self.core.unit();
        let first = self.word(arguments[0]);
        match (fact, expression_of(self.instruction).map(|expr| unit.tree()[expr].ty)) {
            (Fact::Constant, _) => {
                self.core.memory.set_read_only(first.bits, true);
                Ok(())
            }
            (Fact::Length, Some(ty)) => {
                let bits = self.number(arguments[0])?;
                let length = if unit.types().is_signed(ty) { self.signed(arguments[0])?.into() } else { bits as i128 };
                if length > 0 {
                    return Ok(());
                }
                undefined(Kind::ArrayLength, format!("is {length}, but the length of an array must be positive"))
            }
            (Fact::Part, _) => self.give_word(first.narrowed(self.number(arguments[1])? as u64)),
            (Fact::NextArgument, Some(ty)) => {
                let argument = self.core.next_argument(first, Typed::new(unit.types(), ty))?;
                self.give_word(argument)
            }
            _ => self.refuse(),
        }
    }

    fn intrinsic(&mut self, intrinsic: Intrinsic, arguments: &[Value]) -> Result {
        use Intrinsic::*;
        match (intrinsic, arguments) {
            (Memcpy | MemcpyInline | Memmove, &[to, from, size, _]) => {
                let [to, from] = [to, from].map(|pointer| self.word(pointer));
                let size = self.number(size)? as u64;
                if intrinsic != Memmove {
                    self.core.memory.check_disjoint(to, from, size)?;
                }
                self.core.memory.copy(to, from, size)
            }
            (Memset | MemsetInline, &[to, byte, size, _]) => {
                let to = self.word(to);
                let byte = self.number(byte)? as u8;
                let size = self.number(size)? as u64;
                self.core.memory.fill(to, size, byte)
            }
            (PtrMask, &[pointer, mask]) => {
                let pointer = self.word(pointer);
                self.give_word(Word { bits: pointer.bits & self.number(mask)? as u64, ..pointer })
            }
            (StackSave, _) => self.give_word(Word::new(self.core.memory.serial)),
            (StackRestore, &[saved]) => {
                self.core.restore_stack(self.word(saved).bits);
                Ok(())
            }
            (VaStart, &[list]) => self.core.start_list(self.word(list)),
            (VaEnd, &[list]) => {
                let list = self.word(list);
                self.core.memory.store_pointer(list, 0, Word::UNSET)
            }
            (VaCopy, &[to, from]) => {
                let [to, from] = [to, from].map(|list| self.word(list));
                self.core.memory.copy(to, from, 8)
            }
            (Assume, &[condition]) if self.number(condition)? == 0 => {
                undefined(Kind::Unreachable, "assumes what is false")
            }
            (Assume | Prefetch | ClearCache | UnwindInit | NoAliasScopeDecl | VarAnnotation, _) => Ok(()),
            (PtrAnnotation, &[pointer, ..]) => {
                let pointer = self.word(pointer);
                self.give_word(pointer)
            }
            (ReadRegister | WriteRegister, _) => unsupported("a global register variable"),
            (FrameAddress | ReturnAddress, &[level]) => {
                let level = self.number(level)? as usize;
                let address = if intrinsic == FrameAddress {
                    self.core.frame_address(level)
                } else {
                    self.core.return_address(level)
                };
                self.give_word(Word::new(address))
            }
            // Lowering has filled the first word of the buffer, and needs the others no more.
            (SetJump, &[buffer]) => {
                self.core.save_checkpoint(self.word(buffer).plus(8))?;
                self.give_word(Word::new(0))
            }
            (LongJump, &[buffer]) => self.core.jump_without_library(self.word(buffer).plus(8)),
            (Trap | DebugTrap | UbsanTrap, _) => {
                fail(Fault::Sentence { kind: Kind::Trap, text: "the program has reached a trap".into() })
            }
            _ => {
                let result = self.pure_intrinsic(intrinsic, arguments)?;
                self.give(&result)
            }
        }
    }

    fn pure_intrinsic(&self, intrinsic: Intrinsic, arguments: &[Value]) -> Result<Image> {
        use Intrinsic::*;
        let constant = |bits| Ok(self.of_lanes(&[Lane::new(bits)]));
        match (intrinsic, arguments) {
            (Expect | ExpectWithProbability, &[value, ..]) => Ok(self.image(value)),
            (IsConstant, _) => constant(0),
            (ObjectSize, &[_, is_minimum, ..]) => constant(if self.number(is_minimum)? == 0 { u128::MAX } else { 0 }),
            // Rounding is always to nearest.
            (GetRounding, _) => constant(1),
            (SaddWithOverflow, _) => self.with_overflow(BinaryOperator::Add, true, arguments),
            (SsubWithOverflow, _) => self.with_overflow(BinaryOperator::Sub, true, arguments),
            (SmulWithOverflow, _) => self.with_overflow(BinaryOperator::Mul, true, arguments),
            (UaddWithOverflow, _) => self.with_overflow(BinaryOperator::Add, false, arguments),
            (UsubWithOverflow, _) => self.with_overflow(BinaryOperator::Sub, false, arguments),
            (UmulWithOverflow, _) => self.with_overflow(BinaryOperator::Mul, false, arguments),
            (_, &[first, ..]) if self.types.is_float(self.types.scalar(self.type_of(first))) => {
                self.on_floats(intrinsic, arguments)
            }
            (_, &[first, ..]) if self.types.bits(self.types.scalar(self.type_of(first))) <= 128 => {
                self.on_integers(intrinsic, arguments)
            }
            _ => refuse(intrinsic),
        }
    }

    fn with_overflow(&self, operator: BinaryOperator, is_signed: bool, arguments: &[Value]) -> Result<Image> {
        let ty = self.type_of(arguments[0]);
        let bits = self.types.bits(ty) as u32;
        if bits > 128 {
            let (wrapped, overflows) = wide::wrapping(self, operator, is_signed, [arguments[0], arguments[1]])?;
            return Ok(self.pair(wrapped, &[overflows.into()]));
        }
        let [left, right] = [self.number(arguments[0])?, self.number(arguments[1])?];
        let wrapped = Lane::new(arithmetic::integer(operator, left, right, bits).unwrap_or(0));
        let overflows = arithmetic::overflows(operator, is_signed, [left, right], bits);
        Ok(self.pair(Image::of_lanes(&[wrapped], self.types, ty), &[overflows.into()]))
    }

    /// The result, which is a struct of these two.
    fn pair(&self, mut first: Image, second: &[u8]) -> Image {
        first.resize(image::size(self.types, self.instruction.ty));
        first.replace_part(image::part_offset(self.types, self.instruction.ty, 1), &Image::of_values(second));
        first
    }

    fn on_integers(&self, intrinsic: Intrinsic, arguments: &[Value]) -> Result<Image> {
        use Intrinsic::*;
        let width = self.types.bits(self.types.scalar(self.type_of(arguments[0]))) as u32;
        let spare = 128 - width;
        self.lanewise(three(arguments), |lanes| {
            let [first, second, third] = values(lanes)?;
            let [signed_first, signed_second] = [first, second].map(|bits| sign_extend(bits, width));
            let largest = (low_bits(width) / 2) as i128;
            let count = (third % u128::from(width)) as u32;
            Ok(Lane::new(match intrinsic {
                Bswap => first.swap_bytes() >> spare,
                Bitreverse => first.reverse_bits() >> spare,
                Ctpop => first.count_ones().into(),
                Ctlz | Cttz if first == 0 && second != 0 && !self.is_followed_by_choice() => {
                    return undefined(Kind::LibraryArgument, "counts the zeros of 0, which has no one to stop at");
                }
                Ctlz => (first.leading_zeros() - spare).into(),
                Cttz => first.trailing_zeros().min(width).into(),
                Abs if second != 0 && signed_first == !largest => {
                    return undefined(
                        Kind::SignedOverflow,
                        format!("overflows: its type cannot hold -({signed_first})"),
                    );
                }
                Abs => signed_first.unsigned_abs(),
                Umax => first.max(second),
                Umin => first.min(second),
                Smax => signed_first.max(signed_second) as u128,
                Smin => signed_first.min(signed_second) as u128,
                UaddSat => first.saturating_add(second).min(low_bits(width)),
                UsubSat => first.saturating_sub(second),
                SaddSat => signed_first.saturating_add(signed_second).clamp(!largest, largest) as u128,
                SsubSat => signed_first.saturating_sub(signed_second).clamp(!largest, largest) as u128,
                Fshl if count == 0 => first,
                Fshr if count == 0 => second,
                Fshl => first << count | second >> (width - count),
                Fshr => first << (width - count) | second >> count,
                _ => return refuse(intrinsic),
            }))
        })
    }

    /// `ffs` counts zeros whatever its operand is, and then selects another result for 0.
    fn is_followed_by_choice(&self) -> bool {
        let later = std::iter::successors(self.instruction.next(), |&id| self.body[id].next()).map(|id| &self.body[id]);
        let mut same_call = later.take_while(|later| later.subject == self.instruction.subject);
        same_call.any(|later| matches!(later.operation, Operation::Select { .. }))
    }

    fn on_floats(&self, intrinsic: Intrinsic, arguments: &[Value]) -> Result<Image> {
        use Intrinsic::*;
        let ty = self.type_of(arguments[0]);
        let format = format_of(self.types, ty);
        if intrinsic == Frexp {
            let (fraction, exponent) = math::split(Float { format, bits: self.number(arguments[0])? });
            return Ok(self.pair(Image::of_lanes(&[Lane::new(fraction.bits)], self.types, ty), &exponent.to_le_bytes()));
        }
        self.lanewise(three(arguments), |lanes| {
            let bits = values(lanes)?;
            let [first, second, third] = bits.map(|bits| Float { format, bits });
            let integer = bits[1] as i32;
            let named = |name, operands| math::function(name).map(|function| function.apply(operands));
            let result = match intrinsic {
                IsFpClass => return Ok(Lane::new((class_bit(first) & bits[1] != 0).into())),
                Lrint | Llrint => return Ok(Lane::new(math::to_integer(first, false) as u128)),
                Lround | Llround => return Ok(Lane::new(math::to_integer(first, true) as u128)),
                Canonicalize => Some(first),
                // It may be rounded once or twice. Twice is what x86-64 does unless it is told of a newer processor.
                Fmuladd => Some(first * second + third),
                Ldexp => Some(first.scaled(integer)),
                Powi => named("pow", [first, Float::from_integer(format, integer.into(), true), third]),
                Maxnum | Minnum => Some(math::extreme([first, second], intrinsic == Maxnum)),
                _ => named(intrinsic.name(), [first, second, third]),
            };
            result.map_or_else(|| refuse(intrinsic), |result| Ok(Lane::new(result.bits)))
        })
    }
}

/// The first three arguments, with the first in place of any that is missing.
fn three(arguments: &[Value]) -> [Value; 3] {
    [0, 1, 2].map(|index| arguments.get(index).copied().unwrap_or(arguments[0]))
}

/// The bit by which `llvm.is.fpclass` asks for a number's class.
fn class_bit(value: Float) -> u128 {
    let distance_from_zero = match value {
        _ if value.is_nan() => return if value.is_signaling() { 1 } else { 2 },
        _ if value.is_zero() => 0,
        _ if value.is_subnormal() => 1,
        _ if value.is_infinite() => 3,
        _ => 2,
    };
    1 << if value.is_negative() { 5 - distance_from_zero } else { 6 + distance_from_zero }
}

fn refuse<T>(intrinsic: Intrinsic) -> Result<T> {
    unsupported(format_args!("`llvm.{}`", intrinsic.name()))
}
