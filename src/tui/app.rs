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
    screens::{
        CourseScreen, EditorScreen, GameScreen, HomeScreen, LessonScreen, NewGameScreen,
        PuzzleList, PuzzleScreen, StatsScreen, help, reviewing,
    },
    widgets::{Prose, Text},
};

const SMALLEST: (u16, u16) = (80, 24);
const HELP: Binding = Binding::letter('?', "help", "show this help");

const CANCEL: Binding = Binding::new(KeyCode::Esc, "cancel", "");

pub(super) struct App {
    context: Context,
    screens: Vec<Box<dyn AnyScreen>>,
    /// Where each command of the footer was drawn, for the mouse.
    buttons: Vec<(Rect, KeyCode)>,
    /// A message that covers the screen until a key is pressed.
    notice: Option<String>,
}

impl App {
    pub fn new(mut context: Context, start: Start) -> App {
        let or_list = |screen: Option<PuzzleScreen>| {
            screen.map_or_else(
                || Box::new(PuzzleList::library()) as Box<dyn AnyScreen>,
                |screen| Box::new(screen),
            )
        };
        let mut first: Box<dyn AnyScreen> = match start {
            Start::Home => Box::new(HomeScreen::default()),
            Start::Course => Box::new(CourseScreen::default()),
            Start::Lesson(lesson) => Box::new(LessonScreen::new(lesson, &mut context)),
            Start::NewPuzzle(path) => Box::new(EditorScreen::blank(path)),
            Start::Edit(mut puzzles) if puzzles.len() == 1 => {
                Box::new(EditorScreen::of(puzzles.remove(0)))
            }
            Start::Edit(puzzles) => Box::new(PuzzleList::of(puzzles).for_editing()),
            Start::NewGame => Box::new(NewGameScreen::default()),
            Start::Game(id, game) => Box::new(GameScreen::new(id, *game)),
            Start::Review(games) => reviewing(games),
            Start::Library => Box::new(PuzzleList::library()),
            Start::Stats => Box::new(StatsScreen::default()),
            Start::Train(mode) => or_list(PuzzleScreen::training(mode, &mut context)),
            Start::Puzzles(puzzles) if puzzles.len() == 1 => {
                or_list(PuzzleScreen::in_list(puzzles.into_iter().map(Into::into).collect(), 0))
            }
            Start::Puzzles(puzzles) => Box::new(PuzzleList::of(puzzles)),
        };
        first.refresh(&mut context);
        let notice = context.notice.take();
        App { context, screens: vec![first], buttons: Vec::new(), notice }
    }

    pub fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    /// Returns how soon to draw again if no input comes; never, if nothing is moving.
    pub fn tick(&mut self) -> Option<Duration> {
        let is_moving = self.screens.last_mut()?.tick(&mut self.context);
        if let Some(flow) = self.screens.last_mut()?.take_flow() {
            self.follow(flow);
            return self.tick();
        }
        self.notice = self.notice.take().or_else(|| self.context.progress.take_notice());
        is_moving.then_some(FRAME)
    }

    pub fn handle(&mut self, mut input: Input) {
        if self.notice.take().is_some() && input != Input::Interrupt {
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
                None if key == HELP.key => {
                    Flow::open(help(&[screen.bindings(), vec![leave]].concat()))
                }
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
            Flow::Close => self
                .screens
                .pop()
                .into_iter()
                .for_each(|mut screen| screen.close(&mut self.context)),
        }
        self.screens.last_mut().into_iter().for_each(|screen| screen.refresh(&mut self.context));
    }

    /// Closes every screen, but stops at one with unsaved work and lets it ask.
    fn interrupt(&mut self) {
        while let Some(screen) = self.screens.last_mut() {
            if screen.has_unsaved_work() {
                screen.leave(&mut self.context);
                return;
            }
            screen.close(&mut self.context);
            self.screens.pop();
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
        self.draw_screen(area, buffer);
        if !self.context.look.unicode {
            // Names and titles can be in any script.
            buffer
                .content
                .iter_mut()
                .filter(|cell| !cell.symbol().is_ascii())
                .for_each(|cell| _ = cell.set_char('?'));
        }
    }

    fn draw_screen(&mut self, area: Rect, buffer: &mut Buffer) {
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
        let title = format!(" outflank {} {}", look.pick('·', '-'), screen.title());
        Line::styled(title, look.style(Tone::Bar)).render(Rect { height: 1, ..area }, buffer);
        if let Some(notice) = &self.notice {
            let mut text = Text::default();
            text.add(Tone::Bad, [notice])
                .add(Tone::Plain, ["You can go on all the same. Press any key."]);
            return Prose::default().draw(&text, area.inner(Margin::new(2, 2)), buffer, look);
        }
        screen.draw(area.inner(Margin::new(1, 1)), buffer, &self.context);
        let bindings = screen.bindings();
        let fixed = if screen.is_typing() { vec![CANCEL] } else { vec![HELP, leave] };
        self.draw_footer(bindings, fixed, area, buffer);
    }

    /// As many commands as fit, and always the way to the help and the way out.
    fn draw_footer(
        &mut self,
        mut bindings: Vec<Binding>,
        mut fixed: Vec<Binding>,
        area: Rect,
        buffer: &mut Buffer,
    ) {
        let width = |binding: &Binding| (binding.key_name().len() + binding.label.len() + 3) as u16;
        fixed.retain(|own| bindings.iter().all(|binding| binding.key != own.key));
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
