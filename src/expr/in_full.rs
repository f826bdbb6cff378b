//! Values as text that reads back with nothing lost, for links and saved boards.

use super::{Numeral, Value};
use crate::geometry::{Segment, Vector};
use crate::motion::{Frames, Launch};

impl Value {
    pub fn in_full(&self) -> String {
        match self {
            Self::Number(x) => number(*x),
            Self::Angle(degrees) => number(*degrees) + "°",
            Self::Vector(v) => vector(*v),
            Self::Boolean(truth) => truth.to_string(),
            Self::Word(word) => format!("\"{word}\""),
            Self::Segment(s) => segment(s),
            Self::Ball(b) => ball(b.launch()),
            Self::Record(record) => record.kind.written(record.parts.iter().map(Self::in_full)),
            Self::List(items) => list(items.iter().map(Self::in_full)),
        }
    }
}

fn number(x: f64) -> String {
    Numeral::written(x).text
}

fn vector(v: impl Into<Vector>) -> String {
    let components: Vec<String> = v.into().components().map(number).collect();
    format!("({})", components.join(", "))
}

fn segment(segment: &Segment) -> String {
    format!("segment({}, {})", vector(segment.start), vector(segment.end))
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}

fn ball(launch: &Launch) -> String {
    let [at, velocity, gravity] = [launch.at, launch.velocity, launch.gravity].map(vector);
    let [radius, bounce, rest, friction, start] =
        [launch.radius, launch.bounce, launch.rest, launch.friction, launch.start].map(number);
    let walls = list(launch.walls.iter().map(segment));
    let ball = format!("ball({at}, {velocity}, {radius}, {gravity}, {bounce}, {walls}, {rest}, {friction}, {start})");
    match launch.frames {
        Some(Frames { rate, push_out, approaching, average, sweep, settle }) => {
            format!("stepped({ball}, {}, {push_out}, {approaching}, {average}, {sweep}, {settle})", number(rate))
        }
        None => ball,
    }
}
