//! What a followed file keeps from one start to the next, so that its address stays the same.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::data_folder::{BOOKMARK_PREFIX, DataFolder};
use crate::files;
use crate::identity::digest;
use crate::store::record::{self, Record};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    pub room: String,
    pub code: String,
    pub port: u16,
}

impl Record for Bookmark {
    const WHAT: &'static str = "scoreboard bookmark";
}

pub struct Home {
    pub path: PathBuf,
    pub folder: DataFolder,
    bookmark: String,
}

impl Home {
    /// Without a `chosen` folder, each file has one of its own, away from the scorer's documents.
    pub fn open(file: &Path, chosen: Option<&Path>, keep_days: Option<u32>) -> Result<Self> {
        let key = hex::encode(digest::<8>(b"file", resolve(file)?.as_os_str().as_encoded_bytes()));
        let path = chosen.map_or_else(
            || {
                let all = dirs::data_local_dir()
                    .unwrap_or_else(std::env::temp_dir)
                    .join("quizhall/scoreboards");
                // For the folders of other files, which the first release left open to all.
                files::make_private(&all);
                if let Some(days) = keep_days {
                    remove_unused(&all, &key, Duration::from_secs(u64::from(days) * 86_400));
                }
                all.join(&key)
            },
            Path::to_owned,
        );
        Ok(Self {
            folder: DataFolder::open(&path)?,
            path,
            bookmark: format!("{BOOKMARK_PREFIX}{key}.json"),
        })
    }

    pub fn bookmark(&self) -> Result<Option<Bookmark>> {
        let text = std::fs::read_to_string(self.path.join(&self.bookmark)).ok();
        Ok(text.map(|text| record::decode(&text)).transpose()?)
    }

    pub fn keep(&self, bookmark: &Bookmark) -> Result<()> {
        self.folder.write(&self.bookmark, &record::encode(bookmark)).map(drop)
    }
}

/// The same for every way to name the file, from any folder.
fn resolve(file: &Path) -> std::io::Result<PathBuf> {
    file.canonicalize().or_else(|_| std::path::absolute(file))
}

/// A room would be deleted after this long, but nothing opens the folder of last month's file.
fn remove_unused(all: &Path, own: &str, after: Duration) {
    let is_old = |entry: std::io::Result<std::fs::DirEntry>| {
        let changed = entry.and_then(|entry| entry.metadata()?.modified());
        changed.is_ok_and(|changed| changed.elapsed().is_ok_and(|age| age > after))
    };
    for entry in std::fs::read_dir(all).into_iter().flatten().flatten() {
        let (name, path) = (entry.file_name(), entry.path());
        let is_ours =
            name != own && name.len() == own.len() && hex::decode(name.as_encoded_bytes()).is_ok();
        let is_unused = || std::fs::read_dir(&path).is_ok_and(|mut files| files.all(is_old));
        if is_ours && is_unused() && DataFolder::open(&path).and_then(|it| it.lock()).is_ok() {
            let _ = std::fs::remove_dir_all(&path);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs::{self, File};
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn a_bookmark_of_format_1_is_read() {
        let stored = r#"{"v":1,"data":{"room":"00ff","code":"red-lion","port":8081}}"#;
        let expected = Bookmark { room: "00ff".into(), code: "red-lion".into(), port: 8081 };
        assert_eq!(record::decode::<Bookmark>(stored).unwrap(), expected);
    }

    #[test]
    fn only_old_folders_that_nobody_uses_are_removed() {
        let all = tempfile::TempDir::new().unwrap();
        let make = |name: &str, age: u64| {
            let lock = DataFolder::open(&all.path().join(name)).unwrap().lock().unwrap();
            File::set_modified(&lock, SystemTime::now() - Duration::from_secs(age)).unwrap();
            lock
        };
        drop([make("aa", 999), make("bb", 999), make("cc", 0), make("my", 999)]);
        let _running = make("dd", 999);
        remove_unused(all.path(), "aa", Duration::from_secs(500));
        let mut left: Vec<_> =
            fs::read_dir(all.path()).unwrap().map(|it| it.unwrap().file_name()).collect();
        left.sort();
        assert_eq!(left, ["aa", "cc", "dd", "my"]);
    }
}
