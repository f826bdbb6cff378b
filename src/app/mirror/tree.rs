//! An AccessKit tree as the JSON that `web/mirror.js` reads. Whatever only lays other things out is left out.

use std::collections::BTreeMap;

use eframe::egui::accesskit::{Action, Node, NodeId, Role, Toggled, TreeUpdate};
use serde_json::{Map, Value, json};

type Nodes<'a> = BTreeMap<u64, &'a Node>;

/// While a dialog is open, it is all that there is. Boxes are in points, and `scale` pixels make a point.
pub fn json(update: &TreeUpdate, scale: f32) -> String {
    let nodes: Nodes<'_> = update.nodes.iter().map(|(id, node)| (id.0, node)).collect();
    let dialog = update.nodes.iter().find(|(_, node)| node.is_modal()).map(|(id, _)| *id);
    let window = update.tree.as_ref().map(|tree| tree.root);
    let language = window.and_then(|window| nodes.get(&window.0)?.language());
    let children = dialog.or(window).map_or(Vec::new(), |root| elements(root, &nodes));
    json!({ "focus": update.focus.0.to_string(), "language": language, "scale": scale, "children": children })
        .to_string()
}

/// The element for a node, or if it needs none, the elements for its children.
fn elements(id: NodeId, nodes: &Nodes<'_>) -> Vec<Value> {
    let Some(node) = nodes.get(&id.0).filter(|node| !node.is_hidden()) else { return Vec::new() };
    let children: Vec<Value> = node.children().iter().flat_map(|&child| elements(child, nodes)).collect();
    let label_of = |id: &NodeId| nodes.get(&id.0)?.value();
    let name = node.label().or_else(|| node.labelled_by().first().and_then(label_of));
    let Some(kind) = kind(node, name.is_some()) else { return children };

    // egui makes a menu the child of its button, but only these two kinds of element can hold others.
    let (children, following) =
        if matches!(kind, "region" | "dialog") { (children, Vec::new()) } else { (Vec::new(), children) };
    let bounds =
        node.bounds().map(|rect| [rect.x0, rect.y0, rect.width(), rect.height()].map(|side| side.round() as i32));
    let range = [node.numeric_value(), node.min_numeric_value(), node.max_numeric_value(), node.numeric_value_step()];
    let fields = [
        ("id", json!(id.0.to_string())),
        ("kind", json!(kind)),
        ("name", json!(name)),
        ("value", json!(node.value())),
        ("description", json!(node.description().or(node.placeholder()))),
        ("isOn", json!(node.toggled().map(|toggled| toggled == Toggled::True))),
        ("isDisabled", json!(node.is_disabled().then_some(true))),
        ("isLive", json!(node.live().map(|_| true))),
        ("takesTab", json!(node.supports_action(Action::Focus).then_some(true))),
        ("box", json!(bounds)),
        ("range", json!(range[0].map(|_| range))),
        ("scroll", json!(node.scroll_y().zip(node.scroll_y_max()))),
        ("children", json!((!children.is_empty()).then_some(children))),
    ];
    let known = fields.into_iter().filter(|(_, value)| !value.is_null()).map(|(name, value)| (name.to_owned(), value));
    [Value::Object(known.collect::<Map<_, _>>())].into_iter().chain(following).collect()
}

fn kind(node: &Node, has_name: bool) -> Option<&'static str> {
    Some(match node.role() {
        Role::Label if node.level().is_some() => "heading",
        Role::Label if node.value().is_some_and(|words| !words.is_empty()) => "text",
        Role::Button | Role::MenuItem | Role::RadioButton | Role::Link if has_name => "button",
        Role::CheckBox => "checkbox",
        Role::Slider if node.numeric_value().is_none() => "handle",
        Role::Slider | Role::SpinButton => "slider",
        Role::TextInput => "field",
        Role::MultilineTextInput => "editor",
        Role::Image | Role::ProgressIndicator if has_name => "image",
        Role::ScrollView if node.scroll_y().is_some() => "scroller",
        Role::Region => "region",
        Role::Menu | Role::Dialog => "dialog",
        _ => return None,
    })
}
