//! Checks GNU inline assembly: its constraints, its operands, its clobbers and its template.

mod constraint;
mod template;

use constraint::ConstraintReader;
use rustc_hash::FxHashSet;

use crate::sema::Analyzer;
use crate::sema::constant::{Leniency, evaluate_integer};
use crate::sema::expression::ExprBuilder;
use crate::sema::report::Reporter;
use crate::sema::tree::{AsmOperand, AsmStatement, CastReason, ExprId, Local, StmtId, StmtKind, TemplatePiece, Unit};
use crate::sema::types::Type;
use crate::source::{Location, Span};
use crate::syntax::tree as syntax;

impl Analyzer<'_> {
    pub(super) fn asm_statement(&mut self, asm: &syntax::Asm, span: Span) -> StmtKind {
        match self.check_asm(asm, span) {
            Some(statement) => StmtKind::Asm(self.unit.asm_statements.push(statement)),
            None => StmtKind::Null,
        }
    }

    fn check_asm(&mut self, asm: &syntax::Asm, span: Span) -> Option<AsmStatement> {
        self.asm_checker().check_operand_names(asm)?;
        let labels = asm.labels.iter().map(|&label| self.control_flow().use_label(label)).collect();
        let mut outputs = Vec::new();
        for output in asm.outputs {
            let constraint = self.asm_text(output.constraint)?;
            let expr = self.expression(&output.value);
            outputs.push(self.asm_checker().asm_output(output, &constraint, expr)?);
        }
        let mut inputs = Vec::new();
        for input in asm.inputs {
            let constraint = self.asm_text(input.constraint)?;
            let expr = self.expression(&input.value);
            inputs.push(self.asm_checker().asm_input(input, &constraint, expr, &outputs)?);
        }
        let mut statement = AsmStatement {
            template: Vec::new(),
            line_starts: self.asm_checker().line_starts(asm.template),
            is_volatile: asm.is_volatile,
            outputs,
            inputs,
            clobbers: asm.clobbers.iter().map(|&clobber| self.asm_clobber(clobber)).collect::<Option<_>>()?,
            labels,
        };
        statement.template = self.asm_template(asm, &statement, span)?;
        for input in 0..statement.inputs.len() {
            self.asm_checker().check_tied_input(&mut statement, input)?;
        }
        self.asm_checker().check_clobbered_operands(&statement)?;
        Some(statement)
    }

    fn asm_clobber(&mut self, clobber: syntax::Strings) -> Option<String> {
        let name = self.asm_text(clobber)?;
        if name == "memory" || name == "cc" {
            return Some(name);
        }
        let register = self.unit.types.target.register_name(&name);
        register.or_else(|| self.report.refuse(clobber[0].span, format!("there is no register named '{name}'")))
    }

    fn asm_template(&mut self, asm: &syntax::Asm, statement: &AsmStatement, span: Span) -> Option<Vec<TemplatePiece>> {
        let string = self.literals().string(asm.template)?;
        let text = &self.unit[string].bytes;
        if asm.is_basic {
            return Some(text.iter().copied().map(TemplatePiece::Byte).collect());
        }
        // Each `+` output has a hidden input, numbered between the inputs and the labels.
        let hidden = statement.outputs.iter().filter(|output| output.constraint.is_read_write).map(|_| None);
        let operands = statement.outputs.iter().chain(&statement.inputs).map(|operand| operand.name);
        let names: Vec<_> = operands.chain(hidden).chain(asm.labels.iter().map(|label| Some(label.symbol))).collect();
        let named =
            |wanted: &[u8]| names.iter().position(|name| name.is_some_and(|name| self.interner.bytes(name) == wanted));
        match template::read_template(text, names.len(), named) {
            Ok(pieces) => Some(pieces),
            Err(message) => self.report.refuse(asm.template.first().map_or(span, |first| first.span), message),
        }
    }

    fn asm_text(&mut self, literals: syntax::Strings) -> Option<String> {
        self.literals().string(literals).map(|string| self.unit[string].text())
    }
}

/// Checks operands that are already analyzed against their constraints and each other.
pub(super) struct AsmChecker<'s, 'a> {
    unit: &'s mut Unit,
    report: &'s mut Reporter<'a>,
}

