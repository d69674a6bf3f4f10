//! The debrief of the hardest games that we know, from the ending to the finished HTML page.

#[path = "stories/real_shaped.rs"]
mod real_shaped;

use std::fmt::Write;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Instant;

use charrette::{Game, GameOptions, Response};
use real_shaped::Uses;

const MOST_SECONDS: f64 = 1.0;
/// Each has a seed of its own. The slowest is reported.
const GAMES: u64 = 3;

struct Case {
    name: String,
    xml: String,
    /// The id of the choice for each decision. Without it, choices are random.
    script: Option<fn(usize) -> &'static str>,
}

/// Two targets, around `nodes`, which start at `s0` and end at `verdict`.
fn story(nodes: &str) -> String {
    let endings = ["low", "middle", "high"]
        .map(|id| format!("<ending id='{id}' title='{id}'><text>It ends.</text></ending>"));
    format!(
        "<scenario format='1' id='long' start='s0'><title>Long</title><client name='Dana'>
        <target category='finance' at-least='60'/><target category='time-management' at-least='60'/>
        </client>{nodes}<tracks id='verdict' low='low' middle='middle' high='high'/>{}</scenario>",
        endings.concat()
    )
}

fn scene(id: &str, nexts: [&str; 3]) -> String {
    let effects = ["finance='+3' time-management='-2'", "finance='-3'", "time-management='+2'"];
    let mut xml = format!("<scene id='{id}'><text>Decide.</text>");
    for ((choice, next), effects) in ["a", "b", "c"].into_iter().zip(nexts).zip(effects) {
        let inside = format!("<label>Take {choice}.</label><effects {effects}/>");
        write!(xml, "<choice id='{choice}' next='{next}'>{inside}</choice>").unwrap();
    }
    xml + "</scene>"
}

fn chain(scenes: usize) -> String {
    let mut nodes = String::new();
    for index in 0..scenes {
        let next = if index + 1 < scenes { format!("s{}", index + 1) } else { "verdict".into() };
        nodes += &scene(&format!("s{index}"), [&next; 3]);
    }
    story(&nodes)
}

fn cases(is_full: bool) -> Vec<Case> {
    let case = |name: &str, xml: &str, script| Case { name: name.into(), xml: xml.into(), script };
    let mut cases = vec![case("the-seal", include_str!("../scenarios/the-seal.xml"), None)];
    let sizes: &[usize] = if is_full { &[14, 30, 100, 300] } else { &[4] };
    for &scenes in sizes {
        for (uses, label) in [(Uses::Basics, ""), (Uses::Memory, ", with memory")] {
            let name = format!("real-shaped, {scenes} scenes{label}");
            cases.push(case(&name, &real_shaped::xml(scenes, 1, uses), None));
        }
    }
    if is_full {
        let rooms = include_str!("../tests/cases/hard/hundred-rooms.xml");
        let slow_loop = include_str!("../tests/cases/hard/slow-loop.xml");
        let exits = "<route if='finance at-least 100' to='win'/>
            <route if='ethics at-least 100' to='lose'/><route to='s1'/>";
        let two_exits = slow_loop.replace("<route to=\"s1\"/>", exits);
        let one_room = story(&scene("s0", ["s0", "s0", "verdict"]));
        cases.extend([
            case("hundred-rooms", rooms, Some(|_| "a")),
            case("slow-loop", slow_loop, Some(|made| if made < 51 { "a" } else { "b" })),
            case("slow-loop, with two ways out", &two_exits, Some(|_| "a")),
            case("1,000 scenes in a row", &chain(1_000), None),
            case("10,000 scenes in a row", &chain(10_000), None),
            case(
                "one scene in a loop",
                &one_room,
                Some(|made| if made < 9_999 { "a" } else { "c" }),
            ),
        ]);
    }
    cases
}

/// The finished game, and its number of decisions.
fn play(mut game: Game, case: &Case) -> (Game, usize) {
    let mut dice = fastrand::Rng::with_seed(game.seed());
    let mut decisions = 0;
    while game.ending().is_none() {
        game.respond(if dice.bool() { Response::Talk } else { Response::Ignore });
        let ids: Vec<_> = game.choices().map(|(id, _)| id.to_owned()).collect();
        let random = &*ids[dice.usize(..ids.len())];
        game.choose(case.script.map_or(random, |script| script(decisions))).unwrap();
        decisions += 1;
    }
    (game, decisions)
}

fn main() -> ExitCode {
    // `cargo test` runs this too, without optimisation and without `--bench`.
    let is_full = std::env::args().any(|argument| argument == "--bench");
    let mut is_met = true;
    println!("{:40} {:>9} {:>12} {:>12}", "story", "decisions", "office off", "office on");
    for case in cases(is_full) {
        let scenario = Arc::new(charrette::load(case.xml.as_bytes()).unwrap());
        let (mut slowest, mut longest) = ([0.0_f64; 2], 0);
        for seed in 0..GAMES {
            let options = [GameOptions::seeded(seed), GameOptions::seeded(seed).with_office()];
            for (options, slowest) in options.into_iter().zip(&mut slowest) {
                let (game, decisions) = play(Game::new(scenario.clone(), options), &case);
                let start = Instant::now();
                let page = charrette::internal::debrief_page(&game).unwrap();
                *slowest = slowest.max(start.elapsed().as_secs_f64());
                assert!(page.contains(&format!("Decision {decisions}")));
                longest = longest.max(decisions);
            }
        }
        println!("{:40} {longest:9} {:10.3} s {:10.3} s", case.name, slowest[0], slowest[1]);
        is_met &= slowest.iter().all(|&seconds| seconds < MOST_SECONDS);
    }
    if is_full && !is_met {
        println!("missed: every debrief should take under {MOST_SECONDS} s");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
