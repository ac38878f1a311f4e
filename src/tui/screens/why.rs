//! The whole of an explanation: each thing that is said, with its line to step through.

use super::{ExploreScreen, prelude::*};
use crate::{
    board::{Game, Square},
    tui::widgets::{EXPLORE, OVERLAY, Stage},
    words::{Account, Passage, phrase},
};

pub(in crate::tui) const MORE: Binding =
    Binding::letter('m', "more", "show the rest of the explanation, and step through its lines");
const FORWARD: Binding =
    Binding::new(KeyCode::Enter, "go on", "go on: the next turn of the line, or the next point");
const RIGHT: Binding = Binding::new(KeyCode::Right, "", "the same");
const LEFT: Binding = Binding::new(KeyCode::Left, "undo", "go back a turn");
const NEXT: Binding = Binding::letter('n', "next point", "go to the next point");
const PREVIOUS: Binding = Binding::letter('p', "", "go to the previous point");

#[derive(Clone, Copy)]
pub(in crate::tui) enum Action {
    Forward,
    Back,
    Open(usize),
    Explore,
    Overlay,
}

pub(in crate::tui) struct WhyScreen {
    passages: Vec<Passage>,
    explained: Square,
    at: usize,
    /// How many turns of the passage's line are on the board.
    shown: usize,
    stage: Stage,
    prose: Prose,
}

impl WhyScreen {
    pub fn open(account: &Account) -> Flow {
        let passages = account.passages().cloned().collect();
        let stage = Stage::new(account.brief.line.start());
        let mut screen = WhyScreen {
            passages,
            explained: account.square,
            at: 0,
            shown: 0,
            stage,
            prose: Prose::default(),
        };
        screen.go_to(0);
        Flow::open(screen)
    }

    fn passage(&self) -> &Passage {
        &self.passages[self.at]
    }

    fn line(&self) -> Game {
        self.passage().line.prefix(self.shown)
    }

    /// A passage opens with its first move played, since that is what it talks about.
    fn go_to(&mut self, at: usize) {
        self.at = at;
        self.shown = 1;
        self.stage = Stage::bare(&self.line(), self.passage().lit);
        self.prose.rewind();
    }

    fn has_next(&self) -> bool {
        self.at + 1 < self.passages.len()
    }
}

impl Commands for WhyScreen {
    type Action = Action;

    fn commands(&self) -> Vec<(Binding, Action)> {
        let mut commands =
            vec![(FORWARD, Action::Forward), (RIGHT, Action::Forward), (LEFT, Action::Back)];
        commands.extend(self.has_next().then_some((NEXT, Action::Open(self.at + 1))));
        commands.extend(self.at.checked_sub(1).map(|at| (PREVIOUS, Action::Open(at))));
        commands.extend([(EXPLORE, Action::Explore), (OVERLAY, Action::Overlay)]);
        commands
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        let next_turn = self.passage().line.plies().nth(self.shown);
        match (action, next_turn) {
            (Action::Forward, Some(ply)) => {
                self.stage.animate(&[ply]);
                self.shown += 1;
            }
            (Action::Forward, None) if self.has_next() => self.go_to(self.at + 1),
            (Action::Forward, None) => return Flow::Close,
            (Action::Back, _) if self.shown == 0 && self.at > 0 => self.go_to(self.at - 1),
            (Action::Back, _) => {
                self.shown = self.shown.saturating_sub(1);
                self.stage.show(&self.line());
            }
            (Action::Open(at), _) => self.go_to(at),
            (Action::Explore, _) => return Flow::open(ExploreScreen::new(self.line())),
            (Action::Overlay, _) => self.stage.cycle_overlay(),
        }
        Flow::Stay
    }
}

impl Screen for WhyScreen {
    fn title(&self) -> String {
        format!("Why: point {} of {}", self.at + 1, self.passages.len())
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Flow {
        self.stage.skip();
        self.prose.input_with_arrows(input);
        Flow::Stay
    }

    fn tick(&mut self, _: &mut Context) -> bool {
        self.stage.tick()
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let Passage { line, meaning, test, .. } = self.passage();
        let (played, to_come) = line.moves().split_at(self.shown);
        let prompt = match to_come.len() {
            0 if self.has_next() => "Press Enter for the next point".into(),
            0 => "Press Enter to go back".into(),
            _ => format!("Press Enter for turn {} of {}", self.shown + 1, line.moves().len()),
        };
        let mut text = Text::default();
        text.add(Tone::Plain, [self.passage().text()]);
        let is_other_move = line.turn(0).map(|turn| turn.square) != Some(self.explained);
        let label = if is_other_move { "Instead: " } else { "" };
        let so_far = phrase::line(played, line.start().to_move());
        text.add(Tone::Strong, [format!("{label}{so_far}")]);
        let rest = phrase::line(to_come, self.line().position().to_move());
        text.add(Tone::Quiet, (!to_come.is_empty()).then(|| format!("To come: {rest}")));
        text.add(Tone::Quiet, *meaning).add(Tone::Quiet, test);
        let panel = self.stage.draw(area, buffer, context.look, &prompt);
        self.prose.draw(&text, panel, buffer, context.look);
    }
}
