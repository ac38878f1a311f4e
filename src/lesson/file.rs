//! The lesson file.

use std::{collections::BTreeMap, path::Path, sync::LazyLock};

use serde::{Deserialize, de::DeserializeOwned};
use toml::{Spanned, de::DeValue};

use super::{Claim, Fact, Kind, Lesson, Overlay, Step, Template, choice::WrittenOption};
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
const MOST_FAULTS: usize = 50;
const MOST_OPTIONS: usize = 9;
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
    #[serde(default, deserialize_with = "forgiving")]
    author: Option<String>,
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
    Choose,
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
    #[serde(default)]
    options: Vec<OptionEntry>,
}

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "an option such as { text = \"Black\", when = \"turn = black\" }"
)]
struct OptionEntry {
    text: Spanned<String>,
    when: Spanned<String>,
    why: Written,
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
            KindName::Choose => &["options", "hint", "mark", "explain"],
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
    let mut faults = Faults(toml_file::syntax_faults(source.text()));
    let lesson = if faults.0.is_empty() { lesson(source, &mut faults) } else { None };
    faults.0.sort_by_key(|fault| fault.span.start);
    let mut errors = faults.0.into_iter().take(MOST_FAULTS).map(|fault| source.error(fault));
    match (errors.next(), lesson) {
        (None, Some(lesson)) => Ok(lesson),
        (first, _) => {
            let unknown = || ReadError::new(source.origin().clone(), "this is not a lesson", "");
            Err(first.unwrap_or_else(unknown).followed_by(errors))
        }
    }
}

/// All that is wrong with a file, so that one run reports it.
#[derive(Default)]
struct Faults(Vec<Fault>);

impl Faults {
    /// Nothing, if it is a fault.
    fn note<T>(&mut self, read: Result<T, Fault>) -> Option<T> {
        read.map_err(|fault| self.0.push(fault)).ok()
    }

    /// A key that is unknown is noted and taken out, so that the others are still read.
    fn decode<T: DeserializeOwned>(&mut self, mut value: Value) -> Option<T> {
        loop {
            let fault = match toml_file::decode(value.clone()) {
                Ok(decoded) => return Some(decoded),
                Err(fault) => fault,
            };
            let DeValue::Table(table) = value.get_mut() else { return self.note(Err(fault)) };
            let unknown = table.keys().find(|key| key.span() == fault.span).cloned();
            self.0.push(fault);
            table.remove(&unknown.filter(|_| self.0.len() < MOST_FAULTS)?);
        }
    }
}

