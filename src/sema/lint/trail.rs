//! Finds the branch that is to blame when a variable has a value on some paths but not on all.
//!
//! The flow walk leaves a trail of forks, joins and writes. From a read, the search goes back along it for as long as
//! reaching the read is certain, which past a fork means that all its arms lead there. An arm that leads there, from
//! a fork where the variable cannot yet have a value, is a sure mistake unless the arm is never taken.
//!
//! For `int x; if (c) x = 1; return x;` the search starts at the join before `return`. The way back through the true
//! arm stops at the write. The way back through the false arm reaches the fork, so "this condition is false" is blamed.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::source::Span;
use crate::support::table::{Table, define_id};

define_id! { pub struct TrailNodeId; }

/// Keeps the searches of one function linear in its size.
const MOST_NODES_SEARCHED: u32 = 100_000;

/// The sets of variables are those of the flow walk.
#[derive(Clone, Copy)]
pub(super) enum TrailNode {
    /// These variables were written, or declared anew.
    Change {
        variables: u128,
        previous: Option<TrailNodeId>,
    },
    Fork {
        arms: usize,
        written: u128,
        previous: Option<TrailNodeId>,
    },
    /// `choice` is absent for the way past a `switch` that no case takes.
    Arm {
        fork: TrailNodeId,
        choice: Option<Choice>,
    },
    Join(TrailNodeId, TrailNodeId),
}

/// What sends control down one arm of a fork.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub span: Span,
    pub description: &'static str,
}

#[derive(Default)]
pub(super) struct Trail {
    pub nodes: Table<TrailNodeId, TrailNode>,
    searched: u32,
}

impl Trail {
    /// The choices after which `variable` is certain to be read at `end` without a value.
    pub fn culprits(&mut self, end: TrailNodeId, variable: u128) -> Vec<Choice> {
        let mut pending = vec![end];
        let mut seen = FxHashSet::default();
        let mut reached = FxHashMap::<TrailNodeId, Vec<Option<Choice>>>::default();
        while let Some(id) = pending.pop() {
            self.searched = self.searched.saturating_add(1);
            match self.nodes[id] {
                _ if self.searched > MOST_NODES_SEARCHED => return Vec::new(),
                _ if !seen.insert(id) => {}
                TrailNode::Change { variables, .. } if variables & variable != 0 => {}
                TrailNode::Change { previous, .. } | TrailNode::Fork { previous, .. } => pending.extend(previous),
                TrailNode::Join(first, second) => pending.extend([first, second]),
                TrailNode::Arm { fork, choice } => {
                    let choices = reached.entry(fork).or_default();
                    choices.push(choice);
                    if matches!(self.nodes[fork], TrailNode::Fork { arms, .. } if arms == choices.len()) {
                        reached.remove(&fork);
                        pending.push(fork);
                    }
                }
            }
        }
        reached
            .retain(|&fork, _| matches!(self.nodes[fork], TrailNode::Fork { written, .. } if written & variable == 0));
        reached.into_values().flatten().flatten().collect()
    }
}
