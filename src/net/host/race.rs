//! A race: each player has a game of their own, and all are dealt from one seed.

use std::time::{Duration, Instant};

use super::hosted_game::HostedGame;
use super::members::{MemberId, Members};
use super::racer::Racer;
use crate::engine::Session;
use crate::i18n::tr;
use crate::net::protocol::{FromHost, Standing};
use crate::rules::{BlobStore, Dice, Person};

/// The least time between two lists of standings.
const STANDINGS_INTERVAL: Duration = Duration::from_millis(100);
/// The least time between saves. With the write itself, it is what a killed host can lose.
const SAVE_INTERVAL: Duration = Duration::from_millis(100);
const REAL_TIME_SAVE_INTERVAL: Duration = Duration::from_millis(1700);
/// How much longer than usual a race waits for someone who has dropped out, before they count as having given up.
const EXTRA_GRACE: Duration = Duration::from_secs(25);

/// A race on the host, with every player's game.
pub struct Race {
    /// The game as it was dealt. It stands for the race in the host's save.
    deal: Box<dyn Session>,
    /// The players in the order of their seats, and then the bots.
    racers: Vec<Racer>,
    /// The dice that choose whom to attack, and where the garbage has its hole.
    dice: Dice,
    sent_standings: Vec<Standing>,
    /// When the standings were last sent.
    standings_sent_at: Instant,
    /// Whether anything has happened since the standings were last sent.
    are_standings_stale: bool,
    saved_at: Option<Instant>,
    is_unsaved: bool,
}

impl Race {
    /// Gives each person a copy of the deal, or the game that they had in a save. A person with no token is a bot.
    pub fn new(deal: Box<dyn Session>, people: &[Person], blobs: &dyn BlobStore, now: Instant) -> Result<Self, String> {
        let dealt = deal.snapshot().into_text().map_err(|error| error.to_string())?;
        let racer = |person: &Person| {
            let mut session = deal.game().load(person.game.as_deref().unwrap_or(&dealt), blobs)?;
            let notes = session.notes_mut();
            notes.room = None;
            notes.renew_id();
            Ok(Racer::new(person.name.clone(), session, person.is_bot(), now))
        };
        Ok(Self {
            racers: people.iter().map(racer).collect::<Result<_, String>>()?,
            dice: Dice::new(Dice::entropy()),
            deal,
            sent_standings: Vec::new(),
            standings_sent_at: now,
            are_standings_stale: true,
            saved_at: None,
            is_unsaved: true,
        })
    }

    fn playing(&self) -> Vec<usize> {
        (0..self.racers.len()).filter(|&index| self.racers[index].outcome().is_none()).collect()
    }

    fn send_update(&mut self, index: usize, members: &Members) {
        if let Some(member) = members.players.get(index) {
            member.send(&self.racers[index].take_update());
        }
    }

    /// Sends a racer their update after a move, and passes their attacks on to rivals.
    fn publish_move(&mut self, index: usize, members: &Members) {
        (self.are_standings_stale, self.is_unsaved) = (true, true);
        self.send_update(index, members);
        for rows in self.racers[index].take_attacks() {
            let rivals: Vec<usize> = self.playing().into_iter().filter(|&other| other != index).collect();
            if let Some(&victim) = self.dice.pick(&rivals) {
                self.racers[victim].session.receive_garbage(rows, &mut self.dice);
                self.send_update(victim, members);
            }
        }
        if self.deal.is_duel() {
            self.update_duel(members);
        }
    }

    /// Notes who is out, and ends a duel that has one player left, or only bots.
    fn update_duel(&mut self, members: &Members) {
        let out = self.racers.iter().filter(|racer| racer.out_after.is_some()).count();
        for racer in self.racers.iter_mut().filter(|racer| racer.session.outcome().is_some()) {
            racer.out_after.get_or_insert(out);
        }
        let playing = self.playing();
        let is_decided = playing.len() == 1 && self.racers.len() > 1;
        if is_decided || playing.iter().all(|&index| self.racers[index].is_bot()) {
            for index in playing {
                self.racers[index].is_last_standing = true;
                self.send_update(index, members);
            }
        }
    }

    fn send_standings(&self, who: MemberId, members: &Members) {
        // The seed gives the game away, so it stays with the host until this player has finished.
        let has_finished = matches!(who, MemberId::Player(index) if self.racers[index].outcome().is_some());
        let command = self.deal.command_for_a_friend().filter(|_| has_finished && !self.deal.is_duel());
        members[who].send(&FromHost::Standings { players: self.sent_standings.clone(), finished: false, command });
    }

    fn update_standings(&mut self, members: &Members, now: Instant) {
        let standings: Vec<Standing> = self.racers.iter().map(Racer::standing).collect();
        (self.are_standings_stale, self.standings_sent_at) = (false, now);
        if standings != self.sent_standings {
            self.sent_standings = standings;
            members.all().for_each(|(who, _)| self.send_standings(who, members));
        }
    }

