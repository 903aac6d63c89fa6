//! The fitted weights of the clues, and the file that holds them.

use std::sync::LazyLock;

use super::clue::{Clue, ROWS, row};

/// What a seat is, in one guess at the truth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// The seat is good, and is not a true seer who has claimed.
    Good,
    Wolf,
    Seer,
}

/// A number for each class of a clue's actor and each class of its target. See [`cell`].
pub type Row = [f64; 9];

/// Gives the place in a [`Row`] for an actor and a target of these classes.
pub fn cell(actor: Class, target: Class) -> usize {
    3 * actor as usize + target as usize
}

/// The log-odds that each clue adds to a guess at the truth, compared with a guess in which both its seats are good.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    pub rows: Vec<Row>,
}

impl Weights {
    /// Returns the weights that `training::fit` last wrote.
    pub fn fitted() -> &'static Self {
        static FITTED: LazyLock<Weights> =
            LazyLock::new(|| Weights::parse(include_str!("weights.csv")).unwrap_or_else(Weights::zero));
        &FITTED
    }

    pub fn zero() -> Self {
        Self { rows: vec![Row::default(); ROWS] }
    }

    /// Reads a header line, and then lines of a kind, a tag and nine numbers. A row that is not listed is zero.
    pub fn parse(text: &str) -> Option<Self> {
        let mut weights = Self::zero();
        for line in text.lines().skip(1) {
            let mut fields = line.split(',');
            let index = row(fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
            weights.rows[index] = fields.map(|it| it.parse().ok()).collect::<Option<Vec<f64>>>()?.try_into().ok()?;
        }
        Some(weights)
    }

    /// Adds up the rows of a clue's tags.
    pub fn of(&self, clue: Clue) -> Row {
        let mut sum = Row::default();
        for index in clue.rows() {
            for (total, weight) in sum.iter_mut().zip(&self.rows[index]) {
                *total += weight;
            }
        }
        sum
    }
}
