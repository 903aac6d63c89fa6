//! Checks that what bots say is true to the game. The audit reads the raw events, and shares no code with the bots.

use std::collections::{BTreeMap, BTreeSet};

use strum::IntoEnumIterator;

use super::super::board::BUILT_IN;
use super::super::event::{BallotPurpose, Channel, Event, Votes};
use super::super::role::Role;
use super::super::seats::Seats;
use super::super::statement::{Reason, ReasonKind, Stance, Statement};
use super::super::text::speech_text;
use super::super::view::View;
use super::{Werewolf, bot_move, start};
use crate::i18n::Language;
use crate::rules::{Dice, Rules, Seat, Viewer};

/// Lets bots play a game out, and returns the moderator's view of it.
fn played(board: &str, level: &str, seed: u64) -> View {
    let mut game = start::<Werewolf>(&[("board", board), ("humans", "none"), ("bots", level)], seed).unwrap();
    let mut dice = Dice::new(seed);
    while let Some(played) = bot_move(&game, &mut dice) {
        game.apply(&played).unwrap();
    }
    game.view(Viewer::Moderator)
}

/// What has happened in a game so far.
#[derive(Default)]
struct Audit {
    day: u16,
    /// Each statement at the table, with its day and its speaker.
    said: Vec<(u16, Seat, Statement)>,
    ballots: Vec<(u16, BallotPurpose, Votes)>,
    nights: Vec<Seats>,
    ran: Seats,
    spoke: Seats,
    claimed_late: Seats,
    /// The seats whose side the moderator has shown, and whether each is a wolf.
    shown: BTreeMap<Seat, bool>,
    shown_roles: BTreeMap<Seat, Role>,
    /// Each check that was reported, in words or by the badge: the seer, the seat, and whether it is a wolf.
    reports: Vec<(Seat, Seat, bool)>,
    /// Who is to claim seer, if the pack has a plan: `Some(None)` means that nobody is.
    #[expect(clippy::option_option, reason = "no plan, a plan to hide, or a seat")]
    plan: Option<Option<Seat>>,
    /// The seats that must say why they changed their vote.
    owes_explanation: Seats,
    /// Each open question: to whom, from whom, and about whom.
    questions: Vec<(Seat, Seat, Option<Seat>)>,
    last_speaker: Option<Seat>,
}

impl Audit {
    fn claim(&self, seat: Seat) -> Option<(u16, Role)> {
        self.said.iter().rev().find_map(|&(day, by, statement)| match statement {
            Statement::Claim(role) if by == seat => Some((day, role)),
            _ => None,
        })
    }

    fn claims(&self, seat: Seat, role: Role) -> bool {
        self.claim(seat).is_some_and(|claim| claim.1 == role) || self.shown_roles.get(&seat) == Some(&role)
    }

    /// Lists the stances that a seat has taken, each with its day and its subject, the latest first.
    fn stances(&self, speaker: Seat) -> impl Iterator<Item = (u16, Stance, Seat)> {
        self.said.iter().rev().filter_map(move |&(day, by, statement)| match statement {
            Statement::About(stance, seat, _) if by == speaker => Some((day, stance, seat)),
            _ => None,
        })
    }

    fn call(&self, by: Seat, day: u16) -> Option<Seat> {
        self.stances(by).find(|it| (it.0, it.1) == (day, Stance::Call)).map(|it| it.2)
    }

    /// Says whether a seat's latest word on another was friendly. Returns `None` if it has no standing opinion.
    fn is_friendly(&self, by: Seat, to: Seat) -> Option<bool> {
        let opinion =
            self.said.iter().rev().filter(|it| it.1 == by && it.2.subject() == Some(to)).find_map(|it| match it.2 {
                Statement::Report { wolf, .. } => Some(Some(!wolf)),
                Statement::About(Stance::Retract, ..) => Some(None),
                Statement::About(stance, ..) if stance.is_support() => Some(Some(true)),
                Statement::About(stance, ..) if stance.is_attack() || stance == Stance::Switched => Some(Some(false)),
                _ => None,
            });
        opinion.flatten()
    }

