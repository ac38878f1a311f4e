//! A step of a lesson as its author wrote it, and how it is read from its table.

use std::{ops::Deref, sync::LazyLock};

use super::{claim::Claim, fact::Fact, question::WrittenOption, template::Template};
use crate::{
    board::{Game, Move, Position, Side, Square},
    notation::{
        Fault, Faults, Origin, Source, TomlTable, TomlValue, closest, one_line_of, read_side,
        transcript,
    },
    puzzle::{Library, Listing, Puzzle, read_goal},
    solver::Goal,
};

const MOST_OPTIONS: usize = 9;
const OPTION: &str = "{ text = \"Black\", when = \"turn = black\" }";

const COMMON_KEYS: [&str; 8] =
    ["kind", "text", "board", "moves", "to_move", "puzzle", "then", "claims"];
/// The keys that only some kinds of step have.
const OWN_KEYS: [&str; 14] = [
    "mark",
    "overlay",
    "line",
    "captions",
    "compare",
    "goal",
    "hint",
    "turns",
    "solutions",
    "pick",
    "any",
    "count",
    "explain",
    "options",
];

type KindReader = fn(&TomlTable, &mut Faults) -> Result<Kind, Fault>;

/// Each kind of step, with its own keys and what reads them.
const KINDS: [(&str, (&[&str], KindReader)); 6] = [
    ("show", (&["mark", "overlay", "line", "captions"], show)),
    ("compare", (&["compare"], compare)),
    ("play", (&["goal", "hint", "turns", "solutions", "explain"], play)),
    ("pick", (&["pick", "any", "hint", "mark", "explain"], pick)),
    ("count", (&["count", "hint", "mark", "explain"], count)),
    ("choose", (&["options", "hint", "mark", "explain"], choose)),
];

const OVERLAYS: [(&str, Overlay); 5] = [
    ("moves black", Overlay::Moves(Side::Black)),
    ("moves white", Overlay::Moves(Side::White)),
    ("frontier", Overlay::Frontier),
    ("stable", Overlay::Stable),
    ("regions", Overlay::Regions),
];

pub(crate) static RULEBOOK: LazyLock<Library> = LazyLock::new(Library::shipped);

/// The player's library. It is read only if a lesson names a puzzle that is not shipped.
pub(crate) type LazyLibrary<'a> = &'a dyn Deref<Target = Library>;

/// A step as it was written. It reaches the learner only as a `Page`, which is proved.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    /// Ends in the step's position; its moves are the step's `then`.
    pub(super) setup: Game,
    pub(super) text: Template,
    pub(super) hint: Option<Template>,
    pub(super) explain: Option<Template>,
    pub(super) mark: Option<Fact>,
    pub(super) claims: Vec<(String, Claim)>,
    /// The tests prove the shipped claims, some of which would take longer than a frame.
    pub is_shipped: bool,
    pub(super) kind: Kind,
    /// The position, and the goal, fact or options' conditions as the file has them. Pupils' results
    /// rest on this text, so its form can never change.
    #[cfg(feature = "program")]
    pub identity: String,
    pub origin: Origin,
}

impl Step {
    /// `position` is that of the step before, and becomes this one's. It is nothing after a step
    /// whose position could not be read.
    pub(super) fn read(
        value: TomlValue,
        position: &mut Option<Position>,
        source: &Source,
        library: LazyLibrary,
        faults: &mut Faults,
    ) -> Option<Step> {
        let before = position.take();
        let table = &faults.note(value.table("kind and text"))?;
        let known = [&COMMON_KEYS[..], &OWN_KEYS].concat();
        faults.0.extend(table.unknown_keys(&known).take(Faults::MOST));
        let named = table.required("kind").and_then(|kind| kind.one_of(&KINDS));
        let (own_keys, read_kind) = faults.note(named)?;
        faults.0.extend(keys_of_other_kinds(table, own_keys));
        let setup = faults.note(setup(table, before, library)).flatten();
        *position = setup.as_ref().map(Game::position);
        let text = faults.note(table.required("text").and_then(|text| text.read(Template::parse)));
        let hint = faults.note(table.read("hint", Template::parse));
        let explain = faults.note(table.read("explain", Template::parse));
        let mark = faults.note(table.read("mark", fact));
        let claims = read_each(table.items("claims"), claim, faults);
        let kind = read_kind(table, faults);
        Some(Step {
            kind: faults.note(kind)?,
            #[cfg(feature = "program")]
            identity: format!("{} {}", setup.as_ref()?.position(), asked_in(table)),
            setup: setup?,
            text: text?,
            hint: hint?,
            explain: explain?,
            mark: mark?,
            claims,
            is_shipped: false,
            origin: source.origin_at(table.span.start),
        })
    }

