//! Tests of tic-tac-toe, most of which walk its whole game tree.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;
use std::time::Duration;

use proptest::prelude::*;

use super::board::{Board, Mark, Square};
use super::coach::TicTacToeCoach;
use super::opponent::Level;
use super::rules::{Refusal, TicTacToe, View};
use crate::engine::conformance::screen::TestScreen;
use crate::engine::conformance::{RandomPlay, Variant};
use crate::engine::{Game, Multiplayer, RawInput};
use crate::rules::{Advice, Coach, Dice, GameResult, Outcome, Rules, Seat, Thinking, Viewer};
use crate::ui::Button;

impl RandomPlay for TicTacToe {
    const VARIANTS: &'static [Variant] = &[
        &[],
        &[("level", "perfect"), ("first", "computer")],
        &[("level", "random"), ("first", "toss")],
        &[("level", "human")],
    ];

    fn random_move(&self, dice: &mut Dice) -> String {
        dice.below(10).to_string()
    }

    fn with_other_secret(&self, _: &mut Dice) -> Option<Self> {
        None
    }
}

fn game(board: &str) -> TicTacToe {
    TicTacToe { board: board.to_owned().try_into().unwrap(), level: Level::Human, first: Mark::X, is_hosted: false }
}

fn after(mut game: TicTacToe, square: Square) -> TicTacToe {
    game.apply(&square).unwrap();
    game
}

/// Counts the games that follow, as wins for X, wins for O and draws, and gathers their boards.
fn walk(
    game: TicTacToe,
    choices: &impl Fn(TicTacToe) -> Vec<Square>,
    boards: &mut HashMap<Board, [u32; 3]>,
) -> [u32; 3] {
    if let Some(&known) = boards.get(&game.board) {
        return known;
    }
    game.validate().unwrap();
    let mut counts = [Outcome::Won, Outcome::Lost, Outcome::Draw].map(|end| u32::from(game.outcome() == Some(end)));
    for square in choices(game).into_iter().filter(|_| game.outcome().is_none()) {
        let more = walk(after(game, square), choices, boards);
        counts = [0, 1, 2].map(|end| counts[end] + more[end]);
    }
    boards.insert(game.board, counts);
    counts
}

/// Counts the endings of every game in which `mark` keeps to `choices`, for each player beginning.
fn against_anyone(mark: Mark, choices: impl Fn(TicTacToe) -> Vec<Square>) -> [[u32; 3]; 2] {
    let either = |game: TicTacToe| {
        if game.view(Viewer::Public).turn == Some(mark) { choices(game) } else { game.board.free().collect() }
    };
    [Mark::X, Mark::O].map(|first| walk(TicTacToe { first, ..game(".........") }, &either, &mut HashMap::new()))
}

#[test]
fn the_whole_tree_has_5478_positions_and_255168_games() {
    let mut boards = HashMap::new();
    let counts = walk(game("........."), &|game| game.board.free().collect(), &mut boards);
    assert_eq!((boards.len(), counts.iter().sum(), counts), (5478, 255_168, [131_184, 77_904, 46_080]));
}

#[test]
fn perfect_and_the_coach_lose_no_game_but_classic_can_be_beaten() {
    let computer = |level: Level| against_anyone(Mark::O, |game| level.choices(game.board, Mark::O));
    assert_eq!(computer(Level::Perfect).map(|[x_wins, ..]| x_wins), [0, 0]);
    assert!(computer(Level::Classic)[0][0] > 0);
    let coach = RefCell::new(TicTacToeCoach::default());
    let advised =
        |game: TicTacToe| coach.borrow_mut().advise(&game.view(Viewer::Public), &Thinking::default()).unwrap().moves;
    assert_eq!(against_anyone(Mark::X, advised).map(|[_, o_wins, _]| o_wins), [0, 0]);
}

#[test]
fn the_coach_sets_the_trap_that_classic_always_falls_into() {
    let choices = |game: TicTacToe| {
        let view = game.view(Viewer::Public);
        match view.turn {
            Some(Mark::X) => TicTacToeCoach::default().advise(&view, &Thinking::default()).unwrap().moves,
            _ => game.level.choices(game.board, Mark::O),
        }
    };
    let classic = TicTacToe { level: Level::Classic, ..game(".........") };
    assert!(matches!(walk(classic, &choices, &mut HashMap::new()), [_, 0, 0]));
}

