//! The one list of a store's methods, for types that stand in front of a store.

/// Makes a `Store` of a type with a store in its field `inner`. Each call goes through the type's
/// `async fn around(&self, method: &str, call: impl Future) -> Result<_>`.
macro_rules! wrap_store {
    ($trait:ident for $wrapper:ty: $($method:ident($($name:ident: $type:ty),*) -> $output:ty;)+) => {
        #[async_trait::async_trait]
        impl $trait for $wrapper {$(
            async fn $method(&self, $($name: $type),*) -> $crate::store::Result<$output> {
                self.around(stringify!($method), self.inner.$method($($name),*)).await
            }
        )+}
    };
    ($wrapper:ty) => {
        const _: () = {
            use quizhall_protocol::Millis;
            use quizhall_rules::catalogue::Game;
            use quizhall_rules::ranking::Tally;
            use $crate::identity::*;
            use $crate::store::journal::*;
            use $crate::store::links::*;
            use $crate::store::listings::*;
            use $crate::store::packs::*;
            use $crate::store::*;

            $crate::store::wrap_store! {
                Journal for $wrapper:
                create_room(room: RoomId, listing: &str, snapshot: &[u8]) -> ();
                take_room(room: RoomId) -> Option<StoredRoom>;
                append(head: Head, group: &[u8], listing: Option<&str>) -> Fence;
                compact(head: Head, snapshot: &[u8]) -> Fence;
                delete_room(room: RoomId) -> ();
                put_picture(room: RoomId, name: &str, picture: &[u8]) -> ();
                picture(room: RoomId, name: &str) -> Option<Vec<u8>>;
            }

            $crate::store::wrap_store! {
                Listings for $wrapper:
                listings(after: Option<RoomId>) -> Vec<(RoomId, String)>;
                listing(room: RoomId) -> Option<String>;
                read_room(room: RoomId) -> Option<(String, StoredRoom)>;
                relist(changes: &[Relisting]) -> ();
                claim_code(code: &str, room: RoomId) -> bool;
                release_code(code: &str, room: RoomId) -> ();
                room_with_code(code: &str) -> Option<RoomId>;
            }

            $crate::store::wrap_store! {
                Links for $wrapper:
                links(key: LinkKey) -> Vec<Link>;
                put_links(links: &[Link]) -> ();
                remove_links(links: &[Link]) -> ();
                unlink_room(room: RoomId, before_term: u32) -> ();
                linked_rooms() -> Vec<RoomId>;
            }

            $crate::store::wrap_store! {
                Store for $wrapper:
                catalogue() -> Vec<Game>;
                replace_catalogue(games: &[Game], progress: Progress<'_>) -> ();
                add_scores(scores: &[Score]) -> ();
                score(id: RunId) -> Option<Score>;
                latest_score(owner: TokenHash) -> Option<Score>;
                name_score(score: &Score, name: &str) -> bool;
                tally(board: &str) -> Tally;
                ranked_scores(board: &str, since: Millis, after: Option<&Score>, limit: usize)
                    -> Vec<Score>;
                remove_scores(scores: &[Score]) -> usize;
                removal_mark() -> u64;
                park(records: &[ParkedRecord]) -> ();
                parked() -> Vec<ParkedRecord>;
                unpark(owners: &[TokenHash]) -> ();
            }

            $crate::store::wrap_store! {
                PackHeads for $wrapper:
                create_pack(head: &PackHead) -> ();
                pack_head(id: PackId) -> Option<PackHead>;
                pack_heads() -> Vec<PackHead>;
                switch_arcade(id: PackId, on: bool) -> ();
                begin_deleting_pack(id: PackId) -> ();
                pack_pictures(id: PackId) -> Vec<PictureEntry>;
            }

            $crate::store::wrap_store! {
                Packs for $wrapper:
                save_pack(id: PackId, edit: Edit<'_>) -> Swap;
                pack(id: PackId) -> Option<(PackHead, Vec<u8>)>;
                delete_pack(id: PackId) -> ();
                put_pack_picture(id: PackId, name: &str, picture: &[u8], now: Millis) -> bool;
                pack_picture(id: PackId, name: &str) -> Option<Vec<u8>>;
                remove_pack_picture(id: PackId, name: &str) -> ();
            }
        };
    };
}
pub(crate) use wrap_store;
