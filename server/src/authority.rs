//! Who is asking, and with what right.

use quizhall_protocol::{ErrorCode, Problem};
use quizhall_rules::room::{Credential, Room};
use serde::{Deserialize, Serialize};

use crate::admin_keys::AdminKeys;
use crate::identity::Token;

/// What a secret might entitle its sender to; only the room knows its own host.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Authority {
    Admin,
    Token(Credential),
    Nobody,
}

/// Who is asking for a room or a pack.
#[derive(Clone, Copy)]
pub struct Caller {
    pub address: std::net::IpAddr,
    pub authority: Authority,
}

impl Authority {
    pub fn is_admin(self) -> bool {
        matches!(self, Self::Admin)
    }

    pub fn of(secret: Option<&str>, admin_keys: &AdminKeys) -> Self {
        if secret.is_some_and(|secret| admin_keys.accept(secret)) {
            return Self::Admin;
        }
        secret
            .and_then(Token::parse)
            .map_or(Self::Nobody, |token| Self::Token(token.hash().0.into()))
    }

    pub fn check(self, room: &Room) -> Result<(), Problem> {
        match self {
            Self::Admin => Ok(()),
            Self::Token(who) if room.is_host(who) => Ok(()),
            _ => Err(Problem::new(
                ErrorCode::Unauthorized,
                "This needs the room's host token or the admin key.",
            )),
        }
    }
}
