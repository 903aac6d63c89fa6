use std::sync::mpsc;
use std::time::Duration;

use proptest::prelude::*;

use super::coach::SnakeCoach;
use super::field::Cell;
use super::maze::BUILT_IN;
use super::rules::{Move, Refusal, Snake};
use super::view::{Crash, View};
use crate::engine::conformance::screen::TestScreen;
use crate::engine::conformance::{RandomPlay, Variant, start};
use crate::engine::{Game, GameEntry, Multiplayer, Registered, SeedSource, Setup, Waker};
use crate::rules::{Coach, Dice, Direction, Effort, MemoryBlobStore, Outcome, Rules, Thinking, Viewer};
use crate::ui::Size;

impl RandomPlay for Snake {
    const VARIANTS: &'static [Variant] = &[
        &[],
        &[("size", "5x7"), ("wrap", "")],
        &[("size", "4x4"), ("speed", "7")],
        &[("size", "61x45")],
        &[("maze", "rooms"), ("foods", "5"), ("pace", "gentle"), ("wrap", "")],
    ];

    fn random_move(&self, dice: &mut Dice) -> String {
        (*dice.pick(&["left", "right", "up", "down", "tick", "tick", "tick 2"]).unwrap()).into()
    }

    fn with_other_secret(&self, dice: &mut Dice) -> Option<Self> {
        Some(Self { dice: Dice::new(dice.roll()), ..self.clone() })
    }
}

pub(super) fn game(options: &[(&str, &str)], seed: u64) -> Snake {
    start(options, seed).unwrap()
}

/// Makes a game from rows of `.`, `*` for the food, and the body as `a` for the head, then `b` and so on.
pub(super) fn shaped(picture: &str) -> Snake {
    let rows: Vec<&str> = picture.split(' ').collect();
    let mut snake = game(&[("size", &format!("{}x{}", rows[0].len(), rows.len()))], 1);
    let field = snake.field;
    let find = |mark| field.cells().zip(rows.concat().chars()).find(|&(_, it)| it == mark).map(|(cell, _)| cell);
    snake.body = ('a'..='z').map_while(find).collect();
    snake.heading = field.way(snake.body[1], snake.body[0]).unwrap();
    snake.food = find('*');
    snake.validate().unwrap();
    snake
}

fn play(snake: &mut Snake, moves: &str) -> Result<(), Refusal> {
    moves.split(',').try_for_each(|text| snake.apply(&Snake::parse(text)?).map(drop))
}

#[test]
fn the_snake_starts_in_the_middle_heading_right() {
    assert_eq!(game(&[], 1).body, [Cell(10, 10), Cell(10, 9), Cell(10, 8)]);
    assert_eq!(game(&[("size", "7x4")], 1).body, [Cell(3, 4), Cell(3, 3), Cell(3, 2)]);
}

#[test]
fn two_turns_within_one_step_are_made_on_two_steps() {
    let mut snake = shaped("*... .... .cba ....");
    play(&mut snake, "up,LEFT,Tick 2").unwrap();
    assert_eq!((snake.outcome(), snake.body.into()), (None, vec![Cell(2, 3), Cell(2, 4), Cell(3, 4)]));
}

#[test]
fn the_reverse_key_a_repeat_and_a_fourth_turn_are_refused() {
    for (moves, refusal) in [
        ("left", Refusal::Reverse),
        ("right", Refusal::SameWay),
        ("up,down", Refusal::Reverse),
        ("up,up", Refusal::SameWay),
        ("up,left,down,right", Refusal::QueueFull),
        ("tick 0", Refusal::Unknown),
    ] {
        assert_eq!(play(&mut game(&[], 1), moves), Err(refusal), "{moves}");
    }
}

#[test]
fn the_head_may_enter_the_cell_that_the_tail_is_leaving_and_no_other() {
    let mut snake = shaped("*... .da. .cb. ....");
    play(&mut snake, "left,tick").unwrap();
    assert_eq!((snake.crash, snake.body[0]), (None, Cell(2, 2)));
    let mut longer = shaped("*... eda. .cb. ....");
    play(&mut longer, "left,tick").unwrap();
    assert_eq!((longer.crash, longer.outcome()), (Some(Crash::Body), Some(Outcome::Lost)));
}

