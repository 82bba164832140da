//! Finds every page of the manual, and makes it the documentation of a module.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const ROOT: &str = "../..";
const FENCE: &str = "```";

fn main() -> io::Result<()> {
    let mut modules = String::new();
    for place in ["README.md", "CONTRIBUTING.md", "docs"] {
        println!("cargo::rerun-if-changed={ROOT}/{place}");
        for page in pages(Path::new(ROOT).join(place))? {
            let name = page.with_extension("").to_string_lossy()[ROOT.len() + 1..]
                .replace(|c: char| !c.is_ascii_alphanumeric(), "_")
                .to_lowercase();
            let text = with_results(&fs::read_to_string(page)?);
            modules += &format!("#[doc = {text:?}]\nmod {name} {{}}\n");
        }
    }
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("Cargo sets it")).join("pages.rs"), modules)
}

/// The Markdown files at or under `path`.
fn pages(path: PathBuf) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(Vec::from_iter((path.extension() == Some("md".as_ref())).then_some(path)));
    }
    let mut found = Vec::new();
    for entry in fs::read_dir(path)? {
        found.extend(pages(entry?.path())?);
    }
    Ok(found)
}

/// Ends each Rust example that has no `main` with the line that lets it use `?`. A Markdown viewer
/// would show that line if the page had it.
fn with_results(page: &str) -> String {
    let blocks = page.split(FENCE).enumerate().map(|(index, block)| {
        if index % 2 == 1 && block.starts_with("rust") && !block.contains("fn main") {
            format!("{block}Ok::<(), Box<dyn std::error::Error>>(())\n")
        } else {
            block.to_owned()
        }
    });
    blocks.collect::<Vec<_>>().join(FENCE)
}
