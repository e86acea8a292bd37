//! What is particular to the SQLite file.

use std::fs;

use super::rigs::SqliteRig;
use super::samples::*;
use crate::identity::PackId;
use crate::store::packs::{PackHeads, Packs};
use crate::store::{Sqlite, Store, StoreError};

#[tokio::test]
async fn a_removed_name_is_in_neither_the_file_nor_its_log() {
    let rig = SqliteRig::new();
    let store = rig.open().unwrap();
    let all = scores(0..500);
    store.add_scores(&all).await.unwrap();
    store.name_score(&all[7], "First thoughts").await.unwrap();
    // This removal moves the first name from the log into the file.
    store.remove_scores(&all[..1]).await.unwrap();
    store.name_score(&all[7], "Second and longer thoughts").await.unwrap();
    assert!(rig.holds("First thoughts") && rig.holds("longer thoughts"));
    store.remove_scores(&all[7..8]).await.unwrap();
    assert!(!rig.holds("thoughts"));
}

#[tokio::test]
async fn a_second_opening_sees_every_write_and_removal() {
    let rig = SqliteRig::new();
    let (server, operator) = (rig.open().unwrap(), rig.open().unwrap());
    let all = scores(0..5);
    server.add_scores(&all).await.unwrap();
    let mark = server.removal_mark().await.unwrap();
    operator.remove_scores(&all[..2]).await.unwrap();
    assert_ne!(server.removal_mark().await.unwrap(), mark);
    drop((server, operator));
    assert_board(&rig.open().unwrap(), BOARD, &all[2..]).await;
}

#[test]
fn a_later_format_is_refused() {
    let rig = SqliteRig::new();
    rig.open().unwrap();
    rig.execute("PRAGMA user_version = 99");
    let Err(StoreError::Unreadable(refusal)) = rig.open() else { panic!("not refused") };
    assert!(refusal.contains("format 99"), "{refusal}");
}

#[test]
fn a_file_that_is_no_database_is_refused_and_left_alone() {
    let rig = SqliteRig::new();
    let content = "id,name,year\n".repeat(99);
    fs::write(rig.path(), &content).unwrap();
    let Err(StoreError::Unreadable(refusal)) = rig.open() else { panic!("not refused") };
    assert!(refusal.contains("not a database"), "{refusal}");
    assert_eq!(fs::read_to_string(rig.path()).unwrap(), content);
}

#[tokio::test]
async fn a_file_that_is_cut_short_is_refused_and_left_alone() {
    let rig = SqliteRig::new();
    rig.open().unwrap().add_scores(&scores(0..500)).await.unwrap();
    let whole = fs::read(rig.path()).unwrap();
    for length in [0, 1, 99, 4096, whole.len() / 2, whole.len() - 4096, whole.len() - 1] {
        fs::write(rig.path(), &whole[..length]).unwrap();
        for opened in [rig.open(), Sqlite::open_frozen(&rig.path())] {
            assert!(matches!(opened, Err(StoreError::Unreadable(_))), "{length}");
        }
        assert!(fs::read(rig.path()).unwrap() == whole[..length], "{length}");
    }
}

#[test]
fn a_log_without_its_database_is_refused_and_kept() {
    let rig = SqliteRig::new();
    let log = rig.folder.path().join("quiz.db-wal");
    fs::write(&log, "the last hour").unwrap();
    assert_unreadable(rig.open(), "only its log");
    fs::write(rig.path(), "").unwrap();
    assert_unreadable(rig.open(), "empty");
    assert_eq!(fs::read_to_string(log).unwrap(), "the last hour");
}

#[test]
fn another_programs_database_is_refused() {
    let rig = SqliteRig::new();
    rig.execute("CREATE TABLE recipes (name)");
    assert_unreadable(rig.open(), "none of Quizhall's tables");
}

#[tokio::test]
async fn a_backup_refuses_a_file_with_a_damaged_page() {
    let rig = SqliteRig::new();
    rig.open().unwrap().add_scores(&scores(0..500)).await.unwrap();
    let mut file = fs::read(rig.path()).unwrap();
    let last_page = file.len() - 4096;
    file[last_page..].fill(0);
    fs::write(rig.path(), file).unwrap();
    assert!(matches!(Sqlite::open_frozen(&rig.path()), Err(StoreError::Unreadable(_))));
}

#[test]
fn first_openings_at_once_share_one_new_file() {
    let rig = SqliteRig::new();
    std::thread::scope(|threads| (0..4).for_each(|_| _ = threads.spawn(|| rig.open().unwrap())));
    let is_draft = |file: &fs::DirEntry| file.file_name().to_string_lossy().contains("-new-");
    assert!(!fs::read_dir(rig.folder.path()).unwrap().flatten().any(|file| is_draft(&file)));
}

#[tokio::test]
async fn a_deletion_is_given_the_reserve_and_sets_it_aside_again() {
    let rig = SqliteRig::new();
    let store = rig.open().unwrap();
    let reserved = || rig.folder.path().join("quiz.db-reserve").metadata().unwrap().len() >> 20;
    Sqlite::keep_reserve(&rig.path());
    assert_eq!(reserved(), 16);
    store.begin_deleting_pack(PackId([7; 16])).await.unwrap();
    assert_eq!(reserved(), 0);
    store.delete_pack(PackId([7; 16])).await.unwrap();
    assert_eq!(reserved(), 16);
}

#[tokio::test]
async fn removed_names_leave_no_copy_in_pages_that_were_split_or_merged() {
    let rig = SqliteRig::new();
    let store = rig.open().unwrap();
    let mut all = scores(0..3000);
    store.add_scores(&all).await.unwrap();
    all.sort_by_key(|score| score.id);
    // Rows that grow in no particular order get moved between pages. This names them as the store
    // would, but in one commit.
    let (mut sql, mut unwanted) = ("PRAGMA secure_delete = ON; BEGIN;".to_owned(), Vec::new());
    for (place, score) in all.into_iter().enumerate() {
        let name = if place % 3 == 0 { "Kept" } else { "Rude" }.repeat(1 + place % 11);
        sql += &format!("UPDATE scores SET name = '{name}' WHERE id = x'{}';", score.id);
        unwanted.extend((place % 3 != 0).then_some(score));
    }
    rig.execute(&(sql + "COMMIT"));
    unwanted.sort_by_key(|score| score.owner);
    store.remove_scores(&unwanted).await.unwrap();
    assert!(rig.holds("Kept") && !rig.holds("Rude"));
}