#[test]
fn a_wall_ends_the_game_unless_the_field_wraps() {
    let mut walled = shaped("*... .... .cba ....");
    let mut wrapping = walled.clone();
    wrapping.field.wrap = true;
    play(&mut walled, "tick 9").unwrap();
    assert_eq!((walled.crash, walled.body[0]), (Some(Crash::Wall), Cell(3, 4)));
    assert_eq!(Snake::ending(&walled.view(Viewer::Public), Outcome::Lost).headline, "You hit the wall");
    play(&mut wrapping, "tick 2,down,tick 2").unwrap();
    assert_eq!((wrapping.crash, wrapping.body[0]), (None, Cell(1, 2)));
    assert_ne!(walled.report(Duration::ZERO).table, wrapping.report(Duration::ZERO).table);
}

#[test]
fn a_full_field_is_a_win() {
    let mut snake = shaped("*abc gfed hijk onml");
    play(&mut snake, "tick 5").unwrap();
    assert_eq!((snake.outcome(), snake.food, snake.score()), (Some(Outcome::Won), None, 130));
    snake.validate().unwrap();
}

#[test]
fn food_lands_on_any_free_cell_and_never_on_the_body() {
    let mut snake = shaped("*.ab fedc ghij .mlk");
    let mut counts = [0; 16];
    for _ in 0..300 {
        snake.food = None;
        snake.replace_food();
        counts[snake.field.index(snake.food.unwrap())] += 1;
    }
    assert!([0, 1, 12].iter().all(|&free| counts[free] > 70) && counts[0] + counts[1] + counts[12] == 300);
}

#[test]
fn every_fifth_food_takes_twenty_milliseconds_off_a_step_down_to_thirty() {
    for (speed, foods, millis) in [("1", 4, 150), ("1", 5, 130), ("1", 30, 30), ("1", 45, 30), ("3", 5, 90)] {
        let mut snake = game(&[("size", "100x4"), ("speed", speed)], 1);
        for _ in 0..foods {
            snake.food = snake.field.step(snake.body[0], Direction::Right);
            play(&mut snake, "tick").unwrap();
        }
        assert_eq!((snake.pace().unwrap().tick.as_millis(), snake.score()), (millis, foods * 10));
    }
}

#[test]
fn fit_settles_on_the_field_that_fills_the_window() {
    let blobs = MemoryBlobStore::default();
    for (room, size) in [(Size::new(54, 22), "26x20"), (Size::new(400, 3), "100x4")] {
        let mut setup = Setup::new([("size".into(), "fit".into())].into(), SeedSource::Seed(1), &blobs);
        setup.room = Some(room);
        assert_eq!(Registered::<Snake>::NEW.start(setup).unwrap().notes().options["size"], size);
    }
    for size in ["3x9", "101x9", "9", "big"] {
        assert!(start::<Snake>(&[("size", size)], 1).unwrap_err().to_string().contains("4 to 100"), "{size}");
    }
}

#[test]
fn an_impossible_position_is_refused_with_its_fault() {
    let fault = |spoil: fn(&mut Snake)| {
        let mut snake = shaped("*... .da. .cb. ....");
        spoil(&mut snake);
        snake.validate().unwrap_err()
    };
    assert!(fault(|it| it.body[3] = Cell(4, 4)).contains("broken"));
    assert!(fault(|it| it.body.push_back(Cell(2, 3))).contains("overlaps"));
    assert!(fault(|it| it.food = Some(Cell(2, 2))).contains("food"));
    assert!(fault(|it| it.food = None).contains("food"));
    assert!(fault(|it| it.heading = Direction::Down).contains("heading"));
    assert!(fault(|it| it.turns.push_back(Direction::Down)).contains("turns"));
}

