//! Choosing to host, to resume hosting or to join, and the options for each.

use super::guide::Guide;
use super::{Seated, Visit};
use crate::engine::{OptionKind, OptionSpec};
use crate::games::HOSTED;
use crate::i18n::{msg, tr};
use crate::net::{Host, Invitation, Plan, default_name};
use crate::tui::Context;
use crate::tui::help::Help;
use crate::tui::menu_keys::MenuKey;
use crate::tui::page::{Event, Nav, Page};
use crate::tui::widgets::{Form, FormEvent, Sheet};
use crate::ui::{Canvas, Rect};

const FORM_COLUMNS: i32 = 42;
/// With its border: enough for the longest explanation.
const LEAST_FORM_ROWS: i32 = 7;
const LEAST_GUIDE_ROWS: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Resume,
    AskToHost,
    AskToJoin,
    Host,
    Join,
}

/// Each of the three forms.
pub struct Foyer {
    title: String,
    /// Where the settings remember this form's values.
    memory: &'static str,
    /// By button.
    steps: Vec<Step>,
    form: Form,
    guide: Guide,
    /// The player's, from the first form.
    name: String,
}

fn resumption() -> Plan {
    Plan { host: Some(String::new()), ..Plan::default() }
}

impl Foyer {
    fn with(
        title: String,
        memory: &'static str,
        buttons: Vec<(Step, String, String)>,
        options: Vec<OptionSpec>,
        cx: &Context,
    ) -> Self {
        let last = cx.settings().last_options.get(memory).cloned().unwrap_or_default();
        let (steps, buttons) = buttons.into_iter().map(|(step, label, help)| (step, (label, help))).unzip();
        Self {
            title,
            memory,
            steps,
            form: Form::new(buttons, options, last),
            guide: Guide::default(),
            name: String::new(),
        }
    }

    pub fn new(cx: &Context) -> Self {
        let resume = resumption().would_resume(&cx.store).map(|summary| {
            let help = tr!("{summary}. The players come back with the same join line.", summary);
            (Step::Resume, tr!("Resume hosting"), help)
        });
        let others = [
            (
                Step::AskToHost,
                tr!("Host a table"),
                tr!("Friends join from their own terminals, and bots take the empty seats."),
            ),
            (
                Step::AskToJoin,
                tr!("Join a table"),
                tr!("Join with the line that the host gave you, or get your seat back."),
            ),
        ];
        let name =
            OptionSpec::new("name", OptionKind::Text, msg!("Your name"), msg!("What the others call you at the table"));
        let name = OptionSpec { default: Some(default_name()).filter(|login| !login.is_empty()), ..name };
        let buttons = resume.into_iter().chain(others).collect();
        let form = Self::with(tr!("Werewolf by network"), "network", buttons, vec![name], cx);
        Self { guide: Guide::overview(), ..form }
    }

    fn hosting(&self, cx: &Context) -> Self {
        let help = tr!("The lobby shows the line that your friends join with. There you can open it to your network.");
        let form = Self::with(
            tr!("Host a table"),
            "host",
            vec![(Step::Host, tr!("Open the lobby"), help)],
            Plan::options(),
            cx,
        );
        Self { name: self.name.clone(), guide: Guide::board(form.form.given()), ..form }
    }

    fn joining(&self, cx: &Context) -> Self {
        let options = vec![
            OptionSpec::new(
                "address",
                OptionKind::Text,
                msg!("Address"),
                msg!("The host's address and port, such as 192.168.1.5:7653"),
            ),
            OptionSpec::new("code", OptionKind::Text, msg!("Room code"), msg!("What follows --code in the join line")),
        ];
        let help = tr!("Fill in the address and the code, or just paste the whole join line.");
        let form = Self::with(tr!("Join a table"), "join", vec![(Step::Join, tr!("Join"), help)], options, cx);
        Self { name: self.name.clone(), guide: Guide::joining(), ..form }
    }