    fn votes(&self, purpose: BallotPurpose, voter: Seat, choice: Option<Seat>) -> usize {
        self.ballots.iter().filter(|it| it.1 == purpose && it.2.contains(&(voter, choice))).count()
    }

    fn has_sided_with(&self, by: Seat, seat: Seat) -> bool {
        self.votes(BallotPurpose::Sheriff, by, Some(seat)) > 0
            || self.stances(by).any(|it| it.1.is_support() && it.2 == seat)
    }

    fn has_reported(&self, seer: Seat, seat: Seat, wolf: bool) -> bool {
        self.reports.contains(&(seer, seat, wolf))
    }

    /// Says whether a reason that `speaker` gives about `seat` refers only to what has happened.
    fn is_true(&self, speaker: Seat, seat: Seat, Reason { kind, other }: Reason) -> bool {
        let other = other.unwrap_or(seat);
        let (claim, everyone) = (self.claim(seat), || Seats::ALL.iter());
        let died_alone = |seat| self.nights.contains(&Seats::only(seat));
        let has_backer = |seer| everyone().any(|by| by != speaker && self.has_sided_with(by, seer));
        let was_asked =
            self.said.iter().any(|it| it.1 == other && matches!(it.2, Statement::Ask { seat: to, .. } if to == seat));
        match kind {
            ReasonKind::NamedWolf | ReasonKind::NamedGood => {
                self.has_reported(other, seat, kind == ReasonKind::NamedWolf)
            }
            ReasonKind::BadCheck | ReasonKind::GoodCheck => {
                [true, false].iter().any(|&wolf| self.has_reported(seat, other, wolf))
            }
            ReasonKind::SavedBy => self.stances(other).any(|it| (it.1, it.2) == (Stance::Saved, seat)),
            ReasonKind::Rival => claim.is_some_and(|claim| self.claims(other, claim.1)),
            ReasonKind::Uncontested => {
                claim.is_some_and(|claim| everyone().all(|it| it == seat || !self.claims(it, claim.1)))
            }
            ReasonKind::Outlived => {
                self.claims(seat, Role::Seer) && self.claims(other, Role::Seer) && died_alone(other)
            }
            ReasonKind::Killed => died_alone(seat),
            ReasonKind::StillAlive => claim.is_some_and(|(day, role)| role == Role::Seer && self.day > day),
            ReasonKind::ClaimedLate => self.claimed_late.has(seat),
            ReasonKind::ClaimedFirst => {
                let is_seer_claim = |it: &&(u16, Seat, Statement)| it.2 == Statement::Claim(Role::Seer);
                self.said.iter().find(is_seer_claim).is_some_and(|it| it.1 == seat)
            }
            ReasonKind::BetterBacked => has_backer(seat) && has_backer(other),
            ReasonKind::VotedAgainst => self.votes(BallotPurpose::Exile, seat, Some(other)) > 0,
            ReasonKind::VotedTwice => self.votes(BallotPurpose::Exile, seat, Some(other)) > 1,
            ReasonKind::VotedOutSeer => {
                self.votes(BallotPurpose::Exile, seat, Some(other)) > 0 && self.claims(other, Role::Seer)
            }
            ReasonKind::Abstained => self.votes(BallotPurpose::Exile, seat, None) > 0,
            ReasonKind::VotedWith => self.ballots.iter().any(|(.., votes)| {
                votes
                    .iter()
                    .any(|&(voter, choice)| voter == seat && choice.is_some() && votes.contains(&(other, choice)))
            }),
            ReasonKind::BrokeCall => self.ballots.iter().any(|(day, _, votes)| {
                self.call(seat, *day) == Some(other) && votes.iter().any(|it| it.0 == seat && it.1 != Some(other))
            }),
            ReasonKind::CalledBy => self.call(other, self.day) == Some(seat),
            ReasonKind::SidedWith => self.has_sided_with(seat, other),
            ReasonKind::Accused => self.stances(seat).any(|it| it.1.is_attack() && it.2 == other),
            ReasonKind::Quiet => {
                self.spoke.has(seat) && self.stances(seat).all(|it| !it.1.is_attack() && !it.1.is_support())
            }
            ReasonKind::Proven => self.shown.contains_key(&seat),
            ReasonKind::ChangedClaim => {
                self.said.iter().filter(|it| it.1 == seat && matches!(it.2, Statement::Claim(_))).count() > 1
            }
            ReasonKind::Answered => was_asked && self.spoke.has(seat),
            ReasonKind::Hunch | ReasonKind::Elimination => true,
            // Bots do none of the other things, so no bot can truly say so of another.
            _ => false,
        }
    }

