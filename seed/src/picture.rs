//! What a picture may be, wherever it comes from.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

pub const MAX_PICTURE_BYTES: usize = 2_000_000;
/// A phone takes four bytes for each pixel, however small the file.
const MAX_PIXELS: u64 = 25_000_000;
const MAX_SIDE: u64 = 16_384;

/// Why something is no picture; it displays as the end of "The picture …".
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Unfit {
    #[error("must be a base64 `data:` URL")]
    NotEmbedded,
    #[error("is larger than 2 MB")]
    TooManyBytes,
    #[error("has {0} by {1} pixels; the most is 25 million, and 16,384 on a side")]
    TooManyPixels(u64, u64),
    #[error("must be a PNG, JPEG, GIF or WebP image")]
    NoImage,
}

impl Unfit {
    pub fn is_too_large(&self) -> bool {
        matches!(self, Self::TooManyBytes | Self::TooManyPixels(..))
    }
}

/// The media type of a picture that may be shown.
///
/// # Errors
///
/// When it is of no known format, or past a limit.
pub fn check(picture: &[u8]) -> Result<&'static str, Unfit> {
    if picture.len() > MAX_PICTURE_BYTES {
        return Err(Unfit::TooManyBytes);
    }
    let (media_type, size) = inspect(picture).ok_or(Unfit::NoImage)?;
    // A browser draws nothing, and so takes no memory, if it cannot read the size either.
    let (width, height) = size.unwrap_or_default();
    if width.max(height) > MAX_SIDE || width * height > MAX_PIXELS {
        return Err(Unfit::TooManyPixels(width, height));
    }
    Ok(media_type)
}

/// # Errors
///
/// As `check`, or when the URL holds no picture.
pub fn from_data_url(url: &str) -> Result<Vec<u8>, Unfit> {
    let encoded = url.strip_prefix("data:").and_then(|rest| rest.split_once(";base64,"));
    let picture =
        encoded.and_then(|(_, text)| STANDARD.decode(text).ok()).ok_or(Unfit::NotEmbedded)?;
    check(&picture).map(|_| picture)
}

pub fn to_data_url(picture: &[u8]) -> String {
    let (media_type, _) = inspect(picture).unwrap_or_default();
    format!("data:{media_type};base64,{}", STANDARD.encode(picture))
}

type Size = (u64, u64);

/// By content, never by what the sender claims. SVG is left out, as it can hold scripts.
///
/// Libraries that only read sizes miss the frames of a GIF, to which browsers enlarge it.
fn inspect(picture: &[u8]) -> Option<(&'static str, Option<Size>)> {
    Some(match picture {
        [0x89, b'P', b'N', b'G', ..] => ("image/png", png_size(picture)),
        [0xff, 0xd8, 0xff, ..] => ("image/jpeg", jpeg_size(picture)),
        [b'G', b'I', b'F', b'8', ..] => ("image/gif", gif_size(picture)),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => {
            ("image/webp", webp_size(picture))
        }
        _ => return None,
    })
}

fn big_endian(bytes: &[u8], at: usize, length: usize) -> Option<u64> {
    Some(bytes.get(at..at + length)?.iter().fold(0, |sum, byte| sum << 8 | u64::from(*byte)))
}

fn little_endian(bytes: &[u8], at: usize, length: usize) -> Option<u64> {
    Some(bytes.get(at..at + length)?.iter().rfold(0, |sum, byte| sum << 8 | u64::from(*byte)))
}

fn png_size(png: &[u8]) -> Option<Size> {
    let size = (big_endian(png, 16, 4)?, big_endian(png, 20, 4)?);
    (&png[12..16] == b"IHDR").then_some(size)
}

/// From the first frame header. Like a decoder, this passes over stray bytes between segments.
fn jpeg_size(jpeg: &[u8]) -> Option<Size> {
    let mut at = 2;
    loop {
        at += match *jpeg.get(at..)?.first_chunk()? {
            [0xff, 0xc0..=0xc3 | 0xc5..=0xc7 | 0xc9..=0xcb | 0xcd..=0xcf] => {
                let is_whole = big_endian(jpeg, at + 2, 2)? == 8 + 3 * big_endian(jpeg, at + 9, 1)?;
                return is_whole
                    .then_some((big_endian(jpeg, at + 7, 2)?, big_endian(jpeg, at + 5, 2)?));
            }
            // These have no length.
            [0xff, 0x00 | 0x01 | 0xd0..=0xd9 | 0xff] => 1,
            [0xff, _] => 2 + big_endian(jpeg, at + 2, 2)? as usize,
            _ => 1,
        };
    }
}

