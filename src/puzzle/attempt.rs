//! One attempt at a goal. The full screen and the line dialogue both drive this.

use super::{Puzzle, Request, Response, Verdict};
use crate::{
    board::{Game, Move, Ply, Position, Side, Square, Squares},
    coach::{self, Contrast, Effect, Hints, Reason, Theme, Voice, phrase},
    solver::{Aim, Goal, Solver, Standing, Stopped},
};

/// With more empties than this, an exact ending is too slow to offer unasked.
const ENDING_EMPTIES: usize = 20;

/// Why an attempt cannot begin.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unplayable {
    #[error(
        "this position has no goal and no corner to win in three moves; give it one with --goal"
    )]
    NoGoal,
    #[error("\"{0}\" cannot be forced in this position, so there is nothing to solve")]
    Unsolvable(Goal),
    #[error("the game is already over")]
    Over,
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// The help that the player needed before first solving it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub misses: u32,
    pub hints: u32,
}

impl Tally {
    pub fn is_clean(self) -> bool {
        self == Tally::default()
    }
}

/// The opponent's first choice, kept so that the other defences can be tried.
#[derive(Clone, Debug)]
struct Fork {
    line: Game,
    aim: Aim,
    untried: Squares,
}

#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    goal: Goal,
    player: Side,
    /// The correct moves so far and the replies, from the puzzle's position.
    line: Game,
    /// What is left to do; nothing when the line is finished.
    aim: Option<Aim>,
    was_solved: bool,
    tally: Tally,
    /// The idea of the first move that was missed.
    missed_theme: Option<Theme>,
    turns_left: Option<u8>,
    authors_hint: Option<String>,
    hints_this_turn: u32,
    miss_this_turn: Option<Square>,
    /// The reasons for the moves played, held back while they would give the next one away.
    story: Vec<String>,
    contrast: Option<Contrast>,
    fork: Option<Fork>,
}

impl Attempt {
    /// Proves that the puzzle can be solved, and plays any pass that comes first.
    pub fn begin(puzzle: &Puzzle, solver: &mut Solver) -> Result<(Attempt, Response), Unplayable> {
        let position = puzzle.position();
        if position.is_over() {
            return Err(Unplayable::Over);
        }
        let goal = puzzle.goal.map_or_else(|| natural_goal(position, solver), Ok)?;
        let aim = solver.aim(position, goal)?;
        if !solver.holds(position.pair(), aim)? {
            return Err(Unplayable::Unsolvable(goal));
        }
        let mut attempt = Attempt {
            goal,
            player: position.to_move(),
            line: Game::new(position),
            aim: Some(aim),
            was_solved: false,
            tally: Tally::default(),
            missed_theme: None,
            turns_left: puzzle.turns,
            authors_hint: puzzle.hint.clone(),
            hints_this_turn: 0,
            miss_this_turn: None,
            story: Vec::new(),
            contrast: None,
            fork: None,
        };
        let mut response = Response::new(Verdict::Remark, "", Vec::new());
        attempt.play_on(solver, &mut response)?;
        Ok((attempt, response))
    }

    pub fn position(&self) -> Position {
        self.line.position()
    }

    pub fn line(&self) -> &Game {
        &self.line
    }

    /// Whether the line on the board is finished.
    pub fn is_finished(&self) -> bool {
        self.aim.is_none()
    }

    pub fn was_solved(&self) -> bool {
        self.was_solved
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The id of the lesson for the idea that the player missed, if they missed one.
    pub fn lesson(&self) -> Option<&'static str> {
        self.missed_theme.map(|theme| theme.lesson)
    }

    /// The goal and the side, as the player is told them.
    pub fn task(&self) -> String {
        let part = match self.turns_left {
            None | Some(0) => String::new(),
            Some(1) => " Find just the next move.".into(),
            Some(turns) => format!(" Find just the next {} moves.", phrase::number(turns.into())),
        };
        format!("You are {}. {}.{part}", self.player, coach::goal_in_words(self.goal, self.player))
    }

