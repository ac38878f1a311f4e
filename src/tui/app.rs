//! The stack of screens, with the title bar and the footer round the top one.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    text::{Line, Span},
    widgets::{Paragraph, Widget, Wrap},
};

use super::{
    Context, FRAME, Start,
    input::Input,
    layout::GAP,
    screen::{AnyScreen, Binding, Flow, Tick, letter},
    screens::{HelpScreen, first_screen},
    widgets::{Panel, Prose},
};
use crate::{
    activity::{Store, Tone},
    message::{Control, Message, ScreenMessage},
};

const SMALLEST: (u16, u16) = (80, 24);
const HELP: Binding = Binding::new(letter('?'), Control::Help);
const QUIT: Binding = Binding::new(letter('q'), Control::Quit);
const GO_BACK: Binding = Binding::new(letter('q'), Control::GoBack);
const CANCEL: Binding = Binding::new(KeyCode::Esc, Control::Cancel);

pub(super) struct App {
    context: Context,
    screens: Vec<Box<dyn AnyScreen>>,
    /// Where each command of the footer was drawn, for the mouse.
    buttons: Vec<(Rect, KeyCode)>,
    /// A message that covers the screen until a key is pressed.
    notice: Option<Message>,
}

impl App {
    pub fn new(mut context: Context, start: Start) -> App {
        let mut first = first_screen(start, &mut context);
        first.refresh(&mut context);
        let notice = context.notice.take().map(Message::Verbatim);
        App { context, screens: vec![first], buttons: Vec::new(), notice }
    }

    pub fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    #[cfg(test)]
    pub fn view(&self) -> Option<crate::activity::View> {
        self.screens.last()?.view()
    }

    /// Returns how soon to draw again if no input comes; never, if nothing is moving.
    pub fn tick(&mut self) -> Option<Duration> {
        let wait = match self.screens.last_mut()?.tick(&mut self.context) {
            Tick::Rest => None,
            Tick::Again => Some(FRAME),
            Tick::Go(flow) => {
                self.follow(flow);
                return self.tick();
            }
        };
        // The screen has moved on from what these are about.
        self.context.world.farewells.clear();
        if self.notice.is_none() {
            self.notice = self.context.world.store.take_notice().map(Message::from);
        }
        wait
    }

    pub fn handle(&mut self, mut input: Input) {
        if self.notice.is_some() && input != Input::Interrupt {
            self.notice = None;
            return;
        }
        if let Input::Click(point) = input
            && let Some(&(_, key)) = self.buttons.iter().find(|(area, _)| area.contains(point))
        {
            input = Input::Key(key);
        }
        let leave = self.leave_binding();
        let Some(screen) = self.screens.last_mut() else { return };
        let context = &mut self.context;
        if let (Input::Key(KeyCode::Char(glyph)), false) = (&mut input, screen.is_typing()) {
            glyph.make_ascii_lowercase();
        }
        let flow = match input {
            Input::Interrupt => return self.interrupt(),
            Input::Key(KeyCode::Esc) => screen.leave(context),
            Input::Key(key) if !screen.is_typing() => match screen.press(key, context) {
                Some(flow) => flow,
                None if key == HELP.key => Flow::open(HelpScreen::new(
                    &[screen.bindings(), vec![leave]].concat(),
                    context.look,
                )),
                None if key == leave.key => screen.leave(context),
                None => screen.input(&input, context),
            },
            _ => screen.input(&input, context),
        };
        self.follow(flow);
    }

    fn follow(&mut self, flow: Flow) {
        match flow {
            Flow::Stay => return,
            Flow::Open(screen) => self.screens.push(screen),
            Flow::Replace(screen) => {
                self.close_top();
                self.screens.push(screen);
            }
            Flow::Close => self.close_top(),
        }
        if let Some(screen) = self.screens.last_mut() {
            screen.refresh(&mut self.context);
        }
    }

    fn close_top(&mut self) {
        if let Some(mut screen) = self.screens.pop() {
            screen.close(&mut self.context);
        }
    }

    /// Closes every screen, but stops at one with unsaved work and lets it ask.
    fn interrupt(&mut self) {
        self.notice = None;
        while let Some(screen) = self.screens.last_mut() {
            if screen.has_unsaved_work() {
                screen.leave(&mut self.context);
                return;
            }
            self.close_top();
        }
    }

    fn leave_binding(&self) -> Binding {
        if self.screens.len() == 1 { QUIT } else { GO_BACK }
    }

    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        self.draw_screen(area, buffer);
        if !self.context.look.unicode {
            // Lines have their ASCII twins, but names and titles can be in any script.
            for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                cell.set_char(match cell.symbol() {
                    "─" => '-',
                    "│" => '|',
                    "┼" | "└" => '+',
                    "•" => '*',
                    _ => '?',
                });
            }
        }
    }

    fn draw_screen(&mut self, area: Rect, buffer: &mut Buffer) {
        self.buttons.clear();
        let look = self.context.look;
        if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
            let text = look
                .say(ScreenMessage::TooSmall { needed: SMALLEST, size: (area.width, area.height) });
            return Paragraph::new(text.to_string()).wrap(Wrap { trim: true }).render(area, buffer);
        }
        let leave = self.leave_binding();
        let Some(screen) = self.screens.last_mut() else { return };
        let [bar, body, footer] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(area);
        let title = format!(" outflank {} {}", look.pick('·', '-'), screen.title(&self.context));
        Line::styled(title, look.bar()).render(bar, buffer);
        if let Some(notice) = self.notice.clone() {
            let mut panel = Panel::new(look);
            panel.add(Tone::Bad, notice).add(Tone::Plain, ScreenMessage::GoOnAllTheSame);
            return Prose::default().draw(&panel, area.inner(Margin::new(2, 2)), buffer);
        }
        screen.draw(body.inner(Margin::new(1, 0)), buffer, &self.context);
        let bindings = screen.bindings();
        let fixed = if screen.is_typing() { vec![CANCEL] } else { vec![HELP, leave] };
        self.draw_footer(bindings, fixed, footer, buffer);
    }

    /// As many commands as fit, and always the way to the help and the way out.
    fn draw_footer(
        &mut self,
        mut bindings: Vec<Binding>,
        mut fixed: Vec<Binding>,
        row: Rect,
        buffer: &mut Buffer,
    ) {
        let look = self.context.look;
        let button = |binding: &Binding| {
            let key = Span::styled(binding.key_name(), look.style(Tone::Accent));
            let label = look.say(Message::Label(binding.control));
            Line::from(vec![key, format!(" {label}").into()])
        };
        let width = |binding: &Binding| button(binding).width() as u16;
        let [_, row] = Layout::horizontal([Length(1), Fill(1)]).areas(row);
        fixed.retain(|own| bindings.iter().all(|binding| binding.key != own.key));
        bindings.retain(|binding| binding.is_in_footer);
        let needed = |all: &[Binding]| all.iter().map(|binding| width(binding) + GAP).sum::<u16>();
        while !bindings.is_empty() && needed(&bindings) + needed(&fixed) > row.width + GAP {
            bindings.pop();
        }
        bindings.extend(fixed);
        let places = Layout::horizontal(bindings.iter().map(width)).spacing(GAP).split(row);
        for (binding, &place) in bindings.iter().zip(places.iter()) {
            button(binding).render(place, buffer);
            self.buttons.push((place, binding.key));
        }
    }
}