/// Nothing, if a fault has been noted.
fn lesson(source: &Source, faults: &mut Faults) -> Option<Lesson> {
    let mut table = faults.note(toml_file::parse(source.text(), FORMAT))?;
    let entries = table.remove("step").map(toml_file::tables).unwrap_or_default();
    if entries.is_empty() {
        let help = "add a [[step]] with a kind and a text";
        faults.0.push(Fault::new(0..0, "this lesson has no steps", help));
    }
    let head: Option<Head> = faults.decode(Spanned::new(0..0, DeValue::Table(table)));
    let mut steps = Vec::new();
    let mut position = Some(Position::START);
    for (entry, number) in entries.into_iter().zip(1..) {
        let mut own = Faults::default();
        steps.extend(step(entry, &mut position, source, &mut own));
        let numbered =
            |fault: Fault| Fault { cause: format!("step {number}: {}", fault.cause), ..fault };
        faults.0.extend(own.0.into_iter().map(numbered));
    }
    let head = head?;
    let stem = Path::new(source.name()).file_stem().unwrap_or_default().to_string_lossy();
    Some(Lesson {
        id: one_line_of(head.id.as_deref().unwrap_or(&stem)).into(),
        title: one_line_of(&head.title),
        chapter: one_line_of(head.chapter.as_deref().unwrap_or("Your own")),
        author: head.author.as_deref().map(one_line_of),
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

/// `position` is that of the step before, and then this one's. It is nothing if a fault hides it.
fn step(
    mut value: Value,
    position: &mut Option<Position>,
    source: &Source,
    faults: &mut Faults,
) -> Option<Step> {
    let file = source.text();
    let span = value.span();
    let before = position.take();
    let mut keys = Vec::new();
    if let DeValue::Table(table) = value.get_mut() {
        faults.note(toml_file::fold_keys(table))?;
        keys.extend(table.keys().cloned());
    }
    let entry: Entry = faults.decode(value)?;
    let own = entry.kind.own_keys();
    keys.retain(|key| faults.0.iter().all(|fault| fault.span != key.span()));
    for key in
        keys.iter().filter(|key| !COMMON_KEYS.iter().chain(own).any(|name| name == key.get_ref()))
    {
        let cause = format!("`{}` does not belong to this kind of step", key.get_ref());
        faults.0.push(Fault::new(
            key.span(),
            cause,
            format!("its own keys are {}", own.join(", ")),
        ));
    }
    let missing = |key: &str| {
        Fault::new(span.clone(), format!("`{key}` is missing"), format!("add a line {key} = ..."))
    };
    let setup = faults.note(setup(&entry, before, file)).flatten();
    *position = setup.as_ref().map(Game::position);
    let text = faults.note(read_in(&entry.text, file, Template::parse));
    let hint = faults.note(optional(&entry.hint, file, Template::parse));
    let explain = faults.note(optional(&entry.explain, file, Template::parse));
    let mark = faults.note(optional(&entry.mark, file, fact));
    let claims =
        entry.claims.iter().filter_map(|text| faults.note(read_in(text, file, claim))).collect();
    let kind = kind(&entry, file, missing, faults);
    Some(Step {
        kind: faults.note(kind)?,
        setup: setup?,
        text: text?,
        hint: hint?,
        explain: explain?,
        mark: mark?,
        claims,
        is_shipped: false,
        origin: source.origin_at(span.start),
    })
}

/// With its text.
fn claim(text: &str) -> Result<(String, Claim), Fault> {
    let refusal = |why| Fault::new(0..text.len(), "this is not a claim", why);
    Ok((one_line_of(text), Claim::parse(text).map_err(refusal)?))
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

/// Nothing, if it goes on from a position that is not known.
fn setup(entry: &Entry, before: Option<Position>, file: &str) -> Result<Option<Game>, Fault> {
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
            let Some(position) = shipped.or(before) else { return Ok(None) };
            position
                .with_turn(optional(&entry.to_move, file, read_side)?.unwrap_or(position.to_move()))
        }
    };
    let mut game = Game::new(position);
    optional(&entry.then, file, |moves| transcript::play_text(&mut game, moves))?;
    Ok(Some(game))
}

fn kind(
    entry: &Entry,
    file: &str,
    missing: impl Fn(&str) -> Fault,
    faults: &mut Faults,
) -> Result<Kind, Fault> {
    Ok(match entry.kind {
        KindName::Show => Kind::Show {
            overlay: faults.note(optional(&entry.overlay, file, overlay)).flatten(),
            captions: (entry.captions.iter())
                .filter_map(|text| faults.note(read_in(text, file, Template::parse)))
                .collect(),
            line: optional(&entry.line, file, transcript::read_moves)?.unwrap_or_default(),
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
        KindName::Choose if !(2..=MOST_OPTIONS).contains(&entry.options.len()) => {
            let cause = format!("`options` needs from 2 to {MOST_OPTIONS} options");
            let help = "write options = [{ text = \"Black\", when = \"turn = black\" }, ...]";
            return Err(Fault::new(missing("options").span, cause, help));
        }
        KindName::Choose => {
            let option = |OptionEntry { text, when, why }: &OptionEntry| {
                let text = faults.note(read_in(text, file, Template::parse));
                let when = faults.note(read_in(when, file, claim));
                let why = faults.note(optional(why, file, Template::parse));
                Some(WrittenOption { text: text?, when: when?.1, why: why? })
            };
            Kind::Choose(entry.options.iter().filter_map(option).collect())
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