    /// Returns when the host must next act in a racer's game. The game of someone who is away stands still. They give
    /// up after a grace period in a duel, and in other races once everyone still playing is away.
    fn racer_deadline(&self, index: usize, members: &Members) -> Option<Instant> {
        let racer = &self.racers[index];
        let Some(absent) = members.players.get(index).filter(|member| member.peer.is_none()) else {
            return racer.deadline();
        };
        let is_away = |&other: &usize| members.players.get(other).is_some_and(|member| member.peer.is_none());
        let is_awaited = self.deal.is_duel() || self.playing().iter().all(is_away);
        (racer.outcome().is_none() && is_awaited).then(|| absent.waited_for_until + EXTRA_GRACE)
    }

    fn next_save(&self) -> Option<Instant> {
        let interval = if self.deal.pace().is_some() { REAL_TIME_SAVE_INTERVAL } else { SAVE_INTERVAL };
        self.saved_at.filter(|_| self.is_unsaved).map(|saved_at| saved_at + interval)
    }
}

impl HostedGame for Race {
    fn begin(&mut self, members: &Members, now: Instant) {
        for index in 0..self.racers.len() {
            self.racers[index].resume(now);
            self.send_update(index, members);
        }
        self.update_standings(members, now);
    }

    fn send_whole_game(&mut self, who: MemberId, members: &Members, now: Instant) {
        if let MemberId::Player(index) = who {
            self.racers[index].reconnect(now);
            self.send_update(index, members);
        }
        self.sent_standings = self.racers.iter().map(Racer::standing).collect();
        self.send_standings(who, members);
    }

    fn play(&mut self, player: usize, text: &str, members: &Members, now: Instant) -> Result<(), String> {
        self.racers[player].play(text, now)?;
        self.publish_move(player, members);
        Ok(())
    }

    fn play_all(&mut self, player: usize, moves: &[String], members: &Members, now: Instant) {
        let racer = &mut self.racers[player];
        if racer.outcome().is_none() {
            for text in moves {
                let _passed_over = racer.play(text, now);
            }
            racer.moves_seen += moves.len() as u64;
            self.publish_move(player, members);
        }
    }

    fn give_up(&mut self, player: usize, members: &Members, _: Instant) -> Result<(), String> {
        if self.racers[player].outcome().is_some() {
            return Err(tr!("The game is over."));
        }
        self.racers[player].session.give_up();
        self.publish_move(player, members);
        Ok(())
    }

    fn deadline(&self, members: &Members) -> Option<Instant> {
        let racers = (0..self.racers.len()).filter_map(|index| self.racer_deadline(index, members));
        let standings = self.are_standings_stale.then(|| self.standings_sent_at + STANDINGS_INTERVAL);
        racers.chain(standings).chain(self.next_save()).min()
    }

    fn advance(&mut self, members: &Members, now: Instant) {
        for index in 0..self.racers.len() {
            if self.racer_deadline(index, members).is_some_and(|due| due <= now) {
                if members.players.get(index).is_some_and(|member| member.peer.is_none()) {
                    self.racers[index].session.give_up();
                } else {
                    self.racers[index].advance(now);
                }
                self.publish_move(index, members);
            }
        }
        if self.are_standings_stale && now >= self.standings_sent_at + STANDINGS_INTERVAL {
            self.update_standings(members, now);
        }
    }

    fn results(&self, _: &Members) -> Option<Vec<Standing>> {
        let standing = |racer: &Racer| {
            let ahead = self.racers.iter().filter(|other| other.compare(racer).is_lt()).count();
            Standing { place: Some(ahead + 1), ..racer.standing() }
        };
        self.playing().is_empty().then(|| self.racers.iter().map(standing).collect())
    }

    /// Once the race is over, the winner's game is the one that is kept among the finished games.
    fn session(&mut self) -> &mut dyn Session {
        let is_over = self.playing().is_empty();
        match self.racers.iter_mut().filter(|_| is_over).min_by(|one, other| one.compare(other)) {
            Some(winner) => {
                winner.session.give_up();
                winner.session.as_mut()
            }
            None => self.deal.as_mut(),
        }
    }

    fn prepare_save(&mut self, people: &mut Vec<Person>, may_wait: bool) -> bool {
        let now = Instant::now();
        if self.saved_at.is_some() && self.next_save().is_none_or(|due| may_wait && due > now) {
            return false;
        }
        (self.saved_at, self.is_unsaved) = (Some(now), false);
        people.extend(self.racers.iter().skip(people.len()).map(|bot| Person::bot(bot.name.clone())));
        for (person, racer) in people.iter_mut().zip(&self.racers) {
            person.game = racer.session.snapshot().into_text().ok();
        }
        true
    }
}
