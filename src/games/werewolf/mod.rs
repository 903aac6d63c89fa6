//! Werewolf (狼人杀).

mod board;
mod bots;
mod calls;
mod event;
mod facts;
mod free_text;
mod keywords;
mod measures;
mod moves;
mod multiplayer;
mod options;
mod players;
mod record;
mod role;
mod rules;
mod screen;
mod seats;
mod start;
mod statement;
#[cfg(test)]
mod tests;
mod text;
mod view;

use std::time::Duration;

use board::Board;
pub use event::Event;
pub use moves::Move;
use role::Role;
pub use rules::Werewolf;
pub use view::View;

use crate::engine::{Ending, Game, GameInfo, GameOptions, OptionSpec, Setup, SetupError, Showcase};
use crate::i18n::{msg, tr};
use crate::rules::{Dice, Outcome, Report, Seat};
use crate::ui::{Hue, Line};

impl Game for Werewolf {
    type Screen = screen::WerewolfScreen;
    type Coach = bots::WerewolfCoach;

    const INFO: &'static GameInfo = &GameInfo {
        name: "werewolf",
        aliases: &[],
        title: msg!("Werewolf"),
        tagline: msg!("Find the wolves, or lie your way to a win"),
        rules: &[
            msg!(
                "Everyone is dealt a secret role. The wolves know each other, and kill a seat each night. Each day everyone speaks in turn, and then votes to exile one seat. The village wins when no wolf lives. On most boards the wolves win by killing all the plain villagers, or all the special roles."
            ),
            msg!(
                "The seer learns each night whether one seat is a wolf. The witch has one antidote, which she cannot use on herself, and one poison. The hunter may shoot a seat on dying, unless poisoned. The guard protects a seat each night, but a victim both guarded and saved dies. The idiot survives one exile. The elder silences a seat for a day. The knight may duel once: a wolf dies, or else the knight does."
            ),
            msg!(
                "The dreamweaver must shield another seat each night. That seat dies if it is chosen two nights running, or if the dreamweaver dies in the night. Cupid links two lovers, who die together; a wolf and a non-wolf in love must outlive everyone else."
            ),
            msg!(
                "A wolf may explode on their turn to speak, which ends the day; the white wolf king takes a seat along. The wolf king shoots as a hunter does. The wolf beauty charms a seat each night, which dies with her if she is exiled or shot."
            ),
            msg!(
                "Tables of twelve elect a sheriff (★) on the first day, who speaks last, has a vote and a half, and passes the badge on at death. After a tied vote the tied speak again, and the others vote between them."
            ),
            msg!(
                "Anyone may claim anything. The seer usually comes out on the first day, and so does a wolf who pretends to be the seer. To tell them apart, watch whose checks fit, who votes with whom, and whom the wolves kill. As the witch or the hunter, stay hidden until you are in danger. As a wolf, act as a villager would."
            ),
            msg!(
                "Your speech is a draft until you deliver it. Build it from the menu, or type it: the game offers the statements that your words seem to make, since those are all that bots understand. A seat that you ask a question answers on its next turn."
            ),
            msg!(
                "On a seat, \"Seer\" is a role that you know, and \"Seer?\" is only a claim. ✓3 means that seat 3 says it checked this seat as good, and ✗3 as a wolf. →5 is a vote for seat 5. The glossary explains the other marks and the terms."
            ),
        ],
        moves: msg!(
            "A move is your seat, a verb and its target: 3 vote 5, 3 check 7, 3 save, 3 pass. In a speech: 3 claim seer, 3 report 7 wolf, 3 suspect 2, 3 trust 4, 3 call 7, 3 ask 5 or 3 say TEXT, and then 3 pass. A moderator leaves out the seat: kill 5, vote 5 by 1 2 3, pass."
        ),
        accent: Hue::Purple,
        undo: false,
        clock: false,
        real_time: false,
        daily: false,
    };

    const SHOWCASE: Showcase = Showcase { seed: 3, options: &[("role", "seer")], moves: "1 check 4" };

    const LESSONS: &'static str = include_str!("lessons.ron");

    fn options() -> Vec<OptionSpec> {
        options::Options::specs()
    }

    fn start(setup: &mut Setup) -> Result<Self, SetupError> {
        start::start(setup)
    }

    fn bot(view: &View, seat: Seat, dice: &mut Dice) -> Option<Move> {
        bots::choose(view, seat, dice)
    }

    fn caption(played: &Move, view: &View) -> String {
        text::caption(played, view)
    }

    fn allows_undo(&self) -> bool {
        self.is_moderated()
    }

    fn is_recorded(&self) -> bool {
        !self.is_moderated()
    }

    fn view_after_giving_up(view: View) -> View {
        view.ended()
    }

    fn measure(&self, name: &str) -> Option<f64> {
        measures::measure(self, name)
    }

    fn preamble(view: &View) -> Vec<Line> {
        text::opening_tips(view)
    }

    fn narrate(event: &Event, view: &View) -> Option<Line> {
        text::narrate(event, view)
    }

    fn recap(view: &View) -> Option<Vec<Line>> {
        Some(view.history.iter().filter_map(|event| text::narrate(event, view)).collect())
    }

    fn describe(view: &View) -> Vec<String> {
        text::describe(view)
    }

    fn describe_change(before: &View, after: &View) -> Vec<String> {
        text::describe_change(before, after)
    }

    fn summary(view: &View) -> String {
        text::summary(view)
    }

    fn ending(view: &View, _: Outcome) -> Ending {
        text::ending(view)
    }

    fn report(&self, _: Duration) -> Report {
        let report = Report::new(&self.board.name, None).figure("days", self.day.into());
        match self.humans().single() {
            Some(seat) => report.tag("role", self.role(seat).word()),
            None => report,
        }
    }

    fn label(key: &str) -> Option<String> {
        match key {
            "days" => Some(tr!("Days")),
            "role" => Some(tr!("Role")),
            // `guard` is both a role and a board, and reads well as either by the role's name.
            _ => Role::parse(key).map(|role| role.name().to_owned()).or_else(|| Board::title(key)),
        }
    }
}
