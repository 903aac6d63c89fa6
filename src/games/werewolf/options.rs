//! The options, and the table that they set up.

use super::board::{BUILT_IN, Board, CUSTOM, Goal, SelfSave, parse_role};
use super::players::{CHARACTERS, Level, Player};
use super::role::Role;
use super::rules::{Levels, Werewolf};
use super::seats::{MAX_SEATS, Seats};
use super::statement::parse_seat;
use super::words;
use crate::engine::{OptionKind, OptionPlace, OptionSpec, Setup, SetupError};
use crate::files::decode;
use crate::i18n::{list, msg, tr};
use crate::rules::Dice;
use crate::ui::clean;

const OWN_BOARD: OptionPlace = OptionPlace::MenuWhen("board", CUSTOM);
const COMMAS: [char; 3] = [',', '，', '、'];

pub fn options() -> Vec<OptionSpec> {
    let boards: Vec<_> =
        BUILT_IN.iter().map(|&(name, title, _)| (name, title)).chain([(CUSTOM, msg!("Your own"))]).collect();
    let roles: Vec<_> =
        [("any", msg!("Dealt"))].into_iter().chain(Role::ALL.map(|it| (it.word(), it.info().name))).collect();
    let levels = [("hard", msg!("Hard")), ("medium", msg!("Medium")), ("easy", msg!("Easy"))];
    let side = |name, label, help| OptionSpec {
        default: None,
        ..OptionSpec::choice(name, &levels, label, help).value_name("LEVEL")
    };
    let people = OptionKind::Number(1..=MAX_SEATS as i64);
    let board_help = msg!(
        "The roles and rules: a name, or a RON or JSON file. basic favours the wolves; six and knight, the village"
    );
    let mut options = vec![
        OptionSpec::choice("board", &boards, msg!("Board"), board_help).note(board_note).value_name("NAME|FILE").open(),
        OptionSpec::choice("role", &roles, msg!("Your role"), msg!("The role to play, when playing alone")),
        OptionSpec::choice("bots", &levels, msg!("Bots"), msg!("How well the bots play")).value_name("LEVEL"),
        OptionSpec::new("people", people, msg!("People"), msg!("How many people play, in the first seats")).default(1),
        OptionSpec::new("names", OptionKind::Text, msg!("Names"), msg!("The people's names, with commas between")),
        OptionSpec::new(
            "no-sheriff",
            OptionKind::Flag,
            msg!("No sheriff"),
            msg!("Elect no sheriff, whatever the board"),
        ),
        OptionSpec::new(
            "humans",
            OptionKind::Text,
            msg!("People's seats"),
            msg!("The seats that people take: 1,4 or all or none"),
        )
        .value_name("SEATS")
        .place(OptionPlace::CommandLine),
        OptionSpec::new(
            "roles",
            OptionKind::Text,
            msg!("Roles"),
            msg!("Deal these roles by seat, such as wolf,seer,villager,…"),
        )
        .value_name("ROLES")
        .place(OptionPlace::CommandLine)
        .by_hand(),
        side("village", msg!("Village"), msg!("How well the good side's bots play")).place(OptionPlace::Bench),
        side("wolves", msg!("Wolves"), msg!("How well the wolves' bots play")).place(OptionPlace::Bench),
    ];
    options.extend(own_board_options().into_iter().map(|option| option.place(OWN_BOARD)));
    options
}

fn board_note(name: &str) -> Option<String> {
    if name == CUSTOM {
        return Some(tr!("Set the roles and rules below, or type the name of a RON or JSON file."));
    }
    words::board_note(name)
}

fn own_board_options() -> Vec<OptionSpec> {
    let usual = Board::built_in(BUILT_IN[0].0);
    let count = |role: Role| {
        let most = if role == Role::Cupid { 1 } else { MAX_SEATS as i64 - 1 };
        OptionSpec::new(
            role.info().option,
            OptionKind::Number(0..=most),
            role.info().name,
            msg!("How many of this role are dealt"),
        )
        .default(usual.as_ref().map_or(0, |board| board.count(role)))
    };
    let goals = [("side", msg!("Killing a side")), ("all", msg!("Killing everyone")), ("parity", msg!("Parity"))];
    let self_saves = [("never", msg!("Never")), ("first-night", msg!("First night")), ("always", msg!("Always"))];
    let flag = |name, label, help| OptionSpec::new(name, OptionKind::Flag, label, help);
    let settings = [
        OptionSpec::choice("win", &goals, msg!("Wolves win by"), msg!("What the wolves must do to win")),
        OptionSpec::choice(
            "self-save",
            &self_saves,
            msg!("Witch's self-save"),
            msg!("When the witch may save herself"),
        ),
        flag("sheriff", msg!("Sheriff"), msg!("Elect a sheriff even at a table of under twelve")),
        flag("exact-seer", msg!("Exact seer"), msg!("The seer learns the exact role")),
        flag("double-save", msg!("Double save lives"), msg!("A victim who is both guarded and saved lives")),
        flag("no-last-words", msg!("No last words"), msg!("The dead have no last words")),
        flag(
            "charm-always",
            msg!("Charm always kills"),
            msg!("The charmed seat dies with the wolf beauty however she dies"),
        ),
        flag("reveal", msg!("Reveal the dead"), msg!("Roles are shown at death")),
    ];
    Role::ALL.map(count).into_iter().chain(settings).collect()
}