#[test]
fn a_seed_gives_the_same_game_and_the_same_save_for_ever() {
    let mut snake = game(&[("size", "6x4")], 1);
    play(&mut snake, "down,tick,left,tick 2,up").unwrap();
    let view = serde_json::to_string(&snake.view(Viewer::Public)).unwrap();
    // Later releases add fields at the end of the view.
    let view = view.split_once(r#","foods":[[3,5]],"#).unwrap().0.to_owned() + "}";
    insta::assert_snapshot!(format!("{}\n{view}", ron::to_string(&snake).unwrap()));
}

/// Starts a game in a maze that is read from this text.
pub(super) fn in_maze(text: &str) -> Result<Snake, String> {
    let blobs = MemoryBlobStore::default();
    let mut setup = Setup::new([].into(), SeedSource::Seed(1), &blobs);
    setup.provide_file("maze", "maze.txt", text.replace(' ', "\r\n").into_bytes());
    Snake::start(&mut setup).map_err(|error| error.to_string())
}

#[test]
fn the_gentle_pace_stops_at_speed_four_and_the_steady_one_never_rises() {
    for (pace, first, foods, speed) in [
        ("gentle", "1", 14, 1),
        ("gentle", "1", 15, 2),
        ("gentle", "3", 45, 4),
        ("gentle", "6", 45, 6),
        ("steady", "2", 45, 2),
    ] {
        let mut snake = game(&[("size", "100x4"), ("speed", first), ("pace", pace)], 1);
        for _ in 0..foods {
            snake.food = snake.field.step(snake.body[0], Direction::Right);
            play(&mut snake, "tick").unwrap();
        }
        assert_eq!(snake.view(Viewer::Public).speed, speed, "{pace} from {first}");
    }
}

#[test]
fn each_food_is_replaced_while_there_is_room() {
    let mut roomy = game(&[("foods", "4")], 1);
    roomy.more_foods[1] = Cell(10, 11);
    let before = roomy.view(Viewer::Public).foods;
    play(&mut roomy, "tick").unwrap();
    let after = roomy.view(Viewer::Public).foods;
    assert!(roomy.score() == 10 && after.len() == 4 && after[..3] == [before[0], before[1], before[3]]);
    let mut crowded = game(&[("size", "4x4"), ("foods", "50")], 1);
    play(&mut crowded, "tick").unwrap();
    assert_eq!((crowded.view(Viewer::Public).foods.len(), crowded.validate()), (12, Ok(())));
}

#[test]
fn each_built_in_maze_is_in_one_piece_at_any_size_and_has_its_own_records() {
    let mut tables = std::collections::BTreeSet::new();
    for (maze, size) in BUILT_IN.iter().flat_map(|maze| ["18x18", "27x21", "30x30"].map(|size| (maze.name, size))) {
        let snake = game(&[("maze", maze), ("size", size)], 1);
        assert_eq!((snake.maze.parts(snake.field).len(), snake.validate()), (1, Ok(())), "{maze} {size}");
        assert!(snake.view(Viewer::Public).room(snake.heading) >= 5, "{maze} {size}");
        assert!(tables.insert(snake.report(Duration::ZERO).table));
    }
    let table =
        game(&[("maze", "Rooms"), ("foods", "3"), ("pace", "steady"), ("wrap", "")], 1).report(Duration::ZERO).table;
    assert_eq!(table, "18×18 wrap maze=rooms foods=3 steady");
    assert_eq!(Snake::label(&table).unwrap(), "18×18, Wrap around, Rooms, 3 foods, Steady");
    assert!(start::<Snake>(&[("maze", "rooms"), ("size", "10x10")], 1).unwrap_err().to_string().contains("18x18"));
    assert!(start::<Snake>(&[("maze", "roms")], 1).unwrap_err().to_string().contains("rooms"));
}

#[test]
fn a_wall_of_a_maze_ends_the_game() {
    let mut snake = game(&[("maze", "spiral"), ("wrap", "")], 1);
    play(&mut snake, "tick 18").unwrap();
    assert_eq!(snake.crash, Some(Crash::Wall));
    assert!(snake.maze.is_wall(snake.field.step(snake.body[0], snake.heading).unwrap()));
}

#[test]
fn food_lands_neither_in_a_shut_off_part_of_a_maze_nor_in_a_dead_end() {
    let mut snake = in_maze(".....#.. .....#.. .####### .#######").unwrap();
    assert!(snake.maze.is_wall(Cell(1, 7)) && !snake.maze.is_wall(Cell(4, 1)));
    snake.food_count = 50;
    snake.replace_food();
    let foods = snake.view(Viewer::Public).foods;
    assert!(foods.len() == 7 && foods.iter().all(|food| food.0 <= 2 && food.1 <= 5), "{foods:?}");
}

#[test]
fn a_faulty_maze_is_refused_with_its_fault() {
    for (text, fault) in [
        ("", "from 4 to 100"),
        ("... ... ... ...", "from 4 to 100"),
        (&".".repeat(101), "from 4 to 100"),
        (&".... ".repeat(101), "from 4 to 100"),
        (".... ..x. .... ....", "line 2 has \"x\""),
        (".... .... ... ....", "line 3 has a width of 3"),
        ("#### #### #### ####", "no room to start"),
        ("..... ####. ..... .####", "no room to start"),
    ] {
        let why = in_maze(text).unwrap_err();
        assert!(why.contains("maze.txt") && why.contains(fault), "{why}");
    }
}

#[test]
fn a_network_copy_draws_the_same_and_waits_for_the_host_to_place_food() {
    let snake = game(&[("maze", "cross"), ("foods", "2")], 1).view(Viewer::Public);
    let read: View = serde_json::from_str(&serde_json::to_string(&snake).unwrap()).unwrap();
    assert!(read == snake && Snake::is_valid_view(&read));
    assert!(!Snake::is_valid_view(&View { foods: vec![Cell(0, 99)], ..read }));
    let mut copy = shaped(".... .... cba* ....").without_secrets().unwrap();
    play(&mut copy, "tick").unwrap();
    assert_eq!((copy.score(), copy.food, copy.outcome(), copy.validate()), (10, None, None, Ok(())));
}

#[test]
fn a_step_is_told_in_words_with_the_room_ahead_first() {
    let mut snake = shaped("*.... ..... cba.. .....");
    let before = snake.view(Viewer::Public);
    play(&mut snake, "tick").unwrap();
    let after = snake.view(Viewer::Public);
    let told = Snake::describe_change(&before, &after);
    assert_eq!(told[0], "Free cells in a line: Right 1, Down 1, Up 2. Nearest food: Up 2, Left 3.");
    assert_eq!(Snake::grid(&after).unwrap()[2], ["empty", "tail", "body", "head", "empty"]);
    let maze = Snake::describe(&game(&[("maze", "pillars")], 1).view(Viewer::Public));
    assert!(maze.contains(&"Row 5 has walls in columns 5 to 6, 13 to 14.".into()), "{maze:?}");
}

/// A screen whose thinking can be waited for.
struct Player {
    screen: TestScreen,
    thought: mpsc::Receiver<()>,
}

impl Player {
    fn new(size: &str) -> Self {
        let (mut screen, (sender, thought)) = (TestScreen::new::<Snake>(&[("size", size)], 1), mpsc::channel());
        screen.screen_mut().context_mut().wake = Waker::new(move || sender.send(()).unwrap_or_default());
        Self { screen, thought }
    }

    /// The snake takes `steps` while the coach thinks.
    fn ask_for_a_hint(&mut self, steps: usize) {
        let hint = self.screen.hint(Effort::Fast);
        (0..steps).for_each(|_| self.step());
        self.screen.screen_mut().show_hint(&hint);
    }

    fn await_a_new_way(&mut self) {
        self.thought.recv().unwrap();
        self.screen.wait(Duration::ZERO);
    }

    fn step(&mut self) {
        self.screen.session_mut().pass_ticks(1);
        self.screen.refresh();
        self.screen.wait(Duration::ZERO);
    }

    fn picture(&self) -> String {
        self.screen.picture().replace('\u{a0}', " ")
    }

    /// Whether the marks on the field are just enough to join the head to the food.
    fn is_shown_the_way(&self) -> bool {
        let view = self.screen.session().view().json();
        let gap = |axis: usize| view["food"][axis].as_u64().unwrap().abs_diff(view["body"][0][axis].as_u64().unwrap());
        self.picture().matches('○').count() as u64 == gap(0) + gap(1) - 1
    }
}

#[test]
fn the_head_turns_at_the_key_and_a_hint_stays_while_it_is_followed() {
    let mut player = Player::new("12x8");
    player.ask_for_a_hint(0);
    let mut pictures = vec![player.picture()];
    player.step();
    player.screen.press("Up");
    pictures.push(player.picture());
    insta::assert_snapshot!(pictures.concat());
}

#[test]
fn a_hint_finds_a_new_way_when_the_snake_strays_or_outruns_the_coach() {
    let mut straying = Player::new("18x18");
    straying.ask_for_a_hint(0);
    straying.screen.press("Up");
    straying.step();
    straying.await_a_new_way();
    assert!(straying.is_shown_the_way(), "{}", straying.picture());
    let mut quick = Player::new("18x18");
    quick.ask_for_a_hint(3);
    quick.await_a_new_way();
    assert!(quick.is_shown_the_way(), "{}", quick.picture());
}

#[test]
fn a_hint_lasts_for_one_food() {
    let mut player = Player::new("18x18");
    player.ask_for_a_hint(0);
    for played in SnakeCoach.advise(&game(&[], 1).view(Viewer::Public), &Thinking::new(Effort::Fast)).unwrap().moves {
        assert!(player.is_shown_the_way());
        player.screen.session_mut().play(&played.to_string()).unwrap();
        player.screen.refresh();
        player.screen.wait(Duration::ZERO);
    }
    player.step();
    assert!(player.picture().contains("Length 4") && !player.picture().contains('○'));
}

#[test]
fn at_half_scale_a_pointer_shows_the_way_that_the_head_faces_and_a_cross_its_crash() {
    let mut player = Player::new("30x30");
    player.screen.screen_mut().context_mut().board = player.screen.screen().needs().least;
    assert!(player.picture().contains("▄▄a▸"), "{}", player.picture());
    player.screen.press("Up");
    assert!(player.picture().contains('▴') && !player.picture().contains('▸'));
    (0..15).for_each(|_| player.step());
    assert!(player.picture().lines().next().unwrap().contains("#▴#"), "{}", player.picture());
    player.step();
    assert!(player.picture().contains('×') && !player.picture().contains('▴'));
}

#[test]
fn a_field_too_large_for_the_window_is_shown_around_the_head() {
    let mut game = TestScreen::new::<Snake>(&[("size", "100x100")], 1);
    game.screen_mut().context_mut().board = game.screen().needs().least;
    game.press("Up");
    for _ in 0..45 {
        game.session_mut().pass_ticks(1);
        game.wait(Duration::ZERO);
        assert!(game.picture().lines().take(17).any(|row| row.contains(['a', '@'])), "the head is not shown");
    }
    insta::assert_snapshot!(game.picture().replace('\u{a0}', " "));
}

proptest! {
    #![proptest_config(crate::seeded_cases(100))]

    #[test]
    fn ticks_add_up_and_leave_a_sound_position(
        seed in 0..99_u64, legs in prop::collection::vec((0..4_usize, 1..6_u32), 0..30),
    ) {
        let mut at_once = game(&[("size", "5x4"), ("wrap", "")], seed);
        let mut singly = at_once.clone();
        for (way, count) in legs {
            let turn = Move::Input(Direction::ALL[way]);
            let _refused = (at_once.apply(&turn), at_once.apply(&Move::Tick(count)), singly.apply(&turn));
            for _ in 0..count {
                let _over = singly.apply(&Move::Tick(1));
            }
            prop_assert_eq!(&at_once, &singly);
            prop_assert_eq!(at_once.validate(), Ok(()));
        }
    }
}
