//! Protocol version 2's encryption: SPAKE2 turns the room code into a key, and Noise carries the messages.
//!
//! Nothing here reads or writes a socket. Binary values are Base64, so that everything on the wire is a line.

use std::sync::Arc;

use base64::{Engine, prelude::BASE64_STANDARD as BASE64};
use snow::{HandshakeState, StatelessTransportState};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use super::invitation::{check_random_source, normalise_code};

const NOISE_PATTERN: &str = "Noise_NNpsk0_25519_ChaChaPoly_SHA256";
const CLIENT_IDENTITY: &[u8] = b"cursesgames 2 client";
const HOST_IDENTITY: &[u8] = b"cursesgames 2 host";
/// The most plain text in one Noise message. A longer line is sent in several.
const PIECE_BYTES: usize = 32 << 10;
/// Room for what Noise adds to a message: an ephemeral key and a tag.
const OVERHEAD_BYTES: usize = 48;

/// Which end of a connection this is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Client,
    Host,
}

/// The first half of the handshake, in which each side sends a value that reveals nothing about the code.
pub struct KeyExchange {
    state: Spake2<Ed25519Group>,
    side: Side,
}

impl KeyExchange {
    /// Returns the exchange and the value to send. The error says that the system has no secure random numbers.
    pub fn start(side: Side, code: &str) -> Result<(Self, String), String> {
        check_random_source()?;
        let (password, client, host) =
            (Password::new(normalise_code(code)), Identity::new(CLIENT_IDENTITY), Identity::new(HOST_IDENTITY));
        let start = if side == Side::Client { Spake2::start_a } else { Spake2::start_b };
        let (state, message) = start(&password, &client, &host);
        Ok((Self { state, side }, BASE64.encode(message)))
    }

    /// Takes the other side's value. The two sides now have the same key if, and only if, they had the same code.
    pub fn finish(self, theirs: &str) -> Option<Handshake> {
        let key: [u8; 32] = self.state.finish(&BASE64.decode(theirs).ok()?).ok()?.try_into().ok()?;
        let builder = snow::Builder::new(NOISE_PATTERN.parse().ok()?).psk(0, &key).ok()?;
        let state = if self.side == Side::Client { builder.build_initiator() } else { builder.build_responder() };
        state.ok().map(Handshake)
    }
}

/// The second half of the handshake, in which each side proves that it has the key. The client goes first.
pub struct Handshake(HandshakeState);

impl Handshake {
    /// Returns this side's proof, with `payload` encrypted inside it.
    pub fn prove(&mut self, payload: &[u8]) -> Option<String> {
        let mut message = vec![0; payload.len() + OVERHEAD_BYTES];
        let length = self.0.write_message(payload, &mut message).ok()?;
        Some(BASE64.encode(&message[..length]))
    }

    /// Checks the other side's proof, and returns its payload. `None` means that they used a different code.
    pub fn verify(&mut self, proof: &str) -> Option<Vec<u8>> {
        let message = BASE64.decode(proof).ok()?;
        let mut payload = vec![0; message.len()];
        let length = self.0.read_message(&message, &mut payload).ok()?;
        payload.truncate(length);
        Some(payload)
    }

    /// Returns the two directions of the connection, once both proofs have passed.
    pub fn finish(self) -> Option<(Encryptor, Decryptor)> {
        let state = Arc::new(self.0.into_stateless_transport_mode().ok()?);
        Some((Encryptor { state: Arc::clone(&state), sent: 0 }, Decryptor { state, received: 0 }))
    }
}

/// Encrypts the lines that one side sends, numbering them as it goes.
pub struct Encryptor {
    state: Arc<StatelessTransportState>,
    sent: u64,
}

impl Encryptor {
    /// Encrypts a line, newline included, into one or more lines.
    pub fn encrypt(&mut self, line: &[u8]) -> Option<Vec<u8>> {
        let mut lines = String::new();
        for piece in line.chunks(PIECE_BYTES) {
            let mut message = vec![0; piece.len() + OVERHEAD_BYTES];
            let length = self.state.write_message(self.sent, piece, &mut message).ok()?;
            self.sent += 1;
            BASE64.encode_string(&message[..length], &mut lines);
            lines.push('\n');
        }
        Some(lines.into_bytes())
    }
}

/// Decrypts the lines that one side receives.
pub struct Decryptor {
    state: Arc<StatelessTransportState>,
    received: u64,
}

impl Decryptor {
    /// Decrypts one line. Messages are numbered, so one that was changed, repeated or moved gives `None`.
    pub fn decrypt(&mut self, line: &[u8]) -> Option<Vec<u8>> {
        let message = BASE64.decode(line).ok()?;
        let mut piece = vec![0; message.len()];
        let length = self.state.read_message(self.received, &message, &mut piece).ok()?;
        self.received += 1;
        piece.truncate(length);
        Some(piece)
    }
}

/// Gives each side two lines from a stranger: a key and a proof. Neither side may accept them.
#[cfg(any(fuzzing, all(test, unix)))]
pub fn fuzz_handshake(text: &str) {
    let (key, proof) = text.split_once('\n').unwrap_or((text, ""));
    for side in [Side::Client, Side::Host] {
        if let Some(mut handshake) = KeyExchange::start(side, "CODE").ok().and_then(|(it, _)| it.finish(key)) {
            let _only_the_client_goes_first = handshake.prove(b"");
            assert!(handshake.verify(proof.trim()).is_none(), "a stranger's proof was accepted");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn connect(client_code: &str, host_code: &str) -> Option<(Encryptor, Decryptor)> {
        let (client, client_key) = KeyExchange::start(Side::Client, client_code).unwrap();
        let (host, host_key) = KeyExchange::start(Side::Host, host_code).unwrap();
        let (mut client, mut host) = (client.finish(&host_key).unwrap(), host.finish(&client_key).unwrap());
        assert_eq!(host.verify(&client.prove(b"hello").unwrap())?, b"hello");
        client.verify(&host.prove(b"").unwrap())?;
        Some((client.finish()?.0, host.finish()?.1))
    }

    #[test]
    fn only_the_same_code_connects_in_any_letter_case() {
        assert!(connect(" v2-abcd-efgh", "V2-ABCD-EFGH").is_some());
        assert!(connect("V2-ABCD-EFGJ", "V2-ABCD-EFGH").is_none());
    }

    #[test]
    fn a_changed_or_repeated_message_is_refused() {
        let (mut sender, mut receiver) = connect("A", "A").unwrap();
        let line = sender.encrypt(b"seer\n").unwrap();
        let (line, mut changed) = (line.trim_ascii(), line.trim_ascii().to_vec());
        changed[3] = if changed[3] == b'A' { b'B' } else { b'A' };
        assert_eq!(receiver.decrypt(&changed), None);
        assert_eq!(receiver.decrypt(line).as_deref(), Some(&b"seer\n"[..]));
        assert_eq!(receiver.decrypt(line), None);
    }
}