fn named_board(setup: &mut Setup) -> Result<Board, SetupError> {
    let name = setup.text("board").unwrap_or_default().to_owned();
    if let Some(board) = Board::built_in(if name == CUSTOM { BUILT_IN[0].0 } else { &name }) {
        return Ok(Board { name, ..board });
    }
    let unknown = || {
        let known = list(BUILT_IN.map(|(name, ..)| name));
        SetupError::Usage(tr!("--board is a file or one of {known}, not \"{name}\"", known, name = clean(&name)))
    };
    let looks_like_a_file = name.contains(['.', '/', '\\']);
    let file = setup.file("board").map_err(|fault| if looks_like_a_file { fault } else { unknown() })?;
    let file = file.ok_or_else(unknown)?;
    Board::parse(&decode(&file.bytes)).map_err(|why| file.fault(why))
}

/// The named board, changed by any other option that was given.
fn board(setup: &mut Setup, dealt: Option<&[Role]>) -> Result<Board, SetupError> {
    let named = named_board(setup)?;
    let given = |name| setup.text(name).filter(|_| setup.given(name));
    let count = |role: Role| given(role.info().option).and_then(|it| it.parse().ok()).unwrap_or(named.count(role));
    let counted = || Role::ALL.into_iter().flat_map(|role| std::iter::repeat_n(role, count(role))).collect();
    let sized = Board::of(dealt.map_or_else(counted, <[Role]>::to_vec));
    let sheriff = if given("board").is_none_or(|name| name == CUSTOM) { sized.sheriff } else { named.sheriff };
    let mut board = Board {
        roles: sized.roles,
        goal: given("win").and_then(Goal::parse).unwrap_or(named.goal),
        self_save: given("self-save").and_then(SelfSave::parse).unwrap_or(named.self_save),
        sheriff: (sheriff || setup.given("sheriff")) && !setup.given("no-sheriff"),
        seer_learns_role: named.seer_learns_role || setup.given("exact-seer"),
        guarded_and_saved_dies: named.guarded_and_saved_dies && !setup.given("double-save"),
        last_words: named.last_words && !setup.given("no-last-words"),
        reveal_roles: named.reveal_roles || setup.given("reveal"),
        charm_always_kills: named.charm_always_kills || setup.given("charm-always"),
        name: named.name.clone(),
    };
    if board != (Board { sheriff: board.sheriff, ..named }) {
        board.name = CUSTOM.into();
    }
    board.check().map_err(SetupError::Usage).map(|()| board)
}

fn humans(setup: &Setup, seats: usize) -> Result<Seats, String> {
    let all = Seats::first(seats);
    match setup.text("humans").map(|text| text.trim().to_lowercase()).as_deref() {
        _ if setup.bench => Ok(Seats::NONE),
        Some("all") => Ok(all),
        Some("none") => Ok(Seats::NONE),
        Some(text) => {
            let wrong = |it| {
                tr!("--humans is all, none, or seats from 1 to {seats}, not \"{given}\"", seats, given = clean(it))
            };
            text.split(COMMAS)
                .map(|it| parse_seat(it.trim()).filter(|&seat| all.has(seat)).ok_or_else(|| wrong(it)))
                .collect()
        }
        None => match setup.number("people").unwrap_or(1) {
            people if people <= seats => Ok(Seats::first(people)),
            people => Err(tr!("this board has {seats} seats, too few for {people} people", seats, people)),
        },
    }
}

/// Shuffles the board's roles, and gives a lone player the one that they asked for.
fn shuffled(setup: &Setup, board: &Board, humans: Seats, dice: &mut Dice) -> Result<Vec<Role>, String> {
    let mut roles = board.roles.clone();
    dice.shuffle(&mut roles);
    let Some(wanted) = setup.text("role").and_then(Role::parse).filter(|_| !setup.bench) else { return Ok(roles) };
    let seat = humans.single().ok_or_else(|| tr!("a role can be chosen only when playing alone"))?;
    let holders: Vec<usize> = (0..roles.len()).filter(|&index| roles[index] == wanted).collect();
    let holder = dice.pick(&holders).ok_or_else(|| tr!("this board has no such role: {role}", role = wanted.name()))?;
    roles.swap(*holder, usize::from(seat.0) - 1);
    Ok(roles)
}

pub fn start(setup: &mut Setup) -> Result<Werewolf, SetupError> {
    let dealt = setup.text("roles").map(|text| text.split(COMMAS).map(|it| parse_role(it.trim())).collect());
    let dealt: Option<Vec<Role>> =
        dealt.transpose().map_err(|why: String| SetupError::Usage(format!("--roles: {why}")))?;
    if dealt.is_some() && setup.text("role").and_then(Role::parse).is_some() {
        return Err(SetupError::Usage(tr!("--roles deals every seat, so --role cannot be given with it")));
    }
    let board = board(setup, dealt.as_deref())?;
    let humans = humans(setup, board.roles.len()).map_err(SetupError::Usage)?;
    let mut dice = setup.dice();
    let roles = dealt.map_or_else(|| shuffled(setup, &board, humans, &mut dice), Ok).map_err(SetupError::Usage)?;
    // The cast is public, so it comes from other dice than the deal.
    let mut characters: Vec<u8> = (0..CHARACTERS.len() as u8).collect();
    Dice::stream(setup.seed, "cast").shuffle(&mut characters);
    let players = characters[..roles.len()].iter().map(|&character| Player { name: None, character, human: false });
    let level = |side| setup.text(side).or(setup.text("bots")).and_then(|it| it.parse().ok()).unwrap_or(Level::Hard);
    let levels = Levels { village: level("village"), wolves: level("wolves") };
    let mut game = Werewolf::deal(board, roles, players.collect(), levels, dice);
    let mut names = setup.text("names").unwrap_or_default().split(COMMAS);
    for seat in humans.iter() {
        game.seat_person(seat, names.next().unwrap_or_default());
    }
    Ok(game)
}
