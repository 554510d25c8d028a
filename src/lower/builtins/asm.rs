//! Lowers GNU inline assembly to a call of LLVM's `asm`, or to a `callbr` if it may jump.

use crate::ir::{
    self, AttachmentKind, Attribute, AttributeListId, BlockId, CastOperator, InlineAssembly, IntegerPredicate,
    MemoryEffects, Metadata, TypeAttribute, Value,
};
use crate::lower::function::{Address, FunctionLowering, LValue, RValue, Shape};
use crate::sema::constant::{Leniency, evaluate_integer};
use crate::sema::tree::{AsmId, AsmOperand, AsmStatement, Constraint, ExprId, TemplatePiece};
use crate::sema::types::Type;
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

impl FunctionLowering<'_, '_> {
    pub(in crate::lower) fn asm_statement(&mut self, id: AsmId) {
        let asm = &self.unit[id];
        let operands = self.asm_operands(asm);
        let labels: Vec<BlockId> = asm.labels.iter().map(|&label| self.label_block(label)).collect();
        let arguments = operands.arguments.iter().map(|argument| match *argument {
            Argument::Value(value) => value,
            Argument::Memory(address) => address.pointer,
        });
        let arguments: Vec<Value> = arguments.collect();
        let function_type = self.asm_function_type(&arguments, &operands.results);
        let attributes = self.asm_attributes(asm, &operands);
        let assembly = InlineAssembly {
            template: template_text(&asm.template, self.module.target.has_assembly_dialects()),
            constraints: operands.constraints.join(","),
            has_side_effects: has_side_effects(asm),
            is_intel_dialect: false,
        };
        let callee = self.ir().inline_assembly(assembly).into();
        if labels.is_empty() {
            let call = self.ir().call(function_type, callee, &arguments, attributes, "");
            self.attach_source_lines(call, &asm.line_starts);
            let values = self.asm_results(call, operands.results.len());
            return self.store_asm_outputs(&values, &operands.results);
        }
        let next = self.new_block("asm.fallthrough");
        let destinations = [&[next][..], &labels].concat();
        let jump = self.ir().call_branch(function_type, callee, &arguments, attributes, &destinations);
        self.attach_source_lines(jump.into(), &asm.line_starts);
        self.start_block(next);
        self.store_outputs_on_each_edge(jump, &labels, &operands.results);
    }

    /// Outputs, inputs, the inputs that `+` implies, labels and clobbers, in the order in which LLVM numbers them.
    fn asm_operands(&mut self, asm: &AsmStatement) -> Operands {
        let (mut operands, mut implied) = (Operands::default(), Operands::default());
        for index in 0..asm.outputs.len() {
            self.asm_output(asm, index, &mut operands, &mut implied);
        }
        for input in &asm.inputs {
            let mut argument = self.asm_input(input);
            if let (Some(output), Argument::Value(value)) = (input.constraint.tied_output, &mut argument) {
                *value = self.widened_to_output(*value, input.expr, asm.outputs[output].expr);
            }
            let letters = self.register_of_variable(input).unwrap_or_else(|| input.constraint.letters.clone());
            operands.add("", &letters, argument);
        }
        operands.constraints.append(&mut implied.constraints);
        operands.arguments.append(&mut implied.arguments);
        operands.constraints.extend(asm.labels.iter().map(|_| "!i".to_owned()));
        let clobbers =
            asm.clobbers.iter().map(String::as_str).chain(self.module.target.implied_clobbers().iter().copied());
        operands.constraints.extend(clobbers.map(|clobber| format!("~{{{clobber}}}")));
        operands
    }

    fn asm_output(&mut self, asm: &AsmStatement, index: usize, operands: &mut Operands, implied: &mut Operands) {
        let output @ AsmOperand { constraint, .. } = &asm.outputs[index];
        let register = self.register_of_variable(output);
        let letters = register.as_ref().unwrap_or(&constraint.letters);
        let destination = self.lvalue(output.expr);
        if constraint.allows_memory || Shape::of(self.types, destination.ty) == Shape::Complex {
            operands.add("=", letters, Argument::Memory(destination.address));
        } else {
            let written = self.unit.type_of(output.expr);
            let size = self.types.size_of(written);
            let tied = asm.inputs.iter().find(|input| input.constraint.tied_output == Some(index));
            let ty = match tied.map(|input| self.unit.type_of(input.expr)) {
                Some(input) if self.types.size_of(input) > size => self.module.value_type(input),
                _ if Shape::of(self.types, destination.ty) == Shape::Aggregate => {
                    self.module.ir.types.integer_of_bytes(size)
                }
                _ => self.module.memory_type(written),
            };
            operands.constraints.push(format!("={letters}"));
            operands.results.push(Output { destination, written, ty, is_condition_flag: letters.starts_with("{@cc") });
        }
        if constraint.is_read_write {
            let argument = self.asm_argument_in(destination, constraint);
            let is_tied = constraint.allows_register && (register.is_none() || constraint.is_early_clobber);
            implied.add("", &if is_tied { index.to_string() } else { letters.clone() }, argument);
        }
    }

