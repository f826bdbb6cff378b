//! Finds a clear place for each label, near its own mark.
//!
//! A label has a list of candidate places, from the most natural outwards. Each has a cost for
//! what it would cover, and the cheapest wins. The place that it had before gets a discount.

use std::collections::HashMap;
use std::f64::consts::TAU;

use kurbo::{Line, ParamCurve, ParamCurveNearest, Point, Rect, Size, Vec2};

use super::clip;
use crate::figure::MarkId;

const COVERS_LABEL: f64 = 5_000.0;
const COVERS_DISC: f64 = 300.0;
/// Times the stroke's weight.
const COVERS_STROKE: f64 = 80.0;
const NEARER_ANOTHER: f64 = 14.0;
const STAYS_PUT: f64 = 13.0;
/// How far each ring of candidates is beyond the first, and what that costs.
const RINGS: [(f64, f64); 6] = [(0.0, 0.0), (14.0, 12.0), (34.0, 22.0), (60.0, 34.0), (100.0, 55.0), (160.0, 90.0)];
/// Past this many labels, the rest take their first candidate without a search.
const MAX_SEARCHED: usize = 80;

/// What a label belongs to.
#[derive(Clone, Copy, Debug)]
pub enum Anchor {
    Along(Line),
    /// A circle that the label stands outside, and the direction that suits the label best.
    Around {
        at: Point,
        radius: f64,
        towards: Vec2,
    },
    /// An angle's arc, with the heading of its middle and half its sweep.
    Wedge {
        at: Point,
        radius: f64,
        middle: f64,
        half: f64,
    },
    Centred(Point),
}

pub struct Request {
    pub id: MarkId,
    pub anchor: Anchor,
    pub size: Size,
    /// Where the label has been put by hand, measured from the anchor's foot.
    pub pin: Option<Vec2>,
}

/// What labels keep clear of.
#[derive(Default)]
pub struct Obstacles {
    /// The lines to keep clear of, each with its mark and its weight, which is 1 for a solid line.
    pub strokes: Vec<(Line, MarkId, f64)>,
    pub discs: Vec<(Point, f64)>,
    pub boxes: Vec<Rect>,
}

impl Obstacles {
    /// The cost of covering `rect`, which stops counting at `enough`.
    pub fn cost(&self, rect: Rect, enough: f64) -> f64 {
        // Labels that stood closer side by side would read as one word.
        let padded = rect.inflate(3.0, 3.0);
        let spaced = rect.inflate(10.0, 3.0);
        let boxes = self.boxes.iter().filter(|other| other.overlaps(spaced));
        let boxes = boxes.map(|other| COVERS_LABEL + other.intersect(spaced).area());
        let discs =
            self.discs.iter().filter(|&&(at, radius)| gap(rect, at).hypot2() < radius * radius).map(|_| COVERS_DISC);
        let crosses =
            |line: Line| Rect::from_points(line.p0, line.p1).overlaps(padded) && clip::segment(line, padded).is_some();
        let strokes = self.strokes.iter().filter(|s| crosses(s.0)).map(|s| COVERS_STROKE * s.2);
        let mut total = 0.0;
        for cost in boxes.chain(discs).chain(strokes) {
            total += cost;
            if total >= enough {
                break;
            }
        }
        total
    }

    /// Whether some other solid mark is clearly nearer to `rect` than `distance`.
    fn has_nearer(&self, rect: Rect, own: MarkId, distance: f64) -> bool {
        let centre = rect.center();
        let reach = (distance - 4.0).max(0.0);
        let mut others = self.strokes.iter().filter(|&&(_, id, weight)| id != own && weight >= 1.0);
        others.any(|(line, ..)| line.nearest(centre, 0.0).distance_sq < reach * reach)
    }
}

/// Where each label was, so that it can stay there, or glide when it has to move.
#[derive(Clone, Debug, Default)]
pub struct LabelMemory(HashMap<MarkId, Remembered>);

#[derive(Clone, Copy, Debug)]
struct Remembered {
    candidate: usize,
    centre: Point,
    /// How far the label still is from its place.
    lag: Vec2,
}

