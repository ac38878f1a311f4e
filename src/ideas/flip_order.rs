//! Of two squares, one has to come first, because the other would change what it flips.

use std::cmp::Reverse;

use super::{Weight, prelude::*};

const LEAST_LOST: usize = 2;
/// Two lines that meet again later than this are too long to compare over the board.
const LONGEST_TRANSPOSITION: usize = 4;
/// In turns after they meet.
const LATEST_EFFECT: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FlipOrder {
    /// The move flips `disc`, which cuts short the run of the move that should have come first.
    Cuts { disc: Square, run: Run, is_same_region: bool },
    /// Played `in_time`, the move flips this run, and keeps these discs of it. Now it does not.
    TooEarly { in_time: Played, run: Run, kept: Squares },
    /// The other move flips this run now, and keeps these discs of it. Played later, it does not.
    TooLate { run: Run, kept: Squares },
    /// Both moves lead to the same squares being filled, but this way `disc` has the other colour,
    /// which changes what the move `affected` flips.
    Transposed { filled: Squares, disc: Square, affected: Played },
    /// The same, but this way the opponent flips this run.
    Swept { filled: Squares, run: Run },
}

impl Recognised for FlipOrder {
    const NAME: &'static str = "flip-order";
    const LESSON: LessonId = LessonId::new("counting");

    fn faults(study: &mut Study, this: Played, other: Played) -> Vec<Clue<Self>> {
        if !study.is_exact() {
            return transposed(study, this, other);
        }
        let mut runs = this.before.runs(other.square);
        runs.sort_few_by_key(|run| Reverse(run.discs.len()));
        let mut clues: Vec<_> =
            runs.into_iter().filter_map(|run| cut_short(study, this, other, run)).collect();
        clues.extend(found([too_early(study, this, other), too_late(study, this, other)]));
        clues.extend(transposed(study, this, other));
        clues
    }
}

fn cut_short(study: &mut Study, this: Played, other: Played, run: Run) -> Option<Clue<FlipOrder>> {
    let cut = run.discs.iter().position(|&disc| this.flips().contains(disc))?;
    let line = study.line(this);
    let later = line.taken_by(this.side(), other.square);
    require(later.is_some() || study.line(other).taken_by(this.side(), this.square).is_some())?;
    let behind: Squares = run.discs[cut..].iter().copied().collect();
    let lost = behind - this.flips() - later.map_or(Squares::NONE, Played::flips);
    require(lost.len() >= LEAST_LOST)?;
    let what_if = WhatIf::Undone(behind & this.flips());
    let is_same_region = this.before.region_of(this.square).contains(other.square);
    let squares = run.trapped() | this.square;
    let shown = line.through(other.square);
    let point = FlipOrder::Cuts { disc: run.discs[cut], run, is_same_region };
    Some(Clue::new(point, squares, shown, what_if).about(this.square))
}

/// Where two lines fill the same squares, only the flips differ. Each set of them gets a test.
fn transposed(study: &mut Study, this: Played, other: Played) -> Vec<Clue<FlipOrder>> {
    if !study.is_about_score() {
        return Vec::new();
    }
    let line = study.line(this);
    let other_line = study.line(other);
    let meets = |&turns: &usize| {
        let [here, there] = [&line, &other_line].map(|line| line.prefix(turns).position());
        here.empty() == there.empty() && here.to_move() == there.to_move()
    };
    let Some(turns) = (2..=LONGEST_TRANSPOSITION).find(meets) else { return Vec::new() };
    let shown = line.prefix(turns);
    let here = shown.position();
    let there = other_line.prefix(turns).position();
    let filled: Squares = shown.squares().collect();
    let differing = here.discs(this.side()) ^ there.discs(this.side());
    let lost = differing & here.discs(this.opponent());
    let clue = |point, discs: Squares, line| {
        let what_if = WhatIf::Instead(here.with_flipped(discs));
        Clue::new(point, discs | filled, line, what_if).about(this.square).minor()
    };
    let answers = shown.placed().filter(|turn| turn.side() == this.opponent());
    let mut runs: Vec<Run> = answers.flat_map(|turn| turn.before.runs(turn.square)).collect();
    runs.retain(|run| run.discs.len() >= LEAST_LOST && (run.trapped() - lost).is_empty());
    runs.sort_few_by_key(|run| Reverse(run.discs.len()));
    let swept = |run: Run| {
        clue(FlipOrder::Swept { filled, run: run.clone() }, run.trapped(), shown.clone())
    };
    let one_disc = |disc: Square| {
        let depends_on_it = |turn: &Played| {
            let flips = turn.before.with_flipped(disc.into()).flips(turn.square);
            flips.is_empty() || flips - disc != turn.flips() - disc
        };
        let affected = line.placed().skip(turns).take(LATEST_EFFECT).find(depends_on_it)?;
        let point = FlipOrder::Transposed { filled, disc, affected };
        Some(clue(point, disc.into(), line.through(affected.square)))
    };
    let discs = study.in_order(differing - filled);
    runs.into_iter().map(swept).chain(discs.into_iter().filter_map(one_disc)).collect()
}

fn too_early(study: &mut Study, this: Played, other: Played) -> Option<Clue<FlipOrder>> {
    let in_time = study.line(other).taken_by(this.side(), this.square)?;
    let (run, kept) = run_missed(study, in_time, this, [other, this])?;
    let squares = run.squares();
    let what_if = uncounted(this, kept);
    let point = FlipOrder::TooEarly { in_time, run, kept };
    let clue = Clue::new(point, squares, study.line(this), what_if);
    Some(clue.about(this.square).minor())
}

fn too_late(study: &mut Study, this: Played, other: Played) -> Option<Clue<FlipOrder>> {
    let line = study.line(this);
    let late = line.taken_by(this.side(), other.square)?;
    let (run, kept) = run_missed(study, other, late, [other, this])?;
    let squares = run.squares();
    let what_if = uncounted(this, kept);
    let shown = line.through(other.square);
    let clue = Clue::new(FlipOrder::TooLate { run, kept }, squares, shown, what_if);
    Some(clue.about(this.square).weighing(Weight::Last))
}

/// Of two times to play one square, the run that only the right time flips, with those of its discs
/// that the better move ends with and the worse one does not.
fn run_missed(
    study: &mut Study,
    in_time: Played,
    mistimed: Played,
    [better, worse]: [Played; 2],
) -> Option<(Run, Squares)> {
    let [won, left] = [better, worse].map(|played| study.line(played).position());
    let gained = won.discs(better.side()) - left.discs(better.side());
    let runs = in_time.before.runs(in_time.square).into_iter();
    runs.map(|run| (run.clone(), (run.trapped() & gained) - mistimed.flips()))
        .filter(|(_, kept)| kept.len() >= LEAST_LOST)
        .max_by_key(|(run, kept)| (kept.len(), run.discs.len()))
}

fn uncounted(this: Played, discs: Squares) -> WhatIf {
    WhatIf::Twisted(Rule::Uncounted(discs).applied_to(this.side()))
}
