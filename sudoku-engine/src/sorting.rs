//! Stable sorting. The standard library's is compiled afresh for each type and key, which is a
//! sixteenth of what a page downloads, so a small build sorts positions with one copy of it.

use std::cmp::Ordering;

pub(crate) trait Sorting<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }

    /// For a key that is costly to work out.
    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Sorting<T> for [T] {
    #[inline]
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        if crate::IS_SMALL {
            let ranked = ranked(self.len(), &mut |a, b| compare(&self[a], &self[b]));
            arrange(ranked, &mut |a, b| self.swap(a, b));
        } else {
            self.sort_by(compare);
        }
    }

    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        let ranked = ranked(keys.len(), &mut |a, b| keys[a].cmp(&keys[b]));
        arrange(ranked, &mut |a, b| self.swap(a, b));
    }
}

/// As `collect`, which for an ordered map or set would bring a sort of its own.
pub(crate) fn inserted<T, Ordered: Default + Extend<T>>(
    items: impl IntoIterator<Item = T>,
) -> Ordered {
    let mut ordered = Ordered::default();
    ordered.extend(items);
    ordered
}

#[inline(never)]
fn ranked(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut ranked: Vec<usize> = (0..count).collect();
    ranked.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    ranked
}

/// Brings what was at `sources[place]` to each `place`, one cycle at a time.
#[inline(never)]
fn arrange(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start || source == place {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sorting_by_positions_is_stable() {
        for count in 0..60u32 {
            let key = |number: &u32| number.wrapping_mul(0x9e37_79b9 + count) >> 29;
            let (mut ours, mut standard): (Vec<_>, Vec<_>) = (0..count).map(|it| (it, it)).unzip();
            ours.order_by_cached_key(key);
            standard.sort_by_key(key);
            assert_eq!(ours, standard);
        }
    }
}
