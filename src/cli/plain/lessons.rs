//! The course as a dialogue.

use std::{io, sync::Arc};

use super::{
    LOOK_HELP, ask, attempt, explore::explore, look, play_out, show_board, tell_notice, why,
};
use crate::{
    board::{Game, Move, Position, Squares},
    cli::output::{Status, say, say_all, warn},
    lesson::{Content, Course, Lesson, Overlay, Page, Question, Wanted},
    notation::{diagram, transcript},
    progress::Progress,
    puzzle::{Attempt, Verdict},
    solver::Solver,
    words::{self, phrase},
};

const HELP: &str = "An empty line, or next: go on\nback: go back\nskip: leave this step\n\
    hint: help with an exercise\nexplore: play freely from this board\nplay: play it out against the computer\nglossary: the terms of the course";

/// Where a step sends the learner.
enum Turn {
    Forward,
    Back,
    Leave,
}

/// Takes one lesson, or else goes through the course from a lesson that the learner chooses.
pub(in crate::cli) fn take_lessons(
    course: &Course,
    only: Option<Arc<Lesson>>,
    progress: &mut Progress,
) -> io::Result<Status> {
    if let Some(lesson) = only {
        return Ok(take(&lesson, course, progress)?.0);
    }
    course.errors.iter().for_each(|error| warn(error.report()));
    let mut status = Status::Done;
    show_map(course, progress)?;
    while let Some(lesson) = choose(course, progress)? {
        let (ended, is_finished) = take(lesson, course, progress)?;
        status = status.max(ended);
        if !is_finished {
            break;
        }
    }
    Ok(status)
}

fn show_map(course: &Course, progress: &mut Progress) -> io::Result<()> {
    let (places, mut chapter) = (progress.places(), "");
    for (lesson, number) in course.lessons.iter().zip(1..) {
        if std::mem::replace(&mut chapter, &lesson.chapter) != lesson.chapter {
            say(chapter)?;
        }
        let state = places
            .get(&lesson.id)
            .map_or("", |place| if place.is_done { " (done)" } else { " (begun)" });
        say(format_args!("{number:4}. {}{state}", lesson.title))?;
    }
    Ok(())
}

fn choose<'a>(course: &'a Course, progress: &mut Progress) -> io::Result<Option<&'a Arc<Lesson>>> {
    let next = course.lessons.get(progress.next_lesson(course).unwrap_or(0));
    tell_notice(progress);
    loop {
        say_all(next.map(|next| {
            format!("Type a lesson's number, or map, or nothing for \"{}\".", next.title)
        }))?;
        let Some(line) = ask("")? else { return Ok(None) };
        let numbered = line
            .parse::<usize>()
            .ok()
            .and_then(|number| course.lessons.get(number.checked_sub(1)?));
        match numbered.or(course.find(&line)) {
            Some(lesson) => return Ok(Some(lesson)),
            None if matches!(line.as_str(), "" | "next") => return Ok(next),
            None => show_map(course, progress)?,
        }
    }
}

/// Returns whether every step shown was proved, and whether the learner reached the end.
fn take(lesson: &Lesson, course: &Course, progress: &mut Progress) -> io::Result<(Status, bool)> {
    let (mut at, mut status, mut solver) =
        (progress.place(lesson).step, Status::Done, Solver::default());
    loop {
        progress.save_place(lesson, at);
        tell_notice(progress);
        let Some(step) = lesson.steps.get(at) else { break };
        say(format_args!("\n{}, step {} of {}", lesson.title, at + 1, lesson.steps.len()))?;
        let turn = match step.open(&mut solver) {
            Ok(page) => Sitting { page: &page, lesson, course, solver: &mut solver }.run()?,
            Err(why) => {
                warn(format_args!("{}: this step is left out, because {why}", step.origin));
                status = Status::Unmet;
                Turn::Forward
            }
        };
        match turn {
            Turn::Forward => at += 1,
            Turn::Back => at = at.saturating_sub(1),
            Turn::Leave => return Ok((status, false)),
        }
    }
    say(format_args!("\nThat is the end of \"{}\".", lesson.title))?;
    say_all(lesson.remember.iter().map(|sentence| format!("Remember: {sentence}")))?;
    Ok((status, true))
}

/// The learner at one page.
struct Sitting<'a> {
    page: &'a Page,
    lesson: &'a Lesson,
    course: &'a Course,
    solver: &'a mut Solver,
}

