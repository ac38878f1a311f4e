//! Machines on which a player does things at random, and what must hold when they merge.

use fastrand::Rng;

use super::{skill::Skills, *};
use crate::{
    board::{Game, Side, testing::game},
    game::{Level, Match},
    lesson::Course,
    notation::{Tags, Variations},
    puzzle::{CATALOGUE, Library, Puzzle},
};

pub(crate) const NOW: Now = Now { seconds: 100 * DAY, utc_offset: 0 };
/// The shortest whole game.
pub(crate) const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

pub(crate) fn match_after(moves: &str) -> Match {
    Match { given: 0, ..Match::new(game(moves), Side::White, Level::STRONGEST, 7) }
}

pub(crate) fn analysis(name: &str, lines: &[&str]) -> SavedAnalysis {
    let mut variations = Variations::new(game(lines[0]));
    lines.iter().for_each(|line| variations.add(game(line)));
    SavedAnalysis { name: name.into(), variations, tags: Tags::default(), shown: game("f5") }
}

pub(crate) fn attempt_at(
    puzzle: &Puzzle,
    misses: u32,
    now: Now,
    ledger: &mut Ledger,
) -> SavedAttempt {
    let stamp = ledger.stamp(now);
    SavedAttempt {
        misses,
        ..SavedAttempt::clean(puzzle, now, stamp, &mut Rng::with_seed(stamp.0 as u64))
    }
}

pub(crate) fn text_of(ledger: &Ledger) -> String {
    serde_json::to_string(&Export::of(ledger.progress())).unwrap()
}

pub(crate) fn import(ledger: &mut Ledger, text: &str) -> Imported {
    ledger.import(text, NOW).unwrap().unwrap()
}

/// All that is stored, and all that follows from it.
pub(crate) fn all_of(ledger: &Ledger) -> String {
    let progress = ledger.progress();
    let attempts = progress.attempts();
    let overdue = Vec::from_iter(attempts.overdue(NOW));
    let derived = (attempts.summary(NOW), overdue, progress.analyses(), progress.repertoire());
    format!("{} {derived:?} {:?}", text_of(ledger), progress.game_to_resume())
}

/// One thing that a player might do, on a machine whose clock is not to be trusted.
pub(crate) fn something_done(ledger: &mut Ledger, random: &mut Rng) -> Vec<Change> {
    let now = Now { seconds: random.i64(60..100) * DAY, utc_offset: 0 };
    let progress = ledger.progress().clone();
    let stamp = ledger.stamp(now);
    let moves = game(["f5d6c3", "f5d6c5", "f5f6e6"][random.usize(..3)]);
    let line = Line { side: Side::Black, stem: moves.prefix(2), moves, tries: Vec::new() };
    let puzzle = CATALOGUE[900 * random.usize(..8)].puzzle().unwrap();
    let change = match random.u8(..15) {
        0..3 => Change::Attempt(attempt_at(&puzzle, random.u32(..2), now, ledger)),
        3 => {
            let Some(last) = progress.attempts().all().pop() else { return Vec::new() };
            Change::Attempt(SavedAttempt { hints: last.hints + 1, ..last })
        }
        4 | 5 => {
            let state = match_after(&WIPE_OUT[..[2, 6, 10, 18][random.usize(..4)]]);
            let saved = SavedGame::new(GameId::new(random), &state, now, stamp);
            let earlier = progress.game_to_resume().cloned().map(SavedGame::superseded);
            return earlier.into_iter().chain([saved]).map(Change::Game).collect();
        }
        6 => {
            Change::analysis(&analysis("T", &[["f5d6", "f5f6", "f5f4"][random.usize(..3)]]), stamp)
                .1
        }
        7 => {
            let Some((id, _)) = random.choice(progress.analyses()) else { return Vec::new() };
            progress.removal_of(id, stamp).unwrap()
        }
        8 => {
            return vec![
                Change::line(&line, stamp),
                Change::recall(&line, Try { time: now.seconds, is_clean: random.bool() }),
            ];
        }
        9 => Change::line_removed(&line, stamp),
        10 => {
            static COURSE: std::sync::LazyLock<Course> = std::sync::LazyLock::new(Course::shipped);
            let place =
                Place { step: random.usize(..5), is_done: random.bool(), ..Place::default() };
            return Change::place(&COURSE.lessons[random.usize(..2)], place, stamp);
        }
        11 => {
            let mut trainer = Trainer::new(Mode::any_training(), random.u64(..));
            trainer.finish(&attempt_at(&puzzle, 0, now, ledger));
            trainer.saved(stamp).unwrap()
        }
        12 | 13 => {
            let text = ["", "early", "late"][random.usize(..3)].into();
            return progress.noting(&Note { side: line.side, line: line.stem, text }, stamp);
        }
        _ => {
            let kind = if random.bool() { QuizKind::Counting } else { QuizKind::Judging };
            let count = SavedAnswer {
                stamp,
                serial: 0,
                moves: random.u8(1..9),
                is_right: random.bool(),
                kind,
            };
            let milestone = Change::Milestone(Milestone::repeats(now.day()));
            return vec![Change::Count(count), Change::Streak(random.u32(..9)), milestone];
        }
    };
    vec![change, Change::Day(now.day())]
}

