//! `#include`, `#include_next` and `#import` (C23 6.10.3).

mod built_in;
mod clang_headers;
mod embed;
mod intrinsics;
pub(super) mod search;

use std::path::Path;
use std::sync::Arc;

use self::search::{Found, Start};
use super::preprocessor::Preprocessor;
use super::{Token, TokenFlags, TokenKind, limits};
use crate::source::{Diagnostic, FileName, Span, Warning};

/// The operand of `#include` or `#embed`, without its delimiters.
pub(super) struct HeaderName {
    pub name: FileName,
    pub is_angled: bool,
    pub span: Span,
}

impl Preprocessor<'_> {
    pub(super) fn include(&mut self, directive: Token) -> Result<(), Diagnostic> {
        if self.expander.call_depth > 0 {
            let message = "embedding a #include directive within macro arguments is not supported";
            return Err(Diagnostic::error(directive.span(), message));
        }
        let header = self.header_name()?;
        let extra = self.next();
        if extra.kind != TokenKind::End {
            self.warn(Warning::ExtraTokens, extra.span(), "extra tokens at end of #include directive");
        }
        self.end_directive();
        let is_next = self.spelling(directive) == b"include_next";
        if is_next && self.file.header.is_none() {
            self.warn(Warning::IncludeNextOutsideHeader, directive.span(), "#include_next in primary source file");
        }
        let found = match self.find_header(&header, is_next)? {
            Some(found) => found,
            None if self.context.options.allow_missing_headers => {
                self.headers.add_dependency(&header.name.to_path(), None, false);
                return Ok(());
            }
            None => self.substitute_for_intrinsics(&header)?.ok_or_else(|| self.missing_header(&header))?,
        };
        let is_import = self.spelling(directive) == b"import";
        if !(is_import && self.headers.files[found.header].was_entered) {
            self.enter(found, header.span)?;
        }
        if is_import {
            self.headers.mark_once(found.header);
        }
        Ok(())
    }

    /// `-include`, which searches the working folder first.
    pub(super) fn include_forced(&mut self, path: &Path) {
        let from = self.file.lexer.location();
        let outcome = match self.headers.find(path, Start::Beside(Path::new("."))) {
            Ok(Some(found)) => self.enter(found, from.into()),
            Ok(None) => Err(Diagnostic::fatal(Span::NONE, format!("'{}' file not found", path.display()))),
            Err(error) => Err(Diagnostic::fatal(Span::NONE, format!("cannot open file '{}': {error}", path.display()))),
        };
        if let Err(error) = outcome {
            self.report(error);
        }
    }

    /// Reads `"name"` or `<name>`, which macros may produce.
    pub(super) fn header_name(&mut self) -> Result<HeaderName, Diagnostic> {
        let written = if self.expander.pending.is_empty() { self.file.lexer.angled_header_name() } else { None };
        let header = match written {
            Some((name, span)) => HeaderName { name: FileName::new(name), is_angled: true, span },
            None => self.computed_header_name()?,
        };
        if header.name.is_empty() { Err(Diagnostic::error(header.span, "empty filename")) } else { Ok(header) }
    }

    fn computed_header_name(&mut self) -> Result<HeaderName, Diagnostic> {
        let first = self.next();
        if let (TokenKind::String, [b'"', name @ .., b'"']) = (first.kind, self.spelling(first)) {
            return Ok(HeaderName { name: FileName::new(name), is_angled: false, span: first.span() });
        }
        if first.kind != TokenKind::Less {
            let error = Diagnostic::error(first.span(), "expected \"FILENAME\" or <FILENAME>");
            return Err(self.look_alike_error(first).unwrap_or(error));
        }
        let mut name = Vec::new();
        loop {
            let token = self.next();
            match token.kind {
                TokenKind::Greater => {
                    return Ok(HeaderName {
                        name: FileName::new(&name),
                        is_angled: true,
                        span: first.span().to(token.span()),
                    });
                }
                TokenKind::End => return Err(Diagnostic::error(token.span(), "expected '>' after the header's name")),
                _ if token.flags.contains(TokenFlags::SPACE_BEFORE) => name.push(b' '),
                _ => {}
            }
            name.extend_from_slice(self.spelling(token));
        }
    }

    pub(super) fn find_header(&mut self, header: &HeaderName, is_next: bool) -> Result<Option<Found>, Diagnostic> {
        let folder;
        let start = match self.file.header.and_then(|current| current.folder) {
            Some(position) if is_next => Start::After(position),
            _ if header.is_angled => Start::Angled,
            _ => {
                folder = self.headers.folder_of(self.file.header);
                Start::Beside(&folder)
            }
        };
        let name = header.name.to_path();
        let found = match self.headers.find(&name, start) {
            Ok(None) => self.headers.find_in_umbrella(&name, self.file.header),
            found => found,
        };
        found.map_err(|error| Diagnostic::fatal(header.span, format!("cannot open file '{}': {error}", header.name)))
    }

    fn enter(&mut self, found: Found, span: Span) -> Result<(), Diagnostic> {
        let is_system_header = found.is_in_system_folder || self.file.is_system_header;
        if !self.headers.files[found.header].was_entered {
            self.prepare_first_entry(found, is_system_header);
        }
        let is_guarded = self.headers.files[found.header].guard.is_some_and(|guard| self.macros.find(guard).is_some());
        if is_guarded || self.headers.is_marked_once(found.header) {
            return Ok(());
        }
        let header = &self.headers.files[found.header];
        let name = header.name.clone();
        let text = header.text.clone();
        self.count_inclusion(span)?;
        self.enter_file(name, text, self.sources.map().expansion_location(span.start), Some(found), is_system_header);
        Ok(())
    }

    fn count_inclusion(&mut self, span: Span) -> Result<(), Diagnostic> {
        self.inclusion_count += 1;
        if self.include_depth() + 1 >= limits::INCLUDE_DEPTH {
            let error = Diagnostic::fatal(span, format!("#include nested more than {} deep", limits::INCLUDE_DEPTH));
            return Err(error.with_help("a header that includes itself needs an include guard"));
        }
        if self.inclusion_count > limits::INCLUSIONS {
            return Err(Diagnostic::fatal(span, format!("more than {} files are included", limits::INCLUSIONS)));
        }
        if self.token_count() > limits::TOKENS {
            return Err(Diagnostic::fatal(
                span,
                format!("the included files hold more than {} tokens", limits::TOKENS),
            ));
        }
        Ok(())
    }

    fn prepare_first_entry(&mut self, found: Found, is_system_header: bool) {
        let replaced = self.without_trigraphs(&self.headers.files[found.header].text);
        let header = &mut self.headers.files[found.header];
        header.was_entered = true;
        self.has_partial_intrinsics |= header.is_built_in && header.path.ends_with(intrinsics::PARTIAL_HEADER);
        if let Some(text) = replaced {
            header.text = Arc::new(text);
        }
        self.expander.allow_for_source(header.text.bytes().len());
        self.add_dependency(found, is_system_header);
    }

    pub(super) fn add_dependency(&mut self, found: Found, is_system_header: bool) {
        let header = &self.headers.files[found.header];
        if !header.is_built_in {
            let path = header.path.clone();
            self.headers.add_dependency(&path, Some(header.text.saved_length()), is_system_header);
        }
    }

    fn missing_header(&mut self, header: &HeaderName) -> Diagnostic {
        let error = Diagnostic::fatal(header.span, format!("'{}' file not found", header.name));
        let exists = |preprocessor: &mut Self, name: &[u8], is_angled| {
            let other = HeaderName { name: FileName::new(name), is_angled, span: header.span };
            matches!(preprocessor.find_header(&other, false), Ok(Some(_)))
        };
        if intrinsics::is_for_other_processor(&header.name) {
            return error.with_help("minicc has intrinsics only for x86; GNU vector types work on every processor");
        }
        if clang_headers::is_clang_header(header.name.as_bytes()) && !exists(self, b"immintrin.h", true) {
            return error.with_help(clang_headers::advice(self.context.target.clang));
        }
        if exists(self, header.name.as_bytes(), false) {
            return error.with_help(format!("it is beside this file: write #include \"{}\"", header.name));
        }
        if let Some(standard) = built_in::nearest_standard_header(&header.name) {
            if exists(self, standard.as_bytes(), true) {
                return error.with_help(format!("did you mean <{standard}>?"));
            } else if self.context.options.use_library_headers && !exists(self, b"stdio.h", true) {
                let triple = &self.context.target.triple;
                let advice = self.context.target.header_advice;
                return error.with_help(format!("the C library's headers for {triple} are missing: {advice}"));
            }
        }
        error
    }
}
