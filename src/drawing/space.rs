//! What makes a figure in space readable: its floor and axes, lines that drop to the floor, and paler hidden lines.

use kurbo::{Line, Point, Rect, Vec2 as Offset};

use super::depth_order::{back_to_front, facing_normal};
use super::marks::Canvas;
use super::{FillRule, Item, Primitive, clip, grid, shapes};
use crate::figure::{Bounds3, Extent, Figure, Grip, Handle, Mark, Shape, Space, Viewpoint};
use crate::geometry::{self, Location, Vec2, Vec3};
use crate::text::{Hue, Text};
use crate::typeset::{TextBox, Typesetter};

/// How strongly a see-through face is coloured.
pub(super) const FACE_OPACITY: f64 = 0.16;
/// Only this many faces hide lines, and only this many marks are hidden or get a line to the floor.
const MAX_FACES: usize = 12;
pub(super) const MAX_MARKS: usize = 64;
/// A face with more corners than this hides nothing.
const MAX_CORNERS: usize = 16;
const AXES: [Vec3; 3] = [Vec3::new(1.0, 0.0, 0.0), Vec3::new(0.0, 1.0, 0.0), Vec3::new(0.0, 0.0, 1.0)];

pub(super) fn is_face(mark: &Mark) -> bool {
    let is_filled =
        matches!(mark.shape, Shape::Region { .. }) || (matches!(mark.shape, Shape::Polygon(_)) && mark.style.filled);
    is_filled && mark.in_space.len() > 2
}

/// How near a mark's middle is to the viewer.
pub(super) fn nearness(mark: &Mark, viewpoint: Viewpoint) -> f64 {
    let sum = mark.in_space.iter().fold(Vec3::ZERO, |sum, &point| sum + point);
    sum.dot(viewpoint.towards_viewer()) / mark.in_space.len().max(1) as f64
}

