//! The output buffer, and how numbers, names, strings and types are spelled in it.

use super::Gap;
use crate::ir::{StructType, Type, TypeKind, Types};
use crate::support::float::FloatFormat;
use crate::support::short::Short;
use crate::support::table::byte_table;

#[derive(Debug, Default)]
pub(super) struct Text {
    pub bytes: Vec<u8>,
}

impl Text {
    #[inline(always)]
    pub fn put_short<const N: usize>(&mut self, short: &Short<N>) -> &mut Text {
        short.append_to(&mut self.bytes);
        self
    }

    #[inline(always)]
    pub fn put(&mut self, text: impl AsRef<[u8]>) -> &mut Text {
        self.bytes.extend_from_slice(text.as_ref());
        self
    }

    #[inline]
    pub fn number(&mut self, number: impl itoa::Integer) -> &mut Text {
        self.put(itoa::Buffer::new().format(number))
    }

    /// The same as [`Text::number`], but quicker. Debug information is mostly such numbers.
    #[inline]
    pub fn small_number(&mut self, number: u32) -> &mut Text {
        if number >= 100_000_000 {
            return self.number(number);
        }
        let digits = eight_digits(number);
        let leading_zeros = (digits.trailing_zeros() / 8).min(7);
        let characters = (digits | u64::from_le_bytes([b'0'; 8])) >> (8 * leading_zeros);
        let end = self.bytes.len() + 8 - leading_zeros as usize;
        self.bytes.extend(characters.to_le_bytes());
        self.bytes.truncate(end);
        self
    }

    /// Writes a keyword and a space, or nothing if the keyword is empty.
    #[inline]
    pub fn keyword(&mut self, keyword: &str) -> &mut Text {
        if keyword.is_empty() { self } else { self.put(keyword).put(" ") }
    }

    #[inline(always)]
    pub fn put_if(&mut self, condition: bool, text: &str) -> &mut Text {
        if condition { self.put(text) } else { self }
    }

    /// Writes what goes before the item at `index` in a list.
    #[inline]
    pub fn comma(&mut self, index: usize) -> &mut Text {
        self.put_if(index > 0, ", ")
    }

    /// Writes the name of a value, type or block, in quotes if it could be misread without them.
    pub fn name(&mut self, name: &str) -> &mut Text {
        const IS_PLAIN: [bool; 256] =
            byte_table!(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'.' | b'_'));
        if name.bytes().all(|byte| IS_PLAIN[usize::from(byte)])
            && !name.as_bytes().first().is_some_and(u8::is_ascii_digit)
        {
            self.put(name)
        } else {
            self.quoted(name)
        }
    }

    pub fn quoted(&mut self, text: impl AsRef<[u8]>) -> &mut Text {
        const DIGITS: &[u8; 16] = b"0123456789ABCDEF";
        self.bytes.push(b'"');
        for &byte in text.as_ref() {
            match byte {
                b'\\' => self.bytes.extend_from_slice(b"\\\\"),
                b' '..=b'~' if byte != b'"' => self.bytes.push(byte),
                _ => self.bytes.extend_from_slice(&[
                    b'\\',
                    DIGITS[usize::from(byte >> 4)],
                    DIGITS[usize::from(byte & 15)],
                ]),
            }
        }
        self.put("\"")
    }

    pub fn struct_body(&mut self, types: &Types, body: &StructType) -> &mut Text {
        if body.is_opaque {
            return self.put("opaque");
        }
        let is_filled = !body.fields.is_empty();
        self.put_if(body.is_packed, "<").put("{").put_if(is_filled, " ").type_list(types, &body.fields);
        self.put_if(is_filled, " ").put("}").put_if(body.is_packed, ">")
    }

    fn type_list(&mut self, types: &Types, list: &[Type]) -> &mut Text {
        for (index, &ty) in list.iter().enumerate() {
            self.comma(index).put(types.spelling(ty));
        }
        self
    }
}

/// The decimal digits of a number below 10^8, one in each byte and the first in the lowest.
///
/// Each step halves all the groups of digits at once. It divides them by multiplying, shifting and masking.
#[inline]
fn eight_digits(number: u32) -> u64 {
    let fours = u64::from(number / 10_000) | u64::from(number % 10_000) << 32;
    let hundreds = (fours * 10_486) >> 20 & 0x7f_0000_007f;
    let pairs = hundreds | (fours - hundreds * 100) << 16;
    let tens = (pairs * 103) >> 10 & 0x000f_000f_000f_000f;
    tens | (pairs - tens * 10) << 8
}

/// Spells a new type, whose parts have been spelled already.
pub(in crate::ir) fn spell_type(types: &Types, ty: Type) -> Box<[u8]> {
    let mut text = Text::default();
    match types.kind(ty) {
        TypeKind::Void => text.put("void"),
        TypeKind::Pointer => text.put("ptr"),
        TypeKind::SpacePointer { address_space } => text.put("ptr addrspace(").number(*address_space).put(")"),
        TypeKind::Metadata => text.put("metadata"),
        TypeKind::X86Mmx => text.put("x86_mmx"),
        TypeKind::X86Amx => text.put("x86_amx"),
        TypeKind::Integer { bits } => text.put("i").number(*bits),
        TypeKind::Float(format) => text.put(match format {
            FloatFormat::Brain => "bfloat",
            FloatFormat::Half => "half",
            FloatFormat::Single => "float",
            FloatFormat::Double => "double",
            FloatFormat::X87Extended => "x86_fp80",
            FloatFormat::Quad => "fp128",
        }),
        TypeKind::Array { element, length } => {
            text.put("[").number(*length).put(" x ").put(types.spelling(*element)).put("]")
        }
        TypeKind::Vector { element, length } => {
            text.put("<").number(*length).put(" x ").put(types.spelling(*element)).put(">")
        }
        TypeKind::Struct(StructType { name: Some(_), .. }) if types.are_names_postponed => {
            text.put(Gap::Struct(ty).to_bytes())
        }
        TypeKind::Struct(StructType { name: Some(name), .. }) => text.put("%").name(name),
        TypeKind::Struct(body) => text.struct_body(types, body),
        TypeKind::Function(signature) => {
            text.put(types.spelling(signature.result)).put(" (").type_list(types, &signature.parameters);
            if signature.is_variadic {
                text.comma(signature.parameters.len()).put("...");
            }
            text.put(")")
        }
    };
    text.bytes.into()
}

#[cfg(test)]
mod tests {
    use super::Text;

    #[test]
    fn small_numbers_are_spelled_as_any_others() {
        let in_each_half = (0..10_000).flat_map(|four| [four, four * 10_000, four * 10_001]);
        for number in in_each_half.chain([100_000_000, u32::MAX]) {
            assert_eq!(Text::default().small_number(number).bytes, number.to_string().as_bytes());
        }
    }
}
