//! What a move does to the outside of the discs: walls, quiet moves and the centre.

use super::prelude::*;

/// This many frontier discs of one colour in a row are a wall.
const WALL: usize = 3;
/// With fewer empties than this, discs and regions decide, and the frontier says little.
pub(super) const MIDGAME_EMPTIES: usize = 17;
/// With fewer empties than this, nearly every disc in the middle is enclosed.
const CENTRE_EMPTIES: usize = 36;

const MIDDLE: Squares = Squares(0x0000_3c3c_3c3c_0000);

/// The flips that touch an empty square.
fn exposed(played: Played) -> Squares {
    played.flips() & played.frontier()
}

pub(super) fn is_quiet(played: Played) -> bool {
    exposed(played).is_empty()
}

/// The longest row or column of a side's frontier discs, off the rim, through one of some discs.
fn wall_through(study: &Study, position: Position, side: Side, discs: Squares) -> Option<Squares> {
    let frontier = position.frontier(side) - Squares::RIM;
    let starts = study.in_order(discs & frontier).into_iter();
    let rays = starts.flat_map(Ray::all_from).filter(|ray| !ray.is_diagonal());
    let walls = rays.map(|ray| (frontier & ray.squares()).connected_to(ray.from.into()));
    walls.filter(|wall| wall.len() >= WALL).max_by_key(|wall| wall.len())
}

pub(super) fn stories(study: &mut Study, pair: &Pair) -> Vec<Story> {
    if pair.empties() < MIDGAME_EMPTIES {
        return Vec::new();
    }
    found([broken_wall(study, pair), built_wall(study, pair), quiet(pair), centre(pair)])
}

/// The changes that undo what the worse move does to the frontier.
fn loudness(pair: &Pair) -> [Change; 2] {
    let played = pair.worse.played;
    [Change::Flip(played.flips()), Change::Reply(played.replies() - pair.better.played.replies())]
}

/// What a move flips, and the moves that this gives the opponent.
pub(super) fn flips_and_opens(choice: &Continuation) -> Sentence {
    let (played, first) = (choice.played, choice.first());
    let flips = if is_quiet(played) { Fact::IsQuiet } else { Fact::FlipsOnly };
    Sentence::of(&first, flips(played.flips())).and(&first, Fact::Opens(played.new_replies()))
}

/// The same for a move that gives too many, however few it flips.
pub(super) fn opens_up(choice: &Continuation) -> Sentence {
    let (played, first) = (choice.played, choice.first());
    Sentence::of(&first, Fact::Flips(played.flips())).and(&first, Fact::Opens(played.new_replies()))
}

/// How many more new moves the worse move gives the opponent than the better one.
fn extra_openings(pair: &Pair) -> isize {
    let count = |choice: &Continuation| choice.played.new_replies().len().cast_signed();
    count(&pair.worse) - count(&pair.better)
}

/// Says how the worse move opens a wall that the better one leaves, if it does.
pub(super) fn breaking(study: &Study, pair: &Pair) -> Option<Sentence> {
    let Pair { better, worse, .. } = pair;
    let played = worse.played;
    let wall = wall_through(study, played.before, pair.them(), exposed(played))?;
    require(extra_openings(pair) >= if better.played.flips().meets(wall) { 2 } else { 1 })?;
    require((played.new_replies() - better.played.replies()).meets(wall.neighbours()))?;
    let breaks = Sentence::of(&worse.first(), Fact::BreaksWall(wall));
    Some(breaks.and(&worse.first(), Fact::Opens(played.new_replies())))
}

fn broken_wall(study: &Study, pair: &Pair) -> Option<Story> {
    let breaks = breaking(study, pair)?;
    let plainness = if extra_openings(pair) >= 2 { Vivid } else { Plain };
    let story = Story::fault(Idea::Wall, plainness, pair.cause(loudness(pair))?);
    Some(story.worse([breaks]).better([flips_and_opens(&pair.better)]).two_sided())
}

