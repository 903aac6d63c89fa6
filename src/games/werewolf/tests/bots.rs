//! The habits that bots must have, and the coach.

use super::super::bots::{Adviser, odds};
use super::super::event::{Channel, Event};
use super::super::facts::facts;
use super::super::moves::{Act, Move, Verb};
use super::super::record::Record;
use super::super::role::Role;
use super::super::statement::{Ground, Stance, Statement};
use super::super::view::View;
use super::{Script, Werewolf, bot_move, seat_of, start};
use crate::engine::Game;
use crate::i18n::Language;
use crate::rules::{Coach, Dice, Rules, Seat, Thinking, Viewer};

const NINE: &str = "wolf,wolf,wolf,seer,witch,hunter,villager,villager,villager";

impl Script {
    fn view(&self, seat: u8) -> View {
        self.0.view(Viewer::Seat(Seat(seat)))
    }

    /// What a bot would do in a person's seat.
    fn bot(&self, seat: u8) -> Act {
        Werewolf::bot(&self.view(seat), Seat(seat), &mut Dice::new(1)).unwrap().act
    }
}

fn at_each_level(check: impl Fn(&mut Script)) {
    for level in ["medium", "hard"] {
        check(&mut Script::new(NINE, &[("bots", level)]));
    }
}

/// Lets bots play a game out, showing each move with the position before it.
fn watch(board: &str, seed: u64, mut look: impl FnMut(&Werewolf, &Move)) -> Werewolf {
    let (mut game, mut dice) =
        (start::<Werewolf>(&[("board", board), ("humans", "none")], seed).unwrap(), Dice::new(seed));
    while let Some(played) = bot_move(&game, &mut dice) {
        look(&game, &played);
        game.apply(&played).unwrap();
    }
    game
}

#[test]
fn the_witch_saves_and_nobody_votes_against_an_uncontested_seer() {
    at_each_level(|game| {
        assert_eq!(game.play("1 kill 7;2 kill 7;3 kill 7").bot(5), Act::Save);
        game.play("5 save;4 claim seer, report 8 good, pass;1 call 4, pass").until("vote");
        assert!((5..=9).all(|seat| game.bot(seat) != Act::Target(Verb::Vote, Seat(4))));
    });
}

#[test]
fn the_village_follows_a_check_and_the_hunter_spares_those_cleared() {
    at_each_level(|game| {
        game.play("4 claim seer, report 1 wolf, report 7 good, pass").until("vote");
        assert!((5..=9).all(|seat| game.bot(seat) == Act::Target(Verb::Vote, Seat(1))));
        game.play("1 vote 6").until("death").play("6 pass");
        assert_eq!(game.bot(6), Act::Target(Verb::Shoot, Seat(1)));
    });
}

#[test]
fn a_seer_killed_in_the_night_gives_the_rival_away() {
    let mut game = Script::new(NINE, &[]);
    game.play("1 claim seer, report 8 good, pass;4 claim seer, report 9 good, pass");
    assert!((0.35..0.65).contains(&odds(&game.view(7)).unwrap()[Seat(1)]));
    game.until("night").play("1 kill 4;2 kill 4;3 kill 4").until("speeches");
    assert!(odds(&game.view(7)).unwrap()[Seat(1)] > 0.9);
}

#[test]
fn a_bot_answers_its_accuser() {
    let mut game = Script::new(NINE, &[]);
    game.play("1 kill 6;2 kill 6;3 kill 6").until("speeches").play("7 call 8, pass");
    let Act::Speak { statements, .. } = game.bot(8) else { panic!("no speech") };
    assert!(statements.iter().any(|it| it.without_reason() == Statement::about(Stance::Answer, Seat(7))));
}

#[test]
fn bot_wolves_propose_a_victim_and_a_plan_to_a_person_and_then_follow() {
    let (mut game, mut dice) = (start::<Werewolf>(&[("roles", NINE)], 1).unwrap(), Dice::new(1));
    let mut let_bots_move = |game: &mut Werewolf| {
        while let Some(played) = bot_move(game, &mut dice) {
            game.apply(&played).unwrap();
        }
        game.view(Viewer::Seat(Seat(1)))
    };
    let private = Record::of(&let_bots_move(&mut game)).private;
    assert!(private.proposal.is_some() && private.plan.is_some() && private.pointed.is_empty());
    game.apply(&Move::parse("1 kill 9").unwrap()).unwrap();
    assert!(let_bots_move(&mut game).history.contains(&Event::Victim(Some(Seat(9)))));
}

