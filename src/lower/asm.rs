//! Lowers GNU inline assembly to a call of LLVM's `asm`, or to a `callbr` if it may jump.

use crate::ir::{
    self, AttachmentKind, Attribute, AttributeListId, BlockId, CastOperator, InlineAssembly, IntegerPredicate,
    MemoryEffects, Metadata, TypeAttribute, Value,
};
use crate::lower::ModuleLowering;
use crate::lower::emit::{Address, Emitter};
use crate::lower::function::{FunctionLowering, LValue, RValue, Shape};
use crate::sema::constant::{Leniency, evaluate_integer};
use crate::sema::tree::{AsmId, AsmOperand, AsmStatement, Constraint, ExprId, ExprKind, TemplatePiece, Unit};
use crate::sema::types::{Type, Types};
use crate::source::Location;

/// clang numbers the bytes of the main file from here in `!srcloc`.
const FIRST_SOURCE_OFFSET: u32 = 2;

#[derive(Default)]
struct Operands {
    constraints: Vec<String>,
    arguments: Vec<Argument>,
    results: Vec<Output>,
}

#[derive(Clone, Copy)]
enum Argument {
    Value(Value),
    Memory(Address),
}

/// An output that comes back in a register.
struct Output {
    destination: LValue,
    /// The type of the operand, which for a lane is not that of `destination`.
    written: Type,
    /// It is wider than the destination if it is tied to a wider input.
    ty: ir::Type,
    is_condition_flag: bool,
}

impl Operands {
    /// A `*` tells LLVM that the argument is the operand's address.
    fn add(&mut self, direction: &str, letters: &str, argument: Argument) {
        let indirection = if matches!(argument, Argument::Memory(_)) { "*" } else { "" };
        self.constraints.push([direction, indirection, letters].concat());
        self.arguments.push(argument);
    }
}

pub(super) fn lower_statement(function: &mut FunctionLowering, id: AsmId) {
    let unit = function.unit;
    AsmLowering { function, unit, types: &unit.types, asm: &unit[id] }.lower();
}

/// One `asm` statement. It has the function evaluate its operands.
struct AsmLowering<'s, 'f, 'a> {
    function: &'s mut FunctionLowering<'f, 'a>,
    unit: &'a Unit,
    types: &'a Types,
    asm: &'a AsmStatement,
}

