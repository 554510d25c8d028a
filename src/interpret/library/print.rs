//! `printf` and its kin.

use super::format::{Format, Length, Wanted};
use super::{Call, Reply, Shim, give, real_digits, shim, strings};
use crate::interpret::fault::{Result, over_limit};
use crate::interpret::system::Handle;
use crate::interpret::word::Word;
use crate::ir::arithmetic::{low_bits, sign_extend};
use crate::support::float::FloatFormat;

const WIDEST_FIELD: usize = 1 << 26;
const INT: (u8, &str) = (4, "int");

pub(super) fn find(name: &str) -> Option<Shim> {
    match name.strip_prefix('v').unwrap_or(name) {
        "printf" => shim(1, |call| to_stream(call, call.standard(Handle::OUTPUT), 0)),
        "fprintf" => shim(2, |call| to_stream(call, call.pointer(0), 1)),
        "sprintf" => shim(2, |call| to_array(call, u64::MAX, 1)),
        "snprintf" => shim(3, |call| to_array(call, call.size(1), 2)),
        "asprintf" => shim(2, |call| {
            let text = print(call, 1)?.text;
            let block = call.allocate_string(&text)?;
            call.core.memory.store_pointer(call.words[0], 0, block)?;
            give(text.len())
        }),
        _ => None,
    }
}

fn to_stream(call: &mut Call, file: Word, format_index: usize) -> Result<Reply> {
    let text = print(call, format_index)?.text;
    give(if call.put(file, &text)? { text.len() as i32 } else { -1 })
}

fn to_array(call: &mut Call, room: u64, format_index: usize) -> Result<Reply> {
    let Printed { text, strings } = print(call, format_index)?;
    if room > 0 {
        let kept = &text[..(text.len() as u64).min(room - 1) as usize];
        for (string, length) in strings {
            strings::check_apart(call, [call.pointer(0), string], [kept.len() as u64 + 1, length])?;
        }
        call.write_string(call.pointer(0), kept)?;
    }
    give(text.len())
}

#[derive(Default)]
struct Printed {
    text: Vec<u8>,
    /// What `%s` has read.
    strings: Vec<(Word, u64)>,
}

/// All that stands between a `%` and its letter.
pub(super) struct Field {
    flags: Vec<u8>,
    width: usize,
    pub precision: Option<usize>,
    length: Length,
    chosen_argument: Option<usize>,
}

fn print(call: &mut Call, format_index: usize) -> Result<Printed> {
    let mut format = Format::new(call, format_index)?;
    let mut printed = Printed::default();
    while let Some(byte) = format.next() {
        if byte != b'%' || format.eat(b'%') {
            printed.text.push(byte);
            continue;
        }
        format.begin_conversion();
        let field = read_field(&mut format)?;
        convert(call, &mut format, &field, &mut printed)?;
    }
    Ok(printed)
}

fn read_field(format: &mut Format) -> Result<Field> {
    let chosen_argument = format.chosen_argument();
    let mut flags: Vec<u8> = std::iter::from_fn(|| format.next_if(|byte| b"-+ #0'".contains(&byte))).collect();
    let width = amount(format)?;
    if width < 0 {
        flags.push(b'-');
    }
    let precision = if format.eat(b'.') { usize::try_from(amount(format)?).ok() } else { None };
    let width = usize::try_from(width.unsigned_abs()).unwrap_or(usize::MAX);
    Ok(Field { flags, width, precision, length: format.length(), chosen_argument })
}

/// A width or a precision, which may be `*`.
fn amount(format: &mut Format) -> Result<i64> {
    if !format.eat(b'*') {
        return Ok(i64::try_from(format.number().unwrap_or(0)).unwrap_or(i64::MAX));
    }
    let chosen = format.chosen_argument();
    Ok((format.argument(chosen, Wanted::integer(INT))?.word.bits as i32).into())
}

