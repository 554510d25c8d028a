//! The warnings that need to know what is in scope, and so are given while a declaration is being analyzed.

use crate::sema::Analyzer;
use crate::sema::scope::Meaning;
use crate::sema::tree::{FunctionId, Linkage, Storage, VariableId};
use crate::source::{Diagnostic, Symbol, Warning};

impl Analyzer<'_> {
    /// Call it before the local variable or parameter is put in scope.
    pub(in crate::sema) fn check_shadowing(&mut self, id: VariableId) {
        let span = self.unit[id].span;
        if let Some(name) = self.unit[id].name
            && let Some(Meaning::Variable(hidden, _)) = self.scopes.ordinary.get(name)
            && self.scopes.ordinary.get_here(name).is_none()
            && self.report.is_enabled(Warning::Shadow, span.start)
            && !self.report.diagnostics.sources().is_in_system_macro(span.start)
        {
            let noun = match self.unit[hidden].storage {
                Storage::Global => "a global variable",
                Storage::Parameter => "a parameter",
                Storage::Automatic | Storage::StaticLocal(_) => "a local variable",
            };
            let warning = Diagnostic::warning(Warning::Shadow, span, format!("'{}' hides {noun}", self.text(name)));
            self.report.add(warning.with_note(self.unit[hidden].span, "the hidden one is declared here"));
        }
    }

    /// `earlier` is what the name meant before this definition.
    pub(in crate::sema) fn check_earlier_prototype(&mut self, id: FunctionId, name: Symbol, earlier: Option<Meaning>) {
        let function = &self.unit[id];
        let text = self.text(name);
        let has_prototype = |ty| self.unit.types.signature(ty).is_some_and(|signature| signature.has_prototype);
        if function.linkage == Linkage::External
            && !function.is_inline()
            && !matches!(earlier, Some(Meaning::Function(_, ty)) if has_prototype(ty))
            && self.report.is_enabled(Warning::MissingPrototypes, function.span.start)
            && !matches!(text, "main" | "efi_main")
            && self.lookup_builtin(name).is_none()
        {
            let message = format!("'{text}' is defined without an earlier prototype");
            let warning = Diagnostic::warning(Warning::MissingPrototypes, function.span, message);
            self.report.add(warning.with_help("declare it in a header, or make it 'static'"));
        }
    }
}
