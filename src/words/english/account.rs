//! An account in sentences.

use super::{
    board, hints,
    ideas::{Teller, name_and_meaning},
    missed, outcome,
    prelude::*,
};
use crate::{
    coach::{Account, HintStep, Passage, Remark, Secrecy},
    ideas::Concession,
    message::CoachMessage,
};

const MOST_SENTENCES: usize = 3;

pub(super) fn say(message: &CoachMessage) -> Text {
    use CoachMessage::*;
    match message {
        Passage(account, at) => passage(account, *at),
        NumberedPassage(account, at) => text!("{}. {}", at + 1, passage(account, *at)),
        Meaning(account, at) => match &account.passages[*at].finding {
            Some(finding) => name_and_meaning(&finding.point).1.into(),
            None => Text::EMPTY,
        },
        Test(account, at) => {
            let finding = account.passages[*at].finding.as_ref();
            finding
                .and_then(|finding| outcome::test_of(finding, account.reader))
                .unwrap_or_default()
        }
        Squares(squares) => text!("Squares: {squares}.", squares),
        Line(line) => text!("Line: {}.", turns_of(line)),
        HowToStepThrough => "Type line and a number to step through one.".into(),
        NothingExplained => "Nothing has been explained yet.".into(),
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
    let all = passage.remarks.iter().flat_map(|remark| remark_in(account, passage, remark));
    all.take(MOST_SENTENCES).map(Text::capitalised).collect()
}

fn remark_in(account: &Account, passage: &Passage, remark: &Remark) -> Vec<Text> {
    let Account { explanation, reader, .. } = account;
    let is_secret = account.secrecy == Secrecy::BetterMove;
    let played = explanation.played;
    let square = played.square;
    let me = Party::of(played.side(), *reader);
    let them = Party::of(played.opponent(), *reader);
    let first = passage.line.squares().next().unwrap_or(square);
    let name = |point| name_and_meaning(point).0;
    let sentence = match remark {
        Remark::Finding(finding) => {
            return Teller::new(finding, explanation, *reader, is_secret).tell(&finding.point);
        }
        Remark::DoesNotAllow(point) => {
            text!("{square} does not allow {them} {}.", name(point), square, them)
        }
        Remark::KeepsCorner { corner, is_last_spare_move: true } => text!(
            "{square} is {} last spare move: it keeps the corner {corner} safe.",
            me.own(),
            square,
            corner
        ),
        Remark::KeepsCorner { corner, .. } => {
            text!("{square} keeps the corner {corner} safe.", square, corner)
        }
        Remark::FailedPlan(point) => {
            text!("{square} goes for {}, but that is not best here.", name(point), square)
        }
        Remark::Misses(point) => text!("{square} misses {}.", name(point), square),
        Remark::Missed(what) => missed::in_secret(what, me, them),
        Remark::Meaning(point) => name_and_meaning(point).1.into(),
        Remark::Shortfall => {
            return Vec::from_iter(
                explanation.goal.and_then(|goal| missed::shortfall(goal, played, them)),
            );
        }
        Remark::OnlyMove => text!("{square} is the only move.", square),
        Remark::NoSimpleReason if is_secret => {
            "There is no simple reason: step through the line.".into()
        }
        Remark::NoSimpleReason => "There is no simple reason: compare the two lines.".into(),
        Remark::NoReasonForBetterMove => {
            "There is no simple reason why another move does better.".into()
        }
        Remark::Scores => {
            let scores =
                explanation.values.map(|values| outcome::scores(explanation, values, is_secret));
            return Vec::from_iter(scores);
        }
        Remark::GoalMetOrMissed => {
            return Vec::from_iter(
                explanation.goal.map(|goal| outcome::goal(explanation, goal, *reader)),
            );
        }
        Remark::Concedes(concession) => concedes(concession, me, them),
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

fn concedes(concession: &Concession, me: Party, them: Party) -> Text {
    let Concession { reply, run } = concession;
    let poisoned = concession.poisoned();
    let flips = if poisoned.is_empty() {
        Text::EMPTY
    } else {
        text!(" and {} {}", them.verb("flip"), all_of(poisoned))
    };
    text!(
        "If {} {}{flips}, {} {}.",
        them.does("play"),
        reply.square,
        run.from,
        outflanks(run, me),
        flips
    )
}
