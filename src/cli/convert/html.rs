//! The page that plays and prints.

use std::{io, time::Duration};

use super::{Args, MOST_FIGURES};
use crate::{
    cli::{material, prelude::*, status::reporting_errors},
    message::ReportMessage,
    notation::{Origin, ReadError, one_line_of},
    page::{self, PageRequest, Unrecorded, WrittenPage},
    plain::Spinner,
};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);

pub(super) fn print(args: &Args, env: &Env) -> Result<Status, Failure> {
    let (materials, mut status) = reporting_errors(material::read_all(&args.input, args.ply, env));
    if materials.len() > MOST_FIGURES {
        let cause = format!(
            "a page holds at most {MOST_FIGURES} puzzles and lessons, and here are {}",
            materials.len()
        );
        let help = "choose some, as with `outflank list --count 30 --json`";
        return Err(ReadError::new(Origin::named("--to html"), cause, help).into());
    }
    let request = PageRequest {
        title: args.title.as_deref().map(one_line_of),
        with_answers: args.answers,
        patience: args.timeout.unwrap_or(DEFAULT_TIMEOUT),
    };
    let spinner = Spinner::start();
    let WrittenPage { html, left_out, notes } =
        page::write(&materials, &request).map_err(io::Error::other)?;
    drop(spinner);
    for (origin, why) in left_out {
        let (message, own) = match why {
            Unrecorded::Unsound(message) => (words(*message), Status::Unmet),
            Unrecorded::Stopped(why) => {
                (words(ReportMessage::NoTimeToRecord(origin, why)), Status::OutOfTime)
            }
        };
        warn(message);
        status = status.max(own);
    }
    for note in notes {
        warn(words(note));
    }
    say_all(html)?;
    Ok(status)
}
