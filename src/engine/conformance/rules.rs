//! The checks on rules, saves and coaches.

use std::time::Duration;

use super::super::{GameEntry, Header, Registered, Session, save};
use super::{RandomPlay, play_at_random};
use crate::engine::ScreenContext;
use crate::rules::{Coach, Dice, Effort, MemoryBlobStore, Thinking};

pub fn saves_read_back_at_any_step<G: RandomPlay>() {
    play_at_random::<G>(1, |local, blobs, dice| {
        local.position().validate().unwrap();
        if dice.below(4) > 0 && local.outcome().is_none() {
            return;
        }
        let text = local.snapshot().into_text().unwrap();
        assert_eq!(Header::of(&text).unwrap().game, G::INFO.name);
        let save::Saved { playthrough, notes, .. } = save::read::<G>(&text, blobs).unwrap();
        assert_eq!((playthrough.position(), playthrough.start()), (local.position(), local.playthrough.start()));
        assert_eq!((playthrough.steps(), &notes), (local.playthrough.steps(), &local.notes));
        assert!(local.view().json().is_object());
    });
}

pub fn history_leads_to_the_position<G: RandomPlay>() {
    play_at_random::<G>(2, |local, _, dice| {
        if dice.below(10) > 0 && local.outcome().is_none() {
            return;
        }
        let (reached, table) = (local.position().clone(), local.report().table);
        if !local.is_bots_turn() && local.undo().is_ok() {
            local.redo().unwrap();
            assert_eq!(*local.position(), reached, "undo then redo");
        }
        local.seek(0).unwrap();
        assert_eq!(local.report().table, table, "the record table changed during the game");
        while local.progress().0 < local.progress().1 {
            local.replay_step().unwrap();
        }
        assert_eq!(*local.position(), reached, "replayed a step at a time");
        local.seek(local.progress().1).unwrap();
        assert_eq!(*local.position(), reached, "sought");
    });
}

pub fn secrets_show_in_no_view_or_hint<G: RandomPlay>() {
    let thinking = Thinking::new(Effort::Fast);
    let (mut seasoned, mut hints) = (G::Coach::default(), 0);
    play_at_random::<G>(1, |local, _, dice| {
        let (position, viewer) = (local.position(), local.position().line_viewer());
        if local.outcome().is_some() {
            return;
        }
        let other = position.with_other_secret(dice).unwrap_or_else(|| position.clone());
        assert_eq!(other.view(viewer), position.view(viewer));
        if !local.is_bots_turn() && (hints == 0 || dice.below(20) == 0) {
            hints += 1;
            let advice = seasoned.advise(&position.view(viewer), &thinking).expect("no advice");
            assert_eq!(G::Coach::default().advise(&other.view(viewer), &thinking).as_ref(), Some(&advice));
            let followed = local.branch().play(&advice.moves[0].to_string());
            assert_eq!(followed, Ok(()), "{advice:?}");
        }
    });
    assert!(hints > 0);
}

pub fn the_end_is_final_and_junk_is_refused<G: RandomPlay>() {
    play_at_random::<G>(2, |local, _, dice| {
        let before = local.position().clone();
        let junk = ["", "\u{1b}[2J", "tick 99999999999999999999", "-1 -1 -1", "é\0狼 ;~^", "open 4294967297 0"];
        for text in junk {
            let why = local.play(text).expect_err(text);
            assert!(!why.is_empty() && !why.contains(char::is_control), "{why:?}");
        }
        if local.outcome().is_some() {
            assert!(local.play(&before.random_move(dice)).is_err());
            assert!(!local.is_bots_turn() && local.pace().is_none());
        }
        assert_eq!(*local.position(), before);
    });
}

/// Changes one number in the position, as an editor or a failing disk might.
fn tamper(text: &str, dice: &mut Dice) -> String {
    let from = text.find("position:").unwrap();
    let is_digit = |at: usize| text.as_bytes()[at].is_ascii_digit();
    let starts: Vec<usize> = (from..text.len()).filter(|&at| is_digit(at) && !is_digit(at - 1)).collect();
    let start = *dice.pick(&starts).unwrap();
    let end = (start..text.len()).find(|&at| !is_digit(at)).unwrap();
    let numbers = ["0", "1", "3", "19", "255", "60000", "2147483647", "4294967295", "18446744073709551615", "-1"];
    format!("{}{}{}", &text[..start], dice.pick(&numbers).unwrap(), &text[end..])
}

fn exercise<G: RandomPlay>(text: &str, blobs: &MemoryBlobStore, dice: &mut Dice) {
    let Ok(mut local) = Registered::<G>::read_save(text, blobs) else { return };
    for _ in 0..4 {
        let text = local.position().random_move(dice);
        let _refused = (local.play(&text), local.play_bot());
        let _words = (
            local.take_change(local.line_viewer()).view.narration(),
            local.view().describe(),
            local.summary(),
            local.ending(),
        );
        local.position().report(Duration::ZERO);
    }
    let _diverged = local.undo();
    let mut screen =
        local.game().open_screen(local.take_change(local.screen_viewer()), ScreenContext::default()).unwrap();
    super::screen::draw_everything(screen.as_mut(), dice);
}

pub fn tampered_saves_are_refused_or_playable<G: RandomPlay>() {
    play_at_random::<G>(1, |local, blobs, dice| {
        if dice.below(6) == 0 {
            let text = local.snapshot().into_text().unwrap();
            assert!(
                Registered::<G>::NEW.load(&String::from_utf8_lossy(&text.as_bytes()[..text.len() / 2]), blobs).is_err()
            );
            for _ in 0..3 {
                exercise::<G>(&tamper(&text, dice), blobs, dice);
            }
        }
    });
}
