//! The one path through lessons, puzzles and games, and the next step on it.

use std::{
    collections::{BTreeSet, HashMap},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::skill::Skills;
use crate::{
    board::Position,
    coach::Theme,
    game::{Level, Match},
    lesson::{Chapter, Course, Lesson, LessonName},
};

/// The rating with which the placement passes each chapter, in order. These are a judgement.
const PLACED_FROM: [f64; 6] = [950.0, 1200.0, 1400.0, 1600.0, 1800.0, 2000.0];

#[derive(Clone, Debug)]
pub(crate) enum NextStep {
    Lesson(Arc<Lesson>),
    /// A few puzzles on a lesson's ideas.
    Drill(Arc<Lesson>),
    Test(Chapter),
    Game(Level),
    /// The game that is under way.
    Resume,
    /// So many missed puzzles that are due.
    Repeats(usize),
    Placement,
    Train,
}

/// The finished games that were played from the start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct GameTally {
    pub played: usize,
    pub won: usize,
    /// With no handicap.
    pub beaten: BTreeSet<Level>,
}

impl GameTally {
    /// Counts a finished game, of which only the setup matters here.
    pub(super) fn add(&mut self, game: &Match, is_won: bool) {
        if game.is_whole() {
            self.played += 1;
            self.won += usize::from(is_won);
            if is_won && game.line.start() == Position::START {
                self.beaten.insert(game.level);
            }
        }
    }

    /// The level above the highest that has been beaten, but no lower than `least`.
    pub fn level_to_beat(&self, least: Level) -> Level {
        self.beaten.last().map_or(least, |&best| best.above().unwrap_or(best).max(least))
    }
}

/// All that the next step depends on.
#[derive(Clone, Debug, Default)]
pub(crate) struct Standing {
    pub places: Places,
    pub milestones: Milestones,
    pub skills: Skills,
    pub games: GameTally,
    /// The missed puzzles that are due. One round of them a day is enough, so after that there are none.
    pub due: usize,
    /// Whether a whole game was left unfinished lately.
    pub has_game_under_way: bool,
}

impl Standing {
    pub fn next_step(&self, course: &Course) -> NextStep {
        let skill = self.skills.overall;
        let knows_the_game = skill.attempts > 0 && skill.least_likely() >= PLACED_FROM[0];
        if self.has_game_under_way {
            NextStep::Resume
        } else if self.due > 0 {
            NextStep::Repeats(self.due)
        } else if knows_the_game && self.can_be_placed() && self.lessons_done(course) == 0 {
            NextStep::Placement
        } else {
            first_open(&self.path(course)).unwrap_or(NextStep::Train)
        }
    }

    /// What a lesson of the course leads into.
    pub fn step_after(&self, lesson: &Lesson, course: &Course) -> Option<NextStep> {
        let path = self.path(course);
        let is_it = |(step, _): &(NextStep, bool)| match step {
            NextStep::Lesson(own) => own.origin == lesson.origin,
            _ => false,
        };
        let at = path.iter().position(is_it)?;
        // A lesson that is taken has its puzzles, even if the placement had passed it.
        match path.get(at + 1) {
            Some((drill @ NextStep::Drill(_), _)) if !self.has_drilled(lesson) => {
                Some(drill.clone())
            }
            _ => first_open(&path[at + 1..]).or(Some(NextStep::Train)),
        }
    }

