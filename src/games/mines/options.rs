//! The options of Minesweeper, and the opening position that they give.

use std::path::Path;

use super::board::Board;
use super::deal::Start;
use super::formats::{ImportedBoard, is_game_id, read_board};
use super::grid::{self, Cell, Grid, SIDES};
use super::moves::MoveKind;
use super::rules::{FlagUse, MineSource, Minesweeper};
use crate::engine::{
    FileOption, GameOptions, OptionKind, OptionPlace, OptionReader, OptionSpec, SeedSource, Setup, SetupError,
    parse_size,
};
use crate::files::decode;
use crate::i18n::{Msg, msg, thousands, tr};
use crate::rules::{Masked, OptionValues, Rules};
use crate::ui::{clean, truncate};

const CUSTOM: &str = "custom";
const CUSTOM_SIZE: &str = "24x16";
/// Without `--mines`, a custom board has one mine for this many cells.
const CELLS_TO_A_MINE: usize = 6;
/// The most columns of a bad value that an error repeats.
const LONGEST_ECHO: i32 = 20;

/// One of the three standard boards.
pub struct Level {
    pub name: &'static str,
    pub label: Msg,
    grid: Grid,
    mines: usize,
}

static LEVELS: [Level; 3] = [
    Level { name: "beginner", label: msg!("Beginner"), grid: Grid::new(9, 9), mines: 10 },
    Level { name: "intermediate", label: msg!("Intermediate"), grid: Grid::new(16, 16), mines: 40 },
    Level { name: "expert", label: msg!("Expert"), grid: Grid::new(30, 16), mines: 99 },
];

impl Level {
    pub fn named(name: &str) -> Option<&'static Self> {
        LEVELS.iter().find(|level| level.name == name)
    }

    fn note(&self) -> String {
        tr!("{grid} with {mines} mines.", grid = self.grid, mines = self.mines)
    }

    pub fn of(grid: Grid, mines: usize) -> Option<&'static Self> {
        LEVELS.iter().find(|level| (level.grid, level.mines) == (grid, mines))
    }
}

pub struct Options {
    /// The standard board, or `None` for a custom one.
    level: Option<&'static Level>,
    /// The size as it was typed. Giving one makes the board custom, whatever the level.
    size: Option<String>,
    mines: Option<usize>,
    start: Start,
    no_flags: bool,
    /// Whether the game begins with its first cell already open.
    opened: bool,
    from: Option<String>,
    layout: Option<FileOption>,
}

impl GameOptions for Options {
    fn read(options: &mut OptionReader) -> Self {
        let when_custom = OptionPlace::MenuWhen("level", CUSTOM);

        let levels: Vec<_> =
            LEVELS.iter().map(|level| (level.name, level.label)).chain([(CUSTOM, msg!("Custom"))]).collect();
        let help = msg!("9×9 with 10 mines, 16×16 with 40, or 30×16 with 99");
        let level = OptionSpec::choice("level", &levels, msg!("Level"), help).note(|name| {
            Some(Level::named(name).map_or_else(|| tr!("Your own size and number of mines."), Level::note))
        });

        let help = msg!("Columns and rows of a custom board, up to 200x200");
        let size = OptionSpec::new("size", OptionKind::Text, msg!("Size"), help).value_name("WxH").place(when_custom);

        let counts = OptionKind::Number(1..=SIDES.end().pow(2) as i64 - 1);
        let help = msg!("Mines on a custom board; one cell in six if not given");
        let mines = OptionSpec::new("mines", counts, msg!("Mines"), help).place(when_custom);

        let starts = [Start::NoGuess, Start::Zero, Start::Safe].map(|start| (start, start.label()));
        let help = msg!("What the first cell promises: a board that never needs a guess, an opening, or only no mine");
        let start =
            OptionSpec::choice("start", &starts, msg!("Opening"), help).note(|name| name.parse::<Start>().ok()?.note());

        let help = msg!("Play without flags, for a record table of its own");
        let no_flags = OptionSpec::new("no-flags", OptionKind::Flag, msg!("No flags"), help);

        let help = msg!("Begin with the first cell already open, so that everyone with the seed has the same mines");
        let opened = OptionSpec::new("opened", OptionKind::Flag, msg!("Already open"), help);

        let help = msg!("With --seed, the cell that is marked to start from");
        let from = OptionSpec::new("from", OptionKind::Text, msg!("First cell"), help).value_name("ROW,COL");

        let help = msg!("Play on the mines of a drawn grid, a RAWVF replay or a game ID of Tatham's Mines");
        let layout = OptionSpec::new("layout", OptionKind::File, msg!("Layout"), help).by_hand();

        Self {
            level: Level::named(&options.value(level, LEVELS[0].name.to_owned())),
            size: options.optional(OptionSpec { default: Some(CUSTOM_SIZE.into()), ..size }),
            mines: options.optional(mines),
            start: options.value(start, Start::NoGuess),
            no_flags: options.flag(no_flags),
            opened: options.flag(opened.place(OptionPlace::CommandLine)),
            from: options.optional(from.place(OptionPlace::CommandLine)),
            layout: options.file(layout.place(OptionPlace::CommandLine)),
        }
    }
}

