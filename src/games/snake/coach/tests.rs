use proptest::prelude::*;

use super::super::Snake;
use super::super::field::{Cell, Field};
use super::super::rules::Move;
use super::super::tests::{game, shaped};
use super::Pathfinder;
use super::lanes::Lanes;
use crate::rules::{Advice, Coach, Dice, Direction, Effort, Outcome, Rules, Thinking, Viewer};

fn advice(snake: &Snake) -> Advice<Move> {
    Pathfinder.advise(&snake.view(Viewer::Public), &Thinking::new(Effort::Fast)).unwrap()
}

/// Follows so many moves of each piece of advice, to the end of the game.
fn follow(mut snake: Snake, moves: usize) -> Outcome {
    loop {
        for played in advice(&snake).moves.iter().take(moves) {
            snake.apply(played).unwrap();
        }
        if let Some(outcome) = snake.outcome() {
            return outcome;
        }
    }
}

#[test]
fn it_fills_even_odd_and_wrapping_fields() {
    for size in ["4x4", "5x4", "4x7", "5x5", "7x7", "8x8", "9x6"] {
        for seed in 0..3 {
            assert_eq!(follow(game(&[("size", size)], seed), usize::MAX), Outcome::Won, "{size}");
        }
        assert_eq!(follow(game(&[("size", size), ("wrap", "")], 3), usize::MAX), Outcome::Won, "{size}");
    }
}

#[test]
fn a_hint_for_every_input_fills_the_field_too() {
    for size in ["6x6", "5x5"] {
        assert_eq!(follow(game(&[("size", size)], 1), 1), Outcome::Won, "{size}");
    }
}

#[test]
fn it_fills_the_field_from_shapes_that_are_on_no_lanes() {
    for picture in [
        "...... .cde.. .b.f.. .a.g*. ...hij ......",
        "..a... ..b..* ..c... ..d... ..e... ..fghi",
        "*...... .nmlkj. .....i. .bcd.h. .a.efg. ....... .......",
    ] {
        let snake = shaped(picture);
        assert!(Lanes::under(snake.field, &Vec::from(snake.body.clone())).1 < snake.body.len());
        assert_eq!(follow(snake, usize::MAX), Outcome::Won, "{picture}");
    }
}

#[test]
fn it_passes_by_food_in_a_dead_end() {
    let mut snake = shaped("*a.... cb.... de.... .f.... .g.... .hijkl");
    assert_eq!(advice(&snake).moves[0], Move::Input(Direction::Right));
    snake.apply(&Move::Input(Direction::Right)).unwrap();
    assert_eq!(advice(&snake).moves, [Move::Tick(1)]);
}

#[test]
fn a_short_snake_goes_straight_for_the_food_and_through_the_edge() {
    let mut snake = game(&[("wrap", "")], 1);
    snake.food = Some(Cell(10, 1));
    let advice = advice(&snake);
    assert!(advice.moves == [Move::Tick(1); 9] && advice.why.contains("9 steps"), "{advice:?}");
}

#[test]
fn the_last_food_needs_no_way_out() {
    let advice = advice(&shaped("*abc gfed hijk onml"));
    assert!(advice.moves == [Move::Tick(1)] && advice.why.contains("1 step away"), "{advice:?}");
}

#[test]
fn a_snake_with_no_way_out_is_told_so() {
    for picture in ["ab.. dc.* ef.. ....", ".ab. edc* fghi ...."] {
        assert!(advice(&shaped(picture)).why.contains("shut in"), "{picture}");
    }
}

proptest! {
    #![proptest_config(crate::seeded_cases(60))]

    /// The claim that the coach's safety rests on.
    #[test]
    fn any_walk_that_keeps_to_the_lanes_covers_the_field(width in 4..9_u8, height in 4..9_u8, seed in 0..999_u64) {
        let (field, mut dice) = (Field { width, height, wrap: false }, Dice::new(seed));
        let mut body = vec![Cell(1 + dice.below(3) as u8, 1 + dice.below(3) as u8)];
        loop {
            let grown = field.neighbours(body[0]).map(|head| [&[head], &body[..]].concat());
            let sound: Vec<_> = grown.filter(|it| !body.contains(&it[0]) && Lanes::under(field, it).1 == it.len()).collect();
            let Some(longer) = dice.pick(&sound) else { break };
            body.clone_from(longer);
        }
        prop_assert!(body.len() >= field.area() & !1, "{body:?}");
    }
}
