//! A room's own time, which stands still during pauses, outages and downtime.

use quizhall_protocol::Millis;
use quizhall_protocol::room::{Pause, PauseCause};
use quizhall_rules::room::GameTime;

use crate::stalls::COUNTDOWN;

pub struct RoomClock {
    /// The server's time at game time 0, moved on by every pause.
    origin: Millis,
    pause: Option<Pause>,
    /// Where it last stood still. What came during that pause may be read only after it.
    resumed_from: GameTime,
    /// The stretches of this step, by start and length, that were taken off the clock although
    /// screens had shown them passing.
    rewinds: Vec<(Millis, Millis)>,
}

impl RoomClock {
    pub fn running_from(time: GameTime, now: Millis) -> Self {
        Self {
            origin: now.saturating_sub(time),
            pause: None,
            resumed_from: time,
            rewinds: Vec::new(),
        }
    }

    /// How much more time than the clock says players have had for this step by that moment.
    pub fn rewound(&self, moment: Millis) -> Millis {
        self.rewinds.iter().map(|(since, length)| moment.saturating_sub(*since).min(*length)).sum()
    }

    pub fn note_rewind(&mut self, since: Millis, length: Millis) {
        self.rewinds.push((since, length));
    }

    pub fn begin_step(&mut self) {
        self.rewinds.clear();
    }

    /// Stops the clock as of an earlier moment, from which some could not play.
    pub fn stop_as_of(&mut self, cause: PauseCause, since: Millis, now: Millis) {
        if self.pause.is_none() {
            self.note_rewind(since, now.saturating_sub(since));
        }
        self.stop(cause, since);
    }

    pub fn origin(&self) -> Millis {
        self.origin
    }

    pub fn pause(&self) -> Option<&Pause> {
        self.pause.as_ref()
    }

    pub fn cause(&self) -> Option<PauseCause> {
        self.pause.as_ref().map(|pause| pause.cause)
    }

    pub fn game_time(&self, moment: Millis) -> GameTime {
        let moment = self.pause.as_ref().map_or(moment, |pause| moment.min(pause.since));
        moment.saturating_sub(self.origin).max(self.resumed_from)
    }

    /// When a game time will come, if the clock is running.
    pub fn server_time(&self, time: GameTime) -> Option<Millis> {
        self.pause.is_none().then_some(self.origin + time)
    }

    /// Stops the clock at `now`; one that stands already only changes its reason.
    pub fn stop(&mut self, cause: PauseCause, now: Millis) {
        let since = self.pause.as_ref().map_or(now, |pause| pause.since);
        let until = (cause == PauseCause::Recovery).then_some(now + COUNTDOWN);
        self.pause = Some(Pause { cause, since, until });
    }

    pub fn run(&mut self, now: Millis) {
        if let Some(pause) = self.pause.take() {
            self.leave_out(pause.since, now);
        }
    }

    /// Takes a stretch that has just ended off a running clock.
    pub fn leave_out(&mut self, since: Millis, now: Millis) {
        if self.pause.is_none() {
            self.resumed_from = self.game_time(since);
            self.origin += now.saturating_sub(since);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pause_costs_no_game_time_however_often_its_cause_changes() {
        let mut clock = RoomClock::running_from(2_000, 10_000);
        clock.stop(PauseCause::Store, 11_000);
        clock.stop(PauseCause::Recovery, 50_000);
        assert_eq!((clock.game_time(10_500), clock.game_time(52_000)), (2_500, 3_000));
        assert_eq!(clock.server_time(4_000), None);
        clock.run(55_000);
        assert_eq!((clock.game_time(55_000), clock.server_time(4_000)), (3_000, Some(56_000)));
        assert_eq!(clock.game_time(52_000), 3_000);
    }
}
