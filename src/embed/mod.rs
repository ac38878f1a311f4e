//! The tutor for a program that embeds it.

mod view;

pub use view::{Offer, OfferKind, View, Wanted};

use crate::{
    activity::{
        Activity, Exploring, Learning, Playing, Reviewing, Solving, Stack, Urgency, World, settle,
    },
    board::{Game, Position, Side, Square, Squares},
    game::{GameRecord, Level, Match},
    lesson::Course,
    message::{Action, Command},
    notation::{Origin, Tags},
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
    world: World,
    solver: Solver,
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
        let lesson = world.course().find(id)?.clone();
        Some(Session::new(Learning::new(lesson, &mut world), world))
    }

    /// A coached game, if there is such a level; 1 is the weakest. The seed fixes its choices.
    /// When the coach stops the game, an offer of kind [`OfferKind::Return`] goes on with it.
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
        Some(Session::new(Playing::new(game), world()))
    }

    /// Assesses every move of a game, which takes a few seconds, and opens at its summary.
    pub fn review(game: Game) -> Session {
        let mut world = world();
        let record = GameRecord::new(game, Tags::default(), Origin::named(""));
        Session::new(Reviewing::new(record, &mut world), world)
    }

    /// Free play for both sides from the end of a game.
    pub fn explore(game: Game) -> Session {
        Session::new(Exploring::new(game), world())
    }

    /// Nothing, once the activity has ended.
    pub fn view(&self) -> Option<View> {
        self.stack.top_view().map(|view| View(Words::embedded().view(view)))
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

    fn new(activity: impl Into<Box<dyn Activity>>, world: World) -> Session {
        let stack = Stack::new(activity.into());
        let mut session = Session { stack, world, solver: Solver::default() };
        session.run_tasks();
        session
    }

    fn send(&mut self, command: Command) {
        self.stack.send(command, &mut self.world);
        self.run_tasks();
        self.world.farewells.clear();
    }

    fn run_tasks(&mut self) {
        settle(&mut self.stack, &mut self.world, |task| {
            if task.urgency != Urgency::Ahead {
                task.run(&mut self.solver, Limits::default());
            }
        });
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
fn world() -> World {
    let mut world = World::in_memory(Words::for_a_file);
    world.settings.hide_rating = true;
    world.review_budget = Budget::Nodes(REVIEW_NODES);
    world
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_coached_game_stops_for_the_coach_and_offers_the_way_on() {
        let mut session = Session::game(Position::START, Side::Black, 3, 1).unwrap();
        let mut pauses = 0;
        loop {
            let view = session.view().unwrap();
            let first_offer = &view.offers()[0];
            if first_offer.kind() == OfferKind::Return {
                pauses += 1;
                session.take(first_offer);
            } else if let Some(square) = view.position().unwrap().legal_moves().first() {
                assert_eq!(view.position().unwrap().to_move(), Side::Black);
                session.play(square);
            } else {
                break;
            }
        }
        assert!((1..15).contains(&pauses));
    }
}
