use proptest::prelude::*;
use proptest::sample::select;

use super::{import, xml};

const FRAGMENTS: &[&str] = &[
    "\n:: ",
    "\n:: A\n",
    "\n:: a [script]\n",
    "\n:: StoryInit\n",
    "[[A]]",
    "[[",
    "]]",
    "[",
    "]",
    "][",
    "->",
    "<-",
    "|",
    "-",
    "--",
    "\n--\n",
    "<!--",
    "-->",
    "<<if ",
    "<<script>>",
    ">>",
    "(if:",
    "(",
    ")",
    "{",
    "}",
    "<%",
    "%>",
    "/*",
    "*/",
    "<b",
    "<br>",
    "<",
    ">",
    "\"",
    "'",
    "''",
    "//",
    "*",
    "@@",
    "\\",
    "$x",
    "&",
    "&#0;",
    "&#32;",
    "&#xFFFF;",
    "&amp;",
    "[img[",
    "\0",
    "\x0B",
    "\u{FFFE}",
    "\u{FEFF}",
    "\u{A0}",
    "é",
    "e\u{301}",
    "İ",
    "語",
    " ",
    "\t",
    "\n",
    "\r",
    "A",
    "[css]",
    "(goto:",
    "<<link ",
    "{link to:",
    "'A'",
    "://",
];

fn random_markup() -> impl Strategy<Value = String> {
    proptest::collection::vec(select(FRAGMENTS), 0..40).prop_map(|fragments| fragments.concat())
}

proptest! {
    #![proptest_config(crate::seeded(1500))]

    #[test]
    fn a_draft_is_well_formed_and_lacks_only_what_a_writer_must_add(
        name in random_markup(),
        body in random_markup(),
        format in select(&["Harlowe", "SugarCube", "Chapbook", "Snowman", ""][..]),
    ) {
        let twee = format!(":: StoryData\n{{\"format\":\"{format}\"}}\n:: End\n:: Start\n{body}\n:: {name}\n{body}");
        let (name, escaped) = (xml::attribute(&name), xml::text(&body));
        let html = format!(
            "<tw-storydata name=\"{name}\" format=\"{format}\"><script>{escaped}</script><tw-passagedata name=End>\
             </tw-passagedata><tw-passagedata name=\"{name}\">{escaped}</tw-passagedata><tw-passagedata name=A>{body}"
        );
        for story in [twee, html] {
            let (draft, _) = import(story.as_bytes(), None).unwrap();
            let Err(report) = crate::load(draft.as_bytes()) else { continue };
            for fault in report.diagnostics() {
                let expected = ["choice-count", "unknown-target", "silent-loop", "no-way-out"];
                prop_assert!(expected.contains(&fault.code()), "{fault}\n{draft}");
            }
        }
    }
}
