//! The book's moves in any position, with their names and the games of the player's archive.

use super::{RepertoireTree, adding, drill_repertoire, whose};
use crate::{
    activity::{
        Analysing, GameList, Playing, SquareScore, exploring, picking::Picking, prelude::*,
    },
    board::Game,
    message::{AnalysisMessage, ArchiveMessage, GameMessage, OpeningMessage},
    opening::{Archive, Sheet},
    practice::{Now, Repertoire},
};

#[derive(Clone)]
pub(crate) struct Explorer {
    shown: Game,
    /// With the moves that going forward would play again.
    path: Game,
    archive: Option<Archive>,
    sheet: Arc<Sheet>,
    /// What the archive has on the position.
    games: Option<ArchiveMessage>,
    repertoire: Repertoire,
    now: Now,
    /// While it asks whose games to count, the answer that it suggests.
    asking: Option<String>,
    notice: Option<(Tone, Message)>,
}

impl Explorer {
    /// With all of the player's archive.
    pub fn new(line: Game, world: &World) -> Explorer {
        Explorer::with_archive(line, world.archive().cloned(), world)
    }

    pub fn with_archive(line: Game, archive: Option<Archive>, world: &World) -> Explorer {
        let shown = line.past_a_pass();
        let trouble = archive.as_ref().and_then(|archive| archive.trouble.as_ref());
        let mut explorer = Explorer {
            notice: trouble.map(|why| (Tone::Bad, ArchiveMessage::Trouble(why.to_string()).into())),
            sheet: Sheet::at_the_end_of(&shown, None).into(),
            games: None,
            path: shown.clone(),
            shown: shown.clone(),
            archive,
            repertoire: world.progress().repertoire(),
            now: world.now(),
            asking: None,
        };
        explorer.go_to(shown);
        explorer
    }

    pub(super) fn saying(self, notice: (Tone, Message)) -> Explorer {
        Explorer { notice: Some(notice), ..self }
    }

