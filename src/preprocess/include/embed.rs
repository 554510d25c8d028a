//! `#embed` and `__has_embed` (C23 6.10.4): the bytes of a file as a list of integer constants.

use std::path::PathBuf;

use super::HeaderName;
use crate::options::Standard;
use crate::preprocess::macros::query::without_underscores;
use crate::preprocess::preprocessor::Preprocessor;
use crate::preprocess::{Token, TokenFlags, TokenKind, limits};
use crate::source::{Diagnostic, Warning};

/// From this length on, the inner bytes of a resource travel as one [`TokenKind::Embed`].
const SHORTEST_PACKED_RESOURCE: usize = 256;
/// The bytes at each end stay numbers. With two, the list is too long for any form that takes a fixed number of
/// operands, as it would be if it were written out.
const UNPACKED_BYTES_AT_EACH_END: usize = 2;

#[derive(Default)]
struct Parameters {
    limit: Option<u64>,
    offset: u64,
    prefix: Vec<Token>,
    suffix: Vec<Token>,
    if_empty: Vec<Token>,
    unknown: Option<Token>,
}

impl Preprocessor<'_> {
    pub(in crate::preprocess) fn embed(&mut self, directive: Token) -> Result<(), Diagnostic> {
        if self.context.dialect.standard < Standard::C23 {
            self.warn(Warning::C23ExtensionWarning, directive.span(), "#embed is a C23 extension");
        }
        if self.expander.call_depth > 0 {
            return Err(Diagnostic::error(directive.span(), "#embed within macro arguments is not supported"));
        }
        let name = self.header_name()?;
        let parameters = self.embed_parameters(TokenKind::End)?;
        if let Some(unknown) = parameters.unknown {
            let message = format!("unknown embed preprocessor parameter '{}'", self.interner.text(unknown.symbol));
            return Err(Diagnostic::error(unknown.span(), message));
        }
        let missing = || Diagnostic::fatal(name.span, format!("'{}' file not found", name.name));
        let (path, bytes) = self.read_resource(&name, &parameters, limits::RESOURCE_BYTES + 1)?.ok_or_else(missing)?;
        if bytes.len() as u64 > limits::RESOURCE_BYTES {
            return Err(Diagnostic::fatal(name.span, "#embed supports only files of at most 16 MiB"));
        }
        self.headers.add_dependency(&path, None, false);
        if self.charge_tokens(bytes.len(), name.span).is_some() {
            self.emit_resource(&bytes, parameters, directive);
        }
        Ok(())
    }

    /// The value of `__has_embed(...)`, read up to its closing parenthesis: not found 0, found 1, empty 2.
    pub(in crate::preprocess) fn has_embed(&mut self) -> Result<u32, Diagnostic> {
        let name = self.header_name()?;
        let parameters = self.embed_parameters(TokenKind::RightParen)?;
        let resource = self.read_resource(&name, &parameters, 1)?.filter(|_| parameters.unknown.is_none());
        Ok(resource.map_or(0, |(_, bytes)| if bytes.is_empty() { 2 } else { 1 }))
    }

    fn emit_resource(&mut self, bytes: &[u8], parameters: Parameters, directive: Token) {
        let start = self.tokens.len();
        if bytes.is_empty() {
            self.tokens.extend(parameters.if_empty);
        } else {
            self.tokens.extend(parameters.prefix);
            self.emit_bytes(bytes, directive);
            self.tokens.extend(parameters.suffix);
        }
        if let Some(first) = self.tokens.get_mut(start) {
            first.flags |= TokenFlags::LINE_START;
        }
    }

    fn emit_bytes(&mut self, bytes: &[u8], directive: Token) {
        if bytes.len() < SHORTEST_PACKED_RESOURCE {
            for &byte in bytes {
                self.emit_item(TokenKind::Number, itoa::Buffer::new().format(byte).as_bytes(), directive);
            }
            // The last comma.
            self.tokens.pop();
            return;
        }
        let (head, rest) = bytes.split_at(UNPACKED_BYTES_AT_EACH_END);
        let (inner, tail) = rest.split_at(rest.len() - UNPACKED_BYTES_AT_EACH_END);
        self.emit_bytes(head, directive);
        self.tokens.push(Token::fixed(TokenKind::Comma, directive.location));
        self.emit_item(TokenKind::Embed, inner, directive);
        self.emit_bytes(tail, directive);
    }

    /// One item of the list, and the comma after it.
    fn emit_item(&mut self, kind: TokenKind, spelling: &[u8], directive: Token) {
        let item = self.make_token(kind, spelling, directive);
        self.tokens.extend([item, Token::fixed(TokenKind::Comma, directive.location)]);
    }

    fn embed_parameters(&mut self, end: TokenKind) -> Result<Parameters, Diagnostic> {
        let mut parameters = Parameters::default();
        let mut given = Vec::new();
        let mut token = self.next();
        while token.kind != end {
            let first = token;
            let mut name = String::new();
            while matches!(token.kind, TokenKind::Identifier | TokenKind::ColonColon) {
                name.push_str(without_underscores(self.interner.text(token.symbol)));
                token = self.next();
            }
            if name.is_empty() {
                return Err(Diagnostic::error(token.span(), "expected the name of an embed parameter"));
            }
            let mut operand = None;
            if token.kind == TokenKind::LeftParen {
                operand = Some(self.parenthesized(token, Self::next)?);
                token = self.next();
            }
            let is_offset = matches!(name.as_str(), "clang::offset" | "gnu::offset");
            let name = if is_offset { "clang::offset".to_owned() } else { name };
            if given.contains(&name) {
                return Err(Diagnostic::error(first.span(), format!("the embed parameter '{name}' is given twice")));
            }
            match (name.as_str(), operand) {
                ("limit", Some(tokens)) => parameters.limit = Some(self.embed_count(tokens, first)?),
                ("clang::offset", Some(tokens)) => parameters.offset = self.embed_count(tokens, first)?,
                ("prefix", Some(tokens)) => parameters.prefix = tokens,
                ("suffix", Some(tokens)) => parameters.suffix = tokens,
                ("if_empty", Some(tokens)) => parameters.if_empty = tokens,
                _ => {
                    parameters.unknown = Some(first);
                    continue;
                }
            }
            given.push(name);
        }
        Ok(parameters)
    }

    fn embed_count(&mut self, mut tokens: Vec<Token>, parameter: Token) -> Result<u64, Diagnostic> {
        tokens.push(Token::fixed(TokenKind::End, parameter.location));
        let value = self.evaluate(&tokens)?;
        value
            .try_into()
            .map_err(|_| Diagnostic::error(parameter.span(), format!("invalid value '{value}'; must be positive")))
    }

    /// Finds the resource, and reads at most `most` of the bytes that the parameters select.
    fn read_resource(
        &self,
        name: &HeaderName,
        parameters: &Parameters,
        most: u64,
    ) -> Result<Option<(PathBuf, Vec<u8>)>, Diagnostic> {
        let is_local = !name.is_angled || name.name.to_path().is_absolute();
        // As in clang, the working folder comes second, which lets `#embed __FILE__` work.
        let local = if is_local { vec![self.headers.folder_of(self.file.header), ".".into()] } else { Vec::new() };
        let end = parameters.offset.saturating_add(parameters.limit.unwrap_or(most).min(most)).min(limits::FILE_BYTES);
        for path in
            local.iter().chain(&self.context.options.embed_folders).map(|folder| folder.join(name.name.to_path()))
        {
            let unreadable = |error| Diagnostic::fatal(name.span, format!("cannot open file '{}': {error}", name.name));
            if let Some(resource) = self.context.contents.resource(self.context.host, &path, end).map_err(unreadable)? {
                let start = parameters.offset.min(resource.bytes().len() as u64) as usize;
                return Ok(Some((path, resource.bytes()[start..].to_vec())));
            }
        }
        Ok(None)
    }
}
