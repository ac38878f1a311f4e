//! The lists, choices and charts that a view can have.

use serde::{Deserialize, Serialize};

use crate::message::Message;

/// A list comes with at most so many rows on either side of the chosen one.
const ROWS_AROUND: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct List<T = Message> {
    /// How many rows it has in all. A face asks for others by choosing one that is near them.
    pub count: usize,
    pub chosen: usize,
    /// The place of the first of `rows`.
    pub first: usize,
    pub rows: Vec<ListRow<T>>,
    /// What it has been narrowed down by, if it takes `Command::Search`.
    pub search: Option<String>,
    /// For `Command::Filter`.
    pub filters: Vec<Options<T>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ListRow<T = Message> {
    /// For the part of the list that starts here. An empty one only sets the part apart.
    pub heading: Option<T>,
    pub mark: Option<RowMark>,
    pub text: T,
    /// For `Command::Select`, if the row is a choice.
    pub choice: Option<Options<T>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Options<T> {
    pub all: Vec<T>,
    pub taken: usize,
}

/// How far the player has got with what a row stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RowMark {
    Untouched,
    Next,
    Begun,
    Missed,
    PlacedPast,
    Done,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Chart<T = Message> {
    Line { title: T, points: Vec<(u32, i32)> },
    Bars { title: T, bars: Vec<Bar<T>> },
}

/// Its label has the figures too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bar<T = Message> {
    pub label: T,
    pub part: u32,
    pub whole: u32,
}

impl RowMark {
    /// From whether a puzzle is solved, or nothing if it has not been tried.
    pub(super) fn of_result(result: Option<bool>) -> RowMark {
        match result {
            None => RowMark::Untouched,
            Some(true) => RowMark::Done,
            Some(false) => RowMark::Missed,
        }
    }
}

impl ListRow {
    pub(super) fn new(text: impl Into<Message>) -> ListRow {
        ListRow { heading: None, mark: None, text: text.into(), choice: None }
    }
}

impl List {
    pub(super) fn new(count: usize, chosen: usize, row: impl Fn(usize) -> ListRow) -> List {
        let first = chosen.saturating_sub(ROWS_AROUND);
        let rows = (first..count.min(chosen + ROWS_AROUND)).map(row).collect();
        List { count, chosen, first, rows, search: None, filters: Vec::new() }
    }

    pub(super) fn map<T>(self, word: &dyn Fn(Message) -> T) -> List<T> {
        let options = |Options { all, taken }: Options<Message>| Options {
            all: all.into_iter().map(word).collect(),
            taken,
        };
        let row = |row: ListRow| ListRow {
            heading: row.heading.map(word),
            mark: row.mark,
            text: word(row.text),
            choice: row.choice.map(options),
        };
        let List { count, chosen, first, rows, search, filters } = self;
        let filters = filters.into_iter().map(options).collect();
        List { count, chosen, first, rows: rows.into_iter().map(row).collect(), search, filters }
    }
}

impl<T> List<T> {
    /// Each of the rows that it has come with, and its place in the whole list.
    pub fn placed_rows(&self) -> impl Iterator<Item = (usize, &ListRow<T>)> {
        (self.first..).zip(&self.rows)
    }

    #[cfg(feature = "program")]
    pub fn row(&self, at: usize) -> Option<&ListRow<T>> {
        self.rows.get(at.checked_sub(self.first)?)
    }
}

impl<T> Options<T> {
    /// The option so many further on, going round at the ends.
    pub fn stepped(&self, step: isize) -> usize {
        (self.taken + self.all.len()).saturating_add_signed(step) % self.all.len().max(1)
    }
}

impl Chart {
    pub(super) fn map<T>(self, word: &dyn Fn(Message) -> T) -> Chart<T> {
        let bar = |Bar { label, part, whole }| Bar { label: word(label), part, whole };
        match self {
            Chart::Line { title, points } => Chart::Line { title: word(title), points },
            Chart::Bars { title, bars } => {
                Chart::Bars { title: word(title), bars: bars.into_iter().map(bar).collect() }
            }
        }
    }
}
