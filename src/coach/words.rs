//! Reasons as sentences. Every square and number in them comes from the reason or the board.

use super::{
    Effect,
    phrase::{self, Voice, all_of, and, any_of, capitalised, counted, number, outcome, prize},
    reason::{Opening, Parry, Reason},
};
use crate::{
    board::{Move, Run, Score, Side, Square, Squares},
    solver::Aim,
};

/// A longer list of squares is given as a count.
const SQUARES_NAMED: usize = 5;
/// A longer line is given by its start.
const TURNS_NAMED: usize = 6;

/// One short paragraph for each reason about a move.
pub(crate) fn paragraphs(played: Effect, reasons: &[Reason], voice: Voice) -> Vec<String> {
    let side = played.side();
    let speaker =
        Speaker { played, you: voice.name(side), your: voice.possessive(side), them: side.other() };
    let say = |(at, reason)| speaker.say(reason, &reasons[..at]);
    reasons.iter().enumerate().map(say).collect()
}

struct Speaker {
    played: Effect,
    you: String,
    your: String,
    them: Side,
}

impl Speaker {
    fn say(&self, reason: &Reason, earlier: &[Reason]) -> String {
        let (Speaker { played, you, your, them }, square) = (self, self.played.square);
        match reason {
            Reason::Takes(run) if square.is_corner() => {
                format!("{}. A disc on a corner can never be flipped.", self.outflanks(run))
            }
            Reason::Takes(run) => format!("{}.", self.outflanks(run)),
            Reason::Attacks(run) => format!(
                "{square} attacks {them}'s disc on {}, next to the empty corner. The threat is {}.",
                run.discs[0],
                self.which_outflanks(run)
            ),
            Reason::GainsLine(run) => {
                format!(
                    "{}. The threat is {}.",
                    self.gains_line(run, &square.to_string()),
                    self.which_outflanks(run)
                )
            }
            Reason::Prepares(run) => {
                format!("{}.", self.gains_line(run, &format!("{square} also")))
            }
            Reason::Unstoppable { is_same_prize: false, .. } => {
                format!("{them} can stop that only by opening another corner.")
            }
            Reason::Unstoppable { replies: 1, .. } => {
                format!("{them}'s only reply, {}, cannot stop it.", played.replies())
            }
            Reason::Unstoppable { replies, .. } => {
                format!("None of {them}'s {replies} replies can stop it.")
            }
            Reason::Restricts => self.restricts(),
            Reason::OutOfSafeMoves { targets } => format!(
                "{square} runs {them} out of safe moves. {them} has {} left, each opens {}, and {them} may not pass.",
                counted(played.replies().len(), "move"),
                phrase::target(*targets)
            ),
            Reason::Concedes(opening) => self.concedes(opening, earlier),
            Reason::OthersConcede { replies } => {
                format!("It is the same after {}.", any_of(*replies))
            }
            Reason::ForcesPass(run) => {
                let then =
                    run.as_ref().map_or(String::new(), |run| format!(": {}", self.outflanks(run)));
                format!(
                    "{square} leaves {them} without a move. {them} must pass, so {you} can play again{then}."
                )
            }
            Reason::Follows { aim, line } => self.follows(*aim, line),
            Reason::WipesOut => {
                format!(
                    "{square} flips all that {them} has left ({}), and the game is over.",
                    self.some_of(played.flips(), "disc")
                )
            }
            Reason::Defends { threat, moves, how } => self.defends(threat, *moves, *how),
            Reason::Scores { score, rival } => self.scores(*score, *rival),
            Reason::Secures(Score::DRAW) => {
                format!("{square} at least draws, whatever {them} does.")
            }
            Reason::Secures(_) => format!("{square} wins, whatever {them} does."),
            Reason::Stabilises => {
                let how = if square.is_corner() { "takes a corner and gives" } else { "gives" };
                let discs = counted(played.new_stable().len(), "more disc");
                format!("It {how} {you} {discs} that can never be flipped.")
            }
            Reason::Parity { region, is_ours } => {
                let (kind, last) =
                    if *is_ours { ("odd", you.clone()) } else { ("even", them.to_string()) };
                format!(
                    "It plays first in a region of {} empty squares ({}), an {kind} number, and with best play the last move there goes to {last}.",
                    region.len(),
                    all_of(*region)
                )
            }
            Reason::PassAhead { is_theirs: true } => {
                format!("With best play {them} runs out of moves and must pass.")
            }
            Reason::PassAhead { is_theirs: false } => {
                format!("With best play {you} will run out of moves and must pass.")
            }
            Reason::Escapes { escapes, rest } => self.escapes(*escapes, *rest),
            Reason::Parried { threat, how: Parry::Occupies, .. } => {
                format!("{square} threatens {}, but {them} takes it first.", prize(threat.from))
            }
            Reason::Parried { threat, reply, how: Parry::FlipsAnchor(anchor) } => format!(
                "{square} threatens {}, but {them} answers {reply}. That flips {your} disc on {anchor}, so {} has nothing to outflank against.",
                prize(threat.from),
                threat.from
            ),
            Reason::GivesCorner(run) => self.gives_corner(run, earlier),
            Reason::SpoilsLine { disc, target } => {
                format!(
                    "It also flips {disc}, so {them} has no disc beside {target} left to outflank."
                )
            }
            Reason::FallsShort(aim) => self.falls_short(*aim),
            Reason::Allows(line) => {
                format!(
                    "{square} lets {them} force a corner. Against the best defence: {}.",
                    phrase::line(line, *them)
                )
            }
            Reason::Loses { score, aim, reply } => self.loses(*score, *aim, *reply),
        }
    }

