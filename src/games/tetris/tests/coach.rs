use proptest::prelude::*;

use super::{game, game_at, play, view};
use crate::engine::{BenchPlan, GameEntry, Registered, SeedSource, Setup};
use crate::games::tetris::Tetris;
use crate::games::tetris::coach::{Planner, TetrisCoach, choose_placement, routes_of};
use crate::games::tetris::mode::Mode;
use crate::games::tetris::moves::{Input, Move};
use crate::games::tetris::opponent::Difficulty;
use crate::games::tetris::piece::Kind;
use crate::rules::{Advice, Coach, Dice, Effort, MemoryBlobStore, Rules, Thinking, Verdict};

const T_SPIN_DOUBLE: &str = "####...... ###...#### ####.#####";

fn advice(game: &Tetris, effort: Effort) -> Advice<Move> {
    TetrisCoach.advise(&view(game), &Thinking::new(effort)).unwrap()
}

fn moves_only(game: &Tetris) -> Vec<Move> {
    let mut thinking = Thinking::new(Effort::Fast);
    thinking.moves_only = true;
    TetrisCoach.advise(&view(game), &thinking).unwrap().moves
}

/// Plays the moves that place one piece.
fn follow(game: &mut Tetris, moves: &[Move]) {
    assert!(matches!(moves[0], Move::Input(_)), "a hint must begin with an input");
    let pieces = view(game).totals.pieces;
    for played in moves {
        game.apply(played).unwrap();
    }
    assert_eq!(view(game).totals.pieces, pieces + 1);
}

fn follow_hint(game: &mut Tetris) -> Advice<Move> {
    let advice = advice(game, Effort::Normal);
    follow(game, &advice.moves);
    advice
}

#[test]
fn it_takes_a_tetris_from_the_hold_and_says_so() {
    let mut game = game("ISSZZSZ", &"#########. ".repeat(15));
    play(&mut game, "hold, drop");
    let Advice { why, idea, focus, .. } = follow_hint(&mut game);
    assert_eq!(why, "Hold, then I in column 10. It clears four lines at once.");
    assert_eq!((idea, focus), ("tetris", vec![9, 19, 29, 39]));
}

#[test]
fn it_takes_a_ready_t_spin_double_and_rates_what_else_there_is() {
    let mut game = game("TTSZOLJ", T_SPIN_DOUBLE);
    let before = view(&game);
    let Advice { idea, nudge, options, .. } = follow_hint(&mut game);
    assert_eq!((idea, view(&game).totals.t_spins, view(&game).totals.lines), ("t-spin", 1, 2));
    assert!(nudge.contains("turned") && options.len() == 5, "{nudge} {options:?}");
    assert!(options.is_sorted_by(|a, b| a.value >= b.value) && options[1].value < 1.0 && options[4].value >= 0.0);
    assert!(options[1..].iter().all(|it| it.why.contains("passes up a T-spin") && before.landing(&it.moves).is_some()));
}

#[test]
fn it_tucks_a_piece_under_an_overhang() {
    let mut game = game_at(Mode::Sprint, 1, "OOOOOOO", "##........ .......... ..........");
    assert_eq!(follow_hint(&mut game).why, "O in columns 1–2, after a soft drop. It gets rid of 4 holes.");
}

#[test]
fn it_finds_the_perfect_clear_at_the_end_of_the_opener() {
    let mut game = game("IOJTZIS", "###.....## ###....### ###...#### ###....###");
    assert_eq!(follow_hint(&mut game).idea, "perfect-clear");
    for _ in 0..3 {
        follow_hint(&mut game);
    }
    assert!(view(&game).field.stack().is_empty());
}

#[test]
fn it_makes_t_spins_at_any_speed() {
    for level in [1, 20] {
        let mut game = game_at(Mode::Endless, level, "", "");
        for _ in 0..35 {
            let moves = moves_only(&game);
            follow(&mut game, &moves);
        }
        let totals = view(&game).totals;
        assert!(totals.t_spins >= 3 && totals.ticks > 35, "{totals:?}");
    }
}

#[test]
fn asking_again_after_each_input_makes_the_same_placement() {
    let mut game = game("", "");
    for _ in 0..6 {
        let mut at_once = game.clone();
        follow(&mut at_once, &moves_only(&game));
        for _ in 0..8 {
            if view(&game).totals.pieces < view(&at_once).totals.pieces {
                game.apply(&moves_only(&game)[0]).unwrap();
            }
        }
        assert_eq!(view(&game).totals.pieces, view(&at_once).totals.pieces);
        // The first hold shows one more preview, which may change the choice.
        assert!(view(&game).field == view(&at_once).field || view(&game).totals.pieces < 3);
    }
}

