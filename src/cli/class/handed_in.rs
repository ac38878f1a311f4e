//! What pupils hand in: results from the page, and exports of their progress.

use std::{collections::HashMap, fs::File, io, path::Path};

use mailparse::{MailHeaderMap, ParsedMail, parse_mail};

use super::roll::Pupil;
use crate::{
    cli::{options::note_charset, prelude::*},
    message::{ClassMessage, Mark},
    notation::{Origin, ReadError, Source, bytes_of, one_line_of, unreadable},
    page::{Exercise, PupilResult, read_results},
    store::{Export, inputs_in},
};

/// A mail is looked for inside so many others.
const MOST_FORWARDS: u8 = 5;

/// Whether an input is plainly a pupil's, and not more of the set.
pub(super) fn is_handed_in(input: &str) -> bool {
    let is_a_pupils =
        |text: &Source| !read_results(text.text()).is_empty() || Export::parse(text.text()).is_ok();
    input == "-" || texts_in(input).iter().flatten().any(is_a_pupils)
}

pub(super) fn pupils_in(input: &str, exercises: &[Exercise]) -> Vec<Result<Pupil, ReadError>> {
    let read = |text: Result<Source, ReadError>| match text {
        Ok(text) if is_json(&text) => vec![pupil_of_export(&text, exercises)],
        Ok(text) => pupils_of_results(&text, exercises),
        Err(error) => vec![Err(error)],
    };
    texts_in(input).into_iter().flat_map(read).collect()
}

fn is_json(text: &Source) -> bool {
    text.text().trim_start().starts_with('{') && read_results(text.text()).is_empty()
}

fn texts_in(input: &str) -> Vec<Result<Source, ReadError>> {
    let path = Path::new(input);
    let origin = if input == "-" { Origin::named("standard input") } else { Origin::of(path) };
    let bytes = match input {
        "-" => bytes_of(&origin, io::stdin()),
        _ if path.is_dir() => {
            return match inputs_in(path) {
                Ok(files) => files.iter().flat_map(|file| texts_in(file)).collect(),
                Err(error) => vec![Err(error)],
            };
        }
        _ if !path.exists() && !read_results(input).is_empty() => {
            return vec![Ok(Source::new(Origin::argument(), input))];
        }
        _ => File::open(path)
            .map_err(|error| unreadable(origin.clone(), &error))
            .and_then(|file| bytes_of(&origin, file)),
    };
    match bytes.as_deref().map(|bytes| (bytes, parts_of_mail(bytes, &origin))) {
        Ok((bytes, parts)) if parts.is_empty() => vec![Source::read(origin, bytes)],
        Ok((_, parts)) => parts.into_iter().map(Ok).collect(),
        Err(error) => vec![Err(error.clone())],
    }
}

/// The parts that hold results or an export, in a saved mail or a whole mailbox.
fn parts_of_mail(bytes: &[u8], origin: &Origin) -> Vec<Source> {
    let mut mails: Vec<Vec<u8>> = vec![Vec::new()];
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        match mails.last_mut() {
            Some(_) if bytes.starts_with(b"From ") && line.starts_with(b"From ") => {
                mails.push(Vec::new())
            }
            Some(mail) => mail.extend(line),
            None => {}
        }
    }
    let is_in_a_box = mails.len() > 1;
    let is_mail =
        |mail: &ParsedMail| is_in_a_box || mail.headers.get_first_header("Content-Type").is_some();
    let mails = mails.iter().filter_map(|mail| parse_mail(mail).ok()).filter(is_mail);
    mails.flat_map(|mail| texts_of(&mail, origin, MOST_FORWARDS)).collect()
}

