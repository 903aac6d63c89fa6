//! Builds the translations into the binary, so that a new game's catalogue needs no registering,
//! and tells the linker what each platform needs.

use std::path::Path;
use std::{env, error::Error, fs};

/// The one whose speed is measured.
const TUNED_TARGET: &str = "x86_64-unknown-linux-gnu";

fn main() -> Result<(), Box<dyn Error>> {
    link_registry();
    link_unwinder()?;
    link_hot_code_together()?;
    list_catalogues()
}

/// A game's is in its folder, and the other modules' are in `data/lang/zh`.
fn list_catalogues() -> Result<(), Box<dyn Error>> {
    let mut entries = Vec::new();
    for folder in ["data/lang/zh", "src/games"] {
        println!("cargo:rerun-if-changed={folder}");
        for entry in fs::read_dir(folder)? {
            let name = entry?.file_name().to_string_lossy().into_owned();
            let (area, file) = match name.strip_suffix(".ron") {
                Some(area) => (area, format!("{folder}/{name}")),
                None => (name.as_str(), format!("{folder}/{name}/zh.ron")),
            };
            if Path::new(&file).is_file() {
                entries.push(format!("({area:?}, crate::text::bulk!({file:?}))"));
            }
        }
    }
    entries.sort();
    let (count, entries) = (entries.len(), entries.join(","));
    let table = format!("pub(super) static SOURCES: [(&str, std::sync::LazyLock<&str>); {count}] = [{entries}];");
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("chinese.rs"), table)?)
}

/// PDCurses reads the registry without saying so. The GNU linker needs that library after it, at the very end.
fn link_registry() {
    match (env::var_os("CARGO_CFG_WINDOWS"), env::var("CARGO_CFG_TARGET_ENV").as_deref()) {
        (Some(_), Ok("msvc")) => println!("cargo:rustc-link-lib=advapi32"),
        (Some(_), _) => println!("cargo:rustc-link-arg=-ladvapi32"),
        (None, _) => {}
    }
}

/// Keeps the memory in use small: scripts/hot-code.py says how.
fn link_hot_code_together() -> Result<(), env::VarError> {
    let script = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("scripts/hot-code.ld");
    println!("cargo:rerun-if-changed=scripts/hot-code.ld");
    // GNU ld and lld read the script. Whoever has set a linker or flags may have chosen one that does not.
    let is_usual_linker = env::var_os("RUSTC_LINKER").is_none() && env::var("CARGO_ENCODED_RUSTFLAGS")?.is_empty();
    if is_usual_linker && env::var("PROFILE")? == "release" && env::var("TARGET")? == TUNED_TARGET {
        println!("cargo:rustc-link-arg-bins=-T{}", script.display());
    }
    Ok(())
}

/// The unwinder is a few pages, where loading its shared library takes a tenth of a millisecond and 84 KiB.
fn link_unwinder() -> Result<(), env::VarError> {
    if env::var("TARGET")? == TUNED_TARGET {
        println!("cargo:rustc-link-lib=static:-bundle=gcc_eh");
    }
    Ok(())
}
