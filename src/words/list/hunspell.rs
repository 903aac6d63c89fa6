//! Reads Hunspell dictionaries: a `.dic` file of a count and then `word/FLAGS` lines, and the `.aff` file of rules.

use encoding_rs::{Encoding, UTF_8};

use super::collector::{Collector, Found};
use super::inflections::Inflections;
use super::plain_lines;
use super::report::{Notice, SkipReason};
use crate::files::detect_encoding;
use crate::words::Alphabet;

/// A bundle is UTF-8 text: this mark, the original encoding's name and a line's end, the rules, a NUL, and the stems.
const BUNDLE_MARK: &str = "cursesgames hunspell 1 ";
const SAMPLE_LINES: usize = 200;
/// A dictionary with more stems than this accepts no inflected forms, since the checker would take too much memory.
const MOST_INFLECTED_STEMS: usize = 2_000_000;
/// The languages that write every noun with a capital.
const CAPITAL_NOUNS: [&str; 2] = ["de", "lb"];

pub(super) struct Dictionary<'a> {
    /// The text of the `.aff` file, which is empty if there is none.
    pub rules: &'a str,
    /// The text of the `.dic` file.
    pub stems: &'a str,
}

/// Finds the value of a setting in an `.aff` file.
fn setting<'a>(rules: &'a str, name: &'a str) -> Option<&'a str> {
    settings(rules, name).next()
}

fn settings<'a>(rules: &'a str, name: &'a str) -> impl Iterator<Item = &'a str> {
    let values = rules.lines().filter_map(move |line| line.strip_prefix(name)?.strip_prefix([' ', '\t']));
    values.filter_map(|value| value.split_whitespace().next())
}

pub(super) fn is_affix_file(text: &str) -> bool {
    setting(text, "SFX").is_some() && setting(text, "SET").is_some_and(|name| encoding_named(name).is_some())
}

/// Whether a text begins with the count of its words, as a `.dic` file does.
pub(super) fn begins_with_count(text: &str) -> bool {
    let first = text.lines().map(str::trim).find(|line| !line.is_empty());
    let mut numbers = first.and_then(|line| line.split('#').next()).unwrap_or_default().split_whitespace().peekable();
    // The Arabic dictionary has a second number after its count.
    numbers.peek().is_some() && numbers.all(|number| number.parse::<u32>().is_ok())
}

/// Finds an encoding by Hunspell's name for it.
fn encoding_named(name: &str) -> Option<&'static Encoding> {
    let label = name.trim_start_matches("microsoft-").replace("TIS620-2533", "tis-620");
    Encoding::for_label_no_replacement(label.as_bytes())
}

/// Joins the two files of a dictionary into one text that can be stored, and read again without them.
pub(super) fn bundle(rules: &[u8], stems: &[u8]) -> Vec<u8> {
    let ascii = String::from_utf8_lossy(rules);
    let named = setting(ascii.trim_start_matches('\u{feff}'), "SET").and_then(encoding_named);
    let encoding = named.unwrap_or_else(|| detect_encoding(stems));
    // A byte-order mark overrides the encoding, which is how `--encoding` has its say.
    let [rules, stems] = [rules, stems].map(|bytes| plain_lines(encoding.decode(bytes).0));
    // Flags of one byte each become characters when the files are converted.
    let flags =
        if encoding != UTF_8 && !rules.is_empty() && setting(&rules, "FLAG").is_none() { "FLAG UTF-8\n" } else { "" };
    format!("{BUNDLE_MARK}{}\n{flags}{}\0{stems}", encoding.name(), rules.replace('\0', "")).into_bytes()
}

impl<'a> Dictionary<'a> {
    /// Takes a [`bundle`] apart, into the name of its original encoding and the dictionary.
    pub fn from_bundle(bytes: &'a [u8]) -> Option<(&'a str, Self)> {
        let (encoding, files) = str::from_utf8(bytes.strip_prefix(BUNDLE_MARK.as_bytes())?).ok()?.split_once('\n')?;
        let (rules, stems) = files.split_once('\0')?;
        Some((Encoding::for_label(encoding.as_bytes())?.name(), Self { rules, stems }))
    }

    /// Recognises a `.dic` file that has come alone, under another name or through a pipe.
    pub fn recognise(text: &'a str) -> Option<Self> {
        let has_flags = |line: &str| line.split_whitespace().next().is_some_and(|word| word.find('/') > Some(0));
        (begins_with_count(text) && text.lines().take(SAMPLE_LINES).any(has_flags))
            .then_some(Self { rules: "", stems: text })
    }

