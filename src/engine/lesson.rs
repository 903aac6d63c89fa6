//! Lessons. Each game keeps its own as data, in `lessons.ron` in its folder.

use serde::Deserialize;

use super::{Game, SeedSource, Setup};
use crate::i18n::{tr, translate};
use crate::rules::{BlobStore, OptionValues, Outcome};

/// A position with a goal. Its `title`, `goal`, `explanation` and each `why` are English, and are translated like
/// the text in the code.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// The name on the command line and in the stored progress. It never changes.
    pub name: String,
    /// The coach's [ideas](crate::rules::Advice::idea) that it teaches. A review links mistakes to it by these.
    #[serde(default)]
    pub ideas: Vec<String>,
    pub title: String,
    /// What the player must do, in one sentence.
    pub goal: String,
    /// The technique, in a few sentences that a beginner can follow.
    pub explanation: String,

    #[serde(default)]
    pub seed: u64,
    #[serde(default)]
    pub options: OptionValues,
    /// The contents of files, by the option that would name each of them.
    #[serde(default)]
    pub files: OptionValues,
    /// The player's moves that lead from the deal to the lesson's position. Bots answer each as usual.
    #[serde(default)]
    pub moves: Vec<String>,

    /// A measure, and the amount of it that may be used. The lesson is failed if it reaches that without passing.
    pub limit: (String, u32),
    /// The lesson is passed as soon as all of these hold.
    pub pass: Vec<Condition>,
    /// The lesson is failed as soon as one of these holds.
    #[serde(default)]
    pub fail: Vec<Failure>,
}

/// A test of a position. A measure is `moves` (the player's, without ticks), `score`, or a name that
/// [`Game::measure`] knows.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum Condition {
    Won,
    Drawn,
    Lost,
    AtLeast(String, f64),
    AtMost(String, f64),
}

/// A way to fail a lesson, and what the player is then told.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Failure {
    pub when: Condition,
    pub why: String,
}

/// How a lesson ended. The error is a translated sentence on why it was failed.
pub type LessonResult = Result<(), String>;

impl Lesson {
    /// Reads a game's lessons, from the first for a beginner to the last for an expert.
    pub fn all_of<G: Game>() -> Result<Vec<Self>, ron::error::SpannedError> {
        ron::from_str(G::LESSONS)
    }

    /// Returns what the lesson's game is dealt from.
    pub fn setup<'a>(&self, blobs: &'a dyn BlobStore) -> Setup<'a> {
        let mut setup = Setup::new(self.options.clone(), SeedSource::Seed(self.seed), blobs);
        for (option, text) in &self.files {
            setup.provide_file(option, &self.name, text.clone().into_bytes());
        }
        setup
    }

    /// Returns how the lesson has ended after `moves` of the player's, or `None` while it goes on.
    pub fn result<G: Game>(&self, position: &G, moves: usize) -> Option<LessonResult> {
        let measure = |name: &str| measure(position, moves, name).unwrap_or_default();
        let holds = |condition: &Condition| match condition {
            Condition::Won => position.outcome() == Some(Outcome::Won),
            Condition::Drawn => position.outcome() == Some(Outcome::Draw),
            Condition::Lost => position.outcome() == Some(Outcome::Lost),
            Condition::AtLeast(name, least) => measure(name) >= *least,
            Condition::AtMost(name, most) => measure(name) <= *most,
        };
        if let Some(failure) = self.fail.iter().find(|failure| holds(&failure.when)) {
            Some(Err(translate(&failure.why)))
        } else if self.pass.iter().all(holds) {
            Some(Ok(()))
        } else if position.outcome().is_some() {
            Some(Err(tr!("The game ended before the goal was reached.")))
        } else {
            let is_used_up = measure(&self.limit.0) >= self.limit.1.into();
            is_used_up.then(|| Err(tr!("The goal was not reached within the limit.")))
        }
    }
}

/// Returns the value of one of the measures that lessons use, or `None` if there is none of that name.
pub fn measure<G: Game>(position: &G, moves: usize, name: &str) -> Option<f64> {
    match name {
        "moves" => Some(moves as f64),
        "score" => Some(position.score() as f64),
        _ => position.measure(name),
    }
}
