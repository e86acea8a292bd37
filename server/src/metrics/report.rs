//! The text that Prometheus reads. What can be counted on demand is counted only here.

use prometheus::TextEncoder;

use super::METRICS;
use crate::app::App;
use crate::net::Usage;

pub fn report(app: &App, usage: Usage) -> String {
    for (gauge, value) in [
        (&METRICS.arcade_players, app.arcade.boards.runs_in_progress()),
        (&METRICS.scores_waiting, app.arcade.scorekeeper.waiting()),
        (&METRICS.rooms_stored, app.rooms.count()),
        (&METRICS.connections, usage.connections as usize),
        (&METRICS.connections_limit, usage.limits.connections as usize),
        (&METRICS.sockets, usage.places as usize),
        (&METRICS.sockets_limit, usage.limits.places as usize),
    ] {
        gauge.set(value as i64);
    }
    TextEncoder::new()
        .encode_to_string(&prometheus::gather())
        .expect("what was gathered has names and values")
}
