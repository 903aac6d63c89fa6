use serde_json::{Value, json};

use super::messages::BotMove;
use super::server::serve;
use crate::games::tetris::coach::Placement;
use crate::rules::Effort;

/// Returns a `start` message. `rows` are the bottom ones, from the top down with spaces between.
fn start(queue: &str, rows: &str) -> Value {
    let row = |row: &str| row.chars().map(|cell| (cell == '#').then_some("G")).collect::<Vec<_>>();
    let mut board: Vec<_> = rows.split_whitespace().rev().map(row).collect();
    board.resize(40, vec![None; 10]);
    let queue: Vec<char> = queue.chars().collect();
    json!({"type": "start", "hold": null, "queue": queue, "combo": 0, "back_to_back": false, "board": board})
}

fn bot_move(kind: &str, orientation: &str, x: i32, y: i32, spin: &str) -> Value {
    json!({"location": {"type": kind, "orientation": orientation, "x": x, "y": y}, "spin": spin})
}

fn replies_to(input: &str) -> Result<Vec<Value>, String> {
    let mut output = Vec::new();
    serve(&mut input.as_bytes(), &mut output, Effort::Fast).map_err(|error| error.to_string())?;
    Ok(serde_json::Deserializer::from_slice(&output).into_iter().map(Result::unwrap).collect())
}

fn replies(messages: &[Value]) -> Result<Vec<Value>, String> {
    replies_to(&messages.iter().map(Value::to_string).collect::<Vec<_>>().join("\r\n\n"))
}

#[test]
fn pieces_are_placed_by_the_centres_that_the_protocol_defines() {
    for (kind, orientation, cells) in [
        ("I", "north", [(3, 5), (4, 5), (5, 5), (6, 5)]),
        ("I", "east", [(4, 6), (4, 5), (4, 4), (4, 3)]),
        ("I", "south", [(2, 5), (3, 5), (4, 5), (5, 5)]),
        ("I", "west", [(4, 7), (4, 6), (4, 5), (4, 4)]),
        ("O", "north", [(4, 6), (5, 6), (4, 5), (5, 5)]),
        ("O", "east", [(4, 5), (5, 5), (4, 4), (5, 4)]),
        ("O", "south", [(3, 5), (4, 5), (3, 4), (4, 4)]),
        ("O", "west", [(3, 6), (4, 6), (3, 5), (4, 5)]),
        ("L", "east", [(4, 6), (4, 5), (4, 4), (5, 4)]),
    ] {
        let written = bot_move(kind, orientation, 4, 5, "none");
        let placement = Placement::from(serde_json::from_value::<BotMove>(written.clone()).unwrap());
        assert_eq!(placement.piece.sorted_cells(), cells, "{kind} {orientation}");
        assert_eq!(json!(BotMove::from(placement)), written);
    }
}

#[test]
fn the_coach_follows_a_game_and_ignores_what_it_does_not_know() {
    let suggest = json!({"type": "suggest", "hurry": true});
    let replies = replies(&[
        json!({"type": "rules", "randomizer": {"of": "the future"}}),
        json!({"type": "chat"}),
        start("SO", "####...... ###...##.. ####.###.."),
        json!({"type": "play", "move": bot_move("O", "north", 8, 0, "none")}),
        json!({"type": "new_piece", "piece": "T"}),
        suggest.clone(),
        json!({"type": "stop"}),
        suggest.clone(),
        json!({"type": "quit"}),
        suggest,
    ])
    .unwrap();
    let types: Vec<_> = replies.iter().map(|reply| reply["type"].as_str().unwrap()).collect();
    assert_eq!(types, ["info", "ready", "suggestion", "suggestion"]);
    assert_eq!(replies[2]["moves"][0], bot_move("T", "south", 4, 1, "full"));
    assert_eq!(replies[3]["moves"], json!([]));
}

#[test]
fn odd_positions_get_an_answer() {
    let full = "########## ".repeat(6);
    for (queue, rows, has_move) in
        [("", "", false), ("T", "", true), ("TI", &full, true), ("T", &full.repeat(6), false)]
    {
        let replies = replies(&[start(queue, rows), json!({"type": "suggest"})]).unwrap();
        assert_eq!(replies[1]["moves"] != json!([]), has_move, "{queue} on {rows}");
    }
}

#[test]
fn a_faulty_message_is_named_briefly() {
    let play = |played| replies(&[start("TI", ""), json!({"type": "play", "move": played})]).unwrap_err();
    assert!(play(bot_move("O", "north", 4, 0, "none")).starts_with("message 2: the piece of that move"));
    assert!(play(bot_move("T", "north", 900, -7, "none")).starts_with("message 2: the piece of that move"));
    assert!(play(bot_move(&"X".repeat(9999), "north", 4, 0, "none")).len() < 250);
    assert!(replies_to("hello").unwrap_err().starts_with("message 1: expected value"));
    assert!(replies_to(&"x".repeat(2 << 20)).unwrap_err().contains("longer than"));
}

#[cfg(unix)]
mod outside_bots {
    use std::time::Duration;

