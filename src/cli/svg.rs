//! `paint-grid svg`: one scene as a picture. Each flag is the element's attribute of that name.

use super::numbers::number_in;
use super::output::{Output, complain};
use super::reading::{decode, read_bytes};
use clap::Args;
use paint_grid::export::{Format, Shape, Storyboard, filmstrip, svg};
use paint_grid::figure::{Action, Figure, Key};
use paint_grid::input;
use paint_grid::text::Language;
use std::path::PathBuf;

#[derive(Args)]
pub struct Svg {
    /// Chapter names in the order wanted, or `all` [default: layers and flips, or strokes]
    #[arg(long)]
    chapters: Option<String>,
    /// Flood: the cell to start from in place of the centre, such as 1,1
    #[arg(long)]
    start: Option<String>,
    /// Moves to replay, such as "1,1 9,8" or "r1,1-3,3 b2,4"
    #[arg(long)]
    moves: Option<String>,
    /// Cells, or ways between two cells, to point at, such as "2,2 1,1-4,5"
    #[arg(long)]
    mark: Option<String>,
    /// Any of board, graph, answer, caption and rulers [default: all]
    #[arg(long)]
    show: Option<String>,
    /// Your own text in place of the narration, with | between steps
    #[arg(long, allow_hyphen_values = true)]
    caption: Option<String>,
    /// `try` replays the moves, whatever the chapters
    #[arg(long, value_parser = ["watch", "draw", "try"])]
    mode: Option<String>,
    #[arg(long, default_value = "light", value_parser = ["light", "dark"])]
    theme: String,
    /// A multiplier, from 0.1 to 16
    #[arg(long, default_value_t = 1.0, value_parser = |text: &str| number_in(text, 0.1..=16.0))]
    speed: f64,
    /// A still of this step, in place of the animation
    #[arg(long)]
    step: Option<usize>,
    /// The key steps together, in place of the animation
    #[arg(long, conflicts_with = "step")]
    filmstrip: bool,
    #[arg(long, default_value = "wide")]
    shape: Shape,
    #[command(flatten)]
    output: Output,
    /// One board. `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
}

pub fn draw(options: Svg, language: Language) -> Result<(), String> {
    let storyboard = Storyboard::new(figure(&options, language)?, options.shape);
    let file = if options.step.is_some() {
        svg::still(&storyboard.still(storyboard.figure.step()), options.shape)
    } else if options.filmstrip {
        svg::still(&filmstrip(&storyboard), options.shape)
    } else {
        let file = svg::animate(storyboard).finish();
        if let Some(warning) = options.shape.size_warning(file.len(), language) {
            complain(&warning);
        }
        file
    };
    options.output.write(file)
}

fn figure(options: &Svg, language: Language) -> Result<Figure, String> {
    let bytes = read_bytes(&options.file, language)?;
    let board = input::read_one(&decode(&bytes)).map_err(|error| error.message(language))?;
    Format::Svg
        .check(options.shape, board.size())
        .map_err(|message| message.of(language).to_owned())?;
    let mut figure = Figure::default();
    figure.apply(Action::Open(board));
    for (key, text) in [
        (Key::Lang, Some(language.code())),
        (Key::Speed, Some(&options.speed.to_string())),
        (Key::Chapters, options.chapters.as_deref()),
        (Key::Start, options.start.as_deref()),
        (Key::Moves, options.moves.as_deref()),
        (Key::Mark, options.mark.as_deref()),
        (Key::Show, options.show.as_deref()),
        (Key::Caption, options.caption.as_deref()),
        (Key::Mode, options.mode.as_deref()),
        (Key::Theme, Some(options.theme.as_str())),
        (Key::Step, options.step.map(|step| step.to_string()).as_deref()),
    ] {
        figure.apply(Action::Set(key, text.map(String::from)));
    }
    figure.finish_jobs();
    let Some(lesson) = figure.lesson() else {
        let fault = figure.fault().expect("only a fault keeps a solved board from its lesson");
        return Err(fault.message.of(language).into());
    };
    // A page skips an unknown chapter. Here the author can correct it, so it is an error.
    lesson.contents().check(options.chapters.as_deref().unwrap_or_default(), language)?;
    Ok(figure)
}
