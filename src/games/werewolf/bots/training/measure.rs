//! Measures how balanced the boards are, how varied the bots' claims are, and how much each trick wins.
//!
//! `GAMES` sets the games in each row, `SEED` the first seed, and `BOARDS` the boards, with commas between them.

use std::collections::BTreeMap;

use super::super::super::board::{BUILT_IN, Board};
use super::super::super::record::Record;
use super::super::super::role::{Role, Side};
use super::super::super::rules::Werewolf;
use super::super::super::statement::Stance;
use super::super::super::view::View;
use super::tricks::TRICKS;
use super::{SelfPlay, setting, weights_on_disk};
use crate::rules::{Rules, Viewer};

fn seeds() -> std::ops::Range<u64> {
    let first = setting("SEED", 1_000_000);
    first..first + setting("GAMES", 1000)
}

fn boards(default: &str) -> Vec<Board> {
    let names = std::env::var("BOARDS").unwrap_or_else(|_| default.into());
    names.split(',').map(|name| Board::built_in(name).unwrap()).collect()
}

/// Counts, for each of some questions, how often the answer was yes and how often it was asked.
#[derive(Default)]
struct Tally(BTreeMap<&'static str, (u32, u32)>);

impl Tally {
    fn count(&mut self, question: &'static str, answer: bool) {
        let (yes, asked) = self.0.entry(question).or_default();
        (*yes, *asked) = (*yes + u32::from(answer), *asked + 1);
    }

    /// Counts who has claimed seer, from the record at the end of the first day.
    fn count_first_day(&mut self, game: &Werewolf, record: &Record) {
        let claimants = record.ever_claimed_seer;
        let with_role = |is_it: fn(Role) -> bool| claimants.filter(|seat| is_it(game.role(seat))).len();
        let pattern = (claimants.len(), with_role(|role| role == Role::Seer), with_role(Role::is_wolf));
        self.count("day 1: the seer and one wolf claim", pattern == (2, 1, 1));
        self.count("day 1: two seats claim", claimants.len() == 2);
        if let Some(seat) = claimants.single() {
            self.count("true: an unopposed seer", game.role(seat) == Role::Seer);
        }
    }

    fn count_ending(&mut self, game: &Werewolf, record: &Record) {
        self.count("the village wins", game.winner == Some(Side::Village));
        for claim in record.standing_claims().filter(|claim| claim.is_last_words && claim.role.is_special()) {
            self.count("true: a special role in last words", game.role(claim.by) == claim.role);
        }
        for report in record.remarks.iter().filter(|remark| remark.stance == Stance::Poisoned) {
            self.count("true: a report of poison", game.role(report.by) == Role::Witch);
        }
    }
}

#[test]
#[ignore = "it takes minutes"]
fn measure_boards() {
    let weights = weights_on_disk();
    for board in boards(&BUILT_IN.map(|(name, ..)| name).join(",")) {
        let mut tally = Tally::default();
        for seed in seeds() {
            let (mut table, mut is_counted) = (SelfPlay::new(&board, None, seed), false);
            table.play(&weights, |game, view: &View| {
                if view.day == 2 && !std::mem::replace(&mut is_counted, true) {
                    tally.count_first_day(game, &Record::of(view));
                }
            });
            tally.count_ending(&table.game, &Record::of(&table.game.view(Viewer::Public)));
        }
        for (question, (yes, asked)) in tally.0 {
            println!("{:12}{question:38}{:5.1}% of {asked}", board.name, 100.0 * f64::from(yes) / f64::from(asked));
        }
    }
}

/// Measures each trick whose role and name contain the text in `TRICKS`, or all of them.
#[test]
#[ignore = "it takes minutes"]
fn measure_tricks() {
    let (weights, boards, wanted) =
        (weights_on_disk(), boards("nine,standard"), std::env::var("TRICKS").unwrap_or_default());
    for trick in TRICKS {
        let label = format!("{} {}", trick.role.word(), trick.name);
        if !wanted.split(',').any(|part| label.contains(part)) {
            continue;
        }
        print!("{label:42}");
        for board in &boards {
            let wins = seeds().filter(|&seed| {
                let mut table = SelfPlay::new(board, Some(trick), seed);
                table.play(&weights, |_, _| {});
                table.trick_won() == Some(true)
            });
            print!("  {} {:4.1}%", board.name, 100.0 * wins.count() as f64 / seeds().count() as f64);
        }
        println!();
    }
}

#[test]
fn every_trick_plays_legally() {
    let board = Board::built_in("six").unwrap();
    for (seed, trick) in (0..).zip(TRICKS) {
        let mut table = SelfPlay::new(&board, Some(trick), seed);
        table.play(super::Weights::fitted(), |_, _| {});
        assert_eq!(table.trick_won().is_some(), board.has(trick.role));
    }
}
