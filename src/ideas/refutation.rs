//! How a try at a goal fails, where the reply that refutes it has a point of its own.

use super::{Cause, forcing, frontier::breaking, levers::opening, merits_of, prelude::*};

pub(super) fn stories(study: &mut Study, pair: &Pair) -> Vec<Story> {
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
    let parry =
        Sentence::of(&worse.first(), Fact::Threatens(threat.ray())).but(&answered, Fact::Plays);
    let parry = match reply.flips().contains(threat.anchor) {
        true => parry.and(&answered, Fact::Flips(threat.anchor.into())),
        false => parry,
    };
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
    require(forcing::IDEAS.contains(&idea) || matches!(idea, Idea::Mobility | Idea::Tempo))?;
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
