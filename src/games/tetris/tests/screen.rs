use std::time::Duration;

use crate::engine::conformance::screen::TestScreen;
use crate::engine::{DisplaySettings, RawInput};
use crate::games::tetris::Tetris;
use crate::rules::Effort;
use crate::ui::KeyPhase;

const DAS: u64 = 150;
const ARR: u64 = 30;

struct Player(TestScreen);

impl Player {
    fn new(queue: &str) -> Self {
        Self::with_options(&[("queue", queue)])
    }

    fn with_options(options: &[(&str, &str)]) -> Self {
        Self(TestScreen::new::<Tetris>(options, 1))
    }

    fn display(&mut self) -> &mut DisplaySettings {
        &mut self.0.screen_mut().context_mut().display
    }

    fn pass_ticks(&mut self, count: u32) {
        self.0.session_mut().pass_ticks(count);
        self.0.wait(Duration::ZERO);
    }

    fn with_releases(queue: &str, arr: u64) -> Self {
        let mut player = Self::new(queue);
        let display = player.display();
        (display.key_releases, display.das, display.arr) =
            (true, Duration::from_millis(DAS), Duration::from_millis(arr));
        player
    }

    fn stroke(&mut self, key: &str, stroke: KeyPhase) {
        self.0.input(RawInput::Key(key.parse().unwrap(), stroke));
    }

    fn wait(&mut self, millis: u64) {
        (0..millis / 10).for_each(|_| self.0.wait(Duration::from_millis(10)));
    }

    fn number(&self, pointer: &str) -> i64 {
        self.0.session().view().json().pointer(pointer).unwrap().as_i64().unwrap()
    }

    fn column(&self) -> i64 {
        self.number("/piece/cells/0/1")
    }

    fn is_asleep(&self) -> bool {
        self.0.screen().next_wake().is_none()
    }
}

#[test]
fn a_held_key_waits_then_slides_through_a_turn_and_rests_at_the_wall() {
    let mut player = Player::with_releases("OO", ARR);
    player.0.press("Left");
    player.wait(DAS - 10);
    player.stroke("Left", KeyPhase::Repeat);
    assert_eq!(player.column(), 4);
    player.wait(10);
    player.0.press("x");
    player.stroke("x", KeyPhase::Release);
    player.wait(ARR);
    assert_eq!(player.column(), 2);
    player.wait(1000);
    assert!(player.column() == 1 && player.is_asleep());
    player.0.press("Space");
    player.wait(ARR);
    assert_eq!(player.column(), 4, "the next piece sets off at once, a step at a time");
    player.stroke("Left", KeyPhase::Release);
    player.wait(1000);
    assert_eq!(player.column(), 4);
}

#[test]
fn the_later_of_two_ways_wins_until_it_is_let_go_and_no_gap_is_all_the_way() {
    let mut player = Player::with_releases("O", 0);
    player.0.press("Left Right");
    player.wait(DAS);
    assert_eq!(player.column(), 9);
    player.stroke("Right", KeyPhase::Release);
    player.wait(DAS);
    assert_eq!(player.column(), 1);
}

#[test]
fn a_held_soft_drop_is_twenty_times_gravity_until_a_pause() {
    let mut player = Player::with_releases("I", ARR);
    player.0.press("Down");
    player.wait(500);
    player.0.input(RawInput::Interrupted);
    player.wait(500);
    assert_eq!(player.number("/piece/cells/0/0"), 12);
}

#[test]
fn holding_the_drop_key_drops_one_piece_on_any_terminal() {
    for (delay, gap) in [(250, 30), (500, 90), (660, 40)] {
        for (mut player, repeat) in
            [(Player::new(""), KeyPhase::Press), (Player::with_releases("", ARR), KeyPhase::Repeat)]
        {
            player.0.press("Space");
            player.wait(delay);
            for _ in 0..30 {
                player.stroke("Space", repeat);
                player.wait(gap);
            }
            player.wait(1000);
            assert_eq!(player.number("/pieces"), 1, "{delay} {gap} {repeat:?}");
        }
    }
}

#[test]
fn quick_taps_of_the_drop_key_all_count_and_keep_their_order() {
    let mut player = Player::new("OOOOO");
    for _ in 0..3 {
        player.0.press("Space");
        player.wait(150);
    }
    player.0.press("Space Left");
    assert_eq!((player.number("/pieces"), player.column()), (4, 4));
    player.0.press("Up Space");
    assert_eq!(player.number("/pieces"), 5);
}

#[test]
fn turning_and_dropping_together_leave_nothing_floating() {
    let mut player = Player::new("IT");
    player.0.press("Up Space Up");
    let view = player.0.session().view().json();
    assert_eq!(
        view["rows"].as_array().unwrap()[15..],
        ["..........", ".....I....", ".....I....", ".....I....", ".....I...."]
    );
}

