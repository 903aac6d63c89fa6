//! Every finished game, a line each, and a running sum so that the lines are read only once.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Store, atomic};
use crate::engine::{FORMAT, GameEntry};
use crate::files::read_file;
use crate::rules::{Fingerprint, GameResult, Statistics};

/// How much of the file's end shows that a sum still belongs to it.
const TAIL_BYTES: u64 = 256;

#[derive(Serialize, Deserialize)]
struct Entry {
    format: u32,
    #[serde(flatten)]
    finish: GameResult,
}

/// It can be deleted at any time.
#[derive(Default, Serialize, Deserialize)]
struct Sum {
    format: u32,
    bytes_summed: u64,
    tail: Option<Fingerprint>,
    #[serde(rename = "tally")]
    statistics: Statistics,
}

fn tail_before(file: &mut File, end: u64) -> Option<Fingerprint> {
    let mut tail = vec![0; end.min(TAIL_BYTES) as usize];
    file.seek(SeekFrom::Start(end - tail.len() as u64)).ok()?;
    file.read_exact(&mut tail).ok()?;
    Some(Fingerprint::of(&tail))
}

impl Store {
    pub(super) fn results_of(&self, title: &dyn GameEntry) -> PathBuf {
        self.data.join("results").join(format!("{}.jsonl", title.info().name))
    }

    /// Adds a result, unless that game has one already.
    pub(super) fn record(&self, title: &dyn GameEntry, finish: &GameResult) -> io::Result<()> {
        fs::create_dir_all(self.data.join("results"))?;
        let mut file = File::options().read(true).append(true).create(true).open(self.results_of(title))?;
        let _unsupported_here = file.lock();
        let id = format!("\"id\":\"{}\"", finish.id);
        let (mut reader, mut line, mut is_torn) = (BufReader::new(&file), Vec::new(), false);
        while reader.read_until(b'\n', &mut line)? > 0 {
            if String::from_utf8_lossy(&line).contains(&id) && serde_json::from_slice::<Entry>(&line).is_ok() {
                return Ok(());
            }
            is_torn = !line.ends_with(b"\n");
            line.clear();
        }
        let entry = serde_json::to_string(&Entry { format: FORMAT, finish: finish.clone() })?;
        file.write_all(format!("{}{entry}\n", if is_torn { "\n" } else { "" }).as_bytes())?;
        file.sync_all()
    }

    /// A line that cannot be read is passed over, and stays in the file.
    pub fn statistics(&self, title: &dyn GameEntry) -> Statistics {
        let path = self.results_of(title);
        let Ok(mut file) = File::open(&path) else { return Statistics::default() };
        let sum_path = path.with_extension("sum");
        let kept = read_file(&sum_path).ok().and_then(|bytes| serde_json::from_slice::<Sum>(&bytes).ok());
        let still_fits = |sum: &Sum| {
            sum.format == FORMAT && sum.tail.is_some() && sum.tail == tail_before(&mut file, sum.bytes_summed)
        };
        let mut sum = kept.filter(still_fits).unwrap_or_default();
        let summed_before = sum.bytes_summed;
        if file.seek(SeekFrom::Start(summed_before)).is_ok() {
            let (mut reader, mut line) = (BufReader::new(&file), Vec::new());
            while reader.read_until(b'\n', &mut line).is_ok() && line.ends_with(b"\n") {
                sum.bytes_summed += line.len() as u64;
                match serde_json::from_slice::<Entry>(line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line)) {
                    Ok(entry) => sum.statistics.add(entry.finish),
                    Err(error) => log::warn!("{}: a line was passed over: {error}", path.display()),
                }
                line.clear();
            }
        }
        if sum.bytes_summed > summed_before {
            (sum.format, sum.tail) = (FORMAT, tail_before(&mut file, sum.bytes_summed));
            let _only_a_cache = serde_json::to_vec(&sum).map(|bytes| atomic::write(&sum_path, &bytes));
        }
        sum.statistics
    }
}