impl LabelMemory {
    pub fn is_moving(&self) -> bool {
        self.0.values().any(|label| label.lag != Vec2::ZERO)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Placed {
    pub rect: Rect,
    /// The line from the label to its mark, where it would not otherwise be clear which mark that is.
    pub leader: Option<Line>,
}

#[derive(Clone, Copy)]
struct Candidate {
    rect: Rect,
    /// The point of the mark that the label stands beside.
    foot: Point,
    cost: f64,
    far: bool,
}

/// Places labels in `area`. One that has moved keeps the share `label_lag` of its way still to go.
pub fn place(
    requests: &[Request],
    obstacles: &mut Obstacles,
    area: Rect,
    memory: &mut LabelMemory,
    label_lag: f64,
) -> Vec<Placed> {
    let before = std::mem::take(&mut memory.0);
    let feet = requests.iter().map(|request| request.anchor.foot().to_vec2());
    let middle = (feet.fold(Vec2::ZERO, |sum, foot| sum + foot) / requests.len().max(1) as f64).to_point();
    let mut order: Vec<usize> = (0..requests.len()).collect();
    let freedom = |index: usize| if requests[index].pin.is_some() { -1.0 } else { requests[index].anchor.freedom() };
    order.sort_by(|&a, &b| freedom(a).total_cmp(&freedom(b)));
    let mut placed = vec![Placed { rect: Rect::ZERO, leader: None }; requests.len()];
    for (rank, index) in order.into_iter().enumerate() {
        let request = &requests[index];
        if let Some(pin) = request.pin {
            placed[index] = pinned(request, pin, area);
            obstacles.boxes.push(placed[index].rect);
            continue;
        }
        let previous = before.get(&request.id);
        let search = Search { request, spots: request.anchor.spots(middle), area };
        let (candidate, chosen) = search.cheapest(obstacles, previous.map(|was| was.candidate), rank < MAX_SEARCHED);
        let lag = match previous {
            Some(was) if was.candidate != candidate => (was.centre - chosen.rect.center()) * label_lag,
            Some(was) if was.lag.length() > 0.5 => was.lag * label_lag,
            _ => Vec2::ZERO,
        };
        let rect = chosen.rect + lag;
        memory.0.insert(request.id, Remembered { candidate, centre: rect.center(), lag });
        let leader = (chosen.far || is_ambiguous(request, &chosen, obstacles)).then(|| leader(rect, chosen.foot));
        placed[index] = Placed { rect, leader: leader.flatten() };
        obstacles.boxes.push(chosen.rect);
    }
    placed
}

fn pinned(request: &Request, pin: Vec2, area: Rect) -> Placed {
    let rect = kept_in(area, request.anchor.foot() + pin, request.size);
    let (foot, reach) = match request.anchor {
        Anchor::Along(line) => (nearest(line, rect.center()), 0.0),
        Anchor::Around { at, radius, .. } => (at, radius),
        Anchor::Wedge { at, radius, middle, .. } => (at + Vec2::from_angle(middle) * radius, 0.0),
        Anchor::Centred(at) => (at, f64::INFINITY),
    };
    Placed { rect, leader: leader(rect, foot).filter(|_| gap(rect, foot).length() > reach + 24.0) }
}

/// The rectangle of this size whose centre is as near to `wanted` as the area allows.
fn kept_in(area: Rect, wanted: Point, size: Size) -> Rect {
    let room = area.inset(-4.0);
    let x = wanted.x.min(room.x1 - size.width / 2.0).max(room.x0 + size.width / 2.0);
    let y = wanted.y.min(room.y1 - size.height / 2.0).max(room.y0 + size.height / 2.0);
    Rect::from_center_size((x, y), size)
}

/// One label's candidates, which are its spots in each ring in turn.
struct Search<'a> {
    request: &'a Request,
    spots: Vec<(Point, Vec2, f64, f64)>,
    area: Rect,
}

impl Search<'_> {
    fn cheapest(&self, obstacles: &Obstacles, previous: Option<usize>, thorough: bool) -> (usize, Candidate) {
        let count = RINGS.len() * self.spots.len();
        // The place that it had is tried first, as that usually rules out most others at a glance.
        let previous = previous.filter(|&index| index < count && thorough);
        let mut best = (0, self.candidate(0));
        let mut lowest = f64::INFINITY;
        for (turn, index) in previous.into_iter().chain(0..count * usize::from(thorough)).enumerate() {
            let stays = previous.is_some() && turn == 0;
            if !stays && RINGS[index / self.spots.len()].1 >= lowest {
                break;
            }
            let candidate = self.candidate(index);
            let mut cost = candidate.cost - if stays { STAYS_PUT } else { 0.0 };
            if cost < lowest {
                cost += obstacles.cost(candidate.rect, lowest - cost);
            }
            if cost < lowest && is_ambiguous(self.request, &candidate, obstacles) {
                cost += NEARER_ANOTHER;
            }
            if cost < lowest {
                best = (index, candidate);
                lowest = cost;
            }
        }
        best
    }

