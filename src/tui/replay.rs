//! The page on which a game is watched again.

use std::time::{Duration, Instant};

use super::game_panes::{Additions, Banner, GamePanes};
use super::help::Help;
use super::menu_keys::MenuKey;
use super::page::{Event, Interruption, Nav, Page};
use super::{Context, wording};
use crate::engine::{Playback, Session, Speed, StatusRow};
use crate::i18n::{thousands, tr};
use crate::store::{Launch, Slot};
use crate::ui::{Button, Canvas, ClickTarget, Key, Line, Rect, Style};

const STATUS_ROWS: usize = 2;
/// The least time between frames. At high speeds, many steps go into one.
const FRAME: Duration = Duration::from_millis(16);
/// The first item number of the progress bar, which is far above any that a board uses.
const BAR_ITEMS: usize = 1 << 24;
const BAR_PARTS: usize = 1000;

pub struct Replay {
    playback: Playback,
    panes: GamePanes,
    speed: Speed,
    /// When the next step is due, while it plays.
    due: Option<Instant>,
}

/// Plays on from a position that a replay or a review has reached.
pub fn play_on(session: &dyn Session) -> Nav {
    if session.outcome().is_some() { Nav::Stay } else { Nav::play(Launch::with(session.branch(), Slot::Own)) }
}

impl Replay {
    pub fn new(game: &dyn Session, cx: &Context) -> Result<Self, String> {
        let (mut copy, speed) = (game.branch(), Speed::default());
        copy.seek(0)?;
        Ok(Self {
            panes: GamePanes::default(),
            playback: cx.playback(copy).ok_or_else(String::new)?,
            speed,
            due: Some(cx.now + speed.turn()),
        })
    }

    /// Returns how long the step should be looked at, or `None` at the end.
    fn step(&mut self) -> Option<Duration> {
        let (at, last) = self.playback.session().progress();
        let pause = (at < last).then(|| self.playback.step().ok())??;
        Some(pause.map_or(self.speed.turn(), |pause| self.speed.scale(pause)))
    }

    fn seek(&mut self, step: usize) {
        let last = self.playback.session().progress().1;
        if let Err(why) = self.playback.seek(step.min(last)) {
            self.playback.screen.log_mut().push_once(Line::new(why, Style::DIM));
        }
    }

    /// Draws the progress bar along the foot of the board.
    fn draw_bar(&self, canvas: &mut Canvas) {
        let Some(board) = self.panes.panes.map(|panes| panes.board) else { return };
        let (at, last) = self.playback.session().progress();
        let (mut window, columns) = (canvas.area(), (board.width - 4).max(2));
        let reached = (at * (columns as usize - 1) / last.max(1)) as i32;
        let style = Style::text(self.playback.session().game().info().accent);
        for column in 0..columns {
            let cell = Rect::new(board.x + 2 + column, board.bottom() - 1, 1, 1);
            if column <= reached && self.playback.session().outcome().is_none() {
                window.fill(cell, if column == reached { '●' } else { '━' }, style);
            }
            window.click_target(
                cell,
                ClickTarget::Item(BAR_ITEMS + column as usize * BAR_PARTS / (columns as usize - 1)),
            );
        }
    }
}

