//! The report for people.

use std::fmt::{Display, Formatter, Result};

use super::{Audit, Connections, Report};
use crate::process::Usage;
use crate::stats::Percentiles;

impl Display for Report {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let Self { players, spectators, seconds, seed, answers, answers_per_second, .. } = self;
        let ending = if self.interrupted { ", interrupted" } else { "" };
        writeln!(
            f,
            "{players} players and {spectators} spectators for {seconds:.1} s (seed {seed}{ending})\n"
        )?;
        self.write_timings(f)?;
        writeln!(f, "\nAnswers     {answers}, {answers_per_second:.0} a second")?;
        if let Some(room) = &self.room {
            write!(f, "{room}")?;
        }
        write!(f, "{}", self.connections)?;
        if *spectators > 0 {
            let (updated, updates) = (self.spectators_updated, self.spectator_updates);
            write!(f, "Spectators  {updated} of {spectators} got updates, {updates} in all")?;
            if self.spectators_stalled > 0 {
                write!(f, "; {} never read", self.spectators_stalled)?;
            }
            writeln!(f)?;
        }
        if let Some(server) = &self.server {
            write!(f, "{server}")?;
        }
        self.write_tester(f)?;
        writeln!(f, "Errors      {}", self.errors)?;
        for (kind, tally) in &self.errors_by_kind {
            let kind = serde_json::to_string(kind).unwrap_or_default();
            writeln!(f, "  {:>8}  {}: {}", tally.count, kind.trim_matches('"'), tally.example)?;
        }
        write!(f, "{}Lost        {}", self.audit, self.lost)
    }
}

impl Report {
    fn write_timings(&self, f: &mut Formatter) -> Result {
        let [count, p50, p90, p99, p999, max] = ["count", "p50", "p90", "p99", "p99.9", "max"];
        writeln!(f, "{:22}{count:>9}{p50:>9}{p90:>9}{p99:>9}{p999:>9}{max:>9}", "Milliseconds")?;
        let answers = [
            ("answer, from schedule", self.latency_ms),
            ("answer, from sending", self.round_trip_ms),
        ];
        let of_the_game = match &self.room {
            Some(room) => vec![
                ("fan-out of a question", room.fan_out_ms),
                ("until all accepted", room.all_accepted_ms),
            ],
            None => vec![
                ("timeout lateness", self.timeout_lateness_ms),
                ("  give or take", self.clock_doubt_ms),
                ("saving a score", self.saving_ms),
            ],
        };
        let others = [
            ("join", self.connections.join_ms),
            ("rejoin", self.connections.rejoin_ms),
            ("outage", self.connections.outage_ms),
            ("tester's own lag", self.tester.lag_ms),
        ];
        for (name, timings) in answers.into_iter().chain(of_the_game).chain(others) {
            let Percentiles { count, p50, p90, p99, p999, max } = timings;
            write!(f, "{name:22}{count:>9}")?;
            if count > 0 {
                write!(f, "{p50:>9.2}{p90:>9.2}{p99:>9.2}{p999:>9.1}{max:>9.1}")?;
            }
            writeln!(f)?;
        }
        Ok(())
    }

    fn write_tester(&self, f: &mut Formatter) -> Result {
        let pace = match self.tester.fell_behind {
            true => "FELL BEHIND its schedule, which inflates these times",
            false => "kept to its schedule",
        };
        write!(f, "Tester      {pace}")?;
        if let Some(cpu) = self.tester.cpu_seconds.filter(|_| self.seconds > 0.0) {
            write!(f, "; {:.0}% of a core", 100.0 * cpu / self.seconds)?;
        }
        writeln!(f)
    }
}

impl Display for Connections {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let Self { joining_seconds, deliberate_drops, restart_closes, failed_attempts, .. } = self;
        let (joins, rejoins) = (self.join_ms.count, self.rejoin_ms.count);
        writeln!(
            f,
            "Joins       {joins} in {joining_seconds:.1} s; {failed_attempts} failed attempts"
        )?;
        writeln!(
            f,
            "Rejoins     {rejoins}; {deliberate_drops} deliberate drops, {restart_closes} closes for a restart"
        )
    }
}

impl Display for Usage {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let mib = |kib| format!("{:.1} MiB", kib as f64 / 1024.0);
        let (before, peak) = (mib(self.before_kib), mib(self.peak_kib));
        let after = self.after_kib.map_or_else(|| "gone".into(), mib);
        writeln!(
            f,
            "Memory      {:.1} KiB per player ({before} before, {peak} at the peak, {after} after)",
            self.kib_per_player
        )?;
        match self.cpu_per_answer_us.zip(self.cpu_seconds) {
            Some((each, all)) => {
                writeln!(f, "CPU         {each:.1} µs per answer ({all:.2} s in play)")
            }
            None => Ok(()),
        }
    }
}

impl Display for Audit {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let Self { of, acknowledged, verified, missing, different, .. } = self;
        write!(
            f,
            "Stored      {acknowledged} {of} acknowledged: {verified} found, {missing} missing, {different} different"
        )?;
        if self.unchecked() > 0 {
            write!(f, ", {} not checked", self.unchecked())?;
        }
        if self.unacknowledged > 0 {
            write!(f, "; {} more were never acknowledged", self.unacknowledged)?;
        }
        if let Some(left_out) = self.left_out {
            write!(f, "\nUnchecked   {left_out}")?;
        }
        writeln!(f)
    }
}
