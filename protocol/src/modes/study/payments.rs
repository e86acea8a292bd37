//! What a study owes, and the batches in which it is paid.

sparse! {
    /// Takes the rows of the ledger that are in no batch yet.
    pub struct NewBatch {
        /// The number that it is to get. If that is taken, as after a double tap, nothing happens.
        pub batch: Option<u32>,
    }

    pub struct StudyPayments {
        pub currency: String,
        /// Of the ledger's rows that are not marked as paid, in a batch or not.
        pub unpaid_cents: u64,
        /// People who have consented and have no row yet, and the show-up fees that they are owed.
        pub unfinished: u32,
        pub unfinished_cents: u64,
        /// What the next batch would hold.
        pub unbatched_rows: u32,
        pub unbatched_cents: u64,
        /// Oldest first.
        pub batches: Vec<PaymentBatch>,
    }

    #[derive(Default)]
    pub struct PaymentBatch {
        /// From 1.
        pub batch: u32,
        pub first_row: u32,
        pub last_row: u32,
        pub paid: bool,
        /// The sum of the three amounts below.
        pub cents: u64,
        /// Submissions to approve on Prolific, and the rewards that this pays.
        pub approvals: u32,
        pub approval_cents: u64,
        /// Lines for Prolific's bulk bonus form.
        pub bonuses: u32,
        pub bonus_cents: u64,
        /// People whom Prolific cannot pay.
        pub others: u32,
        pub other_cents: u64,
        /// How many ids of people who withdrew it still holds.
        pub withdrawn_ids: u32,
    }
}
