//! Builds the XML of an SVG, a PowerPoint deck or a SCORM manifest. `quick-xml` escapes every attribute and text.

use std::fmt::Display;
use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesStart, BytesText, Event};

/// An XML element with its attributes and its content.
#[derive(Clone)]
pub struct Element {
    start: BytesStart<'static>,
    content: Vec<Node>,
}

#[derive(Clone)]
enum Node {
    Element(Element),
    /// Text, a comment or fixed markup.
    Leaf(Event<'static>),
}

/// Starts an element that has no attributes and no content.
pub fn element(name: &'static str) -> Element {
    Element { start: BytesStart::new(name), content: Vec::new() }
}

impl Element {
    pub fn attribute(mut self, name: &'static str, value: impl Display) -> Self {
        self.start.push_attribute((name, printable(&value.to_string()).as_str()));
        self
    }

    /// Adds each of these attributes. An `Option` adds one or none.
    pub fn attributes(self, attributes: impl IntoIterator<Item = (&'static str, impl Display)>) -> Self {
        attributes.into_iter().fold(self, |element, (name, value)| element.attribute(name, value))
    }

    pub fn child(self, child: Self) -> Self {
        self.children([child])
    }

    /// Adds each of these children. An `Option` adds one or none.
    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.content.extend(children.into_iter().map(Node::Element));
        self
    }

    pub fn text(self, text: &str) -> Self {
        self.leaf(Event::Text(BytesText::new(&printable(text)).into_owned()))
    }

    pub fn comment(self, comment: &'static str) -> Self {
        self.leaf(Event::Comment(BytesText::new(&format!(" {comment} ")).into_owned()))
    }

    /// Adds markup that is fixed in the source. The `'static` lifetime keeps a user's text out of it.
    pub fn fixed_markup(self, markup: &'static str) -> Self {
        self.leaf(Event::Text(BytesText::from_escaped(markup)))
    }

    fn leaf(mut self, event: Event<'static>) -> Self {
        self.content.push(Node::Leaf(event));
        self
    }

    /// Writes a whole document that has this element as its root, with each element on a line of its own.
    pub fn to_readable_document(&self) -> String {
        self.to_document(Writer::new_with_indent(Vec::new(), b' ', 0), None) + "\n"
    }

    /// Writes a whole document that has this element as its root, as an Office file has it: standalone, on one line.
    pub fn to_compact_document(&self) -> String {
        self.to_document(Writer::new(Vec::new()), Some("yes"))
    }

    fn to_document(&self, mut writer: Writer<Vec<u8>>, standalone: Option<&str>) -> String {
        let declaration = Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), standalone));
        // Writing to memory cannot fail, and all that is written is UTF-8.
        let _ = writer.write_event(declaration).and_then(|()| self.write(&mut writer));
        String::from_utf8(writer.into_inner()).unwrap_or_default()
    }

    fn write(&self, writer: &mut Writer<Vec<u8>>) -> io::Result<()> {
        if self.content.is_empty() {
            return writer.write_event(Event::Empty(self.start.borrow()));
        }
        writer.write_event(Event::Start(self.start.borrow()))?;
        for node in &self.content {
            match node {
                Node::Element(child) => child.write(writer)?,
                Node::Leaf(event) => writer.write_event(event.borrow())?,
            }
        }
        writer.write_event(Event::End(self.start.to_end()))
    }
}

/// Escapes text for an element or an attribute of an HTML page.
pub fn escape(text: &str) -> String {
    quick_xml::escape::escape(printable(text)).into()
}

/// Puts text on one line, without the control characters that XML has no way to write.
fn printable(text: &str) -> String {
    let spaced = text.chars().map(|c| if matches!(c, '\n' | '\t') { ' ' } else { c });
    spaced.filter(|&c| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}')).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_parser_reads_back_a_users_text_as_text() {
        let typed = "\"/><b a='&amp;'>]]>\u{0}\u{ffff}\n";
        let root = element("a").attribute("name", typed).child(element("t").text(typed));
        for xml in [root.to_readable_document(), root.to_compact_document()] {
            let document = roxmltree::Document::parse(&xml).unwrap();
            let (root, wanted) = (document.root_element(), Some("\"/><b a='&amp;'>]]> "));
            assert_eq!([root.attribute("name"), root.first_element_child().unwrap().text()], [wanted; 2]);
        }
    }
}
