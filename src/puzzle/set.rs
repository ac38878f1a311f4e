//! A set of puzzles for a class, spread over their themes and their range of difficulty.

use fastrand::Rng;

use super::Item;

pub(crate) const SET_SIZE: usize = 12;

/// Puzzles of one kind, and the share of the set that they should have.
pub(crate) struct Pool {
    pub items: Vec<Item>,
    pub weight: usize,
}

impl Pool {
    /// The place of the puzzle that is nearest to a point in its range, from 0 to 1.
    fn nearest_to(&self, point: f64) -> Option<usize> {
        let ratings = self.items.iter().filter_map(Item::rating);
        let [lowest, highest] =
            [ratings.clone().min(), ratings.max()].map(Option::unwrap_or_default);
        let wanted = lowest + (point * f64::from(highest - lowest)) as u32;
        let distance = |item: &Item| item.rating().map_or(u32::MAX, |own| own.abs_diff(wanted));
        (0..self.items.len()).min_by_key(|&at| distance(&self.items[at]))
    }
}

/// The easiest first. It has fewer than `count` only if the pools run dry.
pub(crate) fn set_from(mut pools: Vec<Pool>, count: usize, random: &mut Rng) -> Vec<Item> {
    let count = count.min(pools.iter().map(|pool| pool.items.len()).sum());
    // One point falls in each of `count` equal parts of the range.
    let mut points =
        Vec::from_iter((0..count).map(|part| (part as f64 + random.f64()) / count as f64));
    random.shuffle(&mut points);
    random.shuffle(&mut pools);
    pools.iter_mut().for_each(|pool| random.shuffle(&mut pool.items));
    let mut taken = vec![0; pools.len()];
    let mut set = Vec::new();
    for point in points {
        let claim = |at: usize| pools[at].weight as f64 / (taken[at] as f64 + 0.5);
        let open = (0..pools.len()).filter(|&at| !pools[at].items.is_empty());
        let Some(next) = open.max_by(|&one, &other| claim(one).total_cmp(&claim(other))) else {
            break;
        };
        taken[next] += 1;
        let Some(item) = pools[next].nearest_to(point).map(|at| pools[next].items[at].clone())
        else {
            break;
        };
        pools.iter_mut().for_each(|pool| pool.items.retain(|other| !other.is(&item)));
        set.push(item);
    }
    set.sort_by_key(Item::rating);
    set
}
