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
use crate::ui::{Canvas, Key, KeyHint, Line, Rect, Style};

/// One setting that the page can change.
struct Adjustment {
    label: Msg,
    value: fn(&mut Settings) -> &mut u16,
    step: i16,
    most: u16,
}

const ADJUSTMENTS: [Adjustment; 5] = [
    Adjustment { label: msg!("Key delay (DAS)"), value: |it| &mut it.das_ms, step: 10, most: 1000 },
    Adjustment { label: msg!("Key repeat (ARR)"), value: |it| &mut it.arr_ms, step: 5, most: 500 },
    Adjustment { label: msg!("Soft drop speed"), value: |it| &mut it.soft_drop, step: 5, most: 100 },
    Adjustment { label: msg!("Double drop guard"), value: |it| &mut it.repeat_drop_guard_ms, step: 10, most: 500 },
    Adjustment { label: msg!("Late drop guard"), value: |it| &mut it.lock_drop_guard_ms, step: 10, most: 500 },
];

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
        let Adjustment { value, step, most, .. } = ADJUSTMENTS[self.selected];
        let new = value(&mut cx.settings().clone()).saturating_add_signed(direction * step).min(most);
        self.failure = cx.change_settings(|settings| *value(settings) = new).err();
    }

    fn draw_settings(&self, canvas: &mut Canvas, pane: Rect, cx: &Context) {
        let mut window = canvas.area();
        window.fill(pane, ' ', Style::PLAIN);
        window.framed(pane, &tr!("Handling"), Style::text(ACCENT).bold());
        let (mut area, mut settings) = (window.part(pane.inset(2, 1)), cx.settings().clone());
        for (index, adjustment) in ADJUSTMENTS.iter().enumerate() {
            let style = if index == self.selected { Style::fill(ACCENT) } else { Style::PLAIN };
            let left =
                Line::new(format!("{} ", index + 1), Style::text(ACCENT).bold()).and(adjustment.label.get(), style);
            let right = Line::new((adjustment.value)(&mut settings).to_string(), Style::BOLD);
            draw_status_row(&mut area, index as i32, &StatusRow { left, right });
        }
        let no_releases =
            || tr!("This terminal does not report key releases, so its own repeat is in use, not DAS and ARR.");
        let note = self.failure.clone().or_else(|| (!cx.abilities.key_releases).then(no_releases));
        area.paragraph(ADJUSTMENTS.len() as i32 + 1, &Line::new(note.unwrap_or_default(), Style::DIM));
    }
}

impl Page for HandlingPage {
    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let Some(screen) = self.game.screen.as_deref() else { return };
        let hints = vec![
            KeyHint::new(Key::char('1'), tr!("to 5: choose")),
            cx.hint(&[MenuKey::More, MenuKey::Less], tr!("change")),
            cx.hint(&[MenuKey::Back], tr!("back")),
        ];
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
        let digit = key.and_then(Key::typed).and_then(|it| it.to_digit(10)).map(|digit| digit as usize);
        match (key.and_then(|_| cx.menu_key(&event)), digit) {
            (_, Some(digit @ 1..=5)) => self.selected = digit - 1,
            (Some(MenuKey::More), _) => self.adjust(1, cx),
            (Some(MenuKey::Less), _) => self.adjust(-1, cx),
            (Some(MenuKey::Back | MenuKey::Quit), _) => return Nav::Back,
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
