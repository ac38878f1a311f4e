//! The player's archive of games.

use super::prelude::*;
use crate::{message::ArchiveMessage, notation::one_line_of, opening::GameFilter};

pub(super) fn say(message: &ArchiveMessage, face: Face) -> Text {
    use ArchiveMessage::*;
    match (message, face) {
        (Games { here, of_the_player, in_all, filter }, _) => {
            let score = of_the_player.percentage().map(|share| text!(" They scored {share}% in those.", share));
            text!("{here} of {} went on from here.{}", chosen_games(filter, *in_all), score.unwrap_or_default(), here)
        }
        (HowToName, Face::Browser) => {
            "To see what people have played, open files of games here, from the menu. They are kept as your archive.".into()
        }
        (HowToName, _) => {
            "To see what people have played, name your archive once: outflank openings --games FOLDER".into()
        }
        (NoGameHere, _) => "No game of these went on from here.".into(),
        (Trouble(why), _) => text!("Not all of your archive could be read: {why}", why),
        (Kept(games), _) => text!("Your archive is now these {}.", counted(*games, "game")),
        (AskWhose, _) => "Whose games?".into(),
        (AboutWhose, _) => "A name, a colour and years, or some of those: Ann Lee as White 2015-2025. Or all.".into(),
        (ReportNeedsAPlayer, _) => "Choose one player's games first.".into(),
        (SideNeedsAPlayer, _) => "Name a player too, since every game has both colours.".into(),
    }
}

pub(super) fn names_of(players: &[String]) -> Text {
    and(players.iter().map(|name| one_line_of(name)))
}

/// "Ann Lee's 40 games as Black since 2015"
fn chosen_games(GameFilter { players, side, years }: &GameFilter, count: usize) -> Text {
    let whose = if players.is_empty() { "your archive".into() } else { names_of(players) };
    let side = side.map_or(Text::EMPTY, |side| text!(" as {side}", side));
    let years = match *years {
        None => Text::EMPTY,
        Some((0, last)) => text!(" up to {last}", last),
        Some((first, u16::MAX)) => text!(" since {first}", first),
        Some((first, last)) if first == last => text!(" of {first}", first),
        Some((first, last)) => text!(" from {first} to {last}", first, last),
    };
    text!("{whose}'s {}{side}{years}", counted(count, "game"), whose, side, years)
}
