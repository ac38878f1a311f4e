//! The coach's comments and hints in a game, as words and as marks on the board.

use crate::{
    activity::{
        prelude::*,
        response::{Reaction, Response},
    },
    coach::{Account, Explanation, HintStep, Quarter, Secrecy, Voice},
    game::{Comment, Occasion},
    message::GameMessage,
};

/// A doubtful move is shown with so many turns of what would follow, itself included.
const TURNS_SHOWN: usize = 4;

/// Its turns are the move and its punishment, which are not part of the game.
pub(super) fn doubt(Comment { occasion, explanation }: Comment) -> Response {
    let square = explanation.played.square;
    let mut response = Response::new(Reaction::Wrong, GameMessage::AreYouSure);
    if occasion == Occasion::ThrowsAwayAWin {
        response.add(GameMessage::ThrowsAwayTheWin);
    }
    let account = Account::of(explanation, Voice::You, Secrecy::BetterMove);
    response.plies = account.brief().turns_to_show(TURNS_SHOWN);
    response.explain(account);
    response.add(GameMessage::PlayAgainToInsist(square));
    response
}

pub(super) fn praise(Comment { explanation, .. }: Comment) -> Response {
    let played = explanation.played;
    let mut response = Response::new(Reaction::Right, GameMessage::GoodMove(played.square));
    response.plies.push(played.ply());
    response.explain(Account::of(explanation, Voice::You, Secrecy::Nothing));
    response
}

/// Adds to what is said of the computer's move.
pub(super) fn add_threat(Comment { explanation, .. }: Comment, response: &mut Response) {
    response.headline = Some(GameMessage::Threat(explanation.played.side()).into());
    response.add(GameMessage::IfTheyMovedAgain(explanation.played.side()));
    response.explain(Account::of(explanation, Voice::Named, Secrecy::Nothing));
}

pub(super) struct TurnHints {
    best: Explanation,
    given: usize,
}

impl TurnHints {
    pub fn towards(best: Explanation) -> TurnHints {
        TurnHints { best, given: 0 }
    }

    /// The idea, then the area with it, and then the move with its reason.
    pub fn give(&mut self) -> Response {
        self.given = HintStep::ALL.len().min(self.given + 1);
        let step = HintStep::ALL[self.given - 1];
        let headline = CoachMessage::Hint { number: self.given, of: HintStep::ALL.len(), step };
        let mut response = Response::new(Reaction::Remark, headline);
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
