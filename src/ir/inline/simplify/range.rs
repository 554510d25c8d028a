//! The values that one instruction can give, judged from its constant operand or from a branch that tested it.

use super::{Integer, Simplifier};
use crate::ir::BinaryOperator::{self, *};
use crate::ir::constant::low_bits;
use crate::ir::{BlockId, IntegerFlags, IntegerPredicate, Intrinsic, Operation, Value};

/// The integers from `first` up to and with `last`, wrapping around if need be. It is never empty.
#[derive(Clone, Copy)]
pub(super) struct Range {
    first: u128,
    last: u128,
    /// The ones of the integers' width.
    mask: u128,
}

impl Range {
    /// The bounds may be signed or unsigned: only their low bits count.
    fn new(first: i128, last: i128, width: u32) -> Range {
        let mask = low_bits(width);
        Range { first: first as u128 & mask, last: last as u128 & mask, mask }
    }

    /// The values `x` for which `x PREDICATE constant` holds, if there are any.
    pub fn accepted_by(predicate: IntegerPredicate, constant: Integer, width: u32) -> Option<Range> {
        use IntegerPredicate::*;
        let (least, greatest) = if predicate.is_signed() { signed_limits(width) } else { (0, -1) };
        let constant = constant.signed;
        match predicate {
            Eq => Some(Range::new(constant, constant, width)),
            Ne => Range::new(constant, constant, width).complement(),
            Ule | Sle => Some(Range::new(least, constant, width)),
            Ugt | Sgt => Range::new(least, constant, width).complement(),
            Uge | Sge => Some(Range::new(constant, greatest, width)),
            Ult | Slt => Range::new(constant, greatest, width).complement(),
        }
    }

    /// All other values, if there are any.
    pub fn complement(self) -> Option<Range> {
        let first = self.last.wrapping_add(1) & self.mask;
        let last = self.first.wrapping_sub(1) & self.mask;
        (first != self.first).then_some(Range { first, last, ..self })
    }

    pub fn contains_zero(self) -> bool {
        self.contains(Range { first: 0, last: 0, ..self })
    }

    pub fn contains(self, other: Range) -> bool {
        let position = |value: u128| value.wrapping_sub(self.first) & self.mask;
        position(other.first) <= position(other.last) && position(other.last) <= position(self.last)
    }
}

fn signed_limits(width: u32) -> (i128, i128) {
    (i128::MIN >> (128 - width), i128::MAX >> (128 - width))
}

impl Simplifier<'_> {
    pub(super) fn range(&self, value: Value) -> Option<Range> {
        let width = self.width(value);
        let (first, last) = match self.ir.operation_of(value)? {
            Operation::Binary { operator, flags, left, right } => match self.as_integer(right) {
                Some(constant) => bounds_from_right(operator, flags, constant, width)?,
                None => bounds_from_left(operator, self.as_integer(left)?, width)?,
            },
            Operation::Call { call, .. } => match self.ir.called_intrinsic(&call)? {
                Intrinsic::Ctpop | Intrinsic::Ctlz | Intrinsic::Cttz => (0, width.into()),
                Intrinsic::Abs if self.is(self.ir.body[call.arguments][1], 1) => (0, signed_limits(width).1),
                Intrinsic::Abs => (0, signed_limits(width).0),
                _ => return None,
            },
            _ => return None,
        };
        Some(Range::new(first, last, width))
    }

    /// What the branch from one block to another shows of `value`, if it compares that with a constant.
    pub(super) fn range_on_edge(&self, value: Value, from: BlockId, to: Option<BlockId>) -> Option<Range> {
        let branch = self.ir.body[self.ir.body.terminator(from)?].operation;
        let Operation::ConditionalBranch { condition, if_true, if_false } = branch else { return None };
        let Operation::IntegerCompare { predicate, left, right } = self.ir.operation_of(condition)? else {
            return None;
        };
        if left != value || if_true == if_false {
            return None;
        }
        let accepted = Range::accepted_by(predicate, self.as_integer(right)?, self.width(left))?;
        if Some(if_true) == to { Some(accepted) } else { accepted.complement() }
    }

    /// The same for the only edge into the current block.
    pub(super) fn range_on_entry(&self, value: Value) -> Option<Range> {
        let &[branch] = self.ir.body[self.block?].users() else { return None };
        self.range_on_edge(value, self.ir.body[branch].block()?, self.block)
    }
}

/// The first and last value of `x OPERATOR constant`.
fn bounds_from_right(
    operator: BinaryOperator,
    flags: IntegerFlags,
    constant: Integer,
    width: u32,
) -> Option<(i128, i128)> {
    let (least, greatest) = signed_limits(width);
    let Integer { signed, unsigned } = constant;
    let all = low_bits(width);
    Some(match operator {
        Add if flags.contains(IntegerFlags::NO_SIGNED_WRAP) => (least + signed.max(0), greatest + signed.min(0)),
        And => (0, signed),
        Or => (signed, -1),
        Shl | LShr | AShr if unsigned >= width.into() => return None,
        Shl => (0, -1 << unsigned),
        LShr => (0, (all >> unsigned) as i128),
        AShr => (least >> unsigned, greatest >> unsigned),
        UDiv | SDiv | URem | SRem if unsigned == 0 => return None,
        UDiv => (0, (all / unsigned) as i128),
        SDiv if signed == -1 => (least + 1, greatest),
        SDiv if signed < 0 => (greatest / signed, least / signed),
        SDiv => (least / signed, greatest / signed),
        URem => (0, signed.wrapping_sub(1)),
        SRem => {
            let largest = signed.wrapping_abs().wrapping_sub(1);
            (-largest, largest)
        }
        _ => return None,
    })
}

/// The first and last value of `constant OPERATOR x`.
fn bounds_from_left(operator: BinaryOperator, constant: Integer, width: u32) -> Option<(i128, i128)> {
    let Integer { signed, unsigned } = constant;
    let (least, _) = signed_limits(width);
    Some(match operator {
        // The ones cannot get higher than all at the top, and the lowest bit cannot be shifted out.
        Shl => (signed & 1, (-1i128).unbounded_shl(width - unsigned.count_ones())),
        LShr => ((unsigned >> (width - 1)) as i128, signed),
        AShr if signed < 0 => (signed, -1),
        SRem if signed < 0 => (signed, 0),
        AShr | SRem | UDiv | URem => (0, signed),
        SDiv if signed == least => (least, least / -2),
        SDiv => (-signed.abs(), signed.abs()),
        _ => return None,
    })
}
