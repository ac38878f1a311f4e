//! Wedges, unbalanced edges, and who ends up with an edge.

use super::{Cause, prelude::*, study::Grain};

/// An edge is a reason if one move ends with this many more of its discs.
const DISCS_OF_AN_EDGE: usize = 4;

/// A disc between two enemy discs on an edge cannot be captured, and so may reach a corner.
pub(super) fn wedge(study: &mut Study, lead: &Game, played: Played) -> Option<Merit> {
    let wedges = Sentence::of(lead, Fact::Wedges(played.jaws()?));
    // One that forces a corner is told with its proof.
    require(study.is_about_score() && study.forcing(played).is_none())?;
    let threats = played.after.pass().runs_to(Squares::CORNERS);
    let threat =
        threats.filter(|run| run.anchor == played.square).max_by_key(|run| run.discs.len())?;
    let how = wedges.and(lead, Fact::Threatens(threat.ray()));
    Some(Merit::new(Idea::Wedge, Vivid, [how]).winning(Some(threat.from)))
}

/// The opponent's edges of five whose open end the move offers, each seen from that end.
fn attacked_edges(study: &Study, played: Played) -> Vec<Ray> {
    let is_attacked = |edge: &Ray| {
        let five =
            Ray::towards(edge.end(), edge.from).run_of(played.after.discs(played.opponent()));
        let open = [Some(edge.from), edge.at(1), Some(edge.end())].into_iter().flatten();
        let is_beside = played.square.adjacent_corner() == Some(edge.from);
        let is_offered = played.replies().contains(edge.from)
            && (is_beside || !played.old_replies().contains(edge.from));
        let is_at_the_x_square = is_beside && played.before.x_squares().contains(played.square);
        five.len() == 5
            && open.into_iter().all(|square| played.after.at(square).is_none())
            && (is_offered || is_at_the_x_square)
    };
    study.edges().into_iter().filter(is_attacked).collect()
}

/// If the corner at the open end is taken, a wedge wins the other one.
pub(super) fn unbalanced(study: &mut Study, lead: &Game, played: Played) -> Option<Merit> {
    attacked_edges(study, played).into_iter().find_map(|edge| attack(study, lead, played, edge))
}

fn attack(study: &mut Study, lead: &Game, played: Played, edge: Ray) -> Option<Merit> {
    require(played.replies().contains(edge.from))?;
    let (gap, far) = (edge.at(1)?, edge.end());
    require(!study.is_about_score() || !can_be_filled(played, edge))?;
    require(study.is_about_score() || study.forcing(played)?.targets.contains(far))?;
    let taken = lead.clone().then(edge.from);
    require(taken.position().legal_moves().contains(gap))?;
    let wedge = Played::of(taken.position(), gap);
    let wedged = taken.clone().then(gap);
    let jaws = wedge.jaws()?;
    require(study.ask(|solver| solver.works(wedge, Goal::Square(far, 2))))?;
    let threatens = Fact::Threatens(Ray::towards(far, gap));
    let sentences = [
        Sentence::of(lead, Fact::AttacksUnbalanced(edge)),
        Sentence::supposing(&taken).then(&wedged, Fact::Wedges(jaws)).and(&wedged, threatens),
    ];
    let merit = Merit::new(Idea::UnbalancedEdge, Stark, sentences).winning(Some(far));
    Some(Merit { offer: Some(edge.from), ..merit })
}

/// Whether the opponent can fill the gap of an attacked edge, and keep both of its corners.
fn can_be_filled(attack: Played, edge: Ray) -> bool {
    let gap = edge.at(1).filter(|&gap| attack.replies().contains(gap));
    let corners = Squares::from(edge.from) | edge.end();
    gap.is_some_and(|gap| !attack.after.after(gap).legal_moves().meets(corners))
}

