//! Refuses a program whose views would keep the page busy for seconds. A few macros are enough to make one.

use crate::explain::Program;

const MOST_IN_FUNCTION: usize = 10_000;
const MOST_INSTRUCTIONS: usize = 100_000;
const MOST_GLOBALS: usize = 5_000;
const MOST_FIELDS: usize = 5_000;
const LONGEST_ANSWER: usize = 32 << 20;

pub fn check_program(program: &Program) -> Result<(), String> {
    let bodies = program.module.globals().filter_map(|(_, global)| global.body());
    let sizes: Vec<_> = bodies.map(|body| body.all_instructions().count()).collect();
    let fields = program.decisions.records.iter().map(|(id, _)| program.unit.types[*id].fields.len().max(1));
    check(sizes.iter().copied().max().unwrap_or(0), MOST_IN_FUNCTION, "instructions in one function")?;
    check(sizes.iter().sum(), MOST_INSTRUCTIONS, "instructions")?;
    check(program.module.globals().count(), MOST_GLOBALS, "functions and globals")?;
    check(fields.sum(), MOST_FIELDS, "fields of structs")
}

pub fn check_answer(answer: String) -> Result<String, String> {
    check(answer.len(), LONGEST_ANSWER, "bytes to show").map(|()| answer)
}

fn check(count: usize, most: usize, what: &str) -> Result<(), String> {
    if count <= most {
        return Ok(());
    }
    Err(format!(
        "this program has {count} {what}, and the playground takes {most}. The command minicc explain has no such limit"
    ))
}
