//! The server's pings, which measure a client's round trip and notice when it is gone.

use quizhall_protocol::Millis;
use quizhall_rules::timing::RoundTrips;

const PING_EVERY: Millis = 5_000;
/// The first few come sooner, so that the first question already has a fair refund.
const FIRST_PINGS_EVERY: Millis = 1_000;
const FIRST_PINGS: usize = 3;
/// A ping may leave this much early to share a packet with a reply, which saves a write and a
/// timer.
const EARLY_BY: Millis = 2_000;
/// A client that sends nothing for this long, not even a pong, is gone.
pub const SILENCE_LIMIT: Millis = 45_000;

type Nonce = [u8; 8];

pub struct Heartbeat {
    pub round_trips: RoundTrips,
    /// The nonce keeps a client from answering a ping before it has arrived.
    unanswered: Option<(Nonce, Millis)>,
    next_ping: Millis,
    last_heard: Millis,
}

impl Heartbeat {
    pub fn new(now: Millis) -> Self {
        Self {
            round_trips: RoundTrips::default(),
            unanswered: None,
            next_ping: now,
            last_heard: now,
        }
    }

    pub fn next_ping(&self) -> Millis {
        self.next_ping
    }

    pub fn may_ping_early(&self, now: Millis) -> bool {
        now + EARLY_BY >= self.next_ping
            && self.round_trips.samples() >= FIRST_PINGS
            && self.unanswered.is_none()
    }

    /// The payload to send. An early ping does not bring the later ones forward.
    pub fn ping(&mut self, now: Millis) -> Nonce {
        // A ping still unanswered may just be slow, so the next one gives it longer.
        let hurry = self.round_trips.samples() < FIRST_PINGS && self.unanswered.is_none();
        let pause = if hurry { FIRST_PINGS_EVERY } else { PING_EVERY };
        self.next_ping = self.next_ping.max(now) + pause;
        self.unanswered.insert((rand::random(), now)).0
    }

    /// Says whether the pong answers the latest ping.
    pub fn pong(&mut self, payload: &[u8], now: Millis) -> bool {
        let answered = self.unanswered.take_if(|(nonce, _)| nonce == payload);
        answered.inspect(|(_, sent)| self.round_trips.record(now - sent)).is_some()
    }

    pub fn heard(&mut self, now: Millis) {
        self.last_heard = now;
    }

    /// Starts afresh after a stall, which is no part of any round trip.
    pub fn excuse(&mut self, now: Millis) {
        (self.unanswered, self.last_heard) = (None, now);
    }

    pub fn is_silent(&self, now: Millis) -> bool {
        now - self.last_heard >= SILENCE_LIMIT
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_pong_with_the_right_nonce_is_measured() {
        let mut heartbeat = Heartbeat::new(0);
        let nonce = heartbeat.ping(0);
        assert!(!heartbeat.pong(b"guessed", 1));
        assert!(heartbeat.pong(&nonce, 80));
        assert!(!heartbeat.pong(&nonce, 290));
        assert_eq!((heartbeat.round_trips.samples(), heartbeat.round_trips.median()), (1, 80));
    }

    #[test]
    fn early_pings_are_as_many_as_punctual_ones() {
        let pings_in_an_hour = |is_talking: bool| {
            let mut heartbeat = Heartbeat::new(0);
            let pings = (0..3_600_000).step_by(100).filter(|&now| {
                let goes =
                    now >= heartbeat.next_ping() || (is_talking && heartbeat.may_ping_early(now));
                goes && {
                    let nonce = heartbeat.ping(now);
                    heartbeat.pong(&nonce, now + 20)
                }
            });
            pings.count()
        };
        assert_eq!((pings_in_an_hour(false), pings_in_an_hour(true)), (723, 723));
    }

    #[test]
    fn a_slow_pong_is_not_cut_off_by_an_early_ping() {
        let mut heartbeat = Heartbeat::new(0);
        (0..FIRST_PINGS).for_each(|_| heartbeat.round_trips.record(3_500));
        let nonce = heartbeat.ping(0);
        assert!(!heartbeat.may_ping_early(3_400));
        assert!(heartbeat.pong(&nonce, 3_500) && heartbeat.may_ping_early(3_500));
    }
}
