//! A game against the computer, with a coach. The full screen and the dialogue both drive this.

mod level;
#[cfg(test)]
mod tests;

pub(crate) use level::Level;

use crate::{
    board::{Game, Move, Position, Side, Square},
    coach::{
        self, Effect, Hints, Voice,
        phrase::{self, counted},
    },
    notation::{Origin, Tags},
    puzzle::{Puzzle, Response, Verdict},
    review::{Tactic, allowed},
    solver::{Aim, Goal, Solver, Stopped},
};

/// Up to here the coach knows who is winning.
const COACHED_EMPTIES: usize = 20;
const HINT_DEPTH: u32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Play(Square),
    /// Lets the computer move, if it is its turn.
    Reply,
    Hint,
    TakeBack,
    SwitchCoach,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Match {
    pub game: Game,
    pub player: Side,
    pub level: Level,
    pub is_coached: bool,
    /// The computer's choices follow from this and the position.
    pub seed: u32,
    /// The move that the coach has just warned against, which stands if it is played again.
    warned: Option<Square>,
    hints_this_turn: u8,
}

/// The usual start, with corners for Black: a1, then h8, h1 and a8.
pub(crate) fn start_with_handicap(corners: u8) -> Position {
    let order = [(0, 0), (7, 7), (7, 0), (0, 7)]
        .into_iter()
        .filter_map(|(column, row)| Square::new(column, row));
    order
        .take(corners.into())
        .fold(Position::START, |position, corner| position.with_disc(corner, Some(Side::Black)))
}

impl Match {
    pub fn new(game: Game, player: Side, level: Level, seed: u32) -> Match {
        Match { game, player, level, is_coached: true, seed, warned: None, hints_this_turn: 0 }
    }

    /// Plays on from any board, against the strongest level.
    pub fn playing_out(game: Game, player: Side) -> Match {
        Match::new(game, player, Level::STRONGEST, fastrand::u32(..))
    }

    pub fn is_over(&self) -> bool {
        self.game.position().is_over()
    }

    /// Whether the next turn is the computer's, or is a pass.
    pub fn awaits_reply(&self) -> bool {
        let position = self.game.position();
        !self.is_over() && (position.to_move() != self.player || position.must_pass())
    }

    pub fn introduction(&self) -> String {
        format!("You are {}, against level {}.", self.player, self.level)
    }

    /// The game as one to review.
    pub fn record(&self, date: Option<String>) -> Puzzle {
        let name = |side| {
            Some(if side == self.player { "You".into() } else { format!("level {}", self.level) })
        };
        let tags = Tags {
            black: name(Side::Black),
            white: name(Side::White),
            event: Some("Played in outflank".into()),
            date,
        };
        Puzzle::bare(self.game.clone(), Origin::named("your game")).tagged(tags)
    }

    /// Both sides' mobility, while the coach is on.
    pub fn mobility(&self) -> Option<String> {
        let position = self.game.position();
        let of = |side| {
            format!(
                "{} ({} safe)",
                counted(position.moves(side).len(), "move"),
                position.safe_moves(side).len()
            )
        };
        (self.is_coached && !self.is_over()).then(|| {
            format!(
                "You have {}. {} has {}.",
                of(self.player),
                self.player.other(),
                of(self.player.other())
            )
        })
    }

    /// If the solver is stopped, no move has been made.
    pub fn respond(&mut self, order: Order, solver: &mut Solver) -> Result<Response, Stopped> {
        match order {
            Order::SwitchCoach => {
                self.is_coached = !self.is_coached;
                Ok(Response::remark(
                    format!("The coach is {}.", if self.is_coached { "on" } else { "off" }),
                    "",
                ))
            }
            Order::TakeBack => Ok(self.take_back()),
            _ if self.is_over() => Ok(self.after_turns(self.game.moves().len(), Vec::new())),
            _ if self.awaits_reply() || order == Order::Reply => self.reply(solver),
            Order::Play(square) => self.play(square, solver),
            Order::Hint | Order::Reply => self.hint(solver),
        }
    }

    fn play(&mut self, square: Square, solver: &mut Solver) -> Result<Response, Stopped> {
        let position = self.game.position();
        if let Err(illegal) = position.play(square) {
            return Ok(Response::remark(
                "Not a legal move.",
                coach::why_illegal(position, illegal),
            ));
        }
        if self.is_coached && self.warned != Some(square) {
            let mut warning = warning(Effect::of(position, square), solver)?;
            if !warning.is_empty() {
                self.warned = Some(square);
                warning
                    .push(format!("Choose another move, or play {square} again if you mean it."));
                return Ok(Response {
                    lit: square.into(),
                    ..Response::new(Verdict::Wrong, "Are you sure?", warning)
                });
            }
        }
        (self.warned, self.hints_this_turn) = (None, 0);
        self.game.push(Move::Place(square));
        Ok(self.after_turns(self.game.moves().len() - 1, Vec::new()))
    }

