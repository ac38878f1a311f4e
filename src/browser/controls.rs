//! A view's offers and questions as buttons and fields.

use super::{
    screen::{Button, Controls, FieldKind, Request, TextField, Tool},
    tab::{Pane, say},
};
use crate::{
    activity::{Overlay, Paragraph, Prominence, View, Wanted},
    board::Side,
    message::{
        Action, BrowserMessage, Command, Control, LessonMessage, Message, Prompt, QuizMessage,
    },
    words::Text,
};

const STEPS: [Action; 4] =
    [Action::FirstMove, Action::PreviousMove, Action::NextMove, Action::LastMove];
const SHOWN_ELSEWHERE: [Action; 5] = [
    Action::Leave,
    Action::FilterGoal,
    Action::FilterTheme,
    Action::FilterLevel,
    Action::FilterState,
];
const OVERLAYS: [Overlay; 5] = [
    Overlay::Moves(Side::Black),
    Overlay::Moves(Side::White),
    Overlay::Frontier,
    Overlay::Stable,
    Overlay::Regions,
];
const TOOLS: [Tool; 4] =
    [Tool::Paint(Some(Side::Black)), Tool::Paint(Some(Side::White)), Tool::Paint(None), Tool::Play];

impl Button {
    pub fn new(label: Text, send: impl Into<Request>) -> Button {
        Button { label, help: Text::EMPTY, send: send.into(), is_on: None }
    }

    fn of(action: Action) -> Button {
        let help = say(Message::Help(Control::Action(action)));
        Button { help, ..Button::new(say(BrowserMessage::Button(action)), action) }
    }

    pub fn switched(self, is_on: bool) -> Button {
        Button { is_on: Some(is_on), ..self }
    }
}

/// Whether an action is the plain way on from this view.
fn leads_on(action: Action, view: &View) -> bool {
    use Action::*;
    match action {
        Return | TryAgain | Apply | GoOn | Proceed | NextMoment | Choose | Open | StartGame
        | Forward | NextExample => true,
        NextPuzzle => matches!(view.prompt, Prompt::Solved { .. }),
        Review => view.prompt == Prompt::GameOver,
        _ => false,
    }
}

/// Whether a tap on a row opens it at once, since there is nothing else to do with a row.
pub(super) fn opens_at_a_tap(view: &View) -> bool {
    let mut offers = view.offers.iter().filter(|offer| offer.prominence != Prominence::Dormant);
    view.has_offer(Action::Open) && offers.all(|offer| offer.action == Action::Open)
}

/// The answers to choose from, if the number that is wanted stands for one. They count from 1.
pub(crate) fn options_in(view: &View) -> Vec<Text> {
    let options = |paragraph: &Paragraph| match &paragraph.text {
        option @ Message::Lesson(LessonMessage::NumberedOption(..)) => vec![say(option.clone())],
        Message::Quiz(QuizMessage::WhoIsAhead(_)) => {
            Side::BOTH.map(|side| say(BrowserMessage::Side(side))).into()
        }
        _ => Vec::new(),
    };
    view.panel.iter().filter(|_| matches!(view.wanted, Wanted::Number)).flat_map(options).collect()
}

pub(super) fn field_of(view: &View) -> Option<TextField> {
    let (kind, label, suggestion, accept) = match &view.wanted {
        Wanted::Number if options_in(view).is_empty() => {
            (FieldKind::Number, say(BrowserMessage::YourNumber), "", say(BrowserMessage::Check))
        }
        Wanted::Answer { suggestion } => {
            let accept = say(BrowserMessage::Accept);
            (FieldKind::Text, say(BrowserMessage::YourAnswer), suggestion.as_str(), accept)
        }
        Wanted::Choice(list) => {
            (FieldKind::Search, say(view.prompt), list.search.as_deref()?, Text::EMPTY)
        }
        _ => return None,
    };
    Some(TextField { kind, label, suggestion: suggestion.into(), accept })
}

impl Controls {
    pub(super) fn of(view: &View, pane: &Pane, can_leave: bool) -> Controls {
        let mut controls =
            Controls { back: can_leave.then(|| Button::of(Action::Leave)), ..Controls::default() };
        if STEPS[1..3].iter().all(|&step| view.has_offer(step)) {
            controls.steps = STEPS.map(Button::of).into();
        }
        controls.add_offers(view);
        controls.add_answers(view, pane);
        if view.board().is_some_and(|board| board.allows_overlays && !board.is_aside) {
            let button = |overlay| {
                Button::new(say(BrowserMessage::Overlay(overlay)), Request::Overlay(overlay))
                    .switched(pane.overlay == Some(overlay))
            };
            controls.overlays = OVERLAYS.map(button).into();
        }
        controls
    }

    fn add_offers(&mut self, view: &View) {
        for offer in view.offers.iter().filter(|_| !opens_at_a_tap(view)) {
            let is_a_step = !self.steps.is_empty() && STEPS.contains(&offer.action);
            let button = Button::of(offer.action);
            match offer.prominence {
                _ if is_a_step || SHOWN_ELSEWHERE.contains(&offer.action) => {}
                Prominence::Dormant => {}
                _ if self.main.is_none() && leads_on(offer.action, view) => {
                    self.main = Some(button)
                }
                Prominence::Main => self.others.push(button),
                Prominence::Minor => self.minor.push(button),
            }
        }
    }

    fn add_answers(&mut self, view: &View, pane: &Pane) {
        match view.wanted {
            Wanted::Squares if self.main.is_none() => {
                self.main = Some(Button::new(say(BrowserMessage::Check), Request::HandIn));
            }
            Wanted::Number => {
                let button = |(label, number)| Button::new(label, Command::Count(number));
                self.options = options_in(view).into_iter().zip(1..).map(button).collect();
            }
            Wanted::YesOrNo => {
                let button =
                    |yes| Button::new(say(BrowserMessage::Confirm(yes)), Command::Confirm(yes));
                self.options = [true, false].map(button).into();
            }
            Wanted::Discs => {
                let button = |tool| {
                    let label = match tool {
                        Tool::Paint(disc) => BrowserMessage::Paint(disc),
                        Tool::Play => BrowserMessage::PlayMoves,
                    };
                    Button::new(say(label), Request::Tool(tool)).switched(tool == pane.tool)
                };
                self.tools = TOOLS.map(button).into();
            }
            _ => {}
        }
    }
}
