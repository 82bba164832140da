//! The links between the manual's pages.

use std::fs;
use std::path::Path;

use crate::pages_of_the_manual;

/// The lines of a page that are not in a code block.
fn prose(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    text.split("\n```").step_by(2).flat_map(str::lines).map(String::from).collect()
}

/// The name that GitHub gives a heading.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.chars().filter(|&symbol| symbol.is_alphanumeric() || "-_".contains(symbol)).collect()
}

/// The targets of a page's links, apart from those on the web.
fn links(page: &Path) -> Vec<String> {
    let text = prose(page).join("\n");
    let targets = text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
    targets.filter(|target| !target.contains("://")).map(String::from).collect()
}

#[test]
fn every_link_leads_to_a_file_and_a_heading_that_exist() {
    let (mut count, mut broken) = (0, Vec::new());
    for page in pages_of_the_manual() {
        for link in links(&page) {
            let (file, wanted) = link.split_once('#').unwrap_or((&link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let is_wanted = |line: &String| line.starts_with('#') && anchor(line) == wanted;
            if !target.exists() || !wanted.is_empty() && !prose(&target).iter().any(is_wanted) {
                broken.push(format!("{}: {link}", page.file_name().unwrap().display()));
            }
            count += 1;
        }
    }
    assert!(count > 100 && broken.is_empty(), "of {count} links, these are broken: {broken:#?}");
}