fn convert(call: &mut Call, format: &mut Format, field: &Field, printed: &mut Printed) -> Result {
    let Some(letter) = format.next() else { return format.invalid() };
    if field.width > WIDEST_FIELD || letter != b's' && field.precision > Some(WIDEST_FIELD) {
        return over_limit(format!(
            "{} asks for more than the limit of {WIDEST_FIELD} characters",
            format.conversion()
        ));
    }
    let mut argument = |wanted| format.argument(field.chosen_argument, wanted);
    let out = &mut printed.text;
    match letter {
        b'd' | b'i' | b'u' | b'o' | b'x' | b'X' | b'b' | b'B' => {
            let (size, name) = field.length.integer(call);
            let word = argument(Wanted::integer(if size < INT.0 { INT } else { (size, name) }))?.word;
            field.integer(out, letter, word.bits, u32::from(size) * 8);
        }
        b'f' | b'F' | b'e' | b'E' | b'g' | b'G' | b'a' | b'A' => {
            let is_long = field.length == Length::LongDouble;
            let (kind, name) =
                if is_long { (call.long_double(), "long double") } else { (FloatFormat::Double, "double") };
            let value = call.variadic_float(&argument(Wanted::float(kind, name))?, kind)?;
            let is_finite = !value.is_nan() && !value.is_infinite();
            let base = if is_finite && letter.eq_ignore_ascii_case(&b'a') { "0x" } else { "" };
            let mut prefix = format!("{}{base}", field.sign(value.is_negative()));
            let mut digits = real_digits::spell(value.with_sign(false), letter.to_ascii_lowercase(), field);
            if letter.is_ascii_uppercase() {
                prefix.make_ascii_uppercase();
                digits.make_ascii_uppercase();
            }
            field.pad(out, &prefix, digits.as_bytes(), is_finite);
        }
        b'c' => {
            let code = argument(Wanted::integer(INT))?.word.bits as u32;
            field.pad(out, "", &if field.length == Length::Long { encode(&[code]) } else { vec![code as u8] }, false);
        }
        b's' => {
            let string = argument(Wanted::integer(field.length.character(call)).pointer())?.word;
            let limit = field.precision.map_or(u64::MAX, |precision| precision as u64);
            if field.length == Length::Long {
                field.pad(out, "", &encode(&call.wide_string(string, limit)?), false);
            } else {
                let text = call.string_at(string, limit)?;
                printed.strings.push((string, limit.min(text.len() as u64 + 1)));
                field.pad(out, "", text, false);
            }
        }
        b'p' => {
            let address = argument(Wanted::any_pointer("void *"))?.word.bits;
            field.pad(out, "", if address == 0 { "(nil)".into() } else { format!("{address:#x}") }.as_bytes(), false);
        }
        b'n' => {
            let integer = field.length.integer(call);
            call.write_integer(argument(Wanted::integer(integer).pointer())?.word, integer.0, out.len() as i64)?;
        }
        _ => return format.invalid(),
    }
    Ok(())
}

/// Wide characters are written as UTF-8.
fn encode(codes: &[u32]) -> Vec<u8> {
    codes.iter().map(|&code| char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)).collect::<String>().into()
}

impl Field {
    pub fn has(&self, flag: u8) -> bool {
        self.flags.contains(&flag)
    }

    fn sign(&self, is_negative: bool) -> &'static str {
        match () {
            _ if is_negative => "-",
            _ if self.has(b'+') => "+",
            _ if self.has(b' ') => " ",
            _ => "",
        }
    }

    fn integer(&self, out: &mut Vec<u8>, letter: u8, bits: u64, width: u32) {
        let unsigned = u128::from(bits) & low_bits(width);
        let signed = sign_extend(unsigned, width);
        let marked = |mark| if self.has(b'#') && unsigned != 0 { mark } else { "" };
        let (prefix, digits) = match letter {
            b'd' | b'i' => (self.sign(signed < 0), signed.unsigned_abs().to_string()),
            b'u' => ("", unsigned.to_string()),
            b'o' => ("", format!("{unsigned:o}")),
            b'x' => (marked("0x"), format!("{unsigned:x}")),
            b'X' => (marked("0X"), format!("{unsigned:X}")),
            b'b' => (marked("0b"), format!("{unsigned:b}")),
            _ => (marked("0B"), format!("{unsigned:b}")),
        };
        let digits = digits.trim_start_matches('0');
        let mut zeros = self.precision.unwrap_or(1).saturating_sub(digits.len());
        if letter == b'o' && self.has(b'#') {
            zeros = zeros.max(1);
        }
        self.pad(out, prefix, ("0".repeat(zeros) + digits).as_bytes(), self.precision.is_none());
    }

    /// Zeros that fill the field go between the prefix and the text.
    fn pad(&self, out: &mut Vec<u8>, prefix: &str, text: &[u8], takes_zeros: bool) {
        let room = self.width.saturating_sub(prefix.len() + text.len());
        let [before, zeros, after] = match () {
            _ if self.has(b'-') => [0, 0, room],
            _ if self.has(b'0') && takes_zeros => [0, room, 0],
            _ => [room, 0, 0],
        };
        out.resize(out.len() + before, b' ');
        out.extend_from_slice(prefix.as_bytes());
        out.resize(out.len() + zeros, b'0');
        out.extend_from_slice(text);
        out.resize(out.len() + after, b' ');
    }
}
