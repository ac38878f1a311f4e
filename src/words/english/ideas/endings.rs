//! The ideas about regions and lines, in words.

use super::prelude::*;
use crate::{
    board::{Run, Square, Squares},
    coach::Role,
    ideas::{Closing, DiagonalControl, Exposure, FlipOrder, LineControl, Parity, Reserve, Swindle},
};

/// "the odd region a1, a2 and b2", "an even region of six squares"
fn region_name(region: Squares) -> Text {
    let kind = if region.len() % 2 == 1 { "odd" } else { "even" };
    match region.len() {
        1 => text!("the lone square {region}", region),
        2 => text!("the pair {}", all_of(region)),
        3 | 4 => text!("the {kind} region {}", all_of(region), kind),
        size => text!("an {kind} region of {} squares", number(size), kind),
    }
}

impl Teller {
    pub(super) fn swindle(&self, &Swindle { region, first, second, share }: &Swindle) -> Vec<Text> {
        let Teller { it, me, them, played, .. } = self;
        let spoils = match (share, region.len()) {
            (2, 2) => "both squares of the pair".into(),
            (share, size) if share == size => text!("all of {}", all_of(region)),
            (share, _) => text!("{} of the squares {}", number(share), all_of(region)),
        };
        if first == played.square && !self.is_proved {
            sentences![text!(
                "{it} is a swindle: {them} cannot answer at {second}, so that move stays in hand for {me}.",
                it,
                them,
                second,
                me
            )]
        } else if first == played.square {
            sentences![text!(
                "{it} is a swindle: {them} cannot answer at {second}, so {} {spoils}.",
                me.does("get"),
                it,
                them,
                second,
                spoils
            )]
        } else {
            sentences![
                text!("{it} prepares a swindle.", it),
                text!(
                    "When {} {first}, {them} cannot answer at {second}, so {} {spoils}.",
                    me.does("play"),
                    me.does("get"),
                    first,
                    them,
                    second,
                    spoils
                )
            ]
        }
    }

    pub(super) fn parity(&self, point: &Parity) -> Vec<Text> {
        let Teller { it, me, them, .. } = self;
        match point {
            Parity::Odd { region } if region.len() == 1 => sentences![text!(
                "{it} plays for parity: it fills a lone square before {them} can, and hands the turn back.",
                it,
                them
            )],
            Parity::Odd { region } => sentences![text!(
                "{it} plays for parity: it plays first in {}, so {} the last move there.",
                region_name(*region),
                me.does("get"),
                it
            )],
            Parity::Waits { region } => sentences![text!(
                "{it} keeps parity: {them} must play first in {}, and {} the last move there.",
                region_name(*region),
                me.does("get"),
                it,
                them
            )],
            Parity::Turned { last } => sentences![text!(
                "{it} turns parity: {them} will have to pass, so {} the last move of the game, {last}.",
                me.does("get"),
                it,
                them,
                last
            )],
            Parity::Even { region } => {
                let corner =
                    self.reply.filter(|&reply| reply.is_corner() && region.contains(reply));
                let corner =
                    corner.map_or(Text::EMPTY, |corner| text!("the corner {corner} and ", corner));
                sentences![text!(
                    "{it} gives up parity: it plays first in {}, so {} {corner}the last move there.",
                    region_name(*region),
                    them.does("get"),
                    it,
                    corner
                )]
            }
            Parity::WrongSquare { region, theirs, is_split } => {
                let square = self.played.square;
                let lead = match (self.role, self.other) {
                    (Role::Avoids, Some(good)) => text!(
                        "{good} keeps parity: it is the way into {} that leaves {me} the last move there.",
                        region_name(*region),
                        good,
                        me
                    ),
                    _ => "Right region, wrong square: this gives up parity.".into(),
                };
                let split = if *is_split { ", which splits the region," } else { "," };
                let gets = text!("{} {}", them.does("get"), all_of(*theirs));
                sentences![
                    lead,
                    text!(
                        "After {square}{split} {gets}, and the last move there.",
                        square,
                        split,
                        gets
                    )
                ]
            }
            Parity::Cedes { region } if region.len() == 1 => {
                sentences![text!(
                    "{it} gives up parity: {} {}, and {me} must move again first.",
                    them.does("take"),
                    region_name(*region),
                    it,
                    me
                )]
            }
            Parity::Cedes { region } => sentences![text!(
                "{it} gives up parity: {} first in {}, and {} the last move there.",
                them.does("play"),
                region_name(*region),
                them.verb("get"),
                it
            )],
        }
    }

