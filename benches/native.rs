//! Times the native build from bytes to answer. `benches/run.js` calls it, and prints the table.
//!
//! The argument is a file of input. Prints the answer, then the best seconds for the answer alone
//! and for the whole solution.

use paint_grid::{Board, input};
use std::hint::black_box;
use std::time::{Duration, Instant};

// The same as the command line's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn best_seconds(mut work: impl FnMut()) -> f64 {
    let began = Instant::now();
    let mut best = Duration::MAX;
    let mut runs = 0;
    while runs < 2 || began.elapsed() < Duration::from_secs(1) {
        let start = Instant::now();
        work();
        best = best.min(start.elapsed());
        runs += 1;
    }
    best.as_secs_f64()
}

fn main() {
    let Some(path) = std::env::args().skip(1).find(|argument| argument != "--bench") else {
        return eprintln!("`npm run bench` runs this, along with what it is compared with.");
    };
    let bytes = std::fs::read(path).expect("a readable file");
    let board =
        || -> Board { input::read_one(str::from_utf8(black_box(&bytes)).unwrap()).unwrap() };
    let mut answer = 0;
    let answering = best_seconds(|| answer = board().answer());
    let solving = best_seconds(|| drop(black_box(board().solve())));
    println!("{answer} {answering} {solving}");
}
