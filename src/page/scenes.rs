//! Records each puzzle and each step of a lesson, with as much of it as a page has room for.

use std::sync::Arc;

use super::{
    PageRequest,
    recorder::{Unrecorded, record},
    recording::{Extent, Scene},
    sheets,
};
use crate::{
    activity::{Activity, Learning, Solving, World},
    browser::say,
    lesson::Lesson,
    message::PageMessage,
    notation::Origin,
    puzzle::Puzzle,
    solver::{Limits, Solver, Stopped},
    teaching::{Material, codes_of},
    words::Words,
};

/// Several solvers run at once.
const TABLE_MB: usize = 32;

/// One scene for a puzzle. A lesson has one for each step, and one for its end.
pub(super) fn of(
    material: &Material,
    number: usize,
    request: &PageRequest,
) -> Vec<Result<Scene, (Origin, Unrecorded)>> {
    let mut maker = SceneMaker {
        request,
        world: World::in_memory(Words::for_a_file).without_lessons(),
        solver: Solver::default().with_table_mb(TABLE_MB),
    };
    match material {
        Material::Puzzle(puzzle) => {
            let scene = maker.puzzle(puzzle, number).map_err(|why| (puzzle.origin.clone(), why));
            vec![scene.map(|scene| Scene { codes: codes_of(material, 0), ..scene })]
        }
        Material::Lesson(lesson) => {
            let origin = |at: usize| {
                lesson.steps.get(at).map_or(&lesson.origin, |step| &step.origin).clone()
            };
            let scene = |at| {
                let scene = maker.step(lesson, at).map_err(|why| (origin(at), why))?;
                Ok(Scene { codes: codes_of(material, at), ..scene })
            };
            (0..=lesson.steps.len()).map(scene).collect()
        }
    }
}

struct SceneMaker<'a> {
    request: &'a PageRequest,
    world: World,
    solver: Solver,
}

impl SceneMaker<'_> {
    fn patience(&self) -> Limits {
        Limits::default().time(self.request.patience)
    }

    fn puzzle(&mut self, puzzle: &Puzzle, number: usize) -> Result<Scene, Unrecorded> {
        // With no title it would be called after the teacher's file.
        let title = puzzle.title.clone().unwrap_or(say(PageMessage::Untitled(number)).to_string());
        let puzzle = &Puzzle { title: Some(title), ..puzzle.clone() };
        let mut scene =
            self.as_much_as_fits(|turns, world| Solving::on_trial(puzzle, turns, world))?;
        scene.number = number;
        if self.request.with_answers {
            self.solver.set_limits(self.patience());
            scene.answer = sheets::answer_to_puzzle(puzzle, &mut self.solver)?;
        }
        Ok(scene)
    }

    fn step(&mut self, lesson: &Arc<Lesson>, at: usize) -> Result<Scene, Unrecorded> {
        let mut scene = self
            .as_much_as_fits(|turns, world| Learning::at_step(lesson.clone(), at, turns, world))?;
        scene.number = at + 1;
        let Some(step) = lesson.steps.get(at).filter(|step| step.is_exercise()) else {
            return Ok(scene);
        };
        if self.request.with_answers {
            self.solver.set_limits(self.patience());
            scene.answer = sheets::answer_to_step(step, &scene.opening, &mut self.solver)?;
        }
        Ok(scene)
    }

    /// All of it, or all but the other defences, or its first few moves.
    fn as_much_as_fits<A: Activity + Clone>(
        &mut self,
        begin: impl Fn(Option<u8>, &mut World) -> A,
    ) -> Result<Scene, Unrecorded> {
        for extent in [Extent::Whole, Extent::OneDefence] {
            if let Some(scene) = self.within(extent, &begin)? {
                return Ok(scene);
            }
        }
        let mut longest = self.within(Extent::Turns(1), &begin)?.ok_or(Stopped::OutOfTime)?;
        while let Extent::Turns(turns) = longest.extent
            && let Some(longer) = self.within(Extent::Turns(turns + 1), &begin)?
        {
            longest = longer;
        }
        Ok(longest)
    }

    /// Nothing, if it is too large or too slow.
    fn within<A: Activity + Clone>(
        &mut self,
        extent: Extent,
        begin: impl Fn(Option<u8>, &mut World) -> A,
    ) -> Result<Option<Scene>, Unrecorded> {
        let patience = self.patience();
        let most_turns = if let Extent::Turns(turns) = extent { Some(turns) } else { None };
        let activity = begin(most_turns, &mut self.world);
        match record(activity, &mut self.world, &mut self.solver, extent, patience) {
            Err(Unrecorded::Stopped(_)) => Ok(None),
            recorded => recorded.map(Some),
        }
    }
}
