//! Reads a player's file within the limits, and words what is wrong with it.

mod drawing;
mod encoding;
mod read;

pub use drawing::drawn_rows;
pub use encoding::{decode, detect_encoding, transcode};
pub use read::{MAX_FILE_BYTES, cause_of, excerpt, fault_in, is_absent, read_file};
