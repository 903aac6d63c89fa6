//! The parts that the shared screens are made of.

mod dialog;
mod field;
mod form;
mod list;
mod sheet;

pub use dialog::{Answer, Dialog, Message};
pub use field::{Edit, Field};
pub use form::{Form, FormEvent};
pub use list::{List, Picked, Row};
pub use sheet::{ACCENT, Sheet, padded};
