//! A view as lines of text. What has been said once in a scene is not said again.

use std::collections::HashSet;

use super::{looks, warn, words};
use crate::{
    activity::{
        Board, Chart, Comparison, Figure, ListRow, Overlay, Paragraph, RowMark, Tone, View, Wanted,
    },
    board::{Game, Squares},
    message::{Action, BoardMessage, DialogueMessage, Prompt},
    notation::diagram,
    words::Text,
};

/// A list of more rows than the first is printed so many at a time.
const LONGEST_WHOLE_LIST: usize = 80;
pub(super) const ROWS_AT_A_TIME: usize = 20;

/// What the player has been told of one scene.
#[derive(Default)]
pub(super) struct Teller {
    scene: Option<usize>,
    said: HashSet<String>,
    title: Text,
    /// The line whose board was printed last.
    board: Option<Game>,
    choices: Vec<String>,
}

impl Teller {
    pub fn is_new_scene(&self, view: &View<Text>) -> bool {
        self.scene != Some(view.scene)
    }

    pub fn has_shown_a_board(&self) -> bool {
        self.board.is_some()
    }

    /// Another board has been printed since its own.
    pub fn forget_board(&mut self) {
        self.board = None;
    }

    /// The title, the board and then the text.
    pub fn opening(&mut self, view: &View<Text>) -> Vec<String> {
        *self = Teller { scene: Some(view.scene), title: view.title.clone(), ..Teller::default() };
        let mut lines = Vec::from_iter((!view.title.is_empty()).then(|| view.title.to_string()));
        let board = view.board().filter(|_| view.prompt != Prompt::LeftOut && !is_a_menu(view));
        if let Some(board) = board {
            lines.extend(self.board(board));
            let position = board.line.position();
            match board.overlay {
                Overlay::Dots => {}
                _ if position.is_over() => {
                    lines.push(words(DialogueMessage::GameIsOver).to_string())
                }
                _ => lines.push(words(BoardMessage::ToMove(position.to_move(), None)).to_string()),
            }
        }
        lines.extend(self.text(view));
        lines.extend(bar_lines(view));
        if let Some(board) = board {
            let named: Squares =
                view.panel.iter().flat_map(|paragraph| paragraph.text.squares()).collect();
            if !(board.lit - named).is_empty() {
                lines.push(words(DialogueMessage::Marked(board.lit)).to_string());
            }
            lines.extend(looks::overlay(board.overlay, board.line.position()));
        }
        if let Figure::Comparison(comparison) = &view.figure {
            lines.extend(comparison_lines(comparison, true));
        }
        lines.extend(self.choices(view));
        lines.extend(view.clock.as_ref().map(Text::to_string));
        lines.extend(self.advice(view));
        lines
    }

    /// The answer to a command, and then the board if that has changed.
    pub fn answer(&mut self, view: &View<Text>) -> Vec<String> {
        let mut lines = Vec::new();
        // An editor's title says whether the work is saved, and a list's how it is filtered.
        if (view.wanted == Wanted::Discs || is_a_menu(view)) && view.title != self.title {
            self.title = view.title.clone();
            lines.push(view.title.to_string());
        }
        lines.extend(self.text(view));
        lines.extend(view.comparison.iter().flat_map(|both| comparison_lines(both, false)));
        match &view.figure {
            Figure::Comparison(comparison) => lines.extend(comparison_lines(comparison, true)),
            Figure::Board(_) if is_a_menu(view) => {}
            Figure::Board(board) if view.prompt == Prompt::TryAgain => {
                lines.extend(punishment(board));
                self.forget_board();
            }
            Figure::Board(board) if board.fresh > 0 || self.is_unprinted(board) => {
                lines.extend(self.board(board));
            }
            _ => {}
        }
        lines.extend(self.choices(view));
        lines.extend(view.clock.as_ref().map(Text::to_string));
        lines.extend(self.advice(view));
        lines
    }

    /// For a view that the player comes back to, whose news they have had.
    pub fn reminder(&mut self, view: &View<Text>) -> Vec<String> {
        match view.board() {
            _ if is_a_menu(view) || view.prompt == Prompt::Progress => {
                [String::new()].into_iter().chain(self.opening(view)).collect()
            }
            Some(board) if self.is_unprinted(board) => self.board(board),
            _ => Vec::new(),
        }
    }

    fn is_unprinted(&self, board: &Board) -> bool {
        self.board.as_ref() != Some(&board.line)
    }

    fn board(&mut self, board: &Board) -> Vec<String> {
        self.board = Some(board.line.clone());
        let position = board.line.position();
        // Where the screen hides the legal moves, they could give an answer away.
        if board.overlay == Overlay::Dots {
            looks::full_board(position)
        } else {
            vec![diagram::write(position)]
        }
    }

