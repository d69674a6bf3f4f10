//! Translates a released scenario into ink, as a writer of ink would put it: a knot for each node,
//! and a variable for each score and flag. There is no prose, since a simulation prints none.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail, ensure};
use charrette::Category;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

#[derive(Default)]
struct Element {
    name: String,
    attributes: BTreeMap<String, String>,
    children: Vec<Element>,
}

impl Element {
    fn of(tag: &BytesStart) -> Result<Self> {
        let mut element = Self { name: tag.name().0.into(), ..Self::default() };
        for attribute in tag.attributes() {
            let attribute = attribute?;
            element.attributes.insert(attribute.key.0.into(), attribute.value.into());
        }
        Ok(element)
    }

    fn get(&self, attribute: &str) -> Option<&str> {
        self.attributes.get(attribute).map(String::as_str)
    }

    fn required(&self, attribute: &str) -> Result<&str> {
        self.get(attribute).with_context(|| format!("a `{}` has no `{attribute}`", self.name))
    }

    fn all(&self, name: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    /// A divert to the node that `attribute` names.
    fn divert(&self, attribute: &str) -> Result<String> {
        Ok(format!("-> {}", knot(self.required(attribute)?)))
    }
}

fn parse(xml: &str) -> Result<Element> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut open: Vec<Element> = Vec::new();
    loop {
        match reader.read_event()? {
            Event::Start(tag) => open.push(Element::of(&tag)?),
            Event::End(_) => {
                let element = open.pop().context("a closing tag has no opening tag")?;
                let Some(parent) = open.last_mut() else { return Ok(element) };
                parent.children.push(element);
            }
            Event::Eof => bail!("the file ends inside an element"),
            _ => {}
        }
    }
}

// A name in ink has no hyphen, and knots and variables can't share one.
fn knot(id: &str) -> String {
    format!("at_{}", id.replace('-', "_"))
}

fn flag(name: &str) -> String {
    format!("has_{}", name.replace('-', "_"))
}

fn score(category: &str) -> String {
    category.replace('-', "_")
}

/// The story leaves the id of its ending in the variable `ending`. Only what decides play in the
/// released scenarios is translated: no counters, written visits, readings or offers.
pub fn translate(xml: &str) -> Result<String> {
    let root = parse(xml)?;
    let mut flags = BTreeSet::new();
    let mut knots = String::new();
    for node in &root.children {
        let body = match node.name.as_str() {
            "scene" => scene(node, &mut flags)?,
            "event" => format!("{}{}\n", change(node, &mut flags)?, node.divert("next")?),
            "fork" => fork(node)?,
            "tracks" => tracks(node)?,
            "ending" => format!("~ ending = \"{}\"\n-> END\n", node.required("id")?),
            _ => continue,
        };
        knots += &format!("=== {} ===\n{body}", knot(node.required("id")?));
    }
    let mut ink = String::from("VAR ending = \"\"\n");
    for category in Category::all() {
        ink += &format!("VAR {} = 50\n", score(category.name()));
    }
    for flag in flags {
        ink += &format!("VAR {flag} = false\n");
    }
    let client = root.all("client").next().context("the scenario has no `client`")?;
    Ok(format!("{ink}{}\n{knots}{}", root.divert("start")?, satisfaction(client)?))
}

fn scene(scene: &Element, flags: &mut BTreeSet<String>) -> Result<String> {
    let mut ink = String::new();
    for choice in scene.all("choice") {
        ensure!(choice.get("if").is_none(), "a choice with an `if` can't be translated");
        let (id, next) = (choice.required("id")?, choice.divert("next")?);
        ink += &format!("+ [{id}]\n{}{next}\n", change(choice, flags)?);
    }
    Ok(ink)
}

/// Clamps only the side that can be passed. Each flag that it writes is added to `flags`.
fn change(owner: &Element, flags: &mut BTreeSet<String>) -> Result<String> {
    let mut ink = String::new();
    for (category, amount) in owner.all("effects").flat_map(|effects| &effects.attributes) {
        let name = score(category);
        ink += &match amount.parse::<i32>()? {
            amount @ 0.. => format!("~ {name} = MIN(100, {name} + {amount})\n"),
            amount => format!("~ {name} = MAX(0, {name} - {})\n", -amount),
        };
    }
    for (attribute, value) in [("sets", true), ("clears", false)] {
        for name in owner.get(attribute).unwrap_or_default().split_whitespace() {
            ink += &format!("~ {} = {value}\n", flag(name));
            flags.insert(flag(name));
        }
    }
    Ok(ink)
}

fn fork(fork: &Element) -> Result<String> {
    let mut ink = String::new();
    for route in fork.all("route") {
        let mut line = route.divert("to")?;
        if let Some(chance) = route.get("chance") {
            line = format!("{{RANDOM(1, 100) <= {chance}: {line}}}");
        }
        if let Some(test) = route.get("if") {
            line = format!("{{{}: {line}}}", condition(test)?);
        }
        ink += &format!("{line}\n");
    }
    Ok(ink)
}

/// Brackets are added, because `and` and `or` bind equally tightly in ink.
fn condition(test: &str) -> Result<String> {
    let mut alternatives = Vec::new();
    for alternative in test.split(" or ") {
        let terms = alternative.split(" and ").map(term).collect::<Result<Vec<_>>>()?;
        let joined = terms.join(" and ");
        // One name in brackets would be a list.
        alternatives.push(if terms.len() > 1 { format!("({joined})") } else { joined });
    }
    Ok(alternatives.join(" or "))
}

fn term(term: &str) -> Result<String> {
    let measure = |name| if name == "satisfaction" { format!("{name}()") } else { score(name) };
    Ok(match term.split_whitespace().collect::<Vec<_>>()[..] {
        [name] => flag(name),
        ["not", name] => format!("not {}", flag(name)),
        [name, "at-least", bound] => format!("{} >= {bound}", measure(name)),
        [name, "below", bound] => format!("{} < {bound}", measure(name)),
        _ => bail!("the condition `{term}` can't be translated"),
    })
}

fn tracks(tracks: &Element) -> Result<String> {
    Ok(format!(
        "~ temp level = satisfaction()\n{{level >= {}: {}}}\n{{level >= {}: {}}}\n{}\n",
        tracks.get("high-from").unwrap_or("70"),
        tracks.divert("high")?,
        tracks.get("middle-from").unwrap_or("40"),
        tracks.divert("middle")?,
        tracks.divert("low")?,
    ))
}

fn satisfaction(client: &Element) -> Result<String> {
    let tolerance: i32 = client.get("tolerance").unwrap_or("40").parse()?;
    let mut marks = Vec::new();
    let mut full_marks = 0;
    for target in client.all("target") {
        let name = score(target.required("category")?);
        let weight: i32 = target.get("weight").unwrap_or("1").parse()?;
        let miss = match (target.get("at-least"), target.get("at-most")) {
            (Some(least), Some(most)) => format!("MAX({least} - {name}, {name} - {most})"),
            (Some(least), None) => format!("{least} - {name}"),
            (None, most) => format!("{name} - {}", most.unwrap_or("100")),
        };
        marks.push(format!("{weight} * MAX(0, {tolerance} - MAX(0, {miss}))"));
        full_marks += weight * tolerance;
    }
    Ok(format!(
        "=== function satisfaction() ===\n~ return (200 * ({}) + {full_marks}) / {}\n",
        marks.join(" + "),
        2 * full_marks
    ))
}
