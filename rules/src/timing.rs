//! Fair timing: a player gets their network's round trip back, up to a cap.

use quizhall_protocol::Millis;

/// Milliseconds on a room's own clock, which stands still while it is paused or down.
pub type GameTime = u64;

/// The most that a slow connection is refunded, unless the operator chooses otherwise.
pub const DEFAULT_REFUND_CAP: Millis = 300;

const SAMPLES: usize = 5;

/// The latest round trips that the server measured to one client.
#[derive(Debug, Clone, Copy, Default)]
pub struct RoundTrips {
    latest: [u16; SAMPLES],
    count: u8,
}

impl RoundTrips {
    pub fn record(&mut self, round_trip: Millis) {
        self.latest.rotate_right(1);
        self.latest[0] = u16::try_from(round_trip).unwrap_or(u16::MAX);
        self.count = (self.count + 1).min(SAMPLES as u8);
    }

    /// How many measurements the median rests on.
    pub fn samples(&self) -> usize {
        self.count.into()
    }

    /// The median, so that one stalled packet changes nothing. Zero until one is measured.
    pub fn median(&self) -> Millis {
        let mut latest = self.latest;
        let known = &mut latest[..self.samples()];
        known.sort_unstable();
        known.get(known.len().saturating_sub(1) / 2).map_or(0, |median| (*median).into())
    }

    pub fn refund(&self, cap: Millis) -> Millis {
        self.median().min(cap)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refund(round_trips: &[Millis]) -> Millis {
        let mut measured = RoundTrips::default();
        round_trips.iter().for_each(|round_trip| measured.record(*round_trip));
        measured.refund(DEFAULT_REFUND_CAP)
    }

    #[test]
    fn the_refund_is_the_capped_median_of_the_latest_five() {
        assert_eq!(refund(&[]), 0);
        assert_eq!(refund(&[80]), 80);
        assert_eq!(refund(&[20, 9_000]), 20);
        assert_eq!(refund(&[20, 9_000, 30]), 30);
        assert_eq!(refund(&[900, 100_000, 900]), 300);
        assert_eq!(refund(&[250, 250, 250, 250, 10, 10, 10]), 10);
    }
}
