//! The handle of a point that is `dragging` a slider.

use std::sync::Arc;

use super::live_text::StepWriter;
use super::marks::Steered;
use crate::expr::Env;
use crate::figure::{Constraint, DragRule, FLAT_AXES, Grip, Handle, Shape, Track, round_to};
use crate::geometry::Vec2;
use crate::lesson::Control;
use crate::lesson::mark_rule::ShapeRule;
use crate::lesson::model::{ValueSource, Variable};

/// The point's place is worked out for about this many of the slider's stops at most.
const MAX_STOPS: f64 = 360.0;

impl StepWriter<'_> {
    pub(super) fn slider_handles(self, steered: &Steered, env: &mut Env) -> Vec<Handle> {
        self.scene.variables.iter().filter_map(|variable| self.slider_handle(variable, steered, env)).collect()
    }

    fn slider_handle(self, slider: &Variable, steered: &Steered, env: &mut Env) -> Option<Handle> {
        let ValueSource::Input(Control::Slider { min, max, step }, _) = slider.source else { return None };
        let mark = steered.get(&slider.name).filter(|_| slider.is_visible(self.stage))?;
        let (&Shape::Point(place), ShapeRule::Point(formula)) = (&mark.shape, &self.scene.marks[mark.id.0].shape_rule)
        else {
            return None;
        };
        let value = env.get(&slider.name).ok()?;
        let stride = step * ((max - min) / step / MAX_STOPS).ceil();
        let count = ((max - min) / stride).ceil() as u32;
        let amounts = (0..=count).map(|stop| round_to(min + f64::from(stop) * stride, step).clamp(min, max));
        let stops = env.with_scales(&self.scene.scales, |env| {
            let stop = |amount| {
                let value = value.with_amount(amount);
                Some((value.clone(), env.eval_where(&slider.name, value, formula).ok()?.vector().ok()?))
            };
            amounts.filter_map(stop).collect()
        });
        Some(Handle {
            input: slider.name.clone(),
            corner: None,
            value: place,
            anchor: Vec2::ZERO,
            on_tail: false,
            scale: 1.0,
            placed_by_click: false,
            drag_rule: DragRule { constraint: Constraint::Free, step },
            ink: mark.ink,
            grip: Grip::Slider,
            axes: FLAT_AXES,
            track: Some(Arc::new(Track { value, stops })),
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::expr::{Notation, Value};
    use crate::figure::{Figure, Snap};
    use crate::geometry::Vec2;
    use crate::lesson::Inputs;
    use crate::testing::{assert_near, scene};

    fn figure(statements: &str) -> Figure {
        scene(statements).evaluate(0, &Inputs::default(), Notation::DEFAULT).figure
    }

    #[test]
    fn a_point_drags_a_slider_to_its_nearest_stop() {
        let figure = figure("slider theta = 0° from 0° to 90° step 5°\npoint polar(4, theta) dragging theta");
        let handle = &figure.handles[0];
        assert_near(handle.position(), Vec2::new(4.0, 0.0), 1e-12);
        let dragged_to = |x, y| handle.input_value(handle.dragged_to(Vec2::new(x, y), Snap::Grid, figure.view));
        assert_eq!([dragged_to(2.0, 2.1), dragged_to(-3.0, 1.0)], [Value::Angle(45.0), Value::Angle(90.0)]);
        let nudged = |x| handle.input_value(handle.nudged(Vec2::new(x, 0.0), Snap::Grid));
        assert_eq!([nudged(1.0), nudged(-1.0)], [Value::Angle(5.0), Value::Angle(0.0)]);
    }

    #[test]
    fn a_path_for_some_seconds_ends_where_the_ball_is_then() {
        let figure = figure("b = ball(at: (0, 0), velocity: (3, 4), gravity: (0, -2))\npath b for 3 seconds");
        assert_near(*figure.marks[0].shape.points().last().unwrap(), Vec2::new(9.0, 3.0), 1e-12);
    }
}
