//! A page on which the handling settings can be tried in a game while they are changed.

use std::time::Instant;

use super::Context;
use super::game_panes::{Additions, GamePanes, draw_status_row};
use super::help::Help;
use super::keys::Group;
use super::menu_keys::MenuKey;
use super::page::{Event, Interruption, Nav, Page};
use super::widgets::ACCENT;
use crate::engine::{
    Command, LocalDriver, RawInput, Request, SeedSource, Setup, ShownGame, StatusRow, Timing, Typing, Update,
};
use crate::games;
use crate::i18n::{Msg, msg, tr};
use crate::rules::{MemoryBlobStore, OptionValues};
use crate::store::Settings;
use crate::ui::{Canvas, Code, Key, KeyHint, Line, Rect, Style, draw_key_hints};

/// The key that selects the next setting. The arrows and the digits all move pieces.
const NEXT_SETTING: Key = Key::new(Code::Tab);

/// What the number of a setting means.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Unit {
    Milliseconds,
    /// A multiple of gravity, where zero is instant.
    TimesGravity,
}

/// One setting that the page can change.
struct Adjustment {
    label: Msg,
    help: Msg,
    value: fn(&mut Settings) -> &mut u16,
    unit: Unit,
    step: i16,
    most: u16,
    needs_key_releases: bool,
}

const ADJUSTMENTS: [Adjustment; 5] = [
    Adjustment {
        label: msg!("Key delay (DAS)"),
        help: msg!("Milliseconds before a held key repeats"),
        value: |it| &mut it.das_ms,
        unit: Unit::Milliseconds,
        step: 10,
        most: 1000,
        needs_key_releases: true,
    },
    Adjustment {
        label: msg!("Key repeat (ARR)"),
        help: msg!("Milliseconds between repeats; 0 goes all the way at once"),
        value: |it| &mut it.arr_ms,
        unit: Unit::Milliseconds,
        step: 5,
        most: 500,
        needs_key_releases: true,
    },
    Adjustment {
        label: msg!("Soft drop speed"),
        help: msg!("How many times faster than gravity a soft drop is. After 100 comes instant"),
        value: |it| &mut it.soft_drop,
        unit: Unit::TimesGravity,
        step: 5,
        most: 100,
        needs_key_releases: false,
    },
    Adjustment {
        label: msg!("Double drop guard"),
        help: msg!("Tetris: milliseconds after a hard drop in which another is ignored"),
        value: |it| &mut it.repeat_drop_guard_ms,
        unit: Unit::Milliseconds,
        step: 10,
        most: 500,
        needs_key_releases: false,
    },
    Adjustment {
        label: msg!("Late drop guard"),
        help: msg!("Tetris: milliseconds after a piece locks by itself in which a hard drop is ignored"),
        value: |it| &mut it.lock_drop_guard_ms,
        unit: Unit::Milliseconds,
        step: 10,
        most: 500,
        needs_key_releases: false,
    },
];

impl Adjustment {
    /// Returns the value one step up or down. An instant soft drop is the step after the fastest.
    fn stepped(&self, value: u16, direction: i16) -> u16 {
        let next = value.saturating_add_signed(direction * self.step).min(self.most);
        match self.unit {
            Unit::TimesGravity if direction > 0 && (value == 0 || value >= self.most) => 0,
            Unit::TimesGravity if value == 0 => self.most,
            Unit::TimesGravity if next == 0 => value,
            _ => next,
        }
    }

    fn text(&self, value: u16) -> String {
        match self.unit {
            Unit::Milliseconds => tr!("{value} ms", value),
            Unit::TimesGravity if value == 0 => tr!("tetris" => "instant"),
            Unit::TimesGravity => format!("{value}×"),
        }
    }
}

pub struct HandlingPage {
    game: ShownGame,
    panes: GamePanes,
    /// The index of the setting that the plus and minus keys change.
    selected: usize,
    /// Why the last change could not be stored.
    failure: Option<String>,
}

/// Deals a game that is not saved and counts nowhere.
fn sample_game(cx: &Context) -> Result<ShownGame, String> {
    let blobs = MemoryBlobStore::default();
    let session = games::FOR_HANDLING.start(Setup::new(OptionValues::new(), SeedSource::Random, &blobs));
    let timing = Timing::Live(cx.wake.clone());
    let driver = LocalDriver::new(session.map_err(|why| why.to_string())?, None, timing, cx.settings().effort, cx.now);
    Ok(ShownGame::new(Box::new(driver), cx.screen_context()))
}

impl HandlingPage {
    pub fn new(cx: &Context) -> Result<Self, String> {
        Ok(Self { game: sample_game(cx)?, panes: GamePanes::default(), selected: 0, failure: None })
    }

