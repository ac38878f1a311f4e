//! The ideas about regions and lines, in words.

use super::{
    phrase::{all_of, counted, number},
    teller::{Teller, line_name, sentences, some_of},
};
use crate::{
    board::{Run, Square, Squares},
    coach::Role,
    ideas::{Closing, DiagonalControl, Exposure, FlipOrder, LineControl, Parity, Reserve, Swindle},
};

/// "the odd region a1, a2 and b2", "an even region of six squares"
fn region_name(region: Squares) -> String {
    let kind = if region.len() % 2 == 1 { "odd" } else { "even" };
    match region.len() {
        1 => format!("the lone square {region}"),
        2 => format!("the pair {}", all_of(region)),
        3 | 4 => format!("the {kind} region {}", all_of(region)),
        size => format!("an {kind} region of {} squares", number(size)),
    }
}

impl Teller {
    pub(super) fn swindle(
        &self,
        &Swindle { region, first, second, share }: &Swindle,
    ) -> Vec<String> {
        let Teller { it, me, them, played, .. } = self;
        let spoils = match (share, region.len()) {
            (2, 2) => "both squares of the pair".into(),
            (share, size) if share == size => format!("all of {}", all_of(region)),
            (share, _) => format!("{} of the squares {}", number(share), all_of(region)),
        };
        match first == played.square {
            true if !self.is_proved => sentences![format!(
                "{it} is a swindle: {them} cannot answer at {second}, so that move stays in hand for {me}."
            )],
            true => sentences![format!(
                "{it} is a swindle: {them} cannot answer at {second}, so {} {spoils}.",
                me.does("get")
            )],
            false => sentences![
                format!("{it} prepares a swindle."),
                format!(
                    "When {} {first}, {them} cannot answer at {second}, so {} {spoils}.",
                    me.does("play"),
                    me.does("get")
                )
            ],
        }
    }

    pub(super) fn parity(&self, point: &Parity) -> Vec<String> {
        let Teller { it, me, them, .. } = self;
        match point {
            Parity::Odd { region } if region.len() == 1 => sentences![format!(
                "{it} plays for parity: it fills a lone square before {them} can, and hands the turn back."
            )],
            Parity::Odd { region } => sentences![format!(
                "{it} plays for parity: it plays first in {}, so {} the last move there.",
                region_name(*region),
                me.does("get")
            )],
            Parity::Waits { region } => sentences![format!(
                "{it} keeps parity: {them} must play first in {}, and {} the last move there.",
                region_name(*region),
                me.does("get")
            )],
            Parity::Turned { last } => sentences![format!(
                "{it} turns parity: {them} will have to pass, so {} the last move of the game, {last}.",
                me.does("get")
            )],
            Parity::Even { region } => {
                let corner =
                    self.reply.filter(|&reply| reply.is_corner() && region.contains(reply));
                let corner =
                    corner.map_or(String::new(), |corner| format!("the corner {corner} and "));
                sentences![format!(
                    "{it} gives up parity: it plays first in {}, so {} {corner}the last move there.",
                    region_name(*region),
                    them.does("get")
                )]
            }
            Parity::WrongSquare { region, theirs, is_split } => {
                let square = self.played.square;
                let lead = match (self.role, self.other) {
                    (Role::Avoids, Some(good)) => format!(
                        "{good} keeps parity: it is the way into {} that leaves {me} the last move there.",
                        region_name(*region)
                    ),
                    _ => "Right region, wrong square: this gives up parity.".into(),
                };
                let split = if *is_split { ", which splits the region," } else { "," };
                let gets = format!("{} {}", them.does("get"), all_of(*theirs));
                sentences![lead, format!("After {square}{split} {gets}, and the last move there.")]
            }
            Parity::Cedes { region } if region.len() == 1 => {
                sentences![format!(
                    "{it} gives up parity: {} {}, and {me} must move again first.",
                    them.does("take"),
                    region_name(*region)
                )]
            }
            Parity::Cedes { region } => sentences![format!(
                "{it} gives up parity: {} first in {}, and {} the last move there.",
                them.does("play"),
                region_name(*region),
                them.verb("get")
            )],
        }
    }

