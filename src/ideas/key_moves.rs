//! A move to come that is there after one of the two moves, and closed or spoilt after the other.

use super::{
    Cause,
    frontier::is_quiet,
    levers::{as_spare, because, flips_in, harm, levers, opening},
    lines::{LONG_RUN, control_of, is_borne_out, line_held, longest_gain},
    prelude::*,
    story::Plainness,
};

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
        KeyMove::of(pair, pair.them(), square, [worse.first(), better.first()], turn == 1)?.story()
    };
    let mut stories = found([1, 3, 5, 7].map(story));
    stories.extend(spoilt_by_the_reply(pair));
    stories
}

/// The player's moves in the play after the better move, and those that the worse one spoils.
pub(super) fn of_the_player(_: &mut Study, pair: &Pair) -> Vec<Story> {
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
    stories
}

impl<'a> KeyMove<'a> {
    /// `None` unless the cause is the move, or a disc that it depends on.
    fn of(
        pair: &'a Pair,
        side: Side,
        square: Square,
        [good, bad]: [Game; 2],
        is_next: bool,
    ) -> Option<KeyMove<'a>> {
        require((good.position().empty() & bad.position().empty()).contains(square))?;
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

    /// The key move as it would be played at the end of a line.
    fn after(&self, line: &Game) -> Played {
        Played::of(line.position().with_turn(self.side), self.square)
    }

    fn levers(&self, line: &Game) -> Squares {
        let all = levers(line, self.side, self.square);
        let tested = all & self.cause.change.squares();
        if tested.is_empty() { all } else { tested }
    }

    /// With `is_made_good`, one move of the pair improves the key move. Without, the other spoils
    /// it.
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

    /// The key move is legal after only one move of the pair.
    fn access(&self) -> Option<Story> {
        let KeyMove { side, square, ref good, ref bad, pair, .. } = *self;
        let is_quiet = pair.empties() > LATE_EMPTIES && is_quiet(self.after(good));
        let can = if is_quiet { Fact::CanQuietly(side, square) } else { Fact::Can(side, square) };
        // A corner that the same side gets either way is only a matter of time.
        let is_at_stake = pair.better.wins(side, square) != pair.worse.wins(side, square);
        require(is_at_stake || !square.is_corner())?;
        let spare = as_spare(good, side, square).filter(|_| !is_quiet && !square.is_corner());
        let plainness = if square.is_corner() {
            Stark
        } else if is_quiet || spare.is_some() {
            Plain
        } else {
            General
        };
        let cannot = Fact::Cannot(side, square.into());
        let start = pair.start().position().with_turn(side);
        if !start.legal_moves().contains(square) {
            // A corner that is given away has a story of its own.
            require(!square.is_corner() || side == pair.me())?;
            let discs = opening(good, side, square);
            require(!discs.is_empty() || !matches!(self.cause.change, Change::Flip(_)))?;
            let opens = because(good, discs, can).which(spare);
            let is_given = is_quiet && side == pair.them();
            let idea = if is_given { Idea::QuietMove } else { Idea::Access };
            let opens = if is_given { opens } else { opens.named(idea) };
            let plainness = if is_given { plainness.max(Vivid) } else { plainness };
            return Some(self.told(idea, plainness, true, [opens, Sentence::of(bad, cannot)]));
        }
        let line = line_held(bad.turn(0)?, start, square);
        let (idea, closes) = match line {
            Some(ray) => (control_of(ray), Sentence::of(bad, Fact::Clears(ray)).so(bad, cannot)),
            None => {
                let is_a_defence = square.is_corner() && side == pair.them();
                let idea = if is_a_defence { Idea::CornerDefence } else { Idea::Access };
                (idea, because(bad, self.levers(bad), cannot))
            }
        };
        let plainness = if line.is_some() { plainness.max(Plain) } else { plainness };
        let parts = [Sentence::of(good, can).which(spare), closes.named(idea)];
        Some(self.told(idea, plainness, false, parts))
    }

    /// Late in the game, the key move flips a long line after only one move of the pair.
    fn long_line(&self) -> Option<Story> {
        let KeyMove { side, square, ref good, ref bad, pair, .. } = *self;
        let (ray, [more, fewer]) = longest_gain(side, square, good, bad)?;
        require(pair.empties() <= LATE_EMPTIES)?;
        require(more >= fewer + LONG_RUN - 1 && more >= LONG_RUN)?;
        let tell = |line: &Game, count| {
            because(line, self.levers(line) & ray.squares(), Fact::WouldFlipAlong(side, ray, count))
        };
        require(matches!(self.cause.change, Change::Flip(_)) && is_borne_out(pair, ray))?;
        let idea = control_of(ray);
        let at_first = (flips_in(&pair.start(), side, square) & ray.squares()).len();
        let is_made_good = at_first < more;
        let parts = if is_made_good {
            [tell(good, more).named(idea), tell(bad, fewer)]
        } else {
            [tell(good, more), tell(bad, fewer).named(idea)]
        };
        Some(self.told(idea, Plain, is_made_good, parts))
    }

    /// After one move of the pair, the key move has to flip discs that its player would rather
    /// leave.
    fn poisoned(&self, clean: Squares, poisoned: Squares) -> Option<Story> {
        let KeyMove { side, square, ref good, ref bad, pair, .. } = *self;
        let spoilt = self.after(bad);
        let extra = (poisoned - clean) & spoilt.frontier();
        require(!extra.is_empty() && poisoned.len() > clean.len())?;
        let is_made_good = (extra - flips_in(&pair.start(), side, square)).is_empty();
        let levers =
            |line, is_active: bool| if is_active { self.levers(line) } else { Squares::NONE };
        let harm = harm(spoilt, extra);
        // Late in the game, more flips are no harm in themselves.
        require(harm.is_some() || pair.empties() > LATE_EMPTIES)?;
        let spares =
            because(good, levers(good, is_made_good), Fact::WouldSpare(side, square, extra));
        let flips = if harm.is_some() { Fact::WouldAlsoFlip } else { Fact::WouldExpose };
        let also = because(bad, levers(bad, !is_made_good), flips(side, square, extra));
        let is_quiet = is_quiet(self.after(good));
        let plainness = match (harm, is_quiet) {
            (Some(_), true) => Vivid,
            (None, false) => General,
            _ => Plain,
        };
        let parts = [spares, also.which(harm).named(Idea::PoisonedDisc)];
        Some(self.told(Idea::PoisonedDisc, plainness, is_made_good, parts))
    }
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

/// The better move cannot wait, because the reply to the worse one closes or poisons it.
fn spoilt_by_the_reply(pair: &Pair) -> Option<Story> {
    let Pair { better, worse, .. } = pair;
    let (me, square, answered) = (pair.me(), better.played.square, worse.answered());
    require(worse.reply()?.square != square)?;
    require(worse.follow_up().is_none_or(|next| next.square != square))?;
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
