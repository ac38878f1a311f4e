//! A list to choose from, with a board for each row.

use super::prelude::*;
use crate::{
    board::{Game, Squares},
    message::AnalysisMessage,
};

type RowHandler<T> = Box<dyn Fn(&mut World) -> T>;

pub(super) struct BoardRow {
    label: Message,
    line: Game,
    open: RowHandler<Box<dyn Activity>>,
    remove: Option<RowHandler<Result<(), Message>>>,
}

impl BoardRow {
    pub fn new<A: Into<Box<dyn Activity>>>(
        label: impl Into<Message>,
        line: Game,
        open: impl Fn(&mut World) -> A + 'static,
    ) -> BoardRow {
        BoardRow {
            label: label.into(),
            line,
            open: Box::new(move |world| open(world).into()),
            remove: None,
        }
    }

    pub fn removed_by(
        self,
        remove: impl Fn(&mut World) -> Result<(), Message> + 'static,
    ) -> BoardRow {
        BoardRow { remove: Some(Box::new(remove)), ..self }
    }
}

pub(crate) struct Picking {
    title: Message,
    notes: Vec<Message>,
    rows: Vec<BoardRow>,
    chosen: usize,
    is_asking_to_remove: bool,
    /// What takes its place if nothing is chosen.
    way_back: Option<Box<dyn Activity>>,
    /// Whether it waits under what is chosen, so that one row after another can be opened.
    stays: bool,
}

impl Picking {
    pub(super) fn new(title: impl Into<Message>, rows: Vec<BoardRow>) -> Picking {
        Picking {
            title: title.into(),
            notes: Vec::new(),
            rows,
            chosen: 0,
            is_asking_to_remove: false,
            way_back: None,
            stays: false,
        }
    }

    pub(super) fn noting(mut self, note: impl Into<Message>) -> Picking {
        self.notes.push(note.into());
        self
    }

    pub(super) fn starting_at(self, chosen: usize) -> Picking {
        Picking { chosen, ..self }
    }

    pub(super) fn staying(self) -> Picking {
        Picking { stays: true, ..self }
    }

    /// For a list whose rows replace the activity that showed it, which otherwise comes back.
    pub(super) fn in_place_of(self, activity: impl Into<Box<dyn Activity>>) -> Picking {
        Picking { way_back: Some(activity.into()), ..self }
    }

    fn leave(&mut self, world: &mut World) -> Flow {
        let Some(mut way_back) = self.way_back.take() else { return Flow::Close };
        way_back.resume(world);
        Flow::Replace(way_back)
    }

    fn remove_chosen(&mut self, world: &mut World) -> Flow {
        match self.rows[self.chosen].remove.as_ref().map(|remove| remove(world)) {
            Some(Err(why)) => self.notes = vec![why],
            _ => drop(self.rows.remove(self.chosen)),
        }
        self.chosen = self.chosen.min(self.rows.len().saturating_sub(1));
        if self.rows.is_empty() { self.leave(world) } else { Flow::Stay }
    }
}

impl Activity for Picking {
    fn view(&self) -> View {
        let mut view = View::new(self.title.clone(), Prompt::Choose);
        let Some(row) = self.rows.get(self.chosen) else { return view };
        view.show(Board::without_overlays(row.line.clone(), Squares::NONE));
        view.offer(Action::Leave, Prominence::Dormant);
        if self.is_asking_to_remove {
            view.tell(Tone::Strong, row.label.clone());
            view.ask_to_confirm(AnalysisMessage::AskToRemove);
            return view;
        }
        view.state_all(Tone::Plain, self.notes.clone());
        view.list(self.rows.len(), self.chosen, |at| ListRow::new(self.rows[at].label.clone()));
        view.offer(Action::Choose, Prominence::Main);
        if row.remove.is_some() {
            view.offer(Action::Remove, Prominence::Main);
        }
        view
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        let Some(row) = self.rows.get(self.chosen) else { return self.leave(world) };
        let was_asking = std::mem::take(&mut self.is_asking_to_remove);
        match command {
            Command::Confirm(true) if was_asking => return self.remove_chosen(world),
            _ if was_asking => {}
            Command::GoTo(at) => self.chosen = at.min(self.rows.len() - 1),
            Command::Do(Action::Choose) if self.stays => return Flow::Open((row.open)(world)),
            Command::Do(Action::Choose) => return Flow::Replace((row.open)(world)),
            Command::Do(Action::Remove) => self.is_asking_to_remove = row.remove.is_some(),
            Command::Do(Action::Leave) => return self.leave(world),
            _ => {}
        }
        Flow::Stay
    }
}
