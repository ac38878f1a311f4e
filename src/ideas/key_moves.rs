//! A move to come that is there after one of the two moves, and closed or spoilt after the other.

use super::{
    Cause, Focus, frontier::is_quiet, mobility::opens_nothing, prelude::*, story::Plainness,
};

/// So many discs along one line make it a matter of that line.
const LONG_RUN: usize = 3;
/// With more empties than this a move should flip few discs, and with fewer, often many.
pub(super) const LATE_EMPTIES: usize = 22;

/// Whether a move takes the last enemy discs off a line.
pub(super) fn cleared(played: Played, ray: Ray) -> bool {
    let theirs = |position: Position| position.discs(played.opponent()).meets(ray.squares());
    theirs(played.before) && !theirs(played.after)
}

/// The line that a move clears, along which a square could be played in another position.
pub(super) fn line_held(played: Played, open: Position, square: Square) -> Option<Ray> {
    // Early on, a line is often cleared by the way.
    let is_late = played.before.empty().len() <= LATE_EMPTIES;
    let is_held = |run: &Run| is_late || run.is_diagonal() && run.discs.len() > 1;
    let mut lines = open.runs(square).into_iter().filter(is_held).map(|run| run.ray());
    lines.find(|&ray| cleared(played, ray))
}

/// One side's move on a square, as it would be after each of the two moves.
struct KeyMove<'a> {
    pair: &'a Pair,
    side: Side,
    square: Square,
    /// The line in which it is played, and the other.
    good: Game,
    bad: Game,
    cause: Cause,
    /// Whether it is the side's next move.
    is_next: bool,
}

/// The opponent's moves in the play after the worse move.
pub(super) fn of_the_opponent(_: &mut Study, pair: &Pair) -> Vec<Story> {
    let Pair { better, worse, .. } = pair;
    let story = |turn: usize| {
        let square = worse.line.turn(turn)?.square;
        let is_next = turn == 1;
        if square == better.played.square {
            return contested(pair, is_next);
        }
        KeyMove::of(pair, pair.them(), square, [worse.first(), better.first()], is_next)?.story()
    };
    let mut stories = found([1, 3, 5, 7].map(story));
    stories.extend(spoilt_by_the_reply(pair));
    stories.extend([1, 3].into_iter().filter_map(|turn| line_closed(pair, turn)));
    stories.extend([1, 3].into_iter().filter_map(|turn| line_opened(pair, turn)));
    stories
}

/// The player's moves in the play after the better move, and that move itself if it is put off.
pub(super) fn of_the_player(study: &mut Study, pair: &Pair) -> Vec<Story> {
    let Pair { better, worse, .. } = pair;
    let story = |turn: usize| {
        let square = better.line.turn(turn)?.square;
        require(square != worse.played.square)?;
        KeyMove::of(pair, pair.me(), square, [better.first(), worse.first()], turn == 2)?.story()
    };
    // A move that the player makes after the worse one may be spoilt by that move's own discs.
    let spoilt = |turn: usize| {
        let square = worse.line.turn(turn)?.square;
        KeyMove::of(pair, pair.me(), square, [better.first(), worse.first()], false)?.story()
    };
    let mut stories = found([2, 4, 6].map(story));
    stories.extend(found([2, 4].map(spoilt)));
    stories.extend(out_of_order(study, pair));
    stories
}

/// The discs that a side would flip from a square at the end of a line.
fn flips_in(line: &Game, side: Side, square: Square) -> Squares {
    line.position().with_turn(side).flips(square)
}

/// The discs that the last move of a line flips, and on which a side's flips from a square depend.
fn levers(line: &Game, side: Side, square: Square) -> Squares {
    let Some(last) = line.placed().last() else { return Squares::NONE };
    let position = last.after.with_turn(side);
    let matters =
        |disc: Square| position.with_flipped(disc.into()).flips(square) != position.flips(square);
    last.flips().filter(matters)
}

/// Those flips, if without them the side could not play there at all.
pub(super) fn opening(line: &Game, side: Side, square: Square) -> Squares {
    let discs = levers(line, side, square);
    let is_needed = !line.position().with_flipped(discs).moves(side).contains(square);
    if is_needed { discs } else { Squares::NONE }
}

/// Says that a side's move to come would give the other no new move, if that is so.
pub(super) fn is_spare(line: &Game, side: Side, square: Square) -> Option<Fact> {
    let opened = Played::of(line.position().with_turn(side), square).new_replies();
    opened.is_empty().then_some(Fact::WouldOpen(side, square, opened))
}

