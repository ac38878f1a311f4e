//! What one move achieves by force, when that is the difference between two moves, and how a try at
//! a goal fails where the reply has a point of its own.

use super::{
    Cause, corners, edges, forcing, forcing::Forcing, frontier::breaking, levers::opening,
    mobility::denied, passes, prelude::*, regions, stoner_trap,
};

/// The merits of the last move of a line, the plainest first.
pub(crate) fn merits_of(study: &mut Study, lead: &Game) -> Vec<Merit> {
    let Some(played) = lead.placed().last() else { return Vec::new() };
    let mut merits = found([
        passes::wipe_out(study, lead, played),
        passes::of_a_goal(study, lead, played),
        corners::taken(study, lead, played),
        corners::defended(study, lead, played),
        stoner_trap::merit(study, lead, played),
        edges::unbalanced(study, lead, played),
        edges::wedge(study, lead, played),
        regions::both_of_a_pair(study, lead, played),
    ]);
    if let Some(forcing) = study.forcing(played) {
        match &forcing.threat {
            Some(threat) => merits.push(unstoppable(lead, played, threat, &forcing)),
            None if forcing.moves == 2 => {
                merits.extend(forcing::squeezing(study, lead, played, &forcing))
            }
            None => merits.extend(preparing(study, lead, played, &forcing)),
        }
    }
    merits.sort_by_key(|merit| (std::cmp::Reverse(merit.plainness), merit.idea));
    merits
}

/// How a move makes a threat.
fn threatening(lead: &Game, played: Played, threat: &Run) -> (Idea, Sentence) {
    let threatens = Fact::Threatens(threat.ray());
    let is_on_the_edge = threat.ray().is_edge() && threat.from.is_corner();
    if let Some(jaws) = played.jaws().filter(|_| is_on_the_edge && threat.anchor == played.square) {
        return (Idea::Wedge, Sentence::of(lead, Fact::Wedges(jaws)).and(lead, threatens));
    }
    let idea = if is_on_the_edge { Idea::EdgeAttack } else { Idea::Access };
    let how = if played.flips().contains(threat.anchor) {
        Sentence::of(lead, Fact::Flips(threat.anchor.into())).and(lead, threatens)
    } else {
        Sentence::of(lead, threatens)
    };
    (idea, how.named(idea))
}

fn unstoppable(lead: &Game, played: Played, threat: &Run, forcing: &Forcing) -> Merit {
    let (idea, how) = threatening(lead, played, threat);
    let prize = forcing.targets.only().or(forcing.prize());
    Merit::new(idea, Stark, [how, forcing.outcome(lead)]).winning(prize)
}

/// The better move threatens a corner, and the opponent cannot play as they would like to.
pub(super) fn threat(study: &mut Study, pair: &Pair) -> Vec<Story> {
    let Pair { better, worse, .. } = pair;
    let story = |corner: Square| {
        let threat = forcing::threat_of(study, better.played, corner.into())?;
        let cause = pair.cause([Change::Threat(corner)])?;
        let (idea, how) = threatening(&better.first(), better.played, &threat);
        let story = Story::merit(idea, Vivid, cause).better([how]);
        let is_parried = !better.answered().position().legal_moves().contains(corner);
        let parry = better.tell_reply().filter(|_| is_parried);
        Some(story.better(parry).worse(worse.tell_reply()))
    };
    let corners = study.in_order(Squares::CORNERS - worse.played.threats());
    corners.into_iter().filter_map(story).collect()
}

