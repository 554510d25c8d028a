//! Tables that are kept as sorted lines of text. They are searched in place, so they cost nothing until then.

use std::cmp::Ordering;

/// The offset of the line whose first word is `key`.
pub fn find_row(table: &str, key: &str) -> Option<usize> {
    // Both are always the start of a line.
    let mut low = 0;
    let mut high = table.len();
    while low < high {
        let start = table[..low.midpoint(high)].rfind('\n').map_or(0, |newline| newline + 1);
        let row = row_at(table, start);
        match row.split(' ').next()?.cmp(key) {
            Ordering::Less => low = start + row.len() + 1,
            Ordering::Equal => return Some(start),
            Ordering::Greater => high = start,
        }
    }
    None
}

/// The line that starts at `offset`.
pub fn row_at(table: &str, offset: usize) -> &str {
    table[offset..].lines().next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::find_row;

    #[test]
    fn only_whole_keys_are_found() {
        let table = "ab 1\nabc 2\nb 3 and more\nd 4\n";
        let found = ["a", "ab", "abc", "b", "c", "d", "e"].map(|key| find_row(table, key));
        assert_eq!(found, [None, Some(0), Some(5), Some(11), None, Some(24), None]);
    }
}
