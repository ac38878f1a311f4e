//! A game against the computer, with a coach. The full screen and the dialogue both drive this.

mod level;
#[cfg(test)]
mod tests;

pub(crate) use level::Level;

use crate::{
    board::{Game, Move, Played, Position, Side, Square},
    coach::{self, Role, Tactic},
    ideas::{Measure, Study},
    notation::{Origin, Tags},
    puzzle::{Puzzle, Response, Verdict},
    solver::{Goal, Solver, Stopped},
    words::{self, Account, Hints, Secrecy, Voice, phrase::counted},
};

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
                words::why_illegal(position, illegal),
            ));
        }
        if self.is_coached
            && self.warned != Some(square)
            && let Some(mut warning) = warning(Played::of(position, square), solver)?
        {
            self.warned = Some(square);
            warning
                .text
                .push(format!("Choose another move, or play {square} again if you mean it."));
            return Ok(warning);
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
        text.extend(position.is_over().then(|| words::result_in_words(position)));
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

    /// The idea if there is one, then the area, and then the move with its reason.
    fn hint(&mut self, solver: &mut Solver) -> Result<Response, Stopped> {
        let position = self.game.position();
        let mut study = Study::new(solver, position, Measure::of_score(position));
        let best = study.best_move(position);
        let Some(square) = study.finish(best)? else { return self.reply(solver) };
        let explanation = coach::explain(solver, Played::of(position, square), None)?;
        let hints = Hints::new(&explanation);
        let steps = if explanation.findings.is_empty() { 2 } else { 3 };
        self.hints_this_turn = steps.min(self.hints_this_turn + 1);
        let headline =
            |what: &str| format!("Hint {} of {steps}: the {what}.", self.hints_this_turn);
        Ok(match steps - self.hints_this_turn {
            2 => Response::remark(headline("idea"), hints.idea),
            1 => Response {
                lit: hints.area,
                ..Response::remark(headline("area"), Hints::where_to_look(square))
            },
            _ => {
                let mut response = Response::remark(headline("move"), format!("Try {square}."));
                response.tell(Account::of(&explanation, Voice::You, Secrecy::Nothing));
                Response { lit: response.lit | square, ..response }
            }
        })
    }
}

/// What is proved against a move: that it throws away a win, or gives up a corner that matters.
fn warning(played: Played, solver: &mut Solver) -> Result<Option<Response>, Stopped> {
    let (position, measure) = (played.before, Measure::of_score(played.before));
    let win = Goal::Win;
    let mut response = Response::new(Verdict::Wrong, "Are you sure?", Vec::new());
    let explanation = if measure == Measure::Exact && solver.holds(position, win)? {
        // A move that keeps the win needs no warning, whatever corner it gives.
        if solver.works(played, win)? {
            return Ok(None);
        }
        response.text.push("You have a proved win, and this move throws it away.".into());
        coach::explain(solver, played, Some(win))?
    } else {
        let mut study = Study::new(solver, position, measure);
        let tactic = Tactic::risked(&mut study, played);
        let Some(Tactic::Allowed(moves)) = study.finish(tactic)? else { return Ok(None) };
        let by_score = coach::explain(solver, played, None)?;
        match by_score
            .findings
            .iter()
            .any(|finding| finding.role == Role::Suffers && finding.is_proved)
        {
            true => by_score,
            false => coach::explain(solver, played, Some(Goal::Defend(moves)))?,
        }
    };
    response.tell(Account::of(&explanation, Voice::You, Secrecy::BetterMove));
    Ok(Some(Response { lit: response.lit | played.square, ..response }))
}
