//! The option that keeps a new set from repeating an old one.

use std::collections::HashSet;

use super::{material, prelude::*};
use crate::{
    board::{Discs, Symmetry},
    notation::ReadError,
    puzzle::{Item, Puzzle},
    teaching::Material,
};

#[derive(clap::Args)]
pub(super) struct ExceptOption {
    /// Leave out the puzzles of these earlier sets: files or folders
    #[arg(long, value_name = "FILE", num_args = 1..)]
    except: Vec<String>,
}

/// They are known by their boards, whatever they were called and however they were turned.
#[derive(Default)]
pub(super) struct UsedPuzzles(HashSet<Discs>);

fn key_of(puzzle: &Puzzle) -> Discs {
    Symmetry::standard_image(puzzle.position()).pair()
}

impl UsedPuzzles {
    pub fn add(&mut self, materials: &[Material]) {
        for material in materials {
            if let Material::Puzzle(puzzle) = material {
                self.0.insert(key_of(puzzle));
            }
        }
    }

    pub fn has(&self, item: &Item) -> bool {
        !self.0.is_empty() && item.puzzle().is_some_and(|puzzle| self.0.contains(&key_of(&puzzle)))
    }
}

impl ExceptOption {
    /// It is an error if one cannot be read, since its puzzles could then come again.
    pub fn read(&self, env: &Env) -> Result<UsedPuzzles, ReadError> {
        let materials = material::read_all(&self.except, PlyOption::default(), env).into_iter();
        let materials = materials.filter(|read| !read.as_ref().is_err_and(ReadError::is_skip));
        let mut used = UsedPuzzles::default();
        used.add(&Result::<Vec<_>, _>::from_iter(materials)?);
        Ok(used)
    }
}