    use super::super::ExternalBot;
    use super::*;
    use crate::engine::conformance;
    use crate::games::tetris::Tetris;
    use crate::games::tetris::moves::{Input, Move};
    use crate::games::tetris::opponent::BotFailure;
    use crate::games::tetris::view::View;
    use crate::rules::{Rules, Thinking, Viewer};

    fn game(queue: &str) -> Tetris {
        conformance::start(&[("queue", queue)], 1).unwrap()
    }

    fn view(game: &Tetris) -> View {
        game.view(Viewer::Public)
    }

    fn shell(script: &str) -> ExternalBot {
        ExternalBot::start(&shlex::try_join(["sh", "-c", script]).unwrap()).unwrap()
    }

    /// Makes a bot that gets ready, and then runs a command for each `suggest`.
    fn mock(first: &str, on_suggest: &str) -> ExternalBot {
        shell(&format!(
            r#"echo '{{"type":"info"}}'; echo '{{"type":"banter"}}'; while read -r line; do {first}
               case $line in *'"rules"'*) echo '{{"type":"ready"}}';; *'"suggest"'*) {on_suggest};; esac; done"#
        ))
    }

    fn suggesting(moves: &[Value]) -> String {
        format!("echo '{}'", json!({"type": "suggestion", "moves": moves}))
    }

    fn first_move(mut bot: ExternalBot) -> Result<Vec<Input>, BotFailure> {
        bot.choose(&view(&game("TI")), &Thinking::default())
    }

    #[test]
    fn the_first_legal_move_is_played_and_a_hold_is_inferred() {
        let moves = [bot_move("T", "north", 4, 9, "none"), bot_move("I", "south", 2, 0, "full")];
        assert_eq!(first_move(mock("", &suggesting(&moves))), Ok(vec![Input::Hold, Input::WallLeft, Input::Drop]));
    }

    #[test]
    fn each_way_of_failing_is_told_apart() {
        assert!(matches!(ExternalBot::start("/no/such/bot"), Err(BotFailure::NotStarted)));
        assert!(matches!(ExternalBot::start("sh 'unclosed"), Err(BotFailure::NotStarted)));
        for (bot, failure) in [
            (mock("", "exit 3"), BotFailure::Exited),
            (mock("", "echo thinking..."), BotFailure::BadMessage),
            (shell("exec cat /dev/zero"), BotFailure::BadMessage),
            (shell(r#"echo '{"type":"error","reason":"unsupported_rules"}'"#), BotFailure::RulesRefused),
            (mock("", &suggesting(&[bot_move("O", "north", 4, 0, "none")])), BotFailure::IllegalMove),
            (mock("", &suggesting(&[])), BotFailure::NoMove),
        ] {
            assert_eq!(first_move(bot), Err(failure));
        }
    }

    #[test]
    fn a_bot_that_stalls_or_never_stops_talking_times_out() {
        for script in ["exec sleep 60", r#"exec yes '{"type":"banter"}'"#, "exec yes ''"] {
            let mut bot = shell(script);
            bot.patience = Duration::from_millis(50);
            assert_eq!(first_move(bot), Err(BotFailure::TimedOut), "{script}");
        }
    }

    #[test]
    fn a_bot_that_will_not_quit_is_ended() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("pid");
        let bot = mock("", &format!("echo $$ > {}; trap '' TERM; echo oops; exec sleep 60", file.display()));
        assert_eq!(first_move(bot), Err(BotFailure::BadMessage));
        let pid = rustix::process::Pid::from_raw(std::fs::read_to_string(file).unwrap().trim().parse().unwrap());
        assert!(rustix::process::test_kill_process(pid.unwrap()).is_err());
    }

    #[test]
    fn a_bot_hears_of_new_pieces_and_starts_again_only_when_the_field_surprises_it() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("heard");
        let drops: Vec<_> = "IOTSZJL".chars().flat_map(|it| (0..6).map(move |y| (it, y))).collect();
        let drops: Vec<_> = drops.iter().map(|(kind, y)| bot_move(&kind.to_string(), "north", 4, *y, "none")).collect();
        let mut bot = mock(&format!("echo \"$line\" >> {};", file.display()), &suggesting(&drops));
        let mut played = game("");
        for _ in 0..2 {
            for input in bot.choose(&view(&played), &Thinking::default()).unwrap() {
                played.apply(&Move::Input(input)).unwrap();
            }
        }
        bot.choose(&view(&game("T")), &Thinking::default()).unwrap();
        let heard = std::fs::read_to_string(file).unwrap();
        let heard: Vec<Value> =
            heard.lines().take_while(|it| it.ends_with('}')).flat_map(serde_json::from_str).collect();
        let mut types: Vec<_> = heard.iter().map(|message| message["type"].as_str().unwrap()).collect();
        types.dedup();
        let expected =
            ["rules", "start", "suggest", "play", "new_piece", "suggest", "play", "stop", "start", "suggest"];
        assert_eq!(types[..expected.len()], expected);
        let (queue, bag) = (heard[1]["queue"].as_array().unwrap(), &heard[1]["randomizer"]["bag_state"]);
        assert!(bag.as_array().unwrap().len() == 1 && !queue.contains(&bag[0]), "{}", heard[1]);
    }
}
