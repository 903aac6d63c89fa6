use std::time::Duration;

use super::{cells, field, game, play, view};
use crate::engine::Game;
use crate::engine::conformance::start;
use crate::games::tetris::Tetris;
use crate::games::tetris::records::label;
use crate::rules::{GameResult, Outcome, Rank, Rules};

fn begin(options: &[(&str, &str)]) -> Tetris {
    start(options, 1).unwrap()
}

#[test]
fn an_option_of_one_mode_selects_it_and_each_length_has_its_own_records() {
    for (options, table, name) in [
        (&[("mode", "sprint")][..], "sprint", "Sprint, 40 lines"),
        (&[("lines", "40")], "sprint", "Sprint, 40 lines"),
        (&[("lines", "100")], "sprint 100", "Sprint, 100 lines"),
        (&[("garbage", "18")], "cheese 18", "Cheese, 18 rows"),
        (&[("mode", "versus")], "versus medium", "Versus: Medium bot"),
        (&[("opponent-command", "bot --fast")], "versus external", "Versus: Outside bot"),
    ] {
        assert_eq!((begin(options).report(Duration::ZERO).table, label(table)), (table.into(), Some(name.into())));
    }
}

#[test]
fn options_that_make_no_game_are_refused_with_the_reason() {
    for (options, why) in [
        (&[("queue", "TSX")][..], "\"X\" is not a piece"),
        (&[("mode", "ultra"), ("lines", "20")], "--lines is only for --mode sprint"),
        (&[("lines", "0")], "--lines is a number from 1 to 1,000"),
        (&[("opponent", "god")], "--opponent is easy, medium"),
        (&[("opponent-command", " ")], "--opponent-command is empty"),
        (&[("opponent", "human"), ("opponent-command", "bot")], "cannot be given together"),
        (&[("field", "v115@9g")], "--field: the fumen is damaged"),
    ] {
        let error = start::<Tetris>(options, 1).unwrap_err().to_string();
        assert!(error.contains(why), "{error}");
    }
}

#[test]
fn a_sprint_takes_splits_and_has_rates_only_once_it_is_finished() {
    let mut game = begin(&[("lines", "4"), ("queue", "IIII")]);
    game.well.field = field("###....###");
    assert_eq!(play(&mut game, "tick 30, drop").pop().unwrap(), "1 line in 0:00.50");
    assert!(!game.report(Duration::ZERO).figures.contains_key("pieces/s"));
    game.well.field = field(&"#########. ".repeat(3));
    play(&mut game, "tick 60, cw, wall-right, drop");
    let report = game.report(Duration::ZERO);
    assert_eq!(report.rank, Some(Rank::Millis(1500)));
    let figures = ["pieces/s", "attack/min", "keys/piece", "split 1", "split 3"].map(|key| report.figures[key]);
    assert_eq!(figures.map(|figure| format!("{figure:.2}")), ["1.33", "480.00", "2.00", "0.50", "1.50"]);
}

#[test]
fn an_old_sprint_that_was_not_finished_loses_its_rates() {
    for (outcome, figures) in [("lost", 1), ("won", 2)] {
        let report = r#"(table: "sprint", figures: {"pieces/s": 9.0, "lines": 1.0})"#;
        let text = format!(
            r#"(id: "a", ended: "2026-01-01T00:00:00Z", outcome: {outcome}, clock_ms: 1, assisted: false, report: {report})"#
        );
        let mut result: GameResult = ron::from_str(&text).unwrap();
        Tetris::correct_result(&mut result);
        assert_eq!(result.report.figures.len(), figures);
    }
}

/// Stands an I in the hole of the highest row, and then takes away what is left of the I.
fn dig_one_row(game: &mut Tetris) {
    let rows = Vec::<String>::from(view(game).field);
    let hole = rows.iter().find(|row| row.matches('.').count() == 1).unwrap().find('.').unwrap();
    play(game, &format!("cw, wall-left, right*{hole}, drop"));
    let rows = Vec::<String>::from(view(game).field).into_iter().filter(|row| row.contains('#'));
    game.well.field = field(&rows.collect::<Vec<_>>().join(" "));
}

#[test]
fn cheese_shows_ten_rows_at_a_time_and_is_won_by_digging_them_all() {
    let mut game = begin(&[("garbage", "11"), ("queue", &"I".repeat(20))]);
    let rows = Vec::<String>::from(view(&game).field);
    assert!(rows.len() == 10 && rows.windows(2).all(|pair| pair[0] != pair[1]), "{rows:?}");
    dig_one_row(&mut game);
    assert_eq!((view(&game).garbage_left, view(&game).field.stack().height()), (Some(10), 9));
    assert_eq!(play(&mut game, "drop"), ["1 row of garbage rose."]);
    game.well.field = field(&view(&game).field.text(10).join(" "));
    for _ in 0..10 {
        assert_eq!(game.outcome(), None);
        dig_one_row(&mut game);
    }
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn in_practice_nothing_falls_or_locks_and_nothing_is_recorded() {
    let mut game = begin(&[("mode", "practice")]);
    let place = cells(&game);
    play(&mut game, "tick 600");
    assert_eq!(cells(&game), place);
    play(&mut game, "sonic, tick 600");
    assert_eq!(
        (view(&game).totals.pieces, game.pace(), game.allows_undo(), game.is_recorded()),
        (0, None, true, false)
    );
}

#[test]
fn a_position_and_a_change_are_told_in_words() {
    let mut game = game("TOISZJL", "##.#######");
    let before = view(&game);
    assert_eq!(
        Tetris::describe(&before)[..4],
        [
            "Column heights: 1, 1, 0, 1, 1, 1, 1, 1, 1, 1.",
            "Row 20: full but for column 3.",
            "Falling T: row 0 column 5, row 1 columns 4 to 6.",
            "T, not turned, would land in row 18 column 5, row 19 columns 4 to 6.",
        ]
    );
    play(&mut game, "left");
    assert_eq!(
        Tetris::describe_change(&before, &view(&game)),
        ["T, not turned, would land in row 18 column 4, row 19 columns 3 to 5, covering 1 empty cell."]
    );
    assert_eq!(Tetris::grid(&before).unwrap()[19][1..3], ["block", "empty"]);
}
