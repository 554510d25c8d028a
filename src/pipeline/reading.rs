//! Runs the phases before lowering.

use std::io;
use std::path::Path;
use std::sync::Arc;

use super::early::Early;
use super::helper::Helper;
use super::stopwatch::Stopwatch;
use super::{Goal, Options, analysis};
use crate::preprocess::{self, Preprocessed, Preprocessor};
use crate::sema;
use crate::source::{Contents, Diagnostic, FileText, Span};

/// A unit's files, which can be read more than once.
pub(super) struct Source<'a> {
    name: &'a Path,
    text: io::Result<Arc<FileText>>,
    headers: Contents,
}

impl<'a> Source<'a> {
    pub fn new(name: &'a Path, bytes: Vec<u8>) -> Self {
        let name = if name == Path::new("-") { Path::new("<stdin>") } else { name };
        Source { name, text: FileText::decode(bytes).map(Arc::new), headers: Contents::default() }
    }

    /// Goes as far as `goal` needs.
    pub fn read<'scope>(
        &'scope self,
        options: &'scope Options,
        goal: Goal,
        early: Option<&mut Early>,
        helper: &mut Helper<'scope, '_>,
        clock: &mut Stopwatch,
    ) -> (Preprocessed, Option<sema::Unit>) {
        let context = preprocess::Context {
            options: &options.preprocess,
            target: &options.target,
            dialect: &options.dialect,
            code: &options.code,
            host: &*options.host,
            contents: &self.headers,
            text_output: goal == Goal::Preprocess,
            is_keyword: crate::syntax::is_keyword,
            has_builtin: sema::builtins::has_builtin,
            has_attribute: sema::has_attribute,
            has_c_attribute: sema::has_c_attribute,
        };
        let text = match &self.text {
            Ok(text) => text,
            Err(error) => {
                let mut preprocessed = Preprocessor::new(self.name, Arc::new(FileText::new(Vec::new())), context).run();
                let message = format!("cannot decode the file: {error}");
                preprocessed.diagnostics.report(Diagnostic::fatal(Span::NONE, message));
                return (preprocessed, None);
            }
        };
        let preprocessor = Preprocessor::new(self.name, Arc::clone(text), context);
        if goal == Goal::Preprocess {
            let preprocessed = preprocessor.run();
            clock.lap("preprocess");
            return (preprocessed, None);
        }
        analysis::analyze(preprocessor, text.bytes().len(), options, early, helper, clock)
    }
}