    fn asm_input(&mut self, input: &AsmOperand) -> Argument {
        let (expr, constraint) = (self.unit[input.expr], &input.constraint);
        if expr.is_lvalue || Shape::of(self.types, expr.ty) != Shape::Scalar {
            let object = match expr.is_lvalue {
                true => self.lvalue(input.expr),
                false => {
                    let temporary = self.temporary(expr.ty, "tmp");
                    self.evaluate_into(input.expr, temporary);
                    LValue::new(temporary, expr.ty)
                }
            };
            return self.asm_argument_in(object, constraint);
        }
        let must_be_constant = !constraint.allows_register && !constraint.allows_memory;
        // The optimizer may yet supply an "i", whereas the others need their value now.
        let leniency = if constraint.letters.contains('i') { Leniency::Exact } else { Leniency::Undefined };
        Argument::Value(match must_be_constant.then(|| evaluate_integer(self.unit, input.expr, leniency)).flatten() {
            Some(value) => {
                let ty = self.module.value_type(expr.ty);
                self.integer(ty, value)
            }
            None => self.scalar(input.expr),
        })
    }

    /// The object's value, if that may and can go in a register, and otherwise its address.
    fn asm_argument_in(&mut self, object: LValue, constraint: &Constraint) -> Argument {
        if constraint.allows_memory && !constraint.allows_register {
            return Argument::Memory(object.address);
        }
        let size = self.types.size_of(object.ty);
        match Shape::of(self.types, object.ty) {
            Shape::Scalar => Argument::Value(self.load(object).scalar()),
            _ if size <= 8 && size.is_power_of_two() => {
                let ty = self.module.ir.types.integer_of_bytes(size);
                Argument::Value(self.ir().load(ty, object.address.pointer, object.address.align, ""))
            }
            _ => Argument::Memory(object.address),
        }
    }

    /// The constraint for a variable declared as in `register int x asm("r10")`.
    fn register_of_variable(&self, operand: &AsmOperand) -> Option<String> {
        let register = self.unit.register_of(operand.expr).filter(|_| operand.constraint.allows_register)?;
        Some(format!("{}{{{register}}}", if operand.constraint.is_early_clobber { "&" } else { "" }))
    }

    fn widened_to_output(&mut self, value: Value, input: ExprId, output: ExprId) -> Value {
        let output = self.unit.type_of(output);
        if self.types.is_record(output) || self.types.size_of(output) <= self.types.size_of(self.unit.type_of(input)) {
            return value;
        }
        if self.types.is_float(output) {
            let ty = self.module.value_type(output);
            return self.ir().float_cast(value, ty, "");
        }
        let (value, ty) =
            (self.pointer_as_integer(value), self.module.ir.types.integer_of_bytes(self.types.size_of(output)));
        self.ir().cast(CastOperator::ZExt, value, ty, "")
    }

    fn pointer_as_integer(&mut self, value: Value) -> Value {
        let (integer, ir) = (self.module.size_type(), self.ir());
        if ir.type_of(value) == ir::Type::PTR { ir.cast(CastOperator::PtrToInt, value, integer, "") } else { value }
    }

    fn asm_function_type(&mut self, arguments: &[Value], outputs: &[Output]) -> ir::Type {
        let parameters: Vec<ir::Type> = arguments.iter().map(|&argument| self.ir().type_of(argument)).collect();
        let results: Vec<ir::Type> = outputs.iter().map(|output| output.ty).collect();
        parameters.iter().chain(&results).for_each(|&ty| self.module.note_passed_type(ty));
        let result = match results[..] {
            [] => ir::Type::VOID,
            [only] => only,
            _ => self.ir().types.literal_struct(&results, false),
        };
        self.ir().types.function(result, &parameters, false)
    }

