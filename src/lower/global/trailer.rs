//! What ends a module: the lists of constructors and of kept symbols, the module flags and the producer's name.

use crate::ir::{self, Attribute, AttributeListId, FlagMerge, GlobalId, Linkage};
use crate::lower::ModuleLowering;
use crate::sema::tree::FunctionId;
use crate::target::FramePointer;

pub const PRODUCER: &str = concat!("minicc version ", env!("CARGO_PKG_VERSION"));

#[derive(Default)]
pub(super) struct Lists {
    /// Each with its priority.
    constructors: Vec<(u32, GlobalId)>,
    destructors: Vec<(u32, GlobalId)>,
    pub kept_by_linker: Vec<GlobalId>,
    pub kept_by_compiler: Vec<GlobalId>,
}

impl ModuleLowering<'_> {
    pub(super) fn register_constructors(&mut self, function: FunctionId, global: GlobalId) {
        let values = self.attributes_of(function).values();
        self.globals.lists.constructors.extend(values.constructor.map(|priority| (priority, global)));
        self.globals.lists.destructors.extend(values.destructor.map(|priority| (priority, global)));
    }

    pub(super) fn emit_trailer(&mut self) {
        let mut lists = std::mem::take(&mut self.globals.lists);
        if self.target_rules().runs_destructors_at_exit() {
            let mut destructors = std::mem::take(&mut lists.destructors);
            destructors.sort_by_key(|&(priority, _)| priority);
            let groups = destructors.chunk_by(|first, second| first.0 == second.0);
            lists.constructors.extend(groups.map(|group| (group[0].0, self.emit_exit_registration(group))));
        }
        self.emit_constructors("llvm.global_ctors", &lists.constructors);
        self.emit_constructors("llvm.global_dtors", &lists.destructors);
        self.emit_kept("llvm.used", &lists.kept_by_linker);
        self.emit_kept("llvm.compiler.used", &lists.kept_by_compiler);
        self.finish_debug_info();
        self.target_rules().add_late_globals(&mut self.ir);
        self.emit_module_flags();
        if self.options.names_producer {
            let producer = self.ir.metadata.string(PRODUCER);
            let node = self.ir.metadata.tuple([producer]);
            self.ir.metadata.named_mut("llvm.ident").push(node);
        }
    }

    /// Makes a constructor that registers `destructors`, which have one priority, to run at exit.
    fn emit_exit_registration(&mut self, destructors: &[(u32, GlobalId)]) -> GlobalId {
        let constructor = self.declare_internal_function(&format!("__GLOBAL_init_{}", destructors[0].0));
        self.ir[constructor].section = Some("__TEXT,__StaticInit,regular,pure_instructions".into());
        let at_exit_type = self.ir.types.function(ir::Type::I32, &[ir::Type::PTR; 3], false);
        let nounwind = self.ir.attributes.change_function(AttributeListId::EMPTY, |set| set.add(Attribute::NoUnwind));
        let at_exit = self.address_of_runtime_function("__cxa_atexit", at_exit_type, nounwind);
        let handle =
            self.ir.find_global("__dso_handle").unwrap_or_else(|| self.declare_untyped("__dso_handle", ir::Type::I8));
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
            self.ir[list].section = Some("llvm.metadata".into());
        }
    }

    fn emit_list(&mut self, name: &str, entries: &[ir::Constant]) -> Option<GlobalId> {
        let element = self.ir.constant_type(*entries.first()?);
        let ty = self.ir.types.array(element, entries.len() as u64);
        let list = self.ir.aggregate(ty, entries);
        Some(self.add_variable(name, list, false, Linkage::Appending))
    }

    fn emit_module_flags(&mut self) {
        let options = self.options;
        let frame_pointer = match options.frame_pointer {
            FramePointer::None => 0,
            FramePointer::NonLeaf => 1,
            FramePointer::All => 2,
        };
        self.ir.add_number_flag(FlagMerge::Error, "wchar_size", self.target.size_of(self.target.wchar_type));
        self.target_rules().add_early_module_flags(&mut self.ir);
        self.add_flags(&[
            (FlagMerge::Min, "cf-protection-return", options.protects_returns.into()),
            (FlagMerge::Min, "cf-protection-branch", options.protects_branches.into()),
        ]);
        if options.probes_stack {
            let method = self.ir.metadata.string("inline-asm");
            self.ir.add_flag(FlagMerge::Override, "probe-stack", method);
        }
        self.add_flags(&[
            (FlagMerge::Min, "PIC Level", options.pic_level),
            (FlagMerge::Max, "PIE Level", if options.pie { options.pic_level } else { 0 }),
            (FlagMerge::Max, "RtLibUseGOT", (!options.uses_plt).into()),
            (FlagMerge::Max, "uwtable", options.unwind_tables),
            (FlagMerge::Max, "frame-pointer", frame_pointer),
        ]);
        self.target_rules().add_late_module_flags(&mut self.ir, options);
    }

    /// Adds those of the flags that are not zero.
    fn add_flags(&mut self, flags: &[(FlagMerge, &str, u8)]) {
        for &(merge, name, value) in flags.iter().filter(|&&(_, _, value)| value != 0) {
            self.ir.add_number_flag(merge, name, value.into());
        }
    }
}
