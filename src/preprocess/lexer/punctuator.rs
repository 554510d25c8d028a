//! Recognizes punctuators (C23 6.4.6). A table made from their spellings settles most by their first two bytes.

use crate::preprocess::TokenKind;

const DIGRAPHS: [(&str, TokenKind); 6] = [
    ("<:", TokenKind::LeftBracket),
    (":>", TokenKind::RightBracket),
    ("<%", TokenKind::LeftBrace),
    ("%>", TokenKind::RightBrace),
    ("%:", TokenKind::Hash),
    ("%:%:", TokenKind::HashHash),
];

/// The bytes that can continue a punctuator, or start a comment or a line splice. Each has a column of the table, after
/// one for the rest and one for digits.
const SECOND_BYTES: &[u8] = b"-+<>&|=:#%./*\\";
const COLUMN_COUNT: usize = 16;
const DIGIT_COLUMN: usize = 1;

const COLUMNS: [u8; 256] = {
    let mut columns = [0; 256];
    let mut index = 0;
    while index < SECOND_BYTES.len() {
        columns[SECOND_BYTES[index] as usize] = index as u8 + 2;
        if index < 10 {
            columns[b'0' as usize + index] = DIGIT_COLUMN as u8;
        }
        index += 1;
    }
    columns
};

/// By first byte and column: the kind and the length, unless it takes more to tell them.
static TABLE: [[Option<(TokenKind, u8)>; COLUMN_COUNT]; 128] = {
    let mut table = [[None; COLUMN_COUNT]; 128];
    // The longest match wins, so longer spellings are entered later.
    let mut length = 1;
    while length <= 3 {
        let mut index = 0;
        while index < TokenKind::PUNCTUATORS.len() {
            let kind = TokenKind::ALL[index];
            match (length, TokenKind::PUNCTUATORS[index].as_bytes()) {
                (1, &[first]) => table[first as usize] = [Some((kind, 1)); COLUMN_COUNT],
                (2, &[first, second]) => table[first as usize][column(second)] = Some((kind, 2)),
                (3, &[first, second, _]) => table[first as usize][column(second)] = None,
                _ => {}
            }
            index += 1;
        }
        length += 1;
    }
    let mut index = 0;
    while index < DIGRAPHS.len() {
        let spelling = DIGRAPHS[index].0.as_bytes();
        table[spelling[0] as usize][column(spelling[1])] = None;
        index += 1;
    }
    let mut first = 0;
    while first < table.len() {
        table[first][column(b'\\')] = None;
        first += 1;
    }
    table[b'.' as usize][DIGIT_COLUMN] = None;
    table[b'/' as usize][column(b'/')] = None;
    table[b'/' as usize][column(b'*')] = None;
    table
};

const fn column(second: u8) -> usize {
    COLUMNS[second as usize] as usize % COLUMN_COUNT
}

/// The kind and the length of the punctuator that starts with these bytes, if they settle it.
#[inline(always)]
pub(super) fn common(first: u8, second: u8) -> Option<(TokenKind, usize)> {
    TABLE.get(first as usize)?[column(second)].map(|(kind, length)| (kind, length.into()))
}

/// The kind and the length of the longest punctuator that `text` begins with.
pub(in crate::preprocess) fn longest(text: &[u8], has_digraphs: bool) -> Option<(TokenKind, usize)> {
    let usual = TokenKind::PUNCTUATORS.iter().copied().zip(TokenKind::ALL.iter().copied());
    let all = usual.chain(DIGRAPHS.into_iter().filter(|_| has_digraphs));
    let matches = all
        .filter(|(spelling, _)| text.first() == spelling.as_bytes().first() && text.starts_with(spelling.as_bytes()));
    matches.map(|(spelling, kind)| (kind, spelling.len())).max_by_key(|&(_, length)| length)
}

#[cfg(test)]
mod tests {
    use super::{common, longest};

    #[test]
    fn the_table_agrees_with_the_spellings() {
        let mut settled = 0;
        for (first, second) in (0..=255).flat_map(|first| (0..=255).map(move |second| (first, second))) {
            let Some(answer) = common(first, second) else { continue };
            settled += 1;
            for (third, has_digraphs) in [(b'=', false), (b'.', true), (b'%', true)] {
                assert_eq!(longest(&[first, second, third, b':'], has_digraphs), Some(answer), "{first} {second}");
            }
        }
        assert!(settled > 6000);
    }
}
