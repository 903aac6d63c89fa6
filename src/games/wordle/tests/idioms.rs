use serde_json::json;

use super::{List, guess, last_row, played, view};
use crate::games::wordle::idioms::{self, ANSWERS, FINALS, INITIALS, PinyinMatch, matching_pinyin};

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
    assert_eq!(guess(&mut game, "слово").unwrap_err(), "A guess is four Chinese characters, or an idiom's pinyin.");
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
fn traditional_characters_are_the_same_guess() {
    for (answer, typed) in [("对牛弹琴", "對牛彈琴"), ("一目了然", "一目瞭然"), ("對牛彈琴", "对牛弹琴")]
    {
        assert!(view(&played(&[("idioms", ""), ("answer", answer)], typed)).is_solved(), "{typed}");
    }
    let row = |typed| last_row(&played(&[("idioms", ""), ("answer", "画蛇添足")], typed));
    assert_eq!(row("畫龍點睛"), row("画龙点睛"));
    let list = List::of("對牛彈琴");
    assert_eq!(last_row(&played(&[("idioms", ""), ("words", list.path())], "对牛弹琴"))["word"], "對牛彈琴");
    assert!(ANSWERS.lines().all(|idiom| idioms::simplified(idiom) == idiom));
}

#[test]
fn pinyin_finds_idioms_spelt_out_begun_or_abbreviated() {
    for (typed, idiom, fit) in [
        ("duiniutanqin", "对牛弹琴", PinyinMatch::Whole),
        ("Duì niú tán qín", "对牛弹琴", PinyinMatch::Whole),
        ("ju3 yi1 fan3 san1", "举一反三", PinyinMatch::Whole),
        ("qianlvyide", "千虑一得", PinyinMatch::Whole),
        ("duiniut", "对牛弹琴", PinyinMatch::Start),
        ("dntq", "对牛弹琴", PinyinMatch::Abbreviated),
    ] {
        assert!(matching_pinyin(typed, [].into_iter()).contains(&(fit, idiom)), "{typed}");
    }
    assert_eq!(matching_pinyin("ju4 yi1 fan3 san1", [].into_iter()), []);
}

#[test]
fn pinyin_is_a_move_only_if_it_spells_out_one_idiom() {
    let mut game = played(&[("idioms", ""), ("answer", "一心一意")], "");
    assert!(guess(&mut game, "dntq").unwrap_err().contains("对牛弹琴 dui4 niu2 tan2 qin2"));
    assert_eq!(guess(&mut game, "qqqqqq").unwrap_err(), "No known idiom has that pinyin.");
    assert_eq!(guess(&mut game, "dui niu tan qin"), Ok(()));
    assert_eq!(game.guesses, ["对牛弹琴"]);
}

#[test]
fn most_idioms_end_with_their_meaning() {
    let definition = view(&played(&[("idioms", ""), ("answer", "一贫如洗")], "一贫如洗")).definition;
    assert_eq!(definition.as_deref(), Some("yī pín rú xǐ: penniless"));
    assert!(ANSWERS.lines().step_by(20).filter(|idiom| idioms::meaning(idiom).is_some()).count() > 70);
}
