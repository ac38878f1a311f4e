//! What an activity shows: a board, marks on it, messages, and the commands that apply now.

use serde::{Deserialize, Serialize};

use super::list::{Chart, List, ListRow, Options};
use crate::{
    board::{Game, Position, Side, Square, Squares},
    coach::Contrast,
    game::Clock,
    lesson::Overlay,
    message::{Action, BoardMessage, Caption, MenuMessage, Message, Prompt},
    practice::{Round, SavedAttempt},
};

/// A longer round has only its counter.
const MOST_PIPS: usize = 20;

/// `T` is a [`Message`], until `words` has turned each into text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct View<T = Message> {
    /// It changes when the activity moves on to another puzzle, step or point.
    pub scene: usize,
    pub title: T,
    /// One for each puzzle of a round.
    pub pips: Vec<Pip>,
    /// The time that is left. While there is one, a face should ask for the view again and again.
    pub clock: Option<T>,
    pub figure: Figure<T>,
    pub timeline: Option<Timeline>,
    pub panel: Vec<Paragraph<T>>,
    /// For under the panel, if there is room.
    pub comparison: Option<Comparison<T>>,
    pub charts: Vec<Chart<T>>,
    pub prompt: Prompt,
    pub wanted: Wanted<T>,
    /// The most useful first.
    pub offers: Vec<Offer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Figure<T> {
    Nothing,
    Board(Board),
    Comparison(Comparison<T>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Board {
    /// It ends in the position to show.
    pub line: Game,
    /// How many of the last turns are news, to be shown one at a time.
    pub fresh: usize,
    pub lit: Squares,
    pub overlay: Overlay,
    /// Whether the player may choose other overlays, which in an exercise could give the answer away.
    pub allows_overlays: bool,
    /// Whether it shows what would follow a wrong move, and is not the board to play on.
    pub is_aside: bool,
    /// For the squares of the legal moves, in place of their dots.
    pub scores: Vec<SquareScore>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SquareScore {
    pub square: Square,
    pub discs: i32,
    pub is_exact: bool,
    pub is_best: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Pip {
    Clean,
    Missed,
    Skipped,
    ToCome,
}

impl Pip {
    pub(super) fn of_round(round: &Round) -> Vec<Pip> {
        let pip = |entry: &SavedAttempt| match (entry.is_clean(), entry.is_skipped()) {
            (true, _) => Pip::Clean,
            (_, true) => Pip::Skipped,
            _ => Pip::Missed,
        };
        let pips = round.results.iter().map(pip).chain(std::iter::repeat(Pip::ToCome));
        pips.take(round.length.filter(|&length| length <= MOST_PIPS).unwrap_or(0)).collect()
    }
}

/// Two moves from one position, each with a heading and its counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Comparison<T>(pub [ComparedMove<T>; 2]);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ComparedMove<T> {
    pub heading: T,
    /// The move alone.
    pub line: Game,
    pub counts: [T; 3],
}

/// A game at a glance.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Timeline {
    pub moves: Vec<Moment>,
    /// The place of the move on show, if one is.
    pub at: Option<usize>,
    /// The side that the values are for.
    pub side: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Moment {
    pub side: Side,
    pub square: Square,
    /// The lead after it, and whether that is proved.
    pub discs: i32,
    pub is_exact: bool,
    pub grade: Grade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Grade {
    Unremarkable,
    Mistake,
    TurningPoint,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Paragraph<T = Message> {
    pub tone: Tone,
    pub text: T,
    /// Whether it answers the last command. The rest is true of the scene, and needs saying once.
    pub is_news: bool,
    /// Boards that follow it, each with its heading.
    pub diagrams: Vec<(T, Position)>,
}

/// The meaning of a paragraph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tone {
    Plain,
    Strong,
    /// It belongs with the paragraph that follows.
    Heading,
    /// It belongs with the paragraph before.
    Detail,
    Quiet,
    /// Quiet, and to be left out where there is no room.
    Background,
    Accent,
    Good,
    Bad,
    /// The verdict on an answer.
    Right,
    Wrong,
    /// What is wrong with a file.
    Error,
}

/// What the player can type or point at, besides the offers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Wanted<T = Message> {
    Nothing,
    /// For `Command::Play`.
    Square,
    /// For `Command::Play` and `Command::Load`.
    Moves,
    /// For `Command::Pick`.
    Squares,
    /// For `Command::Count`.
    Number,
    /// For `Command::Paint`, `Command::Play` and `Command::Load`.
    Discs,
    /// For `Command::Answer`. The panel's last paragraph says what form it takes.
    Answer {
        suggestion: String,
    },
    /// For `Command::Confirm`.
    YesOrNo,
    /// For `Command::GoTo`.
    Choice(List<T>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Offer {
    pub action: Action,
    pub prominence: Prominence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Prominence {
    Main,
    /// Only the help lists it.
    Minor,
    /// It has no key now. A player who asks for it by name gets it, or is told why not.
    Dormant,
}

impl Prominence {
    pub(super) fn main_if(applies: bool) -> Prominence {
        if applies { Prominence::Main } else { Prominence::Dormant }
    }
}

impl Timeline {
    pub fn caption(&self) -> Caption {
        let estimated =
            self.moves.iter().rposition(|moment| !moment.is_exact).map_or(0, |last| last + 1);
        let exact_from = (estimated < self.moves.len()).then_some(estimated + 1);
        Caption::Graph { side: self.side, exact_from }
    }
}

impl SquareScore {
    pub fn legend(scores: &[SquareScore], side: Side) -> Caption {
        Caption::Scores {
            side,
            has_exact: scores.iter().any(|score| score.is_exact),
            has_estimates: scores.iter().any(|score| !score.is_exact),
        }
    }
}

impl Board {
    /// A board to play on.
    pub(super) fn of(line: Game) -> Board {
        Board {
            line,
            fresh: 0,
            lit: Squares::NONE,
            overlay: Overlay::Dots,
            allows_overlays: true,
            is_aside: false,
            scores: Vec::new(),
        }
    }

    /// A wrong move and its punishment.
    pub(super) fn aside(line: Game, fresh: usize, lit: Squares) -> Board {
        Board { fresh, is_aside: true, ..Board::without_overlays(line, lit) }
    }

    /// A board to look at, with no dots on the legal moves.
    pub(super) fn bare(line: Game, lit: Squares) -> Board {
        Board { lit, overlay: Overlay::Nothing, ..Board::of(line) }
    }

    /// A bare board, on which the player cannot choose an overlay either.
    pub(super) fn without_overlays(line: Game, lit: Squares) -> Board {
        Board { allows_overlays: false, ..Board::bare(line, lit) }
    }
}

impl<T> ComparedMove<T> {
    /// The board after it, with the replies marked.
    pub fn board(&self) -> Board {
        let overlay = Overlay::Moves(self.line.position().to_move());
        Board { overlay, ..Board::bare(self.line.clone(), Squares::NONE) }
    }
}

impl From<&Contrast> for Comparison<Message> {
    fn from(contrast: &Contrast) -> Comparison<Message> {
        Comparison([0, 1].map(|which| {
            let (label, played) = contrast.moves[which];
            ComparedMove {
                heading: BoardMessage::Compared(label, played.square).into(),
                line: played.line(),
                counts: BoardMessage::counts(contrast, which).map(Message::from),
            }
        }))
    }
}

impl Paragraph {
    pub(super) fn news(tone: Tone, text: impl Into<Message>) -> Paragraph {
        Paragraph { tone, text: text.into(), is_news: true, diagrams: Vec::new() }
    }

    pub fn map<T>(self, word: &dyn Fn(Message) -> T) -> Paragraph<T> {
        let Paragraph { tone, text, is_news, diagrams } = self;
        let diagrams =
            diagrams.into_iter().map(|(heading, board)| (word(heading), board)).collect();
        Paragraph { tone, text: word(text), is_news, diagrams }
    }
}

impl View {
    pub(super) fn new(title: impl Into<Message>, prompt: Prompt) -> View {
        View { prompt, ..View::blank(title.into()) }
    }

    pub(super) fn show(&mut self, board: Board) {
        self.figure = Figure::Board(board);
    }

    pub(super) fn show_clock(&mut self, clock: Option<Clock>) {
        self.clock = clock.map(|clock| BoardMessage::TimeLeft(clock.left()).into());
    }

    pub(super) fn list(&mut self, count: usize, chosen: usize, row: impl Fn(usize) -> ListRow) {
        self.wanted = Wanted::Choice(List::new(count, chosen, row));
    }

    /// Lists choices. Each row has the option that is taken, and all that there are.
    pub(super) fn list_options<Own: Copy + PartialEq>(
        &mut self,
        rows: &[(Own, Vec<Own>)],
        chosen: usize,
        row_name: fn(Own) -> MenuMessage,
        label: fn(Own) -> MenuMessage,
    ) {
        self.list(rows.len(), chosen, |at| {
            let (taken, options) = &rows[at];
            let choice = Options {
                all: options.iter().map(|&option| label(option).into()).collect(),
                taken: options.iter().position(|option| option == taken).unwrap_or(0),
            };
            ListRow { choice: Some(choice), ..ListRow::new(row_name(*taken)) }
        });
    }

    /// Adds something that is true of the scene.
    pub(super) fn state(&mut self, tone: Tone, text: impl Into<Message>) {
        self.panel.push(Paragraph { is_news: false, ..Paragraph::news(tone, text) });
    }

    pub(super) fn state_all(
        &mut self,
        tone: Tone,
        texts: impl IntoIterator<Item = impl Into<Message>>,
    ) {
        for text in texts {
            self.state(tone, text);
        }
    }

    /// Adds an answer to the last command.
    pub(super) fn tell(&mut self, tone: Tone, text: impl Into<Message>) {
        self.panel.push(Paragraph::news(tone, text));
    }

    pub(super) fn tell_all(
        &mut self,
        tone: Tone,
        texts: impl IntoIterator<Item = impl Into<Message>>,
    ) {
        for text in texts {
            self.tell(tone, text);
        }
    }

    /// Puts first something that is the whole answer to the last command, so that the rest is no news.
    pub(super) fn interrupt(&mut self, tone: Tone, text: impl Into<Message>) {
        for paragraph in &mut self.panel {
            paragraph.is_news = false;
        }
        self.panel.insert(0, Paragraph::news(tone, text));
    }

    /// Asks for a line of text, and says what form it takes.
    pub(super) fn ask(
        &mut self,
        question: impl Into<Message>,
        form: impl Into<Message>,
        suggestion: &str,
    ) {
        self.tell(Tone::Strong, question);
        self.tell(Tone::Plain, form);
        self.prompt = Prompt::Answer;
        self.wanted = Wanted::Answer { suggestion: suggestion.into() };
    }

    pub(super) fn ask_to_confirm(&mut self, question: impl Into<Message>) {
        self.tell(Tone::Plain, question);
        self.prompt = Prompt::Answer;
        self.wanted = Wanted::YesOrNo;
    }

    pub(super) fn offer(&mut self, action: Action, prominence: Prominence) {
        self.offers.push(Offer { action, prominence });
    }

    pub(super) fn offer_all(&mut self, actions: &[Action], prominence: Prominence) {
        for &action in actions {
            self.offer(action, prominence);
        }
    }

    /// The same view with each message turned into something else.
    pub fn map<T>(self, word: &dyn Fn(Message) -> T) -> View<T> {
        let comparison = |Comparison(moves): Comparison<Message>| {
            Comparison(moves.map(|ComparedMove { heading, line, counts }| ComparedMove {
                heading: word(heading),
                line,
                counts: counts.map(word),
            }))
        };
        View {
            scene: self.scene,
            title: word(self.title),
            pips: self.pips,
            clock: self.clock.map(word),
            figure: match self.figure {
                Figure::Nothing => Figure::Nothing,
                Figure::Board(board) => Figure::Board(board),
                Figure::Comparison(moves) => Figure::Comparison(comparison(moves)),
            },
            timeline: self.timeline,
            panel: self.panel.into_iter().map(|paragraph| paragraph.map(word)).collect(),
            comparison: self.comparison.map(comparison),
            charts: self.charts.into_iter().map(|chart| chart.map(word)).collect(),
            prompt: self.prompt,
            wanted: match self.wanted {
                Wanted::Nothing => Wanted::Nothing,
                Wanted::Square => Wanted::Square,
                Wanted::Moves => Wanted::Moves,
                Wanted::Squares => Wanted::Squares,
                Wanted::Number => Wanted::Number,
                Wanted::Discs => Wanted::Discs,
                Wanted::Answer { suggestion } => Wanted::Answer { suggestion },
                Wanted::YesOrNo => Wanted::YesOrNo,
                Wanted::Choice(list) => Wanted::Choice(list.map(word)),
            },
            offers: self.offers,
        }
    }
}

impl<T> View<T> {
    pub fn blank(title: T) -> View<T> {
        View {
            scene: 0,
            title,
            pips: Vec::new(),
            clock: None,
            figure: Figure::Nothing,
            timeline: None,
            panel: Vec::new(),
            comparison: None,
            charts: Vec::new(),
            prompt: Prompt::End,
            wanted: Wanted::Nothing,
            offers: Vec::new(),
        }
    }

    pub fn board(&self) -> Option<&Board> {
        if let Figure::Board(board) = &self.figure { Some(board) } else { None }
    }

    pub fn choices(&self) -> Option<&List<T>> {
        if let Wanted::Choice(list) = &self.wanted { Some(list) } else { None }
    }

    /// Whether an action applies now.
    pub fn has_offer(&self, action: Action) -> bool {
        let applies = |offer: &Offer| offer.prominence != Prominence::Dormant;
        self.offers.iter().any(|offer| offer.action == action && applies(offer))
    }

    /// What brings the real board back, while another is shown in its place.
    pub fn way_back(&self) -> Option<Action> {
        [Action::TryAgain, Action::Return, Action::Proceed]
            .into_iter()
            .find(|&way| self.has_offer(way))
    }
}
