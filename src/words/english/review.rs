//! Reviewing a game.

use super::prelude::*;
use crate::{
    board::Side,
    coach::Judgement,
    game::{self, Assessment, Habit, KeyMoment, TotalLoss},
    message::ReviewMessage,
    opening::Departure,
    solver::{LEAST_ESTIMATED_GAP, Value},
};

pub(super) fn say(message: &ReviewMessage, face: Face) -> Text {
    use ReviewMessage::*;
    match (message, face) {
        (Title { name, opening }, _) => title(name.as_deref(), *opening, face),
        (Working { ply: None }, _) => "Searching: estimates may change.".into(),
        (Working { ply: Some(ply) }, _) => text!("Looking deeper at move {ply}...", ply),
        (Result(end), _) => {
            let [black, white] = Side::BOTH.map(|side| end.discs(side).len());
            text!("Black {black}, White {white}.", black, white)
        }
        (Losses([black, white]), _) => {
            text!("Discs lost, over all moves: Black {}, White {}.", total(*black), total(*white))
        }
        (LeftTheBook(departure), _) => left_the_book(departure),
        (Moments { side, moments }, _) => key_moments(*side, moments),
        (Habit(found), _) => habit(found.as_ref()),
        (DrillIt(idea), Face::Embedded | Face::Browser) => {
            text!("You can drill it: {}.", idea_name(*idea))
        }
        (DrillIt(_), Face::Screen) => "Press i to drill it.".into(),
        (DrillIt(_), Face::Dialogue) => "Type drill to practise it.".into(),
        (DrillCommand(idea), _) => text!("To drill it: outflank train --theme {}\n", idea.name),
        (ChooseASide, Face::Embedded) => Text::EMPTY,
        (ChooseASide, Face::Browser) => {
            "For your own mistakes, choose Change side until it shows your colour.".into()
        }
        (ChooseASide, Face::Screen) => "Which side was yours? Press s.".into(),
        (ChooseASide, Face::Dialogue) => "Which side was yours? Type side.".into(),
        (NumberedMove(assessment), _) => {
            let (ply, played) = (assessment.ply, assessment.played);
            text!("{}. {}: {}", format!("{ply:2}"), played.side(), played.square)
        }
        (KeyToAnnotations, _) => "Those numbers count both sides' moves. ? marks a mistake, and ?? a turning point. The variations show the play that the comments speak of.".into(),
        // The screen has the number in its list of moves.
        (Verdict(assessment), Face::Screen) | (Annotation(assessment), _) => verdict(assessment),
        (Verdict(assessment) | NumberedVerdict(assessment), _) => text!(
            "{}. {}: {}{}",
            format!("{:2}", assessment.ply),
            assessment.played.side(),
            verdict(assessment),
            if assessment.is_turning_point() { " A turning point." } else { "" }
        ),
        (Naturalness(game::Naturalness::CommonSlip(square, share)), _) => {
            text!(
                "A natural slip: by estimate, {} of tournament players would play {square}.",
                percent(*share),
                square
            )
        }
        (Naturalness(game::Naturalness::HardToFind(squares)), _) => {
            text!(
                "This was hard: by estimate, few tournament players would find {}.",
                any_of(*squares)
            )
        }
        (Lesson(lesson), Face::Embedded | Face::Browser) => text!("The lesson: {}.", lesson.title),
        (Lesson(lesson), Face::Screen) => text!("Press l for the lesson: {}.", lesson.title),
        (Lesson(lesson), Face::Dialogue) => text!("Lesson: outflank lesson {}", lesson.id.as_str()),
        (PlayItOut, Face::Screen) => {
            "Press m for both lines, or t to play it out from before this move.".into()
        }
        (PlayItOut, Face::Dialogue) => "Type play to play it out from before this move.".into(),
        (PlayItOut, Face::Embedded | Face::Browser) => Text::EMPTY,
        (NoneFound, _) => "None has been found.".into(),

        (Gathering, _) => "Gathering the mistakes...".into(),
        (NoFairPuzzle, _) => "No mistake here makes a fair puzzle.".into(),
        (FairPuzzles(0), _) => "No mistake here makes a fair puzzle.\n".into(),
        (FairPuzzles(count), _) => text!(
            "Fit to try again: {}. `outflank review --retry` saves and replays them as puzzles.\n",
            counted(*count, "mistake")
        ),
        (Scheduled(count), _) => {
            text!("Coming back with your repeats: {}.", counted(*count, "mistake"))
        }
        (Saved(_), Face::Embedded) => Text::EMPTY,
        (Saved(_), Face::Screen | Face::Browser) => "The puzzles are saved among your own.".into(),
        (Saved(path), Face::Dialogue) => text!("Saved in {}.", shown(path)),
        (MistakeTitle { ply, game }, _) => {
            text!("Move {ply} of {}", game.as_deref().unwrap_or("a reviewed game"), ply)
        }
        (MistakeNotes(played), _) => {
            text!("In the game, {} played {}.", played.side(), played.square)
        }
    }
}