    fn text(&mut self, view: &View<Text>) -> Vec<String> {
        let mut told = Vec::new();
        for paragraph in &view.panel {
            let is_unsaid = self.said.insert(paragraph.text.to_string());
            if paragraph.tone == Tone::Error {
                warn(&paragraph.text);
            } else if is_unsaid || paragraph.is_news {
                told.push(paragraph.clone());
            }
        }
        let mut lines = paragraph_lines(&told);
        let is_only_a_notice =
            matches!(&told[..], [only] if matches!(only.tone, Tone::Good | Tone::Bad));
        if view.has_offer(Action::More) && !is_only_a_notice {
            lines.push(words(DialogueMessage::HasMore).to_string());
        }
        lines
    }

    fn choices(&mut self, view: &View<Text>) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(list) = view.choices() {
            let is_whole = list.count <= LONGEST_WHOLE_LIST;
            let part = if is_whole {
                0..list.count
            } else {
                list.chosen..list.count.min(list.chosen + ROWS_AT_A_TIME)
            };
            lines
                .extend(list.placed_rows().filter(|(at, _)| part.contains(at)).flat_map(row_lines));
            let note =
                DialogueMessage::PartOfList { from: part.start + 1, to: part.end, of: list.count };
            lines.extend((!is_whole).then(|| words(note).to_string()));
        }
        if lines == self.choices {
            return Vec::new();
        }
        self.choices.clone_from(&lines);
        lines
    }

    fn advice(&mut self, view: &View<Text>) -> Option<String> {
        let advice = words(view.prompt).to_string();
        let is_unsaid = self.said.insert(advice.clone());
        (is_unsaid && !advice.is_empty()).then_some(advice)
    }
}

/// Whether the view is a list whose board only illustrates the chosen row.
fn is_a_menu(view: &View<Text>) -> bool {
    view.choices().is_some() && view.prompt != Prompt::ChooseRepair
}

fn row_lines((at, row): (usize, &ListRow<Text>)) -> Vec<String> {
    let mut line = format!("{:4}. {}", at + 1, row.text);
    if let Some(options) = &row.choice {
        line += &format!(": {}", options.all[options.taken]);
    }
    let state = match row.mark {
        None | Some(RowMark::Untouched) => None,
        Some(RowMark::Done) => Some(DialogueMessage::Done),
        Some(RowMark::Missed) => Some(DialogueMessage::Missed),
        Some(RowMark::Begun) => Some(DialogueMessage::Begun),
        Some(RowMark::Next) => Some(DialogueMessage::Next),
        Some(RowMark::PlacedPast) => Some(DialogueMessage::PlacedPast),
    };
    line.extend(state.map(|state| format!(" ({})", words(state))));
    row.heading.iter().map(Text::to_string).chain([line]).collect()
}

/// A bar's label has its figures. A line chart has no words.
fn bar_lines(view: &View<Text>) -> Vec<String> {
    let mut lines = Vec::new();
    for chart in &view.charts {
        if let Chart::Bars { title, bars } = chart {
            lines.push(title.to_string());
            lines.extend(bars.iter().map(|bar| bar.label.to_string()));
        }
    }
    lines
}

/// A view with no board, for a command that prints it and ends.
pub(crate) fn page_lines(view: &View<Text>) -> Vec<String> {
    [paragraph_lines(&view.panel), bar_lines(view)].concat()
}

pub(crate) fn paragraph_lines(paragraphs: &[Paragraph<Text>]) -> Vec<String> {
    let mut lines = Vec::new();
    let mut lead = String::new();
    for Paragraph { tone, text, diagrams, .. } in
        paragraphs.iter().filter(|each| !each.text.is_empty())
    {
        match tone {
            Tone::Heading => {
                lead = format!("{text}: ");
                continue;
            }
            Tone::Detail => lines.push(format!("    {text}")),
            _ => lines.push(format!("{lead}{text}")),
        }
        lead.clear();
        if !diagrams.is_empty() {
            let boards = diagrams.iter().map(|(heading, board)| (heading.to_string(), *board));
            lines.push(diagram::side_by_side(&Vec::from_iter(boards)));
        }
    }
    lines
}

fn comparison_lines(Comparison(moves): &Comparison<Text>, with_boards: bool) -> Vec<String> {
    let mut lines = Vec::new();
    for compared in moves {
        lines.push(format!("{}: {}.", compared.heading, Text::joined(&compared.counts, ". ")));
        if with_boards {
            lines.push(diagram::write(compared.line.position()));
        }
    }
    lines
}

/// The replies to a wrong move, and the board that they leave.
fn punishment(board: &Board) -> Vec<String> {
    let mut lines = Vec::new();
    let replies = board.line.plies().skip(board.line.moves().len() - board.fresh + 1);
    let replies = Vec::from_iter(replies);
    if let Some(first) = replies.first() {
        let moves = replies.iter().map(|ply| ply.played).collect();
        lines.push(words(DialogueMessage::After(first.side(), moves)).to_string());
        lines.push(diagram::write(board.line.position()));
    }
    lines.push(words(DialogueMessage::TryAgainFromHere).to_string());
    lines
}
