//! The repertoire as a tree to look through and to shape.

mod rows;

pub(in crate::activity) use rows::partings_of;
use rows::{Row, rows_of};

use super::{
    Explorer,
    adding::{Addition, named_openings},
    drilling::Drilling,
};
use crate::{
    activity::{
        notes, own_subjects,
        picking::{BoardRow, Picking},
        prelude::*,
        writing::{Content, Writing},
    },
    board::{Game, Side, Squares},
    game::Subject,
    message::{EditorMessage, RepertoireMessage},
    notation::ReadError,
    opening::Archive,
    practice::{DEPTHS, Line, Node, Note, Repertoire},
    puzzle::{Puzzle, read_pasted},
    solver::Stopped,
};

/// A gap is filled with an answer, the likeliest reply to that, and another answer.
const MOVES_FOR_A_GAP: usize = 3;

/// What is being asked about the chosen row.
#[derive(Clone, Copy)]
enum Query {
    Note,
    Depth,
    /// Whether to go on with a depth that takes moves off some lines.
    Cut(usize),
    Removal,
}

#[derive(Clone)]
pub(crate) struct RepertoireTree {
    archive: Option<Archive>,
    /// The player's own.
    games: Arc<[Subject]>,
    repertoire: Repertoire,
    rows: Vec<Row>,
    chosen: usize,
    query: Option<Query>,
    addition: Addition,
    shaping: Work<Result<Vec<Line>, Stopped>>,
    notice: Option<(Tone, Message)>,
}

impl RepertoireTree {
    /// With the games that were played here.
    pub fn new(archive: Option<Archive>, world: &World) -> RepertoireTree {
        RepertoireTree { chosen: 0, ..RepertoireTree::beside(own_subjects(world), archive, world) }
    }

    /// It opens at the first of these games.
    pub(in crate::activity) fn beside(
        games: Vec<Subject>,
        archive: Option<Archive>,
        world: &World,
    ) -> RepertoireTree {
        let mut tree = RepertoireTree {
            archive,
            games: games.into(),
            repertoire: Repertoire::default(),
            rows: Vec::new(),
            chosen: 0,
            query: None,
            addition: Addition::default(),
            shaping: Work::none(),
            notice: None,
        };
        tree.refresh(world);
        tree.chosen = tree.rows.iter().position(|row| matches!(row, Row::Game(..))).unwrap_or(0);
        tree
    }

    fn refresh(&mut self, world: &World) {
        self.repertoire = world.progress().repertoire();
        self.rows = rows_of(&self.repertoire, self.archive.as_ref(), &self.games, world.now());
        self.chosen = self.chosen.min(self.rows.len() - 1);
    }

    fn row(&self) -> &Row {
        &self.rows[self.chosen]
    }

    fn node(&self) -> Option<&Node> {
        if let Row::Node(node) = self.row() { Some(node) } else { None }
    }

    fn branch(&self) -> Repertoire {
        self.node().map(|node| self.repertoire.branch(node.side, &node.line)).unwrap_or_default()
    }

    fn add(&mut self, addition: Addition, world: &mut World) {
        let mut shaper = addition.shaper(self.archive.as_ref(), world);
        self.shaping = Work::start(world, move |solver| shaper.run(solver));
        self.addition = addition;
    }

    fn set_depth(&mut self, depth: usize, world: &mut World) {
        let new = self.branch();
        self.add(Addition { gone: new.lines.clone(), new, depth: Some(depth) }, world);
    }

    fn fill_the_gap(&mut self, world: &mut World) {
        let Some((side, line)) = self.row().place().filter(|_| self.row().lacks_an_answer()) else {
            return;
        };
        let depth = Some(line.squares().count() + MOVES_FOR_A_GAP);
        let line = Line::new(side, line.clone());
        self.add(Addition { depth, ..Addition::of_lines(vec![line]) }, world);
    }

