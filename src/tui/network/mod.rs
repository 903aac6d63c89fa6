//! Playing with friends: the forms that lead to a room, its lobby, and the page that holds its games.

mod friends;
mod guide;
mod host_form;
mod lobby;
mod room_page;

pub use friends::FriendsPage;
pub use guide::Guide;
pub use room_page::{RoomPage, Visit};
