//! The end of a stream that may have no end.

use std::collections::VecDeque;
use std::ops::Range;

pub struct Tail {
    limit: usize,
    kept: VecDeque<u8>,
    written: u64,
}

impl Tail {
    /// Keeps the last `limit` bytes.
    pub fn new(limit: usize) -> Self {
        Self { limit, kept: VecDeque::new(), written: 0 }
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.written += bytes.len() as u64;
        let bytes = &bytes[bytes.len().saturating_sub(self.limit)..];
        self.kept.drain(..(self.kept.len() + bytes.len()).saturating_sub(self.limit));
        self.kept.extend(bytes);
    }

    /// How many bytes the stream has had, kept or not.
    pub fn written(&self) -> u64 {
        self.written
    }

    /// How many bytes have been let go.
    pub fn dropped(&self) -> u64 {
        self.written - self.kept.len() as u64
    }

    /// What is kept of this `part` of the stream.
    pub fn text(&self, part: Range<u64>) -> String {
        let [start, end] = [part.start, part.end].map(|at| at.saturating_sub(self.dropped()));
        let bytes: Vec<u8> = self.kept.range(start as usize..end as usize).copied().collect();
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_end_is_kept() {
        let mut tail = Tail::new(4);
        tail.push(b"abc");
        tail.push(b"def");
        assert_eq!([0..6, 0..1, 1..4].map(|part| tail.text(part)), ["cdef", "", "cd"]);
        tail.push(b"0123456\xff");
        assert_eq!(tail.text(0..tail.written()), "456\u{fffd}");
        assert_eq!(tail.dropped(), 10);
    }
}
