//! The front end that every browser gets, and the server of `outflank web`.
//!
//! The scripts are joined in order, so they need no bundler.

mod server;
mod tabs;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use minijinja::{Environment, value::Serde};
use serde_json::json;
pub(crate) use server::Server;

use crate::{
    browser::say,
    message::{BrowserMessage, WebLabel},
};

/// What draws a board, its text and its buttons. The exported page has only these.
pub(crate) const STAGE_STYLE: &str = include_str!("assets/stage.css");
pub(crate) const STAGE_SCRIPT: &str = concat!(
    include_str!("assets/elements.js"),
    include_str!("assets/board.js"),
    include_str!("assets/stage.js"),
);

const APP_STYLE: &str = include_str!("assets/app.css");
const APP_SCRIPT: &str = concat!(
    include_str!("assets/figures.js"),
    include_str!("assets/link.js"),
    include_str!("assets/menu.js"),
    include_str!("assets/app.js"),
);

/// Where the tutor runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Host {
    Program,
    #[cfg(feature = "tools")]
    Site,
}

pub(crate) struct Asset {
    pub name: &'static str,
    pub kind: &'static str,
    pub text: String,
}

pub(crate) fn labels() -> BTreeMap<WebLabel, String> {
    let words = |label| say(BrowserMessage::Label(label)).to_string();
    WebLabel::ALL.iter().map(|&label| (label, words(label))).collect()
}

/// A template whose name ends in ".html" escapes every value.
pub(crate) fn templates() -> Result<Environment<'static>, minijinja::Error> {
    let mut templates = Environment::new();
    templates.add_template("stage.html", include_str!("assets/stage.html"))?;
    Ok(templates)
}

pub(crate) fn assets(host: Host) -> Result<Vec<Asset>, minijinja::Error> {
    let values = json!({"words": labels(), "is_site": host != Host::Program, "has_menus": true});
    let page = templates()?.render_named_str(
        "index.html",
        include_str!("assets/index.html"),
        Serde(values),
    )?;
    let words = format!("\"use strict\";\nconst words = {};\n", json!(labels()));
    let start = match host {
        Host::Program => include_str!("assets/program-host.js"),
        #[cfg(feature = "tools")]
        Host::Site => include_str!("assets/site-host.js"),
    };
    Ok(vec![
        Asset { name: "index.html", kind: "text/html; charset=utf-8", text: page },
        Asset { name: "app.css", kind: "text/css", text: [STAGE_STYLE, APP_STYLE].concat() },
        Asset {
            name: "app.js",
            kind: "text/javascript; charset=utf-8",
            text: [&words, STAGE_SCRIPT, APP_SCRIPT, start].concat(),
        },
        Asset {
            name: "icon.svg",
            kind: "image/svg+xml",
            text: include_str!("assets/icon.svg").into(),
        },
    ])
}