#[test]
fn the_seer_runs_and_reports_a_wolf_contests_it_and_every_reason_is_true() {
    let opinions = [Ground::Hunch, Ground::Elimination];
    let mut contested = 0;
    for seed in 0..4 {
        let game = watch("standard", seed, |game, played| {
            let view = game.view(Viewer::Seat(played.seat));
            let Act::Speak { statements, .. } = &played.act else { return };
            // Its own claims in the same speech are part of the record that it speaks from.
            let mut told = view.clone();
            let claims = statements.iter().copied().filter(|it| !matches!(it, Statement::About(_, _, Some(_))));
            told.history.push(Event::Spoke {
                seat: played.seat,
                channel: Channel::Table,
                statements: claims.collect(),
                wording: 0,
            });
            for statement in statements.iter().filter(|_| view.channel == Some(Channel::Table)) {
                if let Statement::About(_, seat, Some(reason)) = *statement {
                    let is_fact = facts(&Record::of(&told), &view, seat).contains(&reason);
                    assert!(is_fact || opinions.contains(&reason.ground), "{played}");
                }
            }
        });
        let (record, seer) = (Record::of(&game.view(Viewer::Public)), seat_of(&game, Role::Seer));
        assert!(record.ran.has(seer) && record.checks_by(seer).count() > 0);
        assert!(record.checks_by(seer).all(|check| check.wolf == game.role(check.seat).is_wolf()));
        contested += usize::from(record.seers.iter().any(|&seat| game.role(seat).is_wolf()));
    }
    assert!(contested >= 2);
}

#[test]
fn a_bot_moves_alike_whichever_seats_are_people() {
    let mut dice = Dice::new(7);
    watch("nine", 7, |game, played| {
        let (view, seed) = (game.view(Viewer::Seat(played.seat)), dice.roll());
        let mut among_people = view.clone();
        among_people.players.iter_mut().step_by(2).for_each(|player| player.human = true);
        let [alone, with_people] =
            [view, among_people].map(|view| Werewolf::bot(&view, played.seat, &mut Dice::new(seed)));
        assert_eq!(alone, with_people);
    });
}

#[test]
fn the_coach_uses_one_seats_knowledge_and_faults_a_vote_against_it() {
    let mut game = Script::new(NINE, &[]);
    game.play("4 claim seer, report 1 wolf, pass").until("vote").play("1 pass;2 pass;3 pass;4 pass");
    let (moderator, thinking) = (game.0.view(Viewer::Moderator), Thinking::default());
    let advice = Adviser.advise(&moderator, &thinking).unwrap();
    assert_eq!(Some(&advice), Adviser.advise(&game.view(5), &thinking).as_ref());
    assert!(advice.why.contains("Vote for 1") && advice.why.contains("checked as a wolf by 4"), "{}", advice.why);
    let cost = |text| Adviser.judge(&moderator, &Move::parse(text).unwrap(), &moderator, &thinking).unwrap().cost;
    assert!(cost("7 vote 1") < 1e-9 && cost("7 vote 8") > 0.1 && cost("7 vote 4") > cost("7 vote 8"));
}

#[test]
fn a_hint_in_mid_speech_tells_the_check_that_is_still_owed() {
    let mut game = Script::new(NINE, &[]);
    let advice = Adviser.advise(&game.play("4 check 1;4 claim seer").view(4), &Thinking::default()).unwrap();
    assert_eq!(advice.moves[0].to_string(), "4 report 1 wolf");
}

#[test]
fn a_wolf_who_follows_the_hint_is_not_faulted_in_the_review() {
    let (mut game, thinking) = (Script::new(NINE, &[]), Thinking::default());
    let view = game.play("2 propose 2").view(1);
    let advice = Adviser.advise(&view, &thinking).unwrap();
    assert_eq!(advice.why, "Kill 2. It is what the pack proposes.");
    let cost = |text| Adviser.judge(&view, &Move::parse(text).unwrap(), &view, &thinking).unwrap().cost;
    assert!(cost("1 kill 2") < 1e-9 && cost("1 kill 3") > 0.1);
}

#[test]
fn a_rash_duel_is_faulted_for_what_it_is() {
    let mut game = Script::new("knight,wolf,wolf,seer,villager,villager,villager", &[]);
    let (view, duel) = (game.play("1 unsure").view(1), Move::parse("1 duel 5").unwrap());
    let verdict = Adviser.judge(&view, &duel, &view, &Thinking::default()).unwrap();
    assert_eq!((verdict.best.act, verdict.why.as_str()), (Act::Pass, "You cannot be sure enough of anyone."));
}

#[test]
fn a_reviewed_move_is_in_the_players_language_and_names_its_seat_among_several() {
    let mut game = Script::new(NINE, &[]);
    let (own, vote) = (game.until("vote").view(3), Move::parse("3 vote 7").unwrap());
    assert_eq!(Werewolf::caption(&vote, &own), "vote for 7");
    assert_eq!(Language::CHINESE.during(|| Werewolf::caption(&vote, &own)), "投7号");
    assert_eq!(Werewolf::caption(&Move::pass(Seat(3)), &game.0.view(Viewer::Moderator)), "3: abstain");
}

#[test]
fn a_hint_gives_what_only_the_player_knows_as_its_reason() {
    let why = |moves| {
        let view = Script::new(NINE, &[]).play(moves).until("vote").view(4);
        Adviser.advise(&view, &Thinking::default()).unwrap().why
    };
    assert_eq!(why("4 check 1"), "Vote for 1. The chance that 1 is a wolf is 100%: your check showed it.");
    assert!(why("2 claim seer").ends_with("2 claims the role that you have."));
}
