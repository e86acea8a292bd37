//! Which connections get in, and which sockets get a place.
//!
//! There are more connections than places, so a full server still serves its pages and probes, and
//! can hear whether a socket belongs to someone who is returning to a game.
//!
//! While there is room, any number may share an address: a venue's wifi is one address. Only the
//! last fifth is kept from addresses that already hold many.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Once};

use axum::http::HeaderMap;
use parking_lot::Mutex;

use super::Limits;
use super::proxies::{FORWARDED_FOR, Proxies};

/// What an address may always hold, of places and of other connections, if the server is not full.
const FAIR_SHARE: u32 = 1_000;

pub struct Admission {
    limits: Limits,
    proxies: Proxies,
    open: Mutex<Open>,
    stray_header: Once,
}

#[derive(Default)]
struct Open {
    connections: u32,
    places: u32,
    /// Proxies are not in here; the clients behind them are.
    by_address: HashMap<IpAddr, Share>,
}

#[derive(Default, PartialEq)]
struct Share {
    places: u32,
    others: u32,
}

pub struct Usage {
    pub limits: Limits,
    pub connections: u32,
    pub places: u32,
}

/// Who wants a place.
#[derive(Clone, Copy)]
pub enum Claim {
    Newcomer,
    /// It may be a game's projector, so it gets half of the spare connections.
    Screen,
    /// Has shown a run, a seat or a host's token.
    Returning,
}

/// One connection, or one request on a proxy's. What it holds is given back when it is dropped.
pub struct Permit {
    through: Through,
    /// What limits count by: an IPv4 address or an IPv6 /64.
    pub address: IpAddr,
    has_place: AtomicBool,
}

enum Through {
    Direct(Arc<Admission>),
    /// The connection is a proxy's, and `address` is exact.
    Proxy(Arc<Admission>),
    Forwarded(Arc<Permit>),
}

impl Admission {
    pub fn new(limits: Limits, proxies: Proxies) -> Arc<Self> {
        Arc::new(Self { limits, proxies, open: Mutex::default(), stray_header: Once::new() })
    }

    pub fn usage(&self) -> Usage {
        let open = self.open.lock();
        Usage { limits: self.limits, connections: open.connections, places: open.places }
    }

    pub fn is_using_spares(&self) -> bool {
        self.open.lock().connections > self.limits.places
    }

    pub fn admit(self: &Arc<Self>, peer: IpAddr) -> Option<Permit> {
        let mut open = self.open.lock();
        if open.connections >= self.limits.connections {
            return None;
        }
        let (through, address) = if self.proxies.trust(peer) {
            (Through::Proxy(self.clone()), peer)
        } else {
            (Through::Direct(self.clone()), self.count_client(&mut open, peer)?)
        };
        open.connections += 1;
        Some(Permit { through, address, has_place: false.into() })
    }

    fn count_client(&self, open: &mut Open, client: IpAddr) -> Option<IpAddr> {
        let address = match client.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() & (u128::MAX << 64)).into(),
            ip => ip,
        };
        let share = open.by_address.entry(address).or_default();
        if self.is_crowd(open.connections) && share.others >= FAIR_SHARE {
            return None;
        }
        share.others += 1;
        Some(address)
    }

    fn is_crowd(&self, count: u32) -> bool {
        count >= self.limits.places - self.limits.places / 5
    }
}

impl Permit {
    /// The permit for one request: the connection's own, or behind a proxy one for the client.
    pub fn for_request(self: &Arc<Self>, headers: &HeaderMap) -> Option<Arc<Self>> {
        let admission = self.admission();
        if !matches!(self.through, Through::Proxy(_)) {
            if headers.contains_key(FORWARDED_FOR) {
                admission.stray_header.call_once(|| {
                    let advice = "if that is your proxy, name it in --trusted-proxies";
                    tracing::warn!(from = %self.address, "X-Forwarded-For is ignored; {advice}");
                });
            }
            return Some(self.clone());
        }
        let client = admission.proxies.client(self.address, headers);
        let address = admission.count_client(&mut admission.open.lock(), client)?;
        let through = Through::Forwarded(self.clone());
        Some(Arc::new(Self { through, address, has_place: false.into() }))
    }

