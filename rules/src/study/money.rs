//! Amounts of money, and the sign of their currency.

use quizhall_protocol::study::Design;

/// Points can be worth a fraction of a cent, so their worth is counted in these.
pub(super) const PARTS_PER_CENT: u64 = 10_000;

/// A currency that is not here is written as its code.
const SIGNS: [(&str, &str); 9] = [
    ("USD", "$"),
    ("EUR", "€"),
    ("GBP", "£"),
    ("INR", "₹"),
    ("JPY", "¥"),
    ("AUD", "A$"),
    ("BRL", "R$"),
    ("CAD", "CA$"),
    ("NZD", "NZ$"),
];

fn pattern(design: &Design) -> &str {
    let pattern = design.wording.get("general").and_then(|texts| texts.get("money"));
    pattern.map_or("", |pattern| pattern.trim())
}

/// A word such as `EUR`.
fn code_in(text: &str) -> Option<&str> {
    let is_code = |word: &&str| word.len() == 3 && word.chars().all(|c| c.is_ascii_uppercase());
    text.split(|c: char| !c.is_alphabetic()).find(is_code)
}

/// The code of the study's currency. A file that leaves it at the default, and writes amounts with
/// another's sign or code, means that one.
pub fn currency(design: &Design) -> &str {
    let signed = SIGNS.iter().skip(1).find(|(_, sign)| pattern(design).contains(sign));
    let written = code_in(pattern(design)).or(signed.map(|(code, _)| *code));
    written.filter(|_| design.pay.currency == "USD").unwrap_or(&design.pay.currency)
}

/// In the study's pattern, with more than two decimals only for a fraction of a cent.
pub(super) fn format(design: &Design, parts: u64) -> String {
    let (cents, fraction) = (parts / PARTS_PER_CENT, parts % PARTS_PER_CENT);
    let fraction = format!("{fraction:04}");
    let decimals = format!("{:02}{}", cents % 100, fraction.trim_end_matches('0'));
    let amount = (pattern(design).replace("{whole}", &(cents / 100).to_string()))
        .replace("{cents}", &decimals);
    with_sign(amount, &currency(design).to_uppercase())
}

/// A code, or a sign without letters, stands for the study's currency. Other words are left alone.
fn with_sign(amount: String, code: &str) -> String {
    if let Some(written) = code_in(&amount) {
        return amount.replace(written, code);
    }
    let written = SIGNS.iter().find(|(_, sign)| amount.contains(sign));
    let Some((_, written)) = written.filter(|_| !amount.contains(char::is_alphabetic)) else {
        return amount;
    };
    match SIGNS.iter().find(|(known, _)| *known == code) {
        Some((_, sign)) => amount.replace(written, sign),
        None => amount
            .replace(written, &format!(" {code} "))
            .split_whitespace()
            .collect::<Vec<_>>()
            .join("\u{a0}"),
    }
}
