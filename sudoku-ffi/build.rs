//! Names the shared library by its ABI version, so that programs find a compatible one.

/// It changes only if a release breaks programs that were linked against an earlier one.
const ABI_VERSION: u32 = 1;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = |key| std::env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    let argument = match (target("VENDOR").as_str(), target("OS").as_str()) {
        ("apple", _) => format!("-install_name,@rpath/libsudoku.{ABI_VERSION}.dylib"),
        // An Android package takes only libraries whose names end in `.so`.
        (_, "android") => "-soname,libsudoku.so".to_owned(),
        _ if target("FAMILY") == "unix" => format!("-soname,libsudoku.so.{ABI_VERSION}"),
        _ => return,
    };
    println!("cargo::rustc-cdylib-link-arg=-Wl,{argument}");
}
