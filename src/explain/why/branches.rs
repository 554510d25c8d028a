//! The reasons for branches.

use super::Why;
use crate::ir::Operation;
use crate::lower::reason::Reason::*;
use crate::lower::reason::Subject;
use crate::sema::tree::{ExprId, ExprKind, StmtKind};

impl Why<'_> {
    pub(super) fn branch(&self) -> Option<String> {
        Some(match self.reason {
            FallThrough => self.end_of_block(),
            Condition => self.branch_on_condition(),
            ShortCircuit => format!("{} has the value of the operand that decided it", self.it()),
            Merge => format!("{} has the value of the arm that ran", self.it()),
            Select if self.instruction.use_count() == 0 => {
                format!("unused: clang makes it for {}, for a profile counter that is off", self.it())
            }
            Select => format!("{} picks between constants, so it needs no branch", self.it()),
            LoopBack if matches!(self.instruction.operation, Operation::Branch { .. }) => {
                format!("goes round {} again", self.it())
            }
            LoopBack => format!("goes round again if {}", self.condition()),
            Switch => format!("jumps to the `case` that matches {}", self.condition()),
            CaseRange => format!("tests for the range of {}", self.it()),
            Jump => self.jump(),
            ComputedGoto if self.subject == Subject::Function => {
                format!("every computed `goto` of {} leaves through here", self.function())
            }
            ComputedGoto => format!("{} jumps to a label's address", self.it()),
            CleanupDestination => format!("tracks where to go after the cleanups of a scope in {}", self.function()),
            _ => return None,
        })
    }

    fn branch_on_condition(&self) -> String {
        let is_negated =
            self.tested().is_some_and(|condition| self.surroundings.is_negated.get(&condition) == Some(&true));
        let remark = if is_negated { "; the `!` only swaps the two targets" } else { "" };
        format!("branches on {}{remark}", self.condition())
    }

    fn jump(&self) -> String {
        match self.statement() {
            Some(StmtKind::Return { .. }) => format!("`return` jumps to the one exit of {}", self.function()),
            Some(StmtKind::Break) => "`break` branches to the block after its loop or `switch`".to_owned(),
            Some(StmtKind::Continue) => "`continue` branches past the rest of its loop's body".to_owned(),
            _ => format!("{} is a branch", self.it()),
        }
    }

    /// Control only goes on to what comes next, but every block needs a terminator.
    fn end_of_block(&self) -> String {
        let it = self.it();
        let target = self.body.successors(self.id).first().and_then(|&target| self.body.block_name(target));
        let target = target.unwrap_or_default().trim_end_matches(|it: char| it.is_ascii_digit());
        match (self.statement(), self.expression(), target) {
            (Some(StmtKind::Case { .. }), ..) => format!("no `break` comes before {it}, so control falls into it"),
            (Some(StmtKind::Label { .. }), ..) => format!("runs on into {it}, which starts a block"),
            (Some(StmtKind::If { .. }), ..) => format!("an arm of {it} is done"),
            (Some(StmtKind::Switch { .. }), ..) => format!("the last case of {it} is done"),
            (Some(StmtKind::For { step: Some(step), .. }), _, "for.inc") => {
                format!("the body is done, and {} comes next", self.quote(step))
            }
            (Some(StmtKind::Do { .. }), _, "do.cond") => {
                format!("the body is done, and the test {} comes next", self.condition())
            }
            (Some(_), _, "while.cond" | "while.body" | "for.cond" | "for.body" | "do.body") => format!("enters {it}"),
            (Some(_), _, "while.end" | "for.end" | "do.end") => format!("leaves {it}"),
            (_, Some(ExprKind::Conditional { .. }), _) => format!("an arm of {it} is done"),
            (_, Some(ExprKind::Logical { .. }), _) => format!("the right operand of {it} is done"),
            _ if self.subject == Subject::Function => format!("the end of {} leads to its one exit", self.function()),
            _ => format!("goes on to the next block of {it}"),
        }
    }

    fn tested(&self) -> Option<ExprId> {
        use StmtKind::{Do, For, If, Switch, While};
        match (self.subject, self.statement()) {
            (Subject::Expression(expr), _) => Some(expr),
            (
                _,
                Some(If { condition, .. } | While { condition, .. } | Do { condition, .. } | Switch { condition, .. }),
            ) => Some(condition),
            (_, Some(For { condition, .. })) => condition,
            _ => None,
        }
    }

    fn condition(&self) -> String {
        self.tested().map_or_else(|| self.it(), |condition| self.quote_in_place(condition))
    }
}
