//! Values as JSON.

use serde_json::{Value as Json, json};

use crate::expr::Value;
use crate::geometry::{Segment, Vec2};
use crate::locale::Locale;
use crate::simulation::Stop;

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
