//! The verdict on one puzzle, in words and boards or as JSON.

use std::{io, num::NonZeroUsize, sync::Arc, time::Duration};

use serde_json::json;

use super::fields;
use crate::{
    board::{Game, Position},
    cli::{json, options::Timeout, prelude::*},
    message::{BoardMessage, CheckMessage, ReportMessage, Ruling},
    notation::{ReadError, Source, diagram},
    plain::Spinner,
    puzzle::{Puzzle, Repairs, Soundness, Verdict, file_of, judge, repairs, revised_alone},
    solver::{Limits, Reachability, Solver, Stopped, find_proof_game},
};

/// Thousands of exact searches could take hours, so repairs have a limit even when none is given.
const REPAIR_TIME: Duration = Duration::from_secs(10);
const REPAIRS_SHOWN: usize = 8;
const BOARDS_SHOWN: usize = 3;

pub(super) struct CheckedPuzzle {
    verdict: Result<Arc<Verdict>, Stopped>,
    repairs: Option<Repairs>,
}

impl CheckedPuzzle {
    pub fn of(
        puzzle: &Puzzle,
        timeout: Timeout,
        with_repairs: bool,
        solver: &mut Solver,
        spinner: Option<&Spinner>,
    ) -> CheckedPuzzle {
        let limits = timeout.limits();
        solver.set_limits(match spinner {
            Some(spinner) => spinner.counting(limits),
            None => limits,
        });
        let verdict = judge(puzzle, solver).map(Arc::new);
        solver.set_limits(Limits::default().time(timeout.timeout.unwrap_or(REPAIR_TIME)));
        let repairs = match &verdict {
            _ if !with_repairs => None,
            Ok(verdict) => Some(repairs(puzzle, verdict, solver)),
            Err(_) => Some(Repairs::default()),
        };
        CheckedPuzzle { verdict, repairs }
    }

    pub fn ruling(&self) -> Ruling {
        self.verdict.as_ref().map_or(Ruling::Unproven, |verdict| Ruling::Judged(verdict.soundness))
    }

    /// The place, the goal and the verdict.
    pub fn in_one_line(&self, puzzle: &Puzzle) -> String {
        let place = place_of(puzzle);
        match &self.verdict {
            Ok(verdict) => {
                let goal = words(BoardMessage::GoalName(verdict.goal));
                format!("{place}: {goal}: {}", words(CheckMessage::Verdict(verdict.clone())))
            }
            Err(stopped) => format!("{place}: {}", words(ReportMessage::Unproven(*stopped))),
        }
    }

    /// Among many, a puzzle gets one line; `is_alone` adds the evidence.
    pub fn print(&self, puzzle: &Puzzle, is_alone: bool) -> io::Result<()> {
        let Ok(verdict) = &self.verdict else { return say(self.in_one_line(puzzle)) };
        if is_alone {
            print_evidence(puzzle, verdict)?;
        } else {
            say(self.in_one_line(puzzle))?;
            if !verdict.unconfirmed_themes.is_empty() {
                let themes = CheckMessage::UnconfirmedThemes(verdict.unconfirmed_themes.clone());
                say(format_args!("  {}", words(themes)))?;
            }
        }
        match &self.repairs {
            Some(repairs) if verdict.soundness != Soundness::Sound => {
                print_repairs(repairs, is_alone)
            }
            _ => Ok(()),
        }
    }

    pub fn print_json(&self, puzzle: &Puzzle, game_limits: &Limits) -> io::Result<()> {
        let reachable = match puzzle.proof_game() {
            Some(game) => Reachability::Yes(game.clone()),
            None => find_proof_game(puzzle.position(), game_limits),
        };
        if let Err(stopped) = &self.verdict {
            warn(format_args!("{}: {stopped}", puzzle.origin));
        }
        let verdict = self.verdict.as_ref().ok();
        let goal = verdict.map(|verdict| verdict.goal).or(puzzle.goal);
        json::print(&json::merged([
            json::about(puzzle),
            json!({"verdict": self.ruling().keyword(), "goal": goal}),
            fields::of_reachability(&reachable),
            verdict.map(fields::of_evidence).into(),
            self.repairs.as_ref().map(fields::of_repairs).into(),
        ]))
    }
}

fn place_of(puzzle: &Puzzle) -> String {
    match &puzzle.id {
        Some(id) => format!("{}: {id}", puzzle.origin),
        None => puzzle.origin.to_string(),
    }
}

fn print_evidence(puzzle: &Puzzle, verdict: &Arc<Verdict>) -> io::Result<()> {
    let idea = words(ReportMessage::Idea(verdict.position.to_move(), verdict.goal));
    let place = match puzzle.heading() {
        Some(_) => place_of(puzzle),
        None => words(ReportMessage::Heading(None)).to_string(),
    };
    let summary = words(CheckMessage::Verdict(verdict.clone()));
    say(format_args!("{place}: {idea}\n{summary}\n\n{}", side_by_side(boards(verdict))))?;
    let game =
        puzzle.proof_game().map(|game| ReportMessage::ReachableByItsGame(game.clone()).into());
    let paragraphs = CheckMessage::evidence(verdict).into_iter().chain(game).map(words);
    say_all(paragraphs.filter(|text| !text.is_empty()).map(|text| format!("\n{text}")))
}

