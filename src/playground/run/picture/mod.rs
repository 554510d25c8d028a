//! Memory as the Run view draws it: the globals, a frame for each call, the heap, and what else pointers lead to.

mod cells;
mod names;

pub use cells::hexadecimal;
pub use names::Names;

use serde::Serialize;

use self::cells::{Cell, Painter, Spot};
use super::walk::Walk;
use crate::interpret::{Frame, Object, Report, Storage, View};

/// Of a deeper stack, the outermost call is drawn and then only the innermost.
const MOST_FRAMES: usize = 16;

#[derive(Default, Serialize)]
pub struct Picture {
    globals: Vec<Cell>,
    frames: Vec<FramePicture>,
    /// The heap, and the literals, temporaries and dead objects that something points to.
    objects: Vec<ObjectPicture>,
    /// How many blocks of the heap are not drawn.
    omitted: usize,
    /// The `byval` arguments of a call that has just been made.
    copies: Vec<Copy>,
    culprit: Option<Culprit>,
}

#[derive(Serialize)]
struct FramePicture {
    depth: usize,
    name: String,
    line: Option<u32>,
    variables: Vec<Cell>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ObjectPicture {
    key: String,
    /// The key of the object that points to it, unless a variable or nothing does.
    parent: Option<String>,
    title: String,
    origin: String,
    size: u64,
    is_heap: bool,
    /// There is none once it is dead.
    cell: Option<Cell>,
}

#[derive(Serialize)]
struct Copy {
    from: Spot,
    to: Spot,
    /// What the caller has passed, and the parameter.
    names: [String; 2],
}

/// What a report is about.
#[derive(Serialize)]
struct Culprit {
    object: Option<String>,
    /// What is called the place that the program has reached, such as `marks[5]`, and whether it lies before the object.
    outside: Option<(String, bool)>,
    variable: Option<String>,
}

impl Picture {
    pub fn of<'m>(walk: &'m Walk, report: Option<&Report>, expanded: &'m [String]) -> (Picture, Names<'m>) {
        let machine = &walk.machine;
        let depth = walk.cursors.len();
        let is_drawn = |&(index, _): &(usize, Frame)| index == 0 || index + MOST_FRAMES > depth;
        let frames: Vec<_> = machine.frames().enumerate().filter(is_drawn).collect();
        let globals: Vec<_> = machine.globals().collect();

        let mut names = Names::new(machine);
        for (name, view) in globals.iter().copied().chain(frames.iter().flat_map(|(_, frame)| frame.variables())) {
            names.add_variable(name, view);
        }
        names.follow_pointers();
        let copied = copied_arguments(walk);
        for &(from, _, parameter) in &copied {
            names.add_object(from, Some(parameter.at(from)));
        }
        if let Some(address) = report.and_then(|report| report.object) {
            names.add_object(address, None);
        }

        let mut painter = Painter::new(&names, expanded);
        let mut frames: Vec<_> = frames.into_iter().rev().map(|it| frame_picture(walk, it, &mut painter)).collect();
        frames.reverse();
        let globals = globals.iter().map(|&(name, view)| painter.variable(name, view)).collect();
        let objects: Vec<_> = names.objects().map(|object| object_picture(object, &names, &mut painter)).collect();
        let blocks = machine.objects().filter(|object| object.storage() == Storage::Allocated).count();
        let picture = Picture {
            globals,
            frames,
            omitted: blocks - objects.iter().filter(|it| it.is_heap && it.cell.is_some()).count(),
            objects,
            copies: copied.into_iter().filter_map(|copy| Copy::of(copy, &names)).collect(),
            culprit: report.map(|report| Culprit {
                object: report.object.map(cells::key),
                outside: report.object.zip(report.offset).and_then(|(object, offset)| names.outside(object, offset)),
                variable: report.variable.clone(),
            }),
        };
        (picture, names)
    }
}

impl Copy {
    fn of((from, name, parameter): (u64, &str, View), names: &Names) -> Option<Copy> {
        let size = Some(parameter.size());
        Some(Copy {
            from: Spot::of(names, from, size)?,
            to: Spot::of(names, parameter.address()?, size)?,
            names: [names.lvalue(from, size)?, name.to_owned()],
        })
    }
}

/// Until the innermost call has left its first line: the address of each `byval` argument, and its parameter.
fn copied_arguments<'m>(walk: &'m Walk) -> Vec<(u64, &'m str, View<'m>)> {
    let mut frames = walk.machine.frames().rev();
    let (Some(callee), Some(caller), Some(cursor)) = (frames.next(), frames.next(), walk.cursors.last()) else {
        return Vec::new();
    };
    if cursor.arrivals > 1 || cursor.arrivals == 1 && walk.steps > walk.line_start {
        return Vec::new();
    }
    let with_parameter = |(from, to)| {
        let (name, parameter) = callee.variables().find(|(_, view)| view.address() == Some(to))?;
        Some((from, name, parameter))
    };
    callee.copies(caller).filter_map(with_parameter).collect()
}

fn frame_picture(walk: &Walk, (depth, frame): (usize, Frame), painter: &mut Painter) -> FramePicture {
    FramePicture {
        depth,
        name: frame.name().to_owned(),
        line: walk.cursors[depth].line,
        variables: frame.variables().map(|(name, view)| painter.variable(name, view)).collect(),
    }
}

fn object_picture((object, parent): (Object, Option<u64>), names: &Names, painter: &mut Painter) -> ObjectPicture {
    let line = object.place().map(|place| format!(", line {}", place.line)).unwrap_or_default();
    ObjectPicture {
        key: cells::key(object.address()),
        parent: parent.map(cells::key),
        title: names.title(object),
        origin: format!("{}{line}", object.name()),
        size: object.size(),
        is_heap: object.storage() == Storage::Allocated,
        cell: object.is_alive().then(|| painter.object(object)),
    }
}
