//! `charrette play`

use std::io::{self, BufRead, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::ValueEnum;

use super::terminal::Narrator;
use super::{Format, load_scenario, print_json};
use crate::analysis::debrief::Debrief;
use crate::host::{files, random_seed};
use crate::office::Response;
use crate::pages::debrief_page;
use crate::play::luck::MAX_SEED;
use crate::play::{Game, GameOptions, Mode, Transcript};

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
    /// What to do when a colleague comes by [default: ask, or off with --choices]
    #[arg(long, value_enum)]
    office: Option<Office>,
    /// Hide the scores until the end, and allow no going back
    #[arg(long)]
    assessed: bool,
    /// Write the debrief as a printable HTML page
    #[arg(long, value_name = "FILE")]
    debrief: Option<PathBuf>,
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

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Office {
    Ask,
    Talk,
    Ignore,
    Off,
}

pub fn run(args: &Args) -> Result<()> {
    let scenario = load_scenario(&args.scenario)?;
    let mut options = GameOptions::seeded(args.seed.unwrap_or_else(random_seed));
    options.rolls = args.rolls.iter().filter(|&&roll| roll != Roll::Blank).map(|&roll| roll == Roll::Hit).collect();
    let office = args.office.unwrap_or(if args.choices.is_some() { Office::Off } else { Office::Ask });
    options.mode = if args.assessed { Mode::Assessed } else { Mode::Practice };
    let mut game = Game::new(scenario, if office == Office::Off { options } else { options.with_office() });

    // With JSON on standard output, a player still needs the story, so it goes with the prompts.
    let out: Box<dyn Write> = match args.format {
        Format::Human => Box::new(super::stdout()),
        Format::Json if args.choices.is_none() || office == Office::Ask => Box::new(anstream::stderr()),
        Format::Json => Box::new(io::sink()),
    };
    let mut narrator = Narrator::new(out, game.mode());
    let mut script = args.choices.as_ref().map(|ids| ids.iter().map(|id| id.trim()).filter(|id| !id.is_empty()));
    while answer_visit(&mut game, office, &mut narrator)? {
        match script.as_mut().map(Iterator::next) {
            Some(Some(id)) => game.choose(id)?,
            None if ask_choice(&mut game, &mut narrator)? => {}
            _ => break,
        }
    }
    if let (Some(ending), left @ 1..) = (game.ending(), game.rolls_left()) {
        bail!("the game ended at `{ending}` with {left} of `--rolls` left over; give fewer");
    }
    narrator.catch_up(&game)?;
    if args.choices.is_none() && game.ending().is_some() {
        ask_reflections(&mut game, &mut narrator)?;
    }
    let debrief = (args.format == Format::Human || args.debrief.is_some()).then(|| Debrief::of(&game)).flatten();
    narrator.sign_off(&game, debrief.as_ref())?;
    if args.format == Format::Json {
        print_json(&Transcript::of(&game))?;
    }
    match (&args.debrief, &debrief) {
        (Some(path), Some(debrief)) => files::write(path, debrief_page(debrief)?.as_bytes())?,
        (Some(path), None) => {
            writeln!(io::stderr(), "The game is not over, so no debrief was written to `{}`.", path.display())?
        }
        (None, _) => {}
    }
    // Lines left over in a pipe are no wish to go on.
    match debrief.filter(|_| args.choices.is_none() && io::stdin().is_terminal()) {
        Some(debrief) => explore(&debrief, office, &mut narrator),
        None => Ok(()),
    }
}

/// The questions come before the answers of the debrief.
fn ask_reflections(game: &mut Game, narrator: &mut Narrator) -> Result<()> {
    for question in game.questions() {
        narrator.pose(&question.text)?;
        let Some(answer) = ask("Your answer (Enter skips): ")? else { break };
        game.reflect(question.node, &answer);
    }
    Ok(())
}

/// "Try again from here", with the same luck. It is practice, and leaves the first result as it is.
fn explore(debrief: &Debrief, office: Office, narrator: &mut Narrator) -> Result<()> {
    let count = debrief.reviews.len();
    if count == 0 {
        return Ok(());
    }
    loop {
        let Some(answer) = ask(&format!("Try again from a decision, 1 to {count} (Enter finishes): "))?
            .filter(|answer| !matches!(&**answer, "" | "q"))
        else {
            break;
        };
        let Some(review) = answer.parse::<usize>().ok().and_then(|number| debrief.reviews.get(number.checked_sub(1)?))
        else {
            continue;
        };
        let mut game = debrief.game.rewound(review.moves_before);
        narrator.turn_back(&game)?;
        while answer_visit(&mut game, office, narrator)? && ask_choice(&mut game, narrator)? {}
        narrator.sign_off(&game, Debrief::of(&game).as_ref())?;
    }
    Ok(())
}

/// Deals with any waiting colleague. False if the player stopped instead.
fn answer_visit(game: &mut Game, office: Office, narrator: &mut Narrator) -> Result<bool> {
    while game.visit().is_some() {
        match office {
            Office::Talk => game.respond(Response::Talk),
            Office::Ignore | Office::Off => game.respond(Response::Ignore),
            Office::Ask => {
                narrator.catch_up(game)?;
                match ask("1 to talk, 2 to ignore (q quits): ")?.map(|answer| answer.to_lowercase()).as_deref() {
                    Some("1" | "t" | "talk") => game.respond(Response::Talk),
                    Some("2" | "i" | "ignore") => game.respond(Response::Ignore),
                    Some("q" | "quit") | None => return Ok(false),
                    Some(_) => writeln!(io::stderr(), "Type 1 or 2, and press Enter.")?,
                }
            }
        }
    }
    Ok(true)
}

/// Asks once for a choice. False if the game is over, or the player stopped.
fn ask_choice(game: &mut Game, narrator: &mut Narrator) -> Result<bool> {
    narrator.catch_up(game)?;
    if game.at().is_none() {
        return Ok(false);
    }
    let practice = game.mode() == Mode::Practice;
    match ask(if practice { "Choose 1, 2 or 3 (u undoes, q quits): " } else { "Choose 1, 2 or 3 (q quits): " })?
        .as_deref()
    {
        Some("1") => game.pick(0),
        Some("2") => game.pick(1),
        Some("3") => game.pick(2),
        Some(id) if game.choose(id).is_ok() => {}
        Some("u" | "U" | "undo") => match game.stepped_back().filter(|_| practice) {
            Some(earlier) => {
                *game = earlier;
                narrator.turn_back(game)?;
            }
            None => writeln!(io::stderr(), "There is no going back from here.")?,
        },
        Some("q" | "Q" | "quit") | None => return Ok(false),
        Some(_) => writeln!(io::stderr(), "That is not one of the choices. Type its number, and press Enter.")?,
    }
    Ok(true)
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
