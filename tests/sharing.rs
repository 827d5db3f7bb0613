//! What each shape of file holds, which steps are told, and for how long.

mod frames;
mod support;

use frames::texts_in;
use paint_grid::export::{Animation, Encoder, Shape, Still, Storyboard, filmstrip, svg};
use paint_grid::figure::Key;
use paint_grid::picture::{Frame, Mark, Rect};

const FLOOD: &str = "XXXXOOXXXX/OOOOXXOOOO/OXXOXXOXXO/OXXOXXOXXO/OOOOXXOOOO/XXXXOOXXXX";
const PAINTER: &str = "..R.B.R.B../...G...G.../R.B.R.B.R.B/.G.......G./B.R.B.R.B..";

fn lesson(board: &str, keys: &[(Key, &str)], shape: Shape) -> Storyboard {
    let keys = [&[(Key::Chapters, "all")], keys].concat();
    Storyboard::new(support::figure(board, &keys), shape)
}

fn every_still(shape: Shape) -> impl Iterator<Item = Still> {
    let scenes = [FLOOD, PAINTER].into_iter().flat_map(|board| [(board, "en"), (board, "zh")]);
    scenes.flat_map(move |(board, language)| {
        let storyboard = lesson(board, &[(Key::Lang, language)], shape);
        let mut stills = vec![filmstrip(&storyboard)];
        stills.extend(storyboard.told_steps.iter().map(|&step| storyboard.still(step)));
        stills
    })
}

#[test]
fn a_slide_is_1920_by_1080_even_with_a_long_caption() {
    let wordy = lesson(FLOOD, &[(Key::Caption, &"many words ".repeat(60))], Shape::Slide).still(1);
    let page = Rect::new(0.0, 0.0, wordy.width, wordy.height);
    let texts = texts_in(&wordy.frame);
    assert!(texts.iter().all(|text| page.contains(text.area.at(1.0, 1.0))));
    assert_eq!(texts.iter().map(|text| text.text.matches("many").count()).sum::<usize>(), 60);
    for still in every_still(Shape::Slide).chain([wordy]) {
        let file = String::from_utf8(svg::still(&still, Shape::Slide)).unwrap();
        assert!(file.contains("width=\"1920\" height=\"1080\""), "{}", &file[..99]);
    }
}

#[test]
fn type_can_be_read_in_a_phones_column() {
    for Still { frame, width, .. } in every_still(Shape::Phone) {
        let sizes = frame.marks.iter().filter_map(|mark| match mark {
            Mark::Text { size, .. } => Some(size * 345.0 / width),
            _ => None,
        });
        let sizes = Vec::from_iter(sizes);
        assert!(sizes.iter().all(|&size| size >= 9.0), "{sizes:?}");
        // The title is written last, after the sentence.
        assert!(sizes[sizes.len() - 2] >= 13.0, "{sizes:?}");
    }
}

#[test]
fn a_filmstrip_has_every_key_step_and_every_caption() {
    let captions = Vec::from_iter((0..14).map(|step| format!("Mine{step}")));
    let storyboard = lesson(FLOOD, &[(Key::Caption, &captions.join("|"))], Shape::Wide);
    let texts = texts_in(&filmstrip(&storyboard).frame);
    assert!(captions.iter().all(|caption| texts.iter().any(|text| text.text == *caption)));
    let told = &storyboard.told_steps;
    assert!(storyboard.timeline().key_steps().iter().all(|step| told.contains(step)));
    assert!(told.len() < storyboard.timeline().steps());
}

/// A format that is one line for each frame: how long it stays, and the end of its sentence.
struct Log(String);

impl Encoder for Log {
    fn add(&mut self, frame: Frame, hundredths: u32) {
        let words = texts_in(&frame).into_iter().nth_back(1).unwrap().text;
        self.0 += &format!("{hundredths} {words}\n");
    }

    fn size(&self) -> usize {
        0
    }

    fn finish(self: Box<Self>) -> Vec<u8> {
        self.0.into_bytes()
    }
}

#[test]
fn an_animation_waits_for_its_reader_and_longest_at_the_end() {
    let caption = format!("Short|{}", "word ".repeat(32));
    let storyboard = lesson(FLOOD, &[(Key::Caption, &caption)], Shape::Wide);
    let log = Animation::new(storyboard, Box::new(|_| Box::new(Log(String::new())))).finish();
    let log = String::from_utf8(log).unwrap();
    let frames = Vec::from_iter(log.lines().map(|line| line.split_once(' ').unwrap()));
    let time = |run: &[(&str, &str)]| run.iter().map(|frame| frame.0.parse::<u32>().unwrap()).sum();
    let times: Vec<u32> = frames.chunk_by(|a, b| a.1 == b.1).map(time).collect();
    assert!(times[0] < 200 && times[1] > 500, "{times:?}");
    assert_eq!(times.last(), times.iter().max());
    assert!(log.contains("· · ·"));
}

#[test]
fn svg_keeps_to_what_other_programs_read() {
    let file = svg::animate(lesson(FLOOD, &[], Shape::Wide)).finish();
    let file = String::from_utf8(file).unwrap();
    let mut colors = file.split("=\"#").skip(1).map(|rest| rest.find('"'));
    assert!(colors.all(|digits| digits == Some(6)) && file.contains("-opacity="));
    assert!(!file.contains("h0") && !file.contains("visibility"));
    assert!(file.contains(" opacity=\"0\""));
}
