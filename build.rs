//! Writes the index of the library's packs, so that the program starts without parsing them.

use std::{env, error::Error, fs, path::Path};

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

    let mut rows = Vec::new();
    for pack in fs::read_dir("puzzles/library")? {
        let pack = pack?.path();
        if pack.extension().is_some_and(|ending| ending == "toml") {
            rows.extend(rows_of(&pack).map_err(|error| format!("{}: {error}", pack.display()))?);
        }
    }
    rows.sort();
    let lines = rows.iter().map(|Row { rating, id, rest }| format!("{rating}\t{id}\t{rest}\n"));
    fs::write(Path::new(&env::var("OUT_DIR")?).join("catalogue.tsv"), String::from_iter(lines))?;
    Ok(())
}

fn rows_of(pack: &Path) -> Result<Vec<Row>, Box<dyn Error>> {
    let name = pack.file_name().unwrap_or_default().to_string_lossy();
    let text = fs::read_to_string(pack)?;
    let root = DeTable::parse(&text)?.into_inner();
    let tables = root.get("puzzle").and_then(|tables| tables.get_ref().as_array());
    let mut rows = Vec::new();
    for table in tables.into_iter().flatten() {
        let row = row_of(table.get_ref(), &name);
        rows.push(row.ok_or("each puzzle needs an id, a title, a goal, a board and a rating")?);
    }
    Ok(rows)
}

fn row_of(puzzle: &DeValue, pack: &str) -> Option<Row> {
    let text = |key| puzzle.get(key)?.get_ref().as_str();
    let themes = puzzle.get("themes").and_then(|list| list.get_ref().as_array());
    let themes =
        Vec::from_iter(themes.into_iter().flatten().flat_map(|own| own.get_ref().as_str()));
    let empties = text("board")?.matches('.').count();
    let pairs = puzzle.as_table()?;
    let start = pairs.keys().map(|key| key.span().start).min()?;
    let end = pairs.values().map(|value| value.span().end).max()?;
    let labels = [text("title")?, text("goal")?, &themes.join(",")].join("\t");
    Some(Row {
        rating: puzzle.get("rating")?.get_ref().as_integer()?.as_str().parse().ok()?,
        id: text("id")?.into(),
        rest: format!("{labels}\t{empties}\t{pack}\t{start}\t{end}"),
    })
}
