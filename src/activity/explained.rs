//! The ways into the rest of an explanation, which puzzles, lessons, games and reviews share.

use super::{Reading, prelude::*, walkthrough::Walkthrough, why_not};
use crate::coach::Account;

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
        if self.is_current {
            view.offer(Action::More, Prominence::Main);
            if self.last.as_deref().is_some_and(why_not::can_be_asked) {
                view.offer(Action::WhyNot, Prominence::Main);
            }
        }
        view.offer(Action::Summary, Prominence::Dormant);
    }

    /// Nothing, if the command is not about an explanation.
    pub fn obey(&self, command: &Command) -> Option<Flow> {
        let flow = match (command, &self.last) {
            (&Command::StepThrough(number), Some(account)) => step_through(account, number),
            (Command::Do(Action::More), Some(account)) => {
                Flow::open(Walkthrough::new(account.clone(), 0..account.passages.len()))
            }
            (Command::Do(Action::WhyNot), Some(account)) => why_not::ask(account),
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
