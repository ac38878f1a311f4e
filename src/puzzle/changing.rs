//! What becomes of an author's words and labels when a puzzle is changed.

use super::{Library, Listing, Puzzle};
use crate::{
    board::{Squares, Symmetry},
    notation::{squares_named, with_squares_changed},
};

/// Words that a turn of the board can make false, and that cannot be put right.
const DIRECTIONS: [&str; 16] = [
    "file",
    "rank",
    "left",
    "right",
    "top",
    "bottom",
    "upper",
    "lower",
    "row",
    "column",
    "north",
    "south",
    "east",
    "west",
    "horizontal",
    "vertical",
];

const JAPANESE_DIRECTIONS: [&str; 4] = ["左", "右", "上辺", "下辺"];

impl Puzzle {
    fn words(&self) -> [&Option<String>; 3] {
        [&self.title, &self.hint, &self.notes]
    }

    fn reworded(self, reword: impl Fn(&str) -> String) -> Puzzle {
        let [title, hint, notes] = self.words().map(|text| text.as_deref().map(&reword));
        Puzzle { title, hint, notes, ..self }
    }

    /// With the squares that its title, hint and notes name turned.
    pub fn with_words_turned(self, symmetry: Symmetry) -> Puzzle {
        self.reworded(|text| with_squares_changed(text, |square| symmetry.square(square)))
    }

    /// With "Black" for "White" in its title, hint and notes, and the other way round.
    pub fn with_words_recoloured(self) -> Puzzle {
        let swapped = |piece: &str| {
            let word = piece.trim_end_matches(|glyph: char| !glyph.is_alphabetic());
            match word.to_lowercase().as_str() {
                "black" => in_the_case_of(word, "white") + &piece[word.len()..],
                "white" => in_the_case_of(word, "black") + &piece[word.len()..],
                _ => piece.into(),
            }
        };
        let in_japanese = |glyph| match glyph {
            '黒' => '白',
            '白' => '黒',
            _ => glyph,
        };
        self.reworded(|text| {
            let pieces = text.split_inclusive(|glyph: char| !glyph.is_alphabetic());
            String::from_iter(pieces.map(swapped)).chars().map(in_japanese).collect()
        })
    }

    /// The first word of its title, hint or notes that depends on which way the board lies.
    pub fn direction_named(&self) -> Option<&'static str> {
        let texts = self.words().into_iter().flatten();
        let mut words = texts.flat_map(|text| text.split(|glyph: char| !glyph.is_alphabetic()));
        words.find_map(|word| {
            let english = DIRECTIONS.into_iter().find(|own| own.eq_ignore_ascii_case(word));
            english.or(JAPANESE_DIRECTIONS.into_iter().find(|own| word.contains(own)))
        })
    }

    /// Without the sentences of its title, hint and notes that name a key that it no longer has.
    pub fn without_words_on(self, lost_keys: Squares) -> Puzzle {
        let is_true =
            |sentence: &&str| squares_named(sentence).all(|(_, at)| !lost_keys.contains(at));
        let kept = |text: Option<String>| {
            let text = text?;
            let sentences = sentences_of(&text);
            if sentences.iter().all(is_true) {
                return Some(text);
            }
            let rest = String::from_iter(sentences.into_iter().filter(is_true));
            Some(rest.trim().to_owned()).filter(|rest| !rest.is_empty())
        };
        Puzzle { title: kept(self.title), hint: kept(self.hint), notes: kept(self.notes), ..self }
    }

    /// Whether its title, hint or notes are not those of another.
    pub fn is_reworded_from(&self, old: &Puzzle) -> bool {
        self.words() != old.words()
    }

    /// In any orientation and for either colour. A goal where there was none is no change.
    pub fn is_the_same_problem_as(&self, old: &Puzzle) -> bool {
        self.identity() == Puzzle { goal: old.goal.or(self.goal), ..old.clone() }.identity()
    }

    /// If it is now another puzzle, it loses the rating, and an id that stood for the old one.
    pub fn changed_from(self, old: &Puzzle) -> Puzzle {
        if self.is_the_same_problem_as(old) {
            return self;
        }
        let is_reserved = |id: &String| {
            *id == old.stable_id()
                || Listing::find(id).is_some()
                || Library::shipped().find(id).is_some()
        };
        Puzzle { id: self.id.filter(|id| !is_reserved(id)), rating: None, ..self }
    }
}

/// The dot after a number, as in "4. e8", does not end a sentence.
fn sentences_of(text: &str) -> Vec<&str> {
    let is_a_number =
        |before: &str| before.rsplit(' ').next().is_some_and(|word| word.parse::<u32>().is_ok());
    let marks = text.match_indices(['.', '!', '?', '。']);
    let ends = marks.filter(|&(at, _)| !is_a_number(&text[..at])).map(|(at, mark)| at + mark.len());
    let mut start = 0;
    let mut sentences = Vec::new();
    for end in ends.chain([text.len()]) {
        sentences.push(&text[start..end]);
        start = end;
    }
    sentences
}

/// Each letter is a capital if the model's is.
fn in_the_case_of(model: &str, word: &str) -> String {
    let are_capitals = model.chars().map(char::is_uppercase).chain(std::iter::repeat(false));
    let cased = |(glyph, is_capital): (char, bool)| {
        if is_capital { glyph.to_ascii_uppercase() } else { glyph }
    };
    word.chars().zip(are_capitals).map(cased).collect()
}
