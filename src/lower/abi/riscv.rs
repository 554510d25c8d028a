//! RISC-V's LP64D calling convention, and LP64F and LP64, whose floating-point registers take only `float`, or nothing.
//!
//! A struct of one or two floats, or of a float and an integer, travels in registers of those kinds while they last.
//! Anything else of up to 16 bytes travels in general registers, and what is larger through a pointer to a copy.

use super::shape::{
    indirect_argument, is_aggregate_for_abi, is_empty_record, register_words, scalar_argument,
    without_transparent_union,
};
use super::{Classified, Coercion, Passing, Registers, Request, Rule, TargetRules};
use crate::ir::{self, FlagMerge, Metadata};
use crate::lower::types::{TypeLowering, align_of};
use crate::options::CodeOptions;
use crate::sema::types::{RecordId, Type, TypeKind};
use crate::target::Target;
use crate::version::Difference;

pub(super) struct RiscV;

/// The size of a register of either kind.
const WORD: u64 = 8;

impl TargetRules for RiscV {
    fn classify(&self, lowering: &mut TypeLowering, request: &Request) -> (Classified, Vec<Classified>) {
        let ty = request.result;
        let result = if lowering.types.is_void(ty) {
            Classified::new(ty, Passing::Ignore, Rule::Empty)
        } else {
            Classified { ty, ..argument(lowering, ty, true, Registers { integer: 2, float: 2 }) }
        };
        let has_result_pointer = matches!(result.passing, Passing::Indirect { .. });
        let mut free = Registers { integer: 8 - u32::from(has_result_pointer), float: 8 };
        let mut arguments = Vec::with_capacity(request.arguments.len());
        for (index, &ty) in request.arguments.iter().enumerate() {
            let argument = Classified { ty, free, ..argument(lowering, ty, request.is_named(index), free) };
            free.integer = free.integer.saturating_sub(argument.needed.integer);
            free.float -= argument.needed.float;
            arguments.push(argument);
        }
        (result, arguments)
    }

    fn variadic_argument(&self, lowering: &mut TypeLowering, ty: Type) -> Classified {
        argument(lowering, ty, false, Registers::default())
    }

    fn add_early_module_flags(&self, module: &mut ir::Module, target: &Target, _options: &CodeOptions) {
        let abi = module.metadata.string(target.riscv_abi());
        module.add_flag(FlagMerge::Error, "target-abi", abi);
        let extensions = module.metadata.string(target.riscv_isa());
        let extensions = Metadata::Node(module.metadata.tuple([extensions]));
        module.add_flag(FlagMerge::AppendUnique, "riscv-isa", extensions);
    }

    fn add_late_module_flags(&self, module: &mut ir::Module, options: &CodeOptions) {
        let is_for_library = options.pic_level > 0 && !options.pie;
        let has_none = is_for_library || module.clang.has(Difference::RiscvNoSmallData);
        module.add_number_flag(FlagMerge::Min, "SmallDataLimit", if has_none { 0 } else { 8 });
    }
}

fn argument(lowering: &mut TypeLowering, ty: Type, is_named: bool, free: Registers) -> Classified {
    let ty = without_transparent_union(lowering.types, ty);
    if is_empty_record(lowering.types, ty) && lowering.types.size_of(ty) == 0 {
        return Classified::new(ty, Passing::Ignore, Rule::Empty);
    }
    let in_floats =
        if is_named && lowering.types.target.float_argument_size > 0 { in_float_registers(lowering, ty) } else { None };
    match in_floats {
        Some(argument) if argument.needed.fit_in(free) => argument,
        Some(_) => Classified { rule: Rule::OutOfRegisters, ..in_general_registers(lowering, ty, is_named, free) },
        None => in_general_registers(lowering, ty, is_named, free),
    }
}

fn in_general_registers(lowering: &mut TypeLowering, ty: Type, is_named: bool, free: Registers) -> Classified {
    let size = lowering.types.size_of(ty);
    let is_overaligned = align_of(lowering.types, ty).bytes() == 2 * WORD;
    let is_extended_bit_int = matches!(lowering.types.kind(ty), TypeKind::BitInt { .. })
        && lowering.types.target.clang.has(Difference::RiscvExtendedBitInts);
    let argument = match lowering.types.integer_format(ty) {
        // Even an unsigned 32-bit integer is kept sign-extended.
        Some(format) if u64::from(format.width) < WORD * 8 => Classified::new(
            ty,
            Passing::Extend { ty: Coercion::None, is_signed: format.is_signed || size == 4 },
            Rule::SmallInteger,
        ),
        Some(format) if is_extended_bit_int && size <= 2 * WORD => {
            Classified::new(ty, Passing::Extend { ty: Coercion::None, is_signed: format.is_signed }, Rule::SmallInteger)
        }
        _ if !is_aggregate_for_abi(lowering.types, ty) && !lowering.types.is_vector(ty) => {
            scalar_argument(lowering.types, ty)
        }
        _ if size > 2 * WORD => indirect_argument(lowering.types, ty, Rule::TooLarge),
        _ => Classified::new(
            ty,
            Passing::coerced(register_words(lowering.ir, size, is_overaligned && size > WORD)),
            Rule::GeneralRegisters,
        ),
    };
    // A variadic argument of twice the alignment starts in an even register.
    let integer = if !is_named && is_overaligned {
        2 + free.integer % 2
    } else if size > WORD && size <= 2 * WORD {
        2
    } else {
        1
    };
    Classified { needed: Registers { integer, float: 0 }, ..argument }
}

