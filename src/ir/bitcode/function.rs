//! The block of one function's body, and all in it but the instructions' own records.

use rustc_hash::FxHashMap;

use super::Writer;
use super::codes::{block, function as code, metadata as metadata_code};
use super::constants::Entry;
use crate::ir::numbering::{Form, Slots};
use crate::ir::{
    BlockId, Body, ConstantKind, DebugLocation, Global, InstructionId, NodeId, Operation, Type, Value, ValueKind,
};
use crate::version::Difference;

const VALUE_NAME_RECORD: u32 = 1;
const BLOCK_NAME_RECORD: u32 = 2;

/// The numbers within the function that is being written.
#[derive(Default)]
pub struct Locals {
    slots: Slots,
    /// What to add to an argument's slot: the values of the module come first.
    before_arguments: u32,
    /// What to add to a result's slot: the function's constants come before it too.
    before_results: u32,
    /// The number that the instruction being written has, or would have if it had a result.
    pub current: u32,
    /// The constant 1, which is the count of most allocas.
    pub one: u32,
    /// The constants that stand for the assembly of a call, and for the erased operand of a debug record.
    pub stand_ins: FxHashMap<InstructionId, u32>,
    has_debug_records: bool,
    debug_records: Vec<DebugRecord>,
}

struct DebugRecord {
    id: InstructionId,
    /// The numbers of its metadata.
    location: u64,
    operand: u64,
}

impl Locals {
    pub fn block(&self, block: BlockId) -> u64 {
        self.slots.block(block).into()
    }
}

impl<'a> Writer<'a> {
    pub(super) fn write_function(&mut self, global: &Global, body: &'a Body, is_last: bool) {
        let module_values = self.constants.count;
        self.number_locals(body);
        self.out.enter(block::FUNCTION);
        self.out.record(code::BLOCK_COUNT, &[body.blocks().count() as u64]);
        self.constants.write(&mut self.types, &mut self.out);
        self.write_local_metadata(body);
        let attached = self.write_instructions(body);
        self.write_names(body);
        self.write_attachments(global, body, &attached);
        if self.is_for_passes {
            self.write_use_lists(body, global.as_function().map_or(0, |function| function.ordinal), is_last);
        }
        self.out.end();
        self.constants.forget(module_values);
    }

    #[inline(always)]
    pub(super) fn value_number(&self, value: Value) -> u32 {
        match value.kind() {
            ValueKind::Instruction(_) => self.locals.before_results + self.locals.slots.local(value),
            ValueKind::Argument(_) => self.locals.before_arguments + self.locals.slots.local(value),
            ValueKind::Constant(constant) => self.constants.number(constant),
        }
    }

    fn number_locals(&mut self, body: &'a Body) {
        let argument_count = body.parameter_types().len() as u32;
        self.locals.before_arguments = self.constants.count;
        self.constants.count += argument_count;
        self.locals.one = self.constants.add_entry(Entry::Integer(Type::I32, 1));
        self.locals.stand_ins.clear();
        self.locals.has_debug_records = false;
        // The body has left the processor's cache. It comes back soonest in the order in which it is stored.
        for id in body.instructions.ids().filter(|&id| body[id].block().is_some_and(|block| body[block].is_placed())) {
            self.add_constants(body, id);
        }
        self.locals.before_results = self.constants.count - argument_count;
        self.locals.slots.number(body, Form::Bitcode);
    }

    #[inline(always)]
    fn add_constants(&mut self, body: &'a Body, id: InstructionId) {
        let Writer { module, locals, constants, .. } = self;
        body.for_each_operand(id, |operand| {
            if let Some(constant) = operand.as_constant() {
                constants.add(constant);
            }
        });
        let operation = &body[id].operation;
        if let Some(call) = operation.as_call()
            && let Some(callee) = call.callee.as_constant()
            && let ConstantKind::InlineAssembly(assembly) = module.constant(callee)
        {
            locals.stand_ins.insert(id, constants.add_entry(Entry::Assembly(assembly, call.function_type)));
        } else if let Operation::Switch { cases, .. } = *operation {
            for constant in body[cases].iter().filter_map(|case| case.value.as_constant()) {
                constants.add(constant);
            }
        } else if let Some((operand, _)) = debug_record_parts(operation) {
            locals.has_debug_records = true;
            match operand.map(Value::kind) {
                Some(ValueKind::Constant(constant)) => _ = constants.add(constant),
                Some(ValueKind::Instruction(erased)) if body[erased].block().is_none() => {
                    let lost =
                        if module.clang.has(Difference::PoisonInDebugRecords) { Entry::Poison } else { Entry::Undef };
                    locals.stand_ins.insert(id, constants.add_entry(lost(body[erased].ty)));
                }
                _ => {}
            }
        }
    }