    /// Takes the driver's updates. The game runs as soon as it can, and another takes its place when it ends.
    fn receive(&mut self, cx: &Context) {
        self.game.driver.request(Request::Resume, cx.now);
        while let Some(update) = self.game.next_update(cx.now, true) {
            match (update, &mut self.game.screen) {
                (Update::Opened, Some(screen)) => {
                    screen.rebind(Some(&Group::Game(games::FOR_HANDLING).rebindings(&cx.settings().keys)));
                }
                (Update::Ended(_), _) => sample_game(cx).into_iter().for_each(|next| self.game = next),
                _ => {}
            }
        }
        self.game.screen_requests.clear();
    }

    fn adjust(&mut self, direction: i16, cx: &mut Context) {
        let adjustment = &ADJUSTMENTS[self.selected];
        let new = adjustment.stepped(*(adjustment.value)(&mut cx.settings().clone()), direction);
        self.failure = cx.change_settings(|settings| *(adjustment.value)(settings) = new).err();
    }

    fn draw_settings(&self, canvas: &mut Canvas, pane: Rect, cx: &Context) {
        let mut window = canvas.area();
        window.fill(pane, ' ', Style::PLAIN);
        window.framed(pane, &tr!("Handling"), Style::text(ACCENT).bold());
        let (mut area, mut settings) = (window.part(pane.inset(2, 1)), cx.settings().clone());
        for (index, adjustment) in ADJUSTMENTS.iter().enumerate() {
            let style = if index == self.selected { Style::fill(ACCENT) } else { Style::PLAIN };
            let left = Line::new(adjustment.label.get(), style);
            let right = Line::new(adjustment.text(*(adjustment.value)(&mut settings)), Style::BOLD);
            draw_status_row(&mut area, index as i32, &StatusRow { left, right });
        }
        let no_releases =
            || tr!("This terminal does not report key releases, so its own repeat is in use, not DAS and ARR.");
        let selected = &ADJUSTMENTS[self.selected];
        let is_unused = selected.needs_key_releases && !cx.abilities.key_releases;
        let note = self.failure.clone().or_else(|| is_unused.then(no_releases)).unwrap_or_default();
        let y = area.paragraph(ADJUSTMENTS.len() as i32 + 1, &Line::from(selected.help.get()));
        area.paragraph(y, &Line::new(note, Style::DIM));

        let hints = [KeyHint::new(NEXT_SETTING, tr!("next")), cx.hint(&[MenuKey::More, MenuKey::Less], tr!("change"))];
        let last_row = area.rect().split_top(area.height() - 1).1;
        area.fill(last_row, ' ', Style::PLAIN);
        draw_key_hints(&mut area.part(last_row), &hints, ACCENT);
    }
}

impl Page for HandlingPage {
    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let Some(screen) = self.game.screen.as_deref() else { return };
        let hints = vec![cx.hint(&[MenuKey::Back], tr!("back"))];
        let additions =
            Additions { subtitle: Some(tr!("Handling")), hints, is_at_controls: true, ..Additions::default() };
        self.panes.draw(canvas, games::FOR_HANDLING.info(), screen, additions);
        if let Some((status, log)) = self.panes.panes.and_then(|panes| Some((panes.status?, panes.log))) {
            let bottom = log.filter(|log| log.x == status.x).unwrap_or(status).bottom();
            self.draw_settings(canvas, Rect { height: bottom - status.y, ..status }, cx);
        }
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        let key = event.pressed().filter(|&key| self.game.screen.as_ref().is_none_or(|screen| !screen.is_bound(key)));
        match key.and_then(|_| cx.menu_key(&event)) {
            _ if event.pressed() == Some(NEXT_SETTING) => self.selected = (self.selected + 1) % ADJUSTMENTS.len(),
            Some(MenuKey::More) => self.adjust(1, cx),
            Some(MenuKey::Less) => self.adjust(-1, cx),
            Some(MenuKey::Back | MenuKey::Quit) => return Nav::Back,
            _ if key.and_then(|key| cx.command_for(key, Typing::No)) == Some(Command::Help) => {
                return Nav::to(Help::new(Some(games::FOR_HANDLING), cx));
            }
            _ => self.game.input(event.into()),
        }
        self.receive(cx);
        Nav::Stay
    }

    fn wake(&mut self, cx: &mut Context) -> Nav {
        self.receive(cx);
        if let Some(screen) = &mut self.game.screen {
            self.panes.arrange(screen.as_mut(), 0, cx);
            screen.wake();
        }
        self.receive(cx);
        Nav::Stay
    }

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        self.game.deadline(cx.now)
    }

    fn interrupt(&mut self, _: Interruption, _: &mut Context) {
        self.game.input(RawInput::Interrupted);
    }

    fn wants_key_releases(&self) -> bool {
        true
    }
}
