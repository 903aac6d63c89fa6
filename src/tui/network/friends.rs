//! The pages that lead to a room: the choice between hosting and joining, and the form for each.

use super::guide::Guide;
use super::host_form::{HostForm, HostFormEvent};
use super::room_page::{RoomPage, Visit};
use crate::engine::{GameEntry, OptionKind, OptionSpec};
use crate::games;
use crate::i18n::{msg, tr};
use crate::net::{Host, Invitation, Plan, default_name};
use crate::tui::Context;
use crate::tui::help::Help;
use crate::tui::menu_keys::MenuKey;
use crate::tui::page::{Event, Nav, Page};
use crate::tui::widgets::{Form, FormEvent};
use crate::ui::Canvas;

/// The names under which the settings remember the first form and the form for joining.
const NAME_MEMORY: &str = "network";
const JOIN_MEMORY: &str = "join";

/// Handles the keys that every form here shares.
fn common_keys(key: Option<MenuKey>, cx: &Context) -> Nav {
    match key {
        Some(MenuKey::Back | MenuKey::Quit) => Nav::Back,
        Some(MenuKey::Help) => Nav::to(Help::new(None, cx)),
        _ => Nav::Stay,
    }
}

/// Returns why the last room could not be joined or was left, if something went wrong.
fn take_error(cx: &mut Context) -> Option<String> {
    (!cx.notices.is_empty()).then(|| std::mem::take(&mut cx.notices).join(" "))
}

fn open_room(plan: Plan, cx: &Context) -> Result<Nav, String> {
    let host = Host::open(plan, &cx.store).map_err(|why| why.to_string())?;
    Ok(Nav::to(RoomPage::new(Visit::Host(Box::new(host)), false, cx)))
}

/// Returns the plan that resumes any unfinished game of this kind that was hosted from a screen.
fn resumption(game: &'static dyn GameEntry, cx: &Context) -> Plan {
    Plan { host: Some(String::new()), ..Plan::new(game, cx.network) }
}

/// The first page: resume hosting, host or join.
pub struct FriendsPage {
    /// The game that the first button resumes, if there is one.
    unfinished: Option<&'static dyn GameEntry>,
    form: Form,
}

impl FriendsPage {
    pub fn new(cx: &Context) -> Self {
        let saved = games::ALL.iter().filter_map(|&game| resumption(game, cx).would_resume(&cx.store));
        let latest = saved.max_by_key(|session| session.notes().last_played);
        let resume = latest.as_ref().map(|session| {
            let (game, summary) = (session.game().info().title, session.summary());
            (
                tr!("Resume hosting"),
                tr!("{game}: {summary}. The players come back with the same join line.", game, summary),
            )
        });
        let others = [
            (tr!("Host a game"), tr!("Choose any game. Friends join from their own terminals.")),
            (tr!("Join a game"), tr!("Join with the line that the host gave you, or get your seat back.")),
        ];
        let name =
            OptionSpec::new("name", OptionKind::Text, msg!("Your name"), msg!("What the others call you at the table"));
        let options = vec![OptionSpec { default: Some(default_name()).filter(|login| !login.is_empty()), ..name }];
        let values = cx.last_options(NAME_MEMORY, &options);
        let form = Form::new(resume.into_iter().chain(others).collect(), options, values);
        Self { unfinished: latest.map(|session| session.game()), form }
    }

    fn press(&self, button: usize, cx: &Context) -> Result<Nav, String> {
        let name = self.form.value("name").unwrap_or_default().to_owned();
        match (self.unfinished, self.form.buttons.len() - button) {
            (_, 1) => Ok(Nav::to(JoinPage::new(name, cx))),
            (Some(game), 3) => open_room(resumption(game, cx), cx),
            _ => {
                Ok(Nav::to(HostPage { name, form: HostForm::new(games::HOSTED_BY_DEFAULT, tr!("Open the lobby"), cx) }))
            }
        }
    }
}