impl Canvas<'_> {
    fn seen(&self, viewpoint: Viewpoint, point: Vec3) -> Point {
        self.transform.page(viewpoint.project(point))
    }

    fn seen_line(&self, viewpoint: Viewpoint, from: Vec3, to: Vec3) -> Option<Line> {
        clip::segment(Line::new(self.seen(viewpoint, from), self.seen(viewpoint, to)), self.overdraw())
    }

    /// The grid on the floor.
    pub(super) fn floor(&self, Space { bounds: Bounds3 { min, max }, viewpoint }: Space) -> Vec<Item> {
        let theme = self.appearance.theme;
        let step = grid::line_step(self.transform.scale);
        // Where the floor is edge-on, the grid stands up to face the viewer.
        let facing = viewpoint.towards_viewer().components().iter().position(|part| part.abs() == 1.0).unwrap_or(2);
        let [first, second] = [1, 2].map(|later| AXES[(facing + later) % 3]);
        let lines = [[first, second], [second, first]].into_iter().flat_map(|[across, along]| {
            let places = grid::multiples(step, across.dot(min), across.dot(max));
            places.map(move |place| [min, max].map(|end| across * place + along * along.dot(end)))
        });
        let floor = lines.filter_map(|[from, to]| self.seen_line(viewpoint, from, to));
        let floor_colour = theme.grid().towards(theme.axis(), 0.3);
        floor.map(|line| shapes::line(line.p0, line.p1, 1.0, floor_colour)).collect()
    }

    pub(super) fn axes_in_space(&self, Space { bounds: Bounds3 { min, max }, viewpoint }: Space) -> Vec<Item> {
        let theme = self.appearance.theme;
        let axes =
            AXES.iter().filter_map(|&axis| self.seen_line(viewpoint, axis * axis.dot(min), axis * axis.dot(max)));
        axes.map(|line| shapes::line(line.p0, line.p1, 1.3, theme.axis().towards(theme.ink(Hue::Grey), 0.5))).collect()
    }

    /// The name at the end of each axis, which labels then keep clear of. An axis that points at the viewer has none.
    pub(super) fn name_axes(&mut self, Space { bounds, viewpoint }: Space, typesetter: &mut Typesetter) {
        let theme = self.appearance.theme;
        for (axis, name) in AXES.into_iter().zip(["x", "y", "z"]) {
            let Some(way) = page_direction(viewpoint, axis) else { continue };
            let text = typesetter.line(&Text::maths(name), 17.0, f64::INFINITY).cropped();
            let rect =
                Rect::from_center_size(self.seen(viewpoint, axis * axis.dot(bounds.max)) + way * 12.0, text.size);
            if self.area.contains_rect(rect) {
                self.drawing.extend(text.draw(rect.origin(), theme.ink(Hue::Grey), theme, None));
                self.obstacles.boxes.push(rect);
            }
        }
    }

    /// The numbers along the three axes.
    pub(super) fn numbers_in_space(
        &self,
        space: Space,
        figure: &Figure,
        typesetter: &mut Typesetter,
    ) -> Vec<(Rect, TextBox)> {
        let Space { bounds, viewpoint } = space;
        let mut numbers: Vec<(Rect, TextBox)> = Vec::new();
        for axis in AXES {
            let Some(way) = page_direction(viewpoint, axis) else { continue };
            let scale = self.transform.scale * viewpoint.project(axis).length();
            let step = grid::round_step(44.0 / scale, grid::line_step(self.transform.scale));
            // A number stands below its axis, or to the left of an upright one.
            let aside = if way.x.abs() < 0.3 { Offset::new(-12.0, 0.0) } else { way.turn_90() * 11.0 * way.x.signum() };
            for value in grid::multiples(step, axis.dot(bounds.min), axis.dot(bounds.max)).filter(|&value| value != 0.0)
            {
                let text = typesetter.text(&grid::axis_number(value, figure), 12.5, f64::INFINITY).cropped();
                // A number that has a unit is wider, and stands further from an upright axis.
                let for_a_unit = if aside.y == 0.0 { (text.size.width / 2.0 - 8.0).max(0.0) } else { 0.0 };
                let centre = self.seen(viewpoint, axis * value) + aside - Offset::new(for_a_unit, 0.0);
                let rect = Rect::from_center_size(centre, text.size);
                if self.area.contains_rect(rect)
                    && numbers.iter().all(|(other, _)| !other.inflate(3.0, 3.0).overlaps(rect))
                {
                    numbers.push((rect, text));
                }
            }
        }
        numbers
    }

    /// A dashed line from each point, each handle, and each named arrow that starts at the origin, straight to the floor.
    ///
    /// Where there is a handle, two more go across the floor to the axes, so that all three components can be read.
    pub(super) fn drop_lines(&mut self, figure: &Figure, viewpoint: Viewpoint) {
        for mark in figure.marks.iter().filter(|mark| !mark.style.faint).take(MAX_MARKS) {
            let is_dragged = |point: Vec3| {
                let is_there = |handle: &Handle| (handle.position() - viewpoint.project(point)).largest() < 1e-9;
                figure.handles.iter().any(|handle| matches!(handle.grip, Grip::Across { .. }) && is_there(handle))
            };
            let (tip, is_from_the_origin) = match (&mark.shape, mark.in_space.as_slice()) {
                (Shape::Point(_), &[at]) => (at, true),
                (Shape::Arrow { .. }, &[Vec3::ZERO, end] | &[end, Vec3::ZERO]) if mark.name.is_some() => (end, true),
                (Shape::Arrow { .. }, &[_, to]) if is_dragged(to) => (to, false),
                _ => continue,
            };
            let foot = Vec3::from(tip.floor());
            let on_the_axes = [Vec3::new(tip.x, 0.0, 0.0), Vec3::new(0.0, tip.y, 0.0)];
            let to_the_axes = on_the_axes.into_iter().filter(|_| is_from_the_origin && is_dragged(tip));
            let colour = self.colour(mark).faded(0.55);
            for line in
                to_the_axes.chain([tip]).filter_map(|end| self.seen_line(viewpoint, foot, end)).collect::<Vec<_>>()
            {
                let points = vec![line.p0, line.p1];
                let stroke = Primitive::Stroke { points, closed: false, width: 1.1, dash: Some([4.0, 3.5]), colour };
                self.drawing.extend((line.length() > 1.0).then_some(Item::Primitive(stroke)));
            }
            let foot = self.seen(viewpoint, foot);
            self.drawing.extend((tip.z != 0.0 && self.area.contains(foot)).then(|| shapes::disc(foot, 2.5, colour)));
        }
    }

    /// Colours the faces from back to front. A lone face, or one of very many, is left to colour itself.
    pub(super) fn fill_faces(&mut self, faces: &[&Mark], viewpoint: Viewpoint) {
        self.has_filled_faces =
            (2..=MAX_FACES).contains(&faces.len()) && faces.iter().all(|face| face.in_space.len() <= MAX_CORNERS);
        if self.has_filled_faces {
            let whole = faces.iter().map(|face| face.in_space.clone()).enumerate().collect();
            for (face, corners) in back_to_front(whole, viewpoint.towards_viewer()) {
                let points: Vec<Point> = corners.into_iter().map(|corner| self.seen(viewpoint, corner)).collect();
                self.fill(faces[face], &[&points], FillRule::EvenOdd, FACE_OPACITY);
            }
        }
    }

    /// Makes paler each part of a mark's lines that is behind one of the `faces`.
    pub(super) fn pale_hidden_parts(&mut self, mark: &Mark, faces: &[&Mark], viewpoint: Viewpoint) {
        let pieces: Vec<[Vec3; 2]> = match (&mark.shape, mark.in_space.as_slice()) {
            (Shape::Arrow { .. } | Shape::Line { extent: Extent::Segment, .. }, &[from, to]) => vec![[from, to]],
            (&Shape::Line { extent, .. }, &[from, to]) => {
                let far = (to - from).unit().unwrap_or_default() * (20.0 * self.area.width() / self.transform.scale);
                vec![[if extent == Extent::Ray { from } else { from - far }, from + far]]
            }
            (Shape::Polygon(_), corners @ [.., last]) if corners.len() <= MAX_CORNERS => {
                corners.array_windows().copied().chain([[*last, corners[0]]]).collect()
            }
            _ => return,
        };
        let paper = self.appearance.theme.paper();
        for face in faces.iter().filter(|face| face.id != mark.id && face.in_space.len() <= MAX_CORNERS).take(MAX_FACES)
        {
            let colour = paper.towards(self.colour(face), FACE_OPACITY).faded(0.6 * self.opacity(face));
            for [from, to] in pieces.iter().flat_map(|&piece| hidden_parts(piece, &face.in_space, viewpoint)) {
                let Some(line) = self.seen_line(viewpoint, from, to).filter(|line| line.length() > 1.0) else {
                    continue;
                };
                let is_head = matches!(mark.shape, Shape::Arrow { .. }) && (to - mark.in_space[1]).largest() < 1e-9;
                let head = super::arrows::parts(line, 1.0);
                if is_head {
                    let fill = Primitive::Fill { rings: vec![head.head.into()], rule: FillRule::Convex, colour };
                    self.drawing.push(Item::Primitive(fill));
                }
                self.drawing.push(shapes::line(line.p0, if is_head { head.shaft.p1 } else { line.p1 }, 3.6, colour));
            }
        }
    }
}