fn do_things(ledger: &mut Ledger, count: usize, random: &mut Rng) -> Vec<Change> {
    let mut all = Vec::new();
    for _ in 0..count {
        let changes = something_done(ledger, random);
        ledger.record(changes.clone());
        all.extend(changes);
    }
    all
}

fn machine() -> Ledger {
    Ledger::open(NoJournal)
}

#[test]
fn changes_give_the_same_progress_in_any_order_and_any_number_of_times() {
    for seed in 0..40 {
        let mut random = Rng::with_seed(seed);
        let mut changes = do_things(&mut machine(), 30, &mut random);
        changes.extend(do_things(&mut machine(), 30, &mut random));
        let mut at_once = machine();
        at_once.record(changes.clone());

        changes.extend_from_within(..random.usize(..changes.len()));
        random.shuffle(&mut changes);
        let mut one_by_one = machine();
        for change in &changes {
            one_by_one.record([serde_json::from_value(serde_json::json!(change)).unwrap()]);
        }
        assert_eq!(all_of(&one_by_one), all_of(&at_once), "seed {seed}");
        assert_eq!(at_once.progress().clone().apply(changes), []);
    }
}

#[test]
fn machines_converge_and_no_older_export_changes_them() {
    for seed in 0..40 {
        let mut random = Rng::with_seed(seed);
        let mut machines = [machine(), machine(), machine()];
        let mut exports = Vec::<String>::new();
        for _ in 0..12 {
            let own = &mut machines[random.usize(..3)];
            do_things(own, 5, &mut random);
            if let Some(older) = random.choice(&exports) {
                import(own, older);
            }
            exports.push(text_of(own));
        }
        let latest = machines.each_ref().map(text_of);
        for own in &mut machines {
            let mut others = latest.clone();
            random.shuffle(&mut others);
            for text in &others {
                import(own, text);
            }
        }
        let expected = all_of(&machines[0]);
        assert!(machines.iter().all(|own| all_of(own) == expected), "seed {seed}");

        let mut fresh = machine();
        import(&mut fresh, &text_of(&machines[0]));
        for older in &exports {
            assert_eq!(import(&mut fresh, older), Imported::default());
        }
        assert_eq!(all_of(&fresh), expected, "seed {seed}");
    }
}

#[test]
fn the_ratings_are_those_of_the_first_tries_in_the_order_made_whatever_the_clock_said() {
    let mut ledger = machine();
    let mut expected = Skills::default();
    let mut tried = std::collections::HashSet::new();
    for change in do_things(&mut ledger, 250, &mut Rng::with_seed(1)) {
        if let Change::Attempt(attempt) = change
            && tried.insert(attempt.identity.clone())
        {
            let all = ledger.progress().attempts().all();
            let as_it_ended = all.iter().find(|own| own.stamp == attempt.stamp).unwrap();
            let result = Try { time: attempt.finished_at, is_clean: as_it_ended.is_clean() };
            expected.rate(attempt.rating.unwrap(), &attempt.themes, result);
        }
    }
    assert_eq!((ledger.progress().attempts().skills(), tried.len()), (&expected, 8));
}

#[test]
fn two_analyses_of_one_name_stay_two() {
    let mut machines = [machine(), machine()];
    for (own, line) in machines.iter_mut().zip(["f5d6", "f5f6"]) {
        let change = Change::analysis(&analysis("T", &[line]), own.stamp(NOW)).1;
        own.record([change]);
    }
    for turn in 0..10 {
        let text = text_of(&machines[turn % 2]);
        import(&mut machines[1 - turn % 2], &text);
    }
    for own in machines {
        let names = own.progress().analyses().into_iter().map(|(_, saved)| saved.name);
        assert_eq!(Vec::from_iter(names), ["T", "T (2)"]);
    }
}

