//! Reads lines from a socket, within limits of length and time, and decrypts them if need be.

use std::io::{BufRead, BufReader, ErrorKind};
use std::net::TcpStream;
use std::time::Instant;

use super::encryption::Decryptor;

/// Why no line was read. The socket must not be read again: after a timeout, Winsock leaves it in no known state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    TimedOut,
    TooLong,
    /// The connection was closed, or what came could not be decrypted.
    Closed,
}

/// Reads one connection line by line.
pub struct LineReader<'a> {
    input: BufReader<&'a TcpStream>,
    longest: usize,
    decryptor: Option<Decryptor>,
}

impl<'a> LineReader<'a> {
    pub fn new(stream: &'a TcpStream, longest: usize) -> Self {
        Self { input: BufReader::new(stream), longest, decryptor: None }
    }

    /// Decrypts every later line.
    pub fn decrypt_with(&mut self, decryptor: Decryptor) {
        self.decryptor = Some(decryptor);
    }

    /// Returns the next line, without its newline. The deadline is for all of it, so a trickle cannot put it off.
    pub fn next(&mut self, deadline: Instant) -> Result<Vec<u8>, ReadError> {
        if self.decryptor.is_none() {
            return self.next_raw(self.longest, deadline);
        }
        let mut line = Vec::new();
        loop {
            // Base64 and the tag make a line longer by a third and a little.
            let raw = self.next_raw(2 * self.longest, deadline)?;
            let piece = self.decryptor.as_mut().and_then(|decryptor| decryptor.decrypt(&raw));
            line.extend(piece.filter(|piece| !piece.is_empty()).ok_or(ReadError::Closed)?);
            let is_whole = line.pop_if(|last| *last == b'\n').is_some();
            if line.len() > self.longest {
                return Err(ReadError::TooLong);
            }
            if is_whole {
                return Ok(line);
            }
        }
    }

    fn next_raw(&mut self, longest: usize, deadline: Instant) -> Result<Vec<u8>, ReadError> {
        let mut line = Vec::new();
        loop {
            if self.input.buffer().is_empty() {
                let wait = Some(deadline.saturating_duration_since(Instant::now())).filter(|wait| !wait.is_zero());
                // macOS refuses this once the other end has closed, with lines still to be read.
                let _reading_tells = self.input.get_ref().set_read_timeout(Some(wait.ok_or(ReadError::TimedOut)?));
            }
            let bytes = match self.input.fill_buf().map_err(|error| error.kind()) {
                Err(ErrorKind::Interrupted) => continue,
                Err(ErrorKind::WouldBlock | ErrorKind::TimedOut) => return Err(ReadError::TimedOut),
                Ok([]) | Err(_) => return Err(ReadError::Closed),
                Ok(bytes) => bytes,
            };
            let end = bytes.iter().position(|&byte| byte == b'\n');
            let taken = end.unwrap_or(bytes.len());
            if line.len() + taken > longest {
                return Err(ReadError::TooLong);
            }
            line.extend(&bytes[..taken]);
            self.input.consume(taken + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(line);
            }
        }
    }
}
