//! The functions that the compiler knows by name.

use crate::sema::constant::{Evaluator, Value};
use crate::sema::tree::ExprId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Builtin {}

/// The value of the builtin call `call`, if it has a constant one.
pub fn fold(_evaluator: &mut Evaluator, builtin: Builtin, _call: ExprId, _arguments: &[ExprId]) -> Option<Value> {
    match builtin {}
}