/// The screen, enlarged to hold every frame.
fn gif_size(gif: &[u8]) -> Option<Size> {
    let number = |at| little_endian(gif, at, 2);
    let palette = |at| gif.get(at).map(|flags: &u8| usize::from(flags >> 7) * (6 << (flags & 7)));
    let (mut size, mut at) = ((number(6)?, number(8)?), 13 + palette(10)?);
    // The pixels' aspect ratio, which is all but always left out.
    let mut is_gif = gif.get(12) == Some(&0);
    let mut read_block = || {
        at += match gif.get(at)? {
            b'!' => 2,
            b',' => {
                let (right, bottom) =
                    (number(at + 1)? + number(at + 5)?, number(at + 3)? + number(at + 7)?);
                (size, is_gif) = ((size.0.max(right), size.1.max(bottom)), true);
                11 + palette(at + 9)?
            }
            _ => return None,
        };
        while *gif.get(at)? > 0 {
            at += 1 + usize::from(gif[at]);
        }
        at += 1;
        Some(())
    };
    while read_block().is_some() {}
    is_gif.then_some(size)
}

/// A frame must lie within the canvas, so the first chunk has the size.
fn webp_size(webp: &[u8]) -> Option<Size> {
    let number = |at, length| little_endian(webp, at, length);
    match webp.get(12..16)? {
        b"VP8X" => Some((number(24, 3)? + 1, number(27, 3)? + 1)),
        b"VP8L" => number(21, 4).map(|bits| ((bits & 0x3fff) + 1, (bits >> 14 & 0x3fff) + 1)),
        b"VP8 " => Some((number(26, 2)? & 0x3fff, number(28, 2)? & 0x3fff)),
        _ => None,
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    /// The start of a picture of this size in each format, and each way of stating it.
    pub(crate) fn headers(width: u16, height: u16) -> Vec<Vec<u8>> {
        let (wide, high) = (u32::from(width), u32::from(height));
        let little = [width.to_le_bytes(), height.to_le_bytes()].concat();
        let webp =
            |chunk: &[u8], body: &[u8]| [b"RIFF\0\0\0\0WEBP", chunk, b"\0\0\0\0", body].concat();
        let frame =
            [&b"\xff\xc2\0\x0b\x08"[..], &height.to_be_bytes(), &width.to_be_bytes(), b"\x01"]
                .concat();
        let thumbnail = b"\xff\xe1\0\x0c\xff\xc0\0\x0b\x08\0\x01\0\x01\x01";
        let dot = b"!\xf9\x04\0\0\0\0\0,\0\0\0\0\x01\0\x01\0\0\x02\x02\x44\x01\0";
        let canvas = [&[0; 4], &(wide - 1).to_le_bytes()[..3], &(high - 1).to_le_bytes()[..3]];
        vec![
            [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], &wide.to_be_bytes(), &high.to_be_bytes()]
                .concat(),
            [&b"\xff\xd8"[..], thumbnail, b"\0\xff", &frame].concat(),
            [b"GIF89a", &little[..], b"\0\0\0;"].concat(),
            [&b"GIF89a\x01\0\x01\0\x80\0\0rgbrgb"[..], dot, b",\0\0\0\0", &little, b"\0"].concat(),
            webp(b"VP8X", &canvas.concat()),
            webp(b"VP8L", &[&[0x2f][..], &((wide - 1) | (high - 1) << 14).to_le_bytes()].concat()),
            webp(b"VP8 ", &[&b"\0\0\0\x9d\x01\x2a"[..], &little].concat()),
        ]
    }

    #[test]
    fn pixels_are_limited_in_every_format_and_no_part_of_a_picture_panics() {
        for picture in headers(6_000, 4_000) {
            assert!((0..=picture.len()).all(|end| end < 12 || check(&picture[..end]).is_ok()));
        }
        for picture in headers(16_000, 1_563) {
            assert_eq!(check(&picture), Err(Unfit::TooManyPixels(16_000, 1_563)), "{picture:?}");
        }
        assert_eq!(check(&headers(1, 20_000)[0]), Err(Unfit::TooManyPixels(1, 20_000)));
    }
}
