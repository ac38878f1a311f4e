//! Many games, narrowed down by typing a player's name.

use super::{begin, prelude::*};
use crate::{activity::Reviewing, game::GameRecord, tui::widgets::Field};

pub(in crate::tui) struct GameList {
    games: Vec<GameRecord>,
    /// The places of the games that match the search.
    shown: Vec<usize>,
    search: Field,
    menu: Menu,
}

impl GameList {
    pub fn new(games: Vec<GameRecord>) -> GameList {
        let shown = (0..games.len()).collect();
        GameList { games, shown, search: Field::default(), menu: Menu::default() }
    }
}

impl Commands for GameList {
    type Deed = ();

    fn commands(&self) -> Vec<(Binding, ())> {
        vec![(Binding::new(KeyCode::Enter, Control::ReviewGame), ())]
    }

    fn act(&mut self, (): (), context: &mut Context) -> Flow {
        let Some(&at) = self.shown.get(self.menu.chosen) else { return Flow::Stay };
        let mut game = self.games[at].clone();
        let name = self.search.text.trim();
        if game.player.is_none() && !name.is_empty() {
            game.player = game.tags.side_of(name);
        }
        begin(Reviewing::new(game, &mut context.world), context)
    }
}

impl Screen for GameList {
    fn title(&self, context: &Context) -> Text {
        context.look.say(MenuMessage::Games { shown: self.shown.len(), of: self.games.len() })
    }

    fn is_typing(&self) -> bool {
        true
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Flow {
        if !matches!(input, Input::Key(KeyCode::Char(_) | KeyCode::Backspace) | Input::Paste(_)) {
            let is_clicked = self.menu.input(input, self.shown.len());
            let is_chosen = is_clicked || *input == Input::Key(KeyCode::Enter);
            return if is_chosen { self.act((), context) } else { Flow::Stay };
        }
        self.search.input(input);
        let name = self.search.text.trim();
        let matches = |&at: &usize| name.is_empty() || self.games[at].tags.has_player(name);
        self.shown = (0..self.games.len()).filter(matches).collect();
        self.menu.chosen = 0;
        Flow::Stay
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let look = context.look;
        let [search, list] = split_rows(page(area), 2);
        let mut panel = Panel::new(look);
        let typed = format!("{} {}", look.say(MenuMessage::TypeAName), self.search.shown());
        Prose::default().draw(panel.add(Tone::Strong, Message::Verbatim(typed)), search, buffer);
        let row = |row: usize| {
            look.say(MenuMessage::Game(Box::new(self.games[self.shown[row]].clone()))).to_string()
        };
        self.menu.draw(self.shown.len(), row, list, buffer, look);
    }
}
