//! A view as a screen.

use super::{
    controls::{field_of, opens_at_a_tap},
    screen::{
        Button, Controls, Graph, GraphPoint, Menu, MenuRow, Passage, Picture, Request, Screen,
        Touch, TreeRow,
    },
    tab::{Pane, say},
};
use crate::{
    activity::{Board, Figure, List, ListRow, Options, Overlay, Settings, Timeline, View, Wanted},
    board::{Game, Move},
    message::{
        Action, AnalysisMessage, BrowserMessage, Command, HomeEntry, LessonMessage, MenuMessage,
        Message, Prompt, Setting,
    },
    notation::Branch,
    words::{Text, Words},
};

impl Screen {
    pub(super) fn of(mut view: View, pane: &Pane, can_leave: bool, settings: Settings) -> Screen {
        let controls = Controls::of(&view, pane, can_leave);
        let field = field_of(&view);
        let list = view.choices().map(|list| menu_of(list, &view));
        let board = view.board().map(|board| main_picture(board, &view, pane, settings));
        let tree = view.panel.iter().find_map(|paragraph| match &paragraph.text {
            Message::Analysis(AnalysisMessage::Tree { branches, shown }) => {
                Some(tree_of(branches, shown))
            }
            _ => None,
        });
        // These are on the buttons and in the rows.
        view.panel.retain(|paragraph| match paragraph.text {
            Message::Lesson(LessonMessage::NumberedOption(..)) => controls.options.is_empty(),
            Message::Menu(MenuMessage::About(_)) => false,
            _ => true,
        });
        let view = Words::in_a_browser().view(view);
        let text = view.panel.into_iter().map(|own| Passage { tone: own.tone, text: own.text });
        Screen {
            title: view.title,
            pips: view.pips,
            clock: view.clock,
            boards: match &view.figure {
                Figure::Comparison(both) => Picture::pair_of(both),
                _ => Vec::from_iter(board),
            },
            text: text.collect(),
            prompt: if list.is_some() { Text::EMPTY } else { say(view.prompt) },
            comparison: view.comparison.as_ref().map(Picture::pair_of).unwrap_or_default(),
            list,
            charts: view.charts,
            graph: view.timeline.as_ref().map(graph_of),
            tree: tree.unwrap_or_default(),
            field,
            controls,
            theme: settings.theme.name(),
            animates: settings.animation,
            ..Screen::default()
        }
    }
}

fn main_picture(board: &Board, view: &View, pane: &Pane, settings: Settings) -> Picture {
    let overlay = match pane.overlay.filter(|_| board.allows_overlays).unwrap_or(board.overlay) {
        Overlay::Dots if !settings.show_legal_moves && board.scores.is_empty() => Overlay::Nothing,
        overlay => overlay,
    };
    let mut picture = Picture::of(&Board { overlay, ..board.clone() }, pane.cursor);
    picture.touch = match view.wanted {
        // A tap would do nothing but make the search start again.
        _ if view.prompt == Prompt::Thinking => Touch::Nothing,
        Wanted::Discs => Touch::Strokes,
        Wanted::Square | Wanted::Moves | Wanted::Squares => Touch::Taps,
        _ if board.is_aside || overlay == Overlay::Flips => Touch::Taps,
        _ => Touch::Nothing,
    };
    picture.chosen = matches!(view.wanted, Wanted::Squares).then_some(pane.chosen);
    if view.choices().is_some() {
        picture.captions.clear();
    }
    picture
}

fn menu_of(list: &List, view: &View) -> Menu {
    let has_preview = !opens_at_a_tap(view);
    let opening = [Action::Open, Action::Choose].into_iter().find(|&own| view.has_offer(own));
    let row = |(at, row): (usize, &ListRow)| {
        let is_chosen = at == list.chosen;
        let deed = opening.filter(|_| is_chosen || !has_preview).map(Command::Do);
        let select = |option| Request::Commands(vec![Command::GoTo(at), Command::Select(option)]);
        MenuRow {
            heading: row.heading.clone().map(say),
            mark: row.mark,
            text: say(row.text.clone()),
            about: match &row.text {
                Message::Menu(MenuMessage::Entry(entry)) => say(MenuMessage::About(entry.clone())),
                _ => Text::EMPTY,
            },
            is_chosen,
            send: Request::Commands([Command::GoTo(at)].into_iter().chain(deed).collect()),
            options: row.choice.as_ref().map(|own| buttons_of(own, select)).unwrap_or_default(),
        }
    };
    let is_for_a_terminal = |row: &ListRow| {
        use MenuMessage::{Entry, SettingName};
        matches!(row.text, Message::Menu(Entry(HomeEntry::Quit) | SettingName(Setting::Ascii(_))))
    };
    let filter =
        |(which, options)| buttons_of(options, |option| Command::Filter { which, option }.into());
    let end = list.first + list.rows.len();
    Menu {
        rows: list.placed_rows().filter(|(_, row)| !is_for_a_terminal(row)).map(row).collect(),
        filters: list.filters.iter().enumerate().map(filter).collect(),
        has_preview,
        earlier: list.first.checked_sub(1).map(|at| Command::GoTo(at).into()),
        later: (end < list.count).then(|| Command::GoTo(end).into()),
    }
}

fn buttons_of(options: &Options<Message>, taking: impl Fn(usize) -> Request) -> Vec<Button> {
    let button = |(at, label): (usize, &Message)| {
        Button::new(say(label.clone()), taking(at)).switched(at == options.taken)
    };
    options.all.iter().enumerate().map(button).collect()
}

fn graph_of(timeline: &Timeline) -> Graph {
    let points = timeline.moves.iter().enumerate().map(|(at, moment)| GraphPoint {
        label: say(BrowserMessage::Moment {
            number: at + 1,
            side: moment.side,
            square: moment.square,
        }),
        discs: moment.discs,
        is_exact: moment.is_exact,
        grade: moment.grade,
        send: Command::GoTo(at).into(),
    });
    Graph { caption: say(timeline.caption()), points: points.collect(), at: timeline.at }
}

fn tree_of(branches: &[Branch], shown: &Game) -> Vec<TreeRow> {
    let row = |(at, Branch { line, shared, depth }): (usize, &Branch)| {
        let turns = line.moves().iter().zip(1..).skip(*shared);
        let moves = turns.filter_map(|(played, turns)| {
            let Move::Place(square) = *played else { return None };
            let button = Button::new(square.into(), Command::GoAlong { line: at, turns });
            Some(button.switched(line.prefix(turns).past_a_pass() == *shown))
        });
        let number = line.prefix(*shared).squares().count() + 1;
        TreeRow { depth: *depth, number, moves: moves.collect() }
    };
    branches.iter().enumerate().map(row).collect()
}
