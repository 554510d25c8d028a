//! The x86-64 System V ABI (its section 3.2.3).
//!
//! An object of up to 16 bytes is cut into eightbytes. Each gets a class from the fields in it, and travels in a
//! register of that class. Anything else, and anything for which the registers have run out, goes through memory.

use super::{Argument, Class, OWN_TYPE, Passing, Registers, Request, Rule, TargetRules};
use crate::ir::{self, Align};
use crate::lower::ModuleLowering;
use crate::sema::types::{Convention, RecordId, Type, TypeKind};

type Classes = [Class; 2];

pub(super) struct SystemV;

impl TargetRules for SystemV {
    fn classify(&self, module: &mut ModuleLowering, request: &Request) -> (Argument, Vec<Argument>) {
        let result = Classifier { module, is_named: true }.result(request.result);
        let has_result_pointer = matches!(result.passing, Passing::Indirect { .. });
        let mut free = Registers { integer: 6 - u32::from(has_result_pointer), float: 8 };
        let mut arguments = Vec::with_capacity(request.arguments.len());
        for (index, &ty) in request.arguments.iter().enumerate() {
            let mut classifier = Classifier { module, is_named: request.is_named(index) };
            let mut argument = Argument { ty, free, ..classifier.argument(ty, free) };
            if argument.needed.integer <= free.integer && argument.needed.float <= free.float {
                free.integer -= argument.needed.integer;
                free.float -= argument.needed.float;
            } else {
                argument.passing = classifier.on_stack(ty, free);
                argument.rule = Rule::OutOfRegisters;
            }
            arguments.push(argument);
        }
        if request.convention != Convention::Tail {
            keep_last_register_free(&mut arguments, request, free.integer == 0);
        }
        (result, arguments)
    }

