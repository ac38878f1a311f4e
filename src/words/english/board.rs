//! Plain statements: a goal, a position, a move, a result, and why a move is illegal.

use super::prelude::*;
use crate::{
    board::{IllegalMove, Move, Played, Position, Side, Squares},
    coach::Label,
    message::BoardMessage,
    solver::Goal,
};

pub(super) fn say(message: &BoardMessage, face: Face) -> Text {
    use BoardMessage::*;
    match message {
        #[cfg(feature = "program")]
        Rule(which) => super::faces::rule(*which).into(),
        #[cfg(feature = "program")]
        Side(side) => text!("{side}", side),
        #[cfg(feature = "program")]
        GoalName(goal) => goal_name(*goal),
        ToMove(side, None) => text!("{side} to move.", side),
        ToMove(side, Some(goal)) => text!("{side} to move. {}.", order(*goal, *side), side),
        Result(position) => result(*position),
        TimeLeft(seconds) if matches!(face, Face::Screen | Face::Browser) => on_the_clock(*seconds),
        TimeLeft(seconds) => text!("Time left: {}.", on_the_clock(*seconds)),
        NotLegal => "Not a legal move.".into(),
        WhyIllegal(position, illegal) => text!("{}.", why_illegal(*position, *illegal)),
        Plays(side, Move::Place(square)) => text!("{side} plays {square}.", side, square),
        Plays(side, Move::Pass) => text!("{side} has no move and passes.", side),
        YouPass => "You have no move, so you pass.".into(),
        Line(line) => turns_of(line),
        Transcript(_) if face == Face::Dialogue => Text::EMPTY,
        Transcript(moves) => transcript(moves),

        Turn(position) if position.must_pass() => {
            text!("{} has no move and must pass.", position.to_move())
        }
        Turn(position) => text!("{} is to move.", position.to_move()),
        Choices(position, side) => choices(*position, *side),
        Holdings(position, side) => text!(
            "{side} has {}: {} on the frontier (touching an empty square), and {} known to be stable (never to be flipped).",
            counted(position.discs(*side).len(), "disc"),
            position.frontier(*side).len(),
            position.stable(*side).len(),
            side
        ),
        RegionSizes(sizes) => {
            text!("The empty squares form {} regions, of {}.", number(sizes.len()), and(sizes))
        }
        Flips(played) => text!("{} flips {}.", played.square, some_of(played.flips(), "disc")),
        NewStable(played) => text!(
            "{} has {} that can never be flipped.",
            played.side(),
            counted(played.new_stable().len(), "more disc")
        ),
        FrontierChange(played) => text!(
            "{}'s frontier goes from {} to {}.",
            played.side(),
            counted(played.before.frontier(played.side()).len(), "disc"),
            played.frontier().len()
        ),

        Compared(label, square) => text!("{} {square}", label_name(*label), square),
        BestPlayEnds(side, end) => text!(
            "Best play: {side} {}, {} {}",
            end.discs(*side).len(),
            side.other(),
            end.discs(side.other()).len(),
            side
        ),
        FlipCount(played) => text!("Flips {}", counted(played.flips().len(), "disc")),
        StableCount(played) => {
            let stable = played.after.stable(played.side());
            text!("{} has {}", played.side(), counted(stable.len(), "stable disc"))
        }
        ReplyCount(played) => reply_count(*played),
        FrontierCount(played) => {
            text!("Frontier: {} exposed", counted(played.frontier().len(), "disc"))
        }
    }
}

