//! Stories shaped like the ones that writers write, of any length: four targets, effects of 1 to
//! 12, a flag for every two scenes, chance, branches that rejoin, and `tracks`.
//!
//! The scenes are `s0`, `s1` and so on, and their choices are `a`, `b`, `c` and sometimes `d`.
//! One choice of scene `2k` sets the flag `fk`. Every game passes `s0`, and the fork `last`.

use charrette::Category;
use fastrand::Rng;

const TARGETS: [&str; 4] = ["finance", "time-management", "public-relations", "communication"];
const COUNTERS: [&str; 2] = ["trust", "strain"];
/// The story repeats one pattern of this many scenes, which ends in a risk.
const ACT: usize = 7;
/// The scene of an act that leads to one of the next two. Both of those lead to the one after.
const BRANCH: usize = 2;
const PARAGRAPH: &str = "The contractor calls before eight with a price that will hold until noon.";

#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(dead_code, reason = "a benchmark may use only one")]
pub enum Uses {
    /// Flags, scores and chance.
    Basics,
    /// Also counters, offers, conditional effects, readings, written visits, facts and terms.
    Memory,
}

/// The same arguments give the same story. It needs at least one scene.
pub fn xml(scenes: usize, seed: u64, uses: Uses) -> String {
    let memory = uses == Uses::Memory;
    let mut story = Story { scenes, memory, rng: Rng::with_seed(seed), xml: String::new() };
    story.opening();
    for scene in 0..scenes {
        story.scene(scene);
        if scene % ACT == ACT - 1 {
            story.risk(scene);
        }
    }
    story.endings();
    story.xml
}

struct Story {
    scenes: usize,
    memory: bool,
    rng: Rng,
    xml: String,
}

impl Story {
    fn line(&mut self, line: &str) {
        self.xml += line;
        self.xml.push('\n');
    }

    fn opening(&mut self) {
        let start = if self.memory { "survey" } else { "s0" };
        self.line(&format!("<scenario format='1' id='real-shaped' start='{start}'>"));
        self.line("<title>Real-shaped</title>\n<client name='Dana'>");
        for category in TARGETS {
            self.line(&format!("  <target category='{category}' at-least='60'/>"));
        }
        self.line("</client>");
        if self.memory {
            self.line("<person id='ilse' name='Ilse Brandt' role='Caretaker'/>");
            self.line("<counter id='trust' start='1' most='4'/>\n<counter id='strain' most='3'/>");
            self.line("<term word='contractor'>The firm that builds it.</term>");
            self.line("<fork id='survey' kind='facts'>");
            self.line("  <route chance='40' to='s0' sets='rotten' fact='The beam was rotten.'/>");
            self.line("  <route to='s0' fact='The beam was sound.'/>\n</fork>");
        }
    }

    fn scene(&mut self, scene: usize) {
        let quiet = if self.memory && scene % ACT == 1 { " visits='no'" } else { "" };
        self.line(&format!("<scene id='s{scene}' title='Scene {scene}'{quiet}>"));
        if self.memory && scene % ACT == 5 {
            self.visit();
        }
        self.line(&format!("  <text>{PARAGRAPH}</text>"));
        if scene >= 2 {
            // Each flag is read soon after it is set, and some again much later.
            let flag =
                if scene.is_multiple_of(2) { scene / 2 - 1 } else { self.flag_before(scene) };
            self.line(&format!("  <text if='f{flag}'>Your earlier answer comes up.</text>"));
        }
        let has_paper = self.memory && scene.is_multiple_of(ACT);
        if has_paper {
            self.line(&format!("  <exhibit id='report' title='The report' sets='read{scene}'>"));
            self.line("    <text if='rotten'>The probe sank.</text><text>Signed.</text>");
            self.line("  </exhibit>");
            self.choice(scene, "d", &format!(" if='read{scene} and (rotten or trust below 2)'"));
        }
        // `b` is always on offer, and at a branch it leads to the scene that reads the flag.
        let sets_flag = if has_paper || scene % ACT == BRANCH { 1 } else { self.rng.usize(..3) };
        for (index, id) in ["a", "b", "c"].into_iter().enumerate() {
            let mut attributes = String::new();
            if scene.is_multiple_of(2) && index == sets_flag {
                attributes += &format!(" sets='f{}'", scene / 2);
            }
            if self.memory && index < 2 {
                let verb = ["raises", "lowers"][index];
                attributes += &format!(" {verb}='{}'", COUNTERS[scene % 2]);
            }
            self.choice(scene, id, &attributes);
        }
        self.line("</scene>");
    }

