//! Drops the bodies of functions that have been lowered, so that the next ones take their place in memory.

use super::{ExprId, FunctionId, StmtKind, StringId, Unit, VariableId};
use crate::support::table::{Id, List};

/// How large the tables of the tree were before a body.
#[derive(Clone, Copy, Debug)]
pub struct BodyStart {
    variable: VariableId,
    string: StringId,
    expression_lists: usize,
    statement_lists: usize,
    local_lists: usize,
    constant_lengths: usize,
    typeof_operands: usize,
}

impl Unit {
    pub fn body_start(&self) -> BodyStart {
        BodyStart {
            variable: self.variables.next_id(),
            string: self.strings.next_id(),
            expression_lists: self.expression_lists.len(),
            statement_lists: self.statement_lists.len(),
            local_lists: self.local_lists.len(),
            constant_lengths: self.types.constant_lengths.len(),
            typeof_operands: self.typeof_operands.len(),
        }
    }

    /// Whoever stores an expression outside its function, as in an attribute, must call this afterwards.
    pub fn keep_expressions(&mut self) {
        self.kept_expressions = self.expressions.len();
    }

    /// Leaves empty bodies to the last functions that were defined. No initializer or assembly may have come since the first.
    pub fn forget_bodies(&mut self, lowered: &[FunctionId]) {
        // Every field is named, so that a new one that holds ids of nodes cannot be overlooked.
        let Unit {
            types,
            timeline,
            functions,
            variables,
            constant_values: _,
            typeof_operands,
            unresolved_overloads: _,
            expressions,
            statements,
            fallthroughs,
            dependent_libraries: _,
            strict_float_changes,
            longest_flexible_array: _,
            kept_expressions,
            labels: _,
            cases: _,
            strings,
            wide_bits: _,
            loop_hints: _,
            asm_statements: _,
            expression_lists,
            statement_lists,
            case_lists: _,
            local_lists,
        } = self;
        let is_kept = |&function: &FunctionId| {
            functions[function].definition.as_ref().is_some_and(|it| it.expressions.start.index() < *kept_expressions)
        };
        let lowered = &lowered[lowered.partition_point(is_kept)..];
        let Some(definition) = lowered.first().and_then(|&first| functions[first].definition.as_ref()) else { return };
        let start = definition.start;
        let first_expression = definition.expressions.start;
        let first_statement = definition.statements.start;
        let mut body = statements[definition.body];
        if let StmtKind::Block { items, .. } = &mut body.kind {
            *items = List::EMPTY;
        }

        expressions.truncate(first_expression);
        statements.truncate(first_statement);
        strings.truncate(start.string);
        expression_lists.truncate(start.expression_lists);
        statement_lists.truncate(start.statement_lists);
        local_lists.truncate(start.local_lists);
        fallthroughs.truncate(fallthroughs.partition_point(|&statement| statement < first_statement));
        strict_float_changes.truncate(strict_float_changes.partition_point(|&(first, _)| first < first_expression));
        if strict_float_changes.last().is_some_and(|&(_, is_strict)| is_strict) {
            strict_float_changes.push((first_expression, false));
        }
        timeline.end_events_by(first_expression);
        for variable in &mut variables.rows_mut()[start.variable.index()..] {
            variable.initializer = None;
        }
        let is_kept = |expr: ExprId| expr < first_expression;
        if types.constant_lengths.len() > start.constant_lengths {
            types.constant_lengths.retain(|&length, _| is_kept(length));
        }
        if typeof_operands.len() > start.typeof_operands {
            typeof_operands.retain(|_, &mut operand| is_kept(operand));
        }

        let body = statements.push(body);
        for &function in lowered {
            if let Some(definition) = &mut functions[function].definition {
                definition.body = body;
                definition.expressions = first_expression..first_expression;
                definition.statements = body..statements.next_id();
            }
        }
    }
}
