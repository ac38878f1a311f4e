//! Where an activity stands, as a text that can go after a link's `#`: `review?moves=f5d6&at=2`.
//!
//! People keep and send links, so these spellings do not change. The fields for a game are those
//! that `notation` reads in any link.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize, de::IntoDeserializer};

use crate::{
    board::{Game, Position, Side},
    notation::{Points, Tags, side_named, transcript},
    opening::GameFilter,
    practice::Mode,
    puzzle::{Puzzle, Selection, ThemeName},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Spot {
    Home,
    Learn,
    Practise,
    Play,
    Study,
    Compose,
    Lessons,
    Lesson,
    Rulebook,
    Puzzles,
    OwnPuzzles,
    Puzzle,
    Train,
    Endings,
    Counting,
    Judging,
    NewGame,
    Game,
    Games,
    Report,
    Review,
    Analysis,
    Openings,
    Repertoire,
    OwnLines,
    Edit,
    Progress,
    Settings,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Address {
    pub spot: Spot,
    fields: Vec<(String, String)>,
}

impl Spot {
    pub fn address(self) -> Address {
        Address { spot: self, fields: Vec::new() }
    }
}

fn spelt_range(range: &RangeInclusive<impl fmt::Display>) -> String {
    format!("{}-{}", range.start(), range.end())
}

impl Address {
    /// An empty value is left out.
    pub(super) fn with(mut self, name: &str, value: impl ToString) -> Address {
        let value = value.to_string();
        if !value.is_empty() {
            self.fields.push((name.into(), value));
        }
        self
    }

    pub(super) fn with_any(self, name: &str, value: Option<impl ToString>) -> Address {
        self.with(name, value.map(|value| value.to_string()).unwrap_or_default())
    }

    pub fn with_game(mut self, game: &Game) -> Address {
        let start = game.start();
        if start != Position::START {
            self =
                self.with("board", start.board_text()).with("to_move", start.to_move().keyword());
        }
        self.with("moves", transcript::write(game))
    }

    pub(super) fn with_tags(self, tags: &Tags) -> Address {
        self.with_any("black", tags.black.as_ref())
            .with_any("white", tags.white.as_ref())
            .with_any("event", tags.event.as_ref())
            .with_any("date", tags.date.as_ref())
            .with_any("round", tags.round.as_ref())
            .with_any("result", tags.result)
            .with_any("given", Some(tags.given).filter(|&moves| moves > 0))
    }

    pub(super) fn tags(&self) -> Tags {
        let names = ["black", "white", "event", "date", "round"]
            .map(|name| self.text(name).map(String::from));
        let result = self.text("result").and_then(Points::read);
        Tags { result, given: self.value("given").unwrap_or(0), ..Tags::new(names) }
    }

    pub(super) fn with_filter(self, GameFilter { players, side, years }: &GameFilter) -> Address {
        let address = players.iter().fold(self, |address, name| address.with("player", name));
        address
            .with_any("as", side.map(Side::keyword))
            .with_any("years", years.map(|(first, last)| spelt_range(&(first..=last))))
    }

    pub(super) fn filter(&self) -> GameFilter {
        GameFilter {
            players: self.texts("player").map(String::from).collect(),
            side: self.side("as"),
            years: self.range("years").map(RangeInclusive::into_inner),
        }
    }

    pub(super) fn with_puzzle(self, puzzle: &Puzzle) -> Address {
        let themes = Vec::from_iter(puzzle.themes.iter().map(ThemeName::as_str));
        self.with_game(&puzzle.game)
            .with_any("goal", puzzle.goal)
            .with_any("title", puzzle.title.as_ref())
            .with_any("author", puzzle.author.as_ref())
            .with_any("source", puzzle.source.as_ref())
            .with_any("rating", puzzle.rating)
            .with_any("solutions", Some(puzzle.solutions).filter(|&count| count != 1))
            .with("themes", themes.join(","))
            .with_any("hint", puzzle.hint.as_ref())
            .with_any("notes", puzzle.notes.as_ref())
            .with("solution", &puzzle.solution)
    }

    pub(super) fn of_round(mode: &Mode) -> Address {
        let round = |name| Spot::Train.address().with("round", name);
        match mode {
            Mode::Training { selection, count, clock } => {
                let Selection { goal, theme, ratings, empties } = &**selection;
                Spot::Train
                    .address()
                    .with_any("goal", *goal)
                    .with_any("theme", theme.as_ref().map(ThemeName::as_str))
                    .with_any("rating", ratings.as_ref().map(spelt_range))
                    .with_any("empties", empties.as_ref().map(spelt_range))
                    .with_any("count", *count)
                    .with_any("seconds", *clock)
            }
            Mode::Squeeze => round("squeeze"),
            Mode::Repeats(_) => round("repeats"),
            Mode::Drill(lesson) => round("drill").with("lesson", lesson.id.as_str()),
            Mode::Test(chapter) => round("test").with("lesson", chapter.first().id.as_str()),
            Mode::Placement => round("placement"),
            Mode::Daily => round("daily"),
            Mode::Streak => round("streak"),
        }
    }

    pub(super) fn texts<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a str> {
        self.fields.iter().filter(move |(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    pub(super) fn text(&self, name: &str) -> Option<&str> {
        self.texts(name).next()
    }

    pub(super) fn value<T: FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    pub(super) fn range<T: FromStr>(&self, name: &str) -> Option<RangeInclusive<T>> {
        let (least, most) = self.text(name)?.split_once('-')?;
        Some(least.parse().ok()?..=most.parse().ok()?)
    }

    pub(super) fn side(&self, name: &str) -> Option<Side> {
        side_named(self.text(name)?)
    }

    /// Nothing, if the board or a move is not legal.
    pub(super) fn game(&self) -> Option<Game> {
        self.game_with(self.text("moves").unwrap_or_default())
    }

    /// The same for other moves from its board.
    pub(super) fn game_with(&self, moves: &str) -> Option<Game> {
        let start = match self.text("board") {
            Some(board) => format!("{board} {}", self.side("to_move")?.letter()).parse().ok()?,
            None => Position::START,
        };
        let mut game = Game::new(start);
        if !moves.is_empty() {
            transcript::play_text(&mut game, moves).ok()?;
            game = game.past_a_pass();
        }
        Some(game)
    }

    /// What to send to a friend, if it means anything without the player's own progress.
    pub fn to_share(&self) -> Option<Address> {
        let mut fields = self.fields.clone();
        fields.retain(|(name, _)| !["unsaved", "level"].contains(&name.as_str()));
        let spot = match self.spot {
            Spot::Edit => Spot::Puzzle,
            Spot::Game => Spot::Review,
            spot @ (Spot::Puzzle | Spot::Review | Spot::Analysis | Spot::Lesson) => spot,
            _ => return None,
        };
        Some(Address { spot, fields })
    }

    /// It takes a whole link too.
    pub fn read(text: &str) -> Option<Address> {
        let text = text.trim();
        let text = text.split_once('#').map_or(text, |(_, address)| address);
        let (spot, fields) = text.split_once('?').unwrap_or((text, ""));
        let spot: Result<_, serde::de::value::Error> = Spot::deserialize(spot.into_deserializer());
        let fields = form_urlencoded::parse(fields.as_bytes()).into_owned().collect();
        Some(Address { spot: spot.ok()?, fields })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spot.serialize(&mut *f)?;
        if self.fields.is_empty() {
            return Ok(());
        }
        let mut query = form_urlencoded::Serializer::new(String::new());
        write!(f, "?{}", query.extend_pairs(&self.fields).finish())
    }
}
