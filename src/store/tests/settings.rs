use super::*;
use crate::activity::{Palette, Settings};

#[test]
fn the_first_format_opens_and_keeps_its_comments_when_changed() {
    let folder = tempfile::tempdir().unwrap();
    let mut home = Home(folder.path().into());
    let fixture = include_str!("../../../tests/fixtures/settings-1.toml");
    fs::write(folder.path().join("settings.toml"), fixture).unwrap();
    let settings = Settings::load(&home).unwrap();
    assert_eq!(
        settings,
        Settings {
            theme: Palette::Wood,
            ascii: true,
            animation: false,
            show_legal_moves: false,
            hide_rating: true
        }
    );
    Settings { theme: Palette::Blue, ..settings }.save(settings, &mut home).unwrap();
    assert_eq!(
        fs::read_to_string(folder.path().join("settings.toml")).unwrap(),
        fixture.replace("wood", "blue")
    );
}

#[test]
fn a_broken_file_is_explained_and_not_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let mut home = Home(folder.path().into());
    fs::write(folder.path().join("settings.toml"), "animaton = false").unwrap();
    assert!(
        Settings::default()
            .save(Settings::default(), &mut home)
            .unwrap_err()
            .in_brief()
            .contains("did you mean `animation`?")
    );
    assert_eq!(
        fs::read_to_string(folder.path().join("settings.toml")).unwrap(),
        "animaton = false"
    );
}
