//! A board as it is drawn: its last turns, its marks and its arrows.

use std::collections::BTreeMap;

use super::{
    screen::{MarkKind, Passage, Picture, SquareMark, Still, Touch},
    tab::say,
};
use crate::{
    activity::{Board, Comparison, Overlay, SquareScore, Tone},
    board::{Game, Move, Position, Ray, Square, Squares},
    message::{Caption, Message},
    words::Text,
};

/// The sign of a legal move, which is drawn as a dot.
const DOT: char = '.';

impl Passage {
    pub fn of(tone: Tone, message: impl Into<Message>) -> Passage {
        Passage { tone, text: say(message) }
    }
}

impl Picture {
    /// `cursor` is the move whose flips an overlay is to show.
    pub fn of(board: &Board, cursor: Option<Square>) -> Picture {
        let position = board.line.position();
        let overlay = if board.is_aside { Overlay::Nothing } else { board.overlay };
        let (signs, legend) = signs_on(position, overlay, cursor);
        let mut marks = Vec::from_iter(signs.into_iter().map(|(square, sign)| match sign {
            DOT => SquareMark { square, kind: MarkKind::Legal, text: String::new() },
            _ => SquareMark { square, kind: MarkKind::Sign, text: sign.into() },
        }));
        // The dots need no legend.
        let mut legend = legend.filter(|_| overlay != Overlay::Dots);
        if overlay == Overlay::Dots && !board.scores.is_empty() {
            marks.retain(|mark| board.scores.iter().all(|score| score.square != mark.square));
            marks.extend(board.scores.iter().map(mark_of));
            legend = Some(SquareScore::legend(&board.scores, position.to_move()));
        }
        let status = if board.is_aside {
            Passage::of(Tone::Bad, Caption::OnlyIf)
        } else {
            Passage::of(Tone::Strong, Caption::after(&board.line))
        };
        let legend = legend.map(|legend| Passage::of(Tone::Quiet, legend));
        Picture {
            stills: stills_of(&board.line, board.fresh),
            lit: board.lit,
            marks,
            arrows: arrows_on(board),
            captions: [status].into_iter().chain(legend).collect(),
            is_aside: board.is_aside,
            touch: Touch::Nothing,
            chosen: None,
        }
    }

    pub fn pair_of(Comparison(moves): &Comparison<Text>) -> Vec<Picture> {
        Vec::from_iter(moves.iter().map(|compared| {
            let captions = captions_of(&compared.heading, &compared.counts);
            Picture { captions, ..Picture::of(&compared.board(), None) }
        }))
    }
}

/// For one board of a comparison.
pub(crate) fn captions_of(heading: &Text, counts: &[Text]) -> Vec<Passage> {
    let mut captions = vec![Passage { tone: Tone::Strong, text: heading.clone() }];
    let notes = counts.iter().cloned().chain([say(Caption::Replies)]);
    captions.extend(notes.map(|text| Passage { tone: Tone::Quiet, text }));
    captions
}

fn mark_of(score: &SquareScore) -> SquareMark {
    let kind = if score.is_best { MarkKind::Best } else { MarkKind::Score };
    // Beside a minus, it would look like a second one.
    let about = if score.is_exact { "" } else { "~\n" };
    let sign = if score.discs > 0 { "+" } else { "" };
    SquareMark { square: score.square, kind, text: format!("{about}{sign}{}", score.discs) }
}

/// The board before the fresh turns, and after each.
fn stills_of(line: &Game, fresh: usize) -> Vec<Still> {
    let still = |turns| {
        let so_far = line.prefix(turns);
        let ply = so_far.plies().last();
        Still {
            discs: so_far.position().board_text(),
            to_move: so_far.position().to_move(),
            last: so_far.squares().last(),
            turn: ply.map(|ply| say(Caption::of_turn(ply))).unwrap_or_default(),
            is_pass: ply.is_some_and(|ply| ply.played == Move::Pass),
        }
    };
    let turns = line.moves().len();
    (turns.saturating_sub(fresh)..=turns).map(still).collect()
}

/// The sign that an overlay puts on each square, and their legend.
pub(crate) fn signs_on(
    position: Position,
    overlay: Overlay,
    cursor: Option<Square>,
) -> (BTreeMap<Square, char>, Option<Caption>) {
    let (marks, legend) = overlay.marks(position, cursor, DOT);
    // A later mark takes the place of an earlier one.
    let signs =
        marks.into_iter().flat_map(|(squares, sign)| squares.iter().map(move |at| (at, sign)));
    (signs.collect(), legend)
}

/// An arrow for each run of lit discs that a lit move outflanks, from the disc behind the run to
/// the move. That is the last move, or one that can be played now. So an arrow only ever joins
/// squares that the words are about.
pub(crate) fn arrows_on(board: &Board) -> Vec<[Square; 2]> {
    let position = board.line.position();
    let last = board.line.placed().last().map(|played| (played.before, played.square));
    let open = position.legal_moves().iter().map(|square| (position, square));
    let mut arrows = Vec::new();
    for (before, square) in last.into_iter().chain(open).filter(|own| board.lit.contains(own.1)) {
        for ray in Ray::all_from(square) {
            let run = ray.run_of(before.flips(square));
            let is_lit = (Squares::from_iter(run.clone()) - board.lit).is_empty();
            if is_lit && !run.is_empty() {
                arrows.extend(ray.beyond().nth(run.len()).map(|anchor| [anchor, square]));
            }
        }
    }
    arrows
}