/// Says what some of a move's flips would open to the other side, if they open anything.
fn harm(spoilt: Played, discs: Squares) -> Option<Fact> {
    let opened = spoilt.new_replies() - spoilt.after.with_flipped(discs).legal_moves();
    (!opened.is_empty()).then_some(Fact::WouldOpen(spoilt.side(), spoilt.square, opened))
}

/// A fact about the end of a line, after the flips that bring it about if there are any.
fn because(line: &Game, levers: Squares, fact: Fact) -> Sentence {
    match levers {
        Squares::NONE => Sentence::of(line, fact),
        _ => Sentence::of(line, Fact::Flips(levers)).so(line, fact),
    }
}

/// The line from a square along which a side flips most more in one position than in another.
fn longest_gain(
    side: Side,
    square: Square,
    more: &Game,
    fewer: &Game,
) -> Option<(Ray, [usize; 2])> {
    let along = |ray: Ray| {
        (ray, [more, fewer].map(|line| (flips_in(line, side, square) & ray.squares()).len()))
    };
    let rays = Ray::all_from(square).map(along).filter(|(_, [more, fewer])| more > fewer);
    rays.max_by_key(|(ray, [more, fewer])| (more - fewer, ray.is_diagonal()))
}

pub(super) fn control_of(ray: Ray) -> Idea {
    if ray.is_diagonal() { Idea::DiagonalControl } else { Idea::LineControl }
}