    fn candidate(&self, index: usize) -> Candidate {
        let (out, ring_cost) = RINGS[index / self.spots.len()];
        let (foot, way, gap, cost) = self.spots[index % self.spots.len()];
        let size = self.request.size;
        let reach = (way.x.abs() * size.width + way.y.abs() * size.height) / 2.0;
        let wanted = foot + way * (gap + out + reach);
        let rect = kept_in(self.area, wanted, size);
        let pushed = wanted.distance_squared(rect.center()).sqrt();
        let far = out > 20.0 || (matches!(self.request.anchor, Anchor::Wedge { .. }) && cost + ring_cost >= 12.0);
        Candidate { rect, foot, cost: cost + ring_cost + pushed / 4.0, far }
    }
}

fn is_ambiguous(request: &Request, candidate: &Candidate, obstacles: &Obstacles) -> bool {
    // Every point lies on or beside some line, and an angle's label sits between its two arms.
    let Anchor::Along(line) = request.anchor else { return false };
    let centre = candidate.rect.center();
    obstacles.has_nearer(candidate.rect, request.id, nearest(line, centre).distance(centre))
}

fn leader(rect: Rect, foot: Point) -> Option<Line> {
    let edge = clip::segment(Line::new(foot, rect.center()), rect.inflate(3.0, 3.0))?.p0;
    (edge.distance(foot) > 5.0).then(|| Line::new(edge, foot))
}

impl Anchor {
    pub fn foot(self) -> Point {
        match self {
            Self::Along(line) => line.midpoint(),
            Self::Around { at, .. } | Self::Wedge { at, .. } | Self::Centred(at) => at,
        }
    }

    /// Labels with the least choice go first.
    fn freedom(self) -> f64 {
        match self {
            Self::Centred(_) => 0.0,
            Self::Around { .. } => 1.0,
            Self::Wedge { .. } => 90.0,
            Self::Along(line) => 2.0 + line.length(),
        }
    }

    /// Each point of the mark that a label may stand beside, the way out from it, the gap and the cost.
    fn spots(self, middle: Point) -> Vec<(Point, Vec2, f64, f64)> {
        let compass = |at: Point, radius: f64, best: Vec2, extra: f64| {
            (0..16).map(move |i| {
                let way = Vec2::from_angle(TAU * f64::from(i) / 16.0);
                (at + way * radius, way, 4.0, extra + 2.0 * (1.0 - way.dot(best)))
            })
        };
        match self {
            Self::Centred(at) => {
                [(at, Vec2::ZERO, 0.0, 0.0)].into_iter().chain(compass(at, 0.0, Vec2::ZERO, 4.0)).collect()
            }
            Self::Around { at, radius, towards } => compass(at, radius, towards, 0.0).collect(),
            Self::Wedge { at, radius, middle, half } => {
                let inside = [0.0, 10.0, 22.0, 36.0, 52.0].into_iter().flat_map(|out| {
                    [0.0, 0.45, -0.45].map(|turn: f64| {
                        let way = Vec2::from_angle(middle + turn * half);
                        (at + way * radius, way, 4.0 + out, out / 8.0 + turn.abs() * 4.0)
                    })
                });
                let way = Vec2::from_angle(middle);
                inside
                    .chain(compass(at + way * radius, 0.0, way, 15.0).map(|(at, way, _, cost)| (at, way, 19.0, cost)))
                    .collect()
            }
            Self::Along(line) => {
                let way = (line.p1 - line.p0).normalize();
                let beside = [0.5, 0.62, 0.38, 0.75, 0.25, 0.88, 0.12].into_iter().flat_map(|t: f64| {
                    [way.turn_90(), -way.turn_90()].map(|out| {
                        let inward = f64::from(out.dot(line.midpoint() - middle) < 0.0);
                        (line.eval(t), out, 8.0, (t - 0.5).abs() * 12.0 + 2.0 * inward)
                    })
                });
                beside.chain(compass(line.p1, 6.0, way, 7.0).step_by(2)).collect()
            }
        }
    }
}

fn nearest(line: Line, p: Point) -> Point {
    line.eval(line.nearest(p, 0.0).t)
}

/// How far a point is outside a rectangle, across and down.
fn gap(rect: Rect, p: Point) -> Vec2 {
    Vec2::new((rect.x0 - p.x).max(p.x - rect.x1).max(0.0), (rect.y0 - p.y).max(p.y - rect.y1).max(0.0))
}
