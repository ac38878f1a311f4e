//! The settings, each saved as soon as it is changed.

use ratatui::layout::{Position as Point, Size};

use super::prelude::*;
use crate::{
    board::Position,
    settings::Settings,
    tui::widgets::{BoardView, Menu, Scale},
};

const CHANGE: Binding =
    Binding::new(KeyCode::Enter, "change", "change the chosen setting; the arrows choose");
const ROWS: usize = 5;
const MENU_WIDTH: u16 = 30;

#[derive(Default)]
pub(in crate::tui) struct SettingsScreen {
    menu: Menu,
    refusal: Option<String>,
}

fn switches(settings: &mut Settings) -> [(&'static str, &mut bool); ROWS - 1] {
    [
        ("ASCII only", &mut settings.ascii),
        ("Animation", &mut settings.animation),
        ("Show legal moves", &mut settings.show_legal_moves),
        ("Hide my rating", &mut settings.hide_rating),
    ]
}

impl Commands for SettingsScreen {
    type Action = ();

    fn commands(&self) -> Vec<(Binding, ())> {
        vec![(CHANGE, ())]
    }

    fn act(&mut self, (): (), context: &mut Context) -> Flow {
        let mut settings = context.settings;
        match self.menu.chosen.checked_sub(1) {
            Some(at) => *switches(&mut settings)[at].1 ^= true,
            None => settings.theme = settings.theme.next(),
        }
        context.apply(settings);
        self.refusal = settings.save(&context.home).err().map(|error| error.in_brief());
        Flow::Stay
    }
}

impl Screen for SettingsScreen {
    fn title(&self) -> String {
        "Settings".into()
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Flow {
        if self.menu.input(input, ROWS) { self.act((), context) } else { Flow::Stay }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let (area, mut settings) = (page(area), context.settings);
        let theme = format!("{:20}{}", "Theme", settings.theme.name());
        let rows = switches(&mut settings)
            .map(|(name, is_on)| format!("{name:20}{}", if *is_on { "on" } else { "off" }));
        let row = |at: usize| at.checked_sub(1).map_or(&theme, |at| &rows[at]).clone();
        self.menu.draw(
            ROWS,
            row,
            Rect { width: MENU_WIDTH, height: ROWS as u16, ..area },
            buffer,
            context.look,
        );
        let below = Rect { y: area.y + 6, width: MENU_WIDTH, height: area.height - 6, ..area };
        Prose::default().draw(
            Text::default().add(Tone::Bad, &self.refusal),
            below,
            buffer,
            context.look,
        );
        let scale = Scale::fitting(Size::new(area.width - MENU_WIDTH - 2, area.height));
        BoardView::of(Position::START).draw(
            Point::new(area.x + MENU_WIDTH + 2, area.y),
            scale,
            buffer,
            context.look,
        );
    }
}
