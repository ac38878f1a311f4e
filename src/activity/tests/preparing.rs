//! An opponent, the games behind a position, the repertoire's tree, and notes that go in and out.

use std::{collections::BTreeSet, path::Path};

use super::*;
use crate::{
    game::{GameRecord, Level, Match, Precedent, Subject},
    message::{
        AnalysisMessage, ArchiveMessage, FileMessage, GameMessage, MenuMessage, OpeningMessage,
        RepertoireMessage, SurveyMessage,
    },
    notation::{Origin, Tags},
    opening::{Archive, GameFilter, tests::archive_of},
    practice::tests::{import, text_of},
    puzzle::{Puzzle, read_pasted},
};

const NOTES: &str =
    "[Black \"Ann\"] 1. f5 d6 (1... f6 2. e6 f4) 2. c3 {my choice} (2. c5 f4 3. e3) d3 3. c4 *";

/// As White, Bob wins with the Tiger, and loses with the Diagonal and a weak move in it.
fn club() -> Archive {
    let mut games = vec![("Ann", "Bob White", "f5d6c3d3c4f4 2024 20-44"); 12];
    games.extend([("Cy", "Bob White", "f5f6e6f4e3d2c3 2025 50-14"); 6]);
    games.push(("Bob White", "Ann", "f5f4e3 2020 32-32"));
    archive_of(&games)
}

fn exploring(moves: &str) -> Driver {
    Driver::new(|world| {
        world.set_archive(Some(club()));
        Explorer::new(game(moves), world)
    })
}

impl Driver {
    fn answer(&mut self, action: Action, text: &str) -> &mut Driver {
        self.send(action).send(Command::Answer(text.into()))
    }

    fn rows(&self) -> Vec<Message> {
        self.view().choices().unwrap().rows.iter().map(|row| row.text.clone()).collect()
    }

    fn go_to_row(&mut self, is_it: impl Fn(&Message) -> bool) -> &mut Driver {
        let at = self.rows().iter().position(is_it).unwrap();
        self.send(Command::GoTo(at))
    }

    fn written(&self, name: &str) -> Vec<Puzzle> {
        let source = self.world.files.open(Path::new(name)).unwrap().unwrap();
        read_pasted(source.text()).map(Result::unwrap).collect()
    }

    fn lines(&self) -> Vec<Game> {
        self.world.progress().repertoire().lines.into_iter().map(|line| line.moves).collect()
    }
}

#[test]
fn the_explorer_counts_the_games_that_are_asked_for() {
    let mut driver = exploring("f5");
    for (typed, games) in [
        ("bob white", 19),
        ("Bob White as White", 18),
        ("2025 bob, white", 6),
        ("Ann black", 12),
        ("Ann; Cy 2024-", 18),
        ("all", 19),
    ] {
        driver.answer(Action::ChooseGames, typed);
        assert_eq!(
            told!(driver, Message::Archive(ArchiveMessage::Games { here, .. }) => here),
            games,
            "{typed}"
        );
    }
    for typed in ["Zed", "black", "1999"] {
        assert!(matches!(
            driver.answer(Action::ChooseGames, typed).view().wanted,
            Wanted::Answer { .. }
        ));
        driver.send(Action::Leave);
    }
}

#[test]
fn the_games_behind_a_position_open_in_a_review_at_that_move() {
    let mut driver = exploring("c4");
    let row = |row: &Message| match row {
        Message::Menu(MenuMessage::Game(record, Some(next))) => {
            (record.tags.year().unwrap(), *next)
        }
        other => panic!("{other:?}"),
    };
    let rows = Vec::from_iter(driver.send(Action::ListGames).rows().iter().map(row));
    assert_eq!((rows.len(), rows[0], rows[18]), (19, (2025, square("c3")), (2020, square("c5"))));
    assert_eq!(driver.send(Action::Open).board().line, game("c4c3"));

    let mut driver = driver.then(|_| Analysing::new(game("f5f6")));
    assert!(says!(driver, Message::Archive(ArchiveMessage::Games { here: 6, .. })));
    assert_eq!(driver.send(Action::ListGames).rows().len(), 6);
}

