//! A game in the registry. This is where its type is erased.

use std::marker::PhantomData;

use jiff::Timestamp;

use super::local::Local;
use super::{About, Bench, BenchPlan, Game, Opt, Origin, Screen, Session, Setup, SetupError, Showcase, save};
use crate::play::{Help, Masked, MemoryShelf, Notes, Playthrough, Shelf};
use crate::text::clean;
use crate::ui::Binding;

pub trait Title: Sync {
    fn about(&self) -> &'static About;
    fn options(&self) -> Vec<Opt>;
    fn bindings(&self) -> Vec<Binding<()>>;
    /// A key from one of the game's reports, as players read it.
    fn label(&self, key: &str) -> String;
    fn start(&self, setup: Setup) -> Result<Box<dyn Session>, SetupError>;
    /// `None` if its options or one of its moves is refused.
    fn showcase(&self) -> Option<Box<dyn Session>>;
    /// Reads the text of a save. The error says what is wrong with it.
    fn load(&self, text: &str, shelf: &dyn Shelf) -> Result<Box<dyn Session>, String>;
    fn bench(&self, setup: Setup, plan: &BenchPlan) -> Result<Bench, SetupError>;
}

pub struct Listed<G>(PhantomData<fn() -> G>);

impl<G: Game> Listed<G> {
    pub const NEW: Self = Self(PhantomData);

    pub(super) fn begin(mut setup: Setup) -> Result<Local<G>, SetupError> {
        setup.declare(G::options())?;
        let start = G::start(&mut setup)?;
        for file in setup.files.values() {
            setup.shelf.put(file.fingerprint.as_str(), &file.bytes);
        }
        let mut notes = Notes {
            id: String::new(),
            last_played: Timestamp::now(),
            clock_ms: 0,
            seed: Masked(setup.seed),
            help: setup.is_by_hand().then_some(Help::SetUpByHand).into_iter().collect(),
            daily: if let Origin::Daily(day) = setup.origin { Some(day) } else { None },
            files: setup.files.into_iter().map(|(option, file)| (option, file.fingerprint)).collect(),
            options: Masked(setup.options),
            gave_up: false,
            counted: false,
            room: None,
        };
        notes.renew_id();
        Ok(Local::new(Playthrough::new(start), notes))
    }
}

impl<G: Game> Title for Listed<G> {
    fn about(&self) -> &'static About {
        G::ABOUT
    }

    fn options(&self) -> Vec<Opt> {
        G::options()
    }

    fn bindings(&self) -> Vec<Binding<()>> {
        G::Screen::bindings().into_iter().map(|binding| binding.with_action(())).collect()
    }

    fn label(&self, key: &str) -> String {
        clean(&G::label(key).unwrap_or_else(|| key.to_owned()))
    }

    fn start(&self, setup: Setup) -> Result<Box<dyn Session>, SetupError> {
        Ok(Box::new(Self::begin(setup)?))
    }

    fn showcase(&self) -> Option<Box<dyn Session>> {
        let Showcase { seed, options, moves } = G::SHOWCASE;
        let options = options.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        let mut game = self.start(Setup::new(options, Origin::Seed(seed), &MemoryShelf::default())).ok()?;
        for played in moves.split_terminator(';') {
            game.play(played).ok()?;
            while game.play_bot() {}
        }
        Some(game)
    }

    fn load(&self, text: &str, shelf: &dyn Shelf) -> Result<Box<dyn Session>, String> {
        let (playthrough, notes) = save::read::<G>(text, shelf)?;
        Ok(Box::new(Local::new(playthrough, notes)))
    }

    fn bench(&self, mut setup: Setup, plan: &BenchPlan) -> Result<Bench, SetupError> {
        setup.declare(G::options())?;
        setup.bench = true;
        Bench::run::<G>(setup, plan)
    }
}
