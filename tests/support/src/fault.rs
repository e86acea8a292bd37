//! What can go wrong with a request, and DynamoDB's way of saying so.

use std::sync::Arc;

use serde_json::{Value, json};
use tokio::sync::Notify;

#[derive(Clone)]
pub enum Fault {
    /// Refused for lack of capacity.
    Throttle,
    /// Refused with this error code, such as `AccessDeniedException`.
    Refuse(&'static str),
    /// Carried out, but never answered.
    LoseReply,
    /// The connection closes, and the request is not carried out.
    DropRequest,
    /// Only this many items of a BatchWriteItem are written; the rest come back unprocessed.
    PartialBatch(usize),
    /// A TransactWriteItems is cancelled as if another transaction held its last item.
    Conflict,
    /// Carried out only once the gate opens.
    Hold(Gate),
}

/// Stops one request, so that a test can make something else happen first.
#[derive(Clone, Default)]
pub struct Gate {
    reached: Arc<Notify>,
    opened: Arc<Notify>,
}

impl Gate {
    /// Waits until the request has arrived.
    pub async fn reached(&self) {
        self.reached.notified().await;
    }

    pub fn open(&self) {
        self.opened.notify_one();
    }

    pub(crate) async fn pass(&self) {
        self.reached.notify_one();
        self.opened.notified().await;
    }
}

pub(crate) fn refusal(code: &str) -> Value {
    json!({ "__type": format!("com.amazonaws.dynamodb.v20120810#{code}"), "message": "Injected" })
}

pub(crate) fn conflict(request: &Value) -> Value {
    let actions = request["TransactItems"].as_array().map_or(1, Vec::len);
    let mut reasons = vec![json!({ "Code": "None" }); actions - 1];
    reasons.push(json!({ "Code": "TransactionConflict" }));
    let mut reply = refusal("TransactionCanceledException");
    reply["CancellationReasons"] = reasons.into();
    reply
}

/// Cuts a BatchWriteItem down to `keep` items a table, and returns the reply that lists the rest.
pub(crate) fn split_batch(request: &mut Value, keep: usize) -> Value {
    let mut unprocessed = json!({});
    for (table, writes) in request["RequestItems"].as_object_mut().into_iter().flatten() {
        if let Some(writes) = writes.as_array_mut().filter(|writes| writes.len() > keep) {
            unprocessed[table] = writes.split_off(keep).into();
        }
    }
    json!({ "UnprocessedItems": unprocessed })
}
