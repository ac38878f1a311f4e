//! What to practise next.

use fastrand::Rng;

use super::{
    attempts::SavedAttempt,
    choice::Choice,
    progress::{Change, Progress},
    round::{Mode, Round},
    saved::SavedRound,
    skill::{Skill, Skills},
    time::{Now, Stamp},
};
use crate::{
    board::Symmetry,
    coach::{THEMES, Theme},
    ideas::Idea,
    lesson::Lesson,
    puzzle::{CATALOGUE, Item, Library, Listing, Puzzle, Selection},
    solver::Goal,
};

/// A puzzle this far below the player's rating is solved three times in four.
const COMFORT: f64 = 190.0;
/// A new player gets puzzles up to this far above their rating, to find it quickly.
const PROBE: f64 = 270.0;
/// The share of puzzles that are taken from the player's weakest themes.
const WEAK_SHARE: f64 = 0.35;
/// A weak theme is practised only if it has so many puzzles within so many points of the player.
const LEAST_STOCK: usize = 10;
const STOCK_RANGE: f64 = 150.0;
/// A drill starts this far below the player's rating, and rises by this much with each puzzle.
const DRILL_START: f64 = 450.0;
const DRILL_STEP: f64 = 60.0;
/// In a round on mobility, the midgame puzzles start after so many that are proved.
const WARM_UP: usize = 2;
/// A squeeze takes at least so many turns.
const SQUEEZE_TURNS: u8 = 3;
const STREAK_START: f64 = 550.0;
const STREAK_STEP: f64 = 70.0;

/// These ideas take no more than the rules.
const BASICS: [Theme; 4] = [
    Theme::of(Idea::OpenCorner),
    Theme::of(Idea::ForcedPass),
    Theme::of(Idea::WipeOut),
    Theme::of(Idea::NoSafeMove),
];
/// A player who is surely this strong has met the ideas over the board.
const KNOWS_THE_IDEAS: f64 = 1200.0;

/// One round.
#[derive(Clone)]
pub(crate) struct Trainer {
    mode: Mode,
    round: Round,
    random: Rng,
    /// So that a skipped puzzle does not come straight back.
    served: Vec<&'static Listing>,
    /// The same for the identities of the repeats, which need not be in the library.
    repeated: Vec<String>,
    is_repeat: bool,
    /// Whether the last repeat was of a mistake in a game.
    is_from_a_game: bool,
}

impl Trainer {
    pub fn new(mode: Mode, seed: u64) -> Trainer {
        Trainer {
            round: Round { length: mode.length(), results: Vec::new() },
            mode,
            random: Rng::with_seed(seed),
            served: Vec::new(),
            repeated: Vec::new(),
            is_repeat: false,
            is_from_a_game: false,
        }
    }

    /// The round of this kind that was left half way, if there is one.
    pub fn resumed(mode: Mode, progress: &Progress) -> Option<Trainer> {
        let saved = progress.rounds.get(&mode.key()).filter(|_| mode.clock().is_none());
        let SavedRound { length, seed, results, .. } = saved?.clone();
        let mut trainer = Trainer::new(mode, seed);
        for attempt in &results {
            match attempt.puzzle.as_deref().and_then(Listing::find) {
                Some(listing) => trainer.served.push(listing),
                None => trainer.repeated.push(attempt.identity.clone()),
            }
        }
        trainer.round = Round { length: Some(length), results };
        (!trainer.round.is_over()).then_some(trainer)
    }

