//! A story of any size: a chain of scenes that ends in `tracks`.

use charrette::Category;

/// Category, `at-least` and weight. The tolerance is 40.
const TARGETS: [(&str, i32, i32); 3] =
    [("finance", 70, 3), ("time-management", 60, 2), ("environment", 60, 1)];
const PARAGRAPH: &str = "The contractor calls before eight with a price that will hold until noon. The drawings say one \
    thing and the site another, and the client, who has read neither, would like an answer today.";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Variant {
    Plain,
    /// Each scene sets a flag of its own, which the next one reads.
    Flags,
    /// Each scene has a misspelt link.
    Broken,
    /// Seven targets and effects of any size up to 9, which leave too many states to prove.
    Vast,
}

type Effects = Vec<(&'static str, i32)>;

/// What each choice of each scene does. A shorter chain is the start of a longer one.
fn effects(scenes: usize, variant: Variant) -> Vec<[Effects; 3]> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut choice = || {
        let mut categories: Vec<_> = Category::all().map(Category::name).collect();
        rng.shuffle(&mut categories);
        let mut amount = || {
            let size = if variant == Variant::Vast { rng.i32(1..=9) } else { 5 * rng.i32(1..=2) };
            if rng.bool() { size } else { -size }
        };
        categories[..3].iter().map(|&category| (category, amount())).collect()
    };
    (0..scenes).map(|_| std::array::from_fn(|_| choice())).collect()
}

pub fn xml(scenes: usize, variant: Variant) -> String {
    let targets = match variant {
        Variant::Vast => Category::all().map(|category| (category.name(), 70, 1)).collect(),
        _ => TARGETS.to_vec(),
    };
    let mut xml = String::from(
        "<scenario format='1' id='chain' start='s0'>\n<title>Chain</title>\n<client name='Dana'>\n",
    );
    for (category, least, weight) in targets {
        xml += &format!("  <target category='{category}' at-least='{least}' weight='{weight}'/>\n");
    }
    xml += "</client>\n";
    for (n, choices) in effects(scenes, variant).iter().enumerate() {
        xml += &format!("<scene id='s{n}'>\n  <text>{PARAGRAPH}</text>\n");
        if variant == Variant::Flags && n > 0 {
            xml += &format!("  <text if='f{}'>You remember.</text>\n", n - 1);
        }
        for (id, effects) in ["a", "b", "c"].into_iter().zip(choices) {
            let slip = if variant == Variant::Broken && id == "c" { "x" } else { "" };
            let flagged = variant == Variant::Flags && id == "a" && n + 1 < scenes;
            let sets = if flagged { format!(" sets='f{n}'") } else { String::new() };
            let effects: String =
                effects.iter().map(|(name, amount)| format!(" {name}='{amount:+}'")).collect();
            xml += &format!(
                "  <choice id='{id}' next='s{}{slip}'{sets}>\n    <label>Take way {id}.</label>\n    <effects{effects}/>\n    \
                 <outcome>{PARAGRAPH}</outcome>\n    <lesson>{PARAGRAPH}</lesson>\n  </choice>\n",
                n + 1
            );
        }
        xml += "</scene>\n";
    }
    xml += &format!("<tracks id='s{scenes}' low='low' middle='middle' high='high'/>\n");
    for id in ["low", "middle", "high"] {
        xml += &format!("<ending id='{id}' title='The end'><text>{PARAGRAPH}</text></ending>\n");
    }
    xml + "</scenario>\n"
}
