//! Remembers the deals that a player has seen, so that playing one again sets no record. A deal is the game that one
//! seed gives on one kind of board.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use super::Store;
use crate::engine::{GameEntry, Session};
use crate::files::read_file;
use crate::rules::Fingerprint;

/// How much of a deal a player has seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Seen {
    Begun,
    Ended,
}

/// A hash of the seed, the kind of board and the files that a game was dealt from. It does not give the seed away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct DealId(Fingerprint);

impl DealId {
    pub fn of(session: &dyn Session) -> Self {
        let kind = session.game().deal_kind(&session.report().table);
        let files: String = session.notes().files.values().map(Fingerprint::as_str).collect();
        Self(Fingerprint::of(format!("{} {kind} {files}", *session.notes().seed).as_bytes()))
    }

    fn line(&self, seen: Seen) -> String {
        format!("{} {}", self.0.as_str(), if seen == Seen::Ended { "ended" } else { "begun" })
    }
}

impl Store {
    fn seen_deals_file(&self, game: &dyn GameEntry) -> PathBuf {
        self.results_file(game).with_extension("seen")
    }

    /// Returns the most that the player has seen of a deal.
    pub(super) fn seen_of(&self, game: &dyn GameEntry, deal: &DealId) -> Option<Seen> {
        let bytes = read_file(&self.seen_deals_file(game)).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        [Seen::Ended, Seen::Begun].into_iter().find(|&seen| text.contains(&deal.line(seen)))
    }

    pub(super) fn note_seen(&self, game: &dyn GameEntry, deal: &DealId, seen: Seen) -> io::Result<()> {
        if self.seen_of(game, deal) >= Some(seen) {
            return Ok(());
        }
        fs::create_dir_all(self.data.join("results"))?;
        let mut file = File::options().append(true).create(true).open(self.seen_deals_file(game))?;
        file.write_all(format!("{}\n", deal.line(seen)).as_bytes())
    }
}
