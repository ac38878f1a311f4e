//! Snapshots of the screens, driven as a player would drive them.

use crossterm::event::KeyCode;
use ratatui::{
    buffer::Buffer,
    layout::{Position as Point, Rect},
    style::Color,
};

use super::*;
use crate::puzzle::Library;

const PLAIN: Look = Look { colour: false, unicode: false };
const FULL: Look = Look { colour: true, unicode: true };

struct Player {
    app: App,
    area: Rect,
    _home: tempfile::TempDir,
}

impl Player {
    fn new(start: Start, look: Look) -> Player {
        let home = tempfile::tempdir().unwrap();
        let app = App::new(Context::new(look, Home(home.path().into())), start);
        let mut player = Player { app, area: Rect::new(0, 0, 80, 24), _home: home };
        player.settle();
        player
    }

    fn at_puzzle(id: &str, look: Look) -> Player {
        Player::new(Start::Puzzles(vec![Library::shipped().find(id).unwrap().clone()]), look)
    }

    fn settle(&mut self) {
        while let Some(wait) = self.app.tick() {
            std::thread::sleep(wait);
        }
        self.buffer();
    }

    fn send(&mut self, input: Input) -> &mut Player {
        self.app.handle(input);
        self.settle();
        self
    }

    fn types(&mut self, keys: &str) -> &mut Player {
        for key in keys.chars() {
            self.send(Input::Key(match key {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '→' => KeyCode::Right,
                '↓' => KeyCode::Down,
                key => KeyCode::Char(key),
            }));
        }
        self
    }

    fn buffer(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(self.area);
        self.app.draw(self.area, &mut buffer);
        buffer
    }

    fn screen(&mut self) -> String {
        let buffer = self.buffer();
        let row = |row: Rect| {
            row.positions().map(|at| buffer[at].symbol()).collect::<String>().trim_end().to_owned()
        };
        self.area.rows().map(row).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Player {
        let screen = self.screen();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }
}

#[test]
fn home_list_and_help() {
    let mut player = Player::new(Start::Home, PLAIN);
    insta::assert_snapshot!("home", player.screen());
    let mut player = Player::new(Start::Library, PLAIN);
    insta::assert_snapshot!("list", player.types("↓").screen());
    insta::assert_snapshot!("help", player.types("\n?").screen());
}

#[test]
fn a_miss_a_comparison_and_a_solution() {
    let mut player = Player::at_puzzle("rulebook-diagram-4", PLAIN);
    insta::assert_snapshot!("puzzle", player.types("c8").screen());
    insta::assert_snapshot!("wrong", player.types("\n").screen());
    insta::assert_snapshot!("contrast", player.types("v").screen());
    insta::assert_snapshot!("solved", player.types("\ne8\na1\n").screen());
    insta::assert_snapshot!("explore", player.types("xu\t").screen());
}

#[test]
fn a_large_screen_has_a_larger_board_and_the_comparison_beside_it() {
    let mut player = Player::at_puzzle("rulebook-2", FULL);
    player.area = Rect::new(0, 0, 140, 40);
    insta::assert_snapshot!("large", player.types("b1\na1\n").screen());
}

#[test]
fn a_move_can_be_clicked_or_reached_with_the_arrows() {
    let h5 = Point::new(40, 11);
    Player::at_puzzle("rulebook-1", FULL).send(Input::Click(h5)).sees("h5 is right");
    Player::at_puzzle("rulebook-1", FULL).types("↓↓→→→→→\n").sees("h5 is right");
}

#[test]
fn a_pass_is_shown() {
    Player::at_puzzle("rulebook-control", PLAIN)
        .types("h5\nh8\n")
        .sees("Black again (pass)")
        .sees("passes");
}

#[test]
fn without_colour_or_unicode_none_is_drawn() {
    let buffer = Player::at_puzzle("rulebook-1", PLAIN).types("iih5\t").buffer();
    assert!(buffer.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
    let ascii = Look { colour: true, unicode: false };
    assert!(Player::at_puzzle("rulebook-1", ascii).types("h5\nh8\n").screen().is_ascii());
}

#[test]
fn a_small_window_gets_a_polite_message() {
    let mut player = Player::new(Start::Home, FULL);
    player.area = Rect::new(0, 0, 60, 20);
    player.sees("Please make this window larger");
    player.area = Rect::new(0, 0, 1, 1);
    player.sees("P");
}