impl Sitting<'_> {
    fn run(&mut self) -> io::Result<Turn> {
        let (page, position) = (self.page, self.page.setup.position());
        if let Content::Play(_) = page.content {
            show_board(position)?;
        } else {
            let turn = if position.is_over() {
                "The game is over.".into()
            } else {
                format!("{} to move.", position.to_move())
            };
            say(format_args!("{}\n{turn}", diagram::write(position)))?;
        }
        say_all(&page.text)?;
        let named: Squares = page
            .text
            .iter()
            .flat_map(|text| crate::notation::squares_named(text))
            .map(|(_, square)| square)
            .collect();
        say_all(
            (!(page.lit - named).is_empty())
                .then(|| format!("Marked: {}.", phrase::all_of(page.lit))),
        )?;
        match &page.content {
            Content::Show { overlay, line } => {
                overlay.map_or(Ok(()), |overlay| say_overlay(overlay, position))?;
                let mut shown = 0_usize;
                loop {
                    let now = shown.checked_sub(1).map_or(position, |last| line[last].ply.after);
                    shown = match self.wait(
                        now,
                        if shown < line.len() {
                            "Enter for the next move"
                        } else {
                            "Enter to go on"
                        },
                    )? {
                        (Turn::Forward, false) if shown < line.len() => shown + 1,
                        (Turn::Back, _) if shown > 0 => shown - 1,
                        (turn, _) => return Ok(turn),
                    };
                    let beat = shown.checked_sub(1).map(|last| &line[last]);
                    say(diagram::write(beat.map_or(position, |beat| beat.ply.after)))?;
                    beat.map_or(Ok(()), |beat| {
                        say(beat.headline()).and_then(|()| say_all(&beat.caption))
                    })?;
                }
            }
            Content::Compare(contrast) => {
                attempt::print_contrast(contrast, true)?;
                Ok(self.wait(position, "Enter to go on")?.0)
            }
            Content::Play(puzzle) => {
                let (attempt, opening) =
                    Attempt::begin(puzzle, self.solver).map_err(io::Error::other)?;
                say(attempt.task())?;
                attempt::print(&opening, &attempt)?;
                self.play(attempt)
            }
            Content::Ask(question) => self.answer(question),
        }
    }

    /// Waits for the learner to go on or back. Also returns whether they skipped.
    fn wait(&self, position: Position, prompt: &str) -> io::Result<(Turn, bool)> {
        loop {
            let line = ask(prompt)?;
            if let Some(turn) = self.common(line.as_deref(), &Game::new(position), true)? {
                return Ok((turn, line.as_deref() == Some("skip")));
            }
        }
    }

    fn play(&mut self, mut attempt: Attempt) -> io::Result<Turn> {
        let mut account = None;
        loop {
            let line = ask(if attempt.is_finished() { "Enter to go on" } else { "" })?;
            let (typed, was_solved) = (line.as_deref().unwrap_or_default(), attempt.was_solved());
            if let Some(mut response) = attempt::respond(typed, &mut attempt, self.solver)? {
                if attempt.was_solved() && !was_solved && !self.page.explain.is_empty() {
                    response.yield_to_note();
                    response.text.splice(0..0, self.page.explain.clone());
                }
                attempt::print(&response, &attempt)?;
                account = response.account.or(account);
            } else if !why::respond(typed, account.as_ref())?
                && let Some(turn) = self.common(line.as_deref(), attempt.line(), was_solved)?
            {
                return Ok(turn);
            }
        }
    }

    fn answer(&self, question: &Question) -> io::Result<Turn> {
        let position = self.page.setup.position();
        say(question.instruction())?;
        let mut hints = 0;
        loop {
            let line = ask(if question.wanted == Wanted::AllSquares {
                "Squares, all on one line"
            } else {
                ""
            })?;
            let typed = line.as_deref().unwrap_or_default();
            let moves = transcript::read_moves(&typed.replace(" and ", " ")).unwrap_or_default();
            let squares: Squares = moves.into_iter().filter_map(Move::square).collect();
            let response = match (question.wanted, typed.parse(), squares.len()) {
                _ if matches!(typed, "hint" | "i") => {
                    hints += 1;
                    question.hint(hints - 1)
                }
                (Wanted::Number, Ok(number), _) => question.judge_number(number),
                (Wanted::AllSquares, _, 1..) | (Wanted::Move | Wanted::OneSquare, _, 1) => {
                    question.judge_squares(squares)
                }
                _ => match self.common(line.as_deref(), &Game::new(position), false)? {
                    Some(turn) => return Ok(turn),
                    None => continue,
                },
            };
            let note =
                if response.verdict == Verdict::Solved { &self.page.explain[..] } else { &[] };
            say_all(
                [response.headline.clone()].into_iter().chain(Question::with_note(note, &response)),
            )?;
            say_all(response.plies.last().map(|ply| diagram::write(ply.after)))?;
            if response.verdict == Verdict::Solved {
                return Ok(self.wait(position, "Enter to go on")?.0);
            }
        }
    }

    /// The commands of every step. An empty line goes on only if the step is finished.
    fn common(
        &self,
        line: Option<&str>,
        board: &Game,
        is_finished: bool,
    ) -> io::Result<Option<Turn>> {
        let Some(line) = line else { return Ok(Some(Turn::Leave)) };
        match line {
            "skip" | "next" | "n" => return Ok(Some(Turn::Forward)),
            "" if is_finished => return Ok(Some(Turn::Forward)),
            "" => say("Answer this exercise, or type hint or skip.")?,
            "back" | "p" => return Ok(Some(Turn::Back)),
            "explore" | "x" if !explore(board.clone())? => return Ok(Some(Turn::Leave)),
            "play" if !play_out(board, self.page.setup.position().to_move())? => {
                return Ok(Some(Turn::Leave));
            }
            "explore" | "x" | "play" => say(diagram::write(board.position()))?,
            "glossary" | "w" => {
                say_all(
                    self.course
                        .glossary(Some(self.lesson))
                        .iter()
                        .map(|(term, meaning)| format!("{term}: {meaning}")),
                )?;
            }
            "help" | "?" => say_all([HELP, why::HELP, LOOK_HELP])?,
            _ if look(line, board.position())? => {}
            _ => say(format_args!(
                "\"{line}\" is not an answer or a command here. Type help to see them."
            ))?,
        }
        Ok(None)
    }
}

fn say_overlay(overlay: Overlay, position: Position) -> io::Result<()> {
    match overlay {
        Overlay::Moves(side) => say(words::choices(position, side)),
        Overlay::Frontier => look("frontier", position).map(drop),
        Overlay::Stable => look("stable", position).map(drop),
        Overlay::Regions => look("regions", position).map(drop),
    }
}
