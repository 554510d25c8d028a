//! The builtins that work on vectors of any type.

use super::{CONST, NONE, NOTHROW, polymorphic};
use crate::ir::Intrinsic::{self, *};
use crate::sema::builtins::{Bits, Builtin, Kind, LaneOperation, Vector};
use crate::version::{ClangVersion, Difference};

pub(super) fn find(name: &str, clang: ClangVersion) -> Option<Builtin> {
    let (operation, flags) = match name {
        "nontemporal_load" => (Vector::NontemporalLoad, NONE),
        "nontemporal_store" => (Vector::NontemporalStore, NONE),
        "nondeterministic_value" => (Vector::AnyValue, NOTHROW),
        _ => match name.split_once('_')? {
            ("elementwise", operation) => (elementwise(operation, clang)?, CONST),
            ("reduce", operation) => (Vector::Reduce(reduction(operation)?), CONST),
            _ => return None,
        },
    };
    Some(polymorphic(Kind::Vector(operation), flags))
}

fn elementwise(name: &str, clang: ClangVersion) -> Option<Vector> {
    let on_floats = |intrinsic| LaneOperation { signed: None, unsigned: None, float: Some(intrinsic) };
    let (operands, operation) = match name {
        "abs" => (1, LaneOperation { signed: Some(Abs), unsigned: None, float: Some(Fabs) }),
        "bitreverse" => (1, on_integers(Bitreverse, Bitreverse)),
        "add_sat" => (2, on_integers(SaddSat, UaddSat)),
        "sub_sat" => (2, on_integers(SsubSat, UsubSat)),
        "max" => (2, LaneOperation { float: Some(Maxnum), ..on_integers(Smax, Umax) }),
        "min" => (2, LaneOperation { float: Some(Minnum), ..on_integers(Smin, Umin) }),
        "copysign" => (2, on_floats(Copysign)),
        "pow" => (2, on_floats(Pow)),
        "fma" => (3, on_floats(Fma)),
        "popcount" if clang.has(Difference::ElementwisePopulation) => (1, on_integers(Ctpop, Ctpop)),
        "atan2" if clang.has(Difference::ElementwisePopulation) => (2, on_floats(Atan2)),
        "fshl" if clang.has(Difference::ElementwiseShiftsAndCounts) => (3, on_integers(Fshl, Fshl)),
        "fshr" if clang.has(Difference::ElementwiseShiftsAndCounts) => (3, on_integers(Fshr, Fshr)),
        "clzg" if clang.has(Difference::ElementwiseShiftsAndCounts) => {
            return Some(Vector::CountZeros(Bits::LeadingZeros));
        }
        "ctzg" if clang.has(Difference::ElementwiseShiftsAndCounts) => {
            return Some(Vector::CountZeros(Bits::TrailingZeros));
        }
        _ => {
            let functions = [
                Acos,
                Asin,
                Atan,
                Canonicalize,
                Ceil,
                Cos,
                Cosh,
                Exp,
                Exp2,
                Floor,
                Log,
                Log10,
                Log2,
                Nearbyint,
                Rint,
                Round,
                Roundeven,
                Sin,
                Sinh,
                Sqrt,
                Tan,
                Tanh,
                Trunc,
            ];
            (1, on_floats(functions.into_iter().find(|function| function.name() == name)?))
        }
    };
    Some(Vector::Elementwise { operation, operands })
}

fn reduction(name: &str) -> Option<LaneOperation> {
    Some(match name {
        "add" => on_integers(ReduceAdd, ReduceAdd),
        "mul" => on_integers(ReduceMul, ReduceMul),
        "and" => on_integers(ReduceAnd, ReduceAnd),
        "or" => on_integers(ReduceOr, ReduceOr),
        "xor" => on_integers(ReduceXor, ReduceXor),
        "max" => LaneOperation { float: Some(ReduceFmax), ..on_integers(ReduceSmax, ReduceUmax) },
        "min" => LaneOperation { float: Some(ReduceFmin), ..on_integers(ReduceSmin, ReduceUmin) },
        _ => return None,
    })
}

fn on_integers(signed: Intrinsic, unsigned: Intrinsic) -> LaneOperation {
    LaneOperation { signed: Some(signed), unsigned: Some(unsigned), float: None }
}
