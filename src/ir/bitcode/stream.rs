//! LLVM's bitstream: nested blocks of records, each a code and a list of numbers. Nothing here knows what they mean.
//!
//! Bits fill 32-bit little-endian words from the low end. A number of unknown size is a *VBR*: chunks whose top bit says
//! that another follows. In chunks of six bits, 40 is `101000` (8, and more) and then `000001` (1 × 32).

/// How a record starts, unless it starts with the number of an abbreviation.
const END_BLOCK: u32 = 0;
const ENTER_BLOCK: u32 = 1;
const DEFINE_ABBREVIATION: u32 = 2;
const UNABBREVIATED: u32 = 3;
const FIRST_ABBREVIATION: u32 = 4;

/// The bits that start a record. The format fixes them for the top level, and we choose them for every block.
const TOP_LEVEL_WIDTH: u32 = 2;
const BLOCK_WIDTH: u32 = 3;

/// One part of an abbreviation, which says how the records that use it are encoded.
#[derive(Clone, Copy)]
pub enum Encoding {
    /// A value that is not written at all.
    Literal(u32),
    Vbr6,
    /// A length, and that many bytes.
    Bytes,
    /// The same, aligned so that a reader can use them in place.
    Blob,
}

/// Valid in the block that defined it.
#[derive(Clone, Copy)]
pub struct Abbreviation {
    number: u32,
    parts: &'static [Encoding],
}

#[derive(Default)]
pub struct Stream {
    bytes: Vec<u8>,
    /// The bits that do not fill a word yet.
    pending: u64,
    pending_count: u32,
    open_blocks: Vec<OpenBlock>,
}

struct OpenBlock {
    /// Where its contents start, which is just after the word for their length.
    start: usize,
    abbreviation_count: u32,
}

impl Stream {
    /// A stream for a part of a block that another stream opens and ends. See [`Stream::append`].
    pub fn inside_block() -> Stream {
        Stream { open_blocks: vec![OpenBlock { start: 0, abbreviation_count: 0 }], ..Stream::default() }
    }

    /// Adds the other stream's bits. Both must end at a word, as they do after a block.
    pub fn append(&mut self, other: &Stream) {
        debug_assert!(self.pending_count == 0 && other.pending_count == 0);
        self.bytes.extend_from_slice(&other.bytes);
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        self.align();
        self.bytes
    }

    pub fn enter(&mut self, block: u32) {
        self.fixed(ENTER_BLOCK, if self.open_blocks.is_empty() { TOP_LEVEL_WIDTH } else { BLOCK_WIDTH });
        self.vbr(block.into(), 8);
        self.vbr(BLOCK_WIDTH.into(), 4);
        self.align();
        self.fixed(0, 32);
        self.open_blocks.push(OpenBlock { start: self.bytes.len(), abbreviation_count: 0 });
    }

    pub fn end(&mut self) {
        self.fixed(END_BLOCK, BLOCK_WIDTH);
        self.align();
        let start = self.open_blocks.pop().expect("a block is open").start;
        let words = ((self.bytes.len() - start) / 4) as u32;
        self.bytes[start - 4..start].copy_from_slice(&words.to_le_bytes());
    }

    #[inline]
    pub fn record(&mut self, code: u32, operands: &[u64]) {
        self.start_record(code, operands.len());
        for &operand in operands {
            self.vbr(operand, 6);
        }
    }

    /// A record whose last operands are the bytes of a text.
    pub fn text_record(&mut self, code: u32, operands: &[u64], text: &[u8]) {
        self.start_record(code, operands.len() + text.len());
        for operand in operands.iter().copied().chain(text.iter().map(|&byte| byte.into())) {
            self.vbr(operand, 6);
        }
    }

    pub fn define(&mut self, parts: &'static [Encoding]) -> Abbreviation {
        const FIXED: u32 = 1;
        const VBR: u32 = 2;
        const ARRAY: u32 = 3;
        const BLOB: u32 = 5;
        self.fixed(DEFINE_ABBREVIATION, BLOCK_WIDTH);
        // An array counts as two parts: itself and its element.
        let array_count = parts.iter().filter(|part| matches!(part, Encoding::Bytes)).count();
        self.vbr((parts.len() + array_count) as u64, 5);
        for &part in parts {
            match part {
                Encoding::Literal(value) => {
                    self.fixed(1, 1);
                    self.vbr(value.into(), 8);
                }
                Encoding::Vbr6 => self.define_part(VBR, Some(6)),
                Encoding::Bytes => {
                    self.define_part(ARRAY, None);
                    self.define_part(FIXED, Some(8));
                }
                Encoding::Blob => self.define_part(BLOB, None),
            }
        }
        let block = self.open_blocks.last_mut().expect("a block is open");
        let number = FIRST_ABBREVIATION + block.abbreviation_count;
        block.abbreviation_count += 1;
        debug_assert!(number < 1 << BLOCK_WIDTH);
        Abbreviation { number, parts }
    }

    /// `operands` are for the abbreviation's numbers, and `bytes` for its last part.
    pub fn abbreviated(&mut self, abbreviation: Abbreviation, operands: &[u64], bytes: &[u8]) {
        self.fixed(abbreviation.number, BLOCK_WIDTH);
        for &operand in operands {
            self.vbr(operand, 6);
        }
        self.vbr(bytes.len() as u64, 6);
        if let Some(Encoding::Blob) = abbreviation.parts.last() {
            self.align();
            self.bytes.extend_from_slice(bytes);
            self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
        } else {
            for &byte in bytes {
                self.fixed(byte.into(), 8);
            }
        }
    }

    #[inline(always)]
    pub fn fixed(&mut self, value: u32, width: u32) {
        self.pending |= u64::from(value) << self.pending_count;
        self.pending_count += width;
        if self.pending_count >= 32 {
            self.bytes.extend_from_slice(&(self.pending as u32).to_le_bytes());
            self.pending >>= 32;
            self.pending_count -= 32;
        }
    }

    #[inline(always)]
    pub fn vbr(&mut self, mut value: u64, width: u32) {
        let more = 1 << (width - 1);
        while value >= more {
            self.fixed((value % more + more) as u32, width);
            value /= more;
        }
        self.fixed(value as u32, width);
    }

    #[inline(always)]
    fn start_record(&mut self, code: u32, operand_count: usize) {
        self.fixed(UNABBREVIATED, BLOCK_WIDTH);
        self.vbr(code.into(), 6);
        self.vbr(operand_count as u64, 6);
    }

    fn define_part(&mut self, kind: u32, width: Option<u64>) {
        self.fixed(0, 1);
        self.fixed(kind, 3);
        if let Some(width) = width {
            self.vbr(width, 5);
        }
    }

    fn align(&mut self) {
        if self.pending_count > 0 {
            self.fixed(0, 32 - self.pending_count);
        }
    }
}

/// A number with its sign in the lowest bit, so that a small negative one takes few chunks.
pub fn signed(value: i64) -> u64 {
    value.unsigned_abs() << 1 | u64::from(value < 0)
}