impl AsmLowering<'_, '_, '_> {
    fn ir(&mut self) -> &mut Emitter {
        &mut self.function.module.ir
    }

    fn lower(&mut self) {
        let asm = self.asm;
        let operands = self.lower_operands();
        let labels: Vec<BlockId> =
            asm.labels.iter().map(|&label| self.function.label_destination(label).block).collect();
        self.refuse_registers_in_memory();
        let arguments = operands.arguments.iter().map(|argument| match *argument {
            Argument::Value(value) => value,
            Argument::Memory(address) => address.pointer,
        });
        let arguments: Vec<Value> = arguments.collect();
        let function_type = self.function_type(&arguments, &operands.results);
        let attributes = self.attributes(&operands);
        let assembly = InlineAssembly {
            template: template_text(&asm.template, self.function.input.target.has_assembly_dialects()),
            constraints: operands.constraints.join(","),
            has_side_effects: has_side_effects(asm),
            is_intel_dialect: self.function.input.options.intel_assembly,
        };
        let callee = self.ir().inline_assembly(assembly).into();
        if labels.is_empty() {
            let call = self.ir().call(function_type, callee, &arguments, attributes, "");
            attach_source_lines(self.function.module, call, &asm.line_starts);
            self.ir().mark_own_atom(call, None);
            let values = split_results(self.ir(), call, operands.results.len());
            return self.store_outputs(&values, &operands.results);
        }
        let next = self.ir().new_block("asm.fallthrough");
        let destinations = [&[next][..], &labels].concat();
        let jump = self.ir().call_branch(function_type, callee, &arguments, attributes, &destinations);
        attach_source_lines(self.function.module, jump.into(), &asm.line_starts);
        self.ir().mark_own_atom(jump, None);
        self.ir().start_block(next);
        self.store_outputs_on_each_edge(jump, &labels, &operands.results);
    }

    fn refuse_registers_in_memory(&mut self) {
        for operand in self.asm.outputs.iter().chain(&self.asm.inputs) {
            let expr = self.unit[operand.expr];
            if let ExprKind::Variable(id) = expr.kind
                && self.unit[id].is_register
                && self.unit[id].has_static_storage()
                && operand.constraint.allows_memory
            {
                self.function.refuse(expr.span, "a global register variable cannot be an operand in memory");
            }
        }
    }

    /// Outputs, inputs, the inputs that `+` implies, labels and clobbers, in the order in which LLVM numbers them.
    fn lower_operands(&mut self) -> Operands {
        let asm = self.asm;
        let mut operands = Operands::default();
        let mut implied = Operands::default();
        for index in 0..asm.outputs.len() {
            self.lower_output(index, &mut operands, &mut implied);
        }
        for input in &asm.inputs {
            let mut argument = self.lower_input(input);
            if let (Some(output), Argument::Value(value)) = (input.constraint.tied_output, &mut argument) {
                *value = self.widened_to_output(*value, input.expr, asm.outputs[output].expr);
            }
            let letters = self.register_of_variable(input).unwrap_or_else(|| input.constraint.letters.clone());
            operands.add("", &letters, argument);
        }
        operands.constraints.append(&mut implied.constraints);
        operands.arguments.append(&mut implied.arguments);
        operands.constraints.extend(asm.labels.iter().map(|_| "!i".to_owned()));
        let implied_clobbers = self.function.input.target.implied_clobbers();
        for clobber in asm.clobbers.iter().map(String::as_str).chain(implied_clobbers.iter().copied()) {
            operands.constraints.push(format!("~{{{clobber}}}"));
        }
        operands
    }

    fn lower_output(&mut self, index: usize, operands: &mut Operands, implied: &mut Operands) {
        let asm = self.asm;
        let output @ AsmOperand { constraint, .. } = &asm.outputs[index];
        let register = self.register_of_variable(output);
        let letters = register.as_ref().unwrap_or(&constraint.letters);
        let destination = self.function.lvalue(output.expr);
        if constraint.allows_memory || Shape::of(self.types, destination.ty) == Shape::Complex {
            operands.add("=", letters, Argument::Memory(destination.address));
        } else {
            let written = self.unit.type_of(output.expr);
            let size = self.types.size_of(written);
            let tied = asm.inputs.iter().find(|input| input.constraint.tied_output == Some(index));
            let ty = match tied.map(|input| self.unit.type_of(input.expr)) {
                Some(input) if self.types.size_of(input) > size => self.function.value_type(input),
                _ if Shape::of(self.types, destination.ty) == Shape::Aggregate => {
                    self.function.module.ir.types.integer_of_bytes(size)
                }
                _ => self.function.memory_type(written),
            };
            operands.constraints.push(format!("={letters}"));
            operands.results.push(Output { destination, written, ty, is_condition_flag: letters.starts_with("{@cc") });
        }
        if constraint.is_read_write {
            let argument = self.argument_in(destination, constraint);
            let is_tied = constraint.allows_register && (register.is_none() || constraint.is_early_clobber);
            implied.add("", &if is_tied { index.to_string() } else { letters.clone() }, argument);
        }
    }

    fn lower_input(&mut self, input: &AsmOperand) -> Argument {
        let expr = self.unit[input.expr];
        let constraint = &input.constraint;
        if expr.is_lvalue || Shape::of(self.types, expr.ty) != Shape::Scalar {
            let object = if expr.is_lvalue {
                self.function.lvalue(input.expr)
            } else {
                let temporary = self.function.temporary(expr.ty, "tmp");
                self.function.evaluate_into(input.expr, temporary);
                LValue::new(temporary, expr.ty)
            };
            return self.argument_in(object, constraint);
        }
        let must_be_constant = !constraint.allows_register && !constraint.allows_memory;
        // The optimizer may yet supply an "i", whereas the others need their value now.
        let leniency = if constraint.letters.contains('i') { Leniency::Exact } else { Leniency::Undefined };
        if must_be_constant && let Some(value) = evaluate_integer(self.unit, input.expr, leniency) {
            let ty = self.function.value_type(expr.ty);
            return Argument::Value(self.ir().integer_value(ty, value));
        }
        Argument::Value(self.function.scalar(input.expr))
    }

    /// The object's value, if that may and can go in a register, and otherwise its address.
    fn argument_in(&mut self, object: LValue, constraint: &Constraint) -> Argument {
        if constraint.allows_memory && !constraint.allows_register {
            return Argument::Memory(object.address);
        }
        let size = self.types.size_of(object.ty);
        match Shape::of(self.types, object.ty) {
            Shape::Scalar => Argument::Value(self.function.load(object).scalar()),
            _ if size <= 8 && size.is_power_of_two() => {
                let ty = self.function.module.ir.types.integer_of_bytes(size);
                Argument::Value(self.ir().load(ty, object.address.pointer, object.address.align, ""))
            }
            _ => Argument::Memory(object.address),
        }
    }

    /// The constraint for a variable declared as in `register int x asm("r10")`.
    fn register_of_variable(&self, operand: &AsmOperand) -> Option<String> {
        if !operand.constraint.allows_register {
            return None;
        }
        let register = self.unit.register_of(operand.expr)?;
        Some(format!("{}{{{register}}}", if operand.constraint.is_early_clobber { "&" } else { "" }))
    }

    fn widened_to_output(&mut self, value: Value, input: ExprId, output: ExprId) -> Value {
        let output = self.unit.type_of(output);
        if self.types.is_record(output) || self.types.size_of(output) <= self.types.size_of(self.unit.type_of(input)) {
            return value;
        }
        if self.types.is_float(output) {
            let ty = self.function.value_type(output);
            return self.ir().float_cast(value, ty, "");
        }
        let value = pointer_as_integer(self.ir(), value);
        let ty = self.function.module.ir.types.integer_of_bytes(self.types.size_of(output));
        self.ir().cast(CastOperator::ZExt, value, ty, "")
    }

    fn function_type(&mut self, arguments: &[Value], outputs: &[Output]) -> ir::Type {
        let parameters: Vec<ir::Type> = arguments.iter().map(|&argument| self.ir().type_of(argument)).collect();
        let results: Vec<ir::Type> = outputs.iter().map(|output| output.ty).collect();
        for &ty in parameters.iter().chain(&results) {
            self.function.note_passed_type(ty);
        }
        let result = match results[..] {
            [] => ir::Type::VOID,
            [only] => only,
            _ => self.ir().types.literal_struct(&results, false),
        };
        self.ir().types.function(result, &parameters, false)
    }

    fn attributes(&mut self, operands: &Operands) -> AttributeListId {
        let asm = self.asm;
        let may_write = has_side_effects(asm)
            || operands.results.len() < asm.outputs.len()
            || asm.clobbers.iter().any(|clobber| clobber == "memory");
        let may_read = asm.inputs.iter().any(|input| input.constraint.allows_memory);
        let attributes = &mut self.ir().attributes;
        let mut list = attributes.change_function(AttributeListId::EMPTY, |set| {
            set.add(Attribute::NoUnwind);
            if !may_write {
                set.memory = Some(if may_read { MemoryEffects::Read } else { MemoryEffects::None });
            }
        });
        for (index, argument) in operands.arguments.iter().enumerate() {
            if let Argument::Memory(address) = argument {
                list = attributes.change_parameter(list, index, |set| {
                    set.pointee = Some((TypeAttribute::ElementType, address.element))
                });
            }
        }
        list
    }

    /// Outputs are stored on every way out, so each jump goes through a block of its own.
    fn store_outputs_on_each_edge(&mut self, jump: ir::InstructionId, labels: &[BlockId], outputs: &[Output]) {
        if outputs.is_empty() {
            return;
        }
        let values = split_results(self.ir(), jump.into(), outputs.len());
        let next = self.ir().position;
        let mut edges = Vec::new();
        for (index, &label) in labels.iter().enumerate() {
            let name = format!("{}.split", self.ir().body.block_name(label).unwrap_or_default());
            let edge = self.ir().appended_block(&name);
            self.ir().position_at_end(edge);
            let values = split_results(self.ir(), jump.into(), outputs.len());
            edges.push((self.ir().branch(label), values));
            self.ir().set_successor(jump, index + 1, edge);
        }
        self.ir().position = next;
        self.store_outputs(&values, outputs);
        for (branch, values) in edges {
            self.ir().position_before(branch);
            self.store_outputs(&values, outputs);
        }
        self.ir().position = next;
    }

    fn store_outputs(&mut self, values: &[Value], outputs: &[Output]) {
        for (&value, output) in values.iter().zip(outputs) {
            if output.is_condition_flag {
                let two = self.ir().integer_value(output.ty, 2);
                let is_boolean = self.ir().integer_compare(IntegerPredicate::Ult, value, two, "");
                self.ir().assume(is_boolean);
            }
            let destination = output.destination;
            let outer = self.ir().open_atom();
            if Shape::of(self.types, destination.ty) == Shape::Aggregate {
                let size = self.types.size_of(destination.ty);
                let integer = self.types.integer_of_size(size, false);
                let ty = self.function.module.ir.types.integer_of_bytes(size);
                let value = narrowed_to(self.ir(), value, ty);
                let address = destination.address.with_element(ty);
                self.function.store_scalar(
                    value,
                    LValue::new(address, integer.expect("sema has checked that it fits a register")),
                );
            } else {
                let ty = self.function.memory_type(output.written);
                let value = narrowed_to(self.ir(), value, ty);
                self.function.store(RValue::Scalar(value), destination);
            }
            self.ir().close_atom(outer);
        }
    }
}