    pub fn is_exercise(&self) -> bool {
        !matches!(self.kind, Kind::Show { .. } | Kind::Compare(_))
    }
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Show { overlay: Overlay, line: Vec<Move>, captions: Vec<Template> },
    Compare([Square; 2]),
    Play { goal: Goal, turns: Option<u8>, solutions: Option<usize> },
    PlayAnyMove,
    Pick { fact: Fact, any: bool },
    Count(Fact),
    Choose(Vec<WrittenOption>),
}

/// A measure to draw over a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Overlay {
    Nothing,
    /// Only a dot on each legal move.
    Dots,
    Moves(Side),
    Flips,
    Frontier,
    Stable,
    Regions,
}

fn keys_of_other_kinds(table: &TomlTable, own: &[&str]) -> Vec<Fault> {
    let others = OWN_KEYS.iter().filter(|key| !own.contains(key));
    let fault = |value: TomlValue| {
        let cause = format!("`{}` does not belong to this kind of step", value.key());
        Fault::new(value.key_span(), cause, format!("its own keys are {}", own.join(", ")))
    };
    others.filter_map(|key| table.get(key)).map(fault).collect()
}

#[cfg(feature = "program")]
fn asked_in(table: &TomlTable) -> String {
    let asked = |table: &TomlTable, key| {
        let text = table.read(key, |text| Ok(one_line_of(text))).ok()??;
        Some(format!("{key} {text}"))
    };
    let own = ["goal", "pick", "count"].into_iter().filter_map(|key| asked(table, key));
    let options = table.items("options").into_iter();
    let conditions = options.filter_map(|option| asked(&option.table(OPTION).ok()?, "when"));
    Vec::from_iter(own.chain(conditions)).join(" ").to_lowercase()
}

/// Nothing, if it goes on from a position that is not known.
fn setup(
    table: &TomlTable,
    before: Option<Position>,
    library: LazyLibrary,
) -> Result<Option<Game>, Fault> {
    let named = table.read("puzzle", |id| position_named(id, table, library))?;
    let position = match table.game()? {
        Some(game) => game.position(),
        None => {
            let Some(position) = named.or(before) else { return Ok(None) };
            let side = table.read("to_move", read_side)?;
            position.with_turn(side.unwrap_or(position.to_move()))
        }
    };
    let mut game = Game::new(position);
    table.read("then", |moves| transcript::play_text(&mut game, moves))?;
    Ok(Some(game))
}

fn position_named(id: &str, table: &TomlTable, library: LazyLibrary) -> Result<Position, Fault> {
    if table.get("board").is_some() || table.get("moves").is_some() {
        let help = "keep `puzzle`, or `board` and `moves`";
        return Err(Fault::new(0..0, "the position is given twice", help));
    }
    let listed = || Some(Listing::find(id)?.puzzle().ok()?.position());
    let position = RULEBOOK.find(id).map(Puzzle::position).or_else(listed);
    position.or_else(|| library.find(id).map(Puzzle::position)).ok_or_else(|| {
        let ids = library.puzzles.iter().filter_map(|puzzle| puzzle.id.as_deref());
        let help = match (closest(id, ids), library.errors.first()) {
            (_, Some(error)) => format!("it may be in a file that cannot be read: {error}"),
            (Some(meant), _) => format!("did you mean {meant}?"),
            _ => "`outflank list` shows the ids; one of your own has to be in your puzzles folder"
                .into(),
        };
        Fault::new(0..0, format!("no puzzle is called {id}"), help)
    })
}