fn replies(level: Level, board: &str) -> String {
    let view = TicTacToe { level, ..game(board) }.view(Viewer::Public);
    let squares = (0..80).map(|seed| TicTacToe::bot(&view, Seat(2), &mut Dice::new(seed)).unwrap().to_string());
    squares.collect::<BTreeSet<_>>().into_iter().collect()
}

#[test]
fn each_level_varies_among_the_squares_that_it_likes() {
    for (level, board, squares) in [
        (Level::Classic, "XX.OO...X", "6"),
        (Level::Classic, "XX..O....", "3"),
        (Level::Classic, "X........", "5"),
        (Level::Classic, "X...O...X", "37"),
        (Level::Classic, "XOX.X.OXO", "46"),
        (Level::Perfect, "X...O...X", "2468"),
        (Level::Random, "XX..O....", "346789"),
    ] {
        assert_eq!(replies(level, board), squares, "{level:?} {board}");
    }
}

#[test]
fn a_taken_square_and_an_impossible_board_are_refused() {
    assert_eq!(game("....X....").apply(&Square::CENTRE), Err(Refusal::Taken(Square::CENTRE)));
    assert_eq!(["0", "10", "５"].map(|text| TicTacToe::parse(text).ok()), [None, None, Some(Square::CENTRE)]);
    assert!(["XX.......", "O........", "XXXOOO..."].iter().all(|board| game(board).validate().is_err()));
    assert_eq!(ron::to_string(&game("X...O....")).unwrap(), r#"(board:"X...O....",level:human,first:X)"#);
}

fn advice(game: TicTacToe) -> Advice<Square> {
    TicTacToeCoach::default().advise(&game.view(Viewer::Public), &Thinking::default()).unwrap()
}

#[test]
fn the_coach_explains_its_moves() {
    for (board, idea, why, focus) in [
        (".........", "set-trap", "Square 1 is safe, and 7 of the 8 replies to it lose.", &[][..]),
        ("X........", "safe-square", "Square 5 is safe, while 7 other squares let X force a win.", &[1]),
        ("XX..O....", "block", "Square 3 blocks X, who has two in that line.", &[1, 2]),
        ("XX.OO....", "complete-line", "Square 3 makes three in a row.", &[1, 2]),
        ("X.O.O...X", "fork", "Square 7 makes a fork: it threatens to win at 4, 8, and O can block only one.", &[9, 1]),
        ("XO.......", "prepare-fork", "Square 4 forces O to block at 7, and then 5 makes a fork.", &[1]),
        (
            "X...O...X",
            "stop-fork",
            "X could make a fork at 3, 7. Square 2 forces a block at 8 instead, which makes no fork.",
            &[1, 9],
        ),
    ] {
        let advice = advice(game(board));
        assert_eq!((advice.idea, advice.why.as_str(), advice.focus.as_slice()), (idea, why, focus), "{board}");
    }
}

#[test]
fn a_hint_rates_every_free_square() {
    let advice = advice(game("X...O...X"));
    let squares: String = advice.options.iter().map(|option| option.moves[0].to_string()).collect();
    assert_eq!(squares, "246837");
    assert!(advice.options[3].value >= 0.5 && advice.options[4].value == 0.0);
    assert_eq!(advice.options[4].why, "Square 3 loses: X then makes a fork at 7, with two threats at once.");
}

#[test]
fn a_review_counts_only_what_changes_the_result() {
    for (board, played, cost, idea, why) in [
        (".........", 2, 0.0, "set-trap", "Square 2 is safe, and 4 of the 8 replies to it lose."),
        ("X........", 2, 1.0, "safe-square", "Square 2 loses: X can then force a win, which 5 prevents."),
        ("XX..O....", 9, 1.0, "block", "Square 9 lets X win at once, at 3."),
        ("XO.......", 3, 0.5, "prepare-fork", "Square 3 only draws, but 4 wins."),
    ] {
        let (before, played) = (game(board), Square::new(played).unwrap());
        let views = [before, after(before, played)].map(|game| game.view(Viewer::Public));
        let verdict = TicTacToeCoach::default().judge(&views[0], &played, &views[1], &Thinking::default()).unwrap();
        assert_eq!((verdict.cost, verdict.idea, verdict.why), (cost, idea, why.into()));
    }
}

#[test]
fn each_seat_sees_its_own_mark_and_a_view_from_the_network_is_checked() {
    let mut game = game("XXXOO....");
    game.seat_people(&["Ann".into(), "Bo".into()]);
    assert_eq!([1, 2].map(|seat| game.outcome_for(Seat(seat))), [Some(Outcome::Won), Some(Outcome::Lost)]);
    let viewers = [Viewer::Seat(Seat(1)), Viewer::Seat(Seat(2)), Viewer::Public];
    assert_eq!(viewers.map(|viewer| game.view(viewer).you), [Some(Mark::X), Some(Mark::O), None]);
    let sent = serde_json::to_string(&game.view(viewers[1])).unwrap();
    assert_eq!(serde_json::from_str::<View>(&sent).unwrap(), game.view(viewers[1]));
    assert!(serde_json::from_str::<View>(&sent.replace("[1,", "[0,")).is_err());
}

#[test]
fn only_a_win_counts_towards_the_average_of_moves() {
    let [won, unfinished] = ["XXXOO....", "X...O...."].map(|board| game(board).report(Duration::ZERO));
    assert_eq!((won.figures.get("moves"), unfinished.figures.get("moves")), (Some(&3.0), None));
    let mut old: GameResult = serde_json::from_value(serde_json::json!({
        "id": "1", "ended": "2026-01-01T00:00:00Z", "outcome": "lost", "clock_ms": 1, "assisted": false, "report": won,
    }))
    .unwrap();
    TicTacToe::correct_result(&mut old);
    assert!(old.report.figures.is_empty());
}

#[test]
fn line_mode_reads_the_board_in_words() {
    let view = game("X...O...X").view(Viewer::Public);
    assert_eq!(TicTacToe::describe(&view), ["X has 1, 9.", "O has 5.", "O to move. Free: 2, 3, 4, 6, 7, 8."]);
    assert_eq!(TicTacToe::grid(&view).unwrap()[1], ["free square 4", "O", "free square 6"]);
}

#[test]
fn digits_arrows_and_clicks_all_mark_and_the_tally_shows() {
    let mut game = TestScreen::new::<TicTacToe>(&[("level", "human")], 1);
    let stats = &mut game.screen_mut().context_mut().stats;
    (stats.played, stats.won, stats.drawn) = (6, 3, 1);
    game.press("Enter 2 Left Left Space 1");
    game.input(RawInput::Click(Button::Left, 9));
    assert_eq!(game.session().view().json()["board"], "XO..X...O");
    insta::assert_snapshot!(game.picture());
}

#[test]
fn a_seed_gives_the_same_replies_for_ever_and_undo_takes_one_back() {
    let mut game = TestScreen::new::<TicTacToe>(&[("level", "random"), ("first", "computer")], 1);
    game.press("5");
    let board = |game: &TestScreen| game.session().view().json()["board"].to_string();
    let played = board(&game);
    game.session_mut().undo().unwrap();
    insta::assert_snapshot!(played + &board(&game));
}

#[test]
fn the_reply_shows_a_moment_after_the_move() {
    let mut game = TestScreen::new::<TicTacToe>(&[], 1);
    game.screen_mut().context_mut().display.animation = true;
    game.press("1");
    assert!(game.picture().contains('5'));
    game.wait(Duration::from_millis(140));
    assert!(!game.picture().contains('5'));
}

proptest! {
    #![proptest_config(crate::seeded_cases(500))]

    #[test]
    fn a_board_is_accepted_only_if_turns_could_lead_to_it(board in "[XO.]{9}") {
        static REACHED: LazyLock<HashMap<Board, [u32; 3]>> = LazyLock::new(|| {
            let mut boards = HashMap::new();
            walk(game("........."), &|game| game.board.free().collect(), &mut boards);
            boards
        });
        prop_assert_eq!(game(&board).validate().is_ok(), REACHED.contains_key(&game(&board).board));
    }
}
