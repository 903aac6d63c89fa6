//! The habits that bots must have.

use super::super::bots::odds;
use super::super::event::Event;
use super::super::moves::{Act, Move, Verb};
use super::super::record::Record;
use super::super::role::Role;
use super::super::statement::{ReasonKind, Stance, Statement};
use super::super::view::View;
use super::{Script, Werewolf, bot_move, seat_of, start};
use crate::engine::Game;
use crate::rules::{Dice, Rules, Seat, Viewer};

pub const NINE: &str = "wolf,wolf,wolf,seer,witch,hunter,villager,villager,villager";

impl Script {
    pub fn view(&self, seat: u8) -> View {
        self.0.view(Viewer::Seat(Seat(seat)))
    }

    /// Returns what a bot would do in a person's seat.
    fn bot(&self, seat: u8) -> Act {
        Werewolf::bot(&self.view(seat), Seat(seat), &mut Dice::new(1)).unwrap().act
    }

    /// Returns the speech that a bot would make in a person's seat.
    fn bot_speech(&self, seat: u8) -> Vec<Statement> {
        let Act::Speak { statements, .. } = self.bot(seat) else { panic!("no speech") };
        statements
    }

    /// Gives the chance that seat 9 puts on a seat's being a wolf.
    fn suspicion(&self, seat: u8) -> f64 {
        odds(&self.view(9)).unwrap()[Seat(seat)]
    }
}

fn at_each_level(check: impl Fn(&mut Script)) {
    for level in ["medium", "hard"] {
        check(&mut Script::new(NINE, &[("bots", level)]));
    }
}

/// Starts a game in which seat 6 has died in the first night, so that the speeches begin with seat 7.
fn first_debate() -> Script {
    let mut game = Script::new(NINE, &[]);
    game.play("1 kill 6;2 kill 6;3 kill 6").until("speeches");
    game
}

fn has_reason(speech: &[Statement], seat: u8, kind: ReasonKind) -> bool {
    speech.iter().any(|it| matches!(it, Statement::About(_, on, Some(reason)) if on.0 == seat && reason.kind == kind))
}

/// Lets bots play a game out, showing each move with the position before it.
pub fn watch(board: &str, seed: u64, mut look: impl FnMut(&Werewolf, &Move)) -> Werewolf {
    let (mut game, mut dice) =
        (start::<Werewolf>(&[("board", board), ("humans", "none")], seed).unwrap(), Dice::new(seed));
    while let Some(played) = bot_move(&game, &mut dice) {
        look(&game, &played);
        game.apply(&played).unwrap();
    }
    game
}

#[test]
fn the_witch_usually_saves_on_the_first_night() {
    let saves = (0..400).filter(|&seed| {
        let mut game = Script(start(&[("roles", NINE), ("humans", "all")], seed).unwrap());
        game.play("1 kill 7;2 kill 7;3 kill 7").bot(5) == Act::Save
    });
    // She keeps her antidote in 15% of games, and this range is three standard deviations either side of that.
    let saves = saves.count();
    assert!((319..=361).contains(&saves), "{saves}");
}

#[test]
fn nobody_votes_against_an_uncontested_seer() {
    at_each_level(|game| {
        game.play("4 claim seer, report 8 good, pass;1 call 4, pass").until("vote");
        assert!((5..=9).all(|seat| game.bot(seat) != Act::Target(Verb::Vote, Seat(4))));
    });
}

#[test]
fn the_village_follows_a_check_and_so_does_the_hunter() {
    at_each_level(|game| {
        game.play("4 claim seer, report 1 wolf, pass").until("vote");
        assert!((5..=9).all(|seat| game.bot(seat) == Act::Target(Verb::Vote, Seat(1))));
        game.play("1 vote 6").until("death").play("6 pass");
        assert_eq!(game.bot(6), Act::Target(Verb::Shoot, Seat(1)));
    });
}

#[test]
fn a_seer_killed_in_the_night_gives_the_rival_away() {
    let mut game = Script::new(NINE, &[]);
    game.play("1 claim seer, report 8 good, pass;4 claim seer, report 7 good, pass");
    assert!((0.3..0.7).contains(&game.suspicion(1)));
    game.until("night").play("1 kill 4;2 kill 4;3 kill 4").until("speeches");
    // It is not proof, since a villager may also have claimed seer.
    assert!(game.suspicion(1) > 0.75 && game.suspicion(4) < 0.1, "{} {}", game.suspicion(1), game.suspicion(4));
}

#[test]
fn no_claim_is_taken_for_certain() {
    let mut game = first_debate();
    game.play("7 claim seer, report 8 good, pass;8 claim witch, pass");
    assert!([7, 8].iter().all(|&seat| game.suspicion(seat) > 0.02));
}

