//! `charrette play`

use std::io::{self, BufRead, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::ValueEnum;

use super::terminal::Narrator;
use super::{Format, load_scenario, print_json};
use crate::host::random_seed;
use crate::play::luck::MAX_SEED;
use crate::play::{Game, GameOptions, Transcript};

#[derive(clap::Args)]
pub struct Args {
    /// A file, or a built-in scenario's id
    scenario: PathBuf,
    /// Choice ids to play in order, instead of asking
    #[arg(long, value_delimiter = ',', value_name = "ID,…", allow_hyphen_values = true)]
    choices: Option<Vec<String>>,
    /// Results for the first rolls; the seed decides the rest
    #[arg(long, value_delimiter = ',', value_name = "hit|miss,…", hide_possible_values = true)]
    rolls: Vec<Roll>,
    /// Decides all luck [default: random]
    #[arg(long, value_parser = clap::value_parser!(u64).range(..=MAX_SEED))]
    seed: Option<u64>,
    /// How to print the game
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Roll {
    Hit,
    Miss,
    /// `--rolls ""`, as a script writes a list of none.
    #[value(name = "", hide = true)]
    Blank,
}

pub fn run(args: &Args) -> Result<()> {
    let scenario = load_scenario(&args.scenario)?;
    let mut options = GameOptions::seeded(args.seed.unwrap_or_else(random_seed));
    options.rolls = args.rolls.iter().filter(|&&roll| roll != Roll::Blank).map(|&roll| roll == Roll::Hit).collect();
    let mut game = Game::new(scenario, options);

    // With JSON on standard output, a player still needs the story, so it goes with the prompts.
    let mut narrator = Narrator::new(match (args.format, &args.choices) {
        (Format::Human, _) => Box::new(super::stdout()),
        (Format::Json, None) => Box::new(anstream::stderr()),
        (Format::Json, Some(_)) => Box::new(io::sink()),
    });
    match &args.choices {
        Some(choices) => {
            choices.iter().map(|id| id.trim()).filter(|id| !id.is_empty()).try_for_each(|id| game.choose(id))?
        }
        None => converse(&mut game, &mut narrator)?,
    }
    if let (Some(ending), left @ 1..) = (game.ending(), game.rolls_left()) {
        bail!("the game ended at `{ending}` with {left} of `--rolls` left over; give fewer");
    }
    narrator.catch_up(&game)?;
    narrator.sign_off(&game)?;
    if args.format == Format::Json {
        print_json(&Transcript::of(&game))?;
    }
    Ok(())
}

/// Asks at each scene, until the ending, `quit` or the end of standard input.
fn converse(game: &mut Game, narrator: &mut Narrator) -> Result<()> {
    loop {
        narrator.catch_up(game)?;
        if game.at().is_none() {
            return Ok(());
        }
        let Some(answer) = ask("Choose 1, 2 or 3 (q quits): ")? else {
            return Ok(());
        };
        match answer.as_str() {
            "1" => game.pick(0),
            "2" => game.pick(1),
            "3" => game.pick(2),
            id if game.choose(id).is_ok() => {}
            "q" | "Q" | "quit" => return Ok(()),
            _ => writeln!(io::stderr(), "That is not one of the choices. Type its number, and press Enter.")?,
        }
    }
}

/// One line of standard input, or None at its end.
fn ask(prompt: &str) -> io::Result<Option<String>> {
    write!(io::stderr(), "{prompt}")?;
    let mut line = Vec::new();
    if io::stdin().lock().read_until(b'\n', &mut line)? == 0 {
        writeln!(io::stderr())?;
        return Ok(None);
    }
    // PowerShell begins what it pipes with a byte-order mark.
    Ok(Some(String::from_utf8_lossy(&line).trim_start_matches('\u{FEFF}').trim().into()))
}
