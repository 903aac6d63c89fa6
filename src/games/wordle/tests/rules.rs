use std::time::Duration;

use proptest::prelude::*;
use serde_json::{Value, json};

use super::{game, guess, played, view};
use crate::engine::Game;
use crate::games::wordle::idioms::{self, ANSWERS, FINALS, INITIALS};
use crate::games::wordle::marks::{Clue, Mark, Marks, Mode};
use crate::games::wordle::row::{Part, best_mark};
use crate::games::wordle::rules::Wordle;
use crate::rules::{Outcome, Rank, Rules};

fn last_row(game: &Wordle) -> Value {
    json!(view(game).rows.last())
}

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
        assert_eq!(last_row(&played(&[("answer", answer)], word)), json!({"word": word, "marks": marks}));
    }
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
fn an_idiom_is_marked_part_by_part() {
    let game = played(&[("idioms", ""), ("answer", "一心一意")], "三心二意");
    let pinyin = ["san1", "xin1", "er4", "yi4"];
    let row = json!({"word": "三心二意", "marks": "-G-G", "pinyin": pinyin, "initials": "-G-G", "finals": "-G-G", "tones": "GG-G"});
    assert_eq!((last_row(&game), game.tries), (row, 10));
    let row = last_row(&played(&[("idioms", ""), ("answer", "举一反三")], "三绿不一"));
    assert_eq!([&row["marks"], &row["initials"], &row["finals"], &row["tones"]], ["Y--Y", "Y--Y", "YY-Y", "Y--G"]);
}

#[test]
fn a_character_in_the_answer_takes_its_reading_there() {
    let pinyin = |answer| last_row(&played(&[("idioms", ""), ("answer", answer)], "天长地久"))["pinyin"][1].clone();
    assert_eq!([pinyin("拔苗助长"), pinyin("画蛇添足")], ["zhang3", "chang2"]);
}

#[test]
fn idioms_refuse_other_scripts_and_strict_mode_names_the_sound() {
    let mut game = played(&[("idioms", ""), ("answer", "一心一意"), ("strict", "")], "天长地久");
    assert_eq!(guess(&mut game, "word").unwrap_err(), "A guess is four Chinese characters.");
    assert_eq!(guess(&mut game, "画蛇添足").unwrap_err(), "The answer does not have the initial t.");
}

#[test]
fn there_are_enough_idioms_and_each_is_read_in_sounds_of_the_chart() {
    assert!(ANSWERS.lines().count() >= 1000);
    for idiom in ANSWERS.lines() {
        let reading = idioms::reading(idiom).unwrap();
        let is_charted = |chart: &str, sound| chart.split(' ').any(|it| it == sound);
        assert_eq!(reading.len(), idioms::LENGTH);
        assert!(
            reading
                .iter()
                .all(|it| is_charted(FINALS, it.rime) && (it.initial == "'" || is_charted(INITIALS, it.initial))),
            "{idiom}"
        );
    }
    assert_eq!(
        view(&played(&[("idioms", ""), ("answer", "绿水却流")], "绿水却流")).definition.unwrap(),
        "lǜ shuǐ què liú"
    );
}

#[test]
fn the_end_gives_the_answer_and_a_grid_without_letters() {
    let options = [("answer", "apple"), ("tries", "2"), ("hard", "")];
    assert_eq!(json!(view(&played(&options, "pipes"))).get("answer"), None);
    let won = played(&options, "pipes apple");
    let ending = Wordle::ending(&view(&won), Outcome::Won);
    assert_eq!(ending.share.unwrap(), "Wordle 2/2*\n🟨⬛🟩🟨⬛\n🟩🟩🟩🟩🟩");
    assert!(ending.headline == "APPLE in 2 tries" && ending.lines[0].text().contains("fruit"));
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
