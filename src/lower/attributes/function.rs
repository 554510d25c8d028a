//! The attributes that only a function has, and not its calls: those from options, and those of a definition.

use super::AttributeLowering;
use crate::ir::{self, Align, Attribute, AttributeSet, AttributeSetId, FastMath, GlobalId};
use crate::lower::abi::{FunctionAbi, Passing};
use crate::lower::input::Input;
use crate::lower::types::align_of;
use crate::options::StackProtector;
use crate::sema::tree::{AttributeFlags, FunctionId, VariableId};
use crate::sema::types::{Qualifiers, Type};
use crate::target::{FramePointer, Target};
use crate::version::Difference;

impl AttributeLowering<'_> {
    pub fn set_declaration_attributes(&mut self, id: FunctionId, global: GlobalId, abi: &FunctionAbi) {
        self.lowered.declared_from.insert(global, (id, self.input.viewpoint));
        let mut set = self.function_attributes(id, abi);
        self.add_target_attribute(id, &mut set);
        self.input.target_rules().add_declaration_attributes(self.input.signature_of(self.unit[id].ty), &mut set);
        let set = self.with_option_attributes(set);
        let attributes = self.attribute_list(abi, Some(id), set);
        self.install_attributes(global, attributes, abi);
        self.ir[global].section = self.input.attributes_of(id).values().section.as_deref().map(Into::into);
    }

    pub fn set_definition_attributes(&mut self, id: FunctionId, global: GlobalId, abi: &FunctionAbi) {
        let declared = self.input.attributes_of(id);
        let is_inline = self.unit.attributes_when_emitted(id.into(), self.input.viewpoint).has(AttributeFlags::INLINE);
        let mut set = self.as_first_declared(id, global, |this, first| this.function_attributes(first, abi));
        self.add_target_attribute(id, &mut set);
        set.add_if(declared.has(AttributeFlags::NO_PROFILE_INSTRUMENT_FUNCTION), Attribute::NoProfile);
        set.add_if(
            declared.has(AttributeFlags::DISABLE_SANITIZER_INSTRUMENTATION),
            Attribute::DisableSanitizerInstrumentation,
        );
        if let Some(routine) = self.input.options.profiling_routine
            && !declared.has(AttributeFlags::NO_INSTRUMENT_FUNCTION)
        {
            set.add_string("instrument-function-entry-inlined", routine);
        }
        self.add_frame_attributes(&mut set, declared.flags);
        self.add_inlining(&mut set, declared.flags, is_inline);
        let set = self.with_option_attributes(set);
        let attributes = self.as_first_declared(id, global, |this, first| this.attribute_list(abi, Some(first), set));
        self.install_attributes(global, attributes, abi);
        let align = declared.values().alignment.or(self.input.options.function_alignment);
        self.ir[global].align = align.map(Align::from_bytes);
    }

    /// As in clang, a definition keeps the promises to callers that its symbol had at its first use.
    fn as_first_declared<T>(
        &mut self,
        id: FunctionId,
        global: GlobalId,
        work: impl FnOnce(&mut AttributeLowering, FunctionId) -> T,
    ) -> T {
        let (first, viewpoint) = self.lowered.declared_from.get(global).copied().unwrap_or((id, self.input.viewpoint));
        let earlier = Input { viewpoint, ..*self.input };
        work(&mut AttributeLowering::new(&earlier, self.ir, self.lowered_types, self.lowered), first)
    }

    fn add_target_attribute(&mut self, id: FunctionId, set: &mut AttributeSet) {
        let values = self.input.attributes_of(id).values();
        for (key, name) in [
            ("wasm-import-module", &values.import_module),
            ("wasm-import-name", &values.import_name),
            ("wasm-export-name", &values.export_name),
        ] {
            if let Some(name) = name {
                set.add_string(key, name);
            }
        }
        if let Some(target) = self.own_target(id) {
            add_processor(set, &target);
        }
    }

    /// Adds what goes with the body itself, which is not always in the function's own global.
    /// `widest_vector` is the size in bits of the widest that the body passes or receives.
    pub fn set_body_attributes(&mut self, id: FunctionId, global: GlobalId, abi: &FunctionAbi, widest_vector: u64) {
        let mut attributes = self.ir.function_attributes(global);
        if self.input.target_rules().states_vector_width() {
            let types = &self.ir.types;
            let signature = self.ir.types.signature(abi.ir_type);
            let vectors = signature.parameters.iter().chain([&signature.result]).filter(|&&ty| types.is_vector(ty));
            let width = vectors.map(|&ty| types.bits(ty)).fold(widest_vector, u64::max);
            let mut list = self.ir.attributes[attributes].clone();
            list.function = *self.lowered.with_width.entry((list.function, width)).or_insert_with(|| {
                self.ir
                    .attributes
                    .change(list.function, |set| set.add_string("min-legal-vector-width", &width.to_string()))
            });
            attributes = self.ir.attributes.list(list);
        }
        let attributes = self.add_parameter_promises(attributes, id, abi);
        self.install_attributes(global, attributes, abi);
    }

    /// Declares a `void (void)` function that the compiler will write itself.
    pub fn declare_internal_function(&mut self, name: &str) -> GlobalId {
        let abi = self.type_lowering().runtime_call_abi(Type::VOID, &[]);
        let mut set = self.declared_attributes(&abi, None);
        self.add_frame_attributes(&mut set, AttributeFlags::empty());
        set.add_if(!self.input.options.optimization.is_on(), Attribute::NoInline);
        if self.input.target_rules().states_vector_width() {
            set.add_string("min-legal-vector-width", "0");
        }
        let set = self.with_option_attributes(set);
        let attributes = self.attribute_list(&abi, None, set);
        let function = self.ir.declare_function(name, abi.ir_type, attributes);
        self.ir[function].linkage = ir::Linkage::Internal;
        function
    }

    fn install_attributes(&mut self, global: GlobalId, attributes: ir::AttributeListId, abi: &FunctionAbi) {
        if let Some(function) = self.ir[global].as_function_mut() {
            function.attributes = attributes;
            function.calling_convention = abi.convention;
        }
    }

    fn function_attributes(&self, id: FunctionId, abi: &FunctionAbi) -> AttributeSet {
        let attributes = self.input.attributes_of(id);
        let mut set = self.declared_attributes(abi, Some(id));
        set.add_if(self.input.is_inline_builtin(id), Attribute::NoBuiltin);
        let definition = self.unit[id].definition.as_ref();
        let is_defined =
            definition.is_some_and(|definition| definition.viewpoint.written <= self.input.viewpoint.emitted);
        set.add_if(!self.input.options.uses_plt && !is_defined && !attributes.is_alias(), Attribute::NonLazyBind);
        if attributes.has(AttributeFlags::DISABLE_TAIL_CALLS) {
            set.add_string("disable-tail-calls", "true");
        }
        let values = attributes.values();

        if let Some(message) = &values.error_if_called {
            set.add_string("dontcall-error", message);
        }
        if let Some(message) = &values.warning_if_called {
            set.add_string("dontcall-warn", message);
        }
        set
    }

    /// Most functions have one of a few sets, so the strings that options add to each are put together only once.
    fn with_option_attributes(&mut self, own: AttributeSet) -> AttributeSetId {
        let own = self.ir.attributes.set(own);
        if let Some(&complete) = self.lowered.with_options.get(own) {
            return complete;
        }
        let mut set = self.ir.attributes[own].clone();
        self.add_option_attributes(&mut set);
        let complete = self.ir.attributes.set(set);
        self.lowered.with_options.insert(own, complete);
        complete
    }

    fn add_option_attributes(&self, set: &mut AttributeSet) {
        let options = self.input.options;
        set.add_if(!options.null_is_invalid, Attribute::NullPointerIsValid);
        match options.frame_pointer {
            FramePointer::None => {}
            FramePointer::NonLeaf if self.input.target.clang.has(Difference::UnreservedFramePointer) => {
                set.add_string("frame-pointer", "non-leaf-no-reserve");
            }
            FramePointer::NonLeaf => set.add_string("frame-pointer", "non-leaf"),
            FramePointer::All => set.add_string("frame-pointer", "all"),
        }
        if !options.sibling_calls {
            set.add_string("disable-tail-calls", "true");
        }
        set.add_string("stack-protector-buffer-size", "8");
        if self.input.dialect.ignores_float_exceptions() {
            set.add_string("no-trapping-math", "true");
        }
        add_float_model(set, options.fast_math);
        if self.input.target.clang.has(Difference::FewerFastMathAttributes) {
            set.strings.retain(|key, _| !matches!(key.as_str(), "unsafe-fp-math" | "approx-func-fp-math"));
        }
        for (key, value) in &options.function_strings {
            set.add_string(key, value);
        }
        if !set.strings.contains_key("target-cpu") {
            add_processor(set, self.input.target);
        }
    }

    /// How a definition's stack frame is unwound and protected.
    fn add_frame_attributes(&self, set: &mut AttributeSet, flags: AttributeFlags) {
        set.add_if(!self.input.options.exceptions, Attribute::NoUnwind);
        set.unwind_table = match self.input.options.unwind_tables {
            0 => None,
            1 => Some("uwtable(sync)"),
            _ => Some("uwtable"),
        };
        for (key, value) in &self.input.options.definition_strings {
            set.add_string(key, value);
        }
        set.add_if(self.input.options.system.returns_through_thunk, Attribute::ReturnThunk);
        if self.input.options.probes_stack {
            set.add_string("probe-stack", "inline-asm");
        }
        match self.input.options.stack_protector {
            _ if flags.contains(AttributeFlags::NO_STACK_PROTECTOR) => {}
            StackProtector::Off => {}
            StackProtector::On => set.add(Attribute::StackProtect),
            StackProtector::Strong => set.add(Attribute::StackProtectStrong),
            StackProtector::All => set.add(Attribute::StackProtectRequired),
        }
    }

    fn add_inlining(&self, set: &mut AttributeSet, flags: AttributeFlags, is_inline: bool) {
        use AttributeFlags as Flags;
        let options = self.input.options;
        let has_implied_optnone = !options.optimization.is_on()
            && options.optnone
            && !flags.intersects(Flags::MINSIZE | Flags::ALWAYS_INLINE);
        set.add_if(flags.contains(Flags::NAKED), Attribute::Naked);
        if !flags.contains(Flags::OPTNONE) {
            set.add_if(flags.contains(Flags::COLD), Attribute::Cold);
            set.add_if(flags.contains(Flags::HOT), Attribute::Hot);
        }
        if has_implied_optnone || flags.contains(Flags::OPTNONE) {
            set.remove(Attribute::OptSize);
            set.remove(Attribute::MinSize);
            set.add(Attribute::OptNone);
            set.add(Attribute::NoInline);
            return;
        }
        if flags.contains(Flags::NODUPLICATE) && !flags.contains(Flags::NAKED) {
            set.add(Attribute::NoDuplicate);
        } else if flags.intersects(Flags::NAKED | Flags::NOINLINE) {
            set.add(Attribute::NoInline);
        } else if flags.contains(Flags::ALWAYS_INLINE) {
            set.add(Attribute::AlwaysInline);
        } else if !options.optimization.is_on()
            || !options.inlining
            || !if is_inline { options.inlines_hinted } else { options.inlines_unhinted }
        {
            set.add(Attribute::NoInline);
        } else {
            set.add_if(is_inline, Attribute::InlineHint);
        }
        set.add_if(flags.contains(Flags::COLD), Attribute::OptSize);

        set.add_if(flags.contains(Flags::MINSIZE), Attribute::MinSize);
    }

    /// Adds what a definition may assume about the pointers that it is given.
    fn add_parameter_promises(
        &mut self,
        mut list: ir::AttributeListId,
        id: FunctionId,
        abi: &FunctionAbi,
    ) -> ir::AttributeListId {
        if let Passing::Indirect { .. } = abi.result.passing {
            list = self.ir.attributes.change_parameter(list, 0, |set| set.add(Attribute::NoAlias));
        }
        let attributes = self.input.attributes_of(id);
        let parameters =
            self.unit[id].definition.iter().flat_map(|definition| definition.received_parameters(self.unit));
        for ((index, parameter), argument) in parameters.zip(&abi.parameters) {
            if self.types.is_pointer(argument.ty) {
                let is_listed =
                    attributes.values().nonnull_parameters.checked_shr(index as u32).is_some_and(|bits| bits & 1 != 0);
                let promises = self.pointer_promises(parameter, is_listed || attributes.has(AttributeFlags::NONNULL));
                if promises != AttributeSet::default() {
                    list = self.ir.attributes.change_parameter(list, argument.first_ir_argument, |set| {
                        *set = AttributeSet { flags: set.flags | promises.flags, ..promises };
                    });
                }
            }
        }
        list
    }

    fn pointer_promises(&self, parameter: VariableId, is_nonnull: bool) -> AttributeSet {
        let parameter = &self.unit[parameter];
        let mut set = AttributeSet::default();
        let is_nonnull = is_nonnull || parameter.attributes.has(AttributeFlags::NONNULL);
        set.add_if(is_nonnull && self.input.options.null_is_invalid, Attribute::NonNull);
        set.add_if(parameter.ty.qualifiers().contains(Qualifiers::RESTRICT), Attribute::NoAlias);
        set.align = parameter.attributes.values().align_value.map(Align::from_bytes);
        if parameter.attributes.has(AttributeFlags::STATIC_LENGTH) {
            set.align = self.types.element(parameter.declared_type).map(|element| align_of(self.types, element));
            let size = self.types.size_of(parameter.declared_type);
            set.dereferenceable = (size > 0).then_some(size);
            set.add_if(size == 0 && self.input.options.null_is_invalid, Attribute::NonNull);
        }
        set
    }
}

fn add_processor(set: &mut AttributeSet, target: &Target) {
    set.add_string("target-cpu", &target.cpu);
    set.add_string("target-features", &target.features);
    if let Some(cpu) = &target.tune_cpu {
        set.add_string("tune-cpu", cpu);
    }
}

fn add_float_model(set: &mut AttributeSet, allowed: FastMath) {
    let unsafe_math = FastMath::all() - FastMath::NO_NANS - FastMath::NO_INFINITIES;
    for (flags, key) in [
        (FastMath::NO_INFINITIES, "no-infs-fp-math"),
        (FastMath::NO_NANS, "no-nans-fp-math"),
        (FastMath::APPROXIMATE_FUNCTIONS, "approx-func-fp-math"),
        (FastMath::NO_SIGNED_ZEROS, "no-signed-zeros-fp-math"),
        (unsafe_math, "unsafe-fp-math"),
    ] {
        if allowed.contains(flags) {
            set.add_string(key, "true");
        }
    }
}
