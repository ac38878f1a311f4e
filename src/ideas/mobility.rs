//! Who has moves to spare: a tempo, and the count of safe moves.

use super::{
    frontier::{MIDGAME_EMPTIES, flips_and_opens, is_quiet, opens_up},
    levers::anchors,
    prelude::*,
};

/// With fewer empties than this, whose turn it is comes down to parity.
const TEMPO_EMPTIES: usize = 11;
/// So few safe moves can be counted at a glance, and will soon run out.
const FEW_MOVES: usize = 3;

/// The safe moves that a move gives the opponent.
fn opened(played: Played) -> Squares {
    played.safe_replies() - played.before.safe_moves(played.opponent())
}

/// Says that a move gives the opponent no useful new move, if that is so.
pub(super) fn opens_nothing(played: Played) -> Option<Fact> {
    let new = played.new_replies();
    let risky = played.after.x_squares() | played.after.c_squares();
    match opened(played) {
        _ if new.is_empty() => Some(Fact::Opens(new)),
        Squares::NONE => Some(Fact::OpensSafe(Squares::NONE)),
        _ => (new.len() <= 2 && (new - risky).is_empty()).then_some(Fact::OpensOnlyRisky(new)),
    }
}

/// The last move of a line as a spare one, with the edge that it captures if it does.
fn spare_move(line: &Game, played: Played, spare: Fact) -> Sentence {
    let is_captured = |edge: &Ray| (played.flips() & edge.squares()).len() > 1;
    let sentence = match Ray::edges_from(played.square).find(is_captured) {
        Some(edge) => Sentence::of(line, Fact::Captures(edge)).and(line, spare),
        None if line.moves().len() > 1 => Sentence::playing(line).and(line, spare),
        None => Sentence::of(line, spare),
    };
    sentence.named(Idea::Tempo)
}

/// A move that gives the opponent nothing new, where to move is a burden.
pub(super) fn tempo(_: &mut Study, pair: &Pair) -> Vec<Story> {
    if pair.empties() < TEMPO_EMPTIES {
        return Vec::new();
    }
    found([gained(pair), conceded(pair), lost_on_the_edge(pair), burden(pair), burdened(pair)])
}

fn gained(pair: &Pair) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let spare = opens_nothing(better.played)?;
    let given = worse.played.new_replies();
    require(
        opens_nothing(worse.played).is_none()
            || opened(better.played).is_empty() && !opened(worse.played).is_empty(),
    )?;
    // A move that the opponent gets either way is not the difference.
    require(!(given - better.played.replies()).is_empty())?;
    let burden = pair.cause([Change::Turn(pair.them())]);
    let is_on_the_rim = Squares::RIM.contains(better.played.square);
    let captured = Change::Flip(better.played.flips() & Squares::RIM);
    let opening = [Change::Reply(given), Change::Flip(worse.played.flips()), captured];
    let cause = burden
        .or(pair.cause(opening).filter(|_| is_on_the_rim && !better.played.square.is_corner()))?;
    let plainness = match (burden.is_some(), is_on_the_rim) {
        (true, true) => Vivid,
        (true, false) => Plain,
        (false, _) if pair.empties() > LATE_EMPTIES => Plain,
        (false, _) => General,
    };
    let story = Story::merit(Idea::Tempo, plainness, cause);
    let waits = spare_move(&better.first(), better.played, spare);
    Some(story.better([waits]).worse([Sentence::of(&worse.first(), Fact::Opens(given))]))
}

/// The opponent has an easy reply to the worse move, and has to give more away after the better.
fn burden(pair: &Pair) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let (forced, easy) = (better.reply()?, worse.reply()?);
    let more = forced.new_replies().len().saturating_sub(easy.new_replies().len());
    let risked = forced.square.adjacent_corner().filter(|&at| forced.after.empty().contains(at));
    let is_risk = risked.is_some() && easy.square.adjacent_corner().is_none();
    let opens = Fact::Opens(forced.new_replies());
    let hurts = (more > 0).then_some(opens).or(risked.filter(|_| is_risk).map(Fact::Beside));
    let (idea, cause, fact) = match pair.cause([Change::Turn(pair.them())]) {
        Some(cause) => (Idea::Tempo, cause, Fact::WouldRatherPass),
        None => {
            require(more >= 2 && pair.empties() >= MIDGAME_EMPTIES && !easy.square.is_corner())?;
            let flips = Change::Flip(worse.played.flips() | better.played.flips());
            (Idea::Mobility, pair.cause([flips, pair.no_reply()])?, Fact::Plays)
        }
    };
    let tell =
        |choice: &Continuation, fact, effect| Sentence::of(&choice.answered(), fact).also(effect);
    let plainness = match hurts {
        _ if more >= 2 && easy.new_replies().len() <= 1 => Plain,
        Some(_) => General,
        None => Faint,
    };
    let story =
        Story::merit(idea, plainness, cause).better([tell(better, fact, hurts).named(idea)]);
    let costs_little = (more > 0).then_some(Fact::OpensOnly(easy.new_replies()));
    Some(story.worse([tell(worse, Fact::Plays, costs_little)]))
}