#[test]
fn it_has_advice_under_the_ceiling_and_none_after_the_end() {
    let mut game = game("", &"###....##. ".repeat(40));
    follow_hint(&mut game);
    play(&mut game, "tick 216000");
    assert_eq!(TetrisCoach.advise(&view(&game), &Thinking::default()), None);
}

fn verdict(mut game: Tetris, steering: &str) -> Verdict<Move> {
    play(&mut game, steering);
    let (before, drop) = (view(&game), Move::Input(Input::Drop));
    game.apply(&drop).unwrap();
    TetrisCoach.judge(&before, &drop, &view(&game), &Thinking::new(Effort::Fast)).unwrap()
}

#[test]
fn a_review_names_the_idea_that_was_missed_and_blames_a_top_out_most() {
    assert!(verdict(game("TTSZOLJ", T_SPIN_DOUBLE), "cw, sonic, cw").cost < 1e-9);
    let missed = verdict(game("TOSZOLJ", T_SPIN_DOUBLE), "tick");
    assert!(missed.cost > 0.02 && missed.why.ends_with("T spun into columns 4–6."), "{missed:?}");
    let fatal = verdict(game("IOSZOLJ", &"#########. ".repeat(18)), "cw, left");
    assert_eq!((fatal.idea, fatal.cost), ("survive", 1.0));
}

#[test]
fn each_opponent_makes_legal_moves_and_the_easy_one_scores_least() {
    let score = |level| {
        let (mut game, mut dice) = (game("", ""), Dice::new(1));
        for _ in 0..30 {
            let inputs = choose_placement(&view(&game), level, &mut dice).unwrap();
            assert!(level != Difficulty::Easy || !inputs.contains(&Input::Hold));
            follow(&mut game, &inputs.into_iter().map(Move::Input).collect::<Vec<_>>());
        }
        view(&game).totals.score
    };
    assert!(score(Difficulty::Easy) < score(Difficulty::Medium).min(score(Difficulty::Hard)));
}

#[test]
fn in_a_bench_match_the_coach_keeps_the_pace_of_its_opponent() {
    let blobs = MemoryBlobStore::default();
    let figures = |options: &[(&str, &str)]| {
        let options = options.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        let plan = BenchPlan { games: Some(1), effort: Effort::Fast, threads: 1, progress: &|_, _| () };
        Registered::<Tetris>::NEW.bench(Setup::new(options, SeedSource::Seed(1), &blobs), &plan).unwrap()
    };
    let played = figures(&[("opponent", "medium"), ("pieces", "20")]).figures;
    assert!((played["pieces/s"].mean - 1.0).abs() < 0.05 && played.contains_key("opponent attack/piece"), "{played:?}");
    assert!(figures(&[("opponent-command", "/no/such/bot")]).tags["bot failure"].contains_key("not-started"));
}

proptest! {
    #![proptest_config(crate::seeded_cases(24))]

    /// The search finds placements by bit tricks of its own, so they are checked against the rules.
    #[test]
    fn the_search_finds_the_placements_that_the_rules_allow(
        kind in 0..7_usize, floor in prop::sample::select(vec![0, 13]),
        rows in prop::collection::vec("[#.]{4}\\.[#.]{5}", 1..7),
    ) {
        let (kind, rows) = (Kind::ALL[kind], rows.join(" ") + &" #########.".repeat(floor));
        let view = view(&game(&kind.letter().to_string().repeat(2), &rows));
        let found = Planner::of(&view, Effort::Fast).unwrap().choices();
        let routes: Vec<_> = routes_of(&view, kind).filter(|route| !route.holds()).collect();
        let allowed = |it| routes.iter().any(|route| route.placement.is_same(it));
        // A new piece falls a row at once, so it may not reach what the search finds at the very top.
        prop_assert!(found.iter().all(|&it| allowed(it) || it.piece.bottom() >= 17), "{rows}");
        for route in routes.iter().filter(|route| !route.inputs.contains(&Input::Flip)) {
            let cells = route.placement.piece.sorted_cells();
            prop_assert!(found.iter().any(|it| it.piece.sorted_cells() == cells), "{route:?} on {rows}");
        }
    }
}
