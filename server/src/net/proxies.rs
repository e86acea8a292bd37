//! Whose request it is, when proxies stand in front.

use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use axum::http::HeaderMap;
use ipnet::IpNet;

/// `Forwarded` is not read: a proxy that writes only this header passes a client's own through.
pub const FORWARDED_FOR: &str = "x-forwarded-for";

/// A proxy's address, or a range of them.
#[derive(Debug, Clone, Copy)]
pub struct ProxyRange(IpNet);

impl FromStr for ProxyRange {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let single = |_| text.parse().map(|ip: IpAddr| ip.to_canonical().into());
        match text.parse::<IpNet>().or_else(single) {
            Ok(range) if range.prefix_len() > 0 => Ok(Self(range)),
            Ok(_) => Err("that would let anyone claim any address; name the proxies' own range"),
            Err(_) => Err("use addresses or ranges, such as 127.0.0.1,10.0.0.0/8"),
        }
    }
}

#[derive(Default)]
pub struct Proxies(pub Vec<ProxyRange>);

impl Proxies {
    pub fn trust(&self, address: IpAddr) -> bool {
        self.0.iter().any(|ProxyRange(range)| range.contains(&address.to_canonical()))
    }

    /// Each proxy adds its own peer on the right, so the client is the first entry from there that
    /// is no proxy. Whatever stands further left is the client's own invention.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all(FORWARDED_FOR).into_iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|byte| *byte == b','));
        let mut client = peer;
        while self.trust(client) {
            let Some(earlier) = hops.next().and_then(address_in) else { break };
            client = earlier;
        }
        client
    }
}

/// Some proxies add the port.
fn address_in(entry: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(entry).ok()?.trim();
    let with_port = |_| text.parse().map(|socket: SocketAddr| socket.ip());
    text.trim_matches(['[', ']']).parse().or_else(with_port).ok()
}

#[cfg(test)]
mod tests {
    use axum::http::HeaderValue;

    use super::*;

    #[test]
    fn the_chain_is_believed_only_as_far_as_proxies_wrote_it() {
        let ranges = ["127.0.0.1", " 10.0.0.0/8", "fd00::/8"];
        let proxies = Proxies(ranges.map(|range| range.parse().unwrap()).into());
        for (peer, lines, client) in [
            ("192.0.2.1", &["198.51.100.7"][..], "192.0.2.1"),
            ("127.0.0.2", &["198.51.100.7"], "127.0.0.2"),
            ("127.0.0.1", &[], "127.0.0.1"),
            ("127.0.0.1", &["198.51.100.7"], "198.51.100.7"),
            ("::ffff:127.0.0.1", &["198.51.100.7"], "198.51.100.7"),
            ("127.0.0.1", &["203.0.113.9, 198.51.100.7"], "198.51.100.7"),
            ("127.0.0.1", &["10.0.0.5, 198.51.100.7,10.1.1.1"], "198.51.100.7"),
            ("127.0.0.1", &["203.0.113.9", "198.51.100.7", "10.1.1.1"], "198.51.100.7"),
            ("127.0.0.1", &["ünreadable, 198.51.100.7"], "198.51.100.7"),
            ("127.0.0.1", &["198.51.100.7, unknown, 10.1.1.1"], "10.1.1.1"),
            ("127.0.0.1", &["198.51.100.7,"], "127.0.0.1"),
            ("127.0.0.1", &["10.2.2.2, 10.1.1.1"], "10.2.2.2"),
            ("127.0.0.1", &["198.51.100.7:4711"], "198.51.100.7"),
            ("fd00::1", &["[2001:db8::7]:4711, [fd00::2]"], "2001:db8::7"),
        ] {
            let mut headers = HeaderMap::new();
            for line in lines {
                headers.append(FORWARDED_FOR, HeaderValue::from_bytes(line.as_bytes()).unwrap());
            }
            let found = proxies.client(peer.parse().unwrap(), &headers);
            assert_eq!(found.to_string(), client, "{lines:?} from {peer}");
        }
    }

    #[test]
    fn names_and_the_whole_internet_are_refused() {
        for text in ["", "nginx", "10.0.0.0/33", "0.0.0.0/0", "::/0"] {
            assert!(text.parse::<ProxyRange>().is_err(), "{text}");
        }
    }
}
