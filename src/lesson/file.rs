//! The lesson file.

use std::{collections::BTreeMap, path::Path, sync::LazyLock};

use serde::Deserialize;
use toml::{Spanned, de::DeValue};

use super::{Claim, Fact, Kind, Lesson, Overlay, Step, Template};
use crate::{
    board::{Game, Move, Position, Side},
    notation::{
        Fault, ReadError, Setup, Source, one_line_of, read_side,
        toml_file::{self, Value, Words, forgiving, read_in},
        transcript,
    },
    puzzle::{Library, read_goal},
};

const FORMAT: u32 = 1;
/// For all the lessons that are held at once, which take up to forty times their text in memory.
pub(super) const MOST_BYTES: usize = 8 << 20;

static RULEBOOK: LazyLock<Library> = LazyLock::new(Library::shipped);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Head {
    #[serde(default, deserialize_with = "forgiving")]
    id: Option<String>,
    #[serde(deserialize_with = "forgiving")]
    title: String,
    #[serde(default, deserialize_with = "forgiving")]
    chapter: Option<String>,
    summary: Option<String>,
    remember: Option<String>,
    #[serde(default)]
    glossary: BTreeMap<String, String>,
    /// These two are taken out first, and listed here so that a misspelling can suggest them.
    #[serde(rename = "format")]
    _format: Option<u32>,
    #[serde(rename = "step")]
    _step: Option<u32>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum KindName {
    Show,
    Compare,
    Play,
    Pick,
    Count,
}

type Written = Option<Spanned<String>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    #[serde(deserialize_with = "forgiving")]
    kind: KindName,
    text: Spanned<String>,
    board: Option<Spanned<Words>>,
    moves: Option<Spanned<Words>>,
    to_move: Written,
    puzzle: Written,
    then: Option<Spanned<Words>>,
    #[serde(default)]
    claims: Vec<Spanned<String>>,
    mark: Written,
    overlay: Written,
    line: Option<Spanned<Words>>,
    #[serde(default)]
    captions: Vec<Spanned<String>>,
    compare: Option<Spanned<Words>>,
    goal: Written,
    hint: Written,
    #[serde(default, deserialize_with = "forgiving")]
    turns: Option<std::num::NonZeroU8>,
    #[serde(default, deserialize_with = "forgiving")]
    solutions: Option<usize>,
    pick: Written,
    #[serde(default, deserialize_with = "forgiving")]
    any: bool,
    count: Written,
    explain: Written,
}

const COMMON_KEYS: [&str; 8] =
    ["kind", "text", "board", "moves", "to_move", "puzzle", "then", "claims"];

impl KindName {
    fn own_keys(self) -> &'static [&'static str] {
        match self {
            KindName::Show => &["mark", "overlay", "line", "captions"],
            KindName::Compare => &["compare"],
            KindName::Play => &["goal", "hint", "turns", "solutions", "explain"],
            KindName::Pick => &["pick", "any", "hint", "mark", "explain"],
            KindName::Count => &["count", "hint", "mark", "explain"],
        }
    }
}

/// Whether a text is meant as a lesson.
pub(crate) fn is_lesson(source: &Source) -> bool {
    source
        .text()
        .lines()
        .any(|line| line.trim_start().to_lowercase().replace(' ', "").starts_with("[[step"))
}

pub(crate) fn read(source: &Source) -> Result<Lesson, ReadError> {
    read_within(source, MOST_BYTES)
}

pub(super) fn read_within(source: &Source, room: usize) -> Result<Lesson, ReadError> {
    if source.text().len() > room {
        let cause = format!("with this, there are more than {} MB of lessons", MOST_BYTES >> 20);
        return Err(ReadError::new(
            source.origin().clone(),
            cause,
            "take a part of them at a time",
        ));
    }
    lesson(source).map_err(|fault| source.error(fault))
}

fn lesson(source: &Source) -> Result<Lesson, Fault> {
    let mut table = toml_file::parse(source.text(), FORMAT)?;
    let entries = table.remove("step").map(toml_file::tables).unwrap_or_default();
    let head: Head = toml_file::decode(Spanned::new(0..0, DeValue::Table(table)))?;
    let mut steps: Vec<Step> = Vec::new();
    for (entry, number) in entries.into_iter().zip(1..) {
        let before = steps.last().map_or(Position::START, |step| step.setup.position());
        steps.push(step(entry, before, source).map_err(|fault| Fault {
            cause: format!("step {number}: {}", fault.cause),
            ..fault
        })?);
    }
    if steps.is_empty() {
        return Err(Fault::new(
            0..0,
            "this lesson has no steps",
            "add a [[step]] with a kind and a text",
        ));
    }
    let stem = Path::new(source.name()).file_stem().unwrap_or_default().to_string_lossy();
    Ok(Lesson {
        id: one_line_of(head.id.as_deref().unwrap_or(&stem)).into(),
        title: one_line_of(&head.title),
        chapter: one_line_of(head.chapter.as_deref().unwrap_or("Your own")),
        summary: head.summary.as_deref().map(one_line_of),
        remember: head.remember.as_deref().map(one_line_of),
        glossary: head
            .glossary
            .iter()
            .map(|(term, meaning)| (one_line_of(term), one_line_of(meaning)))
            .collect(),
        steps,
        origin: source.origin().clone(),
    })
}

