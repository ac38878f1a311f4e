//! The pupils of a class. One may hand in twice, and two may have one name.

use std::collections::BTreeSet;

use crate::{
    cli::prelude::*,
    message::{ClassMessage, Mark},
    notation::{Origin, name_key},
};

pub(super) struct Pupil {
    pub name: String,
    /// For each exercise that was tried.
    pub marks: Vec<Option<Mark>>,
    pub origin: Origin,
    /// Of an export: when each attempt was made, which no other pupil's has.
    pub attempts: Option<BTreeSet<(i64, Option<u32>)>>,
}

impl Pupil {
    fn is_a_later_stage_of(&self, earlier: &Pupil) -> bool {
        let follows = |(own, old): (&Option<Mark>, &Option<Mark>)| {
            old.is_none_or(|old| own.is_some_and(|own| own.follows(old)))
        };
        let attempts = self.attempts.as_ref().zip(earlier.attempts.as_ref());
        name_key(&self.name) == name_key(&earlier.name)
            && self.marks.iter().zip(&earlier.marks).all(follows)
            && attempts.is_none_or(|(own, old)| own.is_superset(old))
    }
}

/// The last stage of each pupil's work, under names that differ, in their order.
pub(super) fn roll_of(handed_in: Vec<Pupil>) -> Vec<Pupil> {
    let mut roll: Vec<Pupil> = Vec::new();
    for pupil in handed_in {
        let count = roll.len() + 1;
        let name = pupil.name.clone();
        if !roll.iter().any(|other| other.is_a_later_stage_of(&pupil)) {
            roll.retain(|other| !pupil.is_a_later_stage_of(other));
            roll.push(pupil);
        }
        if roll.len() < count {
            warn(words(ClassMessage::Repeated(name)));
        }
    }
    roll.sort_by_cached_key(|pupil| pupil.name.to_lowercase());
    let keys = Vec::from_iter(roll.iter().map(|pupil| name_key(&pupil.name)));
    for (at, pupil) in roll.iter_mut().enumerate() {
        let count = |keys: &[String], key| keys.iter().filter(|own| *own == key).count();
        let earlier = count(&keys[..at], &keys[at]);
        if pupil.attempts.is_some() && count(&keys, &keys[at]) > 1 {
            // Its folder may say whose it is.
            pupil.name = pupil.origin.name.trim_end_matches(".json").into();
        } else if earlier > 0 {
            pupil.name = format!("{} ({})", pupil.name, earlier + 1);
            let (name, origin) = (pupil.name.clone(), pupil.origin.clone());
            warn(words(ClassMessage::Namesake { name, origin }));
        }
    }
    roll
}
