//! The attributes that a signature and a declaration give to a function and to each call of it.

use super::AttributeLowering;
use crate::ir::{
    self, Attribute, AttributeList, AttributeListId, AttributeSet, AttributeSetId, FastMath, MemoryEffects,
    TypeAttribute,
};
use crate::lower::abi::{Argument, FunctionAbi, Passing};
use crate::options::{Dialect, Optimization};
use crate::sema::builtins::{self, Builtin};
use crate::sema::tree::{AttributeFlags, FunctionId};
use crate::sema::types::{Type, TypeKind};
use crate::version::Difference;

/// All that the attributes of a call depend on.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct CallKey {
    signature: usize,
    flags: u64,
    allocation_size: Option<(u32, Option<u32>)>,
    is_builtin_disabled: bool,
}

impl AttributeLowering<'_> {
    /// The attributes of a call. `callee` is the function that it names directly, if any.
    pub fn call_attributes(&mut self, abi: &FunctionAbi, callee: Option<FunctionId>) -> AttributeListId {
        let declared = callee.map(|callee| self.input.attributes_of(callee));
        let flags = declared.map_or(AttributeFlags::empty(), |declared| declared.flags);
        let allocation_size = declared.and_then(|declared| declared.values().alloc_size);
        let is_callee = |name| callee.is_some_and(|callee| self.input.interner.text(self.unit[callee].name) == name);
        let is_builtin_disabled = self.disabled_builtins().is_none_or(|mut names| names.any(is_callee));
        let key = CallKey { signature: abi.number, flags: flags.bits(), allocation_size, is_builtin_disabled };
        if let Some(&attributes) = self.lowered.calls.get(&key) {
            return attributes;
        }
        let mut function = self.declared_attributes(abi, callee);
        function.add_if(is_builtin_disabled, Attribute::NoBuiltin);
        function.add_if(flags.contains(AttributeFlags::NOMERGE), Attribute::NoMerge);
        let function = self.ir.attributes.set(function);
        let attributes = self.attribute_list(abi, callee, function);
        self.lowered.calls.insert(key, attributes);
        attributes
    }

    /// The attributes of the function itself that are the same at its declaration and at each call.
    pub fn declared_attributes(&self, abi: &FunctionAbi, callee: Option<FunctionId>) -> AttributeSet {
        use AttributeFlags as Flags;
        let flags = self.declared_flags(callee);
        let mut set = AttributeSet::default();
        set.add_if(abi.is_noreturn, Attribute::NoReturn);
        for (flag, attribute) in [
            (Flags::NORETURN, Attribute::NoReturn),
            (Flags::RETURNS_TWICE, Attribute::ReturnsTwice),
            (Flags::NOTHROW | Flags::CONST | Flags::PURE, Attribute::NoUnwind),
            (Flags::CONST | Flags::PURE, Attribute::WillReturn),
            (Flags::COLD, Attribute::Cold),
            (Flags::HOT, Attribute::Hot),
            (Flags::NODUPLICATE, Attribute::NoDuplicate),
            (Flags::CONVERGENT, Attribute::Convergent),
            (Flags::LEAF, Attribute::NoCallback),
        ] {
            set.add_if(flags.intersects(flag), attribute);
        }
        set.memory = memory_effects(abi, flags);
        set.allocation_size = callee.and_then(|callee| self.input.attributes_of(callee).values().alloc_size);
        if !flags.contains(Flags::OPTNONE) {
            set.add_if(self.input.options.optimization.is_for_size(), Attribute::OptSize);
            set.add_if(self.input.options.optimization == Optimization::Oz, Attribute::MinSize);
        }
        set.add_if(!self.input.options.red_zone, Attribute::NoRedZone);
        set.add_if(self.input.options.system.avoids_implicit_float, Attribute::NoImplicitFloat);
        match self.disabled_builtins() {
            Some(names) => {
                for name in names {
                    set.add_string(&format!("no-builtin-{name}"), "");
                }
            }
            None => set.add_string("no-builtins", ""),
        }
        set
    }

    /// The library functions about which LLVM may assume nothing, or `None` if that is all of them.
    fn disabled_builtins(&self) -> Option<impl Iterator<Item = &str>> {
        let is_known = |name: &&str| {
            builtins::lookup(name, &Dialect::default(), self.input.target).is_some_and(Builtin::is_library)
        };
        let names = self.input.dialect.disabled_builtins.iter().map(String::as_str).filter(is_known);
        (self.input.dialect.library_builtins && !self.input.dialect.freestanding).then_some(names)
    }

    /// Completes the attributes of the function itself with those of its result and parameters.
    pub fn attribute_list(
        &mut self,
        abi: &FunctionAbi,
        callee: Option<FunctionId>,
        function: AttributeSetId,
    ) -> AttributeListId {
        let flags = self.declared_flags(callee);
        let mut list = AttributeList { function, ..AttributeList::default() };
        let mut result = self.value_attributes(&abi.result);
        // A struct argument is flattened into floats, but a struct result stays a struct.
        let is_struct = self.ir.types.as_struct(self.ir.types.signature(abi.ir_type).result).is_some();
        if is_struct && !self.input.target.clang.has(Difference::StructResultFloatClasses) {
            result.excluded_float_classes = None;
        }
        result.add_if(flags.contains(AttributeFlags::MALLOC), Attribute::NoAlias);
        result.add_if(
            flags.contains(AttributeFlags::RETURNS_NONNULL) && self.input.options.null_is_invalid,
            Attribute::NonNull,
        );
        list.result = self.ir.attributes.set(result);
        if let Passing::Indirect { align, .. } = abi.result.passing {
            let mut pointer = AttributeSet::of(&[Attribute::DeadOnUnwind, Attribute::Writable]);
            pointer.pointee = Some((TypeAttribute::StructReturn, self.type_lowering().memory_type(abi.result.ty)));
            pointer.align = Some(align);
            pointer.add_if(self.is_in_register(&abi.result), Attribute::InReg);
            list.parameters.push(self.ir.attributes.set(pointer));
        }
        let parameters = abi.parameter_attributes.get_or_init(|| {
            let mut sets = Vec::new();
            for parameter in &abi.parameters {
                let set = self.parameter_attributes(parameter);
                sets.extend(std::iter::repeat_n(self.ir.attributes.set(set), parameter.ir_argument_count));
            }
            sets
        });
        list.parameters.extend_from_slice(parameters);
        self.ir.attributes.list(list)
    }

    fn declared_flags(&self, callee: Option<FunctionId>) -> AttributeFlags {
        callee.map_or(AttributeFlags::empty(), |callee| self.input.attributes_of(callee).flags)
    }

    fn parameter_attributes(&mut self, parameter: &Argument) -> AttributeSet {
        let mut set = self.value_attributes(parameter);
        set.add_if(self.is_fully_defined(parameter), Attribute::NoUndef);
        set.add_if(self.is_in_register(parameter), Attribute::InReg);
        match parameter.passing {
            Passing::Direct { stack_align, .. } => set.stack_align = stack_align,
            Passing::Indirect { align, by_value: true } => {
                set.pointee = Some((TypeAttribute::ByValue, self.type_lowering().memory_type(parameter.ty)));
                set.align = Some(align);
            }
            Passing::Indirect { .. } => {
                set.add_if(self.input.target.clang.has(Difference::DeadOnReturn), Attribute::DeadOnReturn);
            }
            _ => {}
        }
        set
    }

    fn is_in_register(&self, argument: &Argument) -> bool {
        argument.needed.integer > 0 && self.input.target_rules().marks_register_arguments()
    }

    /// What a result and a parameter have in common.
    fn value_attributes(&self, argument: &Argument) -> AttributeSet {
        let mut set = AttributeSet::default();
        match argument.passing {
            Passing::Extend { is_signed, .. } => {
                set.add(if is_signed { Attribute::SignExt } else { Attribute::ZeroExt })
            }
            Passing::Direct { ty, .. } if self.is_made_of_floats(argument.ty, ty) => {
                let has = |flag| self.input.options.fast_math.contains(flag);
                set.excluded_float_classes = match (has(FastMath::NO_NANS), has(FastMath::NO_INFINITIES)) {
                    (true, true) => Some("nan inf"),
                    (true, false) => Some("nan"),
                    (false, true) => Some("inf"),
                    (false, false) => None,
                };
            }
            _ => {}
        }
        set
    }

    fn is_made_of_floats(&self, ty: Type, passed: ir::Type) -> bool {
        let is_float = |ty| self.ir.types.is_float(self.ir.types.scalar(ty));
        self.types.is_float(self.types.real_type(self.types.lane_type(ty)))
            && is_float(self.ir.types.element(passed, 0))
    }

    /// Whether the IR argument has no bits of padding, so that it can be `noundef`.
    fn is_fully_defined(&mut self, parameter: &Argument) -> bool {
        let stored = self.type_lowering().memory_type(parameter.ty);
        match parameter.passing {
            Passing::Indirect { .. } | Passing::Extend { .. } => true,
            Passing::Direct { ty, .. } | Passing::Scattered { layout: ty, .. } => {
                let kind = self.types.kind(parameter.ty);
                self.ir.types.bits(ty) <= self.ir.types.bits(stored)
                    && !matches!(kind, TypeKind::Record(_) | TypeKind::Atomic(_) | TypeKind::NullPointer)
            }
            Passing::Expanded { .. } | Passing::Ignore => false,
        }
    }
}

/// Even a `const` or `pure` function reaches the memory of what is passed indirectly.
fn memory_effects(abi: &FunctionAbi, flags: AttributeFlags) -> Option<MemoryEffects> {
    let mut arguments = [&abi.result].into_iter().chain(&abi.parameters);
    let has_indirect = arguments.any(|argument| matches!(argument.passing, Passing::Indirect { .. }));
    if flags.contains(AttributeFlags::CONST) {
        Some(if has_indirect { MemoryEffects::ArgumentReadWrite } else { MemoryEffects::None })
    } else {
        let reads = if has_indirect { MemoryEffects::ReadAndArgumentWrite } else { MemoryEffects::Read };
        flags.contains(AttributeFlags::PURE).then_some(reads)
    }
}
