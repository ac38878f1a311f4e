//! A corner that is taken, given, defended or sacrificed.

use super::{forcing::held_diagonal, levers::anchors, prelude::*};

/// A corner that falls later than this has too many causes to blame on one move.
const LATEST_TURN: usize = 7;

/// The move takes a corner, or the square of its goal.
pub(super) fn taken(study: &mut Study, lead: &Game, played: Played) -> Option<Merit> {
    let targets = study.goal_of(played).map_or(Squares::CORNERS, Goal::targets);
    require(targets.contains(played.square))?;
    let takes = Sentence::of(lead, Fact::Plays);
    let merit = if played.square.is_corner() {
        let secures = takes.and(lead, Fact::Secures(played.new_stable()));
        Merit::new(Idea::OpenCorner, Stark, [secures])
    } else {
        let flips = Sentence::of(lead, Fact::FlipsOnly(played.flips()));
        Merit::new(Idea::Access, Stark, [flips])
    };
    Some(merit.winning(Some(played.square)))
}

/// The move stops the one with which the opponent would take or force a corner.
pub(super) fn defended(study: &mut Study, lead: &Game, played: Played) -> Option<Merit> {
    let Some(Goal::Defend(moves)) = study.goal_of(played) else { return None };
    let idle = played.before.pass();
    let goal = study.ask(|solver| solver.quickest(idle, Goal::Corner(moves)))?;
    let attacks = study.ask(|solver| solver.key_squares(idle, goal));
    let attack = *study.in_order(attacks).first()?;
    let them = played.opponent();
    let start = lead.prefix(lead.moves().len() - 1);
    let how = if attack == played.square {
        Sentence::of(&start, Fact::Can(them, attack)).but(lead, Fact::Plays)
    } else if !played.replies().contains(attack) {
        let anchors = anchors(played, attack.into());
        Sentence::of(lead, Fact::Flips(anchors)).so(lead, Fact::Cannot(them, attack.into()))
    } else {
        let tried = lead.clone().then(attack);
        let corners = Played::of(idle, attack).threats() & Squares::CORNERS;
        let board = tried.position();
        let holds = |parry| !board.after(parry).legal_moves().meets(Squares::CORNERS);
        let parry = *study.in_order(board.legal_moves().filter(holds)).first()?;
        let parried = tried.clone().then(parry);
        let answers = Sentence::supposing(&tried).then(&parried, Fact::Plays);
        match corners & parried.position().empty() {
            Squares::NONE => answers,
            corners => answers.and(&parried, Fact::Cannot(them, corners)),
        }
    };
    Some(Merit::new(Idea::CornerDefence, Stark, [how.named(Idea::CornerDefence)]))
}

/// The corners that the worse move loses and the better one keeps.
pub(super) fn given(study: &mut Study, pair: &Pair) -> Vec<Story> {
    let minds_corners = match study.measure {
        Measure::Goal(goal) => goal.is_only_to_take() || matches!(goal, Goal::Defend(_)),
        _ => true,
    };
    if !minds_corners {
        return Vec::new();
    }
    let corners = study.in_order(Squares::CORNERS & pair.worse.played.after.empty());
    corners.into_iter().filter_map(|corner| gift(study, pair, corner)).collect()
}

fn gift(study: &mut Study, pair: &Pair, corner: Square) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let (played, them, first) = (worse.played, pair.them(), worse.first());
    let is_open = played.replies().contains(corner);
    require(!better.wins(them, corner) && !study.is_answer(better.played, corner))?;
    let fall = match worse.turn_of(corner) {
        _ if study.is_answer(played, corner) => first.clone().then(corner),
        _ if !worse.wins(them, corner) => return None,
        _ if is_open => first.clone(),
        Some(turn) if turn <= LATEST_TURN => worse.line.through(corner),
        _ => return None,
    };
    require(study.is_about_score() || fall.moves().len() > 1)?;
    let taken = fall.taken_by(them, corner).map_or(played.after, |taken| taken.before);
    let blame = |run: &Run| (run.discs[0] == played.square, played.changed().meets(run.trapped()));
    let run = taken.runs_to(corner.into()).max_by_key(blame)?;
    let was_open = played.old_replies().contains(corner);
    let flips = Change::Flip(played.flips() | better.played.flips());
    let is_beside = run.discs[0] == played.square;
    let lifted = is_beside.then_some(Change::Lift(played.square));
    let changes = [Change::Square(corner, them), Change::Reply(corner.into())];
    let cause = pair
        .cause(changes.into_iter().chain(lifted))
        .or_else(|| pair.cause([flips]).filter(|by| by.change.squares().meets(run.squares())))?;
    let falls = if fall == first { Fact::Can(them, corner) } else { Fact::Plays };
    let (idea, lost) = if is_beside && !was_open {
        let idea = if run.is_diagonal() { Idea::XSquare } else { Idea::CSquare };
        let beside = Sentence::of(&first, Fact::Beside(corner));
        (idea, if is_open { beside.so(&fall, falls) } else { beside.and(&fall, falls) })
    } else if was_open {
        require(better.played.square != corner)?;
        (Idea::CornerDefence, Sentence::of(&fall, falls))
    } else {
        let discs = played.changed() & run.trapped();
        // A disc beside the corner is one that its player would not have flipped by choice.
        let idea = if played.flips().contains(run.discs[0]) {
            Idea::PoisonedDisc
        } else {
            Idea::OpenCorner
        };
        let opening = match discs - played.square {
            _ if discs.is_empty() => return None,
            Squares::NONE => Sentence::of(&fall, falls),
            discs => Sentence::of(&first, Fact::Flips(discs)).so(&fall, falls),
        };
        (idea, if idea == Idea::PoisonedDisc { opening.named(idea) } else { opening })
    };
    let plainness = if fall.moves().len() <= 4 { Stark } else { Plain };
    Some(Story::fault(idea, plainness, cause).worse([lost]).better(kept(pair, corner, was_open)))
}

