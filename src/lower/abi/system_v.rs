//! The x86-64 System V ABI (its section 3.2.3).
//!
//! `eightbytes` gives each half of an object a class. This file hands out the registers of those classes from left to
//! right, and picks the IR type that stands for each register. An object that does not fit whole goes on the stack, and
//! leaves the registers to later arguments.

use super::eightbytes::{self, Classes, widest_vector};
use super::shape::{is_aggregate_for_abi, scalar_argument, single_element, without_transparent_union};
use super::{Class, Classified, Coercion, Passing, Registers, Request, Rule, TargetRules};
use crate::ir::{self, Align};
use crate::lower::types::{TypeLowering, align_of};
use crate::sema::types::{Convention, Type, TypeKind, Types};
use crate::version::Difference;

pub(super) struct SystemV;

impl TargetRules for SystemV {
    fn classify(&self, lowering: &mut TypeLowering, request: &Request) -> (Classified, Vec<Classified>) {
        let result = Classifier::new(lowering, true).result(request.result);
        let has_result_pointer = matches!(result.passing, Passing::Indirect { .. });
        let mut free = Registers { integer: 6 - u32::from(has_result_pointer), float: 8 };
        let mut arguments = Vec::with_capacity(request.arguments.len());
        for (index, &ty) in request.arguments.iter().enumerate() {
            let mut classifier = Classifier::new(lowering, request.is_named(index));
            let mut argument = Classified { ty, free, ..classifier.argument(ty, free) };
            if argument.needed.fit_in(free) {
                free.integer -= argument.needed.integer;
                free.float -= argument.needed.float;
            } else {
                argument.passing = classifier.on_stack(ty, free);
                argument.rule = Rule::OutOfRegisters;
            }
            arguments.push(argument);
        }
        let skips_register = !lowering.types.target.clang.has(Difference::RegisterAfterInt128);
        if skips_register && request.convention != Convention::Tail {
            keep_last_register_free(&mut arguments, request, free.integer == 0);
        }
        (result, arguments)
    }

    fn variadic_argument(&self, lowering: &mut TypeLowering, ty: Type) -> Classified {
        Classifier::new(lowering, false).argument(ty, Registers::default())
    }

    /// The callee may be variadic, and then needs to be told in `%al` how many vector registers are in use.
    fn is_unprototyped_call_variadic(&self) -> bool {
        true
    }

    fn states_vector_width(&self) -> bool {
        true
    }
}

/// An `__int128` that finds one register left goes on the stack, and leaves `%r9` to a later argument. Given an `i128`,
/// LLVM 19 skips the register instead. So where a later argument takes it, or may in some call, this uses `byval`.
fn keep_last_register_free(arguments: &mut [Classified], request: &Request, is_taken_later: bool) {
    for (index, argument) in arguments.iter_mut().enumerate() {
        let is_bare_integer = argument.passing == Passing::UNCOERCED && argument.needed.integer == 2;
        let is_before_ellipsis = request.has_ellipsis && request.is_named(index);
        if is_bare_integer && argument.free.integer == 1 && (is_taken_later || is_before_ellipsis) {
            argument.passing = Passing::Indirect { align: Align::from_bytes(16), by_value: true };
        }
    }
}

struct Classifier<'c, 't> {
    types: &'t Types,
    lowering: &'c mut TypeLowering<'t>,
    /// Whether the argument has a parameter. Only then can it use a register wider than 16 bytes.
    is_named: bool,
}

impl<'c, 't> Classifier<'c, 't> {
    fn new(lowering: &'c mut TypeLowering<'t>, is_named: bool) -> Self {
        Classifier { types: lowering.types, lowering, is_named }
    }

    fn result(&mut self, ty: Type) -> Classified {
        match eightbytes::classify(self.types, ty, self.is_named) {
            Ok(classes) => self.in_registers(ty, classes),
            Err(_) if !is_aggregate_for_abi(self.types, ty) && !self.types.is_wide_integer(ty) => {
                scalar_argument(self.types, ty)
            }
            Err(rule) => in_memory(ty, Passing::Indirect { align: align_of(self.types, ty), by_value: true }, rule),
        }
    }

    fn argument(&mut self, ty: Type, free: Registers) -> Classified {
        let ty = without_transparent_union(self.types, ty);
        match eightbytes::classify(self.types, ty, self.is_named) {
            Ok(classes @ [Class::X87 | Class::ComplexX87, _]) => {
                Classified { classes, ..in_memory(ty, self.on_stack(ty, free), Rule::X87) }
            }
            Ok(classes) => self.in_registers(ty, classes),
            Err(rule) => {
                Classified { needed: self.atomic_registers(ty), ..in_memory(ty, self.on_stack(ty, free), rule) }
            }
        }
    }

