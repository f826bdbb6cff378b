//! A drawing to egui's shapes.

use eframe::egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, pos2};
use kurbo::Point;
use lyon_tessellation::{self as lyon, FillOptions, FillTessellator, VertexBuffers, geometry_builder};

use super::atlas::Atlas;
use crate::drawing::{Colour, FillRule, Item, Primitive, flatten};

/// A mesh starts with room for this many glyphs.
const USUAL_GLYPHS: usize = 48;

pub fn colour(Colour([red, green, blue, alpha]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

pub fn pos(point: Point) -> Pos2 {
    pos2(point.x as f32, point.y as f32)
}

pub fn point(pos: Pos2) -> Point {
    Point::new(pos.x.into(), pos.y.into())
}

pub fn area(rect: Rect) -> kurbo::Rect {
    kurbo::Rect::from_points(point(rect.min), point(rect.max))
}

pub fn rect(area: kurbo::Rect) -> Rect {
    Rect::from_two_pos(pos(area.origin()), pos(Point::new(area.x1, area.y1)))
}

pub fn paint(painter: &Painter, atlas: &mut Atlas, drawing: &[Item]) {
    let scale = painter.pixels_per_point();
    let mut shapes = Vec::new();
    let mut glyphs = Mesh::default();
    let flush = |glyphs: &mut Mesh, shapes: &mut Vec<Shape>| {
        if !glyphs.is_empty() {
            shapes.push(std::mem::take(glyphs).into());
        }
    };
    flatten(drawing, &mut |primitive| {
        if let Primitive::Glyph { outline, at, size, spread, colour: ink } = primitive {
            let [size, spread, x, y] = [*size, *spread, at.x, at.y].map(|length| length * f64::from(scale));
            if let Some(sprite) = atlas.sprite(painter.ctx(), outline, Point::new(x, y), size, spread) {
                if sprite.texture != glyphs.texture_id {
                    flush(&mut glyphs, &mut shapes);
                    glyphs.texture_id = sprite.texture;
                }
                if glyphs.is_empty() {
                    glyphs.reserve_vertices(4 * USUAL_GLYPHS);
                    glyphs.reserve_triangles(2 * USUAL_GLYPHS);
                }
                glyphs.add_rect_with_uv(sprite.rect / scale, sprite.uv, colour(*ink));
                return;
            }
        }
        flush(&mut glyphs, &mut shapes);
        add_path(primitive, &mut shapes);
    });
    flush(&mut glyphs, &mut shapes);
    painter.extend(shapes);
}

fn add_path(primitive: &Primitive, shapes: &mut Vec<Shape>) {
    let positions = |points: &[Point]| points.iter().copied().map(pos).collect::<Vec<_>>();
    match primitive {
        Primitive::Fill { rings, rule: FillRule::Convex, colour: ink } => {
            shapes.extend(rings.iter().map(|ring| Shape::convex_polygon(positions(ring), colour(*ink), Stroke::NONE)));
        }
        Primitive::Fill { rings, rule, colour } => shapes.extend(fill(rings, *rule, *colour)),
        Primitive::Disc { centre, radius, colour: ink } => {
            shapes.push(Shape::circle_filled(pos(*centre), *radius as f32, colour(*ink)));
        }
        Primitive::Stroke { points, closed, width, dash, colour: ink } => {
            let stroke = Stroke::new(*width as f32, colour(*ink));
            match *dash {
                Some([on, off]) => Shape::dashed_line_many(&positions(points), stroke, on as f32, off as f32, shapes),
                None if *closed => shapes.push(Shape::closed_line(positions(points), stroke)),
                None => shapes.push(Shape::line(positions(points), stroke)),
            }
        }
        Primitive::Glyph { outline, at, size, colour, .. } => {
            let mut rings: Vec<Vec<Point>> = Vec::new();
            kurbo::flatten(&outline.path, 0.1 / size, |piece| {
                if matches!(piece, kurbo::PathEl::MoveTo(_)) {
                    rings.push(Vec::new());
                }
                if let (Some(ring), Some(end)) = (rings.last_mut(), piece.end_point()) {
                    ring.push(*at + end.to_vec2() * *size);
                }
            });
            shapes.extend(fill(&rings, FillRule::Winding, *colour));
        }
    }
}

/// egui fills only convex shapes, so any other is cut into triangles here.
fn fill(rings: &[Vec<Point>], rule: FillRule, ink: Colour) -> Option<Shape> {
    let mut path = lyon::path::Path::builder();
    for ring in rings {
        let points: Vec<_> = ring.iter().map(|p| lyon::math::point(p.x as f32, p.y as f32)).collect();
        path.add_polygon(lyon::path::Polygon { points: &points, closed: true });
    }
    let options = if rule == FillRule::Winding { FillOptions::non_zero() } else { FillOptions::even_odd() };
    let mut triangles = VertexBuffers::<lyon::math::Point, u32>::new();
    let mut output = geometry_builder::BuffersBuilder::new(&mut triangles, geometry_builder::Positions);
    FillTessellator::new().tessellate_path(&path.build(), &options, &mut output).ok()?;
    let mut mesh = Mesh { indices: triangles.indices, ..Mesh::default() };
    for vertex in triangles.vertices {
        mesh.colored_vertex(pos2(vertex.x, vertex.y), colour(ink));
    }
    Some(mesh.into())
}
