//! Fits the model's weights by self-play.
//!
//! Each round plays games with the present weights, and takes samples of what a seat knew together with the truth.
//! The weights are then moved to make the truth likelier in the samples of the last few rounds. A trick that has been
//! winning is played more often in the next round, so the model learns to expect whatever pays.

use std::collections::VecDeque;
use std::fmt::Write;

use strum::IntoEnumIterator;

use super::super::super::board::{BUILT_IN, Board};
use super::super::super::record::Record;
use super::super::super::role::Role;
use super::super::super::rules::Werewolf;
use super::super::super::seats::Seats;
use super::super::super::view::View;
use super::super::model::clue::{Clue, Kind, Tag, row};
use super::super::model::weights::{Class, Row, cell};
use super::super::model::{Attention, Evidence, Knowledge, Weights};
use super::tricks::{COACH, TRICKS};
use super::{SelfPlay, WEIGHTS_FILE, setting, weights_on_disk};
use crate::rules::Dice;

/// The share of games in which one seat plays a trick.
const TRICK_SHARE: f64 = 0.6;
/// A trick that wins ten points more than the coach is played e^(this / 10) times as often.
const TRICK_PRESSURE: f64 = 8.0;
/// The share of moves at which a sample is taken. Samples from one game are much alike.
const SAMPLE_SHARE: f64 = 0.05;
const ROUNDS_REMEMBERED: usize = 5;
const BATCH: usize = 64;
const LEARNING_RATE: f64 = 0.2;
/// The strength of the pull of each weight towards zero, over one pass through the samples.
const SHRINKAGE: f64 = 1.5;

/// Bounds on how much each slip counts towards its seat's being of a class. Bots hardly ever slip, so self-play alone
/// would weigh these by whichever tricks happen to be listed. The bounds are a judgement, and say that a slip is a sign
/// of a wolf but no proof, since beginners slip too.
const BOUNDS: [(Kind, Class, f64, f64); 7] = [
    (Kind::ReportedImpossibly, Class::Seer, -3.0, -2.0),
    (Kind::ReportedImpossibly, Class::Wolf, 2.5, 3.0),
    (Kind::ChangedClaim, Class::Wolf, 1.2, 2.0),
    (Kind::StayedSilent, Class::Wolf, 0.7, 1.0),
    (Kind::DodgedQuestion, Class::Wolf, 0.5, 1.0),
    (Kind::ReversedOpinion, Class::Wolf, 0.5, 1.0),
    (Kind::DroppedSeerClaim, Class::Wolf, -1.0, 1.0),
];

/// What one seat knew at one moment, and what was true.
struct Sample {
    evidence: Evidence,
    pack: Seats,
    /// The true seer, if it had claimed.
    seer: Seats,
}

impl Sample {
    /// Takes the knowledge of a good seat. For a wolf it takes an onlooker's, from which wolves reason.
    fn of(game: &Werewolf, view: &View) -> Option<Self> {
        let record = Record::of(view);
        let knowledge =
            if view.role?.is_wolf() { Knowledge::public(&record) } else { Knowledge::private(view, &record) };
        Some(Self {
            evidence: Evidence::of(view, &record, &knowledge, Attention::Full),
            pack: game.seats().filter(|seat| game.role(seat).is_wolf()),
            seer: record.claimants(Role::Seer).filter(|seat| game.role(seat) == Role::Seer),
        })
    }

