//! The one implementation of [`GameEntry`]. This is where a game's type is erased.

use std::marker::PhantomData;

use jiff::Timestamp;
use serde_json::Value;

use super::any_screen::TypedScreen;
use super::remote_game::TypedRemoteGame;
use super::save::{self, Saved};
use super::setup::encoding_option;
use super::typed_session::TypedSession;
use super::{
    AnyScreen, Bench, BenchPlan, Change, Game, GameCommand, GameEntry, GameInfo, Hosting, Lesson, OptionPlace,
    OptionSpec, RemoteGame, Screen, ScreenContext, SeedSource, Session, Setup, SetupError, Showcase,
};
use crate::rules::{Assistance, BlobStore, GameResult, Masked, MemoryBlobStore, Notes, OptionValues, Playthrough};
use crate::ui::{Binding, Line, clean};

/// The entry in the registry for the game `G`.
pub struct Registered<G>(PhantomData<fn() -> G>);

fn option_values(pairs: &[(&str, &str)]) -> OptionValues {
    pairs.iter().map(|&(name, value)| (name.into(), value.into())).collect()
}

impl<G: Game> Registered<G> {
    pub const NEW: Self = Self(PhantomData);

    pub(super) fn begin(mut setup: Setup) -> Result<TypedSession<G>, SetupError> {
        setup.declare(Self::NEW.options())?;
        let start = G::start(&mut setup)?;
        for file in setup.files.values() {
            setup.blobs.put(file.fingerprint.as_str(), &file.bytes);
        }
        let (is_by_hand, unsaved) = (setup.is_by_hand(), setup.take_unsaved());
        let mut notes = Notes {
            id: String::new(),
            last_played: Timestamp::now(),
            clock_ms: 0,
            seed: Masked(setup.seed),
            help: is_by_hand.then_some(Assistance::SetUpByHand).into_iter().collect(),
            daily: if let SeedSource::Daily(day) = setup.origin { Some(day) } else { None },
            late: matches!(setup.origin, SeedSource::Daily(day) if day < jiff::ZonedDateTime::now().date()),
            files: setup.files.into_iter().map(|(option, file)| (option, file.fingerprint)).collect(),
            options: Masked(setup.options),
            gave_up: false,
            counted: false,
            room: None,
        };
        notes.renew_id();
        let saved = Saved { playthrough: Playthrough::new(start), notes, step_times: Vec::new() };
        Ok(TypedSession::new(&Self::NEW, saved, unsaved))
    }

    pub(super) fn begin_lesson(lesson: &Lesson) -> Result<TypedSession<G>, SetupError> {
        let mut session = Self::begin(lesson.setup(&MemoryBlobStore::default()))?;
        while session.play_bot() {}
        for played in &lesson.moves {
            session.play(played).map_err(|why| SetupError::Failure(format!("{}: {played}: {why}", lesson.name)))?;
            while session.play_bot() {}
        }
        session.begin_lesson(lesson.clone());
        Ok(session)
    }

    pub(super) fn read_save(text: &str, blobs: &dyn BlobStore) -> Result<TypedSession<G>, String> {
        Ok(TypedSession::new(&Self::NEW, save::read::<G>(text, blobs)?, OptionValues::new()))
    }
}

impl<G: Game> GameEntry for Registered<G> {
    fn info(&self) -> &'static GameInfo {
        G::INFO
    }

    fn is_timed(&self) -> bool {
        G::IS_TIMED
    }

    fn options(&self) -> Vec<OptionSpec> {
        G::options().into_iter().chain([encoding_option()]).collect()
    }

    fn bindings(&self) -> Vec<Binding<()>> {
        G::Screen::bindings().into_iter().map(|binding| binding.with_action(())).collect()
    }

    fn commands(&self) -> &'static [GameCommand] {
        G::COMMANDS
    }

    fn lessons(&self) -> Vec<Lesson> {
        // The conformance suite has read them, so this cannot fail.
        Lesson::all_of::<G>().unwrap_or_default()
    }

    fn label(&self, key: &str) -> String {
        clean(&G::label(key).unwrap_or_else(|| key.to_owned()))
    }

    fn deal_kind(&self, table: &str) -> String {
        G::deal_kind(table)
    }

    fn correct_result(&self, result: &mut GameResult) {
        G::correct_result(result);
    }

    fn start(&self, setup: Setup) -> Result<Box<dyn Session>, SetupError> {
        Ok(Box::new(Self::begin(setup)?))
    }

    fn start_lesson(&self, lesson: &Lesson) -> Result<Box<dyn Session>, SetupError> {
        Ok(Box::new(Self::begin_lesson(lesson)?))
    }

    fn showcase(&self) -> Option<Box<dyn Session>> {
        let Showcase { seed, options, moves } = G::SHOWCASE;
        let blobs = MemoryBlobStore::default();
        let mut session = self.start(Setup::new(option_values(options), SeedSource::Seed(seed), &blobs)).ok()?;
        for played in moves.split_terminator(';') {
            session.play(played).ok()?;
            while session.play_bot() {}
        }
        Some(session)
    }

    fn load(&self, text: &str, blobs: &dyn BlobStore) -> Result<Box<dyn Session>, String> {
        Ok(Box::new(Self::read_save(text, blobs)?))
    }

    fn bench(&self, mut setup: Setup, plan: &BenchPlan) -> Result<Bench, SetupError> {
        setup.declare(self.options())?;
        setup.bench = true;
        Bench::run::<G>(setup, plan)
    }

    fn open_screen(&self, first: Change, context: ScreenContext) -> Option<Box<dyn AnyScreen>> {
        Some(Box::new(TypedScreen::<G>::new(first, context)?))
    }

    fn hosting(&self) -> Hosting {
        G::HOSTING
    }

    fn hosted_options(&self) -> Vec<OptionSpec> {
        let is_fixed = |name| G::HOSTED_OPTIONS.iter().any(|&(fixed, _)| fixed == name);
        let suits_a_host = |option: &OptionSpec| {
            let is_local = option.place == OptionPlace::Bench || option.is_unsaved;
            !is_local && !G::LOCAL_OPTIONS.contains(&option.name) && !is_fixed(option.name)
        };
        self.options().into_iter().filter(suits_a_host).collect()
    }

    fn fixed_hosted_options(&self) -> OptionValues {
        option_values(G::HOSTED_OPTIONS)
    }

    fn describe_setup(&self, opening: Value, in_full: bool) -> Vec<Line> {
        let view = serde_json::from_value(opening).ok().filter(G::is_valid_view);
        view.map(|view| G::describe_setup(&view, in_full)).unwrap_or_default()
    }

    fn remote_game(&self) -> Box<dyn RemoteGame> {
        Box::<TypedRemoteGame<G>>::default()
    }
}
