//! Inputs that can be lessons as well as puzzles.

use std::{path::Path, sync::Arc};

use super::{options::note_charset, prelude::*};
use crate::{
    lesson::{self, Course, is_lesson},
    notation::{Opened, Origin, ReadError},
    page::Material,
    puzzle::{Puzzle, Room, read_opened},
    store::{inputs_in, open_input, read_input},
};

/// Either stands for the shipped course, unless a file is called that.
const COURSE: [&str; 2] = ["lessons", "course"];

/// All that the inputs hold, in order. A folder means the files in it.
pub(super) fn read_all(inputs: &[String], ply: Ply, env: &Env) -> Vec<Result<Material, ReadError>> {
    let mut room = Room::default();
    inputs.iter().flat_map(|input| read(input, ply, env, &mut room)).collect()
}

/// The same with the errors reported, and the status that they leave.
pub(super) fn readable(inputs: &[String], ply: Ply, env: &Env) -> (Vec<Material>, Status) {
    let mut materials = Vec::new();
    let mut status = Status::Done;
    for read in read_all(inputs, ply, env) {
        match read {
            Ok(material) => materials.push(material),
            Err(error) => status = status.max(Failure::Read(error).report()),
        }
    }
    (materials, status)
}

pub(super) fn of_puzzle(read: Result<Puzzle, ReadError>, ply: Ply) -> Result<Material, ReadError> {
    ply.cut(read?).map(Box::new).map(Material::Puzzle)
}

fn read(input: &str, ply: Ply, env: &Env, room: &mut Room) -> Vec<Result<Material, ReadError>> {
    let origin = Origin::named(input);
    let puzzles = |read: Vec<_>| read.into_iter().map(|puzzle| of_puzzle(puzzle, ply)).collect();
    if Path::new(input).extension().is_some_and(|ending| ending.eq_ignore_ascii_case("html")) {
        let help = "give the pack or the lesson that it was made from";
        return vec![Err(ReadError::new(origin, "this is a page", help))];
    }
    if Path::new(input).is_dir() {
        return match inputs_in(Path::new(input)) {
            Ok(files) => files.iter().flat_map(|file| read(file, ply, env, room)).collect(),
            Err(error) => vec![Err(error)],
        };
    }
    match open_input(input) {
        Some(Err(error)) => vec![Err(error)],
        Some(Ok(Opened::Toml(source))) if is_lesson(&source) => {
            note_charset(&origin, source.guessed_charset);
            vec![lesson::read(&source).map(Arc::new).map(Material::Lesson)]
        }
        Some(Ok(opened)) => puzzles(room.hold(read_opened(opened), &origin)),
        None if COURSE.contains(&input) => {
            Course::shipped().lessons.into_iter().map(Material::Lesson).map(Ok).collect()
        }
        None => match room.hold(read_input(input, &env.home), &origin) {
            read if read.iter().any(Result::is_ok) => puzzles(read),
            read => match env.home.course().find(input) {
                Some(lesson) => vec![Ok(Material::Lesson(lesson.clone()))],
                None => puzzles(read),
            },
        },
    }
}
