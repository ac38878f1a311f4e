//! Bytes as text, however they were saved.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Charset {
    encoding: &'static Encoding,
    is_guessed: bool,
}

impl Charset {
    /// By its byte order mark, by what it declares, or else by a guess.
    pub fn of(bytes: &[u8], is_whole: bool) -> Charset {
        let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
        if let Some(encoding) = marked.or_else(|| declared_in(bytes)) {
            return Charset { encoding, is_guessed: false };
        } else if str::from_utf8(bytes).is_ok() {
            return Charset { encoding: UTF_8, is_guessed: false };
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, is_whole);
        let encoding = detector.guess(None, Utf8Detection::Allow);
        Charset { encoding, is_guessed: encoding != UTF_8 }
    }

    /// Its name, if the user should be told of it.
    pub fn guess(self) -> Option<&'static str> {
        self.is_guessed.then_some(self.encoding.name())
    }

    pub fn is_unicode(self) -> bool {
        self.encoding.output_encoding() == UTF_8
    }

    /// A byte order mark stays in the text.
    pub fn decode(self, bytes: &[u8]) -> String {
        self.encoding.decode_without_bom_handling(bytes).0.into()
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        match self.encoding {
            own if own == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            own if own == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            own => own.encode(text).0.into(),
        }
    }
}

/// By SGF's `CA`.
fn declared_in(bytes: &[u8]) -> Option<&'static Encoding> {
    let from = bytes.windows(3).position(|key| key == b"CA[")? + 3;
    let label = bytes[from..].split(|&byte| byte == b']').next()?;
    Encoding::for_label_no_replacement(label).map(Encoding::output_encoding)
}

/// What stands for a character in the text that the readers see: line ends are Unix ones, and
/// nothing is invisible.
pub(super) fn cleaned(glyph: char, previous: char) -> Option<char> {
    match glyph {
        '\n' if previous == '\r' => None,
        '\r' => Some('\n'),
        '\u{a0}' => Some(' '),
        '\u{feff}' | '\u{200b}' | '\u{fe0f}' => None,
        _ => Some(glyph),
    }
}

/// `previous` is the character before the text.
pub(super) fn clean(text: &str, previous: char) -> String {
    if text.is_ascii() && !text.contains('\r') && previous != '\r' {
        return text.into();
    }
    let previous = std::iter::once(previous).chain(text.chars());
    text.chars().zip(previous).filter_map(|(glyph, previous)| cleaned(glyph, previous)).collect()
}

/// Decodes a file of any size piece by piece.
#[derive(Default)]
pub(super) struct Decoder {
    /// Nothing, while all has been ASCII, which reads the same in any of them.
    decoder: Option<encoding_rs::Decoder>,
    /// The charset that was guessed, until somebody takes it to tell the user.
    pub guess: Option<&'static str>,
    previous: char,
}

impl Decoder {
    pub fn decode(&mut self, piece: &[u8], is_last: bool) -> String {
        if self.decoder.is_none() && (!piece.is_ascii() || declared_in(piece).is_some()) {
            let charset = Charset::of(piece, is_last);
            self.guess = charset.guess();
            self.decoder = Some(charset.encoding.new_decoder_without_bom_handling());
        }
        let mut text = String::new();
        match &mut self.decoder {
            Some(decoder) => {
                text.reserve(decoder.max_utf8_buffer_length(piece.len()).unwrap_or_default());
                // With so much room it reads the whole piece.
                let _ = decoder.decode_to_string(piece, &mut text, is_last);
            }
            None => text.push_str(&String::from_utf8_lossy(piece)),
        }
        let cleaned = clean(&text, self.previous);
        self.previous = text.chars().next_back().unwrap_or(self.previous);
        cleaned
    }
}
