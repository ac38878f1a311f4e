//! The whole tutor for a host that speaks JSON and has one thread, such as a browser's worker.

use std::collections::VecDeque;

use crate::{
    activity::{Activity, HomeMenu, SlicedTask, Stack, Urgency, World},
    message::{Command, ProgressMessage},
    practice::{Change, Export, Journal, Ledger, Now, Progress, StoreFailure},
    solver::Budget,
    words::Words,
};

/// About as much as the program's own reviews search.
const REVIEW_NODES: u64 = 100_000_000;

/// Where a host keeps the changes of progress, each a text of JSON.
pub trait Storage {
    /// Those that have not been read yet, in any order.
    fn read(&mut self) -> Result<Vec<String>, String>;

    /// All or none. A change with a subject makes the earlier ones of that subject needless.
    fn write(&mut self, changes: Vec<(Option<String>, String)>) -> Result<(), String>;
}

struct HostsJournal<S>(S);

impl<S: Storage> Journal for HostsJournal<S> {
    fn read_into(&mut self, progress: &mut Progress) -> Result<(), StoreFailure> {
        let texts = self.0.read().map_err(StoreFailure::Unusable)?;
        progress.apply_stored(&texts)
    }

    fn write(&mut self, changes: &[Change]) -> Result<(), StoreFailure> {
        let rows = changes.iter().map(|change| (change.subject(), change.to_json()));
        self.0.write(rows.collect()).map_err(StoreFailure::Unusable)
    }
}

/// It starts at home. No call takes long: slow work is done by [`work`](Tutor::work), a slice at a
/// time. Its JSON may change from release to release.
pub struct Tutor {
    stack: Stack,
    world: World,
    tasks: VecDeque<SlicedTask>,
}

impl Tutor {
    /// The clock gives the seconds since 1970, and how many the player's zone is ahead of UTC.
    pub fn new(
        storage: impl Storage + 'static,
        clock: impl Fn() -> (i64, i32) + 'static,
        seed: u64,
    ) -> Tutor {
        let mut world = World::in_memory(Words::for_a_file);
        world.ledger = Ledger::open(HostsJournal(storage));
        world.random.seed(seed);
        world.review_budget = Budget::Nodes(REVIEW_NODES);
        world.clock = Box::new(move || {
            let (seconds, utc_offset) = clock();
            Now { seconds, utc_offset }
        });
        Tutor { stack: Stack::new(Box::new(HomeMenu::new(&world))), world, tasks: VecDeque::new() }
    }

    /// Trouble with the storage that the player has not been told of.
    pub fn take_notice(&mut self) -> Option<String> {
        self.world.ledger.take_failure().map(ProgressMessage::StoreFails).map(say)
    }

    /// It is `null` once the player has quit.
    pub fn view(&self) -> serde_json::Result<String> {
        serde_json::to_string(&self.stack.top_view().map(|view| Words::embedded().view(view)))
    }

    /// It is an error if the text is not a command.
    pub fn send(&mut self, command: &str) -> serde_json::Result<()> {
        self.stack.send(serde_json::from_str::<Command>(command)?, &mut self.world);
        self.world.farewells.clear();
        Ok(())
    }

    /// Runs one slice, with the tasks taking turns. Returns whether there is more to do.
    pub fn work(&mut self) -> bool {
        if let Some(mut task) = self.tasks.pop_front() {
            let has_ended = task.run_a_slice();
            self.tasks.extend((!has_ended).then_some(task));
        }
        let _stays = self.stack.advance(&mut self.world);
        if self.tasks.is_empty() && self.world.tasks.is_empty() {
            self.stack.idle(&mut self.world);
        }
        let awaited = self.world.tasks.drain(..).filter(|task| task.urgency != Urgency::Ahead);
        self.tasks.extend(awaited.map(SlicedTask::new));
        !self.tasks.is_empty()
    }

    /// All the progress, as `outflank stats --export` prints it.
    pub fn export(&self) -> serde_json::Result<String> {
        serde_json::to_string(&Export::of(self.world.progress()))
    }

    /// Merges an export. Either way it returns what to tell the player.
    pub fn import(&mut self, export: &str) -> Result<String, String> {
        let now = self.world.now();
        let written = self.world.ledger.import(export, now);
        let written = written.map_err(|error| say(ProgressMessage::NotImported(error)))?;
        let imported = written.map_err(|failure| say(ProgressMessage::SaveFailed(failure)))?;
        self.stack.resume(&mut self.world);
        Ok(say(ProgressMessage::Imported(imported)))
    }
}

fn say(message: ProgressMessage) -> String {
    Words::embedded().say(message).to_string()
}

#[cfg(test)]
mod tests {
    use std::{cell::RefCell, rc::Rc};

    use serde_json::{Value, json};

