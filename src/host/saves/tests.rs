use super::*;
use crate::play::GameOptions;

const ROOF: &str = include_str!("../../../tests/cases/roof-terrace.xml");

fn after(choices: &[&str]) -> Game {
    let mut game = Game::new(crate::load(ROOF.as_bytes()).unwrap(), GameOptions::seeded(7));
    for id in choices {
        game.choose(id).unwrap();
    }
    game
}

fn scratch() -> (tempfile::TempDir, Saves) {
    let folder = tempfile::tempdir().unwrap();
    let saves = Saves::in_folder(Some(folder.path()));
    (folder, saves)
}

/// Each saved game's attempt, and how many decisions it has.
fn attempts(saves: &Saves) -> Vec<(u32, usize)> {
    let mut found = Vec::from_iter(
        saves.list().games.iter().map(|one| (one.slot.cover.attempt, one.game.moves().len())),
    );
    found.sort_unstable();
    found
}

#[test]
fn each_new_game_is_the_next_attempt_and_leaves_the_last_alone() {
    let (_folder, saves) = scratch();
    let (mut first, mut second) = (saves.slot(None), saves.slot(None));
    first.save(&after(&["survey"])).unwrap();
    second.save(&after(&["precedent"])).unwrap();
    first.save(&after(&["survey", "phase"])).unwrap();
    assert_eq!(attempts(&saves), [(1, 2), (2, 1)]);
}

#[test]
fn two_windows_that_continue_one_game_both_keep_their_work() {
    let (_folder, saves) = scratch();
    saves.slot(None).save(&after(&["precedent"])).unwrap();
    let [mut one, mut other] = [(); 2].map(|()| saves.list().games.remove(0).slot);
    assert_eq!(one.save(&after(&["precedent", "halt", "phase"])).unwrap(), SaveOutcome::InPlace);
    assert_eq!(other.save(&after(&["precedent"])).unwrap(), SaveOutcome::InPlace);
    assert_eq!(other.save(&after(&["precedent", "halt"])).unwrap(), SaveOutcome::NewAttempt);
    assert_eq!(attempts(&saves), [(1, 3), (2, 2)]);
}

#[test]
fn windows_that_save_at_once_get_attempts_of_their_own() {
    let ((_folder, saves), game) = (scratch(), after(&["survey"]));
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| saves.slot(None).save(&game).unwrap());
        }
    });
    assert_eq!(attempts(&saves), Vec::from_iter((1..=8).map(|attempt| (attempt, 1))));
}

#[test]
fn a_damaged_or_newer_save_is_explained_and_left_untouched() {
    let (folder, saves) = scratch();
    saves.slot(None).save(&after(&["survey"])).unwrap();
    let file = |attempt: u32| folder.path().join(format!("games/roof-terrace.{attempt}.json"));
    let whole = fs::read_to_string(file(1)).unwrap();
    let faulty = [&whole[..200], &whole.replacen("\"format\": 1", "\"format\": 3", 1)];
    fs::write(file(2), faulty[0]).unwrap();
    fs::write(file(3), faulty[1]).unwrap();
    saves.slot(None).save(&after(&["survey"])).unwrap();

    let errors = saves.list().errors;
    assert!(
        errors[0].contains("roof-terrace.2.json` is a damaged record: it is cut short"),
        "{errors:?}"
    );
    assert!(errors[1].contains("roof-terrace.3.json` is from a newer Charrette"), "{errors:?}");
    assert_eq!([2, 3].map(|attempt| fs::read_to_string(file(attempt)).unwrap()), faulty);
    assert_eq!(attempts(&saves), [(1, 1), (4, 1)]);
}

#[test]
fn a_save_that_fails_leaves_the_last_one_and_the_next_catches_up() {
    let (_folder, saves) = scratch();
    let mut slot = saves.slot(None);
    slot.save(&after(&["survey"])).unwrap();
    let file = slot.file().unwrap().to_owned();
    let writable = fs::metadata(&file).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);

    fs::set_permissions(&file, read_only).unwrap();
    assert!(
        slot.save(&after(&["survey", "phase"]))
            .unwrap_err()
            .to_string()
            .contains("the file is read-only")
    );
    assert_eq!(attempts(&saves), [(1, 1)]);
    fs::set_permissions(&file, writable).unwrap();
    slot.save(&after(&["survey", "phase"])).unwrap();
    assert_eq!(attempts(&saves), [(1, 2)]);
}

#[cfg(unix)]
#[test]
fn named_pipes_in_the_data_folder_are_reported_and_not_waited_for() {
    let (folder, saves) = scratch();
    let games = folder.path().join("games");
    fs::create_dir(&games).unwrap();
    let pipes = [games.join("pipe.json"), games.join(".lock"), folder.path().join("settings.json")];
    assert!(std::process::Command::new("mkfifo").args(pipes).status().unwrap().success());
    saves.slot(None).save(&after(&["survey"])).unwrap();
    assert_eq!(attempts(&saves), [(1, 1)]);
    assert!(saves.list().errors[0].contains("pipe.json`: it is a pipe"));
    #[cfg(feature = "gui")]
    {
        let settings = crate::host::settings::SettingsFile::in_folder(Some(folder.path()));
        assert!(settings.load().unwrap_err().to_string().contains("it is a pipe"));
    }
}
