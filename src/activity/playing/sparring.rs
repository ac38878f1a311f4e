//! Games that start from any board, or against the openings of a real player.

use super::Playing;
use crate::{
    activity::{
        picking::{BoardRow, Picking},
        prelude::*,
    },
    board::{Game, Played, Ply, Side},
    game::{Level, Match, Precedent},
    message::{AnalysisMessage, GameMessage},
    opening::Archive,
};

impl Playing {
    /// The computer follows the games of an archive for as long as it can.
    pub fn sparring(game: Match, archive: Option<Archive>) -> Playing {
        let opponent = archive.as_ref().map(|archive| archive.filter.clone());
        Playing { archive, ..Playing::new(Match { opponent, ..game }) }
    }

    /// A row for each side and level. An archive that is one player's is sparred against.
    pub(in crate::activity) fn choice_from(
        line: &Game,
        archive: Option<&Archive>,
    ) -> Result<Picking, Message> {
        let position = line.position();
        if position.is_over() {
            return Err(AnalysisMessage::EndOfGame.into());
        }
        let archive = archive.filter(|archive| !archive.filter.players.is_empty());
        let row = |side: Side, level: Level| {
            let (line, archive) = (line.clone(), archive.cloned());
            BoardRow::new(AnalysisMessage::PlayOutRow(side, level), line.clone(), move |world| {
                let game = Match::new(line.clone(), side, level, world.random.u32(..));
                Playing::sparring(game, archive.clone())
            })
        };
        let theirs = archive.and_then(|archive| archive.filter.side);
        let sides = [position.to_move(), position.to_move().other()]
            .into_iter()
            .filter(|&side| Some(side) != theirs);
        let rows = sides.flat_map(|side| Level::all().map(move |level| row(side, level)));
        let first = if archive.is_some() { Level::CLUB } else { Level::STRONGEST };
        Ok(Picking::new(AnalysisMessage::PlayOut, rows.collect())
            .starting_at(usize::from(first.number()) - 1))
    }

    /// How often the opponent has played the computer's move, or once that their games have ended.
    pub(super) fn remark_on(&self, ply: Ply) -> Option<GameMessage> {
        let archive = self.archive.as_ref().filter(|_| ply.side() != self.game.player)?;
        let played = Played::of(ply.before, ply.played.square()?);
        if let Some(precedent) = Precedent::of(played, archive) {
            return Some(GameMessage::Precedent(precedent));
        }
        let moves = self.game.line.placed().skip(self.game.given).take_while(|&own| own != played);
        let last = moves.filter(|own| own.side() == played.side()).last();
        let has_just_left = last.is_none_or(|last| Precedent::of(last, archive).is_some());
        has_just_left.then_some(GameMessage::OutOfTheirGames(self.game.level))
    }
}