/// The worse move attacks an unbalanced edge, and the opponent fills the gap that it needs.
pub(super) fn failed_attack(study: &mut Study, pair: &Pair) -> Vec<Story> {
    let worse = &pair.worse;
    let (first, them) = (worse.first(), pair.them());
    let edges = attacked_edges(study, worse.played);
    let story = |edge: Ray| {
        let gap = edge.at(1)?;
        require(can_be_filled(worse.played, edge) && worse.taker(gap) != Some(pair.me()))?;
        let flips = Change::Flip(worse.played.flips());
        let cause =
            pair.cause([Change::Reply(gap.into()), Change::Square(edge.from, them), flips])?;
        let story = Story::fault(Idea::UnbalancedEdge, Stark, cause);
        let filled = first.clone().then(gap);
        let attacks = Sentence::of(&first, Fact::AttacksUnbalanced(edge));
        if !study.is_answer(worse.played, gap) {
            // The filling need not be the best reply, but it has to refute the move.
            let mut worth = |position| study.weigh(pair.me(), position, Squares::NONE, Grain::Fine);
            require(worth(filled.position()) < worth(pair.better.played.after))?;
            let no_wedge = Sentence::supposing(&filled).then(&filled, Fact::NoWedge(edge));
            return Some(story.worse([attacks.but(&first, Fact::Can(them, gap)), no_wedge]));
        }
        let fails = attacks.but(&filled, Fact::Plays).so(&filled, Fact::NoWedge(edge));
        let is_open = filled.position().moves(them).contains(edge.from);
        let corner = is_open.then(|| Sentence::of(&filled, Fact::Can(them, edge.from)));
        Some(story.worse([fails]).worse(corner))
    };
    edges.into_iter().filter_map(story).collect()
}

/// The better move makes discs stable, or best play after it ends with more of an edge.
pub(super) fn won(study: &mut Study, pair: &Pair) -> Vec<Story> {
    let edges = study.edges().into_iter();
    let mut stories = found([secured(pair), secured_by_the_reply(pair)]);
    stories.extend(edges.filter_map(|edge| edge_won(pair, edge)));
    stories
}

/// The stable discs on the rim that a move makes, if there are many and it is no corner.
fn block_of(played: Played) -> Option<Squares> {
    let discs = played.new_stable();
    (!played.square.is_corner() && (discs & Squares::RIM).len() >= DISCS_OF_AN_EDGE)
        .then_some(discs)
}

fn secured(pair: &Pair) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let square = better.played.square;
    let discs = block_of(better.played)?;
    require(worse.taker(square) == Some(pair.them()))?;
    let cause = pair.cause([Change::Reply(square.into()), Change::Square(square, pair.me())])?;
    let story = Story::merit(Idea::StableDiscs, Vivid, cause);
    let lost = Sentence::of(&worse.line.through(square), Fact::Plays);
    Some(story.better([Sentence::of(&better.first(), Fact::Secures(discs))]).worse([lost]))
}

fn secured_by_the_reply(pair: &Pair) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let reply = worse.reply()?;
    let discs = block_of(reply)?;
    require(better.taker(reply.square) != Some(pair.them()))?;
    let cause = pair.cause([pair.no_reply(), Change::Square(reply.square, pair.them())])?;
    let kept = better.taker(reply.square).map(|_| better.line.through(reply.square));
    let story = Story::fault(Idea::StableDiscs, Vivid, cause);
    let story = story.worse([Sentence::of(&worse.answered(), Fact::Secures(discs))]);
    Some(story.better(kept.map(|line| Sentence::of(&line, Fact::Plays))))
}

fn edge_won(pair: &Pair, edge: Ray) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let me = pair.me();
    let kept = |choice: &Continuation| {
        let end = choice.line.position();
        end.is_over().then(|| (end.discs(me) & edge.squares()).len())
    };
    let (more, fewer) = (kept(better)?, kept(worse)?);
    require(more >= fewer + DISCS_OF_AN_EDGE)?;
    let on_the_edge = |cause: &&Cause| match cause.change {
        Change::Square(square, _) | Change::Threat(square) => edge.squares().contains(square),
        _ => false,
    };
    let cause = *pair.causes.iter().find(on_the_edge)?;
    let tell =
        |choice: &Continuation, count| Sentence::of(&choice.line, Fact::Keeps(me, edge, count));
    let story = Story::merit(Idea::StableDiscs, General, cause);
    Some(story.better([tell(better, more).named(Idea::StableDiscs)]).worse([tell(worse, fewer)]))
}