    /// The defences not yet met, in words, if there are any.
    pub fn other_defences(&self) -> Option<String> {
        match self.untried_defences() {
            untried if untried.len() > 4 => {
                Some(format!("one of the {} other defences", untried.len()))
            }
            untried => {
                (!untried.is_empty()).then(|| format!("{} instead", phrase::any_of(untried)))
            }
        }
    }

    fn untried_defences(&self) -> Squares {
        self.fork.as_ref().filter(|_| self.was_solved).map_or(Squares::NONE, |fork| fork.untried)
    }

    /// Whether there are two moves to set side by side.
    pub fn can_compare(&self) -> bool {
        self.miss_this_turn.is_some() || self.is_finished() && self.contrast.is_some()
    }

    /// Answers a request. If the solver is stopped, the attempt is as it was.
    pub fn respond(&mut self, request: Request, solver: &mut Solver) -> Result<Response, Stopped> {
        let mut next = self.clone();
        let response = match (request, self.aim) {
            (Request::Defence(reply), _) => next.defend_with(reply, solver)?,
            (Request::Compare, _) => next.compare(solver)?,
            (Request::Play(square), Some(aim)) => next.judge(square, aim, solver)?,
            (Request::Hint, Some(aim)) => next.hint(aim, solver)?,
            (_, None) => {
                Response::remark("Already solved.", "Explore if you want to play on from here.")
            }
        };
        *self = next;
        Ok(response)
    }

    fn judge(
        &mut self,
        square: Square,
        aim: Aim,
        solver: &mut Solver,
    ) -> Result<Response, Stopped> {
        let position = self.position();
        if let Err(illegal) = position.play(square) {
            return Ok(Response::remark(
                "Not a legal move.",
                coach::why_illegal(position, illegal),
            ));
        }
        let played = Effect::of(position, square);
        if solver.works(position.pair(), aim, square)? {
            self.accept(played, aim, solver)
        } else {
            self.refute(played, aim, solver)
        }
    }

    fn refute(
        &mut self,
        played: Effect,
        aim: Aim,
        solver: &mut Solver,
    ) -> Result<Response, Stopped> {
        let punishment = solver.punishment(played.before, aim, played.square)?;
        let reasons = coach::why_wrong(solver, played, aim, &punishment)?;
        self.tally.misses += u32::from(!self.was_solved);
        self.miss_this_turn = Some(played.square);
        if self.missed_theme.is_none()
            && let Some(key) = solver.clearest_key(played.before, aim)?
        {
            let key = Effect::of(played.before, key);
            self.missed_theme =
                coach::themes_of(key, aim, &coach::why_right(solver, key, aim)?).first().copied();
        }
        let mut line = Game::new(played.before);
        let turns = [Move::Place(played.square)].into_iter().chain(punishment);
        Ok(Response {
            plies: turns.map(|turn| line.push(turn)).collect(),
            ..Response::new(
                Verdict::Wrong,
                format!("{} does not work.", played.square),
                coach::paragraphs(played, &reasons, Voice::You),
            )
        })
    }