pub fn start(setup: &mut Setup) -> Result<Minesweeper, SetupError> {
    let options: Options = setup.options();
    let mut game = match &options.layout {
        Some(layout) => imported_game(setup, layout)?,
        None => dealt_game(setup, &options)?,
    };
    game.flag_use = if options.no_flags { FlagUse::Forbidden } else { FlagUse::NotYet };
    if let Some(place) = game.first.filter(|_| options.opened) {
        let opening = game.admit(MoveKind::Open.at(place)).and_then(|played| game.apply(&played));
        opening.map_err(|refusal| SetupError::Failure(refusal.to_string()))?;
    }
    Ok(game)
}

/// Starts on the mines of `--layout`, which names a file or is itself a game ID.
fn imported_game(setup: &mut Setup, option: &FileOption) -> Result<Minesweeper, SetupError> {
    let file = if is_game_id(&option.path) && !Path::new(&option.path).exists() {
        setup.provide_file(option.name, &option.path, option.path.clone().into_bytes())
    } else {
        setup.read_file(option)?
    };
    let ImportedBoard { grid, layout, first } = read_board(&decode(&file.bytes)).map_err(|why| file.fault(why))?;
    let game = Minesweeper::new(Board::new(grid), layout.count(grid), Start::Layout, MineSource::Laid(layout));
    Ok(Minesweeper { first: first.map(|cell| grid.place(cell)), ..game })
}

fn dealt_game(setup: &Setup, options: &Options) -> Result<Minesweeper, SetupError> {
    let (grid, mines) = board_for(options)?;
    let start = options.start;
    check_mines(grid, mines, start)?;
    let first = first_given(options, setup.origin, grid)?.unwrap_or(start.best_first(grid));
    // Some narrow boards have no such layout at any density, and only trying tells.
    if Level::of(grid, mines).is_none() && start.deal(grid, mines, first, setup.seed).is_none() {
        let why = tr!("no {grid} board with that many mines was found that needs no guess: use --start zero", grid);
        return Err(SetupError::Usage(why));
    }
    let first = (setup.origin != SeedSource::Random || options.opened).then(|| grid.place(first));
    Ok(Minesweeper { first, ..Minesweeper::new(Board::new(grid), mines, start, MineSource::Seed(Masked(setup.seed))) })
}

/// Returns the `--from` option that gives a friend this game. The mines are laid around the first cell, so they must
/// start from the same one.
pub fn settled(game: &Minesweeper) -> OptionValues {
    let first = game.first.filter(|_| game.start != Start::Layout);
    first.map(|grid::Place(row, column)| ("from".to_owned(), format!("{row},{column}"))).into_iter().collect()
}

/// Returns the cell of `--from`. It belongs to one seed, so the games that follow that one ignore it.
fn first_given(options: &Options, origin: SeedSource, grid: Grid) -> Result<Option<Cell>, SetupError> {
    let Some(text) = options.from.as_deref().filter(|_| matches!(origin, SeedSource::Seed(_))) else {
        return Ok(None);
    };
    let fault = || {
        tr!(
            "--from is ROW,COL on the {grid} board, not \"{given}\"",
            grid,
            given = truncate(&clean(text), LONGEST_ECHO)
        )
    };
    grid::Place::parse(text).and_then(|place| grid.cell(place)).map(Some).ok_or_else(|| SetupError::Usage(fault()))
}

/// Returns the board's shape and its number of mines.
fn board_for(options: &Options) -> Result<(Grid, usize), SetupError> {
    if let (Some(level), None) = (options.level, &options.size) {
        return Ok((level.grid, options.mines.unwrap_or(level.mines)));
    }
    let sides = *SIDES.start() as i32..=*SIDES.end() as i32;
    let size = parse_size("size", options.size.as_deref().unwrap_or(CUSTOM_SIZE), sides)?;
    let grid = Grid::new(size.width as usize, size.height as usize);
    Ok((grid, options.mines.unwrap_or((grid.area() / CELLS_TO_A_MINE).max(1))))
}

fn check_mines(grid: Grid, mines: usize, start: Start) -> Result<(), SetupError> {
    let holds = |start: &Start| mines <= start.most_mines(grid);
    if holds(&start) {
        return Ok(());
    }
    let most = |start: Start| thousands(start.most_mines(grid));
    let Some(other) = [Start::Zero, Start::Safe].into_iter().find(holds) else {
        let why = tr!(
            "a {grid} board holds at most {most} mines, and that with --start safe",
            grid,
            most = most(Start::Safe)
        );
        return Err(SetupError::Usage(why));
    };
    Err(SetupError::Usage(tr!(
        "a {grid} board holds at most {most} mines with --start {start}: use fewer, or --start {other}",
        grid,
        most = most(start),
        start,
        other,
    )))
}
