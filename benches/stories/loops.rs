//! Stories of many loops, or of one large one. Each has about `scenes` scenes.

const TEXT: &str =
    "<text>The contractor calls before eight with a price that holds until noon.</text>";

/// A row of scenes, each with a side room that one choice in it turns into a trap.
pub fn traps(scenes: usize) -> String {
    let rooms = scenes / 2;
    let mut nodes = String::new();
    for n in 0..rooms {
        let next = if n + 1 < rooms { format!("s{}", n + 1) } else { "end".into() };
        let (room, door) = (format!("room{n}"), format!("door{n}"));
        nodes += &scene(&format!("s{n}"), [&next, &next, &room], "");
        nodes += &scene(&room, [&door, &door, &door], &format!(" sets='locked{n}'"));
        nodes += &format!(
            "<fork id='{door}'><route if='locked{n}' to='{room}'/><route to='{next}'/></fork>\n"
        );
    }
    story(&nodes)
}

/// A row of scenes, each of which also leads back to the first, and recalls the one before it.
pub fn hub_of_returns(scenes: usize) -> String {
    let mut nodes = String::new();
    for n in 0..scenes {
        let next = if n + 1 < scenes { format!("s{}", n + 1) } else { "end".into() };
        let attributes = if n + 1 < scenes { format!(" sets='asked{n}'") } else { String::new() };
        let mut xml = scene(&format!("s{n}"), ["s0", &next, &next], &attributes);
        if n > 0 {
            xml = xml.replacen(TEXT, &format!("{TEXT}<text if='asked{}'>Yes.</text>", n - 1), 1);
        }
        nodes += &xml;
    }
    story(&nodes)
}

/// A fork sends the player to a room by chance, and each room leads back.
pub fn hub_of_routes(scenes: usize) -> String {
    let mut nodes = scene("s0", ["hub", "hub", "end"], "") + "<fork id='hub'>\n";
    for n in 0..scenes {
        nodes += &format!("  <route chance='1' to='room{n}'/>\n");
    }
    nodes += "  <route to='s0'/>\n</fork>\n";
    for n in 0..scenes {
        nodes += &scene(&format!("room{n}"), ["s0", "s0", "s0"], "");
    }
    story(&nodes)
}

/// One scene offers each room until it has been seen, and then the way out.
pub fn hub_of_choices(scenes: usize) -> String {
    let mut nodes = format!("<scene id='s0'>{TEXT}\n");
    for n in 0..scenes {
        nodes += &format!(
            "  <choice id='c{n}' next='room{n}' if='not seen{n}' sets='seen{n}'>\
             <label>Go in.</label></choice>\n"
        );
    }
    nodes += "  <choice id='leave' next='end'><label>Leave.</label></choice>\n</scene>\n";
    for n in 0..scenes {
        nodes += &scene(&format!("room{n}"), ["s0", "s0", "s0"], "");
    }
    story(&nodes)
}

/// `attributes` go on the last choice.
fn scene(id: &str, next: [&str; 3], attributes: &str) -> String {
    let [a, b, c] = next;
    format!(
        "<scene id='{id}'>{TEXT}\n\
         <choice id='a' next='{a}'><label>Pay.</label><effects finance='-5' ethics='+5'/></choice>\n\
         <choice id='b' next='{b}'><label>Cut.</label><effects finance='+5' ethics='-5'/></choice>\n\
         <choice id='c' next='{c}'{attributes}><label>Ask.</label></choice>\n</scene>\n"
    )
}

fn story(nodes: &str) -> String {
    format!(
        "<scenario format='1' id='loops' start='s0'>\n<title>Loops</title>\n\
         <client name='Dana'><target category='finance' at-least='70'/></client>\n{nodes}\
         <ending id='end' title='The end'><text>It ends.</text></ending>\n</scenario>\n"
    )
}
