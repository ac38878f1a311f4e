//! The settings, each saved as soon as it is changed.

use crate::{
    activity::{Palette, Settings, prelude::*},
    board::{Game, Squares},
    message::{MenuMessage, Setting},
};

pub(super) struct SettingsMenu {
    settings: Settings,
    chosen: usize,
    /// Why the file could not be written. The change holds until the program ends.
    refusal: Option<Message>,
}

impl SettingsMenu {
    pub fn new(world: &World) -> SettingsMenu {
        SettingsMenu { settings: world.settings, chosen: 0, refusal: None }
    }

    /// For each row, the option that is taken and all that there are.
    fn rows(&self) -> [(Setting, Vec<Setting>); 5] {
        let Settings { theme, ascii, animation, show_legal_moves, hide_rating } = self.settings;
        let switch = |row: fn(bool) -> Setting, is_on| (row(is_on), vec![row(true), row(false)]);
        let palette = |palette: Palette| Setting::Palette(palette.name());
        [
            (palette(theme), Palette::ALL.map(palette).into()),
            switch(Setting::Ascii, ascii),
            switch(Setting::Animation, animation),
            switch(Setting::LegalMoves, show_legal_moves),
            switch(Setting::HideRating, hide_rating),
        ]
    }

    fn select(&mut self, option: usize, world: &mut World) {
        let mut settings = self.settings;
        match self.rows()[self.chosen].1.get(option) {
            Some(Setting::Palette(_)) => settings.theme = Palette::ALL[option],
            Some(&Setting::Ascii(is_on)) => settings.ascii = is_on,
            Some(&Setting::Animation(is_on)) => settings.animation = is_on,
            Some(&Setting::LegalMoves(is_on)) => settings.show_legal_moves = is_on,
            Some(&Setting::HideRating(is_on)) => settings.hide_rating = is_on,
            None => return,
        }
        let saved = settings.save(self.settings, &mut *world.files);
        self.refusal = saved.as_ref().err().map(|error| Message::Verbatim(error.in_brief()));
        self.settings = saved.unwrap_or(settings);
        world.settings = self.settings;
    }
}

impl Activity for SettingsMenu {
    fn address(&self) -> Option<Address> {
        Some(Spot::Settings.address())
    }

    fn view(&self) -> View {
        let rows = self.rows();
        let mut view = View::new(MenuMessage::Settings, Prompt::ChangeSettings);
        view.show(Board::without_overlays(Game::default(), Squares::NONE));
        view.list_options(&rows, self.chosen, MenuMessage::SettingName, MenuMessage::Setting);
        view.tell_all(Tone::Bad, self.refusal.clone());
        view.offer(Action::Leave, Prominence::Dormant);
        view
    }

    fn obey(&mut self, command: Command, world: &mut World) -> Flow {
        match command {
            Command::GoTo(at) => self.chosen = at.min(self.rows().len() - 1),
            Command::Select(option) => self.select(option, world),
            Command::Do(Action::Leave) => return Flow::Close,
            _ => {}
        }
        Flow::Stay
    }
}
