//! The large files. The program has them built in, and the site fetches each when it is wanted.

#[derive(Clone, Copy, Debug)]
pub(crate) enum Bulk {
    Evaluation,
    Popularity,
    /// The labels of the library's puzzles, which `build.rs` writes.
    Index,
    /// The library's packs, end to end.
    Packs,
    Book,
    Likeness,
}

impl Bulk {
    /// In the order in which a new player needs them.
    #[cfg(feature = "tools")]
    pub const ALL: [Bulk; 6] =
        [Bulk::Evaluation, Bulk::Popularity, Bulk::Index, Bulk::Packs, Bulk::Book, Bulk::Likeness];

    #[cfg(not(feature = "site"))]
    pub fn bytes(self) -> &'static [u8] {
        /// A row of the evaluation is one cache line.
        #[repr(align(64))]
        struct Aligned<Bytes: ?Sized>(Bytes);
        static EVALUATION: &Aligned<[u8]> =
            &Aligned(*include_bytes!("../solver/estimate/weights.bin"));

        match self {
            Bulk::Evaluation => &EVALUATION.0,
            Bulk::Popularity => include_bytes!("../popularity/weights.bin"),
            Bulk::Index => include_bytes!(concat!(env!("OUT_DIR"), "/catalogue.tsv")),
            Bulk::Packs => include_bytes!(concat!(env!("OUT_DIR"), "/packs.toml")),
            Bulk::Book => include_bytes!("../opening/book.bin"),
            Bulk::Likeness => include_bytes!("../solver/retro/weights.bin"),
        }
    }

    /// It waits for the file, and never frees it. So each is asked for once, by a `static`.
    #[cfg(feature = "site")]
    pub fn bytes(self) -> &'static [u8] {
        use wasm_bindgen::{UnwrapThrowExt, prelude::wasm_bindgen};

        #[wasm_bindgen]
        extern "C" {
            #[wasm_bindgen(js_name = packedFile)]
            fn packed_file(name: &str) -> Vec<u8>;
        }
        let packed = packed_file(&self.name());
        miniz_oxide::inflate::decompress_to_vec_zlib(&packed).unwrap_throw().leak()
    }

    #[cfg(any(feature = "site", feature = "tools"))]
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}
