//! "Why not this one?": any other move, explained beside the best that is known.

use super::{
    picking::{Picking, Row},
    prelude::*,
    walkthrough::Walkthrough,
};
use crate::{
    board::{Played, Square, Squares},
    coach::{self, Account, Explanation, Secrecy, Voice},
    solver::Stopped,
};

/// The move that others are compared with, unless it is still a secret or there are no others.
fn standard(account: &Account) -> Option<Played> {
    let Explanation { played, is_good, .. } = account.explanation;
    let standard = if is_good { Some(played) } else { account.explanation.other() };
    standard.filter(|_| account.secrecy != Secrecy::BetterMove && played.rivals().next().is_some())
}

pub(super) fn can_be_asked(account: &Account) -> bool {
    standard(account).is_some()
}

/// Opens the list of the other moves.
pub(super) fn ask(account: &Account) -> Flow {
    let Some(standard) = standard(account) else { return Flow::Stay };
    let goal = account.explanation.goal;
    let voice = if account.reader.is_some() { Voice::You } else { Voice::Named };
    let row = |square: Square| {
        let played = Played::of(standard.before, square);
        Row::new(CoachMessage::Candidate(square), played.line(), move |world| {
            let work = Work::start(world, move |solver| {
                let explanation =
                    coach::explain_versus(solver, played, goal, Some(standard.square))?;
                Ok(Account::of(explanation, voice, Secrecy::Nothing))
            });
            Asking { played, work }
        })
    };
    let others = (standard.before.legal_moves() - standard.square).by_name();
    Flow::open(Picking::new(CoachMessage::WhyNot(None), others.into_iter().map(row).collect()))
}

/// Waits for the answer, which then takes its place.
struct Asking {
    played: Played,
    work: Work<Result<Arc<Account>, Stopped>>,
}

impl Activity for Asking {
    fn view(&self) -> View {
        let mut view = View::new(CoachMessage::WhyNot(Some(self.played.square)), Prompt::Thinking);
        view.show(Board::bare(self.played.line(), Squares::NONE));
        view.offer(Action::Leave, Prominence::Dormant);
        view
    }

    fn obey(&mut self, command: Command, _: &mut World) -> Flow {
        if command == Command::Do(Action::Leave) { Flow::Close } else { Flow::Stay }
    }

    fn advance(&mut self, _: &mut World) -> Flow {
        match self.work.finish() {
            Some(Ok(account)) => {
                let points = 0..account.passages.len();
                Flow::Replace(Box::new(Walkthrough::new(account, points)))
            }
            Some(Err(_)) => Flow::Close,
            None => Flow::Stay,
        }
    }
}
