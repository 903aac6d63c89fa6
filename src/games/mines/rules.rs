//! The rules of Minesweeper: opening, flooding, chording and flagging.

use serde::{Deserialize, Serialize};

use super::board::{Board, Tile};
use super::deal::Start;
use super::grid::{Cell, Place};
use super::layout::Layout;
use super::moves::{Event, Move, MoveKind, Refusal};
use super::view::{Revealed, View};
use crate::rules::{AddressedEvent, Masked, Outcome, Rules, Viewer};

/// Whether the player has put a flag on the board, which decides if a win counts as one without flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum FlagUse {
    /// A flag has been placed. A save from before flags were tracked reads as this too, from its first position on.
    #[default]
    Used,
    NotYet,
    /// The game was started with `--no-flags`.
    Forbidden,
}

/// Where the mines are, or what will decide it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MineSource {
    /// The mines are laid at the first `open`.
    Seed(Masked<u64>),
    Laid(Layout),
}

/// The whole position, as a save stores it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Minesweeper {
    pub(super) board: Board,
    pub(super) mines: usize,
    pub(super) start: Start,
    /// The cell that the mines were laid around. Until they are laid, it is the one that is marked to start from.
    pub(super) first: Option<Place>,
    /// Where the last move was made.
    pub(super) last: Option<Place>,
    /// Every click so far, the wasted ones included.
    pub(super) clicks: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) wasted_clicks: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) flag_use: FlagUse,
    pub(super) secret: MineSource,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Minesweeper {
    pub(super) fn new(board: Board, mines: usize, start: Start, secret: MineSource) -> Self {
        let flag_use = FlagUse::default();
        Self { board, mines, start, first: None, last: None, clicks: 0, wasted_clicks: 0, flag_use, secret }
    }

    pub(super) fn layout(&self) -> Option<&Layout> {
        match &self.secret {
            MineSource::Seed(_) => None,
            MineSource::Laid(layout) => Some(layout),
        }
    }

    /// Returns the cell of a move, if the board allows that move.
    fn target(&self, played: &Move) -> Result<Cell, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::Over);
        }
        let grid = self.board.grid();
        let cell = grid.cell(played.place).ok_or(Refusal::Outside(grid))?;
        match (played.kind, self.board[cell]) {
            (MoveKind::Flag, _) if self.flag_use == FlagUse::Forbidden => Err(Refusal::NoFlags),
            (MoveKind::Chord, Tile::Open(number)) => {
                let flags = grid.around(cell).filter(|&near| self.board[near] == Tile::Flag).count();
                if self.board.openable_around(cell).is_empty() {
                    Err(Refusal::NothingToOpen)
                } else if flags == usize::from(number) {
                    Ok(cell)
                } else {
                    Err(Refusal::FlagsDiffer { number, flags })
                }
            }
            (MoveKind::Chord, _) => Err(Refusal::NotANumber),
            (_, Tile::Open(_)) => Err(Refusal::AlreadyOpen),
            (MoveKind::Open, Tile::Flag) => Err(Refusal::Flagged),
            _ => Ok(cell),
        }
    }

    /// Takes the mines from the first `open`, and refuses a layout on any other move.
    fn lay_mines(&mut self, played: &Move) -> Result<(), Refusal> {
        let is_due = played.kind == MoveKind::Open && self.layout().is_none();
        match &played.layout {
            None if !is_due => Ok(()),
            Some(layout) if is_due && layout.fits(self.board.grid(), self.mines) => {
                (self.secret, self.first) = (MineSource::Laid(layout.clone()), Some(played.place));
                Ok(())
            }
            _ => Err(Refusal::Unknown),
        }
    }

    /// Opens the cells, and floods on from each blank.
    fn open(&mut self, mut waiting: Vec<Cell>, from: Place) -> Vec<Event> {
        let MineSource::Laid(layout) = &self.secret else { return Vec::new() };
        let (grid, before, mut events) = (self.board.grid(), self.board.opened(), Vec::new());
        while let Some(cell) = waiting.pop() {
            if !self.board[cell].can_open() {
                continue;
            }
            let tile = if layout.has_mine(cell) { Tile::Exploded } else { Tile::Open(layout.number(grid, cell)) };
            self.board.set(cell, tile);
            match tile {
                Tile::Open(0) => waiting.extend(grid.around(cell)),
                Tile::Exploded => events.push(Event::Exploded(grid.place(cell))),
                _ => {}
            }
        }
        let cells = self.board.opened() - before;
        (cells > 0).then_some(Event::Opened { from, cells }).into_iter().chain(events).collect()
    }

    /// Puts a flag or a mark on a cell, or takes it off if it is there already.
    fn toggle(&mut self, cell: Cell, tile: Tile, put_on: fn(Place) -> Event) -> Vec<Event> {
        let place = self.board.grid().place(cell);
        let (tile, event) =
            if self.board[cell] == tile { (Tile::Hidden, Event::Cleared(place)) } else { (tile, put_on(place)) };
        self.board.set(cell, tile);
        vec![event]
    }

    fn agrees_with(&self, layout: &Layout) -> bool {
        let grid = self.board.grid();
        layout.fits(grid, self.mines)
            && grid.cells().all(|cell| match self.board[cell] {
                Tile::Open(number) => !layout.has_mine(cell) && number == layout.number(grid, cell),
                Tile::Exploded => layout.has_mine(cell),
                _ => true,
            })
    }
}

