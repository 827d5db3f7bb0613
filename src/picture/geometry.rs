//! Points and rectangles, in CSS pixels.
//!
//! Pictures use only arithmetic and square roots, which give the same bits on every machine. That
//! is why the page and the command line write the same SVG.

/// The number `share` of the way from `a` to `b`.
pub fn mix(a: f64, b: f64, share: f64) -> f64 {
    a * (1.0 - share) + b * share
}

/// Starts and stops gently. Takes anything, and gives 0 to 1.
pub fn ease(progress: f64) -> f64 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn mix(self, other: Self, share: f64) -> Self {
        Self::new(mix(self.x, other.x, share), mix(self.y, other.y, share))
    }

    pub fn distance(self, other: Self) -> f64 {
        let (across, down) = (self.x - other.x, self.y - other.y);
        (across * across + down * down).sqrt()
    }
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
        let (width, height) = (self.width - 2.0 * margin, self.height - 2.0 * margin);
        Self::new(self.x + margin, self.y + margin, width.max(1.0), height.max(1.0))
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
