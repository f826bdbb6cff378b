//! Snapshots of every built-in step: what `show` prints, and an outline of its slide.
//!
//! They guard only against change. `docs/architecture.md` says how to review and accept one.

use std::collections::BTreeSet;
use std::fmt::Write;

use kurbo::{BezPath, Circle, Rect, Shape};
use roxmltree::Node;

use super::{folder, json, succeeds};

/// Each built-in lesson's id, and how many steps it has.
fn lessons() -> Vec<(String, usize)> {
    let describe = |lesson: &serde_json::Value| {
        (lesson["id"].as_str().unwrap().to_owned(), lesson["steps"].as_array().unwrap().len())
    };
    json(&["list", "--json"]).as_array().unwrap().iter().map(describe).collect()
}

#[test]
fn every_steps_text_is_unchanged() {
    for (lesson, steps) in lessons() {
        let texts: Vec<_> = (1..=steps).map(|step| succeeds(&["show", &lesson, "--step", &step.to_string()])).collect();
        insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
            insta::assert_snapshot!(format!("{lesson}-text"), texts.join("\n========\n"));
        });
    }
}

#[test]
fn every_steps_drawing_is_unchanged() {
    let path = folder("snapshots").join("slide.svg");
    for (lesson, _) in lessons() {
        let files = succeeds(&[
            "export",
            &lesson,
            "--stage",
            "all",
            "--content",
            "slide",
            "--handles",
            "-o",
            path.to_str().unwrap(),
        ]);
        let mut outline = String::new();
        for file in files.lines() {
            let svg = std::fs::read_to_string(file).unwrap();
            let svg = roxmltree::Document::parse(&svg).unwrap();
            let title = svg.descendants().find(|node| node.has_tag_name("title")).unwrap();
            writeln!(outline, "{}", title.text().unwrap()).unwrap();
            for group in svg.descendants().filter(|node| node.has_tag_name("g")) {
                outline.extend(describe_group(group));
            }
        }
        insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
            insta::assert_snapshot!(format!("{lesson}-drawing"), outline);
        });
    }
}

/// One line for a group's own shapes: their box, the length of all their edges, their colours and their strokes.
///
/// Lengths are whole points, so that the last digits of one machine's arithmetic make no difference.
fn describe_group(group: Node<'_, '_>) -> Option<String> {
    let elements: Vec<_> = group.children().filter(|node| node.is_element() && !node.has_tag_name("g")).collect();
    let paths: Vec<BezPath> = elements.iter().map(path_of).collect();
    let Rect { x0, y0, x1, y1 } = paths.iter().map(Shape::bounding_box).reduce(|a, b| a.union(b))?.round();
    let length = paths.iter().map(|path| path.perimeter(0.01)).sum::<f64>().round();
    let styles = ["fill", "stroke", "fill-opacity", "stroke-opacity", "stroke-width", "stroke-dasharray"];
    let looks = elements.iter().flat_map(|element| styles.map(|name| element.attribute(name))).flatten();
    let looks: Vec<&str> = looks.filter(|&look| look != "none").collect::<BTreeSet<_>>().into_iter().collect();
    Some(format!("  {} ({x0}, {y0}) to ({x1}, {y1}), {length} long, {}\n", group.attribute("id")?, looks.join(" ")))
}

fn path_of(element: &Node<'_, '_>) -> BezPath {
    let text = |name: &str| element.attribute(name).unwrap();
    let number = |name: &str| text(name).parse::<f64>().unwrap();
    match element.tag_name().name() {
        "circle" => Circle::new((number("cx"), number("cy")), number("r")).to_path(0.01),
        "polygon" => BezPath::from_svg(&format!("M{}Z", text("points"))).unwrap(),
        _ => BezPath::from_svg(text("d")).unwrap(),
    }
}