    /// Returns the language that the rules state.
    pub fn language(&self) -> Option<Alphabet> {
        setting(self.rules, "LANG")?.parse().ok()
    }

    pub fn read(&self, collector: &mut Collector) {
        let keeps_capitals = CAPITAL_NOUNS.iter().any(|code| collector.alphabet().is(code));
        let is_inflected = !self.rules.is_empty() && self.stems.lines().nth(MOST_INFLECTED_STEMS).is_none();
        let inflections = is_inflected.then(|| Inflections::new(self.rules, self.stems, keeps_capitals));
        let flags = Flags::new(self.rules);
        let mut rarely_suggested = Vec::new();

        let lines = (1..).zip(self.stems.lines()).filter(|(_, line)| !line.trim().is_empty()).skip(1);
        // Dictionaries have comments that begin with a tab, a slash or a hash.
        for (number, line) in lines.filter(|(_, line)| !line.starts_with(['\t', '/', '#'])) {
            let (word, written) = split_line(line.trim());
            let written = flags.without_alias(written);
            let capitals = word.chars().filter(|it| it.is_uppercase()).count();
            let is_noun = keeps_capitals && capitals == 1 && word.starts_with(char::is_uppercase);
            // A stem that needs an affix is a word after all if the affix may be empty, as in French.
            let stands_alone = || inflections.as_ref().is_none_or(|checker| checker.is_spelt_so(word));
            if capitals > 0 && !is_noun {
                collector.skip(number, word, SkipReason::Name);
            } else if word.starts_with('-')
                || word.ends_with(['-', '.'])
                || flags.has(written, &flags.never_alone)
                || (flags.has(written, &flags.needs_affix) && !stands_alone())
            {
                collector.skip(number, word, SkipReason::WordPart);
            } else if flags.has(written, &flags.never_suggested) {
                rarely_suggested.push((number, word));
            } else {
                collector.add(Found { number, word, ..Found::default() });
            }
        }
        // Dictionaries keep obscenities from being suggested, and they should not be answers either.
        for (number, word) in rarely_suggested {
            collector.add_guess(number, word);
        }
        if keeps_capitals {
            collector.assume(Notice::CapitalsKept);
        }
        match inflections {
            Some(inflections) => collector.accept_inflections(inflections),
            None if self.rules.is_empty() => collector.assume(Notice::NoAffixes),
            None => {}
        }
    }
}

/// Splits a line into its word and its flags. Fields such as `po:nom` follow either after a tab or a space.
fn split_line(line: &str) -> (&str, &str) {
    let line = line.split('\t').next().unwrap_or(line);
    if let Some((word, rest)) = line.split_once('/') {
        return (word.trim_end(), rest.split(' ').next().unwrap_or_default());
    }
    let field = line.find(':').and_then(|colon| line[..colon].rfind(' ')).or_else(|| line.find(" #"));
    (line[..field.unwrap_or(line.len())].trim_end(), "")
}

/// How a dictionary writes its flags, and which of them keep a stem from being an answer.
struct Flags<'a> {
    /// The value of the `FLAG` setting.
    kind: &'a str,
    /// The sets of flags that a dictionary may refer to by number. The first is only their count.
    aliases: Vec<&'a str>,
    never_alone: Vec<&'a str>,
    needs_affix: Vec<&'a str>,
    never_suggested: Vec<&'a str>,
}

impl<'a> Flags<'a> {
    fn new(rules: &'a str) -> Self {
        let named = |names: &[&'a str]| names.iter().filter_map(|name| setting(rules, name)).collect();
        Self {
            kind: setting(rules, "FLAG").unwrap_or_default(),
            aliases: settings(rules, "AF").collect(),
            never_alone: named(&["FORBIDDENWORD", "ONLYINCOMPOUND"]),
            needs_affix: named(&["NEEDAFFIX", "PSEUDOROOT"]),
            never_suggested: named(&["NOSUGGEST"]),
        }
    }

    fn without_alias(&self, written: &'a str) -> &'a str {
        written.parse().ok().and_then(|number: usize| self.aliases.get(number)).unwrap_or(&written)
    }

    /// Whether the flags written after a stem include one of those that are wanted.
    fn has(&self, written: &str, wanted: &[&str]) -> bool {
        wanted.iter().any(|flag| match self.kind {
            "num" => written.split(',').any(|it| it == *flag),
            "long" => written.as_bytes().chunks(2).any(|it| it == flag.as_bytes()),
            _ => written.contains(flag),
        })
    }
}
