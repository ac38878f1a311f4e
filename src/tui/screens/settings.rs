//! The settings, each saved as soon as it is changed.

use super::prelude::*;
use crate::{
    board::Position,
    message::Setting,
    store::Settings,
    tui::{
        layout::wide_page,
        widgets::{BoardView, Scale},
    },
};

const CHANGE: Binding = Binding::new(KeyCode::Enter, Control::ChangeSetting);
const ROWS: usize = 5;
const MENU_WIDTH: u16 = 30;

#[derive(Default)]
pub(in crate::tui) struct SettingsScreen {
    menu: Menu,
    refusal: Option<String>,
}

fn rows(settings: Settings) -> [Setting; ROWS] {
    [
        Setting::Palette(settings.theme.name()),
        Setting::Ascii(settings.ascii),
        Setting::Animation(settings.animation),
        Setting::LegalMoves(settings.show_legal_moves),
        Setting::HideRating(settings.hide_rating),
    ]
}

impl Commands for SettingsScreen {
    type Deed = ();

    fn commands(&self) -> Vec<(Binding, ())> {
        vec![(CHANGE, ())]
    }

    fn act(&mut self, (): (), context: &mut Context) -> Flow {
        let mut settings = context.settings;
        match rows(settings)[self.menu.chosen] {
            Setting::Palette(_) => settings.theme = settings.theme.next(),
            Setting::Ascii(is_on) => settings.ascii = !is_on,
            Setting::Animation(is_on) => settings.animation = !is_on,
            Setting::LegalMoves(is_on) => settings.show_legal_moves = !is_on,
            Setting::HideRating(is_on) => settings.hide_rating = !is_on,
        }
        let saved = settings.save(context.settings, &context.world.store.home);
        self.refusal = saved.as_ref().err().map(|error| error.in_brief());
        context.apply(saved.unwrap_or(settings));
        Flow::Stay
    }
}

impl Screen for SettingsScreen {
    fn title(&self, context: &Context) -> Text {
        context.look.say(MenuMessage::Settings)
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Flow {
        let is_clicked = self.menu.input(input, ROWS);
        if is_clicked { self.act((), context) } else { Flow::Stay }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let look = context.look;
        let [left, preview] = split_columns(wide_page(area), MENU_WIDTH);
        let [list, rest] = split_rows(left, ROWS as u16);
        let row =
            |at: usize| look.say(MenuMessage::Setting(rows(context.settings)[at])).to_string();
        self.menu.draw(ROWS, row, list, buffer, look);
        let mut panel = Panel::new(look);
        panel.add_all(Tone::Bad, self.refusal.clone().map(Message::Verbatim));
        Prose::default().draw(&panel, below(rest, 1), buffer);
        let scale = Scale::fitting(preview.as_size());
        BoardView::of(Position::START).draw(preview.as_position(), scale, buffer, look);
    }
}
