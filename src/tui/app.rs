//! The stack of activities on the screen, with the title bar, the footer and the help.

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
    input::Input,
    keys::{Binding, letter},
    layout::{GAP, page},
    look::Look,
    pane::Pane,
    widgets::{Panel, Prose},
};
use crate::{
    activity::{Activity, Stack, Tone, World},
    message::{
        Action, BoardMessage, Command, Control, Message, ProgressMessage, Rule, ScreenMessage,
    },
    store::Threads,
    words::Text,
};

const SMALLEST: (u16, u16) = (80, 24);
/// How often the screen is drawn while something moves or a search runs.
const FRAME: Duration = Duration::from_millis(16);
const CLOCK_TICK: Duration = Duration::from_millis(200);

const HELP: Binding = Binding::new(letter('?'), Control::Help);
const CLOSE_HELP: Binding = Binding::new(letter('?'), Control::CloseHelp);
const QUIT: Binding = Binding::new(letter('q'), Control::Quit);
const GO_BACK: Binding = Binding::new(letter('q'), Control::GoBack);
const CANCEL: Binding = Binding::new(KeyCode::Esc, Control::Cancel);

pub(super) struct App {
    pub world: World,
    pub stack: Stack,
    /// One for each activity of the stack, with its serial number.
    panes: Vec<(usize, Pane)>,
    /// What the terminal can show, before the settings.
    terminal: Look,
    threads: Threads,
    /// Where each command of the footer was drawn, for the mouse.
    buttons: Vec<(Rect, KeyCode)>,
    /// While the help is open, how far it is scrolled.
    help: Option<Prose>,
    /// A message that covers the screen until a key is pressed.
    notice: Option<Message>,
}

impl App {
    pub fn new(
        first: Box<dyn Activity>,
        world: World,
        terminal: Look,
        notice: Option<Message>,
    ) -> App {
        let mut app = App {
            world,
            stack: Stack::new(first),
            panes: Vec::new(),
            terminal,
            threads: Threads::default(),
            buttons: Vec::new(),
            help: None,
            notice,
        };
        app.take_view();
        app
    }

    pub fn is_running(&self) -> bool {
        !self.panes.is_empty()
    }

    #[cfg(test)]
    pub fn skip_animation(&mut self) {
        self.panes.iter_mut().for_each(|(_, pane)| pane.stage.skip());
    }

    fn look(&self) -> Look {
        self.terminal.with(self.world.settings)
    }

    fn take_view(&mut self) {
        let view = self.stack.top_view().map(|view| self.look().words.view(view));
        self.stack.keep_in_step(&mut self.panes);
        if let Some(((_, pane), view)) = self.panes.last_mut().zip(view) {
            pane.take(view);
        }
    }

    /// Moves animations and searches on. Returns how soon to draw again if no input comes; never,
    /// if nothing is moving.
    pub fn tick(&mut self) -> Option<Duration> {
        let (_, pane) = self.panes.last_mut()?;
        let was_at_rest = pane.is_at_rest();
        pane.tick();
        if was_at_rest {
            self.stack.idle(&mut self.world);
        }
        let was_busy = loop {
            // A task that ends after this is still taken in by the next tick.
            let is_busy = self.threads.start(std::mem::take(&mut self.world.tasks));
            let _stays = self.stack.advance(&mut self.world);
            if self.world.tasks.is_empty() {
                break is_busy;
            }
        };
        self.take_view();
        // The screen has moved on from what these are about.
        self.world.farewells.clear();
        if self.notice.is_none() {
            self.notice =
                self.world.ledger.take_failure().map(|why| ProgressMessage::StoreFails(why).into());
        }
        let (_, pane) = self.panes.last()?;
        let is_at_rest = was_at_rest && pane.is_at_rest();
        if was_busy || !is_at_rest { Some(FRAME) } else { pane.has_a_clock().then_some(CLOCK_TICK) }
    }

    pub fn handle(&mut self, mut input: Input) {
        if let Input::Click(point) = input
            && let Some(&(_, key)) = self.buttons.iter().find(|(area, _)| area.contains(point))
        {
            input = Input::Key(key);
        }
        let had_notice = self.notice.take().is_some();
        if input == Input::Interrupt {
            self.help = None;
            self.stack.close_down_to(0, &mut self.world);
        } else if !had_notice {
            for command in self.commands_for(input) {
                self.stack.send(command, &mut self.world);
            }
        }
        self.take_view();
    }

