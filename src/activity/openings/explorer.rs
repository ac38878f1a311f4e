//! The book's moves in any position, with their names and the games of the player's archive, and the
//! lists that lead on from there: named openings, a side, and the repertoire.

use super::drilling::Drilling;
use crate::{
    activity::{
        Analysing, SquareScore, exploring,
        picking::{BoardRow, Picking},
        prelude::*,
    },
    board::{Game, Side},
    message::{GameMessage, OpeningMessage},
    opening::{Archive, Sheet, names},
    practice::{Change, Chosen, Line, Now, Repertoire, starting_with_f5},
};

#[derive(Clone)]
pub(crate) struct Explorer {
    shown: Game,
    /// With the moves that going forward would play again.
    path: Game,
    archive: Option<Arc<Archive>>,
    sheet: Arc<Sheet>,
    repertoire: Repertoire,
    now: Now,
    notice: Option<(Tone, Message)>,
}

impl Explorer {
    pub fn new(line: Game, archive: Option<Arc<Archive>>, world: &World) -> Explorer {
        let shown = line.past_a_pass();
        Explorer {
            sheet: Sheet::at_the_end_of(&shown, archive.as_deref()).into(),
            path: shown.clone(),
            shown,
            archive,
            repertoire: world.progress().repertoire(),
            now: world.now(),
            notice: None,
        }
    }

    pub(super) fn saying(self, notice: (Tone, Message)) -> Explorer {
        Explorer { notice: Some(notice), ..self }
    }

    fn go_to(&mut self, line: Result<Game, Message>) {
        match line {
            Ok(line) => {
                if !self.path.begins_with(&line) {
                    self.path = line.clone();
                }
                self.sheet = Sheet::at_the_end_of(&line, self.archive.as_deref()).into();
                self.shown = line;
            }
            Err(why) => self.notice = Some((Tone::Bad, why)),
        }
    }

    /// Outside the book, the most played move stands in for the best.
    fn with_best_move(&self) -> Result<Game, Message> {
        let best = self.sheet.moves.first().filter(|best| best.is_known());
        let best = best.ok_or(OpeningMessage::NoBookMove)?;
        exploring::with_move(self.shown.clone(), best.square)
    }

    fn with_next_move(&self) -> Result<Game, Message> {
        let next = self.path.prefix(self.shown.moves().len() + 1);
        if next == self.shown { self.with_best_move() } else { Ok(next.past_a_pass()) }
    }

    fn scores(&self) -> Vec<SquareScore> {
        let best = self.sheet.moves.first().and_then(|best| best.discs());
        let scores = self.sheet.moves.iter().filter_map(|each| {
            let is_best = self.sheet.is_in_book && each.discs() == best;
            Some(SquareScore {
                square: each.square,
                discs: each.discs()?,
                is_exact: false,
                is_best,
            })
        });
        scores.collect()
    }

    fn act(&mut self, action: Action, world: &mut World) -> Flow {
        let list = match action {
            Action::NamedOpenings => Ok(named_openings(self.archive.clone())),
            Action::AddToRepertoire => add_opening(&self.shown, self.archive.clone(), world),
            Action::ShowRepertoire => repertoire(self.archive.clone(), world),
            Action::DrillRepertoire => {
                return Flow::Open(drill_repertoire(None, self.archive.clone(), world));
            }
            Action::Analyse => return Flow::open(Analysing::new(self.shown.clone())),
            Action::Leave => return Flow::Close,
            _ => return Flow::Stay,
        };
        match list {
            Ok(list) => return Flow::replace(list.in_place_of(self.clone())),
            Err(why) => self.notice = Some((Tone::Bad, why.into())),
        }
        Flow::Stay
    }
}

impl Activity for Explorer {
    fn address(&self) -> Option<Address> {
        Some(Spot::Openings.address().with_game(&self.shown))
    }

