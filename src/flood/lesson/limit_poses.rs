//! The pictures of the chapter `limit`: the graph before one flip and after it, side by side. The
//! board goes with whichever of the two the sentence is about.

use super::FloodLesson;
use super::limit::LimitStep;
use crate::flood::picture::pose::{Fill, Look, Looks, Placing, Pose};
use crate::picture::{Legend, Pane, Swatch};
use crate::text::flood as words;

impl FloodLesson {
    pub(super) fn limit_pose(&self, step: LimitStep) -> Pose {
        let facts = &self.facts;
        let listed = |look: &dyn Fn(usize) -> Look| {
            let looks = (0..facts.region_count()).map(look).collect();
            Pose { favours: Pane::Graph, ..Pose::new(Looks::Listed(looks)) }
        };
        if step == LimitStep::Radii {
            let radius = |region: usize| self.after_flips()[region].radius;
            let lower = facts.solution.answer - 1;
            let look = |region| Look::tagged(radius(region)).accented_if(radius(region) == lower);
            let tags = (Swatch::Tag(lower), words::KEY_RADIUS_AFTER);
            let legend = Legend(vec![tags, (Swatch::Outline, words::KEY_LOWERS)]);
            return Pose { legend, ..listed(&look) };
        }

        let example = self.example();
        let flipped = example.flipped;
        let route = example.route(facts.graph());
        let start =
            if step == LimitStep::Nearer { example.nearer(facts.graph()) } else { example.start };
        let layers = facts.graph().search(start).layers;
        // After the flip, the flipped region stands for the whole blob.
        let leader = |region: usize| if example.in_blob[region] { flipped } else { region };
        let mut route_after: Vec<_> = route.iter().copied().map(leader).collect();
        route_after.dedup();

        let before = |region: usize| match step {
            LimitStep::Flip if example.in_blob[region] => {
                Look::LETTERED.accented_if(region == flipped)
            }
            LimitStep::Undone if route.contains(&region) => Look::at(layers[region]),
            LimitStep::Nearer => Look::at(layers[region]),
            _ => Look::FADED,
        };
        let after = |region: usize| {
            let look = match step {
                LimitStep::Flip if example.in_blob[region] => Look {
                    fill: Fill::Turned { is_black: !facts.is_black(flipped) },
                    ..Look::LETTERED
                },
                LimitStep::Flip => Look::FADED,
                LimitStep::After => Look::at(example.distances[region]),
                _ if route_after.contains(&leader(region)) => Look::at(example.distances[region]),
                _ => Look::FADED,
            };
            if leader(region) == region { look } else { Look { fill: look.fill, ..Look::PLAIN } }
        };
        let blob = [&[flipped], &facts.graph().touching[flipped][..]].concat();
        let with_blob = |look: &dyn Fn(usize) -> Look| Pose { blob: blob.clone(), ..listed(look) };
        let mut pair = [with_blob(&before), with_blob(&after)];
        pair[1].placing = Placing::Merged((0..facts.region_count()).map(leader).collect());
        let mut legend = Legend::of(Swatch::Tint, words::KEY_BLOB);
        if step != LimitStep::Flip {
            pair[1].routes.push(route_after.clone());
            legend.0.push((Swatch::Ramp, words::KEY_DISTANCE));
        }
        let is_undone = matches!(step, LimitStep::Undone | LimitStep::Nearer);
        if is_undone {
            let from_start = route.iter().copied().skip_while(|&region| region != start);
            pair[0].routes.push(from_start.collect());
        }
        let board = with_blob(if is_undone { &before } else { &after });
        Pose { pair: Some(Box::new(pair)), legend, ..board }
    }
}
