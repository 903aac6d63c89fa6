//! The glossary of roles, terms and the marks on the screen.

use super::super::board::Board;
use super::super::role::Role;
use crate::i18n::{Msg, msg, tr};
use crate::ui::{Hue, Line, Style};

const MARKS: [(&str, Msg); 7] = [
    ("?", msg!("After a role, it is only a claim. After a vote, it has been called for but not yet cast.")),
    ("✓3 ✗3", msg!("Seat 3 says that it checked this seat, and found it good or a wolf.")),
    ("→5", msg!("This seat voted to exile 5. There is one for each vote, and – is an abstention.")),
    ("★", msg!("The sheriff. Before a number, it is a vote for that seat as sheriff.")),
    ("↑", msg!("Running for sheriff.")),
    ("†", msg!("werewolf" => "Dead.")),
    ("#1 60%", msg!("After a hint, the coach's ranking of this choice, and the chance that the seat is a wolf.")),
];

const TERMS: [(Msg, Msg); 16] = [
    (msg!("Special role"), msg!("A good role with a power, as opposed to a plain villager.")),
    (
        msg!("Killing a side"),
        msg!("The wolves' usual way to win: by killing all the special roles or all the villagers."),
    ),
    (msg!("werewolf" => "Exile"), msg!("The day's vote, which puts one seat out of the game.")),
    (msg!("werewolf" => "Claim"), msg!("To say which role you have. Nothing proves it.")),
    (msg!("werewolf" => "Check"), msg!("The seer's look at one seat, which shows whether it is a wolf.")),
    (
        msg!("werewolf" => "Cleared"),
        msg!("Reported as good by someone who claims to be the seer. It is only as sure as that claim."),
    ),
    (msg!("Named a wolf"), msg!("Reported as a wolf by someone who claims to be the seer.")),
    (
        msg!("Saved seat"),
        msg!("A victim whom the witch saved. It is probably good, since wolves seldom attack their own."),
    ),
    (msg!("False seer"), msg!("A wolf who claims to be the seer and makes up checks.")),
    (msg!("Taking a side"), msg!("Saying which of two seers you believe.")),
    (
        msg!("Sheriff"),
        msg!("An elected seat that speaks last, has a vote and a half, and passes on its badge at death."),
    ),
    (
        msg!("Badge flow"),
        msg!(
            "A sheriff seer names the next check in advance. If the seer dies, that seat gets the badge only if it is good."
        ),
    ),
    (msg!("Explode"), msg!("A wolf shows itself on its turn to speak. It dies, and night falls with no vote.")),
    (msg!("Selling out"), msg!("A wolf sides with the true seer against its own pack, to look good.")),
    (msg!("Lying low"), msg!("A wolf says little and takes no risks, to last until the end.")),
    (msg!("Self-attack"), msg!("The wolves attack one of their own, so that the witch saves and then trusts it.")),
];

fn entry(word: &str, style: Style, meaning: Msg) -> Line {
    Line::new(tr!("{who}: ", who = word), style.bold()).and(meaning.get(), Style::PLAIN)
}

/// Lists the roles on this board, the terms, the marks, and then the other roles.
pub fn glossary(board: &Board) -> Vec<Line> {
    let roles = |on_board: bool| -> Vec<Line> {
        let those = Role::ALL.into_iter().filter(|&role| board.has(role) == on_board);
        those.map(|role| entry(role.name(), Style::text(role.info().hue), role.info().power)).collect()
    };
    let sections = [
        (tr!("Roles in this game"), roles(true)),
        (tr!("werewolf" => "Terms"), TERMS.map(|(word, meaning)| entry(word.get(), Style::PLAIN, meaning)).into()),
        (tr!("Marks on the seats"), MARKS.map(|(mark, meaning)| entry(mark, Style::PLAIN, meaning)).into()),
        (tr!("Other roles"), roles(false)),
    ];
    let lines = sections.into_iter().filter(|(_, entries)| !entries.is_empty()).flat_map(|(title, entries)| {
        [Line::default(), Line::new(format!("── {title} ──"), Style::text(Hue::Yellow).bold())]
            .into_iter()
            .chain(entries)
    });
    lines.skip(1).collect()
}
