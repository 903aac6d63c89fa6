//! Lays out the board pane: one well between its hold and its previews, or two wells side by side.

use super::actions::Action;
use super::effects::{Effects, Target};
use super::sides::Side;
use super::status::{has_rates_beside_well, rates};
use super::well::{WellPicture, inner_size};
use crate::engine::ScreenState;
use crate::games::tetris::falling::TICKS_A_SECOND;
use crate::games::tetris::moves::Input;
use crate::games::tetris::piece::VISIBLE_ROWS;
use crate::games::tetris::rules::Tetris;
use crate::games::tetris::view::{MatchView, View};
use crate::games::tetris::wording::{input_name, round_result};
use crate::i18n::tr;
use crate::rules::Outcome;
use crate::ui::{Area, Arrangement, Hue, Line, PaneNeeds, Rect, Size, Style};

/// The most rows of the screen that a row of the field takes.
const LARGEST_SCALE: i32 = 2;
/// The width of one well and its sides without any margins.
const LEAST_SOLO_WIDTH: i32 = 40;
/// The inputs whose keys are listed in a well at the start of a match.
const LISTED_INPUTS: [Input; 7] =
    [Input::Left, Input::Right, Input::Cw, Input::Ccw, Input::Down, Input::Hold, Input::Drop];
/// The rows of the field that are left clear under that list, for the first piece's shadow.
const ROWS_UNDER_KEYS: i32 = 3;
/// The end of a round stays on show until the break has this long to go.
const COUNTDOWN_TICKS: u32 = 2 * TICKS_A_SECOND;

fn size(view: &View, scale: i32) -> Size {
    let (well, piece_width) = (inner_size(scale).plus(2, 1), 8 * scale);
    if view.opponent.is_some() {
        Size::new(2 * (scale + well.width + piece_width + 2 * scale - 1), well.height)
    } else {
        well.plus(2 * (piece_width + 4), 0)
    }
}

pub fn needs(view: &View) -> PaneNeeds {
    let usual = size(view, 1);
    PaneNeeds {
        least: Size::new(if view.opponent.is_some() { usual.width } else { LEAST_SOLO_WIDTH }, VISIBLE_ROWS),
        usual,
        most: size(view, LARGEST_SCALE),
        keys: Size::new(26, 6),
        prefers: Arrangement::AllBeside,
    }
}

/// How a round ended: the view from just before its last move, and the outcome for the first player.
pub struct RoundEnd {
    pub view: View,
    pub outcome: Outcome,
}

pub struct Board<'a> {
    pub state: &'a ScreenState<'a, Tetris>,
    /// The first player's, and then the opponent's.
    pub effects: &'a [Effects; 2],
    pub target: Option<Target>,
    pub round_end: Option<&'a RoundEnd>,
}

