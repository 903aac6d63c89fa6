//! Moderator mode, by its moves and on its screen.

use std::time::Duration;

use proptest::prelude::*;

use super::screen::{keys, log, table};
use super::{Script, Werewolf, start};
use crate::engine::Game;
use crate::games::werewolf::board::BUILT_IN;
use crate::games::werewolf::role::{Role, Side};
use crate::games::werewolf::text;
use crate::games::werewolf::view::View;
use crate::rules::{Dice, Rules, Seat, Viewer};

const ROLES: &str = "wolf,wolf,seer,witch,hunter,knight,villager,villager,villager";

fn moderated(options: &[(&str, &str)]) -> Script {
    Script(start(&[&[("moderator", "")], options].concat(), 1).unwrap())
}

impl Script {
    /// Makes each of the moderator's entries, with `;` between.
    fn enter(&mut self, entries: &str) -> &mut Self {
        entries.split(';').for_each(|entry| self.try_play(entry).unwrap_or_else(|why| panic!("{entry}: {why}")));
        self
    }

    fn moderator_view(&self) -> View {
        self.0.view(Viewer::Moderator)
    }

    fn script(&self) -> text::Script {
        text::Script::of(&self.moderator_view(), true).unwrap()
    }

    /// Passes until the vote.
    fn skip_speeches(&mut self) -> &mut Self {
        while self.phase() != "vote" {
            self.enter("pass");
        }
        self
    }
}

#[test]
fn a_night_is_prompted_step_by_step_and_settled() {
    let mut game = moderated(&[("roles", ROLES)]);
    let mut transcript = Vec::new();
    for entry in ["pass", "kill 7", "poison 5", "check 2", "pass", "pass", "pass"] {
        let script = game.script();
        transcript.push(format!("{}\n  {}\n  {} {entry}", script.say, script.notes.join(" "), script.question));
        game.enter(entry);
    }
    insta::assert_snapshot!(transcript.join("\n"));
    assert_eq!(game.dead(), [5, 7]);
    assert!(game.0.allows_undo() && !game.0.is_recorded());
}

#[test]
fn what_is_said_aloud_at_night_is_the_same_whichever_roles_are_dead() {
    let second_night = |victim: u8| {
        let mut game = moderated(&[("roles", ROLES)]);
        game.enter(&format!("pass;kill {victim}")).skip_speeches().enter("pass");
        let said = |game: &Script| text::Script::of(&game.moderator_view(), false).unwrap().say;
        (0..5).map(|_| (said(&game), game.enter("pass").0.day)).collect::<Vec<_>>()
    };
    assert_eq!(second_night(3), second_night(7));
    assert_eq!(second_night(4), second_night(7));
}

#[test]
fn real_cards_are_entered_as_each_role_wakes() {
    let mut game = moderated(&[("cards", ""), ("board", "cupid")]);
    assert!(game.moderator_view().roles.iter().all(Option::is_none));
    game.refuses("pass", "First enter who holds");
    game.refuses("cards cupid 1 2", "so many");
    game.enter("cards cupid 12;link 1 5;pass;cards wolf 1 2").refuses("cards wolf 3 12", "entered already");
    game.enter("cards wolf 3, 4;kill 9;cards witch 6;save;cards seer 7;check 1");
    assert!(game.script().notes[0].contains("is a wolf"));
    game.enter("pass;cards hunter 8;pass;cards idiot 11");
    let view = game.moderator_view();
    assert_eq!([5, 9, 10].map(|seat| view.role_of(Seat(seat))), [Some(Role::Villager); 3]);
    assert_eq!((game.phase(), game.0.side(Seat(5))), ("election".into(), Side::Lovers));
    assert!(
        Werewolf::recap(&view).unwrap().iter().any(|line| line.text().contains("Seat 1 (Wolf) and Seat 5 (Villager)"))
    );
}

