//! Events, summaries and endings in words.

use super::event::{Event, TopOut, WellEvent};
use super::finesse::Fault;
use super::mode::Mode;
use super::moves::Input;
use super::scoring::duration_of;
use super::view::{MatchView, View};
use crate::engine::{Ending, StatusRow};
use crate::i18n::{clock_hundredths, list, percent, thousands, tr, trn};
use crate::rules::Outcome;
use crate::ui::{Hue, Line, Style};

pub fn narrate(event: &Event, view: &View) -> Option<Line> {
    match event {
        Event::Own(event) => narrate_own(event, view),
        Event::Opponent(_) => None,
        &Event::Split { lines, ticks } => Some(split_text(lines, ticks).into()),
        &Event::RoundEnded { outcome, wins: [own, other] } => {
            Some(Line::new(round_result(outcome, view), Style::BOLD).and(format!(" {own}–{other}"), Style::PLAIN))
        }
        Event::BotFailed(why) => Some(Line::new(why.message(), Style::text(Hue::Red))),
    }
}

fn narrate_own(event: &WellEvent, view: &View) -> Option<Line> {
    // Faults are counted in every mode, but pointed out only where speed or technique is the aim.
    let shows_faults = matches!(view.mode, Mode::Sprint | Mode::Cheese | Mode::Practice);
    Some(match *event {
        WellEvent::Scored(award, points) => {
            let style = if award.is_notable() { Style::text(Hue::Cyan).bold() } else { Style::PLAIN };
            Line::new(award.to_string(), style).and(format!(" +{}", thousands(points)), Style::PLAIN)
        }
        WellEvent::Level(level) => Line::new(tr!("Level {level}", level), Style::text(Hue::Green).bold()),
        WellEvent::FinesseFault(ref fault) if shows_faults => Line::new(fault_text(fault), Style::text(Hue::Orange)),
        WellEvent::Attacked(rows) if view.mode == Mode::Versus => {
            trn!(rows, "You sent {count} row.", "You sent {count} rows.").into()
        }
        WellEvent::GarbageArrived(rows) => {
            trn!(rows, "{count} row of garbage is coming.", "{count} rows of garbage are coming.").into()
        }
        WellEvent::GarbageRose(rows) => {
            trn!(rows, "{count} row of garbage rose.", "{count} rows of garbage rose.").into()
        }
        _ => return None,
    })
}

pub fn split_text(lines: u64, ticks: u64) -> String {
    lines_in(lines, &clock_hundredths(duration_of(ticks)))
}

fn lines_in(lines: u64, time: &str) -> String {
    trn!(lines, "{count} line in {time}", "{count} lines in {time}", time)
}

fn fault_text(fault: &Fault) -> String {
    let steps = fault.shortest.iter().chain([&Input::Drop]).map(|&input| input_name(input));
    trn!(
        fault.presses,
        "Finesse: {count} press. Shorter: {way}",
        "Finesse: {count} presses. Shorter: {way}",
        way = list(steps)
    )
}

pub fn input_name(input: Input) -> String {
    match input {
        Input::Left => tr!("tap left"),
        Input::Right => tr!("tap right"),
        Input::WallLeft => tr!("left wall"),
        Input::WallRight => tr!("right wall"),
        Input::Cw => tr!("turn"),
        Input::Ccw => tr!("turn back"),
        Input::Flip => tr!("turn 180°"),
        Input::Down => tr!("soft drop"),
        Input::Sonic => tr!("to the floor"),
        Input::Hold => tr!("hold"),
        Input::Drop => tr!("drop"),
    }
}

/// Says in a few words who won a round.
pub fn round_result(outcome: Outcome, view: &View) -> String {
    match (outcome, view.is_against_human()) {
        (Outcome::Draw, _) => tr!("Round drawn"),
        (Outcome::Won, false) => tr!("Round won"),
        (Outcome::Lost, false) => tr!("Round lost"),
        (Outcome::Won, true) => tr!("Round to player {player}", player = 1),
        (Outcome::Lost, true) => tr!("Round to player {player}", player = 2),
    }
}

