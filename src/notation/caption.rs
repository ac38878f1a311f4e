//! What the prose beside a record says about it: whose turn it is, the goal, and who played.

use super::{
    Found, Origin, ReadError, Record, Tags,
    field::{Field, labelled},
    one_line_of,
    sentence::{Aim, Certainty, aim_in, goal_given, sides_in, swaps_the_discs},
    transcript,
};
use crate::board::{Game, Move, Side};

pub(super) const CLASH: &str = "both sides are said to be on move";
const IMPLIED: &str = "the caption only says who has just moved, so it is the other side's turn";
const OVERRULED: &str = "the caption gives the move to the other side than the record does, so the caption is set aside";

#[derive(Clone, Debug, Default)]
pub(super) struct Caption {
    side: Option<Naming>,
    /// Where the other side is named just as surely.
    clash: Option<Origin>,
    /// Where X is said to be White.
    swap: Option<Origin>,
    /// Under a label such as `Goal:`.
    goal: Option<String>,
    /// A goal in a sentence.
    aim: Option<Aim>,
    title: Option<String>,
    solution: Vec<Move>,
    tags: Tags,
}

#[derive(Clone, Debug)]
struct Naming {
    side: Side,
    certainty: Certainty,
    origin: Origin,
}

impl Caption {
    pub fn of(line: &str, origin: Origin) -> Caption {
        let mut caption = Caption::default();
        let values = labelled(line);
        let value = |wanted| values.iter().find(|(field, _)| *field == wanted).map(|own| own.1);
        caption.tags = Tags::of(value);
        caption.solution =
            value(Field::Solution).map(transcript::leading_moves).unwrap_or_default();
        caption.title = value(Field::Title).map(one_line_of).filter(|title| !title.is_empty());
        if matches!(values.first(), Some((Field::Note | Field::Solution | Field::Title, _))) {
            return caption;
        }
        caption.goal = value(Field::Goal).and_then(goal_given);
        caption.aim = aim_in(line).filter(|_| value(Field::Goal).is_none());
        caption.swap = swaps_the_discs(line).then(|| origin.clone());
        for (side, certainty) in sides_in(value(Field::Side).unwrap_or(line)) {
            let side = Some(Naming { side, certainty, origin: origin.clone() });
            caption.add(Caption { side, ..Caption::default() });
        }
        caption
    }

    /// The side to move, if the caption leaves no doubt of it.
    pub fn side(&self) -> Option<Side> {
        let sure = self.side.as_ref().filter(|naming| naming.certainty > Certainty::Implied);
        sure.filter(|_| self.clash.is_none()).map(|naming| naming.side)
    }

    pub fn has_clash(&self) -> bool {
        self.clash.is_some()
    }

    /// Whether it says more than a title over many records would.
    pub fn is_about_one_record(&self) -> bool {
        self.sets_a_task() || self.title.is_some() || self.tags.players().is_some()
    }

    pub fn sets_a_task(&self) -> bool {
        self.side.is_some() || self.goal.is_some() || self.aim.is_some()
    }

    /// With the side and the goal of a heading, where it gives none of its own.
    pub fn under(mut self, heading: &Caption) -> Caption {
        self.side = self.side.or(heading.side.clone());
        if self.goal.is_none() && self.aim.is_none() {
            self.goal = heading.goal.clone();
            self.aim = heading.aim.clone();
        }
        self
    }

    pub fn contradicts(&self, other: &Caption) -> bool {
        self.side().zip(other.side()).is_some_and(|(own, others)| own != others)
    }

    pub fn take_solution(&mut self) -> Caption {
        Caption { solution: std::mem::take(&mut self.solution), ..Caption::default() }
    }

    /// Fills in what is still missing. Only a side that is named more surely replaces an earlier one.
    pub fn add(&mut self, more: Caption) {
        match (&self.side, more.side) {
            (Some(own), Some(new)) if new.certainty == own.certainty => {
                let clash = (new.side != own.side).then_some(new.origin);
                self.clash = self.clash.take().or(clash).or(more.clash);
            }
            (Some(own), Some(new)) if new.certainty < own.certainty => {}
            (_, Some(new)) => {
                self.side = Some(new);
                self.clash = more.clash;
            }
            (_, None) => {}
        }
        self.swap = self.swap.take().or(more.swap);
        self.goal = self.goal.take().or(more.goal);
        self.aim = self.aim.take().or(more.aim);
        self.title = self.title.take().or(more.title);
        if self.solution.is_empty() {
            self.solution = more.solution;
        }
        self.tags.fill_from(more.tags);
    }

    pub fn put_on(mut self, mut found: Found) -> Result<Found, ReadError> {
        let record = &mut found.record;
        // The title may name the side or the goal, where nothing else does.
        if let Some(title) = &self.title {
            let Caption { side, aim, .. } = Caption::of(title, found.origin.clone());
            self.side = self.side.or(side.filter(|_| record.lacks_side));
            self.aim = self.aim.or(aim);
        }
        if let Some(clash) = self.clash.clone().filter(|_| record.lacks_side) {
            return Err(ReadError::new(clash, CLASH, "keep one"));
        }
        if let Some(swap) = self.swap.clone().filter(|_| record.game.moves().is_empty()) {
            let cause = "this says that X is White, but outflank reads X as Black";
            return Err(ReadError::new(swap, cause, "draw the board with B and W"));
        }
        self.describe(record);
        Ok(found)
    }

    /// Fills in what the record does not say for itself.
    pub fn describe(self, record: &mut Record) {
        let fits = match &self.side {
            Some(naming) if self.clash.is_none() => give_the_move(naming, record),
            _ => true,
        };
        record.tags.fill_from(self.tags);
        record.problem.title = record.problem.title.take().or(self.title);
        if !fits {
            record.assumed = Some(OVERRULED);
            return;
        }
        let mover = record.game.position().to_move();
        let aim = self.aim.filter(|aim| aim.side.is_none_or(|side| side == mover));
        let problem = &mut record.problem;
        problem.goal = problem.goal.take().or(self.goal).or(aim.map(|aim| aim.goal));
        if problem.solution.is_empty() {
            problem.solution = self.solution;
        }
    }
}

/// Puts the named side on move, and returns whether the record allows that.
fn give_the_move(&Naming { side, certainty, .. }: &Naming, record: &mut Record) -> bool {
    let game = &record.game;
    let is_implied = certainty == Certainty::Implied;
    if record.lacks_side {
        let mut turned = Game::new(game.start().with_turn(side));
        if game.squares().all(|square| turned.play(square).is_ok()) {
            record.game = turned;
            record.lacks_side = false;
            record.assumed = is_implied.then_some(IMPLIED);
            return true;
        }
    }
    if is_implied {
        return true;
    }
    let Some(game) = transcript::on_turn_of(&record.game, side) else { return false };
    record.game = game;
    true
}
