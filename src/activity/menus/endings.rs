//! The choices before a round of endings: their size, and a clock.

use crate::{
    activity::{Solving, prelude::*},
    message::{EndingsOption, MenuMessage},
    practice::Mode,
    puzzle::Selection,
    solver::Goal,
};

/// The fewest and the most empties.
const SIZES: [(usize, usize); 5] = [(2, 4), (5, 7), (8, 11), (12, 15), (16, 22)];
/// In seconds.
pub(super) const CLOCKS: [Option<u32>; 5] = [None, Some(180), Some(300), Some(600), Some(1200)];

pub(super) struct EndingsMenu {
    size: (usize, usize),
    clock: Option<u32>,
    chosen: usize,
}

impl EndingsMenu {
    pub fn new() -> EndingsMenu {
        EndingsMenu { size: SIZES[1], clock: None, chosen: 0 }
    }

    /// For each row, the option that is taken and all that there are.
    fn rows(&self) -> [(EndingsOption, Vec<EndingsOption>); 2] {
        use EndingsOption::*;
        let empties = |(fewest, most)| Empties(fewest, most);
        [
            (empties(self.size), SIZES.map(empties).into()),
            (Clock(self.clock), CLOCKS.map(Clock).into()),
        ]
    }

    fn mode(&self) -> Mode {
        let (fewest, most) = self.size;
        let empties = Some(fewest..=most);
        let selection = Selection { goal: Some(Goal::Win), empties, ..Selection::default() };
        Mode::Training { selection: selection.into(), count: None, clock: self.clock }
    }
}

impl Activity for EndingsMenu {
    fn address(&self) -> Option<Address> {
        Some(Spot::Endings.address())
    }

    fn view(&self) -> View {
        let mut view = View::new(MenuMessage::Endings, Prompt::SetUpRound);
        let name = MenuMessage::EndingsOptionName;
        view.list_options(&self.rows(), self.chosen, name, MenuMessage::EndingsOption);
        view.state(Tone::Plain, MenuMessage::AboutEndings);
        view.offer(Action::StartGame, Prominence::Main);
        view.offer(Action::Leave, Prominence::Dormant);
        view
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        let rows = self.rows();
        match command {
            Command::GoTo(at) => self.chosen = at.min(rows.len() - 1),
            Command::Select(option) => match rows[self.chosen].1.get(option) {
                Some(&EndingsOption::Empties(fewest, most)) => self.size = (fewest, most),
                Some(&EndingsOption::Clock(clock)) => self.clock = clock,
                None => {}
            },
            Command::Do(Action::StartGame) => {
                return Solving::training(self.mode(), world).map_or(Flow::Stay, Flow::open);
            }
            Command::Do(Action::Leave) => return Flow::Close,
            _ => {}
        }
        Flow::Stay
    }
}
