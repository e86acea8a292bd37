//! Numbers, dates and times as a spreadsheet shows them.

use ssfmt::{DateSystem, FormatOptions, NumberFormat};

const MAX_CODE_BYTES: usize = 255;
/// Beyond this a number is no date or amount, and is written plainly.
const MAX_FORMATTED: f64 = 1e15;

/// A cell's number format.
pub(super) struct Display {
    format: Option<NumberFormat>,
    /// The format only rounds, pads or groups digits.
    digits_only: bool,
    options: FormatOptions,
}

impl Display {
    pub fn new(code: &str, from_1904: bool) -> Self {
        let digits_only = code.chars().all(|c| matches!(c, '0' | '#' | ',' | '.'));
        // Grouping marks read as decimal marks in other countries.
        let code = if digits_only { code.replace("#,#", "##") } else { code.to_owned() };
        let usable = (1..=MAX_CODE_BYTES).contains(&code.len())
            && code != "@"
            && !code.eq_ignore_ascii_case("general");
        let date_system = if from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        Self {
            format: usable.then(|| NumberFormat::parse(&code).ok()).flatten(),
            digits_only,
            options: FormatOptions { date_system, ..FormatOptions::default() },
        }
    }

    pub fn show(&self, number: f64) -> String {
        let format = self.format.as_ref().filter(|_| number.abs() < MAX_FORMATTED);
        let shown = format.map(|format| format.format(number, &self.options)).unwrap_or_default();
        if shown.trim().is_empty() {
            plain(number)
        } else if self.digits_only && shown.contains('.') {
            shown.parse().map_or(shown, plain)
        } else {
            shown
        }
    }
}

/// With a spreadsheet's 15 digits, which hide the noise of 0.1 + 0.2.
pub(super) fn plain(number: f64) -> String {
    let rounded = format!("{number:.14e}").parse().unwrap_or(number) + 0.0;
    if rounded == 0.0 || (1e-9..1e21).contains(&rounded.abs()) {
        rounded.to_string()
    } else {
        format!("{rounded:e}")
    }
}

pub(super) fn boolean(value: bool) -> &'static str {
    if value { "TRUE" } else { "FALSE" }
}

/// For a date or time whose own format is unknown or depends on the reader's country.
pub(super) fn iso_code(serial: f64) -> &'static str {
    let has_seconds = (serial * 86_400.0).round() % 60.0 != 0.0;
    match (serial < 1.0, serial.fract() == 0.0, has_seconds) {
        (true, _, false) => "h:mm",
        (true, _, true) => "h:mm:ss",
        (false, true, _) => "yyyy-mm-dd",
        (false, false, false) => "yyyy-mm-dd hh:mm",
        (false, false, true) => "yyyy-mm-dd hh:mm:ss",
    }
}
