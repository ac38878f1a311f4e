//! A player's progress in words, for the command and the screen alike.

use super::{Progress, Summary};
use crate::{lesson::Course, words::phrase::counted};

impl Progress {
    /// The place in the course of the lesson for the weakest theme, or else of the next one.
    pub fn lesson_to_take(&mut self, course: &Course) -> Option<usize> {
        let (weak, places) = (self.skills().weak_themes(), self.places());
        let not_done = weak
            .iter()
            .find(|theme| !places.get(theme.lesson.as_str()).is_some_and(|place| place.is_done));
        let position = |id: &str| course.lessons.iter().position(|lesson| lesson.id == id);
        not_done
            .and_then(|theme| position(theme.lesson.as_str()))
            .or_else(|| self.next_lesson(course))
            .or_else(|| position(weak.first()?.lesson.as_str()))
    }
}

impl Summary {
    pub fn in_words(&self) -> String {
        let rating = match self.skills.overall {
            _ if self.is_rating_hidden => "Your rating is hidden.".into(),
            skill if skill.attempts == 0 => {
                "You have no rating yet: training gives you one.".into()
            }
            skill => {
                format!("Your rating is {:.0}, give or take {:.0}.", skill.rating, skill.deviation)
            }
        };
        let (attempts, due) =
            (counted(self.attempts as usize, "attempt"), counted(self.due, "missed puzzle"));
        format!(
            "{rating} You have made {attempts} and solved {}, with {due} due again. Best streak: {}.",
            self.solved, self.best_streak
        )
    }

    /// A line for each theme, the strongest first.
    pub fn theme_lines(&self) -> Vec<String> {
        let mut themes: Vec<_> = self.skills.themes.iter().collect();
        themes.sort_by(|a, b| b.1.rating.total_cmp(&a.1.rating));
        let rating = |rating: f64| {
            if self.is_rating_hidden { "    ".into() } else { format!("{rating:4.0}") }
        };
        themes
            .iter()
            .map(|(name, skill)| {
                format!(
                    "{name:16.16} {}  {} of {}",
                    rating(skill.rating),
                    skill.solved,
                    skill.attempts
                )
            })
            .collect()
    }
}