    /// Clang classes an `_Atomic` scalar as memory, but passes it as a plain value, which the back end gives registers.
    /// Those must be counted, or a later struct would be split between the last register and the stack.
    fn atomic_registers(&self, ty: Type) -> Registers {
        match self.types.kind(ty) {
            TypeKind::Atomic(value) if !is_aggregate_for_abi(self.types, value) => {
                eightbytes::classify(self.types, value, self.is_named).map_or(Registers::default(), registers_for)
            }
            _ => Registers::default(),
        }
    }

    /// The back end puts a scalar on the stack by itself. An aggregate is `byval`, unless it can pose as an integer
    /// for which no register is left.
    fn on_stack(&mut self, ty: Type, free: Registers) -> Passing<Coercion> {
        let types = self.types;
        let size = self.types.size_of(ty);
        let is_illegal_vector = types.is_vector(ty)
            && (size <= 8 || size > widest_vector(&types.target) || self.types.size_of(types.lane_type(ty)) == 16);
        let is_bit_int = matches!(types.kind(ty), TypeKind::BitInt { .. });
        if !is_aggregate_for_abi(self.types, ty) && !is_illegal_vector && !is_bit_int {
            return scalar_argument(self.types, ty).passing;
        }
        let align = align_of(self.types, ty).max(Align::from_bytes(8));
        if free.integer == 0 && align.bytes() == 8 && (1..=8).contains(&size) {
            return Passing::coerced(self.lowering.ir.integer_of_bytes(size));
        }
        Passing::Indirect { align, by_value: true }
    }

    fn in_registers(&mut self, ty: Type, classes: Classes) -> Classified {
        let needed = registers_for(classes);
        let is_aggregate = is_aggregate_for_abi(self.types, ty);
        let passing = match classes {
            [Class::None, Class::None] => return Classified::new(ty, Passing::Ignore, Rule::Empty),
            [Class::Integer, Class::None] if self.types.promoted(ty).is_some() => {
                return Classified { classes, needed, ..scalar_argument(self.types, ty) };
            }
            [Class::ComplexX87, _] => Passing::UNCOERCED,
            [Class::X87, _] => Passing::coerced(ir::Type::X86_FP80),
            [_, Class::SseUp] => Passing::coerced(self.vector_type(ty)),
            [low, Class::None] => match (self.eightbyte_type(ty, low, 0), scalar_argument(self.types, ty).passing) {
                (_, extended @ Passing::Extend { .. }) => extended,
                (part, _) => Passing::coerced(part),
            },
            [Class::None, high] => {
                Passing::Direct { ty: Coercion::To(self.eightbyte_type(ty, high, 8)), offset: 8, stack_align: None }
            }
            [Class::Integer, Class::Integer] if self.is_whole_int128(ty) => Passing::coerced(ir::Type::I128),
            [low, high] => {
                let low = self.eightbyte_type(ty, low, 0);
                let high = self.eightbyte_type(ty, high, 8);
                Passing::coerced(self.pair_type(low, high))
            }
        };
        let rule = if is_aggregate || needed.integer > 1 { Rule::Eightbytes } else { Rule::Scalar };
        Classified { classes, needed, ..Classified::new(ty, passing, rule) }
    }

    fn is_whole_int128(&mut self, ty: Type) -> bool {
        let whole = self.lowering.value_type(ty);
        self.types.target.clang.has(Difference::WholeInt128) && self.part_at(whole, 0) == Some(ir::Type::I128)
    }

    fn eightbyte_type(&mut self, ty: Type, class: Class, offset: u64) -> ir::Type {
        let whole = self.lowering.value_type(ty);
        if class == Class::Integer { self.integer_type(ty, whole, offset) } else { self.sse_type(ty, whole, offset) }
    }

    /// The pointer or integer at `offset` if nothing shares its eightbyte, and else an integer of all the bytes.
    fn integer_type(&mut self, ty: Type, whole: ir::Type, offset: u64) -> ir::Type {
        match self.part_at(whole, offset) {
            Some(part) if part == ir::Type::I64 || self.lowering.ir.is_pointer(part) => part,
            Some(part @ (ir::Type::I8 | ir::Type::I16 | ir::Type::I32))
                if self.is_padding(ty, offset * 8 + self.lowering.ir.bits(part), offset * 8 + 64) =>
            {
                part
            }
            _ => self.lowering.ir.integer_of_bytes((self.types.size_of(ty) - offset).min(8)),
        }
    }

