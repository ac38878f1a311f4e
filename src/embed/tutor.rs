//! The whole tutor for a host that speaks JSON and has one thread, such as a browser's worker.

use std::collections::VecDeque;

use crate::{
    activity::{Activity, HomeMenu, SlicedTask, Stack, Urgency, World},
    message::{Command, ProgressMessage},
    practice::{Export, Now},
    solver::Budget,
    words::Words,
};

/// About as much as the program's own reviews search.
const REVIEW_NODES: u64 = 100_000_000;

/// It starts at home. No call takes long: slow work is done by [`work`](Tutor::work), a slice at a
/// time. Its JSON may change from release to release.
pub struct Tutor {
    stack: Stack,
    world: World,
    tasks: VecDeque<SlicedTask>,
}

impl Tutor {
    /// The clock gives the seconds since 1970, and how many the player's zone is ahead of UTC.
    pub fn new(seed: u64, clock: impl Fn() -> (i64, i32) + 'static) -> Tutor {
        let mut world = World::in_memory(Words::for_a_file);
        world.random.seed(seed);
        world.review_budget = Budget::Nodes(REVIEW_NODES);
        world.clock = Box::new(move || {
            let (seconds, utc_offset) = clock();
            Now { seconds, utc_offset }
        });
        Tutor { stack: Stack::new(Box::new(HomeMenu::new(&world))), world, tasks: VecDeque::new() }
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
        let say = |message: ProgressMessage| Words::embedded().say(message).to_string();
        let now = self.world.now();
        let written = self.world.ledger.import(export, now);
        let written = written.map_err(|error| say(ProgressMessage::NotImported(error)))?;
        let imported = written.map_err(|failure| say(ProgressMessage::SaveFailed(failure)))?;
        self.stack.resume(&mut self.world);
        Ok(say(ProgressMessage::Imported(imported)))
    }
}

#[cfg(test)]
mod tests {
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

    fn doing<A: Activity + 'static>(begin: impl FnOnce(&mut World) -> A) -> Tutor {
        let mut tutor = Tutor::new(0, || (0, 0));
        tutor.world.review_budget = Budget::Nodes(5_000_000);
        tutor.stack = Stack::new(Box::new(begin(&mut tutor.world)));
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
    fn a_puzzle_is_solved_through_json_and_its_attempt_moves_to_another_tutor() {
        let mut tutor = Tutor::new(0, || (86_400, 0));
        let open = json!({"do": "open"});
        for command in
            [json!({"go_to": 2}), open.clone(), open, json!({"play": "h5"}), json!({"play": "h8"})]
        {
            tutor.send(&command.to_string()).unwrap();
            finish(&mut tutor);
        }
        assert!(panel(&tutor).to_string().contains("Solved"));
        assert!(tutor.send(r#"{"play": "j9"}"#).is_err());

        let mut other = Tutor::new(1, || (86_400, 0));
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
        let begins: [fn(&mut World) -> Box<dyn Activity>; 2] = [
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
