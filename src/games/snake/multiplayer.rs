//! Snake as a race over a network.

use super::rules::Snake;
use super::view::View;
use crate::engine::Multiplayer;
use crate::rules::{Dice, Rules};

impl Multiplayer for Snake {
    fn is_valid_view(view: &View) -> bool {
        view.check().is_ok()
    }

    fn without_secrets(&self) -> Option<Self> {
        Some(Self { dice: Dice::new(0), is_prediction: self.outcome().is_none(), ..self.clone() })
    }
}
