//! Reads one step: its position, its texts, its claims, and what its kind needs.

use std::{ops::Range, sync::LazyLock};

use toml::Spanned;

use super::{
    entry::{Entry, KindName, OptionEntry},
    faults::Faults,
};
use crate::{
    board::{Game, Move, Position, Side, Square},
    lesson::{Claim, Fact, Kind, Overlay, Step, Template, choice::WrittenOption},
    notation::{
        Fault, Setup, Source, one_line_of, read_side,
        toml_file::{self, Value, read_in},
        transcript,
    },
    puzzle::{Library, read_goal},
};

const MOST_OPTIONS: usize = 9;

static RULEBOOK: LazyLock<Library> = LazyLock::new(Library::shipped);

/// `position` is that of the step before, and then this one's. It is nothing if a fault hides it.
pub(super) fn read(
    value: Value,
    position: &mut Option<Position>,
    source: &Source,
    faults: &mut Faults,
) -> Option<Step> {
    let file = source.text();
    let span = value.span();
    let before = position.take();
    let entry = Entry::decode(value, faults)?;
    let setup = faults.note(setup(&entry, before, file)).flatten();
    *position = setup.as_ref().map(Game::position);
    let text = faults.note(read_in(&entry.text, file, Template::parse));
    let hint = faults.note(optional(&entry.hint, file, Template::parse));
    let explain = faults.note(optional(&entry.explain, file, Template::parse));
    let mark = faults.note(optional(&entry.mark, file, fact));
    let mut claims = Vec::new();
    for written in &entry.claims {
        claims.extend(faults.note(read_in(written, file, claim)));
    }
    let kind = kind(&entry, &span, file, faults);
    let kind = faults.note(kind);
    Some(Step {
        kind: kind?,
        asked: asked_in(&entry),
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

fn asked_in(entry: &Entry) -> String {
    let keys = [("goal", &entry.goal), ("pick", &entry.pick), ("count", &entry.count)];
    let values = keys.into_iter().filter_map(|(key, value)| Some((key, value.as_ref()?)));
    let all = values.chain(entry.options.iter().map(|option| ("when", &option.when)));
    let spelt = all.map(|(key, value)| format!("{key} {}", one_line_of(value.get_ref())));
    Vec::from_iter(spelt).join(" ").to_lowercase()
}

/// Nothing, if it goes on from a position that is not known.
fn setup(entry: &Entry, before: Option<Position>, file: &str) -> Result<Option<Game>, Fault> {
    let given = Setup {
        board: entry.board.as_ref(),
        moves: entry.moves.as_ref(),
        to_move: entry.to_move.as_ref(),
    };
    let shipped = optional(&entry.puzzle, file, |id| shipped_position(id, &given))?;
    let position = match given.game(file)? {
        Some(game) => game.position(),
        None => {
            let Some(position) = shipped.or(before) else { return Ok(None) };
            let side = optional(&entry.to_move, file, read_side)?;
            position.with_turn(side.unwrap_or(position.to_move()))
        }
    };
    let mut game = Game::new(position);
    optional(&entry.then, file, |moves| transcript::play_text(&mut game, moves))?;
    Ok(Some(game))
}

fn shipped_position(id: &str, given: &Setup) -> Result<Position, Fault> {
    if given.board.is_some() || given.moves.is_some() {
        let help = "keep `puzzle`, or `board` and `moves`";
        return Err(Fault::new(0..0, "the position is given twice", help));
    }
    let Some(puzzle) = RULEBOOK.find(id) else {
        let cause = format!("no shipped puzzle is called {id}");
        return Err(Fault::new(0..0, cause, "`outflank list` shows the ids"));
    };
    Ok(puzzle.position())
}

/// `span` is the whole step's, which is where a missing key is reported.
fn kind(
    entry: &Entry,
    span: &Range<usize>,
    file: &str,
    faults: &mut Faults,
) -> Result<Kind, Fault> {
    let missing = |key: &str| {
        Fault::new(span.clone(), format!("`{key}` is missing"), format!("add a line {key} = ..."))
    };
    let is_any_move = |goal: &Spanned<String>| goal.get_ref().eq_ignore_ascii_case("legal");
    Ok(match entry.kind {
        KindName::Show => show(entry, file, faults)?,
        KindName::Compare => Kind::Compare(
            optional(&entry.compare, file, two_moves)?.ok_or_else(|| missing("compare"))?,
        ),
        KindName::Play if entry.goal.as_ref().is_some_and(is_any_move) => Kind::PlayAnyMove,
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
            return Err(Fault::new(span.clone(), cause, help));
        }
        KindName::Choose => Kind::Choose(options(&entry.options, file, faults)),
    })
}

fn show(entry: &Entry, file: &str, faults: &mut Faults) -> Result<Kind, Fault> {
    let overlay = faults.note(optional(&entry.overlay, file, overlay)).flatten();
    let mut captions = Vec::new();
    for written in &entry.captions {
        captions.extend(faults.note(read_in(written, file, Template::parse)));
    }
    let line = optional(&entry.line, file, transcript::read_moves)?.unwrap_or_default();
    Ok(Kind::Show { overlay, line, captions })
}

fn options(entries: &[OptionEntry], file: &str, faults: &mut Faults) -> Vec<WrittenOption> {
    let mut options = Vec::new();
    for entry in entries {
        let text = faults.note(read_in(&entry.text, file, Template::parse));
        let when = faults.note(read_in(&entry.when, file, claim));
        let why = faults.note(optional(&entry.why, file, Template::parse));
        if let (Some(text), Some((_, when)), Some(why)) = (text, when, why) {
            options.push(WrittenOption { text, when, why });
        }
    }
    options
}

fn optional<T>(
    value: &Option<Spanned<impl Clone + Into<String>>>,
    file: &str,
    read: impl FnOnce(&str) -> Result<T, Fault>,
) -> Result<Option<T>, Fault> {
    value.as_ref().map(|value| read_in(value, file, read)).transpose()
}

/// With its text.
fn claim(text: &str) -> Result<(String, Claim), Fault> {
    let refusal = |why| Fault::new(0..text.len(), "this is not a claim", why);
    Ok((one_line_of(text), Claim::parse(text).map_err(refusal)?))
}

fn fact(text: &str) -> Result<Fact, Fault> {
    Fact::parse(text).map_err(|why| Fault::new(0..text.len(), "this is not a fact", why))
}

fn two_moves(text: &str) -> Result<[Square; 2], Fault> {
    match transcript::read_moves(text)?[..] {
        [Move::Place(left), Move::Place(right)] if left != right => Ok([left, right]),
        _ => {
            let cause = "`compare` takes two different moves";
            Err(Fault::new(0..0, cause, "write compare = \"c8 e8\""))
        }
    }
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