/// After the worse move and its reply, it is the player who has to give something away.
fn burdened(pair: &Pair) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let cause = pair.cause([Change::Turn(pair.me())])?;
    let (forced, easy) = (worse.follow_up()?, better.follow_up()?);
    require(forced.new_replies().len() >= easy.new_replies().len() + 2)?;
    let tell = |choice: &Continuation, next: Played, fact| {
        let line = choice.line.prefix(3);
        Sentence::of(&line, fact).and(&line, Fact::Opens(next.new_replies()))
    };
    let stuck = tell(worse, forced, Fact::WouldRatherPass).named(Idea::Tempo);
    let story = Story::fault(Idea::Tempo, General, cause);
    Some(story.worse([stuck]).better([tell(better, easy, Fact::Plays)]))
}

/// How the better move keeps the opponent from a reply, if it does.
pub(super) fn denied(pair: &Pair, reply: Square) -> Option<Sentence> {
    let first = pair.better.first();
    if pair.better.played.square == reply {
        return Some(Sentence::of(&first, Fact::Plays));
    }
    let is_closed = !pair.better.played.replies().contains(reply);
    is_closed.then(|| Sentence::of(&first, Fact::Cannot(pair.them(), reply.into())))
}

/// The reply is a spare move that the opponent does not have after the better move.
fn conceded(pair: &Pair) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let reply = worse.reply().filter(|reply| !reply.square.is_corner())?;
    let spare = opens_nothing(reply)?;
    let burden = pair.cause([Change::Turn(pair.me())]);
    let is_on_the_rim = Squares::RIM.contains(reply.square);
    let burden = burden.filter(|_| reply.new_replies().is_empty());
    let cause =
        burden.or(pair.cause([pair.no_reply()]).filter(|_| is_on_the_rim || is_quiet(reply)))?;
    let instead = denied(pair, reply.square).or_else(|| {
        let tried = better.first().then(reply.square);
        let louder = tried.turn(1).filter(|&louder| opens_nothing(louder).is_none())?;
        Some(Sentence::of(&tried, Fact::Opens(louder.new_replies())))
    })?;
    let answered = worse.answered();
    if is_quiet(reply) && !is_on_the_rim {
        let quiet = Sentence::of(&answered, Fact::IsQuiet(reply.flips())).and(&answered, spare);
        return Some(Story::fault(Idea::QuietMove, Vivid, cause).worse([quiet]).better([instead]));
    }
    let waits = spare_move(&answered, reply, spare);
    let plainness = if burden.is_some() && is_on_the_rim { Vivid } else { Plain };
    Some(Story::fault(Idea::Tempo, plainness, cause).worse([waits]).better([instead]))
}

/// The worse move is on an edge, and the reply is the last move that either side has there.
fn lost_on_the_edge(pair: &Pair) -> Option<Story> {
    let worse = &pair.worse;
    let reply = worse.reply().filter(|reply| !reply.square.is_corner())?;
    let edge =
        Ray::edges_from(worse.played.square).find(|edge| edge.squares().contains(reply.square))?;
    require(worse.played.new_replies().contains(reply.square))?;
    require(!reply.safe_replies().meets(edge.squares() - reply.after.c_squares()))?;
    let cause = pair.cause([pair.no_reply()])?;
    let answered = worse.answered();
    let answers = Sentence::of(&answered, Fact::Plays).so(&answered, Fact::ToMoveAgain(edge));
    let story = Story::fault(Idea::Tempo, Plain, cause).worse([answers.named(Idea::Tempo)]);
    Some(story.better([denied(pair, reply.square)?]))
}

/// The counts of moves, at once or after the reply.
pub(super) fn room(_: &mut Study, pair: &Pair) -> Vec<Story> {
    if pair.empties() < TEMPO_EMPTIES {
        return Vec::new();
    }
    found([theirs(pair), closings(pair), openings(pair), own(pair), later(pair)])
}

/// The changes that make up for the opponent's extra moves.
fn relief(pair: &Pair) -> [Change; 3] {
    let Pair { better, worse, .. } = pair;
    [
        Change::Flip(worse.played.flips()),
        Change::Reply(worse.played.replies() - better.played.replies()),
        Change::Turn(pair.them()),
    ]
}

