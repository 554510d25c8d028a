//! Finds where each function is defined: in the source, from the line tables in clang's IR, or in the IR itself.

use std::collections::HashMap;

use super::compare::defined_name;

/// Maps the name of each function in a module built with `-gline-tables-only` to its `file:line`.
pub fn definitions(module: &str) -> HashMap<&str, String> {
    let nodes: HashMap<_, _> =
        module.lines().filter(|line| line.starts_with('!')).filter_map(|line| line.split_once(" = ")).collect();
    let locate = |line| {
        let name = defined_name(line)?;
        let subprogram = nodes.get(field(line, "!dbg ", ' ')?)?;
        let file = nodes.get(field(subprogram, "file: ", ',')?)?;
        Some((name, format!("{}:{}", field(file, "filename: \"", '"')?, field(subprogram, "line: ", ',')?)))
    };
    module.lines().filter_map(locate).collect()
}

/// Maps the name of each function to the line of the module on which it starts.
pub fn definition_lines(module: &str) -> HashMap<&str, usize> {
    module.lines().zip(1..).filter_map(|(line, number)| Some((defined_name(line)?, number))).collect()
}

fn field<'a>(text: &'a str, label: &str, end: char) -> Option<&'a str> {
    text.split_once(label)?.1.split(end).next()
}