    fn trap(&self, run: &Run) -> String {
        format!("outflanks {} against {} disc on {}", and(&run.discs), self.your, run.anchor)
    }

    fn outflanks(&self, run: &Run) -> String {
        format!("{} {}", run.from, self.trap(run))
    }

    fn which_outflanks(&self, run: &Run) -> String {
        format!("{}, which {}", run.from, self.trap(run))
    }

    fn some_of(&self, squares: Squares, noun: &str) -> String {
        if squares.len() > SQUARES_NAMED { counted(squares.len(), noun) } else { all_of(squares) }
    }

    fn gains_line(&self, run: &Run, subject: &str) -> String {
        let kind = if run.is_diagonal() { "diagonal" } else { "line" };
        let line = format!("the {kind} that leads to {}", prize(run.from));
        if run.anchor == self.played.square {
            format!("{subject} puts {} disc on {line}", self.your)
        } else if self.played.flips().contains(run.anchor) {
            format!("{subject} flips {}, which gives {} a disc on {line}", run.anchor, self.you)
        } else {
            format!("{subject} keeps open {line}")
        }
    }

    fn restricts(&self) -> String {
        let Speaker { played, your, them, .. } = self;
        let (flips, replies, new) = (played.flips(), played.replies(), played.new_replies());
        let flipped = match flips.len() {
            1 => format!("only {flips}"),
            2 | 3 => all_of(flips),
            many => format!("{many} discs"),
        };
        let taken = played.old_replies() - replies - played.square;
        let change = match (new.is_empty(), taken.is_empty()) {
            _ if replies.is_empty() => format!("leaves {them} without a move"),
            (true, true) => format!("gives {them} nothing new"),
            (true, false) => format!("takes {} away from {them}", self.some_of(taken, "move")),
            (false, true) => format!("gives {them} {}", self.new_moves(new)),
            (false, false) => {
                format!(
                    "takes {} away from {them}, in return for {}",
                    self.some_of(taken, "move"),
                    self.new_moves(new)
                )
            }
        };
        let still = if replies == played.old_replies() { "still" } else { "now" };
        let left = match replies.len() {
            0 => String::new(),
            1 if replies == new => format!(": that is {them}'s only move"),
            1 => format!(": {replies} is {still} {them}'s only move"),
            2..=SQUARES_NAMED => format!(": {them}'s moves are {still} {}", all_of(replies)),
            many => format!(": {them} {still} has {many} moves"),
        };
        let your = capitalised(your);
        let others = match played.rival_replies() {
            None => String::new(),
            Some((only, _)) if played.rivals().count() == 1 => {
                format!(" {your} other move would allow {only}.")
            }
            Some((fewest, most)) if fewest == most => {
                format!(" {your} other moves would allow {most}.")
            }
            Some((fewest, most)) => format!(" {your} other moves would allow {fewest} to {most}."),
        };
        format!("{} flips {flipped} and {change}{left}.{others}", played.square)
    }

