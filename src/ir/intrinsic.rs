//! Declares LLVM's intrinsic functions on first use, each with the attributes that LLVM gives it.

use smallvec::SmallVec;

use super::Attribute::{self, *};
use super::{
    Align, AttributeList, AttributeListId, AttributeSet, Builder, GlobalId, MemoryEffects, Module, Type, TypeKind,
    Value,
};

impl Builder {
    /// Calls `llvm.NAME`, whose full name ends in the `overloads` types: `("fabs", &[DOUBLE])` is `llvm.fabs.f64`.
    pub fn call_intrinsic(
        &mut self,
        intrinsic: &str,
        overloads: &[Type],
        result: Type,
        arguments: &[Value],
        name: &str,
    ) -> Value {
        let parameters: SmallVec<[Type; 4]> = arguments.iter().map(|&argument| self.type_of(argument)).collect();
        let function = self.intrinsic(intrinsic, overloads, result, &parameters);
        let (function_type, callee) = (self[function].value_type, self[function].address());
        self.call(function_type, callee.into(), arguments, AttributeListId::EMPTY, name)
    }

    /// Calls `llvm.memcpy`, `llvm.memcpy.inline` or `llvm.memmove`.
    pub fn copy_memory(
        &mut self,
        intrinsic: &str,
        (destination, destination_align): (Value, Align),
        (source, source_align): (Value, Align),
        size: Value,
        is_volatile: bool,
    ) -> Value {
        let arguments = [destination, source, size, self.boolean(is_volatile).into()];
        let overloads = [Type::PTR, Type::PTR, self.type_of(size)];
        let call = self.call_intrinsic(intrinsic, &overloads, Type::VOID, &arguments, "");
        self.align_arguments(call, &[destination_align, source_align]);
        call
    }

    /// Calls `llvm.memset` or `llvm.memset.inline`.
    pub fn set_memory(
        &mut self,
        intrinsic: &str,
        (destination, align): (Value, Align),
        byte: Value,
        size: Value,
        is_volatile: bool,
    ) -> Value {
        let arguments = [destination, byte, size, self.boolean(is_volatile).into()];
        let call = self.call_intrinsic(intrinsic, &[Type::PTR, self.type_of(size)], Type::VOID, &arguments, "");
        self.align_arguments(call, &[align]);
        call
    }

