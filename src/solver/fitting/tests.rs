use fastrand::Rng;

use super::{
    evaluation::{Recipe, Training, mean_error},
    learner::{FloatNetwork, WeightsFile},
    self_play::{self, Sample, Strength},
};
use crate::{
    board::{Position, Side, kernel::Portable},
    solver::{
        Solver,
        estimate::{DISC, Patterns, SHIPPED},
    },
};

fn samples(seeds: std::ops::Range<u64>) -> Vec<Sample> {
    let strength = Strength { depth: 1, exact_empties: 8 };
    let solver = &mut Solver::default();
    seeds.flat_map(|seed| self_play::game(seed, *SHIPPED, strength, solver).unwrap()).collect()
}

#[test]
fn the_shipped_weights_predict_exact_scores_of_unseen_games() {
    assert!(mean_error(&WeightsFile::of(SHIPPED.0), 12, 400).unwrap().unwrap() < 5.7);
}

#[test]
fn labels_near_the_end_are_the_exact_scores_whoever_has_to_pass() {
    let late = Vec::from_iter(samples(0..60).into_iter().filter(|it| it.discs.empty().len() <= 8));
    assert!(late.iter().any(|sample| sample.discs.moves().is_empty()));
    for Sample { discs, score } in late {
        let exact = Solver::default().score(Position::from_pair(discs, Side::Black)).unwrap();
        assert_eq!(score, exact.discs() as f32);
    }
}

#[test]
fn a_network_learns_and_its_whole_numbers_agree_with_it() {
    let mut random = Rng::with_seed(1);
    let mut learner = FloatNetwork::new(&mut random);
    let mut taught = samples(0..1500);
    random.shuffle(&mut taught);
    let unseen = samples(5000..5030);
    let mean = |gap: &dyn Fn(&Sample) -> f32| {
        unseen.iter().map(|sample| gap(sample).abs()).sum::<f32>() / unseen.len() as f32
    };
    let before = mean(&|sample| learner.evaluate(sample.discs) - sample.score);
    learner.learn(&taught, 1.0);
    assert!(mean(&|sample| learner.evaluate(sample.discs) - sample.score) < 0.7 * before);
    let file = learner.without_a_lean(&learner.rounded(), &taught);
    let rounding = mean(&|&Sample { discs, .. }| {
        let whole = file.weights().evaluate(Portable, discs, &Patterns::of(discs));
        whole as f32 / DISC as f32 - learner.evaluate(discs)
    });
    assert!(rounding < 1.0, "{rounding}");
}

#[test]
fn a_resumed_fit_ends_as_an_unbroken_one_does() {
    let recipe = Recipe { seed: 7, permille: 10 };
    let mut unbroken = Training::new(recipe);
    unbroken.run_round().unwrap();
    unbroken.run_round().unwrap();
    let saved = unbroken.saved();
    let mut resumed = Training::resumed(recipe, &saved).unwrap();
    for training in [&mut unbroken, &mut resumed] {
        training.run_round().unwrap();
        assert_eq!(training.rounds_done(), 3);
    }
    assert!(resumed.saved() == unbroken.saved() && resumed.saved() != saved);
    assert!(resumed.weights().unwrap().bytes() == unbroken.weights().unwrap().bytes());
    assert!(Training::resumed(Recipe { seed: 8, ..recipe }, &saved).is_none());
    assert!(Training::resumed(recipe, &saved[..saved.len() - 1]).is_none());
}
