//! The keys of a `[[step]]` table, and which of them each kind of step takes.

use std::num::NonZeroU8;

use serde::Deserialize;
use toml::{Spanned, de::DeValue};

use super::faults::Faults;
use crate::notation::{
    Fault,
    toml_file::{self, Value, Words, forgiving},
};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum KindName {
    Show,
    Compare,
    Play,
    Pick,
    Count,
    Choose,
}

type Written = Option<Spanned<String>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Entry {
    #[serde(deserialize_with = "forgiving")]
    pub kind: KindName,
    pub text: Spanned<String>,
    pub board: Option<Spanned<Words>>,
    pub moves: Option<Spanned<Words>>,
    pub to_move: Written,
    pub puzzle: Written,
    pub then: Option<Spanned<Words>>,
    #[serde(default)]
    pub claims: Vec<Spanned<String>>,
    pub mark: Written,
    pub overlay: Written,
    pub line: Option<Spanned<Words>>,
    #[serde(default)]
    pub captions: Vec<Spanned<String>>,
    pub compare: Option<Spanned<Words>>,
    pub goal: Written,
    pub hint: Written,
    #[serde(default, deserialize_with = "forgiving")]
    pub turns: Option<NonZeroU8>,
    #[serde(default, deserialize_with = "forgiving")]
    pub solutions: Option<usize>,
    pub pick: Written,
    #[serde(default, deserialize_with = "forgiving")]
    pub any: bool,
    pub count: Written,
    pub explain: Written,
    #[serde(default)]
    pub options: Vec<OptionEntry>,
}

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "an option such as { text = \"Black\", when = \"turn = black\" }"
)]
pub(super) struct OptionEntry {
    pub text: Spanned<String>,
    pub when: Spanned<String>,
    pub why: Written,
}

const COMMON_KEYS: [&str; 8] =
    ["kind", "text", "board", "moves", "to_move", "puzzle", "then", "claims"];

impl KindName {
    fn own_keys(self) -> &'static [&'static str] {
        match self {
            KindName::Show => &["mark", "overlay", "line", "captions"],
            KindName::Compare => &["compare"],
            KindName::Play => &["goal", "hint", "turns", "solutions", "explain"],
            KindName::Pick => &["pick", "any", "hint", "mark", "explain"],
            KindName::Count => &["count", "hint", "mark", "explain"],
            KindName::Choose => &["options", "hint", "mark", "explain"],
        }
    }
}

impl Entry {
    /// A key of another kind of step is noted, and the rest are still read.
    pub fn decode(mut value: Value, faults: &mut Faults) -> Option<Entry> {
        let mut keys = Vec::new();
        if let DeValue::Table(table) = value.get_mut() {
            faults.note(toml_file::fold_keys(table))?;
            keys.extend(table.keys().cloned());
        }
        let entry: Entry = faults.decode(value)?;
        // A key that no kind of step has is noted already.
        keys.retain(|key| faults.0.iter().all(|fault| fault.span != key.span()));
        let own = entry.kind.own_keys();
        for key in keys {
            let belongs = COMMON_KEYS.iter().chain(own).any(|name| name == key.get_ref());
            if !belongs {
                let cause = format!("`{}` does not belong to this kind of step", key.get_ref());
                let help = format!("its own keys are {}", own.join(", "));
                faults.0.push(Fault::new(key.span(), cause, help));
            }
        }
        Some(entry)
    }
}
