use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::{
    SiteTutor,
    picture::arrows_on,
    screen::{Screen, Touch},
};
use crate::{
    activity::{Address, Board, Overlay, Surveying, Whose, testing::Driver},
    board::{
        Side, Squares,
        testing::{game, square},
    },
    game::{GameRecord, Subject},
    message::Command,
    notation::{Origin, Tags},
    puzzle::{CATALOGUE, read_pasted},
    solver::{Budget, Goal},
    words::Words,
};

const GAME: &str =
    "f5d6c5f4e3c6d3f3e6f6g4g3e2h3d7f2e7d1f1c4b3c7b4b5g5c3d2f8e8a4g6d8h4h6f7h5g1c1a3a5";
const PUZZLE: &str = "moves=e6f4c3c6c4d6f6b4b3g6a5a2&goal=corner+in+2";

fn file(name: &str, content: impl AsRef<[u8]>) -> Value {
    json!({"name": name, "content": BASE64_STANDARD.encode(content)})
}

/// A tab of the site, and the rows that its browser has stored.
struct Visitor {
    tutor: SiteTutor,
    stored: Vec<Value>,
    screen: Screen,
}

impl Visitor {
    fn with(stored: Vec<Value>) -> Visitor {
        let mut tutor = SiteTutor::new(0);
        tutor.set_clock(86_400.0, 0);
        tutor.take_in(&json!(stored).to_string()).unwrap();
        tutor.tab().world.review_budget = Budget::Nodes(1_000_000);
        Visitor { screen: tutor.tab().screen(), tutor, stored }
    }

    fn at(address: &str) -> Visitor {
        let mut visitor = Visitor::with(Vec::new());
        visitor.asks(json!({"visit": ["home", address]}));
        visitor
    }

    /// Returns how many slices the answer took.
    fn asks(&mut self, request: Value) -> usize {
        self.tutor.obey(&request.to_string()).unwrap();
        let slices = (1..100_000).find(|_| !self.tutor.work()).unwrap();
        self.screen = self.tutor.tab().screen();
        let rows: Vec<Value> = serde_json::from_str(&self.tutor.take_out().unwrap()).unwrap();
        self.stored.extend(rows);
        slices
    }

    fn does(&mut self, action: &str) {
        self.asks(json!({"commands": [{"do": action}]}));
    }

    fn taps(&mut self, squares: &str) {
        for name in squares.split(' ') {
            self.asks(json!({"tap": name}));
        }
    }

    fn brings(&mut self, text: &str) {
        self.asks(json!({"files": [file("brought", text)]}));
    }

    fn text(&self) -> String {
        let all = self.screen.notice.iter().chain(&self.screen.text);
        Vec::from_iter(all.map(|passage| passage.text.to_string())).join("\n")
    }

    fn reloaded(&self) -> Visitor {
        let mut visitor = Visitor::with(self.stored.clone());
        visitor.asks(json!({"visit": self.screen.trail}));
        visitor
    }

    fn discs(&self) -> Option<&str> {
        Some(&self.screen.boards.first()?.stills.last()?.discs)
    }
}

#[test]
fn every_row_of_every_menu_opens_again_at_its_address_and_names_no_key() {
    let mut trails = vec![vec!["home".to_owned()]];
    let mut seen = Vec::new();
    while let Some(trail) = trails.pop() {
        let mut visitor = Visitor::with(Vec::new());
        visitor.asks(json!({"visit": trail}));
        assert_eq!(visitor.screen.trail, trail);
        let all = serde_json::to_string(&visitor.screen).unwrap();
        assert!(["Press ", "Enter", "Type "].iter().all(|key| !all.contains(key)), "{all}");
        let Some(list) = visitor.screen.list.take().filter(|list| !list.has_preview) else {
            continue;
        };
        for row in list.rows {
            visitor.asks(json!(row.send));
            let reached = visitor.screen.trail.clone();
            if reached.len() > trail.len() && reached.last().is_some_and(|own| !own.is_empty()) {
                assert_eq!(
                    visitor.reloaded().screen.title.to_string().split(" (").next(),
                    visitor.screen.title.to_string().split(" (").next()
                );
                seen.push(reached.last().unwrap().clone());
                trails.push(reached);
            }
            visitor.asks(json!({"visit": trail}));
        }
    }
    assert!(seen.len() > 28 && seen.contains(&"train?round=squeeze".into()), "{seen:?}");
}