    /// The first lesson that is still to do, or else the one on the weakest theme.
    #[cfg(feature = "program")]
    pub fn lesson_to_take<'a>(&self, course: &'a Course) -> Option<&'a Arc<Lesson>> {
        let weakest = || course.find(self.skills.weak_themes().first()?.lesson.as_str());
        self.next_lesson(course).or_else(weakest)
    }

    pub fn next_lesson<'a>(&self, course: &'a Course) -> Option<&'a Arc<Lesson>> {
        course
            .lessons
            .iter()
            .find(|lesson| !self.places.is_done(lesson) && !self.is_placed_past(lesson))
    }

    pub fn lessons_done(&self, course: &Course) -> usize {
        course.lessons.iter().filter(|lesson| self.places.is_done(lesson)).count()
    }

    pub fn is_placed_past(&self, lesson: &Lesson) -> bool {
        self.milestones.contains(&Milestone::placed_past(&lesson.id))
    }

    pub fn can_be_placed(&self) -> bool {
        !self.milestones.contains(&Milestone::placement())
    }

    fn has_drilled(&self, lesson: &Lesson) -> bool {
        self.milestones.contains(&Milestone::drill(&lesson.id))
    }

    /// Every step, and whether it is behind the player. Their own lessons come last.
    fn path(&self, course: &Course) -> Vec<(NextStep, bool)> {
        let mut path = Vec::new();
        let chapters = course.chapters();
        let placed = chapters.iter().filter(|chapter| self.is_placed_past(chapter.first())).count();
        let level = self.games.level_to_beat(Level::after_chapters(placed));
        for (at, chapter) in chapters.into_iter().enumerate() {
            let is_placed = self.is_placed_past(chapter.first());
            let mut add = |step, is_done: bool| path.push((step, is_done || is_placed));
            for lesson in &chapter.lessons {
                add(NextStep::Lesson(lesson.clone()), self.places.is_done(lesson));
                if !lesson.ideas_to_practise().is_empty() {
                    add(NextStep::Drill(lesson.clone()), self.has_drilled(lesson));
                }
            }
            let is_passed = self.milestones.contains(&Milestone::test(&chapter));
            add(NextStep::Test(chapter), is_passed);
            add(NextStep::Game(level), self.games.played + placed > at);
        }
        for lesson in course.lessons.iter().filter(|lesson| !lesson.is_shipped()) {
            path.push((NextStep::Lesson(lesson.clone()), self.places.is_done(lesson)));
        }
        path
    }
}

fn first_open(steps: &[(NextStep, bool)]) -> Option<NextStep> {
    steps.iter().find(|(_, is_behind)| !is_behind).map(|(step, _)| step.clone())
}

/// The chapters that a placement with this rating passes.
pub(crate) fn chapters_known_at(rating: f64, course: &Course) -> Vec<Chapter> {
    let known = PLACED_FROM.iter().filter(|&&least| rating >= least).count();
    course.chapters().into_iter().take(known).collect()
}

/// How far the player is in one lesson.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    /// The step to open next, counted from 0.
    pub step: usize,
    /// The exercises before that step which were passed without an answer.
    pub skipped: BTreeSet<usize>,
    /// Whether the end was ever reached with none of those.
    pub is_done: bool,
}

/// The place in each lesson that has been opened.
#[derive(Clone, Debug, Default)]
pub(crate) struct Places(pub HashMap<LessonName, Place>);

impl Places {
    pub fn of(&self, lesson: &Lesson) -> Option<&Place> {
        self.0.get(&lesson.id)
    }

    pub fn is_done(&self, lesson: &Lesson) -> bool {
        self.of(lesson).is_some_and(|place| place.is_done)
    }

    /// Whether the theme's lesson is done, or the placement has passed it.
    pub fn have_taught(&self, theme: Theme, milestones: &Milestones) -> bool {
        let lesson = LessonName::from(theme.lesson.to_string());
        self.0.get(&lesson).is_some_and(|place| place.is_done)
            || milestones.contains(&Milestone::placed_past(&lesson))
    }
}

/// Something that is done once. Its name is stored, so the spellings can never change.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Milestone(pub String);

impl Milestone {
    pub fn drill(lesson: &LessonName) -> Milestone {
        Milestone(format!("drill {}", lesson.as_str()))
    }

    pub fn test(chapter: &Chapter) -> Milestone {
        Milestone(format!("test {}", chapter.first().id.as_str()))
    }

    /// A round of repeats on a date, in days since 1970.
    pub fn repeats(day: i32) -> Milestone {
        Milestone(format!("repeats {day}"))
    }

    pub fn placement() -> Milestone {
        Milestone("placement".into())
    }

    pub fn placed_past(lesson: &LessonName) -> Milestone {
        // These lessons are newer than some stored placements, so they go by a lesson of their chapter.
        let id = match lesson.as_str() {
            "centre" | "contested-square" => "quiet-moves",
            id => id,
        };
        Milestone(format!("placed {id}"))
    }
}

pub(crate) type Milestones = BTreeSet<Milestone>;
