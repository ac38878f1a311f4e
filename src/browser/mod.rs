//! The tutor as a browser meets it: a [`Request`] goes in, and a [`Screen`] comes out.
//!
//! A screen is a view with nothing left to work out, so the front end needs no rules and no words.
//! `web/assets/screen.d.ts` gives the same types to the scripts.

mod controls;
mod files;
mod layout;
mod picture;
mod screen;
mod site;
mod tab;
#[cfg(test)]
mod tests;

pub use site::SiteTutor;
#[cfg(feature = "program")]
pub(crate) use {
    controls::options_in,
    picture::{arrows_on, captions_of, signs_on},
    screen::Request,
    tab::{Load, Tab, say},
};
