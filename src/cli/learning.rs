//! The commands `learn`, `practice` and `today`.

use clap::{Arg, ArgMatches, Command};
use jiff::ZonedDateTime;
use serde_json::{Value, json};

use super::command::{effort, game_argument, json_switch, switch};
use super::output::{Failure, print, print_json};
use super::reviews::with_progress;
use super::{Environment, chosen_game, flag, lines, value};
use crate::engine::{GameEntry, Job, Lesson, Session, Waker};
use crate::files::excerpt;
use crate::games;
use crate::i18n::{list, tr, translate};
use crate::rules::{Effort, Outcome};
use crate::store::{Daily, Store};
use crate::tui::{Opening, wording};

pub fn commands() -> [Command; 3] {
    let line_mode = || {
        let plain = switch("plain", tr!("Play line by line, with no escape codes")).conflicts_with("json");
        [plain, json_switch(), effort()]
    };
    let lesson = Arg::new("LESSON").help(tr!("The lesson to play; without it, the lessons are listed"));
    [
        Command::new("today").about(tr!("Print today's daily games, the streaks, and what is due")).arg(json_switch()),
        Command::new("learn")
            .about(tr!("List the lessons, or play one"))
            .args([game_argument(), lesson])
            .args(line_mode()),
        Command::new("practice")
            .about(tr!("Play the positions in which you went wrong in your own games"))
            .arg(game_argument())
            .args(line_mode()),
    ]
}

fn is_line_mode(matches: &ArgMatches) -> bool {
    flag(matches, "plain") || flag(matches, "json")
}

fn play_in_line_mode(session: Box<dyn Session>, environment: &Environment, as_json: bool) -> Result<(), Failure> {
    let options = lines::Options { as_json, stays_in_room: false, slot: None };
    lines::run(environment, options, |_| Ok(lines::Start::unsaved(session, environment.preferences.settings.effort)))
}

fn list_lessons(store: &Store, only: Option<&'static dyn GameEntry>, as_json: bool) -> Result<(), Failure> {
    let mut rows = Vec::new();
    for game in only.map_or_else(|| games::ALL.to_vec(), |game| vec![game]) {
        let (passed, game_name) = (store.learning(game).passed, game.info().name);
        for Lesson { name, title, goal, .. } in game.lessons() {
            let done = passed.contains(&name);
            if as_json {
                rows.push(json!({"game": game_name, "lesson": name, "title": title, "goal": goal, "done": done}));
            } else {
                let title = if done { tr!("{title} (passed)", title = translate(&title)) } else { translate(&title) };
                print(format!("{game_name} {name}: {title}"))?;
            }
        }
    }
    if as_json { print_json(&rows) } else { print(tr!("To play one: cursesgames learn GAME LESSON")) }
}

pub fn learn(matches: &ArgMatches, environment: Environment) -> Result<(), Failure> {
    let as_json = flag(matches, "json");
    let Some((game, name)) = chosen_game(matches).zip(value::<String>(matches, "LESSON")) else {
        return list_lessons(&environment.store, chosen_game(matches), as_json);
    };
    let lessons = game.lessons();
    let Some(lesson) = lessons.iter().find(|lesson| lesson.name.eq_ignore_ascii_case(name)) else {
        let (game, name, known) = (game.info().name, excerpt(name), list(lessons.iter().map(|lesson| &lesson.name)));
        return Err(Failure::Usage(tr!("{game} has no lesson \"{name}\": its lessons are {known}", game, name, known)));
    };
    if is_line_mode(matches) {
        return play_in_line_mode(environment.store.start_lesson(game, lesson, true)?, &environment, as_json);
    }
    environment.play_full_screen(|_, _| Ok(Opening::Lesson(game, Box::new(lesson.clone()))))
}

/// Starts a position that is due. If none is, it has finished games reviewed until one is.
fn first_position(store: &Store, only: Option<&'static dyn GameEntry>) -> Result<Option<Box<dyn Session>>, Failure> {
    for save in store.unreviewed_games(only).into_iter().filter(|save| !save.entry.info().real_time) {
        if let Some(session) = store.start_practice(only) {
            return Ok(Some(session));
        }
        let store = store.clone();
        let reviewed = with_progress(Effort::Normal, move |thinking| store.review_for_practice(&save, thinking));
        reviewed.transpose().map_err(Failure::Failed)?;
    }
    Ok(store.start_practice(only))
}

pub fn practice(matches: &ArgMatches, environment: Environment) -> Result<(), Failure> {
    let (only, as_json) = (chosen_game(matches), flag(matches, "json"));
    let Some(session) = first_position(&environment.store, only)? else {
        let why = environment.store.why_no_practice(only);
        return if as_json { print_json(&json!({"ok": true, "state": "none", "log": [why]})) } else { print(why) };
    };
    // The other games are reviewed while the player thinks.
    let store = environment.store.clone();
    let _cancelled_when_dropped = Job::spawn(&Waker::default(), Effort::Normal, move |thinking| {
        let saves = store.unreviewed_games(only).into_iter().take_while(|_| !thinking.is_cancelled());
        saves.map(|save| store.review_for_practice(&save, thinking)).all(|reviewed| reviewed.is_ok())
    });
    if is_line_mode(matches) {
        return play_in_line_mode(session, &environment, as_json);
    }
    environment.play_full_screen(|_, _| Ok(Opening::Practice(session)))
}

fn daily_json(daily: &Daily) -> Value {
    let state = match daily.outcome {
        None if daily.is_playing => "playing",
        None => "new",
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
        Some(Outcome::Draw) => "draw",
    };
    json!({"game": daily.game.info().name, "state": state, "streak": daily.streak})
}

pub fn today(store: &Store, as_json: bool) -> Result<(), Failure> {
    let (day, in_progress) = (ZonedDateTime::now().date(), store.games_in_progress());
    let today = store.today(day, &in_progress);
    if as_json {
        return print_json(&today.dailies.iter().map(daily_json).collect::<Vec<_>>());
    }
    let with_streak = |state: String, days| {
        tr!("{sentence}.", sentence = list([state].into_iter().chain((days > 0).then(|| wording::days_in_a_row(days)))))
    };
    let (done, all) = (today.dailies_done(), today.dailies.len());
    print(with_streak(tr!("Daily games on {day}: {done} of {all} done", day, done, all), today.streak))?;
    for daily in &today.dailies {
        let state = tr!("{choice}: {why}", choice = daily.game.info().title, why = wording::daily_state(daily).0);
        print(with_streak(state, daily.streak))?;
    }
    for (slot, session) in &in_progress {
        let (game, summary) = (session.game().info().title, crate::ui::clean(&session.summary()));
        print(tr!("In progress: {game} ({slot}), {summary}.", game, slot = slot.label(), summary))?;
    }
    if today.practice_due > 0 {
        print(wording::practice_due(today.practice_due))?;
    } else if !store.unreviewed_games(None).is_empty() {
        print(tr!("Your latest games have not been searched for mistakes yet: cursesgames practice does that."))?;
    }
    Ok(())
}
