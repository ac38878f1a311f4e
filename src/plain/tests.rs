//! One script, given to the dialogue and to the screen, must leave both with the same views and
//! the same stored progress.

use fastrand::Rng;

use super::{commands, dialogue::Dialogue};
use crate::{
    activity::{
        Activity, Analysing, Editing, Explorer, HomeMenu, Learning, Playing, Reviewing, Solving,
        View, World, testing::shipped,
    },
    board::{Side, testing::*},
    game::{GameRecord, Level, Match},
    message::{Action, Prompt},
    notation::{Origin, Tags},
    practice::{Export, Mode, Now},
    store::{Home, open_lesson, read_input, world_in},
    tui::testing::{PLAIN, Player},
    words::{Text, Words},
};

type Begin<'a> = &'a dyn Fn(&mut World) -> Box<dyn Activity>;

fn begin_alike(world: &mut World, begin: Begin) -> Box<dyn Activity> {
    world.clock = Box::new(Now::default);
    world.random = Rng::with_seed(1);
    begin(world)
}

/// The two homes differ, and nothing else may. Each view must also read back from its JSON.
fn serialised(view: Option<View>, home: &Home) -> String {
    let view = view.map(|view| Words::embedded().view(view));
    let json = serde_json::to_string_pretty(&view).unwrap();
    assert_eq!(serde_json::from_str::<Option<View<Text>>>(&json).unwrap(), view);
    json.replace(home.0.to_str().unwrap(), "HOME")
}

fn stored(home: &Home) -> String {
    let export = serde_json::to_string(&Export::of(world_in(home).progress())).unwrap();
    let puzzles = Vec::from_iter(home.library().puzzles.iter().map(|puzzle| puzzle.identity()));
    format!("{export} {puzzles:?}")
}

/// The script is lines of the dialogue, with commas between them. Returns what it printed.
#[track_caller]
fn on_both_faces(begin: Begin, script: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let home = Home(folder.path().into());
    let mut world = world_in(&home);
    world.review_budget = crate::activity::QUICK_REVIEW;
    let mut dialogue = Dialogue::new(begin_alike(&mut world, begin));
    let mut printed = dialogue.present(&mut world);
    let mut player = Player::new(PLAIN, |world| begin_alike(world, begin));
    for line in script.split(", ") {
        let view = Words::in_dialogue().view(dialogue.stack.top_view().unwrap());
        for command in commands::read(line, &view).unwrap_or_else(|| panic!("{line}?")) {
            player.gives(&serde_json::from_value(serde_json::json!(command)).unwrap());
        }
        // The dialogue does not wait at a punishment or a page.
        match player.view().map(|view| view.prompt) {
            Some(Prompt::TryAgain | Prompt::Read) => player.types("\n"),
            Some(Prompt::End) => player.gives(&Action::Leave.into()),
            _ => &mut player,
        };
        printed.extend(dialogue.answer(line, &mut world));
        let on_screen = serialised(player.view(), &player.home());
        assert_eq!(serialised(dialogue.stack.top_view(), &home), on_screen, "after {line}");
        assert_eq!(stored(&home), stored(&player.home()), "after {line}");
    }
    printed.join("\n")
}

/// The browser's tests give the page the same ones.
#[test]
fn the_scripts_for_all_three_faces() {
    for row in include_str!("../../tests/cases/scripts.tsv").lines().skip(1) {
        let [command, input, script] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let home = Home("nowhere".into());
        let begin: Begin = &|world| match command {
            "lesson" => Box::new(Learning::new(open_lesson(input, &home).unwrap(), world)),
            _ => Box::new(Solving::one(read_input(input, &home).next().unwrap().unwrap(), world)),
        };
        let printed = on_both_faces(begin, script);
        assert!(
            ["is right", "Solved", "Right"].iter().any(|word| printed.contains(word)),
            "{printed}"
        );
    }
}

#[test]
fn a_run_of_puzzles() {
    let begin: Begin = &|world| {
        let puzzles = ["rulebook-diagram-4", "rulebook-2", "rulebook-3"].map(shipped);
        Box::new(Solving::all_of(puzzles.into(), world).unwrap())
    };
    let printed = on_both_faces(
        begin,
        "h1, c8, compare, lesson, skip, stop, hint, e8, a1, explore, undo, redo, back, next, \
         b1, a1, defence, a1, restart, hint, next, previous, back",
    );
    assert!(printed.contains("c8 does not work") && printed.contains("What if"), "{printed}");
}

