use proptest::prelude::*;

use super::super::Snake;
use super::super::field::{Cell, Field};
use super::super::maze::{BUILT_IN, Maze};
use super::super::rules::Move;
use super::super::tests::{game, in_maze, shaped};
use super::SnakeCoach;
use super::lanes::Lanes;
use crate::rules::{Advice, Coach, Dice, Direction, Effort, Outcome, Rules, Thinking, Verdict, Viewer};

fn advice(snake: &Snake) -> Advice<Move> {
    SnakeCoach.advise(&snake.view(Viewer::Public), &Thinking::new(Effort::Fast)).unwrap()
}

/// Follows so many moves of each piece of advice, to the end of the game.
fn follow(mut snake: Snake, moves: usize) -> Outcome {
    let mut thinking = Thinking::new(Effort::Fast);
    thinking.moves_only = true;
    loop {
        for played in SnakeCoach.advise(&snake.view(Viewer::Public), &thinking).unwrap().moves.iter().take(moves) {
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
        let mut lanes = Lanes::new(snake.field, &snake.maze).unwrap();
        assert!(lanes.align_with(&Vec::from(snake.body.clone())) < snake.body.len());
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

#[test]
fn it_fills_a_field_with_many_foods_and_a_maze_of_whole_blocks() {
    for (size, foods) in [("6x6", "3"), ("5x5", "4"), ("7x6", "9"), ("8x8", "50")] {
        assert_eq!(follow(game(&[("size", size), ("foods", foods)], 2), usize::MAX), Outcome::Won, "{size}");
    }
    let maze = in_maze("........ ........ ..##.... ..##.... ......## ......##").unwrap();
    assert_eq!(follow(maze, usize::MAX), Outcome::Won);
    let bordered = in_maze(&format!("######### {}#########", "#.......# ".repeat(7))).unwrap();
    assert_eq!(follow(bordered, usize::MAX), Outcome::Won);
}

#[test]
fn every_built_in_maze_has_lanes() {
    for (maze, size) in BUILT_IN.iter().flat_map(|maze| ["18x18", "26x21"].map(|size| (maze.name, size))) {
        let snake = game(&[("maze", maze), ("size", size)], 1);
        assert!(Lanes::new(snake.field, &snake.maze).is_some(), "{maze} {size}");
    }
}

#[test]
fn it_ends_the_game_even_in_a_maze_that_cannot_be_filled() {
    assert_eq!(follow(in_maze("..... .#.#. ..... .#.#. .....").unwrap(), usize::MAX), Outcome::Lost);
}

#[test]
fn a_hint_rates_each_way_and_says_what_is_wrong_with_it() {
    let Advice { options, .. } = advice(&shaped("*a.... cb.... de.... .f.... .g.... .hijkl"));
    let others: Vec<_> = options[1..].iter().map(|it| (it.moves[0], it.why.as_str())).collect();
    let trap = (Move::Input(Direction::Left), "It shuts the snake in after 1 step.");
    assert_eq!(others, [trap, (Move::Tick(1), "It runs into the wall.")]);
}

/// Makes a turn, takes some steps, and returns the verdict on them.
fn verdict(snake: &mut Snake, turn: Option<Direction>, steps: u32) -> Option<Verdict<Move>> {
    turn.map(|way| snake.apply(&Move::Input(way)).unwrap());
    let (before, played) = (snake.view(Viewer::Public), Move::Tick(steps));
    snake.apply(&played).unwrap();
    SnakeCoach.judge(&before, &played, &snake.view(Viewer::Public), &Thinking::default())
}

#[test]
fn a_review_blames_the_step_into_a_trap_and_not_the_crash_that_follows() {
    let mut snake = shaped("..a..* dcb... efg... ..h... ..i... ..jklm");
    let trap = verdict(&mut snake, Some(Direction::Left), 1).unwrap();
    assert_eq!((trap.best, trap.idea, trap.cost), (Move::Input(Direction::Right), "way-out", 1.0));
    assert_eq!(verdict(&mut snake, None, 5), None);
    let careless = verdict(&mut shaped("*..... ...... cba... ......"), None, 9).unwrap();
    assert_eq!((careless.best, careless.idea), (Move::Tick(3), "steering"));
    assert_eq!(verdict(&mut shaped("*..... ...... cba... ......"), None, 1), None);
}

proptest! {
    #![proptest_config(crate::seeded_cases(100))]

    /// The claim that the coach's safety rests on.
    #[test]
    fn any_walk_that_keeps_to_the_lanes_covers_the_field(width in 4..9_u8, height in 4..9_u8, seed in 0..999_u64) {
        let (field, mut dice) = (Field { width, height, wrap: false }, Dice::new(seed));
        // Where the sides are even, up to two blocks are walls.
        let blocks = [(); 2].map(|()| Cell(dice.below(4) as u8, dice.below(4) as u8));
        let is_wall = |cell: &Cell| field.area() % 4 == 0 && blocks.contains(&Cell((cell.0 - 1) / 2, (cell.1 - 1) / 2));
        let maze = Maze { name: String::new(), walls: field.cells().filter(is_wall).collect() };
        let Some(mut lanes) = Lanes::new(field, &maze) else { return Ok(()) };
        let starts: Vec<Cell> = field.cells().filter(|&it| it.0 <= 4 && it.1 <= 4 && !maze.is_wall(it)).collect();
        let mut body = vec![*dice.pick(&starts).unwrap()];
        loop {
            let grown = field.neighbours(body[0]).filter(|&it| !maze.is_wall(it)).map(|head| [&[head], &body[..]].concat());
            let sound: Vec<_> = grown.filter(|it| !body.contains(&it[0]) && lanes.align_with(it) == it.len()).collect();
            let Some(longer) = dice.pick(&sound) else { break };
            body.clone_from(longer);
        }
        prop_assert!(body.len() >= (field.area() - maze.walls.len()) & !1, "{body:?}");
    }
}
