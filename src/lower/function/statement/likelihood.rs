//! `[[clang::likely]]` and `[[clang::unlikely]]`, which tell the optimizer which way a branch goes.

use crate::ir::{self, AttachmentKind, InstructionId, Intrinsic, Metadata, Value};
use crate::lower::function::FunctionLowering;
use crate::sema::tree::StmtId;

/// Whether something is expected, if the program says.
pub type Likelihood = Option<bool>;

impl FunctionLowering<'_, '_> {
    #[inline]
    pub(super) fn likelihood(&self, statement: StmtId) -> Likelihood {
        self.definition.likelihoods.get(&statement).copied().filter(|_| self.is_optimizing())
    }

    /// That of the condition of an `if`. Marks that contradict each other say nothing.
    #[inline]
    pub(super) fn likelihood_of_then(&self, then: StmtId, otherwise: Option<StmtId>) -> Likelihood {
        match (self.likelihood(then), otherwise.and_then(|otherwise| self.likelihood(otherwise))) {
            (None, otherwise) => otherwise.map(|is_likely| !is_likely),
            (then, otherwise) => then.filter(|_| then != otherwise),
        }
    }

    #[inline]
    pub fn expecting(&mut self, truth: Value, likelihood: Likelihood) -> Value {
        let Some(is_likely) = likelihood else { return truth };
        let ir = self.ir();
        let expected = ir.boolean(is_likely).into();
        let name = ir.name_after(truth, ".expval");
        ir.call_intrinsic(Intrinsic::Expect, ir::Type::I1, &[truth, expected], &name)
    }

    /// Gives a `switch` clang's weights. `destinations` has `default` first, and then each case.
    pub(super) fn weigh_cases(&mut self, switch: InstructionId, destinations: &[Likelihood]) {
        if destinations.len() < 2 || destinations.iter().all(Option::is_none) {
            return;
        }
        let count = |wanted| destinations.iter().filter(|&&likelihood| likelihood == wanted).count() as i128;
        let likely = i128::from(i32::MAX) / (count(Some(true)) + count(None)).max(1);
        let unmarked = likely / (count(None) + 1);
        let ir = self.ir();
        let mut operands = vec![ir.metadata.string("branch_weights")];
        for likelihood in destinations {
            let weight = likelihood.map_or(unmarked, |is_likely| if is_likely { likely } else { 0 });
            operands.push(Metadata::Constant(ir.integer(ir::Type::I32, weight + 1)));
        }
        let weights = ir.metadata.tuple(operands);
        ir.attach(switch, AttachmentKind::Profile, weights);
    }
}