    fn visit(&mut self) {
        let who = if self.rng.bool() { "ilse" } else { "gus" };
        let (talk, ignore) = (self.effects(), self.effects());
        self.line(&format!("  <visit who='{who}' pose='help' if='trust at-least 2'>"));
        self.line("    <opening>Have you a minute?</opening>");
        self.line(&format!(
            "    <talk raises='strain'><text>Thanks.</text><effects{talk}/></talk>"
        ));
        self.line(&format!("    <ignore lowers='trust'><effects{ignore}/></ignore>\n  </visit>"));
    }

    fn choice(&mut self, scene: usize, id: &str, attributes: &str) {
        let next = match scene % ACT {
            BRANCH if id != "a" => self.scene_or_last(scene + 2),
            place if place == BRANCH + 1 => self.scene_or_last(scene + 2),
            place if place == ACT - 1 => format!("risk{scene}"),
            _ => self.scene_or_last(scene + 1),
        };
        let effects = self.effects();
        self.line(&format!("  <choice id='{id}' next='{next}'{attributes}>"));
        self.line(&format!("    <label>Take course {id}.</label><effects{effects}/>"));
        if self.memory && id == "b" && scene % ACT == 6 {
            let effects = self.effects();
            self.line(&format!("    <effects if='not (rotten or strain below 1)'{effects}/>"));
        }
        self.line("  </choice>");
    }

    /// An earlier choice may come back as an event.
    fn risk(&mut self, scene: usize) {
        let (flag, chance) = (self.flag_before(scene), 10 * self.rng.u8(2..=7));
        let (next, effects) = (self.scene_or_last(scene + 1), self.effects());
        let counts = if self.memory { " lowers='trust'" } else { "" };
        self.line(&format!("<fork id='risk{scene}'>"));
        self.line(&format!("  <route if='f{flag}' chance='{chance}' to='setback{scene}'/>"));
        self.line(&format!("  <route to='{next}'/>\n</fork>"));
        self.line(&format!("<event id='setback{scene}' next='{next}'{counts}>"));
        self.line(&format!("  <text>It comes back.</text><effects{effects}/>\n</event>"));
    }

    fn endings(&mut self) {
        let newest = (self.scenes - 1) / 2;
        let flag = self.rng.usize(..=newest);
        self.line("<fork id='last'>");
        self.line(&format!("  <route if='f{flag} and ethics below 45' chance='60' to='caught'/>"));
        self.line("  <route to='verdict'/>\n</fork>");
        self.line("<tracks id='verdict' low='low' middle='middle' high='high'/>");
        for id in ["caught", "low", "middle", "high"] {
            self.line(&format!("<ending id='{id}' title='The {id} ending'><text>It ends.</text>"));
            if id == "middle" {
                self.line(&format!("  <text if='f{newest}'>Your last answer comes up.</text>"));
            }
            self.line("</ending>");
        }
        self.line("</scenario>");
    }

    /// A flag that is set two or more scenes earlier, and so not on the other side of a branch.
    fn flag_before(&mut self, scene: usize) -> usize {
        self.rng.usize(..scene / 2)
    }

    fn scene_or_last(&self, scene: usize) -> String {
        if scene < self.scenes { format!("s{scene}") } else { "last".to_owned() }
    }

    /// Attributes that move three scores, each by 1 to 12.
    fn effects(&mut self) -> String {
        let mut categories: Vec<_> = Category::all().map(Category::name).collect();
        self.rng.shuffle(&mut categories);
        let mut attributes = String::new();
        for category in &categories[..3] {
            let sign = if self.rng.bool() { '+' } else { '-' };
            attributes += &format!(" {category}='{sign}{}'", self.rng.u8(1..=12));
        }
        attributes
    }
}