#[test]
fn a_report_on_an_opponent_says_how_to_meet_them_and_drills_nothing() {
    let mut driver = exploring("");
    driver.answer(Action::ChooseGames, "Bob as White").send(Action::Scout);
    let scouting = told!(driver, Message::Survey(SurveyMessage::Scouting(own)) => own);
    let lines = |all: &[crate::game::ScoutedLine]| {
        Vec::from_iter(all.iter().map(|own| (own.line.clone(), own.results.games)))
    };
    assert_eq!(
        lines(&scouting.usual_lines),
        [(game("f5d6c3d3c4f4"), 12), (game("f5f6e6f4e3d2c3"), 6)]
    );
    assert_eq!(lines(&scouting.weak_moves), [(game("f5f6e6f4e3d2"), 6)]);
    assert_eq!(lines(&scouting.weak_lines), [(game("f5f6"), 6)]);
    assert!(
        ![Action::Drill, Action::Lesson, Action::Retry]
            .iter()
            .any(|&own| driver.view().has_offer(own))
    );

    driver.send(Action::TheirLines).send(Command::GoTo(3)).send(Action::Choose);
    let results = told!(driver, Message::Archive(ArchiveMessage::Games { of_the_player, .. }) => of_the_player);
    assert_eq!((driver.board().line, results.losses), (game("f5f6"), 6));
    driver.send(Action::Leave).send(Action::Leave).send(Action::Claim);
    assert!(!says!(driver, Message::Survey(SurveyMessage::Scouting(_))));
}

#[test]
fn a_sparring_partner_keeps_to_their_own_moves_even_after_a_break() {
    let filter = GameFilter { players: vec!["Bob".into()], side: Some(Side::White), years: None };
    let mut replies = BTreeSet::new();
    for seed in 0..12 {
        let game = Match {
            is_coached: false,
            ..Match::new(Game::default(), Side::Black, Level::DEFAULT, seed)
        };
        let mut driver =
            exploring("").then(|_| Playing::sparring(game, club().filtered(filter.clone()).ok()));
        let reply = driver.play("f5").board().line.squares().last().unwrap();
        replies.insert(reply);
        if reply == square("d6") {
            assert!(says!(
                driver,
                Message::Game(GameMessage::Precedent(Precedent { games: 12, of: 18 }))
            ));
            let mut driver = driver.then(|world| Playing::resumed(world).unwrap());
            assert_eq!(
                driver.play("c3 c4").board().line,
                crate::board::testing::game("f5d6c3d3c4f4")
            );
            assert!(says!(driver.play("c5"), Message::Game(GameMessage::OutOfTheirGames(_))));
        }
    }
    assert_eq!(replies, ["d6", "f6"].map(square).into());
}

#[test]
fn an_analysis_keeps_its_notes_and_goes_out_and_in_whole() {
    let mut driver = Driver::new(|_| Analysing::new(Game::default()));
    driver.send(Command::Load(NOTES.into())).send(Command::GoAlong { line: 0, turns: 3 });
    assert!(says!(driver, Message::Analysis(AnalysisMessage::Note(note)) if note == "my choice"));
    driver
        .send(Action::NextVariation)
        .answer(Action::WriteNote, "the {Rose}")
        .send(Action::Promote);
    assert!(matches!(driver.send(Action::Leave).view().wanted, Wanted::YesOrNo));
    driver.send(Command::Confirm(false)).answer(Action::SaveAnalysis, "Ann");

    let mut phone = Driver::new(|world| HomeMenu::new(world));
    import(&mut phone.world.ledger, &text_of(&driver.world.ledger));
    let (_, saved) = phone.world.progress().analyses().remove(0);
    assert_eq!(
        (saved.variations.main_line(), saved.variations.notes().len()),
        (&game("f5d6c5f4e3"), 2)
    );
    for (typed, name) in [("ann", "ann.pgn"), ("ann.SGF", "ann.SGF")] {
        driver.answer(Action::WriteOut, typed).send(Action::Return);
        let [read] = &driver.written(name)[..] else { panic!() };
        assert_eq!(
            (read.variations.as_deref(), read.tags.black.as_deref()),
            (Some(&saved.variations), Some("Ann"))
        );
    }

    driver.answer(Action::WriteNote, "-").answer(Action::WriteOut, "ann");
    assert!(says!(driver, Message::File(FileMessage::AskToReplace(_))));
    assert_eq!(driver.written("ann.pgn")[0].annotated().variations.notes().len(), 2);
    assert_eq!(
        driver.send(Command::Confirm(true)).written("ann.pgn")[0]
            .annotated()
            .variations
            .notes()
            .len(),
        1
    );
}

#[test]
fn a_review_is_written_with_its_mistakes_marked_and_the_better_moves_beside_them() {
    let line = game("d3c5d6e3b4c6b6c7c8b8a8");
    let record = GameRecord::new(line.clone(), Tags::default(), Origin::pasted());
    let mut driver = Driver::new(|world| Reviewing::new(record.clone(), world));
    let [read] = &driver.answer(Action::WriteOut, "mine").written("mine.pgn")[..] else { panic!() };
    let tree = read.annotated().variations;
    assert_eq!(read.game, line);
    assert!(
        tree.note(&line.prefix(10)).unwrap().starts_with('?')
            && tree.continuations(&line.prefix(9)).len() > 1
    );

    let mut noted = tree.clone();
    noted.add_note(&line.prefix(10), "I was in a hurry");
    let record = GameRecord { variations: Some(noted.into()), ..record };
    let mut driver = Driver::new(|world| Reviewing::new(record, world));
    let again =
        driver.answer(Action::WriteOut, "mine").written("mine.pgn")[0].annotated().variations;
    assert!(again.note(&line.prefix(10)).unwrap().contains("in a hurry"));
    assert!(again.notes().values().all(|note| note.matches("[outflank").count() == 1), "{again:?}");
}

