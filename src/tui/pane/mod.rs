//! Any activity on the screen: its latest view, and what the player is half way through entering.

mod drawing;
mod entering;

use crossterm::event::KeyCode;

use super::{
    keys::{Binding, keys, letter},
    look::Look,
    widgets::{Field, Graph, Menu, Prose, Stage},
};
use crate::{
    activity::{Options, Pip, Prominence, View, Wanted},
    board::{Side, Squares},
    message::{Action, Control},
    words::Text,
};

const OVERLAY: Binding = Binding::new(KeyCode::Tab, Control::Overlay);
const OTHER_BOARD: Binding = Binding::new(KeyCode::Tab, Control::OtherBoard);
const SUBMIT: Binding = Binding::new(letter('s'), Control::Submit);
const NEXT_OPTION: Binding = Binding::new(KeyCode::Right, Control::NextOption);
const PREVIOUS_OPTION: Binding = Binding::minor(KeyCode::Left, Control::PreviousOption);
/// What choosing a square can do in the editor.
const TOOLS: [Binding; 4] = [
    Binding::minor(letter('x'), Control::Paint(Some(Side::Black))),
    Binding::minor(letter('o'), Control::Paint(Some(Side::White))),
    Binding::minor(letter('.'), Control::Paint(None)),
    Binding::minor(letter('p'), Control::PlayMoves),
];

pub(super) struct Pane {
    view: View<Text>,
    /// Whether a frame has passed since the view changed.
    is_drawn: bool,
    pub stage: Stage,
    prose: Prose,
    menu: Menu,
    /// Where the timeline's graph was drawn, for the mouse.
    graph: Graph,
    /// Which of two boards is drawn, where there is room for only one.
    lone_board: Option<usize>,
    tool: Control,
    /// The number, the line of text and the start of a row's name that are being typed.
    number: String,
    field: Field,
    letters: String,
}

impl Default for Pane {
    fn default() -> Pane {
        Pane {
            view: View::blank(Text::EMPTY),
            is_drawn: false,
            stage: Stage::new(),
            prose: Prose::default(),
            menu: Menu::default(),
            graph: Graph::default(),
            lone_board: None,
            tool: TOOLS[0].control,
            number: String::new(),
            field: Field::default(),
            letters: String::new(),
        }
    }
}

impl Pane {
    pub fn take(&mut self, view: View<Text>) {
        if view == self.view {
            return;
        }
        if view.scene != self.view.scene {
            *self = Pane::default();
        }
        if let Some(board) = view.board() {
            self.stage.follow(board);
        }
        match &view.wanted {
            wanted if *wanted == self.view.wanted => {}
            Wanted::Answer { suggestion } => self.field = Field::suggesting(suggestion.clone()),
            Wanted::Nothing => {
                self.stage.chosen = Squares::NONE;
                self.stage.hide_cursor();
            }
            _ => {}
        }
        if view.panel != self.view.panel {
            self.prose.rewind();
        }
        self.view = view;
        self.is_drawn = false;
    }

    /// The flag is set here and not in drawing, because a window that is too small draws nothing.
    pub fn tick(&mut self) {
        self.is_drawn = true;
        self.stage.tick();
    }

    /// Whether the player has seen all of the view.
    pub fn is_at_rest(&self) -> bool {
        self.is_drawn && !self.stage.is_moving()
    }

    /// Whether the letters are text at the moment, and not shortcuts.
    pub fn is_typing(&self) -> bool {
        matches!(self.view.wanted, Wanted::Answer { .. } | Wanted::YesOrNo)
            || self.view.choices().is_some_and(|list| list.search.is_some())
    }

    pub fn title(&self, look: Look) -> Text {
        let glyph = |pip: &Pip| match pip {
            Pip::Clean => look.pick(" ✓", " +"),
            Pip::Missed => look.pick(" ✗", " x"),
            Pip::Skipped => " -",
            Pip::ToCome => look.pick(" ·", " ."),
        };
        let pips = Text::joined(self.view.pips.iter().map(glyph), "");
        let clock = self.view.clock.clone();
        Text::joined([self.view.title.clone()].into_iter().chain(clock).chain([pips]), "  ")
    }

    pub fn has_a_clock(&self) -> bool {
        self.view.clock.is_some()
    }

    /// Those of the chosen row, if it is a choice.
    fn options(&self) -> Option<&Options<Text>> {
        let list = self.view.choices()?;
        list.row(list.chosen)?.choice.as_ref()
    }

    /// The keys that can be used now.
    pub fn bindings(&self) -> Vec<Binding> {
        let mut bindings = Vec::new();
        if self.view.wanted == Wanted::Squares {
            bindings.push(SUBMIT);
        }
        if self.lone_board.is_some() && self.view.board().is_none() {
            bindings.push(OTHER_BOARD);
        }
        for offer in self.view.offers.iter().filter(|own| own.prominence != Prominence::Dormant) {
            let control = Control::Action(offer.action);
            let [key, others @ ..] = keys(offer.action) else { continue };
            let is_in_footer = offer.prominence == Prominence::Main;
            bindings.push(Binding { is_in_footer, ..Binding::new(*key, control) });
            bindings.extend(others.iter().map(|&key| Binding::second(key, control)));
        }
        if self.view.board().is_some_and(|board| board.allows_overlays) {
            let place_of =
                |action| bindings.iter().position(|own| own.control == Control::Action(action));
            let after_exploring = place_of(Action::Explore).map(|place| place + 1);
            let place = after_exploring.or(place_of(Action::PlayOut)).unwrap_or(bindings.len());
            bindings.insert(place, OVERLAY);
        }
        if self.options().is_some() {
            bindings.push(NEXT_OPTION);
            // Enter changes a row too, unless an offer has that key.
            if bindings.iter().all(|own| own.key != KeyCode::Enter) {
                bindings.push(Binding::second(KeyCode::Enter, Control::NextOption));
            }
            bindings.push(PREVIOUS_OPTION);
        }
        if self.view.wanted == Wanted::Discs {
            bindings.extend(TOOLS);
        }
        bindings
    }
}