    fn view(&self) -> View {
        let position = self.shown.position();
        let mut view = View::new(OpeningMessage::Title(self.sheet.name), Prompt::ExploreOpenings);
        view.show(Board { scores: self.scores(), ..Board::of(self.shown.clone()) });
        view.tell_all(Tone::Accent, exploring::last_pass(&self.shown));
        if position.is_over() {
            view.tell(Tone::Strong, BoardMessage::Result(position));
        } else {
            view.tell(Tone::Plain, OpeningMessage::Moves(self.sheet.clone()));
            view.state(Tone::Quiet, OpeningMessage::AboutValues(self.sheet.clone()));
        }
        if let Some((here, archive)) = self.sheet.results.zip(self.archive.as_ref()) {
            view.tell(
                Tone::Background,
                OpeningMessage::Games { here: here.games, in_all: archive.len() },
            );
        }
        let own_moves = self.repertoire.moves_in(position);
        if !own_moves.is_empty() {
            view.tell(Tone::Accent, OpeningMessage::OwnMoves(own_moves));
        }
        view.state(
            Tone::Background,
            OpeningMessage::RepertoireState {
                lines: self.repertoire.lines.len(),
                due: self.repertoire.due(self.now),
                unlearnt: self.repertoire.unlearnt(),
            },
        );
        if let Some((tone, notice)) = self.notice.clone() {
            view.interrupt(tone, notice);
        }
        view.wanted = Wanted::Moves;
        view.offer_all(
            &[
                Action::NamedOpenings,
                Action::AddToRepertoire,
                Action::DrillRepertoire,
                Action::ShowRepertoire,
                Action::Analyse,
                Action::BestMove,
            ],
            Prominence::Main,
        );
        view.offer_all(
            &[
                Action::NextMove,
                Action::PreviousMove,
                Action::FirstMove,
                Action::Undo,
                Action::Redo,
            ],
            Prominence::Minor,
        );
        view.offer(Action::Leave, Prominence::Dormant);
        view
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        self.notice = None;
        let line = match command {
            Command::Play(square) => exploring::with_move(self.shown.clone(), square),
            Command::Load(text) => exploring::with_text(self.shown.clone(), &text),
            Command::Do(Action::BestMove) => self.with_best_move(),
            Command::Do(Action::NextMove | Action::Redo) => self.with_next_move(),
            Command::Do(Action::PreviousMove | Action::Undo) => {
                self.shown.before_last_move().ok_or(GameMessage::NothingToUndo.into())
            }
            Command::Do(Action::FirstMove) => Ok(self.shown.prefix(0).past_a_pass()),
            Command::Do(action) => return self.act(action, world),
            _ => return Flow::Stay,
        };
        self.go_to(line);
        Flow::Stay
    }

    fn resume(&mut self, world: &mut World) {
        self.repertoire = world.progress().repertoire();
        self.now = world.now();
    }
}

type SharedArchive = Option<Arc<Archive>>;

/// A row for each named opening, as it is usually written.
fn named_rows<A: Into<Box<dyn Activity>>>(
    open: impl Fn(Game, &mut World) -> A + Clone + 'static,
) -> Vec<BoardRow> {
    let mut all = Vec::from_iter(names::all());
    all.sort_by_key(|(name, _)| name);
    let row = |(name, line): &(&'static str, Game)| {
        let line = starting_with_f5(line)?;
        let open = open.clone();
        let label = OpeningMessage::NamedRow(name, line.clone());
        Some(BoardRow::new(label, line.clone(), move |world| open(line.clone(), world)))
    };
    all.into_iter().filter_map(row).collect()
}

fn named_openings(archive: SharedArchive) -> Picking {
    let rows = named_rows(move |line, world| Explorer::new(line, archive.clone(), world));
    Picking::new(OpeningMessage::NamedOpenings, rows)
}

fn new_lines(side: Side, opening: &Game, archive: &SharedArchive, world: &World) -> Vec<Line> {
    world.progress().repertoire().lines_for(side, opening, archive.as_deref())
}

fn additions(lines: &[Line], world: &mut World) -> Vec<Change> {
    lines.iter().map(|line| Change::line(line, world.stamp())).collect()
}

/// Returns how many lines it has brought.
fn add(
    side: Side,
    opening: &Game,
    archive: &SharedArchive,
    world: &mut World,
) -> Result<usize, Message> {
    let lines = new_lines(side, opening, archive, world);
    let changes = additions(&lines, world);
    world.save(changes).map(|()| lines.len())
}