impl Page for FriendsPage {
    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        Guide::overview().draw_with_form(canvas, &tr!("Play with friends"), &self.form, cx);
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        match self.form.input(&event, cx) {
            FormEvent::Button(button) => {
                cx.remember_options(NAME_MEMORY, &self.form.options, &self.form.given());
                Nav::or_tell(self.press(button, cx))
            }
            FormEvent::Ignored => common_keys(cx.menu_key(&event), cx),
            _ => Nav::Stay,
        }
    }

    fn wake(&mut self, cx: &mut Context) -> Nav {
        self.form.error = take_error(cx).or(self.form.error.take());
        Nav::Stay
    }

    /// There may be a game to resume now, or no longer.
    fn shown(&mut self, cx: &mut Context) {
        let fresh = Self::new(cx);
        if fresh.form.buttons != self.form.buttons {
            *self = fresh;
        }
    }
}

struct HostPage {
    name: String,
    form: HostForm,
}

impl Page for HostPage {
    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.form.draw(canvas, cx);
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        match self.form.input(&event, cx) {
            HostFormEvent::Go(nav) => nav,
            HostFormEvent::Chosen(game, options) => {
                let plan = Plan { afresh: true, options, host: Some(self.name.clone()), ..Plan::new(game, cx.network) };
                open_room(plan, cx).unwrap_or_else(|why| {
                    self.form.report_error(why);
                    Nav::Stay
                })
            }
        }
    }

    fn wake(&mut self, cx: &mut Context) -> Nav {
        if let Some(why) = take_error(cx) {
            self.form.report_error(why);
        }
        Nav::Stay
    }
}

struct JoinPage {
    name: String,
    form: Form,
}

impl JoinPage {
    fn new(name: String, cx: &Context) -> Self {
        let address_help = msg!("The host's address and port, such as 192.168.1.5:7653");
        let options = vec![
            OptionSpec::new("address", OptionKind::Text, msg!("Address"), address_help),
            OptionSpec::new("code", OptionKind::Text, msg!("Room code"), msg!("What follows --code in the join line"))
                .unsaved(),
            OptionSpec::new("watch", OptionKind::Flag, msg!("Only watch"), msg!("Watch, and see only what is public")),
        ];
        let help = tr!("Fill in the address and the code, or just paste the whole join line.");
        let values = cx.last_options(JOIN_MEMORY, &options);
        Self { name, form: Form::new(vec![(tr!("Join"), help)], options, values) }
    }

    fn typed_invitation(&self) -> Option<Invitation> {
        let (address, code) = (self.form.value("address")?, self.form.value("code"));
        Invitation::from_line(address).or_else(|| Some(Invitation { address: address.into(), code: code?.into() }))
    }

    fn join(&mut self, invitation: Invitation, cx: &mut Context) -> Nav {
        let is_spectator = self.form.value("watch").is_some();
        let mut values = self.form.given();
        values.extend([("address".into(), invitation.address.clone()), ("code".into(), invitation.code.clone())]);
        cx.remember_options(JOIN_MEMORY, &self.form.options, &values);
        self.form = Form::new(self.form.buttons.clone(), self.form.options.clone(), values);
        Nav::to(RoomPage::new(Visit::Guest { invitation, name: self.name.clone(), is_spectator }, false, cx))
    }
}

impl Page for JoinPage {
    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        Guide::joining().draw_with_form(canvas, &tr!("Join a game"), &self.form, cx);
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        if let Event::Paste(text) = &event
            && let Some(invitation) = Invitation::from_line(text)
        {
            return self.join(invitation, cx);
        }
        match (self.form.input(&event, cx), self.typed_invitation()) {
            (FormEvent::Button(_), Some(invitation)) => return self.join(invitation, cx),
            (FormEvent::Button(_), None) => self.form.error = Some(tr!("Give both the address and the room code.")),
            (FormEvent::Ignored, _) => return common_keys(cx.menu_key(&event), cx),
            _ => {}
        }
        Nav::Stay
    }

    fn wake(&mut self, cx: &mut Context) -> Nav {
        self.form.error = take_error(cx).or(self.form.error.take());
        Nav::Stay
    }
}
