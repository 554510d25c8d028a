//! `#embed` and `__has_embed` (C23 6.10.4): the bytes of a file as a list of integer constants.

use std::path::{Path, PathBuf};

use super::builtin_macros::without_underscores;
use super::include::HeaderName;
use super::preprocessor::Preprocessor;
use super::{Token, TokenFlags, TokenKind, limits};
use crate::options::Standard;
use crate::source::{Diagnostic, Warning};

/// Each byte makes two tokens, which must fit the budget for expansion.
const LARGEST_RESOURCE: u64 = limits::EXPANSION_TOKENS as u64 / 2;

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
    pub(super) fn embed(&mut self, directive: Token) -> Result<(), Diagnostic> {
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
        let (path, bytes) = self.read_resource(&name, &parameters, LARGEST_RESOURCE)?.ok_or_else(missing)?;
        if bytes.len() as u64 == LARGEST_RESOURCE {
            return Err(Diagnostic::fatal(name.span, "#embed supports only files that are smaller than 16 MiB"));
        }
        self.headers.add_dependency(&path, false);
        if self.spend(bytes.len(), name.span).is_some() {
            self.emit_resource(&bytes, parameters, directive);
        }
        Ok(())
    }

    /// The value of `__has_embed(...)`, read up to its closing parenthesis: not found 0, found 1, empty 2.
    pub(super) fn has_embed(&mut self) -> Result<u32, Diagnostic> {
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
            let mut number = |byte: u8| self.make_token(TokenKind::Number, byte.to_string().as_bytes(), directive);
            let numbers: Vec<Token> = (0..=u8::MAX).map(&mut number).collect();
            let comma = Token::fixed(TokenKind::Comma, directive.location);
            self.tokens.extend(parameters.prefix);
            self.tokens.extend(bytes.iter().flat_map(|&byte| [comma, numbers[byte as usize]]).skip(1));
            self.tokens.extend(parameters.suffix);
        }
        if let Some(first) = self.tokens.get_mut(start) {
            first.flags |= TokenFlags::LINE_START;
        }
    }

    fn embed_parameters(&mut self, end: TokenKind) -> Result<Parameters, Diagnostic> {
        let mut parameters = Parameters::default();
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
            match (name.as_str(), operand) {
                ("limit", Some(tokens)) => parameters.limit = Some(self.embed_count(tokens, first)?),
                ("clang::offset" | "gnu::offset", Some(tokens)) => {
                    parameters.offset = self.embed_count(tokens, first)?
                }
                ("prefix", Some(tokens)) => parameters.prefix = tokens,
                ("suffix", Some(tokens)) => parameters.suffix = tokens,
                ("if_empty", Some(tokens)) => parameters.if_empty = tokens,
                _ => parameters.unknown = Some(first),
            }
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
        let is_local = !name.is_angled || Path::new(&name.name).is_absolute();
        // As in clang, the working folder comes second, which lets `#embed __FILE__` work.
        let local = if is_local { vec![self.headers.folder_of(self.file.header), ".".into()] } else { Vec::new() };
        let end = parameters.offset.saturating_add(parameters.limit.unwrap_or(most).min(most)).min(limits::FILE_BYTES);
        for path in local.iter().chain(&self.context.options.embed_folders).map(|folder| folder.join(&name.name)) {
            let unreadable = |error| Diagnostic::fatal(name.span, format!("cannot open file '{}': {error}", name.name));
            if let Some(mut bytes) = self.context.host.read(&path, end).map_err(unreadable)? {
                bytes.drain(..parameters.offset.min(bytes.len() as u64) as usize);
                return Ok(Some((path, bytes)));
            }
        }
        Ok(None)
    }
}
