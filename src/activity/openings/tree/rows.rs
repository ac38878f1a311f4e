//! The rows of the repertoire's list: its tree, its gaps, and the player's games.

use crate::{
    activity::prelude::*,
    board::{Game, Side},
    game::Subject,
    message::RepertoireMessage,
    notation::Tags,
    opening::Archive,
    practice::{Gap, Node, Now, Parting, Repertoire},
};

#[derive(Clone)]
pub(super) enum Row {
    Node(Node),
    Gap(Gap),
    Game(Tags, Parting),
    Add,
}

/// The latest first. A game whose first moves were given has not left anything.
pub(in crate::activity) fn partings_of(
    games: &[Subject],
    repertoire: &Repertoire,
) -> Vec<(Tags, Parting)> {
    let mut games = Vec::from_iter(games.iter().rev().filter(|game| game.record.given == 0));
    games.sort_by_cached_key(|game| std::cmp::Reverse(game.record.tags.year()));
    let partings = repertoire.partings(games.iter().map(|game| (&game.record.line, game.side)));
    let tagged =
        |(game, parting): (&&Subject, Option<Parting>)| Some((game.record.tags.clone(), parting?));
    games.iter().zip(partings).filter_map(tagged).collect()
}

pub(super) fn rows_of(
    repertoire: &Repertoire,
    archive: Option<&Archive>,
    games: &[Subject],
    now: Now,
) -> Vec<Row> {
    let mut rows = Vec::new();
    for side in Side::BOTH {
        rows.extend(repertoire.outline(side, now).into_iter().map(Row::Node));
        // An opponent's games tell what they play only where they have the other colour.
        let theirs = archive.and_then(|archive| archive.against(side));
        rows.extend(repertoire.gaps(side, theirs.as_ref()).into_iter().map(Row::Gap));
    }
    rows.extend(
        partings_of(games, repertoire).into_iter().map(|(tags, parting)| Row::Game(tags, parting)),
    );
    rows.push(Row::Add);
    rows
}

impl Row {
    /// The player's side, and the line that it shows.
    pub fn place(&self) -> Option<(Side, &Game)> {
        match self {
            Row::Node(Node { side, line, .. })
            | Row::Gap(Gap { side, line, .. })
            | Row::Game(_, Parting { side, line, .. }) => Some((*side, line)),
            Row::Add => None,
        }
    }

    /// Whether it ends with a move of the opponent's that has no answer.
    pub fn lacks_an_answer(&self) -> bool {
        match self {
            Row::Gap(_) => true,
            Row::Game(_, parting) => parting.left_by == Some(parting.side.other()),
            Row::Node(_) | Row::Add => false,
        }
    }

    pub fn listed_under(&self, above: Option<&Row>, opponents: &[String]) -> ListRow {
        let heading = match (self, above) {
            (Row::Node(node), _) => {
                (node.depth == 0).then(|| RepertoireMessage::Lines(node.side).into())
            }
            (Row::Gap(_), Some(Row::Gap(_))) | (Row::Game(..), Some(Row::Game(..))) => None,
            (Row::Gap(gap), _) => Some(RepertoireMessage::Gaps(gap.side, opponents.into()).into()),
            (Row::Game(..), _) => Some(RepertoireMessage::YourGames.into()),
            (Row::Add, _) => above.map(|_| Message::Nothing),
        };
        let text = match self.clone() {
            Row::Node(node) => RepertoireMessage::Row(node.into()),
            Row::Gap(gap) => RepertoireMessage::GapRow(gap.into()),
            Row::Game(tags, parting) => RepertoireMessage::PartingRow((tags, parting).into()),
            Row::Add => RepertoireMessage::AddRow,
        };
        ListRow { heading, ..ListRow::new(text) }
    }

    /// What is said beside the list.
    pub fn describe(&self, view: &mut View) {
        match self.clone() {
            Row::Node(node) => {
                view.state_all(Tone::Accent, node.note.clone().map(RepertoireMessage::AboutNote));
                view.state(Tone::Plain, RepertoireMessage::About(node.into()));
            }
            Row::Gap(gap) => view.state(Tone::Plain, RepertoireMessage::AboutGap(gap.into())),
            Row::Game(tags, parting) => {
                view.state(Tone::Plain, RepertoireMessage::AboutParting((tags, parting).into()))
            }
            Row::Add => view.state(Tone::Plain, RepertoireMessage::AboutAdding),
        }
    }
}