    /// Says whether a statement is true to what everyone saw, and to what its speaker has said before.
    fn is_faithful(&self, by: Seat, statement: Statement, speech: &[Statement]) -> bool {
        let (stance, seat, reason) = match statement {
            Statement::Report { seat, wolf } => {
                let earlier = self.reports.iter().filter(|it| it.0 == by);
                return earlier.clone().all(|it| it.1 != seat)
                    && earlier.count() < self.day.into()
                    && self.shown.get(&seat).is_none_or(|&shown| shown == wolf);
            }
            Statement::About(stance, seat, reason) => (stance, seat, reason),
            _ => return true,
        };
        let own_call = speech.iter().find(|it| matches!(it, Statement::About(Stance::Call | Stance::Suspect, on, _) if Some(*on) == self.call(seat, self.day)));
        let retracts = speech.iter().any(|it| matches!(it, Statement::About(Stance::Retract, ..)));
        let holds = match stance {
            Stance::Suspect | Stance::Call => {
                self.is_friendly(by, seat) != Some(true) && !self.has_reported(by, seat, false)
            }
            Stance::Trust | Stance::Back => {
                // A false seer whose check a duel has disproved may take it back.
                let withdraws_check = retracts && self.shown.get(&seat) == Some(&false);
                (self.is_friendly(by, seat) != Some(false) || retracts)
                    && (!self.has_reported(by, seat, true) || withdraws_check)
            }
            Stance::Answer => self.stances(seat).any(|it| it.1.is_attack() && it.2 == by),
            Stance::Agree => self.last_speaker == Some(seat) && own_call.is_some(),
            Stance::Disagree => self.last_speaker == Some(seat) && self.call(seat, self.day).is_some(),
            Stance::Reply => self.questions.iter().any(|it| (it.0, it.1) == (by, seat)),
            Stance::Retract => self.is_friendly(by, seat).is_some() || self.has_sided_with(by, seat),
            Stance::Switched => self.votes(BallotPurpose::Exile, by, Some(seat)) > 0,
            _ => true,
        };
        holds && reason.is_none_or(|reason| self.is_true(by, seat, reason))
    }

