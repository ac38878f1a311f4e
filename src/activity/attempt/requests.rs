//! The answer to each request: a move, a hint, a comparison, or another defence.

use super::{Attempt, Fork};
use crate::{
    activity::response::{Reaction, Response},
    board::{Move, Played, Ply, Square, Squares},
    coach::{self, Account, Contrast, Explanation, HintStep, Label, Quarter, Secrecy, Voice},
    ideas::EXACT_EMPTIES,
    message::{BoardMessage, CoachMessage, PuzzleMessage},
    solver::{Goal, Solver, Stopped},
};

/// A longer refutation is shown only as far as its first reply, and can be stepped through.
const LONGEST_REFUTATION: usize = 5;

impl Attempt {
    pub(super) fn judge(
        &mut self,
        square: Square,
        goal: Goal,
        solver: &mut Solver,
    ) -> Result<Response, Stopped> {
        let position = self.position();
        if let Err(illegal) = position.play(square) {
            return Ok(Response::not_legal(position, illegal));
        }
        let played = Played::of(position, square);
        let works = self.works(played, goal, solver)?;
        let explanation = self.explanation(played, goal, solver)?;
        if works { self.accept(explanation, goal, solver) } else { Ok(self.refute(explanation)) }
    }

    fn refute(&mut self, explanation: Explanation) -> Response {
        let played = explanation.played;
        let account = Account::of(explanation, Voice::You, Secrecy::BetterMove);
        self.count_miss();
        self.miss_this_turn = Some(played.square);
        self.lesson = account.lesson.or(self.lesson);
        let plies = account.brief().turns_to_show(LONGEST_REFUTATION);
        let mut response = Response { plies, ..self.verdict_on(played.square, false) };
        response.explain(account);
        response
    }

    fn accept(
        &mut self,
        explanation: Explanation,
        goal: Goal,
        solver: &mut Solver,
    ) -> Result<Response, Stopped> {
        let played = explanation.played;
        let account = Account::of(explanation, Voice::You, Secrecy::Nothing);
        let explanation = &account.explanation;
        let is_last = goal.moves_left() == Some(1);
        if let Some(miss) = self.miss_this_turn.filter(|_| !is_last || self.contrast.is_none()) {
            let miss = Played::of(played.before, miss);
            self.contrast = Some(beside_best(miss, played, goal, solver)?);
        } else if self.line.moves().is_empty() && !is_last {
            self.contrast = explanation.contrast(Label::Tempting);
        }
        let mut response = self.verdict_on(played.square, true);
        // Under other goals the reason would give the next move away, so it waits for the end.
        let is_news = self.story.is_none() || !explanation.findings.is_empty();
        if goal.is_about_score() && is_news {
            response.explain(account.clone());
        }
        self.story.get_or_insert_with(|| account.clone());
        self.retell_for(played.square, solver)?;
        self.miss_this_turn = None;
        self.hints_this_turn = 0;
        self.authors_hint.clear();
        self.turns_left = self.turns_left.map(|turns| turns.saturating_sub(1));
        let ply = self.line.push(Move::Place(played.square));
        let is_proved = explanation.values.is_none_or(|values| values.own.is_proved());
        let defence = explanation.line.moves().get(1).copied().filter(|_| is_proved);
        self.take_turn(ply, goal, defence, solver, &mut response)?;
        self.play_on(solver, &mut response)?;
        Ok(response)
    }

