//! One sentence for each beat, with this board's numbers in it.

use super::Layers;
use super::study::{MOST_CHOOSABLE, MOST_NODES, MOST_SEARCHED, Study};
use crate::lesson::{Beat, Topic};
use crate::text::say;
use crate::text::words::FloodWords;

pub fn narrate(study: &Study, chosen: Option<&Layers>, beat: Beat, words: &FloodWords) -> String {
    let (answer, regions) = (study.solved.answer, study.region_count());
    let (row, column) = (study.center.row + 1, study.center.column + 1);
    match beat {
        Beat::Step(Topic::Regions, index) => {
            let cell = study.solved.regions.first_cell(index as u32);
            say!(
                words.region,
                row = cell.row + 1,
                column = cell.column + 1,
                region = index + 1,
                regions
            )
        }
        Beat::Step(Topic::Graph, 0) => say!(words.nodes, regions),
        Beat::Step(Topic::Graph, _) => match &study.diagram {
            Some(diagram) => say!(words.edges, edges = diagram.edges.len()),
            None => say!(words.graph_too_large, regions, limit = MOST_NODES),
        },
        Beat::Step(Topic::Search, index) => match study.costs().get(index) {
            None => say!(words.search_too_large, regions, limit = MOST_SEARCHED, answer),
            Some(cost) if index + 1 == regions => say!(words.search_last, cost, regions, answer),
            Some(cost) => {
                let best = study.costs()[..index].iter().fold(cost, Ord::min);
                say!(words.search, region = index + 1, cost, best)
            }
        },
        Beat::Step(Topic::Proof, 0) if answer == 0 => say!(words.nothing_to_prove),
        _ if answer == 0 => say!(words.one_colour),
        Beat::Step(Topic::Layers, 0) => say!(words.center, row, column, answer),
        Beat::Step(Topic::Layers, layer) => {
            let template = if layer == answer as usize { words.last_layer } else { words.layer };
            say!(template, layer, inner = layer - 1, count = study.layer_sizes[layer])
        }
        Beat::Step(Topic::Flips, index) => {
            let flip = index as u32 + 1;
            let colour = if study.layer_is_black(flip) { words.black } else { words.white };
            let template = if flip == answer { words.last_flip } else { words.flip };
            say!(template, flip, answer, row, column, colour, count = study.layer_sizes[index + 1])
        }
        Beat::Step(Topic::Proof, index) => match study.ruled_out_counts.get(index) {
            None => say!(words.lemma, answer, after = answer - 1),
            Some(count) => {
                let left: u32 = study.ruled_out_counts[index + 1..].iter().sum();
                say!(
                    if left == 0 { words.last_witness } else { words.witness },
                    witness = index + 1,
                    count,
                    answer,
                    left
                )
            }
        },
        Beat::Chosen => match chosen.map(|layers| layers.deepest) {
            None => say!(words.choice_too_large, regions, limit = MOST_CHOOSABLE),
            Some(cost) => {
                say!(if cost == answer { words.chosen_best } else { words.chosen }, cost, answer)
            }
        },
        _ => say!(words.opening, regions, answer),
    }
}