    fn accept(
        &mut self,
        played: Effect,
        aim: Aim,
        solver: &mut Solver,
    ) -> Result<Response, Stopped> {
        let reasons = coach::why_right(solver, played, aim)?;
        let paragraphs = coach::paragraphs(played, &reasons, Voice::You);
        if let Some(miss) = self
            .miss_this_turn
            .take()
            .filter(|_| aim.moves_left() != Some(1) || self.contrast.is_none())
        {
            self.contrast = Some(Contrast::played_and_best(played.before, miss, played.square));
        } else if self.line.moves().is_empty() && aim.moves_left() != Some(1) {
            let keys = solver.keys(played.before.pair(), aim)?;
            self.contrast = Contrast::with_temptation(played, |square| !keys.contains(square));
        }
        // While the line goes on, only what gives nothing away is said.
        let is_safe = |reason: &Reason| {
            matches!(
                reason,
                Reason::Restricts
                    | Reason::ForcesPass(None)
                    | Reason::Secures(_)
                    | Reason::Scores { .. }
            )
        };
        let now = reasons
            .iter()
            .zip(&paragraphs)
            .filter(|(reason, _)| is_safe(reason))
            .map(|(_, text)| text.clone());
        let mut response =
            Response::new(Verdict::Right, format!("{} is right.", played.square), now.collect());
        // The story is the first move and the one that springs the trap, which says how it ends.
        let adds_nothing = reasons
            .iter()
            .any(|reason| matches!(reason, Reason::Takes(_) | Reason::Follows { .. }));
        if self.story.is_empty() || aim.moves_left().is_some() && !adds_nothing {
            self.story.extend(paragraphs);
        }
        (self.hints_this_turn, self.authors_hint) = (0, None);
        let ply = self.line.push(Move::Place(played.square));
        self.turns_left = self.turns_left.map(|turns| turns.saturating_sub(1));
        self.take_turn(ply, aim, solver, &mut response)?;
        self.play_on(solver, &mut response)?;
        Ok(response)
    }

    /// Follows the player's turn with the opponent's toughest defence, unless the aim is met.
    fn take_turn(
        &mut self,
        ply: Ply,
        aim: Aim,
        solver: &mut Solver,
        response: &mut Response,
    ) -> Result<(), Stopped> {
        response.plies.push(ply);
        let (Standing::Open(rest), None | Some(1..)) = (solver.rest_of(aim, ply)?, self.turns_left)
        else {
            self.aim = None;
            return Ok(());
        };
        self.aim = Some(rest);
        if let Some(reply) = solver.toughest_defence(ply.after, rest)? {
            if let Some(square) =
                reply.square().filter(|_| self.fork.is_none() && ply.after.legal_moves().len() > 1)
            {
                self.fork = Some(Fork {
                    line: self.line.clone(),
                    aim: rest,
                    untried: ply.after.legal_moves() - square,
                });
            }
            self.reply(reply, response);
        }
        Ok(())
    }

    fn reply(&mut self, reply: Move, response: &mut Response) {
        let (them, choices) = (self.player.other(), self.position().legal_moves().len());
        response.text.push(match reply {
            Move::Pass => format!("{them} has no move and passes."),
            Move::Place(square) if choices == 1 => format!("{them} must play {square}."),
            Move::Place(square) => format!("{them} answers {square}."),
        });
        response.plies.push(self.line.push(reply));
    }

    /// Plays the player's forced passes, and then says what is next.
    fn play_on(&mut self, solver: &mut Solver, response: &mut Response) -> Result<(), Stopped> {
        while let Some(aim) = self.aim.filter(|_| self.position().must_pass()) {
            response.text.push("You have no move, so you pass.".into());
            let ply = self.line.push(Move::Pass);
            self.take_turn(ply, aim, solver, response)?;
        }
        if self.position().is_over() {
            self.aim = None;
        }
        match self.aim.map(Aim::moves_left) {
            None => self.finish(response),
            Some(_) if self.line.moves().is_empty() => {}
            Some(Some(moves)) => response
                .text
                .push(format!("Your turn, with {} left.", phrase::counted(moves.into(), "move"))),
            Some(None) => response.text.push("Your turn.".into()),
        }
        Ok(())
    }

    fn finish(&mut self, response: &mut Response) {
        let last = self
            .line
            .plies()
            .filter(|ply| ply.side() == self.player)
            .last()
            .and_then(|ply| ply.played.square());
        response.headline = match (last, self.goal) {
            (Some(square), Goal::Corner(_)) if square.is_corner() => {
                format!("Solved: the corner {square} is yours.")
            }
            _ => "Solved.".into(),
        };
        response.verdict = Verdict::Solved;
        response.text = std::mem::take(&mut self.story);
        if self.position().is_over() {
            response.text.insert(0, coach::result_in_words(self.position()));
        }
        response.contrast = self.contrast.clone();
        self.was_solved = true;
    }