fn title(name: Option<&str>, opening: Option<&str>, face: Face) -> Text {
    match (name, opening, face) {
        (_, None, Face::Dialogue) => name.unwrap_or("Review").into(),
        (_, Some(opening), Face::Dialogue) => {
            text!("{}\nOpening: {opening}.", name.unwrap_or("Review"), opening)
        }
        (None, None, _) => "Review".into(),
        (Some(only), None, _) | (None, Some(only), _) => text!("Review: {only}", only),
        (Some(name), Some(opening), _) => text!("Review: {name} ({opening})", name, opening),
    }
}

fn total(TotalLoss { discs, is_exact }: TotalLoss) -> Text {
    text!("{}{discs}", if is_exact { "" } else { "about " }, discs)
}

fn left_the_book(Departure { ply, played, book_moves }: &Departure) -> Text {
    if book_moves.is_empty() {
        return text!("The book ends after move {}.", ply - 1);
    }
    text!(
        "{} first left the book at move {ply}, playing {} and not {}.",
        played.side(),
        played.square,
        any_of(*book_moves),
        ply
    )
}

fn key_moments(side: Option<Side>, moments: &[KeyMoment]) -> Text {
    let lead = match (side, moments.is_empty()) {
        (None, true) => return "No mistake has been found.".into(),
        (Some(side), true) => return text!("No mistake of {side}'s has been found.", side),
        (None, false) => "What mattered most:".into(),
        (Some(side), false) => text!("What mattered most for {side}:", side),
    };
    let row = |KeyMoment { assessment, idea }: &KeyMoment| {
        let Assessment { ply, judgement: Judgement { played, value, .. }, .. } = assessment;
        let who = if side.is_none() { text!("{} ", played.side()) } else { Text::EMPTY };
        let cost = match (value.is_proved(), assessment.changes_result()) {
            (true, true) if assessment.best_value.discs() > 0 => "gave up the win".into(),
            (true, true) => "gave up the draw".into(),
            (true, false) => text!("cost {}", counted(assessment.loss() as usize, "disc")),
            (false, _) => text!("cost about {}", counted(assessment.loss() as usize, "disc")),
        };
        let idea = idea.map(|idea| text!(" ({})", idea_name(idea))).unwrap_or_default();
        text!("{ply}. {who}{} {cost}{idea}", played.square, ply, who, cost, idea)
    };
    text!("{lead}\n{}", Text::joined(moments.iter().map(row), "\n"), lead)
}

/// One case is not called a habit.
fn habit(habit: Option<&Habit>) -> Text {
    match habit {
        None => "No one idea is behind them.".into(),
        Some(Habit { idea, plies, .. }) if plies.len() == 1 => {
            text!("The idea to work on: {}.", idea_name(*idea))
        }
        Some(Habit { idea, plies, .. }) => {
            text!("A habit to work on: {}, at moves {}.", idea_name(*idea), and(plies))
        }
    }
}

fn verdict(assessment: &Assessment) -> Text {
    let square = assessment.played.square;
    let best = any_of(assessment.best);
    let loss = assessment.loss();
    let cost = counted(loss.unsigned_abs() as usize, "disc");
    let about = signed(assessment.value.discs());
    let doubt = format!("an estimate, {}", give_or_take(assessment.value.error()));
    match (assessment.value, assessment.best_value) {
        _ if assessment.is_given => text!("{square} was given.", square),
        _ if assessment.is_book => text!("{square} is a book move.", square),
        (Value::Proved(score), _) if loss == 0 => {
            text!("{square} is a best move: it {}.", outcome(score), square)
        }
        (Value::Proved(score), Value::Proved(best_score)) => text!(
            "{square} costs {cost}: it {}, where {best} {}.",
            outcome(score),
            outcome(best_score),
            square,
            cost,
            best
        ),
        _ if loss == 0 => {
            text!("{square} looks best, at about {about} ({doubt}).", square, about, doubt)
        }
        _ if loss.abs() < LEAST_ESTIMATED_GAP => text!(
            "{square} looks about as good as {best}, at {about} ({doubt}).",
            square,
            best,
            about,
            doubt
        ),
        _ => text!(
            "{square} seems to cost about {cost} against {best} ({doubt}).",
            square,
            cost,
            best,
            doubt
        ),
    }
}

/// An error that rounds to nothing is still an error.
pub(super) fn give_or_take(error: f64) -> String {
    format!("give or take {}", error.round().max(1.0))
}
