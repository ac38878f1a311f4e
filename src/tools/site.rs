//! Writes the static site: the front end, the tutor as WebAssembly, and the large files.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
    process,
};

use miniz_oxide::deflate::compress_to_vec_zlib;
use serde_json::json;
use wasm_bindgen_cli_support::Bindgen;

use super::output::Outcome;
use crate::{
    bulk::Bulk,
    message::WebLabel,
    web::{self, Host},
};

const TARGET: &str = "wasm32-unknown-unknown";
const BEST_COMPRESSION: u8 = 9;

/// Write the tutor as a site for any static host. It needs Rust's target wasm32-unknown-unknown
#[derive(clap::Args)]
pub(super) struct Args {
    /// The folder to write in
    folder: PathBuf,
    /// Another `cargo` to build the WebAssembly with, whose `rustc` is beside it
    #[arg(long, value_name = "PATH")]
    cargo: Option<PathBuf>,
}

type SiteFile = (String, Vec<u8>);

pub(super) fn run(args: &Args) -> Outcome {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(build(args.cargo.as_deref())?).no_modules(true)?.remove_name_section(true);
    let mut bound = bindgen.generate_output()?;
    let bulk = Bulk::ALL.map(|file| (file.name(), packed(&file.name(), file.bytes())));
    let tutor = packed("tutor", &bound.wasm_mut().emit_wasm());
    let names = json!({
        "tutor": tutor.0,
        "bulk": serde_json::Map::from_iter(bulk.iter().map(|(name, file)| (name.clone(), json!(file.0)))),
    });
    let worker = format!(
        "\"use strict\";\nconst FILES = {names};\n{}{}{}",
        bound.js(),
        include_str!("../web/assets/worker/storage.js"),
        include_str!("../web/assets/worker/worker.js"),
    );

    let assets = web::assets(Host::Site)?.into_iter();
    let mut files =
        Vec::from_iter(assets.map(|asset| (asset.name.to_owned(), asset.text.into_bytes())));
    files.push(("worker.js".into(), worker.into()));
    files.push(("manifest.json".into(), manifest().into()));
    files.push(("icon.png".into(), include_bytes!("../web/assets/icon.png").into()));
    files.push(tutor);
    files.extend(bulk.map(|(_, file)| file));
    let offline = json!({
        "version": hash_of(&files),
        "files": Vec::from_iter(files.iter().map(|(name, _)| name)),
    });
    let script = include_str!("../web/assets/worker/offline.js");
    files.push((
        "offline.js".into(),
        format!("\"use strict\";\nconst SITE = {offline};\n{script}").into(),
    ));

    fs::create_dir_all(&args.folder)?;
    for (name, bytes) in files {
        println!("{:>9} {name}", bytes.len());
        fs::write(args.folder.join(name), bytes)?;
    }
    Ok(())
}

/// Returns the path of the module.
fn build(cargo: Option<&Path>) -> Result<PathBuf, Box<dyn std::error::Error>> {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folder = std::env::var_os("CARGO_TARGET_DIR")
        .map_or(package.join("target"), PathBuf::from)
        .join("site");
    let mut command = process::Command::new(cargo.unwrap_or(Path::new("cargo")));
    command.args(["rustc", "--locked", "--lib", "--crate-type", "cdylib", "--profile", "site"]);
    command.args(["--no-default-features", "--features", "site", "--target", TARGET]);
    command.arg("--manifest-path").arg(package.join("Cargo.toml")).arg("--target-dir").arg(&folder);
    // Vectors make an estimate ten times as fast. Little inlining keeps the module small.
    command.args(["--", "-Ctarget-feature=+simd128", "-Cllvm-args=-inline-threshold=0"]);
    command.arg("-Cllvm-args=-inlinehint-threshold=20");
    command.envs(cargo.map(|cargo| ("RUSTC", cargo.with_file_name("rustc"))));
    if !command.status()?.success() {
        return Err(format!(
            "the tutor could not be built; `rustup target add {TARGET}` may be all that it needs"
        )
        .into());
    }
    Ok(folder.join(TARGET).join("site/outflank.wasm"))
}

fn hash_of(content: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// A host may not compress a large file, so it comes compressed. With its content in its name, no
/// cache can pair it with another version's files.
fn packed(name: &str, bytes: &[u8]) -> SiteFile {
    (format!("{name}-{}.bin", hash_of(&bytes)), compress_to_vec_zlib(bytes, BEST_COMPRESSION))
}

fn manifest() -> String {
    let manifest = json!({
        "name": "outflank",
        "description": web::labels()[&WebLabel::Description],
        "start_url": ".",
        "display": "standalone",
        "background_color": "#f6f3ec",
        "theme_color": "#14602f",
        "icons": [
            {"src": "icon.svg", "sizes": "any", "type": "image/svg+xml"},
            {"src": "icon.png", "sizes": "512x512", "type": "image/png", "purpose": "any maskable"},
        ],
    });
    manifest.to_string()
}
