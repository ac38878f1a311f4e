//! A move breaks through the opponent's wall, or builds one of its own.

use super::{
    prelude::*,
    room::{at_stake, opened},
};

/// Fewer frontier discs in a row than this are no wall.
const SHORTEST_WALL: usize = 3;
/// A wall matters if it gives this many more new moves than the other move does.
const LEAST_OPENED: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Wall {
    /// The move flips `through`, in the opponent's wall, and gives these new moves.
    Breaks { through: Squares, opened: Squares },
    /// The move leaves these discs of the mover's in a row on the frontier.
    Builds { wall: Squares, opened: Squares },
}

impl Recognised for Wall {
    const NAME: &'static str = "wall";
    const LESSON: LessonId = LessonId::new("frontier");

    fn faults(study: &mut Study, this: Played, other: Played) -> Vec<Clue<Self>> {
        found([wall(study, this, other)])
    }
}

/// The longest straight row of frontier discs that has some of these discs in it.
fn row_through(discs: Squares, frontier: Squares) -> Option<Squares> {
    let inner = frontier - Squares::RIM;
    let rays = inner.iter().flat_map(Ray::all_from).filter(|ray| !ray.is_diagonal());
    let rows = rays.map(|ray| Squares::from_iter(ray.run_of(inner)) | ray.from);
    let walls = rows.filter(|row| row.len() >= SHORTEST_WALL && row.meets(discs));
    walls.max_by_key(|row| ((*row & discs).len(), row.len()))
}

fn wall(study: &mut Study, this: Played, other: Played) -> Option<Clue<Wall>> {
    let opened = opened(study, this);
    require(opened.len() >= super::room::opened(study, other).len() + LEAST_OPENED)?;
    require(this.frontier().len() > other.frontier().len())?;
    let exposed = this.flips() & this.frontier();
    let built = row_through(exposed, this.frontier())
        .filter(|row| (*row & this.changed()).len() >= SHORTEST_WALL);
    let (point, squares) = match built {
        Some(wall) => (Wall::Builds { wall, opened }, wall),
        None => {
            let wall = row_through(exposed, this.before.frontier(this.opponent()))?;
            (Wall::Breaks { through: wall & exposed, opened }, wall)
        }
    };
    let what_if = at_stake(study, other, this)?;
    Some(Clue::new(point, squares | opened, study.line(this).prefix(2), what_if).minor())
}
