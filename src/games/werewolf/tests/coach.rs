//! The coach's hints and its review.

use std::collections::BTreeSet;

use super::super::bots::WerewolfCoach;
use super::super::moves::{Act, Move};
use super::super::view::View;
use super::bots::{NINE, watch};
use super::{Script, Werewolf};
use crate::engine::Game;
use crate::i18n::Language;
use crate::rules::{Advice, Coach, Luck, Rules, Seat, Thinking, Verdict, Viewer};

fn advise(view: &View) -> Advice<Move> {
    WerewolfCoach::default().advise(view, &Thinking::default()).unwrap()
}

fn judge(view: &View, played: &str) -> Verdict<Move> {
    WerewolfCoach::default().judge(view, &Move::parse(played).unwrap(), view, &Thinking::default()).unwrap()
}

#[test]
fn the_coach_uses_one_seats_knowledge_and_faults_a_vote_against_it() {
    let mut game = Script::new(NINE, &[]);
    game.play("4 claim seer, report 1 wolf, pass").until("vote").play("1 pass;2 pass;3 pass;4 pass");
    let moderator = game.0.view(Viewer::Moderator);
    let advice = advise(&moderator);
    assert_eq!(advice, advise(&game.view(5)));
    assert!(advice.why.contains("Vote for 1") && advice.why.contains("checked as a wolf by 4"), "{}", advice.why);
    assert_eq!((advice.idea, advice.focus), ("follow-checks", vec![1]));
    let cost = |text| judge(&moderator, text).cost;
    assert!(cost("7 vote 1") < 1e-9 && cost("7 vote 8") > 0.1 && cost("7 vote 4") > cost("7 vote 8"));
}

#[test]
fn every_hint_is_legal_explained_rated_and_never_faulted() {
    let mut ideas = BTreeSet::new();
    for (board, seed) in [("nine", 1), ("dreamweaver", 2)] {
        watch(board, seed, |game, played| {
            let view = game.view(Viewer::Seat(played.seat));
            if !view.must_act() || board != "nine" && played.seat.0 % 3 != 0 {
                return;
            }
            let advice = advise(&view);
            assert!(!advice.nudge.is_empty() && !advice.nudge.contains(|it: char| it.is_ascii_digit()));
            assert!(advice.options[0].moves == advice.moves && advice.options.is_sorted_by(|a, b| a.value >= b.value));
            for option in &advice.options {
                assert!(game.clone().apply(&option.moves[0]).is_ok(), "{}", option.moves[0]);
                assert!((0.0..=1.0).contains(&option.value) && !option.why.is_empty());
            }
            let verdict = WerewolfCoach::default().judge(&view, &advice.moves[0], &view, &Thinking::default());
            assert!(verdict.is_none_or(|verdict| verdict.cost < 1e-9), "{}", advice.moves[0]);
            ideas.insert(advice.idea);
        });
    }
    assert!(ideas.len() >= 8, "{ideas:?}");
}

#[test]
fn a_hint_in_mid_speech_tells_the_check_that_is_still_owed() {
    let advice = advise(&Script::new(NINE, &[]).play("4 check 1;4 claim seer").view(4));
    assert!(advice.moves[0].to_string().starts_with("4 report 1 wolf"));
    assert_eq!(advice.idea, "report-checks");
}

#[test]
fn the_review_judges_speeches() {
    let mut game = Script::new(NINE, &[]);
    game.play("1 kill 3;2 kill 3;3 kill 3;4 check 1").until("speeches");
    let idea = |game: &Script, seat, speech| {
        Some(judge(&game.view(seat), speech)).filter(|it| it.cost > 0.0).map(|it| it.idea)
    };
    assert_eq!(idea(&game, 4, "4 suspect 1, pass"), Some("report-checks"));
    assert_eq!(idea(&game, 4, "4 claim seer"), None);
    assert_eq!(idea(&game, 4, "4 report 1 wolf, pass"), None);
    game.play("4 claim seer, report 1 wolf, ask 6 1, pass");
    assert_eq!(idea(&game, 5, "5 pass"), Some("take-a-stand"));
    assert_eq!(idea(&game, 5, "5 claim witch"), Some("hide-your-role"));
    assert_eq!(idea(&game, 5, "5 trust 7, suspect 7"), Some("keep-your-word"));
    assert_eq!(idea(&game, 5, "5 call 4"), Some("follow-checks"));
    assert_eq!(idea(&game, 5, "5 call 1, pass"), None);
    assert_eq!(idea(game.play("5 pass"), 6, "6 trust 4, pass"), Some("answer-questions"));
}

#[test]
fn a_sound_vote_that_hits_a_villager_is_bad_luck_and_no_mistake() {
    let mut game = Script::new(NINE, &[]);
    let view = game.play("1 claim seer, report 7 wolf, pass").until("vote").view(8);
    let (vote, mut coach) = (Move::parse("8 vote 7").unwrap(), WerewolfCoach::default());
    let unseen = coach.judge(&view, &vote, &view, &Thinking::default()).unwrap();
    coach.see_ending(&game.0.view(Viewer::Moderator));
    let seen = coach.judge(&view, &vote, &view, &Thinking::default()).unwrap();
    assert_eq!((unseen.luck, seen.luck), (None, Some(Luck::Bad)));
    assert!(unseen.cost < 1e-9 && seen.cost < 1e-9);
}

#[test]
fn a_wolf_is_advised_to_go_with_the_pack() {
    let view = Script::new(NINE, &[]).play("2 kill 8").view(1);
    assert_eq!(advise(&view).why, "Kill 8. It is what the pack has chosen.");
    assert!(judge(&view, "1 kill 8").cost < 1e-9 && judge(&view, "1 pass").cost > 0.1);
}

#[test]
fn a_rash_duel_is_faulted_for_what_it_is() {
    let mut game = Script::new("knight,wolf,wolf,seer,villager,villager,villager", &[]);
    let verdict = judge(&game.play("1 unsure").view(1), "1 duel 5");
    assert_eq!((verdict.best.act, verdict.idea), (Act::Pass, "hold-your-power"));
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
    let why = |moves| advise(&Script::new(NINE, &[]).play(moves).until("vote").view(4)).why;
    assert_eq!(why("4 check 1"), "Vote for 1. Your own check showed that 1 is a wolf.");
    assert!(why("2 claim seer, report 4 wolf").ends_with("2 claims the role that you have."));
}
