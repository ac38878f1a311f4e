//! The tutor for a program that embeds it.

mod view;

pub use view::{Offer, OfferKind, View, Wanted};

use crate::{
    activity::{
        Activity, Exploring, Learning, Memory, Playing, Reviewing, Solving, Stack, Store, World,
    },
    board::{Game, Position, Side, Square, Squares},
    game::{GameRecord, Level, Match},
    lesson::Course,
    message::{Action, Command, Message},
    notation::{Origin, Tags},
    practice::Now,
    puzzle::{CATALOGUE, Library, Listing, Puzzle},
    solver::{Budget, Goal, Limits, Solver},
    words::Words,
};

/// A puzzle, a lesson, a game or a review, as the program itself runs them.
///
/// A call returns once the tutor has proved its answer, and one that does not apply to the view is
/// ignored. Nothing is read from or written to disk.
///
/// ```
/// use outflank::{OfferKind, Session, Square, Wanted};
///
/// let mut session = Session::shipped_puzzle("rulebook-1").ok_or("no such puzzle")?;
/// session.play(Square::H5);
/// let view = session.view().ok_or("it has closed")?;
/// assert!(view.text().contains(&"h5 is right.".into()));
/// assert_eq!(view.wanted(), Wanted::Square);
///
/// // Whatever else can be done is on offer.
/// let hint = view.offers().into_iter().find(|offer| offer.kind() == OfferKind::Hint);
/// session.take(&hint.ok_or("no hint")?);
/// assert!(session.view().ok_or("it has closed")?.text().concat().contains("Hint 1 of 3"));
///
/// session.play(Square::H8);
/// assert!(session.view().ok_or("it has closed")?.is_solved());
/// # Ok::<(), &str>(())
/// ```
pub struct Session {
    stack: Stack,
    world: World<Memory>,
}

impl Session {
    /// Proving a goal about the score can take very long if many squares are empty.
    pub fn puzzle(position: Position, goal: Goal) -> Session {
        let bare = Puzzle::bare(Game::new(position), Origin::named(""));
        Session::solving(Puzzle { goal: Some(goal), ..bare })
    }

    /// The ids of the library's puzzles: the rulebook's, and then the rest from easy to hard.
    ///
    /// ```
    /// assert_eq!(outflank::Session::puzzle_ids()[0], "rulebook-1");
    /// assert_eq!(outflank::Session::lesson_ids()[0], "first-move");
    /// ```
    pub fn puzzle_ids() -> Vec<String> {
        let rulebook = Library::shipped().puzzles.into_iter().filter_map(|puzzle| puzzle.id);
        rulebook.chain(CATALOGUE.iter().map(|listing| listing.id.into())).collect()
    }

    /// The ids of the course's lessons, in order.
    pub fn lesson_ids() -> Vec<String> {
        Course::shipped().lessons.iter().map(|lesson| lesson.id.as_str().into()).collect()
    }

    /// One of the library's puzzles, if there is one with this id.
    pub fn shipped_puzzle(id: &str) -> Option<Session> {
        let listed = || Listing::find(id)?.puzzle().ok();
        Library::shipped().find(id).cloned().or_else(listed).map(Session::solving)
    }

    /// One of the course's lessons, if there is one with this id.
    ///
    /// ```
    /// let session = outflank::Session::lesson("first-move").ok_or("no such lesson")?;
    /// assert!(session.view().ok_or("it has closed")?.title().contains("step 1"));
    /// # Ok::<(), &str>(())
    /// ```
    pub fn lesson(id: &str) -> Option<Session> {
        let mut world = world();
        let lesson = world.store.course().find(id)?.clone();
        Some(Session::new(Learning::new(lesson, &mut world), world))
    }

