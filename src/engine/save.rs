//! The text of a save.

use std::fmt;

use ron::ser::PrettyConfig;
use serde::de::{self, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Serialize};

use super::Game;
use crate::files::MAX_FILE_BYTES;
use crate::i18n::tr;
use crate::rules::{BlobStore, Notes, Playthrough, Rules, Step, pack, unpack};

/// The version of the stored formats. It rises when an older release could not read what this one writes.
pub const FORMAT: u32 = 1;
/// The most ticks in a history, which is nine days of Tetris. It bounds the work of replaying a save.
const MAX_HISTORY_TICKS: u64 = 50_000_000;
const MAX_CLOCK_MS: u64 = 100 * 365 * 24 * 3_600_000;

#[derive(Serialize, Deserialize)]
struct Save<Position> {
    format: u32,
    game: String,
    notes: Notes,
    position: Position,
    start: Position,
    moves: Vec<String>,
    cursor: usize,
    /// The milliseconds that the player took over each move, with spaces between. Only timed games have it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pauses: String,
}

/// All that a save holds.
pub(super) struct Saved<G: Game> {
    pub playthrough: Playthrough<G>,
    pub notes: Notes,
    /// The clock at each step, in milliseconds.
    pub step_times: Vec<u64>,
}

fn write_pauses(step_times: &[u64]) -> String {
    if step_times.iter().all(|&time| time == 0) {
        return String::new();
    }
    let pauses = step_times.iter().zip([0].iter().chain(step_times)).map(|(time, before)| time.saturating_sub(*before));
    pauses.map(|pause| pause.to_string()).collect::<Vec<_>>().join(" ")
}

fn read_pauses(text: &str) -> Vec<u64> {
    let add = |clock: &mut u64, pause: u32| {
        *clock += u64::from(pause);
        Some(*clock)
    };
    text.split(' ').map_while(|pause| pause.parse().ok()).scan(0, add).collect()
}

fn ticks_in<R: Rules>(steps: &[Step<R::Move>]) -> u64 {
    steps.iter().filter_map(|step| R::ticks_in(&step.played)).map(u64::from).sum()
}

/// A copy of a game that is quick to take, and can be written out on any thread.
pub struct Snapshot(Box<dyn FnOnce() -> Result<String, ron::Error> + Send>);

impl Snapshot {
    pub(super) fn of<G: Game>(playthrough: &Playthrough<G>, notes: &Notes, step_times: &[u64]) -> Self {
        let (steps, step_times) = (playthrough.steps().to_vec(), step_times.to_vec());
        let mut save = Save {
            format: FORMAT,
            game: G::INFO.name.to_owned(),
            notes: notes.clone(),
            position: playthrough.position().clone(),
            start: playthrough.start().clone(),
            moves: Vec::new(),
            cursor: playthrough.cursor(),
            pauses: String::new(),
        };
        Self(Box::new(move || {
            let write = |save: &Save<G>| {
                ron::ser::to_string_pretty(save, PrettyConfig::new().depth_limit(3).new_line("\n"))
                    .map(|text| text + "\n")
            };
            (save.moves, save.pauses) = (pack(&steps), write_pauses(&step_times));
            let text = write(&save)?;
            if text.len() <= MAX_FILE_BYTES && ticks_in::<G>(&steps) <= MAX_HISTORY_TICKS {
                return Ok(text);
            }
            // A save that could not be read back would lose the game; this loses only its past.
            write(&Save { start: save.position.clone(), moves: Vec::new(), cursor: 0, pauses: String::new(), ..save })
        }))
    }

    pub fn into_text(self) -> std::io::Result<String> {
        (self.0)().map_err(std::io::Error::other)
    }
}

pub(super) fn read<G: Game>(text: &str, blobs: &dyn BlobStore) -> Result<Saved<G>, String> {
    let mut save: Save<G> = ron::from_str(text).map_err(|error| error.to_string())?;
    let steps = unpack::<G>(&save.moves)?;
    if ticks_in::<G>(&steps) > MAX_HISTORY_TICKS || save.notes.clock_ms > MAX_CLOCK_MS {
        return Err(tr!("it has been played for too long to be true"));
    }
    if save.notes.id.len() > 32 || !save.notes.id.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return Err(tr!("its id is not a short word"));
    }
    for position in [&mut save.start, &mut save.position] {
        position.validate()?;
        position.attach_blobs(blobs);
    }
    let playthrough = Playthrough::resume(save.start, steps, save.cursor, save.position)?;
    Ok(Saved { playthrough, notes: save.notes, step_times: read_pauses(&save.pauses) })
}

/// The fields that every format begins with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    pub format: u32,
    pub game: String,
}

impl Header {
    /// Reads the header of a save. It reads no further than it must, so that it can name a format whose other fields
    /// are unknown.
    pub fn of(text: &str) -> Option<Self> {
        let mut found = None;
        let mut reader = ron::Deserializer::from_str(text).ok()?;
        let _stopped_early = de::Deserializer::deserialize_struct(&mut reader, "Save", &[], HeaderVisitor(&mut found));
        found
    }
}

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Field {
    Format,
    Game,
    #[serde(other)]
    Other,
}

struct HeaderVisitor<'a>(&'a mut Option<Header>);

impl<'de> Visitor<'de> for HeaderVisitor<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a save")
    }

    fn visit_map<Map: MapAccess<'de>>(self, mut map: Map) -> Result<(), Map::Error> {
        let (mut format, mut game) = (None, None);
        while format.is_none() || game.is_none() {
            match map.next_key()? {
                Some(Field::Format) => format = Some(map.next_value()?),
                Some(Field::Game) => game = Some(map.next_value()?),
                Some(Field::Other) => drop(map.next_value::<IgnoredAny>()?),
                None => break,
            }
        }
        *self.0 = format.zip(game).map(|(format, game)| Header { format, game });
        Ok(())
    }
}
