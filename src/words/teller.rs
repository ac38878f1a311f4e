//! Who is speaking to whom about which move, so that one sentence serves every point of view.

use super::phrase::{all_of, counted};
use crate::{
    board::{Played, Ray, Run, Side, Square, Squares},
    coach::{Explanation, Finding, Role},
    ideas::Point,
    solver::Goal,
};

/// A longer list of squares is given as a count.
const SQUARES_NAMED: usize = 4;

/// Whether the player of the explained move is the reader, or is named like the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Voice {
    You,
    Named,
}

/// A side as a sentence refers to it.
#[derive(Clone, Copy)]
pub(super) struct Party {
    side: Side,
    is_reader: bool,
}

impl Party {
    pub fn of(side: Side, reader: Option<Side>) -> Party {
        Party { side, is_reader: reader == Some(side) }
    }

    /// "your", "White's"
    pub fn own(self) -> String {
        if self.is_reader { "your".into() } else { format!("{}'s", self.side) }
    }

    /// "you take", "White takes"
    pub fn does(self, verb: &str) -> String {
        format!("{self} {}", self.verb(verb))
    }

    /// The verb alone, in the form that agrees.
    pub fn verb(self, verb: &str) -> String {
        match verb {
            _ if self.is_reader => verb.into(),
            "have" => "has".into(),
            "pass" => "passes".into(),
            _ => format!("{verb}s"),
        }
    }
}

impl std::fmt::Display for Party {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if self.is_reader { f.write_str("you") } else { self.side.fmt(f) }
    }
}

/// Sentences with their squares and parties filled in.
macro_rules! sentences {
    ($($sentence:expr),+ $(,)?) => { vec![$($sentence.to_string()),+] };
}
pub(super) use sentences;

pub(super) struct Teller {
    /// The move in which the idea was seen.
    pub played: Played,
    /// That move as the subject of the first sentence: "g7", "The tempting g7".
    pub it: String,
    /// Its player and the other side.
    pub me: Party,
    pub them: Party,
    /// The other one of the two moves, unless it is a secret.
    pub other: Option<Square>,
    /// That move, if it is a secret.
    pub secret: Option<Square>,
    /// The opponent's reply in the finding's line.
    pub reply: Option<Square>,
    /// The last move of that line.
    pub last: Option<Square>,
    /// What the counts of the opponent's choices are of.
    pub choice: &'static str,
    pub role: Role,
    pub is_proved: bool,
}

impl Teller {
    pub fn new(
        finding: &Finding,
        explanation: &Explanation,
        reader: Option<Side>,
        is_secret: bool,
    ) -> Teller {
        let explained = explanation.played;
        let Finding { seen_in: played, role, versus, is_proved, .. } = *finding;
        let first = finding.line.squares().next().unwrap_or(played.square);
        let (me, them) = (Party::of(played.side(), reader), Party::of(played.opponent(), reader));
        let it = match (role, played.side() == explained.side()) {
            (Role::Achieves | Role::Suffers, true) => first.to_string(),
            (Role::Avoids, true) => format!("The alternative, {first},"),
            (Role::Misses, _) => format!("The better move, {first},"),
            (Role::Avoids, false) => {
                format!("After {first} instead, {} reply {}", me.own(), played.square)
            }
            (_, false) => format!("After {first}, {} reply {}", me.own(), played.square),
        };
        let other = if role.is_about_the_move() {
            versus.filter(|_| !is_secret)
        } else {
            Some(explained.square)
        };
        let other = other.filter(|_| played.side() == explained.side());
        let reply =
            finding.line.placed().find(|turn| turn.before == played.after).map(|turn| turn.square);
        let choice =
            if explanation.goal.is_some_and(Goal::counts_replies) { "move" } else { "safe move" };
        Teller {
            played,
            it,
            me,
            them,
            other,
            secret: versus.filter(|_| is_secret),
            reply,
            last: finding.line.squares().last(),
            choice,
            role,
            is_proved,
        }
    }

    /// One or two sentences, which start with the idea.
    pub fn tell(&self, point: &Point) -> Vec<String> {
        let sentences = match point {
            Point::OpenCorner(point) => self.open_corner(point),
            Point::XSquare(point) => self.x_square(point),
            Point::CSquare(point) => self.c_square(point),
            Point::Access(point) => self.access(point),
            Point::CornerDefence(point) => self.corner_defence(point),
            Point::EdgeAttack(point) => self.edge_attack(point),
            Point::Wedge(point) => self.wedge(point),
            Point::UnbalancedEdge(point) => self.unbalanced_edge(point),
            Point::StonerTrap(point) => self.stoner_trap(point),
            Point::Sacrifice(point) => self.sacrifice(point),
            Point::StableDiscs(point) => self.stable_discs(point),
            Point::Swindle(point) => self.swindle(point),
            Point::Parity(point) => self.parity(point),
            Point::Reserve(point) => self.reserve(point),
            Point::FlipOrder(point) => self.flip_order(point),
            Point::DiagonalControl(point) => self.diagonal_control(point),
            Point::LineControl(point) => self.line_control(point),
            Point::NoSafeMove(point) => self.no_safe_move(point),
            Point::WaitingMove(point) => self.waiting_move(point),
            Point::PoisonedDisc(point) => self.poisoned_disc(point),
            Point::Tempo(point) => self.tempo(point),
            Point::QuietMove(point) => self.quiet_move(point),
            Point::Wall(point) => self.wall(point),
            Point::Mobility(point) => self.mobility(point),
            Point::ForcedPass(point) => self.forced_pass(point),
            Point::WipeOut(point) => self.wipe_out(point),
            Point::Control(point) => self.control(point),
        };
        sentences.into_iter().map(as_sentence).collect()
    }

    /// "after d3", or "otherwise" where that move is a secret.
    pub fn otherwise(&self) -> String {
        self.other.map_or("with the best move".into(), |other| format!("after {other}"))
    }

    /// How sure a line is.
    pub fn with_best_play(&self) -> &'static str {
        if self.is_proved { "with best play" } else { "in the likely line" }
    }
}

/// A sentence that starts with a word, and not with a square, gets its capital.
pub(super) fn as_sentence(text: String) -> String {
    let starts_with_square = text.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
    if starts_with_square { text } else { super::phrase::capitalised(&text) }
}

/// The squares by name, or counted if there are many.
pub(super) fn some_of(squares: Squares, noun: &str) -> String {
    if squares.len() > SQUARES_NAMED { counted(squares.len(), noun) } else { all_of(squares) }
}

/// "outflanks b2 and c3 against your disc on d4"
pub(super) fn outflanks(run: &Run, owner: Party) -> String {
    let discs = if run.discs.len() > SQUARES_NAMED {
        counted(run.discs.len(), "disc")
    } else {
        super::phrase::and(&run.discs)
    };
    format!("outflanks {discs} against {} disc on {}", owner.own(), run.anchor)
}

/// "the top edge", "the second row", "column c", "the diagonal"
pub(super) fn line_name(ray: Ray) -> String {
    const ROWS: [&str; 8] = [
        "top edge",
        "second row",
        "third row",
        "fourth row",
        "fifth row",
        "sixth row",
        "seventh row",
        "bottom edge",
    ];
    match ray.from.column() {
        _ if ray.is_diagonal() => "the diagonal".into(),
        _ if ray.is_row() => format!("the {}", ROWS[usize::from(ray.from.row())]),
        0 => "the left edge".into(),
        7 => "the right edge".into(),
        _ => format!("column {}", ray.from.name()[0]),
    }
}
