//! The options, and the opening position that they lead to.

use std::path::Path;

use strum::VariantArray;

use super::dealer::{Dealer, Queue};
use super::falling::FASTEST_LEVEL;
use super::garbage::Cheese;
use super::layout::{Layout, holds_fumen};
use super::mode::{MAX_GOAL, Mode, Speed, USUAL_SPRINT_LINES};
use super::opponent::{Difficulty, Opponent};
use super::rules::Tetris;
use super::versus::{MAX_ROUNDS, Match};
use super::well::Well;
use crate::engine::{FileOption, GameOptions, OptionKind, OptionPlace, OptionReader, OptionSpec, Setup, SetupError};
use crate::files::decode;
use crate::i18n::{msg, thousands, tr};
use crate::rules::Dice;
use crate::ui::{clean, truncate};

/// The value of `--opponent` that a host sets. The game is then one well, and its garbage comes as moves.
pub const NETWORK_OPPONENT: &str = "network";
const USUAL_CHEESE_ROWS: u64 = 10;
const USUAL_ROUNDS: u8 = 3;
const USUAL_DIFFICULTY: Difficulty = Difficulty::Medium;
/// Where `bench` stops a game without an end, which the coach would never lose.
const BENCH_PIECES: u64 = 20_000;

/// Each option that belongs to one mode is `None` unless it was given, because giving it selects that mode.
pub struct Options {
    mode: Option<Mode>,
    lines: Option<String>,
    garbage: Option<u64>,
    opponent: Option<String>,
    pub opponent_command: Option<String>,
    rounds: Option<u8>,
    level: u64,
    queue: Option<String>,
    field: Option<FileOption>,
    pieces: Option<u64>,
}

impl GameOptions for Options {
    fn read(options: &mut OptionReader) -> Self {
        let only_in = |mode| OptionPlace::MenuWhen("mode", mode);
        let up_to = |most: u64| OptionKind::Number(1..=most as i64);
        let modes: Vec<_> = Mode::VARIANTS.iter().map(|mode| (mode, mode.label())).collect();
        let lengths = [(20, msg!("20 lines")), (40, msg!("40 lines")), (100, msg!("100 lines"))];
        let bots = Difficulty::VARIANTS.iter().map(|level| (level.to_string(), level.label()));
        let opponents: Vec<_> = bots.chain([("human".into(), Opponent::Human.label())]).collect();

        let mode = OptionSpec::choice("mode", &modes, msg!("Mode"), msg!("What to play for"))
            .note(|name| name.parse().ok().map(Mode::note));
        let lines = OptionSpec::choice("lines", &lengths, msg!("Lines"), msg!("How many lines a sprint is"));
        let lines = OptionSpec { default: Some(USUAL_SPRINT_LINES.to_string()), ..lines.open().value_name("N") };
        let garbage = OptionSpec::new("garbage", up_to(MAX_GOAL), msg!("Rows to dig"), msg!("How many rows of cheese"));
        let garbage = OptionSpec { default: Some(USUAL_CHEESE_ROWS.to_string()), ..garbage };
        let help = msg!("In versus: one of our bots, or a second person at this keyboard");
        let opponent = OptionSpec::choice("opponent", &opponents, msg!("tetris" => "Opponent"), help).open();
        let opponent = OptionSpec { default: Some(USUAL_DIFFICULTY.to_string()), ..opponent };
        let help = msg!("In versus: run a bot that speaks the Tetris Bot Protocol, at the pace of --opponent");
        let command = OptionSpec::new("opponent-command", OptionKind::Text, msg!("Outside bot"), help);
        let help = msg!("In versus: the match is the best of this many rounds");
        let rounds = OptionSpec::new("rounds", up_to(MAX_ROUNDS.into()), msg!("tetris" => "Rounds"), help);
        let rounds = OptionSpec { default: Some(USUAL_ROUNDS.to_string()), ..rounds };
        let help = msg!("Higher is faster, and scores more");
        let level = OptionSpec::new("level", up_to(FASTEST_LEVEL), msg!("Starting level"), help);
        let queue =
            OptionSpec::new("queue", OptionKind::Text, msg!("Queue"), msg!("Deal these pieces first, such as TSZI"));
        let help = msg!("Start from rows of # and ., a solver's field or a fumen, which may also be given directly");
        let field = OptionSpec::new("field", OptionKind::File, msg!("Field"), help);
        let help = msg!("Play this many pieces, with the level held as it starts");
        let pieces = OptionSpec::new("pieces", up_to(1_000_000_000), msg!("Pieces"), help);
        Self {
            mode: options.optional(mode),
            lines: options.optional(lines.place(only_in("sprint"))),
            garbage: options.optional(garbage.place(only_in("cheese"))),
            opponent: options.optional(opponent.menu_default(Difficulty::Easy).place(only_in("versus"))),
            opponent_command: options.optional(command.value_name("COMMAND").place(OptionPlace::CommandLine).unsaved()),
            rounds: options.optional(rounds.place(only_in("versus"))),
            level: options.value(level, 1),
            queue: options.optional(queue.value_name("PIECES").place(OptionPlace::CommandLine).by_hand()),
            field: options.file(field.place(OptionPlace::CommandLine).by_hand()),
            pieces: options.optional(pieces.place(OptionPlace::Bench)),
        }
    }
}

