//! WTHOR, the French federation's binary database, read a game at a time.

use std::io::{self, Read};

use encoding_rs::WINDOWS_1252;

use super::{
    Origin, Points, ReadError, Record, Tags,
    transcript::{self, Written},
};
use crate::board::{Move, Position, Square};

const HEADER: usize = 16;
const GAME: usize = 68;
/// What follows the moves of a short game: zeros, or from Edax this other code.
const PADDING: [u8; 2] = [0, 92];
/// A name file has at most 65,535 names of 26 bytes.
#[cfg(feature = "program")]
const LARGEST_NAME_FILE: u64 = 2 << 20;

/// WTHOR has no magic number. Its header starts with a century and has a zero byte, as no text does.
pub(super) fn is_header(bytes: &[u8]) -> bool {
    bytes.len() >= HEADER && matches!(bytes[0], 19..=21) && bytes[..HEADER].contains(&0)
}

/// The contents of the files that name the players and the tournaments. Either may be empty.
#[derive(Default)]
pub(crate) struct NameFiles {
    pub players: Vec<u8>,
    pub events: Vec<u8>,
}

#[cfg(feature = "program")]
impl NameFiles {
    pub(super) fn beside(games: &Origin) -> NameFiles {
        let file = |ending| file_beside(games, ending).unwrap_or_default();
        NameFiles { players: file("jou"), events: file("trn") }
    }
}

pub(super) struct Games<R> {
    reader: R,
    origin: Origin,
    claimed: u32,
    read: u32,
    is_done: bool,
    year: u16,
    players: Vec<String>,
    events: Vec<String>,
}

impl<R: Read> Games<R> {
    pub fn open(mut reader: R, origin: Origin, names: &NameFiles) -> Result<Games<R>, ReadError> {
        let mut header = [0; HEADER];
        let refusal = |cause: &str, help| ReadError::new(origin.clone(), cause, help);
        reader.read_exact(&mut header).map_err(|error| refusal(&error.to_string(), ""))?;
        let claimed = u32::from_le_bytes([header[4], header[5], header[6], header[7]]);
        let has_names = header[8..10] != [0, 0];
        let board_size = header[12];
        let is_solitaires = header[13] != 0;
        if claimed == 0 && has_names {
            let cause = "this is a WTHOR file of names, not of games";
            return Err(refusal(cause, "give the .wtb file beside it"));
        }
        if !matches!(board_size, 0 | 8) {
            return Err(refusal("the games of this WTHOR file are not on an 8x8 board", ""));
        }
        if is_solitaires {
            return Err(refusal("this is a WTHOR file of solitaires", "give a .wtb file of games"));
        }
        let players = names_in(&names.players, 20);
        let events = names_in(&names.events, 26);
        let year = u16::from_le_bytes([header[10], header[11]]);
        Ok(Games { reader, origin, claimed, read: 0, is_done: false, year, players, events })
    }

    fn record(&self, bytes: &[u8]) -> Result<Record, ReadError> {
        let refusal = |cause: String, help| {
            ReadError::new(self.origin.clone(), format!("record {}: {cause}", self.read), help)
        };
        let written = bytes[8..].iter().take_while(|code| !PADDING.contains(code)).map(|&code| {
            let square = Square::new((code % 10).wrapping_sub(1), (code / 10).wrapping_sub(1));
            let square = square.ok_or_else(|| {
                refusal(format!("{code} is not the code of a square"), String::new())
            })?;
            Ok(Written { played: Move::Place(square), side: None, span: 0..0 })
        });
        let record =
            transcript::record(Position::START, written.collect::<Result<_, ReadError>>()?)
                .map_err(|fault| refusal(fault.cause, fault.help))?;
        // The name files may be older than the games.
        let name = |names: &[String], at: usize| {
            names.get(usize::from(u16::from_le_bytes([bytes[at], bytes[at + 1]]))).cloned()
        };
        let black = name(&self.players, 2);
        let white = name(&self.players, 4);
        let event = name(&self.events, 0);
        let tags = Tags::new([black, white, event, Some(self.year.to_string()), None]);
        Ok(Record { tags: Tags { result: Points::of_black(bytes[6]), ..tags }, ..record })
    }
}

impl<R: Read> Iterator for Games<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_done {
            return None;
        }
        let mut bytes = [0; GAME];
        let result = self.reader.read_exact(&mut bytes);
        self.is_done = result.is_err() || self.read == self.claimed;
        let cause = match result {
            Ok(()) if !self.is_done => {
                self.read += 1;
                return Some(self.record(&bytes));
            }
            Ok(()) => {
                format!("there are more games than the {} that its header claims", self.claimed)
            }
            Err(error) if error.kind() != io::ErrorKind::UnexpectedEof => {
                format!("cannot be read: {error}")
            }
            Err(_) if self.read == self.claimed => return None,
            Err(_) => {
                format!("its header claims {} games, but it ends after {}", self.claimed, self.read)
            }
        };
        let help = "the file is damaged or cut short; get it again";
        Some(Err(ReadError::new(self.origin.clone(), cause, help)))
    }
}

/// `WTHOR.JOU` or `WTH.JOU` and the like, in either case, in the games' folder.
#[cfg(feature = "program")]
fn file_beside(games: &Origin, ending: &str) -> Option<Vec<u8>> {
    let names = [format!("wthor.{ending}"), format!("wth.{ending}")];
    let folder = std::path::absolute(games.path.as_deref()?).ok()?.parent()?.to_owned();
    let mut paths = std::fs::read_dir(folder).ok()?.flatten();
    let file =
        paths.find(|own| names.contains(&own.file_name().to_string_lossy().to_lowercase()))?;
    let mut bytes = Vec::new();
    std::fs::File::open(file.path()).ok()?.take(LARGEST_NAME_FILE).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

fn names_in(bytes: &[u8], size: usize) -> Vec<String> {
    let name = |field: &[u8]| {
        let name = field.split(|&byte| byte == 0).next().unwrap_or_default();
        super::one_line_of(&WINDOWS_1252.decode(name).0)
    };
    bytes.get(HEADER..).unwrap_or_default().chunks_exact(size).map(name).collect()
}
