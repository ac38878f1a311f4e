//! The openings in a report: how to meet an opponent's, or how the player has kept to their own.

use super::{Surveying, Whose};
use crate::{
    activity::{
        Explorer, Playing,
        openings::partings_of,
        picking::{BoardRow, Picking},
        prelude::*,
    },
    board::Game,
    game::{Scouting, Subject},
    message::SurveyMessage,
};

impl Surveying {
    pub(super) fn look_at_the_openings(&mut self, world: &World) {
        (self.scoutings, self.partings) = match &self.whose {
            Whose::Own(_) => {
                (Vec::new(), partings_of(&self.subjects, &world.progress().repertoire()))
            }
            Whose::Opponent(name) => {
                (Scouting::of(name, &self.subjects).into_iter().map(Arc::new).collect(), Vec::new())
            }
        };
    }

    pub(super) fn claim(&mut self, world: &World) {
        self.whose = match self.whose.clone() {
            Whose::Opponent(name) => Whose::Own(Some(name)),
            Whose::Own(name) => name.map_or(Whose::Own(None), Whose::Opponent),
        };
        self.look_at_the_openings(world);
    }

    /// Each opens in the explorer, with their games of that colour.
    pub(super) fn their_lines(&self) -> Option<Picking> {
        let name = self.whose.name()?;
        let mut rows = Vec::new();
        for scouting in &self.scoutings {
            let archive = Subject::archive_of(name, Some(scouting.side), &self.subjects);
            rows.extend(scouting.lines().map(|own| {
                let (line, archive) = (own.line.clone(), archive.clone());
                BoardRow::new(
                    SurveyMessage::TheirLine(own.clone().into()),
                    line.clone(),
                    move |world| Explorer::with_archive(line.clone(), archive.clone(), world),
                )
            }));
        }
        (!rows.is_empty())
            .then(|| Picking::new(SurveyMessage::TheirLines(name.into()), rows).staying())
    }

    pub(super) fn sparring(&self) -> Option<Picking> {
        let only_side = if let [only] = &self.scoutings[..] { Some(only.side) } else { None };
        let archive = Subject::archive_of(self.whose.name()?, only_side, &self.subjects)?;
        Playing::choice_from(&Game::default(), Some(&archive)).ok()
    }
}