    fn go_to(&mut self, line: Game) {
        if !self.path.begins_with(&line) {
            self.path = line.clone();
        }
        self.sheet = Sheet::at_the_end_of(&line, self.archive.as_ref()).into();
        let position = line.position();
        self.games = self.archive.as_ref().map(|archive| ArchiveMessage::games(archive, position));
        self.shown = line;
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
            let discs = each.discs()?;
            let is_best = self.sheet.is_in_book && Some(discs) == best;
            Some(SquareScore { square: each.square, discs, is_exact: false, is_best })
        });
        scores.collect()
    }

    fn archive(&self) -> Result<&Archive, Message> {
        Ok(self.archive.as_ref().ok_or(ArchiveMessage::HowToName)?)
    }

    /// Unless the command settles the question, it is asked again.
    fn take_answer(&mut self, suggestion: String, command: Command) -> Result<(), Message> {
        match command {
            Command::Do(Action::Leave) => {}
            Command::Answer(text) => {
                self.asking = Some(text.clone());
                self.archive = Some(whose::games_meant(&text, self.archive()?)?);
                self.asking = None;
                self.go_to(self.shown.clone());
            }
            _ => self.asking = Some(suggestion),
        }
        Ok(())
    }

    fn act(&mut self, action: Action, world: &mut World) -> Result<Flow, Message> {
        let archive = self.archive.clone();
        let instead = |list: Picking| Flow::replace(list.in_place_of(self.clone()));
        Ok(match action {
            Action::NamedOpenings => instead(adding::named_openings(archive)),
            Action::AddToRepertoire => instead(adding::add_opening(&self.shown, archive, world)?),
            Action::ShowRepertoire => Flow::open(RepertoireTree::new(archive, world)),
            Action::DrillRepertoire => Flow::Open(drill_repertoire(None, world)),
            Action::ListGames => Flow::open(GameList::behind(&self.shown, archive.as_ref())?),
            Action::ChooseGames => {
                self.asking = Some(whose::answer_for(&self.archive()?.filter));
                Flow::Stay
            }
            Action::Scout => Flow::open(whose::report_on(self.archive()?, world)?),
            Action::PlayOut => Flow::open(Playing::choice_from(&self.shown, archive.as_ref())?),
            Action::Analyse => Flow::open(Analysing::new(self.shown.clone())),
            Action::Leave => Flow::Close,
            _ => Flow::Stay,
        })
    }

    fn carry_out(&mut self, command: Command, world: &mut World) -> Result<Flow, Message> {
        if let Some(suggestion) = self.asking.take() {
            return self.take_answer(suggestion, command).map(|()| Flow::Stay);
        }
        let line = match command {
            Command::Play(square) => exploring::with_move(self.shown.clone(), square)?,
            Command::Load(text) => {
                exploring::with_text(self.shown.clone(), &text)?.game.past_a_pass()
            }
            Command::Do(Action::BestMove) => self.with_best_move()?,
            Command::Do(Action::NextMove | Action::Redo) => self.with_next_move()?,
            Command::Do(Action::PreviousMove | Action::Undo) => {
                self.shown.before_last_move().ok_or(GameMessage::NothingToUndo)?
            }
            Command::Do(Action::FirstMove) => self.shown.prefix(0).past_a_pass(),
            Command::Do(action) => return self.act(action, world),
            _ => return Ok(Flow::Stay),
        };
        self.go_to(line);
        Ok(Flow::Stay)
    }

    fn narrate(&self, view: &mut View) {
        let position = self.shown.position();
        view.tell_all(Tone::Accent, exploring::last_pass(&self.shown));
        view.tell_all(Tone::Plain, self.games.clone());
        if position.is_over() {
            view.tell(Tone::Strong, BoardMessage::Result(position));
        } else {
            view.tell(Tone::Plain, OpeningMessage::Moves(self.sheet.clone()));
            view.state(Tone::Quiet, OpeningMessage::AboutValues(self.sheet.clone()));
        }
        let own_moves = self.repertoire.moves_in(position);
        if !own_moves.is_empty() {
            view.tell(Tone::Accent, OpeningMessage::OwnMoves(own_moves));
        }
        view.tell_all(Tone::Accent, self.repertoire.notes_on(position).map(AnalysisMessage::Note));
        view.state_all(Tone::Background, self.sheet.name.map(OpeningMessage::OtherNames));
        view.state(
            Tone::Background,
            OpeningMessage::RepertoireState {
                lines: self.repertoire.lines.len(),
                due: self.repertoire.due(self.now),
                unlearnt: self.repertoire.unlearnt(),
            },
        );
        view.state_all(
            Tone::Background,
            self.archive.is_none().then_some(ArchiveMessage::HowToName),
        );
    }

    fn offer(&self, view: &mut View) {
        use Action::*;
        let has_a_player = self.archive.as_ref().is_some_and(|own| own.filter.players.len() == 1);
        view.wanted = Wanted::Moves;
        view.offer_all(&[ListGames, ChooseGames], Prominence::main_if(self.archive.is_some()));
        view.offer(Scout, Prominence::main_if(has_a_player));
        view.offer_all(
            &[
                NamedOpenings,
                AddToRepertoire,
                DrillRepertoire,
                ShowRepertoire,
                PlayOut,
                Analyse,
                BestMove,
            ],
            Prominence::Main,
        );
        view.offer_all(&[NextMove, PreviousMove, FirstMove, Undo, Redo], Prominence::Minor);
    }
}

impl Activity for Explorer {
    fn address(&self) -> Option<Address> {
        let filter = self.archive.as_ref().map(|archive| archive.filter.clone());
        let address = Spot::Openings.address().with_game(&self.shown);
        Some(address.with_filter(&filter.unwrap_or_default()))
    }

    fn view(&self) -> View {
        let mut view = View::new(OpeningMessage::Title(self.sheet.name), Prompt::ExploreOpenings);
        view.show(Board { scores: self.scores(), ..Board::of(self.shown.clone()) });
        if let Some(suggestion) = &self.asking {
            view.ask(ArchiveMessage::AskWhose, ArchiveMessage::AboutWhose, suggestion);
        } else {
            self.narrate(&mut view);
            self.offer(&mut view);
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

    fn resume(&mut self, world: &mut World) {
        self.repertoire = world.progress().repertoire();
        self.now = world.now();
    }
}