    fn commands_for(&mut self, mut input: Input) -> Vec<Command> {
        let Some((_, pane)) = self.panes.last_mut() else { return Vec::new() };
        if !pane.is_typing()
            && let Input::Key(KeyCode::Char(glyph)) = &mut input
        {
            glyph.make_ascii_lowercase();
        }
        let is_key = |binding: Binding| input == Input::Key(binding.key) && !pane.is_typing();
        let asks_for_help = is_key(HELP);
        let leaves = input == Input::Key(KeyCode::Esc) || is_key(GO_BACK);
        match &mut self.help {
            Some(_) if asks_for_help || leaves => self.help = None,
            Some(help) => help.input_with_arrows(&input),
            None if asks_for_help => self.help = Some(Prose::default()),
            None if leaves && pane.stage.is_typing() => pane.stage.clear_typing(),
            None if leaves => return vec![Action::Leave.into()],
            None => return pane.commands_for(&input),
        }
        Vec::new()
    }

    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        self.draw_screen(area, buffer);
        if !self.look().unicode {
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
        let look = self.look();
        if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
            let text = look
                .say(ScreenMessage::TooSmall { needed: SMALLEST, size: (area.width, area.height) });
            return Paragraph::new(text.to_string()).wrap(Wrap { trim: true }).render(area, buffer);
        }
        let leave = if self.panes.len() == 1 { QUIT } else { GO_BACK };
        let Some((_, pane)) = self.panes.last_mut() else { return };
        let [bar, body, footer] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(area);
        let title =
            if self.help.is_some() { look.say(ScreenMessage::Help) } else { pane.title(look) };
        Line::styled(format!(" outflank {} {title}", look.pick('·', '-')), look.bar())
            .render(bar, buffer);
        if let Some(notice) = self.notice.clone() {
            let mut panel = Panel::new(look);
            panel.add(Tone::Bad, notice).add(Tone::Plain, ScreenMessage::GoOnAllTheSame);
            return panel.draw(area.inner(Margin::new(2, 2)), buffer);
        }
        let body = body.inner(Margin::new(1, 0));
        if let Some(help) = &mut self.help {
            help.draw(&help_on(&[pane.bindings(), vec![leave]].concat(), look), page(body), buffer);
            return self.draw_footer(vec![CLOSE_HELP], vec![GO_BACK], footer, buffer);
        }
        pane.draw(body, buffer, look);
        let bindings = pane.bindings();
        let fixed = if pane.is_typing() { vec![CANCEL] } else { vec![HELP, leave] };
        self.draw_footer(bindings, fixed, footer, buffer);
    }

    /// As many commands as fit, and always the way to the help and the way out.
    fn draw_footer(
        &mut self,
        mut bindings: Vec<Binding>,
        fixed: Vec<Binding>,
        row: Rect,
        buffer: &mut Buffer,
    ) {
        let look = self.look();
        let button = |binding: &Binding| {
            let key = Span::styled(binding.key_name(), look.style(Tone::Accent));
            let label = look.say(Message::Label(binding.control));
            Line::from(vec![key, format!(" {label}").into()])
        };
        let width = |binding: &Binding| button(binding).width() as u16;
        let [_, row] = Layout::horizontal([Length(1), Fill(1)]).areas(row);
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

/// The keys of the screen underneath, and the rules in brief.
fn help_on(bindings: &[Binding], look: Look) -> Panel {
    let row = |binding: &Binding| {
        let control = if binding.is_second { Control::Same } else { binding.control };
        format!("{:6} {}", binding.key_name(), look.say(Message::Help(control)))
    };
    let mut panel = Panel::new(look);
    panel.add(Tone::Strong, ScreenMessage::Keys);
    panel.push(Tone::Plain, Text::joined(bindings.iter().map(row), "\n"));
    panel.add(Tone::Plain, ScreenMessage::HowToMove).add(Tone::Strong, ScreenMessage::GameInBrief);
    for rule in Rule::ALL {
        panel.add(Tone::Plain, BoardMessage::Rule(rule));
    }
    panel
}
