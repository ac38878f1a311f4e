//! The analysis board: a score on every move, the reason for the last one, and a tree of variations.

mod page;
mod saving;
mod searches;

use searches::Searches;

use super::{
    Editing, Ending, Explorer, GameList, Playing, editing::new_puzzle, explained::Explained,
    exploring, prelude::*,
};
use crate::{
    board::{Game, Position},
    message::{AnalysisMessage, ArchiveMessage, EditorMessage, GameMessage},
    notation::{Annotated, Tags, Variations, transcript},
    practice::{AnalysisId, SavedAnalysis},
    puzzle::Puzzle,
    solver::Goal,
};

/// What the board is asking for.
enum Query {
    /// A name to save under, with the one that it suggests.
    Name(String),
    Note,
}

pub(crate) struct Analysing {
    variations: Variations,
    tags: Tags,
    /// The analysis as it was opened or last saved.
    kept: SavedAnalysis,
    stored_as: Option<AnalysisId>,
    /// The line from the root to the position on the board.
    shown: Game,
    /// The way forward: the line that the player last went back along.
    path: Game,
    /// A best line that is being stepped through, kept so that a new search does not change it.
    followed: Option<Game>,
    /// The tree and the line on the board before a removal, until the next change.
    before_removal: Option<(Variations, Game)>,
    searches: Searches,
    is_comparing: bool,
    query: Option<Query>,
    /// What the archive has on a position, once the archive has been read.
    games: Option<(Position, ArchiveMessage)>,
    notice: Option<(Tone, Message)>,
}

impl Analysing {
    /// At the end of a line.
    pub fn new(line: Game) -> Analysing {
        Analysing::within(line.clone(), line)
    }

    /// At a point of a longer game, which is the main line.
    pub(super) fn within(game: Game, shown: Game) -> Analysing {
        Analysing::of_game(Annotated::new(&game, None, &Tags::default()), shown)
    }

    /// The same with its variations, its notes and its players.
    pub fn of_game(
        Annotated { variations: written, tags, .. }: Annotated,
        shown: Game,
    ) -> Analysing {
        let mut variations = Variations::new(shown.prefix(0));
        variations.merge(&written);
        let shown = shown.past_a_pass();
        Analysing::of(None, SavedAnalysis { name: String::new(), variations, tags, shown })
    }

    pub fn saved((id, analysis): (AnalysisId, SavedAnalysis)) -> Analysing {
        Analysing::of(Some(id), analysis)
    }

    /// It is the saved analysis that has just these lines, if there is one.
    pub(super) fn of_tree(
        variations: Variations,
        tags: Tags,
        shown: Game,
        world: &World,
    ) -> Analysing {
        let mut all = world.progress().analyses().into_iter();
        let saved = all.find(|(_, saved)| saved.variations == variations);
        let opened = saved.map_or_else(|| Analysing::new(shown.clone()), Analysing::saved);
        Analysing { variations, tags, path: shown.clone(), shown, ..opened }
    }

    fn of(stored_as: Option<AnalysisId>, kept: SavedAnalysis) -> Analysing {
        Analysing {
            variations: kept.variations.clone(),
            tags: kept.tags.clone(),
            shown: kept.shown.clone(),
            path: kept.shown.clone(),
            kept,
            stored_as,
            followed: None,
            before_removal: None,
            searches: Searches::new(),
            is_comparing: false,
            query: None,
            games: None,
            notice: None,
        }
    }

    /// Each game has a name, and a point at which to open it. Of several, the player chooses one.
    #[cfg(feature = "program")]
    pub fn one_of(games: Vec<(Message, Annotated, Game)>) -> Box<dyn Activity> {
        use super::picking::{BoardRow, Picking};

        if let [(_, game, shown)] = &games[..] {
            return Box::new(Analysing::of_game(game.clone(), shown.clone()));
        }
        let row = |(name, game, shown): (Message, Annotated, Game)| {
            BoardRow::new(name, shown.clone(), move |_| {
                Analysing::of_game(game.clone(), shown.clone())
            })
        };
        Box::new(Picking::new(AnalysisMessage::Untitled, games.into_iter().map(row).collect()))
    }

    fn refuse(&mut self, why: impl Into<Message>) {
        self.notice = Some((Tone::Bad, why.into()));
    }

    fn explained(&self) -> Explained {
        Explained::of(self.searches.critique().map(|critique| &critique.account))
    }

