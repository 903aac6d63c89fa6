use proptest::prelude::*;

use super::{cells, game, game_at, play, view};
use crate::games::tetris::event::{Event, Refusal, WellEvent};
use crate::games::tetris::mode::Mode;
use crate::games::tetris::moves::{Input, Move};
use crate::games::tetris::piece::Kind;
use crate::rules::Rules;

#[test]
fn a_piece_goes_to_a_wall_or_the_floor_in_one_move_and_does_not_lock() {
    let mut game = game("T", "");
    play(&mut game, "wall-left, flip");
    assert_eq!(cells(&game), [[1, 1], [1, 2], [1, 3], [2, 2]]);
    play(&mut game, "wall-right, sonic");
    assert_eq!((cells(&game), game.score()), ([[19, 8], [19, 9], [19, 10], [20, 9]], 18));
    for input in [Input::WallRight, Input::Sonic] {
        assert_eq!(game.apply(&Move::Input(input)), Err(Refusal::Blocked(input)));
    }
}

#[test]
fn a_flip_on_the_floor_kicks_upwards() {
    let mut game = game("T", "");
    play(&mut game, "sonic, flip");
    assert_eq!(cells(&game), [[19, 4], [19, 5], [19, 6], [20, 5]]);
}

#[test]
fn a_fault_is_more_presses_than_the_fewest_from_above() {
    for (queue, rows, moves, faults, keys) in [
        ("T", "", "drop", 0, 1),
        ("T", "", "wall-left, drop", 0, 2),
        ("T", "", "left*3, drop", 1, 4),
        ("T", "", "left*2, drop", 0, 3),
        ("T", "", "left, held left*2, drop", 0, 2),
        ("T", "", "left*2, held left, drop", 0, 2),
        ("T", "", "cw*3, drop", 1, 4),
        ("T", "", "left, right, tick 2000", 1, 2),
        ("T", "", "down*3, drop", 0, 4),
        ("O", "", "cw, drop", 1, 2),
        ("S", "", "cw, left, drop", 1, 3),
        ("TO", "", "left*3, hold, drop", 0, 5),
        ("O", "##........ .......... ..........", "sonic, left*4, drop", 0, 6),
        ("T", "####...... ###...#### ####.#####", "left, right, cw, sonic, cw, drop", 0, 6),
    ] {
        let mut game = game(queue, rows);
        play(&mut game, moves);
        let figures = view(&game).figures;
        assert_eq!((figures.finesse_faults, figures.keys), (faults, keys), "{queue}: {moves}");
    }
}

#[test]
fn the_shorter_way_is_told_only_where_technique_is_the_aim() {
    let told = |mode| play(&mut game_at(mode, 1, "O", ""), "left*3, drop");
    assert_eq!(told(Mode::Practice), ["Finesse: 3 presses. Shorter: left wall, tap right, drop"]);
    assert_eq!(told(Mode::Marathon), [""; 0]);
}

proptest! {
    #![proptest_config(crate::seeded_cases(60))]

    #[test]
    fn the_shorter_way_reaches_the_same_place_without_a_fault(
        kind in prop::sample::select(&Kind::ALL[..]),
        inputs in prop::collection::vec(prop::sample::select(&[Input::Left, Input::Right, Input::Cw][..]), 8),
    ) {
        let mut long = game(&kind.letter().to_string(), "");
        let mut short = long.clone();
        let pressed = inputs.iter().filter(|&&input| long.apply(&Move::Input(input)).is_ok()).count();
        let fault = long.apply(&Move::Input(Input::Drop)).unwrap().into_iter().find_map(|it| match it.event {
            Event::Own(WellEvent::FinesseFault(fault)) => Some(fault),
            _ => None,
        });
        prop_assume!(pressed > 3);
        for input in fault.unwrap().shortest.into_iter().chain([Input::Drop]) {
            short.apply(&Move::Input(input)).unwrap();
        }
        prop_assert_eq!((view(&short).field, view(&short).figures.finesse_faults), (view(&long).field, 0));
    }
}
