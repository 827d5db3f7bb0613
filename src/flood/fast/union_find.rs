//! Union-find, in a forest where a parent never comes after its child. A union takes close to
//! constant time, averaged over many.

/// Rem's union: climb from whichever side has the later parent, and re-hang each run passed on
/// the other side's parent. That joins the two trees and flattens them in one walk.
#[inline]
pub fn unite(parents: &mut [u32], mut a: usize, mut b: usize) {
    while parents[a] != parents[b] {
        if parents[a] < parents[b] {
            std::mem::swap(&mut a, &mut b);
        }
        let next = parents[a] as usize;
        parents[a] = parents[b];
        a = next;
    }
}
