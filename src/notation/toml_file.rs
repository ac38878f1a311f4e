//! What outflank's own TOML files share: a version, and errors that point at the key.

use std::ops::Range;

use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, Error},
};
use toml::{
    Spanned,
    de::{DeTable, DeValue, ValueDeserializer},
};
use toml_parser::lexer::TokenKind;

use super::{Fault, closest};

const LONGEST_TEXT: usize = 20_000;
/// The parser takes up to 700 bytes for each key, value or mark of what it is given at once.
const MOST_TOKENS: usize = 500_000;

/// Keys, each with what people call it instead.
const SYNONYMS: [(&str, &[&str]); 15] = [
    ("author", &["by", "composer", "creator"]),
    ("board", &["position", "diagram", "fen", "grid"]),
    ("goal", &["task", "aim", "objective", "stipulation"]),
    ("hint", &["tip", "clue"]),
    ("kind", &["type"]),
    ("moves", &["game", "transcript"]),
    ("notes", &["comment", "comments", "description", "explanation"]),
    ("explain", &["explanation", "notes", "comment"]),
    ("options", &["choices", "answers"]),
    ("rating", &["difficulty", "level", "elo", "grade"]),
    ("solution", &["answer", "key", "line"]),
    ("text", &["question", "prompt", "description"]),
    ("themes", &["tags", "tag", "ideas", "motifs", "topic"]),
    ("title", &["name", "heading"]),
    ("to_move", &["turn", "side", "player", "colour", "color"]),
];

/// A table or any other value, with its place in the file.
pub(crate) type Value<'a> = Spanned<DeValue<'a>>;

/// Parses a file and takes out its `format`, which may be at most `newest`.
pub(crate) fn parse(text: &str, newest: u32) -> Result<DeTable<'_>, Fault> {
    let mut table = parse_as_written(text)?;
    take_format(&mut table, newest)?;
    table.values().try_for_each(check_length)?;
    Ok(table)
}

pub(crate) fn parse_as_written(text: &str) -> Result<DeTable<'_>, Fault> {
    if text.len() > MOST_TOKENS && toml_parser::Source::new(text).lex().nth(MOST_TOKENS).is_some() {
        let cause = format!("this has over {MOST_TOKENS} keys, values and marks");
        return Err(Fault::new(0..0, cause, "only a pack of [[puzzle]] tables can be larger"));
    }
    Ok(DeTable::parse(text).map_err(|error| syntax_fault(&error, text))?.into_inner())
}

/// Every place where a text is not valid TOML, and the first on each line only.
pub(crate) fn syntax_faults(text: &str) -> Vec<Fault> {
    if parse_as_written(text).is_ok() || text.len() > MOST_TOKENS {
        return Vec::new();
    }
    let (_, errors) = DeTable::parse_recoverable(text);
    let mut faults = Vec::from_iter(errors.iter().map(|error| syntax_fault(error, text)));
    faults.sort_by_key(|fault| fault.span.start);
    let is_on_the_line_of = |later: &mut Fault, earlier: &mut Fault| {
        text.get(earlier.span.start..later.span.start).is_none_or(|between| !between.contains('\n'))
    };
    faults.dedup_by(is_on_the_line_of);
    faults
}

/// Where each line `[[name]]` of a text starts, so that its tables can be parsed one at a time.
pub(crate) fn table_starts(text: &str, name: &str) -> Vec<usize> {
    let mut starts = Vec::new();
    if !text.contains("[[") {
        return starts;
    }
    // The lexer knows a line break from one inside a string.
    let breaks =
        toml_parser::Source::new(text).lex().filter(|token| token.kind() == TokenKind::Newline);
    for start in [0].into_iter().chain(breaks.map(|token| token.span().end())) {
        let inside = text[start..].trim_start_matches([' ', '\t']).strip_prefix("[[");
        let parts =
            inside.and_then(|inside| inside.trim_start_matches(' ').split_at_checked(name.len()));
        if parts.is_some_and(|(key, rest)| {
            key.eq_ignore_ascii_case(name) && rest.trim_start_matches(' ').starts_with("]]")
        }) {
            starts.push(start);
        }
    }
    starts
}

/// For `deserialize_with`: takes a value however it is capitalised or quoted.
pub(crate) fn forgiving<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    deserializer: D,
) -> Result<T, D::Error> {
    let value = toml::Value::deserialize(deserializer)?;
    value.clone().try_into().or_else(|refusal: toml::de::Error| {
        let meant = other_spellings(&value).into_iter().find_map(|other| other.try_into().ok());
        meant.ok_or_else(|| D::Error::custom(refusal.message()))
    })
}

fn other_spellings(value: &toml::Value) -> Vec<toml::Value> {
    let Some(text) = value.as_str().map(str::trim) else {
        let is_plain = value.is_integer() || value.is_float() || value.is_datetime();
        let whole = value.as_float().filter(|number| number.fract() == 0.0);
        let text = is_plain.then(|| value.to_string().into());
        return whole.map(|number| (number as i64).into()).into_iter().chain(text).collect();
    };
    let lower = text.to_lowercase();
    let switch = match lower.as_str() {
        "true" | "yes" | "on" => Some(true),
        "false" | "no" | "off" => Some(false),
        _ => None,
    };
    let list = Vec::from_iter(text.split(',').map(str::trim).filter(|item| !item.is_empty()));
    let number = text.parse::<i64>().ok().map(Into::into);
    [lower.into(), list.into()].into_iter().chain(number).chain(switch.map(Into::into)).collect()
}

