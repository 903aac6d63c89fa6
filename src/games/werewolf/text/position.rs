//! Describes the position for line mode, in sentences that read well aloud.

use super::super::board::Board;
use super::super::event::{BallotPurpose, Channel, Step};
use super::super::moves::{Act, Move};
use super::super::record::Record;
use super::super::role::Role;
use super::super::seats::{NARRATOR, Seats};
use super::super::statement::Statement;
use super::super::view::{Phase, View, Waiting};
use super::boards::roles_and_rules;
use super::captions::question;
use super::guide::new_tips;
use super::script::Script;
use super::{number, numbers, paragraph, step_name, time_of_day, who};
use crate::i18n::{list, tr};
use crate::rules::Seat;
use crate::ui::Line;

pub fn summary(view: &View) -> String {
    let board =
        if view.moderator.is_some() { tr!("Moderator") } else { Board::title(&view.board.name).unwrap_or_default() };
    tr!("{board}, {time}, {alive} alive", board, time = time_of_day(view), alive = view.alive.len())
}

/// Lists seats with each run of three or more shortened: `1 to 4, 7`.
fn in_runs(seats: Seats) -> String {
    let seats: Vec<Seat> = seats.into();
    list(seats.chunk_by(|a, b| a.0 + 1 == b.0).map(|run| match run {
        [first, _, .., last] => tr!("{first} to {last}", first, last),
        _ => list(run),
    }))
}

/// Writes a move as a pattern to type, with a word in capitals where seats go.
fn pattern(Move { seat, act }: &Move) -> String {
    let text = act.to_string();
    let verb = text.split(' ').next().unwrap_or_default();
    let (one, several) = (tr!("SEAT"), tr!("SEATS"));
    let rest = match act {
        Act::Target(..) | Act::Explode(Some(_)) => format!("{verb} {one}"),
        Act::Link(..) => format!("{verb} {one} {one}"),
        Act::Cards(role, _) => format!("{verb} {} {several}", role.word()),
        Act::Candidates(_) => format!("{verb} {several}"),
        Act::Votes(..) => format!("{verb} {one} by {several}"),
        _ => text.clone(),
    };
    if *seat == NARRATOR { rest } else { format!("{seat} {rest}") }
}

/// Lists the moves of a turn other than statements: `3 vote SEAT (1 to 4, 7); 3 pass`.
fn moves_line(waiting: &Waiting) -> String {
    let options: Vec<&Move> =
        waiting.options.iter().filter(|option| !matches!(option.act, Act::Speak { .. })).collect();
    let groups = options.chunk_by(|a, b| pattern(a) == pattern(b)).map(|group| {
        let targets: Seats = group.iter().filter_map(|option| option.act.target()).collect();
        let typed = pattern(group[0]);
        if targets.is_empty() { typed } else { tr!("{who} ({role})", who = typed, role = in_runs(targets)) }
    });
    tr!("Moves: {moves}", moves = tr!("{view}.", view = groups.collect::<Vec<_>>().join(&tr!("; "))))
}

/// Lists each kind of statement that is open in a turn.
fn statements_line(waiting: &Waiting) -> Option<String> {
    let mut patterns: Vec<String> = Vec::new();
    for option in &waiting.options {
        let Act::Speak { statements, .. } = &option.act else { continue };
        let pattern = match *statements.first()? {
            Statement::Claim(_) => tr!("claim ROLE"),
            Statement::Report { wolf, .. } => format!("report {} {}", tr!("SEAT"), if wolf { "wolf" } else { "good" }),
            Statement::About(stance, ..) => format!("{stance} {}", tr!("SEAT")),
            Statement::Ask { .. } => format!("ask {}", tr!("SEAT")),
            other => other.to_string(),
        };
        if !patterns.contains(&pattern) {
            patterns.push(pattern);
        }
    }
    let seat = waiting.seat;
    (!patterns.is_empty())
        .then(|| tr!("Statements, each typed after {seat}: {patterns}.", seat, patterns = list(patterns)))
}

/// Says what a turn is for.
fn turn_question(view: &View, waiting: &Waiting) -> String {
    let asked = match (view.step, waiting.options.first().map(|option| &option.act)) {
        (Step::Speech(..), _) => tr!("{view}.", view = tr!("Your turn to speak")),
        (Step::Night, _) if view.role_of(waiting.seat) == Some(Role::Witch) => tr!("Will you use a potion?"),
        (_, Some(Act::Target(verb, _))) => question(*verb, view.step),
        (_, Some(Act::Link(..))) => tr!("Who are the two lovers?"),
        (Step::Nomination, _) => tr!("Will you run for sheriff?"),
        (Step::Order, _) => tr!("Which way do the speeches go? You speak last."),
        _ => tr!("{view}.", view = tr!("Your turn")),
    };
    if view.seat == Some(waiting.seat) { asked } else { tr!("{who}: ", who = who(view, waiting.seat)) + &asked }
}

fn open_questions(view: &View, record: &Record, seat: Seat) -> Vec<String> {
    let questions = record.open_questions(seat).filter(|_| matches!(view.step, Step::Speech(..)));
    let sentences = questions.map(|question| {
        if let Some(about) = question.about {
            tr!("{who} has asked you about {about}.", who = who(view, question.by), about = number(about))
        } else {
            tr!("{who} has asked what you think.", who = who(view, question.by))
        }
    });
    sentences.collect()
}

