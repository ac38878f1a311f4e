//! Free play for both sides, with undo and redo. The analysis board and the explorer enter moves
//! in the same way.

use super::{Analysing, Playing, prelude::*};
use crate::{
    board::{Game, Move, Square},
    game::mendings,
    message::{EditorMessage, FileMessage, GameMessage},
    notation::{Annotated, Tags, transcript},
    puzzle::read_pasted,
};

pub(crate) struct Exploring {
    /// With the part that redo would play again.
    line: Game,
    turns_shown: usize,
    fresh: usize,
    refusal: Option<Message>,
}

impl Exploring {
    /// Starts at the end of a line.
    pub fn new(line: Game) -> Exploring {
        let line = line.past_a_pass();
        Exploring { turns_shown: line.moves().len(), line, fresh: 0, refusal: None }
    }

    fn shown(&self) -> Game {
        self.line.prefix(self.turns_shown)
    }

    fn play(&mut self, square: Square) {
        match with_move(self.shown(), square) {
            Ok(line) => {
                let fresh = line.moves().len() - self.turns_shown;
                *self = Exploring { fresh, ..Exploring::new(line) };
            }
            Err(why) => self.refusal = Some(why),
        }
    }

    fn undo(&mut self) {
        match self.shown().before_last_move() {
            Some(before) => self.turns_shown = before.moves().len(),
            None => self.refusal = Some(GameMessage::NothingToUndo.into()),
        }
    }

    /// Plays the move that was taken back last, and the pass that it forces.
    fn redo(&mut self) {
        self.fresh = match self.line.moves()[self.turns_shown..] {
            [] => 0,
            [_, Move::Pass, ..] => 2,
            _ => 1,
        };
        self.turns_shown += self.fresh;
        if self.fresh == 0 {
            self.refusal = Some(GameMessage::NothingToRedo.into());
        }
    }
}

impl Activity for Exploring {
    fn view(&self) -> View {
        let line = self.shown();
        let mut commentary = match line.placed().last() {
            Some(played) => BoardMessage::describing_move(played),
            None => BoardMessage::describing(line.position()),
        };
        commentary.extend(last_pass(&line));
        let mut view = View::new(GameMessage::Exploring, Prompt::MoveForBothSides);
        if let Some(refusal) = &self.refusal {
            view.tell(Tone::Bad, refusal.clone());
            view.state_all(Tone::Plain, commentary);
        } else {
            view.tell_all(Tone::Plain, commentary);
        }
        view.state(Tone::Quiet, BoardMessage::Transcript(line.moves().to_vec()));
        view.show(Board { fresh: self.fresh, ..Board::of(line) });
        view.wanted = Wanted::Square;
        view.offer_all(
            &[Action::Undo, Action::Redo, Action::PlayOut, Action::Analyse],
            Prominence::Main,
        );
        view.offer(Action::Leave, Prominence::Dormant);
        view
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        self.fresh = 0;
        self.refusal = None;
        match command {
            Command::Play(square) => self.play(square),
            Command::Do(Action::Undo) => self.undo(),
            Command::Do(Action::Redo) => self.redo(),
            Command::Do(Action::PlayOut) => {
                let line = self.shown();
                let player = line.position().to_move();
                return Flow::open(Playing::out(line, player, world));
            }
            Command::Do(Action::Analyse) => {
                return Flow::open(Analysing::within(self.line.clone(), self.shown()));
            }
            Command::Do(Action::Leave) => return Flow::Close,
            _ => {}
        }
        Flow::Stay
    }
}

/// The line with one more move, or why that is not legal.
pub(super) fn with_move(mut line: Game, square: Square) -> Result<Game, Message> {
    match line.play(square) {
        Ok(()) => Ok(line.past_a_pass()),
        Err(illegal) => Err(BoardMessage::WhyIllegal(line.position(), illegal).into()),
    }
}

/// The line with the moves of a text, if they go on from it, and otherwise the text's own game.
pub(super) fn with_text(mut line: Game, text: &str) -> Result<Annotated, Message> {
    let turns = line.moves().len();
    let mut refusal = None;
    if transcript::starts_with_move(text) {
        let Err(fault) = transcript::play_text(&mut line, text) else {
            return Ok(Annotated::new(&line, None, &Tags::default()));
        };
        let was_to_go_on = line.moves().len() > turns || !transcript::opens_a_game(text);
        refusal = was_to_go_on.then_some(fault.cause);
    }
    match read_pasted(text).next() {
        Some(Ok(record)) => Ok(record.annotated()),
        Some(Err(error)) => {
            let mendings = error.illegal_game().map(mendings).filter(|all| !all.is_empty());
            let why = refusal
                .map(Message::Verbatim)
                .or(mendings.map(|all| FileMessage::Mendings(all).into()));
            Err(why.unwrap_or_else(|| error.into()))
        }
        None => Err(EditorMessage::NothingToLoad.into()),
    }
}

/// The pass that a line ends in, if it does.
pub(super) fn last_pass(line: &Game) -> Option<BoardMessage> {
    let passer = line.position().to_move().other();
    (line.moves().last() == Some(&Move::Pass)).then_some(BoardMessage::Plays(passer, Move::Pass))
}
