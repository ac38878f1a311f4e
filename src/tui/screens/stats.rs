//! The player's progress: lessons, puzzles and games, the rating over time, and what to do next.

use ratatui::{
    symbols::Marker,
    widgets::{Axis, Chart, Dataset, GraphType, Widget},
};

use super::{prelude::*, take};
use crate::{
    activity::World,
    message::{PathMessage, ProgressMessage},
    practice::{NextStep, SETTLING_ATTEMPTS, Summary},
    tui::{
        Look,
        layout::{GAP, wide_page},
    },
};

const NEXT: Binding = Binding::new(KeyCode::Enter, Control::NextStep);
const TRAIN: Binding = Binding::new(letter('t'), Control::Train);
const THEMES_WIDTH: u16 = 28;
/// Where there is room, each theme has a bar of so many cells for its share of first tries.
const BAR_WIDTH: u16 = 16;
const WIDEST_WITHOUT_BARS: u16 = 100;
const SHORTEST_CHART: u16 = 6;
/// The ends of the rating's axis are multiples of this.
const RATING_STEP: f64 = 100.0;

#[derive(Clone, Copy)]
pub(in crate::tui) enum Deed {
    Next,
    Train,
}

#[derive(Default)]
pub(in crate::tui) struct StatsScreen {
    summary: Summary,
    overview: Vec<ProgressMessage>,
    next: Option<NextStep>,
    prose: Prose,
}

impl Commands for StatsScreen {
    type Deed = Deed;

    fn commands(&self) -> Vec<(Binding, Deed)> {
        vec![(NEXT, Deed::Next), (TRAIN, Deed::Train)]
    }

    fn act(&mut self, deed: Deed, context: &mut Context) -> Flow {
        let step = match deed {
            Deed::Next => self.next.clone(),
            Deed::Train => Some(NextStep::Train),
        };
        take(step, context)
    }
}

impl StatsScreen {
    /// Each rated puzzle's number and the rating after it, from when that had settled.
    fn history(&self) -> Vec<(f64, f64)> {
        let Summary { ratings, skills, .. } = &self.summary;
        let first = skills.overall.attempts.saturating_sub(ratings.len() as u32) + 1;
        let settled = (first..).zip(ratings).filter(|&(number, _)| number >= SETTLING_ATTEMPTS);
        settled.map(|(number, &rating)| (number.into(), rating)).collect()
    }

    fn themes(&self, has_bars: bool, look: Look) -> Panel {
        let row = |row: ProgressMessage| {
            let bar = match &row {
                ProgressMessage::Theme(_, tally) if has_bars => {
                    let filled = (tally.clean * u32::from(BAR_WIDTH) / tally.tried.max(1)) as usize;
                    look.pick("■", "#").repeat(filled)
                        + &look.pick("·", ".").repeat(usize::from(BAR_WIDTH) - filled)
                }
                _ => String::new(),
            };
            format!("{:width$}{bar}", look.say(row), width = usize::from(THEMES_WIDTH))
        };
        let mut panel = Panel::new(look);
        if !self.summary.themes.is_empty() {
            let rows = ProgressMessage::themes(&self.summary).into_iter().map(row);
            panel
                .add(Tone::Heading, ProgressMessage::ThemeHeadings)
                .push(Tone::Plain, Text::joined(rows, "\n"));
        }
        panel
    }
}

impl Screen for StatsScreen {
    fn title(&self, context: &Context) -> Text {
        context.look.say(ProgressMessage::Title)
    }

    fn refresh(&mut self, context: &mut Context) {
        self.summary = context.world.store.summary((context.world.clock)());
        let world: &World = &context.world;
        let standing = world.standing();
        let course = world.store.course();
        self.overview =
            ProgressMessage::overview(&self.summary, &standing, course, world.hides_rating).into();
        self.next = Some(standing.next_step(course));
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Flow {
        self.prose.input_with_arrows(input);
        Flow::Stay
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let look = context.look;
        let area = wide_page(area);
        let has_bars = area.width > WIDEST_WITHOUT_BARS;
        let themes_width = THEMES_WIDTH + if has_bars { BAR_WIDTH } else { 0 };
        let [left, right] = split_columns(area, area.width - themes_width - GAP);
        let mut panel = Panel::new(look);
        panel.add_all(Tone::Accent, self.next.clone().map(PathMessage::Next));
        let lines = self.overview.iter().map(|line| look.say(line.clone()));
        panel.push(Tone::Plain, Text::joined(lines.filter(|line| !line.is_empty()), "\n"));
        let history = self.history();
        let has_room = left.height >= panel.height(left.width) + 2 + SHORTEST_CHART;
        if history.len() > 1 && has_room && !context.world.hides_rating {
            panel.add(Tone::Quiet, ProgressMessage::Chart);
            draw_chart(&history, below(left, panel.height(left.width)), buffer, look);
        }
        Prose::default().draw(&panel, left, buffer);
        self.prose.draw(&self.themes(has_bars, look), right, buffer);
    }
}

fn draw_chart(history: &[(f64, f64)], area: Rect, buffer: &mut Buffer, look: Look) {
    let ratings = || history.iter().map(|&(_, rating)| rating / RATING_STEP);
    let foot = ratings().fold(f64::MAX, f64::min).floor() * RATING_STEP;
    let top = (ratings().fold(f64::MIN, f64::max).floor() + 1.0) * RATING_STEP;
    let axis = |low: f64, high: f64| {
        let labels = [low, (low + high) / 2.0, high].map(|value| format!("{value:.0}"));
        Axis::default().bounds([low, high]).labels(labels).style(look.style(Tone::Quiet))
    };
    let line = Dataset::default().data(history).graph_type(GraphType::Line);
    let line = line.marker(look.pick(Marker::HalfBlock, Marker::Dot)).style(look.style(Tone::Good));
    let line = if look.colour { line } else { line.marker(Marker::Dot) };
    let puzzles = axis(history[0].0, history[history.len() - 1].0);
    Chart::new(vec![line]).x_axis(puzzles).y_axis(axis(foot, top)).render(area, buffer);
}
