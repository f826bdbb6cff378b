//! egui's own widgets in the theme's colours and the bundled font.

use std::sync::Arc;

use eframe::egui;
use eframe::egui::style::{HandleShape, ScrollStyle, WidgetVisuals};
use eframe::egui::{FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, Visuals, vec2};

use super::paint::colour;
use crate::drawing::Theme;
use crate::text::Hue;
use crate::typeset::{BOLD, REGULAR, font_file};

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn install(ctx: &egui::Context, theme: Theme) {
    let mut fonts = FontDefinitions::empty();
    let families = [
        (FontFamily::Proportional, "regular", REGULAR),
        (FontFamily::Monospace, "typewriter", font_file("Typewriter-Regular")),
        (bold(0.0).family, "bold", BOLD),
    ];
    for (family, name, bytes) in families {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, vec![name.into(), "regular".into()]);
    }
    // The editor shows the signs that formulas may be typed with, such as ⟨ and ‖.
    fonts.font_data.insert("signs".into(), Arc::new(FontData::from_static(font_file("Main-Regular"))));
    fonts.families.values_mut().for_each(|family| family.push("signs".into()));
    ctx.set_fonts(fonts);
    ctx.all_styles_mut(|style| {
        let sizes = [(TextStyle::Body, 14.5), (TextStyle::Button, 14.5), (TextStyle::Small, 12.5)];
        style.text_styles.extend(sizes.map(|(style, size)| (style, FontId::proportional(size))));
        style.text_styles.insert(TextStyle::Heading, bold(18.0));
        style.interaction.selectable_labels = false;
        let spacing = &mut style.spacing;
        spacing.item_spacing = vec2(8.0, 8.0);
        spacing.button_padding = vec2(12.0, 6.0);
        spacing.interact_size = vec2(32.0, 32.0);
        spacing.slider_rail_height = 5.0;
        spacing.icon_width = 20.0;
        spacing.icon_width_inner = 12.0;
        spacing.icon_spacing = 8.0;
        spacing.menu_margin = 12.into();
        spacing.window_margin = 20.into();
        spacing.scroll = ScrollStyle { floating_width: 5.0, floating_allocated_width: 0.0, ..ScrollStyle::thin() };
        spacing.scroll.dormant_handle_opacity = 0.35;
        spacing.scroll.dormant_background_opacity = 0.0;
        spacing.scroll.active_handle_opacity = 0.4;
        spacing.scroll.interact_handle_opacity = 0.55;
        spacing.scroll.foreground_color = true;
    });
    apply(ctx, theme);
}

pub fn apply(ctx: &egui::Context, theme: Theme) {
    let dark = theme == Theme::Dark;
    let mut visuals = if dark { Visuals::dark() } else { Visuals::light() };
    let ink = theme.ink(Hue::Black);
    let grey = theme.ink(Hue::Grey);
    let paper = theme.paper();
    let widget = |fill, edge| WidgetVisuals {
        bg_fill: colour(theme.card().towards(theme.border(), 0.6)),
        weak_bg_fill: colour(fill),
        bg_stroke: Stroke::new(1.0, colour(edge)),
        corner_radius: 7.into(),
        fg_stroke: Stroke::new(1.6, colour(ink)),
        expansion: 0.0,
    };
    let widgets = &mut visuals.widgets;
    widgets.noninteractive = widget(paper, theme.border());
    widgets.inactive = widget(paper, theme.border());
    widgets.hovered = widget(theme.card(), grey);
    widgets.open = widget(theme.card(), grey);
    widgets.active = widget(theme.card(), theme.ink(Hue::Blue));
    widgets.active.bg_stroke.width = 2.0;
    visuals.selection.bg_fill = colour(theme.card().towards(theme.ink(Hue::Blue), 0.16));
    visuals.selection.stroke = Stroke::new(1.5, colour(ink));
    visuals.panel_fill = colour(paper);
    visuals.window_fill = colour(paper);
    visuals.extreme_bg_color = colour(paper);
    visuals.faint_bg_color = colour(theme.card());
    visuals.window_stroke = Stroke::new(1.0, colour(theme.border()));
    visuals.window_corner_radius = 12.into();
    visuals.menu_corner_radius = 10.into();
    visuals.weak_text_color = Some(colour(grey));
    visuals.error_fg_color = colour(theme.ink(Hue::Red));
    visuals.handle_shape = HandleShape::Circle;
    visuals.interact_cursor = Some(egui::CursorIcon::PointingHand);
    // A blinking cursor would repaint the window for as long as a field had the keyboard.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(1.5, colour(ink));
    ctx.set_theme(if dark { egui::Theme::Dark } else { egui::Theme::Light });
    ctx.set_visuals(visuals);
}
