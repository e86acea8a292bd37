//! What Prometheus is told. The code that plays games touches only handles that were registered
//! beforehand, which are plain atomics; no label ever comes from a client.

use std::sync::LazyLock;

use prometheus::core::Collector;
use prometheus::{
    Histogram, HistogramOpts, HistogramVec, IntCounterVec, IntGauge, IntGaugeVec, Opts, TextEncoder,
};

mod refusals;
mod timers;

pub use refusals::{count_closed_socket, count_refusal};
pub use timers::{keep_probing, note_deadline, note_millis};

/// From 0.1 ms, for an answer in the arcade, to 10 s, for a store in trouble.
const SECONDS: [f64; 14] =
    [0.0001, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0];

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::register);

pub struct Metrics {
    pub arcade_answers: Histogram,
    pub room_answers: Histogram,
    pub arcade_deadlines: Histogram,
    pub room_deadlines: Histogram,
    probe: Histogram,
    pub store_calls: HistogramVec,
    pub store_errors: IntCounterVec,
    pub arcade_players: IntGauge,
    pub room_players: IntGauge,
    pub room_watchers: IntGauge,
    pub rooms_awake: IntGauge,
    pub rooms_stored: IntGauge,
    pub scores_waiting: IntGauge,
    pub connections: IntGauge,
    pub connections_limit: IntGauge,
    pub sockets: IntGauge,
    pub sockets_limit: IntGauge,
    refusals: IntCounterVec,
    pub turned_away: IntCounterVec,
    closed_sockets: IntCounterVec,
}

impl Metrics {
    fn register() -> Self {
        let answers = histograms(
            "answer_seconds",
            "From an answer's arrival to its result (arcade), or until it is stored (room)",
            "game",
        );
        let timers = histograms("timer_lateness_seconds", "How late a timer was acted on", "timer");
        let players = gauges("players", "Connected players with a run or a seat", "game");
        let rooms = gauges("rooms", "Rooms that this server runs, and all that are kept", "state");
        Self {
            arcade_answers: answers.with_label_values(&["arcade"]),
            room_answers: answers.with_label_values(&["room"]),
            arcade_deadlines: timers.with_label_values(&["arcade"]),
            room_deadlines: timers.with_label_values(&["room"]),
            probe: timers.with_label_values(&["probe"]),
            store_calls: histograms("store_seconds", "How long the store took", "operation"),
            store_errors: counters("store_errors_total", "Store calls that failed", "operation"),
            arcade_players: players.with_label_values(&["arcade"]),
            room_players: players.with_label_values(&["room"]),
            room_watchers: gauge("room_watchers", "Screens, spectators and hosts in rooms"),
            rooms_awake: rooms.with_label_values(&["awake"]),
            rooms_stored: rooms.with_label_values(&["stored"]),
            scores_waiting: gauge("scores_waiting", "Finished runs on their way to the store"),
            connections: gauge("connections", "Open connections of any kind"),
            connections_limit: gauge("connections_limit", "The most connections"),
            sockets: gauge("sockets", "WebSockets that have a place"),
            sockets_limit: gauge("sockets_limit", "From this many, newcomers are refused"),
            refusals: counters("refusals_total", "Refused messages and requests", "code"),
            turned_away: counters("turned_away_total", "Refusals for lack of room", "what"),
            closed_sockets: counters("closed_sockets_total", "Sockets the server closed", "code"),
        }
    }
}

/// The text that Prometheus reads.
pub fn report() -> String {
    TextEncoder::new()
        .encode_to_string(&prometheus::gather())
        .expect("what was gathered has names and values")
}

/// Keeps a gauge one higher for as long as it lives.
pub struct Raised(&'static IntGauge);

impl Raised {
    pub fn new(gauge: &'static IntGauge) -> Self {
        gauge.inc();
        Self(gauge)
    }
}

impl Drop for Raised {
    fn drop(&mut self) {
        self.0.dec();
    }
}

fn options(name: &str, help: &str) -> Opts {
    Opts::new(name, help).namespace("quizhall")
}

fn gauge(name: &str, help: &str) -> IntGauge {
    registered(IntGauge::with_opts(options(name, help)))
}

fn gauges(name: &str, help: &str, label: &str) -> IntGaugeVec {
    registered(IntGaugeVec::new(options(name, help), &[label]))
}

fn counters(name: &str, help: &str, label: &str) -> IntCounterVec {
    registered(IntCounterVec::new(options(name, help), &[label]))
}

fn histograms(name: &str, help: &str, label: &str) -> HistogramVec {
    let options = HistogramOpts::from(options(name, help)).buckets(SECONDS.into());
    registered(HistogramVec::new(options, &[label]))
}

fn registered<C: Collector + Clone + 'static>(made: prometheus::Result<C>) -> C {
    made.and_then(|metric| prometheus::register(Box::new(metric.clone())).map(|()| metric))
        .expect("the names above are valid and distinct")
}
