//! The words for each kind of fact.

use super::{
    claims::{Speaker, Topic},
    outcome,
    prelude::*,
};
use crate::{
    board::{Move, Played, Ply, Ray, Square, Squares},
    ideas::{Claim, Fact},
};

/// More squares than this are counted, and not named.
const FEW: usize = 3;

fn few_of(squares: Squares, noun: &str) -> Text {
    if squares.len() > FEW { in_words(squares.len(), noun) } else { all_of(squares) }
}

/// "no new move", "one new move (h3)", "five new moves, with the corner a1"
fn moves(squares: Squares, noun: &str) -> Text {
    let count = in_words(squares.len(), noun);
    match (squares.len(), (squares & Squares::CORNERS).only()) {
        (1..=2, _) => text!("{count} ({})", and(squares.by_name().into_iter().map(prize)), count),
        (_, Some(corner)) => text!("{count}, with {}", prize(corner), count),
        _ => count,
    }
}

/// "no disc", "one disc", "three discs", "12 discs"
fn in_words(count: usize, noun: &str) -> Text {
    match count {
        0 => text!("no {noun}", noun),
        1 => text!("one {noun}", noun),
        _ => text!("{} {noun}s", number(count), noun),
    }
}

fn parity(count: usize) -> &'static str {
    if count % 2 == 1 { "odd" } else { "even" }
}

/// "c3 to f3"
fn span(discs: Squares) -> Text {
    let discs = discs.by_name();
    Text::joined(discs.first().into_iter().chain(discs.last()), " to ")
}

/// "take the corner h8", "play h3"
fn reach(square: Square) -> (&'static str, Text) {
    (if square.is_corner() { "take" } else { "play" }, prize(square))
}

/// What follows the subject.
pub(super) fn of_a_move(speaker: &Speaker, claim: &Claim, played: Played, subject: Topic) -> Text {
    let me = speaker.party(played.side());
    let them = speaker.party(played.opponent());
    let (verb, rest) = match claim.fact {
        // A list of some would be taken for all.
        Fact::Flips(discs) if discs.len() > 1 && discs != played.flips() => {
            let some = few_of(discs, "disc");
            (
                "flip",
                if discs.len() > FEW {
                    text!("at least {some}", some)
                } else {
                    text!("{some}, among others", some)
                },
            )
        }
        Fact::Flips(discs) => ("flip", few_of(discs, "disc")),
        Fact::FlipsOnly(discs) if discs.len() <= 2 => ("flip", text!("only {}", all_of(discs))),
        Fact::FlipsOnly(discs) => ("flip", in_words(discs.len(), "disc")),
        Fact::IsQuiet(discs) => {
            ("be", text!("a quiet move, flipping only {} on the inside", few_of(discs, "disc")))
        }
        Fact::Exposes(discs) => ("flip", text!("{} on the outside", few_of(discs, "disc"))),
        Fact::BreaksWall(wall) => ("break", text!("{} wall from {}", them.own(), span(wall))),
        Fact::BuildsWall(wall) => {
            ("build", text!("a {} wall from {}", colour(played.side()), span(wall)))
        }
        Fact::Opens(opened) => ("give", text!("{them} {}", moves(opened, "new move"), them)),
        Fact::OpensOnly(opened) => {
            let only = if opened.is_empty() { "" } else { "only " };
            ("give", text!("{them} {only}{}", moves(opened, "new move"), them, only))
        }
        Fact::OpensSafe(opened) => {
            ("give", text!("{them} {}", moves(opened, "new safe move"), them))
        }
        Fact::OpensOnlyRisky(opened) => {
            ("give", text!("{them} nothing new but {}, next to a corner", all_of(opened), them))
        }
        Fact::Beside(corner) => {
            let kind =
                if Squares::RIM.contains(played.square) { "a C-square" } else { "an X-square" };
            ("be", text!("{kind}, next to the empty corner {corner}", kind, corner))
        }
        // A wedge's threat can only be along its edge.
        Fact::Threatens(ray) if ray.is_edge() && matches!(subject, Topic::Player(_)) => {
            ("threaten", prize(ray.from))
        }
        Fact::Threatens(ray) if ray.from.is_corner() => {
            ("threaten", text!("{} along {}", prize(ray.from), line_name(ray)))
        }
        Fact::Threatens(ray) => {
            ("open", text!("{} to {me} along {}", ray.from, line_name(ray), me))
        }
        Fact::Captures(edge) => ("capture", text!("discs along {}", line_name(edge))),
        Fact::Wedges(_) if matches!(subject, Topic::Player(_)) => {
            ("wedge", text!("in at {}", played.square))
        }
        Fact::Wedges(jaws) => ("wedge", text!("in between {} {}", them.own(), all_of(jaws))),
        Fact::Secures(discs) if discs.len() == 1 => {
            ("get", "a disc that can never be flipped".into())
        }
        Fact::Secures(discs) => {
            ("get", text!("{} that can never be flipped", in_words(discs.len(), "stable disc")))
        }
        Fact::Clears(ray) => ("leave", text!("{them} no disc on {}", whole_line(ray), them)),
        Fact::Starts(region) if region.len() == 1 => ("fill", "a lone square".into()),
        Fact::Starts(region) => (
            "start",
            text!("an {} region of {}", parity(region.len()), in_words(region.len(), "square")),
        ),
        Fact::Spends(kept) if kept.len() == 1 => {
            ("use", text!("up a square that {them} cannot play", them))
        }
        Fact::Spends(_) => ("open", text!("a region where {them} could not play", them)),
        Fact::AttacksUnbalanced(edge) => {
            ("attack", text!("{} unbalanced {}", them.own(), edge_name(edge)))
        }
        Fact::WipesOut => ("flip", text!("all of {} discs: a wipe-out", them.own())),
        Fact::IsSafe => ("give", "no corner away".into()),
        Fact::WouldRatherPass => {
            let [has, plays] = ["have", "play"].map(|verb| subject.verb(verb));
            return text!("{has} no waiting move left, and {plays} {}", played.square, has, plays);
        }
        _ => reach(played.square),
    };
    text!("{} {rest}", subject.verb(verb), rest)
}

