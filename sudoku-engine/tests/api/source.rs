//! The engine's own source, read closely enough to tell which module uses which.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

/// A module's path from the crate's root.
pub type Module = Vec<String>;

/// The code of each module, without its comments and its tests.
pub static CODE: LazyLock<BTreeMap<Module, String>> = LazyLock::new(|| {
    let mut code = BTreeMap::new();
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut code);
    code
});

static IMPORTS: LazyLock<BTreeMap<&Module, Vec<Module>>> =
    LazyLock::new(|| CODE.iter().map(|(module, code)| (module, imports(code))).collect());

/// Each module, with each module that defines something that it names.
pub static USES: LazyLock<Vec<(&Module, Module)>> = LazyLock::new(|| {
    let of = |(user, code): (&'static Module, &'static String)| {
        let paths = IMPORTS[user].iter().cloned().chain(spelt_out(code));
        paths.filter_map(move |path| Some((user, home(user, &path)?)))
    };
    CODE.iter().flat_map(of).collect()
});

pub fn module(path: &str) -> Module {
    path.split("::").map(|name| name.trim().to_owned()).collect()
}

fn read(folder: &Path, parent: &[String], code: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let child = [parent, &[name.to_owned()]].concat();
        if path.is_dir() {
            read(&path, &child, code);
        } else if path.extension().is_some_and(|it| it == "rs") && name != "tests" {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|line| *line != "mod tests {");
            let lines = lines.filter(|line| !line.trim().starts_with("//"));
            let module = if ["mod", "lib"].contains(&name) { parent.to_vec() } else { child };
            code.insert(module, lines.collect::<Vec<_>>().join("\n"));
        }
    }
}

fn is_in_path(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_' || symbol == ':'
}

/// The rest of `code`, from each place where `word` begins a word.
fn from_each<'a>(word: &'a str, code: &'a str) -> impl Iterator<Item = &'a str> {
    let begins = |&(at, _): &(usize, _)| !code[..at].ends_with(is_in_path);
    code.match_indices(word).filter(begins).map(|(at, _)| &code[at..])
}

fn imports(code: &str) -> Vec<Module> {
    let trees = from_each("use ", code).map(|rest| rest["use ".len()..].split(';').next().unwrap());
    trees.flat_map(branches).map(|path| module(path.split(" as ").next().unwrap())).collect()
}

fn spelt_out(code: &str) -> impl Iterator<Item = Module> {
    let starts = from_each("crate::", code).chain(from_each("super::", code));
    starts.map(|rest| module(rest.split(|symbol| !is_in_path(symbol)).next().unwrap()))
}

/// `a::b` and `a::c`, for `a::{b, c}`.
fn branches(tree: &str) -> Vec<String> {
    let Some((trunk, leaves)) = tree.split_once('{') else { return vec![tree.to_owned()] };
    let leaves = leaves.split([',', '}']).map(str::trim).filter(|leaf| !leaf.is_empty());
    leaves.map(|leaf| format!("{trunk}{leaf}")).collect()
}

/// The module that defines what `path` names in `user`, unless another crate does.
fn home(user: &Module, path: &[String]) -> Option<Module> {
    let mut at = user.clone();
    for (place, name) in path.iter().enumerate() {
        let child = [&at[..], std::slice::from_ref(name)].concat();
        match name.as_str() {
            "crate" => at.clear(),
            "super" => _ = at.pop(),
            "self" => {}
            _ if CODE.contains_key(&child) => at = child,
            _ if place == 0 => return None,
            _ => {
                let passed_on = IMPORTS[&at].iter().find(|it| it.last() == Some(name));
                return passed_on.map_or(Some(at.clone()), |path| home(&at, path));
            }
        }
    }
    Some(at)
}