fn texts_of(part: &ParsedMail, origin: &Origin, forwards: u8) -> Vec<Source> {
    let mut inner = part.subparts.iter().map(|inner| texts_of(inner, origin, forwards));
    let body = part.get_body_raw().unwrap_or_default();
    let text = match part.ctype.mimetype.as_str() {
        // Each of these says the same.
        "multipart/alternative" => {
            return inner.find(|texts| !texts.is_empty()).unwrap_or_default();
        }
        _ if !part.subparts.is_empty() => return inner.flatten().collect(),
        "message/rfc822" if forwards > 0 => {
            return parse_mail(&body)
                .map_or(Vec::new(), |mail| texts_of(&mail, origin, forwards - 1));
        }
        _ if part.ctype.params.contains_key("charset") => {
            part.get_body().ok().map(|text| Source::new(origin.clone(), &text))
        }
        _ => Source::read(origin.clone(), &body[..]).ok(),
    };
    Vec::from_iter(text.filter(|text| is_json(text) || !read_results(text.text()).is_empty()))
}

fn pupils_of_results(source: &Source, exercises: &[Exercise]) -> Vec<Result<Pupil, ReadError>> {
    let results = read_results(source.text());
    if results.is_empty() {
        let help = "a result starts with \"outflank result\", and an export comes from `outflank stats --export`";
        return vec![Err(ReadError::new(
            source.origin().clone(),
            "there is no result in this",
            help,
        ))];
    }
    note_charset(source.origin(), source.guessed_charset);
    let pupil = |(start, read): (usize, Result<PupilResult, _>)| {
        pupil_of(read.map_err(|fault| source.error(fault))?, source.origin_at(start), exercises)
    };
    results.into_iter().map(pupil).collect()
}

fn pupil_of(
    result: PupilResult,
    origin: Origin,
    exercises: &[Exercise],
) -> Result<Pupil, ReadError> {
    let PupilResult { pupil, marks: given } = result;
    let mut marks = vec![None; exercises.len()];
    let mut unknown = 0;
    for (&code, &mark) in &given {
        let places =
            Vec::from_iter((0..exercises.len()).filter(|&at| exercises[at].codes.has(code)));
        unknown += usize::from(places.is_empty());
        // A puzzle may be in the set twice.
        if places.iter().all(|&at| exercises[at].codes.long == exercises[places[0]].codes.long) {
            places.into_iter().for_each(|at| marks[at] = Some(mark));
        } else {
            let numbers = places.iter().map(|&at| exercises[at].number.clone()).collect();
            warn(words(ClassMessage::Ambiguous { pupil: pupil.clone(), numbers }));
        }
    }
    if unknown == given.len() && unknown > 0 {
        let cause = format!("the result of {pupil} is for another set");
        return Err(ReadError::new(origin, cause, "give the pack that their page was made from"));
    } else if unknown > 0 {
        warn(words(ClassMessage::Unmatched { pupil: pupil.clone(), count: unknown }));
    }
    Ok(Pupil { name: pupil, marks, origin, attempts: None })
}

/// An export has no name in it, so the pupil is called after the file.
fn pupil_of_export(source: &Source, exercises: &[Exercise]) -> Result<Pupil, ReadError> {
    let refusal = |cause: String, help| ReadError::new(source.origin().clone(), cause, help);
    let export = Export::parse(source.text())
        .map_err(|why| refusal(why, "it may have been cut off; ask for it again"))?;
    let mut by_identity = HashMap::<&str, Mark>::new();
    for entry in export.attempts() {
        let mark = by_identity.entry(&entry.identity).or_default();
        if !mark.solved {
            let misses = mark.misses.saturating_add(entry.misses);
            // Another attempt has the same hints.
            *mark = Mark { solved: entry.solved, misses, hints: mark.hints.max(entry.hints) };
        }
    }
    let mark_of =
        |exercise: &Exercise| by_identity.get(exercise.puzzle?.identity().as_str()).copied();
    let marks = Vec::from_iter(exercises.iter().map(mark_of));
    if marks.iter().all(Option::is_none) {
        let cause = "this export has no attempt at any puzzle of the set";
        return Err(refusal(cause.into(), "the pupil solves them with `outflank puzzle PACK`"));
    }
    let stem = Path::new(source.name()).file_stem().unwrap_or_default();
    Ok(Pupil {
        name: one_line_of(&stem.to_string_lossy()),
        marks,
        origin: source.origin().clone(),
        attempts: Some(
            export.attempts().iter().map(|entry| (entry.finished_at, entry.serial)).collect(),
        ),
    })
}
