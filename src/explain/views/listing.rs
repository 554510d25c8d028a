//! The module's text with the C source and short reasons added as comments. It is still valid IR.

use std::io::{self, Write};

use super::form::Form;
use super::releases;
use super::signature::Signature;
use crate::explain::excerpt::Excerpt;
use crate::explain::{Program, words};
use crate::ir::{GlobalId, Item, Operation};
use crate::lower::reason::Reason;
use crate::source::FileId;
use crate::version::Difference;

/// Where comments start. It is the column of LLVM's own `; preds`.
const COMMENT_COLUMN: usize = 50;
/// After a longer line, a comment would be lost at the right edge, so it goes below.
const LONGEST_COMMENTED_LINE: usize = 72;
const SOURCE_WIDTH: usize = 110;

pub fn write_listing(program: &Program, is_ssa: bool, out: &mut dyn Write) -> io::Result<()> {
    Form::as_printed(program, is_ssa, |form| {
        let mut listing = Listing { form, out, shown_line: None, shown_differences: Vec::new() };
        form.for_each_item(|item, text| {
            listing.write_item(item, text)?;
            listing.write_difference(item)
        })
    })
}

struct Listing<'a> {
    form: &'a Form<'a>,
    out: &'a mut dyn Write,
    shown_line: Option<(FileId, u32)>,
    shown_differences: Vec<Difference>,
}

impl Listing<'_> {
    fn write_item(&mut self, item: Item, text: &str) -> io::Result<()> {
        let note = self.form.note(item);
        match item {
            Item::Blank | Item::Header | Item::Label(..) | Item::FunctionEnd(_) => writeln!(self.out, "{text}"),
            Item::Function(function) => {
                self.write_function_comment(function, &note.brief)?;
                writeln!(self.out, "{text}")
            }
            _ => {
                if self.follows_the_source(item) {
                    self.write_source_line("  ", note.excerpt)?;
                }
                let sum = note.addresses.last().map(|address| format!(" ({})", address.sum)).unwrap_or_default();
                self.write_commented(text, &(note.brief + &sum))
            }
        }
    }

    /// Each is told of once, under the first line that shows it.
    fn write_difference(&mut self, item: Item) -> io::Result<()> {
        let is_new = |difference: &Difference| !self.shown_differences.contains(difference);
        let Some(difference) = self.form.difference_in(item).filter(is_new) else { return Ok(()) };
        self.shown_differences.push(difference);
        writeln!(self.out, "  ; {}", releases::remark(difference))
    }

    /// Allocas are gathered at the top, and a branch that only ends a block belongs to no line in particular.
    fn follows_the_source(&self, item: Item) -> bool {
        let Item::Instruction(function, id) = item else { return false };
        self.form.module[function].body().is_some_and(|body| {
            !matches!(body[id].operation, Operation::Alloca { count: None, .. } | Operation::Phi { .. })
                && !matches!(Reason::of(&body[id]), Reason::FallThrough | Reason::LifetimeEnd)
        })
    }

    fn write_function_comment(&mut self, global: GlobalId, brief: &str) -> io::Result<()> {
        let program = self.form.program;
        let function = program.function_of(global);
        if let Some(function) = function.filter(|_| !self.form.module[global].is_declaration()) {
            self.shown_line = None;
            self.write_source_line("", program.excerpt(program.unit[function].span))?;
        }
        writeln!(self.out, "; {brief}")?;
        let signature = function.and_then(|function| Signature::of(program, function));
        for slot in signature.iter().flat_map(|signature| &signature.slots).filter(|slot| slot.is_notable) {
            writeln!(self.out, ";   {}: {}", slot.name, slot.reason)?;
        }
        Ok(())
    }

    fn write_source_line(&mut self, indent: &str, excerpt: Option<Excerpt>) -> io::Result<()> {
        let Some(Excerpt { file, start, .. }) = excerpt else { return Ok(()) };
        let sources = self.form.program.sources;
        let text = &sources.file(file).text;
        let (line, _) = text.line_and_column(start as u32);
        if self.shown_line.replace((file, line)) == Some((file, line)) {
            return Ok(());
        }
        let source = words::one_line(&text.bytes()[text.line_around(start as u32)], SOURCE_WIDTH);
        match file == sources.main_file() {
            true => writeln!(self.out, "{indent}; {line} | {source}"),
            false => writeln!(self.out, "{indent}; {}:{line} | {source}", sources.file(file).name.escape_debug()),
        }
    }

    fn write_commented(&mut self, text: &str, comment: &str) -> io::Result<()> {
        let (first, rest) = text.split_at(text.find('\n').unwrap_or(text.len()));
        let width = COMMENT_COLUMN - 1;
        match first.len() {
            _ if comment.is_empty() => writeln!(self.out, "{text}"),
            ..=LONGEST_COMMENTED_LINE => writeln!(self.out, "{first:width$} ; {comment}{rest}"),
            _ => writeln!(self.out, "{text}\n{:width$} ; {comment}", ""),
        }
    }
}