impl<'a> Analyzer<'a> {
    #[inline]
    pub(super) fn asm_checker(&mut self) -> AsmChecker<'_, 'a> {
        AsmChecker { unit: &mut self.unit, report: &mut self.report }
    }
}

impl<'a> AsmChecker<'_, 'a> {
    fn build(&mut self) -> ExprBuilder<'_, 'a> {
        ExprBuilder { unit: self.unit, report: self.report }
    }

    fn quote(&self, ty: Type) -> String {
        self.unit.types.quote(ty, self.report.interner)
    }

    /// A `naked` function has no frame, so its body can hold nothing that needs one.
    pub fn check_naked_body(&mut self, body: StmtId) {
        let unit = &*self.unit;
        let StmtKind::Block { items, .. } = unit[body].kind else { return };
        let is_bare_register = |local: &Local| match *local {
            Local::Variable(id) => unit[id].is_register && unit[id].initializer.is_none(),
            Local::Typedef(_) => false,
        };
        let misfit = unit[items].iter().find(|&&item| match unit[item].kind {
            StmtKind::Asm(_) | StmtKind::Null => false,
            StmtKind::Declaration(locals) => !unit[locals].iter().all(is_bare_register),
            _ => true,
        });
        if let Some(&misfit) = misfit {
            self.report.error(unit[misfit].span, "a 'naked' function can hold only asm statements");
        }
    }

    fn check_operand_names(&mut self, asm: &syntax::Asm) -> Option<()> {
        let operands = asm.outputs.iter().chain(asm.inputs).filter_map(|operand| operand.name);
        let mut seen = FxHashSet::default();
        match operands.chain(asm.labels.iter().copied()).find(|name| !seen.insert(name.symbol)) {
            Some(name) => {
                self.report.refuse(name.span, format!("two asm operands are named '{}'", self.report.text(name.symbol)))
            }
            None => Some(()),
        }
    }

    fn asm_output(&mut self, output: &syntax::AsmOperand, text: &str, expr: ExprId) -> Option<AsmOperand> {
        let Some(constraint) = self.constraint_reader().output(text) else {
            return self.report.refuse(output.constraint[0].span, format!("'{text}' is not a valid output constraint"));
        };
        let types = &self.unit.types;
        let target = self.unit[expr];
        if self.unit.is_error(expr) {
            return None;
        }
        if !target.is_lvalue || target.ty.is_const() || types.is_function(target.ty) {
            return self.report.refuse(target.span, "an asm output must be something that can be assigned to");
        }
        if constraint.allows_memory {
            self.check_addressable(expr)?;
        } else if !types.is_complete(target.ty)
            || (types.is_record(types.without_atomic(target.ty)) || types.is_array(target.ty))
                && types.integer_of_size(types.size_of(target.ty), false).is_none()
        {
            return self
                .report
                .refuse(target.span, format!("a value of type {} does not fit a register", self.quote(target.ty)));
        }
        Some(AsmOperand { name: output.name.map(|name| name.symbol), constraint, expr })
    }

    fn asm_input(
        &mut self,
        input: &syntax::AsmOperand,
        text: &str,
        mut expr: ExprId,
        outputs: &[AsmOperand],
    ) -> Option<AsmOperand> {
        let Some(constraint) = self.constraint_reader().input(text, outputs) else {
            return self.report.refuse(input.constraint[0].span, format!("'{text}' is not a valid input constraint"));
        };
        let is_in_memory = constraint.allows_memory && !constraint.allows_register;
        if !is_in_memory && !self.unit.types.is_record(self.unit.type_of(expr)) {
            expr = self.build().value(expr);
        }
        let operand = self.unit[expr];
        if self.unit.is_error(expr) {
            return None;
        }
        if is_in_memory {
            self.check_addressable(expr)?;
        } else if !self.unit.types.is_complete(operand.ty) {
            return self
                .report
                .refuse(operand.span, format!("an asm input cannot have type {}", self.quote(operand.ty)));
        }
        self.check_immediate(&constraint.letters, expr)?;
        Some(AsmOperand { name: input.name.map(|name| name.symbol), constraint, expr })
    }

    fn check_addressable(&mut self, operand: ExprId) -> Option<()> {
        if self.unit.has_address(operand) {
            Some(())
        } else {
            self.report.refuse(self.unit[operand].span, "an asm operand in memory must have an address")
        }
    }

    /// A constant for a constraint such as x86's "I" must be one that the instruction can hold.
    fn check_immediate(&mut self, letters: &str, operand: ExprId) -> Option<()> {
        let range = self.unit.types.target.immediate_range(letters);
        match range.and_then(|range| Some((range, evaluate_integer(self.unit, operand, Leniency::Exact)?))) {
            Some((range, value)) if !range.contains(&value) => {
                let message =
                    format!("the constraint '{letters}' takes {} to {}, not {value}", range.start(), range.end());
                self.report.refuse(self.unit[operand].span, message)
            }
            _ => Some(()),
        }
    }

    /// A register cannot both hold an operand and be clobbered, except that this is how an x87 input is popped.
    fn check_clobbered_operands(&mut self, statement: &AsmStatement) -> Option<()> {
        let target = &self.unit.types.target;
        let clash = statement.outputs.iter().chain(&statement.inputs).find_map(|operand| {
            let named = self.unit.register_of(operand.expr).filter(|_| operand.constraint.letters.contains('r'));
            let register =
                named.as_deref().or_else(|| operand.constraint.letters.strip_prefix('{')?.strip_suffix('}'))?;
            let clobber = statement.clobbers.iter().find(|clobber| target.is_same_register(clobber, register))?;
            if clobber.starts_with("st") { None } else { Some((operand.expr, clobber)) }
        });
        match clash {
            Some((operand, clobber)) => self
                .report
                .refuse(self.unit[operand].span, format!("this operand is in '{clobber}', which is also clobbered")),
            None => Some(()),
        }
    }

    /// An input that shares an output's register must have its size, unless the difference cannot show.
    fn check_tied_input(&mut self, statement: &mut AsmStatement, index: usize) -> Option<()> {
        let input = &statement.inputs[index];
        let Some(tied) = input.constraint.tied_output else { return Some(()) };
        let types = &self.unit.types;
        let span = self.unit[input.expr].span;
        if statement.inputs[..index].iter().any(|earlier| earlier.constraint.tied_output == Some(tied)) {
            return self.report.refuse(span, format!("more than one input is tied to output {tied}"));
        }
        let from = self.unit.type_of(input.expr);
        let to = self.unit.type_of(statement.outputs[tied].expr);
        let is_integer_like = |ty| types.is_integer(ty) || types.is_pointer(ty);
        let is_small_record = types.is_record(to) && types.integer_of_size(types.size_of(to), false).is_some();
        let are_alike = is_integer_like(from) && (is_integer_like(to) || is_small_record)
            || types.is_float(from) && types.is_float(to);
        let is_mentioned = |operand| {
            statement
                .template
                .iter()
                .any(|piece| matches!(piece, TemplatePiece::Operand { number, .. } if *number == operand))
        };
        let number = statement.outputs.len() + index;
        let smaller = if types.size_of(from) < types.size_of(to) { number } else { tied };
        if types.size_of(from) == types.size_of(to)
            || are_alike && !is_mentioned(smaller) && input.constraint.allows_register
        {
            return Some(());
        }
        if are_alike
            && !is_small_record
            && !is_mentioned(number)
            && evaluate_integer(self.unit, input.expr, Leniency::Exact).is_some()
        {
            statement.inputs[index].expr = self.build().convert(input.expr, to, CastReason::CommonType);
            return Some(());
        }
        self.report.refuse(
            span,
            format!("an input of type {} cannot be tied to an output of type {}", self.quote(from), self.quote(to)),
        )
    }

    /// The opening quote, and then the place after each `\n` but a last one.
    fn line_starts(&self, template: syntax::Strings) -> Vec<Location> {
        let mut starts = Vec::from_iter(template.first().map(|first| first.span.start));
        let mut is_line_start = false;
        for literal in template {
            let spelling = self.report.interner.bytes(literal.symbol);
            let mut offset = 1;
            while offset + 1 < spelling.len() {
                if is_line_start {
                    starts.push(literal.span.start.advanced(offset as u32));
                }
                is_line_start = spelling[offset..].starts_with(b"\\n");
                offset += if spelling[offset] == b'\\' { 2 } else { 1 };
            }
        }
        starts
    }

    fn constraint_reader(&self) -> ConstraintReader<'_> {
        ConstraintReader { target: &self.unit.types.target, interner: self.report.interner }
    }
}