fn step(mut value: Value, before: Position, source: &Source) -> Result<Step, Fault> {
    let file = source.text();
    let span = value.span();
    let mut keys = Vec::new();
    if let DeValue::Table(table) = value.get_mut() {
        toml_file::fold_keys(table)?;
        keys.extend(table.keys().cloned());
    }
    let entry: Entry = toml_file::decode(value)?;
    let own = entry.kind.own_keys();
    if let Some(key) =
        keys.iter().find(|key| !COMMON_KEYS.iter().chain(own).any(|name| name == key.get_ref()))
    {
        let cause = format!("`{}` does not belong to this kind of step", key.get_ref());
        return Err(Fault::new(key.span(), cause, format!("its own keys are {}", own.join(", "))));
    }
    let claim = |text: &str| {
        Ok((
            one_line_of(text),
            Claim::parse(text)
                .map_err(|why| Fault::new(0..text.len(), "this is not a claim", why))?,
        ))
    };
    let missing = |key: &str| {
        Fault::new(
            span.clone(),
            format!("`{key}` is missing"),
            format!("add a line {key} = \"...\""),
        )
    };
    Ok(Step {
        setup: setup(&entry, before, file)?,
        text: read_in(&entry.text, file, Template::parse)?,
        hint: optional(&entry.hint, file, Template::parse)?,
        explain: optional(&entry.explain, file, Template::parse)?,
        mark: optional(&entry.mark, file, fact)?,
        claims: entry
            .claims
            .iter()
            .map(|text| read_in(text, file, claim))
            .collect::<Result<_, _>>()?,
        is_shipped: false,
        kind: kind(&entry, file, missing)?,
        origin: source.origin_at(span.start),
    })
}

fn optional<T>(
    value: &Option<Spanned<impl Clone + Into<String>>>,
    file: &str,
    read: impl FnOnce(&str) -> Result<T, Fault>,
) -> Result<Option<T>, Fault> {
    value.as_ref().map(|value| read_in(value, file, read)).transpose()
}

fn fact(text: &str) -> Result<Fact, Fault> {
    Fact::parse(text).map_err(|why| Fault::new(0..text.len(), "this is not a fact", why))
}

fn setup(entry: &Entry, before: Position, file: &str) -> Result<Game, Fault> {
    let given = Setup {
        board: entry.board.as_ref(),
        moves: entry.moves.as_ref(),
        to_move: entry.to_move.as_ref(),
    };
    let shipped = optional(&entry.puzzle, file, |id| match RULEBOOK.find(id) {
        _ if given.board.or(given.moves).is_some() => Err(Fault::new(
            0..0,
            "the position is given twice",
            "keep `puzzle`, or `board` and `moves`",
        )),
        Some(puzzle) => Ok(puzzle.position()),
        None => Err(Fault::new(
            0..0,
            format!("no shipped puzzle is called {id}"),
            "`outflank list` shows the ids",
        )),
    })?;
    let position = match given.game(file)? {
        Some(game) => game.position(),
        None => {
            let position = shipped.unwrap_or(before);
            position
                .with_turn(optional(&entry.to_move, file, read_side)?.unwrap_or(position.to_move()))
        }
    };
    let mut game = Game::new(position);
    optional(&entry.then, file, |moves| transcript::play_text(&mut game, moves))?;
    Ok(game)
}

fn kind(entry: &Entry, file: &str, missing: impl Fn(&str) -> Fault) -> Result<Kind, Fault> {
    Ok(match entry.kind {
        KindName::Show => Kind::Show {
            overlay: optional(&entry.overlay, file, overlay)?,
            line: optional(&entry.line, file, transcript::read_moves)?.unwrap_or_default(),
            captions: entry
                .captions
                .iter()
                .map(|text| read_in(text, file, Template::parse))
                .collect::<Result<_, _>>()?,
        },
        KindName::Compare => {
            let pair = |text: &str| match transcript::read_moves(text)?[..] {
                [Move::Place(left), Move::Place(right)] if left != right => Ok([left, right]),
                _ => Err(Fault::new(
                    0..0,
                    "`compare` takes two different moves",
                    "write compare = \"c8 e8\"",
                )),
            };
            Kind::Compare(optional(&entry.compare, file, pair)?.ok_or_else(|| missing("compare"))?)
        }
        KindName::Play
            if entry
                .goal
                .as_ref()
                .is_some_and(|goal| goal.get_ref().eq_ignore_ascii_case("legal")) =>
        {
            Kind::PlayAnyMove
        }
        KindName::Play => Kind::Play {
            goal: optional(&entry.goal, file, read_goal)?.ok_or_else(|| missing("goal"))?,
            turns: entry.turns.map(Into::into),
            solutions: entry.solutions,
        },
        KindName::Pick => Kind::Pick {
            fact: optional(&entry.pick, file, fact)?.ok_or_else(|| missing("pick"))?,
            any: entry.any,
        },
        KindName::Count => {
            Kind::Count(optional(&entry.count, file, fact)?.ok_or_else(|| missing("count"))?)
        }
    })
}

fn overlay(text: &str) -> Result<Overlay, Fault> {
    let overlays = [
        ("moves black", Overlay::Moves(Side::Black)),
        ("moves white", Overlay::Moves(Side::White)),
        ("frontier", Overlay::Frontier),
        ("stable", Overlay::Stable),
        ("regions", Overlay::Regions),
    ];
    let found = overlays.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
    found
        .map(|&(_, overlay)| overlay)
        .ok_or_else(|| toml_file::unknown(0..0, "overlay", text, overlays.map(|(name, _)| name)))
}
