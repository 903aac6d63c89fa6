//! Werewolf's options, as the command line and the menu offer them.

use super::board::{BUILT_IN, Board, CUSTOM, Goal, SelfSave};
use super::players::Level;
use super::role::Role;
use super::rules::SPEECH_SECONDS;
use super::seats::MAX_SEATS;
use super::text;
use crate::engine::{FileOption, GameOptions, OptionKind, OptionPlace, OptionReader, OptionSpec};
use crate::i18n::{Msg, msg, tr};
use crate::rules::Seat;

const OWN_BOARD: OptionPlace = OptionPlace::MenuWhen("board", CUSTOM);
const MODERATED: OptionPlace = OptionPlace::MenuWhen("moderator", "true");

/// Where a person who plays alone sits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatChoice {
    Random,
    Number(Seat),
}

#[expect(clippy::struct_excessive_bools, reason = "they are independent flags")]
pub struct Options {
    pub guide: bool,
    /// A built-in board's name, [`CUSTOM`], or the path of a board file.
    pub board: Option<FileOption>,
    pub role: Option<Role>,
    pub seat: SeatChoice,
    pub village_level: Level,
    pub wolves_level: Level,
    pub people: usize,
    pub names: String,
    pub no_sheriff: bool,
    pub moderator: bool,
    pub cards: bool,
    pub speech_seconds: u16,
    pub humans: Option<String>,
    pub roles: Option<String>,
    pub moves: Option<String>,
    pub changes: BoardChanges,
}

/// The options that alter the named board. Whatever is not given stays as that board has it.
#[expect(clippy::struct_excessive_bools, reason = "they are independent flags")]
pub struct BoardChanges {
    pub counts: [(Role, Option<usize>); Role::ALL.len()],
    pub goal: Option<Goal>,
    pub self_save: Option<SelfSave>,
    pub sheriff: bool,
    pub exact_seer: bool,
    pub double_save: bool,
    pub no_last_words: bool,
    pub charm_always: bool,
    pub reveal: bool,
}

fn flag(name: &'static str, label: Msg, help: Msg) -> OptionSpec {
    OptionSpec::new(name, OptionKind::Flag, label, help)
}

fn text(name: &'static str, value_name: &'static str, label: Msg, help: Msg) -> OptionSpec {
    OptionSpec::new(name, OptionKind::Text, label, help).value_name(value_name).place(OptionPlace::CommandLine)
}

fn level(name: &'static str, label: Msg, help: Msg) -> OptionSpec {
    let levels = [(Level::Hard, msg!("Hard")), (Level::Medium, msg!("Medium")), (Level::Easy, msg!("Easy"))];
    OptionSpec { default: None, ..OptionSpec::choice(name, &levels, label, help).value_name("LEVEL") }
}

fn board_spec() -> OptionSpec {
    let built_in = BUILT_IN.iter().map(|&(name, title, _)| (name, title));
    let boards: Vec<_> = built_in.chain([(CUSTOM, msg!("Your own"))]).collect();
    let help = msg!("The roles and rules: a built-in board's name, or a RON or JSON file");
    OptionSpec::choice("board", &boards, msg!("Board"), help).note(board_note).value_name("NAME|FILE").open()
}

fn board_note(name: &str) -> Option<String> {
    if name == CUSTOM {
        return Some(tr!("Set the roles and rules below, or type the name of a RON or JSON file."));
    }
    text::board_note(name)
}

fn role_spec() -> OptionSpec {
    let roles: Vec<_> =
        [("any", msg!("Dealt"))].into_iter().chain(Role::ALL.map(|role| (role.word(), role.info().name))).collect();
    OptionSpec::choice("role", &roles, msg!("Your role"), msg!("The role to play, when playing alone"))
}

fn seat_spec() -> OptionSpec {
    let numbers = (1..=MAX_SEATS).map(|seat| (seat.to_string(), seat.to_string()));
    let seats = [("random".to_owned(), tr!("Random"))].into_iter().chain(numbers).collect();
    OptionSpec::new("seat", OptionKind::Choice(seats), msg!("Your seat"), msg!("Where you sit, when playing alone"))
        .value_name("N|random")
        .menu_default("random")
}

