//! Points and rectangles, in CSS pixels.
//!
//! Pictures use only arithmetic and square roots, which give the same bits on every machine. That
//! is why the page and the command line write the same SVG.

pub type Point = glam::DVec2;

/// The number `share` of the way from `a` to `b`.
pub fn mix(a: f64, b: f64, share: f64) -> f64 {
    a * (1.0 - share) + b * share
}

/// Starts and stops gently. Takes anything, and gives 0 to 1.
pub fn ease(progress: f64) -> f64 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}

/// The point of a segment that is nearest to `point`.
pub fn nearest_on([from, to]: [Point; 2], point: Point) -> Point {
    let way = to - from;
    from + way * ((point - from).dot(way) / way.length_squared().max(1e-9)).clamp(0.0, 1.0)
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub const fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self { x, y, width, height }
    }

    pub fn right(self) -> f64 {
        self.x + self.width
    }

    pub fn bottom(self) -> f64 {
        self.y + self.height
    }

    /// The point that is these shares of the way across and down.
    pub fn at(self, across: f64, down: f64) -> Point {
        Point::new(self.x + across * self.width, self.y + down * self.height)
    }

    pub fn center(self) -> Point {
        self.at(0.5, 0.5)
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// Smaller by `margin` on every side, though never to nothing.
    pub fn inset(self, margin: f64) -> Self {
        let width = (self.width - 2.0 * margin).max(1.0);
        let height = (self.height - 2.0 * margin).max(1.0);
        Self::new(self.x + margin, self.y + margin, width, height)
    }

    pub fn around(center: Point, width: f64, height: f64) -> Self {
        Self::new(center.x - width / 2.0, center.y - height / 2.0, width, height)
    }

    pub fn mix(self, other: Self, share: f64) -> Self {
        let center = self.center().lerp(other.center(), share);
        let width = mix(self.width, other.width, share);
        Self::around(center, width, mix(self.height, other.height, share))
    }

    /// The point of this rectangle that is nearest to `point`.
    pub fn nearest(self, point: Point) -> Point {
        Point::new(point.x.clamp(self.x, self.right()), point.y.clamp(self.y, self.bottom()))
    }

    /// Takes a strip off the top, and returns it.
    pub fn cut_top(&mut self, height: f64) -> Self {
        let strip = Self { height, ..*self };
        self.y += height;
        self.height = (self.height - height).max(1.0);
        strip
    }

    pub fn cut_bottom(&mut self, height: f64) -> Self {
        self.height = (self.height - height).max(1.0);
        Self { y: self.bottom(), height, ..*self }
    }

    pub fn cut_left(&mut self, width: f64) -> Self {
        let strip = Self { width, ..*self };
        self.x += width;
        self.width = (self.width - width).max(1.0);
        strip
    }

    /// The four strips that make a border of `width` just outside this rectangle.
    pub fn border(self, width: f64) -> Vec<Self> {
        let outer = self.inset(-width);
        vec![
            Self { height: width, ..outer },
            Self { y: self.bottom(), height: width, ..outer },
            Self { x: outer.x, width, ..self },
            Self { x: self.right(), width, ..self },
        ]
    }
}
