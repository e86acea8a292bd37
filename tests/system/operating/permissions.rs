//! Other users of the machine can read nothing that Quizhall keeps.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use crate::support::{Server, Site, Store};

fn with_contents(folder: &Path) -> Vec<PathBuf> {
    let contents = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = contents.chain([folder.to_owned()]).collect();
    paths.sort();
    paths
}

fn open_to_others(folder: &Path) -> Vec<PathBuf> {
    let is_open = |path: &PathBuf| path.metadata().unwrap().permissions().mode() & 0o077 != 0;
    with_contents(folder).into_iter().filter(is_open).collect()
}

#[tokio::test]
async fn the_data_folder_is_private_also_if_it_was_not() {
    let mut site = Site::new(Store::Sqlite).await;
    site.prelude = Some("umask 0");
    let mut server = Server::at(site, &[]).await;
    let data = server.site.data();
    assert!(data.join("quizhall.sqlite-wal").exists());
    assert_eq!(open_to_others(&data), [] as [PathBuf; 0]);

    let notes = data.join("notes.txt");
    for still_open in [vec![], vec![data.clone(), notes.clone()]] {
        server.kill().await;
        if !still_open.is_empty() {
            fs::write(&notes, "not Quizhall's").unwrap();
        }
        for path in with_contents(&data) {
            fs::set_permissions(path, Permissions::from_mode(0o755)).unwrap();
        }
        server.restart().await;
        assert_eq!(open_to_others(&data), still_open);
    }
}
