//! A page as a SCORM 1.2 package, which a course system such as Moodle or Canvas takes as one activity.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use crate::export::formats::{Element, element};
use crate::homework::Outline;

const PAGE: &str = "index.html";

pub fn package(outline: &Outline, page: &str) -> ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [("imsmanifest.xml", manifest(outline).to_readable_document().as_str()), (PAGE, page)] {
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(text.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}

fn manifest(Outline { title, seed, .. }: &Outline) -> Element {
    let title = element("title").text(title);
    let metadata =
        element("metadata").children([element("schema").text("ADL SCORM"), element("schemaversion").text("1.2")]);
    let item =
        element("item").attributes([("identifier", "questions"), ("identifierref", "page")]).child(title.clone());
    let organization = element("organization").attribute("identifier", "homework").children([title, item]);
    let resource = element("resource")
        .attributes([("identifier", "page"), ("type", "webcontent"), ("adlcp:scormtype", "sco"), ("href", PAGE)])
        .child(element("file").attribute("href", PAGE));
    element("manifest")
        .attribute("identifier", format_args!("vecbook-homework-{seed}"))
        .attribute("version", 1)
        .attribute("xmlns", "http://www.imsproject.org/xsd/imscp_rootv1p1p2")
        .attribute("xmlns:adlcp", "http://www.adlnet.org/xsd/adlcp_rootv1p2")
        .child(metadata)
        .child(element("organizations").attribute("default", "homework").child(organization))
        .child(element("resources").child(resource))
}
