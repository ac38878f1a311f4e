//! The editor's questions: the goal, the title and other details, where to save, and whether to overwrite.

use std::path::PathBuf;

use super::{Editing, details};
use crate::{
    activity::prelude::*,
    message::{Detail, EditorMessage},
    notation::one_line_of,
    puzzle::{Edit, Puzzle, Replaced, Save},
    solver::Goal,
};

/// The text is the answer that is suggested.
pub(super) enum Question {
    Goal(String),
    Title(String),
    /// With the row that is chosen.
    WhichDetail(usize),
    Detail(Detail, String),
    Name(String),
    Overwrite(PathBuf, Replaced),
}

impl Question {
    pub fn present(&self, puzzle: &Puzzle, view: &mut View) {
        use EditorMessage::*;
        let (question, details) = match self {
            Question::Goal(_) => (AskGoal, vec![GoalExamples]),
            Question::Title(_) => (AskTitle, vec![HowToAnswer]),
            &Question::WhichDetail(chosen) => {
                let row = |detail| DetailRow(detail, details::text_of(detail, puzzle));
                view.prompt = Prompt::Choose;
                view.list(Detail::ALL.len(), chosen, |at| ListRow::new(row(Detail::ALL[at])));
                return view.offer(Action::Choose, Prominence::Main);
            }
            &Question::Detail(detail, _) => {
                (AskDetail(detail), vec![DetailExample(detail), HowToAnswer])
            }
            Question::Name(_) => (AskName, vec![WhereNamesGo]),
            Question::Overwrite(path, replaced) => {
                let mut details = vec![IsIn(path.clone())];
                details.extend(replaced.is_newer.then_some(HasChangedSince));
                details.push(HowToOverwrite);
                (AskToOverwrite(replaced.name.clone()), details)
            }
        };
        view.tell(Tone::Strong, question);
        view.tell_all(Tone::Plain, details);
        view.prompt = Prompt::Answer;
        view.wanted = match self {
            Question::Goal(text)
            | Question::Title(text)
            | Question::Detail(_, text)
            | Question::Name(text) => Wanted::Answer { suggestion: text.clone() },
            _ => Wanted::YesOrNo,
        };
    }
}

impl Editing {
    pub(super) fn suggested_name(&self, world: &World) -> String {
        if let Some(path) = &self.path {
            return path.to_string_lossy().into();
        }
        let title = self.draft.puzzle().title.clone();
        let title = title.unwrap_or_else(|| world.written(EditorMessage::FileName)).to_lowercase();
        let words = title.split(|glyph: char| !glyph.is_alphanumeric());
        Vec::from_iter(words.filter(|word| !word.is_empty())).join("-")
    }

    pub(super) fn ask_for(&mut self, detail: Detail) {
        self.question =
            Some(Question::Detail(detail, details::text_of(detail, self.draft.puzzle())));
    }

    /// A question that the command does not settle is asked again.
    pub(super) fn answer(
        &mut self,
        question: Question,
        command: Command,
        world: &mut World,
    ) -> Flow {
        match (question, command) {
            (_, Command::Do(Action::Leave) | Command::Confirm(false)) => {}
            (Question::Overwrite(path, replaced), Command::Confirm(true)) => {
                if let Err(why) = self.write(path, Some(&replaced), world) {
                    self.refuse(why);
                }
            }
            (Question::Title(_), Command::Answer(text)) => {
                let title = Some(one_line_of(&text)).filter(|title| !title.is_empty());
                self.draft.change(|puzzle| Puzzle { title, ..puzzle });
            }
            (Question::WhichDetail(_), Command::GoTo(at)) => {
                self.question = Some(Question::WhichDetail(at.min(Detail::ALL.len() - 1)));
            }
            (Question::WhichDetail(at), Command::Do(Action::Choose)) => {
                self.ask_for(Detail::ALL[at])
            }
            (Question::Detail(detail, _), Command::Answer(text)) => {
                match details::with(detail, &text, self.draft.puzzle().clone()) {
                    Ok(puzzle) if detail == Detail::Solution => self.draft.write_solution(puzzle),
                    Ok(puzzle) => self.draft.change(|_| puzzle),
                    Err(why) => {
                        self.refuse(why);
                        self.question = Some(Question::Detail(detail, text));
                    }
                }
            }
            (Question::Goal(_), Command::Answer(text)) => {
                if let Err(why) = self.set_goal(text.trim()) {
                    self.refuse(why);
                    self.question = Some(Question::Goal(text));
                }
            }
            (Question::Name(_), Command::Answer(text)) => {
                if let Err(why) = self.save_as(text.trim(), world) {
                    self.refuse(why);
                    self.question = Some(Question::Name(text));
                }
            }
            (question, _) => self.question = Some(question),
        }
        Flow::Stay
    }

    fn set_goal(&mut self, text: &str) -> Result<(), Message> {
        let goal = match text {
            "" => None,
            _ => Some(text.parse::<Goal>().map_err(Message::verbatim)?),
        };
        self.draft.change(|puzzle| Puzzle { goal, ..puzzle });
        Ok(())
    }

    fn save_as(&mut self, name: &str, world: &mut World) -> Result<(), Message> {
        let path = if name.to_lowercase().ends_with(".toml") {
            PathBuf::from(name)
        } else if name.is_empty() || name.starts_with('.') || name.contains(std::path::is_separator)
        {
            return Err(EditorMessage::BadName.into());
        } else {
            world.files.puzzle_path(name)
        };
        self.write(path, None, world)
    }

    /// Saves, or asks first if that would overwrite anything but what has been agreed to.
    fn write(
        &mut self,
        path: PathBuf,
        agreed: Option<&Replaced>,
        world: &mut World,
    ) -> Result<(), Message> {
        let is_in_its_file = self.path.as_ref() == Some(&path) && self.is_in_a_file;
        let edit = Edit { from: self.draft.saved(), to: self.draft.puzzle(), is_in_its_file };
        let mut to_ask = None;
        let mut has_lost_its_place = false;
        let written = world.files.rewrite(&path, &mut |before| {
            let Save { content, replaces } = Save::plan(&path, before, &edit)?;
            has_lost_its_place = is_in_its_file && before.is_some() && replaces.is_none();
            to_ask = replaces.filter(|replaced| Some(replaced) != agreed);
            Ok(to_ask.is_none().then_some(content))
        });
        written.map_err(|error| Message::Verbatim(one_line_of(&error.in_brief())))?;
        if let Some(replaced) = to_ask {
            self.question = Some(Question::Overwrite(path, replaced));
            return Ok(());
        }
        if !is_in_its_file || has_lost_its_place {
            self.draft.forget_id();
        }
        self.is_in_a_file = true;
        self.draft.mark_saved();
        self.path = Some(path.clone());
        self.notices.push((Tone::Good, EditorMessage::Saved(path).into()));
        if has_lost_its_place {
            self.warn(EditorMessage::AddedAtTheEnd);
        }
        Ok(())
    }
}
