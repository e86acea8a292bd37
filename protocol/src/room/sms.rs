//! Playing in a room by text message.

use super::SeatId;

sparse! {
    /// Present where a game can be played by text: the server has a number, or someone does.
    pub struct SmsFacts {
        /// The server's own number, which players text.
        pub number: Option<String>,
        /// The host's allowance for the time that a text is under way.
        pub delay_seconds: u32,
    }

    /// What a host needs to know about texting in a room.
    pub struct SmsOverview {
        /// Whether the server takes texts from Twilio.
        pub receives: bool,
        /// Whether it also sends texts that are no replies.
        pub sends: bool,
        pub delay_seconds: u32,
        /// How many seated players play by text.
        pub players: u32,
        pub reserved: Vec<ReservedAnswer>,
        /// What the server would now send unasked to the `seat` of the query.
        pub notice: Option<SmsNotice>,
    }

    /// An accepted answer that would be taken for a command if it were texted by itself.
    pub struct ReservedAnswer {
        pub question: String,
        pub answer: String,
    }

    pub struct SmsNotice {
        /// Tells one notice from the next.
        pub id: u32,
        pub text: String,
    }

    /// A text from one of the console's simulated phones.
    pub struct SimulatedText {
        pub phone: u8,
        pub text: String,
    }

    pub struct SimulatedReply {
        /// Absent where a real phone would get none.
        pub reply: Option<String>,
        /// The seat that the phone has now.
        pub seat: Option<SeatId>,
    }
}