    /// Unless the lines name their side, the player is asked for it.
    fn load(&mut self, text: &str, world: &mut World) -> Result<Flow, Message> {
        let records = Result::<Vec<Puzzle>, ReadError>::from_iter(read_pasted(text))?;
        let first = records.first().ok_or(EditorMessage::NothingToLoad)?;
        if let Some(addition) = Addition::of_records(&records, None)? {
            self.add(addition, world);
            return Ok(Flow::Stay);
        }
        let mut rows = Vec::new();
        let mut lines = 0;
        for side in Side::BOTH {
            let addition = Addition::of_records(&records, Some(side))?.unwrap_or_default();
            let tree = self.clone();
            lines = addition.new.lines.len();
            let open = move |world: &mut World| {
                let mut tree = tree.clone();
                tree.add(addition.clone(), world);
                tree
            };
            rows.push(BoardRow::new(RepertoireMessage::As(side), first.game.clone(), open));
        }
        let sides = Picking::new(RepertoireMessage::WhichSide(lines), rows);
        Ok(Flow::replace(sides.in_place_of(self.clone())))
    }

    /// For a game that left the repertoire, the lines that go through the place where it did.
    fn drill(&self, world: &mut World) -> Option<Drilling> {
        let (side, line) = self.row().place()?;
        let stem = match self.row() {
            Row::Node(_) => line.clone(),
            _ => line.before_last_move()?,
        };
        Some(Drilling::at_once(Some(side), Some(stem), world))
    }

    fn act(&mut self, action: Action, world: &mut World) -> Flow {
        match (action, self.row().place()) {
            (Action::Choose, Some((side, line))) => {
                let theirs = self.archive.as_ref().and_then(|archive| archive.against(side));
                return Flow::open(Explorer::with_archive(line.clone(), theirs, world));
            }
            (Action::Choose, None) => return Flow::open(named_openings(self.archive.clone())),
            (Action::DrillRepertoire, _) => {
                return self.drill(world).map_or(Flow::Stay, Flow::open);
            }
            (Action::AddToRepertoire, _) => self.fill_the_gap(world),
            (Action::WriteNote, _) => self.query = self.node().map(|_| Query::Note),
            (Action::SetDepth, _) => self.query = self.node().map(|_| Query::Depth),
            (Action::Remove, _) => self.query = self.node().map(|_| Query::Removal),
            (Action::WriteOut, _) if !self.repertoire.lines.is_empty() => {
                let title = world.written(RepertoireMessage::FileName);
                return Flow::open(Writing::new(&title, Content::Games(self.repertoire.trees())));
            }
            (Action::Leave, _) => return Flow::Close,
            _ => {}
        }
        Flow::Stay
    }

    fn carry_out(&mut self, command: Command, world: &mut World) -> Result<Flow, Message> {
        match (self.query.take(), command) {
            (_, Command::Do(Action::Leave)) if self.shaping.is_running() => {
                self.shaping = Work::none();
            }
            _ if self.shaping.is_running() => {}
            (Some(query), command) => self.take_answer(query, command, world)?,
            (None, Command::GoTo(at)) => self.chosen = at.min(self.rows.len() - 1),
            (None, Command::Load(text)) => return self.load(&text, world),
            (None, Command::Do(action)) => return Ok(self.act(action, world)),
            (None, _) => {}
        }
        Ok(Flow::Stay)
    }

    /// Unless the command settles the question, it is asked again.
    fn take_answer(
        &mut self,
        query: Query,
        command: Command,
        world: &mut World,
    ) -> Result<(), Message> {
        let Some(Node { side, line, note, .. }) = self.node().cloned() else { return Ok(()) };
        match (query, command) {
            (_, Command::Do(Action::Leave) | Command::Confirm(false)) => return Ok(()),
            (Query::Note, Command::Answer(typed)) => {
                let text = notes::answered(&typed, note.as_deref()).into();
                let stamp = world.stamp();
                world.save(world.progress().noting(&Note { side, line, text }, stamp))?;
            }
            (Query::Depth, Command::Answer(typed)) => {
                let depth = typed.trim().parse().ok().filter(|depth| DEPTHS.contains(depth));
                let Some(depth) = depth else {
                    self.query = Some(query);
                    return Err(RepertoireMessage::BadDepth.into());
                };
                match self.branch().longer_than(depth) {
                    0 => self.set_depth(depth, world),
                    _ => self.query = Some(Query::Cut(depth)),
                }
            }
            (Query::Cut(depth), Command::Confirm(true)) => self.set_depth(depth, world),
            (Query::Removal, Command::Confirm(true)) => {
                Addition { gone: self.branch().lines, ..Addition::default() }
                    .keep(Vec::new(), world)?;
            }
            _ => self.query = Some(query),
        }
        self.refresh(world);
        Ok(())
    }