impl<'a> KeyMove<'a> {
    /// Nothing unless the cause is the move, or a disc that it depends on.
    fn of(
        pair: &'a Pair,
        side: Side,
        square: Square,
        [good, bad]: [Game; 2],
        is_next: bool,
    ) -> Option<KeyMove<'a>> {
        require(
            good.position().empty().contains(square) && bad.position().empty().contains(square),
        )?;
        require(!flips_in(&good, side, square).is_empty())?;
        let discs = levers(&good, side, square) | levers(&bad, side, square);
        let ruled_out = match is_next {
            true if side == pair.them() => Some(pair.no_reply()),
            // An estimated follow-up seldom tells a mistake from a best move.
            true if pair.empties() <= LATE_EMPTIES => Some(Change::FollowUp(square)),
            _ => None,
        };
        let cause = pair.cause([Change::Flip(discs)].into_iter().chain(ruled_out))?;
        Some(KeyMove { pair, side, square, good, bad, cause, is_next })
    }

    fn story(&self) -> Option<Story> {
        let [good, bad] =
            [&self.good, &self.bad].map(|line| flips_in(line, self.side, self.square));
        if bad.is_empty() {
            self.access()
        } else if good == bad {
            None
        } else {
            self.long_line().or_else(|| self.poisoned(good, bad))
        }
    }

    fn levers(&self, line: &Game) -> Squares {
        let all = levers(line, self.side, self.square);
        let tested = all & self.cause.change.squares();
        if tested.is_empty() { all } else { tested }
    }

    /// `is_made_good` says whether the move that helps this one is the one that does something.
    fn told(
        &self,
        idea: Idea,
        plainness: Plainness,
        is_made_good: bool,
        parts: [Sentence; 2],
    ) -> Story {
        let plainness = if self.is_next { plainness } else { plainness.min(General) };
        let [good, bad] = parts;
        let is_mine = self.side == self.pair.me();
        let story = if is_mine == is_made_good { Story::merit } else { Story::fault };
        let [better, worse] = if is_mine { [good, bad] } else { [bad, good] };
        story(idea, plainness, self.cause).better([better]).worse([worse])
    }

    /// It is legal after one move only.
    fn access(&self) -> Option<Story> {
        let KeyMove { side, square, good, bad, pair, .. } = self;
        let is_quiet = pair.empties() > LATE_EMPTIES
            && is_quiet(Played::of(good.position().with_turn(*side), *square));
        let can =
            if is_quiet { Fact::CanQuietly(*side, *square) } else { Fact::Can(*side, *square) };
        // A corner that the same side gets either way is only a matter of time.
        let is_at_stake = pair.better.wins(*side, *square) != pair.worse.wins(*side, *square);
        require(is_at_stake || !square.is_corner())?;
        let spare = is_spare(good, *side, *square).filter(|_| !is_quiet && !square.is_corner());
        let plainness = if square.is_corner() {
            Stark
        } else if is_quiet || spare.is_some() {
            Plain
        } else {
            General
        };
        let cannot = Fact::Cannot(*side, (*square).into());
        let start = pair.start().position().with_turn(*side);
        if !start.legal_moves().contains(*square) {
            // A corner that is given away has a story of its own.
            require(!square.is_corner() || *side == pair.me())?;
            let discs = opening(good, *side, *square);
            require(!discs.is_empty() || !matches!(self.cause.change, Change::Flip(_)))?;
            let opens = because(good, discs, can).which(spare);
            let is_given = is_quiet && *side == pair.them();
            let idea = if is_given { Idea::QuietMove } else { Idea::Access };
            let opens = if is_given { opens } else { opens.named(idea) };
            let plainness = if is_given { plainness.max(Vivid) } else { plainness };
            return Some(self.told(idea, plainness, true, [opens, Sentence::of(bad, cannot)]));
        }
        let line = line_held(bad.turn(0)?, start, *square);
        let (idea, closes) = match line {
            Some(ray) => (control_of(ray), Sentence::of(bad, Fact::Clears(ray)).so(bad, cannot)),
            None => {
                let is_a_defence = square.is_corner() && *side == pair.them();
                let idea = if is_a_defence { Idea::CornerDefence } else { Idea::Access };
                (idea, because(bad, self.levers(bad), cannot))
            }
        };
        let plainness = if line.is_some() { plainness.max(Plain) } else { plainness };
        Some(self.told(
            idea,
            plainness,
            false,
            [Sentence::of(good, can).which(spare), closes.named(idea)],
        ))
    }

    /// Late in the game, it takes a long line after one move only.
    fn long_line(&self) -> Option<Story> {
        let KeyMove { side, square, good, bad, pair, .. } = self;
        let (ray, [more, fewer]) = longest_gain(*side, *square, good, bad)?;
        require(
            pair.empties() <= LATE_EMPTIES && more >= fewer + LONG_RUN - 1 && more >= LONG_RUN,
        )?;
        let tell = |line: &Game, count| {
            because(
                line,
                self.levers(line) & ray.squares(),
                Fact::WouldFlipAlong(*side, ray, count),
            )
        };
        require(matches!(self.cause.change, Change::Flip(_)) && is_borne_out(pair, ray))?;
        let idea = control_of(ray);
        let at_first = (flips_in(&pair.start(), *side, *square) & ray.squares()).len();
        let is_made_good = at_first < more;
        let parts = if is_made_good {
            [tell(good, more).named(idea), tell(bad, fewer)]
        } else {
            [tell(good, more), tell(bad, fewer).named(idea)]
        };
        Some(self.told(idea, Plain, is_made_good, parts))
    }

    /// After one move it has to flip discs that its player would rather leave.
    fn poisoned(&self, clean: Squares, poisoned: Squares) -> Option<Story> {
        let KeyMove { side, square, good, bad, pair, .. } = self;
        let spoilt = Played::of(bad.position().with_turn(*side), *square);
        let extra = (poisoned - clean) & spoilt.frontier();
        require(!extra.is_empty() && poisoned.len() > clean.len())?;
        let is_made_good = (extra - flips_in(&pair.start(), *side, *square)).is_empty();
        let levers =
            |line, is_active: bool| if is_active { self.levers(line) } else { Squares::NONE };
        let harm = harm(spoilt, extra);
        // Late in the game, more flips are no harm in themselves.
        require(harm.is_some() || pair.empties() > LATE_EMPTIES)?;
        let spares =
            because(good, levers(good, is_made_good), Fact::WouldSpare(*side, *square, extra));
        let flips = if harm.is_some() { Fact::WouldAlsoFlip } else { Fact::WouldExpose };
        let also = because(bad, levers(bad, !is_made_good), flips(*side, *square, extra));
        let is_quiet = is_quiet(Played::of(good.position().with_turn(*side), *square));
        let plainness = match (harm, is_quiet) {
            (Some(_), true) => Vivid,
            (None, false) => General,
            _ => Plain,
        };
        let parts = [spares, also.which(harm).named(Idea::PoisonedDisc)];
        Some(self.told(Idea::PoisonedDisc, plainness, is_made_good, parts))
    }
}

/// Whether best play leaves the player more discs on a line after the better move.
fn is_borne_out(pair: &Pair, ray: Ray) -> bool {
    let kept = |choice: &Choice| (choice.line.position().discs(pair.me()) & ray.squares()).len();
    kept(&pair.better) > kept(&pair.worse)
}