    pub(super) fn reserve(&self, point: &Reserve) -> Vec<String> {
        let Teller { it, them, played, other, .. } = self;
        let square = played.square;
        match point {
            Reserve::Spent { region, is_for_the_end } => {
                let when = if *is_for_the_end { "for the end" } else { "for later" };
                let closed = match region.len() {
                    1 => format!("{them} cannot play {square}"),
                    _ => format!("{them} cannot enter the region of {square}"),
                };
                match (self.role, other) {
                    (Role::Avoids, Some(good)) => sentences![format!(
                        "{good} keeps {square} in reserve {when}: {closed}, so it can wait."
                    )],
                    _ => sentences![format!("{closed}, so keep it in reserve {when}.")],
                }
            }
            Reserve::CouldWait { urgent, extra } => {
                let name = self.secret.map_or(urgent.to_string(), |_| "another move".into());
                let fate = match extra {
                    Some(extra) => {
                        format!("it has to flip {} as well", some_of(*extra, "more disc"))
                    }
                    None => format!("{} that square", them.does("get")),
                };
                sentences![
                    format!("{square} can be kept in reserve, because {them} cannot play there."),
                    format!("But {name} cannot wait: after {square}, {fate}.")
                ]
            }
            Reserve::Urgent(urgent) if self.role == Role::Avoids => sentences![format!(
                "{urgent} cannot be kept in reserve: both sides can play there, and after {square} {} it.",
                them.does("take")
            )],
            Reserve::Urgent(urgent) => sentences![format!(
                "{it} leaves an urgent square: both sides can play {urgent}, and now {} it.",
                them.does("take")
            )],
        }
    }

    pub(super) fn flip_order(&self, point: &FlipOrder) -> Vec<String> {
        let Teller { me, played, other, .. } = self;
        let square = played.square;
        let gain = |run: &Run, kept: Squares| {
            let (line, kept) = (line_name(run.ray()), some_of(kept, "disc"));
            format!("flips along {line}, and {} {kept}", me.does("keep"))
        };
        match (point, self.role, other) {
            (FlipOrder::Cuts { disc, run, is_same_region }, ..) => {
                self.cuts_short(*disc, run, *is_same_region)
            }
            (FlipOrder::TooEarly { run, kept, .. }, Role::Avoids, Some(good)) => sentences![
                format!("The order matters: {good} comes before {square}."),
                format!("Only then {square} {}.", gain(run, *kept))
            ],
            (FlipOrder::TooEarly { run, kept, .. }, ..) => sentences![
                format!("The order is wrong: {square} comes too early."),
                format!("Played later, it also {}.", gain(run, *kept))
            ],
            (FlipOrder::TooLate { run, kept }, _, Some(good)) => sentences![
                format!("The order matters: {good} cannot wait until after {square}."),
                format!("Only if played now, {good} {}.", gain(run, *kept))
            ],
            (&FlipOrder::Transposed { filled, disc, affected }, ..) => {
                let party = |side| if side == played.side() { me } else { &self.them };
                let owner = affected.before.at(disc).map_or(me, party);
                sentences![
                    self.same_squares(filled),
                    format!(
                        "But starting with {square} leaves {} with {disc}, which changes what {} {} flips.",
                        owner,
                        party(affected.side()).own(),
                        affected.square
                    )
                ]
            }
            (FlipOrder::Swept { filled, run }, ..) => sentences![
                self.same_squares(*filled),
                format!(
                    "But starting with {square} lets {} {} take {} along {}.",
                    self.them.own(),
                    run.from,
                    counted(run.discs.len(), "disc"),
                    line_name(run.ray())
                )
            ],
            (FlipOrder::TooLate { run, .. }, _, None) => sentences![
                "The order is wrong.",
                format!(
                    "After {square}, another move no longer flips along {}.",
                    line_name(run.ray())
                )
            ],
        }
    }

