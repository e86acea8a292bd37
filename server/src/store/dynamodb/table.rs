//! The table's handle, and reads and writes of single items.

use aws_sdk_dynamodb::Client;
use aws_sdk_dynamodb::types::AttributeValue;

use super::errors::code;
use super::item::{Attributes, Item, Key};
use crate::store::Result;

pub struct Table {
    pub client: Client,
    pub name: String,
}

/// What must hold of the stored item for a write to happen.
#[derive(Clone)]
pub enum Condition {
    Absent,
    Present,
    Equals(&'static str, AttributeValue),
}

impl Condition {
    /// The condition expression, and the values that it refers to.
    pub fn expression(self) -> (String, Option<Attributes>) {
        match self {
            Self::Absent => ("attribute_not_exists(pk)".into(), None),
            Self::Present => ("attribute_exists(pk)".into(), None),
            Self::Equals(name, value) => {
                (format!("{name} = :expected"), Some([(":expected".into(), value)].into()))
            }
        }
    }
}

impl Table {
    pub async fn get(&self, key: Key) -> Result<Option<Item>> {
        let request = self.client.get_item().table_name(&self.name).consistent_read(true);
        let reply = request.set_key(Some(key.attributes())).send().await;
        reply.map_err(|error| self.explain(&error))?.item.map(Item::stored).transpose()
    }

    /// Returns false if the condition failed, which it also does when this very write went through
    /// on an attempt that timed out: read back before concluding that another writer won.
    pub async fn put_if(&self, item: Item, condition: Condition) -> Result<bool> {
        let (expression, values) = condition.expression();
        let request = self
            .client
            .put_item()
            .table_name(&self.name)
            .set_item(Some(item.attributes()))
            .condition_expression(expression)
            .set_expression_attribute_values(values);
        match request.send().await {
            Ok(_) => Ok(true),
            Err(error) if code(&error) == "ConditionalCheckFailedException" => Ok(false),
            Err(error) => Err(self.explain(&error)),
        }
    }
}
