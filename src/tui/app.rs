//! The stack of screens, with the title bar and the footer round the top one.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    text::{Line, Span},
    widgets::{Paragraph, Widget, Wrap},
};

use super::{
    Context, FRAME, Start,
    input::Input,
    look::Tone,
    screen::{AnyScreen, Binding, Flow},
    screens::{HelpScreen, HomeScreen, PuzzleList, PuzzleScreen},
};

const SMALLEST: (u16, u16) = (80, 24);
const HELP: Binding = Binding::letter('?', "help", "show this help");

pub(super) struct App {
    context: Context,
    screens: Vec<Box<dyn AnyScreen>>,
    /// Where each command of the footer was drawn, for the mouse.
    buttons: Vec<(Rect, KeyCode)>,
}

impl App {
    pub fn new(context: Context, start: Start) -> App {
        let first: Box<dyn AnyScreen> = match start {
            Start::Home => Box::new(HomeScreen::new()),
            Start::Library => Box::new(PuzzleList::library(&context)),
            Start::Puzzles(puzzles) if puzzles.len() == 1 => {
                Box::new(PuzzleScreen::new(puzzles.into(), 0))
            }
            Start::Puzzles(puzzles) => Box::new(PuzzleList::of(puzzles, Vec::new())),
        };
        App { context, screens: vec![first], buttons: Vec::new() }
    }

    pub fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    /// Returns how soon to draw again if no input comes; never, if nothing is moving.
    pub fn tick(&mut self) -> Option<Duration> {
        self.screens.last_mut()?.advance(&mut self.context).then_some(FRAME)
    }

    pub fn handle(&mut self, mut input: Input) {
        if let Input::Click(point) = input
            && let Some(&(_, key)) = self.buttons.iter().find(|(area, _)| area.contains(point))
        {
            input = Input::Key(key);
        }
        let leave = self.leave_binding();
        let Some(screen) = self.screens.last_mut() else { return };
        let flow = match input {
            Input::Interrupt => return self.screens.clear(),
            Input::Key(key)
                if key == HELP.key
                    && !screen.bindings().iter().any(|binding| binding.key == key) =>
            {
                Flow::open(HelpScreen::new([screen.bindings(), vec![leave]].concat()))
            }
            input => screen.handle(&input, &mut self.context),
        };
        match flow {
            Flow::Stay => {}
            Flow::Open(screen) => self.screens.push(screen),
            Flow::Close => drop(self.screens.pop()),
        }
    }

    fn leave_binding(&self) -> Binding {
        match self.screens.len() {
            1 => const { Binding::letter('q', "quit", "leave outflank (Esc and Ctrl-C do too)") },
            _ => {
                const { Binding::letter('q', "back", "go back (Esc does too); Ctrl-C leaves outflank") }
            }
        }
    }

    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        self.buttons.clear();
        if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
            let (width, height) = SMALLEST;
            let text = format!(
                "Please make this window larger: outflank needs {width}x{height}, and it is {}x{}. Or press q, and run outflank --plain.",
                area.width, area.height
            );
            return Paragraph::new(text).wrap(Wrap { trim: true }).render(area, buffer);
        }
        let (look, leave) = (self.context.look, self.leave_binding());
        let Some(screen) = self.screens.last_mut() else { return };
        let title = format!(" outflank {} {}", look.pick('·', '-'), screen.heading());
        Line::styled(title, look.style(Tone::Bar)).render(Rect { height: 1, ..area }, buffer);
        screen.render(area.inner(Margin::new(1, 1)), buffer, &self.context);
        let bindings = screen.bindings();
        self.draw_footer(bindings, leave, area, buffer);
    }

    /// As many commands as fit, and always the way to the help and the way out.
    fn draw_footer(
        &mut self,
        mut bindings: Vec<Binding>,
        leave: Binding,
        area: Rect,
        buffer: &mut Buffer,
    ) {
        let width = |binding: &Binding| (binding.key_name().len() + binding.label.len() + 3) as u16;
        let fixed: Vec<Binding> = [HELP, leave]
            .into_iter()
            .filter(|own| bindings.iter().all(|b| b.key != own.key))
            .collect();
        bindings.retain(|binding| !binding.label.is_empty());
        while bindings.iter().chain(&fixed).map(width).sum::<u16>() > area.width + 1 {
            bindings.pop();
        }
        let mut x = area.x + 1;
        for binding in bindings.iter().chain(&fixed) {
            let button = Rect::new(x, area.bottom() - 1, width(binding) - 2, 1).intersection(area);
            let key = Span::styled(binding.key_name(), self.context.look.style(Tone::Accent));
            Line::from(vec![key, " ".into(), binding.label.into()]).render(button, buffer);
            self.buttons.push((button, binding.key));
            x += width(binding);
        }
    }
}