#[test]
fn a_clear_flashes_briefly_and_a_key_ends_that() {
    let mut player = Player::new("IIOIIO");
    player.display().animation = true;
    let line = "a a a Space d Space d d d d Space";
    player.0.press(line);
    assert!(player.0.picture().contains('▓') && !player.is_asleep());
    player.wait(120);
    assert!(!player.0.picture().contains('▓') && player.is_asleep());
    player.0.press("a a a Space d Space");
    assert!(player.0.picture().contains('▓'));
    player.0.press("a");
    assert!(!player.0.picture().contains('▓'));
}

#[test]
fn a_sprint_shows_its_hundredths_as_it_runs_and_wakes_for_them_alone() {
    for (mode, due_in, time) in [("sprint", 3, "Time 0:01.08\n"), ("marathon", 53, "Time 0:01\n")] {
        let mut game = TestScreen::new::<Tetris>(&[("mode", mode)], 1);
        game.session_mut().pass_ticks(67);
        game.wait(Duration::ZERO);
        assert!(game.picture().contains(time), "{}", game.picture());
        assert_eq!(game.session().pace().unwrap().due_in, due_in);
    }
}

#[test]
fn a_hint_stays_on_the_board_until_the_piece_locks() {
    let mut player = Player::new("");
    player.0.press("a a Space d d d Space");
    let hint = player.0.hint(Effort::Fast);
    player.0.screen_mut().show_hint(&hint);
    player.0.press("Left Left Left Down Down");
    let marks = |player: &Player| player.0.picture().matches("▒▒").count();
    assert_eq!(marks(&player), 4);
    player.0.press("Space");
    assert_eq!(marks(&player), 0);
}

#[test]
fn the_soft_drop_and_both_guards_follow_their_settings() {
    for mut player in [Player::new("IOOO"), Player::with_releases("IOOO", ARR)] {
        let display = player.display();
        (display.soft_drop, display.repeat_drop_guard) = (0, Duration::ZERO);
        display.lock_drop_guard = Duration::from_millis(80);
        player.0.press("Down");
        player.stroke("Down", KeyPhase::Release);
        assert_eq!(player.number("/piece/cells/0/0"), 20);
        player.pass_ticks(30);
        player.0.press("Space");
        assert_eq!(player.number("/pieces"), 1, "the drop was meant for the piece that had just locked");
        player.wait(80);
        player.0.press("Space Space");
        assert_eq!(player.number("/pieces"), 3);
    }
}

#[test]
fn a_held_direction_is_one_press_on_any_terminal() {
    for (mut player, repeat) in
        [(Player::new("O"), KeyPhase::Press), (Player::with_releases("O", ARR), KeyPhase::Repeat)]
    {
        player.0.press("Left");
        player.wait(400);
        for _ in 0..8 {
            player.stroke("Left", repeat);
            player.wait(30);
        }
        player.0.press("Space");
        assert_eq!((player.number("/keys"), player.number("/finesse_faults")), (2, 0));
    }
}

#[test]
fn the_rate_of_pieces_comes_from_the_exact_time() {
    let mut player = Player::new("");
    player.pass_ticks(100);
    player.0.press("Space");
    let picture = player.0.picture();
    let value = picture.lines().skip_while(|row| !row.contains("Pieces/s")).nth(1).unwrap();
    assert!(value.contains("0.60"), "{picture}");
}

#[test]
fn a_clear_is_named_beside_the_well() {
    let mut player = Player::with_options(&[("field", "v115@9gI8AeI8AeI8AeI8KeAgH"), ("queue", "I")]);
    player.0.press("x g Space");
    insta::assert_snapshot!(player.0.picture());
}

#[test]
fn the_list_of_keys_goes_before_it_would_hide_the_piece() {
    let mut player = Player::with_options(&[("opponent", "easy")]);
    assert!(player.0.picture().contains("←      tap left"), "{}", player.0.picture());
    player.0.press("b");
    assert!(!player.0.picture().contains("tap left"));
}

#[test]
fn two_people_have_a_well_and_keys_each_and_none_work_between_rounds() {
    let mut player = Player::with_options(&[("opponent", "human")]);
    player.0.press("f Space /");
    insta::assert_snapshot!(player.0.picture());
    for _ in 0..20 {
        player.0.press("; Enter");
    }
    assert!(player.0.picture().contains("Round to player 1") && player.number("/match/round") == 2);
    let pieces = player.number("/opponent/pieces");
    player.pass_ticks(240);
    player.0.press("; Enter");
    assert_eq!(player.number("/opponent/pieces"), pieces + 1);
}
