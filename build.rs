//! Builds the translations into the binary, so that a new game's catalogue needs no registering,
//! and tells the linker what each platform needs.

use std::fmt::Write as _;
use std::path::Path;
use std::{env, error::Error, fs};

/// The one whose speed is measured.
const TUNED_TARGET: &str = "x86_64-unknown-linux-gnu";

fn main() -> Result<(), Box<dyn Error>> {
    link_registry();
    link_unwinder()?;
    link_hot_code_together()?;
    let folder = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("data/lang/zh");
    println!("cargo:rerun-if-changed=data/lang/zh");
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ron"));
    paths.sort();

    let mut table = String::from("&[");
    for path in paths {
        let area = path.file_stem().unwrap_or_default().to_string_lossy();
        write!(table, "({area:?}, include_str!({:?})),", path.to_string_lossy())?;
    }
    table.push(']');
    fs::write(Path::new(&env::var("OUT_DIR")?).join("chinese.rs"), table)?;
    Ok(())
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
