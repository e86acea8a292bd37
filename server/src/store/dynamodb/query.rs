//! Consistent reads of one partition, a page at a time or whole.

use futures_util::future::try_join_all;

use super::item::{Item, Key, text};
use super::table::Table;
use crate::store::Result;

#[derive(Default, Clone)]
pub struct Query {
    pub pk: String,
    /// Only sort keys that start with this.
    pub prefix: Option<String>,
    /// Start behind this sort key, whether or not an item has it.
    pub after: Option<String>,
    /// The most items in a page, which in any case ends at 1 MB.
    pub page_size: Option<usize>,
    pub descending: bool,
    /// Leaves out all but the key and the format.
    pub keys_only: bool,
}

impl Query {
    pub fn of(pk: impl Into<String>) -> Self {
        Self { pk: pk.into(), ..Self::default() }
    }
}

pub struct Page {
    pub items: Vec<Item>,
    /// The next page's `after`, unless this page is known to be the last.
    pub next: Option<String>,
}

impl Table {
    pub async fn page(&self, query: &Query) -> Result<Page> {
        let start = query.after.as_ref().map(|sk| Key::new(&query.pk, sk).attributes());
        let request = self
            .client
            .query()
            .table_name(&self.name)
            .consistent_read(true)
            .scan_index_forward(!query.descending)
            .set_limit(query.page_size.map(|size| size.try_into().unwrap_or(i32::MAX)))
            .set_exclusive_start_key(start)
            .set_projection_expression(query.keys_only.then(|| "pk, sk, v".into()))
            .expression_attribute_values(":pk", text(&query.pk));
        let request = match &query.prefix {
            None => request.key_condition_expression("pk = :pk"),
            Some(prefix) => request
                .key_condition_expression("pk = :pk AND begins_with(sk, :prefix)")
                .expression_attribute_values(":prefix", text(prefix)),
        };
        let reply = request.send().await.map_err(|error| self.explain(&error))?;
        let next = reply.last_evaluated_key().and_then(|key| key.get("sk")?.as_s().ok().cloned());
        let items = reply.items.into_iter().flatten().map(Item::stored).collect::<Result<_>>()?;
        Ok(Page { items, next })
    }

    pub async fn all(&self, mut query: Query) -> Result<Vec<Item>> {
        let mut items = Vec::new();
        loop {
            let page = self.page(&query).await?;
            items.extend(page.items);
            if page.next.is_none() {
                return Ok(items);
            }
            query.after = page.next;
        }
    }

    pub async fn keys(&self, query: Query) -> Result<Vec<Key>> {
        self.all(Query { keys_only: true, ..query }).await?.iter().map(Item::key).collect()
    }

    /// Every item of several partitions, which are read in parallel.
    pub async fn all_shards(&self, pks: impl Iterator<Item = String>) -> Result<Vec<Item>> {
        let shards = try_join_all(pks.map(|pk| self.all(Query::of(pk)))).await?;
        Ok(shards.into_iter().flatten().collect())
    }
}
