//! `outflank class`

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Cursor},
    path::Path,
};

use fastrand::Rng;
use serde_json::json;

use super::{
    arguments::count,
    earlier_sets::ExceptOption,
    json,
    mail::texts_in_mails,
    material::{self, Materials},
    options::note_charset,
    prelude::*,
    status::reporting_errors,
};
use crate::{
    message::{ClassMessage, ProgressMessage},
    notation::{self, LARGEST_FILE, LARGEST_TEXT, Origin, ReadError, Source, bytes_of, unreadable},
    practice::Export,
    puzzle::{Item, SET_SIZE, pack_of, set_from},
    store::inputs_in,
    teaching::{
        Class, Exercise, Material, MaterialReader, Pupil, exercises_of, has_results, is_export,
        refuse_a_page,
    },
};

/// Tabulate your pupils' results: who solved what, and the ideas that the class missed most
#[derive(clap::Args)]
#[command(after_help = "Example:\n  outflank class week3.toml results/")]
pub(super) struct Args {
    /// What the page was made from: a pack, a folder, an id, a lesson, or `course`. More of these may follow
    pack: String,
    /// Results from the page and exports of progress: files, folders, - for standard input, or a result itself
    #[arg(required = true)]
    results: Vec<String>,
    #[command(flatten)]
    ply: PlyOption,
    /// Print one JSON object for each pupil and puzzle
    #[arg(long)]
    json: bool,
    /// Print a pack of new puzzles on what the class missed: 12, or N
    #[arg(long, value_name = "N", value_parser = count, require_equals = true, conflicts_with = "json")]
    next: Option<Option<usize>>,
    #[command(flatten)]
    except: ExceptOption,
}

pub(super) fn run(args: &Args, env: &Env) -> Result<Status, Failure> {
    let (set, handed_in) = read_inputs(args, env);
    let (materials, status) = reporting_errors(material::cut(set, args.ply));
    let exercises = exercises_of(&materials);
    if exercises.is_empty() {
        let refusal = ReadError::new(Origin::named(&args.pack), "this has no exercises", "");
        return if status == Status::Done { Err(refusal.into()) } else { Ok(status) };
    }
    let pupils = handed_in.into_iter().flat_map(|text| match text {
        Ok(text) => pupils_in(&text, &exercises),
        Err(error) => vec![Err(error)],
    });
    let (pupils, status_of_pupils) = reporting_errors(pupils);
    let class = Class::new(exercises, pupils);
    for note in &class.notes {
        warn(words(note.clone()));
    }
    if let Some(count) = args.next.filter(|_| !class.pupils.is_empty()) {
        print_next_set(&class, &materials, count.unwrap_or(SET_SIZE), args, env)?;
    } else if args.json {
        print_json(&class)?;
    } else if !class.pupils.is_empty() {
        say(format_args!("{}\n", words(class.table())))?;
        say_all(class.totals().into_iter().map(words))?;
        say(format_args!("\n{}", words(class.missed_ideas())))?;
        say(words(ClassMessage::HowToGoOn))?;
    }
    Ok(status.max(status_of_pupils))
}

/// Each idea's puzzles are chosen among so many times the size of the set.
const CHOICE: usize = 2;

fn print_next_set(
    class: &Class,
    set: &[Material],
    count: usize,
    args: &Args,
    env: &Env,
) -> Result<(), Failure> {
    let mut used = args.except.read(env)?;
    used.add(set);
    let mut pools = class.remedies();
    for pool in &mut pools {
        let unused = pool.items.drain(..).filter(|item| !used.has(item));
        pool.items = unused.take(count.saturating_mul(CHOICE)).collect();
    }
    let next = set_from(pools, count, &mut Rng::with_seed(0));
    if next.is_empty() {
        let cause = "the class missed nothing that the library has more of";
        let help = "choose a harder set with `outflank list --seed`";
        return Err(ReadError::new(Origin::named(&args.pack), cause, help).into());
    }
    warn(words(class.missed_ideas()));
    Ok(say(pack_of(next.iter().filter_map(Item::puzzle)).trim_end())?)
}

