//! Random damage to every kind of input, and random use of every screen. Neither may panic or let
//! an escape through. `OUTFLANK_FUZZ=100` runs a hundred times the usual number of cases.

use std::{io::Cursor, time::Duration};

use crossterm::event::KeyCode;
use fastrand::Rng;
use include_dir::{Dir, include_dir};
use ratatui::{
    buffer::Buffer,
    layout::{Position as Point, Rect},
};
use rayon::prelude::*;

use super::*;
use crate::{
    activity::{
        Analysing, CourseMap, Explorer, GameList, HomeMenu, Learning, NewGame, ProgressPage,
        PuzzleList, RepertoireTree, Settings, Solving, Surveying, Whose, drill_opening,
    },
    board::{Side, testing::game},
    game::{GameRecord, Subject},
    lesson::{self, Course},
    message::LessonMessage,
    notation::{self, Origin, Source, Tags, ggf, svg},
    opening::{GameFilter, tests::archive_of},
    practice::{Export, Mode, Now, Progress},
    puzzle::{Edit, Library, Puzzle, Save, file_of, read_file, read_opened, read_source},
    solver::{Limits, Solver},
    store::{Home, world_in},
    words::Words,
};

const SEEDS: [&str; 12] = [
    include_str!("../../tests/fixtures/puzzle-1.toml"),
    include_str!("../../tests/fixtures/lesson-1.toml"),
    include_str!("../../tests/fixtures/settings-1.toml"),
    include_str!("../../tests/fixtures/progress-1-stamped.json"),
    "[[puzzle]]\nmoves = ['f5', 'd6']\ngoal = 'h8 in two'\n[[puzzle]]\nmoves = '1. c4 -- pa'",
    "--O-XXXX--O--XOXXXOOOXXXXXOOXOXXXXOXOXOXXOOXXOXXX-XXXO-X--XXXXX- X;E2D2\nWhite to move",
    "  a b c d e f g h\n1\n2 O\n3   O *\n4   * O O O O\n5 *     O *  (O)\n6\n7\n8\n",
    "|●|○| |·|.|.|.|.|\n+-+\n--------\n--------\n---OX---\n---XO---\n--------\n--------\n-------- 8 X to move",
    "Moves: 1. F5 d6 2. c3\n3. d3 {x} 47-17\nf4d3c6",
    "[Black \"Ann\"]\n[FEN \"8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1\"]\n\n1. f5 {a (b)} d6 (1... f6) $1 ; c\n*",
    "1 (;GM[Othello]PB[a]TY[8]BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]B[f5/1/2]W[PA];)(;GM[2]SZ[8]AB[de][ed]AW[dd:dd][ee]PL[B]PW[\\]];B[fe](;W[df])(;W[]))",
    "\x14\x1a\x01\x01\x01\0\0\0\0\0\x01\x07\x08\0\x18\0\0\0\0\0\0\0\0\08@!\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0",
];
const SPLINTERS: [&str; 20] = [
    "\r",
    ",",
    "：",
    "Ｆ５",
    "\u{fe0f}",
    "[[puzzle]]\n",
    "\x1b[2J",
    "\\u001b",
    "é",
    "●",
    "\n",
    "\"",
    "\\",
    "]",
    "(",
    "{",
    " ",
    "99999999999999999999",
    "\u{202e}",
    "<&",
];

fn cases(usual: u64) -> impl ParallelIterator<Item = u64> {
    (0..usual * std::env::var("OUTFLANK_FUZZ").map_or(1, |times| times.parse().unwrap()))
        .into_par_iter()
}

fn sample(random: &mut Rng) -> &'static [u8] {
    static PEOPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/cases/inputs");
    if random.bool() {
        random.choice(SEEDS).unwrap().as_bytes()
    } else {
        random.choice(PEOPLES.entries()).unwrap().as_file().unwrap().contents()
    }
}

