//! Checks that a function has the processor features that its calls need.
//!
//! As in clang this is done here and not by sema, so a function that is never emitted may call what it likes.

use std::sync::Arc;

use crate::lower::function::FunctionLowering;
use crate::sema::builtins::X86Row;
use crate::sema::tree::{AttributeFlags, ExprId, FunctionId};
use crate::sema::types::Type;
use crate::source::{Diagnostic, Span, Warning};
use crate::target::Target;

/// The feature whose registers a vector is passed in, if it has more than this many bytes.
const VECTOR_REGISTERS: [(u64, &str); 2] = [(32, "avx512f"), (16, "avx")];

impl FunctionLowering<'_, '_> {
    pub fn require_builtin_features(&mut self, row: &X86Row, span: Span) {
        let own = self.target_of(self.id);
        let own = own.as_deref().unwrap_or(self.input.target);
        if row.is_available(|feature| own.has_feature(feature)) {
            return;
        }
        let prefix = if row.name.starts_with('_') { "" } else { "__builtin_ia32_" };
        let features = row.features.replace(',', " and ").replace('|', ", or ");
        let error = Diagnostic::error(span, format!("'{prefix}{}' needs target feature {features}", row.name));
        let missing = row.features.split([',', '|']).find(|feature| !own.has_feature(feature));
        self.module.diagnostics.report(error.with_help(how_to_enable(missing.unwrap_or_default())));
    }

    /// Checks a direct call, whose arguments have the types `arguments`.
    #[inline]
    pub(super) fn check_call_features(&mut self, callee: FunctionId, call: ExprId, arguments: &[Type]) {
        if self.input.attributes_of(callee).has(AttributeFlags::ALWAYS_INLINE) && !self.can_inline(callee, call) {
            return;
        }
        let mut passed = arguments.iter().copied().chain([self.unit[call].ty]);
        if let Some(vector) = passed.find(|&ty| self.types.is_vector(ty) && self.types.size_of(ty) > 16) {
            self.check_vector_registers(callee, vector, self.unit[call].span);
        }
    }

    fn can_inline(&mut self, callee: FunctionId, call: ExprId) -> bool {
        let [own, theirs] = [self.id, callee].map(|function| self.target_of(function));
        if own.is_none() && theirs.is_none() {
            return true;
        }
        let [own, theirs] = [&own, &theirs].map(|target| target.as_deref().unwrap_or(self.input.target));
        // What the attribute names says more than a feature that it only implies.
        let named = self.input.attributes_of(callee).values().target.iter().flat_map(|text| text.split(','));
        let mut needed = named.filter(|feature| theirs.has_feature(feature)).chain(theirs.enabled_features());
        let Some(missing) = needed.find(|feature| !own.has_feature(feature)) else { return true };
        let [callee, caller] = [callee, self.id].map(|function| self.input.interner.text(self.unit[function].name));
        let message = format!(
            "always_inline function '{callee}' requires target feature '{missing}', but would be inlined into \
             '{caller}', which is compiled without it"
        );
        let error = Diagnostic::error(self.unit[call].span, message).with_help(how_to_enable(missing));
        self.module.diagnostics.report(error);
        false
    }

    /// A wide vector travels in one register only between functions that both have such registers.
    #[cold]
    fn check_vector_registers(&mut self, callee: FunctionId, vector: Type, span: Span) {
        let size = self.types.size_of(vector);
        let Some((_, feature)) = VECTOR_REGISTERS.into_iter().find(|&(narrower, _)| size > narrower) else { return };
        if !self.input.target.architecture.is_x86() {
            return;
        }
        let have_registers = [self.id, callee]
            .map(|function| self.target_of(function).as_deref().unwrap_or(self.input.target).has_feature(feature));
        let vector = self.types.quote(vector, self.input.interner);
        let message = format!("passing a vector of type {vector} without '{feature}' enabled changes the ABI");
        let fault = match have_registers {
            [true, true] => return,
            [false, false] => Diagnostic::warning(Warning::Psabi, span, message),
            _ => Diagnostic::error(span, message),
        };
        self.module.diagnostics.report(fault.with_help(how_to_enable(feature)));
    }

    fn target_of(&mut self, function: FunctionId) -> Option<Arc<Target>> {
        self.module.attributes().own_target(function)
    }
}

fn how_to_enable(feature: &str) -> String {
    format!("compile with -m{feature}, or give the function __attribute__((target(\"{feature}\")))")
}
