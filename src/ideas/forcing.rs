//! A corner, or the square of a goal, that a move wins by force: with a threat, or by a squeeze, in
//! which every move that the opponent has gives it.

use super::{levers::anchors, prelude::*};
use crate::board::Symmetry;

/// The run by which a move's player could go on to take a target. One that it made comes first.
pub(super) fn threat_of(study: &Study, played: Played, targets: Squares) -> Option<Run> {
    let made = |run: &Run| (played.changed().contains(run.anchor), run.discs.len());
    let runs = study.in_order(targets).into_iter().flat_map(|target| {
        played.after.pass().runs_to(target.into()).max_by_key(|run| (made(run), run.is_diagonal()))
    });
    runs.max_by_key(made)
}

/// How a move wins a corner, or the square of a goal, by force.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Forcing {
    pub targets: Squares,
    /// How many moves it takes, the first included. It is at least two.
    pub moves: u8,
    /// The play against the toughest defence, which ends on a target.
    pub line: Game,
    /// The run by which the player could take a target at once.
    pub threat: Option<Run>,
}

impl Forcing {
    /// The target that the line ends on.
    pub(super) fn prize(&self) -> Option<Square> {
        self.line.squares().last()
    }

    /// Says that no defence helps, after the last move of `lead`.
    pub(super) fn outcome(&self, lead: &Game) -> Sentence {
        let rest = Goal::taking(self.targets, self.moves - 1);
        Sentence::of(lead, Fact::Forces(self.line.start().to_move(), rest))
    }
}

impl Study<'_> {
    /// How a move forces the square of the goal. With no such goal, it is a new corner in two
    /// moves.
    pub fn forcing(&mut self, played: Played) -> Option<Forcing> {
        let key = (played.before, played.square);
        if !self.forcings.contains_key(&key) {
            let forcing = self.prove_forcing(played);
            self.forcings.insert(key, forcing);
        }
        self.forcings.get(&key)?.clone()
    }

    fn prove_forcing(&mut self, played: Played) -> Option<Forcing> {
        let (mut targets, most) = match self.goal_of(played) {
            Some(goal) if goal.is_only_to_take() => (goal.targets(), goal.moves_left()?),
            None if self.is_about_score() => (Squares::CORNERS - played.before.open_corners(), 2),
            _ => return None,
        };
        require(!targets.contains(played.square))?;
        let moves = (2..=most)
            .find(|&moves| self.ask(|solver| solver.works(played, Goal::OneOf(targets, moves))))?;
        let threat = threat_of(self, played, targets);
        // If the threat itself cannot be parried, the other targets need no mention.
        if let Some(run) = &threat
            && self.ask(|solver| solver.works(played, Goal::Square(run.from, moves)))
        {
            targets = run.from.into();
        }
        // Where the score counts, it matters which of two corners is taken, so that must not depend
        // on how the board is turned. A puzzle's line is the one that the solver plays.
        let turn = if self.is_about_score() { self.orientation } else { Symmetry::Identity };
        let image = played.turned(turn);
        let goal = Goal::OneOf(turn.squares(targets), moves);
        let rest = self.ask(|solver| solver.line_after(image, goal));
        let line = image.line().followed_by(rest).turned(turn.inverse());
        Some(Forcing { targets, moves, line, threat })
    }

    /// For a goal met in two moves: how each reply that touches the threat still lets the player
    /// in.
    pub fn defences(&mut self, played: Played) -> Vec<Sentence> {
        let Some(forcing) = self.forcing(played).filter(|forcing| forcing.moves == 2) else {
            return Vec::new();
        };
        let defence = |reply: Played| {
            let made = |run: &Run| ((run.trapped() & reply.changed()).len(), run.discs.len());
            let run = reply.after.runs_to(forcing.targets).max_by_key(made)?;
            require(!played.threats().contains(run.from) || reply.changed().meets(run.squares()))?;
            let line = played.line().then(reply.square);
            let sentence = match reply.flips() & run.trapped() {
                Squares::NONE => Sentence::supposing(&line),
                discs => Sentence::supposing(&line).and(&line, Fact::Flips(discs)),
            };
            Some(sentence.then(&line.then(run.from), Fact::Plays))
        };
        let replies = self.in_order(played.replies()).into_iter();
        replies.filter_map(|reply| defence(Played::of(played.after, reply))).collect()
    }
}

