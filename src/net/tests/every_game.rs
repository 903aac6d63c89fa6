//! Every game gives the same views through a local driver as through a host and a remote one.

use std::time::Instant;

use super::{Client, TestRoom, plan};
use crate::engine::{GameEntry, Hosting, LocalDriver, Request, SeedSource, Session, Setup, Timing};
use crate::games;
use crate::rules::{Effort, MemoryBlobStore, Seat, Thinking, Viewer};

const MOVES: usize = 8;

/// Deals the game as a host with one person in the room does.
fn dealt_locally(game: &dyn GameEntry) -> Box<dyn Session> {
    let seed = SeedSource::Seed(plan(game.info().name, &[]).seed.unwrap());
    let mut session = game.start(Setup::new(game.fixed_hosted_options(), seed, &MemoryBlobStore::default())).unwrap();
    session.seat_people(&["Ann".into()]);
    session
}

#[test]
fn every_game_gives_the_same_views_locally_and_over_loopback() {
    for &game in games::ALL {
        let name = game.info().name;
        let options: &[_] = if game.hosting() == Hosting::Table { &[("turn-seconds", "0")] } else { &[] };
        let room = TestRoom::open(plan(name, options));
        let [mut remote] = room.start(["Ann"]);
        let session = dealt_locally(game);
        let mut local =
            Client::of(|_| Box::new(LocalDriver::new(session, None, Timing::Stepped, Effort::Fast, Instant::now())));
        local.poll(Instant::now());
        for step in 0..MOVES {
            let session = local.driver.session().unwrap();
            // The host sends a seat's view only when it is different, so its bots may still be moving.
            let expected = session.branch().take_change(Viewer::Seat(Seat::SOLO)).view.json();
            remote.wait_until(|remote| remote.view.as_ref() == Some(&expected));
            assert_eq!(remote.outcome, session.outcome(), "{name}");
            let Some(hint) = session.branch().hint(&Thinking::new(Effort::Fast)) else { break };
            for client in [&mut local, &mut remote] {
                assert_eq!(client.play(&hint.moves[0]), Ok(()), "{name}, move {step}");
            }
        }
    }
}

#[test]
fn no_race_sends_its_seed_or_gives_help_before_a_player_has_finished() {
    for &game in games::ALL.iter().filter(|game| game.hosting() == Hosting::Race) {
        let (name, room) = (game.info().name, TestRoom::open(plan(game.info().name, &[])));
        let mut spectator = room.watch();
        let [mut ann, mut bob] = room.start(["Ann", "Bob"]);
        assert_eq!(ann.view, bob.view, "{name}");
        assert!(ann.ask(Request::Hint).is_err() && ann.ask(Request::Undo).is_err(), "{name}");
        assert_eq!(ann.ask(Request::GiveUp), Ok(()));
        for client in [&mut ann, &mut bob, &mut spectator] {
            client.wait_until(|client| client.room().standings.first().is_some_and(|it| it.outcome.is_some()));
        }
        assert!(ann.room().command.as_ref().unwrap().contains("--seed 987654321"), "{name}");
        assert_eq!((&bob.room().command, &spectator.room().command, &spectator.view), (&None, &None, &None), "{name}");
    }
}
