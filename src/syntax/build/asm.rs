//! GNU inline assembly statements.

use super::Builder;
use crate::source::Diagnostic;
use crate::syntax::pairs::{Child, Children, Pair, Rule};
use crate::syntax::terminal::Terminal;
use crate::syntax::tree::*;

impl<'a> Builder<'a, '_, '_> {
    pub(super) fn asm_statement(&mut self, children: &mut Children) -> StmtKind<'a> {
        children.token();
        let mut asm = Asm::default();
        self.asm_qualifiers(&mut asm, children);
        let complete = self.in_parentheses(children, |this, children| {
            asm.template = this.asm_strings(children).unwrap_or_default();
            this.asm_sections(&mut asm, children);
            Some(asm)
        });
        self.semicolon(children, "this 'asm' statement");
        complete.map_or(StmtKind::Error, |asm| StmtKind::Asm(self.alloc(asm)))
    }

    /// A template, a constraint or a label.
    pub(super) fn asm_strings(&mut self, children: &mut Children) -> Option<Strings<'a>> {
        let strings = self.required_strings(children)?;
        self.without_encoding_prefix(strings)
    }

    /// Text for the assembler has no encoding to choose.
    fn without_encoding_prefix(&mut self, strings: Strings<'a>) -> Option<Strings<'a>> {
        for string in strings {
            if let [b'u' | b'U' | b'L', ..] = self.parser.interner.bytes(string.symbol) {
                self.diagnostics
                    .report(Diagnostic::error(string.span, "a Unicode or wide string literal cannot be used in 'asm'"));
                self.fault_count += 1;
                return None;
            }
        }
        Some(strings)
    }

    fn asm_qualifiers(&mut self, asm: &mut Asm, children: &mut Children) {
        while let Child::Token(terminal) = children.peek()
            && terminal != Terminal::LeftParen
        {
            let index = children.token();
            let flag = match terminal {
                Terminal::Qualifier(Qualifier::Volatile) => &mut asm.is_volatile,
                Terminal::Inline => &mut asm.is_inline,
                Terminal::Goto => &mut asm.is_goto,
                _ => {
                    self.expected("'volatile', 'inline', 'goto' or '('", index);
                    continue;
                }
            };
            if std::mem::replace(flag, true) {
                self.error(index, "this 'asm' qualifier is repeated");
            }
        }
    }

    fn asm_sections(&mut self, asm: &mut Asm<'a>, children: &mut Children) {
        let mut section = 0;
        while let Child::Token(colon @ (Terminal::Colon | Terminal::ColonColon)) = children.peek() {
            let index = children.token();
            section += if colon == Terminal::Colon { 1 } else { 2 };
            match section {
                1 => asm.outputs = self.asm_section(children, Self::asm_operand),
                2 => asm.inputs = self.asm_section(children, Self::asm_operand),
                3 => asm.clobbers = self.asm_section(children, Self::asm_clobber),
                4 if asm.is_goto => asm.labels = self.asm_section(children, Self::asm_goto_label),
                _ => {
                    self.expected("')'", index);
                    children.skip_rest();
                }
            }
        }
        asm.is_basic = section == 0;
        if asm.is_goto && !asm.is_basic && asm.labels.is_empty() {
            self.expected("the labels that this 'asm goto' may jump to", children.position);
        }
    }

    /// The grammar allows any kind of item in any section; `item` reports one of the wrong kind.
    fn asm_section<T: Copy>(
        &mut self,
        children: &mut Children,
        item: fn(&mut Self, &mut Children) -> Option<T>,
    ) -> &'a [T] {
        let mut items = Vec::new();
        let mut has_more = matches!(
            children.peek(),
            Child::Node(Rule::asm_operand | Rule::strings) | Child::Token(Terminal::Name | Terminal::TypedefName)
        );
        while has_more {
            match item(self, children) {
                Some(item) => items.push(item),
                None => children.skip_rest(),
            }
            has_more = children.token_if(Terminal::Comma).is_some();
        }
        self.list(&items)
    }

    fn asm_operand(&mut self, children: &mut Children) -> Option<AsmOperand<'a>> {
        let pair = self.asm_item(children, Rule::asm_operand, "an operand such as '\"r\" (value)'")?;
        let children = &mut pair.children();
        let name = children.token_if(Terminal::LeftBracket).and_then(|open| {
            let name = self.required_name(children);
            self.close(children, open);
            name
        });
        let constraint = self.asm_strings(children)?;
        let value = self.in_parentheses(children, |this, children| Some(*this.expression(children)))?;
        Some(AsmOperand { name, constraint, value })
    }

    fn asm_clobber(&mut self, children: &mut Children) -> Option<Strings<'a>> {
        let pair = self.asm_item(children, Rule::strings, "a clobber such as '\"memory\"'")?;
        self.without_encoding_prefix(self.strings(pair))
    }

    fn asm_goto_label(&mut self, children: &mut Children) -> Option<Name> {
        self.optional_name(children).or_else(|| {
            self.expected("a label", children.position);
            None
        })
    }

    fn asm_item<'p>(&mut self, children: &mut Children<'p>, rule: Rule, what: &str) -> Option<Pair<'p>> {
        children.node_if(rule).or_else(|| {
            self.expected(what, children.position);
            None
        })
    }
}