    /// The key may force two corners. If the player takes the one that its explanation does not
    /// name, it is explained again for the corner that was taken.
    fn retell_for(&mut self, corner: Square, solver: &mut Solver) -> Result<(), Stopped> {
        let (Goal::Corner(moves), Some(story)) = (self.goal, &self.story) else { return Ok(()) };
        let key = self.line.placed().find(|turn| turn.before == story.brief().line.start());
        let goal = Goal::Square(corner, moves);
        if let Some(key) = key.filter(|_| corner.is_corner() && !story.brief().lit.contains(corner))
            && solver.works(key, goal)?
        {
            let explanation = coach::explain(solver, key, Some(goal))?;
            self.story = Some(Account::of(explanation, Voice::You, Secrecy::Nothing));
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
        // A strong move has been judged already, and asking again would repeat its search.
        let rest = if goal == Goal::Strong { None } else { solver.rest_of(goal, ply)?.rest() };
        self.has_stopped_short = rest.is_some() && self.turns_left == Some(0);
        self.rest = rest.filter(|_| !self.has_stopped_short);
        let Some(rest) = self.rest else { return Ok(()) };
        let defence =
            if named.is_some() { named } else { solver.toughest_defence(ply.after, rest)? };
        let Some(reply) = defence else { return Ok(()) };
        let them = self.player.other();
        let choices = ply.after.legal_moves();
        match reply {
            Move::Pass => response.add(BoardMessage::Plays(them, reply)),
            Move::Place(square) if choices.len() == 1 => {
                response.add(PuzzleMessage::MustPlay(them, square));
            }
            Move::Place(square) => {
                response.add(PuzzleMessage::Answers(them, square));
                let untried = choices - square;
                self.fork.get_or_insert_with(|| Fork { line: self.line.clone(), rest, untried });
            }
        }
        response.plies.push(self.line.push(reply));
        Ok(())
    }

    /// Plays the player's forced passes, and then says what is next.
    pub(super) fn play_on(
        &mut self,
        solver: &mut Solver,
        response: &mut Response,
    ) -> Result<(), Stopped> {
        while let Some(goal) = self.rest.filter(|_| self.position().must_pass()) {
            response.add(BoardMessage::YouPass);
            let ply = self.line.push(Move::Pass);
            self.take_turn(ply, goal, None, solver, response)?;
        }
        if self.position().is_over() {
            self.rest = None;
        }
        match self.rest {
            None => self.finish(response),
            Some(_) if self.line.moves().is_empty() => {}
            Some(rest) => response.add(PuzzleMessage::YourTurn { moves_left: rest.moves_left() }),
        }
        Ok(())
    }

    fn finish(&mut self, response: &mut Response) {
        let last = self.line.plies().filter(|ply| ply.side() == self.player).last();
        let last = last.and_then(|ply| ply.played.square());
        let corner =
            last.filter(|square| square.is_corner() && matches!(self.goal, Goal::Corner(_)));
        response.reaction = Reaction::Solved;
        response.headline = Some(PuzzleMessage::Solved { corner }.into());
        response.text.clear();
        let is_over = self.position().is_over();
        if is_over {
            response.add(BoardMessage::Result(self.position()));
        }
        let story = self.story.take();
        let is_one_move = self.line.placed().filter(|turn| turn.side() == self.player).count() == 1;
        match (response.account.clone(), story) {
            (Some(this_move), _) if !is_over || is_one_move => response.explain(this_move),
            (None, Some(story)) if !self.goal.is_about_score() => response.explain(story),
            // An ending's moves were explained as they were played.
            (_, story) => {
                response.account = story;
                response.lit = Squares::NONE;
            }
        }
        let has_missed_an_idea = self.lesson.is_some() && !self.was_solved;
        if has_missed_an_idea && let Some(account) = &response.account {
            self.lesson = account.lesson.or(self.lesson);
        }
        response.contrast = self.contrast.clone();
        self.was_solved = true;
    }

    pub(super) fn hint(&mut self, goal: Goal, solver: &mut Solver) -> Result<Response, Stopped> {
        let Some(key) = solver.clearest_key(self.position(), goal)? else {
            return Ok(Response::remark(PuzzleMessage::NoHint, PuzzleMessage::NoMoveToFind));
        };
        self.hints_this_turn = HintStep::ALL.len().min(self.hints_this_turn + 1);
        let number = self.hints_this_turn;
        let step = HintStep::ALL[number - 1];
        self.count_hint(Some(step));
        let headline = CoachMessage::Hint { number, of: HintStep::ALL.len(), step };
        let mut response = Response::new(Reaction::Remark, headline);
        response.text = self.authors_hint.clone();
        if response.text.is_empty() {
            let explanation = self.explanation(Played::of(self.position(), key), goal, solver)?;
            response.add(CoachMessage::Idea(explanation.into()));
        }
        if step != HintStep::Idea {
            response.add(CoachMessage::Area(Quarter::of(key)));
            response.lit = Quarter::of(key).squares();
        }
        if step == HintStep::Move {
            response.add(PuzzleMessage::Play(key));
            response.lit = key.into();
        }
        Ok(response)
    }

    pub(super) fn compare(&mut self, solver: &mut Solver) -> Result<Response, Stopped> {
        let contrast = match self.rest.zip(self.miss_this_turn) {
            Some((goal, miss)) => {
                self.count_hint(None);
                let best = solver.clearest_key(self.position(), goal)?;
                let played = |square| Played::of(self.position(), square);
                match best {
                    Some(best) => Some(beside_best(played(miss), played(best), goal, solver)?),
                    None => None,
                }
            }
            None => self.contrast.clone().filter(|_| self.is_finished()),
        };
        Ok(match contrast {
            Some(_) => Response { contrast, ..Response::default() },
            None => Response::remark(PuzzleMessage::NothingToCompare, PuzzleMessage::TryAMoveFirst),
        })
    }

    pub fn untried_defences(&self) -> Squares {
        self.fork.as_ref().filter(|_| self.was_solved).map_or(Squares::NONE, |fork| fork.untried)
    }

    pub(super) fn defend_with(
        &mut self,
        wanted: Option<Square>,
        solver: &mut Solver,
    ) -> Result<Response, Stopped> {
        use PuzzleMessage::*;
        let them = self.player.other();
        if !self.was_solved {
            return Ok(Response::remark(NoOtherDefence, SolveItFirst));
        }
        let Some(fork) = &mut self.fork else {
            return Ok(Response::remark(NoOtherDefence, NeverHadAChoice(them)));
        };
        let replies = fork.line.position().legal_moves();
        let reply = match wanted.or(fork.untried.by_name().first().copied()) {
            Some(reply) if replies.contains(reply) => reply,
            Some(_) => return Ok(Response::remark(NotADefence, Replies(them, replies))),
            None => return Ok(Response::remark(MetEveryDefence, Replies(them, replies))),
        };
        fork.untried = fork.untried - reply;
        self.line = fork.line.clone();
        self.rest = Some(fork.rest);
        self.story = None;
        self.hints_this_turn = 0;
        self.miss_this_turn = None;
        let mut response = Response::new(Reaction::Remark, WhatIf(them, reply));
        response.plies.push(self.line.push(Move::Place(reply)));
        self.play_on(solver, &mut response)?;
        Ok(response)
    }
}

fn beside_best(
    miss: Played,
    best: Played,
    goal: Goal,
    solver: &mut Solver,
) -> Result<Contrast, Stopped> {
    let is_ending = goal.is_about_score() && miss.before.empty().len() <= EXACT_EMPTIES;
    Contrast::of(solver, [(Label::Played, miss), (Label::Best, best)], is_ending)
}
