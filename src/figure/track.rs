//! The places that a point takes as the slider that it drags goes from stop to stop.

use crate::expr::Value;
use crate::geometry::Vec2;

#[derive(Debug)]
pub struct Track {
    /// The slider's value now, which may have been typed between two stops.
    pub value: Value,
    /// Each of the slider's stops in order, with the place of the point there.
    pub stops: Vec<(Value, Vec2)>,
}

impl Track {
    /// The index of the first of the stops that are nearest to a place.
    fn nearest(&self, place: Vec2) -> usize {
        let distance = |index: &usize| (self.stops[*index].1 - place).length();
        (0..self.stops.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
    }

    /// The slider's value that puts the point nearest to a place.
    pub fn value_at(&self, place: Vec2) -> Value {
        self.stops.get(self.nearest(place)).map_or(&self.value, |(value, _)| value).clone()
    }

    /// The place on the track that is nearest to `place`.
    pub fn snap(&self, place: Vec2) -> Vec2 {
        self.stops.get(self.nearest(place)).map_or(place, |&(_, at)| at)
    }

    /// The next other place on the track, towards the slider's larger values or its smaller ones.
    pub fn next(&self, place: Vec2, increases: bool) -> Vec2 {
        let (before, after) = self.stops.split_at(self.nearest(place));
        let is_elsewhere = |(_, at): &&(Value, Vec2)| *at != place;
        let stop = if increases { after.iter().skip(1).find(is_elsewhere) } else { before.iter().rfind(is_elsewhere) };
        stop.map_or(place, |&(_, at)| at)
    }
}
