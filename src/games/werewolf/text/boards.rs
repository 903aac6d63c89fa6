//! Describes a board, for someone who is choosing one or about to play it.

use super::super::board::{Board, Goal, SelfSave};
use super::super::role::Role;
use super::paragraph;
use crate::i18n::{list, tr};
use crate::ui::{Line, Style};

/// The village's wins in ten games among hard bots, rounded from the figures in docs/games/werewolf-bots.md.
const VILLAGE_WINS: [(&str, u8); 11] = [
    ("nine", 4),
    ("six", 6),
    ("basic", 2),
    ("standard", 5),
    ("guard", 6),
    ("knight", 6),
    ("cupid", 5),
    ("elder", 4),
    ("wolfking", 5),
    ("wolfbeauty", 5),
    ("dreamweaver", 5),
];

/// Writes a role with its number: `Wolf×3`, `Seer`.
fn counted(board: &Board, role: Role) -> String {
    match board.count(role) {
        1 => role.name().into(),
        count => format!("{}×{count}", role.name()),
    }
}

fn goal(board: &Board) -> String {
    match board.goal {
        Goal::Side => tr!("Wolves must kill all villagers or all special roles."),
        Goal::All => tr!("Wolves must kill everyone."),
        Goal::Parity => tr!("Wolves must be as many as the rest."),
    }
}

/// Lists the rules in which a board differs from what the help screen teaches, apart from the wolves' goal.
fn house_rules(board: &Board) -> impl Iterator<Item = String> {
    let has = |role| board.has(role);
    let rules = [
        (board.sheriff, tr!("There is a sheriff.")),
        (has(Role::Seer) && board.seer_learns_role, tr!("The seer learns the exact role.")),
        (has(Role::Witch) && board.self_save == SelfSave::First, tr!("The witch may save herself on the first night.")),
        (has(Role::Witch) && board.self_save == SelfSave::Always, tr!("The witch may save herself.")),
        (has(Role::Guard) && !board.guarded_and_saved_dies, tr!("A victim both guarded and saved lives.")),
        (has(Role::WolfBeauty) && board.charm_always_kills, tr!("The charmed seat dies however the wolf beauty does.")),
        (!board.last_words, tr!("There are no last words.")),
        (board.reveal_roles, tr!("Roles are shown at death.")),
    ];
    rules.into_iter().filter_map(|(holds, rule)| holds.then_some(rule))
}

/// Says how often the village wins, if the board is exactly one that was measured.
fn balance(board: &Board) -> Option<String> {
    let (_, wins) = VILLAGE_WINS.iter().find(|(name, _)| *name == board.name)?;
    (Board::built_in(&board.name)? == *board).then(|| tr!("Among hard bots the village wins {wins} in 10.", wins))
}

/// Lists a board's roles and its rules, for line mode.
pub fn roles_and_rules(board: &Board) -> String {
    let roles = tr!("In this game: {roles}.", roles = list(board.kinds().map(|role| counted(board, role))));
    paragraph([roles, goal(board)].into_iter().chain(house_rules(board)))
}

/// Describes a built-in board in a few short sentences, for the menu.
pub fn board_note(name: &str) -> Option<String> {
    let board = Board::built_in(name)?;
    let roles = tr!("{view}.", view = list(board.kinds().map(|role| counted(&board, role))));
    let goal = (board.goal != Goal::Side).then(|| goal(&board));
    Some(paragraph([roles].into_iter().chain(goal).chain(house_rules(&board)).chain(balance(&board))))
}

/// Describes a board by its title, its roles and its rules. `in_full` gives each role a line, with its power.
pub fn describe_board(board: &Board, in_full: bool) -> Vec<Line> {
    let title = Line::new(Board::title(&board.name).unwrap_or_default(), Style::BOLD);
    let rules = paragraph([goal(board)].into_iter().chain(house_rules(board)));
    let style = |role: Role| Style::text(role.info().hue);
    if !in_full {
        let roles =
            board.kinds().fold(title, |line, role| line.and("  ", Style::PLAIN).and(counted(board, role), style(role)));
        return vec![roles, rules.into()];
    }
    let power = |role: Role| {
        Line::new(tr!("{who}: ", who = counted(board, role)), style(role)).and(role.info().power.get(), Style::DIM)
    };
    let heading = title.and("  ", Style::PLAIN).and(balance(board).unwrap_or_default(), Style::PLAIN);
    [heading, rules.into(), Line::default()].into_iter().chain(board.kinds().map(power)).collect()
}