/// The ideas by which a squeeze is told.
pub(super) const SQUEEZES: [Idea; 4] =
    [Idea::NoSafeMove, Idea::WaitingMove, Idea::PoisonedDisc, Idea::DiagonalControl];

/// The merits of a move that forces a target with no threat, since every reply gives one away.
pub(super) fn squeezing(
    study: &Study,
    lead: &Game,
    played: Played,
    forcing: &Forcing,
) -> Vec<Merit> {
    let them = played.opponent();
    let targets = forcing.targets;
    let given = match played.replies() {
        Squares::NONE => Fact::Has(them, Squares::NONE),
        moves => {
            let given = moves.iter().flat_map(|at| played.after.after(at).legal_moves() & targets);
            Fact::Concedes { side: them, moves, targets: given.collect() }
        }
    };
    let concedes = Sentence::of(lead, given);
    let idle = played.before.pass();
    let holding =
        idle.legal_moves().filter(|reply| !idle.after(reply).legal_moves().meets(targets));
    let squeeze = match holding - played.replies() - played.square {
        _ if holding.is_empty() && !played.old_replies().is_empty() => {
            let opens = match played.safe_replies() {
                Squares::NONE => Fact::OpensSafe(Squares::NONE),
                _ => Fact::Opens(played.new_replies()),
            };
            let waits = Sentence::of(lead, opens).named(Idea::WaitingMove);
            Merit::new(Idea::WaitingMove, Vivid, [waits, concedes.clone()])
        }
        Squares::NONE => {
            Merit::new(Idea::NoSafeMove, Vivid, [concedes.clone().named(Idea::NoSafeMove)])
        }
        closed => {
            let flips = Fact::Flips(anchors(played, closed) & played.flips());
            let closes = Sentence::of(lead, flips).so(lead, Fact::Cannot(them, closed));
            Merit::new(Idea::NoSafeMove, Vivid, [concedes.clone().named(Idea::NoSafeMove), closes])
        }
    };
    // An X-square's own disc is poison to any reply, even one that it has just made possible.
    let diagonal = held_diagonal(lead, played);
    let hopeful = if diagonal.is_some() { played.replies() } else { holding & played.replies() };
    let means = [diagonal, poison(lead, played, study.in_order(hopeful), targets)];
    let with_its_end = |(idea, how)| Merit::new(idea, Stark, [how, concedes.clone()]);
    let merits = means.into_iter().flatten().map(with_its_end).chain([squeeze]);
    merits.map(|merit| merit.winning(forcing.prize())).collect()
}

/// An X-square is safe where its whole diagonal turns one colour.
pub(super) fn held_diagonal(lead: &Game, played: Played) -> Option<(Idea, Sentence)> {
    require(played.before.x_squares().contains(played.square))?;
    let corner = played.square.adjacent_corner()?;
    let diagonal = Ray::towards(corner, played.square);
    require(played.clears(diagonal) && !played.replies().contains(corner))?;
    let closed = Fact::Cannot(played.opponent(), corner.into());
    let how = Sentence::of(lead, Fact::Clears(diagonal)).so(lead, closed);
    Some((Idea::DiagonalControl, how.named(Idea::DiagonalControl)))
}

/// One of some replies has to flip a disc of the move's, over which the target is taken.
fn poison(
    lead: &Game,
    played: Played,
    replies: Vec<Square>,
    targets: Squares,
) -> Option<(Idea, Sentence)> {
    let poisoned = |square: Square| {
        let reply = Played::of(played.after, square);
        let over = reply.after.runs_to(targets).fold(Squares::NONE, |all, run| all | run.trapped());
        let discs = over & reply.flips() & played.changed();
        let flips = Fact::WouldAlsoFlip(played.opponent(), square, discs);
        (!discs.is_empty()).then(|| Sentence::of(lead, flips).named(Idea::PoisonedDisc))
    };
    Some((Idea::PoisonedDisc, replies.into_iter().find_map(poisoned)?))
}
