//! Splits the template of an asm statement into text and references to operands.

use crate::sema::tree::TemplatePiece;

/// `operand_named` gives the number of `%[name]`. The error is a message.
pub(super) fn read_template(
    mut text: &[u8],
    operand_count: usize,
    operand_named: impl Fn(&[u8]) -> Option<usize>,
) -> Result<Vec<TemplatePiece>, String> {
    let mut pieces = Vec::new();
    while let [first, rest @ ..] = text {
        let piece;
        (piece, text) = match (*first, rest) {
            (b'%', [literal @ (b'%' | b'{' | b'|' | b'}'), rest @ ..]) => (TemplatePiece::Byte(*literal), rest),
            (b'%', [b'=', rest @ ..]) => (TemplatePiece::UniqueNumber, rest),
            (b'%', _) => {
                let (modifier, rest) = match rest {
                    [letter, rest @ ..] if letter.is_ascii_alphabetic() => (Some(char::from(*letter)), rest),
                    _ => (None, rest),
                };
                let (number, rest) = operand_reference(rest, &operand_named)?;
                if number >= operand_count {
                    return Err(format!("this asm statement has no operand '%{number}'"));
                }
                (TemplatePiece::Operand { number, modifier }, rest)
            }
            (b'{' | b'|' | b'}', _) => (TemplatePiece::Dialect(*first), rest),
            (byte, _) => (TemplatePiece::Byte(byte), rest),
        };
        pieces.push(piece);
    }
    Ok(pieces)
}

fn operand_reference(text: &[u8], operand_named: impl Fn(&[u8]) -> Option<usize>) -> Result<(usize, &[u8]), String> {
    if let [b'[', rest @ ..] = text {
        let end = memchr::memchr(b']', rest).ok_or("this asm template has a '%[' without a ']'")?;
        let name = &rest[..end];
        let unknown = || format!("this asm statement has no operand named '{}'", String::from_utf8_lossy(name));
        return Ok((operand_named(name).ok_or_else(unknown)?, &rest[end + 1..]));
    }
    let (digits, rest) = text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count());
    let number = String::from_utf8_lossy(digits).parse();
    Ok((number.or(Err("a '%' in this asm template names no operand; write '%%' for a percent sign"))?, rest))
}
