//! All that is wrong with a lesson file, so that one run reports it.

use serde::de::DeserializeOwned;
use toml::de::DeValue;

use crate::notation::{
    Fault,
    toml_file::{self, Value},
};

pub(super) const MOST_FAULTS: usize = 50;

#[derive(Default)]
pub(super) struct Faults(pub Vec<Fault>);

impl Faults {
    /// Nothing, if it is a fault.
    pub fn note<T>(&mut self, read: Result<T, Fault>) -> Option<T> {
        match read {
            Ok(value) => Some(value),
            Err(fault) => {
                self.0.push(fault);
                None
            }
        }
    }

    /// A key that is unknown is noted and taken out, so that the others are still read.
    pub fn decode<T: DeserializeOwned>(&mut self, mut value: Value) -> Option<T> {
        loop {
            let fault = match toml_file::decode(value.clone()) {
                Ok(decoded) => return Some(decoded),
                Err(fault) => fault,
            };
            let DeValue::Table(table) = value.get_mut() else { return self.note(Err(fault)) };
            let unknown = table.keys().find(|key| key.span() == fault.span).cloned();
            self.0.push(fault);
            if self.0.len() >= MOST_FAULTS {
                return None;
            }
            table.remove(&unknown?);
        }
    }
}
