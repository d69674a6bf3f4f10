//! Plants facts about flags in a real-shaped story, far apart from where they are read.

use std::fmt::Write;

/// One scene in this many gets a fact. Every game passes those scenes.
const EVERY: usize = 7;

pub struct Planted {
    pub xml: String,
    /// Each has a dead text and two assumptions that hold. Together they break one more.
    pub facts: usize,
}

/// Before each such scene, a fork sets either `toldN` or `hidN`. All are read after the last scene.
pub fn plant(story: &str, scenes: usize) -> Planted {
    let mut xml = story.to_owned();
    let mut checks = String::from("<event id='last' next='check0'/>\n");
    let mut all_told = Vec::new();
    for n in (0..scenes).step_by(EVERY) {
        let fork = format!(
            "<fork id='s{n}'><route chance='50' sets='told{n}' to='t{n}'/>\
             <route sets='hid{n}' to='t{n}'/></fork>\n<scene id='t{n}'"
        );
        xml = xml.replacen(&format!("<scene id='s{n}'"), &fork, 1);
        let next = if n + EVERY < scenes { format!("check{}", n + EVERY) } else { "all".into() };
        writeln!(
            checks,
            "<event id='check{n}' next='split{n}' assumes='told{n} or hid{n}'>\
             <text if='told{n} and hid{n}'>Both.</text></event>\n\
             <fork id='split{n}'><route if='told{n}' to='open{n}'/><route to='{next}'/></fork>\n\
             <event id='open{n}' next='{next}' assumes='not hid{n}'><text>Told.</text></event>"
        )
        .unwrap();
        all_told.push(format!("told{n}"));
    }
    writeln!(
        checks,
        "<event id='all' next='luck' assumes='not ({})'><text>Not all.</text></event>",
        all_told.join(" and ")
    )
    .unwrap();
    xml = xml.replacen("<fork id='last'>", &format!("{checks}<fork id='luck'>"), 1);
    Planted { xml, facts: all_told.len() }
}