    fn new_moves(&self, new: Squares) -> String {
        match new.len() {
            1 => format!("one new move, {new}"),
            count => format!("{} new moves", number(count)),
        }
    }

    fn concedes(&self, opening: &Opening, earlier: &[Reason]) -> String {
        let (Opening { reply, run }, them) = (opening, self.them);
        let poisoned = opening.poisoned();
        if earlier.iter().any(|reason| matches!(reason, Reason::Unstoppable { .. })) {
            return format!(
                "{them} can try {}, but {} all the same.",
                reply.square,
                self.outflanks(run)
            );
        }
        let place = match reply.square.adjacent_corner() {
            Some(corner) if corner == run.from => ", next to the empty corner",
            _ => "",
        };
        let flipped = if poisoned.contains(self.played.square) {
            format!("{} new disc on {}", self.your, self.played.square)
        } else {
            all_of(poisoned)
        };
        let result = format!("{} now {}", run.from, self.trap(run));
        match (self.played.replies().len(), poisoned.is_empty()) {
            (1, false) => format!(
                "{them} must play {}{place}. It flips {flipped}, so {result}.",
                reply.square
            ),
            (1, true) => format!("{them} must play {}{place}, and {result}.", reply.square),
            (_, false) => format!(
                "If {them} plays {}, it cannot help flipping {flipped}, so {result}.",
                reply.square
            ),
            (_, true) => {
                format!("If {them} plays {}{place}, then {}.", reply.square, self.outflanks(run))
            }
        }
    }

    fn follows(&self, aim: Aim, line: &[Move]) -> String {
        let Speaker { you, them, .. } = self;
        let start = phrase::line(&line[..line.len().min(TURNS_NAMED)], *them);
        let shown = if line.len() > TURNS_NAMED { format!("{start}, and so on") } else { start };
        match aim {
            Aim::Control => {
                format!("From here {you} can win without ever giving {them} a choice: {shown}.")
            }
            _ => format!(
                "Whatever {them} does, {you} can {}. The toughest defence: {shown}.",
                self.task(aim)
            ),
        }
    }

    /// What is left to do, after "can" or "cannot".
    fn task(&self, aim: Aim) -> String {
        let within = match aim.moves_left() {
            Some(1) => "next move".into(),
            moves => format!("within {} more moves", number(moves.unwrap_or(0).into())),
        };
        match aim {
            Aim::Reach { targets, .. } => format!("take {} {within}", phrase::target(targets)),
            Aim::Pass { .. } => format!("leave {} without a move {within}", self.them),
            Aim::Wipeout { .. } => format!("flip all of {}'s discs {within}", self.them),
            _ => format!("win while leaving {} no choice", self.them),
        }
    }

    fn defends(&self, threat: &[Move], moves: u8, how: Option<Parry>) -> String {
        let (square, them) = (self.played.square, self.them);
        let danger = match threat {
            [] => format!("{them} had no threat, but other moves could give one."),
            [corner] => format!("{them} was threatening the corner {corner}."),
            line => {
                format!("{them} was threatening to force a corner: {}.", phrase::line(line, them))
            }
        };
        let cure = match how {
            Some(Parry::Occupies) => format!("{square} takes it first, and"),
            Some(Parry::FlipsAnchor(anchor)) => {
                format!("{square} flips {anchor}, the disc that {them} needed, and")
            }
            None => format!("After {square}"),
        };
        match moves {
            1 => format!("{danger} {cure} {them} has no corner to play."),
            _ => format!(
                "{danger} {cure} {them} cannot force a corner in {} moves.",
                number(moves.into())
            ),
        }
    }

    fn scores(&self, score: Score, rival: Option<(Square, Score)>) -> String {
        let others = match rival {
            Some((other, same)) if same == score => format!(" So does {other}."),
            Some((other, better)) if better > score => {
                format!(" Even better is {other}, which {}.", outcome(better))
            }
            Some((other, worse)) => format!(" The next best move, {other}, {}.", outcome(worse)),
            None => String::new(),
        };
        format!("With best play on both sides, {} {}.{others}", self.played.square, outcome(score))
    }

