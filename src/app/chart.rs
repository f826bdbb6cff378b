//! A chart on screen. `egui_plot` gives its hover readout and turns a drag into a value.

use eframe::egui::accesskit::Role;
use eframe::egui::{Sense, Ui, WidgetInfo};
use egui_plot::{HoverPosition, PlotBounds};

use super::session::Session;
use super::{paint, viewport, widgets};
use crate::drawing::Axes;
use crate::figure::{Chart, Scrub, round_to};
use crate::lesson::Control;

pub fn interact(ui: &mut Ui, index: usize, chart: &Chart, area: kurbo::Rect, session: &mut Session) {
    let (Axes { rect, bounds, .. }, format) = (Axes::new(chart, area), session.settings.format);
    let readout = |hover: &HoverPosition<'_>| {
        let HoverPosition::Elsewhere { position } = hover else { return None };
        let about = |x: f64| format!("≈ {}", format.number(x, false).text.replace('-', "−"));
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
    let Some(pointer) = plot.response.interact_pointer_pos() else { return };
    let x = plot.transform.value_from_position(pointer).x.clamp(bounds.min.x, bounds.max.x);
    match &chart.scrubs {
        Some(Scrub::Time) => session.clock.seek(round_to(x, 0.01).max(0.0)),
        Some(Scrub::Slider(name, worth)) => {
            let control = session.lesson().find_input(session.place().step, name).map(|input| input.control);
            if let (Ok(Control::Slider { step, .. }), Some(value)) = (control, session.value(name)) {
                session.set(name, value.with_amount(round_to(x * worth, step)));
            }
        }
        None => {}
    }
}
