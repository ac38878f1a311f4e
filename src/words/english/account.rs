//! An account in sentences.

use super::{board, claims::Speaker, hints, ideas, outcome, prelude::*};
use crate::{
    coach::{Account, HintStep, Passage, Remark, Secrecy},
    message::CoachMessage,
};

pub(super) fn say(message: &CoachMessage) -> Text {
    use CoachMessage::*;
    match message {
        Passage(account, at) => passage(account, *at),
        NumberedPassage(account, at) => text!("{}. {}", at + 1, passage(account, *at)),
        Meaning(account, at) => match &account.passages[*at].finding {
            Some(finding) => ideas::meaning(finding.idea()).into(),
            None => Text::EMPTY,
        },
        Test(account, at) => {
            let finding = account.passages[*at].finding.as_ref();
            finding.and_then(|finding| outcome::test_of(finding, account)).unwrap_or_default()
        }
        Squares(squares) => text!("Squares: {squares}.", squares),
        Line(line) => text!("Line: {}.", turns_of(line)),
        HowToStepThrough => "Type line and a number to step through one.".into(),
        NothingExplained => "Nothing has been explained yet.".into(),
        WhyNot(None) => "Why not another move?".into(),
        WhyNot(Some(square)) => text!("Why not {square}?", square),
        Candidate(square) => (*square).into(),
        NoSuchLine { lines } => text!("The lines are numbered 1 to {lines}.", lines),

        Point { number, of } => text!("Why: point {number} of {of}", number, of),
        Instead(line) => text!("Instead: {}", turns_of(line)),
        ToCome(first, moves) => text!("To come: {}", turns(*first, moves)),

        Hint { number, of, step } => {
            let step = match step {
                HintStep::Idea => "idea",
                HintStep::Area => "area",
                HintStep::Move => "move",
            };
            text!("Hint {number} of {of}: the {step}.", number, of, step)
        }
        Idea(key) => hints::idea(key),
        Area(quarter) => hints::area(*quarter),
    }
}

pub(super) fn passage(account: &Account, at: usize) -> Text {
    Text::joined(sentences(account, at), " ")
}

pub(in crate::words) fn sentences(account: &Account, at: usize) -> Vec<Text> {
    let passage = &account.passages[at];
    let mut speaker = Speaker::new(account.explanation.played, account.reader);
    let said =
        passage.remarks.iter().flat_map(|remark| remark_in(account, passage, remark, &mut speaker));
    said.map(Text::capitalised).collect()
}

fn remark_in(
    account: &Account,
    passage: &Passage,
    remark: &Remark,
    speaker: &mut Speaker,
) -> Vec<Text> {
    let Account { explanation, reader, .. } = account;
    let is_secret = account.secrecy == Secrecy::BetterMove;
    let square = explanation.played.square;
    let first = passage.line.squares().next().unwrap_or(square);
    let sentence = match remark {
        Remark::Claims(sentence) => speaker.sentence(sentence),
        Remark::LookFor(idea) => ideas::advice(*idea, speaker.party(explanation.played.opponent())),
        Remark::OnlyMove => text!("{square} is the only move.", square),
        Remark::NoSingleCause => "No single cause stands out.".into(),
        Remark::Scores => {
            let scores =
                explanation.values.map(|values| outcome::scores(explanation, values, is_secret));
            return Vec::from_iter(scores);
        }
        Remark::GoalMetOrMissed { turns_said } => {
            return Vec::from_iter(
                explanation.goal.map(|goal| outcome::goal(explanation, goal, *reader, *turns_said)),
            );
        }
        Remark::BestPlay => {
            let lead = text!("Best play after {first}.", first);
            return vec![lead, board::result(passage.line.position())];
        }
        Remark::LikelyPlay => text!("The likely play after {first}, which is an estimate.", first),
        Remark::ToughestDefence => text!("The toughest defence to {first}.", first),
        Remark::Refutation => text!("How {first} is refuted.", first),
        Remark::TemptingMoveRefuted => {
            text!("The tempting {first} would not work: this is how it is refuted.", first)
        }
    };
    vec![sentence]
}
