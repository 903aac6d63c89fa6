//! Boards, their files, and the options that set up a table.

use std::io::Write as _;

use super::super::board::{BUILT_IN, Board, Goal, SelfSave};
use super::super::role::Role;
use super::super::seats::Seats;
use super::super::text;
use super::{Werewolf, seat_of, start};
use crate::rules::{Rules, Seat, Viewer};

const SAMPLE: &str = r#"{"roles": [{"name": "Werewolf", "count": 3}, {"name": "Villager", "count": 4}, {"name": "Seer", "count": 1}, {"name": "Witch", "count": 1}], "winConditions": {"werewolfWin": "所有神职或所有平民出局", "goodWin": "所有狼人出局"}}"#;

fn from_file(text: &str) -> Result<Board, String> {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(text.as_bytes()).unwrap();
    let game = start::<Werewolf>(&[("board", file.path().to_str().unwrap())], 1);
    game.map(|game| game.board).map_err(|fault| fault.to_string())
}

#[test]
fn the_built_in_boards_are_as_named() {
    let shapes =
        BUILT_IN.map(|(name, ..)| Board::built_in(name).unwrap()).map(|it| (it.roles.len(), it.wolves(), it.sheriff));
    assert_eq!(shapes[..3], [(9, 3, false), (6, 2, false), (9, 3, false)]);
    assert_eq!(shapes[3..], [(12, 4, true); 8]);
    assert!(Board::built_in("six").unwrap().goal == Goal::All && Board::built_in("basic").unwrap().seer_learns_role);
}

#[test]
fn a_json_board_loads_with_or_without_a_byte_order_mark() {
    let board = from_file(SAMPLE).unwrap();
    assert_eq!((board.roles.len(), board.wolves(), board.goal), (9, 3, Goal::Side));
    assert_eq!(from_file(&format!("\u{feff}{SAMPLE}")), Ok(board));
}

#[test]
fn a_board_typed_by_a_person_has_a_map_of_counts_comments_and_trailing_commas() {
    let typed = "{\n  // Friday's table\n  \"roles\": {\"werewolf\": 2, \"seer\": 1, \"villager\": 3,},\n}\n";
    let board = from_file(typed).unwrap();
    assert_eq!((board.roles.len(), board.wolves(), board.count(Role::Seer)), (6, 2, 1));
    for same in [
        "// Ours\r/* really */ {roles: {Wolves: 2, '预言家': 1, villagers: 3}}",
        "// Ours\n(roles: {\"wolf\": 2, \"seer\": 1, \"villager\": 3})",
    ] {
        assert_eq!(from_file(same).as_ref(), Ok(&board), "{same}");
    }
}

#[test]
fn an_error_never_repeats_a_huge_board_file() {
    let long = "x".repeat(100_000);
    let files =
        [SAMPLE.replace("Seer", &long), SAMPLE.replace("winConditions", &long), "[".repeat(100_000), long.repeat(11)];
    for text in files {
        assert!(from_file(&text).unwrap_err().len() < 500);
    }
}

#[test]
fn a_lone_player_sits_where_they_ask_and_the_seed_deals_the_same_roles() {
    let game = |seat, seed| start::<Werewolf>(&[("seat", seat)], seed).unwrap();
    assert_eq!(game("4", 1).humans().single(), Some(Seat(4)));
    assert_eq!(game("1", 1), start(&[], 1).unwrap());
    let seats: Seats = (0..60).filter_map(|seed| game("random", seed).humans().single()).collect();
    assert_eq!(seats, Seats::first(9));
    assert!((0..10).all(|seed| game("random", seed).secrets.roles == game("1", seed).secrets.roles));
    let chosen: Werewolf = start(&[("seat", "7"), ("role", "witch")], 1).unwrap();
    assert_eq!(seat_of(&chosen, Role::Witch), Seat(7));
    assert_eq!(start::<Werewolf>(&[("seat", "random"), ("people", "2")], 1).unwrap().humans(), Seats::first(2));
}

