//! The exercises that a pupil can get a mark for: their codes, their numbers and their keys.

use std::fmt;

use super::material::Material;
use crate::{
    board::{Move, Played},
    coach::{self, Account, Secrecy, Theme, Voice},
    lesson::Lesson,
    message::PageMessage,
    puzzle::{Puzzle, Unplayable, fnv_1a},
    solver::{Solver, Stopped},
};

const SHORT_DIGITS: usize = 5;
const LONG_DIGITS: usize = 10;

/// The leading digits of a hash (FNV-1a). Results that have been handed in rest on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Code {
    value: u64,
    digits: usize,
}

impl Code {
    pub(super) fn short(text: &str) -> Code {
        let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        Code { value: (text.bytes().fold(0x811c_9dc5, mix) >> 12).into(), digits: SHORT_DIGITS }
    }

    /// The last bytes of a text reach only the low bits of the hash, so the high ones are folded in.
    fn long(text: &str) -> Code {
        let hash = fnv_1a(text);
        Code { value: (hash ^ hash >> 40) & 0xff_ffff_ffff, digits: LONG_DIGITS }
    }

    pub(super) fn read(text: &str) -> Option<Code> {
        let digits =
            Some(text.len()).filter(|count| [SHORT_DIGITS, LONG_DIGITS].contains(count))?;
        Some(Code { value: u64::from_str_radix(text, 16).ok()?, digits })
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:01$x}", self.value, self.digits)
    }
}

impl serde::Serialize for Code {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// An exercise's code, and the one that results and marks of version 1 have for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Codes {
    pub long: Code,
    pub short: Code,
}

impl Codes {
    /// They do not depend on the puzzle's name, its place in a pack or its orientation.
    pub(super) fn of_puzzle(puzzle: &Puzzle) -> Codes {
        let identity = puzzle.identity();
        Codes { long: Code::long(&identity), short: Code::short(&identity) }
    }

    /// The long one does not depend on the step's place in its lesson.
    pub(super) fn of_step(lesson: &Lesson, at: usize) -> Codes {
        let id = lesson.id.as_str();
        Codes {
            long: Code::long(&format!("{id} {}", lesson.steps[at].identity)),
            short: Code::short(&format!("{id} {at}")),
        }
    }

    pub fn has(self, code: Code) -> bool {
        self.long == code || self.short == code
    }
}

pub(crate) struct Exercise<'a> {
    pub codes: Codes,
    /// As the worksheet numbers it. Among other material, a step's has its lesson's first, as in `L2.5`.
    pub number: String,
    pub id: String,
    pub name: String,
    /// Nothing, for a step of a lesson.
    pub puzzle: Option<&'a Puzzle>,
    /// That of a step's lesson. A puzzle's is the one that the coach finds.
    pub idea: Option<Theme>,
}

/// Each with its number among its own kind, which it keeps if another is left out of a page.
pub(crate) fn numbered(materials: &[Material]) -> Vec<(usize, &Material)> {
    let mut counts = [0; 2];
    let number = |material| {
        let count = &mut counts[usize::from(matches!(material, &Material::Lesson(_)))];
        *count += 1;
        (*count, material)
    };
    materials.iter().map(number).collect()
}

pub(crate) fn exercises_of(materials: &[Material]) -> Vec<Exercise<'_>> {
    let mut exercises = Vec::new();
    for (number, material) in numbered(materials) {
        match material {
            Material::Puzzle(puzzle) => exercises.push(Exercise {
                codes: Codes::of_puzzle(puzzle),
                number: number.to_string(),
                id: puzzle.id.clone().unwrap_or_else(|| puzzle.stable_id()),
                name: puzzle.name(),
                puzzle: Some(puzzle),
                idea: None,
            }),
            Material::Lesson(lesson) => {
                let lead = if materials.len() > 1 { format!("L{number}.") } else { String::new() };
                let places = (0..lesson.steps.len()).filter(|&at| lesson.steps[at].is_exercise());
                exercises.extend(places.map(|at| {
                    let id = format!("{}:{}", lesson.id.as_str(), at + 1);
                    Exercise {
                        codes: Codes::of_step(lesson, at),
                        number: format!("{lead}{}", at + 1),
                        name: format!("{} ({id})", lesson.title),
                        id,
                        puzzle: None,
                        idea: lesson.ideas().first().copied(),
                    }
                }));
            }
        }
    }
    exercises
}

/// Nothing, unless this step is an exercise. A puzzle has only step 0.
pub(crate) fn codes_of(material: &Material, step: usize) -> Option<Codes> {
    match material {
        Material::Puzzle(puzzle) => Some(Codes::of_puzzle(puzzle)),
        Material::Lesson(lesson) => {
            lesson.steps.get(step)?.is_exercise().then(|| Codes::of_step(lesson, step))
        }
    }
}

/// A puzzle's keys as the answer sheet gives them: each with its line and reason, the author's first.
pub(crate) fn keys_of(puzzle: &Puzzle, solver: &mut Solver) -> Result<Vec<PageMessage>, Stopped> {
    let goal = match puzzle.playable_goal(solver) {
        Ok(goal) => goal,
        Err(Unplayable::Stopped(why)) => return Err(why),
        Err(_) => return Ok(Vec::new()),
    };
    let position = puzzle.position();
    if position.must_pass() {
        return Ok(vec![PageMessage::OnlyAPass]);
    }
    let mut squares = solver.key_squares(position, goal)?.by_name();
    squares.sort_by_key(|&square| !puzzle.solution.keys().contains(square));
    let mut keys = Vec::new();
    for square in squares {
        let key = Played::of(position, square);
        let explanation = coach::explain(solver, key, Some(goal))?;
        let account = Account::of(explanation, Voice::Named, Secrecy::Nothing);
        // Where a target can be taken in several ways, the line is the one that the words tell.
        let told = &account.brief().line;
        let ends_on_a_target =
            told.squares().last().is_some_and(|last| goal.targets().contains(last));
        let line = if goal.is_only_to_take() && told.turn(0) == Some(key) && ends_on_a_target {
            told.moves().to_vec()
        } else {
            [vec![Move::Place(square)], solver.line_after(key, goal)?].concat()
        };
        keys.push(PageMessage::Key { line, account });
    }
    Ok(keys)
}
