use std::sync::Arc;

use rayon::prelude::*;

use super::{step::Kind, *};
use crate::{
    board::Played,
    coach::THEMES,
    ideas::{Measure, Study},
    notation::Source,
    solver::Solver,
};

const DIAGRAM_4: &str = "puzzle = 'rulebook-diagram-4'";
const ENDING: &str = "board = 'XO-------------------------------------------------------------- X'";

fn step(keys: &str) -> Result<Step, String> {
    let text = if keys.contains("text =") { "" } else { "text = 'Look.'" };
    let source =
        Source::new(Origin::named("in"), &format!("title = 'T'\n[[step]]\n{text}\n{keys}"));
    read(&source, &RULEBOOK)
        .map(|mut lesson| lesson.steps.remove(0))
        .map_err(|error| error.report())
}

fn prove(keys: &str) -> Result<Page, String> {
    step(keys)?.prove(&mut Solver::default()).map_err(|why| why.to_string())
}

#[test]
fn every_step_of_the_course_is_proved() {
    let course = Course::shipped();
    assert!(course.errors.is_empty(), "{:?}", course.errors);
    let mut solver = Solver::default();
    for step in course.lessons.iter().flat_map(|lesson| &lesson.steps) {
        assert_eq!(step.prove(&mut solver).err(), None, "{}", step.origin);
    }
    let total = |count: fn(&Lesson) -> usize| {
        course.lessons.iter().map(|lesson| count(lesson)).sum::<usize>()
    };
    assert!(course.lessons.len() >= 24);
    assert!(total(|lesson| lesson.steps.len()) >= 240);
    assert!(total(Lesson::exercises) >= 120);
    assert!(course.lessons.iter().all(|own| own.remember.is_some() && own.summary.is_some()));
}

#[test]
fn every_theme_has_its_lesson() {
    let course = Course::shipped();
    for theme in THEMES.iter() {
        assert!(course.find(theme.lesson.as_str()).is_some(), "{theme:?}");
    }
    let practised = course.lessons.iter().filter(|lesson| !lesson.ideas_to_practise().is_empty());
    assert_eq!(practised.count(), 29);
}

#[test]
fn a_false_claim_of_each_kind_is_caught_and_its_true_twin_passes() {
    let two_ways = "board = 'XO------O------------------------------------------------------- X'";
    let ending = "board = '--O-XXXX--O--XOXXXOOOXXXXXOOXOXXXXOXOXOXXOOXXOXXX-XXXO-X--XXXXX- X'";
    for (position, true_claim, false_claim) in [
        (DIAGRAM_4, "moves white after e8 = b2", "moves white after c8 = b2"),
        (DIAGRAM_4, "count moves after c8 > 3", "count moves after c8 >= 5"),
        (DIAGRAM_4, "flips e8 != e6", "flips e8 != e7"),
        (DIAGRAM_4, "opens c8 = b8 c7 e8", "opens e8 = b8"),
        (
            DIAGRAM_4,
            "a1 within stable black after e8 b2 a1",
            "e5 within stable black after e8 b2 a1",
        ),
        (DIAGRAM_4, "b2 outside safe white", "b2 outside unsafe white"),
        (DIAGRAM_4, "e8 meets corner in 2", "c8 meets corner in 2"),
        (DIAGRAM_4, "c8 misses corner in 2", "a1 misses corner in 2"),
        (DIAGRAM_4, "keys corner in 2 = tightest", "keys corner in 2 = greediest"),
        (DIAGRAM_4, "can corner in 2", "can corner in 1"),
        (DIAGRAM_4, "cannot corner in 1 after c8 b8", "cannot corner in 1 after e8 b2"),
        (DIAGRAM_4, "flippable c3 e5", "flippable a1 after e8 b2 a1"),
        (DIAGRAM_4, "forced white e8 b2", "forced white c8 b2"),
        (DIAGRAM_4, "turn after e8 = white", "turn = white"),
        (DIAGRAM_4, "count discs black = 6", "discs black = 6"),
        (
            "puzzle = 'rulebook-diagram-3'",
            "threatens corner in 1 after a3",
            "threatens corner in 1",
        ),
        ("moves = 'f5d6c3d3c4'", "opening = Tiger", "opening = Cow"),
        (ending, "score black = 16", "score white = 16"),
        (ending, "margin after d1 = 10", "margin after d1 = 16"),
        (ending, "perfect e2", "perfect d1"),
        (ending, "region a1 = a1 b1 a2 b2", "regions = 2"),
        (ENDING, "over after c1", "over"),
        (two_ways, "passes after c1", "passes"),
    ] {
        let claiming =
            |claim| prove(&format!("kind = 'show'\n{position}\nclaims = ['{claim}']")).map(drop);
        assert_eq!(claiming(true_claim), Ok(()));
        let why = claiming(false_claim).unwrap_err();
        assert!(why.starts_with(&format!("the claim \"{false_claim}\" is false")), "{why}");
    }
}