    pub(super) fn reserve(&self, point: &Reserve) -> Vec<Text> {
        let Teller { it, them, played, other, .. } = self;
        let square = played.square;
        match point {
            Reserve::Spent { region, is_for_the_end } => {
                let when = if *is_for_the_end { "for the end" } else { "for later" };
                let closed = match region.len() {
                    1 => text!("{them} cannot play {square}", them, square),
                    _ => text!("{them} cannot enter the region of {square}", them, square),
                };
                match (self.role, other) {
                    (Role::Avoids, Some(good)) => sentences![text!(
                        "{good} keeps {square} in reserve {when}: {closed}, so it can wait.",
                        good,
                        square,
                        when,
                        closed
                    )],
                    _ => sentences![text!("{closed}, so keep it in reserve {when}.", closed, when)],
                }
            }
            Reserve::CouldWait { urgent, extra } => {
                let name = self.secret.map_or(Text::from(*urgent), |_| "another move".into());
                let fate = match extra {
                    Some(extra) => {
                        text!("it has to flip {} as well", some_of(*extra, "more disc"))
                    }
                    None => text!("{} that square", them.does("get")),
                };
                sentences![
                    text!(
                        "{square} can be kept in reserve, because {them} cannot play there.",
                        square,
                        them
                    ),
                    text!("But {name} cannot wait: after {square}, {fate}.", name, square, fate)
                ]
            }
            Reserve::Urgent(urgent) if self.role == Role::Avoids => sentences![text!(
                "{urgent} cannot be kept in reserve: both sides can play there, and after {square} {} it.",
                them.does("take"),
                urgent,
                square
            )],
            Reserve::Urgent(urgent) => sentences![text!(
                "{it} leaves an urgent square: both sides can play {urgent}, and now {} it.",
                them.does("take"),
                it,
                urgent
            )],
        }
    }

    pub(super) fn flip_order(&self, point: &FlipOrder) -> Vec<Text> {
        let Teller { me, played, other, .. } = self;
        let square = played.square;
        let gain = |run: &Run, kept: Squares| {
            let line = line_name(run.ray());
            let kept = some_of(kept, "disc");
            text!("flips along {line}, and {} {kept}", me.does("keep"), line, kept)
        };
        match (point, self.role, other) {
            (FlipOrder::Cuts { disc, run, is_same_region }, ..) => {
                self.cuts_short(*disc, run, *is_same_region)
            }
            (FlipOrder::TooEarly { run, kept, .. }, Role::Avoids, Some(good)) => sentences![
                text!("The order matters: {good} comes before {square}.", good, square),
                text!("Only then {square} {}.", gain(run, *kept), square)
            ],
            (FlipOrder::TooEarly { run, kept, .. }, ..) => sentences![
                text!("The order is wrong: {square} comes too early.", square),
                text!("Played later, it also {}.", gain(run, *kept))
            ],
            (FlipOrder::TooLate { run, kept }, _, Some(good)) => sentences![
                text!("The order matters: {good} cannot wait until after {square}.", good, square),
                text!("Only if played now, {good} {}.", gain(run, *kept), good)
            ],
            (&FlipOrder::Transposed { filled, disc, affected }, ..) => {
                let party = |side| if side == played.side() { me } else { &self.them };
                let owner = affected.before.at(disc).map_or(me, party);
                sentences![
                    self.same_squares(filled),
                    text!(
                        "But starting with {square} leaves {} with {disc}, which changes what {} {} flips.",
                        owner,
                        party(affected.side()).own(),
                        affected.square,
                        square,
                        disc
                    )
                ]
            }
            (FlipOrder::Swept { filled, run }, ..) => sentences![
                self.same_squares(*filled),
                text!(
                    "But starting with {square} lets {} {} take {} along {}.",
                    self.them.own(),
                    run.from,
                    counted(run.discs.len(), "disc"),
                    line_name(run.ray()),
                    square
                )
            ],
            (FlipOrder::TooLate { run, .. }, _, None) => sentences![
                "The order is wrong.",
                text!(
                    "After {square}, another move no longer flips along {}.",
                    line_name(run.ray()),
                    square
                )
            ],
        }
    }

