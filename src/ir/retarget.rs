//! Makes calls agree with a callee whose type changed after they were built.

use super::{Body, GlobalId, InstructionId, Module, Operation, Type};

impl Module {
    /// Gives each direct call in `caller` to a function that `has_changed` that function's type, if its arguments fit.
    pub fn retarget_calls(&mut self, caller: GlobalId, has_changed: impl Fn(GlobalId) -> bool) {
        let Some(mut body) = self[caller].as_function_mut().and_then(|function| function.body.take()) else { return };
        for id in body.instructions.ids() {
            let callee = body[id].operation.as_call().and_then(|call| self.as_global(call.callee));
            if let Some(callee) = callee.filter(|&callee| has_changed(callee) && self[callee].as_function().is_some()) {
                self.retarget_call(&mut body, id, self[callee].value_type);
            }
        }
        self.set_body(caller, body);
    }

    /// Arguments that have no parameter are dropped, and the result's type may change if it is not used.
    fn retarget_call(&self, body: &mut Body, id: InstructionId, function_type: Type) {
        let Operation::Call { mut call, convention, tail, bundle } = body[id].operation else { return };
        let signature = self.types.signature(function_type);
        let Some(arguments) = body[call.arguments].get(..signature.parameters.len()).map(<[_]>::to_vec) else { return };
        let do_arguments_fit =
            arguments.iter().zip(&signature.parameters).all(|(&value, &ty)| body.type_of(self, value) == ty);
        if !do_arguments_fit || body[id].ty != signature.result && body[id].use_count > 0 {
            return;
        }

        body.count_uses(id, -1);
        (call.function_type, call.arguments) = (function_type, body.operands.add(arguments));
        (body[id].operation, body[id].ty) = (Operation::Call { call, convention, tail, bundle }, signature.result);
        body.count_uses(id, 1);
    }
}