#[test]
fn a_false_line_or_exercise_is_caught() {
    for (keys, why) in [
        ("kind = 'show'\nline = 'e8 h8'", "h8 outflanks nothing"),
        ("kind = 'show'\nline = 'e8 b2'\ncaptions = ['One.']", "1 captions for a line of 2"),
        ("kind = 'show'\ntext = '{flips a1}'", "{flips a1}: a move is illegal"),
        ("kind = 'compare'\ncompare = 'e8 a1'", "a1 outflanks nothing"),
        ("kind = 'play'\ngoal = 'corner in 1'", "cannot be forced"),
        ("kind = 'play'\ngoal = 'leave 30'", "nothing to find"),
        ("kind = 'play'\ngoal = 'corner in 2'\nsolutions = 2", "the keys are e8"),
        ("kind = 'pick'\npick = 'safe white'", "no square to pick"),
        ("kind = 'pick'\npick = 'e8'", "that the engine works out"),
        ("kind = 'count'\ncount = '4'", "that the engine works out"),
    ] {
        let error = prove(&format!("{DIAGRAM_4}\n{keys}")).unwrap_err();
        assert!(error.contains(why), "{keys}: {error}");
    }
}

#[test]
fn a_broken_file_names_the_step_and_the_fix() {
    for (keys, help) in [
        ("kind = 'shew'", "did you mean `show`?"),
        ("kind = 'show'\nclaim = []", "did you mean `claims`?"),
        ("kind = 'show'\ngoal = 'win'", "does not belong"),
        ("kind = 'pick'", "`pick` is missing"),
        ("kind = 'show'\ntext = '{fronteir black}'", "did you mean `frontier`?"),
        ("kind = 'show'\ntext = 'a {moves'", "never closed"),
    ] {
        let report = step(keys).unwrap_err();
        assert!(report.contains("step 1") && report.contains(help), "{report}");
    }
}

/// A goal may ask for another move than the best, but never for one that spoils the game.
#[test]
fn no_exercise_and_no_model_attack_teaches_a_bad_move() {
    let attacks = [("x-squares", 3), ("unbalanced-edges", 2), ("stoner-trap", 2)];
    let check = |lesson: &Arc<Lesson>| {
        let mut solver = Solver::default();
        for (step, number) in lesson.steps.iter().zip(1..) {
            let position = step.setup.position();
            let models = match &step.kind {
                Kind::Play { goal, .. } => solver.key_squares(position, *goal).unwrap(),
                Kind::Show { line, .. } if attacks.contains(&(lesson.id.as_str(), number)) => {
                    line[0].square().unwrap().into()
                }
                _ => continue,
            };
            let mut study = Study::new(&mut solver, position, Measure::of_score(position));
            let own = models.iter().map(|square| study.worth(Played::of(position, square))).max();
            let best = study.value(position);
            assert!(
                own.is_none_or(|own| best - own <= 10 || own >= 20),
                "{}: {own:?} against {best}",
                step.origin
            );
        }
    };
    Course::shipped().lessons.par_iter().for_each(check);
}