#[test]
fn work_in_hand_outlasts_a_reload_and_is_not_left_unasked() {
    let mut editor = Visitor::at(&format!("edit?{PUZZLE}"));
    editor.asks(json!({"tool": {"paint": "white"}}));
    editor.taps("h1");
    editor.does("set_title");
    editor.asks(json!({"enter": "A & B #1 + é?"}));
    let mut analysis = Visitor::at("analysis?moves=f5d6");
    for moves in ["c3", "c5", "c4"] {
        analysis.taps(moves);
        analysis.does("previous_move");
    }
    for before in [editor, analysis] {
        let mut after = before.reloaded();
        assert_eq!((after.discs(), &after.screen.trail), (before.discs(), &before.screen.trail));
        assert_eq!(json!(after.screen.tree), json!(before.screen.tree));
        after.asks(json!({"visit": ["home"]}));
        assert!(after.text().contains("Leave without saving?") && after.screen.trail.len() == 2);
    }
}

#[test]
fn a_game_goes_on_after_a_reload_and_is_not_saved_twice() {
    let mut player = Visitor::at("game?level=1&you=black");
    player.taps("f5");
    let mut again = player.reloaded();
    assert_eq!(again.discs(), player.discs());
    let legal = again.screen.boards[0].marks[0].square;
    again.taps(&legal.to_string());
    assert_eq!(again.tutor.tab().world.progress().unfinished_games().count(), 1);
}

