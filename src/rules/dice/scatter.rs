//! Small chances that nobody rolls: where a bend falls, how a tree leans.

/// A Mulberry32 sequence. It is written out here, and must never change, because a
/// saved piece's `look` has to give the same trees and outline in every release.
pub(crate) struct Scatter(u32);

impl Scatter {
    pub(crate) fn new(seed: u32) -> Scatter {
        Scatter(seed.wrapping_mul(0x9E37_79B9))
    }

    fn next(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x6D2B_79F5);
        let mut mix = (self.0 ^ (self.0 >> 15)).wrapping_mul(self.0 | 1);
        mix ^= mix.wrapping_add((mix ^ (mix >> 7)).wrapping_mul(mix | 61));
        mix ^ (mix >> 14)
    }

    pub(crate) fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * (self.next() >> 8) as f32 / (1 << 24) as f32
    }

    /// From `low` to `high`, both included.
    pub(crate) fn whole(&mut self, low: i16, high: i16) -> i16 {
        low + (self.next() % (high - low + 1).max(1) as u32) as i16
    }

    pub(crate) fn coin(&mut self) -> bool {
        self.next() & 1 == 1
    }
}
