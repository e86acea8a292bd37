//! What fits in one SMS. Every further segment is paid for, and waits its turn at the carrier.

/// The default alphabet of GSM 03.38, apart from ASCII's letters and digits.
const BASIC: &str = "@£$¥èéùìòÇ\nØø\rÅåΔ_ΦΓΛΩΠΨΣΘΞÆæßÉ !\"#¤%&'()*+,-./:;<=>?¡ÄÖÑÜ§¿äöñüà";
/// These take two places.
const EXTENDED: &str = "^{}\\[~]|€";
const GSM_PLACES: usize = 160;
/// Once a single other character appears.
const UTF16_PLACES: usize = 70;

pub fn fits_one_segment(text: &str) -> bool {
    let places = text.chars().map(|c| match c {
        c if c.is_ascii_alphanumeric() || BASIC.contains(c) => Some(1),
        c => EXTENDED.contains(c).then_some(2),
    });
    match places.sum::<Option<usize>>() {
        Some(places) => places <= GSM_PLACES,
        None => text.encode_utf16().count() <= UTF16_PLACES,
    }
}