fn damaged(random: &mut Rng) -> Vec<u8> {
    let mut bytes = sample(random).to_vec();
    if random.u8(..4) == 0 {
        bytes.extend(sample(random));
    }
    for _ in 0..random.usize(1..5) {
        let from = random.usize(..=bytes.len());
        let to = (from + random.choice([0, 0, 1, 1, 3, 40]).unwrap()).min(bytes.len());
        let other = sample(random);
        let new = match random.u8(..4) {
            0 => Vec::new(),
            1 => vec![random.u8(..)],
            2 => random.choice(SPLINTERS).unwrap().into(),
            _ => other
                .iter()
                .skip(random.usize(..other.len()))
                .take(random.usize(..30))
                .copied()
                .collect(),
        };
        bytes.splice(from..to, new);
    }
    bytes
}

#[track_caller]
fn assert_is_text(text: &str) {
    assert!(
        !text.contains(|glyph: char| glyph.is_control() && glyph != '\n' || glyph == '\u{202e}'),
        "{text:?}"
    );
}

fn read_as_puzzles(bytes: &[u8]) {
    let origin = Origin::named("in");
    let opened = notation::open(origin.clone(), Cursor::new(bytes.to_vec()));
    for read in opened.into_iter().flat_map(read_opened) {
        let puzzle = match read {
            Ok(puzzle) => puzzle,
            Err(error) => {
                assert_is_text(&error.report());
                continue;
            }
        };
        let position = puzzle.position();
        let figure = svg::Figure { position, title: puzzle.name(), caption: String::new() };
        let picture = svg::write(&[figure]).unwrap();
        let texts = picture.matches("<text").count();
        assert!((16..=20).contains(&texts) && picture.matches("</text>").count() == texts);
        for text in [file_of(&puzzle), ggf::write(&puzzle.game, &puzzle.tags)] {
            assert_is_text(&text);
            let again = read_source(Source::new(origin.clone(), &text)).next().unwrap();
            let board = again.map(|again| again.position().board_text()).ok();
            assert_eq!(board, Some(position.board_text()), "{text}");
        }
    }
}

/// A save that is not refused holds the change.
fn edit_as_a_pack(bytes: &[u8], source: &Source) {
    let Some(from) = read_file(source).flatten().last() else { return };
    let to = Puzzle { title: Some("Zoë".into()), ..from.clone().recoloured() };
    let edit = Edit { from: &from, to: &to, is_in_its_file: true };
    if let Ok(save) = Save::plan("in".as_ref(), Some(bytes), &edit) {
        let saved = Source::read(Origin::named("in"), &save.content[..]).unwrap();
        let mut puzzles = read_file(&saved).flatten();
        assert!(puzzles.any(|own| own.title == to.title && own.position() == to.position()));
    }
}

fn read_as_a_lesson(source: &Source) {
    let lesson = match lesson::read(source, &lesson::RULEBOOK) {
        Ok(lesson) => lesson,
        Err(error) => return assert_is_text(&error.report()),
    };
    let mut solver = Solver::new(Limits::default().time(Duration::from_millis(20)));
    for step in &lesson.steps {
        let messages = match step.prove(&mut solver) {
            Ok(page) => page.text.iter().map(Message::from).collect(),
            Err(why) => vec![LessonMessage::Unproved(step.origin.clone(), why).into()],
        };
        for message in messages {
            assert_is_text(&Words::on_screen().say(message).to_string());
        }
    }
}

#[test]
fn no_damaged_input_panics_or_escapes() {
    cases(20_000).for_each(|seed| {
        let bytes = damaged(&mut Rng::with_seed(seed));
        read_as_puzzles(&bytes);
        let source = Source::read(Origin::named("in"), &bytes[..]).unwrap();
        read_as_a_lesson(&source);
        edit_as_a_pack(&bytes, &source);
        if let Err(error) = Settings::read(&source) {
            assert_is_text(&error.report());
        }
        if let Ok(export) = Export::parse(source.text()) {
            let mut progress = Progress::default();
            progress.apply(export.changes(&progress, Now::default()).0);
            progress.standing(Now::default());
        }
    });
}

