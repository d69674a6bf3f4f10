//! Makes a whole scenario of a rule's example, so that an example shows only what matters and still
//! runs as a test.
//!
//! Play starts at the first node. A title is supplied, and so are these, unless the example has its
//! own: a client who wants `finance` at 70 or more (satisfaction starts at 50), and an ending `end`
//! if anything leads there. Comments stand for what would be tedious to read:
//!
//! - `<!-- one more choice -->`, `<!-- two more choices -->`, `<!-- three choices -->`: choices
//!   that lead to `end`, and trade one point between `communication` and `public-relations`.
//! - `<!-- and so on, for eight scenes -->`: the example's scenes again and again, chained by their
//!   links to `end`.
//! - `<!-- and so on, 100 deep -->`: that many nested elements.

const CLIENT: &str = r#"<client name="Dana"><target category="finance" at-least="70"/></client>"#;
const ENDING: &str = r#"<ending id="end" title="The end"><text>The job is done.</text></ending>"#;
const EIGHT_SCENES: &str = "<!-- and so on, for eight scenes -->";

pub fn whole_scenario(example: &str) -> String {
    let example = example.trim();
    if example.starts_with("<scenario") {
        return example.into();
    }
    let (prolog, body) = example.split_at(example.find("?>").map_or(0, |end| end + 2));
    let body = body
        .replace("<!-- one more choice -->", &choices(1))
        .replace("<!-- two more choices -->", &choices(2))
        .replace("<!-- three choices -->", &choices(3))
        .replace("<!-- and so on, 100 deep -->", &("<text>".repeat(100) + &"</text>".repeat(100)));
    let body = if body.contains(EIGHT_SCENES) { eight_scenes(&body) } else { body };
    let start = first_node(&body);
    let client = if body.contains("<client") { "" } else { CLIENT };
    let needs_ending =
        (start == "end" || body.contains(r#"="end""#)) && !body.contains(r#" id="end""#);
    let ending = if needs_ending { ENDING } else { "" };
    format!(
        r#"{prolog}<scenario format="1" id="example" start="{start}"><title>Example</title>{client}
{body}
{ending}</scenario>"#
    )
}

fn first_node(body: &str) -> &str {
    let first = ["<scene ", "<event ", "<fork ", "<tracks ", "<ending "]
        .iter()
        .filter_map(|tag| body.find(tag))
        .min();
    first.and_then(|at| body[at..].split_once(r#" id=""#)?.1.split('"').next()).unwrap_or("end")
}

fn choices(count: usize) -> String {
    let choice = |(id, amount): (&str, i16)| {
        let effects =
            format!(r#"<effects communication="{amount}" public-relations="{}"/>"#, -amount);
        format!(r#"<choice id="{id}" next="end"><label>Think again.</label>{effects}</choice>"#)
    };
    [("other", 1), ("another", -1), ("third", 0)].into_iter().take(count).map(choice).collect()
}

fn eight_scenes(body: &str) -> String {
    let mut parts = body.split(r#"<scene id=""#);
    let mut story = parts.next().unwrap_or_default().to_owned();
    let scenes = parts.filter_map(|part| Some(part.split_once('"')?.1)).cycle();
    for (number, scene) in (1..=8).zip(scenes) {
        let next = if number == 8 { "end".into() } else { format!("scene-{}", number + 1) };
        let scene = scene.replace(r#"next="end""#, &format!(r#"next="{next}""#));
        story += &format!(r#"<scene id="scene-{number}"{scene}"#);
    }
    story
}
