//! `pass_object_size`: each call works out the size behind a pointer argument, and passes it as a hidden one.

use super::DeclarationChecker;
use crate::sema::tree::{Attributes, FunctionId, PassedSize, Storage, Variable, VariableId};
use crate::sema::types::Type;
use crate::source::Span;

impl DeclarationChecker<'_, '_> {
    /// Moves the attribute from the parameters to the function, and gives the function's type with the hidden ones.
    #[cold]
    pub fn pass_object_sizes(
        &mut self,
        ty: Type,
        parameters: &[VariableId],
        attributes: &mut Attributes,
        is_definition: bool,
    ) -> Type {
        let mut sized_parameters = 0;
        for (position, &parameter) in parameters.iter().enumerate() {
            let Variable { ty, span, attributes: ref own, .. } = self.unit[parameter];
            let Some(&size) = own.values().passed_sizes.first() else { continue };
            let problem = match 1u32.checked_shl(position as u32) {
                _ if !self.unit.types.is_pointer(ty) => "only applies to a pointer",
                _ if is_definition && !ty.is_const() => "needs a 'const' pointer in a definition",
                None => "is only supported on the first 32 parameters",
                Some(bit) => {
                    sized_parameters |= bit;
                    let hidden = Variable::new(None, Span::NONE, self.unit.types.size_type(), Storage::Parameter);
                    let hidden = Some(self.unit.variables.push(hidden));
                    self.unit.variables[parameter].attributes.values_mut().passed_sizes[0].hidden = hidden;
                    attributes.values_mut().passed_sizes.push(PassedSize { position, ..size });
                    continue;
                }
            };
            self.report.error(span, format!("'pass_object_size' {problem}"));
        }
        self.unit.types.with_signature(ty, &|signature| signature.sized_parameters = sized_parameters).unwrap_or(ty)
    }

    pub fn check_redeclared_sizes(&mut self, id: FunctionId, attributes: &Attributes, span: Span) -> Option<()> {
        if self.unit[id].attributes.values().passed_sizes != attributes.values().passed_sizes {
            self.report.conflict(span, "conflicting 'pass_object_size' attributes on parameters", self.unit[id].span);
            return None;
        }
        Some(())
    }
}
