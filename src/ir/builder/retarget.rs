//! Makes calls agree with a callee whose type changed after they were built.

use super::Builder;
use crate::ir::{GlobalId, InstructionId, Operation, Type};

impl Builder {
    /// Gives each direct call in `caller` to a function that `has_changed` that function's type, if its arguments fit.
    pub fn retarget_calls(&mut self, caller: GlobalId, has_changed: impl Fn(GlobalId) -> bool) {
        if self[caller].body().is_none() {
            return;
        }
        self.reopen_function(caller);
        for id in self.body.instructions.ids().rev() {
            if let Some(call) = self.body[id].operation.as_call()
                && let Some(callee) = self.as_global(call.callee)
                && has_changed(callee)
                && self[callee].as_function().is_some()
            {
                self.retarget_call(id, self[callee].value_type);
            }
        }
        self.finish_function();
    }

    /// Arguments that have no parameter are dropped, and the result's type may change if it is not used.
    fn retarget_call(&mut self, id: InstructionId, function_type: Type) {
        let Builder { module, body, .. } = self;
        let mut operation = body[id].operation;
        let (Operation::Call { call, .. } | Operation::Invoke { call, .. }) = &mut operation else { return };
        let signature = module.types.signature(function_type);
        let Some(arguments) = body[call.arguments].get(..signature.parameters.len()) else { return };
        let arguments = arguments.to_vec();
        let argument_types = arguments.iter().map(|&argument| body.type_of(module, argument));
        let result_fits = body[id].ty == signature.result || body[id].use_count == 0;
        if !result_fits || !argument_types.eq(signature.parameters.iter().copied()) {
            return;
        }

        body.count_uses(id, -1);
        call.function_type = function_type;
        let mut attributes = module.attributes[call.attributes].clone();
        attributes.parameters.truncate(arguments.len());
        call.attributes = module.attributes.list(attributes);
        call.arguments = body.operands.add(arguments);
        body[id].operation = operation;
        body[id].ty = signature.result;
        body.count_uses(id, 1);
        // LLVM makes a new instruction, from the last call to the first, which shows in the order of an invoke's edges.
        self.touch_edges(id);
    }
}
