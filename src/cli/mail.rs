//! What pupils hand in by mail.

use mailparse::{MailHeaderMap, ParsedMail, parse_mail};

use crate::{
    notation::{Origin, Source},
    teaching::{has_results, is_export},
};

/// A mail is looked for inside so many others.
const MOST_FORWARDS: u8 = 5;

/// The bytes may be one saved mail, or a mailbox, in which a "From " line comes before each mail.
pub(super) fn texts_in_mails(bytes: &[u8], origin: &Origin) -> Vec<Source> {
    if !bytes.starts_with(b"From ") {
        let has_a_type =
            |mail: &ParsedMail| mail.headers.get_first_header("Content-Type").is_some();
        let mail = parse_mail(bytes).ok().filter(has_a_type);
        return mail.map_or(Vec::new(), |mail| texts_in_part(&mail, origin, MOST_FORWARDS));
    }
    let lines = Vec::from_iter(bytes.split_inclusive(|&byte| byte == b'\n'));
    let mails = Vec::from_iter(lines.split(|line| line.starts_with(b"From ")).map(<[_]>::concat));
    let mails = mails.iter().filter_map(|mail| parse_mail(mail).ok());
    mails.flat_map(|mail| texts_in_part(&mail, origin, MOST_FORWARDS)).collect()
}

fn texts_in_part(part: &ParsedMail, origin: &Origin, forwards: u8) -> Vec<Source> {
    let mut inner = part.subparts.iter().map(|inner| texts_in_part(inner, origin, forwards));
    let body = part.get_body_raw().unwrap_or_default();
    let text = match part.ctype.mimetype.as_str() {
        // These parts are one message in several formats, so one of them is enough.
        "multipart/alternative" => {
            return inner.find(|texts| !texts.is_empty()).unwrap_or_default();
        }
        _ if !part.subparts.is_empty() => return inner.flatten().collect(),
        "message/rfc822" if forwards > 0 => {
            return parse_mail(&body)
                .map_or(Vec::new(), |mail| texts_in_part(&mail, origin, forwards - 1));
        }
        _ if part.ctype.params.contains_key("charset") => {
            part.get_body().ok().map(|text| Source::new(origin.clone(), &text))
        }
        _ => Source::read(origin.clone(), &body[..]).ok(),
    };
    Vec::from_iter(text.filter(|text| is_export(text.text()) || has_results(text.text())))
}
