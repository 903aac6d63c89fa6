//! Loads themes: the player's own files in `themes/`, and the built-in ones.

use std::fs;

use super::Store;
use super::settings::{parse_lenient, text_of};
use crate::files::{fault_in, read_file};
use crate::i18n::{list, tr};
use crate::ui::{Shade, Theme, clean};

impl Store {
    /// Lists the built-in themes, then the player's own.
    pub fn theme_names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.config.join("themes")).into_iter().flatten().flatten();
        let mut own: Vec<String> =
            entries.filter_map(|it| Some(it.file_name().to_str()?.strip_suffix(".ron")?.to_owned())).collect();
        own.retain(|name| Theme::built_in_names().all(|built_in| built_in != name));
        own.sort();
        Theme::built_in_names().map(str::to_owned).chain(own).collect()
    }

    /// Loads the player's own theme file of this name, or else the built-in theme.
    pub fn theme(&self, name: &str, shade: Option<Shade>) -> Result<Theme, String> {
        let path = self.config.join("themes").join(format!("{name}.ron"));
        match read_file(&path) {
            Ok(bytes) => parse_lenient(&text_of(&bytes)).map_err(|why| fault_in(&path, why)),
            Err(_) => Theme::built_in(&name.to_lowercase(), shade).ok_or_else(|| {
                tr!(
                    "there is no theme \"{name}\": there are {known}",
                    name = clean(name),
                    known = clean(&list(self.theme_names()))
                )
            }),
        }
    }
}
