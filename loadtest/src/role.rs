//! What a bot is there for.

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Player,
    /// A player in a room, who has joined only once it has a seat.
    Guest,
    Spectator,
    Host,
}

impl Role {
    pub fn plays(self) -> bool {
        matches!(self, Self::Player | Self::Guest)
    }
}
