//! What a report adds for a game in a room.

use std::fmt::{Display, Formatter, Result};

use serde::Serialize;

use super::Report;
use crate::stats::Percentiles;
use crate::traffic::Traffic;

pub struct RoomPlayed {
    pub code: String,
    /// Only of a room that the tester created and kept.
    pub host_token: Option<String>,
    pub questions: u64,
    pub fan_out: Percentiles,
    pub all_accepted: Percentiles,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Figures {
    room: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    host_token: Option<String>,
    questions: u64,
    pub fan_out_ms: Percentiles,
    pub all_accepted_ms: Percentiles,
    per_question: PerQuestion,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PerQuestion {
    bytes: f64,
    frames: f64,
    bytes_per_player: f64,
    frames_per_player: f64,
    screen_bytes: f64,
    screen_frames: f64,
    cpu_ms: Option<f64>,
}

impl Report {
    pub fn in_room(self, played: RoomPlayed) -> Self {
        let RoomPlayed { code, host_token, questions, fan_out, all_accepted } = played;
        let Traffic { to_players, to_spectators: to_screens, .. } = self.traffic;
        let each = |total: f64| if questions > 0 { total / questions as f64 } else { 0.0 };
        let (bytes, frames) = (each(to_players.bytes as f64), each(to_players.frames as f64));
        let players = f64::from(self.players.max(1));
        let cpu_seconds = self.server.as_ref().and_then(|server| server.cpu_seconds);
        let per_question = PerQuestion {
            bytes,
            frames,
            bytes_per_player: bytes / players,
            frames_per_player: frames / players,
            screen_bytes: each(to_screens.bytes as f64),
            screen_frames: each(to_screens.frames as f64),
            cpu_ms: cpu_seconds.map(|seconds| each(seconds * 1000.0)),
        };
        let room = Figures {
            room: code,
            host_token,
            questions,
            fan_out_ms: fan_out,
            all_accepted_ms: all_accepted,
            per_question,
        };
        Self { room: Some(room), ..self }
    }
}

impl Display for Figures {
    fn fmt(&self, f: &mut Formatter) -> Result {
        write!(f, "Room        {}, {} questions", self.room, self.questions)?;
        if let Some(token) = &self.host_token {
            write!(f, "; kept, with the host token {token}")?;
        }
        let each = &self.per_question;
        writeln!(
            f,
            "\nA question  {:.0} bytes in {:.0} frames to the players: {:.0} in {:.1} to each",
            each.bytes, each.frames, each.bytes_per_player, each.frames_per_player
        )?;
        if each.screen_frames > 0.0 {
            let (bytes, frames) = (each.screen_bytes, each.screen_frames);
            writeln!(f, "            {bytes:.0} bytes in {frames:.0} frames to the screens")?;
        }
        each.cpu_ms.map_or(Ok(()), |cpu| writeln!(f, "            {cpu:.1} ms of the server's CPU"))
    }
}
