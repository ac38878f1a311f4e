//! The whole of an explanation: each thing that is said, with its line to step through.

use std::ops::Range;

use super::{Analysing, Exploring, prelude::*, why_not};
use crate::{
    board::Game,
    coach::{Account, Passage},
};

pub(super) struct Walkthrough {
    account: Arc<Account>,
    /// The passages to go through, and the one that is open.
    points: Range<usize>,
    at: usize,
    /// How many turns of its line are on the board.
    shown: usize,
    has_stepped_forward: bool,
}

impl Walkthrough {
    /// A passage opens with its first move played, since that is what it talks about.
    pub fn new(account: Arc<Account>, points: Range<usize>) -> Walkthrough {
        Walkthrough { account, at: points.start, points, shown: 1, has_stepped_forward: false }
    }

    fn passage(&self) -> &Passage {
        &self.account.passages[self.at]
    }

    fn line(&self) -> Game {
        self.passage().line.prefix(self.shown)
    }

    fn has_next(&self) -> bool {
        self.at + 1 < self.points.end
    }

    fn has_previous(&self) -> bool {
        self.at > self.points.start
    }

    fn go_to(&mut self, at: usize) {
        self.at = at;
        self.shown = 1;
    }
}

impl Activity for Walkthrough {
    fn view(&self) -> View {
        let Passage { line, lit, .. } = self.passage();
        let to_come = line.moves()[self.shown..].to_vec();
        let prompt = match to_come.len() {
            0 if self.has_next() => Prompt::NextPoint,
            0 => Prompt::LastPoint,
            _ => Prompt::NextTurn { number: self.shown + 1, of: line.moves().len() },
        };
        let title = CoachMessage::Point { number: self.at + 1, of: self.account.passages.len() };
        let mut view = View { scene: self.at, ..View::new(title, prompt) };
        view.show(Board {
            fresh: self.has_stepped_forward.into(),
            ..Board::bare(self.line(), *lit)
        });

        view.state(Tone::Plain, CoachMessage::Passage(self.account.clone(), self.at));
        if line.turn(0) == Some(self.account.explanation.played) {
            view.tell(Tone::Strong, BoardMessage::Line(self.line()));
        } else {
            view.tell(Tone::Strong, CoachMessage::Instead(self.line()));
        }
        if !to_come.is_empty() {
            view.tell(Tone::Quiet, CoachMessage::ToCome(self.line().position().to_move(), to_come));
        }
        view.state(Tone::Quiet, CoachMessage::Meaning(self.account.clone(), self.at));
        view.state(Tone::Quiet, CoachMessage::Test(self.account.clone(), self.at));

        view.offer(Action::Forward, Prominence::Main);
        if self.shown > 0 || self.has_previous() {
            view.offer(Action::Back, Prominence::Main);
        }
        if self.has_next() {
            view.offer(Action::NextPoint, Prominence::Main);
        }
        if self.has_previous() {
            view.offer(Action::PreviousPoint, Prominence::Minor);
        }
        if why_not::can_be_asked(&self.account) {
            view.offer(Action::WhyNot, Prominence::Main);
        }
        view.offer_all(&[Action::Explore, Action::Analyse], Prominence::Main);
        view.offer(Action::Leave, Prominence::Dormant);
        view
    }

    fn obey(&mut self, command: Command, _: &mut World) -> Flow {
        let Command::Do(action) = command else { return Flow::Stay };
        let has_turns_left = self.shown < self.passage().line.moves().len();
        self.has_stepped_forward = action == Action::Forward && has_turns_left;
        match action {
            Action::Forward if has_turns_left => self.shown += 1,
            Action::Forward | Action::NextPoint if self.has_next() => self.go_to(self.at + 1),
            Action::Forward | Action::Leave => return Flow::Close,
            Action::Back if self.shown > 0 => self.shown -= 1,
            Action::Back | Action::PreviousPoint if self.has_previous() => self.go_to(self.at - 1),
            Action::WhyNot => return why_not::ask(&self.account),
            Action::Explore => return Flow::open(Exploring::new(self.line())),
            Action::Analyse => {
                return Flow::open(Analysing::within(self.passage().line.clone(), self.line()));
            }
            _ => {}
        }
        Flow::Stay
    }
}
