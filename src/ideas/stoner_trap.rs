//! An X-square takes the diagonal, and an attack on the edge follows whose capture would flip it.

use super::{forcing::runs_to, prelude::*};
use crate::board::{Game, Position};

/// The defender may capture this many attackers before the capture that flips the X-square.
const HARMLESS_CAPTURES: usize = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StonerTrap {
    /// The move is the X-square. The edge runs from the corner beside it to the one under attack.
    Set { edge: Ray, attack: Square, capture: Square },
    /// The move is the attack.
    Sprung { edge: Ray, x_square: Square, capture: Square },
}

impl Recognised for StonerTrap {
    const NAME: &'static str = "stoner-trap";
    const LESSON: LessonId = LessonId::new("stoner-trap");
    const CAN_BE_ALLOWED: bool = true;
    const CAN_BE_A_PLAN: bool = true;

    fn merits(study: &mut Study, this: Played, _: Option<Played>) -> Vec<Clue<Self>> {
        let mut clues = Vec::new();
        for corner in study.in_order(Squares::CORNERS & this.after.empty()) {
            let diagonal = Ray::all_from(corner).find(|ray| ray.is_diagonal());
            let x_square = diagonal.and_then(|diagonal| diagonal.at(1));
            let Some(x_square) = x_square.filter(|&x| this.after.at(x) == Some(this.side())) else {
                continue;
            };
            for edge in Ray::edges_from(corner) {
                let trap = Trap { edge, x_square };
                if this.square == x_square {
                    clues.extend(trap.set(study, this));
                } else {
                    clues.extend(trap.sprung(study, this));
                }
            }
        }
        clues
    }
}

#[derive(Clone, Copy)]
struct Trap {
    edge: Ray,
    x_square: Square,
}

impl Trap {
    fn set(self, study: &mut Study, this: Played) -> Option<Clue<StonerTrap>> {
        require(!this.replies().contains(self.edge.from))?;
        let stands_after = |reply: Square| self.attack(this.line().then(reply), HARMLESS_CAPTURES);
        let replies = study.in_order(this.replies());
        require(replies.iter().any(|&reply| stands_after(reply).is_some()))?;
        // A reply that spoils the trap is no defence if it loses the far corner in another way.
        let far_corner = Goal::Square(self.edge.end(), 4);
        let is_forced = replies.iter().all(|&reply| {
            stands_after(reply).is_some()
                || study.ask(|solver| solver.holds(this.after.after(reply), far_corner))
        });
        // Under a goal, the toughest defence has to be the one that is met by the attack.
        let next = study.line(this).turn(2).map(|turn| turn.square);
        let is_attack = |next: Square| !next.is_corner() && self.edge.squares().contains(next);
        require(study.is_about_score() || next.is_some_and(is_attack))?;
        let best = study.reply(this).and_then(|reply| stands_after(reply.square));
        let line =
            best.or_else(|| replies.into_iter().find_map(stands_after).filter(|_| is_forced))?;
        let attack = line.turn(2)?.square;
        // An attack that could be made, but only at a loss, is no trap.
        let is_made = |best: Game| best.taken_by(this.side(), attack).is_some();
        require(!study.is_exact() || is_made(study.line(this)))?;
        let capture = line.turn(line.moves().len() - 2)?.square;
        let diagonal = Ray::towards(self.edge.from, self.x_square);
        let held = Squares::from_iter(diagonal.run_of(this.after.discs(this.side())));
        let point = StonerTrap::Set { edge: self.edge, attack, capture };
        Some(self.clue(study, this, point, line, held)?.forced(is_forced))
    }

    fn sprung(self, study: &mut Study, this: Played) -> Option<Clue<StonerTrap>> {
        require(self.edge.squares().contains(this.square))?;
        let line = self.after_attack(this.line(), 0)?;
        let capture = line.turn(1)?.square;
        let point = StonerTrap::Sprung { edge: self.edge, x_square: self.x_square, capture };
        Some(self.clue(study, this, point, line, self.x_square.into())?.forced(true))
    }

    fn clue(
        self,
        study: &mut Study,
        this: Played,
        point: StonerTrap,
        line: Game,
        held: Squares,
    ) -> Option<Clue<StonerTrap>> {
        let far = self.edge.end();
        let what_if = if study.is_about_score() {
            WhatIf::Twisted(Rule::Bar(far).applied_to(this.side()))
        } else {
            require(study.forcing(this)?.targets.contains(far))?;
            WhatIf::Needless
        };
        Some(Clue::new(point, self.edge.squares() | held, line, what_if))
    }

    /// The line continued with an attack, its capture and the corner that this opens.
    fn attack(self, line: Game, harmless_captures: usize) -> Option<Game> {
        let position = line.position();
        require(position.at(self.x_square) == Some(position.to_move()))?;
        let attacks = self.edge.beyond().filter(|&square| !square.is_corner());
        attacks
            .filter(|&attack| position.legal_moves().contains(attack))
            .find_map(|attack| self.after_attack(line.clone().then(attack), harmless_captures))
    }

    /// The same once the attack is played. Every capture of the attacker has to fail.
    fn after_attack(self, line: Game, harmless_captures: usize) -> Option<Game> {
        let position = line.position();
        require(
            self.is_threatened(position.pass())
                && !position.legal_moves().contains(self.edge.end()),
        )?;
        let captures = self.edge.beyond().filter(|&capture| {
            position.legal_moves().contains(capture) && !self.is_threatened(position.after(capture))
        });
        let fails = |capture: Square| {
            let captured = line.clone().then(capture);
            if position.flips(capture).contains(self.x_square) {
                let opens_corner = captured.position().legal_moves().contains(self.edge.from);
                opens_corner.then(|| captured.then(self.edge.from))
            } else {
                self.attack(captured, harmless_captures.checked_sub(1)?)
            }
        };
        captures.map(fails).collect::<Option<Vec<Game>>>()?.into_iter().next()
    }

    /// Whether the side to move can take the far corner along the edge.
    fn is_threatened(self, position: Position) -> bool {
        let mut runs = runs_to(position, self.edge.end().into());
        runs.any(|run| self.edge.squares().contains(run.anchor))
    }
}