#[test]
fn a_move_is_on_the_board_while_the_coach_looks_at_it_and_can_be_taken_back_alone() {
    let mut player = Visitor::at(&format!("game?level=1&you=black&moves={}", &GAME[..40]));
    player.tutor.obey(r#"{"tap": "b3"}"#).unwrap();
    player.screen = player.tutor.tab().screen();
    assert_eq!(player.discs(), Some(&*game(&GAME[..42]).position().board_text()));
    assert_eq!(player.screen.boards[0].touch, Touch::Nothing);
    player.does("take_back");
    assert_eq!(player.discs(), Some(&*game(&GAME[..40]).position().board_text()));
}

#[test]
fn wthors_games_get_the_names_that_come_with_them_and_one_player_gets_a_report() {
    let mut games = vec![20, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0xe9, 7, 8, 0, 0, 0];
    for (black, white) in [(0, 1), (2, 0)] {
        games.extend([0, 0, black, 0, white, 0, 32, 32, 56, 64]);
        games.extend([0; 58]);
    }
    let names = ["Ann Lee", "Ben", "Bea"].map(|name| format!("{name:\0<20}")).concat();
    let (games, names) = (file("w.wtb", games), file("WTH.JOU", "\0".repeat(16) + &names));
    let mut player = Visitor::at("study");
    player.asks(json!({"files": [names]}));
    assert!(player.text().starts_with("Choose one file, with"));
    player.asks(json!({"files": [names, games]}));
    let mut rows_for = |name| {
        player.asks(json!({"enter": name}));
        player.screen.list.take().unwrap().rows
    };
    assert_eq!(rows_for("be").len(), 2);
    let rows = rows_for("lee");
    assert!(rows[1].text.to_string().starts_with("Bea v Ann Lee"));
    assert_eq!(rows[2].text.to_string(), "A report on the games of Ann Lee");
    player.asks(json!(rows[2].send));
    assert!(player.screen.title.to_string().contains("Ann Lee"), "{}", player.screen.title);
}

#[test]
fn a_report_on_a_files_games_counts_a_repeated_one_once() {
    let mut player = Visitor::at("study");
    let row = |moves| format!("Ann,Ben,2025-03-01,{moves}\n");
    player
        .brings(&format!("black,white,date,moves\n{}", ["f5d6", "f5f6", "f5d6"].map(row).concat()));
    player.asks(json!({"enter": "ann"}));
    let rows = player.screen.list.take().unwrap().rows;
    player.asks(json!(rows[3].send));
    assert!(player.text().contains("2 games"), "{}", player.text());
}

#[test]
fn a_shared_puzzle_is_whole_and_the_terminal_reads_its_link() {
    let words =
        "title=T%1B%5B2J&author=Ann&solutions=2&themes=wedge%2Cmine&hint=One.%0ATwo.&solution=a3";
    let editor = Visitor::at(&format!("edit?{PUZZLE}&{words}"));
    let link = &editor.screen.links[0].address;
    assert!(link.starts_with(&format!("puzzle?{PUZZLE}")) && !link.contains("%1B"), "{link}");
    assert!(link.ends_with(words.split_once('&').unwrap().1), "{link}");

    let mut friend = Visitor::at("settings");
    friend.asks(json!({"paste": format!("https://club.example/othello/#{link}")}));
    friend.taps("a3");
    assert!(friend.text().contains("a3 is right"), "{}", friend.text());

    let mut painted = Visitor::at(&format!("edit?{PUZZLE}"));
    painted.taps("h1");
    for visitor in [editor, painted] {
        let link = format!("https://club.example/#{}", visitor.screen.links[0].address);
        let read = read_pasted(&link).next().unwrap().unwrap();
        assert_eq!(
            (Some(&*read.position().board_text()), read.goal),
            (visitor.discs(), Some(Goal::Corner(2)))
        );
    }
}

#[test]
fn a_link_that_is_cut_anywhere_opens_something_or_says_that_it_cannot() {
    let links = [
        format!("puzzle?{PUZZLE}&solutions=0&solution=a3+(a1)"),
        "review?moves=f5d6c3&given=99&at=99&you=white".into(),
        "analysis?moves=f5&lines=f5d6+f5f6".into(),
        "lesson?id=wedges&step=999".into(),
        "train?round=test&lesson=wedges".into(),
        "train?rating=900-100&empties=99-3&count=0&seconds=0".into(),
        format!("game?level=1&you=white&board={}&to_move=black", "X".repeat(64)),
    ];
    for link in links {
        for end in 1..=link.len() {
            let visitor = Visitor::at(&link[..end]);
            let is_refused = visitor.text().contains("leads to nothing");
            assert_eq!(is_refused, visitor.screen.trail.len() == 1, "{}", &link[..end]);
        }
    }
    assert_eq!(Address::read("f5d6"), None);
}

#[test]
fn progress_settings_and_puzzles_are_stored_exported_and_brought_back() {
    let mut player = Visitor::at("puzzle?id=rulebook-1");
    player.taps("h5 h8");
    player.asks(json!({"visit": ["home", "settings"]}));
    player.asks(json!({"commands": [{"select": 1}]}));
    player.asks(json!({"visit": ["home", format!("edit?{PUZZLE}")]}));
    player.does("save");
    for path in ["../up.toml", "/tmp/there.toml", "c:there"] {
        player.asks(json!({"enter": path}));
        assert!(player.text().contains("plain name"), "{path}");
    }
    player.asks(json!({"enter": "mine.toml"}));
    assert!(player.stored.iter().any(|row| row["file"] == "puzzles/mine.toml"));

    let mut later = player.reloaded();
    assert_eq!(later.screen.theme, "blue");
    let mut other = Visitor::with(Vec::new());
    later.asks(json!("export_progress"));
    other.brings(&later.screen.download.as_ref().unwrap().text);
    assert!(other.text().starts_with("Imported 1 new attempt."));
    later.asks(json!("export_puzzles"));
    other.brings(&later.screen.download.as_ref().unwrap().text);
    assert_eq!(other.discs(), player.discs());
    other.brings("{\"attempts\": [");
    assert!(other.text().contains("cut off"));
    other.brings(include_str!("../../tests/fixtures/lesson-1-choice.toml"));
    assert_eq!(other.screen.controls.options.len(), 3);
}

#[test]
fn the_rows_that_a_browser_stored_in_version_1_open_whole() {
    let rows = serde_json::from_str(include_str!("../../tests/fixtures/rows-1.json")).unwrap();
    let mut player = Visitor::with(rows);
    let world = &player.tutor.tab().world;
    assert_eq!(world.progress().attempts().all().len(), 1);
    assert_eq!(world.progress().unfinished_games().count(), 1);
    assert!(world.files.library().find("mine").is_some());
    assert_eq!((player.screen.theme, player.screen.notice.is_none()), ("blue", true));
}

/// As a player does who taps again and again, though ever less often.
fn now_and_then(has_news: bool) -> bool {
    static ASKED: AtomicUsize = AtomicUsize::new(0);
    has_news || ASKED.fetch_add(1, Relaxed).is_multiple_of(211)
}

#[test]
fn a_verdict_that_is_paused_is_the_verdict_in_one_piece() {
    let endings = CATALOGUE.iter().filter(|own| own.goal == Some(Goal::Win) && own.empties() == 20);
    let midgames = CATALOGUE.iter().filter(|own| own.goal == Some(Goal::Strong)).step_by(400);
    for listing in endings.take(2).chain(midgames) {
        let puzzle = listing.puzzle().unwrap();
        let wrong = puzzle.stated_key().unwrap().rivals().next().unwrap().square;
        let mut player = Visitor::at(&format!("puzzle?id={}", listing.id));
        if listing.goal == Some(Goal::Win) {
            player.tutor.wants_a_pause = now_and_then;
        }
        player.taps(&wrong.to_string());
        let whole =
            Words::in_a_browser().view(Driver::solving(puzzle).send(Command::Play(wrong)).view());
        assert_eq!(
            player.text(),
            Vec::from_iter(whole.panel.iter().map(|own| own.text.to_string())).join("\n")
        );
    }
}

#[test]
fn a_report_that_is_paused_is_the_same_report() {
    let record = || GameRecord::new(game(GAME), Tags::default(), Origin::named("game"));
    let subjects = || Side::BOTH.map(|side| Subject { record: record(), side }).into();
    let mut player = Visitor::with(Vec::new());
    let tab = player.tutor.tab();
    let report = Surveying::start(Whose::Own(None), subjects(), &mut tab.world);
    tab.stack.open(report.into(), &mut tab.world);
    assert!(player.asks(json!("refresh")) > 1);
    let whole = Words::in_a_browser()
        .view(Driver::new(|world| Surveying::start(Whose::Own(None), subjects(), world)).view());
    assert_eq!(
        player.text(),
        Vec::from_iter(whole.panel.iter().map(|own| own.text.to_string())).join("\n")
    );
}

#[test]
fn a_review_and_the_analysis_board_show_their_news_and_can_be_left_between_any_two() {
    for address in [format!("review?moves={GAME}"), format!("analysis?moves={}", &GAME[..40])] {
        let mut player = Visitor::with(Vec::new());
        player.tutor.obey(&json!({"visit": ["home", address]}).to_string()).unwrap();
        assert!((0..2).all(|_| player.tutor.work()) && player.tutor.tab().screen().is_busy);
        assert!(player.asks(json!({"visit": ["home"]})) <= 3 && !player.screen.is_busy);
    }
}

#[test]
fn an_arrow_joins_a_lit_move_to_the_disc_behind_the_lit_run_that_it_outflanks() {
    let arrows = |moves, lit: &str| {
        let lit = Squares::from_iter(lit.split(' ').map(square));
        let board = Board {
            line: game(moves),
            fresh: 0,
            lit,
            overlay: Overlay::Dots,
            allows_overlays: true,
            is_aside: false,
            scores: Vec::new(),
        };
        json!(arrows_on(&board))
    };
    assert_eq!(arrows("f5", "f5 e5"), json!([["d5", "f5"]]));
    assert_eq!(arrows("f5", "d6 d5"), json!([["d4", "d6"]]));
    assert_eq!(arrows("f5", "f5 d6"), json!([]));
}

#[test]
fn games_that_are_opened_in_the_explorer_are_the_archive_on_the_next_visit() {
    let game = |moves| format!("[Black \"Ann\"] [White \"Bob\"] [Date \"2025\"] {moves} *\n");
    let mut player = Visitor::at("openings?moves=f5");
    player.asks(json!({"files": [file("a.pgn", game("f5d6c3")), file("b.pgn", game("f5f6e6"))]}));
    assert!(player.text().contains("2 of your archive's 2 games"), "{}", player.text());
    let mut later = Visitor::with(player.stored);
    later.asks(
        json!({"visit": ["home", "openings?moves=f5d6&player=Bob&as=white&years=2020-2025"]}),
    );
    assert!(later.text().contains("1 of Bob's 2 games as White from 2020"), "{}", later.text());
}

#[test]
fn an_analysis_keeps_its_notes_through_a_reload_and_is_downloaded() {
    let mut player = Visitor::at("home");
    player
        .asks(json!({"files": [file("a.pgn", "[Black \"Ann\"] {at first} f5 d6 (f6 {a & b}) *")]}));
    let mut again = Visitor::at(&player.screen.trail[1]);
    again.does("write_out");
    again.asks(json!({"enter": "../a"}));
    assert!(again.screen.download.is_none());
    again.asks(json!({"enter": "a"}));
    let download = again.screen.download.unwrap();
    assert_eq!(download.name, "a.pgn");
    assert!(
        download.text.contains("\"Ann\"")
            && download.text.contains("{at first} 1. f5 d6 (1... f6 {a & b})")
    );
}