/// Says whose turn it is and what they can type. Only `in_full` lists every kind of statement.
fn turns(view: &View, record: &Record, in_full: bool) -> Vec<String> {
    if let Some(script) = Script::of(view, false) {
        let say = (!script.say.is_empty()).then(|| tr!("Say aloud: {words}", words = script.say));
        let own = view.waiting.iter().filter(|waiting| waiting.seat == NARRATOR).map(moves_line);
        return say.into_iter().chain(script.notes).chain([script.question]).chain(own).collect();
    }
    let lines = view.waiting.iter().map(|waiting| {
        let is_speech = matches!(view.step, Step::Speech(..));
        let statements = if is_speech && !in_full {
            Some(tr!(
                "Before you pass: {seat} claim ROLE, {seat} report SEAT wolf, {seat} suspect SEAT, {seat} trust SEAT, {seat} call SEAT or {seat} ask SEAT. /board lists the rest.",
                seat = waiting.seat
            ))
        } else {
            statements_line(waiting).filter(|_| in_full || view.channel == Some(Channel::Pack))
        };
        let questions = open_questions(view, record, waiting.seat);
        let first = paragraph([turn_question(view, waiting)].into_iter().chain(questions));
        [first, moves_line(waiting)].into_iter().chain(statements)
    });
    lines.flatten().collect()
}

/// Says what a seat has claimed, with the checks that it has reported.
fn claim(view: &View, record: &Record, seat: Seat) -> Option<String> {
    let claim = tr!("{who} claims {role}.", who = who(view, seat), role = record.claims[seat]?.name());
    let checked = |wolf| record.checks_by(seat).filter(|it| it.wolf == wolf).map(|it| it.seat).collect::<Seats>();
    let (wolves, good) = (checked(true), checked(false));
    let wolves = (!wolves.is_empty()).then(|| tr!("Reported as a wolf: {seats}.", seats = numbers(wolves)));
    let good = (!good.is_empty()).then(|| tr!("Reported as good: {seats}.", seats = numbers(good)));
    Some(paragraph([claim].into_iter().chain(wolves).chain(good)))
}

fn votes(record: &Record) -> impl Iterator<Item = String> {
    record.ballots.iter().map(|ballot| {
        let targets: Seats = ballot.votes.iter().filter_map(|vote| vote.1).collect();
        let pile = |seat| tr!("{voters} for {seat}", voters = in_runs(ballot.voters_for(seat)), seat = number(seat));
        let piles = if targets.is_empty() { vec![tr!("abstained")] } else { targets.iter().map(pile).collect() };
        let piles = piles.join(&tr!("; "));
        match ballot.purpose {
            BallotPurpose::Sheriff => tr!("Votes for sheriff: {piles}.", piles),
            BallotPurpose::Exile => tr!("Votes on day {day}: {piles}.", day = ballot.day, piles),
        }
    })
}

/// Says what the viewer knows of the roles: their own, others', and the results of their checks.
fn knowledge(view: &View, record: &Record) -> Vec<String> {
    let known = view.seats().iter().filter_map(|seat| Some((seat, view.role_of(seat)?)));
    let (own, others): (Vec<_>, Vec<_>) = known.partition(|&(seat, _)| view.seat == Some(seat));
    let with_role = |(seat, role): (_, Role)| tr!("{who} ({role})", who = who(view, seat), role = role.name());
    let with_power = |(seat, role): (_, Role)| {
        tr!("You are {who}: {role}. {power}", who = who(view, seat), role = role.name(), power = role.info().power)
    };
    let mut lines: Vec<String> = own.into_iter().map(with_power).collect();
    if !others.is_empty() {
        lines.push(tr!("Known: {roles}.", roles = list(others.into_iter().map(with_role))));
    }
    let unknown_role = record.private.seen.iter().filter(|seen| view.role_of(seen.0).is_none());
    lines.extend(unknown_role.map(|&(seat, wolf)| {
        let who = who(view, seat);
        if wolf {
            tr!("The check shows that {who} is a wolf.", who)
        } else {
            tr!("The check shows that {who} is good.", who)
        }
    }));
    lines
}

/// Describes the whole position: who lives, the board, what is known and claimed, every vote, and the present turn.
pub fn describe(view: &View) -> Vec<String> {
    let (record, time, step) = (Record::of(view), time_of_day(view), step_name(view.phase, view.step));
    let mut lines = vec![tr!("{time}, {step}. Alive: {alive}.", time, step, alive = in_runs(view.alive))];
    lines.extend((view.phase != Phase::Over).then(|| roles_and_rules(&view.board)));
    let sheriff = view.sheriff.filter(|&seat| view.alive.has(seat));
    lines.extend(sheriff.map(|seat| tr!("{who} is the sheriff.", who = who(view, seat))));
    lines.extend(knowledge(view, &record));
    lines.extend(view.seats().iter().filter_map(|seat| claim(view, &record, seat)));
    lines.extend(votes(&record));
    lines.extend(turns(view, &record, true));
    lines
}

/// Says what is asked of the player next. The log has already told everything that happened.
pub fn describe_change(before: &View, after: &View) -> Vec<String> {
    if after.phase == Phase::Over {
        return Vec::new();
    }
    if before.notes != after.notes {
        return vec![tr!("werewolf" => "Noted.")];
    }
    let is_same_speech = matches!(after.step, Step::Speech(..)) && (before.day, before.step) == (after.day, after.step);
    let turns = match after.waiting.first() {
        Some(waiting) if is_same_speech && after.moderator.is_none() => {
            vec![tr!("Say more, or finish with {seat} pass.", seat = waiting.seat)]
        }
        _ => turns(after, &Record::of(after), false),
    };
    new_tips(before, after).iter().map(Line::text).chain(turns).collect()
}
