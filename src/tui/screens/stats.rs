//! The player's progress: the rating over time, the themes, and what to do next.

use std::sync::Arc;

use ratatui::{
    symbols::bar,
    widgets::{Sparkline, Widget},
};

use super::{begin, prelude::*};
use crate::{
    activity::{Learning, Solving},
    lesson::Lesson,
    message::ProgressMessage,
    practice::{Mode, Summary},
    tui::{Look, layout::GAP},
};

const TRAIN: Binding = Binding::new(letter('t'), Control::Train);
const LESSON: Binding = Binding::new(letter('l'), Control::LessonToTake);
const THEMES_WIDTH: u16 = 34;
const TALLEST_CHART: u16 = 16;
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
pub(in crate::tui) enum Deed {
    Train,
    Lesson,
}

#[derive(Default)]
pub(in crate::tui) struct StatsScreen {
    summary: Summary,
    lesson: Option<Arc<Lesson>>,
    prose: Prose,
}

impl Commands for StatsScreen {
    type Deed = Deed;

    fn commands(&self) -> Vec<(Binding, Deed)> {
        let lesson = self.lesson.as_ref().map(|_| (LESSON, Deed::Lesson));
        [(TRAIN, Deed::Train)].into_iter().chain(lesson).collect()
    }

    fn act(&mut self, deed: Deed, context: &mut Context) -> Flow {
        match (deed, self.lesson.clone()) {
            (Deed::Lesson, Some(lesson)) => {
                begin(Learning::new(lesson, &mut context.world), context)
            }
            (Deed::Lesson, None) => Flow::Stay,
            (Deed::Train, _) => {
                let run = Solving::training(Mode::Adaptive(None), &mut context.world);
                run.map_or(Flow::Stay, |run| begin(run, context))
            }
        }
    }
}

impl Screen for StatsScreen {
    fn title(&self, context: &Context) -> Text {
        context.look.say(ProgressMessage::Title)
    }

    fn refresh(&mut self, context: &mut Context) {
        let store = &context.world.store;
        self.summary = store.summary((context.world.clock)());
        self.lesson = store.places().lesson_to_take(store.course(), &self.summary.skills).cloned();
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Flow {
        self.prose.input_with_arrows(input);
        Flow::Stay
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let look = context.look;
        let hides_rating = context.world.hides_rating;
        let area = page(area);
        let [left, right] = split_columns(area, area.width - THEMES_WIDTH - GAP);
        let mut panel = Panel::new(look);
        let summary = Box::new(self.summary.clone());
        panel.add(Tone::Plain, ProgressMessage::Summary { summary, hides_rating });
        panel.add_all(Tone::Strong, self.lesson.clone().map(ProgressMessage::LessonToTake));
        let ratings = &self.summary.ratings;
        if ratings.len() > 1 && !hides_rating {
            let lowest = ratings.iter().copied().fold(f64::MAX, f64::min);
            let highest = ratings.iter().copied().fold(f64::MIN, f64::max);
            panel.add(
                Tone::Quiet,
                ProgressMessage::Chart { puzzles: ratings.len(), lowest, highest },
            );
            let [chart, _] = split_rows(below(left, panel.height(left.width)), TALLEST_CHART);
            // The lowest bar keeps a little height, so that it shows.
            draw_chart(ratings, lowest - (highest - lowest) / 20.0, chart, buffer, look);
        }
        Prose::default().draw(&panel, left, buffer);

        let rows = ProgressMessage::themes(&self.summary, hides_rating)
            .into_iter()
            .map(|row| look.say(row));
        let mut themes = Panel::new(look);
        themes
            .add(Tone::Heading, ProgressMessage::ThemeHeadings)
            .push(Tone::Plain, Text::joined(rows, "\n"));
        self.prose.draw(&themes, right, buffer);
    }
}

fn draw_chart(ratings: &[f64], foot: f64, area: Rect, buffer: &mut Buffer, look: Look) {
    let columns = usize::from(area.width);
    let height =
        |column: usize| (ratings[column * (ratings.len() - 1) / (columns - 1)] - foot) as u64;
    let chart = Sparkline::default().data((0..columns).map(height));
    chart
        .bar_set(look.pick(bar::NINE_LEVELS, ASCII_BARS))
        .style(look.style(Tone::Good))
        .render(area, buffer);
}