impl Page for Replay {
    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (session, screen) = (self.playback.session(), self.playback.screen.as_ref());
        let (at, last) = session.progress();
        let speed = if self.due.is_some() { self.speed.label() } else { tr!("paused") };
        let status = vec![
            StatusRow::new(tr!("Step"), format!("{}/{}", thousands(at), thousands(last))),
            StatusRow::new(tr!("Playback"), speed),
        ];
        let mut hints = vec![
            cx.hint(&[MenuKey::Toggle], if self.due.is_some() { tr!("pause") } else { tr!("play") }),
            cx.hint(&[MenuKey::LEFT, MenuKey::RIGHT], tr!("step")),
            cx.hint(&[MenuKey::UP, MenuKey::DOWN], tr!("seek")),
            cx.hint(&[MenuKey::More, MenuKey::Less], tr!("speed")),
            cx.hint(&[MenuKey::First, MenuKey::Last], tr!("ends")),
        ];
        hints.extend(session.outcome().is_none().then(|| cx.hint(&[MenuKey::Choose], tr!("play on"))));
        hints.push(cx.hint(&[MenuKey::Back], tr!("back")));
        let banner = screen
            .ending()
            .zip(session.outcome())
            .map(|(ending, outcome)| Banner { text: ending.headline, hue: wording::outcome(outcome).1 });
        self.panes.draw(
            canvas,
            session.game().info(),
            screen,
            Additions {
                is_board_hidden: false,
                pinned: None,
                subtitle: Some(tr!("replay")),
                status,
                hints,
                is_at_controls: false,
                banner,
            },
        );
        self.draw_bar(canvas);
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        if self.panes.scroll_log(self.playback.screen.as_mut(), &event, cx) {
            return Nav::Stay;
        }
        let (at, last) = self.playback.session().progress();
        let (leap, tenths) = (last.div_ceil(20), event.pressed().and_then(Key::typed).and_then(|it| it.to_digit(10)));
        match (&event, cx.menu_key(&event), tenths) {
            (&Event::Click(Button::Left, item @ BAR_ITEMS..), ..) => self.seek((item - BAR_ITEMS) * last / BAR_PARTS),
            (_, Some(MenuKey::Toggle), _) if at == last => {
                self.seek(0);
                self.due = Some(cx.now + self.speed.turn());
            }
            (_, Some(MenuKey::Toggle), _) => self.due = self.due.xor(Some(cx.now)),
            (_, Some(MenuKey::LEFT), _) => {
                self.due = None;
                self.seek(at.saturating_sub(1));
            }
            (_, Some(MenuKey::RIGHT), _) => self.due = self.step().and(None),
            (_, Some(MenuKey::UP), _) => self.seek(at.saturating_sub(leap)),
            (_, Some(MenuKey::DOWN), _) => self.seek(at + leap),
            (_, Some(MenuKey::First), _) => self.seek(0),
            (_, Some(MenuKey::Last), _) => self.seek(last),
            (_, Some(MenuKey::More), _) => self.speed.change(1),
            (_, Some(MenuKey::Less), _) => self.speed.change(-1),
            (_, Some(MenuKey::Choose), _) => return play_on(self.playback.session()),
            (_, Some(MenuKey::Help), _) => return Nav::to(Help::new(Some(self.playback.session().game()), cx)),
            (_, Some(MenuKey::Back), _) => return Nav::Back,
            (_, Some(MenuKey::Quit), _) => return Nav::Quit,
            (_, _, Some(tenths)) => self.seek(last * tenths as usize / 10),
            _ => {}
        }
        Nav::Stay
    }

    fn wake(&mut self, cx: &mut Context) -> Nav {
        self.panes.arrange(self.playback.screen.as_mut(), STATUS_ROWS, cx);
        self.playback.screen.context_mut().display.animation &= self.speed.allows_animation();
        let earliest = cx.now.checked_sub(2 * FRAME).unwrap_or(cx.now);
        let began = Instant::now();
        while let Some(due) = self.due.filter(|&due| due <= cx.now && began.elapsed() < FRAME) {
            self.due = self.step().map(|wait| due.max(earliest) + wait);
        }
        self.playback.wake();
        self.panes.arrange(self.playback.screen.as_mut(), STATUS_ROWS, cx);
        Nav::Stay
    }

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        let next_step = self.due.map(|due| due.max(cx.now + FRAME));
        next_step.into_iter().chain(self.playback.screen.as_ref().next_wake()).min()
    }

    fn interrupt(&mut self, why: Interruption, _: &mut Context) {
        self.due.take_if(|_| why == Interruption::Hidden);
    }
}
