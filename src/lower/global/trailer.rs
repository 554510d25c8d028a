//! What ends a module: the lists of constructors and of kept symbols, the module flags and the producer's name.

use super::annotations::SECTION;
use crate::ir::{self, Attribute, AttributeListId, FlagMerge, GlobalId, Linkage, Metadata};
use crate::lower::ModuleLowering;
use crate::lower::debug::{self, DebugState};
use crate::options::CodeModel;
use crate::options::LinkTimeOptimization;
use crate::sema::tree::{AttributeFlags, Entity, FunctionId};
use crate::target::{Architecture, FramePointer, ObjectFormat};
use crate::version::Difference;

pub const PRODUCER: &str = concat!("minicc version ", env!("CARGO_PKG_VERSION"));

#[derive(Default, PartialEq)]
pub(super) struct Lists {
    /// Each with its priority.
    constructors: Vec<(u32, GlobalId)>,
    destructors: Vec<(u32, GlobalId)>,
    kept_by_linker: Vec<GlobalId>,
    kept_by_compiler: Vec<GlobalId>,
}

impl ModuleLowering<'_> {
    pub(super) fn register_constructors(&mut self, function: FunctionId, global: GlobalId) {
        let values = self.input.attributes_of(function).values();
        if let Some(priority) = values.constructor {
            self.definitions.lists.constructors.push((priority, global));
        }
        if let Some(priority) = values.destructor {
            self.definitions.lists.destructors.push((priority, global));
        }
    }

    /// Applies `section`, `retain` and `used`.
    pub(super) fn place_definition(&mut self, global: GlobalId, entity: Entity) {
        let attributes = self.input.attributes_of(entity);
        if let Some(section) = &attributes.values().section {
            self.ir[global].section = Some(section.as_str().into());
        }
        let lists = &mut self.definitions.lists;
        if attributes.has(AttributeFlags::USED) {
            // An ELF linker is free to drop what is only `used`.
            if self.input.target.object_format == ObjectFormat::Elf {
                lists.kept_by_compiler.push(global);
            } else {
                lists.kept_by_linker.push(global);
            }
        }
        if attributes.has(AttributeFlags::RETAIN) {
            lists.kept_by_linker.push(global);
        }
    }

    pub(super) fn emit_trailer(&mut self) {
        let mut lists = std::mem::take(&mut self.definitions.lists);
        // macOS runs no list of destructors, so they are registered with `__cxa_atexit`.
        if self.input.target.object_format == ObjectFormat::MachO {
            let mut destructors = std::mem::take(&mut lists.destructors);
            destructors.sort_by_key(|&(priority, _)| priority);
            for group in destructors.chunk_by(|first, second| first.0 == second.0) {
                let (priority, _) = group[0];
                lists.constructors.push((priority, self.emit_exit_registration(group)));
            }
        }
        self.emit_constructors("llvm.global_ctors", &lists.constructors);
        self.emit_constructors("llvm.global_dtors", &lists.destructors);
        let annotations = self.annotation_entries();
        if let Some(list) = self.emit_list("llvm.global.annotations", &annotations) {
            self.ir[list].section = Some(SECTION.into());
        }
        self.emit_kept("llvm.used", &lists.kept_by_linker);
        self.emit_kept("llvm.compiler.used", &lists.kept_by_compiler);
        self.emit_dependent_libraries();
        if let Some(mut debug) = self.debug_info() {
            debug.finish();
        }
        if self.debug.is_some() || self.input.target.always_has_compile_unit() {
            debug::add_module_flags(self.input.options, &mut self.ir);
        }
        self.input.target_rules().add_late_globals(&mut self.ir);
        self.emit_module_flags();
        if self.input.options.names_producer {
            let producer = self.ir.metadata.string(PRODUCER);
            let node = self.ir.metadata.tuple([producer]);
            self.ir.metadata.named_mut("llvm.ident").push(node);
        }
        if let Some(command) = &self.input.options.recorded_command {
            let command = self.ir.metadata.string(command);
            let node = self.ir.metadata.tuple([command]);
            self.ir.metadata.named_mut("llvm.commandline").push(node);
        }
        if self.input.target.clang.has(Difference::ErrnoAliasing)
            && let Some(mut analysis) = self.alias_analysis()
        {
            let tag = analysis.errno_tag();
            self.ir.metadata.named_mut("llvm.errno.tbaa").push(tag);
        }
    }

    /// Makes a constructor that registers `destructors`, which have one priority, to run at exit.
    fn emit_exit_registration(&mut self, destructors: &[(u32, GlobalId)]) -> GlobalId {
        let constructor = self.attributes().declare_internal_function(&format!("__GLOBAL_init_{}", destructors[0].0));
        self.ir[constructor].section = Some("__TEXT,__StaticInit,regular,pure_instructions".into());
        let at_exit_type = self.ir.types.function(ir::Type::I32, &[ir::Type::PTR; 3], false);
        let nounwind = self.ir.attributes.change_function(AttributeListId::EMPTY, |set| set.add(Attribute::NoUnwind));
        let at_exit = self.symbols().address_of_runtime_function("__cxa_atexit", at_exit_type, nounwind);
        let handle = self
            .ir
            .find_global("__dso_handle")
            .unwrap_or_else(|| self.symbols().declare_untyped("__dso_handle", ir::Type::I8));
        self.ir[handle].visibility = ir::Visibility::Hidden;
        self.ir.begin_function(constructor);
        let entry = self.ir.new_block("entry");
        self.ir.append_block(entry);
        self.ir.position_at_end(entry);
        for &(_, destructor) in destructors {
            let arguments = [self.ir[destructor].address(), self.ir.zero(ir::Type::PTR), self.ir[handle].address()];
            self.ir.call(at_exit_type, at_exit.into(), &arguments.map(Into::into), nounwind, "");
        }
        self.ir.ret(None);
        self.ir.finish_function();
        constructor
    }

    fn emit_constructors(&mut self, name: &str, functions: &[(u32, GlobalId)]) {
        let entry = |&(priority, function): &(u32, GlobalId)| {
            let fields = [
                self.ir.integer(ir::Type::I32, priority.into()),
                self.ir[function].address(),
                self.ir.zero(ir::Type::PTR),
            ];
            self.ir.literal_struct(&fields, false)
        };
        let entries: Vec<_> = functions.iter().map(entry).collect();
        self.emit_list(name, &entries);
    }

    fn emit_kept(&mut self, name: &str, globals: &[GlobalId]) {
        let addresses: Vec<_> = globals.iter().map(|&global| self.ir[global].address()).collect();
        if let Some(list) = self.emit_list(name, &addresses) {
            self.ir[list].section = Some(SECTION.into());
        }
    }

    fn emit_list(&mut self, name: &str, entries: &[ir::Constant]) -> Option<GlobalId> {
        let element = self.ir.constant_type(*entries.first()?);
        let ty = self.ir.types.array(element, entries.len() as u64);
        let list = self.ir.aggregate(ty, entries);
        Some(self.symbols().add_variable(name, list, false, Linkage::Appending))
    }

    fn emit_dependent_libraries(&mut self) {
        for library in &self.unit.dependent_libraries {
            let name = self.ir.metadata.string(library);
            let node = self.ir.metadata.tuple([name]);
            self.ir.metadata.named_mut("llvm.dependent-libraries").push(node);
        }
    }

    /// Adds a compile unit that describes nothing, unless there is one anyway.
    pub(super) fn name_compiler_for_windows(&mut self) {
        if self.debug.is_none() && self.input.target.always_has_compile_unit() {
            self.debug = Some(DebugState::new(&self.input, &mut self.ir));
            if let Some(mut debug) = self.debug_info() {
                debug.finish();
            }
            self.debug = None;
        }
    }

    pub(super) fn emit_sdk_version(&mut self) {
        let Some(version) = &self.input.target.sdk_version else { return };
        let version =
            self.ir.data_array(ir::Type::I32, version.iter().flat_map(|number| number.to_le_bytes()).collect());
        self.ir.add_flag(FlagMerge::Warning, "SDK Version", ir::Metadata::Constant(version));
    }

    fn emit_module_flags(&mut self) {
        let options = self.input.options;
        let frame_pointer = match options.frame_pointer {
            FramePointer::None => 0,
            FramePointer::NonLeaf if self.input.target.clang.has(Difference::UnreservedFramePointer) => 4,
            FramePointer::NonLeaf => 1,
            FramePointer::All => 2,
        };
        self.ir.add_number_flag(
            FlagMerge::Error,
            "wchar_size",
            self.input.target.size_of(self.input.target.wchar_type),
        );
        self.input.target_rules().add_early_module_flags(&mut self.ir, self.input.target, options);
        self.add_flags(&[
            (FlagMerge::Min, "cf-protection-return", options.protects_returns.into()),
            (FlagMerge::Min, "cf-protection-branch", options.protects_branches.into()),
            (FlagMerge::Override, "function_return_thunk_extern", options.system.returns_through_thunk.into()),
            (FlagMerge::Override, "indirect_branch_cs_prefix", options.system.prefixes_indirect_branches.into()),
        ]);
        if options.probes_stack {
            let method = self.ir.metadata.string("inline-asm");
            self.ir.add_flag(FlagMerge::Override, "probe-stack", method);
        }
        self.add_flags(&[
            (FlagMerge::Min, "PIC Level", options.pic_level),
            (FlagMerge::Max, "PIE Level", if options.pie { options.pic_level } else { 0 }),
        ]);
        self.emit_code_model();
        self.add_flags(&[
            (FlagMerge::Max, "RtLibUseGOT", (!options.uses_plt).into()),
            (FlagMerge::Max, "uwtable", options.unwind_tables),
            (FlagMerge::Max, "frame-pointer", frame_pointer),
        ]);
        self.emit_stack_flags();
        self.input.target_rules().add_late_module_flags(&mut self.ir, options);
        // These describe the summary that the optimizer adds. Apple's linker reads none for a full merge.
        match options.link_time_optimization.filter(|_| options.llvm_passes) {
            Some(LinkTimeOptimization::Thin) => self.ir.add_number_flag(FlagMerge::Error, "EnableSplitLTOUnit", 0),
            Some(LinkTimeOptimization::Full) if self.input.target.object_format != ObjectFormat::MachO => {
                self.ir.add_number_flag(FlagMerge::Error, "ThinLTO", 0);
                self.ir.add_number_flag(FlagMerge::Error, "EnableSplitLTOUnit", 1);
            }
            _ => {}
        }
    }

    fn emit_code_model(&mut self) {
        let Some(model) = self.input.options.system.model else { return };
        self.ir.add_number_flag(FlagMerge::Error, "Code Model", model as u32);
        let threshold = match model {
            _ if self.input.target.architecture != Architecture::X86_64 => return,
            CodeModel::Small | CodeModel::Kernel => return,
            CodeModel::Medium => 65536,
            CodeModel::Large => 0,
        };
        let threshold = Metadata::Constant(self.ir.integer(ir::Type::I64, threshold));
        self.ir.add_flag(FlagMerge::Error, "Large Data Threshold", threshold);
    }

    fn emit_stack_flags(&mut self) {
        let system = &self.input.options.system;
        for (name, text) in [
            ("stack-protector-guard", system.guard),
            ("stack-protector-guard-reg", system.guard_register),
            ("stack-protector-guard-symbol", system.guard_symbol.as_deref()),
        ] {
            if let Some(text) = text {
                let text = self.ir.metadata.string(text);
                self.ir.add_flag(FlagMerge::Error, name, text);
            }
        }
        if let Some(offset) = system.guard_offset {
            self.ir.add_number_flag(FlagMerge::Error, "stack-protector-guard-offset", offset as u32);
        }
        if system.stack_alignment != 0 {
            self.ir.add_number_flag(FlagMerge::Error, "override-stack-alignment", system.stack_alignment);
        }
        self.add_flags(&[(FlagMerge::Override, "SkipRaxSetup", system.skips_rax_setup.into())]);
    }

    /// Adds those of the flags that are not zero.
    fn add_flags(&mut self, flags: &[(FlagMerge, &str, u8)]) {
        for &(merge, name, value) in flags.iter().filter(|&&(_, _, value)| value != 0) {
            self.ir.add_number_flag(merge, name, value.into());
        }
    }
}
