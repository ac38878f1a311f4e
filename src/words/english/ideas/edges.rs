//! The ideas about edges, in words.

use super::prelude::*;
use crate::ideas::{EdgeAttack, Gain, Sacrifice, StableDiscs, StonerTrap, UnbalancedEdge, Wedge};

impl Teller {
    pub(super) fn edge_attack(&self, point: &EdgeAttack) -> Vec<Text> {
        let Teller { it, me, them, .. } = self;
        match point {
            EdgeAttack::Threatens { run, is_final } => sentences![
                text!(
                    "{it} attacks along the edge: {} disc on {} is beside the corner, and {me} now {} {}.",
                    them.own(),
                    run.discs[0],
                    me.verb("threaten"),
                    run.from,
                    it,
                    me
                ),
                self.threat_stands(run, *is_final)
            ],
            EdgeAttack::Prepares { attack, run, parry } => sentences![
                text!(
                    "{it} prepares an attack along {}, against {} disc on {}.",
                    line_name(run.ray()),
                    them.own(),
                    run.discs[0],
                    it
                ),
                match parry {
                    Some(parry) => text!(
                        "Played at once, {attack} would be captured with {parry}; now it wins {}.",
                        run.from,
                        attack,
                        parry
                    ),
                    None => text!("{attack} comes next, and wins {}.", run.from, attack),
                }
            ],
        }
    }

    pub(super) fn wedge(&self, point: &Wedge) -> Vec<Text> {
        let Teller { it, me, them, .. } = self;
        match point {
            Wedge::Driven { between, corner } => sentences![
                text!("{it} is a wedge: between {}, it cannot be flipped.", all_of(*between), it),
                match corner {
                    Some(corner) => text!("It gives {me} the corner {corner}.", me, corner),
                    None => text!("It gives {me} a hold on that edge.", me),
                }
            ],
            Wedge::Gap { gap, preparation, corner } => {
                let steps = match preparation {
                    Some(first) => text!(
                        "{} {first}, then {} into {gap}",
                        them.does("play"),
                        them.verb("step"),
                        first,
                        gap
                    ),
                    None => text!("{} into {gap}", them.does("step"), gap),
                };
                let gain = corner.map_or("cannot be flipped there".into(), |corner| {
                    text!("{} the corner {corner}", them.verb("win"), corner)
                });
                sentences![text!(
                    "{it} leaves a gap for a wedge: {steps}, and {gain}.",
                    it,
                    steps,
                    gain
                )]
            }
        }
    }

    pub(super) fn unbalanced_edge(&self, point: &UnbalancedEdge) -> Vec<Text> {
        let Teller { it, me, them, .. } = self;
        match point {
            UnbalancedEdge::Attacked { edge, wedge } => sentences![
                text!("{it} attacks {} unbalanced edge.", them.own(), it),
                text!(
                    "If {} {}, {} at {wedge} and {} {}.",
                    them.does("take"),
                    edge.from,
                    me.does("wedge"),
                    me.verb("win"),
                    edge.end(),
                    wedge
                )
            ],
            UnbalancedEdge::Broken { edge } => sentences![text!(
                "{it} uses the weakness of an unbalanced edge: {} five discs are now {} road to {}.",
                them.own(),
                me.own(),
                edge.end(),
                it
            )],
        }
    }

    pub(super) fn stoner_trap(&self, point: &StonerTrap) -> Vec<Text> {
        let Teller { it, me, them, played, .. } = self;
        match point {
            StonerTrap::Set { edge, attack, capture } => sentences![
                text!(
                    "{it} sets a Stoner trap: it takes the diagonal, and {attack} will attack the corner {}.",
                    edge.end(),
                    it,
                    attack
                ),
                text!(
                    "If {} with {capture}, that flips {} and gives {me} {}.",
                    them.does("capture"),
                    played.square,
                    edge.from,
                    capture,
                    me
                )
            ],
            StonerTrap::Sprung { edge, x_square, capture } => sentences![
                text!("{it} springs a Stoner trap: it threatens the corner {}.", edge.end(), it),
                text!(
                    "If {} with {capture}, that flips {x_square} and gives {me} {}.",
                    them.does("capture"),
                    edge.from,
                    capture,
                    x_square,
                    me
                )
            ],
        }
    }

    pub(super) fn sacrifice(&self, Sacrifice { corner, gain }: &Sacrifice) -> Vec<Text> {
        let Teller { it, me, them, .. } = self;
        match gain {
            Gain::Corner { corner: won, wedge: Some(wedge) } => sentences![
                text!("{it} sacrifices the corner {corner} for the corner {won}.", it, corner, won),
                text!(
                    "If {} {corner}, {} at {wedge}, which leads to {won}.",
                    them.does("take"),
                    me.does("wedge"),
                    corner,
                    wedge,
                    won
                )
            ],
            Gain::Corner { corner: won, wedge: None } => sentences![text!(
                "{it} sacrifices the corner {corner}: if {} it, {} {won} in return.",
                them.does("take"),
                me.does("get"),
                it,
                corner,
                won
            )],
            Gain::Tempo(last) => sentences![
                text!("{it} sacrifices the corner {corner} for a tempo.", it, corner),
                text!(
                    "{} the last move there, {last}, and {them} must move elsewhere.",
                    me.does("get"),
                    last,
                    them
                )
            ],
            Gain::Edge(edge) => sentences![text!(
                "{it} sacrifices the corner {corner}, and with best play gets {} in return.",
                line_name(*edge),
                it,
                corner
            )],
        }
    }

    pub(super) fn stable_discs(&self, point: &StableDiscs) -> Vec<Text> {
        let Teller { it, me, them, played, .. } = self;
        let counts = |own: &usize, otherwise: &usize| {
            text!(
                "{} with {own} of its 8 discs, against {otherwise} {}.",
                me.does("end"),
                self.otherwise(),
                own,
                otherwise
            )
        };
        match point {
            StableDiscs::Secures(discs) => sentences![text!(
                "{it} makes {} stable that {me} would not keep {}.",
                counted(discs.len(), "disc"),
                self.otherwise(),
                it,
                me
            )],
            StableDiscs::WinsEdge { edge, own, otherwise, by } => {
                let by = by.filter(|&by| by != played.square);
                let how = by.map_or(Text::EMPTY, |by| text!(", with {by} to come", by));
                sentences![
                    text!("{it} wins stable discs on {}{how}.", line_name(*edge), it, how),
                    counts(own, otherwise)
                ]
            }
            StableDiscs::LosesEdge { edge, own, otherwise, by } => {
                let how = by
                    .map_or(Text::EMPTY, |by| text!(", which {} with {by}", them.does("take"), by));
                sentences![
                    text!("{it} gives up stable discs on {}{how}.", line_name(*edge), it, how),
                    counts(own, otherwise)
                ]
            }
        }
    }
}
