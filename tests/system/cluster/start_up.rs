//! What a node says when it cannot start.

use quizhall_test_support::Valkey;

use super::Cluster;
use crate::support::{Server, Site, Store};

#[tokio::test]
async fn what_a_cluster_lacks_is_named_and_the_password_never_is() {
    let (mut valkey, mut site) = (Valkey::start(), Site::new(Store::DynamoDb).await);
    let url = valkey.url();
    let refusal = async |site: &Site, options: &[&str]| {
        let refusal = site.fail(&[&["--listen", "127.0.0.1:0"], options].concat()).await;
        assert!(!refusal.contains(Valkey::PASSWORD), "{refusal}");
        refusal
    };
    let on_sqlite = refusal(&site, &["--valkey", &url, "--store", "sqlite"]).await;
    assert!(on_sqlite.contains("--store dynamodb"), "{on_sqlite}");
    assert!(refusal(&site, &["--valkey", &url]).await.contains("QUIZHALL_ADMIN_KEY"));

    site.set("QUIZHALL_ADMIN_KEY", "a-key-for-all-the-nodes");
    let mistyped = refusal(&site, &["--valkey", &url.replace("redis:", "http:")]).await;
    assert!(mistyped.contains("such as redis://"), "{mistyped}");
    let denied = refusal(&site, &["--valkey", &url.replace('@', "-not@")]).await;
    assert!(denied.contains("cannot use Valkey at 127.0.0.1:"), "{denied}");
    assert!(denied.to_lowercase().contains("password"), "{denied}");
    valkey.kill();
    assert!(refusal(&site, &["--valkey", &url]).await.contains("refused"));

    site.set("QUIZHALL_VALKEY", &url);
    let help = site.succeed(&["--help"]).await;
    assert!(help.contains("--valkey") && !help.contains(Valkey::PASSWORD), "{help}");
}

#[tokio::test]
async fn a_server_without_valkey_is_refused_until_the_cluster_has_stopped() {
    let Cluster { mut nodes, valkey, mut site } = Cluster::start().await;
    site.set("QUIZHALL_VALKEY", "");
    let refusal = site.fail(&["--listen", "127.0.0.1:0"]).await;
    assert!(refusal.contains("a cluster is running"), "{refusal}");

    for node in &mut nodes {
        node.terminate().await;
    }
    let server = Server::at(site, &[]).await;
    let refusal = server.site.fail(&["--listen", "127.0.0.1:0", "--valkey", &valkey.url()]).await;
    assert!(refusal.contains("without --valkey is running"), "{refusal}");
}
