//! Trains the value network by self-play. `docs/games/tetris-coach.md` gives the command.
//!
//! The search plays with the network as it is, while garbage arrives at random. The network is then moved towards
//! what each position really led to (temporal-difference learning), and the search plays on with the result.

use super::beam::{Limits, Search, choices};
use super::board::{Board, WIDTH};
use super::features::{FEATURE_COUNT, Features};
use super::goal::{DISCOUNT, Goal};
use super::network::{Network, UNITS, WEIGHT_SCALE, output};
use super::state::{State, Upcoming};
use crate::games::tetris::piece::Kind;
use crate::rules::Dice;

const PIECES_A_GAME: usize = 400;
/// The falling piece and the previews.
const KNOWN_PIECES: usize = 6;
/// What topping out costs, in lines of attack.
const LOSS: f32 = -25.0;
/// How far a position's target follows the rest of its game, rather than the network's opinion of the next position.
const TRACE_DECAY: f32 = 0.7;
/// The share of the pieces that are placed carelessly, so that the network also learns what is wrong with bad stacks.
const EXPLORATION: f64 = 0.04;
/// The sizes of the attacks that arrive, each as likely as the others.
const ATTACKS: [u8; 12] = [1, 1, 1, 2, 2, 4, 4, 5, 5, 5, 5, 7];
const REMEMBERED_POSITIONS: usize = 200_000;

/// One stretch of training.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub pieces: usize,
    pub limits: Limits,
    pub learning_rate: f32,
    /// How many remembered positions are learnt from for each new one.
    pub repeats: usize,
}

impl Stage {
    pub const fn new(pieces: usize, width_and_depth: usize, learning_rate: f32, repeats: usize) -> Self {
        let limits = Limits { width: width_and_depth, depth: width_and_depth, margin: 3.0 };
        Self { pieces, limits, learning_rate, repeats }
    }
}

/// The stages that made `network.bin`.
const STAGES: [Stage; 5] = [
    Stage::new(2_000_000, 1, 0.04, 3),
    Stage::new(300_000, 3, 0.02, 8),
    Stage::new(300_000, 3, 0.02, 8),
    Stage::new(400_000, 3, 0.01, 8),
    Stage::new(200_000, 3, 0.004, 8),
];

/// What happened in the games of one stage.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub pieces: usize,
    pub attack: u32,
    pub losses: usize,
}

/// A position of a training game, and how it was reached.
struct Step {
    features: Features,
    reward: f32,
    was_careless: bool,
}

pub struct Trainer {
    pub network: Network,
    dice: Dice,
    /// Positions, each with the value that it turned out to have.
    memory: Vec<(Features, f32)>,
    /// How often each feature has been learnt from. A rare one takes larger steps.
    updates: Vec<f32>,
}

/// Deals at least `count` pieces, in bags of seven.
pub fn deal(count: usize, dice: &mut Dice) -> Vec<Kind> {
    let bag = |_| {
        let mut bag = Kind::ALL;
        dice.shuffle(&mut bag);
        bag
    };
    (0..count.div_ceil(7)).flat_map(bag).collect()
}

/// Pushes rows of garbage with one hole in under the stack.
pub fn raise(board: &mut Board, rows: u8, hole: usize) {
    for (x, column) in board.0.iter_mut().enumerate() {
        *column = *column << rows | if x == hole { 0 } else { (1 << rows) - 1 };
    }
}

impl Trainer {
    /// Starts from a network of small random weights.
    pub fn new(mut dice: Dice) -> Self {
        let mut unit = |_| 0.1 * (dice.fraction() as f32 - 0.5);
        let weights = (0..FEATURE_COUNT).map(|_| std::array::from_fn(&mut unit)).collect();
        Self { network: Network { weights }, dice, memory: Vec::new(), updates: vec![1000.0; FEATURE_COUNT] }
    }

    pub fn train(&mut self, stage: Stage) -> Progress {
        let mut progress = Progress::default();
        while progress.pieces < stage.pieces {
            let (steps, is_lost) = self.play(stage.limits, &mut progress);
            self.remember(&steps, is_lost);
            for _ in 0..steps.len() * stage.repeats {
                let (features, target) = self.memory[self.dice.below(self.memory.len())];
                self.learn(&features, target, stage.learning_rate);
            }
        }
        progress
    }

