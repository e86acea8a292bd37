//! Amounts of money, and the sign of their currency.

use quizhall_protocol::modes::study::Design;

/// Points can be worth a fraction of a cent, so their worth is counted in these.
pub(super) const PARTS_PER_CENT: u64 = 10_000;

/// A currency that is not here is written as its code.
const SIGNS: [(&str, &str); 14] = [
    ("USD", "$"),
    ("USD", "US$"),
    ("EUR", "€"),
    ("GBP", "£"),
    ("INR", "₹"),
    ("JPY", "¥"),
    ("KRW", "₩"),
    ("HKD", "HK$"),
    ("MXN", "MX$"),
    ("TWD", "NT$"),
    ("AUD", "A$"),
    ("BRL", "R$"),
    ("CAD", "CA$"),
    ("NZD", "NZ$"),
];

/// Those without a minor unit in ISO 4217.
const WITHOUT_CENTS: [&str; 16] = [
    "BIF", "CLP", "DJF", "GNF", "ISK", "JPY", "KMF", "KRW", "PYG", "RWF", "UGX", "VND", "VUV",
    "XAF", "XOF", "XPF",
];

/// The least that can be paid in the study's currency, in cents.
pub(super) fn smallest_coin(design: &Design) -> u64 {
    let currency = currency(design);
    if WITHOUT_CENTS.iter().any(|code| code.eq_ignore_ascii_case(currency)) { 100 } else { 1 }
}

fn pattern(design: &Design) -> &str {
    let pattern = design.wording.get("general").and_then(|texts| texts.get("money"));
    pattern.map_or("", |pattern| pattern.trim())
}

/// A word such as `EUR`.
fn code_in(text: &str) -> Option<&str> {
    let is_code = |word: &&str| word.len() == 3 && word.chars().all(|c| c.is_ascii_uppercase());
    text.split(|c: char| !c.is_alphabetic()).find(is_code)
}

/// A currency and its sign. The longest counts, as `CA$` has `A$` and `$` in it.
fn sign_in(text: &str) -> Option<(&'static str, &'static str)> {
    SIGNS.into_iter().filter(|(_, sign)| text.contains(sign)).max_by_key(|(_, sign)| sign.len())
}

/// The code of the study's currency. A file that leaves it at the default, and writes amounts with
/// another's sign or code, means that one.
pub fn currency(design: &Design) -> &str {
    let written = code_in(pattern(design)).or(sign_in(pattern(design)).map(|(code, _)| code));
    written.filter(|_| design.pay.currency == "USD").unwrap_or(&design.pay.currency)
}

/// In the study's pattern, with further decimals only for a fraction of the smallest coin.
pub(super) fn format(design: &Design, parts: u64) -> String {
    let (cents, fraction) = (parts / PARTS_PER_CENT, parts % PARTS_PER_CENT);
    let fraction = format!("{fraction:04}");
    let decimals = format!("{:02}{}", cents % 100, fraction.trim_end_matches('0'));
    let mut amount = pattern(design).replace("{whole}", &(cents / 100).to_string());
    if decimals == "00" && smallest_coin(design) > 1 {
        amount = amount.replace(".{cents}", "").replace(",{cents}", "");
    }
    let amount = amount.replace("{cents}", &decimals);
    with_sign(amount, &currency(design).to_uppercase())
}

/// A code, or a sign without other letters, stands for the study's currency. Other words are left alone.
fn with_sign(amount: String, code: &str) -> String {
    if let Some(written) = code_in(&amount) {
        return amount.replace(written, code);
    }
    let is_alone = |sign| !amount.replace(sign, "").contains(char::is_alphabetic);
    let other = sign_in(&amount).filter(|(meant, sign)| *meant != code && is_alone(*sign));
    let Some((_, written)) = other else { return amount };
    match SIGNS.iter().find(|(known, _)| *known == code) {
        Some((_, sign)) => amount.replace(written, sign),
        None => amount
            .replace(written, &format!(" {code} "))
            .split_whitespace()
            .collect::<Vec<_>>()
            .join("\u{a0}"),
    }
}
