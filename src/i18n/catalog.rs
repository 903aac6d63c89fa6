//! Looks up translations in gettext catalogues.

use std::collections::BTreeSet;

use icu_locale_core::Locale;
use icu_plurals::{PluralCategory, PluralRules};
use polib::message::MessageView;

/// The translations of one language.
pub(super) struct Catalog {
    pub messages: polib::catalog::Catalog,
    plural_rules: PluralRules,
    /// The plural categories that whole numbers have in this language, in the order of a PO file's forms.
    plural_forms: BTreeSet<PluralCategory>,
}

impl Catalog {
    /// Reads the text of a PO file for the language with this tag.
    pub fn parse(po_file: &str, tag: &str) -> Option<Self> {
        let messages = polib::po_file::parse_from_reader(po_file.as_bytes()).ok()?;
        let plural_rules = PluralRules::try_new_cardinal(tag.parse::<Locale>().ok()?.into()).ok()?;
        let plural_forms = (0..=100_u64).map(|count| plural_rules.category_for(count)).collect();
        Some(Self { messages, plural_rules, plural_forms })
    }

    fn find(&self, context: Option<&str>, english: &str, plural: Option<&str>) -> Option<&dyn MessageView> {
        self.messages.find_message(context, english, plural).filter(|found| found.is_translated() && !found.is_fuzzy())
    }

    pub fn singular(&self, context: Option<&str>, english: &str) -> Option<&str> {
        self.find(context, english, None)?.msgstr().ok()
    }

    /// Returns the translation's plural form that goes with `count`.
    pub fn counted(&self, context: Option<&str>, english: &str, plural: &str, count: u64) -> Option<&str> {
        let forms = self.find(context, english, Some(plural))?.msgstr_plural().ok()?;
        let index = self.plural_forms.range(..self.plural_rules.category_for(count)).count();
        forms.get(index).or(forms.last()).map(String::as_str)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_language_with_three_plural_forms_gets_each() {
        let po_file = r#"
msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\n"

msgid "move"
msgid_plural "moves"
msgstr[0] "ход"
msgstr[1] "хода"
msgstr[2] "ходов"
"#;
        let russian = super::Catalog::parse(po_file, "ru").unwrap();
        let forms = [1, 3, 11, 21].map(|count| russian.counted(None, "move", "moves", count).unwrap());
        assert_eq!(forms, ["ход", "хода", "ходов", "ход"]);
    }
}
