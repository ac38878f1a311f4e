//! The verdict on a puzzle idea, its evidence and its repairs.

use super::{board, prelude::*};
use crate::{
    board::{Move, Side, Squares},
    message::CheckMessage,
    puzzle::{
        DiscChange, Dual, KeyTree, LineFault, Refuted, Repair, Soundness, Suggestion, Verdict,
    },
    solver::{Goal, Leaders, Reachability},
};

const DUALS_SHOWN: usize = 4;

pub(super) fn say(message: &CheckMessage) -> Text {
    use CheckMessage::*;
    match message {
        #[cfg(feature = "program")]
        Verdict(found) => verdict(found),
        GoalsFound(goals) if goals.is_empty() => {
            "No goal was given, and none of the usual ones has exactly one key here.".into()
        }
        GoalsFound(goals) => text!(
            "No goal was given. It is a good puzzle for {}.",
            and(goals.iter().map(|goal| text!("\"{}\"", goal_name(*goal))))
        ),
        AlsoFails(fault) => text!("Also, {}.", line_fault(fault)),
        Tree(side, key) => tree("Key", *side, key),
        CookTree(side, cook) => tree("The cook", *side, cook),
        Refutations(wrong) => {
            text!("Each move, and what refutes it:\n  {}", Text::joined(refutations(wrong), "\n  "))
        }
        Tries(tries) => text!("Tries: {}.", Text::joined(refutations(tries), "; ")),
        Duals(all) => duals(all),
        Themes(themes) => text!("Themes: {}.", and(themes.iter().copied().map(idea_name))),
        UnconfirmedThemes(themes) => text!(
            "Declared, but not found behind the key: {}.",
            and(themes.iter().copied().map(idea_name))
        ),
        Margin(leaders) => margin(leaders),
        Difficulty(rating) => text!("Difficulty: about {rating} (an estimate).", rating),

        Changes(all) => changes(all),
        Repair(found) => repair(found),
        ShortSuggestion(which) => suggestion(which),
        Suggestion(which) => match which.keys() {
            Some(keys) => text!("{} (key {keys})", suggestion(which), keys),
            None => suggestion(which),
        },
        WordsAreDropped => "What its title, hint and notes say of the old key is left out.".into(),
        NoRepair => "No repair was found.".into(),
    }
}

pub(super) fn soundness(soundness: Soundness) -> &'static str {
    match soundness {
        Soundness::Unsolvable => "unsolvable",
        Soundness::Short => "short",
        Soundness::WrongSolution => "wrong-solution",
        Soundness::Cooked => "cooked",
        Soundness::Sound => "sound",
    }
}

pub(super) fn verdict(verdict: &Verdict) -> Text {
    let Verdict { position, intended, .. } = verdict;
    let keys = and(verdict.keys.iter().map(|tree| tree.key));
    let count = verdict.keys.len();
    let targets = verdict.goal.targets();
    let cause = match (verdict.soundness, &verdict.line_fault) {
        (Soundness::Unsolvable, _) if position.is_over() => "the game is over".into(),
        (Soundness::Unsolvable, _) if position.must_pass() => must_pass(position.to_move()),
        (Soundness::Unsolvable, _) if !targets.is_empty() && !targets.meets(position.empty()) => {
            text!("there is a disc on {} already", all_of(targets))
        }
        (Soundness::Unsolvable, _) => text!("no move of {}'s meets the goal", position.to_move()),
        (Soundness::Short, _) => {
            text!("it can be done sooner, with {}", transcript(&verdict.line))
        }
        (Soundness::WrongSolution, Some(fault)) => line_fault(fault),
        (Soundness::Cooked, _) if !verdict.cooks.is_empty() => {
            let own =
                verdict.keys.iter().map(|tree| tree.key).filter(|&key| !verdict.is_a_cook(key));
            let verb = if verdict.cooks.len() == 1 {
                "is a cook, which works"
            } else {
                "are cooks, which work"
            };
            text!("{} {verb} as well as your {}", all_of(verdict.cooks), and(own), verb)
        }
        (Soundness::Cooked, _) => {
            text!("{keys} are {count} keys, with {intended} intended", keys, count, intended)
        }
        _ if count < *intended => {
            let found = counted(count, "key");
            text!("{found} ({keys}), though {intended} are intended", found, keys, intended)
        }
        _ if count == 1 => text!("the only key is {keys}", keys),
        _ => text!("the keys are {keys}, as intended", keys),
    };
    let is_illegal = verdict.line_fault.as_ref().is_some_and(|fault| fault.illegal.is_some());
    let is_estimated = verdict.goal == Goal::Strong && count > 0 && !is_illegal;
    let how = if is_estimated { ", by estimate" } else { "" };
    text!("{}: {cause}{how}.", soundness(verdict.soundness), cause, how)
}

fn margin(leaders: &Leaders) -> Text {
    let Some(((next, own), (_, last))) = leaders.runner_up.zip(leaders.moves.last().copied())
    else {
        return Text::EMPTY;
    };
    let doubt = if leaders.stand_clear() {
        ""
    } else {
        " That is too close for a fair puzzle: a longer search could change its mind."
    };
    // Each is rounded first, as in the reasons.
    let margin = last.discs().round() - own.discs().round();
    let behind = counted((margin as usize).max(1), "disc");
    text!("The next best move, {next}, is about {behind} behind.{doubt}", next, behind, doubt)
}

