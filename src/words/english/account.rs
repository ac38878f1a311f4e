//! The coach's accounts and hints in sentences.

use super::{board, claims::Speaker, ideas, outcome, prelude::*};
use crate::{
    coach::{Account, Explanation, HintStep, Passage, Pointer, Quarter, Remark, Secrecy},
    ideas::{Claim, Link, Sentence},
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
        WouldGiveItAway => {
            "Find the better move first: comparing the others with it would give it away.".into()
        }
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
        Idea(key) => idea_hint(key),
        Area(quarter) => area_hint(*quarter),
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

/// What to look for to find a good move.
fn idea_hint(key: &Explanation) -> Text {
    let reader = Some(key.played.side());
    let them = Party::of(key.played.opponent(), reader);
    match Pointer::to(key) {
        Pointer::OnlyMove => {
            "You have only one legal move. Look for a line that you can outflank.".into()
        }
        Pointer::Merit(idea, None) => ideas::advice(idea, them),
        Pointer::Merit(idea, Some(claim)) => {
            let sentence = Sentence { claims: vec![Claim { link: Link::Start, ..claim }] };
            let effect =
                Speaker::new(key.played, reader).calling_it("the right move").sentence(&sentence);
            text!("{} {effect}", ideas::advice(idea, them), effect)
        }
        Pointer::Pitfall(idea) => {
            text!(
                "A natural move goes wrong here: think about {}. {}",
                ideas::name(idea),
                ideas::meaning(idea)
            )
        }
        Pointer::NoIdea { is_ending: true } => {
            "No one idea decides this. Play each move out in your head.".into()
        }
        Pointer::NoIdea { is_ending: false } => {
            "No one idea decides this. Compare what each move leaves the other side.".into()
        }
    }
}

pub(super) fn area_hint(quarter: Quarter) -> Text {
    let name = match quarter {
        Quarter::TopLeft => "top left",
        Quarter::TopRight => "top right",
        Quarter::BottomLeft => "bottom left",
        Quarter::BottomRight => "bottom right",
    };
    text!("Look in the {name} quarter of the board.", name)
}
