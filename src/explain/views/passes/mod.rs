//! What each of LLVM's passes did to each function, read from the log of `opt -print-changed -print-module-scope`.
//!
//! The log has the whole module at the start, and again after each pass that changed it:
//!
//! ```text
//! *** IR Dump At Start ***
//! ...
//! *** IR Dump After SROAPass on area ***
//! ...
//! ```

use std::io::{self, Write};

use indexmap::IndexMap;
use serde::Serialize;
use similar::{ChangeTag, TextDiff};

use super::dictionary;

const PURPOSES: &str = include_str!("purposes.txt");

/// The history of each function that had a body at the start, by its name in the IR.
#[derive(Default)]
pub struct Passes(IndexMap<String, History>);

#[derive(Default, Serialize)]
pub(super) struct History {
    steps: Vec<Step>,
    /// The function as the last pass left it. It is empty if that is gone.
    result: String,
}

#[derive(Serialize)]
struct Step {
    pass: String,
    purpose: String,
    /// The whole function. Each line starts with `+`, `-` or a space.
    lines: Vec<String>,
}

impl Passes {
    pub fn read(log: &str, optimized: &str) -> Passes {
        let purposes = dictionary(PURPOSES);
        let mut histories: IndexMap<String, History> = IndexMap::new();
        for dump in log.split("*** IR Dump ").skip(1) {
            let (heading, module) = dump.split_once('\n').unwrap_or_default();
            let functions: IndexMap<&str, &str> = definitions(module).collect();
            if heading.starts_with("At Start") {
                let start = |(name, text): (&str, &str)| {
                    (name.to_owned(), History { result: text.to_owned(), ..History::default() })
                };
                histories.extend(functions.into_iter().map(start));
            } else if let Some(class) = heading.split(' ').nth(1)
                && module.starts_with("; ModuleID")
            {
                let pass = class.trim_end_matches("Pass");
                let purpose = purposes.get(pass).map_or("", String::as_str);
                for (name, history) in &mut histories {
                    history.add(pass, purpose, functions.get(name.as_str()).copied().unwrap_or_default());
                }
            }
        }
        let results: IndexMap<&str, &str> = definitions(optimized).collect();
        for (name, history) in &mut histories {
            history.result = results.get(name.as_str()).copied().unwrap_or_default().to_owned();
        }
        Passes(histories)
    }

    pub fn keep_only(&mut self, function: &str) {
        self.0.retain(|name, _| name == function);
    }

    pub(super) fn of(&self, function: &str) -> Option<&History> {
        self.0.get(function)
    }

    /// Only the lines near a change are shown.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        const CONTEXT: usize = 2;
        for (name, History { steps, result }) in &self.0 {
            for (number, Step { pass, purpose, lines }) in (1..).zip(steps) {
                writeln!(out, "== `{name}`, step {number}: {pass}\n{purpose}\n")?;
                let mut was_shown = true;
                for (index, line) in lines.iter().enumerate() {
                    let near = &lines[index.saturating_sub(CONTEXT)..lines.len().min(index + CONTEXT + 1)];
                    let is_shown = near.iter().any(|line| !line.starts_with(' '));
                    if is_shown || was_shown {
                        writeln!(out, "{}", if is_shown { line.trim_end() } else { " ..." })?;
                    }
                    was_shown = is_shown;
                }
                writeln!(out)?;
            }
            match result.as_str() {
                "" => writeln!(out, "== `{name}` is gone\n")?,
                _ => writeln!(out, "== `{name}`, optimized\n\n{result}")?,
            }
        }
        Ok(())
    }
}

impl History {
    fn add(&mut self, pass: &str, purpose: &str, text: &str) {
        if text == self.result {
            return;
        }
        let before = without_numbers(&self.result);
        let after = without_numbers(text);
        self.result = text.to_owned();
        // The log does not say which pass has deleted a function.
        if before == after || text.is_empty() {
            return;
        }
        let sign = |tag| match tag {
            ChangeTag::Equal => ' ',
            ChangeTag::Delete => '-',
            ChangeTag::Insert => '+',
        };
        let diff = TextDiff::from_lines(&before, &after);
        let lines = diff.iter_all_changes().map(|line| format!("{}{}", sign(line.tag()), line.value().trim_end()));
        self.steps.push(Step { pass: pass.to_owned(), purpose: purpose.to_owned(), lines: lines.collect() });
    }
}

/// Each function that a module's text defines, with the comment that lists its attributes.
fn definitions(module: &str) -> impl Iterator<Item = (&str, &str)> {
    module.match_indices("\ndefine ").filter_map(|(start, _)| {
        let end = start + module[start..].find("\n}\n")? + "\n}\n".len();
        let name = module[start..end].split_once('@')?.1.split_once('(')?.0.trim_matches('"');
        let line_before = module[..start].rfind('\n').map_or(0, |end| end + 1);
        let first = if module[line_before..].starts_with("; Function Attrs:") { line_before } else { start + 1 };
        Some((name, &module[first..end]))
    })
}

/// Leaves out what would make lines differ that no pass has touched: the numbers of attribute groups and metadata, which
/// follow from the whole module, and the lists of predecessors.
fn without_numbers(function: &str) -> String {
    let is_number = |word: &str| word.len() > 1 && word.starts_with(['#', '!']) && word[1..].parse::<u32>().is_ok();
    let mut text = String::new();
    for line in function.lines().filter(|line| !line.trim_start().starts_with("#dbg_")) {
        let line = line.split(", !").next().and_then(|line| line.split("  ; preds").next()).unwrap_or_default();
        let words: Vec<&str> = line.trim_end().split(' ').filter(|word| !is_number(word) && *word != "!dbg").collect();
        text += &words.join(" ");
        text.push('\n');
    }
    text
}
