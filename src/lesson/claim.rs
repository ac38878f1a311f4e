//! Claims: what a lesson's prose says about the board, in a form that can be checked.

use std::{cmp::Ordering, mem::discriminant};

use super::{
    Unproved,
    evaluate::{played_on, replay, require},
    fact::{Fact, Value, read_goal, read_moves, read_square, refusal, split_after},
};
use crate::{
    board::{Move, Position, Side, Square},
    notation::read_side,
    solver::{Goal, Solver, line_that_flips},
};

const HOW_TO_CLAIM: &str = "a claim compares two facts, with spaces round the sign, or uses within, \
    outside, meets, misses, can, cannot, threatens, flippable, forced, perfect, over or passes";

#[derive(Clone, Debug)]
pub(super) enum Claim {
    /// The left stands to the right in one of these ways.
    Compares(Fact, &'static [Ordering], Fact),
    /// All of the left are in the right if true; none, if false.
    Within(Fact, bool, Fact),
    After(Vec<Move>, Statement),
}

#[derive(Clone, Debug)]
pub(super) enum Statement {
    Meets(Square, bool, Goal),
    Can(bool, Goal),
    Threatens(Goal),
    Flippable(Fact),
    Forced(Side, Vec<Move>),
    Perfect(Vec<Move>),
    Over,
    Passes,
}

impl Claim {
    pub fn parse(text: &str) -> Result<Claim, String> {
        let text = text.to_lowercase();
        let words: Vec<&str> = text.split_whitespace().collect();
        for (at, &word) in words.iter().enumerate() {
            let orderings = orderings_of(word);
            if orderings.is_none() && !matches!(word, "within" | "outside") {
                continue;
            }
            let left = Fact::from_words(&words[..at])?;
            let right = Fact::from_words(&words[at + 1..])?;
            return Ok(match orderings {
                Some(orderings) => Claim::Compares(left, orderings, right),
                None => Claim::Within(left, word == "within", right),
            });
        }
        let (words, after) = split_after(&words)?;
        Ok(Claim::After(after, Statement::from_words(words)?))
    }

    /// Fails if it is neither true nor false, as when a move that it starts from is illegal.
    pub fn makes_sense(&self, position: Position, solver: &mut Solver) -> Result<(), Unproved> {
        match self {
            Claim::Compares(left, orderings, right) => {
                let left = left.value(position, solver)?;
                compare(&left, &right.value(position, solver)?, orderings)?;
            }
            Claim::Within(left, _, right) => {
                left.squares(position, solver)?;
                right.squares(position, solver)?;
            }
            Claim::After(moves, Statement::Meets(square, ..)) => {
                played_on(replay(position, moves)?.position(), *square)?;
            }
            Claim::After(moves, _) => {
                replay(position, moves)?;
            }
        }
        Ok(())
    }

    /// Fails with what is true instead.
    pub fn verify(&self, position: Position, solver: &mut Solver) -> Result<(), Unproved> {
        match self {
            Claim::Compares(left, orderings, right) => {
                let left = left.value(position, solver)?;
                let right = right.value(position, solver)?;
                let ordering = compare(&left, &right, orderings)?;
                require(orderings.contains(&ordering), || {
                    format!("the left is {left}, and the right is {right}")
                })
            }
            Claim::Within(left, is_within, right) => {
                let left = left.squares(position, solver)?;
                let right = right.squares(position, solver)?;
                let wrong = if *is_within { left - right } else { left & right };
                require(wrong.is_empty(), || format!("it fails for {wrong}"))
            }
            Claim::After(moves, statement) => {
                statement.verify(replay(position, moves)?.position(), solver)
            }
        }
    }
}

/// The orderings for which a sign is true. Nothing, if the word is no sign.
fn orderings_of(word: &str) -> Option<&'static [Ordering]> {
    use Ordering::{Equal, Greater, Less};
    match word {
        "=" => Some(&[Equal]),
        "!=" => Some(&[Less, Greater]),
        "<" => Some(&[Less]),
        "<=" => Some(&[Less, Equal]),
        ">" => Some(&[Greater]),
        ">=" => Some(&[Greater, Equal]),
        _ => None,
    }
}

/// Only numbers have an order. Other values that differ count as `Less`, which `!=` accepts.
fn compare(left: &Value, right: &Value, asked: &[Ordering]) -> Result<Ordering, Unproved> {
    if let (Value::Number(left), Value::Number(right)) = (left, right) {
        return Ok(left.cmp(right));
    }
    let asks_order = asked.contains(&Ordering::Less) != asked.contains(&Ordering::Greater);
    if asks_order || discriminant(left) != discriminant(right) {
        return Err(Unproved::False(format!("{left} cannot be compared with {right} in this way")));
    }
    Ok(if left == right { Ordering::Equal } else { Ordering::Less })
}

impl Statement {
    fn from_words(words: &[&str]) -> Result<Statement, String> {
        Ok(match words {
            [square, verb @ ("meets" | "misses"), goal @ ..] => {
                Statement::Meets(read_square(square)?, *verb == "meets", read_goal(goal)?)
            }
            [verb @ ("can" | "cannot"), goal @ ..] => {
                Statement::Can(*verb == "can", read_goal(goal)?)
            }
            ["threatens", goal @ ..] => Statement::Threatens(read_goal(goal)?),
            ["flippable", set @ ..] => Statement::Flippable(Fact::from_words(set)?),
            ["forced", side, line @ ..] if !line.is_empty() => {
                Statement::Forced(read_side(side).map_err(refusal)?, read_moves(line)?)
            }
            ["perfect", line @ ..] if !line.is_empty() => Statement::Perfect(read_moves(line)?),
            ["over"] => Statement::Over,
            ["passes"] => Statement::Passes,
            _ => return Err(HOW_TO_CLAIM.into()),
        })
    }

    fn verify(&self, position: Position, solver: &mut Solver) -> Result<(), Unproved> {
        match *self {
            Statement::Can(claimed, goal) => {
                require(solver.holds(position, goal)? == claimed, || {
                    let verb = if claimed { "cannot" } else { "can" };
                    format!("{} {verb} force it", position.to_move())
                })
            }
            Statement::Threatens(goal) => {
                require(solver.holds(position.pass(), goal)?, || "there is no such threat".into())
            }
            Statement::Meets(square, claimed, goal) => {
                let played = played_on(position, square)?;
                require(solver.works(played, goal)? == claimed, || {
                    format!("{square} {} a key", if claimed { "is not" } else { "is" })
                })
            }
            Statement::Flippable(ref discs) => {
                discs.squares(position, solver)?.iter().try_for_each(|disc| {
                    let is_flipped =
                        position.at(disc).is_some() && line_that_flips(position, disc).is_some();
                    require(is_flipped, || format!("no play was found that flips {disc}"))
                })
            }
            Statement::Forced(side, ref line) => {
                replay(position, line)?.plies().try_for_each(|ply| {
                    let moves = ply.before.legal_moves();
                    require(ply.side() != side || moves.len() <= 1, || {
                        format!("{side} can choose from {moves}")
                    })
                })
            }
            Statement::Perfect(ref line) => replay(position, line)?.plies().try_for_each(|ply| {
                let loss = solver.score(ply.before)?.discs() + solver.score(ply.after)?.discs();
                require(loss == 0, || {
                    format!("{} is {loss} discs worse than the best move", ply.played)
                })
            }),
            Statement::Over => require(position.is_over(), || "the game goes on".into()),
            Statement::Passes => require(position.must_pass(), || {
                format!("{} does not have to pass", position.to_move())
            }),
        }
    }
}
