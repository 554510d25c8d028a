//! Tells the line and the column of a byte without searching.

use super::lanes::{LANES, any_of, first_lanes};

const STRETCH_BYTES: usize = u64::BITS as usize;

/// Where the lines of one text end. A line ends with LF, CR LF or CR.
#[derive(Debug)]
pub(super) struct Lines(Vec<Stretch>);

/// The line breaks among [`STRETCH_BYTES`] bytes.
#[derive(Clone, Copy, Debug)]
struct Stretch {
    /// A bit for each byte that is the last of its line.
    breaks: u64,
    /// The number of the line that holds the first byte, and the offset at which that line starts.
    line: u32,
    line_start: u32,
}

impl Lines {
    pub fn of(text: &[u8]) -> Lines {
        let (mut line, mut line_start) = (1, 0);
        let stretch_at = |start: usize| {
            let stretch = Stretch { breaks: breaks(&text[start..]), line, line_start };
            (line, line_start) = stretch.after(stretch.breaks, start as u32);
            stretch
        };
        Lines((0..=text.len()).step_by(STRETCH_BYTES).map(stretch_at).collect())
    }

    /// The number of the line that holds `offset`, counted from 1, and the offset at which it starts.
    #[inline]
    pub fn line_at(&self, offset: u32) -> (u32, u32) {
        let (stretch, within) = (self.0[offset as usize / STRETCH_BYTES], offset % u64::BITS);
        stretch.after(stretch.breaks & !(u64::MAX << within), offset - within)
    }
}

impl Stretch {
    /// The line after some of the breaks of this stretch, which begins at offset `start`.
    #[inline]
    fn after(self, breaks: u64, start: u32) -> (u32, u32) {
        let line_start = if breaks == 0 { self.line_start } else { start + u64::BITS - breaks.leading_zeros() };
        (self.line + breaks.count_ones(), line_start)
    }
}

/// The line breaks in the stretch that `text` begins with.
#[inline]
fn breaks(text: &[u8]) -> u64 {
    let (mut feeds, mut returns) = (0, 0);
    for start in (0..STRETCH_BYTES).step_by(LANES) {
        let lanes = first_lanes(text.get(start..).unwrap_or_default()).into();
        feeds |= u64::from(any_of(lanes, b"\n").to_bitmask()) << start;
        returns |= u64::from(any_of(lanes, b"\r").to_bitmask()) << start;
    }
    let before_feeds = feeds >> 1 | u64::from(text.get(STRETCH_BYTES) == Some(&b'\n')) << (STRETCH_BYTES - 1);
    feeds | returns & !before_feeds
}

#[cfg(test)]
mod tests {
    use super::Lines;

    #[test]
    fn every_offset_has_the_line_that_counting_gives() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in 0..300 {
            let plain_share = random.usize(1..200);
            let text: Vec<u8> = (0..length).map(|_| b"\r\nx"[random.usize(..2 + plain_share).min(2)]).collect();
            let (lines, mut expected) = (Lines::of(&text), (1, 0));
            for offset in 0..=length {
                assert_eq!(lines.line_at(offset as u32), expected, "{offset} in {text:?}");
                if matches!(text[offset..], [b'\n' | b'\r', ..]) && !text[offset..].starts_with(b"\r\n") {
                    expected = (expected.0 + 1, offset as u32 + 1);
                }
            }
        }
    }
}