fn has_side_effects(asm: &AsmStatement) -> bool {
    asm.is_volatile || asm.outputs.is_empty()
}

/// LLVM's templates have `$` where GCC's have `%`.
fn template_text(template: &[TemplatePiece], has_dialects: bool) -> Vec<u8> {
    let mut text = Vec::new();
    for &piece in template {
        match piece {
            TemplatePiece::Byte(b'$') => text.extend(b"$$"),
            TemplatePiece::Dialect(b'{') if has_dialects => text.extend(b"$("),
            TemplatePiece::Dialect(b'|') if has_dialects => text.extend(b"$|"),
            TemplatePiece::Dialect(b'}') if has_dialects => text.extend(b"$)"),
            TemplatePiece::Byte(byte) | TemplatePiece::Dialect(byte) => text.push(byte),
            TemplatePiece::UniqueNumber => text.extend(b"${:uid}"),
            TemplatePiece::Operand { number, modifier: None } => text.extend(format!("${number}").bytes()),
            TemplatePiece::Operand { number, modifier: Some(modifier) } => {
                text.extend(format!("${{{number}:{modifier}}}").bytes())
            }
        }
    }
    text
}

/// Tells the back end which line to name in a message about the call.
pub(super) fn attach_source_lines(module: &mut ModuleLowering, call: Value, line_starts: &[Location]) {
    let sources = module.input.sources;
    let is_exact = module.input.options.exact_srcloc;
    let ir = &mut module.ir;
    let lines = line_starts.iter().map(|&start| {
        // Outside the main file clang's numbers cannot be had. Ours at least differ wherever they do.
        let place = if is_exact || start.is_from_macro() { None } else { sources.file_and_offset(start) };
        let number = match place {
            Some((file, offset)) if file == sources.main_file() => offset + FIRST_SOURCE_OFFSET,
            _ => start.to_bits(),
        };
        Metadata::Constant(ir.integer(ir::Type::I64, number.into()))
    });
    let lines: Vec<Metadata> = lines.collect();
    let node = ir.metadata.tuple(lines);
    ir.attach(call, AttachmentKind::SourceLocation, node);
}

fn pointer_as_integer(ir: &mut Emitter, value: Value) -> Value {
    let integer = ir.size_type();

    if ir.types.is_pointer(ir.type_of(value)) { ir.cast(CastOperator::PtrToInt, value, integer, "") } else { value }
}

fn split_results(ir: &mut Emitter, call: Value, count: usize) -> Vec<Value> {
    if count == 1 {
        return vec![call];
    }
    (0..count as u32).map(|index| ir.extract_value(call, index, "asmresult")).collect()
}

fn narrowed_to(ir: &mut Emitter, value: Value, ty: ir::Type) -> Value {
    if ir.type_of(value) == ty {
        return value;
    }
    if ir.types.is_float(ty) {
        return ir.float_cast(value, ty, "");
    }
    let integer = if ir.types.is_pointer(ty) { ir.size_type() } else { ty };
    let value = pointer_as_integer(ir, value);
    let value = ir.integer_cast(value, integer, false, "");
    ir.cast(CastOperator::IntToPtr, value, ty, "")
}
