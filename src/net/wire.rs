//! Lines from a socket, bounded in length and in time.

use std::io::{BufRead, BufReader, ErrorKind};
use std::net::TcpStream;
use std::time::Instant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoLine {
    /// What has come of the line is kept for the next call.
    Late,
    TooLong,
    Closed,
}

pub struct LineReader<'a> {
    input: BufReader<&'a TcpStream>,
    partial: Vec<u8>,
    longest: usize,
}

impl<'a> LineReader<'a> {
    pub fn new(stream: &'a TcpStream, longest: usize) -> Self {
        Self { input: BufReader::new(stream), partial: Vec::new(), longest }
    }

    /// The deadline is for the whole line, so a trickle of bytes does not put it off.
    pub fn next(&mut self, deadline: Instant) -> Result<Vec<u8>, NoLine> {
        loop {
            if self.input.buffer().is_empty() {
                let wait = Some(deadline.saturating_duration_since(Instant::now())).filter(|wait| !wait.is_zero());
                // macOS refuses this once the other end has closed, with lines still to be read.
                let _reading_tells = self.input.get_ref().set_read_timeout(Some(wait.ok_or(NoLine::Late)?));
            }
            let bytes = match self.input.fill_buf().map_err(|error| error.kind()) {
                Err(ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted) => continue,
                Ok([]) | Err(_) => return Err(NoLine::Closed),
                Ok(bytes) => bytes,
            };
            let end = bytes.iter().position(|&byte| byte == b'\n');
            let taken = end.unwrap_or(bytes.len());
            if self.partial.len() + taken > self.longest {
                return Err(NoLine::TooLong);
            }
            self.partial.extend(&bytes[..taken]);
            self.input.consume(taken + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(std::mem::take(&mut self.partial));
            }
        }
    }
}
