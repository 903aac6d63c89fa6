//! From options to an opening position.

use super::board::Board;
use super::deal::Start;
use super::grid::{Grid, SIDES};
use super::layout::Layout;
use super::rules::{Minesweeper, Secret};
use crate::games::kit::{Kind, Opt, Origin, Place, Setup, SetupError};
use crate::play::Masked;
use crate::text::{Msg, decode, msg, thousands, tr};

const CUSTOM: &str = "custom";
const CUSTOM_GRID: Grid = Grid::new(24, 16);
/// With no `--mines`, a custom board has one to so many cells.
const CELLS_TO_A_MINE: usize = 6;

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

    pub fn of(grid: Grid, mines: usize) -> Option<&'static Self> {
        LEVELS.iter().find(|level| (level.grid, level.mines) == (grid, mines))
    }
}

pub fn declare() -> Vec<Opt> {
    let levels: Vec<_> =
        LEVELS.iter().map(|level| (level.name, level.label)).chain([(CUSTOM, msg!("Custom"))]).collect();
    let starts = [Start::NoGuess, Start::Zero, Start::Safe].map(|start| (start.name(), start.label()));
    let counts = Kind::Number(1..=SIDES.end().pow(2) as i64 - 1);
    let when_custom = Place::MenuWhen("level", CUSTOM);
    vec![
        Opt::choice("level", &levels, msg!("Level"), msg!("9×9 with 10 mines, 16×16 with 40, or 30×16 with 99")),
        Opt::new("size", Kind::Text, msg!("Size"), msg!("Columns and rows of a custom board, up to 200x200"))
            .value_name("WxH")
            .place(when_custom),
        Opt::new("mines", counts, msg!("Mines"), msg!("Mines on a custom board; one cell in six if not given"))
            .place(when_custom),
        Opt::choice(
            "start",
            &starts,
            msg!("Start"),
            msg!("What the first cell promises: a board that never needs a guess, an opening, or only no mine"),
        ),
        Opt::new("layout", Kind::File, msg!("Layout"), msg!("Play on these mines, as they are: rows of * and ."))
            .place(Place::CommandLine)
            .by_hand(),
    ]
}

pub fn start(setup: &mut Setup) -> Result<Minesweeper, SetupError> {
    let game = |grid, mines, start, secret| Minesweeper {
        board: Board::new(grid),
        mines,
        start,
        first: None,
        last: None,
        clicks: 0,
        secret,
    };
    if let Some(file) = setup.file("layout")? {
        let (grid, layout) = Layout::from_rows(&decode(&file.bytes)).map_err(|why| file.fault(why))?;
        return Ok(game(grid, layout.count(grid), Start::Layout, Secret::Laid(layout)));
    }
    let (grid, mines) = board_for(setup)?;
    let start = setup.text("start").and_then(Start::parse).unwrap_or(Start::NoGuess);
    check_mines(grid, mines, start)?;
    let first = start.best_first(grid);
    // Some narrow boards have no such layout at any density, and only trying tells.
    if Level::of(grid, mines).is_none() && start.deal(grid, mines, first, setup.seed).is_none() {
        let why = tr!("no {grid} board with that many mines was found that needs no guess: use --start zero", grid);
        return Err(SetupError::Usage(why));
    }
    let first = (setup.origin != Origin::Random).then(|| grid.place(first));
    Ok(Minesweeper { first, ..game(grid, mines, start, Secret::Seed(Masked(setup.seed))) })
}

fn board_for(setup: &Setup) -> Result<(Grid, usize), SetupError> {
    let size = setup.size("size", *SIDES.start() as i32..=*SIDES.end() as i32)?;
    let custom = |grid: Grid| (grid, (grid.area() / CELLS_TO_A_MINE).max(1));
    let (grid, mines) = match (size, setup.text("level").and_then(Level::named)) {
        (Some(size), _) => custom(Grid::new(size.width as usize, size.height as usize)),
        (None, Some(level)) => (level.grid, level.mines),
        (None, None) => custom(CUSTOM_GRID),
    };
    Ok((grid, setup.number("mines").unwrap_or(mines)))
}

fn check_mines(grid: Grid, mines: usize, start: Start) -> Result<(), SetupError> {
    let holds = |start: &Start| mines <= start.most_mines(grid);
    if holds(&start) {
        return Ok(());
    }
    Err(SetupError::Usage(match [Start::Zero, Start::Safe].into_iter().find(holds) {
        Some(other) => tr!(
            "a {grid} board holds at most {most} mines with --start {start}: use fewer, or --start {other}",
            grid,
            most = thousands(start.most_mines(grid)),
            start = start.name(),
            other = other.name(),
        ),
        None => tr!(
            "a {grid} board holds at most {most} mines, and that with --start safe",
            grid,
            most = thousands(Start::Safe.most_mines(grid)),
        ),
    }))
}