/// The lines that another opening needs become that one's.
fn remove(
    side: Side,
    stem: &Game,
    archive: &SharedArchive,
    world: &mut World,
) -> Result<(), Message> {
    let repertoire = world.progress().repertoire();
    let own = repertoire.lines.iter().filter(|line| line.is_of(side, stem));
    let mut changes = Vec::from_iter(own.map(|line| Change::line_removed(line, world.stamp())));
    changes.extend(additions(&repertoire.shared_lines(side, stem, archive.as_deref()), world));
    world.save(changes)
}

/// Asks for which side an opening is.
fn which_side<A: Into<Box<dyn Activity>>>(
    opening: &Game,
    archive: &SharedArchive,
    world: &World,
    then: impl Fn(Side, &mut World) -> A + Clone + 'static,
) -> Picking {
    let row = |side| {
        let lines = new_lines(side, opening, archive, world).len();
        let then = then.clone();
        BoardRow::new(OpeningMessage::SideRow { side, lines }, opening.clone(), move |world| {
            then(side, world)
        })
    };
    Picking::new(OpeningMessage::WhichSide(opening.clone()), Side::BOTH.map(row).into())
        .noting(OpeningMessage::AboutLines)
}

fn add_opening(
    opening: &Game,
    archive: SharedArchive,
    world: &World,
) -> Result<Picking, OpeningMessage> {
    starting_with_f5(opening).ok_or(OpeningMessage::NotFromTheStart)?;
    let line = opening.clone();
    Ok(which_side(opening, &archive.clone(), world, move |side, world| {
        let notice = match add(side, &line, &archive, world) {
            Ok(lines) => (Tone::Good, OpeningMessage::Added { side, lines }.into()),
            Err(why) => (Tone::Bad, why),
        };
        Explorer::new(line.clone(), archive.clone(), world).saying(notice)
    }))
}

fn repertoire(archive: SharedArchive, world: &World) -> Result<Picking, OpeningMessage> {
    let row = |chosen: Chosen| {
        let Chosen { side, stem, .. } = chosen.clone();
        let line = stem.clone();
        let (games, archive) = (archive.clone(), archive.clone());
        let open = move |world: &mut World| Explorer::new(line.clone(), games.clone(), world);
        BoardRow::new(OpeningMessage::ChosenRow(chosen), stem.clone(), open).removed_by(
            move |world| {
                remove(side, &stem, &archive, world)?;
                Ok(repertoire(archive.clone(), world).ok())
            },
        )
    };
    let chosen = world.progress().repertoire().openings(world.now());
    if chosen.is_empty() {
        return Err(OpeningMessage::EmptyRepertoire);
    }
    Ok(Picking::new(OpeningMessage::Repertoire, chosen.into_iter().map(row).collect()))
}

/// Adds an opening to the repertoire, and drills it. With no side, it asks for one.
pub(crate) fn drill_opening(
    opening: &Game,
    side: Option<Side>,
    archive: SharedArchive,
    world: &mut World,
) -> Box<dyn Activity> {
    let Some(side) = side else {
        let line = opening.clone();
        return Box::new(which_side(opening, &archive.clone(), world, move |side, world| {
            drill_opening(&line, Some(side), archive.clone(), world)
        }));
    };
    let lines = new_lines(side, opening, &archive, world);
    let changes = additions(&lines, world);
    world.ledger.record(changes);
    Box::new(Drilling::new(Some(side), starting_with_f5(opening), world))
}

/// With nothing to drill yet, it asks for an opening.
pub(crate) fn drill_repertoire(
    side: Option<Side>,
    archive: SharedArchive,
    world: &mut World,
) -> Box<dyn Activity> {
    let lines = world.progress().repertoire().lines;
    if lines.iter().any(|line| side.is_none_or(|side| line.side == side)) {
        return Box::new(Drilling::new(side, None, world));
    }
    let rows = named_rows(move |line, world| drill_opening(&line, side, archive.clone(), world));
    Box::new(
        Picking::new(OpeningMessage::NamedOpenings, rows).noting(OpeningMessage::ChooseAnOpening),
    )
}
