//! Chance. Each draw is a hash of the seed and the draw's own name, so it depends on no other
//! draw, is the same in every release, and can be checked with `sha256sum`.

use sha2::{Digest, Sha256};

#[derive(Clone, Copy)]
pub(super) struct Draws<'a>(pub &'a str);

impl Draws<'_> {
    /// The first eight bytes of the SHA-256 of `seed/name`, big-endian.
    pub fn number(self, name: &str) -> u64 {
        let hash = Sha256::digest(format!("{}/{name}", self.0));
        hash.iter().take(8).fold(0, |number, byte| number << 8 | u64::from(*byte))
    }

    /// The lowest bit counts as the highest, so that a fair coin is true for an odd number.
    pub fn coin(self, name: &str, probability: f64) -> bool {
        let threshold = ((1.0 - probability) * 2f64.powi(64)) as u128;
        u128::from(self.number(name).rotate_right(1)) >= threshold
    }

    pub fn pick<'a, T>(self, name: &str, among: &'a [T]) -> Option<&'a T> {
        among.get(self.number(name).checked_rem(among.len() as u64)? as usize)
    }
}
