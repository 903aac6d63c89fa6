//! What a player knows of a table. The full screen and line mode are both made from this.

use std::time::{Duration, Instant};

use super::Invitation;
use super::link::{Arrival, Link};
use super::protocol::{Company, FromClient, FromHost, Welcome};
use crate::engine::{Remote, ScreenContext, SeatUpdate};
use crate::games::HOSTED;
use crate::i18n::{tr, trn};
use crate::rules::{Outcome, Seat};
use crate::store::Store;
use crate::ui::{Hue, Line, Style, clean};

/// A host that says more is not believed.
const LONGEST_CLOCK: Duration = Duration::from_secs(3 * 3600);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    Connecting,
    Connected,
    Reconnecting,
    /// For good, with a sentence on why.
    Ended(String),
}

pub enum News {
    /// Lobby chat or a notice, for the log.
    Said(Line),
    /// Who is at the table has changed, or the [`Standing`].
    Company,
    /// The game is not as it was.
    Game,
    /// To the earliest line that has had none.
    Answer(Result<(), String>),
}

pub struct Guest {
    link: Link,
    /// For the game's screen, once there is one.
    context: ScreenContext,
    pub standing: Standing,
    pub welcome: Option<Welcome>,
    /// What is to be played, in words.
    pub billing: Vec<Line>,
    pub company: Company,
    pub game: Option<Box<dyn Remote>>,
    /// The next update is the whole game, not a part.
    expects_whole: bool,
    /// When the present turn or night ends.
    pub deadline: Option<Instant>,
}

fn notice(text: String, style: Style) -> News {
    News::Said(Line::new("» ", Style::DIM).and(text, style))
}

fn tidy(name: &str) -> String {
    HOSTED.tidy_name(name).unwrap_or_default()
}

fn terms(welcome: &Welcome) -> Line {
    let turns = match welcome.turn_seconds {
        0 => tr!("Turns have no time limit."),
        seconds => trn!(seconds, "A turn lasts {count} second.", "A turn lasts {count} seconds."),
    };
    let start = welcome.starts_at.map_or_else(
        || tr!("The host starts the game."),
        |people| trn!(people, "It begins with {count} person.", "It begins when {count} people are here."),
    );
    Line::new(tr!("{turns} {start} Bots take the empty seats.", turns, start), Style::DIM)
}

impl Guest {
    /// Returns at once; `context.wake` is called whenever there is news. `paced` is for a person.
    pub fn join(invitation: Invitation, name: &str, paced: bool, store: Store, context: ScreenContext) -> Self {
        Self {
            link: Link::open(invitation, name, paced, store, context.wake.clone()),
            context,
            standing: Standing::Connecting,
            welcome: None,
            billing: Vec::new(),
            company: Company { seat: Seat(0), people: Vec::new() },
            game: None,
            expects_whole: true,
            deadline: None,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.as_ref()?.face().context().outcome
    }

    /// Whole seconds, rounded up.
    pub fn seconds_left(&self, now: Instant) -> Option<u64> {
        let deadline = self.deadline.filter(|_| self.standing == Standing::Connected)?;
        Some(deadline.saturating_duration_since(now).as_millis().div_ceil(1000) as u64).filter(|&left| left > 0)
    }

    /// If this succeeds, a [`News::Answer`] follows, unless the game ends or the connection drops.
    pub fn play(&mut self, text: &str) -> Result<(), String> {
        self.send(&FromClient::Move { r#move: text.into() })
    }

    /// Like [`Guest::play`], in the lobby.
    pub fn chat(&mut self, text: &str) -> Result<(), String> {
        self.send(&FromClient::Chat { text: text.into() })
    }

    fn send(&mut self, message: &FromClient) -> Result<(), String> {
        if let Standing::Ended(why) = &self.standing { Err(why.clone()) } else { self.link.send(message) }
    }

    /// Takes in what has arrived, as far as the next thing worth telling. It never blocks.
    pub fn news(&mut self) -> Option<News> {
        while !matches!(self.standing, Standing::Ended(_)) {
            let news = match self.link.next()? {
                Arrival::Message(message) => self.hear(message),
                Arrival::Lost => (std::mem::replace(&mut self.standing, Standing::Reconnecting) == Standing::Connected)
                    .then(|| notice(tr!("The connection has dropped. Trying again…"), Style::text(Hue::Red))),
                Arrival::Trouble(why) => Some(notice(why, Style::text(Hue::Red))),
                Arrival::Ended(why) => Some(self.end(why)),
            };
            if news.is_some() {
                return news;
            }
        }
        None
    }

    fn end(&mut self, why: String) -> News {
        self.standing = Standing::Ended(why);
        News::Company
    }

    /// The host has cleaned all text already, but it is not trusted to have.
    fn hear(&mut self, message: FromHost) -> Option<News> {
        Some(match message {
            FromHost::Welcome(mut welcome) => {
                self.billing = [HOSTED.billing(welcome.table.take(), false), vec![terms(&welcome)]].concat();
                if !welcome.begun {
                    (self.game, self.deadline) = (None, None);
                }
                (self.welcome, self.expects_whole) = (Some(welcome), true);
                return None;
            }
            FromHost::People(mut company) => {
                company.people.iter_mut().for_each(|person| person.name = tidy(&person.name));
                self.company = company;
                // Someone who has come back is not shown a lobby on the way to their game.
                if self.expects_whole && self.welcome.as_ref()?.begun {
                    return None;
                }
                self.standing = Standing::Connected;
                News::Company
            }
            FromHost::Notice { name, change } => notice(change.sentence(&tidy(&name)), Style::DIM),
            FromHost::Chat { seat, name, text } => {
                let hue = if seat == self.company.seat { Hue::Green } else { Hue::Cyan };
                let speaker = Line::new(format!("{seat} {}: ", tidy(&name)), Style::text(hue).bold());
                News::Said(speaker.and(format!("“{}”", clean(&text)), Style::PLAIN))
            }
            FromHost::Update { update, ms_left } => {
                self.deadline = ms_left.map(|left| Instant::now() + Duration::from_millis(left).min(LONGEST_CLOCK));
                self.standing = Standing::Connected;
                self.follow(update).map_or_else(|| self.end(tr!("The host's game cannot be read.")), |()| News::Game)
            }
            FromHost::Answer { ok: true, .. } => News::Answer(Ok(())),
            FromHost::Answer { error, .. } => News::Answer(Err(clean(&error.unwrap_or_default()))),
            FromHost::Timeout => notice(tr!("Your time ran out, so you passed."), Style::text(Hue::Yellow)),
            FromHost::Pong | FromHost::Bye { .. } | FromHost::Unknown => return None,
        })
    }

    fn follow(&mut self, update: SeatUpdate) -> Option<()> {
        match (std::mem::take(&mut self.expects_whole), &mut self.game) {
            (false, Some(game)) => game.hear(update)?,
            _ => self.game = Some(HOSTED.follow(update, self.context.clone())?),
        }
        Some(())
    }
}
