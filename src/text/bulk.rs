//! Building a large file into the program.

/// A file as a `LazyLock<&str>`, by the pieces of its path from the top of the crate.
///
/// Unlike `include_str!`, it gives the bytes a name, by which the linker keeps them away from the
/// constants that every game needs: see `scripts/hot-code.py`.
macro_rules! bulk {
    ($($piece:literal),+) => {
        std::sync::LazyLock::new(|| {
            const FILE: &[u8] = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $($piece),+));
            static BULK: [u8; FILE.len()] = *FILE.first_chunk().unwrap();
            str::from_utf8(&BULK).unwrap_or_default()
        })
    };
}

pub(crate) use bulk;
