//! Opens the inputs that can be lessons as well as puzzles.

use std::path::Path;

use super::{
    options::{note_charset, noted},
    prelude::*,
};
use crate::{
    notation::{Opened, Origin, ReadError},
    store::{inputs_in, open_input, read_input},
    teaching::{Material, MaterialReader, refuse_a_page},
};

/// One for each record of some inputs, in order.
pub(super) type Materials = Vec<Result<Material, ReadError>>;

pub(super) fn read_all(inputs: &[String], ply: PlyOption, env: &Env) -> Materials {
    let mut reader = MaterialReader::new(|| env.home.library());
    inputs.iter().flat_map(|input| cut(read(input, env, &mut reader), ply)).collect()
}

/// A folder means the files in it.
pub(super) fn read(input: &str, env: &Env, reader: &mut MaterialReader) -> Materials {
    if let Err(error) = refuse_a_page(input) {
        return vec![Err(error)];
    }
    if Path::new(input).is_dir() {
        return match inputs_in(Path::new(input)) {
            Ok(files) => files.iter().flat_map(|file| read(file, env, reader)).collect(),
            Err(error) => vec![Err(error)],
        };
    }
    match open_input(input) {
        Some(Ok(file)) => in_file(&Origin::named(input), file, reader),
        Some(Err(error)) => vec![Err(error)],
        None => reader.named(input, || read_input(input, &env.home), || env.home.course()),
    }
}

pub(super) fn in_file(origin: &Origin, mut file: Opened, reader: &mut MaterialReader) -> Materials {
    if let Opened::Toml(source) = &mut file {
        // Once it is taken, the file's first puzzle does not bring the same note again.
        let guess = source.guessed_charset.take();
        note_charset(source.origin(), guess);
    }
    reader.in_file(origin, file)
}

/// Cuts each game at `--ply`.
pub(super) fn cut(materials: Materials, ply: PlyOption) -> Materials {
    let cut_one = |read| match read {
        Ok(Material::Puzzle(puzzle)) => ply.cut(noted(*puzzle)).map(Material::from),
        other => other,
    };
    materials.into_iter().map(cut_one).collect()
}