/// Prints the puzzle as the repair of this number leaves it. `file` is the text that it was read from.
pub(super) fn write_repair(
    puzzle: &Puzzle,
    file: Option<&Source>,
    number: NonZeroUsize,
    timeout: Timeout,
) -> Result<Status, Failure> {
    let checked =
        CheckedPuzzle::of(puzzle, timeout, true, &mut Solver::default().on_all_cores(), None);
    let (Ok(verdict), Some(repairs)) = (&checked.verdict, &checked.repairs) else {
        warn(checked.in_one_line(puzzle));
        return Ok(Status::OutOfTime);
    };
    let all = repairs.mended(puzzle, verdict.goal);
    let Some(mended) = all.get(number.get() - 1) else {
        let help = match all.len() {
            0 if verdict.soundness == Soundness::Sound => "the puzzle is sound as it is".into(),
            0 => "none was found".into(),
            count => format!("choose from 1 to {count}"),
        };
        let cause = format!("there is no repair {number}");
        return Err(ReadError::new(puzzle.origin.clone(), cause, help).into());
    };
    if mended.is_reworded_from(puzzle) {
        warn(format_args!("note: {}: {}", puzzle.origin, words(CheckMessage::WordsAreDropped)));
    }
    let revised = file.and_then(|file| revised_alone(file, mended));
    say(revised.unwrap_or_else(|| file_of(mended)).trim_end())?;
    Ok(Status::Done)
}

fn side_by_side(boards: impl IntoIterator<Item = (ReportMessage, Position)>) -> String {
    let boards = boards.into_iter().map(|(heading, board)| (words(heading).to_string(), board));
    diagram::side_by_side(&Vec::from_iter(boards))
}

/// The position, and then the place where the author's line fails, or the key and its defence.
fn boards(verdict: &Verdict) -> Vec<(ReportMessage, Position)> {
    let mut boards = vec![(ReportMessage::ThePosition, verdict.position)];
    match &verdict.line_fault {
        Some(fault) if !fault.before.moves().is_empty() => {
            boards.push((ReportMessage::Before(fault.played), fault.before.position()));
        }
        _ => {
            let line =
                Game::new(verdict.position).followed_by(verdict.line.iter().copied().take(2));
            boards.extend(line.plies().map(|ply| (ReportMessage::After(ply.played), ply.after)));
        }
    }
    boards
}

fn print_repairs(
    Repairs { discs, others, admission, is_partial }: &Repairs,
    with_boards: bool,
) -> io::Result<()> {
    if with_boards {
        say("")?;
    }
    let has_none = discs.is_empty() && others.is_empty() && admission.is_none();
    say(if has_none { words(CheckMessage::NoRepair) } else { words(ReportMessage::Repairs) })?;
    let suggestions =
        others.iter().map(|(suggestion, _)| CheckMessage::Suggestion(suggestion.clone()));
    let changes = discs
        .iter()
        .take(REPAIRS_SHOWN)
        .map(|repair| CheckMessage::Repair(Box::new(repair.clone())));
    for (repair, number) in suggestions.chain(changes).zip(1..) {
        say(format_args!("  {number}. {}", words(repair)))?;
    }
    if discs.len() > REPAIRS_SHOWN {
        say(format_args!("  {}", words(ReportMessage::MoreRepairsInJson(discs.len()))))?;
    }
    if let Some((suggestion, _)) = admission {
        let number = others.len() + discs.len() + 1;
        say(format_args!("  {number}. {}", words(CheckMessage::Suggestion(suggestion.clone()))))?;
    }
    if *is_partial {
        say(format_args!("  {}", words(ReportMessage::RepairsUnfinished)))?;
    }
    if with_boards && !has_none {
        say(words(ReportMessage::HowToWriteARepair))?;
    }
    if with_boards && !discs.is_empty() {
        let headings = (others.len() + 1..).take(BOARDS_SHOWN).map(ReportMessage::RepairNumber);
        let boards = headings.zip(discs.iter().map(|repair| repair.position));
        say(format_args!("\n{}", side_by_side(boards)))?;
    }
    Ok(())
}

pub(super) fn print_reachability(
    puzzle: &Puzzle,
    is_alone: bool,
    limits: &Limits,
) -> io::Result<()> {
    match find_proof_game(puzzle.position(), limits) {
        answer if is_alone => say(format_args!("\n{}", words(ReportMessage::Reachable(answer)))),
        Reachability::Unknown => Ok(()),
        answer => {
            let answer = words(ReportMessage::RecordReachable(answer));
            say(format_args!("{}: {answer}", puzzle.origin))
        }
    }
}