    /// Plays until it is the player's move again.
    fn reply(&mut self, solver: &mut Solver) -> Result<Response, Stopped> {
        let (from, mut next, mut text) = (self.game.moves().len(), self.clone(), Vec::new());
        while next.awaits_reply() {
            let position = next.game.position();
            let chosen = self
                .level
                .choose(position, self.seed.into(), solver)?
                .map_or(Move::Pass, Move::Place);
            text.push(match chosen {
                Move::Place(square) => format!("{} plays {square}.", position.to_move()),
                Move::Pass if position.to_move() == self.player => {
                    "You have no move, so you pass.".into()
                }
                Move::Pass => format!("{} has no move and passes.", position.to_move()),
            });
            next.game.push(chosen);
        }
        *self = next;
        Ok(self.after_turns(from, text))
    }

    fn after_turns(&self, from: usize, mut text: Vec<String>) -> Response {
        let position = self.game.position();
        let (verdict, headline) = match position.score(self.player).discs() {
            _ if !position.is_over() => (Verdict::Remark, ""),
            1.. => (Verdict::Solved, "You win."),
            0 => (Verdict::Remark, "It is a draw."),
            _ => (Verdict::Remark, "You lose this one."),
        };
        text.extend(position.is_over().then(|| coach::result_in_words(position)));
        Response {
            plies: self.game.plies().skip(from).collect(),
            ..Response::new(verdict, headline, text)
        }
    }

    fn take_back(&mut self) -> Response {
        let own = self
            .game
            .plies()
            .enumerate()
            .filter(|(_, ply)| ply.side() == self.player && ply.played != Move::Pass);
        let Some((turns, ply)) = own.last() else {
            return Response::remark("There is no move of yours to take back.", "");
        };
        (self.game, self.warned, self.hints_this_turn) = (self.game.prefix(turns), None, 0);
        Response::remark(format!("{} is taken back.", ply.played), "")
    }

    /// First the area, and then the move with what is known of it.
    fn hint(&mut self, solver: &mut Solver) -> Result<Response, Stopped> {
        let position = self.game.position();
        let (square, standing) = if position.empty().len() <= COACHED_EMPTIES {
            let score = solver.score(position)?;
            (
                solver.clearest_key(position, Aim::Best(score))?,
                format!("with best play it {}", phrase::outcome(score)),
            )
        } else {
            let best = solver.outlook(position, HINT_DEPTH, 0).moves.first().copied();
            (best.map(|best| best.0), "it looks best, though that is an estimate".into())
        };
        let Some(played) = square.map(|square| Effect::of(position, square)) else {
            return self.reply(solver);
        };
        let hints = Hints::new(played, Aim::Leave { most: 0 }, &[]);
        self.hints_this_turn = self.hints_this_turn.saturating_add(1);
        if self.hints_this_turn == 1 {
            let text = format!(
                "Look in the {} quarter of the board. Ask again for the move.",
                hints.area_name
            );
            return Ok(Response {
                lit: hints.area,
                ..Response::remark("Hint 1 of 2: the area.", text)
            });
        }
        let text = [format!("Try {}: {standing}.", played.square)]
            .into_iter()
            .chain(coach::describe_move(played).into_iter().take(1));
        Ok(Response {
            lit: played.square.into(),
            ..Response::new(Verdict::Remark, "Hint 2 of 2: the move.", text.collect())
        })
    }
}

/// What is proved against a move: that it throws away a win, or gives up a corner by force.
fn warning(played: Effect, solver: &mut Solver) -> Result<Vec<String>, Stopped> {
    if played.before.empty().len() <= COACHED_EMPTIES {
        let win = solver.aim(played.before, Goal::Win)?;
        if solver.holds(played.before.pair(), win)? {
            let (wins, reasons) = coach::reasons_for(solver, played, win)?;
            let told = ["You have a proved win, and this move throws it away.".into()];
            // A move that keeps the win needs no warning, whatever corner it gives.
            return Ok(told
                .into_iter()
                .chain(coach::paragraphs(played, &reasons[..1], Voice::You))
                .filter(|_| !wins)
                .collect());
        }
        if solver.score(played.before)? == -solver.score(played.after)? {
            return Ok(Vec::new());
        }
    }
    let Some(Tactic::Allowed(moves, _)) = allowed(played.before, played.after, solver)? else {
        return Ok(Vec::new());
    };
    Ok(coach::paragraphs(
        played,
        &coach::reasons_for(solver, played, Aim::Defend { moves })?.1,
        Voice::You,
    ))
}