#[test]
fn votes_are_counted_with_the_sheriffs_half_and_a_refused_entry_changes_nothing() {
    let mut game = moderated(&[("roles", ROLES), ("sheriff", "")]);
    game.enter("pass;pass;pass;pass;pass;pass;run 1 3 7;7 withdraw;pass;pass");
    game.refuses("vote 3 by 4 7", "not seat 7's turn");
    game.enter("vote 3 by 4 5;vote 1 by 2;pass");
    assert!(game.script().say.contains("Seat 3 is the sheriff."));
    game.enter("order down").skip_speeches().enter("vote 1 by 3 4;vote 3 by 1 2;pass");
    assert!(game.script().say.contains("1 gets 2.5") && game.dead() == [1]);
}

#[test]
fn a_wolf_may_explode_and_the_knight_duel_during_any_speech() {
    let speeches = || {
        let mut game = moderated(&[("roles", ROLES)]);
        game.enter("pass;kill 7;pass;pass;pass;pass;pass");
        assert_eq!(game.awaited(), [8]);
        game
    };
    assert_eq!(speeches().enter("2 explode;pass").phase(), "night");
    let mut wrong = speeches();
    assert_eq!((wrong.enter("6 duel 9;pass").dead(), wrong.awaited()), (vec![6, 7], vec![8]));
    wrong.refuses("3 explode", "not seat 3's turn");
}

#[test]
fn the_seats_own_moves_also_run_a_moderated_game() {
    let mut game = moderated(&[("roles", ROLES)]);
    assert_eq!(game.enter("3 check 1;1 kill 7;2 kill 7;4 pass").dead(), [7]);
}

#[test]
fn showing_the_roles_puts_no_other_role_on_the_screen() {
    let mut game = table(&[("moderator", ""), ("roles", ROLES)]);
    game.press("1");
    for role in ROLES.split(',') {
        assert!(game.picture().contains("Show the screen only to"));
        game.press("Enter p");
        let seen = format!("{}{}{}", game.picture(), log(&game), keys(&game));
        let named = Role::ALL.into_iter().filter(|role| seen.contains(role.name()));
        assert_eq!(named.map(Role::word).collect::<Vec<_>>(), [role], "{seen}");
        game.press("Enter");
    }
    assert!(!game.picture().contains("Seer"));
}

#[test]
fn the_screen_takes_entries_times_speeches_and_counts_votes() {
    let mut game = table(&[("moderator", ""), ("cards", ""), ("board", "six"), ("speech-time", "30")]);
    game.press("1 Space 2 Enter 5 Enter 3 Enter 3 4 Enter 1 Enter");
    assert!(game.picture().contains("Thumb down"), "{}", game.picture());
    game.press("Enter");
    game.wait(Duration::from_secs(10));
    assert!(game.picture().contains("0:20"), "{}", game.picture());
    game.press("Space");
    game.wait(Duration::from_secs(60));
    assert!(game.picture().contains("0:20 paused"));
    game.press("Space");
    game.wait(Duration::from_secs(20));
    assert!(game.picture().contains("Time is up") && game.screen().next_wake().is_none());
    game.press("p p p p p p 1 Enter 3 Space 4 Space 6 Enter");
    assert_eq!(game.picture().matches("→1").count(), 3, "{}", game.picture());
    game.press("p");
    assert!(log(&game).contains("1 is exiled."));
}

proptest! {
    #![proptest_config(crate::seeded_cases(2))]

    #[test]
    fn every_listed_entry_is_legal_and_leads_to_an_ending(seed in any::<u64>()) {
        let mut dice = Dice::new(seed);
        for (board, ..) in BUILT_IN {
            let mut game = moderated(&[("board", board), if dice.below(2) == 0 { ("cards", "") } else { ("reveal", "") }]);
            while let Some(turn) = game.moderator_view().waiting.pop() {
                prop_assert!(game.0.day < 60 && !game.script().question.is_empty());
                game.enter(&dice.pick(&turn.options).unwrap().to_string());
                game.0.validate().unwrap();
            }
            prop_assert!(game.0.winner.is_some());
        }
    }
}
