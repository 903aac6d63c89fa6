//! The checks on what a game sends over a network.

use serde_json::Value;

use super::screen::draw_everything;
use super::{RandomPlay, setup};
use crate::engine::typed_session::TypedSession;
use crate::engine::{GameEntry, Registered, ScreenContext, SeatUpdate, Seating, Session};
use crate::rules::{Dice, MemoryBlobStore, Seat, Viewer};

const OWN_VIEW: Viewer = Viewer::Seat(Seat::SOLO);

/// Plays a hosted game at random, and calls `check` with the session and the update after each move.
fn play_hosted<G: RandomPlay>(mut check: impl FnMut(&TypedSession<G>, SeatUpdate, &mut Dice)) {
    let mut session = Registered::<G>::begin(setup(G::HOSTED_OPTIONS, 1, &MemoryBlobStore::default())).unwrap();
    let mut dice = Dice::new(1);
    session.seat_people(&["Ann".into()]);
    let mut next_event = 0;
    for _ in 0..G::MOVES.min(25) {
        let from = if session.has_history() { 0 } else { next_event };
        let (update, next) = session.update_for(OWN_VIEW, from);
        next_event = next;
        check(&session, update, &mut dice);
        if !session.play_bot() {
            let _refused = session.play(&session.position().random_move(&mut dice));
        }
    }
}

pub fn an_update_holds_no_secret_and_reads_back<G: RandomPlay>() {
    play_hosted::<G>(|session, update, dice| {
        let position = session.position();
        if let Some(other) = position.with_other_secret(dice).filter(|_| position.seat_count() == 1) {
            assert_eq!((other.without_secrets(), other.progress()), (position.without_secrets(), position.progress()));
        }
        let change = Registered::<G>::NEW.remote_game().receive(update).expect("a true update was refused");
        assert_eq!(change.view.json(), serde_json::to_value(position.view(OWN_VIEW)).unwrap());
    });
}

/// Changes one value somewhere inside `value`, as a hostile host might.
fn tamper(value: &mut Value, dice: &mut Dice) {
    let numbers = [0, 1, 7, 255, 60_000, i64::from(i32::MAX), i64::from(u32::MAX), i64::MAX, -1, i64::MIN];
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            let index = dice.below(fields.len());
            fields.values_mut().skip(index).take(1).for_each(|field| tamper(field, dice));
        }
        Value::Array(items) if !items.is_empty() => match (dice.below(6), dice.below(items.len())) {
            (0, index) => items.truncate(index),
            (1, index) => items.extend(vec![items[index].clone(); 30]),
            (_, index) => tamper(&mut items[index], dice),
        },
        Value::String(text) => *text = [String::new(), text.repeat(9), "\u{1b}[2J狼".into()][dice.below(3)].clone(),
        Value::Bool(flag) => *flag = !*flag,
        _ => *value = (*dice.pick(&numbers).unwrap()).into(),
    }
}

pub fn a_tampered_update_is_refused_or_can_be_shown<G: RandomPlay>() {
    let game = &Registered::<G>::NEW;
    let mut first = None;
    play_hosted::<G>(|_, update, dice| {
        let first: &SeatUpdate = first.get_or_insert_with(|| update.clone());
        for _ in 0..12 {
            let mut remote = game.remote_game();
            let mut screen =
                game.open_screen(remote.receive(first.clone()).unwrap(), ScreenContext::default()).unwrap();
            screen.context_mut().display.animation = true;
            let mut json = serde_json::to_value(&update).unwrap();
            let part = *dice.pick(&["view", "view", "events", "position"]).unwrap();
            tamper(&mut json[part], dice);
            let Some(change) = serde_json::from_value(json).ok().and_then(|update| remote.receive(update)) else {
                continue;
            };
            let _words = (change.view.narration(), change.view.describe(), change.view.grid());
            screen.show(change);
            draw_everything(screen.as_mut(), dice);
        }
    });
}