    /// Adds the gradient of the log-likelihood of the truth. For each weight, that is how often its clue applies in
    /// the truth, less how often it is expected to. Returns the average chance with which a wolf is taken for good.
    fn add_gradient(&self, weights: &Weights, gradient: &mut Weights) -> f64 {
        let cases = self.evidence.cases(weights);
        let total: f64 = cases.iter().map(|case| case.total).sum();
        if !total.is_normal() {
            return 0.0;
        }
        let class = |seat| match (self.pack.has(seat), self.seer.has(seat)) {
            (true, _) => Class::Wolf,
            (_, true) => Class::Seer,
            _ => Class::Good,
        };
        for &clue @ Clue { actor, target, .. } in &self.evidence.clues {
            let mut change = Row::default();
            change[cell(class(actor), class(target))] = 1.0;
            for case in &cases {
                let (good_actor, good_target) = (case.class_if_good(actor), case.class_if_good(target));
                let both = case.both_wolves[actor][target] + case.both_wolves[target][actor];
                let (only_actor, only_target) = (case.wolf[actor] - both, case.wolf[target] - both);
                change[cell(Class::Wolf, Class::Wolf)] -= both / total;
                change[cell(Class::Wolf, good_target)] -= only_actor / total;
                change[cell(good_actor, Class::Wolf)] -= only_target / total;
                change[cell(good_actor, good_target)] -= (case.total - both - only_actor - only_target) / total;
            }
            // The other weights are measured from this one, which stays zero.
            change[cell(Class::Good, Class::Good)] = 0.0;
            for index in clue.rows() {
                gradient.rows[index].iter_mut().zip(change).for_each(|(sum, change)| *sum += change);
            }
        }
        let missed = |seat| 1.0 - cases.iter().map(|case| case.wolf[seat]).sum::<f64>() / total;
        self.pack.iter().map(missed).sum::<f64>() / self.pack.len() as f64
    }
}

/// Makes one pass through the samples by `AdaGrad`, whose sums of squared gradients are kept in `squares`.
/// Returns the average chance with which a wolf was taken for good.
fn learn(weights: &mut Weights, squares: &mut Weights, samples: &[&Sample]) -> f64 {
    let mut error = 0.0;
    for batch in samples.chunks(BATCH) {
        let mut gradient = Weights::zero();
        error += batch.iter().map(|sample| sample.add_gradient(weights, &mut gradient)).sum::<f64>();
        let shrinkage = SHRINKAGE * batch.len() as f64 / samples.len() as f64;
        let slopes = gradient.rows.iter().flatten().zip(squares.rows.iter_mut().flatten());
        for (weight, (slope, square)) in weights.rows.iter_mut().flatten().zip(slopes) {
            let slope = slope - shrinkage * *weight;
            *square += slope * slope;
            *weight += LEARNING_RATE * slope / (*square + 1.0).sqrt();
        }
        for (kind, class, least, most) in BOUNDS {
            let weight = &mut weights.rows[row(kind, Tag::Always)][cell(class, Class::Good)];
            *weight = weight.clamp(least, most);
        }
    }
    error / samples.len() as f64
}

/// The recent wins and games of each trick.
struct TrickScores(Vec<(f64, f64)>);

impl TrickScores {
    /// Picks the index of a trick, favouring those that win more than the coach does in the same role.
    fn pick(&self, dice: &mut Dice) -> usize {
        let appeal = |index: usize| {
            let coach = TRICKS.iter().position(|it| it.role == TRICKS[index].role && it.name == COACH).unwrap();
            let usual = (self.0[coach].0 + 25.0) / (self.0[coach].1 + 50.0);
            let (wins, games) = self.0[index];
            libm::exp(TRICK_PRESSURE * (wins - usual * games) / (games + 50.0)).max(0.5)
        };
        let mut roll = dice.fraction() * (0..TRICKS.len()).map(appeal).sum::<f64>();
        let is_picked = |&index: &usize| {
            roll -= appeal(index);
            roll < 0.0
        };
        (0..TRICKS.len()).find(is_picked).unwrap_or(0)
    }
}

