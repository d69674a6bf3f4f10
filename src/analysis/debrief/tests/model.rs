//! Small random stories, with rules of their own that share no code with the game's.

use std::fmt::Write;

use fastrand::Rng;

pub const SCENES: usize = 4;
pub const ENDINGS: usize = 3;
const MOST_TRUST: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Values {
    pub finance: i32,
    pub time: i32,
    pub flags: [bool; 2],
    pub trust: i32,
}

impl Values {
    pub const START: Self = Self { finance: 50, time: 50, flags: [false; 2], trust: 0 };
}

#[derive(Clone, Copy, Debug)]
pub enum Check {
    Flag(usize, bool),
    Finance(i32),
    Time(i32),
    Trust(i32),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Change {
    finance: i32,
    time: i32,
    sets: Option<usize>,
    trust: i32,
}

/// Scenes come first, then a fork after each scene, and then the endings.
pub type Place = usize;

#[derive(Debug)]
pub struct Choice {
    pub check: Option<Check>,
    pub change: Change,
    pub next: Place,
}

#[derive(Debug)]
pub struct Scene {
    /// Its `if`, and what talking does.
    pub visit: Option<(Check, Change)>,
    /// The flag that reading its exhibit sets.
    pub exhibit: Option<usize>,
    pub choices: Vec<Choice>,
}

#[derive(Debug)]
pub struct Fork {
    pub check: Check,
    pub chance: Option<u8>,
    pub to: Place,
    pub otherwise: Place,
}

#[derive(Debug)]
pub struct Story {
    pub scenes: Vec<Scene>,
    pub forks: Vec<Fork>,
}

impl Check {
    fn random(rng: &mut Rng) -> Self {
        match rng.u8(..6) {
            0 | 1 => Self::Flag(rng.usize(..2), rng.bool()),
            2 => Self::Finance(rng.i32(30..80)),
            3 => Self::Trust(rng.i32(1..=MOST_TRUST)),
            _ => Self::Time(rng.i32(46..=51)),
        }
    }

    pub fn holds(self, values: Values) -> bool {
        match self {
            Self::Flag(flag, value) => values.flags[flag] == value,
            Self::Finance(least) => values.finance >= least,
            Self::Time(least) => values.time >= least,
            Self::Trust(least) => values.trust >= least,
        }
    }

    fn xml(self) -> String {
        match self {
            Self::Flag(flag, true) => format!(" if='f{flag}'"),
            Self::Flag(flag, false) => format!(" if='not f{flag}'"),
            Self::Finance(least) => format!(" if='finance at-least {least}'"),
            Self::Time(least) => format!(" if='time-management at-least {least}'"),
            Self::Trust(least) => format!(" if='trust at-least {least}'"),
        }
    }
}

impl Change {
    fn random(rng: &mut Rng) -> Self {
        Self {
            finance: [0, 0, 50, -50][rng.usize(..4)],
            time: [0, 0, 0, 0, 50, -50][rng.usize(..6)],
            sets: (rng.u8(..3) == 0).then(|| rng.usize(..2)),
            trust: [0, 0, 1, -1][rng.usize(..4)],
        }
    }

    pub fn of_time(time: i32) -> Self {
        Self { time, ..Self::default() }
    }

    pub fn of_flag(flag: usize) -> Self {
        Self { sets: Some(flag), ..Self::default() }
    }

    pub fn apply(self, mut values: Values) -> Values {
        values.finance = (values.finance + self.finance).clamp(0, 100);
        values.time = (values.time + self.time).clamp(0, 100);
        values.trust = (values.trust + self.trust).clamp(0, MOST_TRUST);
        if let Some(flag) = self.sets {
            values.flags[flag] = true;
        }
        values
    }

