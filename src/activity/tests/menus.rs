use super::*;
use crate::{
    message::{HomeEntry, MenuMessage},
    practice::NextStep,
    puzzle::CATALOGUE,
};

fn at_home() -> Driver {
    Driver::new(|world| HomeMenu::new(world))
}

fn rows(driver: &Driver) -> Vec<ListRow> {
    driver.view().choices().map_or(Vec::new(), |list| list.rows.clone())
}

fn open(driver: &mut Driver, row: usize) -> &mut Driver {
    driver.send(Command::GoTo(row)).send(Action::Open)
}

#[test]
fn home_leads_with_the_next_step_and_every_entry_opens_something_or_says_why_not() {
    let home = rows(&at_home());
    assert!(home.len() <= 11);
    assert!(matches!(
        home[0].text,
        Message::Menu(MenuMessage::Entry(HomeEntry::Step(NextStep::Lesson(_))))
    ));
    let mut opened = 0;
    for row in 0..home.len() - 1 {
        let entries = rows(open(&mut at_home(), row));
        let is_an_entry = |own: &ListRow| matches!(own.text, Message::Menu(MenuMessage::Entry(_)));
        for inner in 0..entries.iter().filter(|own| is_an_entry(own)).count() {
            let mut driver = at_home();
            open(open(&mut driver, row), inner);
            let has_left = !rows(&driver).iter().any(is_an_entry);
            assert!(
                has_left
                    || says!(
                        driver,
                        Message::Menu(MenuMessage::NoGamesYet | MenuMessage::NoPuzzlesYet)
                    )
            );
            opened += usize::from(has_left);
        }
    }
    assert_eq!(opened, 19);
}

#[test]
fn the_rulebooks_five_are_a_set_with_an_ending() {
    let mut driver = at_home();
    open(&mut driver, 2).send(Action::Open).play("h5 h8");
    for _ in 0..5 {
        driver.send(Action::NextPuzzle);
    }
    assert!(says!(driver, Message::Menu(MenuMessage::RulebookScore { solved: 1, of: 5 })));
    driver.send(Action::Leave);
    assert_eq!(
        (rows(&driver)[0].mark, driver.view().choices().unwrap().chosen),
        (Some(RowMark::Done), 1)
    );
}

#[test]
fn a_long_list_comes_in_parts() {
    let mut driver = Driver::new(|world| PuzzleList::library(world));
    let view = driver.send(Command::GoTo(usize::MAX)).view();
    let list = view.choices().unwrap();
    assert!(
        list.count > CATALOGUE.len() && list.rows.len() < 300 && list.row(list.count - 1).is_some()
    );
    let hardest = CATALOGUE[CATALOGUE.len() - 1].puzzle().unwrap();
    assert_eq!(driver.position(), hardest.position());
}

#[test]
fn a_setting_holds_at_once_and_is_written() {
    let mut driver = at_home();
    open(&mut driver, 9).send(Command::Select(2)).send(Command::Select(99));
    assert_eq!(driver.world.settings.theme, Palette::Wood);
    assert_eq!(Settings::load(&*driver.world.files).unwrap(), driver.world.settings);
}