    /// A game from another start cannot join the tree, so it gets a board of its own.
    fn load(&mut self, text: &str) -> Result<Flow, Message> {
        let loaded = exploring::with_text(self.shown.clone(), text)?;
        let line = loaded.game.clone().past_a_pass();
        if line.start() != self.variations.start() {
            return Ok(Flow::open(Analysing::of_game(loaded, line)));
        }
        if self.variations.main_line().moves().is_empty() {
            self.tags = loaded.tags;
        }
        self.variations.merge(&loaded.variations);
        self.go_to(line);
        Ok(Flow::Stay)
    }

    /// An ending asks for its best move. Before that, the editor finds a goal that can be proved.
    fn as_a_puzzle(&self, world: &World) -> Editing {
        let puzzle = new_puzzle(self.shown.clone(), world);
        let sheet = self.searches.sheet(self.shown.position());
        if !sheet.is_exact() && !sheet.is_an_ending() {
            return Editing::new(puzzle).saying(EditorMessage::KeyMayNotBeBest(sheet.best()));
        }
        let wins = sheet.moves.iter().filter(|each| each.value().discs() > 0).count();
        let goal = if sheet.is_exact() && wins == 1 { Goal::Win } else { Goal::Best };
        Editing::new(Puzzle { goal: Some(goal), ..puzzle })
    }

    fn act(&mut self, action: Action, world: &mut World) -> Result<Flow, Message> {
        match action {
            Action::BestMove => self.follow_the_best(),
            Action::NextMove | Action::Redo => self.go_forward(),
            Action::PreviousMove => self.go_back(),
            Action::Undo => self.undo(),
            Action::FirstMove => self.go_to(self.shown.prefix(0).past_a_pass()),
            Action::LastMove => self.go_to(self.way_forward()),
            Action::NextVariation => self.switch_variation(1),
            Action::PreviousVariation => self.switch_variation(-1),
            Action::RemoveVariation => self.remove_last_move(),
            Action::SearchOn => self.searches.search_on(world),
            Action::Compare => self.is_comparing = !self.is_comparing && self.contrast().is_some(),
            Action::Promote => self.promote(),
            Action::WriteNote => self.query = Some(Query::Note),
            Action::SaveAnalysis => self.query = Some(Query::Name(self.suggested_name(world))),
            Action::OpenSaved => return saving::list_of_saved(world).map(Flow::open),
            Action::WriteOut => return Ok(Flow::open(self.writing(world))),
            Action::PlayOut => return Playing::choice_from(&self.shown, None).map(Flow::open),
            Action::Openings => return Ok(Flow::open(Explorer::new(self.shown.clone(), world))),
            Action::ListGames => {
                return GameList::behind(&self.shown, world.archive()).map(Flow::open);
            }
            Action::MakePuzzle => return Ok(Flow::open(self.as_a_puzzle(world))),
            Action::Leave if self.is_comparing => self.is_comparing = false,
            Action::Leave => return Ok(Flow::Close),
            _ => {}
        }
        Ok(Flow::Stay)
    }

    fn carry_out(&mut self, command: Command, world: &mut World) -> Result<Flow, Message> {
        if let Some(query) = self.query.take() {
            self.take_answer(query, command, world);
            return Ok(Flow::Stay);
        }
        if let Some(flow) = self.explained().obey(&command) {
            return Ok(flow);
        }
        match command {
            Command::Do(action) => return self.act(action, world),
            Command::Load(text) => return self.load(&text),
            Command::GoAlong { line, turns } => {
                if let Some(line) = self.variations.lines().get(line).cloned() {
                    self.go_to(line.prefix(turns).past_a_pass());
                    self.path = line;
                }
            }
            Command::Play(square) => self.go_to(exploring::with_move(self.shown.clone(), square)?),
            _ => {}
        }
        Ok(Flow::Stay)
    }

    fn go_to(&mut self, line: Game) {
        self.before_removal = None;
        self.variations.add(line.clone());
        if !self.path.begins_with(&line) {
            self.path = line.clone();
        }
        let keeps_to = |followed: &Game| followed.begins_with(&line) && *followed != line;
        let is_forward = line.begins_with(&self.shown);
        if !is_forward || !self.followed.as_ref().is_some_and(keeps_to) {
            self.followed = None;
        }
        self.shown = line;
        self.is_comparing = false;
    }

    /// The whole line that going forward leads along.
    fn way_forward(&self) -> Game {
        self.variations.through(&self.path).unwrap_or(&self.shown).clone()
    }