#[test]
fn an_export_from_before_ids_brings_each_thing_once_and_only_its_latest_stage() {
    let export = |moves: &str, time: u32, lines: &str| {
        let start = Game::default().start();
        let attempt = r#"{"puzzle":null,"identity":"x","solved":true,"misses":0,"hints":0,"rating":null,"themes":[],"finished_at":5}"#;
        format!(
            r#"{{"format":1,"attempts":[{attempt},{attempt}],"lessons":[],"best_streak":0,
            "games":[{{"start":"{start}","moves":"{moves}","player":"black","level":3,"coached":true,
                "seed":1,"finished":false,"updated_at":{time}}}],
            "analyses":[{{"name":"T","start":"{start}","lines":[{lines}],"shown":""}}]}}"#
        )
    };
    let earlier = export("f5 f6", 10, r#""f5 d6""#);
    let later = export("f5 f6 e6 f4", 20, r#""f5 d6", "f5 f6""#);
    let mut ledger = machine();
    assert_eq!(
        import(&mut ledger, &later),
        Imported { attempts: 2, games: 1, analyses: 1, ..Imported::default() }
    );
    let before = all_of(&ledger);
    for text in [&later, &earlier] {
        assert_eq!(import(&mut ledger, text), Imported::default());
    }
    assert_eq!(all_of(&ledger), before);

    // An analysis that is removed stays so, and so does a move that was taken back.
    let mut emptied = machine();
    import(&mut emptied, &later);
    let removal = emptied.progress().removal_of(emptied.progress().analyses()[0].0, Stamp(99));
    emptied.record(removal);
    assert_eq!(import(&mut emptied, &earlier), Imported::default());
    let taken_back = export("f5 f6", 30, r#""f5 d6""#);
    for order in [[&later, &taken_back], [&taken_back, &later]] {
        let mut own = machine();
        for text in order {
            import(&mut own, text);
        }
        let games = own.progress().unfinished_games().map(|saved| saved.game().unwrap().line);
        assert_eq!(Vec::from_iter(games), [game("f5f6")]);
    }
    let mut copy = machine();
    import(&mut copy, &later);
    assert_eq!(
        import(&mut copy, &text_of(&emptied)),
        Imported { removed_analyses: 1, ..Imported::default() }
    );

    // Another machine had only got as far as the earlier stage when it was upgraded.
    let mut laptop = machine();
    import(&mut laptop, &earlier);
    import(&mut laptop, &text_of(&ledger));
    let export = serde_json::json!(Export::of(laptop.progress()));
    assert_eq!(
        Vec::from_iter(export["games"].as_array().unwrap().iter().map(|own| &own["moves"])),
        ["f5 f6 e6 f4"]
    );
    assert_eq!(laptop.progress().attempts().count(), 2);
}

#[test]
fn a_day_is_the_players_own() {
    let evening = Now { seconds: 100 * DAY + 23 * 3600, utc_offset: 0 };
    let days = [-24, 0, 1].map(|hours| Now { utc_offset: hours * 3600, ..evening }.day());
    assert_eq!(days, [99, 100, 101]);
}

#[test]
fn missed_puzzles_come_back_though_their_ids_lead_nowhere() {
    let mut ledger = machine();
    let earlier = Now { seconds: 50 * DAY, ..NOW };
    let ids = (0..60).map(|at| format!("pack-{at}")).chain(["rulebook-1".into()]);
    for (listing, id) in CATALOGUE.iter().zip(ids) {
        let miss = attempt_at(&listing.puzzle().unwrap(), 1, earlier, &mut ledger);
        let no_puzzle = SavedAttempt { identity: "no puzzle".into(), ..miss.clone() };
        ledger.record([SavedAttempt { puzzle: Some(id), ..miss }, no_puzzle].map(Change::Attempt));
    }
    assert_eq!(ledger.progress().attempts().due(NOW), 61);

    let mut trainer = Trainer::new(Mode::any_training(), 0);
    for _ in 0..2 * 61 {
        let puzzle = trainer.next(ledger.progress(), &Library::shipped, NOW).unwrap();
        assert!(ledger.progress().attempts().result_at(&puzzle).is_some() || !trainer.is_repeat());
        let clean = attempt_at(&puzzle, 0, NOW, &mut ledger);
        ledger.record([Change::Attempt(clean)]);
    }
    assert_eq!(ledger.progress().attempts().due(NOW), 0);
}

#[test]
fn time_away_makes_the_rating_less_sure_and_quicker_to_move() {
    let mut skills = Skills::default();
    for at in 0..40 {
        skills.rate(1000, &[], Try { time: NOW.seconds, is_clean: at % 2 == 0 });
    }
    let in_a_year = Now { seconds: NOW.seconds + 365 * DAY, ..NOW };
    let [fresh, rusty] = [NOW, in_a_year].map(|now| skills.aged_to(now).overall);
    // Glickman's step for a period without games, on his own scale, once for each day.
    let expected = (0..365).fold(fresh.deviation / 173.7178, |phi, _| phi.hypot(fresh.volatility));
    assert!((rusty.deviation - 173.7178 * expected).abs() < 0.01 && rusty.rating == fresh.rating);
    assert_eq!(skills.aged_to(Now::default()).overall.deviation, fresh.deviation);

    let [soon, late] = [NOW, in_a_year].map(|now| {
        let mut after = skills.clone();
        after.rate(1000, &[], Try { time: now.seconds, is_clean: false });
        fresh.rating - after.overall.rating
    });
    assert!(late > 2.0 * soon, "{late} and {soon}");
}
