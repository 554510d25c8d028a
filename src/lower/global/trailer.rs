//! What ends a module: the lists of constructors and of kept symbols, the module flags and the producer's name.

use crate::ir::{self, GlobalId, Linkage, Metadata};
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

/// What the linker does when two modules give a flag different values.
#[derive(Clone, Copy)]
enum Merge {
    Error = 1,
    Max = 7,
    Min = 8,
}

impl ModuleLowering<'_> {
    pub(super) fn register_constructors(&mut self, function: FunctionId, global: GlobalId) {
        let values = self.unit[function].attributes.values();
        self.globals.lists.constructors.extend(values.constructor.map(|priority| (priority, global)));
        self.globals.lists.destructors.extend(values.destructor.map(|priority| (priority, global)));
    }

    pub(super) fn emit_trailer(&mut self) {
        let lists = std::mem::take(&mut self.globals.lists);
        self.emit_constructors("llvm.global_ctors", &lists.constructors);
        self.emit_constructors("llvm.global_dtors", &lists.destructors);
        self.emit_kept("llvm.used", &lists.kept_by_linker);
        self.emit_kept("llvm.compiler.used", &lists.kept_by_compiler);
        self.emit_module_flags();
        if self.options.names_producer {
            let producer = self.ir.metadata.string(PRODUCER);
            let node = self.ir.metadata.tuple([producer]);
            self.ir.metadata.named_mut("llvm.ident").push(node);
        }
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
        for (merge, name, value) in [
            (Merge::Error, "wchar_size", self.target.size_of(self.target.wchar_type)),
            (Merge::Min, "cf-protection-return", options.protects_returns.into()),
            (Merge::Min, "cf-protection-branch", options.protects_branches.into()),
            (Merge::Min, "PIC Level", options.pic_level.into()),
            (Merge::Max, "PIE Level", if options.pie { options.pic_level.into() } else { 0 }),
            (Merge::Max, "RtLibUseGOT", (!options.uses_plt).into()),
            (Merge::Max, "uwtable", options.unwind_tables.into()),
            (Merge::Max, "frame-pointer", frame_pointer),
        ] {
            if value != 0 {
                let value = self.ir.integer(ir::Type::I32, value.into());
                self.add_module_flag(merge, name, Metadata::Constant(value));
            }
        }
    }

    fn add_module_flag(&mut self, merge: Merge, name: &str, value: Metadata) {
        let operands =
            [Metadata::Constant(self.ir.integer(ir::Type::I32, merge as i128)), self.ir.metadata.string(name), value];
        let flag = self.ir.metadata.tuple(operands);
        self.ir.metadata.named_mut("llvm.module.flags").push(flag);
    }
}