#[test]
fn a_ron_board_names_roles_in_either_language_and_has_every_setting() {
    let board = from_file(
        r#"(name: "Ours", roles: [(name: "白狼王", count: 1), (name: "SEER", count: 2), (name: "平民", count: 3)],
            winConditions: (werewolfWin: "屠城"), sheriff: true, seerLearnsRole: true, witchSavesHerself: "always",
            guardedAndSavedDies: false, lastWords: false, revealRoles: true)"#,
    )
    .unwrap();
    assert_eq!((board.count(Role::Seer), board.goal, board.self_save), (2, Goal::All, SelfSave::Always));
    assert!(board.sheriff && board.seer_learns_role && board.reveal_roles);
    assert!(!board.guarded_and_saved_dies && !board.last_words);
}

#[test]
fn a_bad_board_is_refused_with_its_fault() {
    for (from, to, fault) in [
        ("Seer", "Vampire", "\"Vampire\" is not a role"),
        ("winConditions", "winning", "winning"),
        ("所有狼人出局", "never", "goodWin"),
        ("所有神职或所有平民出局", "sometimes", "\"sometimes\""),
        ("\"count\": 4", "\"count\": 18446744073709551615", "5 to 18 seats"),
        ("\"count\": 4", "\"count\": -4", "-4"),
        ("Werewolf", "Hunter", "at least one wolf"),
        ("Villager", "Cupid", "one cupid"),
    ] {
        let why = from_file(&SAMPLE.replace(from, to)).unwrap_err();
        assert!(why.contains(fault), "{why}");
    }
}

#[test]
fn options_that_cannot_be_met_are_named() {
    for (options, fault) in [
        (&[("board", "ten")][..], "one of nine, six"),
        (&[("roles", "wolf,wolf,wolf,seer,villager"), ("win", "parity")], "won at the deal"),
        (&[("roles", "wolf,seer")], "5 to 18 seats"),
        (&[("humans", "1,10")], "\"10\""),
        (&[("people", "10")], "too few"),
        (&[("seat", "10")], "no seat 10"),
        (&[("seat", "3"), ("people", "2")], "playing alone"),
        (&[("cards", "")], "needs --moderator"),
        (&[("moves", "1 vote 15")], "--moves: 1 vote 15"),
        (&[("role", "guard")], "no such role"),
        (&[("role", "seer"), ("roles", "wolf,seer,witch,villager,villager")], "--role cannot"),
        (&[("role", "seer"), ("people", "2")], "alone"),
    ] {
        let why = start::<Werewolf>(options, 1).unwrap_err().to_string();
        assert!(why.contains(fault), "{why}");
    }
}

#[test]
fn a_player_chooses_a_role_a_name_and_a_board_of_their_own() {
    let options =
        [("board", "custom"), ("villagers", "8"), ("guards", "1"), ("role", "guard"), ("names", " Ann\u{1b} ")];
    let game: Werewolf = start(&options, 3).unwrap();
    assert_eq!((seat_of(&game, Role::Guard), game.board.roles.len(), game.board.sheriff), (Seat(1), 15, true));
    assert_eq!(game.view(Viewer::Public).name(Seat(1)), "Ann?");
}

#[test]
fn a_seed_gives_the_same_position_for_ever() {
    let game: Werewolf = start(&[("board", "standard")], 1).unwrap();
    insta::assert_snapshot!(format!("{:?}\n{}", game.secrets.roles, ron::to_string(&game).unwrap()));
}

#[test]
fn a_board_is_told_with_its_rules_and_its_balance_if_that_was_measured() {
    let basic =
        "Wolf×3, Villager×4, Seer, Witch. The seer learns the exact role. Among hard bots the village wins 2 in 10.";
    assert_eq!(text::board_note("basic").unwrap(), basic);
    for (name, ..) in &BUILT_IN[..8] {
        assert!(text::board_note(name).unwrap().contains(" in 10."), "{name}");
    }
    let changed = Board { reveal_roles: true, ..Board::built_in("six").unwrap() };
    let told: String = text::describe_board(&changed, true).iter().map(crate::ui::Line::text).collect();
    assert!(told.contains("kill everyone. Roles are shown at death.") && !told.contains(" in 10."), "{told}");
}
