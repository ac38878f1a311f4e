//! The editor's questions: the goal, the title and other details, where to save, and whether to overwrite.

use std::path::PathBuf;

use super::Editing;
use crate::{
    activity::{prelude::*, writing::hyphenated},
    coach::Theme,
    message::{Detail, EditorMessage},
    notation::one_line_of,
    puzzle::{AuthorsLines, Edit, Puzzle, Replaced, Save, ThemeName},
    solver::Goal,
};

/// The text is the answer that is suggested.
pub(super) enum Query {
    Goal(String),
    Title(String),
    /// With the row that is chosen.
    WhichDetail(usize),
    Detail(Detail, String),
    Name(String),
    Overwrite(PathBuf, Replaced),
}

impl Query {
    pub fn present(&self, puzzle: &Puzzle, view: &mut View) {
        use EditorMessage::*;
        match self {
            Query::Goal(text) => view.ask(AskGoal, GoalExamples, text),
            Query::Title(text) => view.ask(AskTitle, HowToAnswer, text),
            Query::WhichDetail(chosen) => {
                let row = |detail| DetailRow(detail, text_of(detail, puzzle));
                view.prompt = Prompt::Choose;
                view.list(Detail::ALL.len(), *chosen, |at| ListRow::new(row(Detail::ALL[at])));
                view.offer(Action::Choose, Prominence::Main);
            }
            Query::Detail(detail, text) => {
                view.ask(AskDetail(*detail), DetailExample(*detail), text);
                view.tell(Tone::Plain, HowToAnswer);
            }
            Query::Name(text) => view.ask(AskName, WhereNamesGo, text),
            Query::Overwrite(path, replaced) => {
                view.tell(Tone::Strong, AskToOverwrite(replaced.name.clone()));
                view.tell(Tone::Plain, IsIn(path.clone()));
                view.tell_all(Tone::Plain, replaced.is_newer.then_some(HasChangedSince));
                view.ask_to_confirm(HowToOverwrite);
            }
        }
    }
}

impl Editing {
    pub(super) fn suggested_name(&self, world: &World) -> String {
        if let Some(path) = &self.path {
            return path.to_string_lossy().into();
        }
        let title = self.draft.puzzle().title.clone();
        hyphenated(&title.unwrap_or_else(|| world.written(EditorMessage::FileName)).to_lowercase())
    }

    pub(super) fn ask_for(&mut self, detail: Detail) {
        self.question = Some(Query::Detail(detail, text_of(detail, self.draft.puzzle())));
    }

    /// A question that the command does not settle is asked again.
    pub(super) fn answer(&mut self, question: Query, command: Command, world: &mut World) {
        match (question, command) {
            (_, Command::Do(Action::Leave) | Command::Confirm(false)) => {}
            (Query::Overwrite(path, replaced), Command::Confirm(true)) => {
                if let Err(why) = self.write(path, Some(&replaced), world) {
                    self.refuse(why);
                }
            }
            (Query::Title(_), Command::Answer(text)) => {
                let title = Some(one_line_of(&text)).filter(|title| !title.is_empty());
                self.draft.change(|puzzle| Puzzle { title, ..puzzle });
            }
            (Query::WhichDetail(_), Command::GoTo(at)) => {
                self.question = Some(Query::WhichDetail(at.min(Detail::ALL.len() - 1)));
            }
            (Query::WhichDetail(at), Command::Do(Action::Choose)) => self.ask_for(Detail::ALL[at]),
            (Query::Detail(detail, _), Command::Answer(text)) => {
                match with_detail(detail, &text, self.draft.puzzle().clone()) {
                    Ok(puzzle) if detail == Detail::Solution => self.draft.write_solution(puzzle),
                    Ok(puzzle) => self.draft.change(|_| puzzle),
                    Err(why) => {
                        self.refuse(why);
                        self.question = Some(Query::Detail(detail, text));
                    }
                }
            }
            (Query::Goal(_), Command::Answer(text)) => {
                if let Err(why) = self.set_goal(text.trim()) {
                    self.refuse(why);
                    self.question = Some(Query::Goal(text));
                }
            }
            (Query::Name(_), Command::Answer(text)) => {
                if let Err(why) = self.save_as(text.trim(), world) {
                    self.refuse(why);
                    self.question = Some(Query::Name(text));
                }
            }
            (question, _) => self.question = Some(question),
        }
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
        let has_ending = name.to_lowercase().ends_with(".toml");
        let path = if has_ending && world.takes_paths {
            PathBuf::from(name)
        } else if name.is_empty() || name.starts_with('.') || name.contains(['/', '\\', ':']) {
            return Err(EditorMessage::BadName.into());
        } else {
            let stem = if has_ending { &name[..name.len() - ".toml".len()] } else { name };
            world.files.puzzle_path(stem)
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
            self.question = Some(Query::Overwrite(path, replaced));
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

/// A detail as text to edit, on one line.
fn text_of(detail: Detail, puzzle: &Puzzle) -> String {
    let line = |text: &Option<String>| one_line_of(text.as_deref().unwrap_or_default());
    match detail {
        Detail::Solution => puzzle.solution.to_string(),
        Detail::Keys => puzzle.solutions.to_string(),
        Detail::Hint => line(&puzzle.hint),
        Detail::Notes => line(&puzzle.notes),
        Detail::Themes => Vec::from_iter(puzzle.themes.iter().map(ThemeName::as_str)).join(", "),
        Detail::Author => line(&puzzle.author),
    }
}

/// The puzzle with a detail as it was typed, or why that cannot be read.
fn with_detail(detail: Detail, typed: &str, mut puzzle: Puzzle) -> Result<Puzzle, Message> {
    let typed = one_line_of(typed);
    // Notes keep their paragraphs, unless they are changed.
    if typed == text_of(detail, &puzzle) {
        return Ok(puzzle);
    }
    let text = Some(typed.clone()).filter(|text| !text.is_empty());
    match detail {
        Detail::Solution => {
            puzzle.solution =
                AuthorsLines::read(&typed).map_err(|fault| Message::Verbatim(fault.cause))?;
            puzzle.solutions = puzzle.solutions.max(puzzle.solution.keys().len());
        }
        Detail::Keys => {
            let count = typed.parse().ok().filter(|count| (1..=60).contains(count));
            puzzle.solutions = count.ok_or(EditorMessage::BadCount)?;
        }
        Detail::Hint => puzzle.hint = text,
        Detail::Notes => puzzle.notes = text,
        Detail::Author => puzzle.author = text,
        Detail::Themes => {
            let names = typed.split(',').map(str::trim).filter(|name| !name.is_empty());
            let theme =
                |name: &str| Theme::spelt(name).map_or_else(|| name.to_owned().into(), Into::into);
            puzzle.themes = names.map(theme).collect();
        }
    }
    Ok(puzzle)
}
