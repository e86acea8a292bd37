//! How many connections the server takes, given the descriptors that the system allows.

/// Descriptors left for the store, files and connections being refused.
const RESERVED_DESCRIPTORS: u64 = 256;
const PLACES_BY_DEFAULT: u32 = 200_000;
const LEAST_SPARE: u32 = 64;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Limits {
    /// From this many sockets on, newcomers are refused.
    pub places: u32,
    /// The most connections of any kind. The spare ones serve pages, probes and those who return.
    pub connections: u32,
}

impl Limits {
    /// Raises the descriptor limit as far as the system allows, and fits the places into it.
    pub fn of_this_process(wanted: Option<u32>) -> Self {
        let descriptors = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(1024);
        let limits = Self::within(descriptors, wanted.unwrap_or(PLACES_BY_DEFAULT));
        if wanted.is_some_and(|wanted| wanted > limits.places) {
            let (places, advice) = (limits.places, "raise the hard limit on open files");
            tracing::warn!(descriptors, places, "--max-connections is out of reach; {advice}");
        }
        limits
    }

    /// A quarter more are spare, or a fiftieth if descriptors are short.
    pub fn within(descriptors: u64, wanted: u32) -> Self {
        let possible = descriptors.saturating_sub(RESERVED_DESCRIPTORS).max(descriptors / 2);
        let possible = u32::try_from(possible).unwrap_or(u32::MAX);
        let connections = wanted.saturating_add(LEAST_SPARE.max(wanted / 4)).min(possible);
        let spare = LEAST_SPARE.min(possible / 2).max(connections / 50);
        Self { places: wanted.min(connections - spare), connections }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn some_connections_are_always_spare() {
        for (descriptors, wanted, places, connections) in [
            (1 << 20, 200_000, 200_000, 250_000),
            (1 << 20, 3, 3, 67),
            (20_000, 200_000, 19_350, 19_744),
            (1_024, 200_000, 704, 768),
            (64, 200_000, 16, 32),
            (u64::MAX, u32::MAX, u32::MAX - u32::MAX / 50, u32::MAX),
        ] {
            assert_eq!(Limits::within(descriptors, wanted), Limits { places, connections });
        }
    }
}