/// The opponent has fewer safe moves after the better move.
fn theirs(pair: &Pair) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let [few, many] = [better, worse].map(|choice| choice.played.safe_replies());
    let is_short = few.len() <= FEW_MOVES;
    require(many.len() >= few.len() + if is_short { 1 } else { 2 })?;
    require(is_short || pair.empties() >= MIDGAME_EMPTIES)?;
    let idea = if few.is_empty() { Idea::NoSafeMove } else { Idea::Mobility };
    let has = |choice: &Continuation, moves| {
        Sentence::of(&choice.first(), Fact::HasSafe(pair.them(), moves))
    };
    let plainness = match many.len() - few.len() {
        _ if few.is_empty() => Vivid,
        // A learner cannot see a difference between large counts.
        _ if !is_short => Faint,
        2.. => Plain,
        _ => General,
    };
    let story = Story::merit(idea, plainness, pair.cause(relief(pair))?);
    let leaves = if few.is_empty() { has(better, few) } else { has(better, few).named(idea) };
    Some(story.better([leaves]).worse([has(worse, many)]))
}

/// The better move takes away safe moves that the worse one leaves to the opponent.
fn closings(pair: &Pair) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let (played, first, them) = (better.played, better.first(), pair.them());
    let left = worse.played.safe_replies() & played.old_replies();
    let closed = left - played.replies() - played.square;
    require(closed.len() >= 2)?;
    require(played.safe_replies().len() + 2 <= worse.played.safe_replies().len())?;
    let anchors = anchors(played, closed);
    let cause = pair.cause(relief(pair).into_iter().chain([Change::Flip(anchors)]))?;
    let closes = Sentence::of(&first, Fact::Flips(anchors & played.flips()))
        .so(&first, Fact::Cannot(them, closed));
    let plainness = if closed.len() >= played.safe_replies().len() { Plain } else { General };
    let story =
        Story::merit(Idea::Mobility, plainness, cause).better([closes.named(Idea::Mobility)]);
    Some(story.worse([Sentence::of(&worse.first(), Fact::StillCan(them, closed))]))
}

/// The worse move gives the opponent more new moves.
fn openings(pair: &Pair) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let [few, many] = [better, worse].map(|choice| choice.played.new_replies().len());
    require(pair.empties() >= MIDGAME_EMPTIES && many >= few + 2)?;
    require(worse.played.replies().len() > better.played.replies().len())?;
    let story = Story::fault(Idea::Mobility, Plain, pair.cause(relief(pair))?);
    Some(story.worse([opens_up(worse).named(Idea::Mobility)]).better([flips_and_opens(better)]))
}

/// The player has fewer safe moves after the worse move and its reply.
fn own(pair: &Pair) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let me = pair.me();
    let [many, few] = [better, worse].map(|choice| choice.answered().position().safe_moves(me));
    let is_short = few.len() <= FEW_MOVES;
    let margin = if is_short { 2 } else { 3 };
    require(many.len() >= few.len() + margin || few.is_empty() && !many.is_empty())?;
    let flips = Change::Flip(worse.played.flips() | better.played.flips());
    let cause = pair.cause([flips, pair.no_reply()])?;
    let has =
        |choice: &Continuation, moves| Sentence::of(&choice.answered(), Fact::HasSafe(me, moves));
    let idea = if few.is_empty() { Idea::NoSafeMove } else { Idea::Mobility };
    let left = if few.is_empty() { has(worse, few) } else { has(worse, few).named(idea) };
    let story = Story::fault(idea, if is_short { Plain } else { Faint }, cause);
    Some(story.worse([left]).better([has(better, many)]))
}

/// Both sides' safe moves, a move each further on.
fn later(pair: &Pair) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let [me, them] = [pair.me(), pair.them()];
    let safe = |choice: &Continuation, side| choice.line.prefix(3).position().safe_moves(side);
    let lead =
        |choice| safe(choice, me).len().cast_signed() - safe(choice, them).len().cast_signed();
    require(pair.empties() >= MIDGAME_EMPTIES && lead(better) >= lead(worse) + 4)?;
    require(safe(better, them).len() <= safe(worse, them).len())?;
    require(safe(better, me).len() >= safe(worse, me).len())?;
    let tell = |choice: &Continuation| {
        let line = choice.line.prefix(3);
        Sentence::of(&line, Fact::HasSafe(me, safe(choice, me)))
            .and(&line, Fact::HasSafe(them, safe(choice, them)))
    };
    let story = Story::merit(Idea::Mobility, Faint, *pair.causes.first()?);
    Some(story.better([tell(better).named(Idea::Mobility)]).worse([tell(worse)]))
}