    /// A debug record refers to its location and to its operand as metadata.
    fn write_local_metadata(&mut self, body: &Body) {
        if !self.locals.has_debug_records {
            return;
        }
        self.out.enter(block::METADATA);
        self.locals.debug_records.clear();
        let mut next = u64::from(self.metadata.count);
        for id in body.all_instructions() {
            let Some((operand, location)) = debug_record_parts(&body[id].operation) else { continue };
            self.metadata.write_node(location, &mut self.operands, &mut self.out);
            self.locals.debug_records.push(DebugRecord { id, location: next, operand: next + 1 });
            next += 1;
            if let Some(operand) = operand {
                let number = self.locals.stand_ins.get(&id).copied().unwrap_or_else(|| self.value_number(operand));
                let ty = self.types.number(body.type_of(self.module, operand));
                self.out.record(metadata_code::VALUE, &[ty, number.into()]);
                next += 1;
            }
        }
        self.out.end();
    }

    /// Returns the instructions that have attachments, each with its place among all instructions.
    fn write_instructions(&mut self, body: &Body) -> Vec<(u64, InstructionId)> {
        let mut attached = Vec::new();
        let mut position = 0;
        let mut last_location = None;
        // The text has a debug record before its instruction, and bitcode after it.
        let mut waiting_records = 0..0;
        for block in body.blocks() {
            for id in body.instructions(block) {
                if debug_record_parts(&body[id].operation).is_some() {
                    waiting_records.end += 1;
                    continue;
                }
                self.locals.current = self.value_number(id.into());
                self.write_instruction(body, id);
                if let Some(location) = body.debug_location(id) {
                    self.write_location(location, last_location.replace(location));
                }
                for index in waiting_records.by_ref() {
                    self.write_debug_record(body, index);
                }
                if body[id].has_attachments {
                    attached.push((position, id));
                }
                position += 1;
            }
        }
        attached
    }

    fn write_location(&mut self, location: NodeId, last: Option<NodeId>) {
        if last == Some(location) {
            self.out.record(code::SAME_LOCATION, &[]);
        } else if let Some(DebugLocation { line, column, scope, inlined_at, atom }) =
            self.module.metadata.as_location(location)
        {
            let scope = self.metadata.optional(Some(scope));
            let place = [line.into(), column.into(), scope, self.metadata.optional(inlined_at)];
            match atom {
                Some(atom) => self.out.record(code::LOCATION, &[&place[..], &super::debug_nodes::atom(atom)].concat()),
                None => self.out.record(code::LOCATION, &place),
            }
        }
    }

    fn write_debug_record(&mut self, body: &Body, index: usize) {
        let DebugRecord { id, location, operand } = self.locals.debug_records[index];
        let (code, subject, is_indirect) = match body[id].operation {
            Operation::DebugRecord { address: None, subject, .. } => {
                return self.out.record(code::DEBUG_LABEL, &[location, self.metadata.number(subject)]);
            }
            Operation::DebugRecord { subject, is_indirect, .. } => (code::DEBUG_DECLARE, subject, is_indirect),
            Operation::DebugValue { subject, is_indirect, .. } => (code::DEBUG_VALUE, subject, is_indirect),
            _ => unreachable!("only debug records are listed"),
        };
        let expression = self.metadata.record_expression(is_indirect);
        self.out.record(code, &[location, self.metadata.number(subject), expression, operand]);
    }

    fn write_names(&mut self, body: &Body) {
        let Some(names) = &body.names else { return };
        let mut named = Vec::new();
        let arguments = (0..body.parameter_types().len()).map(Value::argument);
        let results = body.all_instructions().filter(|&id| body[id].ty != Type::VOID).map(Value::from);
        for value in arguments.chain(results) {
            if let Some(name) = body.value_name(value) {
                named.push(((VALUE_NAME_RECORD, self.value_number(value).into()), name));
            }
        }
        for block in body.blocks() {
            if let Some(name) = body.block_name(block) {
                named.push(((BLOCK_NAME_RECORD, self.locals.block(block)), name));
            }
        }
        self.out.enter(block::VALUE_NAMES);
        if self.is_for_passes
            && let [(first, _), (second, _), ..] = named[..]
        {
            self.advance_local_suffix(first, second, names.suffixes_tried());
        }
        for ((code, number), name) in named {
            self.out.text_record(code, &[number], name.as_bytes());
        }
        self.out.end();
    }

    fn write_attachments(&mut self, global: &Global, body: &Body, attached: &[(u64, InstructionId)]) {
        if global.attachments.is_empty() && attached.is_empty() {
            return;
        }
        self.out.enter(block::ATTACHMENTS);
        // A record without an instruction's place is the function's own.
        let own = (!global.attachments.is_empty()).then_some((None, &global.attachments[..]));
        let others = attached.iter().map(|&(position, id)| (Some(position), body.attachments(id)));
        for (position, attachments) in own.into_iter().chain(others) {
            self.operands.clear();
            self.operands.extend(position);
            self.operands.extend(self.metadata.attachments(attachments));
            self.out.record(metadata_code::ATTACHMENT, &self.operands);
        }
        self.out.end();
    }
}

/// The operand and the location of a debug record. A label has no operand.
#[inline]
fn debug_record_parts(operation: &Operation) -> Option<(Option<Value>, NodeId)> {
    match *operation {
        Operation::DebugRecord { address, location, .. } => Some((address, location)),
        Operation::DebugValue { value, location, .. } => Some((Some(value), location)),
        _ => None,
    }
}