#[test]
fn a_bot_answers_its_accuser() {
    let speech = first_debate().play("7 call 8, pass").bot_speech(8);
    assert!(speech.contains(&Statement::about(Stance::Answer, Seat(7))));
}

#[test]
fn a_bot_answers_each_question_in_its_next_speech() {
    let speech = first_debate().play("7 ask 8 2, ask 8 3, ask 8, pass").bot_speech(8);
    assert!(speech.contains(&Statement::about(Stance::Reply, Seat(7))));
    assert!([2, 3].iter().all(|&seat| speech.iter().any(|it| it.subject() == Some(Seat(seat)))), "{speech:?}");
    assert!(speech.iter().any(|it| matches!(it, Statement::About(Stance::Call | Stance::Suspect | Stance::Trust, ..))));
}

#[test]
fn a_bot_addresses_the_asker_even_when_taking_a_side_is_its_answer() {
    let speech = first_debate().play("7 claim seer, report 2 wolf, ask 8, pass").bot_speech(8);
    assert_eq!(speech[0], Statement::about(Stance::Reply, Seat(7)), "{speech:?}");
}

#[test]
fn a_question_needs_a_living_seat_and_another_as_its_topic() {
    let mut game = first_debate();
    for question in ["7 ask 6", "7 ask 7", "7 ask 8 8", "7 ask 8 10"] {
        game.refuses(question, "not among");
    }
    game.play("7 ask 8 2").refuses("7 ask 8 2", "just said");
}

#[test]
fn a_dodged_question_is_held_against_a_seat() {
    let [answers, dodges] = ["8 suspect 2, pass", "8 suspect 3, pass"].map(|speech| {
        let mut game = first_debate();
        game.play("7 ask 8 2, pass").play(speech);
        game
    });
    assert!(dodges.suspicion(8) > answers.suspicion(8));
    assert!(has_reason(&dodges.bot_speech(9), 8, ReasonKind::Dodged));
}

#[test]
fn bots_point_out_contradictions() {
    let cases = [
        ("7 claim hunter, claim witch, pass", ReasonKind::ChangedClaim),
        ("7 report 2 wolf, report 3 wolf, pass", ReasonKind::ImpossibleReport),
        ("7 poisoned 2, pass", ReasonKind::ImpossibleReport),
        ("7 trust 2, call 2, pass", ReasonKind::TurnedOn),
    ];
    for (speech, kind) in cases {
        let reply = first_debate().play(speech).bot_speech(8);
        assert!(has_reason(&reply, 7, kind), "{speech}: {reply:?}");
    }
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
fn the_seer_runs_and_reports_truly_and_a_wolf_often_contests_it() {
    let (mut runs, mut contested) = (0, 0);
    for seed in 0..5 {
        let game = watch("standard", seed, |_, _| {});
        let (record, seer) = (Record::of(&game.view(Viewer::Public)), seat_of(&game, Role::Seer));
        assert!(record.checks_by(seer).all(|check| check.wolf == game.role(check.seat).is_wolf()));
        runs += usize::from(record.ran.has(seer) && record.checks_by(seer).count() > 0);
        contested += usize::from(record.seers.iter().any(|&seat| game.role(seat).is_wolf()));
    }
    assert!(runs >= 4 && contested >= 2);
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
fn the_dreamweaver_dreams_a_wolf_to_death_but_never_a_friend() {
    let mut game = Script::new("wolf,wolf,seer,dreamweaver,villager,villager,villager,villager", &[]);
    game.play("4 dream 1;3 claim seer, report 1 wolf, pass").until("night");
    assert_eq!(game.bot(4), Act::Target(Verb::Dream, Seat(1)));
    let mut game = Script::new("wolf,wolf,seer,dreamweaver,villager,villager,villager,villager", &[]);
    game.play("4 dream 3;3 claim seer, report 5 good, pass").until("night");
    assert_ne!(game.bot(4), Act::Target(Verb::Dream, Seat(3)));
}

#[test]
fn the_wolf_king_shoots_a_power_and_the_wolf_beauty_charms_one() {
    let roles = "wolfking,wolfbeauty,wolf,seer,witch,hunter,villager,villager,villager,villager";
    let mut game = Script::new(roles, &[]);
    game.play("4 claim seer, report 1 wolf, pass").vote("4 vote 1").play("1 pass");
    assert_eq!(game.bot(1), Act::Target(Verb::Shoot, Seat(4)));
    game.until("night").play("2 kill 7");
    assert_eq!(game.bot(2), Act::Target(Verb::Charm, Seat(4)));
}
