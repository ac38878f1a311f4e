//! The tutor for a program that embeds it.

use crate::{
    activity::{
        self, Activity, Exploring, Learning, Memory, Playing, Prominence, Reviewing, Solving,
        Stack, Store, World,
    },
    board::{Game, Position, Side, Square, Squares},
    game::{GameRecord, Level, Match},
    message::{Action, Command, Control, Message},
    notation::{Origin, Tags},
    practice::Now,
    puzzle::{Library, Listing, Puzzle},
    solver::{Goal, Limits, Solver},
    words::{Text, Words},
};

/// A puzzle, a lesson, a game or a review, as the program itself runs them.
///
/// A call returns once the tutor has proved its answer. Nothing is read from or written to disk.
///
/// ```
/// use outflank::{Session, Square};
///
/// let mut session = Session::shipped_puzzle("rulebook-1").ok_or("no such puzzle")?;
/// session.play(Square::H5);
/// let view = session.view().ok_or("it has closed")?;
/// assert!(view.text().contains(&"h5 is right.".into()));
///
/// // Whatever else can be done is offered with its label.
/// let hint = view.offers().into_iter().find(|offer| offer.label() == "hint").ok_or("no hint")?;
/// session.take(&hint);
/// assert!(session.view().ok_or("it has closed")?.text().concat().contains("Hint 1 of 3"));
/// # Ok::<(), &str>(())
/// ```
pub struct Session {
    stack: Stack,
    world: World<Memory>,
}

/// What a [`Session`] shows at one moment. Its wording may change from release to release.
#[derive(Clone, Debug)]
pub struct View(activity::View<Text>);

/// Something that the player can do, other than answer with a square or a number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer(Action);

impl Session {
    /// Proving a goal about the score can take very long if many squares are empty.
    pub fn puzzle(position: Position, goal: Goal) -> Session {
        let bare = Puzzle::bare(Game::new(position), Origin::named(""));
        Session::solving(Puzzle { goal: Some(goal), ..bare })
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
        Session::new(Reviewing::new(record, &mut world), world)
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
        self.world.farewells.clear();
    }
}

impl std::fmt::Debug for Session {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Session").field("view", &self.view()).finish_non_exhaustive()
    }
}

/// A rating would mean nothing where no attempt outlives the session, and nothing reads the clock.
fn world() -> World<Memory> {
    World {
        hides_rating: true,
        ..World::new(Memory::default(), Now::default, 0, Words::for_a_file)
    }
}

impl View {
    /// The heading.
    pub fn title(&self) -> String {
        self.0.title.to_string()
    }

    /// The position on the board, if one board is shown.
    pub fn position(&self) -> Option<Position> {
        self.0.board().map(|board| board.line.position())
    }

    /// The squares that the text is about.
    pub fn lit(&self) -> Squares {
        self.0.board().map_or(Squares::NONE, |board| board.lit)
    }

    /// The tutor's words, a paragraph each.
    pub fn text(&self) -> Vec<String> {
        self.0.panel.iter().map(|paragraph| paragraph.text.to_string()).collect()
    }

    /// What applies now, the most useful first.
    pub fn offers(&self) -> Vec<Offer> {
        let applying = self.0.offers.iter().filter(|offer| offer.prominence != Prominence::Dormant);
        applying.map(|offer| Offer(offer.action)).collect()
    }
}

impl Offer {
    /// A word or two, for a button.
    pub fn label(&self) -> String {
        Words::embedded().say(Message::Label(Control::Action(self.0))).to_string()
    }

    /// A line that says what it does.
    pub fn help(&self) -> String {
        Words::embedded().say(Message::Help(Control::Action(self.0))).to_string()
    }
}