/// Which way an axis goes on the page, unless it nearly points at the viewer.
fn page_direction(viewpoint: Viewpoint, axis: Vec3) -> Option<Offset> {
    let seen = viewpoint.project(axis);
    (seen.length() > 0.2).then(|| Offset::new(seen.x, -seen.y).normalize())
}

/// The parts of a straight piece that a flat face hides from the viewer.
pub(super) fn hidden_parts([from, to]: [Vec3; 2], face: &[Vec3], viewpoint: Viewpoint) -> Vec<[Vec3; 2]> {
    let Some(normal) = facing_normal(face, viewpoint.towards_viewer()) else { return Vec::new() };
    let height = |point: Vec3| (point - face[0]).dot(normal);
    let outline: Vec<Vec2> = face.iter().map(|&corner| viewpoint.project(corner)).collect();
    let (start, way) = (viewpoint.project(from), viewpoint.project(to - from));
    // A piece can go out of sight only where it passes through the plane, or behind an edge.
    let at_edges =
        geometry::edges(&outline).map(|edge| (edge.start - start).cross(edge.vector()) / way.cross(edge.vector()));
    let through = height(from) / (height(from) - height(to));
    let mut shares: Vec<f64> =
        at_edges.chain([0.0, through, 1.0]).filter(|share| (0.0..=1.0).contains(share)).collect();
    shares.sort_by(f64::total_cmp);
    let at = |share: f64| from + (to - from) * share;
    let mut hidden: Vec<[Vec3; 2]> = Vec::new();
    for &[first, last] in shares.array_windows() {
        let middle = at(first.midpoint(last));
        if height(middle) < -1e-6 && geometry::locate(viewpoint.project(middle), &outline) == Some(Location::Inside) {
            match hidden.last_mut().filter(|before| before[1] == at(first)) {
                Some(before) => before[1] = at(last),
                None => hidden.push([at(first), at(last)]),
            }
        }
    }
    hidden
}
