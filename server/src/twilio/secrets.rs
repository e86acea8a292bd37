//! The two uses of secrets: checking Twilio's signature, and hashing what must not be stored.

use aws_lc_rs::hmac;
use axum::http::Uri;
use base64::prelude::{BASE64_STANDARD, Engine};

use super::PhoneNumber;
use crate::identity::LinkKey;

#[derive(Clone)]
pub struct Secrets {
    signing: hmac::Key,
    hashing: hmac::Key,
}

impl Secrets {
    /// Without a `key` of their own, hashes change with the token.
    pub fn new(token: &str, key: Option<&str>) -> Self {
        let root = hmac::Key::new(hmac::HMAC_SHA256, key.unwrap_or(token).as_bytes());
        let derived = hmac::sign(&root, b"quizhall sms links 1");
        Self {
            signing: hmac::Key::new(hmac::HMAC_SHA1_FOR_LEGACY_USE_ONLY, token.as_bytes()),
            hashing: hmac::Key::new(hmac::HMAC_SHA256, derived.as_ref()),
        }
    }

    /// Whether Twilio signed these fields for this URL. The comparison takes constant time.
    pub fn is_signed(&self, url: &str, fields: &[(String, String)], signature: &str) -> bool {
        let Ok(signature) = BASE64_STANDARD.decode(signature.trim()) else { return false };
        let mut sorted: Vec<_> = fields.iter().collect();
        sorted.sort_unstable();
        sorted.dedup();
        let fields: String =
            sorted.into_iter().flat_map(|(name, value)| [&**name, value]).collect();
        spellings(url)
            .into_iter()
            .any(|url| hmac::verify(&self.signing, (url + &fields).as_bytes(), &signature).is_ok())
    }

    pub fn sender(&self, number: &PhoneNumber) -> LinkKey {
        self.hash("sender", number.expose())
    }

    pub fn message(&self, sid: &str) -> LinkKey {
        self.hash("message", sid)
    }

    /// Hashes are stored, so this must never change.
    fn hash(&self, purpose: &str, value: &str) -> LinkKey {
        let full = hmac::sign(&self.hashing, format!("{purpose}:{value}").as_bytes());
        LinkKey(std::array::from_fn(|index| full.as_ref()[index]))
    }
}

/// Twilio signs a URL with its port or without.
fn spellings(url: &str) -> Vec<String> {
    let other = url.parse::<Uri>().ok().and_then(|parsed| {
        let (scheme, host, rest) = (parsed.scheme_str()?, parsed.host()?, parsed.path_and_query()?);
        let port = match (parsed.port(), scheme) {
            (Some(_), _) => "",
            (None, "https") => ":443",
            (None, _) => ":80",
        };
        Some(format!("{scheme}://{host}{port}{rest}"))
    });
    [url.to_owned()].into_iter().chain(other).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn twilios_published_example_is_accepted_and_no_variation_of_it() {
        let mut fields = [
            ("To", "+18005551212"),
            ("CallSid", "CA1234567890ABCDE"),
            ("Caller", "+14158675310"),
            ("Digits", "1234"),
            ("From", "+14158675310"),
        ]
        .map(|(name, value)| (name.to_owned(), value.to_owned()));
        let (url, signature) =
            ("https://example.com/myapp.php?foo=1&bar=2", "L/OH5YylLD5NRKLltdqwSvS0BnU=");
        let secrets = Secrets::new("12345", None);
        assert!(secrets.is_signed(url, &fields, signature));
        assert!(secrets.is_signed(&url.replace(".com", ".com:8443"), &fields, signature));
        assert!(!secrets.is_signed(&url.replace("https", "http"), &fields, signature));
        assert!(!secrets.is_signed(url, &fields[1..], signature));
        assert!(!secrets.is_signed(url, &fields, ""));
        assert!(!Secrets::new("12346", None).is_signed(url, &fields, signature));
        fields[3].1.push('5');
        assert!(!secrets.is_signed(url, &fields, signature));
    }

    #[test]
    fn a_key_of_its_own_keeps_hashes_when_the_token_is_replaced() {
        let hash = |token, key| Secrets::new(token, key).sender(&PhoneNumber::new("+15005550101"));
        assert_ne!(hash("old", None), hash("new", None));
        assert_eq!(hash("old", Some("key")), hash("new", Some("key")));
        assert_ne!(hash("old", Some("key")), hash("old", Some("other key")));
    }
}
