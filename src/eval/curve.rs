//! The graph of `y = …`, as paths that break where it has no value or jumps.

use crate::expr::{Env, Expr, Name, Outcome, Value};
use crate::figure::Shape;
use crate::geometry::{Vec2, Vector};
use crate::lesson::drawn_quantities::x_of_curve;

/// A graph is worked out at the ends of this many equal pieces.
const PIECES: u32 = 360;
/// A piece is halved this often to find where the graph ends in it, or whether it jumps there.
const HALVINGS: usize = 20;

struct Graph<'a> {
    height: &'a Expr,
    x: Name,
    /// How much of the formula's `x` one square stands for.
    scale: f64,
    env: &'a mut Env,
}

pub fn paths(height: &Expr, [first, last]: [f64; 2], env: &mut Env) -> Outcome<Vec<Shape<Vector>>> {
    let scale = x_of_curve(height).map_or(1.0, |x| env.scale_of(x));
    let mut graph = Graph { height, x: "x".into(), scale, env };
    let width = (last - first) / f64::from(PIECES);
    let mut paths: Vec<Vec<Vec2>> = vec![Vec::new()];
    let mut before: Option<Vec2> = None;
    for piece in 0..=PIECES {
        let x = first + width * f64::from(piece);
        let point = graph.at(x).ok();
        let (ending, starting) = match (before, point) {
            (Some(before), None) => (Some(graph.end_between(before, x)), None),
            (None, Some(point)) if piece > 0 => (None, Some(graph.end_between(point, x - width))),
            (Some(before), Some(point)) if (point.y - before.y).abs() > 4.0 * width.abs() => {
                graph.jump(before, point).unzip()
            }
            _ => (None, None),
        };
        if let (Some(ending), Some(path)) = (ending, paths.last_mut()) {
            path.push(ending);
            paths.push(Vec::new());
        }
        paths.last_mut().into_iter().for_each(|path| path.extend(starting.into_iter().chain(point)));
        before = point;
    }
    paths.retain(|path| path.len() > 1);
    // A graph that is nowhere gives the reason, and so does one that has used up the count of operations.
    if paths.is_empty() {
        graph.at(first)?;
    }
    env.spend(0)?;
    Ok(paths.into_iter().map(|path| Shape::Path(path.into_iter().map(Vector::from).collect())).collect())
}

impl Graph<'_> {
    fn at(&mut self, x: f64) -> Outcome<Vec2> {
        Ok(Vec2::new(x, self.env.eval_where(&self.x, Value::Number(x * self.scale), self.height)?.number()?))
    }

    /// The last point of the graph on the way from one of its points to an x where it has none.
    fn end_between(&mut self, mut inside: Vec2, mut outside: f64) -> Vec2 {
        for _ in 0..HALVINGS {
            let middle = inside.x.midpoint(outside);
            match self.at(middle) {
                Ok(point) => inside = point,
                Err(_) => outside = middle,
            }
        }
        inside
    }

    /// The two sides of a jump between these points, if there is one. A graph that is only steep has none.
    fn jump(&mut self, mut left: Vec2, mut right: Vec2) -> Option<(Vec2, Vec2)> {
        let rise = (right.y - left.y).abs();
        for _ in 0..HALVINGS {
            let Ok(middle) = self.at(left.x.midpoint(right.x)) else { break };
            if (middle.y - left.y).abs() > (right.y - middle.y).abs() {
                right = middle;
            } else {
                left = middle;
            }
            if (right.y - left.y).abs() < rise / 4.0 {
                return None;
            }
        }
        Some((left, right))
    }
}
