//! Which connections get in.
//!
//! While there is room, any number may share an address: a venue's wifi is one address. Only the
//! last fifth of the places is kept from addresses that already hold many.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;

use parking_lot::Mutex;

/// What an address may always hold, if the server is not full.
const FAIR_SHARE: u32 = 1_000;
/// Descriptors left for the store, files and connections being refused.
const RESERVED_DESCRIPTORS: u64 = 256;
const MOST_BY_DEFAULT: u64 = 200_000;

pub struct Admission {
    capacity: u32,
    open: Mutex<Open>,
}

#[derive(Default)]
struct Open {
    total: u32,
    by_address: HashMap<IpAddr, u32>,
}

/// One connection's place, given back when it is dropped.
pub struct Permit {
    admission: Arc<Admission>,
    /// What limits count by: an IPv4 address or an IPv6 /64.
    pub address: IpAddr,
}

impl Admission {
    /// By default as many as the descriptor limit allows, after raising it.
    pub fn new(capacity: Option<u32>) -> Arc<Self> {
        let wanted = capacity.map_or(MOST_BY_DEFAULT, u64::from);
        let descriptors =
            rlimit::increase_nofile_limit(wanted + RESERVED_DESCRIPTORS).unwrap_or(1024);
        let possible = descriptors.saturating_sub(RESERVED_DESCRIPTORS).max(descriptors / 2);
        Arc::new(Self { capacity: wanted.min(possible) as u32, open: Mutex::default() })
    }

    pub fn capacity(&self) -> u32 {
        self.capacity
    }

    pub fn admit(self: &Arc<Self>, peer: IpAddr) -> Option<Permit> {
        let address = match peer.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() & (u128::MAX << 64)).into(),
            ip => ip,
        };
        let mut open = self.open.lock();
        let crowded = open.total >= self.capacity - self.capacity / 5;
        let greedy = open.by_address.get(&address).is_some_and(|held| *held >= FAIR_SHARE);
        if open.total >= self.capacity || (crowded && greedy) {
            return None;
        }
        open.total += 1;
        *open.by_address.entry(address).or_default() += 1;
        Some(Permit { admission: self.clone(), address })
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut open = self.admission.open.lock();
        open.total -= 1;
        let held = open.by_address.entry(self.address).or_insert(1);
        *held -= 1;
        if *held == 0 {
            open.by_address.remove(&self.address);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fill(admission: &Arc<Admission>, peer: &str) -> Vec<Permit> {
        std::iter::from_fn(|| admission.admit(peer.parse().unwrap())).collect()
    }

    #[test]
    fn one_address_can_take_four_fifths_and_others_the_rest() {
        let admission = Arc::new(Admission { capacity: 5_000, open: Mutex::default() });
        let crowd = fill(&admission, "2001:db8::1");
        assert_eq!(crowd.len(), 4_000);
        assert_eq!(fill(&admission, "2001:db8::2").len(), 0, "the same /64");
        assert_eq!(fill(&admission, "192.0.2.1").len(), 1_000);
        drop(crowd);
        assert!(admission.open.lock().by_address.is_empty());
    }
}
