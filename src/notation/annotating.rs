//! What PGN and SGF share: a game's variations and comments, gathered as they are read, and nested
//! as they are written.

use super::{
    Fault, Record, Tags, Variations,
    transcript::{self, Written},
    variations::MOST_LINES,
};
use crate::board::{Game, Move, Ply, Symmetry};

/// The marks of a good or a bad move, in the order of PGN's `$1` to `$6`, each with SGF's property.
/// A mark is kept as the first word of its move's note.
pub(super) const MARKS: [(&str, &str, &str); 6] = [
    ("!", "TE", "1"),
    ("?", "BM", "1"),
    ("!!", "TE", "2"),
    ("??", "BM", "2"),
    ("!?", "IT", ""),
    ("?!", "DO", ""),
];

const NOT_LEGAL: &str = "a variation cannot be played to its end, so the rest of it is kept as a comment that starts with \"Not legal:\"";

/// A part of a game's text, in the order in which it is written.
pub(super) enum Token<'a> {
    /// A move as it is spelt, and what that means if it means anything.
    Turn(&'a str, Option<Written>),
    Mark(&'static str),
    Comment(String),
    /// Starts a variation that goes on from the last move, as in SGF.
    Continuation,
    /// Starts one in place of the last move, as in PGN.
    Alternative,
    End,
}

#[derive(Clone)]
struct Place {
    line: Game,
    /// Whether a move has been written that cannot be played.
    is_broken: bool,
}

struct Annotator {
    variations: Variations,
    is_mirrored: bool,
    here: Place,
    /// Where each open variation was begun.
    forks: Vec<Place>,
    /// What has been said since the last move.
    note: String,
    /// In a variation that has no move yet, a comment is about the first.
    awaits_a_move: bool,
    has_an_illegal_move: bool,
}

impl Annotator {
    fn take(&mut self, token: Token) {
        match token {
            Token::Turn(name, _) if self.here.is_broken => self.note += &format!(" {name}"),
            Token::Turn(name, written) => self.play(name, written),
            Token::Mark(mark) => self.note = format!("{mark} {}", self.note),
            Token::Comment(text) => {
                let is_after_a_mark = MARKS.iter().any(|own| own.0 == self.note.trim());
                let gap = if self.note.is_empty() || is_after_a_mark { "" } else { "\n" };
                self.note += &format!("{gap}{text}");
            }
            Token::Continuation | Token::Alternative => {
                self.keep();
                self.forks.push(self.here.clone());
                let before = self.here.line.before_last_move().filter(|_| !self.here.is_broken);
                if let (Token::Alternative, Some(before)) = (token, before) {
                    self.here.line = before;
                    self.awaits_a_move = true;
                }
            }
            Token::End => {
                self.keep();
                self.awaits_a_move = false;
                if let Some(fork) = self.forks.pop() {
                    self.here = fork;
                }
            }
        }
    }

    fn play(&mut self, name: &str, written: Option<Written>) {
        if !std::mem::take(&mut self.awaits_a_move) {
            self.keep_note();
        }
        let turn = if self.is_mirrored { Symmetry::MirrorRows } else { Symmetry::Identity };
        let turned = written.map(|own| Written { played: own.played.turned(turn), ..own });
        if turned.is_none_or(|own| transcript::play(&mut self.here.line, &[own]).is_err()) {
            self.here.is_broken = true;
            self.has_an_illegal_move = true;
            self.note += &format!("\nNot legal: {name}");
        }
    }

    fn keep_note(&mut self) {
        if !self.note.is_empty() {
            self.variations.add_note(&self.here.line, &std::mem::take(&mut self.note));
        }
    }

    fn keep(&mut self) {
        self.keep_note();
        self.variations.add(self.here.line.clone());
    }
}

impl Record {
    /// The record of a main line, with the variations and comments of its whole text.
    pub(super) fn annotated(self, tokens: Vec<Token>) -> Result<Record, Fault> {
        if tokens.iter().all(|token| matches!(token, Token::Turn(..))) {
            return Ok(self);
        }
        let mut annotator = Annotator {
            variations: Variations::new(self.game.clone()),
            is_mirrored: self.assumed == Some(transcript::MIRRORED),
            here: Place { line: self.game.prefix(0), is_broken: false },
            forks: Vec::new(),
            note: String::new(),
            awaits_a_move: false,
            has_an_illegal_move: false,
        };
        for token in tokens {
            annotator.take(token);
            if annotator.variations.lines().len() > MOST_LINES {
                let cause = format!("this game has more than {MOST_LINES} variations");
                return Err(Fault::new(self.offset..self.offset, cause, "save fewer of them"));
            }
        }
        annotator.keep();
        let Annotator { variations, has_an_illegal_move, .. } = annotator;
        let says_more = !variations.is_bare() || *variations.main_line() != self.game;
        Ok(Record {
            variations: says_more.then(|| variations.into()),
            assumed: self.assumed.or(has_an_illegal_move.then_some(NOT_LEGAL)),
            ..self
        })
    }
}

/// A turn as it is written, with what could have been played in its place.
pub(super) struct NestedTurn<'a> {
    pub ply: Ply,
    /// Counted from 0, with the passes.
    pub number: usize,
    pub note: Option<&'a str>,
    pub variations: Vec<Vec<NestedTurn<'a>>>,
}

/// All that PGN and SGF can say of a game.
#[derive(Clone, Debug)]
pub(crate) struct Annotated {
    pub game: Game,
    /// Its main line begins with the game.
    pub variations: Variations,
    pub tags: Tags,
}

impl Annotated {
    /// Variations that are not this game's are left out.
    pub fn new(game: &Game, variations: Option<&Variations>, tags: &Tags) -> Annotated {
        let own = variations.filter(|own| own.main_line().begins_with(game)).cloned();
        let variations = own.unwrap_or_else(|| Variations::new(game.clone()));
        Annotated { game: game.clone(), variations, tags: tags.clone() }
    }

    /// If the main line goes on past the game's end, that is a variation which starts with the last
    /// move again.
    pub(super) fn turns(&self) -> Vec<NestedTurn<'_>> {
        let Annotated { game, variations, .. } = self;
        let mut turns = variations.turns_of(game, 0, true);
        let goes_on = variations.main_line().squares().count() > game.squares().count();
        if let Some(before) = game.before_last_move().filter(|_| goes_on) {
            let last = before.moves().len();
            let mut sequel = variations.turns_of(variations.main_line(), last, false);
            sequel[0].note = None;
            turns[last].variations.insert(0, sequel);
        }
        turns
    }

    pub(super) fn first_note(&self) -> Option<&str> {
        self.variations.note(&self.game.prefix(0))
    }
}

impl Variations {
    fn turns_of(&self, line: &Game, from: usize, is_main: bool) -> Vec<NestedTurn<'_>> {
        let mut so_far = line.prefix(from);
        let mut turns = Vec::new();
        for (number, &played) in line.moves().iter().enumerate().skip(from) {
            // A variation's first move has its rivals in the line above.
            let rivals =
                if is_main || number > from { self.continuations(&so_far) } else { Vec::new() };
            let rivals = rivals.into_iter().filter(|&rival| rival != played);
            let lines =
                rivals.filter_map(|rival| self.through(&so_far.clone().followed_by([rival])));
            let variations = lines.map(|line| self.turns_of(line, number, false)).collect();
            let ply = so_far.push(played);
            let note = self.note(&so_far).filter(|_| played != Move::Pass);
            turns.push(NestedTurn { ply, number, note, variations });
        }
        turns
    }
}
