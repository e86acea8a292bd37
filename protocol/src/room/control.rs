use super::SeatId;
use crate::QuestionId;
use crate::question::AnswerValue;

sparse! {
    /// A host's action. The reply is a view or an error.
    pub struct Control {
        #[serde(flatten)]
        pub action: Action,
        /// The step that the host was looking at. If the room has moved on, nothing happens.
        pub version: Option<u32>,
    }

    /// The seats that are listed, and those from `fromSeat` through `toSeat`.
    #[derive(Default)]
    pub struct Seats {
        pub seats: Option<Vec<SeatId>>,
        pub from_seat: Option<SeatId>,
        /// By default the newest.
        pub to_seat: Option<SeatId>,
    }
}

wire! {
    #[serde(tag = "action", rename_all = "camelCase")]
    #[non_exhaustive]
    pub enum Action {
        /// The next step. It ends an open question early.
        Next,
        /// On to the next question; an open one is voided.
        Skip,
        /// Straight to the podium. Answers to an open question count.
        End,
        Pause,
        Resume,
        /// For the open question.
        ExtraTime { seconds: u32 },
        AutoAdvance { on: bool },
        /// Allows for the time that a text message is under way, from 0 to 30.
        SmsDelay { seconds: u32 },
        /// A new game for the same seats. The last one stays among the past games.
        PlayAgain,

        /// Hides a scoreboard's table, which `next` then reveals from the last place up.
        HoldBack { on: bool },
        /// How a scoreboard's walls move a long list.
        Scroll { style: crate::modes::scoreboard::Scroll },
        /// A scoreboard stops following its file, so that its grid can be edited.
        Unfollow,

        /// A locked room lets only those in who have a seat.
        Lock { on: bool },
        #[serde(rename_all = "camelCase")]
        ChangeCode {
            /// Sends away all screens, which otherwise follow the room to its new code.
            #[serde(default, skip_serializing_if = "std::ops::Not::not")]
            #[cfg_attr(test, ts(as = "Option<bool>", optional))]
            close_screens: bool,
        },
        /// Whether newcomers get a generated name instead of their own.
        GeneratedNames { on: bool },
        /// Gives these seats generated names.
        GenerateNames(Seats),
        Rename { seat: SeatId, name: String },
        SetTeam { seat: SeatId, team: String },
        /// For a team of several phones. Whoever asks for its old name joins it under the new one.
        RenameTeam { team: String, name: String },
        /// They may join again, and then have their score back.
        Remove(Seats),
        /// Their tokens may not join again.
        Ban(Seats),
        /// Lifts a ban, and leaves the seat removed.
        Unban(Seats),
        /// Undoes `remove` and `ban`.
        Restore(Seats),
        /// Deletes their names and answers for good, from the store too.
        Erase(Seats),
        /// Asks for a `seatPass`, which works once.
        MoveSeat { seat: SeatId },

        /// In a study: admits people from the waiting room.
        StartSession(crate::modes::study::NewSession),
        /// In a study: pairs a session's people, which needs all of them to be ready.
        #[serde(rename_all = "camelCase")]
        StartGame {
            session: u32,
            /// Those who are not ready become surplus.
            #[serde(default)]
            without_stragglers: bool,
        },
        /// In a study: ends one session early.
        EndSession { session: u32 },
        /// In a study: sends someone to their last page, where `remove` would send them away.
        Dismiss { seat: SeatId },
        /// In a study: withdraws for someone, who keeps their last page, unlike with `erase`.
        Withdraw { seat: SeatId },
        /// In a study: all who are in the waiting room become surplus.
        ReleaseWaiting,
        /// In a study: makes a payment batch.
        MakeBatch(crate::modes::study::NewBatch),
        /// In a study: notes that a batch has been paid, or takes that back.
        MarkBatch { batch: u32, paid: bool },
        /// In a study: erases the ids of those in a paid batch who have withdrawn.
        EraseBatchIds { batch: u32 },
        /// In a study: the three above at once, for the ledger's rows up to this number.
        MarkPaid { through: u32 },
        /// In a study: notes whether Prolific pays no reward to this platform id.
        MarkReturned { id: String, returned: bool },

        /// Counts a typed answer, and all that are grouped with it, as right or wrong.
        Overrule { question: QuestionId, text: String, right: bool },
        /// Changes what is right: `choices` or `number`.
        Regrade { question: QuestionId, key: AnswerValue },
        /// The question counts for nobody and breaks no streak.
        Void { question: QuestionId },
        /// Voids the question and asks it again now, unless the game has ended.
        Replay { question: QuestionId },
        /// Adds to a score, or takes from it.
        Adjust { seat: SeatId, points: i32 },
        /// The same for a team of several phones. Its members' own scores stay.
        AdjustTeam { team: String, points: i32 },
        /// Answers for a seat, in place of what its phone sent.
        PaperAnswer { seat: SeatId, question: QuestionId, answer: AnswerValue },
        /// Takes back a correction, by its `id` in the console's list.
        Undo { correction: u32 },

        /// On a board: picks a clue in the picker's place.
        Pick { clue: u8 },
        /// On a board: shows the standings between two clues.
        Standings,
        /// On a board: judges what the player who has the floor said aloud.
        Rule { right: bool },
    }
}

impl From<Action> for Control {
    fn from(action: Action) -> Self {
        Self { action, version: None }
    }
}
