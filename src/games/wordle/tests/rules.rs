use std::time::Duration;

use proptest::prelude::*;
use serde_json::json;

use super::{game, guess, last_row, played, view};
use crate::engine::{Game, Multiplayer};
use crate::games::wordle::marks::{Clue, Mark, Marks, Mode};
use crate::games::wordle::row::{Part, best_mark};
use crate::games::wordle::rules::{View, Wordle};
use crate::rules::{GameResult, Outcome, Rank, Rules};

#[test]
fn each_letter_of_the_answer_marks_one_of_the_guess() {
    for (answer, word, marks) in [
        ("apple", "pipes", "Y-GY-"),
        ("speed", "seeks", "GYG--"),
        ("abbey", "babes", "YYGG-"),
        ("terse", "steer", "YYYYY"),
        ("elder", "error", "G---G"),
        ("größe", "ßeßöß", "YY-Y-"),
        ("σοφος", "οσσος", "YY-GG"),
        ("किताब", "ताकिम", "YY-"),
    ] {
        assert_eq!(last_row(&played(&[("answer", answer)], word))["marks"], marks, "{word}");
    }
    assert_eq!(last_row(&played(&[("answer", "apple")], "PIPES")), json!({"word": "pipes", "marks": "Y-GY-"}));
}

#[test]
fn a_key_keeps_its_best_mark() {
    let rows = view(&played(&[("answer", "elder")], "error steep")).rows;
    let best = ["e", "r", "o", "l"].map(|letter| best_mark(&rows, Part::Letter, letter));
    assert_eq!(best, [Some(Mark::Correct), Some(Mark::Correct), Some(Mark::Absent), None]);
}

#[test]
fn a_refused_word_costs_no_try_and_says_why() {
    let mut game = game(&[("answer", "apple"), ("tries", "1")]);
    for (word, why) in
        [("zzzzz", "ZZZZZ is not in the word list."), ("pear", "5 letters, not 4"), ("app1e", "letters only")]
    {
        assert!(guess(&mut game, word).unwrap_err().contains(why), "{word}");
    }
    guess(&mut game, "APPLE").unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Won));
    assert!(guess(&mut played(&[("any-word", "")], ""), "zzzzz").is_ok());
}

#[test]
fn hard_mode_asks_for_what_was_found_and_lets_greys_return() {
    let mut game = played(&[("answer", "cynic"), ("hard", "")], "cecum");
    assert_eq!(guess(&mut game, "candy").unwrap_err(), "The guess must have C 2 times.");
    assert_eq!(guess(&mut game, "occur").unwrap_err(), "Keep C in place 1.");
    assert_eq!(guess(&mut game, "cecum"), Ok(()));
}

#[test]
fn strict_mode_takes_only_what_could_be_the_answer() {
    let mut game = played(&[("answer", "cynic"), ("strict", "")], "cecum");
    assert_eq!(guess(&mut game, "comic").unwrap_err(), "The answer does not have M.");
    assert_eq!(guess(&mut game, "cacti").unwrap_err(), "Move C from place 3.");
    assert_eq!(guess(&mut game, "civic"), Ok(()));
    let mut game = played(&[("answer", "elbow"), ("strict", ""), ("any-word", "")], "erred");
    assert_eq!(guess(&mut game, "elbee").unwrap_err(), "The answer has E only 1 time.");
}

