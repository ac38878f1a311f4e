//! People's names, which vary in accents, in case and in the order of their words.

use unicode_normalization::UnicodeNormalization;

use super::text::FIRST_JAPANESE;

/// In lower case and without accents, with a space for each mark.
fn plain(name: &str) -> String {
    let letter = |glyph: char| match glyph {
        '\u{300}'..='\u{36f}' | '\'' | '’' => None,
        'ø' => Some('o'),
        'ł' => Some('l'),
        'đ' => Some('d'),
        'ı' => Some('i'),
        _ if glyph.is_ascii_punctuation() => Some(' '),
        _ => Some(glyph),
    };
    if name.is_ascii() {
        return name.to_ascii_lowercase().chars().filter_map(letter).collect();
    }
    name.to_lowercase()
        .replace('ß', "ss")
        .replace('œ', "oe")
        .replace('æ', "ae")
        .nfkd()
        .filter_map(letter)
        .collect()
}

/// The same for every spelling of one name.
pub(crate) fn name_key(name: &str) -> String {
    let name = plain(name);
    // Japanese and Chinese names are written with a space or with none.
    let words = name
        .split_whitespace()
        .flat_map(|word| word.split_inclusive(|glyph| glyph >= FIRST_JAPANESE));
    let mut words = Vec::from_iter(words);
    words.sort_unstable();
    words.join(" ")
}

/// Whether a name has each word of what was typed, in any order.
pub(crate) fn name_fits(typed: &str, name: &str) -> bool {
    let name = plain(name);
    plain(typed).split_whitespace().all(|word| name.contains(word))
}
