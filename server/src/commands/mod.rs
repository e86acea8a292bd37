//! One module per command.

use std::sync::Arc;

use anyhow::{Result, anyhow};

use crate::cli::{Command, StoreKind, StoreOptions};
use crate::data_folder::DataFolder;
use crate::store::{DynamoDb, Sqlite, Store};

mod scores;
mod seed;
mod serve;

#[cfg(test)]
pub use serve::stop;

pub async fn run(command: Command) -> Result<()> {
    match command {
        Command::Serve(options) => serve::run(options).await,
        Command::Seed { file, store } => seed::run(file.as_deref(), &store).await,
        Command::Scores(command) => scores::run(command).await,
    }
}

async fn open_store(options: &StoreOptions) -> Result<Arc<dyn Store>> {
    Ok(match options.kind {
        StoreKind::Dynamodb => Arc::new(DynamoDb::connect(&options.table).await?),
        StoreKind::Sqlite => {
            let path = DataFolder::open(&options.data)?.database();
            Arc::new(Sqlite::open(&path).map_err(|cause| {
                anyhow!(
                    "cannot open {} ({cause}); mend that or choose another folder with --data",
                    path.display()
                )
            })?)
        }
    })
}

/// Where the data is, for people.
fn describe_store(options: &StoreOptions) -> String {
    match options.kind {
        StoreKind::Dynamodb => format!("the DynamoDB table {}", options.table),
        StoreKind::Sqlite => {
            let folder =
                std::path::absolute(&options.data).unwrap_or_else(|_| options.data.clone());
            format!("SQLite in {}", folder.display())
        }
    }
}
