//! The log, on standard error: for people, or as one JSON object a line.

use std::fmt::{self, Debug};
use std::io::{self, IsTerminal, Write};

use clap::ValueEnum;
use serde_json::{Map, Value};
use tracing::field::{Field, Visit};
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::EnvFilter;
use tracing_subscriber::fmt::format::Writer;
use tracing_subscriber::fmt::{FmtContext, FormatEvent, FormatFields};
use tracing_subscriber::registry::LookupSpan;

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum LogFormat {
    #[default]
    Text,
    Json,
}

impl LogFormat {
    pub fn start(self) {
        let filter = EnvFilter::try_from_env("QUIZHALL_LOG")
            .or_else(|_| EnvFilter::try_from_default_env())
            .unwrap_or_else(|_| "quizhall=info".into());
        let log = tracing_subscriber::fmt()
            .with_env_filter(filter)
            .with_writer(io::stderr)
            // Complaining of a log on a full disk would panic, in whichever task was logging.
            .log_internal_errors(false);
        match self {
            Self::Text => log.with_ansi(io::stderr().is_terminal()).with_target(false).init(),
            Self::Json => {
                log.event_format(JsonLines).init();
                std::panic::set_hook(Box::new(|panic| tracing::error!("{panic}")));
            }
        }
    }

    /// Says why the program is ending, whatever the log's filter.
    pub fn report_failure(self, error: &anyhow::Error) {
        let line = match self {
            Self::Text => format!("error: {error:#}"),
            Self::Json => {
                let mut line = Line::new(Level::ERROR, "quizhall");
                line.set("message", format!("{error:#}"));
                Value::Object(line.0).to_string()
            }
        };
        let _ = writeln!(io::stderr(), "{line}");
    }
}

/// An event's own fields only. Spans are left out: those of libraries hold whole requests.
struct JsonLines;

impl<S, N> FormatEvent<S, N> for JsonLines
where
    S: Subscriber + for<'a> LookupSpan<'a>,
    N: for<'a> FormatFields<'a> + 'static,
{
    fn format_event(&self, _: &FmtContext<S, N>, mut out: Writer, event: &Event) -> fmt::Result {
        let mut line = Line::new(*event.metadata().level(), event.metadata().target());
        event.record(&mut line);
        writeln!(out, "{}", Value::Object(line.0))
    }
}

struct Line(Map<String, Value>);

impl Line {
    fn new(level: Level, target: &str) -> Self {
        let mut line = Self(Map::new());
        line.set("timestamp", jiff::Timestamp::now().to_string());
        line.set("level", level.as_str());
        line.set("target", target);
        line
    }

    fn set(&mut self, name: &str, value: impl Into<Value>) {
        self.0.entry(name).or_insert(value.into());
    }
}

impl Visit for Line {
    fn record_u64(&mut self, field: &Field, value: u64) {
        self.set(field.name(), value);
    }

    fn record_str(&mut self, field: &Field, value: &str) {
        self.set(field.name(), value);
    }

    fn record_debug(&mut self, field: &Field, value: &dyn Debug) {
        self.set(field.name(), format!("{value:?}"));
    }
}
