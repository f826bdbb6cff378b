//! The tree that the site's page is sent, and the requests that it sends back.

use std::sync::{Arc, Mutex};

use serde_json::Value;

use super::*;
use crate::app::mirror::Mirror;

/// Every part under this one, in order.
fn parts(part: &Value) -> Vec<Value> {
    let children = part["children"].as_array().into_iter().flatten();
    children.flat_map(|child| [child.clone()].into_iter().chain(parts(child))).collect()
}

#[test]
fn the_page_is_told_every_part_and_can_work_them() {
    let ctx = eframe::egui::Context::default();
    let start = Start { lesson: Some(OpenRequest::Path("reflection".into())), step: Some(0), ..Start::default() };
    let mut notebook = Notebook::new(&ctx, start, Ok(None));
    notebook.state.go_to(notebook.state.place().with_stage(2));
    let sent = Arc::new(Mutex::new(Value::Null));
    let shared = sent.clone();
    let (mirror, requests) = Mirror::new(move |tree| *shared.lock().unwrap() = serde_json::from_str(tree).unwrap());
    ctx.add_plugin(mirror);
    let mut time = 0.0;
    let mut after = |request: String| {
        requests.add(&request);
        for _ in 0..4 {
            time += 0.3;
            let screen_rect = Some(eframe::egui::Rect::from_min_size(Pos2::ZERO, vec2(1440.0, 900.0)));
            let input = eframe::egui::RawInput { time: Some(time), screen_rect, focused: false, ..Default::default() };
            ctx.run_ui(input, |ui| notebook.frame(ui)).textures_delta.clear();
        }
        parts(&sent.lock().unwrap())
    };
    let named =
        |parts: &[Value], name: &str| parts.iter().find(|part| part["name"] == name).cloned().unwrap_or_default();
    let id = |parts: &[Value], name: &str| named(parts, name)["id"].as_str().unwrap().to_owned();

    let shown = after("keyboard in".into());
    assert_eq!(sent.lock().unwrap()["language"], "en");
    assert!(shown.iter().any(|part| part["kind"] == "heading" && part["value"] == "A slanted wall"));
    assert!(named(&shown, "Figure")["description"].as_str().unwrap().starts_with("A figure with"));
    after(format!("focus {}", id(&shown, "Handle v")));
    assert_eq!(named(&after("key plain ArrowRight".into()), "Handle v")["value"], "(3.5, −2)");
    after(format!("focus {}", id(&shown, "v y")));
    after(format!("text {} 1 + 2", id(&shown, "v y")));
    assert_eq!(named(&after("key plain Enter".into()), "Handle v")["value"], "(3.5, 3)");

    assert!(named(&shown, "File").is_null() && named(&shown, "Present").is_null(), "a learner sees a teacher's tools");
    let with_tools = after(format!("click {}", id(&shown, "Teach and export")));
    let menu = after(format!("click {}", id(&with_tools, "File")));
    let dialog = after(format!("click {}", id(&menu, "Class results…")));
    assert!(named(&dialog, "Handle v").is_null() && named(&dialog, "Class results")["kind"] == "dialog");
}

#[test]
fn a_key_that_the_page_holds_down_steers_a_game_until_it_is_let_go() {
    let ctx = eframe::egui::Context::default();
    let lesson = crate::lesson::Lesson::parse("playing", super::playing::LESSON).unwrap();
    let link = crate::link::Link::to(&lesson, 0, &crate::lesson::Inputs::default(), true).write().unwrap();
    let mut notebook =
        Notebook::new(&ctx, Start { lesson: Some(OpenRequest::Link(link)), ..Start::default() }, Ok(None));
    let (mirror, requests) = Mirror::new(|_| {});
    ctx.add_plugin(mirror);
    // With no time given, a paint lasts a sixtieth of a second.
    for request in ["keyboard in", "hold down D", "", "", "hold up D"] {
        requests.add(request);
        let screen_rect = Some(eframe::egui::Rect::from_min_size(Pos2::ZERO, vec2(1440.0, 900.0)));
        let input = eframe::egui::RawInput { screen_rect, focused: false, ..Default::default() };
        ctx.run_ui(input, |ui| notebook.frame(ui)).textures_delta.clear();
    }
    assert_eq!(notebook.state.active().inputs().recording.to_string(), "0: right; 0.05: nothing");
}