/// The first move of a longer plan is told by what it leaves, and by the move that it prepares.
fn preparing(study: &mut Study, lead: &Game, played: Played, forcing: &Forcing) -> Vec<Merit> {
    let rest = Goal::taking(forcing.targets, forcing.moves - 1);
    let is_a_squeeze = !study.ask(|solver| solver.holds(played.after.pass(), rest));
    let next = lead.clone().followed_by(forcing.line.moves().iter().copied().skip(1).take(2));
    let sequel = forcing.line.turn(2).and_then(|_| merits_of(study, &next).into_iter().next());
    let told_next = sequel.as_ref().map(|sequel| sequel.sentences[0].clone());
    let outcome = forcing.outcome(lead);
    let mut merits = Vec::new();
    if is_a_squeeze {
        let them = played.opponent();
        let (safe, was_safe) = (played.safe_replies(), played.before.safe_moves(them));
        let left = Fact::HasSafe(them, safe);
        let (idea, how) = match forcing::held_diagonal(lead, played) {
            Some(held) => held,
            None if safe == was_safe => {
                let waits = Sentence::of(lead, Fact::OpensSafe(Squares::NONE));
                (Idea::Tempo, waits.and(lead, left).named(Idea::Tempo))
            }
            None => (Idea::Mobility, Sentence::of(lead, left).named(Idea::Mobility)),
        };
        let sentences = [how, outcome.clone()].into_iter().chain(told_next.clone());
        merits.push(Merit::new(idea, Vivid, sentences));
    }
    if let Some(sequel) = sequel {
        let sentences = [outcome].into_iter().chain(told_next);
        merits.push(Merit::new(sequel.idea, Plain, sentences));
    }
    merits.into_iter().map(|merit| merit.winning(forcing.prize())).collect()
}

/// Whether best play bears a merit out in one line, and the other line does not win the same.
fn decides(merit: &Merit, side: Side, with_it: &Continuation, without: &Continuation) -> bool {
    let Some(prize) = merit.prize else { return true };
    let is_declined = merit.offer.is_some_and(|offer| with_it.taker(offer).is_none());
    let is_won = with_it.wins(side, prize) || is_declined && with_it.taker(prize).is_none();
    is_won && !without.wins(side, prize)
}

/// The changes that would take a merit away from a move.
fn undoing(merit: &Merit, played: Played) -> Vec<Change> {
    let mut changes = vec![Change::Flip(played.flips())];
    changes.extend(merit.prize.map(|prize| Change::Square(prize, played.side())));
    changes.extend(merit.offer.map(|offer| Change::Square(offer, played.opponent())));
    changes.extend(merit.prize.map(Change::FollowUp));
    changes.extend(merit.prize.map(Change::Threat));
    if merit.offer.is_some() || forcing::SQUEEZES.contains(&merit.idea) {
        changes.push(Change::Turn(played.opponent()));
    }
    changes
}

pub(super) fn of_the_better_move(study: &mut Study, pair: &Pair) -> Vec<Story> {
    let Pair { better, worse, .. } = pair;
    let is_scored = study.is_about_score();
    let shared = if is_scored { merits_of(study, &worse.first()) } else { Vec::new() };
    let story = |merit: Merit| {
        require(!shared.iter().any(|own| (own.idea, own.prize) == (merit.idea, merit.prize)))?;
        require(!is_scored || decides(&merit, pair.me(), better, worse))?;
        // The reply that ends this chance after the worse move counts as the same cause.
        let cause = pair.cause(undoing(&merit, better.played).into_iter().chain([pair.no_reply()]));
        // A wipe-out needs no test: nothing is worth more.
        let cause = cause.or((merit.idea == Idea::WipeOut).then_some(Cause::PROOF))?;
        let missed = is_scored.then(|| missed(pair, &merit)).flatten();
        Some(Story::merit(merit.idea, merit.plainness, cause).better(merit.sentences).worse(missed))
    };
    merits_of(study, &better.first()).into_iter().filter_map(story).collect()
}

/// What becomes of the better move's chance after the worse one.
fn missed(pair: &Pair, merit: &Merit) -> Option<Sentence> {
    let Pair { better, worse, .. } = pair;
    let answered = worse.answered();
    let square = better.played.square;
    let is_lost = |square: &Square| worse.taker(*square) == Some(pair.them());
    if let Some(lost) = merit.prize.filter(is_lost).or(Some(square).filter(is_lost)) {
        return Some(Sentence::of(&worse.line.through(lost), Fact::Plays));
    }
    let reply = worse.tell_reply()?;
    if answered.position().legal_moves().contains(square) {
        return Some(reply);
    }
    Some(reply.so(&answered, Fact::Cannot(pair.me(), square.into())))
}

