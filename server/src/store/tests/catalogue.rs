//! The contract: the catalogue.

use super::on_both_stores;
use super::samples::*;
use crate::store::Store;

on_both_stores! {
    each_catalogue_replaces_the_last_and_keeps_its_order,
    a_catalogue_of_megabytes_in_any_script_reads_back,
    readers_never_see_a_mixture,
}

async fn each_catalogue_replaces_the_last_and_keeps_its_order(store: &dyn Store) {
    assert_eq!(store.catalogue().await.unwrap(), []);
    let (long, short) = (games("Long", 900), games("Short", 3));
    let reversed: Vec<_> = short.iter().rev().cloned().collect();
    for catalogue in [&long, &long, &short, &reversed, &Vec::new(), &long] {
        seed(store, catalogue).await;
        assert_eq!(&store.catalogue().await.unwrap(), catalogue);
    }
}

async fn a_catalogue_of_megabytes_in_any_script_reads_back(store: &dyn Store) {
    let catalogue = games(&AWKWARD_TEXT.repeat(20), 2000);
    seed(store, &catalogue).await;
    assert!(store.catalogue().await.unwrap() == catalogue);
}

async fn readers_never_see_a_mixture(store: &dyn Store) {
    let editions = [games("First", 500), games("Second", 700), games("Third", 300)];
    seed(store, &editions[0]).await;
    let write = async |order: [usize; 3]| {
        for edition in order {
            seed(store, &editions[edition]).await;
        }
    };
    let read = async {
        for _ in 0..12 {
            assert!(editions.contains(&store.catalogue().await.unwrap()));
        }
    };
    tokio::join!(write([1, 0, 2]), write([2, 1, 2]), read);
    assert!(editions.contains(&store.catalogue().await.unwrap()));
}
