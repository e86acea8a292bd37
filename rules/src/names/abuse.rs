//! Tells slurs and obscenities from names that only resemble them.

use rustrict::{Censor, Type};

pub(super) fn is_abusive(name: &str) -> bool {
    let rude = (Type::PROFANE | Type::OFFENSIVE | Type::SEXUAL) & Type::MODERATE_OR_HIGHER;
    Censor::from_str(name).analyze().is(rude)
}
