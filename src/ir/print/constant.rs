//! Prints constants.

use rustc_apfloat::Float;
use rustc_apfloat::ieee::Double;

use super::{Form, Gap, Printer, Slots};
use crate::ir::constant::{little_endian, sign_extend};
use crate::ir::{BlockId, Constant, ConstantKind, GlobalId, IntegerFlags, Type, TypeKind};
use crate::support::float::FloatFormat;
use crate::support::short::Short;
use crate::version::Difference;

impl Printer<'_> {
    /// Writes a constant that is an operand. The same few are used again and again, so their text is kept.
    #[inline]
    pub(super) fn constant_operand(&mut self, constant: Constant) {
        if let Some(short) = self.memo.constants.get(constant) {
            self.text.put_short(short);
        } else {
            self.new_constant_operand(constant);
        }
    }

    #[cold]
    fn new_constant_operand(&mut self, constant: Constant) {
        let start = self.text.bytes.len();
        self.constant(constant);
        *self.memo.constants.slot(constant) = Short::new(&self.text.bytes[start..]);
    }

    pub(super) fn typed_constant(&mut self, constant: Constant) -> &mut Self {
        self.ty(self.module.constant_type(constant)).put(" ").constant(constant)
    }

    pub(super) fn constant(&mut self, constant: Constant) -> &mut Self {
        let ty = self.module.constant_type(constant);
        match *self.module.constant(constant) {
            ConstantKind::Integer(bits) | ConstantKind::Float(bits) => self.scalar(ty, bits),
            ConstantKind::WideInteger(_) => {
                self.put(&self.module.wide_value(constant, true).unwrap_or_default().to_string())
            }
            ConstantKind::Zero => self.put(if self.module.types.is_pointer(ty) { "null" } else { "zeroinitializer" }),
            ConstantKind::Undef => self.put("undef"),
            ConstantKind::Poison => self.put("poison"),
            ConstantKind::Data(ref bytes) => self.data(self.module.types.element(ty, 0), bytes),
            ConstantKind::Aggregate(ref lanes)
                if self.module.clang.has(Difference::SplatConstants) && self.module.is_splat(constant) =>
            {
                self.put("splat (").typed_constant(lanes[0]).put(")")
            }
            ConstantKind::Aggregate(ref elements) => {
                let (open, close) = match self.module.types.kind(ty) {
                    TypeKind::Struct(body) if body.is_packed => ("<{ ", " }>"),
                    TypeKind::Struct(_) => ("{ ", " }"),
                    TypeKind::Vector { .. } => ("<", ">"),
                    _ => ("[", "]"),
                };
                self.put(open).constant_list(elements).put(close)
            }
            ConstantKind::Global(global) => self.global_name(global),
            ConstantKind::BlockAddress { function, block } => self.block_address(function, block),
            ConstantKind::Cast { operator, operand } => {
                self.put(operator.keyword()).put(" (").typed_constant(operand).put(" to ").ty(ty).put(")")
            }
            ConstantKind::Binary { operator, flags, left, right } => {
                self.put(operator.keyword()).integer_flags(flags).put(" (").constant_list(&[left, right]).put(")")
            }
            ConstantKind::ExtractElement { vector, index } => {
                self.put("extractelement (").constant_list(&[vector, index]).put(")")
            }
            ConstantKind::GetElementPtr { element_type, flags, base, ref indices } => {
                self.gep_keywords(flags).put("(").ty(element_type);
                self.put(", ").typed_constant(base).put(", ").constant_list(indices).put(")")
            }
            ConstantKind::InlineAssembly(ref assembly) => {
                self.text.put("asm ").put_if(assembly.has_side_effects, "sideeffect ");
                self.text.put_if(assembly.is_intel_dialect, "inteldialect ");
                self.text.quoted(&assembly.template).put(", ").quoted(&assembly.constraints);
                self
            }
            ConstantKind::Metadata(_) if self.numbering.is_none() => self.leave_gap(Gap::Constant(constant)),
            ConstantKind::Metadata(metadata) => self.metadata(metadata),
        }
    }

    pub(super) fn global_name(&mut self, global: GlobalId) -> &mut Self {
        if !self.module[global].is_listed() {
            debug_assert!(self.numbering.is_none(), "a body uses a global that is not in the module");
            return self.leave_gap(Gap::Global(global));
        }
        self.text.put("@").name(self.module[global].name());
        self
    }

    #[inline]
    pub(super) fn integer_flags(&mut self, flags: IntegerFlags) -> &mut Self {
        self.text.put_if(flags.contains(IntegerFlags::NO_UNSIGNED_WRAP), " nuw");
        self.text.put_if(flags.contains(IntegerFlags::NO_SIGNED_WRAP), " nsw");
        self.text.put_if(flags.contains(IntegerFlags::EXACT), " exact");
        self
    }

    /// Unlike any other vector, a mask is never written as a `splat`.
    pub(super) fn shuffle_mask(&mut self, mask: Constant) -> &mut Self {
        let ConstantKind::Aggregate(lanes) = self.module.constant(mask) else { return self.typed_constant(mask) };
        self.ty(self.module.constant_type(mask)).put(" <").constant_list(lanes).put(">")
    }

    fn constant_list(&mut self, constants: &[Constant]) -> &mut Self {
        for (index, &constant) in constants.iter().enumerate() {
            self.text.comma(index);
            self.typed_constant(constant);
        }
        self
    }

    fn data(&mut self, element: Type, bytes: &[u8]) -> &mut Self {
        if element == Type::I8 {
            self.text.put("c").quoted(bytes);
            return self;
        }
        self.put("[");
        for (index, bytes) in bytes.chunks_exact(self.module.types.size(element) as usize).enumerate() {
            self.text.comma(index);
            self.ty(element).put(" ").scalar(element, little_endian(bytes));
        }
        self.put("]")
    }

    fn block_address(&mut self, function: GlobalId, block: BlockId) -> &mut Self {
        self.put("blockaddress(").global_name(function).put(", %");
        if let Some(body) = self.module[function].body() {
            match body.block_name(block) {
                Some(name) => self.text.name(name),
                None => {
                    let slots = self.address_slots.entry(function).or_insert_with(|| Slots::of(body, Form::Text));
                    self.text.number(slots.block(block))
                }
            };
        }
        self.put(")")
    }

    fn scalar(&mut self, ty: Type, bits: u128) -> &mut Self {
        match *self.module.types.kind(ty) {
            TypeKind::Float(format) => self.text.put(spell_float(format, bits)),
            TypeKind::Integer { bits: 1 } => self.text.put(if bits == 0 { "false" } else { "true" }),
            TypeKind::Integer { bits: width @ ..=64 } => self.text.number(sign_extend(bits, width) as i64),
            TypeKind::Integer { bits: width @ ..=128 } => self.text.number(sign_extend(bits, width)),
            _ => self.text.number(bits),
        };
        self
    }
}