fn show(table: &TomlTable, faults: &mut Faults) -> Result<Kind, Fault> {
    let overlay = table.get("overlay").and_then(|name| faults.note(name.one_of(&OVERLAYS)));
    let captions = read_each(table.items("captions"), Template::parse, faults);
    let line = table.read("line", transcript::read_moves)?.unwrap_or_default();
    Ok(Kind::Show { overlay: overlay.unwrap_or(Overlay::Nothing), line, captions })
}

fn compare(table: &TomlTable, _: &mut Faults) -> Result<Kind, Fault> {
    table.required("compare")?.read(|text| match transcript::read_moves(text)?[..] {
        [Move::Place(left), Move::Place(right)] if left != right => {
            Ok(Kind::Compare([left, right]))
        }
        _ => {
            let cause = "`compare` takes two different moves";
            Err(Fault::new(0..0, cause, "write compare = \"c8 e8\""))
        }
    })
}

fn pick(table: &TomlTable, _: &mut Faults) -> Result<Kind, Fault> {
    let fact = table.required("pick")?.read(fact)?;
    Ok(Kind::Pick { fact, any: table.switch("any")?.unwrap_or(false) })
}

fn count(table: &TomlTable, _: &mut Faults) -> Result<Kind, Fault> {
    table.required("count")?.read(fact).map(Kind::Count)
}

fn choose(table: &TomlTable, faults: &mut Faults) -> Result<Kind, Fault> {
    let values = table.items("options");
    if !(2..=MOST_OPTIONS).contains(&values.len()) {
        let cause = format!("`options` needs from 2 to {MOST_OPTIONS} options");
        let help = format!("write options = [{OPTION}, ...]");
        return Err(Fault::new(table.span.clone(), cause, help));
    }
    Ok(Kind::Choose(values.into_iter().filter_map(|value| option(value, faults)).collect()))
}

fn play(table: &TomlTable, _: &mut Faults) -> Result<Kind, Fault> {
    let goal = table.required("goal")?;
    let turns = table.number_from("turns", 1)?.map(|turns| turns.try_into().unwrap_or(u8::MAX));
    let solutions = table.number_from("solutions", 0)?.map(|count| count as usize);
    if goal.text()?.eq_ignore_ascii_case("legal") {
        return Ok(Kind::PlayAnyMove);
    }
    Ok(Kind::Play { goal: goal.read(read_goal)?, turns, solutions })
}

fn option(value: TomlValue, faults: &mut Faults) -> Option<WrittenOption> {
    let table = faults.note(value.table(OPTION))?;
    faults.note(table.check_keys(&["text", "when", "why"]))?;
    let text = faults.note(table.required("text").and_then(|text| text.read(Template::parse)));
    let when = faults.note(table.required("when").and_then(|when| when.read(claim)));
    let why = faults.note(table.read("why", Template::parse));
    Some(WrittenOption { text: text?, when: when?.1, why: why? })
}

/// Those that can be read.
fn read_each<T>(
    values: Vec<TomlValue>,
    read: fn(&str) -> Result<T, Fault>,
    faults: &mut Faults,
) -> Vec<T> {
    values.into_iter().filter_map(|value| faults.note(value.read(read))).collect()
}

/// A claim, and its text for messages.
fn claim(text: &str) -> Result<(String, Claim), Fault> {
    let refusal = |why| Fault::new(0..text.len(), "this is not a claim", why);
    Ok((one_line_of(text), Claim::parse(text).map_err(refusal)?))
}

fn fact(text: &str) -> Result<Fact, Fault> {
    Fact::parse(text).map_err(|why| Fault::new(0..text.len(), "this is not a fact", why))
}
