//! The coach: for now, the move that leaves most room.

use super::rules::{Twenty48, View, slide};
use crate::play::{Advice, Coach, Direction, Thinking};
use crate::text::tr;

#[derive(Default)]
pub struct Expectimax;

impl Coach<Twenty48> for Expectimax {
    fn advise(&mut self, view: &View, _: &Thinking) -> Option<Advice<Direction>> {
        let slides = Direction::ALL.into_iter().filter_map(|way| slide(&view.board, way));
        let (_, best) = slides.max_by_key(|(_, slide)| slide.merged.len())?;
        Some(Advice { moves: vec![best.way], why: tr!("It leaves the most room.") })
    }
}
