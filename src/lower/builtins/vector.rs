//! Lowers the builtins that work on vectors of any type.

use super::BuiltinCall;
use crate::ir::{self, AttachmentKind, BinaryOperator, Intrinsic, Metadata, Operation, Value};
use crate::lower::emit::Emitter;
use crate::lower::function::{LValue, RValue};
use crate::sema::builtins::{LaneOperation, Vector};

impl BuiltinCall<'_, '_, '_> {
    pub(super) fn vector_builtin(&mut self, builtin: Vector) -> RValue {
        RValue::Scalar(match builtin {
            Vector::Elementwise { operation, .. } | Vector::Reduce(operation) => self.lane_operation(operation),
            Vector::CountZeros(operation) => self.bit_operation(operation),
            Vector::AnyValue => {
                let ty = self.function.value_type(self.result);
                let operand = self.ir().poison(ty).into();
                self.ir().insert(Operation::Freeze { operand }, ty, "").into()
            }
            Vector::NontemporalLoad => {
                let address = self.function.pointee(self.arguments[0]).address;
                let value = self.function.load_scalar(LValue::new(address, self.result));
                mark_nontemporal(self.ir());
                value
            }
            Vector::NontemporalStore => {
                let value = self.argument(0);
                let address = self.function.pointee(self.arguments[1]).address;
                self.function.store_scalar(value, LValue::new(address, self.unit.type_of(self.arguments[0])));
                mark_nontemporal(self.ir());
                return RValue::Void;
            }
        })
    }

    fn lane_operation(&mut self, operation: LaneOperation) -> Value {
        let intrinsic = operation.intrinsic(self.types, self.unit.type_of(self.arguments[0]));
        let intrinsic = intrinsic.expect("sema has checked the operand's type");
        let mut operands = self.all_arguments();
        let name = result_name(intrinsic, operands.len());
        if intrinsic == Intrinsic::Abs {
            operands.push(self.ir().boolean(false).into());
        }
        let ty = self.function.value_type(self.result);
        self.ir().call_intrinsic(intrinsic, ty, &operands, &name)
    }

    pub(super) fn shuffle(&mut self) -> Value {
        let [left, right] = self.first_arguments();
        if self.arguments.len() == 2 {
            return shuffle_by_vector(self.ir(), left, right);
        }
        let mask: Vec<i32> = self.arguments[2..].iter().map(|&index| self.constant_argument(index) as i32).collect();
        self.ir().shuffle_vector(left, right, &mask, "shuffle")
    }
}

/// Marks the latest load or store as one that should pass the cache by.
pub(super) fn mark_nontemporal(ir: &mut Emitter) {
    let last = ir.body[ir.open_block()].last();
    let access = std::iter::successors(last, |&id| ir.body[id].previous())
        .find(|&id| matches!(ir.body[id].operation, Operation::Load { .. } | Operation::Store { .. }));
    if let Some(access) = access {
        let one = Metadata::Constant(ir.integer(ir::Type::I32, 1));
        let node = ir.metadata.tuple([one]);
        ir.attach(access, AttachmentKind::NonTemporal, node);
    }
}

/// The indices are not constant, so the lanes are moved one at a time.
fn shuffle_by_vector(ir: &mut Emitter, vector: Value, indices: Value) -> Value {
    let ty = ir.type_of(vector);
    let count = ir.types.element_count(ty);
    let indices = ir.binary_immediate(BinaryOperator::And, indices, (count.next_power_of_two() - 1).into(), "mask");
    let mut result = ir.poison(ty).into();
    for lane in 0..count {
        let lane = ir.size_value(lane);
        let index = ir.extract_element(indices, lane, "shuf_idx");
        let element = ir.extract_element(vector, index, "shuf_elt");
        result = ir.insert_element(result, element, lane, "shuf_ins");
    }
    result
}

/// The names are clang's, which calls the greatest lane `rdx.min` too.
fn result_name(intrinsic: Intrinsic, operands: usize) -> String {
    use Intrinsic::*;
    match intrinsic {
        Fabs => "elt.abs".into(),
        SaddSat | SsubSat | UaddSat | UsubSat => "elt.sat".into(),
        Smax | Umax | Maxnum => "elt.max".into(),
        Smin | Umin | Minnum => "elt.min".into(),
        ReduceSmax | ReduceUmax | ReduceFmax | ReduceSmin | ReduceUmin | ReduceFmin => "rdx.min".into(),
        _ if operands > 1 || intrinsic == Sqrt => String::new(),
        _ => match intrinsic.name().strip_prefix("vector.reduce.") {
            Some(operator) => format!("rdx.{operator}"),
            None => format!("elt.{}", intrinsic.name()),
        },
    }
}
