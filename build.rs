//! Tells the linker about the Windows library that PDCurses needs but does not declare.

use std::env;

fn main() {
    println!("cargo:rerun-if-changed=build.rs");
    // PDCurses reads the registry. The GNU linker needs that library after PDCurses, at the very end.
    match (env::var_os("CARGO_CFG_WINDOWS"), env::var("CARGO_CFG_TARGET_ENV").as_deref()) {
        (Some(_), Ok("msvc")) => println!("cargo:rustc-link-lib=advapi32"),
        (Some(_), _) => println!("cargo:rustc-link-arg=-ladvapi32"),
        (None, _) => {}
    }
}
