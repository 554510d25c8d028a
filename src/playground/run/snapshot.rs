//! What the Run view shows of one moment.

use serde::Serialize;

use super::console::Stream;
use super::picture::Picture;
use super::timeline::{Bookmark, Timeline};
use super::values::Position;
use super::{Build, Question};
use crate::explain::{Files, Place};
use crate::interpret::{Report, Status};
use crate::playground::diagnostics::{Note, place_in_editor};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    step: u64,
    furthest: u64,
    machine_steps: u64,
    bookmark: Bookmark,
    state: State,
    /// How many calls are under way.
    depth: usize,
    /// That of the call which was asked for.
    position: Option<Position>,
    /// It is empty while the run is busy.
    picture: Picture,
    transcript: Vec<(Stream, String)>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum State {
    Paused,
    /// The time was up before the command was done.
    Busy,
    Waiting,
    Exited {
        status: i32,
        leaks: Vec<Finding>,
    },
    Signalled {
        signal: i32,
    },
    Stopped {
        finding: Finding,
    },
}

#[derive(Serialize)]
struct Finding {
    message: String,
    place: Option<Place>,
    notes: Vec<Note>,
    /// The clause of C17 that makes it undefined, and what that says.
    rule: Option<(&'static str, &'static str)>,
}

pub fn of(build: &Build, timeline: &Timeline, question: &Question) -> Snapshot {
    let walk = &timeline.walk;
    let mut files = Files::new(build.program.units()[0].compiled().compilation().sources());
    let mut report = None;
    let state = match walk.machine.status() {
        _ if timeline.is_busy() => State::Busy,
        _ if timeline.is_waiting() => State::Waiting,
        _ if !walk.has_ended() => State::Paused,
        Status::Stopped(stop) => State::Stopped { finding: finding(report.insert(&**stop), &mut files) },
        &Status::Signalled(signal) => State::Signalled { signal },
        &Status::Exited(status) => {
            State::Exited { status, leaks: walk.machine.leaks().iter().map(|it| finding(it, &mut files)).collect() }
        }
        Status::Running | Status::Waiting => State::Paused,
    };
    let depth = walk.cursors.len();
    let chosen = question.frame.filter(|&frame| frame < depth).or(depth.checked_sub(1));
    let drawing = (!timeline.is_busy()).then(|| Picture::of(walk, report, &question.expanded));
    let (picture, names) = drawing.unzip();
    Snapshot {
        step: walk.steps,
        furthest: timeline.furthest,
        machine_steps: walk.machine.steps(),
        bookmark: timeline.bookmark(),
        state,
        depth,
        position: chosen.and_then(|frame| Position::of(build, walk, frame, names.as_ref()?)),
        picture: picture.unwrap_or_default(),
        transcript: walk.console.transcript(),
    }
}

fn finding(report: &Report, files: &mut Files) -> Finding {
    let notes = report.notes.iter();
    Finding {
        message: report.message.clone(),
        place: report.place.as_ref().and_then(|place| place_in_editor(files, place.span)),
        notes: notes
            .map(|it| Note { message: it.message.clone(), place: place_in_editor(files, it.place.span) })
            .collect(),
        rule: report.kind.rule(),
    }
}
