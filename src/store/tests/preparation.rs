use super::{transfer::exported, *};
use crate::{
    activity::Notebook,
    game::{GameKey, GameRecord, SavedAnalysis, Slip, Subject, Variations},
    notation::Tags,
    practice::{Line, Repertoire, Try},
};

fn analysis(name: &str, lines: &[&str]) -> SavedAnalysis {
    let mut variations = Variations::new(game(lines[0]));
    lines.iter().for_each(|line| variations.add(game(line)));
    SavedAnalysis { name: name.into(), variations, shown: game("f5") }
}

fn names(store: &Disk) -> Vec<String> {
    store.analyses().into_iter().map(|saved| saved.name).collect()
}

fn tiger() -> Vec<Line> {
    Repertoire::default().lines_for(Side::Black, &game("f5d6c3d3c4"), None)
}

#[test]
fn an_analysis_opens_as_it_was_saved_whatever_its_name() {
    let (_folder, mut store) = new_store();
    let saved = analysis("'); DROP TABLE analysis; --", &["f5d6c3", "f5d6c5f4", "f5f6"]);
    store.save_analysis(&saved, None);
    assert_eq!(Disk::new(&store.home).analyses(), std::slice::from_ref(&saved));
    store.remove_analysis(&saved.name);
    assert_eq!(store.analyses(), []);
}

#[test]
fn two_copies_that_save_under_one_name_both_keep_their_work() {
    let (_folder, mut first) = new_store();
    let opened = analysis("mine", &["f5d6"]);
    first.save_analysis(&opened, None);
    first.save_analysis(&analysis("mine", &["f5d6c3"]), Some(&opened));
    assert_eq!(names(&first), ["mine"]);
    Disk::new(&first.home).save_analysis(&analysis("mine", &["f5d6c5"]), Some(&opened));
    assert_eq!(
        first.analyses(),
        [analysis("mine", &["f5d6c5"]), analysis("mine (2)", &["f5d6c3"])]
    );
}

#[test]
fn an_import_brings_the_preparation_and_overwrites_none() {
    let (_folder, mut store) = new_store();
    let (_other_folder, mut laptop) = new_store();
    store.add_lines(&tiger());
    store.save_recall(&tiger()[0], Try { time: NOW.seconds, is_clean: true });
    store.save_analysis(&analysis("grown", &["f5d6c3"]), None);
    store.save_analysis(&analysis("forked", &["f5d6"]), None);
    laptop.save_analysis(&analysis("grown", &["f5d6"]), None);
    laptop.save_analysis(&analysis("forked", &["f5f6"]), None);
    for _ in 0..2 {
        laptop.import(exported(&store)).unwrap();
        assert_eq!(laptop.repertoire(), store.repertoire());
        let mut names = names(&laptop);
        names.sort();
        assert_eq!(names, ["forked", "forked (2)", "grown"]);
        assert!(laptop.analyses().contains(&analysis("grown", &["f5d6c3"])));
    }

    let text = serde_json::to_string(&exported(&store)).unwrap().replace("f5 d6 c3", "f5 d6 a1");
    let refusal = laptop.import(Export::parse(&text).unwrap()).unwrap_err();
    assert!(refusal.to_string().contains("analysis"), "{refusal}");
}

#[test]
fn an_opening_that_is_chosen_again_remembers_its_schedule() {
    let (_folder, mut store) = new_store();
    store.add_lines(&tiger());
    store.save_recall(&tiger()[1], Try { time: NOW.seconds, is_clean: true });
    let before = store.repertoire();
    store.remove_opening(Side::Black, &tiger()[0].stem);
    assert_eq!(store.repertoire().lines, []);
    store.add_lines(&tiger());
    assert!(store.repertoire() == before && before.unlearnt() == tiger().len() - 1);
}

#[test]
fn a_cut_line_of_the_cache_spoils_no_other() {
    let (_folder, mut store) = new_store();
    let key = |moves| {
        let record = GameRecord::new(game(moves), Tags::default(), Origin::named("a game"));
        GameKey::of(&Subject { record, side: Side::Black })
    };
    let slip =
        Slip { ply: 3, loss: 4, score: -2, is_exact: false, is_mistake: true, best: 1, idea: None };
    store.keep_examined(&key("f5d6c7"), std::slice::from_ref(&slip));
    store.keep_examined(&key("f5f6"), &[]);
    let file = fs::read_dir(store.home.0.join("cache")).unwrap().next().unwrap().unwrap().path();
    let whole = fs::read(&file).unwrap();
    fs::write(&file, &whole[..whole.len() - 3]).unwrap();
    store.keep_examined(&key("f5f4"), &[]);
    assert_eq!(store.examined_games(), [(key("f5d6c7"), vec![slip]), (key("f5f4"), vec![])].into());
}
