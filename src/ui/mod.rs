//! Screens as plain data: cells, panes, colours and keys. Nothing here knows curses.

mod area;
mod bindings;
mod canvas;
mod cell;
mod chart;
pub mod digits;
mod geometry;
mod input;
mod key;
mod layout;
pub mod letters;
mod line;
mod log;
mod looks;
mod palette;
mod style;
mod theme;

pub use area::Area;
pub use bindings::{Binding, KeyHint, Keymap, Rebindings, draw_key_hints};
pub use canvas::{Canvas, Spot, Spots};
pub use cell::Cell;
pub use chart::{bar, sparkline};
pub use geometry::{Point, Rect, Size};
pub use input::{Button, Gesture, Input, KeyboardLayout, Stroke};
pub use key::{Code, Key};
pub use layout::{Arrangement, Needs, Panes};
pub use line::Line;
pub use log::Log;
pub use looks::{Glyphs, Looks};
pub use palette::{Depth, Paint, Palette};
pub use style::{Hue, Ink, Style};
pub use theme::{Shade, Theme};
