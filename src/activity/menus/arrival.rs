//! Opens what the player brings: an address, a pasted text or a file.

use std::cell::LazyCell;

use super::{games::GameList, home, puzzles::PuzzleList, rulebook::solve_from};
use crate::{
    activity::{
        Analysing, Editing, Explorer, Learning, Playing, Reviewing, Solving,
        editing::new_puzzle,
        past_games,
        picking::{BoardRow, Picking},
        prelude::*,
    },
    game::{GameRecord, Level, Match, Mending, mendings},
    lesson,
    message::{EditorMessage, FileMessage, Group, HomeEntry},
    notation::{
        MOST_LINES, Opened, Origin, ReadError, Source, Tags, Variations, is_toml, one_line_of,
        printable, records,
    },
    practice::Mode,
    puzzle::{AuthorsLines, CATALOGUE, Item, Library, Puzzle, Room, Selection, read_opened},
};

const LONGEST_ROUND: usize = 1000;

/// Nothing, if there is no such thing, or no longer.
pub(crate) fn open_address(address: &Address, world: &mut World) -> Option<Box<dyn Activity>> {
    let entry = match address.spot {
        Spot::Home => return None,
        Spot::Lesson => return Some(lesson_at(address, world)?.into()),
        Spot::Puzzle => return Some(solving_at(address, world)?.into()),
        Spot::Train => return Some(Solving::training(mode_at(address, world)?, world)?.into()),
        Spot::Game => return Some(game_at(address, world)?.into()),
        Spot::Review => return Some(review_at(address, world)?.into()),
        Spot::Analysis => return Some(analysis_at(address, world)?.into()),
        Spot::Openings => return Some(explorer_at(address, world)?.into()),
        Spot::Edit => return Some(editor_at(address, world)?.into()),
        Spot::Learn => HomeEntry::Group(Group::Learn),
        Spot::Practise => HomeEntry::Group(Group::Practise),
        Spot::Play => HomeEntry::Group(Group::Play),
        Spot::Study => HomeEntry::Group(Group::Study),
        Spot::Compose => HomeEntry::Group(Group::Compose),
        Spot::Lessons => HomeEntry::Lessons,
        Spot::Rulebook => HomeEntry::Rulebook { solved: 0 },
        Spot::Puzzles => HomeEntry::Puzzles,
        Spot::OwnPuzzles => HomeEntry::OwnPuzzles,
        Spot::Endings => HomeEntry::Endings,
        Spot::Counting => HomeEntry::Counting,
        Spot::Judging => HomeEntry::Judging,
        Spot::NewGame => HomeEntry::NewGame,
        Spot::Games => HomeEntry::Games,
        Spot::Report => HomeEntry::Report,
        Spot::Repertoire => HomeEntry::Repertoire { due: 0 },
        Spot::OwnLines => HomeEntry::OwnLines,
        Spot::Progress => HomeEntry::Progress,
        Spot::Settings => HomeEntry::Settings,
    };
    if let Ok(Flow::Open(activity)) = home::open(entry, world) { Some(activity) } else { None }
}

fn lesson_at(address: &Address, world: &mut World) -> Option<Learning> {
    let lesson = world.course().find(address.text("id")?)?.clone();
    let mut learning = Learning::new(lesson, world);
    if let Some(step) = address.value::<usize>("step") {
        learning.turn_to(step.saturating_sub(1), world);
    }
    Some(learning)
}

fn solving_at(address: &Address, world: &mut World) -> Option<Solving> {
    let Some(id) = address.text("id") else {
        return Some(Solving::one(puzzle_at(address, world)?, world));
    };
    if let Some(puzzle) = Library::shipped().find(id) {
        return solve_from(puzzle, world).or_else(|| Some(Solving::one(puzzle.clone(), world)));
    }
    let at = CATALOGUE.iter().position(|listing| listing.id == id)?;
    Solving::list(CATALOGUE.iter().map(Item::Listed).collect(), at, world)
}

fn puzzle_at(address: &Address, world: &World) -> Option<Puzzle> {
    let line = |name| address.text(name).map(one_line_of);
    let paragraphs = |name| {
        address.text(name).map(|text| Vec::from_iter(text.lines().map(printable)).join("\n"))
    };
    let themes = address.text("themes").into_iter().flat_map(|names| names.split(','));
    let solution = address.text("solution").map(AuthorsLines::read).transpose().ok()?;
    Some(Puzzle {
        goal: address.text("goal").map(str::parse).transpose().ok()?,
        title: line("title"),
        author: line("author"),
        source: line("source"),
        rating: address.value("rating"),
        solutions: address.value("solutions").unwrap_or(1).max(1),
        themes: themes.map(|name| one_line_of(name).into()).collect(),
        hint: paragraphs("hint"),
        notes: paragraphs("notes"),
        solution: solution.unwrap_or_default(),
        ..new_puzzle(address.game()?, world)
    })
}

fn editor_at(address: &Address, world: &World) -> Option<Editing> {
    let puzzle = puzzle_at(address, world)?;
    Some(match address.text("unsaved") {
        Some(_) => Editing::blank(None, world).changed_to(puzzle),
        None => Editing::new(puzzle),
    })
}

