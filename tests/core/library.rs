//! The built-in scenarios on the command line. `src/library/tests.rs` checks their content.

use crate::support::{charrette, read};

#[test]
fn every_listed_scenario_is_its_file_in_the_scenarios_folder() {
    let list = charrette(&["list"], "").out;
    assert!(list.contains("the-substitution"));
    for id in list.lines().filter_map(|line| line.split(' ').next()) {
        assert_eq!(charrette::load(&read(&format!("scenarios/{id}.xml"))).unwrap().id(), id);
    }
}
