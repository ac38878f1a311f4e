//! Joins the library's packs and writes their index, so that the program starts without parsing them.
//! The rulebook's puzzles are set apart, since the site needs them before the packs.

use std::{env, error::Error, fs, io, path::PathBuf};

use toml::de::{DeTable, DeValue};

/// One puzzle. The order of the fields is that of the index.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Row {
    rating: u32,
    id: String,
    /// The other columns, which `Listing::of` in `src/puzzle/catalogue.rs` reads.
    rest: String,
}

fn main() -> Result<(), Box<dyn Error>> {
    // `include_dir` does not notice by itself that an embedded file is added or changed.
    println!("cargo::rerun-if-changed=puzzles");
    println!("cargo::rerun-if-changed=lessons");

    let out = PathBuf::from(env::var("OUT_DIR")?);
    let rulebook = out.join("rulebook");
    if rulebook.exists() {
        fs::remove_dir_all(&rulebook)?;
    }
    fs::create_dir(&rulebook)?;
    for file in toml_files_in("puzzles")? {
        fs::copy(&file, rulebook.join(file.file_name().unwrap_or_default()))?;
    }

    let mut packs = String::new();
    let mut rows = Vec::new();
    for pack in toml_files_in("puzzles/library")? {
        let text = fs::read_to_string(&pack)?;
        let own = rows_of(&text, packs.len());
        rows.extend(own.map_err(|error| format!("{}: {error}", pack.display()))?);
        packs += &text;
    }
    rows.sort();
    let lines = rows.iter().map(|Row { rating, id, rest }| format!("{rating}\t{id}\t{rest}\n"));
    fs::write(out.join("catalogue.tsv"), String::from_iter(lines))?;
    fs::write(out.join("packs.toml"), packs)?;
    Ok(())
}

fn toml_files_in(folder: &str) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = io::Result::<Vec<PathBuf>>::from_iter(paths)?;
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "toml"));
    paths.sort();
    Ok(paths)
}

/// `offset` is where the pack starts among the others.
fn rows_of(pack: &str, offset: usize) -> Result<Vec<Row>, Box<dyn Error>> {
    let root = DeTable::parse(pack)?.into_inner();
    let tables = root.get("puzzle").and_then(|tables| tables.get_ref().as_array());
    let mut rows = Vec::new();
    for table in tables.into_iter().flatten() {
        let row = row_of(table.get_ref(), offset);
        rows.push(row.ok_or("each puzzle needs an id, a title, a goal, a board and a rating")?);
    }
    Ok(rows)
}

fn row_of(puzzle: &DeValue, offset: usize) -> Option<Row> {
    let text = |key| puzzle.get(key)?.get_ref().as_str();
    let themes = puzzle.get("themes").and_then(|list| list.get_ref().as_array());
    let themes =
        Vec::from_iter(themes.into_iter().flatten().flat_map(|own| own.get_ref().as_str()));
    let empties = text("board")?.matches('.').count();
    let pairs = puzzle.as_table()?;
    let start = offset + pairs.keys().map(|key| key.span().start).min()?;
    let end = offset + pairs.values().map(|value| value.span().end).max()?;
    let labels = [text("title")?, text("goal")?, &themes.join(",")].join("\t");
    Some(Row {
        rating: puzzle.get("rating")?.get_ref().as_integer()?.as_str().parse().ok()?,
        id: text("id")?.into(),
        rest: format!("{labels}\t{empties}\t{start}\t{end}"),
    })
}
