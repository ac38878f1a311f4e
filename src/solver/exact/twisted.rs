//! The exact search under a changed rule. Once the change is spent, the usual layers take over.
//!
//! Scores can be odd here, so a move reaches `target` if the opponent fails to reach `1 - target`.

use super::{deep::Hope, search::Search};
use crate::{
    board::{Discs, Position, Square, Squares, kernel::Kernel},
    solver::{
        Rule, Twist,
        crew::Interrupt,
        ending::{self, freedom, odd_quadrants},
        estimate::{MoveList, Patterns},
    },
};

/// With fewer empties than this, sorting and remembering cost more than they save.
const SORTED_EMPTIES: usize = 5;
const UNREACHED: i32 = i8::MIN as i32;

/// A position, and how the rule stands to it.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    discs: Discs,
    rule: Rule,
    /// Whether the rule is for the side to move.
    is_ruled: bool,
    follows_pass: bool,
}

impl Turn {
    pub fn first(position: Position, twist: Twist) -> Turn {
        let is_ruled = position.to_move() == twist.side;
        Turn { discs: position.pair(), rule: twist.rule, is_ruled, follows_pass: false }
    }

    #[inline(always)]
    fn next(self, discs: Discs, follows_pass: bool) -> Turn {
        Turn { discs, rule: self.rule, is_ruled: !self.is_ruled, follows_pass }
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    discs: Discs,
    is_ruled: bool,
    lower: i8,
    upper: i8,
    best: Option<Square>,
}

/// Bounds under one rule, which must never mix with the true ones. The newest entry wins.
#[derive(Default)]
pub(super) struct TwistedTable {
    rule: Option<Rule>,
    entries: Vec<Entry>,
}

impl TwistedTable {
    /// Keeps what it has only if the rule is the same and there is room enough.
    pub fn prepare(&mut self, rule: Rule, empties: usize) {
        let slots = 1 << empties.clamp(6, 18);
        if self.rule != Some(rule) || self.entries.len() < slots {
            self.rule = Some(rule);
            self.entries.clear();
            self.entries.resize(slots, Entry::default());
        }
    }

    #[inline(always)]
    fn slot(&self, discs: Discs) -> usize {
        discs.hash() as usize & (self.entries.len() - 1)
    }

    #[inline(always)]
    fn get(&self, Turn { discs, is_ruled, .. }: Turn) -> Entry {
        match self.entries[self.slot(discs)] {
            entry if entry.discs == discs && entry.is_ruled == is_ruled => entry,
            _ => Entry { discs, is_ruled, lower: i8::MIN, upper: i8::MAX, best: None },
        }
    }

    #[inline(always)]
    fn store(&mut self, entry: Entry) {
        let slot = self.slot(entry.discs);
        self.entries[slot] = entry;
    }
}

impl<K: Kernel> Search<'_, K> {
    pub(super) fn twisted(
        &mut self,
        turn: Turn,
        target: i32,
        table: &mut TwistedTable,
    ) -> Result<i32, Interrupt> {
        if turn.rule.is_spent(turn.discs) {
            return self.untwisted(turn.discs, target);
        }
        self.kernel.compiled(
            #[inline(always)]
            || self.twisted_node(turn, target, table),
        )
    }

    #[inline(always)]
    fn twisted_node(
        &mut self,
        turn: Turn,
        target: i32,
        table: &mut TwistedTable,
    ) -> Result<i32, Interrupt> {
        self.meter.visit().map_err(Interrupt::Stopped)?;
        let Turn { discs, rule, is_ruled, .. } = turn;
        if discs.empty().is_empty() {
            return Ok(rule.final_score(discs));
        }
        let legal = self.kernel.moves(discs);
        let moves = if is_ruled { rule.allowed(legal) } else { legal };
        let is_remembered = discs.empty().len() >= SORTED_EMPTIES && !moves.is_empty();
        let mut known = is_remembered.then(|| table.get(turn));
        match known {
            Some(entry) if i32::from(entry.lower) >= target => return Ok(entry.lower.into()),
            Some(entry) if i32::from(entry.upper) < target => return Ok(entry.upper.into()),
            _ => {}
        }
        let mut best = if !moves.is_empty() {
            UNREACHED
        } else if turn.follows_pass {
            rule.final_score(discs)
        } else {
            -self.twisted(turn.next(discs.pass(), true), 1 - target, table)?
        };
        if let Some(after) = rule.extra_turn(discs, legal).filter(|_| is_ruled && best < target) {
            best = best.max(-self.untwisted(after, 1 - target)?);
        }
        let mut best_move = None;
        if best < target {
            let mut list = MoveList::new();
            self.sort_twisted(discs, moves, target, known.and_then(|entry| entry.best), &mut list);
            while best < target
                && let Some(square) = list.pop()
            {
                let child = turn.next(self.kernel.play(discs, square), false);
                best = best.max(-self.twisted(child, 1 - target, table)?);
                best_move = Some(square);
            }
        }
        if let Some(entry) = &mut known {
            if best >= target {
                entry.lower = best as i8;
                entry.best = best_move;
            } else {
                entry.upper = best as i8;
            }
            table.store(*entry);
        }
        Ok(best)
    }

    /// The usual search, which takes only even targets that a score can reach.
    fn untwisted(&mut self, discs: Discs, target: i32) -> Result<i32, Interrupt> {
        match target + (target & 1) {
            ..=-64 => Ok(-64),
            65.. => Ok(64),
            _ if discs.empty().is_empty() => Ok(discs.final_score().discs()),
            even => self.deep(discs, &Patterns::of(discs), even, Hope::Fair),
        }
    }

    /// A changed rule seldom changes which moves are good, so they are sorted as usual.
    #[inline(always)]
    fn sort_twisted(
        &mut self,
        discs: Discs,
        mut moves: Squares,
        target: i32,
        hinted: Option<Square>,
        list: &mut MoveList,
    ) {
        let empties = discs.empty().len();
        if let Some(square) = hinted {
            list.push(square, -(1 << 20));
            moves = moves - square;
        }
        if empties > ending::EMPTIES {
            self.sort(discs, &Patterns::of(discs), target, moves, list);
            return;
        }
        let odd = odd_quadrants(discs.empty());
        for square in moves {
            let replies = if empties >= SORTED_EMPTIES {
                freedom(self.kernel.moves(self.kernel.play(discs, square)))
            } else {
                0
            };
            list.push(square, 2 * replies - i32::from(odd.contains(square)));
        }
    }
}
