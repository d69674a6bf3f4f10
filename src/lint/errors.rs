//! What the manual says of each error. The loader finds them, so they have no check here.

use super::entry::Entry;
use crate::diagnostic::Code;

const ENDING: &str = r#"
<ending id="built" title="Built">
  <text>The doors open.</text>
</ending>"#;

pub const ERRORS: &[Entry] = &[
    Entry {
        code: Code::XmlSyntax,
        finds: "The file is not well-formed XML.",
        why: "Every tag that opens has to close, and an attribute's value stands between straight quotes. In text, \
              write `&amp;` for `&` and `&lt;` for `<`. A word processor curls quotes and saves in a format of its \
              own, so write in a plain text editor.",
        bad: r#"
<ending id="hired" title="Hired">
  <text>Hale & Moss hire you.</text>
</ending>"#,
        good: r#"
<ending id="hired" title="Hired">
  <text>Hale &amp; Moss hire you.</text>
</ending>"#,
    },
    Entry {
        code: Code::Encoding,
        finds: "The file's bytes are not text in an encoding that Charrette reads.",
        why: "A wrong guess at the encoding would garble accents and quotation marks, so Charrette doesn't guess. \
              Save the file as UTF-8, and say so in its first line or say nothing.",
        bad: r#"<?xml version="1.0" encoding="EBCDIC"?>"#,
        good: r#"<?xml version="1.0" encoding="UTF-8"?>"#,
    },
    Entry {
        code: Code::TooLarge,
        finds: "The file has more than 256 MiB or 1,000,000 nodes, or nests elements more than 64 deep.",
        why: "The limits keep a damaged file from using up a computer's memory. No story comes near them, so look \
              for something pasted by mistake, or for tags that open inside one another.",
        bad: r#"
<ending id="built" title="Built">
  <text><text><text>
    <!-- and so on, 100 deep -->
  </text></text></text>
</ending>"#,
        good: ENDING,
    },
    Entry {
        code: Code::UnsupportedFormat,
        finds: "The file is not a Charrette document, or is in a newer format.",
        why: "A newer format may have rules that this program doesn't know, and playing without them would give \
              wrong results. If the file was written for a newer Charrette, update the program.",
        bad: r#"
<scenario format="2" id="porch" start="built">
  <title>The Porch</title>
  <client name="Dana"><target category="finance" at-least="70"/></client>
  <ending id="built" title="Built"><text>It stands.</text></ending>
</scenario>"#,
        good: r#"
<scenario format="1" id="porch" start="built">
  <title>The Porch</title>
  <client name="Dana"><target category="finance" at-least="70"/></client>
  <ending id="built" title="Built"><text>It stands.</text></ending>
</scenario>"#,
    },
    Entry {
        code: Code::UnknownElement,
        finds: "An element is unknown, out of place or repeated, or text stands outside any element that holds text.",
        why: "The game would have to leave it out, and no player would see what you wrote. Text is plain, so tags \
              for bold or italic are unknown too.",
        bad: r#"
<ending id="built" title="Built">
  <text>The doors open.</text>
  <moral>Measure twice.</moral>
</ending>"#,
        good: r#"
<ending id="built" title="Built">
  <text>The doors open.</text>
  <lesson>Measure twice.</lesson>
</ending>"#,
    },
    Entry {
        code: Code::UnknownAttribute,
        finds: "An element has an attribute that it doesn't take.",
        why: "It is usually a misspelling. If it were passed over, a score or a condition would silently do nothing.",
        bad: r#"
<event id="overrun" next="end">
  <effects budget="-10"/>
</event>"#,
        good: r#"
<event id="overrun" next="end">
  <effects finance="-10"/>
</event>"#,
    },
    Entry {
        code: Code::Missing,
        finds: "A required element or attribute is absent, or something is empty.",
        why: "The game has nothing to show or to follow in its place. Write it, or delete an optional one that is \
              empty.",
        bad: r#"
<ending id="built">
  <text>The doors open.</text>
</ending>"#,
        good: ENDING,
    },
    Entry {
        code: Code::BadValue,
        finds: "A value breaks the format's rules.",
        why: "Numbers are whole and have a range, and ids and flags are single words. `sets` and `clears` list \
              flags, and `raises` and `lowers` list declared counters. The message says what this attribute takes.",
        bad: r#"
<event id="overrun" next="end">
  <effects finance="-7.5"/>
</event>"#,
        good: r#"
<event id="overrun" next="end">
  <effects finance="-8"/>
</event>"#,
    },
    Entry {
        code: Code::BadCondition,
        finds: "An `if` or an `assumes` can't be read as a condition.",
        why: "A condition is written in words. Its terms are `FLAG`, `NAME at-least N` and `NAME below N`, \
              where NAME is a score or a declared counter. Join them with `and`, `or`, `not` and brackets. It has \
              no signs, and no `else`.",
        bad: r#"
<ending id="built" title="Built">
  <text if="finance >= 50">You kept to the budget.</text>
</ending>"#,
        good: r#"
<ending id="built" title="Built">
  <text if="finance at-least 50">You kept to the budget.</text>
</ending>"#,
    },
    Entry {
        code: Code::DuplicateId,
        finds: "Two nodes, people, sources or counters, or two choices or exhibits of one scene, have the same id; \
                or two terms have the same word.",
        why: "Links and saved games go by id, so each has to mean one thing. A clash often comes from copying a \
              scene to start the next.",
        bad: r#"
<event id="rain" next="end"/>
<event id="rain" next="end"/>"#,
        good: r#"
<event id="rain" next="more-rain"/>
<event id="more-rain" next="end"/>"#,
    },
    Entry {
        code: Code::UnknownTarget,
        finds: "A link leads to an id that no node has.",
        why: "A player who took it would have nowhere to go. Capital letters count, and renaming a node means \
              changing every link to it.",
        bad: r#"
<event id="rain" next="Flood"/>
<event id="flood" next="end"/>"#,
        good: r#"
<event id="rain" next="flood"/>
<event id="flood" next="end"/>"#,
    },
    Entry {
        code: Code::UnknownSpeaker,
        finds: "A `speaker` is neither `client` nor the id of a `person`, or a visit's `who` is neither a colleague \
                nor a `person`.",
        why: "The game takes a speaker's name and portrait from their `person`. The colleagues are `priya`, `teo`, \
              `june` and `gus`.",
        bad: r#"
<ending id="passed" title="Passed">
  <text speaker="ray">That will do.</text>
</ending>"#,
        good: r#"
<person id="ray" name="Ray Okafor" role="Inspector"/>
<ending id="passed" title="Passed">
  <text speaker="ray">That will do.</text>
</ending>"#,
    },
    Entry {
        code: Code::ChoiceCount,
        finds: "A scene has under three choices, or none without an `if`, or one that follows three without an `if`.",
        why: "Two choices tend to be a right one and a wrong one, and a third makes a student weigh them. For a \
              passage with nothing to decide, use an `event`.\n\n\
              A scene may have more, but it offers only the first three whose `if` holds. So a choice after three \
              without an `if` is never seen, and if every choice has one, the player could be left with none.",
        bad: r#"
<scene id="crack">
  <text>You find a crack.</text>
  <choice id="tell" next="end"><label>Report it.</label></choice>
  <choice id="hide" next="end"><label>Say nothing.</label></choice>
</scene>"#,
        good: r#"
<scene id="crack">
  <text>You find a crack.</text>
  <choice id="tell" next="end"><label>Report it.</label></choice>
  <choice id="hide" next="end"><label>Say nothing.</label></choice>
  <choice id="ask" next="end"><label>Ask the engineer.</label></choice>
</scene>"#,
    },
    Entry {
        code: Code::ForkFallback,
        finds: "A fork's last route has a test, or an earlier one has none.",
        why: "A fork takes the first route that passes. The last has no `if` or `chance`, so that play always has \
              somewhere to go. An earlier one without a test would hide all those after it.",
        bad: r#"
<fork id="weather">
  <route chance="30" to="rain"/>
  <route chance="70" to="end"/>
</fork>
<event id="rain" next="end"/>"#,
        good: r#"
<fork id="weather">
  <route chance="30" to="rain"/>
  <route to="end"/>
</fork>
<event id="rain" next="end"/>"#,
    },
    Entry {
        code: Code::SilentLoop,
        finds: "Events, forks or tracks lead round in a loop with no scene in it.",
        why: "Play only stops for the player at a scene, so it could circle here for ever.",
        bad: r#"
<fork id="review">
  <route chance="50" to="redraw"/>
  <route to="end"/>
</fork>
<event id="redraw" next="review"/>"#,
        good: r#"
<fork id="review">
  <route chance="50" to="redraw"/>
  <route to="end"/>
</fork>
<scene id="redraw">
  <text>The plans come back.</text>
  <choice id="again" next="review"><label>Resubmit.</label></choice>
  <!-- two more choices -->
</scene>"#,
    },
    Entry {
        code: Code::NoWayOut,
        finds: "No path of links leads from a loop to any ending.",
        why: "A student who got there could never finish, or see the debrief.",
        bad: r#"
<scene id="hold">
  <text>The permit office has you on hold.</text>
  <choice id="wait" next="hold"><label>Wait.</label></choice>
  <choice id="redial" next="hold"><label>Call again.</label></choice>
  <choice id="go" next="hold"><label>Go in person.</label></choice>
</scene>
<ending id="permit" title="Permit"><text>It is stamped.</text></ending>"#,
        good: r#"
<scene id="hold">
  <text>The permit office has you on hold.</text>
  <choice id="wait" next="hold"><label>Wait.</label></choice>
  <choice id="redial" next="hold"><label>Call again.</label></choice>
  <choice id="go" next="permit"><label>Go in person.</label></choice>
</scene>
<ending id="permit" title="Permit"><text>It is stamped.</text></ending>"#,
    },
];