/// The opponent takes the better move's square.
fn contested(pair: &Pair, is_next: bool) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let square = better.played.square;
    // If the two sides only swap squares, neither is the more urgent.
    require(better.reply().is_none_or(|reply| reply.square != worse.played.square))?;
    let opening = opening(&worse.first(), pair.them(), square);
    let changes = [Change::Reply(square.into()), Change::Square(square, pair.me())];
    let cause = pair.cause(changes.into_iter().chain([Change::Flip(opening)]))?;
    let taken = worse.line.through(square);
    let spare = taken.placed().last().and_then(opens_nothing);
    let told = |sentence: Sentence| spare.into_iter().fold(sentence, |so, far| so.and(&taken, far));
    let idea = Idea::ContestedSquare;
    let (lost, kept) = if better.played.old_replies().contains(square) {
        let both = Sentence::of(&pair.start(), Fact::BothCan(square));
        (Sentence::playing(&taken), both.and(&better.first(), Fact::Plays).named(idea))
    } else {
        require(is_next && !opening.is_empty())?;
        let opens = Sentence::of(&worse.first(), Fact::Flips(opening)).so(&taken, Fact::Plays);
        (opens, Sentence::of(&better.first(), Fact::Plays).named(idea))
    };
    let plainness = if is_next { Plain } else { General };
    Some(Story::merit(idea, plainness, cause).better([kept]).worse([told(lost)]))
}

/// The reply to the worse move could follow the better one too, but there the player has an answer.
pub(super) fn answered(study: &mut Study, pair: &Pair) -> Vec<Story> {
    let Pair { better, worse, .. } = pair;
    let mut story = || {
        let cause = pair.cause([pair.no_reply()])?;
        let reply = worse.reply().filter(|reply| better.played.replies().contains(reply.square))?;
        let tried = better.first().then(reply.square);
        let answer = study.best_move(tried.position())?;
        let answered = worse.answered();
        require(answered.position().empty().contains(answer) && !reply.replies().contains(answer))?;
        require(!answer.is_corner() || !worse.wins(pair.me(), answer))?;
        let closed = Fact::Cannot(pair.me(), answer.into());
        let unanswered = Sentence::of(&answered, Fact::Plays).and(&answered, closed);
        let answers = Sentence::of(&tried, Fact::Can(pair.me(), answer));
        let story = Story::fault(Idea::Access, General, cause);
        Some(story.worse([unanswered.named(Idea::Access)]).better([answers]))
    };
    found([story()])
}

/// The better move takes a long line away from a move that the opponent goes on to play.
fn line_closed(pair: &Pair, turn: usize) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let (them, first) = (pair.them(), better.first());
    let played = better.line.turn(turn).filter(|_| pair.empties() <= LATE_EMPTIES)?;
    let (ray, [more, fewer]) = longest_gain(them, played.square, &pair.start(), &first)?;
    require(more >= fewer + 2 && (played.flips() & ray.squares()).len() == fewer)?;
    require(better.played.replies().contains(played.square) && is_borne_out(pair, ray))?;
    let discs = better.played.flips() & ray.squares();
    let cause = pair.cause([Change::Flip(discs)])?;
    let how = if cleared(better.played, ray) { Fact::Clears(ray) } else { Fact::Flips(discs) };
    let idea = control_of(ray);
    let closes = Sentence::of(&first, how).so(&first, Fact::WouldFlipAlong(them, ray, fewer));
    Some(Story::merit(idea, Vivid, cause).better([closes.named(idea)]).worse(worse.tell_reply()))
}

/// The worse move's discs give the opponent a long line, from the square of the better move.
fn line_opened(pair: &Pair, turn: usize) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let (them, first) = (pair.them(), worse.first());
    let played = worse.line.turn(turn).filter(|played| played.square == better.played.square)?;
    let (ray, [more, fewer]) = longest_gain(them, played.square, &first, &pair.start())?;
    require(pair.empties() <= LATE_EMPTIES && more >= fewer + 2 && more >= LONG_RUN)?;
    require(is_borne_out(pair, ray))?;
    let discs = worse.played.flips() & ray.squares();
    let cause = pair.cause([Change::Flip(discs)])?;
    let idea = control_of(ray);
    let opens = because(&first, discs, Fact::WouldFlipAlong(them, ray, more)).named(idea);
    Some(
        Story::fault(idea, Vivid, cause)
            .worse([opens])
            .better([Sentence::of(&better.first(), Fact::Plays)]),
    )
}

