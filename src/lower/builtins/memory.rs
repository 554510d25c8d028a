//! Lowers `memcpy` and its kin, `alloca`, the `va_list` builtins and questions about an object's size.

use super::BuiltinCall;
use crate::ir::{self, Align, CastOperator, GepFlags, Intrinsic, Value};
use crate::lower::emit::{Address, Emitter};
use crate::lower::function::RValue;
use crate::sema::builtins::{Memory, Variadic};
use crate::sema::constant::{Leniency, evaluate_integer};
use crate::sema::tree::ExprId;

impl BuiltinCall<'_, '_, '_> {
    /// `None` for a `_chk` form whose check must be left to the library.
    pub(super) fn memory_builtin(&mut self, operation: Memory) -> Option<RValue> {
        let arguments = self.arguments;
        if let &[_, _, size, room] = arguments {
            let constant = |argument| evaluate_integer(self.unit, argument, Leniency::Exact);
            if constant(size)? > constant(room)? {
                return None;
            }
        }
        let result = match operation {
            Memory::Copy(intrinsic) => self.copy_builtin(intrinsic, false).0,
            Memory::CopyBackwards => self.copy_builtin(Intrinsic::Memmove, true).0,
            Memory::CopyToEnd => {
                let (start, size) = self.copy_builtin(Intrinsic::Memcpy, false);
                self.ir().gep(ir::Type::I8, start, &[size], GepFlags::IN_BOUNDS, "")
            }
            Memory::Set(intrinsic) => self.set_builtin(intrinsic, arguments[0], Some(arguments[1]), arguments[2]),
            Memory::Zero => self.set_builtin(Intrinsic::Memset, arguments[0], None, arguments[1]),
            Memory::Alloca => {
                let size = self.argument(0);
                let asked = arguments.get(1).map(|&bits| self.constant_argument(bits) as u64 / 8);
                let align = Align::from_bytes(asked.unwrap_or(self.function.input.target.alloca_alignment.into()));
                let pointer = self.ir().alloca(ir::Type::I8, Some(size), align, "");
                self.function.fill_bytes(Address::new(pointer, ir::Type::I8, align), size);
                pointer
            }
        };
        Some(self.result_of(result))
    }

    /// Returns the destination and the size.
    fn copy_builtin(&mut self, intrinsic: Intrinsic, is_source_first: bool) -> (Value, Value) {
        let [first, second] =
            [0, 1].map(|index| self.function.pointee(self.arguments[index]).address.aligned_pointer());
        let (destination, source) = if is_source_first { (second, first) } else { (first, second) };
        let size = self.byte_count_argument(self.arguments[2], self.arguments.len() > 3);
        let size = size_for(self.ir(), intrinsic, size);
        let copy = self.ir().copy_memory(intrinsic, destination, source, size, false);
        self.ir().mark_own_atom(copy, None);
        (destination.0, size)
    }

    fn set_builtin(&mut self, intrinsic: Intrinsic, destination: ExprId, byte: Option<ExprId>, size: ExprId) -> Value {
        let destination = self.function.pointee(destination).address;
        let byte = match byte {
            Some(byte) => self.function.scalar(byte),
            None => self.ir().integer_value(ir::Type::I8, 0),
        };
        let byte = self.ir().cast(CastOperator::Trunc, byte, ir::Type::I8, "");
        let size = self.function.scalar(size);
        let size = size_for(self.ir(), intrinsic, size);
        let fill = self.ir().set_memory(intrinsic, destination.aligned_pointer(), byte, size, false);
        self.ir().mark_own_atom(fill, Some(byte));
        destination.pointer
    }

    fn byte_count_argument(&mut self, size: ExprId, is_known: bool) -> Value {
        if is_known {
            self.function.module.ir.size_value(self.constant_argument(size))
        } else {
            self.function.scalar(size)
        }
    }

    pub(super) fn variadic_builtin(&mut self, operation: Variadic) -> RValue {
        let (intrinsic, count) = match operation {
            Variadic::Start | Variadic::C23Start | Variadic::MsStart => (Intrinsic::VaStart, 1),
            Variadic::End | Variadic::MsEnd => (Intrinsic::VaEnd, 1),
            Variadic::Copy => (Intrinsic::VaCopy, 2),
            // LLVM's `va_copy` goes by the convention of the function that it is in, which may be the other one.
            Variadic::MsCopy => {
                let [to, from] = [0, 1].map(|index| self.function.pointee(self.arguments[index]).address);
                let list = self.ir().plain_load(from, "ap.val");
                self.ir().plain_store(list, to);
                return RValue::Void;
            }
        };
        let lists: Vec<Value> =
            self.arguments[..count].iter().map(|&list| self.function.pointee(list).address.pointer).collect();
        self.ir().call_intrinsic(intrinsic, ir::Type::VOID, &lists, "");
        RValue::Void
    }

    /// For a size that the evaluator could not find.
    pub(super) fn object_size_later(&mut self, is_dynamic: bool) -> Value {
        let mode = self.constant_argument(self.arguments[1]) as u8;
        self.function.object_size(self.arguments[0], None, mode, is_dynamic)
    }
}

/// Clang gives the inline forms a 64-bit size on every target.
fn size_for(ir: &mut Emitter, intrinsic: Intrinsic, size: Value) -> Value {
    let is_inline = matches!(intrinsic, Intrinsic::MemcpyInline | Intrinsic::MemsetInline);
    if is_inline { ir.integer_cast(size, ir::Type::I64, false, "") } else { size }
}
