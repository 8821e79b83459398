//! What one language file holds, and whether it agrees with the English one.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser;
use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// The messages by their ids. An attribute is a message of its own, as `id.attribute`.
pub struct Catalogue(pub BTreeMap<String, Signature>);

/// What a message needs from the code.
#[derive(Default)]
pub struct Signature {
    /// The variables whose values appear in the text.
    shown: BTreeSet<String>,
    /// The variables that choose between variants.
    selectors: BTreeSet<String>,
    /// The keys of the variants, other than plural categories.
    keys: BTreeSet<String>,
}

impl Catalogue {
    pub fn parse(code: &str, source: &str) -> Result<Self, String> {
        let resource = parser::parse(source).map_err(|(_, errors)| {
            let line = source[..errors[0].pos.start].matches('\n').count() + 1;
            format!("line {line}: {}", errors[0])
        })?;
        let plurals = plural_categories(code)?;
        let mut messages = BTreeMap::new();
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let name = message.id.name;
            let value = message.value.map(|pattern| (name.to_string(), pattern));
            let attributes = (message.attributes.into_iter())
                .map(|attribute| (format!("{name}.{}", attribute.id.name), attribute.value));
            for (id, pattern) in value.into_iter().chain(attributes) {
                let mut signature = Signature::default();
                signature.add(&pattern, &plurals).map_err(|error| format!("`{id}` {error}"))?;
                if messages.insert(id.clone(), signature).is_some() {
                    return Err(format!("`{id}` is there twice"));
                }
            }
        }
        Ok(Self(messages))
    }

    pub fn compare_with(&self, english: &Self) -> Result<(), String> {
        if let Some(id) = self.0.keys().find(|id| !english.0.contains_key(*id)) {
            return Err(format!("`{id}` is not among the English words"));
        }
        for (id, wanted) in &english.0 {
            let own = self.0.get(id).ok_or_else(|| format!("`{id}` is missing"))?;
            if own.shown != wanted.shown || !own.variables().is_subset(&wanted.variables()) {
                return Err(format!("`{id}` needs the variables {:?}", wanted.variables()));
            }
            if own.keys != wanted.keys {
                return Err(format!("`{id}` needs the variants {:?}", wanted.keys));
            }
        }
        Ok(())
    }
}

impl Signature {
    pub fn variables(&self) -> BTreeSet<&String> {
        self.shown.union(&self.selectors).collect()
    }

    fn add(&mut self, pattern: &Pattern<&str>, plurals: &BTreeSet<String>) -> Result<(), String> {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            match expression {
                Expression::Inline(InlineExpression::StringLiteral { .. }) => {}
                Expression::Inline(shown) => _ = self.shown.insert(variable(shown)?),
                Expression::Select { selector, variants } => {
                    self.selectors.insert(variable(selector)?);
                    let keys: BTreeSet<_> = variants.iter().map(|one| key(&one.key)).collect();
                    if !keys.iter().all(|key| PLURAL_CATEGORIES.contains(&key.as_str())) {
                        self.keys.extend(keys);
                    } else if keys != *plurals {
                        return Err(format!("needs the plural forms {plurals:?}"));
                    }
                    for variant in variants {
                        self.add(&variant.value, plurals)?;
                    }
                }
            }
        }
        Ok(())
    }
}

fn variable(expression: &InlineExpression<&str>) -> Result<String, String> {
    match expression {
        InlineExpression::VariableReference { id } => Ok(id.name.into()),
        _ => Err("has something other than a `$variable` in braces".into()),
    }
}

fn key(key: &VariantKey<&str>) -> String {
    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = key;
    key.to_string()
}

/// The plural forms that whole numbers take in a language.
fn plural_categories(code: &str) -> Result<BTreeSet<String>, String> {
    let language: LanguageIdentifier = code.parse().map_err(|_| "is not named for a language")?;
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL)?;
    let categories = (0..200).filter_map(|number: u32| rules.select(number).ok());
    let names = categories.map(|category| format!("{category:?}").to_lowercase());
    Ok(names.chain(["other".into()]).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_disagreement_with_english_is_named() {
        let english = "a = { $n ->\n [one] x\n *[other] { $name }\n}\nb = x\n  .hint = y\n";
        let english = Catalogue::parse("en", english).unwrap();
        let compare = |code, source| Catalogue::parse(code, source)?.compare_with(&english);
        assert_eq!(compare("tr", "a = { $name }\nb = x\n  .hint = y"), Ok(()));
        for (source, cause) in [
            ("a = { $name }\nb = x", "`b.hint` is missing"),
            ("a = { $name }\nb = x\n  .hint = y\nc = z", "`c` is not among the English words"),
            ("a = { $nmae }\nb = x\n  .hint = y", "`a` needs the variables"),
            ("a = { name }", "other than a `$variable`"),
            ("a = { $n ->\n [one] x\n *[other] y\n}", "plural forms"),
            ("a = { $n ->\n [7] x\n *[other] { $name }\n}", "needs the variants"),
            ("a = x\na = y", "twice"),
            ("a = x\nb = {", "line 2"),
        ] {
            let error = compare("sl", source).unwrap_err();
            assert!(error.contains(cause), "{source}: {error}");
        }
    }
}
