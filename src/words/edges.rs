//! The ideas about edges, in words.

use super::{
    phrase::{all_of, counted},
    teller::{Teller, line_name, sentences},
};
use crate::ideas::{EdgeAttack, Gain, Sacrifice, StableDiscs, StonerTrap, UnbalancedEdge, Wedge};

impl Teller {
    pub(super) fn edge_attack(&self, point: &EdgeAttack) -> Vec<String> {
        let Teller { it, me, them, .. } = self;
        match point {
            EdgeAttack::Threatens { run, is_final } => sentences![
                format!(
                    "{it} attacks along the edge: {} disc on {} is beside the corner, and {me} now {} {}.",
                    them.own(),
                    run.discs[0],
                    me.verb("threaten"),
                    run.from
                ),
                self.threat_stands(run, *is_final)
            ],
            EdgeAttack::Prepares { attack, run, parry } => sentences![
                format!(
                    "{it} prepares an attack along {}, against {} disc on {}.",
                    line_name(run.ray()),
                    them.own(),
                    run.discs[0]
                ),
                match parry {
                    Some(parry) => format!(
                        "Played at once, {attack} would be captured with {parry}; now it wins {}.",
                        run.from
                    ),
                    None => format!("{attack} comes next, and wins {}.", run.from),
                }
            ],
        }
    }

    pub(super) fn wedge(&self, point: &Wedge) -> Vec<String> {
        let Teller { it, me, them, .. } = self;
        match point {
            Wedge::Driven { between, corner } => sentences![
                format!("{it} is a wedge: between {}, it cannot be flipped.", all_of(*between)),
                match corner {
                    Some(corner) => format!("It gives {me} the corner {corner}."),
                    None => format!("It gives {me} a hold on that edge."),
                }
            ],
            Wedge::Gap { gap, preparation, corner } => {
                let steps = match preparation {
                    Some(first) => format!(
                        "{} {first}, then {} into {gap}",
                        them.does("play"),
                        them.verb("step")
                    ),
                    None => format!("{} into {gap}", them.does("step")),
                };
                let gain = corner.map_or("cannot be flipped there".into(), |corner| {
                    format!("{} the corner {corner}", them.verb("win"))
                });
                sentences![format!("{it} leaves a gap for a wedge: {steps}, and {gain}.")]
            }
        }
    }

    pub(super) fn unbalanced_edge(&self, point: &UnbalancedEdge) -> Vec<String> {
        let Teller { it, me, them, .. } = self;
        match point {
            UnbalancedEdge::Attacked { edge, wedge } => sentences![
                format!("{it} attacks {} unbalanced edge.", them.own()),
                format!(
                    "If {} {}, {} at {wedge} and {} {}.",
                    them.does("take"),
                    edge.from,
                    me.does("wedge"),
                    me.verb("win"),
                    edge.end()
                )
            ],
            UnbalancedEdge::Broken { edge } => sentences![format!(
                "{it} uses the weakness of an unbalanced edge: {} five discs are now {} road to {}.",
                them.own(),
                me.own(),
                edge.end()
            )],
        }
    }

    pub(super) fn stoner_trap(&self, point: &StonerTrap) -> Vec<String> {
        let Teller { it, me, them, played, .. } = self;
        match point {
            StonerTrap::Set { edge, attack, capture } => sentences![
                format!(
                    "{it} sets a Stoner trap: it takes the diagonal, and {attack} will attack the corner {}.",
                    edge.end()
                ),
                format!(
                    "If {} with {capture}, that flips {} and gives {me} {}.",
                    them.does("capture"),
                    played.square,
                    edge.from
                )
            ],
            StonerTrap::Sprung { edge, x_square, capture } => sentences![
                format!("{it} springs a Stoner trap: it threatens the corner {}.", edge.end()),
                format!(
                    "If {} with {capture}, that flips {x_square} and gives {me} {}.",
                    them.does("capture"),
                    edge.from
                )
            ],
        }
    }

    pub(super) fn sacrifice(&self, Sacrifice { corner, gain }: &Sacrifice) -> Vec<String> {
        let Teller { it, me, them, .. } = self;
        match gain {
            Gain::Corner { corner: won, wedge: Some(wedge) } => sentences![
                format!("{it} sacrifices the corner {corner} for the corner {won}."),
                format!(
                    "If {} {corner}, {} at {wedge}, which leads to {won}.",
                    them.does("take"),
                    me.does("wedge")
                )
            ],
            Gain::Corner { corner: won, wedge: None } => sentences![format!(
                "{it} sacrifices the corner {corner}: if {} it, {} {won} in return.",
                them.does("take"),
                me.does("get")
            )],
            Gain::Tempo(last) => sentences![
                format!("{it} sacrifices the corner {corner} for a tempo."),
                format!(
                    "{} the last move there, {last}, and {them} must move elsewhere.",
                    me.does("get")
                )
            ],
            Gain::Edge(edge) => sentences![format!(
                "{it} sacrifices the corner {corner}, and with best play gets {} in return.",
                line_name(*edge)
            )],
        }
    }

    pub(super) fn stable_discs(&self, point: &StableDiscs) -> Vec<String> {
        let Teller { it, me, them, played, .. } = self;
        let counts = |own: &usize, otherwise: &usize| {
            format!(
                "{} with {own} of its 8 discs, against {otherwise} {}.",
                me.does("end"),
                self.otherwise()
            )
        };
        match point {
            StableDiscs::Secures(discs) => sentences![format!(
                "{it} makes {} stable that {me} would not keep {}.",
                counted(discs.len(), "disc"),
                self.otherwise()
            )],
            StableDiscs::WinsEdge { edge, own, otherwise, by } => {
                let by = by.filter(|&by| by != played.square);
                let how = by.map_or(String::new(), |by| format!(", with {by} to come"));
                sentences![
                    format!("{it} wins stable discs on {}{how}.", line_name(*edge)),
                    counts(own, otherwise)
                ]
            }
            StableDiscs::LosesEdge { edge, own, otherwise, by } => {
                let how = by
                    .map_or(String::new(), |by| format!(", which {} with {by}", them.does("take")));
                sentences![
                    format!("{it} gives up stable discs on {}{how}.", line_name(*edge)),
                    counts(own, otherwise)
                ]
            }
        }
    }
}