    fn variadic_argument(&self, module: &mut ModuleLowering, ty: Type) -> Argument {
        Classifier { module, is_named: false }.argument(ty, Registers::default())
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
fn keep_last_register_free(arguments: &mut [Argument], request: &Request, is_taken_later: bool) {
    for (index, argument) in arguments.iter_mut().enumerate() {
        let is_bare_integer = argument.passing == Passing::direct(OWN_TYPE) && argument.needed.integer == 2;
        let is_before_ellipsis = request.has_ellipsis && request.is_named(index);
        if is_bare_integer && argument.free.integer == 1 && (is_taken_later || is_before_ellipsis) {
            argument.passing = Passing::Indirect { align: Align::from_bytes(16), by_value: true };
        }
    }
}

struct Classifier<'m, 'a> {
    module: &'m mut ModuleLowering<'a>,
    /// Whether the argument has a parameter. Only then can it use a register wider than 16 bytes.
    is_named: bool,
}

/// Sorting into classes. An error is the rule that sends the object to memory.
impl Classifier<'_, '_> {
    /// The classes that an object of type `ty` gives the two eightbytes when it starts at bit `offset`.
    fn classes(&self, ty: Type, offset: u64) -> Result<Classes, Rule> {
        let (types, size) = (self.module.types, self.module.size_of(ty));
        let only = |class| Ok(if offset < 64 { [class, Class::None] } else { [Class::None, class] });
        let spanning = |class| if offset / 64 == (offset + size * 8 - 1) / 64 { only(class) } else { Ok([class; 2]) };
        match types.kind(ty) {
            TypeKind::Void => only(Class::None),
            TypeKind::Pointer(_) | TypeKind::NullPointer => only(Class::Integer),
            TypeKind::Integer(_) | TypeKind::BitInt { .. } | TypeKind::Enum(_) if size <= 8 => only(Class::Integer),
            TypeKind::Integer(_) | TypeKind::BitInt { .. } | TypeKind::Enum(_) => Ok([Class::Integer; 2]),
            TypeKind::Float(_) if size <= 8 => only(Class::Sse),
            TypeKind::Float(_) if self.is_x87(ty) => Ok([Class::X87, Class::X87Up]),
            TypeKind::Float(_) => Ok([Class::Sse, Class::SseUp]),
            TypeKind::Complex(part) if self.is_x87(part) => only(Class::ComplexX87),
            TypeKind::Complex(_) if size > 16 => Err(Rule::TooLarge),
            TypeKind::Complex(part) => spanning(if types.is_float(part) { Class::Sse } else { Class::Integer }),
            TypeKind::Vector { .. } if size <= 4 => spanning(Class::Integer),
            // GCC passes `<1 x double>` in memory.
            TypeKind::Vector { element, .. } if size == 8 && types.canonical(element) == Type::DOUBLE => {
                Err(Rule::TooLarge)
            }
            TypeKind::Vector { .. } if size == 8 => spanning(Class::Sse),
            TypeKind::Vector { element, .. } if size > 16 && self.module.size_of(element) == 16 => Err(Rule::TooLarge),
            TypeKind::Vector { .. } if size == 16 || self.is_named && size <= self.widest_vector() => {
                Ok([Class::Sse, Class::SseUp])
            }
            TypeKind::Array { element, .. } if size <= 64 && !types.is_unsized_array(ty) => {
                self.array_classes(element, size, offset)
            }
            TypeKind::Record(record) if size <= 64 => self.record_classes(record, size, offset),
            _ => Err(Rule::TooLarge),
        }
    }

    fn array_classes(&self, element: Type, size: u64, offset: u64) -> Result<Classes, Rule> {
        let element_size = self.module.size_of(element);
        if !offset.is_multiple_of(self.module.align_of(element).bytes() * 8) {
            return Err(Rule::UnalignedField);
        }
        self.check_size(size, element_size)?;
        let mut classes = [Class::None; 2];
        for start in (0..size).step_by(element_size.max(1) as usize) {
            classes = merge(classes, self.classes(element, offset + start * 8)?)?;
        }
        settle(classes, size)
    }

    fn record_classes(&self, record: RecordId, size: u64, offset: u64) -> Result<Classes, Rule> {
        let types = self.module.types;
        if types[record].has_flexible_array {
            return Err(Rule::FlexibleArray);
        }
        let mut classes = [Class::None; 2];
        for field in types.initializable_fields(record).map(|field| &types[field]) {
            let start = offset + field.bit_offset;
            let field_size = self.module.size_of(field.ty);
            self.check_size(size, if types[record].is_union { size } else { field_size })?;
            let field_classes = match field.bit_width {
                Some(_) if start >= 64 => [Class::None, Class::Integer],
                Some(width) if start + u64::from(width) > 64 => [Class::Integer; 2],
                Some(_) => [Class::Integer, Class::None],
                None if start.is_multiple_of(self.module.align_of(types.canonical(field.ty)).bytes() * 8) => {
                    self.classes(field.ty, start)?
                }
                None => return Err(Rule::UnalignedField),
            };
            classes = merge(classes, field_classes)?;
        }
        settle(classes, size)
    }

    /// More than 16 bytes can be in registers only as a single wide vector.
    fn check_size(&self, size: u64, part_size: u64) -> Result<(), Rule> {
        if size > 16 && (size != part_size || size > self.widest_vector()) { Err(Rule::TooLarge) } else { Ok(()) }
    }

    fn widest_vector(&self) -> u64 {
        let has = |feature| self.module.target.has_feature(feature);
        [("avx512f", 64), ("avx", 32)].into_iter().find(|&(feature, _)| has(feature)).map_or(16, |(_, size)| size)
    }

    fn is_x87(&self, ty: Type) -> bool {
        self.module.types.is_same_unqualified(ty, Type::LONG_DOUBLE)
    }
}

fn merge([low, high]: Classes, [field_low, field_high]: Classes) -> Result<Classes, Rule> {
    let merge_one = |class, other| match (class, other) {
        _ if class == other => Ok(class),
        (Class::None, only) | (only, Class::None) => Ok(only),
        (Class::Integer, _) | (_, Class::Integer) => Ok(Class::Integer),
        (Class::Sse | Class::SseUp, Class::Sse | Class::SseUp) => Ok(Class::Sse),
        _ => Err(Rule::X87),
    };
    Ok([merge_one(low, field_low)?, merge_one(high, field_high)?])
}

/// The ABI's "post merger cleanup".
fn settle(classes: Classes, size: u64) -> Result<Classes, Rule> {
    match classes {
        [Class::X87, Class::X87Up] | [Class::Sse, Class::SseUp] if size <= 16 => Ok(classes),
        [_, Class::X87Up] => Err(Rule::X87),
        [Class::Sse, Class::SseUp] => Ok(classes),
        _ if size > 16 => Err(Rule::TooLarge),
        [low, Class::SseUp] => Ok([low, Class::Sse]),
        _ => Ok(classes),
    }
}

/// From classes to IR types.
impl Classifier<'_, '_> {
    fn result(&mut self, ty: Type) -> Argument {
        match self.classes(ty, 0) {
            Ok(classes) => self.in_registers(ty, classes),
            Err(_) if !self.module.is_aggregate_for_abi(ty) => self.module.scalar_argument(ty),
            Err(rule) => in_memory(ty, Passing::Indirect { align: self.module.align_of(ty), by_value: true }, rule),
        }
    }

    fn argument(&mut self, ty: Type, free: Registers) -> Argument {
        let ty = self.module.without_transparent_union(ty);
        match self.classes(ty, 0) {
            Ok(classes @ [Class::X87 | Class::ComplexX87, _]) => {
                Argument { classes, ..in_memory(ty, self.on_stack(ty, free), Rule::X87) }
            }
            Ok(classes) => self.in_registers(ty, classes),
            Err(rule) => Argument { needed: self.atomic_registers(ty), ..in_memory(ty, self.on_stack(ty, free), rule) },
        }
    }

    /// Clang classes an `_Atomic` scalar as memory, but passes it as a plain value, which the back end gives registers.
    /// Those must be counted, or a later struct would be split between the last register and the stack.
    fn atomic_registers(&self, ty: Type) -> Registers {
        match self.module.types.kind(ty) {
            TypeKind::Atomic(value) if !self.module.is_aggregate_for_abi(value) => {
                self.classes(value, 0).map_or(Registers::default(), registers_for)
            }
            _ => Registers::default(),
        }
    }

    /// The back end puts a scalar on the stack by itself. An aggregate is `byval`, unless it can pose as an integer
    /// for which no register is left.
    fn on_stack(&mut self, ty: Type, free: Registers) -> Passing {
        let (types, size) = (self.module.types, self.module.size_of(ty));
        let is_illegal_vector = types.is_vector(ty)
            && (size <= 8 || size > self.widest_vector() || self.module.size_of(types.lane_type(ty)) == 16);
        let is_bit_int = matches!(types.kind(ty), TypeKind::BitInt { .. });
        if !self.module.is_aggregate_for_abi(ty) && !is_illegal_vector && !is_bit_int {
            return self.module.scalar_argument(ty).passing;
        }
        let align = self.module.align_of(ty).max(Align::from_bytes(8));
        if free.integer == 0 && align.bytes() == 8 && (1..=8).contains(&size) {
            return Passing::direct(self.module.integer_of_bytes(size));
        }
        Passing::Indirect { align, by_value: true }
    }

    fn in_registers(&mut self, ty: Type, classes: Classes) -> Argument {
        let needed = registers_for(classes);
        let is_aggregate = self.module.is_aggregate_for_abi(ty);
        let passing = match classes {
            [Class::None, Class::None] => return Argument::new(ty, Passing::Ignore, Rule::Empty),
            [Class::Integer, Class::None] if self.module.types.promoted(ty).is_some() => {
                return Argument { classes, needed, ..self.module.scalar_argument(ty) };
            }
            [Class::ComplexX87, _] => Passing::direct(OWN_TYPE),
            [Class::X87, _] => Passing::direct(ir::Type::X86_FP80),
            [_, Class::SseUp] => Passing::direct(self.vector_type(ty)),
            [low, Class::None] => match (self.eightbyte_type(ty, low, 0), self.module.scalar_argument(ty).passing) {
                (_, extended @ Passing::Extend { .. }) => extended,
                (part, _) => Passing::direct(part),
            },
            [Class::None, high] => {
                Passing::Direct { ty: self.eightbyte_type(ty, high, 8), offset: 8, stack_align: None }
            }
            [low, high] => {
                let parts = (self.eightbyte_type(ty, low, 0), self.eightbyte_type(ty, high, 8));
                Passing::direct(self.pair_type(parts.0, parts.1))
            }
        };
        let rule = if is_aggregate || needed.integer > 1 { Rule::Eightbytes } else { Rule::Scalar };
        Argument { classes, needed, ..Argument::new(ty, passing, rule) }
    }

    fn eightbyte_type(&mut self, ty: Type, class: Class, offset: u64) -> ir::Type {
        let whole = self.module.value_type(ty);
        if class == Class::Integer { self.integer_type(ty, whole, offset) } else { self.sse_type(ty, whole, offset) }
    }

    /// The pointer or integer at `offset` if nothing shares its eightbyte, and else an integer of all the bytes.
    fn integer_type(&mut self, ty: Type, whole: ir::Type, offset: u64) -> ir::Type {
        match self.part_at(whole, offset) {
            Some(part @ (ir::Type::PTR | ir::Type::I64)) => part,
            Some(part @ (ir::Type::I8 | ir::Type::I16 | ir::Type::I32))
                if self.is_padding(ty, offset * 8 + self.module.ir.types.bits(part), offset * 8 + 64) =>
            {
                part
            }
            _ => self.module.integer_of_bytes((self.module.size_of(ty) - offset).min(8)),
        }
    }

    fn sse_type(&mut self, ty: Type, whole: ir::Type, offset: u64) -> ir::Type {
        use ir::Type as Ir;
        let size = self.module.size_of(ty) - offset;
        let float_at = |at: u64| {
            let part = (at < size).then(|| self.part_at(whole, offset + at)).flatten();
            part.filter(|&part| self.module.ir.types.is_float(part))
        };
        let (element, length) = match (float_at(0), float_at(2), float_at(4)) {
            (Some(Ir::FLOAT), _, None) => return Ir::FLOAT,
            (Some(Ir::HALF), None, None) => return Ir::HALF,
            (Some(Ir::FLOAT), _, Some(Ir::FLOAT)) => (Ir::FLOAT, 2),
            (Some(Ir::HALF), Some(_), None) => (Ir::HALF, 2),
            (Some(Ir::HALF), _, Some(_)) | (Some(Ir::FLOAT), _, Some(Ir::HALF)) => (Ir::HALF, 4),
            _ => return Ir::DOUBLE,
        };
        self.module.ir.types.vector(element, length)
    }

    /// The innermost part of an IR type that starts at `offset`.
    fn part_at(&self, whole: ir::Type, offset: u64) -> Option<ir::Type> {
        let types = &self.module.ir.types;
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
        let types = self.module.types;
        let is_clear = |(part, offset): (Type, u64)| {
            offset >= end || self.is_padding(part, start.saturating_sub(offset), end - offset)
        };
        match types.kind(ty) {
            _ if self.module.size_of(ty) * 8 <= start => true,
            TypeKind::Array { element, .. } => {
                let stride = self.module.size_of(element) * 8;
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
        let types = &mut self.module.ir.types;
        let is_in_place = types.align(high).round_up(types.size(low)) == 8;
        let widened = if types.is_float(types.scalar(low)) { ir::Type::DOUBLE } else { ir::Type::I64 };
        types.literal_struct(&[if is_in_place { low } else { widened }, high], false)
    }

    /// The type of something that fills one vector register.
    fn vector_type(&mut self, ty: Type) -> ir::Type {
        let inner = self.module.single_element(ty).unwrap_or(ty);
        let (converted, words) = (self.module.value_type(inner), self.module.size_of(inner) as u32 / 8);
        let types = &mut self.module.ir.types;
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

fn in_memory(ty: Type, passing: Passing, rule: Rule) -> Argument {
    Argument { classes: [Class::Memory; 2], ..Argument::new(ty, passing, rule) }
}