/// What the side to move is asked to do.
pub(super) fn order(goal: Goal, player: Side) -> Text {
    let them = player.other();
    let within = |moves: u8| match moves {
        1 => "with this move".into(),
        _ => text!("in {} moves", number(moves.into())),
    };
    match goal {
        Goal::Corner(moves) => text!("Win a corner {}", within(moves)),
        Goal::Square(square, moves) => text!("Take {square} {}", within(moves), square),
        Goal::Pass(1) | Goal::Leave(0) => text!("Leave {them} without a move", them),
        Goal::Pass(moves) => text!("Leave {them} with nothing to play, {}", within(moves), them),
        Goal::Wipeout(moves) => text!("Flip all of {them}'s discs {}", within(moves), them),
        Goal::Leave(most) => text!("Leave {them} at most {}", counted(most.into(), "move"), them),
        Goal::Defend(1) => text!("Leave {them} no corner to play", them),
        Goal::Defend(moves) => text!("Stop {them} forcing a corner {}", within(moves), them),
        Goal::OneOf(targets, moves) => text!("Take {} {}", any_of(targets), within(moves)),
        Goal::OneOfAndWin(targets, moves) => {
            text!("Take {} {}, and keep a won game", wanted(targets), within(moves))
        }
        Goal::Win => "Win the game".into(),
        Goal::WinBy(discs) => text!("Win by {} or more", counted(discs.into(), "disc")),
        Goal::Draw => "Draw the game, or better".into(),
        Goal::Best => "Reach the best score there is, win or lose".into(),
        Goal::Control => text!("Win without ever giving {them} a choice of moves", them),
        Goal::Strong => "Find the strong move, as the engine estimates it".into(),
    }
}

/// The result of a finished game, with the plain counts.
pub(super) fn result(position: Position) -> Text {
    text!("{}.", game_is_over(position))
}

fn game_is_over(position: Position) -> Text {
    let [black, white] = Side::BOTH.map(|side| position.discs(side).len());
    let lead = position.score(Side::Black).discs();
    let winner = if lead > 0 { Side::Black } else { Side::White };
    let result = match (lead.abs(), position.empty().len()) {
        (0, _) => "a draw".into(),
        (by, 0) => text!("{winner} wins by {by}", winner, by),
        (by, empty) => {
            text!("{winner} wins by {by}, counting {}", counted(empty, "empty square"), winner, by)
        }
    };
    text!("The game is over with Black {black}, White {white}: {result}", black, white, result)
}

/// Why a move cannot be played, for someone who is learning the rules. It has no full stop.
pub(super) fn why_illegal(position: Position, illegal: IllegalMove) -> Text {
    let side = position.to_move();
    let them = side.other();
    match illegal {
        IllegalMove::Occupied(square) => {
            text!("{square} is occupied. A new disc goes on an empty square", square)
        }
        IllegalMove::OutflanksNothing(square)
            if position.discs(them).meets(Squares::from(square).neighbours()) =>
        {
            text!(
                "{square} outflanks nothing: no straight run of {them}'s discs from there ends at one of {side}'s",
                square,
                them,
                side
            )
        }
        IllegalMove::OutflanksNothing(square) => {
            text!("{square} outflanks nothing: it touches none of {them}'s discs", square, them)
        }
        IllegalMove::GameOver => game_is_over(position),
        IllegalMove::MayNotPass(side) => text!("{side} has a move and may not pass", side),
    }
}

fn choices(position: Position, side: Side) -> Text {
    let moves = position.moves(side);
    let risky = moves - position.safe_moves(side);
    let risks = match risky.len() {
        _ if moves.is_empty() => return text!("{side} has no move.", side),
        0 if moves.len() == 1 => "It opens no corner".into(),
        0 => "None opens a corner".into(),
        1 => text!("{risky} opens a corner", risky),
        _ => text!("{} each open a corner", all_of(risky)),
    };
    text!("{side} has {}: {}. {risks}.", counted(moves.len(), "move"), all_of(moves), side, risks)
}

fn label_name(label: Label) -> &'static str {
    match label {
        Label::Played => "Played",
        Label::Tempting => "Tempting",
        Label::Best => "Best",
        Label::LikelyBest => "Likely best",
        Label::Chosen => "After",
    }
}

fn reply_count(played: Played) -> Text {
    let them = played.opponent();
    let safe = played.safe_replies().len();
    match played.replies().len() {
        0 => text!("{them} has no move", them),
        count => text!("{them} has {}, {safe} safe", counted(count, "move"), them, safe),
    }
}
