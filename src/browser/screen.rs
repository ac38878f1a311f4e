//! What passes between the front end and a tutor, as JSON.

use serde::{Deserialize, Serialize};

use crate::{
    activity::{Chart, Grade, Overlay, Pip, RowMark, Tone},
    board::{Side, Square, Squares},
    message::Command,
    words::Text,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Request {
    /// Go to these addresses, each opened from the one before.
    Visit(Vec<String>),
    Refresh,
    Commands(Vec<Command>),
    Tap(Square),
    /// The pointer has been dragged on to this square.
    Stroke(Square),
    /// Give the chosen squares as the answer.
    HandIn,
    Tool(Tool),
    /// Switch it on, or off.
    Overlay(Overlay),
    /// What the screen's field holds.
    Enter(String),
    Paste(String),
    Files(Vec<ChosenFile>),
    ExportProgress,
    ExportPuzzles,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ChosenFile {
    pub name: String,
    /// In Base64.
    pub content: String,
}

impl<Own: Into<Command>> From<Own> for Request {
    fn from(command: Own) -> Request {
        Request::Commands(vec![command.into()])
    }
}

/// What a tap does in the editor.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tool {
    Paint(Option<Side>),
    Play,
}

#[derive(Debug, Default, Serialize)]
pub(crate) struct Screen {
    /// The address of each activity that is open. It is empty for one that has none.
    pub trail: Vec<String>,
    /// It changes with the activity, and with its puzzle, step or point.
    pub scene: String,
    pub title: Text,
    pub pips: Vec<Pip>,
    pub clock: Option<Text>,
    /// None, one, or two to compare.
    pub boards: Vec<Picture>,
    pub text: Vec<Passage>,
    pub prompt: Text,
    /// For under the text.
    pub comparison: Vec<Picture>,
    pub list: Option<Menu>,
    pub charts: Vec<Chart<Text>>,
    pub graph: Option<Graph>,
    pub tree: Vec<TreeRow>,
    pub field: Option<TextField>,
    pub controls: Controls,
    pub links: Vec<Link>,
    pub theme: &'static str,
    pub animates: bool,
    /// Whether the player is waiting for a search, and whether it is worth asking again at once.
    pub is_busy: bool,
    pub has_work: bool,
    /// This and the next are sent once.
    pub notice: Option<Passage>,
    pub download: Option<Download>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Passage {
    pub tone: Tone,
    pub text: Text,
}

#[derive(Debug, Serialize)]
pub(crate) struct Picture {
    /// To be shown one after another. The marks belong to the last.
    pub stills: Vec<Still>,
    pub lit: Squares,
    pub marks: Vec<SquareMark>,
    /// Each from a square to a square.
    pub arrows: Vec<[Square; 2]>,
    pub captions: Vec<Passage>,
    pub is_aside: bool,
    pub touch: Touch,
    /// The squares that have been picked, while some are being picked.
    pub chosen: Option<Squares>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Still {
    /// `X`, `O` or `-` for each square from a1 to h8.
    pub discs: String,
    pub to_move: Side,
    pub last: Option<Square>,
    /// What is said while the turn that led here is shown.
    pub turn: Text,
    pub is_pass: bool,
}

#[derive(Debug, Serialize)]
pub(crate) struct SquareMark {
    pub square: Square,
    pub kind: MarkKind,
    pub text: String,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MarkKind {
    Legal,
    Sign,
    Score,
    Best,
}

/// What the board takes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Touch {
    Nothing,
    Taps,
    Strokes,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Button {
    pub label: Text,
    pub help: Text,
    pub send: Request,
    /// Nothing, unless it is a switch.
    pub is_on: Option<bool>,
}

#[derive(Debug, Default, Serialize)]
pub(crate) struct Controls {
    pub back: Option<Button>,
    pub main: Option<Button>,
    /// The most useful first.
    pub others: Vec<Button>,
    /// For a menu.
    pub minor: Vec<Button>,
    pub overlays: Vec<Button>,
    /// To the first move, the one before, the next and the last. There are none or four.
    pub steps: Vec<Button>,
    /// A question's answers.
    pub options: Vec<Button>,
    pub tools: Vec<Button>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Menu {
    pub rows: Vec<MenuRow>,
    pub filters: Vec<Vec<Button>>,
    /// Whether a first tap only shows what a row stands for.
    pub has_preview: bool,
    /// For the rows of a long list that have not been sent.
    pub earlier: Option<Request>,
    pub later: Option<Request>,
}

#[derive(Debug, Serialize)]
pub(crate) struct MenuRow {
    pub heading: Option<Text>,
    pub mark: Option<RowMark>,
    pub text: Text,
    pub about: Text,
    pub is_chosen: bool,
    pub send: Request,
    pub options: Vec<Button>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Graph {
    pub caption: Text,
    pub points: Vec<GraphPoint>,
    pub at: Option<usize>,
}

#[derive(Debug, Serialize)]
pub(crate) struct GraphPoint {
    pub label: Text,
    pub discs: i32,
    pub is_exact: bool,
    pub grade: Grade,
    pub send: Request,
}

#[derive(Debug, Serialize)]
pub(crate) struct TreeRow {
    pub depth: usize,
    /// That of its first move.
    pub number: usize,
    pub moves: Vec<Button>,
}

/// A field to type in.
#[derive(Debug, Serialize)]
pub(crate) struct TextField {
    pub kind: FieldKind,
    pub label: Text,
    pub suggestion: String,
    /// The label of the button that sends it. A search needs none.
    pub accept: Text,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FieldKind {
    Number,
    Text,
    Search,
}

#[derive(Debug, Serialize)]
pub(crate) struct Link {
    pub label: Text,
    pub address: String,
}

#[derive(Debug, Serialize)]
pub(crate) struct Download {
    pub name: String,
    pub text: String,
}
