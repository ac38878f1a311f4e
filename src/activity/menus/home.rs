//! Home and its groups: the next step, and the way to everything else.

use super::{
    arrival::open_pasted,
    course::CourseMap,
    endings::EndingsMenu,
    games::GameList,
    new_game::NewGame,
    progress::ProgressPage,
    puzzles::PuzzleList,
    rulebook::{RulebookList, solved_in_the_rulebook},
    settings::SettingsMenu,
};
use crate::{
    activity::{
        Analysing, Counting, Editing, Explorer, Judging, Learning, Playing, Quiz, Reading,
        RepertoireTree, Solving, Surveying, Whose, drill_repertoire, own_subjects, past_games,
        prelude::*,
    },
    board::{Game, Side, Squares},
    message::{Group, HomeEntry, MenuMessage, ProgressMessage},
    practice::{Mode, NextStep, Standing},
    puzzle::Selection,
};

const MOST_UNFINISHED: usize = 10;

pub(crate) struct HomeMenu {
    /// Nothing, for home itself.
    group: Option<Group>,
    entries: Vec<HomeEntry>,
    chosen: usize,
    /// How far the player has come, or before their first day what the program is for.
    greeting: Vec<Message>,
    /// Why what was pasted could not be read, or why an entry leads nowhere.
    refusal: Option<Message>,
}

fn home_entries(standing: &Standing, world: &World) -> Vec<HomeEntry> {
    let next = standing.next_step(world.course());
    let is_new = standing.places.0.is_empty() && standing.can_be_placed();
    let may_know_the_game = is_new && !matches!(next, NextStep::Placement);
    let mut entries = vec![HomeEntry::Step(next)];
    entries.extend(may_know_the_game.then_some(HomeEntry::Step(NextStep::Placement)));
    entries.push(HomeEntry::Rulebook { solved: solved_in_the_rulebook(world) });
    entries.extend(Group::ALL.map(HomeEntry::Group));
    entries.extend([HomeEntry::Progress, HomeEntry::Settings, HomeEntry::Quit]);
    entries
}

fn entries_of(group: Group, world: &World) -> Vec<HomeEntry> {
    use HomeEntry::{
        Analysis, Counting, Daily, EasyEndings, Editor, Endings, Games, Glossary, Judging, Lessons,
        Midgame, NewGame, Openings, OwnLines, OwnPuzzles, Puzzles, Repertoire, Report, Squeeze,
        Step, Streak,
    };
    let mut entries = Vec::new();
    match group {
        Group::Learn => {
            let standing = world.standing();
            let next = standing.next_lesson(world.course()).cloned().map(NextStep::Lesson);
            let can_be_placed = standing.can_be_placed() && next.is_some();
            entries.extend(next.map(Step));
            entries.extend([Lessons, Glossary]);
            entries.extend(can_be_placed.then_some(Step(NextStep::Placement)));
        }
        Group::Practise => {
            let due = world.progress().attempts().due(world.now());
            entries.push(Step(NextStep::Train));
            entries.extend((due > 0).then_some(Step(NextStep::Repeats(due))));
            entries.extend([Midgame, Judging, Squeeze]);
            entries.extend([EasyEndings, Endings, Counting, Daily, Streak, Puzzles]);
        }
        Group::Play => {
            let unfinished = world.progress().unfinished_games().take(MOST_UNFINISHED);
            entries.extend(unfinished.map(|saved| HomeEntry::Unfinished(saved.clone().into())));
            entries.push(NewGame);
        }
        Group::Study => {
            let due = world.progress().repertoire().due(world.now());
            entries.extend([Games, Report, Analysis, Openings, Repertoire { due }, OwnLines]);
        }
        Group::Compose => entries.extend([Editor, OwnPuzzles]),
    }
    entries
}

/// Nothing, if the step is no longer there to take.
pub(super) fn begin_step(step: NextStep, world: &mut World) -> Option<Box<dyn Activity>> {
    let mode = match step {
        NextStep::Lesson(lesson) => return Some(Box::new(Learning::new(lesson, world))),
        NextStep::Game(level) => {
            return Some(Box::new(Playing::from_the_start(Side::Black, level, world)));
        }
        NextStep::Resume => return Some(Box::new(Playing::resumed(world)?)),
        NextStep::Drill(lesson) => Mode::Drill(lesson),
        NextStep::Test(chapter) => Mode::Test(chapter),
        NextStep::Repeats(due) => Mode::Repeats(due),
        NextStep::Placement => Mode::Placement,
        NextStep::Train => Mode::any_training(),
    };
    Some(Box::new(Solving::training(mode, world)?))
}

/// The step takes the place of the activity that leads to it.
pub(in crate::activity) fn go_on_to(step: NextStep, world: &mut World) -> Flow {
    begin_step(step, world).map_or(Flow::Close, Flow::Replace)
}

