//! What a player needs in order to join.

use std::fmt;

use crate::i18n::tr;
use crate::rules::Dice;
use crate::ui::clean;

/// None that could be taken for another when read out or copied by hand.
const CODE_LETTERS: &[u8] = b"ABCDEFGHJKMNPQRSTUVWXYZ23456789";
const CODE_LENGTH: usize = 6;
const LONGEST_CODE: usize = 64;

/// It displays as the command that joins.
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

pub fn random_code() -> String {
    let mut dice = Dice::new(Dice::entropy());
    (0..CODE_LENGTH).filter_map(|_| dice.pick(CODE_LETTERS).copied().map(char::from)).collect()
}

/// A code that needs no quoting in any shell. The error says what one may be.
pub fn check_code(code: &str) -> Result<String, String> {
    let is_safe = |character: char| character.is_alphanumeric() || "-_.".contains(character);
    if (1..=LONGEST_CODE).contains(&code.chars().count()) && code.chars().all(is_safe) && !code.starts_with('-') {
        return Ok(code.into());
    }
    let (code, most) = (clean(code), LONGEST_CODE);
    Err(tr!("\"{code}\" cannot be a room code: use up to {most} letters, digits and hyphens", code, most))
}

/// Letter case and surrounding spaces do not matter.
pub fn folded(code: &str) -> String {
    code.trim().to_uppercase()
}

/// The player's login name.
pub fn default_name() -> String {
    ["USER", "USERNAME"].into_iter().find_map(|name| std::env::var(name).ok()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_join_line_reads_back() {
        for address in ["127.0.0.1:1", "[::1]:7653"] {
            let invitation = Invitation { address: address.into(), code: check_code(&random_code()).unwrap() };
            assert_eq!(Invitation::from_line(&format!("$ {invitation}")), Some(invitation));
        }
        assert!(check_code("a; b").is_err());
    }
}
