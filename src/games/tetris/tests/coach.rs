use super::{game, game_at, play, view};
use crate::games::tetris::Tetris;
use crate::games::tetris::coach::TetrisCoach;
use crate::games::tetris::mode::Mode;
use crate::games::tetris::moves::Move;
use crate::rules::{Advice, Coach, Effort, Rules, Thinking};

fn advice(game: &Tetris, effort: Effort) -> Advice<Move> {
    TetrisCoach.advise(&view(game), &Thinking::new(effort)).unwrap()
}

fn follow(game: &mut Tetris, effort: Effort) -> String {
    let Advice { moves, why, .. } = advice(game, effort);
    assert!(matches!(moves[0], Move::Input(_)), "a hint must begin with an input");
    let pieces = game.totals.pieces;
    for played in &moves {
        game.apply(played).unwrap();
    }
    assert_eq!(game.totals.pieces, pieces + 1);
    why
}

#[test]
fn it_takes_a_tetris_from_the_hold_and_says_so() {
    let mut game = game("ISSZZSZ", &"#########. ".repeat(13));
    play(&mut game, "hold, drop");
    assert_eq!(follow(&mut game, Effort::Normal), "Hold, then I in column 10: four lines at once.");
}

#[test]
fn it_tucks_a_piece_under_an_overhang() {
    let mut game = game("OOOOOOO", "##........ .......... ..........");
    assert_eq!(follow(&mut game, Effort::Normal), "O in columns 1–2: it gets rid of a hole.");
}

#[test]
fn it_stacks_for_tetrises_at_any_speed() {
    for level in [1, 20] {
        let mut game = game_at(Mode::Endless, level, "", "");
        for _ in 0..50 {
            follow(&mut game, Effort::Fast);
        }
        assert!(game.totals.tetrises >= 2 && game.totals.ticks > 50, "{:?}", game.totals);
    }
}

#[test]
fn asking_again_after_each_input_leads_to_a_drop() {
    let mut game = game("", "");
    for _ in 0..60 {
        game.apply(&advice(&game, Effort::Fast).moves[0]).unwrap();
    }
    assert!(game.totals.pieces >= 10);
}

#[test]
fn it_has_advice_under_the_ceiling_and_none_after_the_end() {
    let mut game = game("", &"###....##. ".repeat(40));
    follow(&mut game, Effort::Normal);
    play(&mut game, "tick 216000");
    assert_eq!(TetrisCoach.advise(&view(&game), &Thinking::default()), None);
}
