//! Properties of what is said about every kind of finding.

use std::collections::HashSet;

use super::*;
use crate::coach::Account;
use crate::{
    board::Played,
    coach::{Secrecy, Voice, tests::explanations},
    message::{BoardMessage, CoachMessage},
    notation::squares_named,
};

const HOLES: [&str; 5] = [" none", "  ", " .", " ,", "you's"];

fn assert_is_whole(text: &Text, voice: Voice) {
    let sentence = text.to_string();
    assert!(sentence.ends_with('.') && !sentence.contains(". "), "{sentence}");
    assert!(!HOLES.iter().any(|hole| sentence.contains(hole)), "{sentence}");
    assert!(sentence.split(' ').count() <= 32, "{sentence}");
    assert!(voice == Voice::You || !sentence.to_lowercase().contains("you"), "{sentence}");
    let named: Squares = squares_named(&sentence).map(|(_, square)| square).collect();
    assert_eq!(text.squares(), named, "a square is not a span in {sentence}");
}

#[test]
fn every_account_is_at_most_three_whole_sentences_and_says_nothing_twice() {
    for explanation in explanations() {
        let mut ways = vec![(Voice::You, Secrecy::Nothing), (Voice::Named, Secrecy::Scores)];
        if !explanation.is_good {
            ways.push((Voice::You, Secrecy::BetterMove));
        }
        for (voice, secrecy) in ways {
            let account = Account::of(explanation.clone(), voice, secrecy);
            let count = Words::on_screen().sentences(&account, 0).len();
            assert!(count <= 3 && (count > 0 || secrecy == Secrecy::Scores), "{account:#?}");
            let mut said = HashSet::new();
            for passage in 0..account.passages.len() {
                let sentences = Words::on_screen().sentences(&account, passage);
                assert!(said.insert(Text::joined(&sentences, " ").to_string()), "{account:#?}");
                for sentence in &sentences {
                    assert_is_whole(sentence, voice);
                }
            }
        }
    }
}

#[test]
fn while_the_player_looks_for_the_key_only_their_own_move_is_shown() {
    for explanation in explanations().iter().filter(|explanation| !explanation.is_good) {
        let account = Account::of(explanation.clone(), Voice::You, Secrecy::BetterMove);
        let own = Some(explanation.played);
        assert!(account.passages.iter().all(|passage| passage.line.turn(0) == own));
        assert!(!say(Message::brief(&account)).to_string().contains("better move"), "{account:#?}");
        // The board plays the brief's line, and that has to be the refutation.
        let reply = account.brief().line.turn(1);
        assert!(reply.is_none() || reply == explanation.line.turn(1), "{explanation:#?}");
    }
}

#[test]
fn a_lesson_is_linked_only_from_a_finding() {
    for explanation in explanations() {
        let lesson = Account::of(explanation.clone(), Voice::Named, Secrecy::Nothing).lesson;
        assert_eq!(lesson, explanation.decisive().map(|finding| finding.idea().lesson()));
    }
}

#[test]
fn a_first_hint_never_names_the_key() {
    let keys = explanations().iter().filter(|explanation| explanation.is_good);
    for key in keys {
        let hint = say(CoachMessage::Idea(key.clone().into()));
        assert!(!hint.squares().contains(key.played.square), "{hint}");
    }
}

#[test]
fn a_frontier_that_stays_as_it_was_is_no_remark() {
    let said = |played| {
        Text::joined(BoardMessage::describing_move(played).into_iter().map(say), " ").to_string()
    };
    let first = said(Played::of(game("").position(), Square::F5));
    assert!(first.contains("frontier goes from 2 discs to 4"));
    let moves = explanations().iter().map(|explanation| explanation.played);
    let is_unchanged =
        |played: &Played| played.frontier().len() == played.before.frontier(played.side()).len();
    let unchanged = Vec::from_iter(moves.filter(is_unchanged));
    assert!(!unchanged.is_empty());
    assert!(unchanged.into_iter().all(|played| !said(played).contains("frontier")));
}

/// A longer line is called "best play", and is there to step through.
#[test]
fn every_move_that_leads_to_a_claim_is_said() {
    for explanation in explanations() {
        let account = Account::of(explanation.clone(), Voice::Named, Secrecy::Nothing);
        for (at, passage) in account.passages.iter().enumerate() {
            let text = Text::joined(Words::on_screen().sentences(&account, at), " ");
            let lines =
                passage.sentences().flat_map(|sentence| &sentence.claims).map(|claim| &claim.line);
            let mut moves = lines.flat_map(|line| line.squares());
            let is_said = |square| text.squares().contains(square);
            assert!(text.to_string().contains("best play") || moves.all(is_said), "{text}");
        }
    }
}
