//! Writing something out to a file, under a name that the player gives.

use std::path::{Path, PathBuf};

use super::{prelude::*, world::LooseFile};
use crate::{
    message::FileMessage,
    notation::{Annotated, one_line_of, pgn, sgf},
    puzzle::{Puzzle, pack_of},
};

const LONGEST_SUGGESTION: usize = 40;

/// The words of a title with hyphens between them, for a file's name.
pub(super) fn hyphenated(title: &str) -> String {
    let words = title.split(|glyph: char| !glyph.is_alphanumeric());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join("-")
}

pub(super) enum Content {
    Games(Vec<Annotated>),
    Puzzles(Vec<Puzzle>),
}

impl Content {
    /// The usual one first.
    fn endings(&self) -> &[&str] {
        match self {
            Content::Games(_) => &[".pgn", ".sgf"],
            Content::Puzzles(_) => &[".toml"],
        }
    }

    fn text_for(&self, name: &str) -> String {
        let write = if name.to_lowercase().ends_with(".sgf") { sgf::write } else { pgn::write };
        match self {
            Content::Games(games) => Vec::from_iter(games.iter().map(write)).join("\n"),
            Content::Puzzles(puzzles) => pack_of(puzzles.iter().cloned()),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Naming,
    /// There is such a file already.
    Confirming,
    Done,
}

pub(super) struct Writing {
    content: Content,
    name: String,
    stage: Stage,
    refusal: Option<Message>,
}

impl Writing {
    /// The name that it suggests is made from a title.
    pub fn new(title: &str, content: Content) -> Writing {
        let stem = String::from_iter(hyphenated(title).chars().take(LONGEST_SUGGESTION));
        let name = format!("{stem}{}", content.endings()[0]);
        Writing { content, name, stage: Stage::Naming, refusal: None }
    }

    fn take_name(&mut self, typed: &str, world: &mut World) -> Result<Stage, Message> {
        self.name = one_line_of(typed);
        let names_a_folder = self.name.contains(['/', '\\']);
        if self.name.is_empty()
            || self.name.starts_with('~')
            || names_a_folder && !world.takes_paths
        {
            return Err(FileMessage::BadName.into());
        }
        let endings = self.content.endings();
        if !endings.iter().any(|ending| self.name.to_lowercase().ends_with(ending)) {
            self.name += endings[0];
        }
        self.write(false, world)
    }

    fn write(&self, may_replace: bool, world: &mut World) -> Result<Stage, Message> {
        let bytes = self.content.text_for(&self.name).into_bytes();
        if !world.takes_paths {
            world.download = Some(LooseFile { name: self.name.clone(), bytes });
            return Ok(Stage::Done);
        }
        let mut is_in_the_way = false;
        world.files.rewrite(Path::new(&self.name), &mut |before| {
            is_in_the_way = !may_replace && before.is_some_and(|before| before != bytes);
            Ok((!is_in_the_way).then(|| bytes.clone()))
        })?;
        Ok(if is_in_the_way { Stage::Confirming } else { Stage::Done })
    }
}

impl Activity for Writing {
    fn view(&self) -> View {
        let mut view = View::new(FileMessage::Title, Prompt::Read);
        let path = PathBuf::from(&self.name);
        let about = match &self.content {
            Content::Games(_) => FileMessage::AboutGames,
            Content::Puzzles(puzzles) => FileMessage::AboutASet(puzzles.len()),
        };
        view.tell_all(Tone::Bad, self.refusal.clone());
        match self.stage {
            Stage::Naming => view.ask(FileMessage::AskName, about, &self.name),
            Stage::Confirming => view.ask_to_confirm(FileMessage::AskToReplace(path)),
            Stage::Done => {
                view.tell(Tone::Good, FileMessage::Written(path));
                view.offer(Action::Return, Prominence::Main);
            }
        }
        view.offer(Action::Leave, Prominence::Dormant);
        view
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        let next = match (self.stage, command) {
            (_, Command::Do(Action::Leave)) | (Stage::Done, Command::Do(Action::Return)) => {
                return Flow::Close;
            }
            (Stage::Naming, Command::Answer(typed)) => self.take_name(&typed, world),
            (Stage::Confirming, Command::Confirm(true)) => self.write(true, world),
            (Stage::Confirming, Command::Confirm(false)) => Ok(Stage::Naming),
            _ => return Flow::Stay,
        };
        self.refusal = next.as_ref().err().cloned();
        self.stage = next.unwrap_or(Stage::Naming);
        Flow::Stay
    }
}
