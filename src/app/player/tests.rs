use super::*;
use crate::host::saves::Saves;
use crate::play::{Game, GameOptions, Mode};
use crate::view::Session;

#[test]
fn only_practice_sounds_a_gain_or_a_loss() {
    for mode in [Mode::Practice, Mode::Assessed] {
        let source = include_bytes!("../../../tests/cases/roof-terrace.xml");
        let options = GameOptions { mode, ..GameOptions::seeded(1).with_office() };
        let session = Session::new(Game::new(crate::load(source).unwrap(), options));
        let mut player = Player::new(SavedSession::new(session, Saves::in_folder(None).slot(None)));
        loop {
            match player.page.prompt {
                Prompt::Debrief => break,
                Prompt::Continue => player.run(PlayCommand::Continue),
                Prompt::Choose | Prompt::Respond => player.run(PlayCommand::Choose(0)),
            };
        }
        assert!(player.cues.iter().any(|cue| matches!(cue, Cue::Pencil)));
        assert_eq!(
            player.cues.iter().any(|cue| matches!(cue, Cue::Gain | Cue::Loss)),
            mode == Mode::Practice
        );
    }
}