/// "the diagonal from a1 to h8", "the second row"
fn whole_line(ray: Ray) -> Text {
    if ray.is_diagonal() {
        text!("the diagonal from {}", span(ray.squares()))
    } else {
        line_name(ray)
    }
}

/// A whole clause.
pub(super) fn of_a_position(speaker: &Speaker, claim: &Claim) -> Text {
    let party = |side| speaker.party(side);
    let has = |side| party(side).does("have");
    let it = speaker.any_move();
    let its_move = |side, square: Square| text!("{} {square}", party(side).own(), square);
    match claim.fact {
        Fact::Can(side, square) => {
            let (verb, square) = reach(square);
            let is_at_the_start = claim.line.moves().is_empty();
            let who = if is_at_the_start { party(side).imagined(true) } else { party(side) };
            text!("{} {verb} {square}", who.can(), verb, square)
        }
        Fact::CanQuietly(side, square) => {
            text!("{} play the quiet move {square}", party(side).can(), square)
        }
        Fact::Cannot(side, squares) => match squares.only().map(reach) {
            Some((verb, square)) => text!("{} {verb} {square}", party(side).cannot(), verb, square),
            None if squares.len() > FEW => {
                text!("{} {}", party(side).does("lose"), in_words(squares.len(), "move"))
            }
            None => text!("{} play {}", party(side).cannot(), any_of(squares)),
        },
        Fact::StillCan(side, squares) => {
            text!("{} still play {}", party(side).can(), any_of(squares))
        }
        Fact::BothCan(square) => text!("both sides could play {square}", square),
        Fact::WouldAlsoFlip(side, square, discs) | Fact::WouldExpose(side, square, discs) => {
            let flips = claim.line.position().with_turn(side).flips(square);
            let how = match claim.fact {
                Fact::WouldExpose(..) => " on the outside",
                _ if flips == discs => "",
                _ => " too",
            };
            let (theirs, discs) = (its_move(side, square), few_of(discs, "more disc"));
            text!("{theirs} {} to flip {discs}{how}", it.verb("have"), theirs, discs, how)
        }
        Fact::WouldSpare(side, square, discs) => {
            let spared =
                if discs.len() > FEW { in_words(discs.len(), "more disc") } else { any_of(discs) };
            text!("{} play {square} without flipping {spared}", party(side).can(), square, spared)
        }
        Fact::WouldOpen(side, _, opened) => {
            let them = party(side.other());
            match (opened & Squares::CORNERS).only() {
                Some(corner) => text!("{} {them} {}", it.verb("give"), prize(corner), them),
                None if opened.is_empty() => text!("{} {them} no new move", it.verb("give"), them),
                None => text!("{} {} to {them}", it.verb("open"), few_of(opened, "move"), them),
            }
        }
        Fact::WouldFlipAlong(side, ray, count) => {
            let discs = if count == 0 { "nothing".into() } else { in_words(count, "disc") };
            let theirs = its_move(side, ray.from);
            text!("{theirs} {} {discs} along {}", it.verb("flip"), line_name(ray), theirs, discs)
        }
        Fact::Has(side, Squares::NONE) => {
            text!("{} no move and must pass", has(side))
        }
        Fact::Has(side, all) => text!("{} {}", has(side), moves(all, "move")),
        // Beside a corner, a move is not what a learner calls safe.
        Fact::HasSafe(side, safe)
            if safe.len() <= 2 && safe.meets(claim.line.position().x_squares()) =>
        {
            text!("{} just {}", has(side), in_words(safe.len(), "safe move"))
        }
        Fact::HasSafe(side, safe) => text!("{} {}", has(side), moves(safe, "safe move")),
        Fact::HasCentre(side, discs) => {
            text!("{} {} tucked inside the centre", has(side), in_words(discs.len(), "disc"))
        }
        Fact::Concedes { side, moves, targets } => {
            concedes(party(side), party(side.other()), moves, targets)
        }
        Fact::Forces(side, goal) => {
            let them = party(side.other());
            let task = outcome::task(goal, them);
            text!("whatever {}, {} can {task}", them.does("play"), party(side), task)
        }
        Fact::Gets(side, squares) => match squares.only() {
            Some(square) => text!("{} {}", party(side).does("get"), prize(square)),
            None => text!("{} both {}", party(side).does("get"), all_of(squares)),
        },
        Fact::GetsLast(side, region, last) if region.len() == 1 => {
            text!("{} the lone square {last}", party(side).does("get"), last)
        }
        Fact::GetsLast(side, _, last) => {
            text!("{} {last}, the last square of its region", party(side).does("get"), last)
        }
        Fact::NoWedge(_) => "the gap is filled and there is no wedge".into(),
        Fact::ToMoveAgain(edge) => {
            let side = claim.line.position().to_move();
            text!("{} no spare move left on {}", has(side), line_name(edge))
        }
        Fact::Passes(side) => text!("{} to pass", has(side)),
        Fact::Keeps(side, edge, count) => {
            let discs = in_words(count, "disc");
            text!("{} with {discs} on {}", party(side).does("end"), line_name(edge), discs)
        }
        _ => move_by_move(speaker, claim),
    }
}

fn concedes(them: Party, me: Party, moves: Squares, targets: Squares) -> Text {
    let won = text!("{me} {}", targets.only().map_or_else(|| target(targets), prize), me);
    match moves.len() {
        1 => text!("{} only move, {moves}, gives {won}", them.own(), moves, won),
        2..=4 => text!("{} only {}, and each gives {won}", them.does("have"), all_of(moves), won),
        count => text!("each of {} {} gives {won}", them.own(), in_words(count, "move"), won),
    }
}

/// "a1 flips 2, White's b2 flips 5, you pass, and White's b1 flips 1"
fn move_by_move(speaker: &Speaker, claim: &Claim) -> Text {
    let turn = |(at, ply): (usize, Ply)| {
        let side = speaker.party(ply.side());
        match (at, ply.played) {
            (_, Move::Pass) => side.does("pass"),
            (0, played) => text!("{played} flips {}", ply.flips().len(), played),
            (_, played) => text!("{} {played} flips {}", side.own(), ply.flips().len(), played),
        }
    };
    and(claim.line.plies().enumerate().map(turn))
}