    /// Plays one game, and returns its positions and whether it topped out.
    fn play(&mut self, limits: Limits, progress: &mut Progress) -> (Vec<Step>, bool) {
        let dice = &mut self.dice;
        let pieces = deal(PIECES_A_GAME + KNOWN_PIECES + 1, dice);
        // A third of the games are calm, and the others get up to two lines for every three pieces.
        let attacks_a_piece = (dice.fraction() - 0.33).max(0.0) * 0.28;
        let (mut state, mut steps) = (State::new(Board::default(), pieces[0]), Vec::new());
        for turn in 1..=PIECES_A_GAME {
            let (queue, goal) = (&pieces[turn..turn + KNOWN_PIECES], Goal::Attack(&self.network));
            let mut first = choices(&state, queue[0]);
            let was_careless = dice.fraction() < EXPLORATION;
            if was_careless {
                dice.shuffle(&mut first);
                first.truncate(first.len().div_ceil(3));
            }
            let Some(placement) = (Search { state, queue, goal, limits }).best_placement(&first) else {
                return (steps, true);
            };
            let effect = state.play(queue[0], placement);
            progress.pieces += 1;
            progress.attack += effect.attack;
            if effect.tops_out {
                progress.losses += 1;
                return (steps, true);
            }
            // A search meets this position at any depth, and so with any number of the pieces after it in view.
            let used = (1 + dice.below(KNOWN_PIECES)).min(turn);
            let upcoming = Upcoming::after(&pieces[turn + 1 - used..][..KNOWN_PIECES], used);
            steps.push(Step { features: Features::of(&state, upcoming), reward: goal.reward(effect), was_careless });
            raise(&mut state.board, std::mem::take(&mut state.risen), dice.below(WIDTH));
            if dice.fraction() < attacks_a_piece {
                state.incoming = (state.incoming + ATTACKS[dice.below(ATTACKS.len())]).min(12);
            }
        }
        (steps, false)
    }

    /// Works back through a game to find what each position was worth.
    fn remember(&mut self, steps: &[Step], is_lost: bool) {
        let mut target = is_lost.then_some(LOSS);
        for step in steps.iter().rev() {
            let predicted = self.network.value(&step.features);
            match target {
                Some(target) if self.memory.len() < REMEMBERED_POSITIONS => self.memory.push((step.features, target)),
                Some(target) => self.memory[self.dice.below(REMEMBERED_POSITIONS)] = (step.features, target),
                None => {}
            }
            let worth = predicted + TRACE_DECAY * (target.unwrap_or(predicted) - predicted);
            // The position before a careless move is not to blame for it.
            target = (!step.was_careless).then_some(step.reward + DISCOUNT * worth);
        }
    }

    fn learn(&mut self, features: &Features, target: f32, learning_rate: f32) {
        let units = self.network.units(features);
        let error = target - features.estimate - output(&units);
        let slope = |unit: usize| f32::from(units[unit] > 0.0) * if unit < UNITS / 2 { error } else { -error };
        let slopes: [f32; UNITS] = std::array::from_fn(slope);
        for &number in features.numbers() {
            let number = usize::from(number);
            // The count levels off, so that the network can follow its own improving play.
            self.updates[number] = (self.updates[number] + 1.0).min(1e6);
            let rate = learning_rate / self.updates[number].sqrt();
            for (weight, slope) in self.network.weights[number].iter_mut().zip(slopes) {
                *weight += rate * slope;
            }
        }
    }

    /// Returns the network in the form that [`Network::from_bytes`] reads.
    pub fn network_bytes(&self) -> Vec<u8> {
        let weights = self.network.weights.as_flattened().iter();
        weights.flat_map(|weight| ((weight * WEIGHT_SCALE).round() as i16).to_le_bytes()).collect()
    }
}

#[test]
#[ignore = "it takes minutes, and rewrites network.bin"]
fn train_the_network() {
    let mut trainer = Trainer::new(Dice::new(1));
    for stage in STAGES {
        let Progress { pieces, attack, losses } = trainer.train(stage);
        println!("{pieces} pieces: {:.3} attack a piece, {losses} games lost", f64::from(attack) / pieces as f64);
    }
    std::fs::write(std::path::Path::new(file!()).with_file_name("network.bin"), trainer.network_bytes()).unwrap();
}
