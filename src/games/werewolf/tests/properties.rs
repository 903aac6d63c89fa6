//! What holds through whole games, on every board.

use proptest::prelude::*;

use super::super::board::BUILT_IN;
use super::super::event::{Channel, Event, SpeechKind, Step};
use super::super::moves::{Act, Move};
use super::super::role::Role;
use super::super::seats::{NARRATOR, Seats};
use super::super::view::View;
use super::{Script, Werewolf, bot_move, start};
use crate::rules::{AddressedEvent, Audience, Dice, Rules, Seat, Viewer};

/// Whether a seat is entitled to hear an event, by the rules as players know them.
fn may_hear(game: &Werewolf, seat: Seat, event: &Event) -> bool {
    let in_pack = |other| game.role(seat).is_wolf() && game.role(other).is_wolf();
    match *event {
        Event::Dealt { seat: other, .. } | Event::Chose(Move { seat: other, .. }) => seat == other || in_pack(other),
        Event::Spoke { seat: other, channel: Channel::Pack, .. } => in_pack(other) && game.alive.has(seat),
        Event::Linked { lovers } => lovers.iter().any(|lover| lover.0 == seat),
        Event::Victim(_) => game.role(seat).is_wolf() || game.role(seat) == Role::Witch,
        Event::Checked { .. } => game.role(seat) == Role::Seer,
        Event::DiedAtNight { .. } => false,
        _ => true,
    }
}

fn check_move(game: &mut Werewolf, played: &Move) {
    let (step, was_alive, outside) = (game.step(), game.alive.has(played.seat), game.view(Viewer::Public));
    let is_dying = matches!(step, Step::Shooting(_) | Step::Badge | Step::Speech(_, SpeechKind::LastWords));
    assert!(was_alive || is_dying || played.seat == NARRATOR, "{played} came from the dead");
    assert!(played.act.target().is_none_or(|seat| game.alive.has(seat)), "{played} names the dead");
    assert_eq!(Move::parse(&played.to_string()).as_ref(), Ok(played));
    for AddressedEvent { to, event } in game.apply(played).unwrap_or_else(|why| panic!("{played}: {why}")) {
        let hearers = if let Audience::Seats(seats) = to { seats.into() } else { game.seats() };
        assert!(hearers.iter().all(|seat| may_hear(game, seat, &event)), "{event:?} was overheard");
    }
    if step.is_secret() && played.act != Act::Proceed {
        assert_eq!(game.view(Viewer::Public), outside, "{played} showed from outside");
    }
}

fn check_view(game: &Werewolf, seat: Seat) {
    let view = game.view(Viewer::Seat(seat));
    assert_eq!(serde_json::from_str::<View>(&serde_json::to_string(&view).unwrap()).unwrap(), view);
    if game.winner.is_none() {
        let told: Seats = view.history.iter().flat_map(Event::roles_shown).flatten().map(|it| it.0).collect();
        assert_eq!(view.seats().filter(|it| view.role_of(it).is_some()), told);
        assert!(view.story.is_empty() && view.waiting.iter().all(|waiting| waiting.seat == seat));
    }
}

/// Plays to the end, with `wild` in eight of the moves picked at random from all that are open.
fn play_out(options: &[(&str, &str)], seed: u64, wild: usize) {
    let mut game: Werewolf = start(&[options, &[("humans", "none")]].concat(), seed).unwrap();
    let mut dice = Dice::new(seed);
    for _ in 0..3000 {
        let waiting = (dice.below(8) < wild).then(|| game.waiting().pop()).flatten();
        let Some(played) =
            waiting.and_then(|it| dice.pick(&it.options).cloned()).or_else(|| bot_move(&game, &mut dice))
        else {
            assert!(game.winner.is_some() && game.validate().is_ok());
            return check_view(&game, Seat(1));
        };
        check_move(&mut game, &played);
        if dice.below(60) == 0 {
            game.validate().unwrap();
            check_view(&game, Seat(1 + dice.below(5) as u8));
        }
    }
    panic!("the game did not end");
}

proptest! {
    #![proptest_config(crate::seeded_cases(2))]

    #[test]
    fn games_end_the_dead_do_not_act_and_secrets_are_kept(seed in any::<u64>()) {
        for (board, ..) in BUILT_IN {
            play_out(&[("board", board), ("bots", "easy")], seed, 3);
        }
    }

    #[test]
    fn thinking_bots_move_legally_whatever_the_others_say(seed in any::<u64>()) {
        let (board, ..) = BUILT_IN[seed as usize % BUILT_IN.len()];
        play_out(&[("board", board), ("bots", "hard")], seed, 2);
        play_out(&[("roles", "whitewolfking,wolf,seer,seer,witch,witch,hunter,hunter,cupid,knight"), ("bots", "medium")], seed, 2);
    }
}

#[test]
fn from_outside_the_game_takes_the_same_course_whichever_roles_have_died() {
    let seen_by_a_villager = |roles| {
        let mut game = Script::new(roles, &[("board", "nine")]);
        game.play("1 kill 5;2 kill 5").until("vote").until("night").play("1 kill 6;2 kill 6").until("vote");
        game.0.view(Viewer::Seat(Seat(3)))
    };
    let powers_died = seen_by_a_villager("wolf,wolf,villager,guard,witch,hunter,villager,villager");
    assert_eq!(powers_died, seen_by_a_villager("wolf,wolf,villager,guard,villager,villager,witch,hunter"));
}