fn random_input(random: &mut Rng, area: Rect) -> Input {
    use KeyCode::*;
    let point = Point::new(random.u16(..=area.width), random.u16(..=area.height));
    match random.u8(..20) {
        0..4 => Input::Click(point),
        4 => Input::Drag(point),
        5 => Input::Wheel(random.i16(-2..3)),
        6 if random.u8(..4) == 0 => Input::Paste(String::from_utf8_lossy(&damaged(random)).into()),
        6..12 => Input::Key(
            random
                .choice([
                    Enter, Enter, Enter, Up, Down, Down, Left, Right, Tab, PageDown, End, Backspace,
                ])
                .unwrap(),
        ),
        _ => Input::Key(Char(
            random
                .choice("abcdefgh12345678ijlmnnopqrstuvwxyz.-? ".as_bytes())
                .copied()
                .unwrap()
                .into(),
        )),
    }
}

#[test]
fn no_screen_panics_under_random_use() {
    let course = Course::shipped();
    let puzzles = Library::shipped().puzzles;
    let record =
        GameRecord::new(game("e6f4e3f6g5d6e7f5c5"), Tags::default(), Origin::named("game"));
    cases(56).for_each(|seed| {
        let mut random = Rng::with_seed(seed);
        let folder = tempfile::tempdir().unwrap();
        let terminal = Look { colour: random.bool(), unicode: random.bool(), ..Look::FULL };
        let mut own_world = world_in(&Home(folder.path().into()));
        let world = &mut own_world;
        world.review_budget = crate::activity::QUICK_REVIEW;
        let lesson = random.choice(&course.lessons).unwrap().clone();
        let start: Box<dyn Activity> = match seed % 16 {
            0 => Box::new(HomeMenu::new(world)),
            1 | 2 => Box::new(Learning::new(lesson, world)),
            3 => PuzzleList::to_solve(puzzles.clone(), world),
            4 => PuzzleList::to_edit(puzzles[1..2].into(), world),
            5 => Box::new(NewGame::new(world)),
            6 => GameList::to_review(vec![record.clone(); random.usize(1..3)], world),
            7 => Box::new(Solving::training(Mode::Streak, world).unwrap()),
            8 => Box::new(ProgressPage::new(world)),
            9 => Box::new(Analysing::new(record.line.prefix(random.usize(..10)))),
            10 => Box::new(Explorer::new(game("f5d6"), world)),
            11 => drill_opening(&game("f5f6"), Some(Side::White), None, world),
            12 => {
                let subjects = vec![Subject { record: record.clone(), side: Side::White }; 6];
                Box::new(Surveying::start(Whose::Own(None), subjects, world))
            }
            13 => {
                drop(drill_opening(&game("f5f6"), Some(Side::White), None, world));
                Box::new(RepertoireTree::new(None, world))
            }
            14 => {
                let archive = archive_of(&[("Ann", "Bob", "f5d6c3"), ("Bob", "Ann", "f5d6c5")]);
                let filter = GameFilter { players: vec!["Ann".into()], ..GameFilter::default() };
                Box::new(Explorer::with_archive(game("f5"), archive.filtered(filter).ok(), world))
            }
            _ => Box::new(CourseMap::new(world)),
        };
        let mut app = App::new(start, own_world, terminal, None);
        let mut area = Rect::new(0, 0, 80, 24);
        for _ in 0..200 {
            if random.u8(..25) == 0 {
                let (width, height) = random
                    .choice([(1, 1), (79, 23), (80, 24), (80, 24), (80, 70), (220, 24)])
                    .unwrap();
                area = Rect::new(
                    0,
                    0,
                    width + random.u16(..2) * random.u16(..60),
                    height + random.u16(..2) * random.u16(..20),
                );
            }
            let mut buffer = Buffer::empty(area);
            app.tick();
            app.draw(area, &mut buffer);
            let screen: String = buffer.content.iter().map(|cell| cell.symbol()).collect();
            assert_is_text(&screen);
            assert!(terminal.unicode || screen.is_ascii());
            app.handle(random_input(&mut random, area));
        }
    });
}
