//! Values as JSON.

use serde_json::{Value as Json, json};

use crate::expr::{Name, Value};
use crate::geometry::{Segment, Vec2};
use crate::lesson::model::Scene;
use crate::locale::Locale;
use crate::simulation::Stop;
use crate::units::Unit;

/// An angle is given in degrees.
pub fn value(of: &Value) -> Json {
    match of {
        Value::Number(x) | Value::Angle(x) => number(*x),
        Value::Vector(v) => v.components().map(number).collect(),
        Value::Boolean(truth) => json!(truth),
        Value::Word(word) => json!(**word),
        Value::Segment(s) => segment(s),
        Value::List(items) => items.iter().map(value).collect(),
        Value::Record(record) => {
            record.kind.parts.iter().zip(&record.parts).map(|(part, own)| (part.name.to_string(), value(own))).collect()
        }
        Value::Ball(ball) => {
            let launch = ball.launch();
            json!({
                "at": vector(launch.at),
                "velocity": vector(launch.velocity),
                "radius": number(launch.radius),
                "gravity": vector(launch.gravity),
                "bounce": number(launch.bounce),
                "walls": launch.walls.iter().map(segment).collect::<Json>(),
                "rest": number(launch.rest),
                "friction": number(launch.friction),
                "start": number(launch.start),
            })
        }
    }
}

/// Adds `"unit"` to the `object` that holds a value, if that value has one.
pub fn with_unit(mut object: Json, unit: &Unit) -> Json {
    if let Some(unit) = unit.shown() {
        object["unit"] = unit.into();
    }
    object
}

/// Adds `"units"` to an `object` that holds values by name, with the unit of each of these names that has one.
pub fn with_units<'a>(mut object: Json, scene: &Scene, names: impl IntoIterator<Item = &'a Name>) -> Json {
    for name in names {
        if let Some(unit) = scene.variable(name).and_then(|variable| variable.unit.shown()) {
            object["units"][&**name] = unit.into();
        }
    }
    object
}

/// Why a loop has stopped. The frame and the line count from 1.
pub fn stop(stop: &Stop) -> Json {
    json!({"frame": stop.frames + 1, "line": stop.line, "message": stop.sentence(Locale::English)})
}

/// A whole number has no decimal point, and so there is no −0.
pub fn number(x: f64) -> Json {
    if x.fract() == 0.0 && x.abs() < 1e15 { json!(x as i64) } else { json!(x) }
}

fn vector(v: Vec2) -> Json {
    json!([number(v.x), number(v.y)])
}

fn segment(segment: &Segment) -> Json {
    json!([vector(segment.start), vector(segment.end)])
}
