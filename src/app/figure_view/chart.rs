//! A chart on screen. `egui_plot` gives its hover readout and turns a drag into a value.

use eframe::egui::accesskit::Role;
use eframe::egui::{Sense, Ui, WidgetInfo};
use egui_plot::{HoverPosition, PlotBounds};

use super::viewport;
use crate::app::render::paint;
use crate::app::widgets;
use crate::app_state::LessonState;
use crate::app_state::action::StepAction;
use crate::drawing::Axes;
use crate::figure::{Chart, CursorInput, round_to};
use crate::lesson::Control;

pub fn read_input(
    ui: &mut Ui,
    index: usize,
    chart: &Chart,
    area: kurbo::Rect,
    lesson: &LessonState,
) -> Option<StepAction> {
    let Axes { rect, bounds, .. } = Axes::new(chart, area);
    let notation = lesson.notation();
    let readout = |hover: &HoverPosition<'_>| {
        let HoverPosition::Elsewhere { position } = hover else { return None };
        let about = |x: f64| format!("≈ {}", notation.number(x, false).text.replace('-', "−"));
        let heights = chart
            .curves
            .iter()
            .filter_map(|curve| Some(format!("\n{} {}", curve.name, about(curve.height(position.x)?))));
        Some(format!("{} {}{}", chart.across, about(position.x), heights.collect::<String>()))
    };
    let plot = widgets::within(ui, &format!("chart {index}"), paint::rect(rect), |ui| {
        let plot = viewport::bare_plot()
            .allow_drag(false)
            .show_x(true)
            .label_formatter(readout)
            .sense(Sense::CLICK | Sense::DRAG);
        plot.show(ui, |plot| {
            plot.set_plot_bounds(PlotBounds::from_min_max([bounds.min.x, bounds.min.y], [bounds.max.x, bounds.max.y]));
        })
    });
    plot.response.widget_info(|| {
        let legends: Vec<String> = chart.curves.iter().map(|curve| curve.legend.to_string()).collect();
        WidgetInfo::labeled(
            Role::Image,
            true,
            format!("Chart of {} against {}: {}", chart.title, chart.across, legends.join(", ")),
        )
    });
    let pointer = plot.response.interact_pointer_pos()?;
    let x = plot.transform.value_from_position(pointer).x.clamp(bounds.min.x, bounds.max.x);
    match chart.cursor_input.as_ref()? {
        CursorInput::Time => Some(StepAction::Seek(round_to(x, 0.01).max(0.0))),
        CursorInput::Slider(name, worth) => {
            let input = lesson.sequence().find_input(lesson.step(), name).ok().filter(|input| !input.is_typed)?;
            let Control::Slider { step, .. } = input.control else { return None };
            Some(StepAction::SetInput(name.clone(), input.opening.with_amount(round_to(x * worth, step))))
        }
    }
}
