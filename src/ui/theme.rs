//! Themes, which choose one of the 256 colours for each role. Players write their own in the same format.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Hue;

/// A text colour and a background colour, by ANSI number.
pub type ColourPair = (u8, u8);

const BUILT_IN: [(&str, &str); 6] = [
    ("auto", include_str!("../../data/themes/auto.ron")),
    ("dark", include_str!("../../data/themes/dark.ron")),
    ("light", include_str!("../../data/themes/light.ron")),
    ("colour-blind", include_str!("../../data/themes/colour-blind.ron")),
    ("high-contrast", include_str!("../../data/themes/high-contrast.ron")),
    ("monochrome", include_str!("../../data/themes/monochrome.ron")),
];

/// Whether the terminal's own background is dark or light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    Dark,
    Light,
}

/// The contents of a theme file. Whatever it leaves out is drawn without colour.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Theme {
    /// Whether the games should show state by brackets and other marks as well as by colour.
    pub marks: bool,
    /// The colours of plain text and its background, in place of the terminal's own.
    pub paper: Option<ColourPair>,
    pub dim: Option<u8>,
    pub border: Option<u8>,
    pub text: BTreeMap<Hue, u8>,
    pub fill: BTreeMap<Hue, ColourPair>,
    pub soft: BTreeMap<Hue, ColourPair>,
    pub ramp: Vec<ColourPair>,
}

impl Theme {
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|&(name, _)| name)
    }

    /// Returns the built-in theme of this name. `auto` becomes `dark` or `light` once the terminal has said which it
    /// is.
    pub fn built_in(name: &str, shade: Option<Shade>) -> Option<Self> {
        let name = match (name, shade) {
            ("auto", Some(Shade::Dark)) => "dark",
            ("auto", Some(Shade::Light)) => "light",
            _ => name,
        };
        let (_, source) = BUILT_IN.iter().find(|(known, _)| *known == name)?;
        ron::from_str(source).ok()
    }

    pub fn is_monochrome(&self) -> bool {
        *self == Self { marks: self.marks, ..Self::default() }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    const BLACK: u8 = 16;
    const WHITE: u8 = 231;

    /// Computes WCAG 2 luminance for black and xterm's colours from 16 up. The others differ between terminals.
    fn luminance(colour: u8) -> f64 {
        let colour = if colour == 0 { BLACK } else { colour };
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        let channels = match colour.checked_sub(16).expect("a colour of the terminal's own") {
            grey @ 216.. => [8 + 10 * (grey - 216); 3],
            cube => [level(cube / 36), level(cube / 6 % 6), level(cube % 6)],
        };
        let [red, green, blue] = channels.map(|channel| match f64::from(channel) / 255.0 {
            dark if dark <= 0.04045 => dark / 12.92,
            light => libm::pow((light + 0.055) / 1.055, 2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    fn contrast((text, background): ColourPair) -> f64 {
        let (a, b) = (luminance(text) + 0.05, luminance(background) + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn every_text_has_a_contrast_of_four_and_a_half() {
        let mut faint = Vec::new();
        for name in Theme::built_in_names() {
            let theme = Theme::built_in(name, None).unwrap();
            let backgrounds = match (name, theme.paper) {
                (_, Some((_, paper))) => vec![paper],
                ("dark", _) => vec![BLACK, 235],
                ("light", _) => vec![WHITE],
                _ => vec![BLACK, WHITE],
            };
            let texts = theme.text.values().chain(&theme.dim);
            let on_paper = texts.flat_map(|&text| backgrounds.iter().map(move |&it| (text, it)));
            let tiles = theme.fill.values().chain(theme.soft.values()).chain(&theme.ramp).chain(&theme.paper);
            let pairs = on_paper.chain(tiles.copied());
            faint.extend(pairs.filter(|&pair| contrast(pair) < 4.5).map(|pair| (name, pair, contrast(pair))));
        }
        assert!(faint.is_empty(), "{faint:?}");
    }

    #[test]
    fn built_in_themes_colour_every_hue_or_none() {
        for name in Theme::built_in_names() {
            let theme = Theme::built_in(name, None).unwrap();
            let hues = if theme.is_monochrome() { 0 } else { Hue::VARIANTS.len() };
            let plain_on_purpose = usize::from(name == "auto");
            assert_eq!([theme.text.len() + plain_on_purpose, theme.fill.len(), theme.soft.len()], [hues; 3], "{name}");
        }
    }
}