#[test]
fn a_repertoire_is_filled_from_a_file_noted_deepened_and_written_out() {
    let mut driver = Driver::new(|world| RepertoireTree::new(None, world));
    driver.send(Command::Load(NOTES.into())).send(Action::Choose);
    let lines = driver.lines();
    assert_eq!(lines[..2], ["f5d6c3d3c4", "f5d6c5f4e3"].map(game));
    assert!(lines[2].begins_with(&game("f5f6e6f4")) && lines[2].moves().len() == 5);

    driver.go_to_row(|row| matches!(row, Message::Repertoire(RepertoireMessage::Row(node)) if node.line == lines[1]));
    driver.answer(Action::WriteNote, "the Rose").answer(Action::SetDepth, "11");
    assert_eq!(Vec::from_iter(driver.lines().iter().map(|line| line.moves().len())), [5, 5, 11]);

    driver.go_to_row(|row| matches!(row, Message::Repertoire(RepertoireMessage::Row(_))));
    let before = driver.lines();
    assert_eq!(driver.answer(Action::SetDepth, "7").send(Command::Confirm(false)).lines(), before);
    driver.answer(Action::SetDepth, "7").send(Command::Confirm(true));
    assert!(driver.lines().iter().all(|line| line.moves().len() == 7));

    let is_a_gap = |row: &Message| matches!(row, Message::Repertoire(RepertoireMessage::GapRow(_)));
    let gap = driver.go_to_row(is_a_gap).board().line;
    assert!(driver.send(Action::AddToRepertoire).lines()[3].begins_with(&gap));
    assert_ne!(driver.go_to_row(is_a_gap).board().line, gap);

    driver.answer(Action::WriteOut, "lines");
    let text = driver.world.files.open(Path::new("lines.pgn")).unwrap().unwrap().text().to_owned();
    let mut other = Driver::new(|world| RepertoireTree::new(None, world));
    other.send(Command::Load(text.clone())).send(Command::Load(text));
    let trees = |driver: &Driver| driver.world.progress().repertoire().trees().remove(0).variations;
    assert_eq!((trees(&other), trees(&other).notes().len()), (trees(&driver), 2));
}

#[test]
fn the_place_where_a_game_left_the_repertoire_is_drilled() {
    let record = GameRecord::new(game("f5d6c3d3c5"), Tags::default(), Origin::pasted());
    let mut driver = Driver::new(|world| RepertoireTree::new(None, world));
    driver.send(Command::Load("f5d6c3d3c4\nf5f6e6".into())).send(Action::Choose);
    let mut driver = driver.then(|world| {
        Surveying::start(Whose::Own(None), vec![Subject { record, side: Side::Black }], world)
    });
    let parting = told!(driver, Message::Survey(SurveyMessage::Partings(all)) => all[0].1.clone());
    assert_eq!((parting.left_by, parting.expected), (Some(Side::Black), squares("c4")));
    let title = driver.send(Action::Partings).send(Action::DrillRepertoire).view().title;
    assert!(
        matches!(title, Message::Opening(OpeningMessage::DrillTitle { stem, left: 0, .. }) if stem == game("f5d6c3d3"))
    );
}

#[test]
fn a_pasted_game_with_a_slip_is_mended_only_by_choice() {
    let mut driver = Driver::new(|world| HomeMenu::new(world));
    driver.send(Command::Load("f5d6c3d3c4f4c5c2b3e3d2c6b4a3".into()));
    assert!(driver.view().timeline.is_none());
    assert_eq!(driver.send(Action::Choose).board().line, game("f5d6c3d3c4f4c5b3c2e3d2c6b4a3"));
}

#[test]
fn a_list_of_puzzles_is_written_out_as_a_set_of_all_difficulties() {
    let mut driver = Driver::new(|world| PuzzleList::library(world));
    driver.send(Command::Filter { which: 2, option: 2 }).answer(Action::WriteOut, "week");
    let ratings =
        Vec::from_iter(driver.written("week.toml").iter().map(|puzzle| puzzle.rating.unwrap()));
    assert!(
        ratings.len() == 12
            && ratings.is_sorted()
            && (900..940).contains(&ratings[0])
            && (1260..1300).contains(&ratings[11])
    );
}