    pub fn admission(&self) -> &Admission {
        match &self.through {
            Through::Direct(admission) | Through::Proxy(admission) => admission,
            Through::Forwarded(connection) => connection.admission(),
        }
    }

    pub fn has_place(&self) -> bool {
        self.has_place.load(Relaxed)
    }

    /// Says whether this socket now has a place, which it then keeps.
    pub fn take_place(&self, claim: Claim) -> bool {
        if self.has_place() {
            return true;
        }
        let admission = self.admission();
        let Limits { places: most, connections } = admission.limits;
        let Open { places, by_address, .. } = &mut *admission.open.lock();
        let Some(share) = by_address.get_mut(&self.address) else { return false };
        let is_greedy = admission.is_crowd(*places) && share.places >= FAIR_SHARE;
        let is_free = match claim {
            Claim::Newcomer => *places < most && !is_greedy,
            Claim::Screen => *places < most.midpoint(connections),
            Claim::Returning => true,
        };
        if is_free && !self.has_place.swap(true, Relaxed) {
            *places += 1;
            share.places += 1;
            share.others -= 1;
        }
        is_free
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut open = self.admission().open.lock();
        open.connections -= u32::from(!matches!(self.through, Through::Forwarded(_)));
        open.places -= u32::from(self.has_place());
        if !matches!(self.through, Through::Proxy(_))
            && let Some(share) = open.by_address.get_mut(&self.address)
        {
            *(if self.has_place() { &mut share.places } else { &mut share.others }) -= 1;
            if *share == Share::default() {
                open.by_address.remove(&self.address);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROXY: &str = "10.0.0.1";

    fn admission() -> Arc<Admission> {
        let limits = Limits { places: 5_000, connections: 6_000 };
        Admission::new(limits, Proxies(vec![PROXY.parse().unwrap()]))
    }

    /// A connection from `peer` with a request that says it is for `client`.
    fn request(admission: &Arc<Admission>, peer: &str, client: &str) -> Option<Arc<Permit>> {
        let headers =
            HeaderMap::from_iter([(FORWARDED_FOR.parse().unwrap(), client.parse().unwrap())]);
        Arc::new(admission.admit(peer.parse().unwrap())?).for_request(&headers)
    }

    #[test]
    fn one_address_gets_four_fifths_of_the_places_with_or_without_a_proxy() {
        for proxy in [None, Some(PROXY)] {
            let admission = admission();
            let fill = |client: &str, claim| -> Vec<_> {
                let socket = || request(&admission, proxy.unwrap_or(client), client);
                std::iter::from_fn(socket).take_while(|permit| permit.take_place(claim)).collect()
            };
            let all = [
                fill("2001:db8::1", Claim::Newcomer),
                fill("2001:db8::2", Claim::Newcomer),
                fill("192.0.2.1", Claim::Newcomer),
                fill("192.0.2.2", Claim::Newcomer),
                fill("2001:db8::1", Claim::Screen),
                fill("2001:db8::1", Claim::Returning),
            ];
            assert_eq!(all.each_ref().map(Vec::len), [4_000, 0, 1_000, 0, 500, 500]);
            drop(all);
            let open = admission.open.lock();
            assert_eq!((open.connections, open.places, open.by_address.len()), (0, 0, 0));
        }
    }

    #[test]
    fn idle_connections_leave_room_for_others_whatever_address_they_claim() {
        let admission = admission();
        let claimed = |number| format!("2001:db8:{number:x}::1");
        let idle =
            (0..).map_while(|number: u32| request(&admission, "192.0.2.1", &claimed(number)));
        let idle: Vec<_> = idle.collect();
        assert_eq!(idle.len(), 4_000);
        assert!(request(&admission, PROXY, "192.0.2.1").is_none());
        assert!(request(&admission, PROXY, "192.0.2.2").is_some());
    }
}
