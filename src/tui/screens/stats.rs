//! The player's progress: the rating over time, the themes, and what to do next.

use ratatui::{
    symbols::bar,
    widgets::{Sparkline, Widget},
};

use super::{LessonScreen, PuzzleScreen, prelude::*};
use crate::progress::{Mode, Summary};

const TRAIN: Binding =
    Binding::letter('t', "train", "solve puzzles, with those that are due among them");
const LESSON: Binding = Binding::letter('l', "lesson", "open the lesson to take next");
const THEMES_WIDTH: u16 = 34;
const ASCII_BARS: bar::Set = bar::Set {
    full: "#",
    seven_eighths: "#",
    three_quarters: "#",
    five_eighths: "=",
    half: "=",
    three_eighths: "_",
    one_quarter: "_",
    one_eighth: "_",
    empty: " ",
};

#[derive(Clone, Copy)]
pub(in crate::tui) enum Action {
    Train,
    Lesson(usize),
}

#[derive(Default)]
pub(in crate::tui) struct StatsScreen {
    summary: Summary,
    lesson: Option<usize>,
    prose: Prose,
}

impl Commands for StatsScreen {
    type Action = Action;

    fn commands(&self) -> Vec<(Binding, Action)> {
        [(TRAIN, Action::Train)]
            .into_iter()
            .chain(self.lesson.map(|at| (LESSON, Action::Lesson(at))))
            .collect()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        match action {
            Action::Train => {
                PuzzleScreen::training(Mode::Adaptive(None), context).map_or(Flow::Stay, Flow::open)
            }
            Action::Lesson(at) => {
                Flow::open(LessonScreen::new(context.course().lessons[at].clone(), context))
            }
        }
    }
}

impl Screen for StatsScreen {
    fn title(&self) -> String {
        "Your progress".into()
    }

    fn refresh(&mut self, context: &mut Context) {
        (self.summary, self.lesson) = (context.progress.summary(), context.lesson_to_take());
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Flow {
        self.prose.input_with_arrows(input);
        Flow::Stay
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let (area, look, mut text) = (page(area), context.look, Text::default());
        let left = Rect { width: area.width - THEMES_WIDTH - 2, ..area };
        let lesson = self
            .lesson
            .map(|at| format!("The lesson to take next: {}.", context.course().lessons[at].title));
        let history: &[f64] =
            if self.summary.is_rating_hidden { &[] } else { &self.summary.history };
        let (low, high) = history
            .iter()
            .fold((f64::MAX, f64::MIN), |(low, high), &rating| (low.min(rating), high.max(rating)));
        text.add(Tone::Plain, [self.summary.in_words()]).add(Tone::Strong, lesson);
        text.add(
            Tone::Quiet,
            (history.len() > 1).then(|| {
                format!(
                    "Over your last {} rated puzzles, from {low:.0} at the foot to {high:.0}:",
                    history.len()
                )
            }),
        );
        let used = text.height(left.width, look).min(left.height);
        Prose::default().draw(&text, left, buffer, look);
        if history.len() > 1 {
            let column = |x: usize| {
                (history[x * (history.len() - 1) / (usize::from(left.width) - 1)] - low
                    + (high - low) / 20.0) as u64
            };
            let chart = Sparkline::default()
                .data((0..usize::from(left.width)).map(column))
                .bar_set(look.pick(bar::NINE_LEVELS, ASCII_BARS));
            chart.style(look.style(Tone::Good)).render(
                Rect { y: left.y + used, height: (left.height - used).min(16), ..left },
                buffer,
            );
        }
        let mut themes = Text::default();
        themes.add_entry("Theme          rating  solved", &self.summary.theme_lines().join("\n"));
        self.prose.draw(
            &themes,
            Rect { x: left.right() + 2, width: THEMES_WIDTH, ..area },
            buffer,
            look,
        );
    }
}
