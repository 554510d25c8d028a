//! The Run view's side of the interpreter.
//!
//! | File | Its job |
//! |---|---|
//! | `route` | pairs each instruction that the reader sees with the one that the machine runs |
//! | `walk` | takes one step in the reader's IR |
//! | `timeline` | goes forwards and backwards, a slice of time at once |
//! | `console` | input and output |
//! | `snapshot` | what the view shows of one moment, with `picture` for memory and `values` for the IR |

mod console;
mod picture;
mod route;
mod snapshot;
mod timeline;
mod values;
mod walk;

use self_cell::self_cell;
use serde::Deserialize;

use self::console::Input;
use self::route::Routes;
use self::timeline::{Bookmark, Command, Timeline};
use super::{Source, words};
use crate::interpret::{Program, Unit};
use crate::ir::ssa::{self, Scope};
use crate::{Compilation, Explanation, ir};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Question {
    /// Another number starts another run, even of the same program.
    opening: u32,
    program: Source,
    is_ssa: bool,
    arguments: String,
    input: Input,
    command: Command,
    /// Where a new run is to go before it obeys the command.
    bookmark: Option<Bookmark>,
    /// The depth of the call whose values are wanted, if that is not the innermost.
    frame: Option<usize>,
    /// The arrays of which more than the start is wanted.
    expanded: Vec<String>,
}

/// A program, both as it is run and as it is shown.
pub struct Build {
    opening: u32,
    source: Source,
    is_ssa: bool,
    arguments: String,
    program: Program,
    explanation: Explanation,
    shown: ir::Module,
    routes: Routes,
}

self_cell!(
    pub struct Run {
        owner: Build,
        #[not_covariant]
        dependent: Timeline,
    }
);

pub fn answer(kept: &mut Option<Run>, question: &Question, is_time_up: &dyn Fn() -> bool) -> Result<String, String> {
    let run = match kept.take().filter(|run| run.is_for(question)) {
        Some(run) => run,
        None => Run::start(question)?,
    };
    kept.insert(run).with_dependent_mut(|build, timeline| {
        timeline.obey(&question.command, &question.input, is_time_up);
        serde_json::to_string(&snapshot::of(build, timeline, question)).map_err(|error| error.to_string())
    })
}

impl Run {
    fn start(question: &Question) -> Result<Run, String> {
        let mut arguments = vec![question.program.name.trim_end_matches(".c").to_owned()];
        arguments.extend(words(&question.arguments, "arguments")?);
        Ok(Run::new(Build::compile(question)?, |build| Timeline::new(build, arguments, question.bookmark)))
    }

    fn is_for(&self, question: &Question) -> bool {
        self.with_dependent(|build, timeline| {
            build.opening == question.opening
                && build.source == question.program
                && build.is_ssa == question.is_ssa
                && build.arguments == question.arguments
                && question.input.continues(timeline.input())
        })
    }
}

impl Build {
    fn compile(question: &Question) -> Result<Build, String> {
        let Source { name, text, .. } = &question.program;
        let options = Unit::options_for(&question.program.options()?);
        let first_error = |failed: Box<Compilation>| {
            failed.diagnostics().iter().find(|it| it.is_error()).map(|it| it.message.clone()).unwrap_or_default()
        };
        let unit = Unit::compile(name, text.as_str(), &options).map_err(first_error)?;
        let program = Program::link(vec![unit]).map_err(|error| error.to_string())?;
        let explanation = Explanation::new(name, text.as_str(), &options).map_err(first_error)?;
        let mut shown = explanation.module().clone();
        if question.is_ssa {
            shown = ssa::promote(shown, Scope::All, |_, _| {});
        }
        let routes = Routes::new(program.units()[0].compiled(), &shown, &explanation.program())?;
        Ok(Build {
            opening: question.opening,
            source: question.program.clone(),
            is_ssa: question.is_ssa,
            arguments: question.arguments.clone(),
            program,
            explanation,
            shown,
            routes,
        })
    }
}
