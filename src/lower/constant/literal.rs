//! The globals that hold string literals and compound literals.

use rustc_hash::FxHashMap;

use crate::ir::{self, Constant, GlobalId};
use crate::lower::ModuleLowering;
use crate::sema::tree::{ExprId, ExprKind};

/// Clang spells out every zero after a string. Beyond this many bytes of them, they become one `zeroinitializer`.
const MOST_PADDING: usize = 1 << 24;

#[derive(Default)]
pub(in crate::lower) struct Literals {
    /// Equal strings share a global.
    strings: FxHashMap<Constant, GlobalId>,
    compound: FxHashMap<ExprId, GlobalId>,
}

impl ModuleLowering<'_> {
    /// The global of a string literal, or of `__func__` and its kin, that is used in a function's code.
    pub fn global_of_string(&mut self, literal: ExprId) -> GlobalId {
        if let ExprKind::String(string) = self.unit[literal].kind
            && let (Some((spelling, _)), Some(function)) = (self.unit[string].predefined, self.ir.current_function())
        {
            let name = format!("{spelling}.{}", self.ir[function].name().trim_start_matches('\u{1}'));
            return self.string_global(literal, &name);
        }
        self.string_global(literal, ".str")
    }

    /// The array that a string literal is, cut or padded to the length in its type.
    pub fn string_constant(&mut self, literal: ExprId) -> Constant {
        let ty = self.unit[literal].ty;
        let ExprKind::String(string) = self.unit[literal].kind else { return self.null_constant(ty) };
        let (string, size) = (&self.unit[string], self.size_of(ty) as usize);
        let unit = self.ir.types.integer_of_bytes(string.unit_size.into());
        let kept = size.min(string.bytes.len());
        if size - kept > MOST_PADDING {
            let parts = [self.ir.data_array(unit, string.bytes.to_vec()), self.zero_bytes((size - kept) as u64)];
            return self.ir.literal_struct(&parts, true);
        }
        let mut bytes = vec![0; size];
        bytes[..kept].copy_from_slice(&string.bytes[..kept]);
        self.ir.data_array(unit, bytes)
    }

    /// The global of a compound literal that has static storage, if its initializer is constant.
    pub fn global_of_compound_literal(&mut self, literal: ExprId) -> Option<GlobalId> {
        if let Some(&global) = self.literals.compound.get(&literal) {
            return Some(global);
        }
        let ExprKind::CompoundLiteral { initializer, .. } = self.unit[literal].kind else { return None };
        let ty = self.unit[literal].ty;
        let value = self.try_memory_constant(initializer, ty)?;
        let global = self.add_variable(".compoundliteral", value, ty.is_const(), ir::Linkage::Internal);
        (self.ir[global].align, self.ir[global].span) = (Some(self.align_of(ty)), self.unit[literal].span);
        self.literals.compound.insert(literal, global);
        Some(global)
    }

    pub(super) fn string_global(&mut self, literal: ExprId, name: &str) -> GlobalId {
        let value = self.string_constant(literal);
        if let Some(&global) = self.literals.strings.get(&value) {
            return global;
        }
        let global = self.add_private_constant(name, value, self.align_of(self.unit[literal].ty));
        self.ir[global].span = self.unit[literal].span;
        self.literals.strings.insert(value, global);
        self.describe_string(literal, global);
        global
    }
}
