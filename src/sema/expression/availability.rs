//! `__builtin_available`, which asks whether the system that the program runs on is new enough.

use crate::sema::Analyzer;
use crate::sema::tree::{ExprId, ExprKind};
use crate::sema::types::Type;
use crate::source::Span;
use crate::syntax::tree::Name;
use crate::target::parse_version;

impl Analyzer<'_> {
    pub(super) fn available(&mut self, systems: &[(Name, Name)], span: Span) -> Option<ExprId> {
        let oldest_macos = self.unit.types.target.oldest_macos;
        let mut asked = None;
        for &(system, version) in systems {
            let parts = parse_version(self.text(version.symbol));
            let Some(parts) = parts.filter(|parts| parts.iter().all(|&part| part <= u16::MAX.into())) else {
                return self.report.refuse(version.span, "expected a version of the form 'major[.minor[.patch]]'");
            };
            let is_macos = matches!(self.text(system.symbol), "macos" | "macosx" | "macOS");
            if is_macos && oldest_macos.is_some_and(|oldest| parts > oldest) {
                asked = Some(parts.map(|part| part as u16));
            }
        }
        Some(self.unit.add(ExprKind::Available(asked), Type::BOOL, span, span.start))
    }
}
