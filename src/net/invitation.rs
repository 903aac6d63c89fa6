//! Invitations, room codes and seat tokens, which are what a player needs in order to join.

use std::fmt;

use rand::TryRng;
use rand::rngs::SysRng;

use crate::i18n::tr;
use crate::ui::{clean, truncate};

/// The characters of a generated code. None could be taken for another when it is read out or copied by hand.
const CODE_LETTERS: &[u8] = b"ABCDEFGHJKMNPQRSTUVWXYZ23456789";
const GROUP_LENGTH: usize = 4;
const GENERATED_PREFIX: &str = "V2-";
const LONGEST_CODE: usize = 64;

/// The address of a room and its code. It displays as the command that joins the room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub address: String,
    pub code: String,
}

impl Invitation {
    /// Reads a whole join line, as it was passed on.
    pub fn from_line(line: &str) -> Option<Self> {
        let after = |word| line.split_whitespace().skip_while(|&it| it != word).nth(1);
        Some(Self { address: after("join")?.trim_matches('"').into(), code: after("--code")?.into() })
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A shell would take an IPv6 address's brackets for a pattern.
        let quote = if self.address.contains('[') { "\"" } else { "" };
        write!(f, "cursesgames join {quote}{}{quote} --code {}", self.address, clean(&self.code))
    }
}

/// Returns a number from the system's secure random source. There is no other to fall back on.
pub fn random_number() -> Result<u64, String> {
    SysRng.try_next_u64().map_err(|error| tr!("the system has no secure random numbers: {error}", error))
}

/// Makes sure of the system's random source, before a library that would panic without it is called.
pub fn check_random_source() -> Result<(), String> {
    random_number().map(drop)
}

/// Makes a room code such as `V2-K7MQ-2XAB`.
pub fn random_code() -> Result<String, String> {
    let letter = |_| Ok(char::from(CODE_LETTERS[(random_number()? % CODE_LETTERS.len() as u64) as usize]));
    let group = || (0..GROUP_LENGTH).map(letter).collect::<Result<String, String>>();
    Ok(format!("{GENERATED_PREFIX}{}-{}", group()?, group()?))
}

/// Makes the secret that a client presents to reclaim its seat.
pub fn random_token() -> Result<String, String> {
    Ok(format!("{:016x}{:016x}", random_number()?, random_number()?))
}

/// Whether a client may send this code in the clear, to a host that speaks only version 1. No such host generates a
/// code with the prefix, so whoever asks for one that way is not the host.
pub fn allows_plain_text(code: &str) -> bool {
    !normalise_code(code).starts_with(GENERATED_PREFIX)
}

/// Accepts a code that needs no quoting in any shell. The error says what one may be.
pub fn check_code(code: &str) -> Result<String, String> {
    let is_safe = |character: char| character.is_alphanumeric() || "-_.".contains(character);
    if (1..=LONGEST_CODE).contains(&code.chars().count()) && code.chars().all(is_safe) && !code.starts_with('-') {
        return Ok(code.into());
    }
    let (code, most) = (truncate(&clean(code), 80), LONGEST_CODE);
    Err(tr!("\"{code}\" cannot be a room code: use up to {most} letters, digits and hyphens", code, most))
}

/// Returns the form in which codes are compared, since letter case and surrounding spaces do not matter.
pub fn normalise_code(code: &str) -> String {
    code.trim().to_uppercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_join_line_reads_back() {
        for address in ["127.0.0.1:1", "[::1]:7653"] {
            let invitation = Invitation { address: address.into(), code: check_code(&random_code().unwrap()).unwrap() };
            assert_eq!(Invitation::from_line(&format!("$ {invitation}")), Some(invitation));
        }
        assert!(!allows_plain_text(&random_code().unwrap().to_lowercase()) && allows_plain_text("K7MQ2X"));
        assert!(check_code("a; b").is_err());
    }
}
