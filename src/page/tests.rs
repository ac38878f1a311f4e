use super::{
    recording::{AnswerForm, AnswerOutcome, Frame, Scene},
    *,
};
use crate::{
    activity::{Figure, testing::shipped},
    board::{Played, Position, Squares},
    lesson::Course,
    puzzle::{CATALOGUE, GoalKind, Puzzle},
    solver::{Goal, Solver},
    teaching::exercises_of,
};

const REQUEST: PageRequest =
    PageRequest { title: None, with_answers: true, patience: Duration::from_secs(600) };

fn scene_of(puzzle: &Puzzle) -> Scene {
    scenes::of(&Material::Puzzle(puzzle.clone().into()), 1, &REQUEST).remove(0).unwrap()
}

fn position_in(frame: &Frame) -> Position {
    let Figure::Board(board) = &frame.figure else { panic!("no board") };
    board.line.position()
}

/// Holds every answer under a frame to the solver, and returns how many there are.
fn verify(frame: &Frame, goal: Goal, first_rest: Option<Goal>, solver: &mut Solver) -> usize {
    let mut count = 0;
    for (_, defence) in &frame.defences {
        count += verify(defence, first_rest.unwrap(), None, solver);
    }
    let Some(question) = &frame.question else { return count };
    let position = position_in(frame);
    let refused = Squares::from_iter(question.refusals.iter().map(|(square, _)| *square));
    assert!(refused == !position.legal_moves() && question.hints.len() == 3);
    for square in position.legal_moves() {
        let answer = &question.answers[&square.to_string()];
        let works = solver.works(Played::of(position, square), goal).unwrap();
        assert_eq!(answer.outcome != AnswerOutcome::Wrong, works, "{square} in {position}, {goal}");
        let rest = goal.moves_left().map_or(goal, |moves| goal.within(moves - 1));
        // The fork is the opponent's first choice.
        let has_a_choice = position.after(square).legal_moves().len() > 1;
        count += 1 + verify(answer, rest, first_rest.or(has_a_choice.then_some(rest)), solver);
    }
    count
}

#[test]
fn every_legal_move_of_every_kind_of_goal_has_the_solvers_verdict() {
    let mut kinds = Vec::new();
    let mut extents = Vec::new();
    for listing in CATALOGUE.iter().filter(|listing| listing.rating > 1100) {
        let goal = listing.goal.unwrap();
        if kinds.contains(&GoalKind::of(goal)) || goal.is_about_score() && listing.empties() > 12 {
            continue;
        }
        kinds.push(GoalKind::of(goal));
        let scene = scene_of(&listing.puzzle().unwrap());
        assert!(verify(&scene.opening, goal, None, &mut Solver::default()) > 1);
        assert_eq!(scene.answer.len(), 1);
        extents.push(scene.extent);
    }
    assert!(kinds.len() > 9 && extents.contains(&Extent::Whole), "{kinds:?}");
}

#[test]
fn a_tree_that_is_too_large_ends_early_and_says_so() {
    let wide = CATALOGUE.iter().find(|own| own.goal == Some(Goal::Win) && own.empties() == 12);
    let mut puzzle = wide.unwrap().puzzle().unwrap();
    // After the key and the weakest reply, nearly every move wins.
    let mut solver = Solver::default();
    puzzle.game = puzzle.game.clone().then(puzzle.stated_key().unwrap().square);
    let (weakest, _) = *solver.move_scores(puzzle.position()).unwrap().last().unwrap();
    puzzle.game.push(weakest);
    let scene = scene_of(&puzzle);
    assert_ne!(scene.extent, Extent::Whole);
    verify(&scene.opening, Goal::Win, None, &mut solver);
    let page = write(&[Material::Puzzle(puzzle.into())], &REQUEST).unwrap();
    assert!(
        !page.notes.is_empty() && page.html.unwrap().contains("too many branches for this page")
    );
}

#[test]
fn the_whole_course_is_recorded_and_every_exercise_can_be_solved() {
    let course = Vec::from_iter(Course::shipped().lessons.into_iter().map(Material::Lesson));
    let scenes: Vec<_> =
        course.par_iter().flat_map_iter(|own| scenes::of(own, 1, &REQUEST)).collect();
    let mut codes = Vec::new();
    for scene in scenes.into_iter().map(Result::unwrap).filter(|scene| scene.codes.is_some()) {
        let question = scene.opening.question.as_ref().unwrap();
        let outcomes = Vec::from_iter(question.answers.values().map(|frame| frame.outcome));
        let right = outcomes.iter().filter(|&&outcome| outcome != AnswerOutcome::Wrong).count();
        assert!(right > 0 && !scene.answer.is_empty(), "{}", scene.title);
        assert!(right == 1 || matches!(question.form, AnswerForm::Square), "{}", scene.title);
        codes.extend(scene.codes.map(|codes| codes.long));
    }
    let exercises = exercises_of(&course).into_iter();
    assert_eq!(codes, Vec::from_iter(exercises.map(|exercise| exercise.codes.long)));
    assert_eq!(codes.len(), std::collections::BTreeSet::from_iter(&codes).len());
}

#[test]
fn an_authors_text_stays_text() {
    let attack = "</script><img src=x onerror=alert(1)><!-- {{ 7 * 7 }}";
    let text = Some(attack.to_owned());
    let puzzle = Puzzle {
        title: text.clone(),
        hint: text.clone(),
        notes: text.clone(),
        author: text.clone(),
        ..shipped("rulebook-1")
    };
    let request = PageRequest { title: text, ..REQUEST };
    let html = write(&[Material::Puzzle(puzzle.into())], &request).unwrap().html.unwrap();
    assert!(html.contains("7 * 7") && !html.contains("<img") && !html.contains("<!--"));
    assert_eq!(html.matches("</script>").count(), 2);
}
