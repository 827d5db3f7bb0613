//! Proves what the page says of its levels, on the very boards and captions that it loads.

mod reference;

use paint_grid::check::Mistake;
use reference::*;

fn levels() -> Vec<serde_json::Value> {
    serde_json::from_str(include_str!("../www/shared/levels.json")).unwrap()
}

fn entry(name: &str) -> serde_json::Value {
    levels().into_iter().find(|level| level["name"] == name).expect(name)
}

fn field(name: &str, key: &str) -> String {
    entry(name)[key].as_str().expect(key).into()
}

fn numbers_in(text: &str) -> Vec<u32> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
}

struct Level {
    name: &'static str,
    rows: Rows,
    graph: RegionGraph,
}

impl Level {
    fn named(name: &'static str) -> Self {
        let rows: Rows = field(name, "board").split('/').map(Vec::from).collect();
        Self { name, graph: RegionGraph::new(&rows), rows }
    }

    #[track_caller]
    fn assert_caption_has(&self, numbers: &[u32]) {
        for caption in entry(self.name)["caption"].as_object().unwrap().values() {
            let caption = caption.as_str().unwrap();
            assert_eq!(numbers_in(caption), numbers, "{caption}");
        }
    }

    /// The cells in the level's `start` or `mark`, which the worksheet's key draws.
    fn places(&self, key: &str) -> Vec<Place> {
        let numbers = numbers_in(&field(self.name, key));
        numbers.chunks(2).map(|pair| (pair[0] as usize - 1, pair[1] as usize - 1)).collect()
    }

    fn region(&self, (row, column): Place) -> usize {
        self.graph.label[row][column]
    }

    fn start(&self) -> usize {
        self.region(self.places("start")[0])
    }

    fn regions(&self) -> std::ops::Range<usize> {
        0..self.graph.touching.len()
    }

    fn area(&self, region: usize) -> usize {
        self.graph.label.iter().flatten().filter(|&&label| label == region).count()
    }

    fn neighbours(&self, region: usize) -> u32 {
        self.graph.touching[region].len() as u32
    }

    fn cost(&self, start: usize) -> u32 {
        self.graph.distances(start).into_iter().max().unwrap()
    }

    fn flips(&self) -> u32 {
        self.graph.radius_and_center().0
    }

    fn best_starts(&self) -> Vec<usize> {
        self.regions().filter(|&region| self.cost(region) == self.flips()).collect()
    }

    fn right_first_flips(&self) -> Vec<usize> {
        let left_after =
            |place| RegionGraph::new(&flipped(&self.rows, place)).radius_and_center().0;
        self.regions().filter(|&it| left_after(self.graph.first_cells[it]) < self.flips()).collect()
    }

    /// The steps between the two marked regions, than which no two are farther apart.
    fn marked_diameter(&self) -> u32 {
        let ends = self.places("mark");
        let steps = self.graph.distances(self.region(ends[0]))[self.region(ends[1])];
        assert_eq!(self.regions().map(|region| self.cost(region)).max(), Some(steps));
        steps
    }

    fn strokes(&self) -> u32 {
        painter_strokes(&self.rows).len() as u32
    }

    /// What the catalogue's wrong solver says, which must not be the answer.
    fn misled_by(&self, mistake: &str) -> u32 {
        let board = board_of(&self.rows);
        let wrong = Mistake::named(mistake).unwrap().answer(&board).unwrap() as u32;
        assert_ne!(wrong, board.answer());
        wrong
    }
}

#[test]
fn every_level_has_a_test_here() {
    for level in levels() {
        assert!(
            include_str!("levels.rs").contains(&format!("named({})", level["name"])),
            "{level}"
        );
    }
}

#[test]
fn at_most_a_third_of_the_opening_boards_first_flips_are_right() {
    assert_eq!(levels()[0]["name"], "owl");
    let owl = Level::named("owl");
    assert!(3 * owl.right_first_flips().len() <= owl.regions().len());
}

#[test]
fn the_owls_largest_regions_lose_to_its_beak() {
    let owl = Level::named("owl");
    let wrong = owl.misled_by("largest-start");
    let largest = owl.area(owl.start());
    assert!(owl.regions().all(|region| owl.area(region) <= largest));
    for region in owl.regions().filter(|&region| owl.area(region) == largest) {
        assert_eq!(owl.cost(region), wrong);
        assert!(!owl.right_first_flips().contains(&region));
    }
    let beak = owl.region((5, 4));
    assert_eq!(owl.area(beak), 4);
    assert_eq!(owl.best_starts(), [beak]);
    owl.assert_caption_has(&[wrong, owl.flips()]);
}

