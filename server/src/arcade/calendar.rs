//! Where "today" and "this week" begin.

use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use quizhall_protocol::Millis;

/// The starts, in Unix time, of the day and the week that hold some moment.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Starts {
    pub day: Millis,
    /// Weeks begin on Monday.
    pub week: Millis,
}

impl Starts {
    /// Both are 0 for a moment beyond the calendar's range.
    pub fn around(moment: Millis, timezone: &TimeZone) -> Self {
        Self::checked(moment, timezone).unwrap_or_default()
    }

    fn checked(moment: Millis, timezone: &TimeZone) -> Option<Self> {
        let moment = Timestamp::from_millisecond(moment.try_into().ok()?).ok()?;
        let today = moment.to_zoned_datetime(timezone.clone()).date();
        let monday = today.checked_sub(today.weekday().to_monday_zero_offset().days()).ok()?;
        let start = |date: jiff::civil::Date| {
            date.to_zoned_datetime(timezone.clone())
                .ok()?
                .timestamp()
                .as_millisecond()
                .try_into()
                .ok()
        };
        Some(Self { day: start(today)?, week: start(monday)? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(time: &str) -> Millis {
        time.parse::<Timestamp>().unwrap().as_millisecond() as Millis
    }

    fn starts(time: &str, zone: &str) -> Starts {
        Starts::around(at(time), &TimeZone::get(zone).unwrap())
    }

    #[test]
    fn one_moment_is_sunday_here_and_monday_there() {
        assert_eq!(
            starts("2026-06-07T20:00Z", "America/New_York"),
            Starts { day: at("2026-06-07T04:00Z"), week: at("2026-06-01T04:00Z") }
        );
        assert_eq!(
            starts("2026-06-07T20:00Z", "Asia/Kolkata"),
            Starts { day: at("2026-06-07T18:30Z"), week: at("2026-06-07T18:30Z") }
        );
    }

    #[test]
    fn a_day_on_which_the_clocks_change_begins_at_its_own_midnight() {
        assert_eq!(starts("2026-03-29T12:00Z", "Europe/Berlin").day, at("2026-03-28T23:00Z"));
    }
}