pub fn summary(view: &View) -> String {
    let (mode, score) = (view.mode.label(), thousands(view.totals.score));
    match (view.versus, view.garbage_left) {
        (Some(MatchView { against, wins: [own, other], .. }), _) => {
            tr!("Versus: {opponent}", opponent = format!("{} {own}–{other}", against.label()))
        }
        (_, Some(rows)) => trn!(rows, "Cheese, {count} row left", "Cheese, {count} rows left"),
        _ => trn!(
            view.totals.lines,
            "{mode}, {count} line, {score} points",
            "{mode}, {count} lines, {score} points",
            mode,
            score
        ),
    }
}

fn headline(view: &View, outcome: Outcome) -> String {
    let (score, time) = (thousands(view.totals.score), clock_hundredths(view.totals.time()));
    let goal = view.goal.unwrap_or_default();
    match (outcome, view.mode) {
        (Outcome::Won, Mode::Sprint) => lines_in(goal, &time),
        (Outcome::Won, Mode::Cheese) => trn!(goal, "{count} row dug in {time}", "{count} rows dug in {time}", time),
        (Outcome::Won, Mode::Ultra) => tr!("Time! {score} points", score),
        (Outcome::Won, Mode::Marathon) => tr!("Marathon complete"),
        (Outcome::Won, _) => tr!("tetris" => "You win"),
        _ => tr!("Game over"),
    }
}

fn match_headline(view: &View, versus: MatchView, outcome: Outcome) -> String {
    let [own, other] = versus.wins;
    match (outcome, view.is_against_human()) {
        _ if versus.bot_failure.is_some() => tr!("Match stopped"),
        _ if !view.is_over() => tr!("Game over"),
        (Outcome::Draw, _) => tr!("Match drawn {own}–{other}", own, other),
        (Outcome::Won, false) => tr!("You win {own}–{other}", own, other),
        (Outcome::Lost, false) => tr!("You lose {own}–{other}", own, other),
        (Outcome::Won, true) => tr!("Player {player} wins {own}–{other}", player = 1, own, other),
        (Outcome::Lost, true) => tr!("Player {player} wins {own}–{other}", player = 2, own = other, other = own),
    }
}

/// Shows a rate to so many decimal places, or a dash if there is none yet.
pub fn rate_text(rate: Option<f64>, places: usize) -> String {
    rate.map_or_else(|| "–".into(), |rate| format!("{rate:.places$}"))
}

fn card_figures(view: &View) -> Vec<StatusRow> {
    let View { totals, figures, .. } = view;
    let time = StatusRow::new(tr!("Time"), clock_hundredths(totals.time()));
    let lines = StatusRow::new(tr!("Lines"), thousands(totals.lines));
    let attack_rate = StatusRow::new(tr!("Attack/min"), rate_text(figures.attack_a_minute(totals), 1));
    let by_mode = match view.mode {
        Mode::Sprint | Mode::Cheese => [time, lines, StatusRow::new(tr!("Pieces"), thousands(totals.pieces))],
        Mode::Versus => [time, StatusRow::new(tr!("tetris" => "Attack"), thousands(figures.attack)), attack_rate],
        _ => {
            let tetris_rate = totals.tetris_rate().map_or_else(|| "–".into(), percent);
            [
                StatusRow::new(tr!("Score"), thousands(totals.score)),
                lines,
                StatusRow::new(tr!("Tetris rate"), tetris_rate),
            ]
        }
    };
    let handling = [
        StatusRow::new(tr!("Pieces/s"), rate_text(totals.pieces_a_second(), 2)),
        StatusRow::new(tr!("Keys/piece"), rate_text(figures.keys_a_piece(totals), 2)),
        StatusRow::new(tr!("Finesse faults"), thousands(figures.finesse_faults)),
    ];
    [by_mode, handling].concat()
}

pub fn ending(view: &View, outcome: Outcome) -> Ending {
    let headline = view.versus.map_or_else(|| headline(view, outcome), |versus| match_headline(view, versus, outcome));
    let top_out = view.topped_out.filter(|_| outcome == Outcome::Lost).map(|cause| match cause {
        TopOut::BlockOut => tr!("The next piece had no room."),
        TopOut::LockOut => tr!("A piece locked above the field."),
    });
    let cause = view.versus.and_then(|versus| Some(versus.bot_failure?.message())).or(top_out);
    Ending { figures: card_figures(view), lines: cause.into_iter().map(Line::from).collect(), ..Ending::new(headline) }
}