fn built_wall(study: &Study, pair: &Pair) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let own_wall = |played: Played| wall_through(study, played.after, pair.me(), played.changed());
    let wall = own_wall(worse.played)
        .filter(|wall| wall.len() > WALL || (*wall & worse.played.changed()).len() > 1)?;
    require(own_wall(better.played).is_none_or(|other| other.len() < wall.len()))?;
    require(worse.played.frontier().len() > better.played.frontier().len())?;
    let left = |choice: &Continuation| choice.played.threats();
    let builds = Sentence::of(&worse.first(), Fact::BuildsWall(wall));
    let (builds, instead) = if extra_openings(pair) >= 1 {
        let opens = Fact::Opens(worse.played.new_replies());
        (builds.and(&worse.first(), opens), flips_and_opens(better))
    } else {
        require(3 * left(worse).len() <= 2 * left(better).len())?;
        let has = |choice: &Continuation| Fact::Has(pair.me(), left(choice));
        (builds.so(&worse.first(), has(worse)), Sentence::of(&better.first(), has(better)))
    };
    let plainness = if wall.len() > WALL { Vivid } else { Plain };
    let story = Story::fault(Idea::Wall, plainness, pair.cause(loudness(pair))?);
    Some(story.worse([builds]).better([instead]))
}

fn quiet(pair: &Pair) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let [few, many] = [better, worse].map(|choice| exposed(choice.played));
    if few.len() >= many.len() || few.len() > 1 && many.len() < few.len() + 2 {
        return gives_little(pair);
    }
    require(extra_openings(pair) >= 0 && (few.is_empty() || extra_openings(pair) > 0))?;
    let loud = Sentence::of(&worse.first(), Fact::Exposes(many));
    let (loud, calm) = if extra_openings(pair) > 0 {
        (loud.and(&worse.first(), Fact::Opens(worse.played.new_replies())), flips_and_opens(better))
    } else {
        (loud, Sentence::of(&better.first(), Fact::IsQuiet(better.played.flips())))
    };
    let plainness = if few.is_empty() && extra_openings(pair) > 0 { Vivid } else { Plain };
    let calm = if few.is_empty() { calm } else { calm.named(Idea::QuietMove) };
    let story = Story::merit(Idea::QuietMove, plainness, pair.cause(loudness(pair))?);
    Some(story.better([calm]).worse([loud]))
}

/// The better move flips a disc or two on the outside, and the opponent can make no use of them.
fn gives_little(pair: &Pair) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let played = better.played;
    require(played.flips().len() <= 2 && played.new_replies().len() <= 1)?;
    require(extra_openings(pair) >= 2)?;
    let story = Story::merit(Idea::QuietMove, Plain, pair.cause(loudness(pair))?);
    Some(story.better([flips_and_opens(better).named(Idea::QuietMove)]).worse([opens_up(worse)]))
}

/// A side's discs in the middle that touch no empty square.
fn tucked_in(position: Position, side: Side) -> Squares {
    (position.discs(side) - position.frontier(side)) & MIDDLE
}

/// A quiet move of the opening that flips several discs, all in the middle.
pub(super) fn takes_the_centre(lead: &Game, played: Played) -> Option<Sentence> {
    let held = tucked_in(played.after, played.side());
    require(played.before.empty().len() >= CENTRE_EMPTIES && played.flips().len() > 1)?;
    require((played.flips() - held).is_empty())?;
    let opens = Sentence::of(lead, Fact::Flips(played.flips()))
        .and(lead, Fact::Opens(played.new_replies()));
    Some(opens.and(lead, Fact::HasCentre(played.side(), held)))
}

fn centre(pair: &Pair) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let me = pair.me();
    let held = |position| tucked_in(position, me);
    let [more, fewer] = [better, worse].map(|choice| held(choice.played.after));
    let gained = (more - fewer) & better.played.flips();
    require(pair.empties() >= CENTRE_EMPTIES)?;
    require(more.len() >= fewer.len() + 2 && !gained.is_empty())?;
    let lasts = |choice: &Continuation| held(choice.answered().position()).len();
    require(lasts(better) > lasts(worse))?;
    let cause = pair.cause([Change::Flip(better.played.flips())])?;
    let holds = Sentence::of(&better.first(), Fact::Flips(gained))
        .so(&better.first(), Fact::HasCentre(me, more));
    let outside = Sentence::of(&worse.first(), Fact::HasCentre(me, fewer));
    Some(Story::merit(Idea::Centre, Vivid, cause).better([holds]).worse([outside]))
}