/// The cause, where an author has probably meant the puzzle for the other side.
pub(super) fn must_pass(side: Side) -> Text {
    text!(
        "{side} must pass, and cannot force the goal after that; to_move = \"{}\" gives the turn to {}",
        side.other().keyword(),
        side.other(),
        side
    )
}

/// The items that have something in common, with that thing, in the order in which they first come.
fn grouped<Item, Common: PartialEq>(
    pairs: impl IntoIterator<Item = (Item, Common)>,
) -> Vec<(Vec<Item>, Common)> {
    let mut groups: Vec<(Vec<Item>, Common)> = Vec::new();
    for (item, common) in pairs {
        match groups.iter_mut().find(|group| group.1 == common) {
            Some(group) => group.0.push(item),
            None => groups.push((vec![item], common)),
        }
    }
    groups
}

fn tree(name: &str, side: Side, KeyTree { key, threats, defences }: &KeyTree) -> Text {
    let them = side.other();
    let mut text = match threats {
        Some(threats) if threats.is_empty() => {
            text!(
                "{name} {key} threatens nothing: it only waits for {them} to move.",
                name,
                key,
                them
            )
        }
        Some(threats) => text!("{name} {key} threatens {}.", any_of(*threats), name, key),
        None => text!("{name} {key}.", name, key),
    };
    for (replies, answers) in grouped(defences.iter().copied()) {
        let squares = Squares::from_iter(replies.iter().filter_map(|reply| reply.square()));
        let replies = match replies.len() {
            1 => turns(them, &replies),
            count if count == defences.len() => "any reply".into(),
            _ => text!("{them} {}", any_of(squares), them),
        };
        let answer =
            if answers.is_empty() { "passes or has finished".into() } else { any_of(answers) };
        text.push(&text!("\n  {replies}: {side} {answer}", replies, side, answer));
    }
    text
}

/// One for each way of failing, with all the moves that fail so.
fn refutations(wrong: &[Refuted]) -> impl Iterator<Item = Text> {
    let ways = grouped(wrong.iter().map(|each| (each.square, (each.reply, each.is_try))));
    ways.into_iter().map(|(squares, (reply, is_try))| {
        let s = if squares.len() == 1 { "s" } else { "" };
        let moves = and(squares);
        match reply {
            Some(Move::Place(reply)) if is_try => {
                text!("{moves} fail{s} only to {reply}", moves, s, reply)
            }
            Some(Move::Place(reply)) => text!("{moves} fail{s} to {reply}", moves, s, reply),
            Some(Move::Pass) => text!("{moves} force{s} a pass, which is not enough", moves, s),
            None => text!("{moves} fall{s} short at once", moves, s),
        }
    })
}

fn duals(duals: &[Dual]) -> Text {
    let dual = |dual: &Dual| text!("after {}, {}", transcript(&dual.after), any_of(dual.moves));
    let mut parts = Vec::from_iter(duals.iter().take(DUALS_SHOWN).map(dual));
    if duals.len() > DUALS_SHOWN {
        parts.push(text!("and {} more", duals.len() - DUALS_SHOWN));
    }
    text!("Duals: {}.", Text::joined(parts, "; "))
}

fn line_fault(LineFault { before, played, illegal, reply, .. }: &LineFault) -> Text {
    let place = match before.moves() {
        [] => "at its first move".into(),
        moves => text!("after {}", transcript(moves)),
    };
    let why = match (illegal, reply) {
        (Some(illegal), _) => board::why_illegal(before.position(), *illegal),
        (None, Some(Move::Place(reply))) => {
            text!("{played} is refuted by the reply {reply}", played, reply)
        }
        (None, _) => text!("{played} does not meet the goal", played),
    };
    text!("the author's line fails {place}, where {why}", place, why)
}

fn changes(changes: &[DiscChange]) -> Text {
    and(changes.iter().map(|change| match change {
        DiscChange::Remove(square) => text!("remove {square}", square),
        DiscChange::Add(square, side) => text!("add a {} disc on {square}", colour(*side), square),
        DiscChange::Turn(square, side) => text!("turn {square} {}", colour(*side), square),
    }))
}

fn repair(repair: &Repair) -> Text {
    let kept = if repair.keeps_key { ", kept" } else { "" };
    let reachable = match repair.reachable {
        Reachability::Yes(_) => "; can arise in a game",
        Reachability::No(_) => "; cannot arise in a game",
        Reachability::Unknown => "",
    };
    text!("{} (key {}{kept}{reachable})", changes(&repair.changes), repair.keys, kept, reachable)
}

fn suggestion(suggestion: &Suggestion) -> Text {
    match suggestion {
        Suggestion::Solution(line) => text!("change the solution to {}", transcript(line)),
        Suggestion::Solutions(count) => {
            text!("or accept every key: declare solutions = {count}", count)
        }
        Suggestion::Side { side, .. } => text!("give the move to {side}", side),
        Suggestion::Goal { goal, .. } => text!("ask for \"{}\"", goal_name(*goal)),
    }
}
