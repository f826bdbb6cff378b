//! The links of a page's prose, as areas that can be clicked.

use krilla::action::{Action, LinkAction};
use krilla::annotation::{Annotation, LinkAnnotation, Target};
use krilla::geom::Rect;
use krilla::tagging::{Node, Tag, TagGroup};

use crate::drawing::Item;

/// Adds an annotation for each link in a drawing that is drawn at this `scale`, and returns their structure elements.
pub fn add(drawing: &[Item], scale: f64, sheet: &mut krilla::page::Page<'_>) -> Vec<Node> {
    let mut elements = Vec::new();
    for item in drawing {
        match item {
            Item::Group { items, .. } => elements.extend(add(items, scale, sheet)),
            Item::Text(text) => elements.extend(text.text.links().filter_map(|(address, words, room)| {
                let room = (room + text.at.to_vec2()).scale_from_origin(scale);
                let rect = Rect::from_ltrb(room.x0 as f32, room.y0 as f32, room.x1 as f32, room.y1 as f32)?;
                let target = Target::Action(Action::Link(LinkAction::new(address.as_str().into())));
                let link =
                    sheet.add_tagged_annotation(Annotation::new_link(LinkAnnotation::new(rect, target), Some(words)));
                Some(Node::from(TagGroup::with_children(Tag::Link, vec![link.into()])))
            })),
            Item::Arrow(_) | Item::Primitive(_) => {}
        }
    }
    elements
}
