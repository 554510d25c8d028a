//! Errors and warnings, at places in the editor.

use serde::Serialize;

use crate::explain::{Files, Place};
use crate::source::{Diagnostic, SourceMap, Span};
use crate::{Compilation, Options};

/// No reader gets further, and each takes time to show.
const MOST_DIAGNOSTICS: usize = 200;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    is_error: bool,
    message: String,
    place: Option<Place>,
    notes: Vec<Note>,
}

#[derive(Serialize)]
pub struct Note {
    pub message: String,
    pub place: Option<Place>,
}

pub fn of(compilation: &Compilation, options: &Options) -> Vec<Problem> {
    let sources = compilation.sources();
    let mut files = Files::new(sources);
    let mut all: Vec<_> = options.flag_warnings.iter().chain(compilation.diagnostics()).collect();
    all.sort_by_key(|diagnostic| !diagnostic.is_error());
    all.into_iter().take(MOST_DIAGNOSTICS).map(|diagnostic| problem(diagnostic, sources, &mut files)).collect()
}

fn problem(diagnostic: &Diagnostic, sources: &SourceMap, files: &mut Files) -> Problem {
    let flag = diagnostic.warning_name().map(|name| format!(" [-W{name}]")).unwrap_or_default();
    let remarks = diagnostic.labels.iter().chain(&diagnostic.notes).filter(|remark| !remark.message.is_empty());
    let mut notes: Vec<_> =
        remarks.map(|it| Note { message: it.message.clone(), place: place_in_editor(files, it.span) }).collect();
    notes.extend(diagnostic.help.iter().map(|advice| Note { message: advice.clone(), place: None }));

    let mut place = place_in_editor(files, diagnostic.span);
    if let (None, Some(position)) = (place, sources.position(diagnostic.span)) {
        // What is wrong in a header is shown at the `#include`.
        let mut includes = sources.include_chain(sources.file_location(diagnostic.span.start));
        place = includes.find_map(|location| place_in_editor(files, Span::at(location)));
        notes.insert(0, Note { message: format!("in {position}"), place: None });
    }
    Problem { is_error: diagnostic.is_error(), message: format!("{}{flag}", diagnostic.message), place, notes }
}

pub fn place_in_editor(files: &mut Files, span: Span) -> Option<Place> {
    files.place_of(span).filter(|&[file, ..]| file == 0)
}
