use std::sync::{LazyLock, Mutex};

use fastrand::Rng;

use super::*;
use crate::{
    board::{Game, testing::ending},
    game::GameRecord,
    notation::{Origin, Tags},
    solver::{Cancel, Limits, Solver},
};

/// The last dozen moves of games that are played at random.
static SUBJECTS: LazyLock<Vec<Subject>> = LazyLock::new(|| {
    let mut random = Rng::with_seed(3);
    let subject = |number: usize| {
        let mut game = Game::default();
        while let Some(played) = random.choice(Vec::from_iter(game.position().options())) {
            game.push(played);
        }
        let record = GameRecord::new(ending(&game, 48), Tags::default(), Origin::named("a game"));
        Subject { record, side: Side::BOTH[number % 2] }
    };
    (0..30).map(subject).collect()
});

static EXAMINED: LazyLock<ExaminedGames> = LazyLock::new(|| examined(&Limits::default()));

fn examined(limits: &Limits) -> ExaminedGames {
    let found = Mutex::new(ExaminedGames::new());
    examine_all(&mut SUBJECTS.to_vec().into(), limits, |key, slips| {
        drop(found.lock().unwrap().insert(key, slips))
    });
    found.into_inner().unwrap()
}

/// The score before and after each of the player's moves.
fn scores(Subject { record, side }: &Subject) -> Vec<(i32, i32)> {
    let score = |position| Solver::default().score(position).unwrap().discs();
    let own = record.line.placed().filter(|played| played.side() == *side);
    own.map(|played| (score(played.before), -score(played.after))).collect()
}

#[test]
fn the_discs_lost_and_the_wins_thrown_are_what_the_solver_finds() {
    let survey = Survey::of(&SUBJECTS, &EXAMINED);
    let lost: i32 = SUBJECTS.iter().flat_map(scores).map(|(before, after)| before - after).sum();
    let ending = survey.stages[2];
    assert_eq!((ending.stage, ending.discs, ending.exact_discs), (Stage::Ending, lost, lost));

    let is_thrown = |subject: &&Subject| {
        subject.record.line.position().score(subject.side).discs() <= 0
            && scores(subject).iter().any(|&(before, _)| before > 0)
    };
    let thrown = SUBJECTS.iter().filter(is_thrown).count();
    assert!(thrown > 0 && survey.wins_thrown.len() == thrown);
    assert_eq!(survey.by_side.map(|own| own.games), [15, 15]);
}

#[test]
fn habits_come_costliest_first_and_only_from_enough_games() {
    let habits = Survey::of(&SUBJECTS, &EXAMINED).habits;
    assert!(habits.len() > 1 && habits.is_sorted_by(|a, b| a.discs >= b.discs));
    for habit in &habits {
        assert!(habit.games >= 3 && habit.count >= habit.games);
        let idea = Some(habit.idea.name);
        assert!(habit.examples.iter().all(|case| case.slip.idea.as_deref() == idea));
    }
    let few = Survey::of(&SUBJECTS[..FEWEST_GAMES - 1], &EXAMINED);
    assert!(few.mistakes > 0 && few.habits.is_empty() && !few.has_enough_games());
}

#[test]
fn a_second_examination_finds_the_same_and_a_stopped_one_keeps_no_half_games() {
    assert_eq!(examined(&Limits::default()), *EXAMINED);
    assert!(unexamined(&SUBJECTS, &EXAMINED).is_empty());

    let cancel = Cancel::default();
    let found = Mutex::new(ExaminedGames::new());
    examine_all(
        &mut SUBJECTS.to_vec().into(),
        &Limits::default().cancel(cancel.clone()),
        |key, slips| {
            found.lock().unwrap().insert(key, slips);
            cancel.cancel();
        },
    );
    let found = found.into_inner().unwrap();
    assert!(found.iter().all(|(key, slips)| EXAMINED[key] == *slips));
    let survey = Survey::of(&SUBJECTS, &found);
    assert_eq!((survey.results.games, survey.examined), (30, found.len()));
}

#[test]
fn given_moves_are_not_judged() {
    let mut subject = SUBJECTS[0].clone();
    subject.record.given = 60;
    assert_eq!(unexamined(&[subject.clone(), subject.clone()], &EXAMINED).len(), 1);
    examine_all(&mut [subject].into(), &Limits::default(), |_, slips| assert_eq!(slips, []));
}