impl Board<'_> {
    pub fn draw(&self, area: &mut Area) {
        let view = self.state.view;
        let scale = (1..=LARGEST_SCALE).rfind(|&scale| size(view, scale).fits_in(area.size())).unwrap_or(1);
        let mut area = area.centred(size(view, scale));
        // In a short window the floor is left out first, and then the row above the field.
        let inner = Rect::of(inner_size(scale));
        let inner = inner.shifted(0, (area.height() - inner.height).min(0));
        let Some(versus) = view.versus.filter(|_| view.opponent.is_some()) else {
            let inner = inner.shifted((area.width() - inner.width) / 2, 0);
            return self.draw_solo(&mut area, inner, scale);
        };
        let (left, right) = area.rect().split_left(area.width() / 2);
        for (player, half) in [left, right].into_iter().enumerate() {
            self.draw_in_match(&mut area.part(half), inner.shifted(scale + 1, 0), scale, player, versus);
        }
    }

    fn picture<'a>(&'a self, view: &'a View, player: usize) -> WellPicture<'a> {
        let (state, is_own) = (self.state, player == 0);
        WellPicture {
            view,
            flash: self.effects[player].flash_at(state.now),
            shows_piece: state.outcome.is_none(),
            shows_shadow: is_own || view.has_gravity,
            played: state.played.filter(|_| is_own).and_then(|&played| view.landing(&[played])),
            target: self.target.filter(|_| is_own),
            focus: if is_own { state.focus } else { &[] },
        }
    }

    fn advises_hold(&self) -> bool {
        self.target.is_some_and(|target| target.needs_hold)
    }

    fn draw_solo(&self, area: &mut Area, inner: Rect, scale: i32) {
        let view = self.state.view;
        let column = Rect::new(0, inner.y + scale, inner.x - 1, inner.height - scale);
        let mut left = Side { area: area.part(column), scale, spacing: 1, y: 0 };
        left.hold(view, self.advises_hold());
        left.awards(view, &self.effects[0].awards);
        if has_rates_beside_well(self.state) {
            left.figures(&rates(self.state, self.effects[0].locked_at));
        }
        Side { area: area.part(column.shifted(inner.right() + 1, 0)), scale, spacing: 1, y: 0 }.previews(view);
        self.picture(view, 0).draw(area, inner, scale);
    }

    fn draw_in_match(&self, area: &mut Area, inner: Rect, scale: i32, player: usize, versus: MatchView) {
        let round_end = self.round_end.filter(|_| versus.starts_in > COUNTDOWN_TICKS);
        let first = round_end.map_or(self.state.view, |end| &end.view);
        let view = first.opponent.as_deref().filter(|_| player == 1).unwrap_or(first);
        self.picture(view, player).draw(area, inner, scale);

        let column = area.rect().split_left(inner.right() + 1).1;
        let mut side = Side { area: area.part(column), scale, spacing: scale - 1, y: 0 };
        side.hold(view, player == 0 && self.advises_hold());
        side.previews(view);
        side.awards(view, &self.effects[player].awards);

        let name = match player {
            0 if first.is_against_human() => tr!("tetris" => "Player 1"),
            0 => tr!("tetris" => "You"),
            _ => versus.against.label().to_string(),
        };
        let label = Line::new(format!(" {name}: "), Style::BOLD)
            .and(format!("{} ", versus.wins[player]), Style::text(Hue::Yellow).bold());
        area.part(Rect::new(inner.x, inner.bottom(), inner.width, 1)).line_centred(0, &label);

        let mut over_well = area.part(inner);
        if let Some(end) = round_end {
            // The winner's well is the emptier one, so the words hide less there.
            if player == usize::from(end.outcome == Outcome::Lost) {
                draw_notice(&mut over_well, &round_result(end.outcome, first));
            }
        } else if versus.starts_in > 0 {
            let seconds = versus.starts_in.div_ceil(TICKS_A_SECOND);
            draw_notice(&mut over_well, &tr!("Round {round} in {seconds}", round = versus.round, seconds));
        } else if (player == 0 || first.is_against_human()) && self.state.outcome.is_none() && has_room_for_keys(view) {
            self.draw_key_list(&mut over_well, player, scale);
        }
    }

    /// Lists a player's keys in their well, since two wells leave no room for the keyboard pane.
    fn draw_key_list(&self, area: &mut Area, player: usize, scale: i32) {
        let rows = LISTED_INPUTS.len() as i32;
        let mut list = area.part(Rect::new(0, area.height() - scale * ROWS_UNDER_KEYS - rows, area.width(), rows));
        list.fill(list.rect(), ' ', Style::PLAIN);
        for (y, input) in (0..).zip(LISTED_INPUTS) {
            list.text(2, y, &self.key_name(player, input), Style::text(Hue::Cyan).bold());
            list.text(9, y, &input_name(input), Style::PLAIN);
        }
    }

    /// Names the key to list for an input. Beside a second person, the first is shown their last letter for it, since
    /// the arrow keys are on the second person's side of the keyboard.
    fn key_name(&self, player: usize, input: Input) -> String {
        let action = if player == 0 { Action::Play(input) } else { Action::PlaySecond(input) };
        let letter = self.state.keys_of(action).iter().rfind(|key| key.typed().is_some_and(char::is_alphabetic));
        let letter = letter.filter(|_| player == 0 && self.state.view.is_against_human());
        letter.map_or_else(|| self.state.key_name(action), |key| key.symbol())
    }
}

/// Whether the first piece is in play, and the list of keys would hide neither it nor the stack.
fn has_room_for_keys(view: &View) -> bool {
    let is_piece_above = view.falling.piece.bottom() >= ROWS_UNDER_KEYS + LISTED_INPUTS.len() as i32;
    view.totals.pieces == 0 && is_piece_above && view.field.stack().is_empty()
}

fn draw_notice(area: &mut Area, text: &str) {
    let mut band = area.part(Rect::new(0, area.height() / 3, area.width(), 3));
    band.fill(band.rect(), ' ', Style::PLAIN);
    band.text_centred(1, text, Style::text(Hue::Yellow).bold());
}