    use super::*;
    use crate::{
        activity::{Analysing, Reviewing, Solving, Surveying, testing::Driver},
        board::{Side, testing::game},
        game::{GameRecord, Subject},
        notation::{Origin, Tags},
        puzzle::CATALOGUE,
        solver::Goal,
    };

    const GAME: &str =
        "f5d6c5f4e3c6d3f3e6f6g4g3e2h3d7f2e7d1f1c4b3c7b4b5g5c3d2f8e8a4g6d8h4h6f7h5g1c1a3a5";

    #[derive(Clone, Default)]
    struct Shelf(Rc<RefCell<Vec<String>>>);

    impl Storage for Shelf {
        fn read(&mut self) -> Result<Vec<String>, String> {
            Ok(self.0.borrow().clone())
        }

        fn write(&mut self, changes: Vec<(Option<String>, String)>) -> Result<(), String> {
            self.0.borrow_mut().extend(changes.into_iter().map(|(_, text)| text));
            Ok(())
        }
    }

    fn on(shelf: &Shelf) -> Tutor {
        Tutor::new(shelf.clone(), || (86_400, 0), 0)
    }

    fn doing<A: Into<Box<dyn Activity>>>(begin: impl FnOnce(&mut World) -> A) -> Tutor {
        let mut tutor = on(&Shelf::default());
        tutor.world.review_budget = Budget::Nodes(5_000_000);
        tutor.stack = Stack::new(begin(&mut tutor.world).into());
        tutor
    }

    /// Returns how many slices it took.
    fn finish(tutor: &mut Tutor) -> usize {
        (1..10_000).find(|_| !tutor.work()).unwrap()
    }

    fn panel(tutor: &Tutor) -> Value {
        serde_json::from_str::<Value>(&tutor.view().unwrap()).unwrap()["panel"].take()
    }

    fn record() -> GameRecord {
        GameRecord::new(game(GAME), Tags::default(), Origin::named("game"))
    }

    #[test]
    fn a_puzzle_is_solved_through_json_and_its_attempt_is_kept_and_exported() {
        let shelf = Shelf::default();
        let mut tutor = on(&shelf);
        let open = json!({"do": "open"});
        for command in
            [json!({"go_to": 2}), open.clone(), open, json!({"play": "h5"}), json!({"play": "h8"})]
        {
            tutor.send(&command.to_string()).unwrap();
            finish(&mut tutor);
        }
        assert!(panel(&tutor).to_string().contains("Solved"));
        assert!(tutor.send(r#"{"play": "j9"}"#).is_err());

        assert_eq!(on(&shelf).export().unwrap(), tutor.export().unwrap());
        let mut other = on(&Shelf::default());
        assert_eq!(other.import(&tutor.export().unwrap()).unwrap(), "Imported 1 new attempt.");
        assert!(other.view().unwrap().contains("(1 solved)") && other.import("{}").is_err());
    }

    #[test]
    fn a_proof_in_slices_gives_what_it_gives_in_one_piece() {
        let mut endings =
            CATALOGUE.iter().filter(|own| own.goal == Some(Goal::Win) && own.empties() == 20);
        let puzzle = endings.next().unwrap().puzzle().unwrap();
        let wrong = puzzle.stated_key().unwrap().rivals().next().unwrap().square;
        let mut tutor = doing(|world| Solving::one(puzzle.clone(), world));
        tutor.send(&json!({"play": wrong}).to_string()).unwrap();
        assert!(finish(&mut tutor) > 4);
        let whole = Driver::solving(puzzle).send(Command::Play(wrong)).view();
        assert_eq!(panel(&tutor), json!(Words::embedded().view(whole).panel));
        assert_eq!(tutor.world.progress().attempts().all()[0].misses, 1);
    }

    #[test]
    fn a_report_in_slices_is_the_same_report() {
        let subjects = || Side::BOTH.map(|side| Subject { record: record(), side }).into();
        let mut tutor = doing(|world| Surveying::start(None, subjects(), world));
        finish(&mut tutor);
        let whole = Driver::new(|world| Surveying::start(None, subjects(), world)).view();
        assert_eq!(panel(&tutor), json!(Words::embedded().view(whole).panel));
    }

    #[test]
    fn a_review_and_the_analysis_board_take_many_slices_and_stop_between_any_two() {
        type Begin = fn(&mut World) -> Box<dyn Activity>;
        let begins: [Begin; 2] = [
            |world| Box::new(Reviewing::new(record(), world)),
            |_| Box::new(Analysing::new(game(&GAME[..40]))),
        ];
        for begin in begins {
            let slices = finish(&mut doing(begin));
            assert!((8..100).contains(&slices), "{slices}");

            let mut tutor = doing(begin);
            assert!((0..3).all(|_| tutor.work()));
            tutor.send(r#"{"do": "leave"}"#).unwrap();
            assert!(finish(&mut tutor) <= 2 && tutor.view().unwrap() == "null");
        }
    }
}
