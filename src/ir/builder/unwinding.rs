//! The instructions through which an exception passes: `invoke`, `landingpad` and `resume`.

use super::Builder;
use crate::ir::{BlockId, Constant, FastMath, InstructionId, Operation, TailKind, Type, Value};

impl Builder {
    /// Makes the `call` that ends a block an `invoke`.
    pub fn make_invoke(&mut self, id: InstructionId, normal: BlockId, landing_pad: BlockId) {
        let Operation::Call { call, convention, .. } = self.body[id].operation else { panic!("not a call") };
        let destinations = self.body.destinations.push(Vec::new());
        self.body[id].operation = Operation::Invoke { call, convention, destinations };
        self.body[id].fast_math = FastMath::empty();
        self.set_destinations(id, &[normal, landing_pad]);
    }

    /// Makes an `invoke` a `call` and a branch. Returns the branch and the landing pad, or `None` for anything else.
    pub(in crate::ir) fn undo_invoke(&mut self, id: InstructionId) -> Option<(InstructionId, BlockId)> {
        let Operation::Invoke { call, convention, destinations } = self.body[id].operation else { return None };
        let &[normal, landing_pad] = &self.body[destinations] else { return None };
        self.forget_edges(id);
        self.body[id].operation = Operation::Call { call, convention, tail: TailKind::None, bundle: None };
        self.position_at_end(self.body[id].block?);
        Some((self.branch(normal), landing_pad))
    }

    /// What a landing pad gives: the exception's address, and a number that says which clause matched.
    pub fn exception_type(&mut self) -> Type {
        self.types.literal_struct(&[Type::PTR, Type::I32], false)
    }

    /// A pad that is no cleanup stops every exception.
    pub fn landing_pad(&mut self, is_cleanup: bool) -> Value {
        let ty = self.exception_type();
        let everything = (!is_cleanup).then(|| self.zero(Type::PTR).into());
        let catches = self.body.operands.add(everything);
        self.insert(Operation::LandingPad { is_cleanup, catches }, ty, "").into()
    }

    pub fn resume(&mut self, exception: Value) -> InstructionId {
        self.insert(Operation::Resume { exception }, Type::VOID, "")
    }

    /// Names the routine that leads exceptions to the landing pads of the function being built.
    pub fn set_personality(&mut self, routine: Constant) {
        let function = self.function.expect("a landing pad is in a function");
        if let Some(function) = self.module[function].as_function_mut() {
            function.personality = Some(routine);
        }
    }
}
