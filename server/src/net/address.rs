//! The addresses at which people can open this server's pages.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

#[derive(Clone)]
pub struct Addresses {
    /// Works on this machine. Ends in a slash.
    pub local: String,
    /// Works on other devices, if any address is known to. Ends in a slash.
    pub shared: Option<String>,
}

impl Addresses {
    pub fn new(bound: SocketAddr, public_url: Option<String>) -> Self {
        let url = |ip: IpAddr| format!("http://{}/", SocketAddr::new(ip, bound.port()));
        let (local, shared) = match bound.ip() {
            ip if ip.is_unspecified() => (Ipv4Addr::LOCALHOST.into(), lan_address()),
            ip => (ip, Some(ip).filter(|ip| !ip.is_loopback())),
        };
        Self { local: url(local), shared: public_url.or(shared.map(url)) }
    }
}

/// Read from the interfaces, so that it needs no internet.
fn lan_address() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    likeliest(interfaces.iter().map(|interface| (interface.name.as_str(), interface.ip())))
}

/// Prefers real adapters to those of containers and VPNs, and the ranges that wifi routers use.
fn likeliest<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Option<IpAddr> {
    const VIRTUAL: [&str; 9] =
        ["docker", "br-", "veth", "virbr", "vmnet", "tun", "utun", "wg", "tailscale"];
    let candidates = interfaces.filter_map(|(name, ip)| match ip {
        IpAddr::V4(ip) if !ip.is_loopback() => Some((name, ip)),
        _ => None,
    });
    let best = candidates.min_by_key(|(name, ip)| {
        let is_virtual = VIRTUAL.iter().any(|prefix| name.to_lowercase().starts_with(prefix));
        (is_virtual, ip.is_link_local(), !ip.is_private(), ip.octets()[0] != 192)
    });
    best.map(|(_, ip)| ip.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wifi_wins_over_loopback_containers_and_tunnels() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("wg0", "192.168.9.2"),
            ("wlan0", "10.1.2.3"),
        ];
        let parsed = interfaces.map(|(name, ip)| (name, ip.parse().unwrap()));
        assert_eq!(likeliest(parsed.into_iter()), Some([10, 1, 2, 3].into()));
        assert_eq!(likeliest(parsed.into_iter().take(1)), None);
    }

    #[test]
    fn loopback_is_never_offered_to_other_devices() {
        let bound = "127.0.0.1:8080".parse().unwrap();
        assert_eq!(Addresses::new(bound, None).shared, None);
        let public = Some("https://example.com/quiz/".to_owned());
        assert_eq!(Addresses::new(bound, public.clone()).shared, public);
    }
}