fn spell_float(format: FloatFormat, bits: u128) -> String {
    match format {
        FloatFormat::Brain => format!("0xR{bits:04X}"),
        FloatFormat::Half => format!("0xH{bits:04X}"),
        FloatFormat::X87Extended => format!("0xK{bits:020X}"),
        FloatFormat::Quad => format!("0xL{:016X}{:016X}", bits as u64, bits >> 64),
        FloatFormat::Single => spell_double(widen(bits as u32)),
        FloatFormat::Double => spell_double(bits as u64),
    }
}

/// A `float` is written as the `double` of the same value. Converting a NaN could change it, so its bits are moved.
fn widen(bits: u32) -> u64 {
    match f32::from_bits(bits) {
        nan if nan.is_nan() => u64::from(bits >> 31) << 63 | 0x7FF << 52 | u64::from(bits & 0x7F_FFFF) << 29,
        number => f64::from(number).to_bits(),
    }
}

/// Decimal if six digits, rounded in LLVM's own way, read back as the same number, and hexadecimal otherwise.
fn spell_double(bits: u64) -> String {
    let value = f64::from_bits(bits);
    // Most values need more digits, which Rust's own formatting shows much sooner.
    if value.is_finite() && format!("{value:.6e}").parse() == Ok(value) {
        let decimal = format!("{:#padding$.6}", Double::from_bits(bits.into()), padding = 0);
        if decimal.parse() == Ok(value) {
            return decimal;
        }
    }
    format!("0x{bits:X}")
}