#[test]
fn the_buttons_black_rings_are_rarer_in_regions_and_in_cells() {
    let buttons = Level::named("buttons");
    let rings = buttons.places("mark");
    let cells = buttons.rows.concat();
    assert!(2 * cells.iter().filter(|&&cell| cell == b'X').count() < cells.len());
    assert!(2 * rings.len() < buttons.regions().len());
    let after = rings.iter().fold(buttons.rows.clone(), |rows, &ring| flipped(&rows, ring));
    assert!(!after.concat().contains(&b'X'));
    assert_eq!(buttons.misled_by("rarer-colour"), rings.len() as u32);
    buttons.assert_caption_has(&[rings.len() as u32, buttons.flips()]);
}

#[test]
fn the_moths_corner_is_a_wrong_start() {
    let moth = Level::named("moth");
    assert_eq!(moth.places("start"), [(0, 0)]);
    assert!(!moth.right_first_flips().contains(&moth.start()));
    moth.assert_caption_has(&[moth.misled_by("top-left-start"), moth.flips()]);
}

#[test]
fn the_targets_best_start_is_halfway_out() {
    let target = Level::named("target");
    let middle = target.rows.len() / 2;
    assert_eq!(target.places("start"), [(middle, middle)]);
    assert_eq!(target.best_starts(), [target.region((middle, middle / 2))]);
    assert!(!target.right_first_flips().contains(&target.start()));
    target.assert_caption_has(&[target.cost(target.start()), target.flips()]);
}

#[test]
fn the_hourglass_is_not_joined_at_corners() {
    let hourglass = Level::named("hourglass");
    hourglass.assert_caption_has(&[hourglass.misled_by("diagonal-neighbours"), hourglass.flips()]);
}

#[test]
fn the_castles_greediest_flip_is_wrong() {
    let castle = Level::named("castle");
    let greedy = castle.start();
    let most = castle.neighbours(greedy);
    assert!(castle.regions().all(|region| region == greedy || castle.neighbours(region) < most));
    assert!(!castle.right_first_flips().contains(&greedy));
    let [best] = castle.best_starts()[..] else { panic!("there is one best start") };
    castle.assert_caption_has(&[
        most,
        castle.cost(greedy),
        castle.neighbours(best),
        castle.flips(),
    ]);
}

#[test]
fn the_streets_best_start_is_halfway_between_the_farthest_two() {
    let streets = Level::named("streets");
    let diameter = streets.marked_diameter();
    assert_eq!(streets.misled_by("diameter"), diameter);
    assert_eq!(2 * streets.flips(), diameter);
    streets.assert_caption_has(&[diameter, streets.flips()]);
}

#[test]
fn the_pinwheel_takes_more_than_half_its_diameter() {
    let pinwheel = Level::named("pinwheel");
    let half = pinwheel.misled_by("half-diameter");
    assert!(pinwheel.regions().all(|region| pinwheel.cost(region) > half));
    pinwheel.assert_caption_has(&[pinwheel.marked_diameter(), half, pinwheel.flips()]);
}

#[test]
fn the_crossings_green_stops_no_stroke() {
    let crossings = Level::named("crossings");
    crossings.assert_caption_has(&[crossings.misled_by("green-ignored"), crossings.strokes()]);
}

#[test]
fn the_firs_strokes_begin_in_pairs_on_green() {
    let fir = Level::named("fir");
    let tips = fir.places("mark");
    let mut beginnings: Vec<_> = painter_strokes(&fir.rows).iter().map(|it| it.1).collect();
    beginnings.dedup();
    assert_eq!(beginnings, tips);
    assert!(tips.iter().all(|&(row, column)| fir.rows[row][column] == b'G'));
    fir.assert_caption_has(&[fir.misled_by("green-once"), fir.strokes()]);
}

#[test]
fn the_knots_diagonals_are_broken_where_they_pass_under() {
    let knot = Level::named("knot");
    knot.assert_caption_has(&[knot.misled_by("one-stroke-a-diagonal"), knot.strokes()]);
}

#[test]
fn the_kites_colours_run_the_wrong_way() {
    let kite = Level::named("kite");
    kite.assert_caption_has(&[kite.misled_by("directions-swapped"), kite.strokes()]);
}