#[test]
fn the_end_gives_the_answer_and_a_grid_without_letters() {
    let options = [("answer", "apple"), ("tries", "2"), ("hard", "")];
    assert_eq!(json!(view(&played(&options, "pipes"))).get("answer"), None);
    let won = played(&options, "pipes apple");
    let ending = Wordle::ending(&view(&won), Outcome::Won);
    assert_eq!(ending.share.unwrap(), "Wordle 2/2*\n🟨⬛🟩🟨⬛\n🟩🟩🟩🟩🟩");
    assert!(ending.headline == "APPLE in 2 tries" && ending.lines[0].text().contains("fruit"));
    assert_eq!([ending.figures[2].left.text(), ending.figures[2].right.text()], ["Words left", "1"]);
    assert_eq!(ending.chart.map(|chart| (chart.values, chart.marked)), Some((1..=2, Some(2))));
    let lost = played(&[("answer", "apple"), ("tries", "1")], "pipes");
    assert_eq!(Wordle::summary(&view(&lost)), "APPLE, 1 of 1 tries used");
    let report = won.report(Duration::ZERO);
    assert_eq!(
        (report.rank, Wordle::label(&report.table).unwrap().as_str()),
        (Some(Rank::Tries(2)), "5 letters, 2 tries, hard")
    );

    let lost = played(&options, "pipes pipes");
    let ending = Wordle::ending(&view(&lost), lost.outcome().unwrap());
    assert!(ending.headline == "The answer was APPLE" && ending.share.unwrap().starts_with("Wordle X/2*"));
    assert_eq!(lost.report(Duration::ZERO).tags["guesses"], "lost");
}

#[test]
fn the_average_of_guesses_is_over_games_won_and_old_results_are_corrected() {
    let report = |guesses| played(&[("answer", "apple")], guesses).report(Duration::ZERO);
    assert_eq!(
        [report("pipes apple").figures.get("guesses"), report("pipes").figures.get("guesses")],
        [Some(&2.0), None]
    );
    for (outcome, figures) in [("won", 1), ("lost", 0)] {
        let mut old: GameResult = serde_json::from_value(json!({
            "id": "1", "ended": "2026-01-01T00:00:00Z", "outcome": outcome, "clock_ms": 1, "assisted": false,
            "report": {"table": "5 letters", "figures": {"guesses": 1.0}},
        }))
        .unwrap();
        Wordle::correct_result(&mut old);
        assert_eq!(old.report.figures.len(), figures);
    }
}

#[test]
fn line_mode_reads_the_board_in_words() {
    let view = view(&played(&[("answer", "apple")], "pipes"));
    let row = "PIPES: P elsewhere, I absent, P right, E elsewhere, S absent.";
    assert_eq!(Wordle::describe(&view), [row, "Not in the answer: I, S.", "5 letters, 5 tries left."]);
    assert_eq!(Wordle::describe_change(&view, &view), ["5 letters, 5 tries left."]);
    let grid = Wordle::grid(&view).unwrap();
    assert_eq!((grid.len(), grid[0][2].as_str(), grid[1][2].as_str()), (6, "P right", "empty"));
}

#[test]
fn a_view_survives_being_sent_as_json_and_a_false_one_is_noticed() {
    for game in [played(&[("answer", "apple")], "pipes"), played(&[("idioms", "")], "举一反三")] {
        let mut sent = json!(view(&game));
        let received: View = serde_json::from_value(sent.clone()).unwrap();
        assert!(received == view(&game) && Wordle::is_valid_view(&received));
        sent["rows"][0]["marks"] = "GG".into();
        assert!(!Wordle::is_valid_view(&serde_json::from_value(sent).unwrap()));
    }
}

#[test]
fn a_position_is_written_the_same_for_ever() {
    let text = r#"(answer:"ImFwcGxlIg",guesses:["pipes"],tries:6,mode:normal,lexicon:(length:5,tongue:english,any_word:false,words:None,guesses:None,skipped:0),daily:None)"#;
    assert_eq!(ron::to_string(&played(&[("answer", "apple")], "pipes")).unwrap(), text);
}

proptest! {
    #![proptest_config(crate::seeded_cases(2000))]

    #[test]
    fn strict_means_the_same_marks_and_hard_asks_less(guess in "[abc]{4}", answer in "[abc]{4}", next in "[abc]{4}") {
        let [guess, answer, next] = [guess, answer, next].map(String::into_bytes);
        let clue = Clue { marks: Marks::of(&guess, &answer), symbols: guess.clone() };
        let is_strict = clue.unmet_by(&next, Mode::Strict).is_none();
        prop_assert_eq!(is_strict, Marks::of(&guess, &next) == clue.marks);
        prop_assert!(!is_strict || clue.unmet_by(&next, Mode::Hard).is_none());
    }
}
