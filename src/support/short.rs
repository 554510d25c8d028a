//! Short text in a buffer of fixed size. Copying all of the buffer is much faster than copying a slice.

/// Text of fewer than `N` bytes, with its length in the last.
#[derive(Clone, Copy, Debug)]
pub struct Short<const N: usize>([u8; N]);

impl<const N: usize> Short<N> {
    pub fn new(text: &[u8]) -> Option<Self> {
        let mut bytes = [0; N];
        bytes[..N - 1].get_mut(..text.len())?.copy_from_slice(text);
        bytes[N - 1] = text.len() as u8;
        Some(Short(bytes))
    }

    #[inline(always)]
    pub fn append_to(&self, text: &mut Vec<u8>) {
        let end = text.len() + usize::from(self.0[N - 1]);
        text.extend_from_slice(&self.0);
        text.truncate(end);
    }
}
