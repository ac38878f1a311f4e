//! Who has moves to spare: a tempo, and the count of safe moves.

use super::{
    cause::Standing,
    frontier::{MIDGAME_EMPTIES, flips_and_opens, is_quiet, opens_up},
    key_moves::LATE_EMPTIES,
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

/// Says that a move gives the opponent nothing to be glad of, if that is so.
fn opens_nothing(played: Played) -> Option<Fact> {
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
        None if line.moves().len() > 1 => Sentence::of(line, Fact::Plays).and(line, spare),
        None => Sentence::of(line, spare),
    };
    sentence.named(Idea::Tempo)
}

/// A move that gives the opponent nothing new, where to move is a burden.
pub(super) fn tempo(_: &mut Study, pair: &Pair) -> Vec<Story> {
    if pair.empties() < TEMPO_EMPTIES {
        return Vec::new();
    }
    found([gained(pair), conceded(pair), lost_on_the_edge(pair), burden(pair)])
}

fn gained(pair: &Pair) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let spare = opens_nothing(better.played)?;
    let given = worse.played.new_replies();
    require(
        opens_nothing(worse.played).is_none()
            || opened(better.played).is_empty() && !opened(worse.played).is_empty(),
    )?;
    let burden = pair.cause([Change::Turn(pair.them())]);
    let is_on_the_rim = Squares::RIM.contains(better.played.square);
    let opening = [Change::Reply(given), Change::Flip(worse.played.flips())];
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

/// After the better move, the opponent's best reply is worse than none.
fn burden(pair: &Pair) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let cause = pair.cause([Change::Turn(pair.them())])?;
    let reply = better.reply()?;
    let risked =
        reply.square.adjacent_corner().filter(|&corner| reply.after.empty().contains(corner));
    let opens = (!opened(reply).is_empty()).then_some(Fact::Opens(reply.new_replies()));
    let forced =
        opens.or(risked.map(Fact::Beside)).map(|hurts| Sentence::of(&better.answered(), hurts));
    let stuck = Sentence::of(&better.first(), Fact::WouldRatherPass).named(Idea::Tempo);
    let story = Story::merit(Idea::Tempo, if forced.is_some() { General } else { Faint }, cause);
    Some(story.better([stuck]).better(forced).worse(worse.tell_reply()))
}

/// How the better move keeps the opponent from a reply, if it does.
fn denied(pair: &Pair, reply: Square) -> Option<Sentence> {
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
    found([theirs(pair), openings(pair), own(pair), burnt(pair), later(pair)])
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
    let has =
        |choice: &Choice, moves| Sentence::of(&choice.first(), Fact::HasSafe(pair.them(), moves));
    let plainness = match many.len() - few.len() {
        _ if few.is_empty() => Vivid,
        3.. => Plain,
        2 if is_short => Plain,
        _ => General,
    };
    let story = Story::merit(idea, plainness, pair.cause(relief(pair))?);
    let leaves = if few.is_empty() { has(better, few) } else { has(better, few).named(idea) };
    Some(story.better([leaves]).worse([has(worse, many)]))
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
    require(
        many.len() >= few.len() + if is_short { 2 } else { 3 }
            || few.is_empty() && !many.is_empty(),
    )?;
    let flips = Change::Flip(worse.played.flips() | better.played.flips());
    let cause = pair.cause([flips, pair.no_reply()])?;
    let has = |choice: &Choice, moves| Sentence::of(&choice.answered(), Fact::HasSafe(me, moves));
    let idea = if few.is_empty() { Idea::NoSafeMove } else { Idea::Mobility };
    let left = if few.is_empty() { has(worse, few) } else { has(worse, few).named(idea) };
    let story = Story::fault(idea, if is_short { Plain } else { General }, cause);
    Some(story.worse([left]).better([has(better, many)]))
}

/// The discs that are the cause were the player's way to several moves.
fn burnt(pair: &Pair) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let me = pair.me();
    let cause = pair.cause([Change::Flip(worse.played.flips() - better.played.flips())])?;
    let discs = cause.change.squares();
    let unflipped = worse.played.after.with_flipped(discs).safe_moves(me);
    let kept = unflipped & better.played.threats() & worse.played.before.legal_moves();
    let lost = kept - worse.played.threats();
    require(pair.empties() >= MIDGAME_EMPTIES && lost.len() >= 2 && lost.len() <= 4)?;
    let burns =
        Sentence::of(&worse.first(), Fact::Flips(discs)).so(&worse.first(), Fact::Cannot(me, lost));
    let keeps = Sentence::of(&better.first(), Fact::StillCan(me, lost));
    Some(
        Story::fault(Idea::Mobility, Plain, cause)
            .worse([burns.named(Idea::Mobility)])
            .better([keeps]),
    )
}

/// Both sides' safe moves, a move each further on.
fn later(pair: &Pair) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let [me, them] = [pair.me(), pair.them()];
    let safe = |choice: &Choice, side| choice.line.prefix(3).position().safe_moves(side);
    let lead =
        |choice| safe(choice, me).len().cast_signed() - safe(choice, them).len().cast_signed();
    require(pair.empties() >= MIDGAME_EMPTIES && lead(better) >= lead(worse) + 4)?;
    require(
        safe(better, them).len() <= safe(worse, them).len()
            && safe(better, me).len() >= safe(worse, me).len(),
    )?;
    let tell = |choice: &Choice| {
        let line = choice.line.prefix(3);
        Sentence::of(&line, Fact::HasSafe(me, safe(choice, me)))
            .and(&line, Fact::HasSafe(them, safe(choice, them)))
    };
    let story = Story::merit(
        Idea::Mobility,
        Faint,
        *pair.causes.iter().find(|cause| cause.standing == Standing::Unopposed)?,
    );
    Some(story.better([tell(better).named(Idea::Mobility)]).worse([tell(worse)]))
}
