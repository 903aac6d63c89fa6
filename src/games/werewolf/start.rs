//! Sets up a new game from its options: the board, the deal, and who sits where.

use super::board::{BUILT_IN, Board, CUSTOM, parse_role};
use super::moves::Move;
use super::options::{Options, SeatChoice};
use super::players::{CHARACTERS, Player};
use super::role::Role;
use super::rules::{Levels, Werewolf};
use super::seats::Seats;
use super::statement::parse_seat;
use crate::engine::{FileOption, Setup, SetupError};
use crate::files::decode;
use crate::i18n::{list, tr};
use crate::rules::{Dice, Rules, Seat};
use crate::ui::{clean, truncate};

const COMMAS: [char; 3] = [',', '，', '、'];

/// Makes a piece of the player's input safe and short enough to quote in an error.
fn quoted(text: &str) -> String {
    clean(&truncate(text.trim(), 40))
}

fn named_board(setup: &mut Setup, option: Option<&FileOption>) -> Result<Board, SetupError> {
    let name = option.map_or(BUILT_IN[0].0, |option| &option.path);
    if let Some(board) = Board::built_in(if name == CUSTOM { BUILT_IN[0].0 } else { name }) {
        return Ok(Board { name: name.to_owned(), ..board });
    }
    let unknown = || {
        let known = list(BUILT_IN.map(|(name, ..)| name));
        SetupError::Usage(tr!("--board is a file or one of {known}, not \"{name}\"", known, name = quoted(name)))
    };
    let looks_like_a_file = name.contains(['.', '/', '\\']);
    let file = setup.read_file(option.ok_or_else(unknown)?);
    let file = file.map_err(|fault| if looks_like_a_file { fault } else { unknown() })?;
    Board::parse(&decode(&file.bytes)).map_err(|why| file.fault(why))
}

/// Applies the other options to the named board.
fn changed_board(named: &Board, options: &Options, dealt: Option<&[Role]>) -> Result<Board, String> {
    let changes = &options.changes;
    let repeated = |&(role, count): &(Role, Option<usize>)| vec![role; count.unwrap_or(named.count(role))];
    let sized = Board::of(dealt.map_or_else(|| changes.counts.iter().flat_map(repeated).collect(), <[Role]>::to_vec));
    let is_named = options.board.as_ref().is_some_and(|board| board.path != CUSTOM);
    let sheriff = if is_named { named.sheriff } else { sized.sheriff };
    let mut board = Board {
        name: named.name.clone(),
        roles: sized.roles,
        goal: changes.goal.unwrap_or(named.goal),
        self_save: changes.self_save.unwrap_or(named.self_save),
        sheriff: (sheriff || changes.sheriff) && !options.no_sheriff,
        seer_learns_role: named.seer_learns_role || changes.exact_seer,
        guarded_and_saved_dies: named.guarded_and_saved_dies && !changes.double_save,
        last_words: named.last_words && !changes.no_last_words,
        reveal_roles: named.reveal_roles || changes.reveal,
        charm_always_kills: named.charm_always_kills || changes.charm_always,
    };
    if board != (Board { sheriff: board.sheriff, ..named.clone() }) {
        board.name = CUSTOM.into();
    }
    board.check().map(|()| board)
}

/// Reads `--roles`, if it was given.
fn dealt_roles(options: &Options) -> Result<Option<Vec<Role>>, String> {
    let Some(text) = &options.roles else { return Ok(None) };
    let roles: Result<_, _> = text.split(COMMAS).map(|name| parse_role(name.trim())).collect();
    let roles = roles.map_err(|why| format!("--roles: {why}"))?;
    if options.role.is_some() {
        Err(tr!("--roles deals every seat, so --role cannot be given with it"))
    } else if options.cards {
        Err(tr!("--roles deals every seat, so --cards cannot be given with it"))
    } else {
        Ok(Some(roles))
    }
}

fn listed_seats(text: &str, all: Seats) -> Result<Seats, String> {
    let wrong = |given| {
        let (seats, given) = (all.len(), quoted(given));
        tr!("--humans is all, none, or seats from 1 to {seats}, not \"{given}\"", seats, given)
    };
    match text.trim().to_lowercase().as_str() {
        "all" => Ok(all),
        "none" => Ok(Seats::NONE),
        _ => text
            .split(COMMAS)
            .map(|it| parse_seat(it.trim()).filter(|&it| all.has(it)).ok_or_else(|| wrong(it)))
            .collect(),
    }
}

