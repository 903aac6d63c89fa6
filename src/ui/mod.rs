//! Screens as plain data: cells, panes, colours and keys. Nothing here knows curses.

mod appearance;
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
mod palette;
mod style;
mod theme;
mod width;

pub use appearance::{Appearance, Glyphs};
pub use area::Area;
pub use bindings::{Binding, KeyHint, Keymap, Rebindings, draw_key_hints};
pub use canvas::{Canvas, ClickTarget, ClickTargets};
pub use cell::Cell;
pub use chart::{bar, sparkline};
pub use geometry::{Point, Rect, Size};
pub use input::{Button, Input, KeyPhase, KeyboardLayout, MouseAction};
pub use key::{Code, Key};
pub use layout::{Arrangement, PaneNeeds, Panes};
pub use line::Line;
pub use log::Log;
pub use palette::{Depth, Paint, Palette};
pub use style::{Hue, Ink, Style};
pub use theme::{Shade, Theme};
pub use width::{char_width, clean, pad, truncate, width};
