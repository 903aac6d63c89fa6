//! Splits the bytes from a terminal into keys, sequences and pastes, however they are split in reading.

use std::time::Duration;

use super::events::{self, Message};
use crate::term::TerminalEvent;
use crate::ui::Input;

const ESC: u8 = 0x1b;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// The most bytes of one paste that are kept.
const LONGEST_PASTE: usize = 4096;
const LONGEST_SEQUENCE: usize = 256;
/// How long the rest of a sequence or a paste may take to arrive.
const SEQUENCE_TIME: Duration = Duration::from_millis(500);

/// How the next byte relates to an unfinished sequence.
enum NextByte {
    Continues,
    Completes,
    /// The byte cannot be part of the sequence, so it starts something new.
    Breaks,
}

/// Holds the bytes of an unfinished sequence or paste between reads.
#[derive(Default)]
pub struct Decoder {
    unfinished: Vec<u8>,
    paste: Option<Vec<u8>>,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Message> {
        let mut messages = Vec::new();
        for &byte in bytes {
            if self.paste.is_some() {
                messages.extend(self.add_to_paste(byte));
            } else {
                self.add(byte, &mut messages);
            }
        }
        messages
    }

    /// Returns how long to wait for more bytes before calling `give_up`, if anything is unfinished.
    pub fn timeout(&self, for_escape: Duration) -> Option<Duration> {
        match (&self.paste, &self.unfinished[..]) {
            (None, []) => None,
            (None, [ESC]) => Some(for_escape),
            _ => Some(SEQUENCE_TIME),
        }
    }

    /// Ends what is unfinished when no more bytes are coming. A lone Esc is the key, a paste is complete,
    /// and anything else is dropped.
    pub fn give_up(&mut self) -> Option<Message> {
        let unfinished = std::mem::take(&mut self.unfinished);
        match self.paste.take() {
            Some(pasted) => Some(paste_of(&pasted)),
            None if unfinished == [ESC] => events::read(&unfinished),
            None => None,
        }
    }

    fn add(&mut self, byte: u8, messages: &mut Vec<Message>) {
        match classify(&self.unfinished, byte) {
            // An overlong sequence is still read to its end, so that its tail is not taken for keys.
            NextByte::Continues if self.unfinished.len() >= LONGEST_SEQUENCE => {
                self.unfinished[LONGEST_SEQUENCE - 1] = byte;
            }
            NextByte::Continues => self.unfinished.push(byte),
            NextByte::Completes => {
                self.unfinished.push(byte);
                if self.unfinished == PASTE_START {
                    self.paste = Some(Vec::new());
                } else if self.unfinished.len() <= LONGEST_SEQUENCE {
                    messages.extend(events::read(&self.unfinished));
                }
                self.unfinished.clear();
            }
            NextByte::Breaks => {
                let ends_in_escape = matches!(self.unfinished[..], [_, .., ESC]);
                messages.extend(self.give_up());
                if ends_in_escape {
                    self.unfinished.push(ESC);
                }
                self.add(byte, messages);
            }
        }
    }

    /// Adds a byte to the paste. Meanwhile `unfinished` holds what may be the start of its closing sequence.
    fn add_to_paste(&mut self, byte: u8) -> Option<Message> {
        let pasted = self.paste.as_mut()?;
        self.unfinished.push(byte);
        while !PASTE_END.starts_with(&self.unfinished) {
            let text = self.unfinished.remove(0);
            if pasted.len() < LONGEST_PASTE {
                pasted.push(text);
            }
        }
        if self.unfinished == PASTE_END { self.give_up() } else { None }
    }
}

fn paste_of(bytes: &[u8]) -> Message {
    let text: String = bytes.utf8_chunks().map(|chunk| chunk.valid()).collect();
    Message::Event(TerminalEvent::Input(Input::Paste(text.replace("\r\n", "\n").replace('\r', "\n"))))
}

#[expect(clippy::match_same_arms, reason = "an arm for each kind of sequence, in order of precedence")]
fn classify(unfinished: &[u8], byte: u8) -> NextByte {
    match (unfinished, byte) {
        // An operating system command (OSC) ends with a bell, or with Esc and a backslash.
        ([ESC, b']', .., ESC], b'\\') | ([ESC, b']', _, ..], 0x07) => NextByte::Completes,
        ([ESC, b']', .., ESC], _) => NextByte::Breaks,
        ([ESC, b']'], b'0'..=b'9') | ([ESC, b']', _, ..], ESC | b' '..=b'~') => NextByte::Continues,
        ([], ESC) | ([ESC], b'[' | b']' | b'O') => NextByte::Continues,
        (_, ESC) => NextByte::Breaks,
        // The old form of a click has three raw bytes, and the Linux console's F1 is `Esc [ [ A`.
        ([ESC, b'[', b'M', _, _], _) => NextByte::Completes,
        ([ESC, b'[', b'M', ..], _) | ([ESC, b'['], b'M' | b'[') => NextByte::Continues,
        // The Shift-Home of rxvt ends in `$`.
        ([ESC, b'[' | b'O', ..], b'@'..=b'~' | b'$') => NextByte::Completes,
        ([ESC, b'[' | b'O', ..], b' '..=b'?') => NextByte::Continues,
        ([ESC, b'[' | b']' | b'O', ..], _) => NextByte::Breaks,
        ([ESC, character @ ..] | character, _) => classify_in_character(character, byte),
    }
}

fn classify_in_character(unfinished: &[u8], byte: u8) -> NextByte {
    match str::from_utf8(&[unfinished, &[byte]].concat()) {
        Err(error) if error.error_len().is_none() => NextByte::Continues,
        Err(_) if !unfinished.is_empty() => NextByte::Breaks,
        _ => NextByte::Completes,
    }
}

#[cfg(test)]
mod tests;
