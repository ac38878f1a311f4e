//! The one search behind every aim: some move of the player's must stand against every reply.

use super::{Aim, Standing, reach};
use crate::{
    board::{Discs, Move, Played, Ply, Position, Score, Square, Squares},
    solver::{Stopped, exact::Exact, limits::Meter},
};

/// With fewer moves left than this, sorting and remembering cost more than they save.
const DEEP: u8 = 4;

/// Decides whether aims can be forced. It leaves those about the score to the exact search.
pub(in crate::solver) struct Prover<'a> {
    pub meter: &'a mut Meter,
    pub memo: &'a mut Memo,
    pub exact: &'a mut Exact,
}

impl Prover<'_> {
    /// Where the aim stands once the player's move on `square` has led to `after`.
    #[inline]
    pub fn standing(
        &mut self,
        aim: Aim,
        square: Square,
        after: Discs,
    ) -> Result<Standing<Aim>, Stopped> {
        Ok(match aim {
            _ if aim.moves_left() == Some(0) => Standing::Missed,
            Aim::Reach { targets, .. } => aim.one_move_later(targets.contains(square)),
            Aim::ReachAndWin { targets, .. } if targets.contains(square) => {
                Standing::met_if(self.holds_against_all(after, Aim::AtLeast(Score::WIN))?)
            }
            Aim::ReachAndWin { .. } => aim.one_move_later(false),
            Aim::Pass { .. } => aim.one_move_later(after.moves().is_empty()),
            Aim::Wipeout { .. } => aim.one_move_later(after.mover == 0),
            Aim::Leave { most } => Standing::met_if(after.moves().len() <= most.into()),
            Aim::Defend { moves } => Standing::met_if(!self.holds(after, Aim::corner(moves))?),
            Aim::Strong(keys) => Standing::met_if(keys.contains(square)),
            Aim::Control if after.moves().len() > 1 => Standing::Missed,
            _ if after.is_over() => Standing::met_if(aim.met_at_end(after.pass())),
            Aim::AtLeast(_) | Aim::Best(_) | Aim::Control => Standing::Open(aim),
        })
    }

    /// Where the aim stands after the player's turn, which may be a pass.
    pub fn rest_of(&mut self, aim: Aim, ply: Ply) -> Result<Standing<Aim>, Stopped> {
        match (ply.played, aim) {
            (Move::Place(square), _) => self.standing(aim, square, ply.after.pair()),
            (Move::Pass, Aim::Defend { .. }) => {
                Ok(Standing::met_if(self.holds(ply.before.pair(), aim)?))
            }
            (Move::Pass, _) => Ok(Standing::Open(aim)),
        }
    }

    /// Whether the side to move can force the aim.
    pub fn holds(&mut self, discs: Discs, aim: Aim) -> Result<bool, Stopped> {
        self.meter.visit()?;
        if let Some(least) = aim.least_score() {
            return self.exact.reaches(discs, least.discs(), self.meter);
        }
        let moves = discs.moves();
        if moves.is_empty() {
            return self.holds_after_passing(discs.pass(), aim);
        }
        if let Aim::Reach { targets, moves: left @ 1.. } = aim
            && (left == 1 || moves.meets(targets) || !discs.empty().meets(targets))
        {
            return Ok(moves.meets(targets));
        }
        // The targets are far quicker to search for than the score.
        if let Aim::ReachAndWin { targets, moves } = aim
            && !self.holds(discs, Aim::Reach { targets, moves })?
        {
            return Ok(false);
        }
        if !is_deep(aim) {
            return self.any_works(discs, aim, moves);
        }
        if let Some(known) = self.memo.get(discs, aim) {
            return Ok(known);
        }
        let holds = self.any_works(discs, aim, most_forcing_first(discs, moves))?;
        self.memo.insert(discs, aim, holds);
        Ok(holds)
    }

    /// Whether a legal move meets the aim, or keeps it within the player's power.
    #[inline]
    pub fn works(&mut self, discs: Discs, aim: Aim, square: Square) -> Result<bool, Stopped> {
        self.stands(aim, square, discs.play(square))
    }

    /// The same for a move on `square` that has led to `after`.
    #[inline]
    pub fn stands(&mut self, aim: Aim, square: Square, after: Discs) -> Result<bool, Stopped> {
        match self.standing(aim, square, after)? {
            Standing::Met => Ok(true),
            Standing::Missed => Ok(false),
            Standing::Open(rest) => self.holds_against_all(after, rest),
        }
    }

    /// Every move that works.
    pub fn keys(&mut self, discs: Discs, aim: Aim) -> Result<Squares, Stopped> {
        if let Aim::Reach { targets, moves: 2 } = aim {
            let (keys, nodes) = reach::keys_in_two(discs, targets);
            self.meter.add_finished(nodes);
            return Ok(keys);
        }
        let mut keys = Squares::NONE;
        for square in discs.moves() {
            if self.works(discs, aim, square)? {
                keys = keys | square;
            }
        }
        Ok(keys)
    }

    /// The aim with the fewest moves that can still be forced; `None` if it cannot be at all.
    pub fn quickest(&mut self, position: Position, aim: Aim) -> Result<Option<Aim>, Stopped> {
        for moves in 1..=aim.moves_left().unwrap_or(1) {
            if self.holds(position.pair(), aim.within(moves))? {
                return Ok(Some(aim.within(moves)));
            }
        }
        Ok(None)
    }

    /// The opponent's replies after which the aim can no longer be forced.
    pub fn escapes(&mut self, position: Position, aim: Aim) -> Result<Squares, Stopped> {
        let mut escapes = Squares::NONE;
        for reply in position.legal_moves() {
            if !self.holds(position.after(reply).pair(), aim)? {
                escapes = escapes | reply;
            }
        }
        Ok(escapes)
    }

    /// The replies that make a move fail. There are none if it fails as it stands.
    pub fn refutations(&mut self, played: Played, aim: Aim) -> Result<Squares, Stopped> {
        match (self.standing(aim, played.square, played.after.pair())?, aim) {
            (Standing::Open(rest), _) => self.escapes(played.after, rest),
            (_, Aim::Defend { moves }) => self.keys(played.after.pair(), Aim::corner(moves)),
            _ => Ok(Squares::NONE),
        }
    }

    /// Whether the aim stands whatever the opponent, who is to move in `discs`, does.
    fn holds_against_all(&mut self, discs: Discs, aim: Aim) -> Result<bool, Stopped> {
        self.meter.visit()?;
        if let Some(least) = aim.least_score() {
            return Ok(!self.exact.reaches(discs, 1 - least.discs(), self.meter)?);
        }
        let replies = discs.moves();
        if replies.is_empty() {
            self.holds(discs.pass(), aim)
        } else if is_deep(aim) {
            self.all_lose(discs, aim, most_forcing_first(discs, replies))
        } else {
            self.all_lose(discs, aim, replies)
        }
    }

    /// The player had no move, and the opponent is to move in `discs`.
    fn holds_after_passing(&mut self, discs: Discs, aim: Aim) -> Result<bool, Stopped> {
        match (aim, discs.moves().len()) {
            (_, 0) => Ok(aim.met_at_end(discs.pass())),
            (Aim::Control, 2..) | (Aim::Strong(_), _) => Ok(false),
            // The danger is now, so the pass has to serve as the defence.
            (Aim::Defend { moves }, _) => Ok(!self.holds(discs, Aim::corner(moves))?),
            _ => self.holds_against_all(discs, aim),
        }
    }

    fn any_works(
        &mut self,
        discs: Discs,
        aim: Aim,
        moves: impl IntoIterator<Item = Square>,
    ) -> Result<bool, Stopped> {
        for square in moves {
            if self.works(discs, aim, square)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn all_lose(
        &mut self,
        discs: Discs,
        aim: Aim,
        replies: impl IntoIterator<Item = Square>,
    ) -> Result<bool, Stopped> {
        for reply in replies {
            if !self.holds(discs.play(reply), aim)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn is_deep(aim: Aim) -> bool {
    aim == Aim::Control || aim.moves_left().is_some_and(|moves| moves >= DEEP)
}

/// Moves that leave few answers are the likeliest to work, and the quickest to prove.
pub(in crate::solver) fn most_forcing_first(discs: Discs, moves: Squares) -> Vec<Square> {
    let mut moves: Vec<Square> = moves.iter().collect();
    moves.sort_by_cached_key(|&square| discs.play(square).moves().len());
    moves
}

const SLOTS: usize = 1 << 17;

/// Results of the search, kept because many move orders lead to one position.
///
/// Each new result replaces the one in its slot. Nothing is allocated until one is stored.
#[derive(Default)]
pub(in crate::solver) struct Memo(Vec<Option<(Discs, Aim, bool)>>);

impl Memo {
    pub fn get(&self, discs: Discs, aim: Aim) -> Option<bool> {
        let (stored, stored_aim, holds) = (*self.0.get(slot(discs, aim))?)?;
        (stored == discs && stored_aim == aim).then_some(holds)
    }

    pub fn insert(&mut self, discs: Discs, aim: Aim, holds: bool) {
        self.0.resize(SLOTS, None);
        self.0[slot(discs, aim)] = Some((discs, aim, holds));
    }
}

fn slot(discs: Discs, aim: Aim) -> usize {
    (discs.hash() as usize).wrapping_add(aim.moves_left().unwrap_or(0).into()) % SLOTS
}