    fn hear_speech(&mut self, by: Seat, speech: &[Statement], view: &View) -> Result<(), String> {
        let is_wolf = view.role_of(by).is_some_and(Role::is_wolf);
        for &statement in speech {
            if !self.is_faithful(by, statement, speech) {
                return Err(format!("{by} says \"{statement}\""));
            }
            match statement {
                Statement::Claim(Role::Seer) if is_wolf && self.plan != Some(Some(by)) => {
                    return Err(format!("{by} claims seer against the pack's plan"));
                }
                Statement::Claim(Role::Seer) if self.spoke.has(by) || !self.ran.is_empty() && !self.ran.has(by) => {
                    self.claimed_late.add(by);
                }
                Statement::Claim(_) => self.reports.retain(|report| report.0 != by),
                Statement::Report { seat, wolf } => self.reports.push((by, seat, wolf)),
                Statement::About(Stance::Poisoned, seat, _)
                    if is_wolf && !self.nights.iter().any(|it| it.has(seat)) =>
                {
                    return Err(format!("{by} reports poisoning a seat that did not die"));
                }
                Statement::Ask { seat, about } => self.questions.push((seat, by, about)),
                _ => {}
            }
            self.said.push((self.day, by, statement));
        }
        let says = |stance, seat| speech.iter().any(|it| it.without_reason() == Statement::about(stance, seat));
        let is_unmasked = self.shown.get(&by) == Some(&true);
        let explains = speech.iter().any(|it| matches!(it, Statement::About(Stance::Switched, ..)));
        if self.owes_explanation.has(by) && !explains && !is_unmasked {
            return Err(format!("{by} does not explain its change of vote"));
        }
        let is_answered = |about: Option<Seat>| {
            speech.iter().any(|it| it.subject().is_some() && (about.is_none() || it.subject() == about))
        };
        for (_, asker, about) in self.questions.extract_if(.., |question| question.0 == by) {
            if !says(Stance::Reply, asker) && !is_answered(about) && !is_unmasked {
                return Err(format!("{by} does not answer {asker}"));
            }
        }
        self.owes_explanation = self.owes_explanation.without(by);
        self.spoke.add(by);
        self.last_speaker = Some(by);
        Ok(())
    }

    fn hear(&mut self, event: &Event, view: &View) -> Result<(), String> {
        if !matches!(event, Event::Dealt { .. } | Event::Linked { .. } | Event::Checked { .. }) {
            for (seat, role) in event.roles_shown().into_iter().flatten() {
                self.shown_roles.insert(seat, role);
                self.shown.insert(seat, role.is_wolf());
            }
        }
        match *event {
            Event::Nightfall { day } => self.day = day,
            Event::Nominated(seats) => self.ran = seats,
            Event::NightDeaths(dead) => self.nights.push(dead),
            Event::Spoke { seat, channel: Channel::Table, ref statements, .. } => {
                self.hear_speech(seat, statements, view)?;
            }
            Event::Spoke { ref statements, .. } => match statements.last() {
                Some(&Statement::About(Stance::Bluff, seat, _)) => self.plan = Some(Some(seat)),
                Some(Statement::Hide) => self.plan = Some(None),
                _ => {}
            },
            Event::Ballot { purpose, ref votes, .. } => {
                let is_first_round = !self.ballots.iter().any(|it| (it.0, it.1) == (self.day, purpose));
                for &(voter, choice) in votes.iter().filter(|_| purpose == BallotPurpose::Exile) {
                    let Some(choice) = choice else { continue };
                    let is_open = |called: &Seat| is_first_round && votes.iter().any(|vote| vote.0 == *called);
                    let breaks_call = self.call(voter, self.day).filter(is_open).is_some_and(|called| called != choice);
                    if breaks_call || self.is_friendly(voter, choice) == Some(true) {
                        self.owes_explanation.add(voter);
                    }
                }
                self.ballots.push((self.day, purpose, votes.clone()));
            }
            Event::Duelled { knight, target, wolf } => {
                self.shown.insert(target, wolf);
                if self.call(knight, self.day) != Some(target) {
                    return Err(format!("{knight} duels a seat that it did not call for"));
                }
            }
            Event::Shot { hunter, target } if self.is_friendly(hunter, target) == Some(true) => {
                return Err(format!("{hunter} shoots a seat that it vouched for"));
            }
            Event::Badge { from, to } if self.nights.last().is_some_and(|dead| dead.has(from)) => {
                let promise = self.stances(from).find(|it| (it.0 + 1, it.1) == (self.day, Stance::Flow));
                self.reports.extend(promise.map(|it| (from, it.2, to != Some(it.2))));
            }
            _ => {}
        }
        Ok(())
    }
}