    /// The address of this thread's copy of a thread-local variable.
    pub fn thread_local_address(&mut self, variable: GlobalId) -> Value {
        let (address, align) = (self[variable].address(), self[variable].align);
        let call = self.call_intrinsic("threadlocal.address", &[Type::PTR], Type::PTR, &[address.into()], "");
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

impl Module {
    /// The declaration of `llvm.NAME` for the `overloads` types.
    pub fn intrinsic(&mut self, intrinsic: &str, overloads: &[Type], result: Type, parameters: &[Type]) -> GlobalId {
        let mut name = String::with_capacity(48);
        name.extend(["llvm.", intrinsic]);
        for &ty in overloads {
            name.push('.');
            self.mangle(ty, &mut name);
        }
        self.find_global(&name).unwrap_or_else(|| {
            let ty = self.types.function(result, parameters, false);
            let attributes = self.intrinsic_attributes(intrinsic);
            self.declare_function(&name, ty, attributes)
        })
    }

    pub fn intrinsic_attributes(&mut self, intrinsic: &str) -> AttributeListId {
        let (flags, memory) = effects(intrinsic);
        let mut function = AttributeSet::of(&flags.concat());
        function.memory = memory;
        let result: &[Attribute] = if intrinsic == "threadlocal.address" { &[NonNull] } else { &[] };
        let parameters = parameter_attributes(intrinsic).iter().map(|flags| AttributeSet::of(flags));
        let list = AttributeList {
            function: self.attributes.set(function),
            result: self.attributes.set(AttributeSet::of(result)),
            parameters: parameters.map(|set| self.attributes.set(set)).collect(),
        };
        self.attributes.list(list)
    }

    fn mangle(&self, ty: Type, name: &mut String) {
        let mut digits = itoa::Buffer::new();
        match *self.types.kind(ty) {
            TypeKind::Integer { bits } => name.extend(["i", digits.format(bits)]),

            TypeKind::Float(format) => name.extend(["f", digits.format(format.bits())]),
            TypeKind::Vector { element, length } => {
                name.extend(["v", digits.format(length)]);
                self.mangle(element, name);
            }
            _ => name.push_str("p0"),
        }
    }
}

/// What holds for nearly every intrinsic.
const WELL_BEHAVED: &[Attribute] = &[NoCallback, NoFree, NoSync, NoUnwind, WillReturn];

fn effects(intrinsic: &str) -> (&'static [&'static [Attribute]], Option<MemoryEffects>) {
    use MemoryEffects as Memory;
    match intrinsic {
        "memcpy" | "memmove" | "memcpy.inline" => {
            (&[&[NoCallback, NoFree, NoUnwind, WillReturn]], Some(Memory::ArgumentReadWrite))
        }
        "memset" | "memset.inline" => (&[&[NoCallback, NoFree, NoUnwind, WillReturn]], Some(Memory::ArgumentWrite)),
        "lifetime.start" | "lifetime.end" => (&[WELL_BEHAVED], Some(Memory::ArgumentReadWrite)),
        "va_start" | "va_end" | "va_copy" | "stacksave" | "stackrestore" | "readcyclecounter" | "readsteadycounter" => {
            (&[WELL_BEHAVED], None)
        }
        "expect"
        | "expect.with.probability"
        | "frameaddress"
        | "returnaddress"
        | "addressofreturnaddress"
        | "thread.pointer"
        | "sponentry"
        | "convert.to.fp16"
        | "convert.from.fp16" => (&[WELL_BEHAVED], Some(Memory::None)),
        "is.constant" => (&[WELL_BEHAVED, &[Convergent]], Some(Memory::None)),
        "assume" => (&[WELL_BEHAVED], Some(Memory::InaccessibleWrite)),
        "prefetch" => (&[WELL_BEHAVED], Some(Memory::ArgumentAndInaccessibleReadWrite)),
        "experimental.noalias.scope.decl"
        | "get.rounding"
        | "set.rounding"
        | "var.annotation"
        | "ptr.annotation"
        | "annotation" => (&[WELL_BEHAVED], Some(Memory::InaccessibleReadWrite)),
        "read_register" => (&[WELL_BEHAVED], Some(Memory::Read)),
        "write_register" => (&[&[NoCallback, NoUnwind]], None),
        "trap" => (&[&[Cold, NoReturn, NoUnwind]], Some(Memory::InaccessibleWrite)),
        "ubsantrap" => (&[&[Cold, NoReturn, NoUnwind]], None),
        "eh.sjlj.longjmp" => (&[&[NoReturn, NoUnwind]], None),
        "debugtrap" | "clear_cache" | "eh.sjlj.setjmp" | "eh.unwind.init" | "eh.dwarf.cfa" | "eh.return.i32"
        | "eh.return.i64" => (&[&[NoUnwind]], None),
        _ if intrinsic.starts_with("x86.") => (&[&[NoUnwind]], None),
        _ => (&[WELL_BEHAVED, &[Speculatable]], Some(Memory::None)),
    }
}

fn parameter_attributes(intrinsic: &str) -> &'static [&'static [Attribute]] {
    match intrinsic {
        "memcpy" | "memcpy.inline" => {
            &[&[NoAlias, NoCapture, WriteOnly], &[NoAlias, NoCapture, ReadOnly], &[], &[ImmArg]]
        }
        "memmove" => &[&[NoCapture, WriteOnly], &[NoCapture, ReadOnly], &[], &[ImmArg]],
        "memset" | "memset.inline" => &[&[NoCapture, WriteOnly], &[], &[], &[ImmArg]],
        "lifetime.start" | "lifetime.end" => &[&[ImmArg], &[NoCapture]],
        "threadlocal.address" => &[&[NonNull]],
        "assume" => &[&[NoUndef]],
        "frameaddress" | "returnaddress" | "ubsantrap" => &[&[ImmArg]],
        "ctlz" | "cttz" | "abs" | "is.fpclass" => &[&[], &[ImmArg]],
        "expect.with.probability" => &[&[], &[], &[ImmArg]],
        "objectsize" => &[&[], &[ImmArg], &[ImmArg], &[ImmArg]],
        "prefetch" => &[&[NoCapture, ReadOnly], &[ImmArg], &[ImmArg], &[ImmArg]],
        _ => &[],
    }
}
