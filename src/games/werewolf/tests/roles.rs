//! The rules of the wolf king, the wolf beauty and the dreamweaver.

use super::Script;
use crate::games::werewolf::role::Side;
use crate::rules::{Rules, Seat, Viewer};

/// Seats 1 and 2 are wolves, 3 the wolf under test, 4 the seer, 5 the witch, 6 the hunter,
/// 7 the good role under test, and 8 to 11 villagers.
fn table(third: &str, seventh: &str, options: &[(&str, &str)]) -> Script {
    Script::new(&format!("wolf,wolf,{third},seer,witch,hunter,{seventh},villager,villager,villager,villager"), options)
}

fn kill(seat: u8) -> String {
    format!("1 kill {seat};2 kill {seat};3 kill {seat}")
}

/// Passes until night or the day's speeches come, and says whether anyone was offered a shot on the way.
fn offers_a_shot(game: &mut Script) -> bool {
    while game.phase() == "death" {
        if game.0.waiting().iter().flat_map(|it| &it.options).any(|it| it.to_string().contains("shoot")) {
            return true;
        }
        game.pass();
    }
    false
}

#[test]
fn the_wolf_king_shoots_when_exiled_shot_or_killed_at_night() {
    let king = || table("wolfking", "guard", &[]);
    assert_eq!(king().vote("4 vote 3").play("3 shoot 4").dead(), [3, 4]);
    assert_eq!(king().vote("4 vote 6").play("6 shoot 3;3 shoot 5").dead(), [3, 5, 6]);
    assert_eq!(king().play(&kill(3)).play("3 shoot 6;6 shoot 1").dead(), [1, 3, 6]);
}

#[test]
fn the_wolf_king_has_no_shot_when_poisoned_duelled_or_exploding() {
    let king = || table("wolfking", "knight", &[]);
    assert!(!offers_a_shot(king().play(&kill(3)).play("5 poison 3").until("death")));
    assert!(!offers_a_shot(king().play("7 duel 3")));
    assert!(!offers_a_shot(king().play("3 explode")));
    assert!(offers_a_shot(king().vote("4 vote 3")));
}

#[test]
fn the_table_is_not_told_whether_the_hunter_or_the_wolf_king_fired() {
    let seen = |roles| {
        let mut game = Script::new(roles, &[]);
        game.vote("1 vote 3").play("3 shoot 8");
        game.0.view(Viewer::Seat(Seat(7)))
    };
    let by_the_king = seen("wolf,wolf,wolfking,hunter,seer,villager,villager,villager");
    assert_eq!(by_the_king, seen("wolf,wolf,hunter,wolfking,seer,villager,villager,villager"));
    assert_eq!(by_the_king.role_of(Seat(3)), None);
}

#[test]
fn a_wolf_king_who_is_the_last_wolf_loses_before_he_can_shoot() {
    let mut game = Script::new("wolfking,seer,villager,villager,villager", &[]);
    assert_eq!(game.vote("2 vote 1").0.winner, Some(Side::Village));
}

#[test]
fn the_wolf_beauty_votes_and_charms_in_either_order_but_not_the_same_seat_twice() {
    let mut game = table("wolfbeauty", "knight", &[]);
    game.refuses("3 charm 3", "not among");
    game.play("3 charm 6").refuses("3 charm 4", "not among");
    assert_eq!(game.play(&kill(8)).until("speeches").dead(), [8]);
    assert!(game.log(3).contains("charms") && !game.log(1).contains("charms") && !game.log(6).contains("charms"));
    game.until("night").play(&kill(9)).refuses("3 charm 6", "two nights running");
    game.refuses("3 kill 10", "not among");
    game.try_play("3 charm 4").unwrap();
    assert!(!game.awaited().contains(&3));
}

#[test]
fn the_charmed_seat_dies_without_a_shot_when_the_beauty_is_exiled_or_shot() {
    let mut exiled = table("wolfbeauty", "knight", &[]);
    assert_eq!(exiled.play("3 charm 6").vote("4 vote 3").dead(), [3, 6]);
    assert!(!offers_a_shot(&mut exiled));
    let mut shot = table("wolfbeauty", "knight", &[]);
    assert_eq!(shot.play("3 charm 4").play(&kill(6)).play("6 shoot 3").dead(), [3, 4, 6]);
}

#[test]
fn a_charm_lasts_only_until_the_next_night() {
    let mut game = table("wolfbeauty", "knight", &[]);
    assert_eq!(game.play("3 charm 6").until("vote").until("night").vote("4 vote 3").dead(), [3]);
}

#[test]
fn poison_and_a_duel_free_the_charmed_seat_unless_the_board_says_otherwise() {
    let dead = |death: &str, options| {
        table("wolfbeauty", "knight", options).play("3 charm 4").play(death).until("death").dead()
    };
    for death in ["5 poison 3", "7 duel 3"] {
        assert_eq!((dead(death, &[]), dead(death, &[("charm-always", "")])), (vec![3], vec![3, 4]), "{death}");
    }
}

#[test]
fn the_wolf_beauty_cannot_be_attacked_or_explode() {
    let mut game = table("wolfbeauty", "knight", &[]);
    game.refuses("1 kill 3", "cannot attack the wolf beauty");
    game.refuses("3 kill 3", "cannot attack the wolf beauty");
    while game.until("speeches").awaited() != [3] {
        game.pass();
    }
    game.refuses("3 explode", "cannot explode");
}

#[test]
fn the_dreamweaver_must_choose_another_seat_and_the_dice_choose_when_time_runs_out() {
    let mut game = table("wolfking", "dreamweaver", &[]);
    game.refuses("7 pass", "must choose another seat");
    game.refuses("7 dream 7", "must choose another seat");
    for _ in 0..12 {
        game.until("vote").until("night");
    }
    assert!(game.dead().is_empty());
    assert_eq!(game.log(7).matches("dreaming").count(), 12);
}

#[test]
fn nothing_kills_a_dreaming_seat() {
    let mut game = table("wolfking", "dreamweaver", &[]);
    assert!(game.play("7 dream 4").play(&kill(4)).play("5 poison 4").until("speeches").dead().is_empty());
}

#[test]
fn a_seat_that_dreams_two_nights_running_dies_unsaved_and_without_a_shot() {
    for seat in [3, 6] {
        let mut game = table("wolfking", "dreamweaver", &[]);
        let dream = format!("7 dream {seat}");
        game.play(&dream).until("vote").until("night").play(&dream).play(&kill(seat)).play("5 save;4 pass");
        assert_eq!((game.dead(), game.phase()), (vec![seat], "speeches".into()));
    }
}

#[test]
fn the_dreaming_seat_dies_with_a_dreamweaver_who_dies_at_night_but_not_by_day() {
    for death in [kill(7), "5 poison 7".into()] {
        let mut game = table("wolfking", "dreamweaver", &[]);
        assert_eq!(game.play("7 dream 6").play(&death).until("death").dead(), [6, 7]);
        assert!(!offers_a_shot(&mut game));
    }
    let mut saved = table("wolfking", "dreamweaver", &[]);
    assert!(saved.play("7 dream 6").play(&kill(7)).play("5 save").until("speeches").dead().is_empty());
    assert_eq!(saved.vote("1 vote 7").dead(), [7]);
}
