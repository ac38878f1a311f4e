use super::{Codes, pupil::read_results};
use crate::{
    message::Mark,
    puzzle::{CATALOGUE, Library},
};

const RESULT: &str = include_str!("../../tests/fixtures/result-1.txt");

#[test]
fn a_result_is_read_however_mail_has_wrapped_it() {
    let mailed =
        format!("Dear coach, my outflank result is:\r\n> {}\r\nBye", RESULT.replace(' ', "\r\n> "));
    for text in [RESULT, &mailed] {
        let [(_, Ok(result))] = &read_results(text)[..] else { panic!("{text}") };
        let mark =
            result.marks[&Codes::of_puzzle(Library::shipped().find("rulebook-1").unwrap()).short];
        assert_eq!(
            (result.pupil.as_str(), mark),
            ("Zoë O'Neil", Mark { solved: true, misses: 1, hints: 1 })
        );
    }
}

#[test]
fn no_cut_or_changed_result_is_taken_for_a_whole_one() {
    let whole = RESULT.trim_end();
    for (at, _) in whole.char_indices() {
        assert!(read_results(&whole[..at]).iter().all(|(_, read)| read.is_err()), "{at}");
    }
    let [(_, Err(fault)), (_, Ok(_))] =
        &read_results(&(whole.replace("+1.1", "+0.0") + "\n" + whole))[..]
    else {
        panic!("the changed one counts, or the whole one does not")
    };
    assert!(fault.cause.contains("changed or damaged"));
}

#[test]
fn no_two_puzzles_of_the_library_share_a_code() {
    let codes = CATALOGUE.iter().map(|listing| Codes::of_puzzle(&listing.puzzle().unwrap()).long);
    assert_eq!(std::collections::BTreeSet::from_iter(codes).len(), CATALOGUE.len());
}