/// How a float, or an aggregate with floats, travels if there are enough registers.
fn in_float_registers(lowering: &mut TypeLowering, ty: Type) -> Option<Classified> {
    let mut parts = Vec::new();
    flatten(lowering, ty, 0, &mut parts)?;
    let size = lowering.types.size_of(ty);
    clip_bit_fields(lowering.ir, &mut parts, size);
    let float = parts.iter().filter(|part| lowering.ir.is_float(part.ty)).count() as u32;
    let needed = Registers { integer: parts.len() as u32 - float, float };
    let (passing, rule) = match parts[..] {
        // Clang lets the two parts of a complex integer in a struct pass for floats.
        _ if needed.float == 0 && (parts.len() < 2 || !lowering.types.is_record(ty)) => return None,
        _ if !lowering.types.is_record(ty) => (Passing::UNCOERCED, Rule::Scalar),
        _ => (scattered(lowering.ir, &parts), Rule::FloatFields),
    };
    Some(Classified { needed, ..Classified::new(ty, passing, rule) })
}

#[derive(Clone, Copy)]
struct Part {
    ty: ir::Type,
    offset: u64,
}

/// Collects the scalars of an object. Fails on a third, on a second integer, and on anything too wide for a register.
fn flatten(lowering: &mut TypeLowering, ty: Type, offset: u64, parts: &mut Vec<Part>) -> Option<()> {
    let types = lowering.types;
    let fits =
        |ty| types.size_of(ty) <= if types.is_float(ty) { types.target.float_argument_size.into() } else { WORD };
    match types.kind(ty) {
        _ if types.is_real(ty) => {
            let is_second_integer = types.is_integer(ty) && parts.iter().any(|part| lowering.ir.is_integer(part.ty));
            if !fits(ty) || parts.len() >= 2 || is_second_integer {
                return None;
            }
            parts.push(Part { ty: lowering.value_type(ty), offset });
            Some(())
        }
        TypeKind::Complex(part)
            if parts.is_empty() && types.size_of(part) <= types.target.float_argument_size.into() =>
        {
            let ty = lowering.value_type(part);
            parts.extend([offset, offset + types.size_of(part)].map(|offset| Part { ty, offset }));
            Some(())
        }
        // Three elements are enough to find out that there are too many.
        TypeKind::Array { element, .. } => {
            for index in 0..types.length(ty)?.min(3) {
                flatten(lowering, element, offset + index * types.size_of(element), parts)?;
            }
            Some(())
        }
        TypeKind::Record(_) if is_empty_record(lowering.types, ty) => Some(()),
        TypeKind::Record(record) if !types[record].is_union => flatten_fields(lowering, record, offset, parts),
        _ => None,
    }
}

fn flatten_fields(lowering: &mut TypeLowering, record: RecordId, offset: u64, parts: &mut Vec<Part>) -> Option<()> {
    let types = lowering.types;
    let mut has_zero_width_field = false;
    for field in types[record].fields.iter().map(|&field| &types[field]) {
        let ty = match field.bit_width {
            Some(0) => {
                has_zero_width_field = true;
                continue;
            }
            Some(..=64) if types.size_of(field.ty) > WORD => Type::LONG,
            _ => field.ty,
        };
        flatten(lowering, ty, offset + field.byte_offset(), parts)?;
        if parts.len() >= 2 && has_zero_width_field {
            return None;
        }
    }
    (!parts.is_empty()).then_some(())
}

/// A bit-field's declared type can reach into the next part or out of the struct. Clang 19 then reads and writes the
/// wrong bytes; here the integer is narrowed, and travels in the same register.
fn clip_bit_fields(types: &mut ir::Types, parts: &mut [Part], size: u64) {
    let mut end = size;
    for part in parts.iter_mut().rev() {
        let room = end - part.offset;
        if types.store_size(part.ty) > room {
            part.ty = types.integer(room.max(1) as u32 * 8);
        }
        end = part.offset;
    }
}

/// A struct that puts the parts at their offsets, with clang's choice of padding.
fn scattered(types: &mut ir::Types, parts: &[Part]) -> Passing<Coercion> {
    let first = parts[0];
    let mut fields = Vec::new();
    if first.offset > 0 {
        fields.push(types.array(ir::Type::I8, first.offset));
    }
    fields.push(first.ty);
    let Some(second) = parts.get(1) else {
        return Passing::Scattered { layout: types.literal_struct(&fields, first.offset > 0), unpadded: first.ty };
    };
    let end = first.offset + types.store_size(first.ty);
    let align = types.align(second.ty);
    let padding = match second.offset.checked_sub(align.round_up(end)) {
        Some(excess @ 1..) => excess,
        _ if second.offset != align.bytes() => second.offset.saturating_sub(end),
        _ => 0,
    };
    if padding > 0 {
        fields.push(types.array(ir::Type::I8, padding));
    }
    fields.push(second.ty);
    let is_packed = align.round_up(second.offset) != second.offset;
    Passing::Scattered {
        layout: types.literal_struct(&fields, is_packed),
        unpadded: types.literal_struct(&[first.ty, second.ty], is_packed),
    }
}