impl Options {
    /// Returns the mode that was asked for, or else the one that the other options belong to.
    fn mode(&self) -> Result<Option<Mode>, SetupError> {
        let particular = [
            ("lines", self.lines.is_some(), Mode::Sprint),
            ("garbage", self.garbage.is_some(), Mode::Cheese),
            ("opponent", self.opponent.is_some(), Mode::Versus),
            ("opponent-command", self.opponent_command.is_some(), Mode::Versus),
            ("rounds", self.rounds.is_some(), Mode::Versus),
        ];
        let mut chosen = self.mode;
        for (name, _, mode) in particular.into_iter().filter(|&(_, is_given, _)| is_given) {
            if *chosen.get_or_insert(mode) != mode {
                return Err(SetupError::Usage(tr!("--{name} is only for --mode {mode}", name, mode)));
            }
        }
        Ok(chosen)
    }

    /// Returns the length of a sprint, unless it is the usual one.
    fn sprint_lines(&self) -> Result<Option<u64>, SetupError> {
        let Some(text) = &self.lines else { return Ok(None) };
        let lines = text.trim().parse().ok().filter(|lines| (1..=MAX_GOAL).contains(lines)).ok_or_else(|| {
            let (most, given) = (thousands(MAX_GOAL), shortened(text));
            let why = tr!(
                "--{name} is a number from {least} to {most}, not \"{given}\"",
                name = "lines",
                least = 1,
                most,
                given
            );
            SetupError::Usage(why)
        })?;
        Ok((lines != USUAL_SPRINT_LINES).then_some(lines))
    }

    /// Returns the opponent on this machine, or `None` in a network game.
    fn opponent(&self) -> Result<Option<Opponent>, SetupError> {
        let name = self.opponent.clone().unwrap_or_else(|| USUAL_DIFFICULTY.to_string());
        let why = match (name.as_str(), name.parse(), &self.opponent_command) {
            (_, Ok(level), None) => return Ok(Some(Opponent::Bot(level))),
            (_, Ok(level), Some(command)) if shlex::split(command).is_some_and(|words| !words.is_empty()) => {
                return Ok(Some(Opponent::External(level)));
            }
            ("human", _, None) => return Ok(Some(Opponent::Human)),
            (NETWORK_OPPONENT, _, None) => return Ok(None),
            (_, Ok(_), Some(_)) => tr!("--opponent-command is empty, or has a quotation mark that is not closed"),
            ("human", _, Some(_)) => tr!("--opponent human and --opponent-command cannot be given together"),
            _ => tr!("--opponent is easy, medium, hard, max or human, not \"{given}\"", given = shortened(&name)),
        };
        Err(SetupError::Usage(why))
    }
}

fn shortened(text: &str) -> String {
    truncate(&clean(text), 40)
}

fn read_layout(setup: &mut Setup, option: &FileOption) -> Result<Layout, SetupError> {
    if holds_fumen(&option.path) && !Path::new(&option.path).is_file() {
        return Layout::parse(&option.path).map_err(|why| SetupError::Usage(format!("--field: {why}")));
    }
    let file = setup.read_file(option)?;
    Layout::parse(&decode(&file.bytes)).map_err(|why| file.fault(why))
}

pub fn start(setup: &mut Setup) -> Result<Tetris, SetupError> {
    let options: Options = setup.options();
    let pieces = options.pieces.filter(|_| setup.bench);
    let mode = options.mode()?.unwrap_or(if pieces.is_some() { Mode::Endless } else { Mode::Marathon });
    let piece_limit =
        pieces.or((setup.bench && matches!(mode, Mode::Endless | Mode::Practice)).then_some(BENCH_PIECES));
    let speed = if piece_limit.is_some() && mode != Mode::Practice {
        Speed::Fixed(options.level)
    } else {
        mode.speed(options.level)
    };

    let queue = options.queue.clone().map(Queue::try_from).transpose();
    let queue = queue.map_err(|why| SetupError::Usage(format!("--queue: {why}")))?;
    let mut layout = options.field.as_ref().map(|it| read_layout(setup, it)).transpose()?.unwrap_or_default();
    let cheese_rows = (mode == Mode::Cheese).then(|| options.garbage.unwrap_or(USUAL_CHEESE_ROWS));
    let mut cheese = cheese_rows.map(|rows| Cheese::new(rows, Dice::stream(setup.seed, "cheese")));
    if let Some(cheese) = &mut cheese {
        cheese.refill(&mut layout.field);
    }
    let dealer = Dealer::new(queue.unwrap_or(layout.queue), setup.dice());
    let well = Well { hold: layout.hold, cheese, ..Well::new(layout.field, dealer, speed) };

    let rounds = options.rounds.unwrap_or(USUAL_ROUNDS);
    let opponent = options.opponent()?.filter(|_| mode == Mode::Versus);
    let versus = opponent.map(|opponent| Match::new(opponent, rounds, &well, setup.seed));
    Ok(Tetris { chosen_goal: options.sprint_lines()?.or(cheese_rows), versus, piece_limit, ..Tetris::new(mode, well) })
}
