//! A class's table: a row for each pupil, a column for each exercise, and the ideas that were missed.

use std::{cmp::Reverse, collections::BTreeMap, time::Duration};

use super::{
    exercise::{Exercise, keys_of},
    pupil::Pupil,
};
use crate::{
    coach::Theme,
    message::{ClassMessage, Mark, MissedIdea, PageMessage},
    notation::name_key,
    puzzle::{CATALOGUE, Item, Listing, Pool, Puzzle, Selection},
    solver::{Limits, Solver},
};

/// For each puzzle. One that takes longer to explain counts towards no idea.
const TIME_FOR_AN_IDEA: Duration = Duration::from_secs(10);

/// A puzzle counts as so much further off in its rating if the idea is only its second reason, and
/// again if its goal is another.
const FOR_A_DIFFERENCE: u32 = 200;

pub(crate) struct Class<'a> {
    pub exercises: Vec<Exercise<'a>>,
    /// In the order of their names, which all differ.
    pub pupils: Vec<Pupil>,
    /// For the teacher: who has handed in twice, and who has another's name.
    pub notes: Vec<ClassMessage>,
}

impl<'a> Class<'a> {
    pub fn new(exercises: Vec<Exercise<'a>>, handed_in: Vec<Pupil>) -> Class<'a> {
        let mut class = Class { exercises, pupils: Vec::new(), notes: Vec::new() };
        for pupil in handed_in {
            class.enrol(pupil);
        }
        class.pupils.sort_by_cached_key(|pupil| pupil.name.to_lowercase());
        class.rename_namesakes();
        class
    }

    /// Of two stages of one pupil's work, only the later is kept.
    fn enrol(&mut self, pupil: Pupil) {
        let is_outdated = self.pupils.iter().any(|other| other.follows(&pupil));
        if is_outdated || self.pupils.iter().any(|other| pupil.follows(other)) {
            self.notes.push(ClassMessage::Repeated(pupil.name.clone()));
        }
        if !is_outdated {
            self.pupils.retain(|other| !pupil.follows(other));
            self.pupils.push(pupil);
        }
    }

    fn rename_namesakes(&mut self) {
        let keys = Vec::from_iter(self.pupils.iter().map(|pupil| name_key(&pupil.name)));
        for (at, pupil) in self.pupils.iter_mut().enumerate() {
            let count_in = |some: &[String]| some.iter().filter(|key| **key == keys[at]).count();
            let earlier = count_in(&keys[..at]);
            if pupil.attempts.is_some() && count_in(&keys) > 1 {
                // The folder of an export may say whose it is.
                pupil.name = pupil.origin.name.trim_end_matches(".json").into();
            } else if earlier > 0 {
                pupil.name = format!("{} ({})", pupil.name, earlier + 1);
                let origin = pupil.origin.clone();
                self.notes.push(ClassMessage::Namesake { name: pupil.name.clone(), origin });
            }
        }
    }

    /// The marks of those who tried an exercise.
    fn marks_at(&self, column: usize) -> Vec<Mark> {
        self.pupils.iter().filter_map(|pupil| pupil.marks[column]).collect()
    }

    /// Every puzzle is listed. A course has too many steps to list those that nobody has reached.
    fn columns(&self) -> Vec<usize> {
        let is_listed =
            |&at: &usize| self.exercises[at].puzzle.is_some() || !self.marks_at(at).is_empty();
        (0..self.exercises.len()).filter(is_listed).collect()
    }

    pub fn table(&self) -> ClassMessage {
        let columns = self.columns();
        let row = |pupil: &Pupil| {
            (pupil.name.clone(), columns.iter().map(|&at| pupil.marks[at]).collect())
        };
        ClassMessage::Table {
            numbers: columns.iter().map(|&at| self.exercises[at].number.clone()).collect(),
            pupils: self.pupils.iter().map(row).collect(),
        }
    }

    /// How the class did on each exercise of the table.
    pub fn totals(&self) -> Vec<ClassMessage> {
        let total = |at: usize| ClassMessage::Exercise {
            number: self.exercises[at].number.clone(),
            name: self.exercises[at].name.clone(),
            marks: self.marks_at(at),
        };
        self.columns().into_iter().map(total).collect()
    }

    /// For each idea that was missed, the library's puzzles on it, weighted by the misses. Those that
    /// are as hard as the missed ones come first. A puzzle with no idea counts for its goal.
    pub fn remedies(&self) -> Vec<Pool> {
        let mut missed = Vec::<(Selection, Vec<&Puzzle>, usize)>::new();
        for (at, exercise) in self.exercises.iter().enumerate() {
            let misses = self.marks_at(at).iter().filter(|mark| !mark.is_clean()).count();
            if misses == 0 {
                continue;
            }
            let kind = match (idea_of(exercise), exercise.puzzle.and_then(|puzzle| puzzle.goal)) {
                (Some(idea), _) => Selection::of_theme(idea),
                (None, goal @ Some(_)) => Selection { goal, ..Selection::default() },
                (None, None) => continue,
            };
            match missed.iter_mut().find(|(own, ..)| *own == kind) {
                Some((_, puzzles, weight)) => {
                    puzzles.extend(exercise.puzzle);
                    *weight += misses;
                }
                None => missed.push((kind, Vec::from_iter(exercise.puzzle), misses)),
            }
        }
        missed
            .into_iter()
            .map(|(kind, puzzles, weight)| Pool { items: like(&kind, &puzzles), weight })
            .collect()
    }

    /// The most missed first.
    pub fn missed_ideas(&self) -> ClassMessage {
        let mut by_name = BTreeMap::new();
        for (at, exercise) in self.exercises.iter().enumerate() {
            let marks = self.marks_at(at);
            if marks.is_empty() {
                continue;
            }
            let Some(idea) = idea_of(exercise) else { continue };
            let tally =
                by_name.entry(idea.name).or_insert(MissedIdea { idea, missed: 0, tries: 0 });
            tally.missed += marks.iter().filter(|mark| !mark.is_clean()).count();
            tally.tries += marks.len();
        }
        let mut ideas = Vec::from_iter(by_name.into_values().filter(|tally| tally.missed > 0));
        ideas.sort_by_key(|tally| (Reverse(tally.missed), tally.tries));
        ClassMessage::Ideas(ideas)
    }
}

/// The library's puzzles of a kind, the most like some missed ones first, or else the easiest.
fn like(kind: &Selection, missed: &[&Puzzle]) -> Vec<Item> {
    let distance = |listing: &Listing| {
        let ratings = missed.iter().filter_map(|puzzle| puzzle.rating);
        let nearest = ratings.map(|rating| rating.abs_diff(listing.rating)).min();
        let has_another_idea =
            kind.theme.as_ref().is_some_and(|theme| theme.as_str() != listing.idea());
        let has_another_goal = missed.iter().all(|puzzle| puzzle.goal != listing.goal);
        let differences = u32::from(has_another_idea) + u32::from(has_another_goal);
        nearest.unwrap_or(listing.rating) + differences * FOR_A_DIFFERENCE
    };
    let mut listings =
        Vec::from_iter(CATALOGUE.iter().filter(|listing| kind.admits(&Item::Listed(listing))));
    listings.sort_by_key(|listing| distance(listing));
    listings.into_iter().map(Item::Listed).collect()
}

/// A puzzle's is the first that its answer sheet names, whatever its file declares.
fn idea_of(exercise: &Exercise) -> Option<Theme> {
    let Some(puzzle) = exercise.puzzle else { return exercise.idea };
    let mut solver = Solver::new(Limits::default().time(TIME_FOR_AN_IDEA));
    keys_of(puzzle, &mut solver).ok()?.into_iter().find_map(|key| match key {
        PageMessage::Key { account, .. } => account.explanation.idea(),
        _ => None,
    })
}
