//! The hints of one turn of a game.

use crate::{
    activity::{
        prelude::*,
        response::{Response, Verdict},
    },
    coach::{Account, Explanation, HintStep, Quarter, Secrecy, Voice},
    message::GameMessage,
};

pub(super) struct Hints {
    best: Explanation,
    given: usize,
}

impl Hints {
    pub fn towards(best: Explanation) -> Hints {
        Hints { best, given: 0 }
    }

    /// The idea, then the area with it, and then the move with its reason.
    pub fn give(&mut self) -> Response {
        self.given = HintStep::ALL.len().min(self.given + 1);
        let step = HintStep::ALL[self.given - 1];
        let headline = CoachMessage::Hint { number: self.given, of: HintStep::ALL.len(), step };
        let mut response = Response::new(Verdict::Remark, headline);
        let square = self.best.played.square;
        if step == HintStep::Move {
            response.add(GameMessage::Try(square));
            response.explain(Account::of(self.best.clone(), Voice::You, Secrecy::Nothing));
            response.lit = response.lit | square;
        } else {
            response.add(CoachMessage::Idea(self.best.clone().into()));
        }
        if step == HintStep::Area {
            response.add(CoachMessage::Area(Quarter::of(square)));
            response.lit = Quarter::of(square).squares();
        }
        response
    }
}