/// Audits this many games, on each board in turn. One in three has medium bots.
fn audit_games(count: u64) {
    let mut faults = Vec::new();
    for seed in 0..count {
        let (board, level) =
            (BUILT_IN[seed as usize % BUILT_IN.len()].0, if seed % 3 == 2 { "medium" } else { "hard" });
        let (view, mut audit) = (played(board, level, seed), Audit::default());
        if let Err(fault) = view.history.iter().try_for_each(|event| audit.hear(event, &view)) {
            faults.push(format!("{board}, {level}, seed {seed}, day {}: {fault}", audit.day));
        }
    }
    assert!(faults.is_empty(), "{} games have faults:\n{}", faults.len(), faults[..faults.len().min(30)].join("\n"));
}

#[test]
fn bots_are_true_to_the_game_on_every_board() {
    audit_games(BUILT_IN.len() as u64);
}

#[test]
#[ignore = "it plays thousands of games"]
fn soak_bots_are_true_to_the_game() {
    audit_games(4400);
}

#[test]
fn the_audit_catches_a_reason_that_did_not_happen() {
    let view = played("six", "hard", 1);
    let lie = Statement::About(Stance::Suspect, Seat(2), Some(ReasonKind::VotedAgainst.with(Seat(3))));
    assert!(Audit::default().hear_speech(Seat(1), &[lie], &view).is_err());
    assert!(Audit::default().hear_speech(Seat(1), &[lie.without_reason()], &view).is_ok());
}

/// Gives the share of a game's clauses that repeat an earlier one word for word. A seat's number alone is no clause.
fn share_of_repeats(view: &View) -> f64 {
    let mut clauses = Vec::new();
    for event in &view.history {
        if let Event::Spoke { seat, statements, wording, .. } = event {
            let text = speech_text(view, *seat, statements, Some(*wording)).to_lowercase();
            let parts =
                text.split(['.', ',', ':', ';', '?', '。', '，', '：', '？']).map(|part| part.trim().to_owned());
            clauses.extend(parts.filter(|part| part.chars().count() > 3));
        }
    }
    1.0 - clauses.iter().collect::<BTreeSet<_>>().len() as f64 / clauses.len() as f64
}

#[test]
fn few_clauses_are_repeated_in_either_language() {
    let games = [
        played("nine", "hard", 1),
        played("nine", "hard", 2),
        played("standard", "hard", 3),
        played("standard", "hard", 4),
    ];
    for language in [Language::ENGLISH, Language::CHINESE] {
        let share = language.during(|| games.iter().map(share_of_repeats).sum::<f64>()) / games.len() as f64;
        assert!(share < 0.12, "{share}");
    }
}

#[test]
fn a_speech_reads_the_same_as_a_draft_and_ever_after() {
    let view = played("nine", "hard", 5);
    for (index, event) in view.history.iter().enumerate() {
        if let Event::Spoke { seat, statements, wording, .. } = event {
            let before = View { history: view.history[..index].to_vec(), ..view.clone() };
            assert_eq!(
                speech_text(&before, *seat, statements, None),
                speech_text(&view, *seat, statements, Some(*wording))
            );
        }
    }
}

#[test]
fn every_statement_reads_back_has_words_and_can_be_cut_down_for_protocol_1() {
    let view = played("six", "hard", 1);
    let reason = |kind: ReasonKind| if kind.names_another() { kind.with(Seat(3)) } else { kind.alone() };
    let with_reasons = ReasonKind::iter().map(|kind| Statement::About(Stance::Suspect, Seat(2), Some(reason(kind))));
    let questions = [None, Some(Seat(3))].map(|about| Statement::Ask { seat: Seat(2), about });
    let mut readable = 0;
    for statement in Stance::iter().map(|it| Statement::about(it, Seat(2))).chain(with_reasons).chain(questions) {
        assert_eq!(Statement::try_from(statement.to_string()), Ok(statement));
        let text = speech_text(&view, Seat(1), &[statement], None);
        assert!(text.contains('2') && text.len() > 6 && !text.contains('{'), "{statement}: {text}");
        readable += usize::from(statement.for_protocol_1() == Some(statement));
    }
    // The first protocol had ten stances and 31 kinds of reason.
    assert_eq!(readable, 10 + 31);
}
