//! `cursesgames tbp`: the coach as a bot for other programs.

use std::io::{self, BufRead, Write};

use super::messages::{BotMessage, BotMove, GameMessage, LONGEST_LINE, Start, read_line};
use super::position::Position;
use crate::games::tetris::coach::Planner;
use crate::games::tetris::field::Stack;
use crate::games::tetris::piece::{Kind, ROWS};
use crate::i18n::tr;
use crate::rules::Effort;
use crate::ui::{clean, truncate};

/// How many moves a suggestion offers after the best, for a game whose rules do not allow that one.
const FALLBACKS: usize = 4;

/// Answers messages until `quit` or the end of the input. The coach thinks only when it is asked for a suggestion.
pub fn serve(input: &mut dyn BufRead, output: &mut dyn Write, effort: Effort) -> io::Result<()> {
    let mut send = |message: BotMessage| {
        output.write_all((serde_json::to_string(&message)? + "\n").as_bytes())?;
        output.flush()
    };
    let (name, version) = (env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION").into());
    send(BotMessage::Info { name: name.into(), version, author: name.into(), features: Vec::new() })?;
    let mut position: Option<Position> = None;
    for number in 1_u64.. {
        let Some(line) = read_line(&mut *input)? else { break };
        let fault =
            |cause: String| io::Error::new(io::ErrorKind::InvalidData, tr!("message {number}: {cause}", number, cause));
        if line.len() > LONGEST_LINE {
            return Err(fault(tr!("it is longer than 1 MiB")));
        }
        match serde_json::from_slice(&line).map_err(|error| fault(truncate(&clean(&error.to_string()), 200)))? {
            GameMessage::Rules { .. } => send(BotMessage::Ready)?,
            GameMessage::Start(start) => position = Some(starting_position(start).map_err(fault)?),
            GameMessage::Suggest => {
                let moves = position.as_ref().and_then(|position| suggest(position, effort)).unwrap_or_default();
                send(BotMessage::Suggestion { moves })?;
            }
            GameMessage::Play { r#move } => {
                let impossible = || fault(tr!("the piece of that move is not at hand, or does not fit there"));
                position = position.map(|it| it.after(r#move.into()).ok_or_else(impossible)).transpose()?;
            }
            GameMessage::NewPiece { piece } => position.iter_mut().for_each(|it| it.queue.push_back(piece)),
            GameMessage::Stop => position = None,
            GameMessage::Quit => break,
            GameMessage::Unknown => {}
        }
    }
    Ok(())
}

fn starting_position(Start { hold, queue, combo, back_to_back, board, .. }: Start) -> Result<Position, String> {
    if board.iter().skip(ROWS as usize).flatten().any(Option::is_some) {
        return Err(tr!("the board has blocks above row {most}", most = ROWS));
    }
    let column = |x: usize| board.iter().rfold(0, |bits, row| bits << 1 | u64::from(row[x].is_some()));
    Ok(Position { stack: Stack(std::array::from_fn(column)), hold, queue: queue.into(), combo, back_to_back })
}

fn suggest(position: &Position, effort: Effort) -> Option<Vec<BotMove>> {
    // With no falling piece, not even the held one can be played.
    position.queue.front()?;
    let pieces: Vec<Kind> = position.hold.iter().chain(&position.queue).copied().take(Planner::MOST_PIECES).collect();
    let planner = Planner::new(&position.stack, &pieces, position.back_to_back, position.combo, effort)?;
    let choices = planner.choices();
    let best = planner.best_placement(&choices)?;
    let fallbacks = planner.search().shortlist(&choices, FALLBACKS).into_iter().filter(|&other| other != best);
    Some(std::iter::once(best).chain(fallbacks).map(BotMove::from).collect())
}
