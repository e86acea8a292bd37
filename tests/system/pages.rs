//! How the web client's files are served.

use crate::support::{Server, Store};

#[tokio::test]
async fn every_response_forbids_foreign_and_inline_code() {
    let server = Server::start(Store::Sqlite).await;
    for path in ["/", "/api/scores", "/missing"] {
        let response = server.get(path).await;
        let policy = response.header("content-security-policy");
        for rule in ["default-src 'none';", "script-src 'self';", "frame-ancestors 'none'"] {
            assert!(policy.contains(rule), "{path}: {policy}");
        }
        assert!(!policy.contains("unsafe") && !policy.contains('*'), "{policy}");
        assert_eq!(response.header("x-content-type-options"), "nosniff");
    }
}

#[tokio::test]
async fn files_are_gzipped_on_request_and_revalidated_by_etag() {
    let server = Server::start(Store::Sqlite).await;
    let page = server.get("/").await;
    assert_eq!(page.header("content-type"), "text/html; charset=utf-8");
    assert_eq!(page.header("cache-control"), "no-cache");
    let html = String::from_utf8_lossy(&page.body);
    let script = html.split('"').find(|part| part.ends_with(".js")).unwrap();
    let get = async |name, value| server.request("GET", &script[1..], &[(name, value)], "").await;

    let plain = get("accept-encoding", "gzip;q=0, identity").await;
    assert_eq!((plain.status, plain.header("content-encoding")), (200, ""));
    assert!(plain.header("cache-control").contains("immutable"));
    let packed = get("accept-encoding", "br, gzip").await;
    assert_eq!(packed.header("content-encoding"), "gzip");
    assert_eq!(packed.header("vary"), "accept-encoding");
    // A gzip file ends with the length of what it holds.
    assert!(packed.body.ends_with(&(plain.body.len() as u32).to_le_bytes()));

    let unchanged = get("if-none-match", plain.header("etag")).await;
    assert_eq!((unchanged.status, unchanged.body.len()), (304, 0));
    assert_eq!(get("if-none-match", page.header("etag")).await.body, plain.body);
}
