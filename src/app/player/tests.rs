use super::*;
use crate::host::saves::Saves;
use crate::play::GameOptions;

fn player(mode: Mode) -> Player {
    let scenario = crate::load(include_bytes!("../../../tests/cases/roof-terrace.xml")).unwrap();
    let mut options = GameOptions::seeded(1).with_office();
    options.mode = mode;
    let game = Game::new(scenario, options);
    Player::new(Sitting::new(game, Saves::in_folder(None).slot(None)))
}

/// Takes the first answer to everything, up to the ending.
fn play_out(player: &mut Player, mut look: impl FnMut(&Player)) {
    while !player.is_at_ending() {
        look(player);
        let asks = player.is_waited_on() || matches!(player.entry(), Entry::Scene(_));
        player.obey(if asks { Command::Choose(0) } else { Command::Continue });
    }
}

#[test]
fn only_practice_sounds_a_gain_or_a_loss() {
    for mode in [Mode::Practice, Mode::Assessed] {
        let mut player = player(mode);
        play_out(&mut player, |_| {});
        assert!(player.cues.iter().any(|cue| matches!(cue, Cue::Pencil)));
        assert_eq!(
            player.cues.iter().any(|cue| matches!(cue, Cue::Gain | Cue::Loss)),
            mode == Mode::Practice
        );
    }
}

#[test]
fn a_game_in_progress_resumes_where_it_waits() {
    let mut resumed = 0;
    play_out(&mut player(Mode::Assessed), |player| {
        if player.reading + 1 == player.game().entries().len() {
            let again = Player::resume(player.sitting.clone());
            assert_eq!((again.place(), again.is_sealed()), (player.place(), true));
            assert_eq!(
                (again.figures().before, again.stage.is_some()),
                (player.figures().before, player.stage.is_some())
            );
            resumed += 1;
        }
    });
    assert!(resumed >= 2);
}

#[test]
fn an_assessed_game_never_goes_back() {
    let mut player = player(Mode::Assessed);
    player.obey(Command::Choose(0));
    player.sitting.act(Act::GoBack);
    assert_eq!((player.game().moves().len(), player.game().mode()), (1, Mode::Assessed));
}
