//! Builds the translations into the binary, so that a new game's catalogue needs no registering.

use std::fmt::Write as _;
use std::path::Path;
use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    link_registry();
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