    fn hint(&mut self, aim: Aim, solver: &mut Solver) -> Result<Response, Stopped> {
        let Some(key) = solver.clearest_key(self.position(), aim)? else {
            return Ok(Response::remark("No hint.", "There is no move to find here."));
        };
        let key = Effect::of(self.position(), key);
        let hints = Hints::new(key, aim, &coach::why_right(solver, key, aim)?);
        self.tally.hints += u32::from(!self.was_solved && self.hints_this_turn < 3);
        self.hints_this_turn += 1;
        let mut text = vec![self.authors_hint.clone().unwrap_or(hints.idea)];
        let (step, lit) = match self.hints_this_turn {
            1 => ("1 of 3: the idea", Squares::NONE),
            2 => ("2 of 3: the area", hints.area),
            _ => ("3 of 3: the move", hints.square.into()),
        };
        text.extend(
            (self.hints_this_turn > 1)
                .then(|| format!("Look in the {} quarter of the board.", hints.area_name)),
        );
        text.extend((self.hints_this_turn > 2).then(|| format!("Play {}.", hints.square)));
        Ok(Response { lit, ..Response::new(Verdict::Remark, format!("Hint {step}."), text) })
    }

    fn compare(&mut self, solver: &mut Solver) -> Result<Response, Stopped> {
        let contrast = match self.aim.zip(self.miss_this_turn) {
            Some((aim, miss)) => {
                self.tally.hints += u32::from(!self.was_solved);
                let best = solver.clearest_key(self.position(), aim)?;
                best.map(|best| Contrast::played_and_best(self.position(), miss, best))
            }
            None => self.contrast.clone().filter(|_| self.is_finished()),
        };
        Ok(match contrast {
            Some(_) => Response { contrast, ..Response::new(Verdict::Remark, "", Vec::new()) },
            None => Response::remark("Nothing to compare yet.", "Try a move first."),
        })
    }

    fn defend_with(
        &mut self,
        wanted: Option<Square>,
        solver: &mut Solver,
    ) -> Result<Response, Stopped> {
        let them = self.player.other();
        let Some(fork) = self.fork.as_mut().filter(|_| self.was_solved) else {
            let why = if self.was_solved {
                format!("{them} never had a choice.")
            } else {
                "Solve the puzzle first.".into()
            };
            return Ok(Response::remark("No other defence.", why));
        };
        let replies = fork.line.position().legal_moves();
        let Some(reply) = wanted
            .or(fork.untried.by_name().first().copied())
            .filter(|&reply| replies.contains(reply))
        else {
            let headline = if wanted.is_some() {
                "Not one of the defences."
            } else {
                "You have met every defence."
            };
            return Ok(Response::remark(
                headline,
                format!("{them}'s replies are {}.", phrase::all_of(replies)),
            ));
        };
        fork.untried = fork.untried - reply;
        let (aim, played) = (fork.aim, Effect::of(fork.line.position(), reply));
        self.line = fork.line.clone();
        // A weaker defence may let the player do better than before.
        self.aim =
            Some(if let Aim::Best(_) = aim { solver.aim(played.after, Goal::Best)? } else { aim });
        (self.story, self.hints_this_turn, self.miss_this_turn) = (Vec::new(), 0, None);
        let mut response =
            Response::new(Verdict::Remark, format!("What if {them} plays {reply}?"), Vec::new());
        response.plies.push(self.line.push(Move::Place(reply)));
        self.play_on(solver, &mut response)?;
        Ok(response)
    }
}

/// The goal for a position that came without one.
fn natural_goal(position: Position, solver: &mut Solver) -> Result<Goal, Unplayable> {
    match solver.quickest(position, Aim::corner(3))?.and_then(Aim::moves_left) {
        Some(moves) => Ok(Goal::Corner(moves)),
        None if position.empty().len() <= ENDING_EMPTIES => Ok(Goal::Best),
        None => Err(Unplayable::NoGoal),
    }
}
