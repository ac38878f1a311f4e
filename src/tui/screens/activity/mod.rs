//! The screen of any activity. It keeps the latest view, and what the player is half way through entering.

mod drawing;
mod entering;

use entering::Entry;

use super::prelude::*;
use crate::{
    activity::{self, Activity, Pip, Prominence, View, Wanted},
    board::Side,
    message::{Action, Command},
    tui::{
        Look,
        keys::keys,
        screen::Tick,
        widgets::{Graph, Stage},
    },
};

const OVERLAY: Binding = Binding::new(KeyCode::Tab, Control::Overlay);
const OTHER_BOARD: Binding = Binding::new(KeyCode::Tab, Control::OtherBoard);
const SUBMIT: Binding = Binding::new(letter('s'), Control::Submit);
const TOOLS: [(KeyCode, Tool); 4] = [
    (letter('x'), Tool::Paint(Some(Side::Black))),
    (letter('o'), Tool::Paint(Some(Side::White))),
    (letter('.'), Tool::Paint(None)),
    (letter('p'), Tool::Play),
];

/// What choosing a square does in the editor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::tui) enum Tool {
    Paint(Option<Side>),
    Play,
}

impl Tool {
    fn control(self) -> Control {
        match self {
            Tool::Paint(disc) => Control::Paint(disc),
            Tool::Play => Control::PlayMoves,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::tui) enum Deed {
    Pass(Action),
    Overlay,
    Submit,
    OtherBoard,
    Use(Tool),
}

pub(in crate::tui) struct ActivityScreen {
    activity: Box<dyn Activity>,
    view: View<Text>,
    /// Whether a frame has passed since the view changed.
    is_drawn: bool,
    stage: Stage,
    prose: Prose,
    entry: Entry,
    /// Where the timeline's graph was drawn, for the mouse.
    graph: Graph,
    /// Which of two boards is drawn, where there is room for only one.
    lone_board: Option<usize>,
}

impl ActivityScreen {
    pub fn new(activity: Box<dyn Activity>, look: Look) -> ActivityScreen {
        let view = look.words.view(activity.view());
        let mut stage = Stage::new(view.board());
        let mut entry = Entry::default();
        entry.prepare_for(&view.wanted, &mut stage);
        ActivityScreen {
            activity,
            is_drawn: false,
            stage,
            prose: Prose::default(),
            entry,
            graph: Graph::default(),
            lone_board: None,
            view,
        }
    }

    fn send(&mut self, command: impl Into<Command>, context: &mut Context) -> Flow {
        let flow = self.activity.obey(command.into(), &mut context.world);
        self.take_view(context.look);
        onward(flow, context.look)
    }

    fn take_view(&mut self, look: Look) {
        let view = look.words.view(self.activity.view());
        if view == self.view {
            return;
        }
        if view.scene != self.view.scene {
            self.stage = Stage::new(view.board());
            self.entry = Entry::default();
            self.lone_board = None;
        }
        if let Some(board) = view.board() {
            self.stage.follow(board);
        }
        if view.wanted != self.view.wanted {
            self.entry.prepare_for(&view.wanted, &mut self.stage);
        }
        if view.panel != self.view.panel {
            self.prose.rewind();
        }
        self.view = view;
        self.is_drawn = false;
    }
}

fn onward(flow: activity::Flow, look: Look) -> Flow {
    match flow {
        activity::Flow::Stay => Flow::Stay,
        activity::Flow::Open(next) => Flow::open(ActivityScreen::new(next, look)),
        activity::Flow::Replace(next) => Flow::Replace(Box::new(ActivityScreen::new(next, look))),
        activity::Flow::Close => Flow::Close,
    }
}

impl Commands for ActivityScreen {
    type Deed = Deed;

    fn commands(&self) -> Vec<(Binding, Deed)> {
        let mut commands = Vec::new();
        if self.view.wanted == Wanted::Squares {
            commands.push((SUBMIT, Deed::Submit));
        }
        if self.lone_board.is_some() && self.view.board().is_none() {
            commands.push((OTHER_BOARD, Deed::OtherBoard));
        }
        for offer in self.view.offers.iter().filter(|offer| offer.prominence != Prominence::Dormant)
        {
            let deed = Deed::Pass(offer.action);
            let [key, others @ ..] = keys(offer.action) else { continue };
            let is_in_footer = offer.prominence == Prominence::Main;
            commands.push((
                Binding { key: *key, control: Control::Action(offer.action), is_in_footer },
                deed,
            ));
            commands.extend(others.iter().map(|&key| (Binding::minor(key, Control::Same), deed)));
        }
        if self.view.board().is_some_and(|board| board.allows_overlays) {
            let place_of =
                |action| commands.iter().position(|&(_, deed)| deed == Deed::Pass(action));
            let after_exploring = place_of(Action::Explore).map(|place| place + 1);
            let place = after_exploring.or(place_of(Action::PlayOut)).unwrap_or(commands.len());
            commands.insert(place, (OVERLAY, Deed::Overlay));
        }
        if self.view.wanted == Wanted::Discs {
            commands.extend(
                TOOLS.map(|(key, tool)| (Binding::minor(key, tool.control()), Deed::Use(tool))),
            );
        }
        commands
    }

    fn act(&mut self, deed: Deed, context: &mut Context) -> Flow {
        match deed {
            Deed::Pass(action) => {
                self.stage.skip();
                return self.send(action, context);
            }
            Deed::Submit => return self.send(Command::Pick(self.stage.chosen), context),
            Deed::OtherBoard => self.lone_board = self.lone_board.map(|which| 1 - which),
            Deed::Overlay => self.stage.cycle_overlay(),
            Deed::Use(tool) => self.entry.tool = tool,
        }
        Flow::Stay
    }
}

impl Screen for ActivityScreen {
    fn title(&self, Context { look, .. }: &Context) -> Text {
        let glyph = |pip: &Pip| match pip {
            Pip::Clean => look.pick(" ✓", " +"),
            Pip::Missed => look.pick(" ✗", " x"),
            Pip::Skipped => " -",
            Pip::ToCome => look.pick(" ·", " ."),
        };
        Text::joined(
            [self.view.title.clone(), Text::joined(self.view.pips.iter().map(glyph), "")],
            "  ",
        )
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Flow {
        self.enter(input, context)
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.draw_view(area, buffer, context.look);
    }

    fn tick(&mut self, context: &mut Context) -> Tick {
        let Context { world, runner, look, .. } = context;
        // The flag is set here and not in drawing, because a window that is too small draws nothing.
        let was_drawn = self.is_drawn;
        self.is_drawn = true;
        self.stage.tick();
        if was_drawn && !self.stage.is_moving() {
            self.activity.idle(world);
        }
        loop {
            runner.start(&mut world.tasks);
            // A task that ends after this is still taken in by the next tick.
            let was_busy = runner.is_busy();
            match self.activity.advance(world) {
                activity::Flow::Stay if !world.tasks.is_empty() => {}
                activity::Flow::Stay => {
                    self.take_view(*look);
                    let is_moving = self.stage.is_moving() || !was_drawn || !self.is_drawn;
                    return if was_busy || is_moving { Tick::Again } else { Tick::Rest };
                }
                flow => return Tick::Go(onward(flow, *look)),
            }
        }
    }

    fn leave(&mut self, context: &mut Context) -> Flow {
        if self.stage.is_typing() {
            self.stage.clear_typing();
            return Flow::Stay;
        }
        self.send(Action::Leave, context)
    }

    fn close(&mut self, context: &mut Context) {
        self.activity.close(&mut context.world);
    }

    fn is_typing(&self) -> bool {
        matches!(self.view.wanted, Wanted::Answer { .. } | Wanted::YesOrNo)
    }

    fn has_unsaved_work(&self) -> bool {
        self.activity.has_unsaved_work()
    }

    #[cfg(test)]
    fn view(&self) -> Option<View> {
        Some(self.activity.view())
    }
}
