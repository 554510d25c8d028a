//! The sizes of objects that the evaluator could not find, for `__builtin_object_size` and `pass_object_size`.

use crate::ir::{Intrinsic, Value};
use crate::lower::function::{FunctionLowering, LValue};
use crate::lower::reason::Reason;
use crate::sema::builtins::size_of_argument;
use crate::sema::constant::has_side_effects;
use crate::sema::tree::{ExprId, ExprKind, PassedSize};
use crate::version::Difference;

impl FunctionLowering<'_, '_> {
    /// The hidden argument that follows `pointer`, whose value is `value`.
    #[cold]
    pub fn passed_size(&mut self, pointer: ExprId, value: Value, wanted: PassedSize) -> Value {
        match size_of_argument(self.unit, pointer, wanted.mode) {
            Some(size) => self.ir().size_value(size as u64),
            None => self.object_size(pointer, Some(value), wanted.mode, wanted.is_dynamic),
        }
    }

    /// Asks the optimizer. Unless the pointer has been evaluated already, its side effects must not happen.
    pub fn object_size(&mut self, pointer: ExprId, evaluated: Option<Value>, mode: u8, is_dynamic: bool) -> Value {
        if let Some(size) = self.received_size(pointer, mode) {
            return size;
        }
        let counts_bytes = self.input.target.clang.has(Difference::CountedSizeInBytes);
        if is_dynamic
            && !counts_bytes
            && let Some(size) = self.counted_size(pointer)
        {
            return size;
        }
        let size_type = self.ir().size_type();
        let is_lower_bound = mode & 2 != 0;
        // LLVM knows nothing of members, so it has no lower bound for one.
        if mode == 3 || evaluated.is_none() && has_side_effects(self.unit, pointer) {
            return self.ir().integer_value(size_type, if is_lower_bound { 0 } else { -1 });
        }
        let value = evaluated.unwrap_or_else(|| self.scalar(pointer));
        if is_dynamic
            && counts_bytes
            && let Some(size) = self.counted_bytes(pointer)
        {
            return size;
        }
        let ir = self.because(Reason::ObjectSize);
        let [minimum, null_is_unknown, dynamic] =
            [is_lower_bound, true, is_dynamic].map(|flag| ir.boolean(flag).into());
        ir.call_intrinsic(Intrinsic::ObjectSize, size_type, &[value, minimum, null_is_unknown, dynamic], "")
    }

    /// The size that came with a parameter, if it is at least as cautious a bound as the one that `mode` asks for.
    fn received_size(&mut self, pointer: ExprId, mode: u8) -> Option<Value> {
        let ExprKind::Variable(parameter) = self.unit[self.unit.without_implicit_casts(pointer)].kind else {
            return None;
        };
        let received = self.unit[parameter].attributes.values().passed_sizes.first()?;
        if received.mode != mode && !matches!((received.mode, mode), (0, 1) | (3, 2)) {
            return None;
        }
        let address = *self.module.locals.get(received.hidden?)?;
        self.because(Reason::ObjectSize);
        Some(self.load_scalar(LValue::new(address, self.types.size_type())))
    }
}
