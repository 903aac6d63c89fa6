//! The options, the field that they describe, and the record table for each combination of them.

use strum::VariantArray;

use super::field::{Field, SIDES};
use super::maze::{BUILT_IN, BuiltInMaze, Maze, SMALLEST_SIDE};
use super::rules::Snake;
use super::screen::field_that_fills;
use super::speed::{SPEEDS, SpeedCurve};
use super::view::MOST_FOODS;
use crate::engine::{FileOption, GameOptions, OptionKind, OptionReader, OptionSpec, Setup, SetupError, parse_size};
use crate::files::decode;
use crate::i18n::{list, msg, tr, trn};
use crate::ui::{Size, clean};

const USUAL_SIZE: Size = Size::new(18, 18);
const NO_MAZE: &str = "none";

pub struct Options {
    size: String,
    maze: String,
    wrap: bool,
    foods: u8,
    pace: SpeedCurve,
    speed: u8,
}

impl GameOptions for Options {
    fn read(options: &mut OptionReader) -> Self {
        let sizes = [
            ("18x18", msg!("18×18")),
            ("10x10", msg!("10×10")),
            ("30x30", msg!("30×30")),
            ("fit", msg!("Fit the window")),
        ];
        let size_help = msg!("Cells inside the walls, from 4x4 to 100x100, or fit");
        let size = OptionSpec::choice("size", &sizes, msg!("Size"), size_help).value_name("WxH").open();

        let built_in = BUILT_IN.iter().map(|maze| (maze.name, maze.label));
        let mazes: Vec<_> = std::iter::once((NO_MAZE, msg!("maze" => "None"))).chain(built_in).collect();
        let maze_help = msg!("A built-in maze, for 18x18 or more, or a file with rows of # and . that sets the size");
        let maze = OptionSpec::choice("maze", &mazes, msg!("Maze"), maze_help).value_name("NAME|FILE").open();

        let wrap_help = msg!("No outer walls: each edge leads to the one opposite");
        let wrap = OptionSpec::new("wrap", OptionKind::Flag, msg!("Wrap around"), wrap_help);

        let foods_help = msg!("How many foods are on the field at once");
        let foods = OptionSpec::new("foods", OptionKind::Number(1..=MOST_FOODS.into()), msg!("Foods"), foods_help);

        let paces: Vec<_> = SpeedCurve::VARIANTS.iter().map(|pace| (pace, pace.label())).collect();
        let pace = OptionSpec::choice("pace", &paces, msg!("snake" => "Pace"), msg!("How quickly the snake speeds up"))
            .note(|name| name.parse().ok().map(SpeedCurve::note))
            .menu_default(SpeedCurve::Gentle);

        let speeds = OptionKind::Number((*SPEEDS.start()).into()..=(*SPEEDS.end()).into());
        let speed_help = msg!("From 1, a step in 150 ms, to 7, a step in 30 ms");
        let speed = OptionSpec::new("speed", speeds, msg!("Starting speed"), speed_help);
        Self {
            size: options.value(size, sizes[0].0.into()),
            maze: options.value(maze, NO_MAZE.into()),
            wrap: options.flag(wrap),
            foods: options.value(foods, 1),
            pace: options.value(pace, SpeedCurve::Classic),
            speed: options.value(speed, *SPEEDS.start()),
        }
    }
}

impl Options {
    pub fn start(&self, setup: &mut Setup) -> Result<Snake, SetupError> {
        let (field, maze) = match BuiltInMaze::named(&self.maze) {
            Some(maze) => self.built_in_maze(maze, setup)?,
            None if self.maze == NO_MAZE => (self.field(setup)?, Maze::default()),
            None => self.maze_from_file(setup)?,
        };
        Snake::new(field, maze, self.foods, self.pace, self.speed, setup.dice()).ok_or_else(|| {
            let why = tr!("there is no room to start: the snake needs four free cells in a line, and a way round");
            SetupError::Failure(format!("{}: {why}", clean(&self.maze)))
        })
    }

    fn field(&self, setup: &mut Setup) -> Result<Field, SetupError> {
        let Size { width, height } = if self.size == "fit" {
            let Size { width, height } = setup.room.map_or(USUAL_SIZE, field_that_fills);
            let least = if self.maze == NO_MAZE { *SIDES.start() } else { SMALLEST_SIDE.into() };
            let size = Size::new(width.clamp(least, *SIDES.end()), height.clamp(least, *SIDES.end()));
            setup.settle("size", format!("{}x{}", size.width, size.height));
            size
        } else {
            parse_size("size", &self.size, SIDES)?
        };
        Ok(Field { width: width as u8, height: height as u8, wrap: self.wrap })
    }

    fn built_in_maze(&self, maze: &BuiltInMaze, setup: &mut Setup) -> Result<(Field, Maze), SetupError> {
        let Field { width, height, wrap } = self.field(setup)?;
        if width.min(height) < SMALLEST_SIDE {
            let side = SMALLEST_SIDE;
            return Err(SetupError::Usage(tr!("a built-in maze needs a size of at least {side}x{side}", side)));
        }
        let field = Field { width: width & !1, height: height & !1, wrap };
        Ok((field, maze.on(field)))
    }

    fn maze_from_file(&self, setup: &mut Setup) -> Result<(Field, Maze), SetupError> {
        let file = setup.read_file(&FileOption { name: "maze", path: self.maze.clone() }).map_err(|error| {
            let names = list(BUILT_IN.iter().map(|maze| maze.name));
            SetupError::Failure(tr!("{error} (the built-in mazes are {names})", error, names))
        })?;
        Maze::parse(&decode(&file.bytes), self.wrap).map_err(|why| file.fault(why))
    }
}

/// Returns the name of a game's record table, such as `18×18 wrap maze=rooms foods=3 gentle`.
pub fn table_name(snake: &Snake) -> String {
    let Field { width, height, wrap } = snake.field;
    let words = [
        Some(format!("{width}×{height}")),
        wrap.then(|| "wrap".into()),
        (!snake.maze.is_open_field()).then(|| format!("maze={}", snake.maze.name)),
        (snake.food_count > 1).then(|| format!("foods={}", snake.food_count)),
        (snake.pace != SpeedCurve::Classic).then(|| snake.pace.to_string()),
    ];
    words.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Puts the name of a record table into the player's words.
pub fn table_label(name: &str) -> Option<String> {
    let label = |word: &str| match word.split_once('=') {
        Some(("maze", name)) => Some(maze_label(name)),
        Some(("foods", count)) => Some(trn!(count.parse::<u64>().ok()?, "{count} food", "{count} foods")),
        _ if word == "wrap" => Some(tr!("Wrap around")),
        _ if word.contains('×') => Some(word.into()),
        _ => word.parse().ok().map(|pace: SpeedCurve| pace.label().to_string()),
    };
    name.split(' ').map(label).collect::<Option<Vec<_>>>().map(list)
}

pub fn maze_label(name: &str) -> String {
    let short: String = name.chars().take(4).collect();
    BuiltInMaze::named(name).map_or_else(|| tr!("Maze {short}", short), |maze| maze.label.to_string())
}