    /// The change that keeps the round as it stands. A streak, the daily puzzle and a round against
    /// the clock are not kept.
    pub fn saved(&self, stamp: Stamp) -> Option<Change> {
        Some(Change::Round(SavedRound {
            stamp,
            kind: self.mode.key(),
            length: self.round.length.filter(|_| self.mode.clock().is_none())?,
            seed: self.random.get_seed(),
            results: self.round.results.clone(),
        }))
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    /// How many puzzles it has served.
    pub fn count(&self) -> usize {
        self.served.len() + self.repeated.len()
    }

    /// Whether the last puzzle served is one that was missed before.
    pub fn is_repeat(&self) -> bool {
        self.is_repeat || matches!(self.mode, Mode::Repeats(_))
    }

    pub fn is_from_a_game(&self) -> bool {
        self.is_repeat() && self.is_from_a_game
    }

    /// How many puzzles were solved before the first miss or hint.
    pub fn streak(&self) -> u32 {
        self.round.results.iter().take_while(|attempt| attempt.is_clean()).count() as u32
    }

    pub fn has_slipped(&self) -> bool {
        self.round.clean() < self.round.results.len()
    }

    /// Whether there may be another puzzle. A streak has none until this one is solved.
    pub fn has_next(&self) -> bool {
        match self.mode {
            Mode::Daily => self.served.is_empty(),
            Mode::Streak => self.streak() as usize == self.served.len(),
            _ => !self.round.is_over(),
        }
    }

    /// Takes in the attempt at the last puzzle.
    pub fn finish(&mut self, attempt: &SavedAttempt) {
        self.round.record(attempt);
        // The seed is saved with the round, and every reader of JSON holds a short one exactly.
        self.random = Rng::with_seed(self.random.u32(..).into());
    }

    /// `library` gives the rulebook's puzzles and the player's own, in case one is to be repeated.
    pub fn next(
        &mut self,
        progress: &Progress,
        library: &dyn Fn() -> Library,
        now: Now,
    ) -> Option<Puzzle> {
        if !self.has_next() {
            return None;
        }
        let skills = progress.attempts().skills().aged_to(now);
        let skill = skills.overall;
        let done = self.round.results.len() as f64;
        match self.mode.clone() {
            Mode::Daily => self.daily(now.day()),
            Mode::Streak => self.near(STREAK_START + STREAK_STEP * done, &|_| true, None, progress),
            Mode::Placement => self.near(level_for(skill), &|_| true, None, progress),
            Mode::Repeats(_) => self.repeat(&Selection::default(), progress, library, now),
            Mode::Drill(lesson) => {
                let rating = skill.rating - DRILL_START + DRILL_STEP * done;
                self.on_the_path(rating, &lesson, &lesson.ideas_to_practise(), progress)
            }
            Mode::Test(chapter) => {
                self.on_the_path(skill.rating - COMFORT, chapter.first(), &chapter.ideas, progress)
            }
            Mode::Squeeze => self.near(level_for(skill), &is_a_squeeze, None, progress),
            Mode::Training { selection, .. } => {
                // Repeats come at most every other time.
                let repeat = if self.is_repeat {
                    None
                } else {
                    self.repeat(&selection, progress, library, now)
                };
                self.is_repeat = repeat.is_some();
                repeat.or_else(|| self.training(&selection, &skills, progress))
            }
        }
    }

    /// A missed puzzle that is due. It comes back turned or in the other colour, so that it is the
    /// idea that is remembered and not the square.
    fn repeat(
        &mut self,
        selection: &Selection,
        progress: &Progress,
        library: &dyn Fn() -> Library,
        now: Now,
    ) -> Option<Puzzle> {
        let is_wanted = |attempt: &SavedAttempt| {
            !self.repeated.contains(&attempt.identity)
                && bare_puzzle_of(attempt).is_some_and(|puzzle| selection.admits(&puzzle.into()))
        };
        let missed = progress.attempts().overdue(now).find(is_wanted)?;
        let puzzle = puzzle_of(&missed, library)?;
        self.is_from_a_game = progress.attempts().is_from_a_game(&missed.identity);
        self.repeated.push(missed.identity);
        // What its author wrote may name squares and colours.
        let puzzle = Puzzle { hint: None, notes: None, ..puzzle };
        let turned = puzzle.clone().transformed(Symmetry::ALL[self.random.usize(1..8)]);
        // On a symmetrical board, a goal that names a square can turn into another puzzle.
        let turned = if turned.identity() == puzzle.identity() { turned } else { puzzle };
        Some(if self.random.bool() { turned.recoloured() } else { turned })
    }

    fn training(
        &mut self,
        selection: &Selection,
        skills: &Skills,
        progress: &Progress,
    ) -> Option<Puzzle> {
        if *selection != Selection::default() {
            return self.selected(selection, skills, progress);
        }
        let met = ideas_met(progress, skills.overall);
        if let Some((weak, skill)) = self.draw_weak_theme(skills, &met) {
            return self.on_ideas(level_for(skill), &[weak], progress);
        }
        let admits = |listing| {
            turns_on(listing, &met) || Selection::EASY_ENDINGS.admits(&Item::Listed(listing))
        };
        self.near(level_for(skills.overall), &admits, None, progress)
    }

    /// A theme's own rating is trusted only once the overall one is settled.
    fn selected(
        &mut self,
        selection: &Selection,
        skills: &Skills,
        progress: &Progress,
    ) -> Option<Puzzle> {
        let theme = selection.theme.as_ref();
        let skill = match theme.and_then(|theme| skills.themes.get(theme)) {
            Some(&at_theme) if skills.overall.is_settled() => at_theme,
            _ => skills.overall,
        };
        let admits = |listing| selection.admits(&Item::Listed(listing));
        self.near(level_for(skill), &admits, theme.map(|theme| theme.as_str()), progress)
    }

    /// Now and then, one of the player's weak themes and their skill at it.
    fn draw_weak_theme(&mut self, skills: &Skills, met: &[Theme]) -> Option<(Theme, Skill)> {
        let weak = self.random.choice(skills.weak_themes())?;
        if !met.contains(&weak) {
            return None;
        }
        let is_its_turn = self.random.f64() < WEAK_SHARE;
        if !is_its_turn || !is_stocked(weak, skills.overall.rating) {
            return None;
        }
        Some((weak, skills.at(weak)?))
    }

    /// The lessons on mobility lead into the midgame. The others keep to what is proved.
    fn on_the_path(
        &mut self,
        rating: f64,
        lesson: &Lesson,
        ideas: &[Theme],
        progress: &Progress,
    ) -> Option<Puzzle> {
        let wants_midgame = lesson.is_on_mobility() && self.round.results.len() >= WARM_UP;
        let admits = |listing: &Listing| {
            turns_on(listing, ideas) && (listing.goal == Some(Goal::Strong)) == wants_midgame
        };
        self.near(rating, &admits, None, progress)
            .or_else(|| self.on_ideas(rating, ideas, progress))
    }

    fn on_ideas(&mut self, rating: f64, ideas: &[Theme], progress: &Progress) -> Option<Puzzle> {
        self.near(rating, &|listing| turns_on(listing, ideas), None, progress)
    }

    fn near(
        &mut self,
        rating: f64,
        admits: &dyn Fn(&'static Listing) -> bool,
        idea: Option<&str>,
        progress: &Progress,
    ) -> Option<Puzzle> {
        let choice = Choice { rating, admits, idea, served: &self.served };
        let (listing, puzzle) = choice.make(progress.attempts(), &mut self.random)?;
        self.served.push(listing);
        Some(puzzle)
    }

    /// The same for everyone on a date, from the middle half of the difficulties.
    fn daily(&mut self, day: i32) -> Option<Puzzle> {
        let half = (CATALOGUE.len() / 2).max(1);
        // A large prime stride, so that one day's puzzle is far from the next day's.
        let from = CATALOGUE.len() / 4 + day.unsigned_abs() as usize * 7919 % half;
        let mut read = CATALOGUE
            .iter()
            .skip(from)
            .filter_map(|listing| Some((listing, listing.puzzle().ok()?)));
        let (listing, puzzle) = read.find(|(_, puzzle)| puzzle.is_fit_for_training())?;
        self.served.push(listing);
        Some(puzzle)
    }
}

/// The rating of the puzzles that suit a player now.
fn level_for(skill: Skill) -> f64 {
    // A beginner is spared the even odds that tell most about an unsure rating.
    if skill.is_settled() || skill.rating < Skill::default().rating {
        return skill.rating - COMFORT;
    }
    // A new rating lags behind a player who solves more than they miss.
    let surplus = skill.solved.saturating_mul(2).saturating_sub(skill.attempts);
    skill.rating + PROBE * f64::from(surplus) / f64::from(skill.attempts.max(1))
}

/// The themes that need no introduction.
pub(crate) fn ideas_met(progress: &Progress, skill: Skill) -> Vec<Theme> {
    let places = progress.places();
    let is_met = |theme: &Theme| {
        skill.least_likely() >= KNOWS_THE_IDEAS
            || BASICS.contains(theme)
            || places.have_taught(*theme, progress.milestones())
    };
    THEMES.iter().copied().filter(is_met).collect()
}

fn is_a_squeeze(listing: &Listing) -> bool {
    match listing.goal {
        Some(Goal::Control) => listing.empties() >= 2 * usize::from(SQUEEZE_TURNS),
        Some(Goal::Pass(SQUEEZE_TURNS..)) => true,
        Some(Goal::Corner(SQUEEZE_TURNS..)) => {
            turns_on(listing, &[Idea::NoSafeMove, Idea::WaitingMove, Idea::Mobility].map(Theme::of))
        }
        _ => false,
    }
}

fn turns_on(listing: &Listing, ideas: &[Theme]) -> bool {
    ideas.iter().any(|idea| idea.name == listing.idea())
}

/// The puzzle of an attempt. If its id no longer leads to it, as when it was opened by path or has
/// been changed, it is made again from what the attempt holds.
fn puzzle_of(attempt: &SavedAttempt, library: &dyn Fn() -> Library) -> Option<Puzzle> {
    let find = |id: &str| {
        let listed = Listing::find(id).and_then(|listing| listing.puzzle().ok());
        listed.or_else(|| library().find(id).cloned())
    };
    let found = attempt.puzzle.as_deref().and_then(find);
    found.filter(|puzzle| puzzle.identity() == attempt.identity).or_else(|| bare_puzzle_of(attempt))
}

fn bare_puzzle_of(attempt: &SavedAttempt) -> Option<Puzzle> {
    let bare = Puzzle::of_identity(&attempt.identity)?;
    Some(Puzzle { themes: attempt.themes.clone(), rating: attempt.rating, ..bare })
}

/// Whether an idea has enough puzzles near a rating. A rare one would serve far too easy or hard ones.
fn is_stocked(idea: Theme, rating: f64) -> bool {
    let is_near = |listing: &&Listing| (f64::from(listing.rating) - rating).abs() <= STOCK_RANGE;
    let near = CATALOGUE.iter().filter(is_near);
    near.filter(|listing| listing.idea() == idea.name).count() >= LEAST_STOCK
}