impl GameOptions for Options {
    fn read(options: &mut OptionReader) -> Self {
        let guide = flag("guide", msg!("Guided game"), msg!("Explain each phase as it comes, for a first game"));
        let guide = options.flag(guide.menu_default(true));
        let board = options.file(board_spec());
        let role = options.optional::<String>(role_spec()).as_deref().and_then(Role::parse);
        let seat = options.value(seat_spec(), "1".to_owned()).parse().map(Seat);
        let bots = options.value(level("bots", msg!("Bots"), msg!("How well the bots play")), Level::Hard);
        let people = OptionKind::Number(1..=MAX_SEATS as i64);
        let people =
            OptionSpec::new("people", people, msg!("People"), msg!("How many people play, in the first seats"));
        let names = msg!("The people's names, with commas between");
        let moderator = msg!("Run a game for people at a real table, with no bots");
        let cards = msg!("With --moderator, take the roles from real cards during the first night");
        let seconds = OptionKind::Number((*SPEECH_SECONDS.start()).into()..=(*SPEECH_SECONDS.end()).into());
        let speech = msg!("With --moderator, the seconds allowed for each speech");
        let speech = OptionSpec::new("speech-time", seconds, msg!("Speech time"), speech).value_name("SECONDS");
        let humans = msg!("The seats that people take: 1,4 or all or none");
        let roles = msg!("Deal these roles by seat, such as wolf,seer,villager,…");
        let moves = msg!("Begin after these moves by any seats, with ; between. Seats in the way pass");
        let village = level("village", msg!("Village"), msg!("How well the good side's bots play"));
        let wolves = level("wolves", msg!("Wolves"), msg!("How well the wolves' bots play"));
        Self {
            guide,
            board,
            role,
            seat: seat.map_or(SeatChoice::Random, SeatChoice::Number),
            people: options.value(people, 1),
            names: options
                .optional(OptionSpec::new("names", OptionKind::Text, msg!("Names"), names))
                .unwrap_or_default(),
            no_sheriff: options.flag(flag(
                "no-sheriff",
                msg!("No sheriff"),
                msg!("Elect no sheriff, whatever the board"),
            )),
            moderator: options.flag(flag("moderator", msg!("Moderator"), moderator)),
            cards: options.flag(flag("cards", msg!("Real cards"), cards).place(MODERATED)),
            speech_seconds: options.value(speech.place(MODERATED), 90),
            humans: options.optional(text("humans", "SEATS", msg!("People's seats"), humans)),
            roles: options.optional(text("roles", "ROLES", msg!("Roles"), roles).by_hand()),
            moves: options.optional(text("moves", "MOVES", msg!("Opening moves"), moves).by_hand()),
            village_level: options.optional(village.place(OptionPlace::Bench)).unwrap_or(bots),
            wolves_level: options.optional(wolves.place(OptionPlace::Bench)).unwrap_or(bots),
            changes: BoardChanges::read(options),
        }
    }
}

impl GameOptions for BoardChanges {
    fn read(options: &mut OptionReader) -> Self {
        let usual = Board::built_in(BUILT_IN[0].0);
        let counts = Role::ALL.map(|role| {
            let most = if role == Role::Cupid { 1 } else { MAX_SEATS as i64 - 1 };
            let help = msg!("How many of this role are dealt");
            let spec = OptionSpec::new(role.info().option, OptionKind::Number(0..=most), role.info().name, help);
            // This default is only what the menu starts from. A count that is not given is the named board's.
            let default = usual.as_ref().map(|board| board.count(role).to_string());
            (role, options.optional(OptionSpec { default, ..spec }.place(OWN_BOARD)))
        });
        let goals = [("side", msg!("Killing a side")), ("all", msg!("Killing everyone")), ("parity", msg!("Parity"))];
        let goal = OptionSpec::choice("win", &goals, msg!("Wolves win by"), msg!("What the wolves must do to win"));
        let goal = options.optional(goal.place(OWN_BOARD));
        let times = [("never", msg!("Never")), ("first-night", msg!("First night")), ("always", msg!("Always"))];
        let help = msg!("When the witch may save herself");
        let self_save = OptionSpec::choice("self-save", &times, msg!("Witch's self-save"), help);
        let self_save = options.optional(self_save.place(OWN_BOARD));
        let mut rule = |name, label, help| options.flag(flag(name, label, help).place(OWN_BOARD));
        Self {
            counts,
            goal,
            self_save,
            sheriff: rule("sheriff", msg!("Sheriff"), msg!("Elect a sheriff even at a table of under twelve")),
            exact_seer: rule("exact-seer", msg!("Exact seer"), msg!("The seer learns the exact role")),
            double_save: rule(
                "double-save",
                msg!("Double save lives"),
                msg!("A victim who is both guarded and saved lives"),
            ),
            no_last_words: rule("no-last-words", msg!("No last words"), msg!("The dead have no last words")),
            charm_always: rule(
                "charm-always",
                msg!("Charm always kills"),
                msg!("The charmed seat dies with the wolf beauty however she dies"),
            ),
            reveal: rule("reveal", msg!("Reveal the dead"), msg!("Roles are shown at death")),
        }
    }
}