fn mode_at(address: &Address, world: &World) -> Option<Mode> {
    let lesson = || world.course().find(address.text("lesson")?).cloned();
    Some(match address.text("round") {
        Some("squeeze") => Mode::Squeeze,
        Some("repeats") => Mode::Repeats(world.progress().attempts().due(world.now())),
        Some("drill") => Mode::Drill(lesson()?),
        Some("test") => {
            let id = &lesson()?.id;
            Mode::Test(world.course().chapters().into_iter().find(|own| own.first().id == *id)?)
        }
        Some("placement") => Mode::Placement,
        Some("daily") => Mode::Daily,
        Some("streak") => Mode::Streak,
        Some(_) => return None,
        None => Mode::Training {
            selection: Box::new(Selection {
                goal: address.value("goal"),
                theme: address.text("theme").map(|name| one_line_of(name).into()),
                ratings: address.range("rating"),
                empties: address.range("empties"),
            }),
            count: address.value("count").filter(|count| (1..=LONGEST_ROUND).contains(count)),
            clock: address.value("seconds"),
        },
    })
}

/// The saved game that stands there goes on, and else a new one starts from there.
fn game_at(address: &Address, world: &mut World) -> Option<Playing> {
    let line = address.game().filter(|line| !line.position().is_over())?;
    let (side, level) = (address.side("you")?, Level::new(address.value("level")?)?);
    let is_it = |game: Match| {
        // The computer may have answered since the address was taken.
        let is_its_turn = line.position().to_move() != side && !line.moves().is_empty();
        let is_there = game.line == line || is_its_turn && game.line.begins_with(&line);
        is_there && (game.player, game.level) == (side, level)
    };
    let saved = world.progress().unfinished_games().find(|own| own.game().is_some_and(is_it));
    match saved {
        Some(saved) => Playing::going_on(saved, world),
        None => Some(Playing::new(Match::new(line, side, level, world.random.u32(..)))),
    }
}

fn review_at(address: &Address, world: &mut World) -> Option<Reviewing> {
    let line = address.game()?;
    let own = past_games(world).into_iter().find(|own| own.line == line);
    let tags = address.tags();
    let tags = Tags { given: tags.given.min(line.squares().count()), ..tags };
    let record = own.unwrap_or_else(|| GameRecord::new(line, tags, Origin::pasted()));
    let mut review = Reviewing::new(GameRecord { player: address.side("you"), ..record }, world);
    if let Some(number) = address.value::<usize>("at") {
        review.go_to(number.saturating_sub(1));
    }
    Some(review)
}

fn analysis_at(address: &Address, world: &World) -> Option<Analysing> {
    let shown = address.game()?;
    let mut variations = Variations::new(shown.prefix(0));
    for moves in address.text("lines").unwrap_or_default().split(' ').take(MOST_LINES) {
        variations.add(address.game_with(moves)?);
    }
    variations.add(shown.clone());
    for (moves, note) in address.texts("note").filter_map(|text| text.split_once(' ')) {
        variations.set_note(&address.game_with(moves)?, note);
    }
    Some(Analysing::of_tree(variations, address.tags(), shown, world))
}

fn explorer_at(address: &Address, world: &World) -> Option<Explorer> {
    let whole = world.archive();
    let chosen = whole.and_then(|archive| archive.filtered(address.filter()).ok());
    Some(Explorer::with_archive(address.game()?, chosen.or(whole.cloned()), world))
}

/// The games that a slip may have been made in. None is taken until the player chooses it.
fn mended(error: &ReadError) -> Option<Picking> {
    let row = |mending: Mending| {
        let record = GameRecord::new(mending.game.clone(), Tags::default(), error.origin().clone());
        BoardRow::new(FileMessage::MendingRow(mending), record.line.clone(), move |world| {
            Reviewing::new(record.clone(), world)
        })
    };
    let rows = Vec::from_iter(mendings(error.illegal_game()?).into_iter().map(row));
    let list = (!rows.is_empty()).then(|| Picking::new(FileMessage::IllegalGame, rows))?;
    Some(list.noting(Message::verbatim(error)).noting(FileMessage::ChooseAMending).staying())
}

pub(crate) fn open_pasted(text: &str, world: &mut World) -> Result<Box<dyn Activity>, Message> {
    let source = Source::new(Origin::pasted(), text);
    let opened =
        if is_toml(&source) { Opened::Toml(source) } else { Opened::Records(records(source)) };
    open_input(Ok(opened), &Origin::pasted(), world)
}

/// A lesson is begun, games are reviewed, an analysis is opened, one board or puzzle is checked, and
/// several are listed.
pub(crate) fn open_input(
    opened: Result<Opened, ReadError>,
    origin: &Origin,
    world: &mut World,
) -> Result<Box<dyn Activity>, Message> {
    let opened = opened?;
    if let Opened::Toml(source) = &opened
        && lesson::is_lesson(source)
    {
        let lesson = lesson::read(source, &LazyCell::new(|| world.files.library()))?;
        return Ok(Learning::new(lesson.into(), world).into());
    }
    let read = read_opened(opened).filter(|record| !record.as_ref().is_err_and(ReadError::is_skip));
    let held = Room::default().hold(read, origin);
    if let [Err(error)] = &held[..]
        && let Some(choice) = mended(error)
    {
        return Ok(choice.into());
    }
    let mut records = Result::<Vec<Puzzle>, _>::from_iter(held)?;
    let is_game = |read: &Puzzle| read.goal.is_none() && !read.game.moves().is_empty();
    if records.is_empty() {
        Err(EditorMessage::NothingToLoad.into())
    } else if let [only] = &records[..]
        && only.variations.is_some()
        && only.tags.result_at(only.position()).is_none()
    {
        Ok(Analysing::of_game(only.annotated(), only.game.clone()).into())
    } else if records.iter().all(is_game) {
        Ok(GameList::to_review(records.into_iter().map(GameRecord::from).collect(), world))
    } else if records.len() == 1 {
        Ok(Editing::new(records.remove(0)).into())
    } else {
        Ok(PuzzleList::to_solve(records, world))
    }
}