    /// The end of an opening tag, and the effects.
    fn xml(self) -> String {
        let sets = self.sets.map(|flag| format!(" sets='f{flag}'")).unwrap_or_default();
        let trust = [" lowers='trust'", "", " raises='trust'"][(self.trust + 1) as usize];
        let Self { finance, time, .. } = self;
        format!("{sets}{trust}><effects finance='{finance}' time-management='{time}'/>")
    }
}

impl Story {
    pub fn random(rng: &mut Rng) -> Self {
        let has_loops = rng.u8(..3) == 0;
        let after = |rng: &mut Rng, scene: usize| match rng.u8(..8) {
            0 if has_loops => rng.usize(..=scene),
            1.. if scene + 1 < SCENES && rng.u8(..6) > 0 => scene + 1,
            _ => 2 * SCENES + rng.usize(..ENDINGS),
        };
        let mut story = Self { scenes: Vec::new(), forks: Vec::new() };
        for scene in 0..SCENES {
            let mut choices = Vec::new();
            let count = rng.usize(3..=4);
            for index in 0..count {
                // The last choice has no `if`, and a fourth needs one before it that has.
                let has_check = index + 1 < count && ((count, index) == (4, 0) || rng.u8(..3) == 0);
                choices.push(Choice {
                    check: has_check.then(|| Check::random(rng)),
                    change: Change::random(rng),
                    next: if rng.bool() { SCENES + scene } else { after(rng, scene) },
                });
            }
            story.scenes.push(Scene {
                visit: (rng.u8(..4) == 0).then(|| (Check::random(rng), Change::random(rng))),
                exhibit: (rng.u8(..4) == 0).then(|| rng.usize(..2)),
                choices,
            });
            story.forks.push(Fork {
                check: Check::random(rng),
                chance: rng.bool().then(|| [1, 25, 60][rng.usize(..3)]),
                to: after(rng, scene),
                otherwise: after(rng, scene),
            });
        }
        story
    }

    pub fn xml(&self) -> String {
        let mut xml = String::from(
            "<scenario format='1' id='s' start='n0'><title>S</title>
            <client name='Dana'><target category='finance' at-least='70'/></client>",
        );
        write!(xml, "<counter id='trust' most='{MOST_TRUST}'/>").unwrap();
        for (place, scene) in self.scenes.iter().enumerate() {
            write!(xml, "<scene id='n{place}'><text>T</text>").unwrap();
            if let Some((check, change)) = scene.visit {
                write!(xml, "<visit who='gus' pose='help'{}>", check.xml()).unwrap();
                let talk = change.xml();
                write!(xml, "<opening>O</opening><talk{talk}</talk><ignore/></visit>").unwrap();
            }
            if let Some(flag) = scene.exhibit {
                write!(xml, "<exhibit id='x' title='X' sets='f{flag}'><text>T</text></exhibit>")
                    .unwrap();
            }
            for (index, Choice { check, change, next }) in scene.choices.iter().enumerate() {
                let (check, change) = (check.map(Check::xml).unwrap_or_default(), change.xml());
                write!(xml, "<choice id='c{index}' next='n{next}'{check}{change}").unwrap();
                xml += "<label>L</label></choice>";
            }
            xml += "</scene>";
        }
        for (place, Fork { check, chance, to, otherwise }) in (SCENES..).zip(&self.forks) {
            let chance = chance.map(|chance| format!(" chance='{chance}'")).unwrap_or_default();
            write!(xml, "<fork id='n{place}'><route{}{chance} to='n{to}'/>", check.xml()).unwrap();
            write!(xml, "<route to='n{otherwise}'/></fork>").unwrap();
        }
        for place in 2 * SCENES..2 * SCENES + ENDINGS {
            write!(xml, "<ending id='n{place}' title='E'><text>T</text></ending>").unwrap();
        }
        xml + "</scenario>"
    }
}

impl Scene {
    /// The indices of the choices that can be taken.
    pub fn offered(&self, values: Values) -> Vec<usize> {
        let holds = |&index: &usize| self.choices[index].check.is_none_or(|it| it.holds(values));
        (0..self.choices.len()).filter(holds).take(3).collect()
    }
}
