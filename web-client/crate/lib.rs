//! Quizhall's web pages, built and embedded.

use std::borrow::Cow;

#[derive(rust_embed::Embed)]
#[folder = "$QUIZHALL_WEB_DIST"]
struct Built;

/// One file of the web pages, with what is needed to serve it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Asset {
    pub body: Cow<'static, [u8]>,
    /// The body in gzip, where that is smaller.
    pub gzipped: Option<Cow<'static, [u8]>>,
    pub content_type: String,
    /// In quotes, ready for the header.
    pub etag: String,
    /// Whether the name holds a hash of the content, so that it may be cached for ever.
    pub immutable: bool,
}

/// The file at a path such as `index.html` or `assets/x.js`.
pub fn asset(path: &str) -> Option<Asset> {
    if path.ends_with(".gz") {
        return None;
    }
    let file = Built::get(path)?;
    let hash: String =
        file.metadata.sha256_hash()[..12].iter().map(|byte| format!("{byte:02x}")).collect();
    let content_type = match file.metadata.mimetype() {
        text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
        other => other.to_owned(),
    };
    Some(Asset {
        body: file.data,
        gzipped: Built::get(&format!("{path}.gz")).map(|file| file.data),
        content_type,
        etag: format!("\"{hash}\""),
        immutable: path.starts_with("assets/"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_is_revalidated_and_what_it_names_is_cached_for_ever() {
        let page = asset("index.html").unwrap();
        assert_eq!(page.content_type, "text/html; charset=utf-8");
        assert!(!page.immutable);

        let html = String::from_utf8_lossy(&page.body);
        let name = html.split('"').find(|part| part.ends_with(".js")).unwrap();
        let script = asset(name.strip_prefix("./").unwrap()).unwrap();
        assert_eq!(script.content_type, "text/javascript; charset=utf-8");
        assert!(script.immutable);
        assert!(script.gzipped.unwrap().starts_with(&[0x1f, 0x8b]));
        assert!(script.etag.starts_with('"') && script.etag.ends_with('"'));
        assert_ne!(script.etag, page.etag);
    }

    #[test]
    fn other_paths_find_nothing() {
        for path in ["", "assets", "index.html.gz", "../Cargo.toml", "/index.html"] {
            assert!(asset(path).is_none(), "{path}");
        }
    }
}
