//! Takes a walk forwards and backwards. A run repeats exactly, so going back is going forwards from an earlier copy.
//!
//! To find the last stop before step 900 with copies at 0, 400 and 800, it walks from 800 to 900 and notes each stop.
//! If there is none it tries 400 to 800, and so on. Then it walks once more, to the stop that it noted last.

use serde::{Deserialize, Serialize};

use super::Build;
use super::console::Input;
use super::walk::Walk;

const STEPS_BETWEEN_COPIES: u64 = 20_000;
const MOST_COPIES: u64 = 32;
const MOST_COPIED_BYTES: u64 = 512 << 20;
/// So many bytes take about as long to copy as a step does to run.
const BYTES_PER_STEP: u64 = 32;
const STEPS_BETWEEN_LOOKS_AT_CLOCK: u64 = 256;

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Command {
    /// Goes on with the last command, if that is not done.
    Continue,
    Pause,
    Seek {
        step: u64,
    },
    Forward {
        until: Stop,
    },
    Back {
        until: Stop,
    },
}

#[derive(Clone, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Stop {
    Instruction,
    Line,
    /// A line of a call that is no deeper than this.
    Depth {
        depth: usize,
    },
    /// One of these lines, or else the end.
    Lines {
        lines: Vec<u32>,
    },
}

/// A moment of one run that can be looked for in another.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Bookmark {
    /// After so many lines and then so many instructions. This changes least when the program does.
    Line {
        lines: u64,
        instructions: u64,
    },
    /// Where the machine has run so many instructions. That is the same in both forms of a program.
    Machine {
        steps: u64,
    },
    End,
}

enum Goal {
    Step(u64),
    Stop(Stop),
    Bookmark(Bookmark),
    /// The last stop among the steps from `start` to before `end`.
    Search {
        stop: Stop,
        start: u64,
        end: u64,
        found: Option<u64>,
    },
}

pub struct Timeline<'s> {
    build: &'s Build,
    pub walk: Walk<'s>,
    /// The highest step that has been reached.
    pub furthest: u64,
    /// In order, from step 0.
    copies: Vec<Walk<'s>>,
    input: Input,
    goal: Option<Goal>,
    /// The last goal has run into a call that needs input.
    is_waiting: bool,
}

impl<'s> Timeline<'s> {
    pub fn new(build: &'s Build, arguments: Vec<String>, bookmark: Option<Bookmark>) -> Timeline<'s> {
        let walk = Walk::new(build, arguments);
        let goal = bookmark.map(Goal::Bookmark);
        Timeline {
            build,
            copies: vec![walk.clone()],
            walk,
            furthest: 0,
            input: Input::default(),
            goal,
            is_waiting: false,
        }
    }

    pub fn input(&self) -> &Input {
        &self.input
    }

    pub fn is_busy(&self) -> bool {
        self.goal.is_some() && !self.is_waiting
    }

    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    /// The present moment, or the one that is still being looked for.
    pub fn bookmark(&self) -> Bookmark {
        match self.goal {
            Some(Goal::Bookmark(bookmark)) => bookmark,
            _ if self.walk.has_ended() => Bookmark::End,
            _ => Bookmark::Line { lines: self.walk.lines, instructions: self.walk.steps - self.walk.line_start },
        }
    }

    pub fn obey(&mut self, command: &Command, input: &Input, is_time_up: &dyn Fn() -> bool) {
        self.input.clone_from(input);
        self.is_waiting = false;
        match command {
            Command::Continue => {}
            Command::Pause => self.goal = None,
            Command::Seek { step } => self.seek(*step),
            Command::Forward { until } => self.goal = Some(Goal::Stop(self.resolved(until))),
            Command::Back { until: Stop::Instruction } => self.seek(self.walk.steps.saturating_sub(1)),
            Command::Back { until } => self.search(self.resolved(until), self.walk.steps),
        }
        while self.is_busy() {
            self.pursue();
            if self.walk.steps.is_multiple_of(STEPS_BETWEEN_LOOKS_AT_CLOCK) && is_time_up() {
                break;
            }
        }
    }

    /// As in a debugger, a line without code stands for the next that has some.
    fn resolved(&self, stop: &Stop) -> Stop {
        let Stop::Lines { lines } = stop else { return stop.clone() };
        let Build { routes, shown, program, .. } = self.build;
        let with_code = |&line: &u32| routes.next_line_with_code(shown, program.units()[0].compiled(), line);
        Stop::Lines { lines: lines.iter().filter_map(with_code).collect() }
    }

    fn seek(&mut self, step: u64) {
        let copy = self.copy_up_to(step);
        if !(copy.steps..=step).contains(&self.walk.steps) {
            self.walk = copy.clone();
        }
        self.goal = Some(Goal::Step(step));
    }

    fn search(&mut self, stop: Stop, end: u64) {
        let Some(last) = end.checked_sub(1) else { return self.seek(0) };
        self.walk = self.copy_up_to(last).clone();
        self.goal = Some(Goal::Search { stop, start: self.walk.steps, end, found: None });
    }

    fn copy_up_to(&self, step: u64) -> &Walk<'s> {
        &self.copies[self.copies.partition_point(|copy| copy.steps <= step) - 1]
    }

