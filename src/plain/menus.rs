//! The choices that come before an activity: a lesson of the course, or a puzzle of a pack.

use std::{io, sync::Arc};

use super::{commands::is_quit, converse, output::ask, say, tell_notice, warn, words};
use crate::{
    activity::{Ending, Learning, Store, World},
    lesson::Lesson,
    message::DialogueMessage,
    puzzle::Puzzle,
};

/// Goes through the course from the lessons that the learner chooses.
pub(crate) fn take_course(world: &mut World) -> io::Result<Ending> {
    for error in &world.store.course().errors {
        warn(error.report());
    }
    show_map(&world.store)?;
    let mut ending = Ending::Done;
    while let Some(lesson) = choose(&world.store)? {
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

fn show_map(store: &dyn Store) -> io::Result<()> {
    let places = store.places();
    let mut chapter = "";
    for (lesson, number) in store.course().lessons.iter().zip(1..) {
        if chapter != lesson.chapter {
            chapter = &lesson.chapter;
            say(chapter)?;
        }
        say(words(DialogueMessage::Lesson {
            number,
            lesson: lesson.clone(),
            place: places.of(lesson),
        }))?;
    }
    Ok(())
}

fn choose(store: &dyn Store) -> io::Result<Option<Arc<Lesson>>> {
    let course = store.course();
    let Some(next) = store.places().next_lesson(course).or(course.lessons.first()) else {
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
            None => show_map(store)?,
        }
    }
}

/// Nothing, if the player leaves instead.
pub(crate) fn choose_puzzle(mut puzzles: Vec<Puzzle>) -> io::Result<Option<Puzzle>> {
    if puzzles.len() == 1 {
        return Ok(puzzles.pop());
    }
    for (puzzle, number) in puzzles.iter().zip(1..) {
        say(format_args!("{number:4}. {}", puzzle.name()))?;
    }
    loop {
        say(words(DialogueMessage::ChoosePuzzle))?;
        let Some(line) = ask("")?.filter(|line| !is_quit(line)) else { return Ok(None) };
        if let Some(number) =
            line.parse().ok().filter(|number| (1..=puzzles.len()).contains(number))
        {
            return Ok(Some(puzzles.swap_remove(number - 1)));
        }
    }
}
