//! Gathers only the facts that one view needs, which is quick enough to do at each key that a reader types.

use std::io;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::facts::{Collector, Details, FunctionFacts, ModuleFacts};
use crate::explain::Program;
use crate::explain::views::form::Form;
use crate::explain::views::signature::TargetSignatures;
use crate::ir::GlobalId;
use crate::ir::ssa::{self, Scope};

/// What the reader is looking at.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Focus {
    pub view: String,
    pub is_ssa: bool,
    /// The name of a function.
    function: Option<String>,
    /// Its number among the functions, which finds it again once it has been renamed.
    index: Option<usize>,
}

#[derive(Serialize)]
struct Facts<'a> {
    unit: ModuleFacts<'a>,
    functions: Vec<FunctionFacts<'a>>,
    /// The number of the function in focus.
    chosen: usize,
}

/// The facts as JSON. `is_ssa` is what the flags ask for.
pub fn focused_facts(
    program: &Program,
    focus: &Focus,
    targets: &[TargetSignatures],
    is_ssa: bool,
) -> io::Result<String> {
    let has_stories = focus.view == "ssa";
    let mut reports = FxHashMap::default();
    let promoted = (focus.is_ssa || has_stories).then(|| {
        ssa::promote(program.module.clone(), Scope::All, |function, report| _ = reports.insert(function, report))
    });
    let memory = Form::new(program, program.module);
    let promoted = promoted.as_ref().map(|module| Form::new(program, module));
    let mut collector = Collector::new(&memory, promoted.as_ref())?;

    let ids = collector.functions();
    let chosen = focus.find(program, &ids);
    let mut functions = Vec::new();
    for (index, id) in ids.into_iter().enumerate() {
        let mut details = Details { has_lines: focus.view == "code" || focus.view == "run", ..Details::default() };
        if index == chosen {
            details.has_graph = has_stories || focus.view == "flow";
            details.has_lines |= details.has_graph;
            details.report = reports.get(&id).filter(|_| has_stories);
            details.targets = targets;
        }
        functions.push(collector.function(id, details));
    }
    Ok(serde_json::to_string(&Facts { unit: collector.module(&[], is_ssa, false), functions, chosen })?)
}

impl Focus {
    fn find(&self, program: &Program, functions: &[GlobalId]) -> usize {
        let is_defined = |&id: &GlobalId| program.module[id].body().is_some();
        let by_name = functions.iter().position(|&id| self.function.as_deref() == Some(program.name_in_c(id)));
        let by_index = self.index.filter(|&index| functions.get(index).is_some_and(is_defined));
        by_name.or(by_index).or_else(|| functions.iter().position(is_defined)).unwrap_or(0)
    }
}