    /// Takes at most one step towards the goal.
    fn pursue(&mut self) {
        let walk = &self.walk;
        match &mut self.goal {
            Some(Goal::Step(step)) if walk.steps >= *step => self.goal = None,
            Some(Goal::Bookmark(bookmark)) if bookmark.is_reached_by(walk) => self.goal = None,
            Some(Goal::Search { stop, start, end, found }) => {
                if stop.is_met_by(walk) {
                    *found = Some(walk.steps);
                }
                match *found {
                    _ if walk.steps + 1 < *end => self.step(),
                    Some(step) => self.seek(step),
                    None => {
                        let (stop, start) = (stop.clone(), *start);
                        self.search(stop, start);
                    }
                }
            }
            _ => self.step(),
        }
    }

    fn step(&mut self) {
        if !self.walk.step(&self.input) {
            self.is_waiting = !self.walk.has_ended();
            self.goal.take_if(|_| !self.is_waiting);
            return;
        }
        self.furthest = self.furthest.max(self.walk.steps);
        self.goal.take_if(|goal| matches!(goal, Goal::Stop(stop) if stop.is_met_by(&self.walk)));
        if self.walk.steps.is_multiple_of(STEPS_BETWEEN_COPIES) {
            self.keep_copy();
        }
    }

    /// Copies lie closer together near the present, so that a few of them serve a run of any length.
    fn keep_copy(&mut self) {
        let now = self.walk.steps;
        let size = self.walk.footprint();
        let index = self.copies.partition_point(|copy| copy.steps <= now);
        if now - self.copies[index - 1].steps <= size / BYTES_PER_STEP {
            return;
        }
        self.copies.insert(index, self.walk.clone());
        while self.copies.len() as u64 > (MOST_COPIED_BYTES / size).clamp(2, MOST_COPIES) {
            let loss = |index: usize| {
                let copy = self.copies[index].steps;
                let gap =
                    self.copies.get(index + 1).map_or(self.furthest, |next| next.steps) - self.copies[index - 1].steps;
                gap as f64 / copy.abs_diff(now).max(1) as f64
            };
            let Some(least) = (1..self.copies.len()).min_by(|&a, &b| loss(a).total_cmp(&loss(b))) else { return };
            self.copies.remove(least);
        }
    }
}

impl Stop {
    fn is_met_by(&self, walk: &Walk) -> bool {
        let line = walk.cursors.last().and_then(|cursor| cursor.line).filter(|_| walk.line_start == walk.steps);
        match self {
            Stop::Instruction => true,
            Stop::Line => line.is_some(),
            Stop::Depth { depth } => line.is_some() && walk.cursors.len() <= *depth,
            Stop::Lines { lines } => line.is_some_and(|line| lines.contains(&line)),
        }
    }
}

impl Bookmark {
    fn is_reached_by(self, walk: &Walk) -> bool {
        match self {
            Bookmark::Line { lines, instructions } => {
                (walk.lines, walk.steps - walk.line_start) >= (lines, instructions)
            }
            Bookmark::Machine { steps } => walk.machine.steps() >= steps,
            Bookmark::End => false,
        }
    }
}
