//! The ideas behind the coach's advice.

use strum::IntoStaticStr;

use crate::i18n::tr;

/// A principle of good play. Its name in kebab case is what `Advice::idea` and the lessons use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Idea {
    ReportChecks,
    BadgeFlow,
    RunForSheriff,
    CompareSeers,
    FollowChecks,
    ReadVotes,
    ReadTheNight,
    SpotContradictions,
    TakeAStand,
    AnswerQuestions,
    HideYourRole,
    ClaimInDanger,
    CheckTheUnknown,
    UseAntidote,
    HoldYourPower,
    UseYourPower,
    ProtectTheSeer,
    PassTheBadge,
    HuntOneSide,
    FakeSeer,
    BlendIn,
    SacrificePackmate,
    VoteTogether,
    KeepYourWord,
}

impl Idea {
    /// Says where to look, without naming a seat or a move.
    pub fn nudge(self) -> String {
        match self {
            Self::ReportChecks => {
                tr!("You know something that the village does not. What use is it unless they hear it?")
            }
            Self::BadgeFlow => tr!("If you die tonight, how will the table learn your last check?"),
            Self::RunForSheriff => tr!("The badge does most good with a seer. Is your part to win it, or to vote?"),
            Self::CompareSeers => {
                tr!("Look at who claims seer: whose checks fit what you know, and who sides with whom?")
            }
            Self::FollowChecks => tr!("Decide which seer you believe, and look at their checks."),
            Self::ReadVotes => tr!("Look back at who voted and spoke against whom."),
            Self::ReadTheNight => tr!("Think about whom the wolves chose to kill, and whom they left alive."),
            Self::SpotContradictions => tr!("Somebody's words do not add up."),
            Self::TakeAStand => tr!("Wolves like to hide in silence. Who looks worst, and have you said so?"),
            Self::AnswerQuestions => tr!("You have been asked something, and the table is listening."),
            Self::HideYourRole => tr!("The wolves are listening too. What do they not need to know?"),
            Self::ClaimInDanger => tr!("Is keeping your role secret still worth it?"),
            Self::CheckTheUnknown => tr!("A check teaches most where you are least sure."),
            Self::UseAntidote => tr!("How likely is tonight's victim to be good?"),
            Self::HoldYourPower => tr!("A power used on the wrong seat helps the wolves. How sure are you?"),
            Self::UseYourPower => tr!("Is there a seat that you are sure enough about?"),
            Self::ProtectTheSeer => tr!("Whom do the wolves most want dead tonight?"),
            Self::PassTheBadge => tr!("The table will read a message in where the badge goes."),
            Self::HuntOneSide => tr!(
                "Whose death brings the pack nearest to winning, and who can the table never be talked into exiling?"
            ),
            Self::FakeSeer => tr!("A seer whom nobody contests will lead the village. What is the pack's plan?"),
            Self::BlendIn => tr!("What would a good player in your seat believe?"),
            Self::SacrificePackmate => tr!("Can every wolf still be saved?"),
            Self::VoteTogether => tr!("Scattered votes achieve nothing. Where is your side heading?"),
            Self::KeepYourWord => tr!("Remember what you have told the table."),
        }
    }
}

/// A reason for or against a move.
#[derive(Clone, Debug)]
pub struct Explanation {
    pub idea: Idea,
    pub why: String,
}

impl Idea {
    pub fn because(self, why: String) -> Explanation {
        Explanation { idea: self, why }
    }
}