    /// The form, the explanation and the guide. The guide is below both, or else beside a long form.
    fn panes(&self, body: Rect) -> [Rect; 3] {
        let (top, below) = body.split_top((self.form.rows() as i32 + 2).max(LEAST_FORM_ROWS));
        if below.height >= LEAST_GUIDE_ROWS && top.height == LEAST_FORM_ROWS {
            let (form, explanation) = Sheet::columns(top, FORM_COLUMNS);
            return [form, explanation, below];
        }
        let (form, side) = Sheet::columns(body, FORM_COLUMNS);
        let has_room = side.height >= LEAST_FORM_ROWS + LEAST_GUIDE_ROWS;
        let (explanation, guide) = side.split_top(if has_room { LEAST_FORM_ROWS } else { side.height });
        [form, explanation, guide]
    }

    fn invitation(&self) -> Result<Invitation, String> {
        let (address, code) = (self.form.value("address"), self.form.value("code"));
        let typed =
            || address.zip(code).map(|(address, code)| Invitation { address: address.into(), code: code.into() });
        address
            .and_then(Invitation::from_line)
            .or_else(typed)
            .ok_or_else(|| tr!("Give both the address and the room code."))
    }

    fn join(&self, invitation: Invitation, cx: &mut Context) -> Nav {
        cx.remember_options(
            self.memory,
            &[("address".into(), invitation.address.clone()), ("code".into(), invitation.code.clone())].into(),
        );
        Nav::to(Seated::new(Visit::Guest(invitation, self.name.clone()), false, cx))
    }

    fn take(&mut self, step: Step, cx: &mut Context) -> Result<Nav, String> {
        if matches!(step, Step::AskToHost | Step::AskToJoin) {
            self.name = self.form.value("name").unwrap_or_default().into();
        }
        let plan = match step {
            Step::AskToHost => return Ok(Nav::to(self.hosting(cx))),
            Step::AskToJoin => return Ok(Nav::to(self.joining(cx))),
            Step::Join => return Ok(self.join(self.invitation()?, cx)),
            Step::Resume => resumption(),
            Step::Host => {
                Plan { afresh: true, options: self.form.given(), host: Some(self.name.clone()), ..Plan::default() }
            }
        };
        let host = Host::open(&plan, &cx.store).map_err(|why| why.to_string())?;
        Ok(Nav::to(Seated::new(Visit::Host(host), false, cx)))
    }
}

impl Page for Foyer {
    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let sheet = Sheet::new(cx.size);
        let [form, side, guide] = self.panes(sheet.body);
        let mut window = canvas.area();
        self.form.draw(&mut Sheet::pane(&mut window, form, &self.title));
        Sheet::pane(&mut window, side, "").paragraph(0, &self.form.explanation());
        self.guide.draw(&mut Sheet::pane(&mut window, guide, &self.guide.title));
        sheet.draw_keys(canvas, &self.form.hints(cx));
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        let pasted = if let Event::Paste(text) = &event { Invitation::from_line(text) } else { None };
        if let Some(invitation) = pasted.filter(|_| self.steps == [Step::Join]) {
            let nav = self.join(invitation, cx);
            *self = self.joining(cx);
            return nav;
        }
        match (self.form.input(&event, cx), cx.menu_key(&event)) {
            (FormEvent::Button(button), _) => {
                cx.remember_options(self.memory, &self.form.given());
                self.take(self.steps[button], cx).unwrap_or_else(|why| {
                    self.form.complaint = Some(why);
                    Nav::Stay
                })
            }
            (FormEvent::Changed(_), _) if self.steps == [Step::Host] => {
                self.guide = Guide::board(self.form.given());
                Nav::Stay
            }
            (FormEvent::Ignored, Some(MenuKey::Back | MenuKey::Quit)) => Nav::Back,
            (FormEvent::Ignored, Some(MenuKey::Help)) => Nav::to(Help::new(Some(HOSTED.title()), cx)),
            _ => Nav::Stay,
        }
    }

    fn wake(&mut self, cx: &mut Context) -> Nav {
        if !cx.notices.is_empty() {
            self.form.complaint = Some(std::mem::take(&mut cx.notices).join(" "));
        }
        Nav::Stay
    }

    /// There may be a game to resume now, or no longer.
    fn shown(&mut self, cx: &mut Context) {
        if let Some(fresh) =
            self.steps.contains(&Step::AskToHost).then(|| Self::new(cx)).filter(|it| it.steps != self.steps)
        {
            *self = fresh;
        }
    }
}
