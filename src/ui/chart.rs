//! Charts made of characters.

/// A bar for a share from 0 to 1 of `columns`. Any share above 0 shows.
pub fn bar(share: f64, columns: i32) -> String {
    let filled = (share.clamp(0.0, 1.0) * f64::from(columns.max(0))).ceil();
    "█".repeat(filled as usize)
}

/// One column for each value from 0 to 1.
pub fn sparkline(values: impl IntoIterator<Item = f64>) -> String {
    const HEIGHTS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    values.into_iter().map(|value| HEIGHTS[(value.clamp(0.0, 1.0) * 7.0).round() as usize]).collect()
}
