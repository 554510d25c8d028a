//! Calls to intrinsics.

use smallvec::SmallVec;

use super::Builder;
use crate::ir::{
    Align, AttributeList, AttributeListId, AttributeSet, BundleTag, Call, CallingConvention, GlobalId, Intrinsic,
    OperandBundle, Operation, TailKind, Type, Value,
};

impl Builder {
    /// Calls the overload of `intrinsic` that takes these arguments and gives this result.
    pub fn call_intrinsic(&mut self, intrinsic: Intrinsic, result: Type, arguments: &[Value], name: &str) -> Value {
        if self.float_environment.is_some()
            && let Some(call) = self.constrain_intrinsic(intrinsic, result, arguments, name)
        {
            return call;
        }
        let parameters: SmallVec<[Type; 4]> = arguments.iter().map(|&argument| self.type_of(argument)).collect();
        let function = self.declare_intrinsic(intrinsic, result, &parameters);
        self.call(self[function].value_type, self[function].address().into(), arguments, AttributeListId::EMPTY, name)
    }

    /// Tells the optimizer that `pointer`, less `offset`, is a multiple of `align`.
    pub fn assume_aligned(&mut self, pointer: Value, align: Value, offset: Option<Value>) -> Value {
        let assume = self.declare_intrinsic(Intrinsic::Assume, Type::VOID, &[Type::I1]);
        let condition = self.boolean(true).into();
        let call = Call {
            function_type: self[assume].value_type,
            callee: self[assume].address().into(),
            arguments: self.body.operands.add([condition]),
            attributes: self.with_strictness(AttributeListId::EMPTY),
        };
        let operands = self.body.operands.add([pointer, align].into_iter().chain(offset));
        let bundle = Some(self.body.bundles.push(OperandBundle { tag: BundleTag::Align, operands }));
        let operation = Operation::Call { call, convention: CallingConvention::C, tail: TailKind::None, bundle };
        self.insert(operation, Type::VOID, "").into()
    }

    /// Calls `llvm.memcpy`, `llvm.memcpy.inline` or `llvm.memmove`.
    pub fn copy_memory(
        &mut self,
        intrinsic: Intrinsic,
        (destination, destination_align): (Value, Align),
        (source, source_align): (Value, Align),
        size: Value,
        is_volatile: bool,
    ) -> Value {
        let arguments = [destination, source, size, self.boolean(is_volatile).into()];
        let call = self.call_intrinsic(intrinsic, Type::VOID, &arguments, "");
        self.align_arguments(call, &[destination_align, source_align]);
        call
    }

    /// Calls `llvm.memset` or `llvm.memset.inline`.
    pub fn set_memory(
        &mut self,
        intrinsic: Intrinsic,
        (destination, align): (Value, Align),
        byte: Value,
        size: Value,
        is_volatile: bool,
    ) -> Value {
        let arguments = [destination, byte, size, self.boolean(is_volatile).into()];
        let call = self.call_intrinsic(intrinsic, Type::VOID, &arguments, "");
        self.align_arguments(call, &[align]);
        call
    }

    /// The address of this thread's copy of a thread-local variable.
    pub fn thread_local_address(&mut self, variable: GlobalId) -> Value {
        let address = self[variable].address();
        let align = self[variable].align;
        let call = self.call_intrinsic(Intrinsic::ThreadLocalAddress, Type::PTR, &[address.into()], "");
        let aligned = self.attributes.set(AttributeSet::aligned(align));
        let list = AttributeList { result: aligned, parameters: [aligned].into_iter().collect(), ..Default::default() };
        let attributes = self.attributes.list(list);
        self.set_call_attributes(call, attributes);
        call
    }

    fn align_arguments(&mut self, call: Value, aligns: &[Align]) {
        let parameters = aligns.iter().map(|&align| self.attributes.set(AttributeSet::aligned(Some(align)))).collect();
        let attributes = self.attributes.list(AttributeList { parameters, ..AttributeList::default() });
        self.set_call_attributes(call, attributes);
    }
}