    fn asm_attributes(&mut self, asm: &AsmStatement, operands: &Operands) -> AttributeListId {
        let may_write = has_side_effects(asm)
            || operands.results.len() < asm.outputs.len()
            || asm.clobbers.iter().any(|clobber| clobber == "memory");
        let may_read = asm.inputs.iter().any(|input| input.constraint.allows_memory);
        let attributes = &mut self.ir().attributes;
        let mut list = attributes.change_function(AttributeListId::EMPTY, |set| {
            set.add(Attribute::NoUnwind);
            set.memory = (!may_write).then_some(if may_read { MemoryEffects::Read } else { MemoryEffects::None });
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

    pub(in crate::lower) fn attach_source_lines(&mut self, call: Value, line_starts: &[Location]) {
        let sources = self.module.sources;
        let is_exact = self.module.options.exact_srcloc;
        let ir = self.ir();
        let lines = line_starts.iter().map(|&start| {
            let offset = sources.file_and_offset(sources.spelling_location(start)).map_or(0, |(_, offset)| offset);
            let number = if is_exact { start.to_bits() } else { offset + FIRST_SOURCE_OFFSET };
            Metadata::Constant(ir.integer(ir::Type::I64, number.into()))
        });
        let lines: Vec<Metadata> = lines.collect();
        let node = ir.metadata.tuple(lines);
        ir.attach(call, AttachmentKind::SourceLocation, node);
    }

    fn asm_results(&mut self, call: Value, count: usize) -> Vec<Value> {
        if count == 1 {
            return vec![call];
        }
        (0..count as u32).map(|index| self.ir().extract_value(call, index, "asmresult")).collect()
    }

    /// Outputs are stored on every way out, so each jump goes through a block of its own.
    fn store_outputs_on_each_edge(&mut self, jump: ir::InstructionId, labels: &[BlockId], outputs: &[Output]) {
        let values = self.asm_results(jump.into(), outputs.len());
        let next = self.ir().position;
        let mut edges = Vec::new();
        for (index, &label) in labels.iter().enumerate().filter(|_| !outputs.is_empty()) {
            let name = format!("{}.split", self.ir().body.block_name(label).unwrap_or_default());
            let edge = self.appended_block(&name);
            self.ir().position_at_end(edge);
            let values = self.asm_results(jump.into(), outputs.len());
            edges.push((self.ir().branch(label), values));
            self.ir().set_successor(jump, index + 1, edge);
        }
        self.ir().position = next;
        self.store_asm_outputs(&values, outputs);
        for (branch, values) in edges {
            self.ir().position_before(branch);
            self.store_asm_outputs(&values, outputs);
        }
        self.ir().position = next;
    }

    fn store_asm_outputs(&mut self, values: &[Value], outputs: &[Output]) {
        for (&value, output) in values.iter().zip(outputs) {
            if output.is_condition_flag {
                let two = self.integer(output.ty, 2);
                let is_boolean = self.ir().integer_compare(IntegerPredicate::Ult, value, two, "");
                self.assume(is_boolean);
            }
            let destination = output.destination;
            if Shape::of(self.types, destination.ty) == Shape::Aggregate {
                let size = self.types.size_of(destination.ty);
                let (integer, ty) =
                    (self.types.integer_of_size(size, false), self.module.ir.types.integer_of_bytes(size));
                let (value, address) = (self.narrowed_to(value, ty), destination.address.with_element(ty));
                self.store_scalar(
                    value,
                    LValue::new(address, integer.expect("sema has checked that it fits a register")),
                );
            } else {
                let ty = self.module.memory_type(output.written);
                let value = self.narrowed_to(value, ty);
                self.store(RValue::Scalar(value), destination);
            }
        }
    }

    fn narrowed_to(&mut self, value: Value, ty: ir::Type) -> Value {
        if self.ir().type_of(value) == ty {
            return value;
        }
        if self.ir().types.is_float(ty) {
            return self.ir().float_cast(value, ty, "");
        }
        let integer = if ty == ir::Type::PTR { self.module.size_type() } else { ty };
        let value = self.pointer_as_integer(value);
        let value = self.ir().integer_cast(value, integer, false, "");
        self.ir().cast(CastOperator::IntToPtr, value, ty, "")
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