/// The parser has already refused deep nesting.
fn check_length(value: &Value) -> Result<(), Fault> {
    match value.get_ref() {
        DeValue::String(text) if text.len() > LONGEST_TEXT => Err(Fault::new(
            value.span(),
            format!("this text is over {LONGEST_TEXT} bytes long"),
            "shorten it",
        )),
        DeValue::Array(array) => array.iter().try_for_each(check_length),
        DeValue::Table(table) => table.values().try_for_each(check_length),
        _ => Ok(()),
    }
}

/// Puts the keys in lower case, since people capitalise them.
pub(crate) fn fold_keys(table: &mut DeTable) -> Result<(), Fault> {
    let capitalised: Vec<_> =
        table.keys().filter(|key| key.get_ref().contains(char::is_uppercase)).cloned().collect();
    for key in capitalised {
        let lower = Spanned::new(key.span(), key.get_ref().to_lowercase().into());
        let Some(value) = table.remove(&key) else { continue };
        let displaced = table.insert(lower, value);
        if displaced.is_some() {
            let cause = format!("`{}` is given twice", key.get_ref());
            return Err(Fault::new(key.span(), cause, "keep one"));
        }
    }
    Ok(())
}

pub(crate) fn take_format(table: &mut DeTable, newest: u32) -> Result<(), Fault> {
    fold_keys(table)?;
    let Some(value) = table.remove("format") else { return Ok(()) };
    let span = value.span();
    match forgiving::<_, u32>(ValueDeserializer::from(value)) {
        Ok(format) if format > newest => {
            let cause = format!(
                "this file is format {format}, and this outflank reads up to format {newest}"
            );
            Err(Fault::new(span, cause, "upgrade outflank to open it"))
        }
        Ok(1..) => Ok(()),
        _ => Err(Fault::new(
            span,
            "the format is a whole number from 1",
            format!("write format = {newest}"),
        )),
    }
}

/// The tables of an array such as `[[puzzle]]`, or the one table of `[puzzle]`.
pub(crate) fn tables(value: Value) -> Vec<Value> {
    let span = value.span();
    match value.into_inner() {
        DeValue::Array(array) => array.into_iter().collect(),
        other => vec![Spanned::new(span, other)],
    }
}

pub(crate) fn decode<T: DeserializeOwned>(value: Value) -> Result<T, Fault> {
    let whole = value.span();
    T::deserialize(ValueDeserializer::from(value)).map_err(|error| {
        let span = error.span().unwrap_or(whole);
        let message = error.message();
        // Serde lists the names between backticks: first the unknown one, then the known ones.
        let mut names = message.split('`').skip(1).step_by(2);
        match (message.split(' ').take(2).collect::<Vec<_>>().as_slice(), names.next()) {
            (["unknown", kind], Some(name)) => {
                let kind = if *kind == "field" { "key" } else { "value" };
                unknown(span, kind, name, names)
            }
            (["missing", _], Some(name)) => {
                Fault::new(span, format!("`{name}` is missing"), format!("add a line {name} = ..."))
            }
            _ => {
                let cause =
                    message.replace("u32", "a whole number").replace("usize", "a whole number");
                Fault::new(span, cause, "text goes in quotes, numbers without, and lists in [ ]")
            }
        }
    })
}

/// The fault for a name that is none of the known ones.
pub(crate) fn unknown<'a>(
    span: Range<usize>,
    kind: &str,
    name: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Fault {
    let known: Vec<&str> = known.into_iter().collect();
    let synonyms = SYNONYMS.iter().filter(|(meant, _)| known.contains(meant));
    let mut meanings =
        synonyms.filter(|(_, others)| others.contains(&name.to_lowercase().as_str()));
    let meant =
        meanings.next().map(|&(meant, _)| meant).or_else(|| closest(name, known.iter().copied()));
    let guess = meant.map(|meant| format!("did you mean `{meant}`? "));
    let help = format!("{}The {kind}s here are {}", guess.unwrap_or_default(), known.join(", "));
    Fault::new(span, format!("unknown {kind} `{name}`"), help)
}

fn syntax_fault(error: &toml::de::Error, text: &str) -> Fault {
    let span = error.span().unwrap_or(0..0);
    let from = text[..text.floor_char_boundary(span.start)].rfind('\n').map_or(0, |at| at + 1);
    let line = text[from..].lines().next().unwrap_or_default();
    let help = if line.contains(['“', '”', '‘', '’']) {
        "use straight quotes (\"), not curly ones"
    } else if error.message().contains("duplicate") {
        "give each key once; in a pack, start each puzzle with [[puzzle]]"
    } else {
        "each line is key = \"text\" or key = 1, and text of several lines goes between \"\"\" and \"\"\""
    };
    Fault::new(span, format!("not valid TOML: {}", error.message()), help)
}

/// A string, or a list of them joined with spaces.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "expected text in quotes, such as \"f5 d6\"")]
pub(crate) enum Words {
    Text(String),
    List(Vec<String>),
}

impl From<Words> for String {
    fn from(words: Words) -> String {
        match words {
            Words::Text(text) => text,
            Words::List(list) if list.len() == 8 && list.iter().all(|row| row.len() >= 8) => {
                list.join("\n")
            }
            Words::List(list) => list.join(" "),
        }
    }
}

/// Runs a reader on a value, and moves its fault to the right place in the file.
pub(crate) fn read_in<T>(
    value: &Spanned<impl Clone + Into<String>>,
    file: &str,
    read: impl FnOnce(&str) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let text: String = value.get_ref().clone().into();
    read(&text).map_err(|fault| {
        let found = file.get(value.span()).and_then(|raw| raw.find(&text));
        match found.filter(|_| !fault.span.is_empty()) {
            Some(at) => fault.shifted(value.span().start + at),
            None => Fault { span: value.span(), ..fault },
        }
    })
}