/// A square of an edge goes to the player after one move, and to the opponent after the other.
pub(super) fn changes_hands(_: &mut Study, pair: &Pair) -> Vec<Story> {
    let Pair { better, worse, .. } = pair;
    let story = |cause: &Cause| {
        let Change::Square(square, _) = cause.change else { return None };
        require(!square.is_corner())?;
        require(better.taker(square)? == pair.me() && worse.taker(square)? == pair.them())?;
        let tell = |choice: &Choice| Sentence::of(&choice.line.through(square), Fact::Plays);
        let idea = Idea::ContestedSquare;
        Some(
            Story::fault(idea, Faint, *cause)
                .worse([tell(worse)])
                .better([tell(better).named(idea)]),
        )
    };
    pair.causes.iter().filter_map(story).collect()
}

/// The better move cannot wait, because the reply to the worse one closes or poisons it.
fn spoilt_by_the_reply(pair: &Pair) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let (me, square, answered) = (pair.me(), better.played.square, worse.answered());
    require(
        worse.reply()?.square != square
            && worse.line.turn(2).is_none_or(|next| next.square != square),
    )?;
    let cause = pair.cause([pair.no_reply()])?;
    let now = better.played.flips();
    require(flips_in(&worse.first(), me, square) == now)?;
    let later = flips_in(&answered, me, square);
    let (idea, fact, harm) = if later.is_empty() {
        (Idea::Access, Fact::Cannot(me, square.into()), None)
    } else {
        let spoilt = Played::of(answered.position(), square);
        let extra = (later - now) & spoilt.frontier();
        require(later.len() > now.len())?;
        (Idea::PoisonedDisc, Fact::WouldAlsoFlip(me, square, extra), Some(harm(spoilt, extra)?))
    };
    let spoils = Sentence::of(&answered, Fact::Plays).so(&answered, fact).which(harm).named(idea);
    let at_once = Sentence::of(&better.first(), Fact::FlipsOnly(now));
    Some(Story::fault(idea, General, cause).worse([spoils]).better([at_once]))
}

/// The player gets both squares, and one of them flips a longer line if the better comes first.
fn out_of_order(study: &mut Study, pair: &Pair) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let me = pair.me();
    let [first, second] = [better.played.square, worse.played.square];
    require(pair.empties() <= LATE_EMPTIES)?;
    require(better.taker(second) == Some(me) || worse.taker(first) == Some(me))?;
    let idea = Idea::FlipOrder;
    // Where each side gets the same squares either way, the other order's drawbacks are no
    // rival cause: the order is all that differs.
    let is_alike = |square: Square| better.taker(square) == worse.taker(square);
    let is_reordered =
        better.line.position().is_over() && pair.start().position().empty().iter().all(is_alike);
    let cut_short = || {
        let (ray, [more, fewer]) = longest_gain(me, first, &pair.start(), &worse.first())?;
        let discs = levers(&worse.first(), me, first) & ray.squares();
        require(more >= fewer + 2 && !discs.is_empty() && worse.played.threats().contains(first))?;
        require(is_borne_out(pair, ray))?;
        let gained = better.played.flips() & ray.squares();
        let short = because(&worse.first(), discs, Fact::WouldFlipAlong(me, ray, fewer));
        let long = Sentence::of(&better.first(), Fact::Flips(gained));
        Some(([Change::Flip(discs), Change::Flip(gained)], Focus::Worse, long, short.named(idea)))
    };
    let too_early = || {
        let (ray, [more, fewer]) = longest_gain(me, second, &better.first(), &pair.start())?;
        let discs = levers(&better.first(), me, second) & ray.squares();
        require(more >= fewer + 2 && better.taker(second) == Some(me) && is_borne_out(pair, ray))?;
        let long = because(&better.first(), discs, Fact::WouldFlipAlong(me, ray, more));
        let short = Sentence::of(&worse.first(), Fact::FlipsOnly(worse.played.flips()));
        Some((
            [Change::Flip(discs), Change::FollowUp(second)],
            Focus::Better,
            long.named(idea),
            short,
        ))
    };
    [cut_short(), too_early()].into_iter().flatten().find_map(|(changes, focus, long, short)| {
        let measured = || is_reordered.then(|| Cause::decisive(changes[0], study, pair)).flatten();
        let cause = pair.cause(changes).or_else(measured)?;
        let story = match focus {
            Focus::Better => Story::merit(idea, Vivid, cause),
            Focus::Worse => Story::fault(idea, Vivid, cause).two_sided(),
        };
        Some(story.better([long]).worse([short]))
    })
}
