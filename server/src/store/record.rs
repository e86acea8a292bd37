//! JSON records that carry their format's version.

use std::io::Read;

use flate2::read::ZlibDecoder;
use flate2::{Compress, Compression, FlushCompress, Status};
use parking_lot::Mutex;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Result, StoreError};

/// A type that is stored as `{"v": VERSION, "data": ...}`.
pub trait Record: Serialize + DeserializeOwned {
    /// Names the record in error messages.
    const WHAT: &'static str;
    const VERSION: u32;
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    v: u32,
    data: T,
}

pub fn encode<T: Record>(data: &T) -> String {
    serde_json::to_string(&Envelope { v: T::VERSION, data })
        .expect("records have string keys and no fallible fields")
}

pub fn decode<T: Record>(text: &str) -> Result<T> {
    let damaged =
        |cause| StoreError::Unreadable(format!("a stored {} is damaged ({cause})", T::WHAT));
    let head: Envelope<serde::de::IgnoredAny> = serde_json::from_str(text).map_err(damaged)?;
    check_version(T::WHAT, head.v, T::VERSION)?;
    serde_json::from_str::<Envelope<T>>(text).map(|envelope| envelope.data).map_err(damaged)
}

/// The record as zlib data.
pub fn compress(data: &impl Record) -> Vec<u8> {
    deflate(&encode(data))
}

/// `compress`, for what `encode` has made.
pub fn deflate(encoded: &str) -> Vec<u8> {
    // A compressor takes 400 KB: too much to make for each record, or to keep in each of tokio's
    // blocking threads. There are as many as were ever in use at once.
    static IDLE: Mutex<Vec<Compress>> = Mutex::new(Vec::new());

    let idle = IDLE.lock().pop();
    let mut compressor = idle.unwrap_or_else(|| Compress::new(Compression::fast(), true));
    let mut bytes = Vec::new();
    loop {
        bytes.reserve(encoded.len() / 8 + 64);
        let rest = &encoded.as_bytes()[compressor.total_in() as usize..];
        let status = compressor.compress_vec(rest, &mut bytes, FlushCompress::Finish);
        if status.expect("compressing into memory cannot fail") == Status::StreamEnd {
            break;
        }
    }
    compressor.reset();
    IDLE.lock().push(compressor);
    bytes
}

pub fn decompress<T: Record>(bytes: &[u8]) -> Result<T> {
    let mut text = String::new();
    ZlibDecoder::new(bytes).read_to_string(&mut text).map_err(|cause| {
        StoreError::Unreadable(format!("a stored {} is damaged ({cause})", T::WHAT))
    })?;
    decode(&text)
}

/// Refuses a format that this release does not know.
pub fn check_version(what: &str, found: u32, known: u32) -> Result<()> {
    if found == known {
        return Ok(());
    }
    Err(StoreError::Unreadable(format!(
        "the stored {what} has format {found} and this release reads format {known}, \
         so run the newer Quizhall that wrote it"
    )))
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Record for Vec<u8> {
        const WHAT: &'static str = "list";
        const VERSION: u32 = 1;
    }

    #[test]
    fn a_reused_compressor_keeps_nothing_of_the_record_before() {
        let long: String = (0..50_000_u32).map(|n| n.wrapping_pow(7).to_string()).collect();
        let first = deflate("short");
        for text in [&*long, "", "short"] {
            let mut read = String::new();
            ZlibDecoder::new(&deflate(text)[..]).read_to_string(&mut read).unwrap();
            assert_eq!(read, text);
        }
        assert_eq!(deflate("short"), first);
    }

    #[test]
    fn a_later_format_is_refused_whatever_its_shape() {
        assert_eq!(decode::<Vec<u8>>(&encode(&vec![7])).unwrap(), [7]);
        let refusal = decode::<Vec<u8>>(r#"{"v":2,"data":{"new":true}}"#).unwrap_err();
        assert!(refusal.to_string().contains("format 2"), "{refusal}");
    }
}
