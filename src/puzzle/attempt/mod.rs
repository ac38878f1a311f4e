//! One attempt at a goal. The full screen and the line dialogue both drive this.

mod help;

use help::beside_best;

use super::{Puzzle, Request, Response, Verdict};
use crate::{
    board::{Game, Move, Played, Ply, Position, Side, Square, Squares},
    coach::{self, Contrast, Label},
    ideas::EXACT_EMPTIES,
    solver::{Goal, Solver, Standing, Stopped},
    words::{self, Account, Secrecy, Voice, phrase},
};

/// A longer refutation is shown only as far as its first reply, and can be stepped through.
const LONGEST_REFUTATION: usize = 5;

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
    rest: Goal,
    untried: Squares,
}

#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    goal: Goal,
    player: Side,
    /// The correct moves so far and the replies, from the puzzle's position.
    line: Game,
    /// What is left to do; nothing when the line is finished.
    rest: Option<Goal>,
    was_solved: bool,
    tally: Tally,
    /// The lesson on why the first miss failed.
    lesson: Option<&'static str>,
    turns_left: Option<u8>,
    authors_hint: Option<String>,
    hints_this_turn: u32,
    miss_this_turn: Option<Square>,
    /// Why the line's first move is right.
    story: Option<Account>,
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
        if !solver.holds(position, goal)? {
            return Err(Unplayable::Unsolvable(goal));
        }
        let mut attempt = Attempt {
            goal,
            player: position.to_move(),
            line: Game::new(position),
            rest: Some(goal),
            was_solved: false,
            tally: Tally::default(),
            lesson: None,
            turns_left: puzzle.turns,
            authors_hint: puzzle.hint.clone(),
            hints_this_turn: 0,
            miss_this_turn: None,
            story: None,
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
        self.rest.is_none()
    }

    pub fn was_solved(&self) -> bool {
        self.was_solved
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The id of the lesson for the idea that the player missed, if they missed one.
    pub fn lesson(&self) -> Option<&'static str> {
        self.lesson
    }

    /// The goal and the side, as the player is told them.
    pub fn task(&self) -> String {
        let part = match self.turns_left {
            None | Some(0) => String::new(),
            Some(1) => " Find just the next move.".into(),
            Some(turns) => format!(" Find just the next {} moves.", phrase::number(turns.into())),
        };
        format!("You are {}. {}.{part}", self.player, words::goal_in_words(self.goal, self.player))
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

    /// The verdict alone on a legal move, which is ready well before its reasons.
    pub fn first_word(
        &self,
        square: Square,
        solver: &mut Solver,
    ) -> Result<Option<Response>, Stopped> {
        let position = self.position();
        let Some(goal) = self.rest.filter(|_| position.legal_moves().contains(square)) else {
            return Ok(None);
        };
        let plies = vec![Ply::new(position, Move::Place(square))];
        Ok(Some(Response {
            plies,
            ..verdict_on(square, solver.works(Played::of(position, square), goal)?)
        }))
    }

    /// Answers a request. If the solver is stopped, the attempt is as it was.
    pub fn respond(&mut self, request: Request, solver: &mut Solver) -> Result<Response, Stopped> {
        let mut next = self.clone();
        let response = match (request, self.rest) {
            (Request::Defence(reply), _) => next.defend_with(reply, solver)?,
            (Request::Compare, _) => next.compare(solver)?,
            (Request::Play(square), Some(goal)) => next.judge(square, goal, solver)?,
            (Request::Hint, Some(goal)) => next.hint(goal, solver)?,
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
        goal: Goal,
        solver: &mut Solver,
    ) -> Result<Response, Stopped> {
        let position = self.position();
        if let Err(illegal) = position.play(square) {
            return Ok(Response::remark(
                "Not a legal move.",
                words::why_illegal(position, illegal),
            ));
        }
        let played = Played::of(position, square);
        if solver.works(Played::of(position, square), goal)? {
            self.accept(played, goal, solver)
        } else {
            self.refute(played, goal, solver)
        }
    }

    fn refute(
        &mut self,
        played: Played,
        goal: Goal,
        solver: &mut Solver,
    ) -> Result<Response, Stopped> {
        let explanation = coach::explain(solver, played, Some(goal))?;
        let account = Account::of(&explanation, Voice::You, Secrecy::BetterMove);
        self.tally.misses += u32::from(!self.was_solved);
        self.miss_this_turn = Some(played.square);
        self.lesson = self.lesson.or(account.lesson);
        let line = &account.brief.line;
        let shown = if line.moves().len() <= LONGEST_REFUTATION { LONGEST_REFUTATION } else { 2 };
        let plies = line.plies().take(shown).collect();
        let mut response = Response { plies, ..verdict_on(played.square, false) };
        response.tell(account);
        Ok(response)
    }

    fn accept(
        &mut self,
        played: Played,
        goal: Goal,
        solver: &mut Solver,
    ) -> Result<Response, Stopped> {
        let explanation = coach::explain(solver, played, Some(goal))?;
        let account = Account::of(&explanation, Voice::You, Secrecy::Nothing);
        let is_last = goal.moves_left() == Some(1);
        if let Some(miss) =
            self.miss_this_turn.take().filter(|_| !is_last || self.contrast.is_none())
        {
            self.contrast =
                Some(beside_best(Played::of(played.before, miss), played, goal, solver)?);
        } else if self.line.moves().is_empty() && !is_last {
            self.contrast = explanation.contrast(Label::Tempting);
        }
        let mut response = verdict_on(played.square, true);
        // Under other goals the reason would give the next move away, so it waits for the end.
        let is_news = self.story.is_none() || !explanation.findings.is_empty();
        if goal.is_about_score() && is_news {
            response.tell(account.clone());
        }
        self.story.get_or_insert(account);
        self.retell_for(played.square, solver)?;
        (self.hints_this_turn, self.authors_hint) = (0, None);
        let ply = self.line.push(Move::Place(played.square));
        self.turns_left = self.turns_left.map(|turns| turns.saturating_sub(1));
        let is_proved = explanation.values.is_none_or(|values| values.own.is_proved());
        let defence = explanation.line.moves().get(1).copied().filter(|_| is_proved);
        self.take_turn(ply, goal, defence, solver, &mut response)?;
        self.play_on(solver, &mut response)?;
        Ok(response)
    }

    /// Where the player takes another corner than the story's, and the key forces that one too,
    /// the story is told of the corner that was taken.
    fn retell_for(&mut self, corner: Square, solver: &mut Solver) -> Result<(), Stopped> {
        let (Goal::Corner(moves), Some(story)) = (self.goal, &self.story) else { return Ok(()) };
        let key = self.line.placed().find(|turn| turn.before == story.brief.line.start());
        let goal = Goal::Square(corner, moves);
        if let Some(key) = key.filter(|_| corner.is_corner() && !story.brief.lit.contains(corner))
            && solver.works(key, goal)?
        {
            let explanation = coach::explain(solver, key, Some(goal))?;
            self.story = Some(Account::of(&explanation, Voice::You, Secrecy::Nothing));
        }
        Ok(())
    }

    /// Follows the player's turn with the opponent's toughest defence, unless the goal is met.
    /// Where several are as tough, `named` is the one that the explanation names.
    fn take_turn(
        &mut self,
        ply: Ply,
        goal: Goal,
        named: Option<Move>,
        solver: &mut Solver,
        response: &mut Response,
    ) -> Result<(), Stopped> {
        response.plies.push(ply);
        let (Standing::Open(rest), None | Some(1..)) =
            (solver.rest_of(goal, ply)?, self.turns_left)
        else {
            self.rest = None;
            return Ok(());
        };
        self.rest = Some(rest);
        let defence =
            if named.is_some() { named } else { solver.toughest_defence(ply.after, rest)? };
        if let Some(reply) = defence {
            if let Some(square) =
                reply.square().filter(|_| self.fork.is_none() && ply.after.legal_moves().len() > 1)
            {
                self.fork = Some(Fork {
                    line: self.line.clone(),
                    rest,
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
        while let Some(goal) = self.rest.filter(|_| self.position().must_pass()) {
            response.text.push("You have no move, so you pass.".into());
            let ply = self.line.push(Move::Pass);
            self.take_turn(ply, goal, None, solver, response)?;
        }
        if self.position().is_over() {
            self.rest = None;
        }
        match self.rest.map(Goal::moves_left) {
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
        let is_over = self.position().is_over();
        response.text = Vec::from_iter(is_over.then(|| words::result_in_words(self.position())));
        let story = self.story.take();
        let is_one_move = self.line.placed().filter(|turn| turn.side() == self.player).count() == 1;
        match (response.account.take(), story) {
            (Some(this_move), _) if !is_over || is_one_move => response.tell(this_move),
            (None, Some(story)) if !matches!(self.goal, Goal::Win | Goal::Draw | Goal::Best) => {
                response.tell(story)
            }
            // An ending's moves were explained as they were played.
            (_, story) => (response.account, response.lit) = (story, Squares::NONE),
        }
        response.contrast = self.contrast.clone();
        self.was_solved = true;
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
        let goal = fork.rest;
        self.line = fork.line.clone();
        self.rest = Some(goal);
        (self.story, self.hints_this_turn, self.miss_this_turn) = (None, 0, None);
        let mut response =
            Response::new(Verdict::Remark, format!("What if {them} plays {reply}?"), Vec::new());
        response.plies.push(self.line.push(Move::Place(reply)));
        self.play_on(solver, &mut response)?;
        Ok(response)
    }
}

fn verdict_on(square: Square, works: bool) -> Response {
    match works {
        true => Response::new(Verdict::Right, format!("{square} is right."), Vec::new()),
        false => Response::new(Verdict::Wrong, format!("{square} does not work."), Vec::new()),
    }
}

/// The goal for a position that came without one.
fn natural_goal(position: Position, solver: &mut Solver) -> Result<Goal, Unplayable> {
    match solver.quickest(position, Goal::Corner(3))?.and_then(Goal::moves_left) {
        Some(moves) => Ok(Goal::Corner(moves)),
        None if position.empty().len() <= EXACT_EMPTIES => Ok(Goal::Best),
        None => Err(Unplayable::NoGoal),
    }
}