    /// A coached game, if there is such a level; 1 is the weakest. The seed fixes its choices.
    ///
    /// ```
    /// use outflank::{Position, Session, Side, Square};
    ///
    /// let mut game = Session::game(Position::START, Side::Black, 1, 7).ok_or("no such level")?;
    /// game.play(Square::F5);
    /// assert_eq!(game.view().and_then(|view| view.position()).map(|now| now.empty().len()), Some(58));
    /// # Ok::<(), &str>(())
    /// ```
    pub fn game(start: Position, player: Side, level: u8, seed: u32) -> Option<Session> {
        let game = Match::new(Game::new(start), player, Level::new(level)?, seed);
        Some(Session::new(Playing::new(None, game), world()))
    }

    /// Assesses every move of a game, which takes a few seconds, and opens at the last.
    pub fn review(game: Game) -> Session {
        let mut world = world();
        let record = GameRecord::new(game, Tags::default(), Origin::named(""));
        let mut session = Session::new(Reviewing::new(record, &mut world), world);
        session.send(Action::LastMove.into());
        session
    }

    /// Free play for both sides from the end of a game.
    pub fn explore(game: Game) -> Session {
        Session::new(Exploring::new(game), world())
    }

    /// Nothing, once the activity has ended.
    pub fn view(&self) -> Option<View> {
        self.stack.view().map(|view| View(Words::embedded().view(view)))
    }

    /// Plays a move, or answers a question that asks for one square.
    pub fn play(&mut self, square: Square) {
        self.send(Command::Play(square));
    }

    /// Answers a question that asks for several squares.
    pub fn pick(&mut self, squares: Squares) {
        self.send(Command::Pick(squares));
    }

    /// Answers a question that asks for a number.
    pub fn count(&mut self, number: i32) {
        self.send(Command::Count(number));
    }

    /// Does what the view offers.
    pub fn take(&mut self, offer: &Offer) {
        self.send(offer.0.into());
    }

    /// Goes back from what an offer has opened, or else ends the session.
    pub fn leave(&mut self) {
        self.send(Action::Leave.into());
    }

    fn solving(puzzle: Puzzle) -> Session {
        let mut world = world();
        Session::new(Solving::one(puzzle, &mut world), world)
    }

    fn new(activity: impl Activity + 'static, mut world: World<Memory>) -> Session {
        let mut stack = Stack::new(Box::new(activity), Solver::default());
        stack.settle(&mut world, &Limits::default());
        Session { stack, world }
    }

    fn send(&mut self, command: Command) {
        self.stack.send(command, &mut self.world);
        self.stack.settle(&mut self.world, &Limits::default());
        if let Some(action) = self.way_past_the_coach() {
            self.send(action.into());
        }
        self.world.farewells.clear();
    }

    /// A game does not stay paused for the coach, so that a program that only plays moves always
    /// finds the game's own board, with the computer's answer.
    fn way_past_the_coach(&self) -> Option<Action> {
        let view = self.stack.view()?;
        if !matches!(view.title, Message::Game(_)) {
            return None;
        }
        [Action::Proceed, Action::TryAgain].into_iter().find(|&action| view.has_offer(action))
    }
}

impl std::fmt::Debug for Session {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Session").field("view", &self.view()).finish_non_exhaustive()
    }
}

/// About two seconds.
const REVIEW_NODES: u64 = 30_000_000;

/// A rating would mean nothing where no attempt outlives the session, and nothing reads the clock.
fn world() -> World<Memory> {
    World {
        hides_rating: true,
        follows_the_path: false,
        review_budget: Budget::Nodes(REVIEW_NODES),
        ..World::new(Memory::default(), Now::default, 0, Words::for_a_file)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_that_only_plays_moves_gets_through_a_coached_game() {
        let mut session = Session::game(Position::START, Side::Black, 3, 1).unwrap();
        let position = |session: &Session| session.view().unwrap().position().unwrap();
        let mut doubts = 0;
        while !position(&session).is_over() {
            let before = position(&session);
            assert_eq!(before.to_move(), Side::Black);
            session.play(before.legal_moves().first().unwrap());
            doubts += usize::from(position(&session) == before);
        }
        assert!((1..15).contains(&doubts));
    }
}