impl Rules for Minesweeper {
    type Move = Move;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;

    fn parse(text: &str) -> Result<Move, Refusal> {
        Move::parse(text).ok_or(Refusal::Unknown)
    }

    fn admit(&self, proposed: Move) -> Result<Move, Refusal> {
        if proposed.layout.is_some() {
            return Err(Refusal::Unknown);
        }
        let (MineSource::Seed(seed), MoveKind::Open) = (&self.secret, proposed.kind) else { return Ok(proposed) };
        let layout = self.start.deal(self.board.grid(), self.mines, self.target(&proposed)?, **seed);
        Ok(Move { layout: Some(layout.ok_or(Refusal::NeedsGuessing)?), ..proposed })
    }

    fn apply(&mut self, played: &Move) -> Result<Vec<AddressedEvent<Event>>, Refusal> {
        let cell = self.target(played)?;
        self.lay_mines(played)?;
        self.last = Some(played.place);
        self.clicks = self.clicks.saturating_add(1 + u64::from(played.wasted));
        self.wasted_clicks = self.wasted_clicks.saturating_add(played.wasted.into());
        if played.kind == MoveKind::Flag {
            self.flag_use = FlagUse::Used;
        }
        let events = match played.kind {
            MoveKind::Open => self.open(vec![cell], played.place),
            MoveKind::Chord => self.open(self.board.openable_around(cell), played.place),
            MoveKind::Flag => self.toggle(cell, Tile::Flag, Event::Flagged),
            MoveKind::Mark => self.toggle(cell, Tile::Mark, Event::Marked),
        };
        Ok(events.into_iter().map(AddressedEvent::all).collect())
    }

    fn view(&self, viewer: Viewer) -> View {
        let shown = self.layout().filter(|_| viewer == Viewer::Moderator || self.outcome().is_some());
        View {
            board: self.board.clone(),
            mines: self.mines,
            start: self.start,
            start_at: self.first.filter(|_| self.board.is_unopened()),
            last: self.last,
            clicks: self.clicks,
            wasted_clicks: self.wasted_clicks,
            no_flags: self.flag_use == FlagUse::Forbidden,
            revealed: shown.map(|layout| Revealed::new(layout.clone(), &self.board)),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.board.has_exploded() {
            return Some(Outcome::Lost);
        }
        (self.board.opened() + self.mines == self.board.grid().area()).then_some(Outcome::Won)
    }

    fn validate(&self) -> Result<(), String> {
        let grid = self.board.grid();
        let fault = if self.mines > self.start.most_mines(grid) {
            "there are too many mines"
        } else if self.wasted_clicks > self.clicks {
            "there are more wasted clicks than clicks"
        } else if [self.first, self.last].into_iter().flatten().any(|place| grid.cell(place).is_none()) {
            "a cell is off the board"
        } else if !self.layout().map_or(self.board.is_unopened(), |layout| self.agrees_with(layout)) {
            "the board does not agree with the mines"
        } else {
            return Ok(());
        };
        Err(fault.into())
    }
}
