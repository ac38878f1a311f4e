//! `text!`, which fills in a sentence as `format!` would, and keeps its squares as spans.

use super::text::{Spoken, Text};

/// Each `{}` takes the next argument. A `{name}` takes the argument that is that variable, and
/// those are listed last. Whether the places and the arguments match is checked when compiling.
macro_rules! text {
    ($template:literal $(, $argument:expr)* $(,)?) => {{
        const NAMES: &[&str] = &[$(stringify!($argument)),*];
        const _: () = assert!(
            $crate::words::template::fits($template, NAMES),
            "the places in this sentence do not match its arguments"
        );
        $crate::words::template::fill($template, NAMES, &[$(&$argument),*])
    }};
}
pub(super) use text;

pub(super) fn fill(template: &str, names: &[&str], arguments: &[&dyn Spoken]) -> Text {
    let mut text = Text::EMPTY;
    let mut unnamed = arguments.iter();
    let mut rest = template;
    while let Some((words, place)) = rest.split_once('{')
        && let Some((name, after)) = place.split_once('}')
    {
        text.push(words);
        let argument = match names.iter().rposition(|own| *own == name) {
            Some(at) => arguments.get(at),
            None => unnamed.next(),
        };
        if let Some(argument) = argument {
            text.push(argument);
        }
        rest = after;
    }
    text.push(rest);
    text
}

/// Whether every place has its argument, and every argument its place.
pub(super) const fn fits(template: &str, names: &[&str]) -> bool {
    let mut rest = template.as_bytes();
    let mut unnamed = 0;
    // One bit for each argument that a place has named.
    let mut named = 0_u32;
    while let [first, after @ ..] = rest {
        rest = after;
        if *first != b'{' {
            continue;
        }
        if closes_after(rest, b"") {
            unnamed += 1;
            continue;
        }
        let mut at = names.len();
        while at > 0 && !closes_after(rest, names[at - 1].as_bytes()) {
            at -= 1;
        }
        if at == 0 {
            return false;
        }
        named |= 1 << (at - 1);
    }
    // The `{}`s take the first arguments, so the names must have taken exactly the rest.
    named + (1 << unnamed) == 1 << names.len()
}

/// Whether `rest` starts with a name and a closing brace.
const fn closes_after(rest: &[u8], name: &[u8]) -> bool {
    match (rest, name) {
        ([b'}', ..], []) => true,
        ([own, rest @ ..], [wanted, name @ ..]) => *own == *wanted && closes_after(rest, name),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{board::testing::square, words::Span};

    #[test]
    fn a_square_stays_a_span_through_any_nesting_and_a_name_never_becomes_one() {
        let corner = square("a1");
        let prize = text!("the corner {corner}", corner);
        let spans = [Span::Words("b2 {} wins the corner ".into()), Span::Square(corner)];
        assert_eq!(text!("{} wins {prize}", "b2 {}", prize).spans(), spans);
    }

    #[test]
    fn a_sentence_whose_places_do_not_match_its_arguments_does_not_fit() {
        assert!(fits("{it} and {} and {it}", &["a.b()", "it"]));
        assert!(!fits("{it}", &["its"]));
        assert!(!fits("{} {}", &["one"]));
        assert!(!fits("{}", &["one", "two"]));
        assert!(!fits("{it} {}", &["it", "other"]));
    }
}