/// Returns the seats that people take.
fn human_seats(options: &Options, seats: usize, seed: u64) -> Result<Seats, String> {
    let (all, people) = (Seats::first(seats), options.people);
    let is_alone = people == 1 && options.humans.is_none() && !options.moderator;
    match (options.seat, &options.humans) {
        // The seat has dice of its own, so that a seed deals the same roles wherever the player sits.
        (SeatChoice::Random, _) if is_alone => Ok(Seats::only(Seat(1 + Dice::stream(seed, "seat").below(seats) as u8))),
        (SeatChoice::Number(seat), _) if is_alone && all.has(seat) => Ok(Seats::only(seat)),
        (SeatChoice::Number(seat), _) if is_alone => {
            Err(tr!("this board has no seat {seat}, only {seats} seats", seat, seats))
        }
        _ if options.moderator => Ok(all),
        (SeatChoice::Number(Seat(2..)), _) => Err(tr!("--seat is for playing alone, without --people or --humans")),
        (_, Some(text)) => listed_seats(text, all),
        _ if people <= seats => Ok(Seats::first(people)),
        _ => Err(tr!("this board has {seats} seats, too few for {people} people", seats, people)),
    }
}

/// Shuffles the board's roles, and gives a lone player the one that they asked for.
fn shuffled(board: &Board, wanted: Option<Role>, humans: Seats, dice: &mut Dice) -> Result<Vec<Role>, String> {
    let mut roles = board.roles.clone();
    dice.shuffle(&mut roles);
    let Some(wanted) = wanted else { return Ok(roles) };
    let seat = humans.single().ok_or_else(|| tr!("a role can be chosen only when playing alone"))?;
    let holders: Vec<usize> = (0..roles.len()).filter(|&index| roles[index] == wanted).collect();
    let holder = dice.pick(&holders).ok_or_else(|| tr!("this board has no such role: {role}", role = wanted.name()))?;
    roles.swap(*holder, usize::from(seat.0) - 1);
    Ok(roles)
}

/// Makes a move as soon as it is legal, passing meanwhile for the seats that the game waits for.
fn play_when_legal(game: &mut Werewolf, played: &Move) -> Result<(), String> {
    let last_day = game.day + 1;
    let Err(refusal) = game.apply(played) else { return Ok(()) };
    while game.day <= last_day {
        // The mover passes last, since the move may be waiting on one of the others.
        let in_the_way = game.awaited().without(played.seat).lowest().or(game.awaited().lowest());
        if game.apply(&in_the_way.map_or(Move::proceed(), Move::timeout)).is_err() {
            break;
        }
        if game.apply(played).is_ok() {
            return Ok(());
        }
    }
    Err(refusal.to_string())
}

fn play_opening(game: &mut Werewolf, moves: &str) -> Result<(), String> {
    for text in moves.split(';').filter(|text| !text.trim().is_empty()) {
        let played = Move::parse(text).map_err(|why| why.to_string());
        played
            .and_then(|played| play_when_legal(game, &played))
            .map_err(|why| format!("--moves: {}: {why}", quoted(text)))?;
    }
    Ok(())
}

fn deal(setup: &Setup, options: &Options, named: &Board) -> Result<Werewolf, String> {
    if options.cards && !options.moderator {
        return Err(tr!("--cards needs --moderator"));
    }
    let dealt = dealt_roles(options)?;
    let board = changed_board(named, options, dealt.as_deref())?;
    let humans = if setup.bench { Seats::NONE } else { human_seats(options, board.roles.len(), setup.seed)? };
    let is_moderated = options.moderator && !setup.bench;
    let (wanted, mut dice) = (options.role.filter(|_| !setup.bench && !is_moderated), setup.dice());
    let roles = dealt.map_or_else(|| shuffled(&board, wanted, humans, &mut dice), Ok)?;
    // The names are public, so they come from other dice than the roles.
    let mut characters: Vec<u8> = (0..CHARACTERS.len() as u8).collect();
    Dice::stream(setup.seed, "cast").shuffle(&mut characters);
    let players = characters[..roles.len()].iter().map(|&character| Player { name: None, character, human: false });
    let levels = Levels { village: options.village_level, wolves: options.wolves_level };
    let mut game = Werewolf::deal(board, roles, players.collect(), levels, dice);
    let mut names = options.names.split(COMMAS);
    for seat in humans.iter() {
        game.seat_person(seat, names.next().unwrap_or_default());
    }
    game.is_guided = options.guide && humans.len() == 1;
    if is_moderated {
        game.moderate(options.cards, options.speech_seconds);
    }
    play_opening(&mut game, options.moves.as_deref().unwrap_or_default())?;
    Ok(game)
}

pub fn start(setup: &mut Setup) -> Result<Werewolf, SetupError> {
    let options: Options = setup.options();
    let named = named_board(setup, options.board.as_ref())?;
    deal(setup, &options, &named).map_err(SetupError::Usage)
}