    fn escapes(&self, escapes: Squares, rest: Aim) -> String {
        let Speaker { played, you, them, .. } = self;
        let lead = format!("{} lets {them} escape.", played.square);
        let (new, old) = (played.new_replies(), played.replies() - played.new_replies());
        let (named, source) = if !escapes.meets(new) {
            (escapes, format!("{them} still has {}", self.some_of(escapes, "move")))
        } else if (new - escapes).is_empty() && (1..=3).contains(&old.len()) {
            (new, format!("It gives {them} {} besides {}", self.some_of(new, "move"), all_of(old)))
        } else {
            (escapes & new, format!("It gives {them} {}", self.some_of(escapes & new, "new move")))
        };
        match (rest, named.len()) {
            (Aim::Reach { targets, moves: 1 }, count) => {
                let target = phrase::target(targets);
                match count {
                    1 if source.ends_with(&named.to_string()) => {
                        format!("{lead} {source}, which does not open {target}.")
                    }
                    1 => format!("{lead} {source}, and {named} does not open {target}."),
                    2 => format!("{lead} {source}, and neither of the two opens {target}."),
                    _ => format!(
                        "{lead} {source}, and none of the {} opens {target}.",
                        number(count)
                    ),
                }
            }
            (_, count) => {
                let which = if count <= 2 {
                    any_of(named)
                } else {
                    format!("any of the {}", number(count))
                };
                format!(
                    "{lead} {source}, and after {which} {you} can no longer {}.",
                    self.task(rest)
                )
            }
        }
    }

    fn gives_corner(&self, run: &Run, earlier: &[Reason]) -> String {
        let (square, them) = (self.played.square, self.them);
        let how = format!(
            "{} outflanks {} against {them}'s disc on {}",
            run.from,
            and(&run.discs),
            run.anchor
        );
        match earlier.first() {
            None if self.played.old_replies().contains(run.from) => {
                format!("{square} leaves {them} a corner: {how}.")
            }
            None => format!("{square} gives {them} a corner: {how}."),
            Some(Reason::Scores { .. }) => {
                format!("That result allows for the corner it offers: {how}.")
            }
            Some(_) => format!("It also gives {them} a corner: {how}."),
        }
    }

    fn falls_short(&self, aim: Aim) -> String {
        let Speaker { played, you, your, them } = self;
        let (square, replies) = (played.square, played.replies());
        let left = format!("{square} leaves {them} {}", counted(replies.len(), "move"));
        let left = if replies.len() <= SQUARES_NAMED + 3 {
            format!("{left}: {}", all_of(replies))
        } else {
            left
        };
        match aim {
            Aim::Control if played.after.is_over() => {
                format!(
                    "{square} ends the game, and it {}.",
                    outcome(played.after.score(played.side()))
                )
            }
            _ if played.after.is_over() => format!("{square} ends the game too soon."),
            Aim::Reach { targets, moves: 1 } => {
                format!("{square} is not {}, and it was {your} last move.", phrase::target(targets))
            }
            Aim::Wipeout { moves: 1 } => {
                format!(
                    "{square} leaves {them} {}, and it was {your} last move.",
                    counted(played.after.discs(*them).len(), "disc")
                )
            }
            Aim::Leave { most } => format!("{left}. The goal allows {most} at most."),
            Aim::Control if replies.len() > 1 => {
                format!("{left}. To keep control, {you} must never allow a choice.")
            }
            _ if replies.is_empty() => {
                let rest = aim.within(aim.moves_left().map_or(0, |moves| moves.saturating_sub(1)));
                format!("{square} makes {them} pass, but then {you} cannot {}.", self.task(rest))
            }
            _ => format!("{left}. It was {your} last move, so {them} does not have to pass."),
        }
    }

    fn loses(&self, score: Option<Score>, aim: Aim, reply: Option<Square>) -> String {
        let (square, them) = (self.played.square, self.them);
        let answer = reply.map_or(String::new(), |reply| format!(" {them} answers {reply}."));
        match (score, aim) {
            (Some(score), Aim::Best(best)) => format!(
                "{square} {} with best play, which is {} worse than the best move.{answer}",
                outcome(score),
                counted((best.discs() - score.discs()).unsigned_abs() as usize, "disc")
            ),
            (Some(Score::DRAW), _) => format!("{square} only draws with best play.{answer}"),
            (Some(score), _) => format!("{square} {} with best play.{answer}", outcome(score)),
            (None, Aim::AtLeast(Score::DRAW)) => format!("{square} loses with best play.{answer}"),
            (None, _) => format!("{square} does not win against best play.{answer}"),
        }
    }
}
