//! A review as text or JSON, for the `review` command and for line mode's `/review`.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use serde_json::{Value, json};

use super::lines;
use super::output::{Failure, print, print_json};
use super::progress::ProgressBar;
use crate::engine::{Job, JudgedMove, Review, Session, Waker};
use crate::i18n::{join_sentences, tr, translate};
use crate::rules::{Effort, Luck, Thinking};
use crate::tui::wording;

/// How many moves the JSON lists as `costliest`.
const COSTLIEST: usize = 5;
const PROGRESS_EVERY: Duration = Duration::from_millis(300);

/// Does a coach's work and waits for it, with a progress bar if it is slow. Returns `None` if its thread fails.
pub fn with_progress<T: Send + 'static>(
    effort: Effort,
    work: impl FnOnce(&Thinking) -> T + Send + 'static,
) -> Option<T> {
    let (sender, finished) = mpsc::channel();
    let job = Job::spawn(&Waker::new(move || sender.send(()).unwrap_or_default()), effort, work);
    let bar = ProgressBar::new();
    while finished.recv_timeout(PROGRESS_EVERY) == Err(RecvTimeoutError::Timeout) {
        bar.show((job.progress() * 100.0) as usize, 100);
    }
    job.take()
}

/// Has the coach judge a game's moves. The error is a sentence on why it could not.
pub fn review_of(session: &dyn Session, thinking: &Thinking) -> Result<Review, String> {
    let review = with_progress(thinking.effort, session.review_task()).flatten();
    review.ok_or_else(|| tr!("The coach could not review this game."))
}

pub fn review_json(session: &dyn Session, review: &Review) -> Value {
    let moves_at = |indexes: Vec<usize>| indexes.into_iter().map(|at| &review.moves[at]).collect::<Vec<&JudgedMove>>();
    json!({
        "game": review.game, "state": lines::state_of(session), "accuracy": review.accuracy(),
        "summary": join_sentences(wording::review_summary(review)),
        "luck": {"good": review.count_luck(Luck::Good), "bad": review.count_luck(Luck::Bad)},
        "key_moves": moves_at(review.key_moves()), "costliest": moves_at(review.costliest(COSTLIEST)),
        "moves": review.moves,
    })
}

/// Sums up a review, and gives the moves that mattered most, each with its lesson.
pub fn review_sentences(review: &Review) -> Vec<String> {
    let (mut sentences, key_moves) = (wording::review_summary(review), review.key_moves());
    sentences.extend(key_moves.first().map(|_| tr!("What mattered most")));
    for judged in key_moves.into_iter().map(|index| &review.moves[index]) {
        sentences.push(wording::verdict(judged));
        sentences.extend(review.lesson_for(judged).map(|lesson| {
            let command = format!("cursesgames learn {} {}", review.game, lesson.name);
            tr!("Lesson: {title}. To play it: {command}", title = translate(&lesson.title), command)
        }));
    }
    sentences
}

pub fn print_review(session: &dyn Session, effort: Effort, as_json: bool) -> Result<(), Failure> {
    let review = review_of(session, &Thinking::new(effort)).map_err(Failure::Failed)?;
    if as_json {
        return print_json(&review_json(session, &review));
    }
    print(format!("{}: {}", session.game().info().title, session.summary()))?;
    review_sentences(&review).iter().try_for_each(print)?;
    review.moves.first().map(|_| print(format!("\n{}", tr!("Every move")))).transpose()?;
    review.moves.iter().try_for_each(|judged| print(wording::verdict(judged)))
}
