//! How a figure has changed over a player's games, so that they can see whether they are improving.

use jiff::Timestamp;
use serde::Serialize;

use crate::i18n::{join_sentences, percent, thousands, tr, trn};
use crate::rules::{GameResult, Outcome, Rank};
use crate::store::ReviewedGame;

/// The most games that one average is taken over.
const LONGEST_AVERAGE: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Figure {
    Score,
    Millis,
    Tries,
    /// 1 for a win and 0 otherwise, in a game that has no other figure.
    Wins,
    /// The share of the judged moves that were mistakes.
    Mistakes,
}

impl Figure {
    pub fn label(self) -> String {
        match self {
            Self::Score => tr!("Score"),
            Self::Millis => tr!("Time"),
            Self::Tries => tr!("Tries to win"),
            Self::Wins => tr!("Games won"),
            Self::Mistakes => tr!("Moves that were mistakes"),
        }
    }

    pub fn format(self, value: f64) -> String {
        match self {
            Self::Score => thousands(value.round() as u64),
            Self::Millis => Rank::Millis(value as u64).to_string(),
            Self::Tries => format!("{value:.1}"),
            Self::Wins | Self::Mistakes => percent(value),
        }
    }
}

/// One figure in each of two or more games, the oldest first.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Trend {
    pub figure: Figure,
    pub values: Vec<f64>,
    /// When the first and the last of the games ended.
    pub from: Timestamp,
    pub to: Timestamp,
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

impl Trend {
    fn new(figure: Figure, games: impl Iterator<Item = (Timestamp, f64)>) -> Option<Self> {
        let (times, values): (Vec<Timestamp>, Vec<f64>) = games.unzip();
        let &[from, .., to] = &times[..] else { return None };
        Some(Self { figure, values, from, to })
    }

    /// Returns the trends of one record table: its main figure, and the rate of mistakes. Assisted games are left out.
    pub fn of_table(table: &str, results: &[GameResult], reviewed: &[ReviewedGame]) -> Vec<Self> {
        let results = results.iter().filter(|result| result.report.table == table && !result.assisted);
        let ranks = results.clone().filter_map(|result| Some((result.ended, result.report.rank?)));
        let figure = ranks.clone().next().map(|(_, rank)| match rank {
            Rank::Score(_) => Figure::Score,
            Rank::Millis(_) => Figure::Millis,
            Rank::Tries(_) => Figure::Tries,
        });
        let wins = results.map(|result| (result.ended, f64::from(result.outcome == Outcome::Won)));
        let main = figure.and_then(|figure| Self::new(figure, ranks.map(|(ended, rank)| (ended, rank.value() as f64))));
        let reviewed = reviewed.iter().filter(|game| game.table == table && !game.assisted && game.moves > 0);
        let rates = reviewed.map(|game| (game.ended, game.mistakes as f64 / game.moves as f64));
        main.or_else(|| Self::new(Figure::Wins, wins)).into_iter().chain(Self::new(Figure::Mistakes, rates)).collect()
    }

    /// Returns how many games each of the [running averages](Self::averages) covers.
    pub fn window(&self) -> usize {
        (self.values.len() / 4).clamp(1, LONGEST_AVERAGE)
    }

    /// Returns the running average, which shows a trend that the luck of single games would hide.
    pub fn averages(&self) -> Vec<f64> {
        self.values.windows(self.window()).map(mean).collect()
    }

    /// Compares the latest games with as many before them.
    pub fn sentence(&self) -> String {
        let games = (self.values.len() / 2).min(LONGEST_AVERAGE);
        let means: Vec<f64> = self.values.rchunks(games).take(2).map(mean).collect();
        let (label, [now, before]) = (self.figure.label(), [means[0], means[1]].map(|it| self.figure.format(it)));
        let is_better = (means[0] > means[1]) == matches!(self.figure, Figure::Score | Figure::Wins);
        let judgement = if is_better { tr!("That is better.") } else { tr!("That is worse.") };
        let judgement = (now != before).then_some(judgement);
        let comparison = trn!(
            games,
            "{label}: {now} in the last game, {before} in the one before.",
            "{label}: {now} in the last {count} games, {before} in the {count} before.",
            label,
            now,
            before
        );
        join_sentences([comparison].into_iter().chain(judgement))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trend(figure: Figure, values: &[f64]) -> Option<Trend> {
        Trend::new(figure, values.iter().map(|&value| (Timestamp::UNIX_EPOCH, value)))
    }

    #[test]
    fn a_higher_score_is_better_and_more_tries_are_worse() {
        let values = [9.0, 2.0, 4.0, 5.0, 7.0];
        let [score, tries] = [Figure::Score, Figure::Tries].map(|figure| trend(figure, &values).unwrap().sentence());
        assert_eq!(score, "Score: 6 in the last 2 games, 3 in the 2 before. That is better.");
        assert!(tries.ends_with("3.0 in the 2 before. That is worse."), "{tries}");
        assert_eq!(trend(Figure::Score, &[1.0]), None);
    }
}
