//! The marks that show where a state has been.

use crate::eval::Times;
use crate::expr::{Env, Expr, Outcome};
use crate::figure::Shape;
use crate::geometry::Vector;
use crate::lesson::mark_rule::TrailForm;
use crate::locale::Message;

/// In a step that plays for ever, a trail that does not say shows this many seconds.
const USUAL_SECONDS: f64 = 2.0;
/// A strobe keeps this many of its latest flashes.
const MAX_FLASHES: f64 = 200.0;
/// A move is a jump to a new place if it is this many times as long as both the one before and the one after.
const JUMP: f64 = 8.0;

pub fn trail_shapes(
    state: &Expr,
    form: &TrailForm,
    Times { now, end, is_endless }: Times,
    env: &mut Env,
) -> Outcome<Vec<Shape<Vector>>> {
    env.eval(state)?;
    let (history, name) = env.history.clone().zip(state.name()).ok_or(Message::NoValue)?;
    let scale = env.scale_of(state);
    let drawn = |places: Vec<Vector>| places.into_iter().map(move |place| place.map(|component| component / scale));
    let mut number = |expr: &Expr| -> Outcome<f64> { Ok(env.eval(expr)?.number()?) };
    let times = match form {
        TrailForm::Whole => [0.0, end.max(now)],
        TrailForm::SoFar(Some(seconds)) => [(now - number(seconds)?).clamp(0.0, now), now],
        TrailForm::SoFar(None) if is_endless => [(now - USUAL_SECONDS).max(0.0), now],
        TrailForm::SoFar(None) => [0.0, now],
        TrailForm::Strobe { every, radius } => {
            let every = Some(number(every)?).filter(|&gap| gap >= 1e-3).ok_or(Message::StrobeTooFast)?;
            let radius = radius.as_ref().map(number).transpose()?;
            let flash = |centre| match radius {
                Some(radius) if radius < 0.0 => Err(Message::NegativeCircle.into()),
                Some(radius) => Ok(Shape::Circle { centre, radius }),
                None => Ok(Shape::Point(centre)),
            };
            let places = history.places(name, [(now - MAX_FLASHES * every).max(0.0), now], Some(every))?;
            return drawn(places).map(flash).collect();
        }
    };
    let places: Vec<Vector> = drawn(history.places(name, times, None)?).collect();
    env.spend(places.len())?;
    Ok(without_jumps(&places).into_iter().map(Shape::Path).collect())
}

/// Cuts a trail wherever its state has been put somewhere else, as a ball is when it is served again.
fn without_jumps(places: &[Vector]) -> Vec<Vec<Vector>> {
    let moves: Vec<f64> = places.array_windows().map(|&[from, to]| (to - from).length()).collect();
    let is_a_jump = |index: usize| {
        let neighbours = [index.checked_sub(1), Some(index + 1)].into_iter().filter_map(|other| moves.get(other?));
        neighbours.copied().reduce(f64::max).is_some_and(|usual| moves[index] > JUMP * usual)
    };
    let mut pieces = vec![Vec::new()];
    for (index, &place) in places.iter().enumerate() {
        pieces.extend((index > 0 && is_a_jump(index - 1)).then(Vec::new));
        pieces.last_mut().into_iter().for_each(|piece| piece.push(place));
    }
    pieces.retain(|piece| piece.iter().any(|&place| place != piece[0]));
    pieces
}
