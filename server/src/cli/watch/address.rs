//! From an address that someone has pasted to the socket, and what to watch there.

use percent_encoding::percent_decode_str;
use quizhall_protocol::Watch;
use url::Url;

/// Pages whose next segment is a room's code.
const ROOM_PAGES: [&str; 3] = ["scores", "screen", "join"];
/// What can follow the server's own address in a path.
const ENDINGS: [&str; 6] = ["leaderboard", "join", "host", "help", "ws", "index.html"];

#[derive(Debug, Clone, PartialEq)]
pub struct Target {
    pub socket: Url,
    pub watch: Watch,
}

pub fn parse(text: &str) -> Result<Target, String> {
    let text = text.trim();
    let whole = if text.contains("://") { text.to_owned() } else { format!("http://{text}") };
    let advice = "use the address of a wall, a room or the leaderboard, such as http://127.0.0.1:8080/#/scores/jumpy-cat";
    let url = Url::parse(&whole).map_err(|_| advice)?;
    let scheme = match url.scheme() {
        "http" | "ws" => "ws",
        "https" | "wss" => "wss",
        _ => return Err(advice.into()),
    };
    let (page, page_query) =
        url.fragment().map_or(("", ""), |it| it.split_once('?').unwrap_or((it, "")));
    let (path, page) = (segments(url.path()), segments(page));

    let (base, room) = match (&path[..], &page[..]) {
        (_, ["host", _, ..]) => {
            return Err(
                "that is a console's address; use the wall's, which has the room's code".into()
            );
        }
        ([base @ .., "index.html"] | base, [name, code, ..]) if ROOM_PAGES.contains(name) => {
            (base, Some(code))
        }
        ([base @ .., "api", "rooms", code] | [base @ .., "api", "rooms", code, _], _) => {
            (base, Some(code))
        }
        ([base @ .., "api", "scores"], _) => (base, None),
        ([base @ .., last], []) if ENDINGS.contains(last) => (base, None),
        ([base @ .., "index.html"] | base, _) => (base, None),
    };
    let mut query = url::form_urlencoded::parse(page_query.as_bytes()).chain(url.query_pairs());
    let watch = match (room, query.find(|(name, _)| name == "board")) {
        (Some(code), _) => Watch::scores(percent_decode_str(code).decode_utf8_lossy()),
        (None, Some((_, board))) => Watch::board(board),
        (None, None) => Watch::default(),
    };
    let (host, port) = (url.host_str().ok_or(advice)?, url.port_or_known_default().ok_or(advice)?);
    let base: String = base.iter().map(|segment| format!("{segment}/")).collect();
    let socket = Url::parse(&format!("{scheme}://{host}:{port}/{base}ws")).map_err(|_| advice)?;
    Ok(Target { socket, watch })
}

fn segments(path: &str) -> Vec<&str> {
    path.split('/').filter(|segment| !segment.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_address_that_a_page_or_the_server_shows_is_understood() {
        let (room, top_ten) = (Watch::scores("red-lion"), Watch::default());
        for (text, socket, watch) in [
            ("http://pub:8080/#/scores/red-lion", "ws://pub:8080/ws", &room),
            ("pub:8080/#/screen/red%2Dlion/", "ws://pub:8080/ws", &room),
            ("https://pub/quiz/#/join/red-lion?pass=X", "wss://pub/quiz/ws", &room),
            (
                "https://pub/a/b/index.html#/scores/red-lion?scroll=rotate",
                "wss://pub/a/b/ws",
                &room,
            ),
            ("http://[::1]:81/quiz/api/rooms/red-lion/scores", "ws://[::1]:81/quiz/ws", &room),
            ("http://pub/api/rooms/red-lion", "ws://pub/ws", &room),
            (" http://pub ", "ws://pub/ws", &top_ten),
            ("https://pub:8443/quiz", "wss://pub:8443/quiz/ws", &top_ten),
            ("http://pub/quiz/leaderboard", "ws://pub/quiz/ws", &top_ten),
            ("http://pub/host/#/leaderboard", "ws://pub/host/ws", &top_ten),
            ("ws://pub/ws", "ws://pub/ws", &top_ten),
            ("http://pub/#/leaderboard?board=pack-1", "ws://pub/ws", &Watch::board("pack-1")),
            ("http://pub/api/scores?board=loadtest", "ws://pub/ws", &Watch::board("loadtest")),
        ] {
            let target = parse(text).unwrap();
            assert_eq!((target.socket.as_str(), &target.watch), (socket, watch), "{text}");
        }
        for text in ["", "ftp://pub", "http://pub/#/host/00ff?key=secret"] {
            assert!(parse(text).is_err(), "{text}");
        }
    }
}
