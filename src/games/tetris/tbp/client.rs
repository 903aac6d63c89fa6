//! Asks an outside bot for its moves.

use std::thread;
use std::time::{Duration, Instant};

use super::messages::{BotMessage, BotMove, GameMessage, Randomizer, Start};
use super::position::Position;
use super::process::BotProcess;
use crate::games::tetris::coach::{Placement, Route, route_to, routes_of};
use crate::games::tetris::field::Block;
use crate::games::tetris::moves::Input;
use crate::games::tetris::opponent::BotFailure;
use crate::games::tetris::piece::{Kind, ROWS};
use crate::games::tetris::view::View;
use crate::rules::Thinking;

/// How long a bot may take to get ready, or to answer.
const PATIENCE: Duration = Duration::from_secs(10);
/// How long a bot is left to think about a new position, and how often a wait checks whether it was cancelled.
const PAUSE: Duration = Duration::from_millis(10);
/// A bot that has had no time to think may suggest nothing, so it is asked up to this many times.
const ASKS: usize = 100;
/// How many of the moves in one suggestion are tried.
const MOST_MOVES: usize = 200;

/// An opponent that is another program.
pub struct ExternalBot {
    process: BotProcess,
    pub(super) patience: Duration,
    is_ready: bool,
    /// The position that the bot is thinking about, and the pieces that it was told are left in the bag.
    known: Option<(Position, Vec<Kind>)>,
}

impl ExternalBot {
    /// Starts the program, without waiting for it to get ready.
    pub fn start(command: &str) -> Result<Self, BotFailure> {
        let process = BotProcess::spawn(command).ok_or(BotFailure::NotStarted)?;
        Ok(Self { process, patience: PATIENCE, is_ready: false, known: None })
    }

    /// Returns the inputs that make the bot's move in this view. They end with the hard drop.
    pub fn choose(&mut self, view: &View, thinking: &Thinking) -> Result<Vec<Input>, BotFailure> {
        if !self.is_ready {
            self.wait_for(thinking, |message| matches!(message, BotMessage::Info { .. }).then_some(()))?;
            self.process.send(GameMessage::Rules { randomizer: "seven_bag".into() });
            self.wait_for(thinking, |message| matches!(message, BotMessage::Ready).then_some(()))?;
            self.is_ready = true;
        }
        let position = self.bring_up_to_date(view);
        let legal = |suggested: BotMove| Some((suggested, route_for(view, suggested.into())?));
        let (suggested, route) =
            self.suggestion(thinking)?.into_iter().take(MOST_MOVES).find_map(legal).ok_or(BotFailure::IllegalMove)?;
        self.process.send(GameMessage::Play { r#move: suggested });
        self.known = position.after(suggested.into()).map(|position| (position, left_in_bag(view)));
        Ok(route.inputs)
    }

    /// Tells the bot the new pieces. After garbage or any other surprise, the protocol's only way is to start again.
    fn bring_up_to_date(&mut self, view: &View) -> Position {
        let position = Position {
            stack: *view.field.stack(),
            hold: view.hold,
            queue: std::iter::once(view.falling.piece.kind).chain(view.next.0.iter().copied()).collect(),
            combo: view.totals.clears_in_a_row,
            back_to_back: view.totals.back_to_back,
        };
        if let Some((mut known, bag)) = self.known.take() {
            let new: Vec<Kind> = position.queue.iter().skip(known.queue.len()).copied().collect();
            known.queue.extend(&new);
            if known == position && new.first().is_none_or(|piece| bag.contains(piece)) {
                for piece in new {
                    self.process.send(GameMessage::NewPiece { piece });
                }
                return position;
            }
            self.process.send(GameMessage::Stop);
        }
        let letter = |block| match block {
            Block::Empty => None,
            Block::Of(kind) => Some(kind.letter().to_string()),
            Block::Garbage => Some("G".into()),
        };
        self.process.send(GameMessage::Start(Start {
            hold: position.hold,
            queue: position.queue.clone().into(),
            combo: position.combo,
            back_to_back: position.back_to_back,
            board: (0..ROWS).map(|y| view.field.row(y).map(letter)).collect(),
            randomizer: Some(Randomizer::SevenBag { bag_state: left_in_bag(view) }),
        }));
        position
    }

    fn suggestion(&self, thinking: &Thinking) -> Result<Vec<BotMove>, BotFailure> {
        for _ in 0..ASKS {
            thread::sleep(PAUSE);
            self.process.send(GameMessage::Suggest);
            let moves = self.wait_for(thinking, |message| match message {
                BotMessage::Suggestion { moves } => Some(moves),
                _ => None,
            })?;
            if !moves.is_empty() {
                return Ok(moves);
            }
        }
        Err(BotFailure::NoMove)
    }

    /// Reads messages until `take` accepts one.
    fn wait_for<T>(&self, thinking: &Thinking, take: impl Fn(BotMessage) -> Option<T>) -> Result<T, BotFailure> {
        let began = Instant::now();
        while began.elapsed() < self.patience && !thinking.is_cancelled() {
            match self.process.receive(PAUSE)? {
                Some(BotMessage::Error) => return Err(BotFailure::RulesRefused),
                message => {
                    if let Some(taken) = message.and_then(&take) {
                        return Ok(taken);
                    }
                }
            }
        }
        Err(BotFailure::TimedOut)
    }
}

/// Finds a way to a bot's placement. Bots differ on what counts as a spin, so the same cells with another will do.
fn route_for(view: &View, placement: Placement) -> Option<Route> {
    let has_same_cells = |route: &Route| route.placement.piece.sorted_cells() == placement.piece.sorted_cells();
    route_to(view, placement).or_else(|| routes_of(view, placement.piece.kind).find(has_same_cells))
}

/// Works out which pieces are left in the bag after the previews, as a player can by counting.
fn left_in_bag(view: &View) -> Vec<Kind> {
    let seen = [view.falling.piece.kind].into_iter().chain(view.next.0.iter().copied());
    let dealt = (view.totals.pieces % 7) as usize + usize::from(view.hold.is_some()) + 1 + view.next.0.len();
    let drawn: Vec<Kind> = seen.rev().take(dealt % Kind::ALL.len()).collect();
    Kind::ALL.into_iter().filter(|kind| !drawn.contains(kind)).collect()
}
