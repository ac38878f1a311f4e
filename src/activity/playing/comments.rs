//! The coach's comments, as words and as marks on the board.

use crate::{
    activity::response::{Response, Verdict},
    coach::{Account, Secrecy, Voice},
    game::{Comment, Occasion},
    message::GameMessage,
};

/// A doubtful move is shown with so many turns of what would follow, itself included.
const TURNS_SHOWN: usize = 4;

/// Its turns are the move and its punishment, which are not part of the game.
pub(super) fn doubt(Comment { occasion, explanation }: Comment) -> Response {
    let square = explanation.played.square;
    let mut response = Response::new(Verdict::Wrong, GameMessage::AreYouSure);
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
    let mut response = Response::new(Verdict::Right, GameMessage::GoodMove(played.square));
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