/// The set, and the texts that were handed in. The set ends before the first input that is a
/// pupil's or has no material, and at the latest before the last input.
fn read_inputs(args: &Args, env: &Env) -> (Materials, Vec<Result<Source, ReadError>>) {
    let mut reader = MaterialReader::new(|| env.home.library());
    let mut set = material::read(&args.pack, env, &mut reader);
    let mut handed_in = Vec::new();
    for (at, input) in args.results.iter().enumerate() {
        let files = files_of(input);
        let texts = Vec::from_iter(files.iter().flat_map(texts_in));
        let may_be_of_the_set = handed_in.is_empty()
            && at + 1 < args.results.len()
            && input != "-"
            && !texts.iter().flatten().any(is_a_pupils);
        if may_be_of_the_set {
            let more = if Path::new(input).exists() {
                files.into_iter().flat_map(|file| material_in(file, &mut reader)).collect()
            } else {
                material::read(input, env, &mut reader)
            };
            if more.iter().any(Result::is_ok) {
                set.extend(more);
                continue;
            }
        }
        handed_in.extend(texts);
    }
    (set, handed_in)
}

/// It is held whole, since it may be tried both as a pupil's and as part of the set, and a pipe can
/// be read only once.
struct HeldFile {
    origin: Origin,
    bytes: Vec<u8>,
}

impl HeldFile {
    fn read(origin: Origin, reader: impl io::Read) -> Result<HeldFile, ReadError> {
        let mut reader = BufReader::new(reader);
        let head = reader.fill_buf().map_err(|error| unreadable(origin.clone(), &error))?;
        let may_be_an_export = head.iter().find(|byte| byte.is_ascii_graphic()) == Some(&b'{');
        let most = if may_be_an_export { LARGEST_FILE } else { LARGEST_TEXT };
        Ok(HeldFile { bytes: bytes_of(&origin, reader, most)?, origin })
    }
}

fn files_of(input: &str) -> Vec<Result<HeldFile, ReadError>> {
    let path = Path::new(input);
    if input == "-" {
        return vec![HeldFile::read(Origin::standard_input(), io::stdin())];
    }
    if path.is_dir() {
        return match inputs_in(path) {
            Ok(files) => files.iter().flat_map(|file| files_of(file)).collect(),
            Err(error) => vec![Err(error)],
        };
    }
    vec![match File::open(path) {
        Ok(file) => HeldFile::read(Origin::of(path), file),
        Err(_) if has_results(input) => HeldFile::read(Origin::argument(), input.as_bytes()),
        Err(error) => Err(unreadable(Origin::of(path), &error)),
    }]
}

fn material_in(file: Result<HeldFile, ReadError>, reader: &mut MaterialReader) -> Materials {
    let read = file.and_then(|HeldFile { origin, bytes }| {
        refuse_a_page(&origin.name)?;
        let opened = notation::open(origin.clone(), Cursor::new(bytes))?;
        Ok(material::in_file(&origin, opened, reader))
    });
    read.unwrap_or_else(|error| vec![Err(error)])
}

/// The parts of its mails that a pupil has handed in, or else the whole file.
fn texts_in(file: &Result<HeldFile, ReadError>) -> Vec<Result<Source, ReadError>> {
    let HeldFile { origin, bytes } = match file {
        Ok(file) => file,
        Err(error) => return vec![Err(error.clone())],
    };
    let parts = texts_in_mails(bytes, origin);
    if parts.is_empty() {
        return vec![Ok(Source::decoded(origin.clone(), bytes))];
    }
    parts.into_iter().map(Ok).collect()
}

fn is_a_pupils(source: &Source) -> bool {
    has_results(source.text()) || Export::parse(source.text()).is_ok()
}

fn pupils_in(source: &Source, exercises: &[Exercise]) -> Vec<Result<Pupil, ReadError>> {
    let origin = source.origin().clone();
    if is_export(source.text()) {
        return vec![match Export::parse(source.text()) {
            Ok(export) => Pupil::of_export(&export.attempts, origin, exercises),
            Err(why) => {
                let why = words(ProgressMessage::NotImported(why)).to_string();
                Err(ReadError::new(origin, why, "it may have been cut off; ask for it again"))
            }
        }];
    }
    if has_results(source.text()) {
        note_charset(&origin, source.guessed_charset);
    }
    let pupils = Pupil::of_results(source, exercises);
    for warning in pupils.iter().flatten().flat_map(|pupil| &pupil.warnings) {
        warn(words(warning.clone()));
    }
    pupils
}

fn print_json(class: &Class) -> io::Result<()> {
    for pupil in &class.pupils {
        for (exercise, mark) in class.exercises.iter().zip(&pupil.marks) {
            let whose = json!({"pupil": pupil.name, "id": exercise.id, "tried": mark.is_some()});
            json::print(&json::merged([whose, json!(mark.unwrap_or_default())]))?;
        }
    }
    Ok(())
}