/// The worse move is an X-square, whose corner is at risk long before it falls.
pub(super) fn risked(study: &mut Study, pair: &Pair) -> Vec<Story> {
    let Pair { better, worse, .. } = pair;
    let (played, first) = (worse.played, worse.first());
    let mut story = || {
        require(played.before.x_squares().contains(played.square))?;
        let corner = played.square.adjacent_corner()?;
        require(!better.wins(pair.them(), corner) && worse.taker(corner) != Some(pair.me()))?;
        require(better.played.square.adjacent_corner() != Some(corner))?;
        let cause =
            pair.cause([Change::Lift(played.square), Change::Square(corner, pair.them())])?;
        let diagonal = Fact::Threatens(Ray::towards(corner, played.square));
        let comes_at_it = |turn: &Played| {
            let is_over_it = |run: Run| run.discs[0] == played.square;
            turn.side() == pair.them() && turn.after.pass().runs_to(corner.into()).any(is_over_it)
        };
        let beside = Sentence::of(&first, Fact::Beside(corner));
        let exposed = if played.replies().contains(corner) {
            beside.so(&first, Fact::Can(pair.them(), corner))
        } else {
            match worse.line.prefix(LATEST_TURN + 1).placed().find(comes_at_it) {
                Some(attack) => beside.and(&worse.line.through(attack.square), diagonal),
                None => beside,
            }
        };
        let kept = kept(pair, corner, false).filter(|_| !study.is_answer(better.played, corner));
        Some(Story::fault(Idea::XSquare, Plain, cause).worse([exposed]).better(kept))
    };
    found([story()])
}

/// The better move is an X-square that the colour of its diagonal makes safe.
pub(super) fn held_off(_: &mut Study, pair: &Pair) -> Vec<Story> {
    let Pair { better, worse, .. } = pair;
    let story = || {
        let (idea, holds) = held_diagonal(&better.first(), better.played)?;
        let corner = better.played.square.adjacent_corner()?;
        require(better.turn_of(corner) != Some(3) || better.taker(corner) == Some(pair.me()))?;
        let diagonal = Ray::towards(corner, better.played.square).squares();
        let cause = pair.cause([Change::Flip(better.played.flips() & diagonal)])?;
        Some(Story::merit(idea, Stark, cause).better([holds]).worse(worse.tell_reply()))
    };
    found([story()])
}

/// How the better move keeps a corner from the opponent.
fn kept(pair: &Pair, corner: Square, was_open: bool) -> Option<Sentence> {
    let (played, first) = (pair.better.played, pair.better.first());
    let closed = Fact::Cannot(pair.them(), corner.into());
    if played.square == corner {
        Some(Sentence::of(&first, Fact::Plays))
    } else if played.replies().contains(corner) {
        None
    } else if was_open {
        let anchors = anchors(played, corner.into());
        let defends = Sentence::of(&first, Fact::Flips(anchors)).so(&first, closed);
        Some(defends.named(Idea::CornerDefence))
    } else {
        Some(Sentence::of(&first, closed))
    }
}

/// The better move lets a corner go, and is repaid by its next move, beside that corner.
pub(super) fn sacrificed(study: &mut Study, pair: &Pair) -> Vec<Story> {
    let Pair { better, worse, .. } = pair;
    let (me, first) = (pair.me(), better.first());
    let offered = study.in_order(better.played.new_replies() & Squares::CORNERS);
    let story = |corner: Square| {
        require(!worse.played.replies().contains(corner))?;
        require(study.is_answer(better.played, corner) || better.wins(pair.them(), corner))?;
        let taken = first.clone().then(corner);
        let line = study.play_on(taken.clone());
        let next = line.turn(2)?;
        require(next.square.lines().contains(corner) && Squares::RIM.contains(next.square))?;
        let returned = line.prefix(3);
        let region = better.played.before.region_of(corner);
        let other_corner = Ray::towards(corner, next.square).end();
        let gain = Sentence::supposing(&taken).then(&returned, Fact::Plays);
        let gain = if next.square.is_corner() {
            gain
        } else if other_corner.is_corner()
            && line.taken_by(me, other_corner).is_some()
            && !worse.wins(me, other_corner)
        {
            gain.and(&line.through(other_corner), Fact::Gets(me, other_corner.into()))
        } else if returned.last_in(region) == Some(next) {
            gain.and(&returned, Fact::GetsLast(me, region, next.square))
        } else {
            require(next.new_stable().len() >= 3)?;
            gain.and(&returned, Fact::Secures(next.new_stable()))
        };
        let cause = pair.cause([
            Change::FollowUp(next.square),
            Change::Turn(pair.them()),
            Change::Square(corner, pair.them()),
            Change::Square(other_corner, me),
            Change::Square(next.square, me),
        ])?;
        let offers = Sentence::of(&first, Fact::Named(Idea::Sacrifice));
        let sentence = Sentence { claims: [offers.claims, gain.claims].concat() };
        let story = Story::merit(Idea::Sacrifice, Vivid, cause);
        Some(story.better([sentence]).worse(worse.tell_reply()))
    };
    offered.into_iter().filter_map(story).collect()
}
