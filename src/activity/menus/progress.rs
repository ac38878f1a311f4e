//! The player's progress: lessons, puzzles and games, the rating over time, and what to do next.

use super::home::begin_step;
use crate::{
    activity::{Bar, Chart, prelude::*},
    coach::Theme,
    message::{PathMessage, ProgressMessage},
    practice::{NextStep, QuizKind, SETTLING_ATTEMPTS, Summary, Tally},
};

pub(crate) struct ProgressPage {
    next: NextStep,
    lines: Vec<ProgressMessage>,
    charts: Vec<Chart>,
}

/// Each rated puzzle's number and the rating after it, from when that had settled.
fn rating_chart(Summary { ratings, skills, .. }: &Summary) -> Option<Chart> {
    let first = skills.overall.attempts.saturating_sub(ratings.len() as u32) + 1;
    let settled = (first..).zip(ratings).filter(|&(number, _)| number >= SETTLING_ATTEMPTS);
    let points = Vec::from_iter(settled.map(|(number, rating)| (number, rating.round() as i32)));
    (points.len() > 1).then(|| Chart::Line { title: ProgressMessage::Chart.into(), points })
}

/// A bar for each theme, the strongest first. Those that only filter are left out.
fn theme_chart(summary: &Summary) -> Option<Chart> {
    let mut themes = Vec::from_iter(summary.themes.clone());
    themes.retain(|(name, _)| Theme::named(name.as_str()).is_none_or(Theme::is_an_idea));
    themes.sort_by(|a, b| b.1.likely_share().total_cmp(&a.1.likely_share()));
    let bars = Vec::from_iter(themes.into_iter().map(|(name, tally)| Bar {
        label: ProgressMessage::Theme(name, tally).into(),
        part: tally.clean,
        whole: tally.tried,
    }));
    (!bars.is_empty()).then(|| Chart::Bars { title: ProgressMessage::ThemeHeadings.into(), bars })
}

impl ProgressPage {
    pub fn new(world: &World) -> ProgressPage {
        let progress = world.progress();
        let summary = progress.attempts().summary(world.now());
        let standing = world.standing();
        let hides_rating = world.settings.hide_rating;
        let charts = [rating_chart(&summary).filter(|_| !hides_rating), theme_chart(&summary)];
        let quiz = |kind| {
            let tally =
                progress.answers(kind).fold(Tally::default(), |all, own| all.and(own.is_right));
            ProgressMessage::Quiz(kind, tally)
        };
        let lines = vec![
            if hides_rating {
                ProgressMessage::RatingIsHidden
            } else {
                ProgressMessage::Strength(summary.skills.overall)
            },
            ProgressMessage::lessons(&standing, world.course()),
            ProgressMessage::Puzzles {
                summary: summary.into(),
                best_streak: progress.best_streak(),
            },
            quiz(QuizKind::Counting),
            quiz(QuizKind::Judging),
            ProgressMessage::Games(standing.games.clone()),
            ProgressMessage::Days(progress.days(world.now())),
        ];
        let next = standing.next_step(world.course());
        ProgressPage { next, lines, charts: charts.into_iter().flatten().collect() }
    }
}

impl Activity for ProgressPage {
    fn address(&self) -> Option<Address> {
        Some(Spot::Progress.address())
    }

    fn view(&self) -> View {
        let mut view = View::new(ProgressMessage::Title, Prompt::Progress);
        view.state(Tone::Accent, PathMessage::Next(self.next.clone()));
        view.state(Tone::Plain, ProgressMessage::Lines(self.lines.clone()));
        view.charts = self.charts.clone();
        view.offer_all(&[Action::GoOn, Action::Train], Prominence::Main);
        view.offer(Action::Leave, Prominence::Dormant);
        view
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        let step = match command {
            Command::Do(Action::GoOn) => self.next.clone(),
            Command::Do(Action::Train) => NextStep::Train,
            Command::Do(Action::Leave) => return Flow::Close,
            _ => return Flow::Stay,
        };
        begin_step(step, world).map_or(Flow::Stay, Flow::Open)
    }

    fn resume(&mut self, world: &mut World) {
        *self = ProgressPage::new(world);
    }
}