    fn ask(&self, query: Query, node: &Node, view: &mut View) {
        match query {
            Query::Note => notes::ask(&node.line, node.note.as_deref(), view),
            Query::Depth => {
                let lengths =
                    self.branch().lines.into_iter().map(|line| line.moves.squares().count());
                let longest = lengths.max().unwrap_or_default().to_string();
                let question = RepertoireMessage::AskDepth(node.lines);
                view.ask(question, RepertoireMessage::AboutDepth, &longest);
            }
            Query::Cut(depth) => {
                let lines = self.branch().longer_than(depth);
                view.ask_to_confirm(RepertoireMessage::AskToCut { lines, depth });
            }
            Query::Removal => {
                view.tell(Tone::Strong, RepertoireMessage::Row(node.clone().into()));
                view.ask_to_confirm(RepertoireMessage::AskToRemove(node.lines));
            }
        }
    }

    fn list(&self, view: &mut View) {
        let opponents = self.archive.as_ref().map_or(&[][..], |archive| &archive.filter.players);
        let row = |at: usize| {
            self.rows[at].listed_under(at.checked_sub(1).map(|above| &self.rows[above]), opponents)
        };
        view.list(self.rows.len(), self.chosen, row);
        self.row().describe(view);
        let lacks_an_answer = self.row().lacks_an_answer();
        view.offer(Action::Choose, Prominence::Main);
        view.offer(Action::AddToRepertoire, Prominence::main_if(lacks_an_answer));
        view.offer(
            Action::DrillRepertoire,
            Prominence::main_if(self.row().place().is_some() && !lacks_an_answer),
        );
        view.offer_all(
            &[Action::WriteNote, Action::SetDepth, Action::Remove],
            Prominence::main_if(self.node().is_some()),
        );
        view.offer(Action::WriteOut, Prominence::main_if(!self.repertoire.lines.is_empty()));
    }
}

impl Activity for RepertoireTree {
    fn address(&self) -> Option<Address> {
        Some(Spot::OwnLines.address())
    }

    fn view(&self) -> View {
        let mut view = View::new(RepertoireMessage::Title, Prompt::ShapeRepertoire);
        let line = self.row().place().map_or(Game::default(), |(_, line)| line.clone());
        view.show(Board::without_overlays(line, Squares::NONE));
        match self.query.zip(self.node()) {
            _ if self.shaping.is_running() => view.prompt = Prompt::Thinking,
            Some((query, node)) => self.ask(query, node, &mut view),
            None => self.list(&mut view),
        }
        if let Some((tone, notice)) = self.notice.clone() {
            view.interrupt(tone, notice);
        }
        view.offer(Action::Leave, Prominence::Dormant);
        view
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        self.notice = None;
        self.carry_out(command, world).unwrap_or_else(|why| {
            self.notice = Some((Tone::Bad, why));
            Flow::Stay
        })
    }

    fn advance(&mut self, world: &mut World) -> Flow {
        if let Some(Ok(lines)) = self.shaping.finish() {
            let first = lines.first().cloned();
            self.notice = Some(match self.addition.keep(lines, world) {
                Ok(added) => (Tone::Good, RepertoireMessage::Reshaped(added).into()),
                Err(why) => (Tone::Bad, why),
            });
            self.refresh(world);
            let added = first.as_ref().map(|line| (line.side, &line.moves));
            let row = self.rows.iter().position(|row| added.is_some() && row.place() == added);
            self.chosen = row.unwrap_or(self.chosen);
        }
        Flow::Stay
    }

    fn resume(&mut self, world: &mut World) {
        self.refresh(world);
    }
}
