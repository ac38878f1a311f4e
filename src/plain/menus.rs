//! The choices that come before an activity: a lesson of the course, or a puzzle of a pack.

use std::{io, sync::Arc};

use super::{commands::is_quit, converse, output::ask, say, tell_notice, warn, words};
use crate::{
    activity::{Ending, Learning, World},
    lesson::Lesson,
    message::DialogueMessage,
    puzzle::Puzzle,
    words::Text,
};

/// Goes through the course from the lessons that the learner chooses.
pub(crate) fn take_course(world: &mut World) -> io::Result<Ending> {
    for error in &world.store.course().errors {
        warn(error.report());
    }
    show_map(world)?;
    let mut ending = Ending::Done;
    while let Some(lesson) = choose(world)? {
        say("")?;
        let parting = converse(Learning::new(lesson, world), world)?;
        if parting.ending != Ending::Done {
            ending = parting.ending;
        }
        if parting.has_quit {
            break;
        }
    }
    Ok(ending)
}

fn show_map(world: &World) -> io::Result<()> {
    let standing = world.standing();
    let mut chapter = "";
    for (lesson, number) in world.store.course().lessons.iter().zip(1..) {
        if chapter != lesson.chapter {
            chapter = &lesson.chapter;
            say(chapter)?;
        }
        say(words(DialogueMessage::Lesson {
            number,
            lesson: lesson.clone(),
            place: standing.places.of(lesson).cloned(),
            is_placed: standing.is_placed_past(lesson),
        }))?;
    }
    Ok(())
}

fn choose(world: &World) -> io::Result<Option<Arc<Lesson>>> {
    let store = &world.store;
    let course = store.course();
    let Some(next) = world.standing().next_lesson(course).or(course.lessons.first()) else {
        return Ok(None);
    };
    tell_notice(store);
    loop {
        say(words(DialogueMessage::ChooseLesson(next.clone())))?;
        let Some(line) = ask("")?.filter(|line| !is_quit(line)) else { return Ok(None) };
        let number = line.parse::<usize>().ok();
        let numbered = number.and_then(|number| course.lessons.get(number.checked_sub(1)?));
        match numbered.or(course.find(&line)) {
            Some(lesson) => return Ok(Some(lesson.clone())),
            None if line.is_empty() || line.eq_ignore_ascii_case("next") => {
                return Ok(Some(next.clone()));
            }
            None => show_map(world)?,
        }
    }
}

/// Nothing, if the player leaves instead.
pub(crate) fn choose_puzzle(mut puzzles: Vec<Puzzle>) -> io::Result<Option<Puzzle>> {
    if puzzles.len() == 1 {
        return Ok(puzzles.pop());
    }
    let rows = puzzles.iter().map(|puzzle| puzzle.name().into());
    Ok(choose_numbered(rows, DialogueMessage::ChoosePuzzle, None)?
        .map(|at| puzzles.swap_remove(at)))
}

/// The place of the row that the player chooses, or nothing if they leave instead.
pub(super) fn choose_numbered(
    rows: impl ExactSizeIterator<Item = Text>,
    question: DialogueMessage,
    usual: Option<usize>,
) -> io::Result<Option<usize>> {
    let count = rows.len();
    for (row, number) in rows.zip(1..) {
        say(format_args!("{number:4}. {row}"))?;
    }
    loop {
        say(words(question.clone()))?;
        let Some(line) = ask("")?.filter(|line| !is_quit(line)) else { return Ok(None) };
        if line.is_empty() && usual.is_some() {
            return Ok(usual);
        }
        if let Ok(number) = line.parse::<usize>()
            && (1..=count).contains(&number)
        {
            return Ok(Some(number - 1));
        }
    }
}
