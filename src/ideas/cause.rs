//! Two moves from one position, and the cause of their difference: change one thing, search again,
//! and see how far the gap closes.

use super::{Continuation, Study, study::Grain};
use crate::board::{Game, Played, Side, Square, Squares};
use crate::solver::LEAST_ESTIMATED_GAP;

/// A cause accounts for at least this share of the gap, and for this many discs.
const LEAST_SHARE: f64 = 1.0 / 3.0;
const LEAST_DISCS: f64 = 1.5;
/// In discs: by so much it has to outweigh the better move's drawback of the same kind.
const LEAST_MARGIN: f64 = 2.0;
/// With more empties than this a move should flip few discs, and with fewer, often many.
pub(super) const LATE_EMPTIES: usize = 22;
/// A square that is played later than this is too far off to be given to either side.
const LATEST_TURN: usize = 4;

/// One change to the board or to the rules, which is tried after each of the two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// These discs are turned back, where the move flipped them.
    Flip(Squares),
    /// The new disc on this X-square is taken off again. A lone corner is hard to estimate.
    Lift(Square),
    /// The opponent may not reply on these squares.
    Reply(Squares),
    /// The player's next move may not be on this square.
    FollowUp(Square),
    /// The same for a corner that the move threatens, and the opponent may reply anew.
    Threat(Square),
    /// The side may pass at its next turn.
    Turn(Side),
    /// The square is given to the side.
    Square(Square, Side),
    /// Nothing is changed: the story is a forced line.
    Proof,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cause {
    pub change: Change,
    /// By how much the gap closes. A proof has no size.
    pub discs: Option<i32>,
    /// The same as a share of the gap, up to 1.
    pub share: f64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ChangeKind {
    DiscOfTheWorse,
    DiscOfTheBetter,
    Reply,
    FollowUp,
    OwnTurn,
    TheirTurn,
    Square,
}

impl ChangeKind {
    /// Whether it tells mistakes from best moves. The other kinds find nearly as much against both.
    fn is_telling(self) -> bool {
        !matches!(self, ChangeKind::DiscOfTheBetter | ChangeKind::FollowUp | ChangeKind::OwnTurn)
    }
}

impl Change {
    pub(super) fn covers(self, other: Change) -> bool {
        match (self, other) {
            (Change::Flip(all), Change::Flip(some)) | (Change::Reply(all), Change::Reply(some)) => {
                (some - all).is_empty()
            }
            _ => self == other,
        }
    }

    /// Whether two changes may be one cause, so that their sizes cannot be added.
    pub fn overlaps(self, other: Change) -> bool {
        self == other || self.squares().meets(other.squares())
    }

    pub fn squares(self) -> Squares {
        match self {
            Change::Flip(squares) | Change::Reply(squares) => squares,
            Change::Lift(square)
            | Change::FollowUp(square)
            | Change::Threat(square)
            | Change::Square(square, _) => square.into(),
            Change::Turn(_) | Change::Proof => Squares::NONE,
        }
    }

    fn kind(self, worse: &Continuation) -> ChangeKind {
        match self {
            Change::Flip(discs) if discs.meets(worse.played.flips()) => ChangeKind::DiscOfTheWorse,
            Change::Flip(_) => ChangeKind::DiscOfTheBetter,
            Change::Reply(_) => ChangeKind::Reply,
            Change::FollowUp(_) => ChangeKind::FollowUp,
            Change::Turn(side) if side == worse.played.side() => ChangeKind::OwnTurn,
            Change::Turn(_) => ChangeKind::TheirTurn,
            Change::Lift(_) | Change::Threat(_) | Change::Square(..) | Change::Proof => {
                ChangeKind::Square
            }
        }
    }

    /// By how many discs it closes the gap between two moves.
    pub(super) fn closes(
        self,
        study: &mut Study,
        better: &Continuation,
        worse: &Continuation,
        grain: Grain,
    ) -> f64 {
        self.gain(study, worse, grain) - self.gain(study, better, grain)
    }

    /// What the change adds to a move's worth, for its player.
    fn gain(self, study: &mut Study, choice: &Continuation, grain: Grain) -> f64 {
        let Played { after, .. } = choice.played;
        let me = choice.played.side();
        let answered = choice.answered().position();
        let (position, changed, ruled_out) = match self {
            Change::Flip(discs) => {
                (after, after.with_flipped(discs & choice.played.flips()), Squares::NONE)
            }
            Change::Reply(squares) => (after, after, squares),
            Change::FollowUp(square) => (answered, answered, square.into()),
            Change::Threat(corner) if choice.played.threats().contains(corner) => {
                let as_it_is = study.weigh(me, answered, Squares::NONE, grain);
                let boards = choice.played.replies().iter().map(|reply| after.after(reply));
                let ignoring = boards.filter(|board| board.legal_moves().contains(corner));
                let gains =
                    ignoring.map(|board| study.weigh(me, board, corner.into(), grain) - as_it_is);
                return gains.fold(0.0, f64::min);
            }
            Change::Turn(side) if side == me => (answered, answered.pass(), Squares::NONE),
            Change::Turn(_) => (after, after.pass(), Squares::NONE),
            Change::Square(square, side) if after.empty().contains(square) => {
                (after, after.with_disc(square, Some(side)), Squares::NONE)
            }
            Change::Lift(square) if square == choice.played.square => {
                (after, after.with_disc(square, None), Squares::NONE)
            }
            Change::Lift(_) | Change::Threat(_) | Change::Square(..) | Change::Proof => return 0.0,
        };
        let gain = study.weigh(me, changed, ruled_out, grain)
            - study.weigh(me, position, Squares::NONE, grain);
        match self {
            // A side passes only if that pays, and loses a choice only at a cost.
            Change::Turn(side) if side == me => gain.max(0.0),
            Change::Turn(_) | Change::FollowUp(_) => gain.min(0.0),
            Change::Reply(_) => gain.max(0.0),
            _ => gain,
        }
    }
}

impl Cause {
    pub const PROOF: Cause = Cause { change: Change::Proof, discs: None, share: 1.0 };

    /// `None` if the change leaves most of the gap as it is.
    pub(super) fn of(change: Change, closed: f64, gap: i32) -> Option<Cause> {
        let discs = closed.min(gap.into());
        let share = discs / f64::from(gap);
        let cause = Cause { change, discs: Some(discs.round() as i32), share };
        (share >= LEAST_SHARE && discs >= LEAST_DISCS).then_some(cause)
    }
}

/// The causes that a rough search finds: the largest first, and the simpler of two equal ones.
/// Every move has its drawbacks, so a cause has to outweigh what the same kinds of change find
/// against the better move.
pub(super) fn causes_of(
    study: &mut Study,
    better: &Continuation,
    worse: &Continuation,
    gap: i32,
) -> Vec<Cause> {
    let mut measure = |better: &Continuation, worse: &Continuation| {
        let changes = changes(study, better, worse).into_iter();
        let sized = |change: Change| (change, change.closes(study, better, worse, Grain::Rough));
        Vec::from_iter(changes.map(sized))
    };
    let found = measure(better, worse);
    let opposed = measure(worse, better);
    let largest = |is_wanted: &dyn Fn(ChangeKind) -> bool| {
        let wanted = opposed.iter().filter(|(change, _)| is_wanted(change.kind(better)));
        wanted.fold(0.0, |most, &(_, closed)| closed.max(most))
    };
    let margin = LEAST_MARGIN.min(gap.into());
    // Estimates cannot tell a cause from a drawback of another kind that is only a little larger.
    let slack = if study.is_exact() { 0.0 } else { LEAST_ESTIMATED_GAP.into() };
    let stands_out = |&(change, closed): &(Change, f64)| {
        closed >= largest(&|kind| kind == change.kind(worse)) + margin
            && closed + slack >= largest(&ChangeKind::is_telling)
    };
    let outstanding = found.into_iter().filter(stands_out);
    let mut causes =
        Vec::from_iter(outstanding.filter_map(|(change, closed)| Cause::of(change, closed, gap)));
    causes.sort_by_key(|cause| std::cmp::Reverse(cause.discs));
    causes
}

/// The changes to try. They are chosen from the board alone, before any idea names them.
fn changes(study: &Study, better: &Continuation, worse: &Continuation) -> Vec<Change> {
    let (me, them) = (better.played.side(), better.played.opponent());
    let empty = better.played.before.empty();
    let mut changes = Vec::from_iter(worse.reply().map(|reply| Change::Reply(reply.square.into())));
    let only_by =
        |one: &Continuation, other: &Continuation| one.played.flips() - other.played.flips();
    let [spoilt, gained] = [only_by(worse, better), only_by(better, worse)];
    let discs = study.in_order(worse.played.flips() | gained).into_iter();
    changes.extend(discs.map(|disc| Change::Flip(disc.into())));
    changes.extend([them, me].map(Change::Turn));
    changes.extend(better.follow_up().map(|next| Change::FollowUp(next.square)));
    let threatened =
        (better.played.threats() - better.played.before.legal_moves()) & Squares::CORNERS;
    changes.extend(study.in_order(threatened).into_iter().map(Change::Threat));
    for square in study.in_order(Squares::RIM & empty) {
        let is_soon =
            |choice: &Continuation| choice.turn_of(square).is_some_and(|at| at <= LATEST_TURN);
        if square.is_corner() || is_soon(better) && is_soon(worse) {
            let gains = better.wins(me, square) && !worse.wins(me, square);
            let is_risked = worse.played.square.adjacent_corner() == Some(square);
            let saves = (worse.wins(them, square) || is_risked) && !better.wins(them, square);
            changes.extend(gains.then_some(Change::Square(square, me)));
            changes.extend(saves.then_some(Change::Square(square, them)));
        }
    }
    let new_disc = worse.played.square;
    let is_early = empty.len() > LATE_EMPTIES;
    let is_an_x_square = worse.played.before.x_squares().contains(new_disc);
    changes.extend((is_early && is_an_x_square).then_some(Change::Lift(new_disc)));
    let opened = worse.played.replies() - better.played.replies();
    let groups = [spoilt & worse.played.frontier(), spoilt, gained].map(Change::Flip);
    for group in groups.into_iter().chain([Change::Reply(opened)]) {
        if group.squares().len() > 1 && !changes.contains(&group) {
            changes.push(group);
        }
    }
    changes
}

#[derive(Debug)]
pub(crate) struct Pair {
    pub better: Continuation,
    pub worse: Continuation,
    /// In discs. Under a goal that is not about the score there is none.
    pub gap: Option<i32>,
    pub causes: Vec<Cause>,
}

impl Pair {
    pub fn of(
        study: &mut Study,
        better: Continuation,
        worse: Continuation,
        gap: Option<i32>,
    ) -> Pair {
        let measured = gap.map(|gap| causes_of(study, &better, &worse, gap));
        Pair { better, worse, gap, causes: measured.unwrap_or(vec![Cause::PROOF]) }
    }

    /// Measures a change by a fine search. `None` if it is no cause after all.
    pub fn confirm(&self, study: &mut Study, change: Change) -> Option<Cause> {
        let closed = change.closes(study, &self.better, &self.worse, Grain::Fine);
        Cause::of(change, closed, self.gap?)
    }

    /// Puts a finer measure of a change in the place of the rough one.
    pub fn revise(&mut self, change: Change, cause: Option<Cause>) {
        self.causes.retain(|cause| cause.change != change);
        let at =
            self.causes.partition_point(|larger| larger.discs > cause.and_then(|own| own.discs));
        self.causes.splice(at..at, cause);
    }

    /// The player's side.
    pub(super) fn me(&self) -> Side {
        self.better.played.side()
    }

    pub(super) fn them(&self) -> Side {
        self.me().other()
    }

    /// The line of no moves, for claims about the position itself.
    pub(super) fn start(&self) -> Game {
        Game::new(self.better.played.before)
    }

    pub(super) fn empties(&self) -> usize {
        self.better.played.before.empty().len()
    }

    /// The largest cause that lies within one of these changes. A proof matches every change.
    pub(super) fn cause(&self, changes: impl IntoIterator<Item = Change>) -> Option<Cause> {
        let changes = Vec::from_iter(changes);
        let is_meant = |cause: &&Cause| {
            cause.change == Change::Proof || changes.iter().any(|own| own.covers(cause.change))
        };
        self.causes.iter().find(is_meant).copied()
    }

    /// The change that rules out the best reply to the worse move.
    pub(super) fn no_reply(&self) -> Change {
        Change::Reply(self.worse.reply().map(|reply| reply.square).into_iter().collect())
    }
}
