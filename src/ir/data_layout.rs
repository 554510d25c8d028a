//! Alignments, and the part of a target's `datalayout` string that sizes IR types.

/// An alignment in bytes, which is a power of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Align(u8);

impl Align {
    /// Any address has it.
    pub const ONE: Align = Align(0);

    /// The largest power of two that divides `bytes`, which must not be zero.
    pub(crate) const fn from_bytes(bytes: u64) -> Align {
        Align(bytes.trailing_zeros() as u8)
    }

    /// For example 4 for an `int`.
    pub const fn bytes(self) -> u64 {
        1 << self.0
    }

    /// The alignment of an address `offset` bytes away from one with this alignment.
    pub(crate) const fn at_offset(self, offset: u64) -> Align {
        Align::from_bytes(self.bytes() | offset)
    }

    pub(crate) const fn round_up(self, size: u64) -> u64 {
        size.wrapping_add(self.bytes() - 1) & !(self.bytes() - 1)
    }
}

/// The alignment that the ABI demands of a type, and the one that LLVM gives it when free to choose.
#[derive(Clone, Copy, Debug)]
pub(super) struct Alignments {
    pub abi: Align,
    pub preferred: Align,
}

impl Alignments {
    pub fn both(bytes: u64) -> Alignments {
        let align = Align::from_bytes(bytes);
        Alignments { abi: align, preferred: align }
    }
}

#[derive(Clone, Debug)]
pub struct DataLayout {
    text: String,
    pointer_bits: u32,
    /// Sorted by width.
    integers: Vec<(u32, Alignments)>,
    /// Those that are listed.
    floats: Vec<(u32, Alignments)>,
}

impl DataLayout {
    pub fn parse(text: &str) -> DataLayout {
        let mut integers = [8, 16, 32].map(|bits| (bits, Alignments::both(u64::from(bits / 8)))).to_vec();
        integers.push((64, Alignments { abi: Align::from_bytes(4), preferred: Align::from_bytes(8) }));
        let mut floats = Vec::new();
        let mut pointer_bits = 64;
        for specification in text.split('-') {
            let Some((kind, numbers)) = specification.split_at_checked(1) else { continue };
            let mut numbers = numbers.split(':').map(|number| number.parse::<u32>().ok());
            match (kind, numbers.next().flatten(), numbers.next().flatten()) {
                ("p", None, Some(bits)) => pointer_bits = bits,
                ("i" | "f", Some(bits), Some(abi)) => {
                    let preferred = numbers.next().flatten().unwrap_or(abi);
                    let [abi, preferred] = [abi, preferred].map(|bits| Align::from_bytes(u64::from(bits / 8)));
                    let listed = if kind == "i" { &mut integers } else { &mut floats };
                    listed.retain(|&(width, _)| width != bits);
                    listed.push((bits, Alignments { abi, preferred }));
                }
                _ => {}
            }
        }
        integers.sort_by_key(|&(bits, _)| bits);
        DataLayout { text: text.to_owned(), pointer_bits, integers, floats }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn pointer_bits(&self) -> u32 {
        self.pointer_bits
    }

    pub(super) fn float_alignments(&self, bits: u32) -> Alignments {
        let listed = self.floats.iter().find(|&&(width, _)| width == bits);
        listed.map_or(Alignments::both(u64::from(bits / 8).next_power_of_two()), |&(_, alignments)| alignments)
    }

    /// An unlisted width is aligned as the next listed one, or else as the widest.
    pub(super) fn integer_alignments(&self, bits: u32) -> Alignments {
        let next = self.integers.partition_point(|&(width, _)| width < bits);
        self.integers[next.min(self.integers.len() - 1)].1
    }
}
