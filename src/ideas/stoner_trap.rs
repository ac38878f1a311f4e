//! An X-square takes the diagonal, and an attack on the edge follows whose capture would flip it.

use super::prelude::*;

/// The defender may capture this many attackers before the capture that flips the X-square.
const HARMLESS_CAPTURES: usize = 1;

pub(super) fn merit(study: &mut Study, lead: &Game, played: Played) -> Option<Merit> {
    let corners = study.in_order(Squares::CORNERS & played.after.empty());
    corners.into_iter().flat_map(Ray::edges_from).find_map(|edge| {
        let x_square = Ray::all_from(edge.from).find(|ray| ray.is_diagonal())?.at(1)?;
        require(played.after.at(x_square) == Some(played.side()))?;
        let trap = Trap { edge, x_square };
        let sentences = if played.square == x_square {
            trap.set(study, lead, played)?
        } else {
            trap.sprung(lead, played)?
        };
        let is_the_prize =
            |targets: Squares| targets.contains(edge.end()) || targets.contains(edge.from);
        require(study.is_about_score() || is_the_prize(study.forcing(played)?.targets))?;
        let merit = Merit::new(Idea::StonerTrap, Stark, sentences).winning(Some(edge.end()));
        Some(Merit { offer: Some(edge.from), ..merit })
    })
}

#[derive(Clone, Copy)]
struct Trap {
    /// From the corner beside the X-square to the one under attack.
    edge: Ray,
    x_square: Square,
}

impl Trap {
    /// The move is the X-square. The attack stands after the best reply, or that reply stops it
    /// on the edge and gives the corner away.
    fn set(self, study: &mut Study, lead: &Game, played: Played) -> Option<Vec<Sentence>> {
        require(!played.replies().contains(self.edge.from))?;
        let stands_after = |reply: Square| self.attack(lead.clone().then(reply), HARMLESS_CAPTURES);
        let allowing = played.replies().filter(|reply| stands_after(reply).is_some());
        require(!allowing.is_empty())?;
        let best = study.line(played);
        let reply = best.turn(1)?.square;
        let sets = Sentence::of(lead, Fact::Named(Idea::StonerTrap));
        let attacked = |line: &Game| line.prefix(lead.moves().len() + 2);
        if let Some(line) = stands_after(reply) {
            // An attack that could be made, but only at a loss, is no trap.
            let is_made = best.taken_by(played.side(), attacked(&line).squares().last()?).is_some();
            require(is_made || study.measure == Measure::Estimate)?;
            return Some(vec![sets.and(&attacked(&line), self.threat()), self.capture(&line)]);
        }
        let corner = self.edge.end();
        require(self.edge.squares().contains(reply) && best.turn(2)?.square == corner)?;
        let other = study.likeliest_of(played.after, allowing)?;
        let (line, stopped) = (stands_after(other)?, lead.clone().then(reply));
        Some(vec![
            sets.if_played(&lead.clone().then(other)).then(&attacked(&line), self.threat()),
            self.capture(&line),
            Sentence::supposing(&stopped).then(&stopped.then(corner), Fact::Plays),
        ])
    }

    /// The move is the attack.
    fn sprung(self, lead: &Game, played: Played) -> Option<Vec<Sentence>> {
        require(self.edge.squares().contains(played.square))?;
        let line = self.after_attack(lead.clone(), 0)?;
        Some(vec![Sentence::of(lead, self.threat()).named(Idea::StonerTrap), self.capture(&line)])
    }

    fn threat(self) -> Fact {
        Fact::Threatens(Ray::towards(self.edge.end(), self.edge.from))
    }

    /// Tells the last two moves of the trap's line.
    fn capture(self, line: &Game) -> Sentence {
        let captured = line.prefix(line.moves().len() - 1);
        Sentence::supposing(&captured)
            .and(&captured, Fact::Flips(self.x_square.into()))
            .then(line, Fact::Plays)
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
        require(self.is_threatened(position.pass()))?;
        require(!position.legal_moves().contains(self.edge.end()))?;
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
        let mut runs = position.runs_to(self.edge.end().into());
        runs.any(|run| self.edge.squares().contains(run.anchor))
    }
}
