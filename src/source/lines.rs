//! Tells the line and the column of a byte without searching.
//!
//! The text is cut into blocks of 64 bytes, each with its first line's number and a bit for each line break. The line of
//! a byte is that number plus the count of the bits before it. In `ab\ncd\ne` the bits are 2 and 5, so the byte at 4 has
//! one before it: it is on line 2, which starts at 3.

use std::sync::OnceLock;

use memchr::{memchr_iter, memrchr};

use super::lanes::{LANES, any_of, first_or_padded};

const BLOCK_BYTES: usize = u64::BITS as usize;
const PAGE_BYTES: usize = 64 * BLOCK_BYTES;

/// Where the lines of one text end. A line ends with LF, CR LF or CR.
#[derive(Debug)]
pub(super) struct Lines(Vec<Page>);

#[derive(Debug)]
struct Page {
    /// As in its first block.
    line: u32,
    line_start: u32,
    /// All 64, worked out when one is asked for. A compilation that only meets `__LINE__` asks for few.
    blocks: OnceLock<Box<[Block]>>,
}

/// The line breaks among [`BLOCK_BYTES`] bytes.
#[derive(Clone, Copy, Debug)]
struct Block {
    /// A bit for each byte that is the last of its line.
    breaks: u64,
    /// The number of the line that holds the first byte, and the offset at which that line starts.
    line: u32,
    line_start: u32,
}

impl Lines {
    pub fn of(text: &[u8]) -> Lines {
        let mut pages = Vec::with_capacity(text.len() / PAGE_BYTES + 1);
        let mut line = 1;
        let mut line_start = 0;
        for start in (0..=text.len()).step_by(PAGE_BYTES) {
            pages.push(Page { line, line_start, blocks: OnceLock::new() });
            let page = &text[start..text.len().min(start + PAGE_BYTES)];
            let mut last_break = memrchr(b'\n', page);
            line += memchr_iter(b'\n', page).count() as u32;
            for lone_return in memchr_iter(b'\r', page).filter(|at| text.get(start + at + 1) != Some(&b'\n')) {
                line += 1;
                last_break = last_break.max(Some(lone_return));
            }
            if let Some(last_break) = last_break {
                line_start = (start + last_break + 1) as u32;
            }
        }
        Lines(pages)
    }

    /// The number of the line of `text` that holds `offset`, counted from 1, and the offset at which it starts.
    #[inline]
    pub fn line_at(&self, text: &[u8], offset: u32) -> (u32, u32) {
        let page = &self.0[offset as usize / PAGE_BYTES];
        let in_page = offset as usize % PAGE_BYTES;
        let list = || {
            let all = blocks(text, offset as usize - in_page, (page.line, page.line_start));
            all.take(PAGE_BYTES / BLOCK_BYTES).collect()
        };
        let block = page.blocks.get_or_init(list)[in_page / BLOCK_BYTES];
        let within = offset % u64::BITS;
        block.after(block.breaks & !(u64::MAX << within), offset - within)
    }
}

/// The blocks from `offset` on, which is in the line `line` that starts at `line_start`. The last holds the text's end.
fn blocks(text: &[u8], offset: usize, (mut line, mut line_start): (u32, u32)) -> impl Iterator<Item = Block> {
    (offset / BLOCK_BYTES..text.len() / BLOCK_BYTES + 1).map(move |index| {
        let start = index * BLOCK_BYTES;
        let block = Block { breaks: breaks(&text[start..]), line, line_start };
        (line, line_start) = block.after(block.breaks, start as u32);
        block
    })
}

impl Block {
    /// The line after some of the breaks of this block, which begins at offset `start`.
    #[inline]
    fn after(self, breaks: u64, start: u32) -> (u32, u32) {
        let line_start = if breaks == 0 { self.line_start } else { start + u64::BITS - breaks.leading_zeros() };
        (self.line + breaks.count_ones(), line_start)
    }
}

/// The line breaks in the block that `text` begins with.
#[inline(always)]
fn breaks(text: &[u8]) -> u64 {
    let bytes: [u8; BLOCK_BYTES] = first_or_padded(text);
    let positions = |byte| {
        let masks = bytes.as_chunks::<LANES>().0.iter().map(|&lanes| any_of(lanes.into(), &[byte]).to_bitmask());
        masks.rev().fold(0, |all, mask| all << LANES | u64::from(mask))
    };
    let feeds = positions(b'\n');
    let returns = positions(b'\r');
    let before_feeds = feeds >> 1 | u64::from(text.get(BLOCK_BYTES) == Some(&b'\n')) << (BLOCK_BYTES - 1);
    feeds | returns & !before_feeds
}

#[cfg(test)]
mod tests {
    use super::Lines;

    #[test]
    fn every_offset_has_the_line_that_counting_gives() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in (0..300).chain([4095, 4096, 4097, 20_000]) {
            let plain_share = random.usize(1..200);
            let text: Vec<u8> = (0..length).map(|_| b"\r\nx"[random.usize(..2 + plain_share).min(2)]).collect();
            let lines = Lines::of(&text);
            let mut expected = (1, 0);
            for offset in 0..=length {
                assert_eq!(lines.line_at(&text, offset as u32), expected, "{offset} in {text:?}");
                if matches!(text[offset..], [b'\n' | b'\r', ..]) && !text[offset..].starts_with(b"\r\n") {
                    expected = (expected.0 + 1, offset as u32 + 1);
                }
            }
        }
    }
}
