//! The globals that hold string literals and compound literals.

use rustc_hash::FxHashMap;

use super::ConstantLowering;
use super::array::zero_bytes;
use crate::ir::{self, Constant, GlobalId};
use crate::lower::types::align_of;
use crate::sema::tree::{ExprId, ExprKind};

/// Clang spells out every zero after a string. Beyond this many bytes of them, they become one `zeroinitializer`.
const MOST_PADDING: usize = 1 << 24;

#[derive(Default)]
pub(in crate::lower) struct Literals {
    /// Equal strings share a global.
    strings: FxHashMap<Constant, GlobalId>,
    compound: FxHashMap<ExprId, GlobalId>,
}

impl Literals {
    /// Keeps the strings, which the bodies that were lowered early share with all others.
    pub fn settled(self) -> Literals {
        Literals { strings: self.strings, ..Literals::default() }
    }
}

impl ConstantLowering<'_, '_> {
    /// The global of a string literal, or of `__func__` and its kin, that is used in a function's code.
    pub fn global_of_string(&mut self, literal: ExprId) -> GlobalId {
        if let ExprKind::String(string) = self.unit[literal].kind
            && let (Some((spelling, _)), Some(function)) =
                (self.unit[string].predefined, self.module.ir.current_function())
        {
            let name = format!("{spelling}.{}", self.module.ir[function].name().trim_start_matches('\u{1}'));
            return self.string_global(literal, &name);
        }
        self.string_global(literal, ".str")
    }

    /// The array that a string literal is, cut or padded to the length in its type.
    pub fn string_constant(&mut self, literal: ExprId) -> Constant {
        let ty = self.unit[literal].ty;
        let ExprKind::String(string) = self.unit[literal].kind else { return self.null_constant(ty) };
        let string = &self.unit[string];
        let size = self.types.size_of(ty) as usize;
        let unit = self.module.ir.types.integer_of_bytes(string.unit_size.into());
        let kept = size.min(string.bytes.len());
        if size - kept > MOST_PADDING {
            let parts = [
                self.module.ir.data_array(unit, string.bytes.to_vec()),
                zero_bytes(&mut self.module.ir, (size - kept) as u64),
            ];
            return self.module.ir.literal_struct(&parts, true);
        }
        let mut bytes = vec![0; size];
        bytes[..kept].copy_from_slice(&string.bytes[..kept]);
        self.module.ir.data_array(unit, bytes)
    }

    /// The global of a compound literal that has static storage, if its initializer is constant.
    pub fn global_of_compound_literal(&mut self, literal: ExprId) -> Option<GlobalId> {
        // It may stand at file scope, and be shared.
        self.module.ir.note_dependence_on_order();
        if let Some(&global) = self.module.literals.compound.get(&literal) {
            return Some(global);
        }
        let ExprKind::CompoundLiteral { initializer, .. } = self.unit[literal].kind else { return None };
        let ty = self.unit[literal].ty;
        let value = self.try_memory_constant(initializer, ty)?;
        let global =
            self.module.symbols().add_variable(".compoundliteral", value, ty.is_const(), ir::Linkage::Internal);
        self.module.ir[global].align = Some(align_of(self.types, ty));
        self.module.ir[global].span = self.unit[literal].span;
        self.module.literals.compound.insert(literal, global);
        Some(global)
    }

    pub(super) fn string_global(&mut self, literal: ExprId, name: &str) -> GlobalId {
        let value = self.string_constant(literal);
        if let Some(&global) = self.module.literals.strings.get(&value) {
            self.module.ir.use_shared_global(global, name);
            return global;
        }
        let global =
            self.module.symbols().add_private_constant(name, value, align_of(self.types, self.unit[literal].ty));
        self.module.ir[global].span = self.unit[literal].span;
        self.module.literals.strings.insert(value, global);
        if let Some(mut debug) = self.module.debug_info() {
            debug.describe_string(literal, global);
        }
        global
    }
}
