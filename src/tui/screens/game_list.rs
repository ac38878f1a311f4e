//! Many games, narrowed down by typing a player's name.

use super::{ReviewScreen, prelude::*};
use crate::{
    board::Side,
    puzzle::Puzzle,
    tui::widgets::{Menu, Prompt},
};

pub(in crate::tui) struct GameList {
    games: Vec<Puzzle>,
    /// The places of the games that match the search.
    shown: Vec<usize>,
    search: Prompt,
    menu: Menu,
}

impl GameList {
    pub fn new(games: Vec<Puzzle>) -> GameList {
        GameList {
            shown: (0..games.len()).collect(),
            games,
            search: Prompt::default(),
            menu: Menu::default(),
        }
    }
}

impl Commands for GameList {
    type Action = ();

    fn commands(&self) -> Vec<(Binding, ())> {
        vec![(Binding::new(KeyCode::Enter, "review", "review the chosen game"), ())]
    }

    fn act(&mut self, (): (), _: &mut Context) -> Flow {
        self.shown
            .get(self.menu.chosen)
            .map_or(Flow::Stay, |&at| Flow::open(ReviewScreen::new(self.games[at].clone())))
    }
}

impl Screen for GameList {
    fn title(&self) -> String {
        format!("Games: {} of {}", self.shown.len(), self.games.len())
    }

    fn is_typing(&self) -> bool {
        true
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Flow {
        let is_text =
            matches!(input, Input::Key(KeyCode::Char(_) | KeyCode::Backspace) | Input::Paste(_));
        if self.search.input(input) || !is_text && self.menu.input(input, self.shown.len()) {
            return self.act((), context);
        }
        if is_text {
            let name = self.search.text.trim();
            self.shown = (0..self.games.len())
                .filter(|&at| name.is_empty() || self.games[at].tags.has_player(name))
                .collect();
            self.menu.chosen = 0;
        }
        Flow::Stay
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let area = page(area);
        let search = format!("Type a player's name {}", self.search.shown());
        Prose::default().draw(
            Text::default().add(Tone::Strong, [search]),
            Rect { height: 2, ..area },
            buffer,
            context.look,
        );
        let row = |row: usize| {
            let game = &self.games[self.shown[row]];
            let [black, white] = Side::BOTH.map(|side| game.position().discs(side).len());
            format!(
                "{:42.42} {black:2}-{white:<2}  {}",
                game.name(),
                game.source.as_deref().unwrap_or_default()
            )
        };
        self.menu.draw(
            self.shown.len(),
            row,
            Rect { y: area.y + 2, height: area.height - 2, ..area },
            buffer,
            context.look,
        );
    }
}
