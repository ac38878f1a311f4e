use std::{path::Path, thread};

use super::*;
use crate::{
    activity::{Palette, Settings},
    puzzle::{CATALOGUE, read_file, with_added},
    store::files::rewrite,
};

fn names_in(folder: &Path) -> Vec<String> {
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    names.map(|name| name.into_string().unwrap()).collect()
}

#[test]
fn saves_into_one_pack_at_one_moment_take_turns() {
    let folder = tempfile::tempdir().unwrap();
    let path = &folder.path().join("pack.toml");
    thread::scope(|scope| {
        for listing in &CATALOGUE[..16] {
            let puzzles = [listing.puzzle().unwrap()];
            scope.spawn(move || {
                rewrite(path, &mut |before| with_added(path, before, &puzzles).map(Some)).unwrap()
            });
        }
    });
    assert_eq!(read_file(Source::open(path).unwrap()).flatten().count(), 16);
    assert_eq!(names_in(folder.path()), ["pack.toml"]);
}

#[test]
fn what_a_kill_left_is_cleared_by_the_next_save_in_the_folder() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(".outflank-saving"), "half a pack").unwrap();
    let path = folder.path().join("other.toml");
    rewrite(&path, &mut |_| Ok(Some("new".into()))).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "new");
    assert_eq!(names_in(folder.path()), ["other.toml"]);
}

#[test]
fn a_change_by_another_program_during_a_save_stands() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pack.toml");
    let refusal = rewrite(&path, &mut |_| {
        fs::write(&path, "theirs").unwrap();
        Ok(Some("ours".into()))
    });
    assert!(refusal.unwrap_err().to_string().contains("has just changed it"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "theirs");
    assert_eq!(names_in(folder.path()), ["pack.toml"]);
}

#[test]
fn two_copies_keep_each_others_settings() {
    let folder = tempfile::tempdir().unwrap();
    let mut home = Home(folder.path().into());
    let opened = Settings::default();
    Settings { theme: Palette::Blue, ..opened }.save(opened, &mut home).unwrap();
    let both = Settings { ascii: true, ..opened }.save(opened, &mut home).unwrap();
    assert_eq!(both, Settings { theme: Palette::Blue, ascii: true, ..opened });
}

#[test]
fn a_draft_is_cleared_only_if_nobody_can_be_writing_it() {
    use std::{fs::TryLockError, io, time::Duration};

    use crate::store::files::{is_left, where_supported};
    let no_locks = || Err(TryLockError::Error(io::ErrorKind::Unsupported.into()));
    let [new, old] = [1, 60].map(Duration::from_secs);
    assert!(is_left(Ok(()), new) && is_left(no_locks(), old));
    assert!(!is_left(Err(TryLockError::WouldBlock), old) && !is_left(no_locks(), new));

    assert!(where_supported(Err(io::ErrorKind::InvalidInput.into())).is_ok());
    assert!(where_supported(Err(io::ErrorKind::StorageFull.into())).is_err());
}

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