/// It is an error if the entry has nothing to show yet.
pub(super) fn open(entry: HomeEntry, world: &mut World) -> Result<Flow, MenuMessage> {
    let train =
        |mode, world: &mut World| Solving::training(mode, world).map_or(Flow::Stay, Flow::open);
    Ok(match entry {
        HomeEntry::Step(step) => begin_step(step, world).map_or(Flow::Stay, Flow::Open),
        HomeEntry::Rulebook { .. } => Flow::open(RulebookList::new(world)),
        // A group of one is no choice.
        HomeEntry::Group(group) => match &entries_of(group, world)[..] {
            [only] => return open(only.clone(), world),
            entries => Flow::open(HomeMenu::of(group, entries.to_vec())),
        },
        HomeEntry::Lessons => Flow::open(CourseMap::new(world)),
        HomeEntry::Glossary => Flow::open(Reading::glossary(world.course().glossary(None))),
        HomeEntry::EasyEndings => train(Mode::training(Selection::EASY_ENDINGS), world),
        HomeEntry::Endings => Flow::open(EndingsMenu::new()),
        HomeEntry::Midgame => train(Mode::training(Selection::MIDGAME), world),
        HomeEntry::Squeeze => train(Mode::Squeeze, world),
        HomeEntry::Judging => Flow::open(Quiz::<Judging>::new(world)),
        HomeEntry::Counting => Flow::open(Quiz::<Counting>::new(world)),
        HomeEntry::Daily => train(Mode::Daily, world),
        HomeEntry::Streak => train(Mode::Streak, world),
        HomeEntry::Puzzles => Flow::open(PuzzleList::library(world)),
        HomeEntry::Unfinished(saved) => {
            Playing::going_on(&saved, world).map_or(Flow::Stay, Flow::open)
        }
        HomeEntry::NewGame => Flow::open(NewGame::new(world)),
        HomeEntry::Games => match past_games(world) {
            games if games.is_empty() => return Err(MenuMessage::NoGamesYet),
            games => Flow::Open(GameList::to_review(games, world)),
        },
        HomeEntry::Report => match own_subjects(world) {
            subjects if subjects.is_empty() => return Err(MenuMessage::NoGamesYet),
            subjects => Flow::open(Surveying::start(Whose::Own(None), subjects, world)),
        },
        HomeEntry::Analysis => Flow::open(Analysing::new(Game::default())),
        HomeEntry::Openings => Flow::open(Explorer::new(Game::default(), world)),
        HomeEntry::Repertoire { .. } => Flow::Open(drill_repertoire(None, world)),
        HomeEntry::OwnLines => Flow::open(RepertoireTree::new(world.archive().cloned(), world)),
        HomeEntry::Editor => Flow::open(Editing::blank(None, world)),
        HomeEntry::OwnPuzzles => {
            Flow::open(PuzzleList::own(world).ok_or(MenuMessage::NoPuzzlesYet)?)
        }
        HomeEntry::Progress => Flow::open(ProgressPage::new(world)),
        HomeEntry::Settings => Flow::open(SettingsMenu::new(world)),
        HomeEntry::Quit => Flow::Close,
    })
}

impl HomeMenu {
    pub fn new(world: &World) -> HomeMenu {
        let standing = world.standing();
        let days = world.progress().days(world.now());
        let lessons = ProgressMessage::lessons(&standing, world.course());
        let greeting = match days.in_all {
            0 => vec![MenuMessage::Motto.into()],
            _ => vec![lessons.into(), ProgressMessage::Days(days).into()],
        };
        let entries = home_entries(&standing, world);
        HomeMenu { group: None, entries, chosen: 0, greeting, refusal: None }
    }

    fn of(group: Group, entries: Vec<HomeEntry>) -> HomeMenu {
        HomeMenu { group: Some(group), entries, chosen: 0, greeting: Vec::new(), refusal: None }
    }
}

impl Activity for HomeMenu {
    fn address(&self) -> Option<Address> {
        let spot = match self.group {
            None => Spot::Home,
            Some(Group::Learn) => Spot::Learn,
            Some(Group::Practise) => Spot::Practise,
            Some(Group::Play) => Spot::Play,
            Some(Group::Study) => Spot::Study,
            Some(Group::Compose) => Spot::Compose,
        };
        Some(spot.address())
    }

    fn view(&self) -> View {
        let title = self.group.map_or(MenuMessage::Home, MenuMessage::Group);
        let mut view = View::new(title, Prompt::Menu);
        view.show(Board::without_overlays(Game::default(), Squares::NONE));
        view.list(self.entries.len(), self.chosen, |at| {
            let entry = &self.entries[at];
            let follows_a_group = at > 0 && matches!(self.entries[at - 1], HomeEntry::Group(_));
            let is_a_group = matches!(entry, HomeEntry::Group(_));
            let heading = match at {
                0 if self.group.is_none() => Some(MenuMessage::YourNextStep.into()),
                1 if self.group.is_none() => Some(Message::Nothing),
                _ => (is_a_group != follows_a_group).then_some(Message::Nothing),
            };
            ListRow { heading, ..ListRow::new(MenuMessage::Entry(entry.clone())) }
        });
        match &self.refusal {
            Some(refusal) => view.tell(Tone::Bad, refusal.clone()),
            None if self.chosen == 0 && self.group.is_none() => {
                view.state_all(Tone::Plain, self.greeting.clone());
            }
            None => view.state(Tone::Plain, MenuMessage::About(self.entries[self.chosen].clone())),
        }
        view.offer(Action::Open, Prominence::Main);
        view.offer(Action::Leave, Prominence::Dormant);
        view
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        let opened = match command {
            Command::GoTo(at) => {
                self.chosen = at.min(self.entries.len() - 1);
                Ok(Flow::Stay)
            }
            Command::Do(Action::Open) => {
                open(self.entries[self.chosen].clone(), world).map_err(Message::from)
            }
            Command::Load(text) => open_pasted(&text, world).map(Flow::Open),
            Command::Do(Action::Leave) => Ok(Flow::Close),
            _ => Ok(Flow::Stay),
        };
        self.refusal = opened.as_ref().err().cloned();
        opened.unwrap_or(Flow::Stay)
    }

    /// Home goes back to the next step. A group keeps its place, unless its entries have changed.
    fn resume(&mut self, world: &mut World) {
        let anew = match self.group {
            Some(group) => HomeMenu::of(group, entries_of(group, world)),
            None => HomeMenu::new(world),
        };
        let keeps_place = self.group.is_some() && anew.entries.len() == self.entries.len();
        *self = HomeMenu { chosen: if keeps_place { self.chosen } else { 0 }, ..anew };
    }
}