#[test]
fn training_moves_on_from_an_abandoned_puzzle() {
    let begin: Begin = &|world| Box::new(Solving::training(Mode::any_training(), world).unwrap());
    let printed = on_both_faces(begin, "hint, next, next, hint, hint, next, back");
    assert_eq!(printed.matches("Training").count(), 4, "{printed}");
}

#[test]
fn a_streak_ends_aloud() {
    let begin: Begin = &|world| Box::new(Solving::training(Mode::Streak, world).unwrap());
    let printed = on_both_faces(begin, "hint, back");
    assert!(printed.contains("The streak ends at 0"), "{printed}");
}

#[test]
fn a_coached_game() {
    let begin: Begin = &|_| {
        let line = game("c4c5f6f5e6f7g8f8e8d7e7d6d8c7b4c6");
        Box::new(Playing::new(Match::new(line, Side::Black, Level::DEFAULT, 0)))
    };
    let printed = on_both_faces(begin, "a1, b8, b8, undo, hint, hint, hint, coach, b8, back");
    assert!(printed.contains("wedge") && printed.contains("b8 is taken back"), "{printed}");
}

#[test]
fn a_review_and_its_mistakes() {
    let begin: Begin = &|world| {
        let line = game("e6f4c3c6c4d6f6b4b3g6a5a2e3");
        Box::new(Reviewing::new(GameRecord::new(line, Tags::default(), Origin::named("g")), world))
    };
    let printed =
        on_both_faces(begin, "first, next, deeper, previous, last, compare, retry, d3, back");
    assert!(printed.contains("Solved."), "{printed}");
}

#[test]
fn the_editor() {
    let begin: Begin = &|_| Box::new(Editing::new(shipped("rulebook-diagram-4")));
    let printed = on_both_faces(
        begin,
        "remove c3, white a8, undo, undo, redo, undo, e8, undo, goal corner in 1, goal corner in 2, \
         rotate, swap, mirror, try, h5, back, back, no, title Quiet, save quiet, turn, save quiet, \
         yes, back",
    );
    assert!(printed.contains("the only key is h5") && printed.contains("Saved in"), "{printed}");
}

#[test]
fn the_analysis_board() {
    let begin: Begin = &|_| Box::new(Analysing::new(game("d3c5d6e3b4c6b6c7c8")));
    let printed = on_both_faces(
        begin,
        "b8, compare, compare, previous, best, variation, remove, best, deeper, save, yes, \
         open, choose, back, book, back, puzzle, back, back",
    );
    assert!(printed.contains("a8") && printed.contains("Saved."), "{printed}");
}

#[test]
fn the_explorer_and_its_drill() {
    let begin: Begin = &|world| Box::new(Explorer::new(game("f5d6c3d3"), world));
    let printed = on_both_faces(
        begin,
        "c4, previous, next, add, choose, drill, hint, back, repertoire, back, back",
    );
    assert!(printed.contains("Tiger") && printed.contains("A new move to learn"), "{printed}");
}

#[test]
fn notes_and_the_repertoires_tree() {
    let begin: Begin = &|_| Box::new(Analysing::new(game("f5d6c3d3c4")));
    let folder = tempfile::tempdir().unwrap();
    let script = format!(
        "previous, c5, note risky, promote, write {folder}/mine, book, add, choose, repertoire, \
         note solid, depth 1, 15, write {folder}/lines.sgf, remove, yes, back, back, back, yes",
        folder = folder.path().display()
    );
    let printed = on_both_faces(begin, &script);
    assert!(folder.path().join("lines.sgf").exists());
    for text in ["Note: risky", "now the main line", "Written to", "Note: solid", "Gaps as"] {
        assert!(printed.contains(text), "no {text} in {printed}");
    }
}

#[test]
fn the_menus() {
    let printed = on_both_faces(
        &|world| Box::new(HomeMenu::new(world)),
        "3, 1, h5, h8, back, back, learn, all lessons, puzzles 12, back, back, back, \
         play, white, level 3, coach off, start, back, practise, all puzzles, goal, 2, back, \
         back, back, your progress, train, back, back, settings, wood, 5, back",
    );
    for text in
        ["You are White, against level 3", "Theme: wood", "(1 solved)", "Puzzles, corner in 1"]
    {
        assert!(printed.contains(text), "no {text} in {printed}");
    }
}
