//! `cursesgames words FILE`, which shows how a word list is read.

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command, value_parser};
use serde_json::{Value, json};

use super::output::{Failure, print, print_json};
use super::progress::ProgressBar;
use crate::files::{excerpt, transcode};
use crate::i18n::{thousands, tr};
use crate::words::{LanguageOption, ListFile, WordList};

const SAMPLE_WORDS: usize = 10;

pub fn command() -> Command {
    let encoding = tr!("The encoding of a text file, such as gbk or windows-1251, in place of the one detected");
    Command::new("words").about(tr!("Show how a word list is read, and which lines are skipped")).args([
        Arg::new("FILE").required(true).value_parser(value_parser!(PathBuf)).help(tr!("Word list")),
        super::command::valued(LanguageOption::NAME, "CODE", LanguageOption::HELP.to_string()),
        super::command::valued("encoding", "NAME", encoding),
        super::command::switch("json", tr!("Print JSON, for programs")),
    ])
}

pub fn run(matches: &ArgMatches) -> Result<(), Failure> {
    let text = |name| matches.get_one::<String>(name).map(String::as_str);
    let language = LanguageOption::parse(text(LanguageOption::NAME).unwrap_or(LanguageOption::AUTOMATIC));
    let encoding = text("encoding");
    // An unknown encoding is a mistake in the command, whatever the file is.
    encoding.map(|name| transcode(&[], name)).transpose().map_err(Failure::Usage)?;
    let path = matches.get_one::<PathBuf>("FILE").cloned().unwrap_or_default();
    let progress = ProgressBar::while_reading();
    let list = ListFile::open(&path, language.map_err(Failure::Usage)?, encoding).map_err(Failure::Failed)?;
    drop(progress);
    let encoding = encoding.unwrap_or(&list.encoding);
    if matches.get_flag("json") {
        print_json(&as_json(&list, encoding))
    } else {
        print(in_words(&list, encoding).join("\n"))
    }
}

fn as_json(list: &WordList, encoding: &str) -> Value {
    let sample = list.sample(SAMPLE_WORDS).map(|entry| json!({"word": entry.word, "definition": entry.definition}));
    json!({
        "format": list.format, "encoding": encoding, "language": Some(list.alphabet).filter(|it| !it.is_none()),
        "words": list.entries.len(), "meanings": list.count_meanings(), "guess_only": list.guesses.len(),
        "inflections": list.has_inflections() && list.inflection_fault().is_none(), "sample": sample.collect::<Vec<_>>(),
        "skipped_count": list.left_out, "skipped": list.skipped_lines,
    })
}

fn in_words(list: &WordList, encoding: &str) -> Vec<String> {
    let mut lines = vec![list.format_in_words(encoding), list.size_in_words()];
    lines.extend(list.notices());
    lines.extend(list.has_inflections().then(|| {
        if let Some(fault) = list.inflection_fault() {
            tr!(
                "The .aff file cannot be read, so plurals and other forms are not known: {fault}",
                fault = excerpt(fault)
            )
        } else {
            tr!("Plurals and other forms of its words are accepted as guesses.")
        }
    }));
    lines.extend([String::new(), tr!("A sample:")]);
    lines.extend(list.sample(SAMPLE_WORDS).map(|entry| format!("  {}", entry.in_words())));
    if list.left_out > 0 {
        lines.extend([String::new(), list.left_out_in_words()]);
        lines.extend(list.skipped_lines.iter().map(|line| format!("  {}", list.skipped_in_words(line))));
    }
    if list.left_out > list.skipped_lines.len() {
        lines.push(tr!("Only the first {count} are shown.", count = thousands(list.skipped_lines.len())));
    }
    lines
}
