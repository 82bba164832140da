use std::fs;
use std::path::{Path, PathBuf};

/// Each module, and the names that the crate's root takes from it.
const LAYERS: [(&str, &[&str]); 14] = [
    ("words", &[]),
    ("board", &[]),
    ("solve", &[]),
    ("setter", &[]),
    ("transform", &[]),
    ("logic", &["Level", "Technique"]),
    ("rate", &[]),
    ("deal", &["Deal", "DealError", "Dealer"]),
    ("meta", &[]),
    ("game", &[]),
    ("race", &[]),
    ("render", &[]),
    ("format", &[]),
    ("call", &[]),
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// What follows each `crate::` outside a comment: one name, or all those in its braces.
fn names_from_the_root(source: &str) -> Vec<String> {
    let code: String = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
    let is_name = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    let names = code.split("crate::").skip(1).flat_map(|path| {
        let end = path
            .find(|symbol| if path.starts_with('{') { symbol == '}' } else { !is_name(symbol) });
        path[..end.unwrap()].split(|symbol| !is_name(symbol))
    });
    names.map(String::from).collect()
}

#[test]
fn each_module_uses_only_those_before_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut uses = 0;
    for (place, (module, _)) in LAYERS.iter().enumerate() {
        for file in sources(&root.join(module)) {
            for name in names_from_the_root(&fs::read_to_string(&file).unwrap()) {
                let is_in =
                    |&(later, names): &(&str, &[&str])| later == name || names.contains(&&*name);
                assert!(!LAYERS[place + 1..].iter().any(is_in), "{} uses {name}", file.display());
                uses += 1;
            }
        }
    }
    assert!(uses > 100);
}
