//! Lists the functions of `sudoku.h`, each with a way to call it, so that none can be missed.

use std::{env, fs};

const HEADER: &str = "../sudoku-ffi/include/sudoku.h";

/// A Rust type with the ABI of `c_type`, and the conversion of `word` to it.
fn argument(c_type: &str, word: &str) -> (&'static str, String) {
    let rust_type = match c_type {
        "double" => return ("f64", format!("f64::from_bits({word})")),
        "bool" => return ("bool", format!("{word} != 0")),
        "uint64_t" => return ("u64", word.into()),
        "size_t" => "usize",
        _ if c_type.ends_with('*') || c_type.ends_with("Function") => "*mut u8",
        _ => "u32",
    };
    (rust_type, format!("{word} as _"))
}

/// Parts a declaration such as `const char *name` into its type and its name.
fn split(declaration: &str) -> (&str, &str) {
    let start = declaration.rfind([' ', '*']).expect("a type comes before a name") + 1;
    (declaration[..start].trim(), &declaration[start..])
}

fn entry(declaration: &str) -> Option<String> {
    let (head, list) = declaration.trim_end_matches(')').split_once('(')?;
    let (returns, name) = split(head);
    let (returns, status) = match returns {
        "SudokuStatus" => ("i32", ""),
        "void" => ("()", "; 0"),
        _ => return None,
    };
    let parameters: Vec<_> = list.split(',').filter(|&one| one != "void").map(split).collect();
    let (types, values): (Vec<_>, Vec<_>) = (parameters.iter().enumerate())
        .map(|(place, (c_type, _))| argument(c_type, &format!("words[{place}]")))
        .map(|(rust_type, value)| (format!("_: {rust_type}"), value))
        .unzip();
    let (types, values) = (types.join(", "), values.join(", "));
    Some(format!(
        "Function {{ name: {name:?}, parameters: &{parameters:?}, call: |words| {{
            unsafe extern \"C\" {{ fn {name}({types}) -> {returns}; }}
            unsafe {{ {name}({values}){status} }}
        }} }},\n"
    ))
}

fn main() {
    println!("cargo::rerun-if-changed={HEADER}");
    let header = fs::read_to_string(HEADER).expect("the header is committed");
    let entries: String = (header.split("\nSUDOKU_API").skip(1))
        .filter_map(|rest| {
            let words = rest.split(';').next()?.split_whitespace().filter(|&word| word != "struct");
            entry(&words.collect::<Vec<_>>().join(" ").replace("(struct ", "("))
        })
        .collect();
    let path = env::var("OUT_DIR").expect("cargo sets it") + "/functions.rs";
    fs::write(path, format!("&[{entries}]")).expect("the output folder can be written");
}
