//! The results of finished games, a line each, and a cached summary so that the lines need not be read every time.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::{Store, atomic};
use crate::engine::{FORMAT, GameEntry};
use crate::files::read_file;
use crate::rules::{Fingerprint, GameResult, Statistics};

/// No result is nearly this long, so a longer line is passed over without being held in memory.
const LONGEST_LINE: u64 = 64 << 10;

/// One line of a results file.
#[derive(Serialize, Deserialize)]
struct ResultLine {
    format: u32,
    #[serde(flatten)]
    result: GameResult,
}

/// The first line of the cached summary, which says what the second was computed from.
#[derive(PartialEq, Serialize, Deserialize)]
struct CacheKey {
    /// The release, since a later one may correct old results.
    release: String,
    results_bytes: u64,
    results_modified: SystemTime,
    /// The fingerprint of the second line, which shows that it has not been changed.
    summary: Fingerprint,
}

fn cache_key(results: &fs::Metadata, summary: &str) -> Option<CacheKey> {
    Some(CacheKey {
        release: env!("CARGO_PKG_VERSION").into(),
        results_bytes: results.len(),
        results_modified: results.modified().ok()?,
        summary: Fingerprint::of(summary.as_bytes()),
    })
}

fn parse(line: &[u8]) -> serde_json::Result<GameResult> {
    serde_json::from_slice::<ResultLine>(line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line))
        .map(|entry| entry.result)
}

/// Reads each result in a file. A line that cannot be read is passed over, and stays in the file.
fn read_results(file: &File) -> Vec<GameResult> {
    let (mut reader, mut line, mut results, mut unreadable) = (BufReader::new(file), Vec::new(), Vec::new(), 0);
    while reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|read| read > 0) {
        if !line.trim_ascii().is_empty() {
            match parse(&line) {
                Ok(result) => results.push(result),
                Err(_) => unreadable += 1,
            }
        }
        line.clear();
    }
    if unreadable > 0 {
        log::warn!("{unreadable} lines of results were passed over");
    }
    results
}

/// Keeps one result for each game, in the order in which the games first ended, and corrects what can be corrected.
fn counted_results(game: &dyn GameEntry, all: impl IntoIterator<Item = GameResult>) -> Vec<GameResult> {
    let (mut counted, mut places) = (Vec::<GameResult>::new(), HashMap::new());
    for result in all {
        let place = *places.entry(result.id.clone()).or_insert(counted.len());
        match counted.get_mut(place) {
            None => counted.push(result),
            Some(earlier) if result.replaces(earlier) => *earlier = result,
            Some(_) => {}
        }
    }
    // The first release did not mark a second attempt at a daily puzzle when it recorded one.
    let mut attempted = HashSet::new();
    for result in &mut counted {
        game.correct_result(result);
        result.assisted |=
            result.daily.is_some_and(|day| !attempted.insert((day, game.deal_kind(&result.report.table))));
    }
    counted
}

impl Store {
    pub(super) fn results_file(&self, game: &dyn GameEntry) -> PathBuf {
        self.data.join("results").join(format!("{}.jsonl", game.info().name))
    }

    /// Returns the folder of results that could not be added to the results file yet.
    fn unrecorded_folder(&self, game: &dyn GameEntry) -> PathBuf {
        self.saves_folder(game).join("unrecorded")
    }

    /// Adds a result, unless that game has one already that it does not replace.
    pub(super) fn record(&self, game: &dyn GameEntry, result: &GameResult) -> io::Result<()> {
        fs::create_dir_all(self.data.join("results"))?;
        let mut file = File::options().read(true).append(true).create(true).open(self.results_file(game))?;
        let _unsupported_here = file.lock();
        let earlier = read_results(&file).into_iter().rfind(|earlier| earlier.id == result.id);
        if earlier.is_some_and(|earlier| {
            !result.replaces(&earlier) || (result.provisional && result.report == earlier.report)
        }) {
            return Ok(());
        }
        let mut last_byte = [b'\n'];
        if file.seek(SeekFrom::End(-1)).is_ok() {
            file.read_exact(&mut last_byte)?;
        }
        // A write that was cut short must not spoil the line after it.
        let start = if last_byte == [b'\n'] { "" } else { "\n" };
        let entry = serde_json::to_string(&ResultLine { format: FORMAT, result: result.clone() })?;
        file.write_all(format!("{start}{entry}\n").as_bytes())?;
        atomic::sync(&file)
    }

    /// Keeps a result that could not be recorded, so that it is added in this run or a later one.
    pub(super) fn record_later(&self, game: &dyn GameEntry, result: &GameResult) -> io::Result<()> {
        let entry = serde_json::to_vec(&ResultLine { format: FORMAT, result: result.clone() })?;
        atomic::write(&self.unrecorded_folder(game).join(format!("{}.json", result.id)), &entry)
    }

    /// Records the results that were kept for later. Returns those that still cannot be, with the reason.
    pub(super) fn retry_unrecorded(&self, game: &dyn GameEntry) -> Vec<(GameResult, io::Error)> {
        let paths =
            fs::read_dir(self.unrecorded_folder(game)).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut waiting: Vec<_> = paths.filter_map(|path| Some((parse(&read_file(&path).ok()?).ok()?, path))).collect();
        waiting.sort_by_key(|(result, _)| result.ended);
        let attempt = |(result, path): (GameResult, PathBuf)| match self.record(game, &result) {
            Ok(()) => {
                let _recorded_only_once_anyway = fs::remove_file(path);
                None
            }
            Err(error) => Some((result, error)),
        };
        waiting.into_iter().filter_map(attempt).collect()
    }

    /// Returns every result that counts, the oldest first, with `extra` among them.
    pub fn results(&self, game: &dyn GameEntry, extra: impl IntoIterator<Item = GameResult>) -> Vec<GameResult> {
        let stored = File::open(self.results_file(game)).map(|file| read_results(&file)).unwrap_or_default();
        counted_results(game, stored.into_iter().chain(extra))
    }

    /// Sums up a game's results, including any that are still waiting to be recorded.
    pub fn statistics(&self, game: &dyn GameEntry) -> Statistics {
        let waiting = self.retry_unrecorded(game);
        let path = self.results_file(game);
        let Some(file) = fs::metadata(&path).ok().filter(|_| waiting.is_empty()) else {
            return self.results(game, waiting.into_iter().map(|(result, _)| result)).into_iter().collect();
        };
        let cache_path = path.with_extension("sum");
        let cached = || {
            let text = String::from_utf8(read_file(&cache_path).ok()?).ok()?;
            let (key, summary) = text.split_once('\n')?;
            let is_current = serde_json::from_str::<CacheKey>(key).ok()? == cache_key(&file, summary)?;
            if is_current { serde_json::from_str(summary).ok() } else { None }
        };
        cached().unwrap_or_else(|| {
            let statistics: Statistics = self.results(game, None).into_iter().collect();
            let summary = serde_json::to_string(&statistics).unwrap_or_default();
            let key = serde_json::to_string(&cache_key(&file, &summary)).unwrap_or_default();
            let _only_a_cache = atomic::write(&cache_path, format!("{key}\n{summary}").as_bytes());
            statistics
        })
    }
}