pub(super) fn of_the_reply(study: &mut Study, pair: &Pair) -> Vec<Story> {
    let Pair { better, worse, .. } = pair;
    let Some(reply) = worse.reply().filter(|reply| !reply.square.is_corner()) else {
        return Vec::new();
    };
    let is_scored = study.is_about_score();
    let story = |merit: Merit| {
        require(!is_scored || decides(&merit, pair.them(), worse, better))?;
        let flips = Change::Flip(worse.played.flips());
        let cause = pair.cause(undoing(&merit, reply).into_iter().chain([pair.no_reply(), flips]));
        let cause = cause.or((merit.idea == Idea::WipeOut).then_some(Cause::PROOF))?;
        let story = Story::fault(merit.idea, merit.plainness, cause);
        Some(story.better(prevented(pair, reply, &merit)).worse(merit.sentences))
    };
    merits_of(study, &worse.answered()).into_iter().filter_map(story).collect()
}

/// How the better move keeps the opponent from a reply, or from its prize.
fn prevented(pair: &Pair, reply: Played, merit: &Merit) -> Option<Sentence> {
    if let Some(denial) = denied(pair, reply.square) {
        return Some(denial);
    }
    let prize = merit.prize?;
    if pair.better.taker(prize) == Some(pair.me()) {
        return Some(Sentence::of(&pair.better.line.through(prize), Fact::Plays));
    }
    let tried = pair.better.first().then(reply.square);
    let is_closed = !tried.position().moves(pair.them()).contains(prize);
    let had_it = reply.threats().contains(prize);
    (had_it && is_closed).then(|| Sentence::of(&tried, Fact::Cannot(pair.them(), prize.into())))
}

/// How a try at a goal fails: its threat is parried, or it leaves a way out.
pub(super) fn refutations(study: &mut Study, pair: &Pair) -> Vec<Story> {
    let Measure::Goal(goal) = study.measure else { return Vec::new() };
    let key = merits_of(study, &pair.better.first()).into_iter().next();
    let told = key.iter().flat_map(|merit| merit.sentences.clone());
    let escape = key.as_ref().and_then(|key| escape(study, pair, goal, key.idea));
    let fault = parried(study, pair, goal).or(escape);
    let story =
        |(idea, sentence)| Story::fault(idea, Stark, Cause::PROOF).worse([sentence]).better(told);
    found([fault.map(story)])
}

/// The try makes a threat, and the reply stops it.
fn parried(study: &Study, pair: &Pair, goal: Goal) -> Option<(Idea, Sentence)> {
    let worse = &pair.worse;
    let threat = forcing::threat_of(study, worse.played, goal.targets())?;
    let reply = worse.reply().filter(|reply| !reply.replies().contains(threat.from))?;
    let answered = worse.answered();
    let flips = reply.flips().contains(threat.anchor).then_some(Fact::Flips(threat.anchor.into()));
    let threatens = Sentence::of(&worse.first(), Fact::Threatens(threat.ray()));
    let parry = threatens.but(&answered, Fact::Plays).also(flips);
    Some((if threat.from.is_corner() { Idea::CornerDefence } else { Idea::Access }, parry))
}

/// Where the key leaves the opponent no way out, the try leaves one.
fn escape(study: &Study, pair: &Pair, goal: Goal, idea: Idea) -> Option<(Idea, Sentence)> {
    let worse = &pair.worse;
    let (played, first, them) = (worse.played, worse.first(), pair.them());
    if goal.counts_replies() {
        require(played.replies().len() > pair.better.played.replies().len())?;
        let opens = Sentence::of(&first, Fact::Opens(played.new_replies()));
        return Some(match breaking(study, pair) {
            Some(breaks) => (Idea::Wall, breaks),
            None if played.new_replies().is_empty() => {
                (idea, Sentence::of(&first, Fact::Has(them, played.replies())))
            }
            None => (idea, opens),
        });
    }
    require(forcing::SQUEEZES.contains(&idea) || matches!(idea, Idea::Mobility | Idea::Tempo))?;
    let reply = worse
        .reply()
        .filter(|reply| (played.safe_replies() - Squares::CORNERS).contains(reply.square))?;
    let answered = worse.answered();
    let plays = match opening(&first, them, reply.square) {
        Squares::NONE => Sentence::of(&answered, Fact::Plays),
        discs => Sentence::of(&first, Fact::Flips(discs)).so(&answered, Fact::Plays),
    };
    let is_a_means = matches!(idea, Idea::PoisonedDisc | Idea::DiagonalControl);
    let idea = if is_a_means { Idea::NoSafeMove } else { idea };
    Some((idea, plays.and(&answered, Fact::IsSafe)))
}
