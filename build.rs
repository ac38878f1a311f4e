//! Rebuilds when an embedded file is added or changed, which `include_dir` cannot notice itself.

fn main() {
    println!("cargo::rerun-if-changed=puzzles");
    println!("cargo::rerun-if-changed=lessons");
}