    fn same_squares(&self, filled: Squares) -> String {
        let lead =
            if self.role == Role::Avoids { "The order matters" } else { "The order is wrong" };
        match self.secret {
            Some(_) => format!("{lead}: the same squares get filled either way."),
            None => format!("{lead}: {} get filled either way.", all_of(filled)),
        }
    }

    fn cuts_short(&self, disc: Square, run: &Run, is_same_region: bool) -> Vec<String> {
        let (square, line) = (self.played.square, line_name(run.ray()));
        let lead =
            if is_same_region { "Right region, wrong order." } else { "The order is wrong." };
        match (self.role, self.other) {
            (Role::Avoids, Some(good)) => sentences![
                format!("The order matters: {good} comes first, while it takes {line}."),
                format!("{square} would flip {disc} and cut that line.")
            ],
            (_, Some(good)) => sentences![
                lead,
                format!("{square} flips {disc}, so {good} no longer takes {line}.")
            ],
            (_, None) => sentences![
                lead,
                format!("{square} flips {disc}, so a later move no longer takes {line}.")
            ],
        }
    }

    pub(super) fn diagonal_control(&self, point: &DiagonalControl) -> Vec<String> {
        let Teller { it, them, .. } = self;
        match point {
            DiagonalControl::Takes(closing) => self.closing(closing),
            DiagonalControl::Cuts(run) => sentences![
                format!(
                    "{it} cuts {} diagonal: it flips {}, which opens the corner {}.",
                    them.own(),
                    run.anchor,
                    run.from
                ),
                self.threat_stands(run, true)
            ],
            DiagonalControl::Prepares { disc, next } => sentences![
                format!("{it} prepares to take the diagonal: it flips {disc}."),
                format!(
                    "That makes the X-square {next} a safe spare move, and {} out of safe moves first.",
                    them.does("run")
                )
            ],
            DiagonalControl::Exposes(exposure) => self.exposure(exposure),
        }
    }

    pub(super) fn line_control(&self, point: &LineControl) -> Vec<String> {
        match point {
            LineControl::Takes(closing) => self.closing(closing),
            LineControl::Exposes(exposure) => self.exposure(exposure),
            LineControl::Prepares(Exposure { flipped, run }) => sentences![format!(
                "{} plays for control of {}: it flips {flipped}, so {} will take {} along it.",
                self.it,
                line_name(run.ray()),
                run.from,
                counted(run.discs.len(), "disc")
            )],
        }
    }

    fn closing(&self, &Closing { ray, flipped, is_shut }: &Closing) -> Vec<String> {
        let Teller { it, them, .. } = self;
        let (end, has) = (ray.from, them.does("have"));
        let line = match ray.is_diagonal() {
            true if end.is_corner() => line_name(ray),
            true => format!("the {end}-{} diagonal", ray.end()),
            false => format!("control of {}", line_name(ray)),
        };
        let result = match is_shut {
            true if end.is_corner() => format!("{has} no disc on it and cannot take {end}"),
            true => format!("{has} no disc on it and cannot play {end}"),
            false => format!("{} move at {end} flips nothing along it", them.own()),
        };
        match flipped.is_empty() {
            true => sentences![format!("{it} holds {line}: {result}.")],
            false => sentences![format!(
                "{it} takes {line}: it flips {}, so {result}.",
                some_of(flipped, "disc")
            )],
        }
    }

    fn exposure(&self, Exposure { flipped, run }: &Exposure) -> Vec<String> {
        sentences![format!(
            "{} gives up control of {}: it flips {flipped}, so {} {} takes {} along it.",
            self.it,
            line_name(run.ray()),
            self.them.own(),
            if self.reply == Some(run.from) {
                run.from.to_string()
            } else {
                format!("later {}", run.from)
            },
            counted(run.discs.len(), "disc")
        )]
    }
}
