use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;
use std::time::Duration;

use proptest::prelude::*;

use super::board::{Board, Mark, Square};
use super::coach::Minimax;
use super::opponent::Level;
use super::rules::{Refusal, TicTacToe};
use crate::engine::conformance::screen::Rehearsal;
use crate::engine::conformance::{RandomPlay, Variant};
use crate::engine::{Game, RawInput};
use crate::rules::{Coach, Dice, Outcome, Rules, Seat, Thinking, Viewer};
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
    TicTacToe { board: board.to_owned().try_into().unwrap(), level: Level::Human, first: Mark::X }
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

/// Every game in which `mark` keeps to `choices`, whoever begins.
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
    let advice =
        |game: TicTacToe| Minimax::default().advise(&game.view(Viewer::Public), &Thinking::default()).unwrap().moves;
    assert_eq!(against_anyone(Mark::X, advice).map(|[_, o_wins, _]| o_wins), [0, 0]);
}

#[test]
fn the_coach_sets_the_trap_that_classic_always_falls_into() {
    let choices = |game: TicTacToe| {
        let view = game.view(Viewer::Public);
        match view.turn {
            Some(Mark::X) => Minimax::default().advise(&view, &Thinking::default()).unwrap().moves,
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

#[test]
fn the_coach_explains_its_moves() {
    for (board, square, why) in [
        (".........", "1", "It is safe, and 7 of the 8 replies lose."),
        ("X........", "5", "It is the only square that does not lose."),
        ("XX..O....", "3", "It blocks X's line."),
        ("XX.OO....", "3", "It makes three in a row."),
        ("X.O.O...X", "7", "It threatens 4, 8 at once: only one can be blocked."),
    ] {
        let advice = Minimax::default().advise(&game(board).view(Viewer::Public), &Thinking::default()).unwrap();
        assert_eq!((advice.moves[0].to_string(), advice.why), (square.into(), why.into()));
    }
}

#[test]
fn a_review_counts_only_what_changes_the_result() {
    for (board, played, cost, why) in [
        (".........", 2, 0.0, "It is safe, and 4 of the 8 replies lose."),
        ("X...O...X", 3, 1.0, "It lets X force a win, which 2 prevents."),
        ("XX..O....", 9, 1.0, "It leaves X to win at 3."),
        ("XO.......", 3, 0.5, "It only draws, where 4 wins."),
    ] {
        let (before, played) = (game(board), Square::new(played).unwrap());
        let views = [before, after(before, played)].map(|game| game.view(Viewer::Public));
        let verdict = Minimax::default().judge(&views[0], &played, &views[1], &Thinking::default()).unwrap();
        assert_eq!((verdict.cost, verdict.why), (cost, why.into()));
    }
}

#[test]
fn digits_arrows_and_clicks_all_mark_and_the_tally_shows() {
    let mut rehearsal = Rehearsal::new::<TicTacToe>(&[("level", "human")], 1);
    let stats = &mut rehearsal.show.face_mut().context_mut().stats;
    (stats.played, stats.won, stats.drawn) = (6, 3, 1);
    rehearsal.press("Enter 2 Left Left Space 1");
    rehearsal.touch(RawInput::Click(Button::Left, 9));
    assert_eq!(rehearsal.show.session().view_json()["board"], "XO..X...O");
    insta::assert_snapshot!(rehearsal.picture());
}

#[test]
fn a_seed_gives_the_same_replies_for_ever_and_undo_takes_one_back() {
    let mut rehearsal = Rehearsal::new::<TicTacToe>(&[("level", "random"), ("first", "computer")], 1);
    rehearsal.press("5");
    let board = |rehearsal: &Rehearsal| rehearsal.show.session().view_json()["board"].to_string();
    let played = board(&rehearsal);
    rehearsal.show.session_mut().undo().unwrap();
    insta::assert_snapshot!(played + &board(&rehearsal));
}

#[test]
fn the_reply_shows_a_moment_after_the_move() {
    let mut rehearsal = Rehearsal::new::<TicTacToe>(&[], 1);
    rehearsal.show.face_mut().context_mut().display.animation = true;
    rehearsal.press("1");
    assert!(rehearsal.picture().contains('5'));
    rehearsal.wait(Duration::from_millis(140));
    assert!(!rehearsal.picture().contains('5'));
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