/// Plays one round of games. Two in five are on `nine`, one in five on `standard`, and the rest on any board.
fn play_round(weights: &Weights, scores: &mut TrickScores, games: u64, dice: &mut Dice) -> Vec<Sample> {
    let boards = BUILT_IN.map(|(name, ..)| Board::built_in(name).unwrap());
    let named = |name| boards.iter().find(|board| board.name == name).unwrap();
    let mut samples = Vec::new();
    for _ in 0..games {
        let board = match dice.below(5) {
            0 | 1 => named("nine"),
            2 => named("standard"),
            _ => dice.pick(&boards).unwrap(),
        };
        let trick = (dice.fraction() < TRICK_SHARE).then(|| scores.pick(dice));
        let mut table = SelfPlay::new(board, trick.map(|index| &TRICKS[index]), dice.roll());
        table.play(weights, |game, view| {
            if dice.fraction() < SAMPLE_SHARE {
                samples.extend(Sample::of(game, view));
            }
        });
        if let (Some(index), Some(won)) = (trick, table.trick_won()) {
            scores.0[index] = (scores.0[index].0 + f64::from(won), scores.0[index].1 + 1.0);
        }
    }
    samples
}

fn to_csv(weights: &Weights) -> String {
    let mut text = String::from(
        "kind,tag,good-good,good-wolf,good-seer,wolf-good,wolf-wolf,wolf-seer,seer-good,seer-wolf,seer-seer\n",
    );
    for (kind, tag) in Kind::iter().flat_map(|kind| Tag::iter().map(move |tag| (kind, tag))) {
        let numbers = weights.rows[row(kind, tag)].map(|weight| (weight * 100.0).round() / 100.0 + 0.0);
        if numbers.iter().any(|&number| number != 0.0) {
            let (kind, tag): (&str, &str) = (kind.into(), tag.into());
            writeln!(text, "{kind},{tag},{}", numbers.map(|number| number.to_string()).join(",")).unwrap();
        }
    }
    text
}

/// Improves the weights on disk with `ROUNDS` rounds of `GAMES` games, from the seed `SEED`.
#[test]
#[ignore = "it takes minutes, and rewrites the file of weights"]
fn fit_weights() {
    let (mut weights, mut squares) = (weights_on_disk(), Weights::zero());
    let (mut dice, mut scores) = (Dice::new(setting("SEED", 1)), TrickScores(vec![(0.0, 0.0); TRICKS.len()]));
    let mut rounds = VecDeque::new();
    for round in 1..=setting("ROUNDS", 8) {
        rounds.push_front(play_round(&weights, &mut scores, setting("GAMES", 3000), &mut dice));
        rounds.truncate(ROUNDS_REMEMBERED);
        let mut samples: Vec<&Sample> = rounds.iter().flatten().collect();
        dice.shuffle(&mut samples);
        let error = learn(&mut weights, &mut squares, &samples);
        println!("round {round}: {} samples, wolves taken for good {:.1}%", samples.len(), 100.0 * error);
    }
    std::fs::write(WEIGHTS_FILE, to_csv(&weights)).unwrap();
}

#[test]
fn the_file_of_weights_reads_back_as_it_was_written() {
    assert_ne!(Weights::fitted(), &Weights::zero());
    assert_eq!(
        to_csv(Weights::fitted()).lines().collect::<Vec<_>>(),
        include_str!("../model/weights.csv").lines().collect::<Vec<_>>()
    );
}

#[test]
fn the_fitted_weights_of_slips_are_within_their_bounds() {
    for (kind, class, least, most) in BOUNDS {
        let weight = Weights::fitted().rows[row(kind, Tag::Always)][cell(class, Class::Good)];
        assert!((least..=most).contains(&weight), "{kind:?}: {weight}");
    }
}

#[test]
fn learning_from_nothing_finds_wolves_better_than_chance() {
    let (board, mut samples) = (Board::built_in("six").unwrap(), Vec::new());
    for seed in 0..12 {
        SelfPlay::new(&board, None, seed).play(Weights::fitted(), |game, view| samples.extend(Sample::of(game, view)));
    }
    let (samples, mut weights, mut squares) =
        (samples.iter().step_by(3).collect::<Vec<_>>(), Weights::zero(), Weights::zero());
    let errors: Vec<f64> = (0..3).map(|_| learn(&mut weights, &mut squares, &samples)).collect();
    assert!(errors[2] < errors[0] - 0.05, "{errors:?}");
}
