//! The rest of an explanation, which puzzles, lessons, games and reviews share: its points one at
//! a time, its summary, and "why not this move?".

use std::ops::Range;

use super::{
    Analysing, Exploring, Reading,
    picking::{BoardRow, Picking},
    prelude::*,
};
use crate::{
    board::{Game, Played, Square, Squares},
    coach::{self, Account, Explanation, Passage, Secrecy, Voice},
    solver::Stopped,
};

/// The last explanation that was given, if there has been one.
#[derive(Clone, Default)]
pub(super) struct Explained {
    last: Option<Arc<Account>>,
    is_current: bool,
}

impl Explained {
    pub fn of(account: Option<&Arc<Account>>) -> Explained {
        Explained { last: account.cloned(), is_current: account.is_some() }
    }

    /// Takes in the explanation of what has just been said, or that it had none.
    pub fn note(&mut self, account: Option<&Arc<Account>>) {
        self.is_current = account.is_some();
        if let Some(account) = account {
            self.last = Some(account.clone());
        }
    }

    pub fn offer(&self, view: &mut View) {
        if let Some(account) = self.last.as_ref().filter(|_| self.is_current) {
            view.offer(Action::More, Prominence::Main);
            offer_why_not(account, view);
        }
        view.offer(Action::Summary, Prominence::Dormant);
    }

    /// Nothing, if the command is not about an explanation.
    pub fn obey(&self, command: &Command) -> Option<Flow> {
        let flow = match (command, &self.last) {
            (&Command::StepThrough(number), Some(account)) => step_through(account, number),
            (Command::Do(Action::More), Some(account)) => {
                Flow::open(Walkthrough::whole(account.clone()))
            }
            (Command::Do(Action::WhyNot), Some(account)) => ask_why_not(account),
            (Command::Do(Action::Summary), Some(account)) => {
                let mut panel = summary_of(account);
                panel.push(Paragraph::news(Tone::Quiet, CoachMessage::HowToStepThrough));
                Flow::open(Reading::untitled(panel))
            }
            (Command::StepThrough(_) | Command::Do(Action::More | Action::Summary), None) => {
                Flow::open(Reading::remark(CoachMessage::NothingExplained))
            }
            _ => return None,
        };
        Some(flow)
    }
}

/// Opens one passage, counted from 1.
fn step_through(account: &Arc<Account>, number: usize) -> Flow {
    let lines = account.passages.len();
    if (1..=lines).contains(&number) {
        Flow::open(Walkthrough::new(account.clone(), number - 1..number))
    } else {
        Flow::open(Reading::remark(CoachMessage::NoSuchLine { lines }))
    }
}

/// Every passage, numbered, with its squares and its line.
pub(crate) fn summary_of(account: &Arc<Account>) -> Vec<Paragraph> {
    let mut panel = Vec::new();
    for (at, passage) in account.passages.iter().enumerate() {
        panel
            .push(Paragraph::news(Tone::Plain, CoachMessage::NumberedPassage(account.clone(), at)));
        let mut details = vec![
            CoachMessage::Meaning(account.clone(), at),
            CoachMessage::Test(account.clone(), at),
        ];
        if !passage.lit.is_empty() {
            details.push(CoachMessage::Squares(passage.lit));
        }
        if passage.has_line() {
            details.push(CoachMessage::Line(passage.line.clone()));
        }
        panel.extend(details.into_iter().map(|detail| Paragraph::news(Tone::Detail, detail)));
    }
    panel
}

/// Each thing that is said, with its line to step through.
struct Walkthrough {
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
    fn new(account: Arc<Account>, points: Range<usize>) -> Walkthrough {
        Walkthrough { account, at: points.start, points, shown: 1, has_stepped_forward: false }
    }

    fn whole(account: Arc<Account>) -> Walkthrough {
        Walkthrough::new(account.clone(), 0..account.passages.len())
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
        offer_why_not(&self.account, &mut view);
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
            Action::WhyNot => return ask_why_not(&self.account),
            Action::Explore => return Flow::open(Exploring::new(self.line())),
            Action::Analyse => {
                return Flow::open(Analysing::within(self.passage().line.clone(), self.line()));
            }
            _ => {}
        }
        Flow::Stay
    }
}

/// The move that others are compared with, unless there are no others.
fn standard(account: &Account) -> Option<Played> {
    let Explanation { played, is_good, .. } = account.explanation;
    let standard = if is_good { Some(played) } else { account.explanation.other() };
    standard.filter(|_| played.rivals().next().is_some())
}

/// While the better move is a secret the key still works, so that the player hears why not.
fn offer_why_not(account: &Account, view: &mut View) {
    if account.secrecy == Secrecy::BetterMove {
        view.offer(Action::WhyNot, Prominence::Minor);
    } else if standard(account).is_some() {
        view.offer(Action::WhyNot, Prominence::Main);
    }
}

/// Opens the list of the other moves.
fn ask_why_not(account: &Account) -> Flow {
    if account.secrecy == Secrecy::BetterMove {
        return Flow::open(Reading::remark(CoachMessage::WouldGiveItAway));
    }
    let Some(standard) = standard(account) else { return Flow::Stay };
    let goal = account.explanation.goal;
    let voice = if account.reader.is_some() { Voice::You } else { Voice::Named };
    let row = |square: Square| {
        let played = Played::of(standard.before, square);
        BoardRow::new(CoachMessage::Candidate(square), played.line(), move |world| {
            let work = Work::start(world, move |solver| {
                let explanation =
                    coach::explain_versus(solver, played, goal, Some(standard.square))?;
                Ok(Account::of(explanation, voice, Secrecy::Nothing))
            });
            WhyNot { played, work }
        })
    };
    let others = (standard.before.legal_moves() - standard.square).by_name();
    Flow::open(Picking::new(CoachMessage::WhyNot(None), others.into_iter().map(row).collect()))
}

/// Waits for the answer, which then takes its place.
struct WhyNot {
    played: Played,
    work: Work<Result<Arc<Account>, Stopped>>,
}

impl Activity for WhyNot {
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
            Some(Ok(account)) => Flow::replace(Walkthrough::whole(account)),
            Some(Err(_)) => Flow::Close,
            None => Flow::Stay,
        }
    }
}