    fn sse_type(&mut self, ty: Type, whole: ir::Type, offset: u64) -> ir::Type {
        use ir::Type as Ir;
        let size = self.types.size_of(ty) - offset;
        let float_at = |at: u64| {
            let part = self.part_at(whole, offset + at)?;
            (at < size && self.lowering.ir.is_float(part)).then_some(part)
        };
        let (element, length) = match (float_at(0), float_at(2), float_at(4)) {
            (Some(Ir::FLOAT), _, None) => return Ir::FLOAT,
            (Some(first @ (Ir::HALF | Ir::BFLOAT)), None, None) => return first,
            (Some(Ir::FLOAT), _, Some(Ir::FLOAT)) => (Ir::FLOAT, 2),
            (Some(first @ (Ir::HALF | Ir::BFLOAT)), Some(_), None) => (first, 2),
            (Some(Ir::BFLOAT), Some(_), _) | (Some(Ir::BFLOAT), _, Some(Ir::HALF | Ir::BFLOAT)) => (Ir::BFLOAT, 4),
            (Some(Ir::HALF | Ir::BFLOAT), _, Some(_)) | (Some(Ir::FLOAT), _, Some(Ir::HALF | Ir::BFLOAT)) => {
                (Ir::HALF, 4)
            }
            _ => return Ir::DOUBLE,
        };
        self.lowering.ir.vector(element, length)
    }

    /// The innermost part of an IR type that starts at `offset`.
    fn part_at(&self, whole: ir::Type, offset: u64) -> Option<ir::Type> {
        let types = &self.lowering.ir;
        match *types.kind(whole) {
            ir::TypeKind::Struct(ref body) if offset < types.size(whole) => {
                let offsets = types.field_offsets(whole);
                let index = offsets.partition_point(|&start| start <= offset).checked_sub(1)?;
                self.part_at(body.fields[index], offset - offsets[index])
            }
            ir::TypeKind::Array { element, .. } => self.part_at(element, offset.checked_rem(types.size(element))?),
            _ => (offset == 0).then_some(whole),
        }
    }

    /// Whether no field of an object of type `ty` lies in the bits `start..end`.
    fn is_padding(&self, ty: Type, start: u64, end: u64) -> bool {
        let types = self.types;
        let is_clear = |(part, offset): (Type, u64)| {
            offset >= end || self.is_padding(part, start.saturating_sub(offset), end - offset)
        };
        match types.kind(ty) {
            _ if self.types.size_of(ty) * 8 <= start => true,
            TypeKind::Array { element, .. } => {
                let stride = self.types.size_of(element) * 8;
                (0..types.length(ty).unwrap_or(0)).map(|index| (element, index * stride)).all(is_clear)
            }
            TypeKind::Record(record) => {
                types[record].fields.iter().map(|&field| (types[field].ty, types[field].bit_offset)).all(is_clear)
            }
            _ => false,
        }
    }

    /// A struct whose second field starts at byte 8, for which the first is widened if need be.
    fn pair_type(&mut self, low: ir::Type, high: ir::Type) -> ir::Type {
        let types = &mut *self.lowering.ir;
        let is_in_place = types.align(high).round_up(types.size(low)) == 8;
        let widened = if types.is_float(types.scalar(low)) { ir::Type::DOUBLE } else { ir::Type::I64 };
        types.literal_struct(&[if is_in_place { low } else { widened }, high], false)
    }

    /// The type of something that fills one vector register.
    fn vector_type(&mut self, ty: Type) -> ir::Type {
        let inner = single_element(self.types, ty).unwrap_or(ty);
        let converted = self.lowering.value_type(inner);
        let words = self.types.size_of(inner) as u32 / 8;
        let types = &mut *self.lowering.ir;
        match types.scalar(converted) {
            ir::Type::I128 if types.is_vector(converted) => types.vector(ir::Type::I64, words),
            _ if types.is_vector(converted) || converted == ir::Type::FP128 => converted,
            _ => types.vector(ir::Type::DOUBLE, words),
        }
    }
}

fn registers_for(classes: Classes) -> Registers {
    let count = |wanted| classes.iter().filter(|&&class| class == wanted).count() as u32;
    Registers { integer: count(Class::Integer), float: count(Class::Sse) }
}

fn in_memory(ty: Type, passing: Passing<Coercion>, rule: Rule) -> Classified {
    Classified { classes: [Class::Memory; 2], ..Classified::new(ty, passing, rule) }
}
