//! Shares text that is too long for one page among several.

use kurbo::{Rect, Vec2};

use super::{PlacedRun, TextBox};

/// A part that takes less than this share of a page goes whole to the next one, and is not cut.
const KEPT_WHOLE: f64 = 0.45;

/// Pages of this `height`, each with its parts in order and a `gap` between them. There is always at least one.
///
/// Each part has a tag, which goes with every piece of it.
pub fn paginate<T: Clone>(parts: Vec<(T, TextBox)>, gap: f64, height: f64) -> Vec<Vec<(T, TextBox)>> {
    let mut pages = Vec::new();
    let mut page = Vec::new();
    let mut used = 0.0;
    for (tag, mut part) in parts {
        while used + part.size.height > height + 0.01 {
            let may_be_cut = page.is_empty() || part.size.height > KEPT_WHOLE * height;
            match part.last_break_above(height - used).filter(|_| may_be_cut) {
                Some(cut) => page.push((tag.clone(), part.take_above(cut))),
                // One line is taller than a page, as a very large matrix may be.
                None if page.is_empty() => {
                    part.scale(height.max(1.0) / part.size.height);
                    break;
                }
                None => {}
            }
            pages.push(std::mem::take(&mut page));
            used = 0.0;
        }
        used += part.size.height + gap;
        page.push((tag, part));
    }
    pages.push(page);
    pages
}

impl PlacedRun {
    fn top_and_bottom(&self) -> (f64, f64) {
        (self.origin.y - self.run.ascent * self.size, self.origin.y + self.run.descent * self.size)
    }
}

impl TextBox {
    /// The lowest place above `limit` that has text on both sides and cuts through none.
    fn last_break_above(&self, limit: f64) -> Option<f64> {
        let mut extents: Vec<(f64, f64)> = self.runs.iter().map(PlacedRun::top_and_bottom).collect();
        extents.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut lowest = extents.first()?.1;
        let mut found = None;
        for (top, bottom) in extents {
            if top > lowest {
                // A table's rule stays under its row.
                let rule = self.rules.iter().find(|rule| rule.y0 >= lowest && rule.y1 <= top);
                let cut = rule.map_or(f64::midpoint(lowest, top), |rule| rule.y1);
                if cut > limit {
                    break;
                }
                found = Some(cut);
            }
            lowest = lowest.max(bottom);
        }
        found
    }

    /// Takes away what is above `cut`, and moves the rest up.
    fn take_above(&mut self, cut: f64) -> Self {
        let (above, below): (Vec<PlacedRun>, _) =
            std::mem::take(&mut self.runs).into_iter().partition(|run| run.top_and_bottom().0 < cut);
        let rules_above =
            self.rules.iter().filter(|rule| rule.y0 < cut).map(|rule| Rect { y1: rule.y1.min(cut), ..*rule });
        let head =
            Self { runs: above, rules: rules_above.collect(), size: (self.size.width, cut).into(), is_cropped: false };
        let up = Vec2::new(0.0, -cut);
        self.runs = below.into_iter().map(|run| PlacedRun { origin: run.origin + up, ..run }).collect();
        self.rules = self
            .rules
            .iter()
            .filter(|rule| rule.y1 > cut)
            .map(|rule| Rect { y0: rule.y0.max(cut), ..*rule } + up)
            .collect();
        self.size.height -= cut;
        head
    }

    fn scale(&mut self, factor: f64) {
        for run in &mut self.runs {
            run.origin = (run.origin.to_vec2() * factor).to_point();
            run.size *= factor;
        }
        self.rules.iter_mut().for_each(|rule| *rule = rule.scale_from_origin(factor));
        self.size *= factor;
    }
}
