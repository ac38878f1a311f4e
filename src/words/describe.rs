//! Plain statements: a goal, a position, a move, a result, and why a move is illegal.

use super::{
    phrase::{all_of, and, counted, number},
    teller::some_of,
};
use crate::{
    board::{IllegalMove, Played, Position, Side, Squares},
    ideas::EXACT_EMPTIES,
    solver::Goal,
};

/// What the side to move is asked to do, as an order.
pub(crate) fn goal_in_words(goal: Goal, player: Side) -> String {
    let them = player.other();
    let within = |moves: u8| match moves {
        1 => "with this move".into(),
        _ => format!("in {} moves", number(moves.into())),
    };
    match goal {
        Goal::Corner(moves) => format!("Win a corner {}", within(moves)),
        Goal::Square(square, moves) => format!("Take {square} {}", within(moves)),
        Goal::Pass(1) | Goal::Leave(0) => format!("Leave {them} without a move"),
        Goal::Pass(moves) => format!("Leave {them} with nothing to play, {}", within(moves)),
        Goal::Wipeout(moves) => format!("Flip all of {them}'s discs {}", within(moves)),
        Goal::Leave(most) => format!("Leave {them} at most {}", counted(most.into(), "move")),
        Goal::Defend(1) => format!("Leave {them} no corner to play"),
        Goal::Defend(moves) => format!("Stop {them} forcing a corner {}", within(moves)),
        Goal::Win => "Win the game".into(),
        Goal::Draw => "Draw the game, or better".into(),
        Goal::Best => "Reach the best score there is".into(),
        Goal::Control => format!("Win without ever giving {them} a choice of moves"),
    }
}

/// The result of a finished game, with the plain counts.
pub(crate) fn result_in_words(position: Position) -> String {
    let [black, white] = Side::BOTH.map(|side| position.discs(side).len());
    let lead = position.score(Side::Black).discs();
    let winner = if lead > 0 { Side::Black } else { Side::White };
    let result = match (lead.abs(), position.empty().len()) {
        (0, _) => "a draw".into(),
        (by, 0) => format!("{winner} wins by {by}"),
        (by, empty) => {
            format!("{winner} wins by {by}, counting {}", counted(empty, "empty square"))
        }
    };
    format!("The game is over with Black {black}, White {white}: {result}.")
}

/// Why a move cannot be played, for someone who is learning the rules.
pub(crate) fn why_illegal(position: Position, illegal: IllegalMove) -> String {
    let (side, them) = (position.to_move(), position.to_move().other());
    match illegal {
        IllegalMove::Occupied(square) => {
            format!("{square} is occupied. A new disc goes on an empty square.")
        }
        IllegalMove::OutflanksNothing(square) => {
            let why = if position.discs(them).meets(Squares::from(square).neighbours()) {
                format!("no straight run of {them}'s discs from there ends at one of {side}'s")
            } else {
                format!("it touches none of {them}'s discs")
            };
            format!("{square} outflanks nothing: {why}.")
        }
        IllegalMove::GameOver => result_in_words(position),
        IllegalMove::MayNotPass(_) => format!("{illegal}."),
    }
}

/// The counts that a player would take of a position.
pub(crate) fn describe_position(position: Position) -> Vec<String> {
    let side = position.to_move();
    if position.is_over() {
        return vec![result_in_words(position)];
    }
    let turn = if position.must_pass() {
        format!("{side} has no move and must pass.")
    } else {
        format!("{side} is to move.")
    };
    let mut text = vec![turn];
    for side in [side, side.other()] {
        text.push(choices(position, side));
        text.push(format!(
            "{side} has {}: {} on the frontier (touching an empty square), and {} known to be stable (never to be flipped).",
            counted(position.discs(side).len(), "disc"),
            position.frontier(side).len(),
            position.stable(side).len()
        ));
    }
    let sizes: Vec<usize> = position.regions().iter().map(|region| region.len()).collect();
    if sizes.len() > 1 {
        text.push(format!(
            "The empty squares form {} regions, of {}.",
            number(sizes.len()),
            and(sizes)
        ));
    }
    text
}

/// A side's moves, and which of them open a corner.
pub(crate) fn choices(position: Position, side: Side) -> String {
    let (moves, safe) = (position.moves(side), position.safe_moves(side));
    let unsafe_moves = match (moves - safe).len() {
        _ if moves.is_empty() => return format!("{side} has no move."),
        0 if moves.len() == 1 => "It opens no corner".into(),
        0 => "None opens a corner".into(),
        1 => format!("{} opens a corner", moves - safe),
        _ => format!("{} each open a corner", all_of(moves - safe)),
    };
    format!("{side} has {}: {}. {unsafe_moves}.", counted(moves.len(), "move"), all_of(moves))
}

/// What a move changes on the board. It is no judgement, so it names no reason.
pub(crate) fn describe_move(played: Played) -> Vec<String> {
    let (side, them) = (played.side(), played.opponent());
    let mut text = vec![format!("{} flips {}.", played.square, some_of(played.flips(), "disc"))];
    if played.after.is_over() {
        text.push(result_in_words(played.after));
        return text;
    }
    text.extend((!played.replies().is_empty()).then(|| choices(played.after, them)));
    let stable = counted(played.new_stable().len(), "more disc");
    text.extend(
        (!played.new_stable().is_empty())
            .then(|| format!("{side} has {stable} that can never be flipped.")),
    );
    let [before, after] =
        [played.before, played.after].map(|position| position.frontier(side).len());
    let has_a_frontier = before != after && played.before.empty().len() > EXACT_EMPTIES;
    text.extend(
        has_a_frontier.then(|| {
            format!("{side}'s frontier goes from {} to {after}.", counted(before, "disc"))
        }),
    );
    text
}

/// Enough of the rules to start on a puzzle.
pub(crate) const RULES: [&str; 4] = [
    "Black and White take turns to place a disc. A move must outflank: trap a straight, unbroken run of enemy discs between the new disc and one of your own. Every trapped disc flips to your colour.",
    "If you have a move you must play one. If you have none you pass. When neither side can move, whoever has more discs wins.",
    "A disc on a corner can never be flipped, and you can only play on a corner by outflanking a disc next to it.",
    "A move is safe if it opens no corner for the other side. Take their safe moves away, and they must give you one.",
];