    /// One move along a longer line, and past any pass.
    fn step_along(&mut self, line: &Game) {
        self.go_to(line.prefix(self.shown.moves().len() + 1).past_a_pass());
    }

    /// At the end of what has been entered, it goes on with the best line.
    fn go_forward(&mut self) {
        let line = self.way_forward();
        if line == self.shown { self.follow_the_best() } else { self.step_along(&line) }
    }

    fn follow_the_best(&mut self) {
        let best = self.searches.sheet(self.shown.position()).line.moves().to_vec();
        let line = self.followed.take().unwrap_or_else(|| self.shown.clone().followed_by(best));
        if line == self.shown {
            return self.refuse(AnalysisMessage::EndOfGame);
        }
        self.followed = Some(line.clone());
        self.step_along(&line);
    }

    fn go_back(&mut self) {
        match self.shown.before_last_move() {
            Some(line) => self.go_to(line),
            None => self.refuse(GameMessage::NothingToUndo),
        }
    }

    /// It brings back what has just been removed, and otherwise goes back a move.
    fn undo(&mut self) {
        let Some((variations, shown)) = self.before_removal.take() else { return self.go_back() };
        self.variations = variations;
        self.go_to(shown);
    }

    /// Goes to the next or the previous move at the last fork on the way here.
    fn switch_variation(&mut self, step: isize) {
        let turns = self.shown.moves().iter().enumerate().rev();
        let mut forks = turns.filter_map(|(turn, own)| {
            let fork = self.shown.prefix(turn);
            let moves = self.variations.continuations(&fork);
            let at = moves.iter().position(|each| each == own).filter(|_| moves.len() > 1)?;
            let other = (at + moves.len()).wrapping_add_signed(step) % moves.len();
            Some(fork.followed_by([moves[other]]))
        });
        match forks.next() {
            Some(line) => self.go_to(line.past_a_pass()),
            None => self.refuse(AnalysisMessage::NoOtherVariation),
        }
    }

    fn promote(&mut self) {
        if self.variations.main_line().begins_with(&self.shown) {
            return self.refuse(AnalysisMessage::IsTheMainLine);
        }
        self.variations.promote(&self.shown);
        self.before_removal = None;
        self.notice = Some((Tone::Good, AnalysisMessage::Promoted.into()));
    }

    fn remove_last_move(&mut self) {
        let Some((before, square)) = self.shown.before_last_move().zip(self.shown.squares().last())
        else {
            return self.refuse(GameMessage::NothingToUndo);
        };
        let whole = (self.variations.clone(), self.shown.clone());
        self.variations.cut(&self.shown, before.moves().len());
        self.path = before.clone();
        self.go_to(before);
        self.before_removal = Some(whole);
        self.notice = Some((Tone::Strong, AnalysisMessage::Removed(square).into()));
    }
}

impl Activity for Analysing {
    fn address(&self) -> Option<Address> {
        let lines = self.variations.lines();
        let has_more = lines != std::slice::from_ref(&self.shown);
        let lines = has_more.then(|| Vec::from_iter(lines.iter().map(transcript::write)).join(" "));
        let address = Spot::Analysis.address().with_game(&self.shown).with_any("lines", lines);
        let with_note =
            |address: Address, (moves, note)| address.with("note", format!("{moves} {note}"));
        Some(self.variations.notes().iter().fold(address.with_tags(&self.tags), with_note))
    }

    fn view(&self) -> View {
        self.page()
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        self.notice = None;
        let flow = self.carry_out(command, world).unwrap_or_else(|why| {
            self.refuse(why);
            Flow::Stay
        });
        if !matches!(flow, Flow::Stay) {
            self.searches.pause();
        }
        flow
    }

    fn advance(&mut self, world: &mut World) -> Flow {
        self.searches.advance(&self.shown, world);
        let position = self.shown.position();
        if self.games.as_ref().is_none_or(|(counted, _)| *counted != position) {
            let games = |archive| (position, ArchiveMessage::games(archive, position));
            self.games = world.archive_if_read().map(games);
        }
        Flow::Stay
    }

    fn has_unsaved_work(&self) -> bool {
        self.has_work_to_lose()
    }

    fn close(&mut self, world: &mut World) -> Ending {
        if self.has_work_to_lose() {
            world.farewells.push(AnalysisMessage::WasNotSaved.into());
        }
        Ending::Done
    }
}
