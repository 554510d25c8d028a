//! Finds the branch that is to blame when a variable has a value on some paths but not on all.
//!
//! The flow walk leaves a trail of forks, joins and writes. From a read, the search goes back along it for as long as
//! reaching the read is certain, which past a fork means that all its arms lead there. An arm that leads there, from
//! a fork where the variable cannot yet have a value, is a sure mistake unless the arm is never taken.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::source::Span;
use crate::support::table::{Table, define_id};

define_id! { pub struct StepId; }

/// Keeps the searches of one function linear in its size.
const MOST_STEPS_SEARCHED: u32 = 100_000;

/// The sets of variables are those of the flow walk.
#[derive(Clone, Copy)]
pub(super) enum Step {
    /// These variables were written, or declared anew.
    Change {
        variables: u128,
        previous: Option<StepId>,
    },
    Fork {
        arms: usize,
        written: u128,
        previous: Option<StepId>,
    },
    /// `choice` is absent for the way past a `switch` that no case takes.
    Arm {
        fork: StepId,
        choice: Option<Choice>,
    },
    Join(StepId, StepId),
}

/// What sends control down one arm of a fork.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub span: Span,
    pub description: &'static str,
}

#[derive(Default)]
pub(super) struct Trail {
    pub steps: Table<StepId, Step>,
    searched: u32,
}

impl Trail {
    /// The choices after which `variable` is certain to be read at `end` without a value.
    pub fn culprits(&mut self, end: StepId, variable: u128) -> Vec<Choice> {
        let (mut pending, mut seen) = (vec![end], FxHashSet::default());
        let mut reached = FxHashMap::<StepId, Vec<Option<Choice>>>::default();
        while let Some(id) = pending.pop() {
            self.searched = self.searched.saturating_add(1);
            match self.steps[id] {
                _ if self.searched > MOST_STEPS_SEARCHED => return Vec::new(),
                _ if !seen.insert(id) => {}
                Step::Change { variables, .. } if variables & variable != 0 => {}
                Step::Change { previous, .. } | Step::Fork { previous, .. } => pending.extend(previous),
                Step::Join(first, second) => pending.extend([first, second]),
                Step::Arm { fork, choice } => {
                    let choices = reached.entry(fork).or_default();
                    choices.push(choice);
                    if matches!(self.steps[fork], Step::Fork { arms, .. } if arms == choices.len()) {
                        reached.remove(&fork);
                        pending.push(fork);
                    }
                }
            }
        }
        reached.retain(|&fork, _| matches!(self.steps[fork], Step::Fork { written, .. } if written & variable == 0));
        reached.into_values().flatten().flatten().collect()
    }
}
