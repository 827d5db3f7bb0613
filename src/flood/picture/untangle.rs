//! Places the dots of a graph in a square of side 1, so that its edges do not cross.
//!
//! Each dot has a *home*: the middle of its region. A dot is in *trouble* if one of its edges crosses
//! another, or if a dot and an edge, or two dots, are too close to tell apart. Each round tries every
//! dot that is in trouble at each point of a grid, and moves it to the best. The other dots stay
//! where they are, so a small change to the board makes a small change to the picture.

use crate::picture::{Point, nearest_on};

const ROUNDS: usize = 8;
/// The grid has so many steps along each side.
const GRID_STEPS: u32 = 24;
/// How many comparisons the rounds may make between them, which keeps a brush quick.
const MOST_WORK: usize = 1_500_000;
/// What each kind of trouble counts for, at its worst.
const CROSSING: f64 = 12.0;
const CROWDING: f64 = 6.0;
/// What it counts for to be one spacing from home.
const STRAYING: f64 = 0.25;

struct Tangle<'a> {
    homes: &'a [Point],
    places: Vec<Point>,
    /// The part of the graph that is being worked on.
    dots: Vec<usize>,
    edges: Vec<[usize; 2]>,
    /// How far apart two dots should be. A dot and an edge should be half as far apart.
    spacing: f64,
    work: usize,
}

/// `dots` are the places in `homes` that are in use.
pub fn untangle(homes: &[Point], dots: &[usize], edges: &[[usize; 2]], spacing: f64) -> Vec<Point> {
    let places = homes.to_vec();
    let mut tangle =
        Tangle { homes, places, dots: Vec::new(), edges: Vec::new(), spacing, work: 0 };
    // A dot with one edge fits in anywhere, but would hold its neighbour back. So it comes later.
    let is_leaf = |dot: usize| edges.iter().filter(|ends| ends.contains(&dot)).count() == 1;
    for adds_leaves in [false, true] {
        for &dot in dots.iter().rev().filter(|&&dot| is_leaf(dot) == adds_leaves) {
            tangle.dots.insert(0, dot);
        }
        let is_in_use = |ends: &[usize; 2]| ends.iter().all(|end| tangle.dots.contains(end));
        tangle.edges = edges.iter().copied().filter(is_in_use).collect();
        tangle.settle();
    }
    tangle.places
}

impl Tangle<'_> {
    fn settle(&mut self) {
        self.work = 0;
        for _ in 0..ROUNDS {
            let before = self.places.clone();
            for index in 0..self.dots.len() {
                if self.work < MOST_WORK {
                    self.improve(self.dots[index]);
                }
            }
            if self.places == before {
                return;
            }
        }
    }

    fn improve(&mut self, dot: usize) {
        let home = self.homes[dot];
        let trouble = self.trouble(dot, self.places[dot], f64::MAX);
        let spacing = self.spacing;
        let straying = |place: Point| STRAYING * place.distance_squared(home) / (spacing * spacing);
        let mut least = trouble + straying(self.places[dot]);
        if least < 0.05 {
            return;
        }
        let steps = (0..=GRID_STEPS).map(|step| f64::from(step) / f64::from(GRID_STEPS));
        let grid = steps.clone().flat_map(|y| steps.clone().map(move |x| Point::new(x, y)));
        for place in std::iter::once(home).chain(grid) {
            // Of two equal places, the outer one wins. That keeps a symmetric board's graph symmetric.
            let cost = straying(place) - 1e-4 * (place.x - 0.5).abs();
            if cost < least {
                let cost = cost + self.trouble(dot, place, least - cost);
                if cost < least - 1e-9 {
                    least = cost;
                    self.places[dot] = place;
                }
            }
        }
    }

    /// The trouble that `dot` would be in at `place`. It stops counting once it is over `limit`.
    fn trouble(&mut self, dot: usize, place: Point, limit: f64) -> f64 {
        let Self { ref places, ref dots, ref edges, spacing, .. } = *self;
        let others = || dots.iter().copied().filter(|&other| other != dot);
        let far_edges = || edges.iter().filter(|ends| !ends.contains(&dot));
        let segment = |ends: &[usize; 2]| ends.map(|end| places[end]);

        let mut total: f64 = others().map(|other| crowding(place, places[other], spacing)).sum();
        self.work += dots.len();
        for ends in edges.iter().filter(|ends| ends.contains(&dot)) {
            if total > limit {
                return total;
            }
            let neighbour = if ends[0] == dot { ends[1] } else { ends[0] };
            let edge = [place, places[neighbour]];
            let crosses =
                |ends: &&[usize; 2]| !ends.contains(&neighbour) && cross(edge, segment(ends));
            total += CROSSING * far_edges().filter(crosses).count() as f64;
            for other in others().filter(|&other| other != neighbour) {
                total += crowding(places[other], nearest_on(edge, places[other]), spacing / 2.0);
            }
            self.work += dots.len() + edges.len();
        }
        let near_edges = far_edges()
            .map(|ends| crowding(place, nearest_on(segment(ends), place), spacing / 2.0));
        total + near_edges.sum::<f64>()
    }
}

/// 0 for points that are `gap` apart or more, rising smoothly as they come together.
fn crowding(a: Point, b: Point, gap: f64) -> f64 {
    let shortfall = (1.0 - a.distance_squared(b) / (gap * gap)).max(0.0);
    CROWDING * shortfall * shortfall
}

/// Two segments cross if the ends of each are on opposite sides of the other.
fn cross(a: [Point; 2], b: [Point; 2]) -> bool {
    let separates = |[from, to]: [Point; 2], ends: [Point; 2]| {
        let [first, second] = ends.map(|end| (to - from).perp_dot(end - from));
        first * second < 0.0
    };
    separates(a, b) && separates(b, a)
}
