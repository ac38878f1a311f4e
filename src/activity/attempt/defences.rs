//! Going back, once a puzzle is solved, to meet the opponent's other defences.

use super::Attempt;
use crate::{
    activity::response::{Response, Verdict},
    board::{Game, Move, Square, Squares},
    message::PuzzleMessage,
    solver::{Goal, Solver, Stopped},
};

/// The opponent's first choice.
#[derive(Clone, Debug)]
pub(super) struct Fork {
    pub line: Game,
    pub rest: Goal,
    pub untried: Squares,
}

impl Attempt {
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
        let mut response = Response::new(Verdict::Remark, WhatIf(them, reply));
        response.plies.push(self.line.push(Move::Place(reply)));
        self.play_on(solver, &mut response)?;
        Ok(response)
    }
}
