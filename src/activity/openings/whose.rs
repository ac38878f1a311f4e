//! Which of an archive's games a player means by what they type.

use crate::{
    activity::{Surveying, Whose, prelude::*},
    game::{GameRecord, Subject},
    message::ArchiveMessage,
    notation::{Origin, side_named},
    opening::{Archive, GameFilter},
};

/// Names with semicolons between them, then perhaps a colour, and years anywhere.
pub(super) fn games_meant(typed: &str, archive: &Archive) -> Result<Archive, Message> {
    let mut words =
        Vec::from_iter(typed.split_whitespace().filter(|word| !word.eq_ignore_ascii_case("all")));
    let years = words.iter().find_map(|word| GameFilter::years_in(word.trim_end_matches(',')));
    words.retain(|word| GameFilter::years_in(word.trim_end_matches(',')).is_none());
    let of = |words: &[&str], side| {
        let names = words.join(" ");
        let players = names.split_terminator(';').map(|name| name.trim().into()).collect();
        archive.filtered(GameFilter { players, side, years })
    };
    let colour = |word: &str| side_named(word.trim_end_matches(',')).filter(|_| word.len() > 2);
    let chosen = match words[..] {
        [only] | ["as", only] if colour(only).is_some() => {
            return Err(ArchiveMessage::SideNeedsAPlayer.into());
        }
        [ref name @ .., "as", last] if colour(last).is_some() => of(name, colour(last)),
        // Some people are called White.
        [ref name @ .., last] if colour(last).is_some() => {
            of(&words, None).or_else(|_| of(name, colour(last)))
        }
        _ => of(&words, None),
    };
    Ok(chosen?)
}

/// What would be typed for it.
pub(super) fn answer_for(GameFilter { players, side, years }: &GameFilter) -> String {
    let year =
        |year: u16| if (1..u16::MAX).contains(&year) { year.to_string() } else { String::new() };
    let side = side.map(|side| format!(" as {side}")).unwrap_or_default();
    let years =
        years.map(|(first, last)| format!(" {}-{}", year(first), year(last))).unwrap_or_default();
    format!("{}{side}{years}", players.join("; ")).trim().into()
}

pub(super) fn report_on(archive: &Archive, world: &mut World) -> Result<Surveying, Message> {
    let [player] = &archive.filter.players[..] else {
        return Err(ArchiveMessage::ReportNeedsAPlayer.into());
    };
    let subject = |visit| {
        let (line, side) = archive.game_of(visit);
        let record = GameRecord::new(line, archive.tags_of(visit).clone(), Origin::pasted());
        Some(Subject { record, side: side? })
    };
    let subjects = archive.all().filter_map(subject).collect();
    Ok(Surveying::start(Whose::Opponent(player.clone()), subjects, world))
}