    fn same_squares(&self, filled: Squares) -> Text {
        let lead =
            if self.role == Role::Avoids { "The order matters" } else { "The order is wrong" };
        match self.secret {
            Some(_) => text!("{lead}: the same squares get filled either way.", lead),
            None => text!("{lead}: {} get filled either way.", all_of(filled), lead),
        }
    }

    fn cuts_short(&self, disc: Square, run: &Run, is_same_region: bool) -> Vec<Text> {
        let square = self.played.square;
        let line = line_name(run.ray());
        let lead =
            if is_same_region { "Right region, wrong order." } else { "The order is wrong." };
        match (self.role, self.other) {
            (Role::Avoids, Some(good)) => sentences![
                text!("The order matters: {good} comes first, while it takes {line}.", good, line),
                text!("{square} would flip {disc} and cut that line.", square, disc)
            ],
            (_, Some(good)) => sentences![
                lead,
                text!(
                    "{square} flips {disc}, so {good} no longer takes {line}.",
                    square,
                    disc,
                    good,
                    line
                )
            ],
            (_, None) => sentences![
                lead,
                text!(
                    "{square} flips {disc}, so a later move no longer takes {line}.",
                    square,
                    disc,
                    line
                )
            ],
        }
    }

    pub(super) fn diagonal_control(&self, point: &DiagonalControl) -> Vec<Text> {
        let Teller { it, them, .. } = self;
        match point {
            DiagonalControl::Takes(closing) => self.closing(closing),
            DiagonalControl::Cuts(run) => sentences![
                text!(
                    "{it} cuts {} diagonal: it flips {}, which opens the corner {}.",
                    them.own(),
                    run.anchor,
                    run.from,
                    it
                ),
                self.threat_stands(run, true)
            ],
            DiagonalControl::Prepares { disc, next } => sentences![
                text!("{it} prepares to take the diagonal: it flips {disc}.", it, disc),
                text!(
                    "That makes the X-square {next} a safe spare move, and {} out of safe moves first.",
                    them.does("run"),
                    next
                )
            ],
            DiagonalControl::Exposes(exposure) => self.exposure(exposure),
        }
    }

    pub(super) fn line_control(&self, point: &LineControl) -> Vec<Text> {
        match point {
            LineControl::Takes(closing) => self.closing(closing),
            LineControl::Exposes(exposure) => self.exposure(exposure),
            LineControl::Prepares(Exposure { flipped, run }) => sentences![text!(
                "{} plays for control of {}: it flips {flipped}, so {} will take {} along it.",
                self.it,
                line_name(run.ray()),
                run.from,
                counted(run.discs.len(), "disc"),
                flipped
            )],
        }
    }

    fn closing(&self, &Closing { ray, flipped, is_shut }: &Closing) -> Vec<Text> {
        let Teller { it, them, .. } = self;
        let end = ray.from;
        let has = them.does("have");
        let line = if !ray.is_diagonal() {
            text!("control of {}", line_name(ray))
        } else if end.is_corner() {
            line_name(ray)
        } else {
            text!("the {end}-{} diagonal", ray.end(), end)
        };
        let result = if !is_shut {
            text!("{} move at {end} flips nothing along it", them.own(), end)
        } else if end.is_corner() {
            text!("{has} no disc on it and cannot take {end}", has, end)
        } else {
            text!("{has} no disc on it and cannot play {end}", has, end)
        };
        if flipped.is_empty() {
            sentences![text!("{it} holds {line}: {result}.", it, line, result)]
        } else {
            sentences![text!(
                "{it} takes {line}: it flips {}, so {result}.",
                some_of(flipped, "disc"),
                it,
                line,
                result
            )]
        }
    }

    fn exposure(&self, Exposure { flipped, run }: &Exposure) -> Vec<Text> {
        sentences![text!(
            "{} gives up control of {}: it flips {flipped}, so {} {} takes {} along it.",
            self.it,
            line_name(run.ray()),
            self.them.own(),
            if self.reply == Some(run.from) {
                run.from.into()
            } else {
                text!("later {}", run.from)
            },
            counted(run.discs.len(), "disc"),
            flipped
        )]
    }
}
