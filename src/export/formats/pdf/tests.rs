//! `.ci/slides.py` has other programs read our PDF files. These tests read the file's own objects.

use miniz_oxide::inflate::decompress_to_vec_zlib;

use super::missing_entries::{Parts, number_after, split_after};
use crate::export::{Content, FileFormat, Job, PageOptions, PageRequest};
use crate::expr::Value;
use crate::geometry::Vec2;
use crate::lesson::Lesson;
use crate::link::Link;
use crate::typeset::Typesetter;

fn pdf(text: &str) -> Vec<u8> {
    let lesson = Lesson::parse("test", text).unwrap();
    let requests = (0..lesson.steps.len()).map(|step| PageRequest { step, ..PageRequest::default() }).collect();
    let options = PageOptions { content: Content::Slide, ..PageOptions::DEFAULT };
    let mut job = Job::new(&lesson, FileFormat::Pdf, requests, options, None).unwrap();
    while job.advance(&lesson, &mut Typesetter::default()).unwrap() {}
    job.finish().unwrap().remove(0)
}

fn unpacked(object: &[u8]) -> Option<Vec<u8>> {
    decompress_to_vec_zlib(split_after(object, "stream\n")?.1).ok()
}

/// Every object, with each stream unpacked.
fn contents(file: &[u8]) -> String {
    let objects = Parts::of(file).unwrap().objects.into_values();
    objects.map(|object| String::from_utf8_lossy(&unpacked(object).unwrap_or(object.into())).into_owned()).collect()
}

#[test]
fn a_formula_is_copied_as_its_plain_text_and_words_have_spaces() {
    let contents = contents(&pdf("# T\n## S\nNow $a \\ne b$ holds."));
    // This is "a ≠ b" in UTF-16.
    assert!(
        contents.contains("/ActualText<FEFF00610020226000200062>") && contents.contains("/S/Formula"),
        "{contents}"
    );
    // The maps from glyphs to characters have a space and ≠, but neither = nor a private character.
    let is_copied = |code: &str| contents.contains(&format!("> <{code}>"));
    assert_eq!(["0020", "2260", "003D", "E020"].map(is_copied), [true, true, false, false]);
}

#[test]
fn each_font_is_embedded_as_the_standard_asks() {
    let file = pdf("# T\n## S\nWords, `code` and $x + 1$.");
    let objects = Parts::of(&file).unwrap().objects;
    let fonts = |key: &str| Vec::from_iter(objects.values().filter_map(|o| Some(objects[&number_after(o, key)?])));
    // The text is in two weights. The code, the letter and the signs have a font each.
    assert_eq!([fonts("/FontFile3").len(), fonts("/FontFile2").len()], [2, 3]);
    for font in fonts("/FontFile2") {
        assert_eq!(number_after(font, "/Length1"), Some(unpacked(font).unwrap().len()));
    }
    assert!(fonts("/FontFile3").iter().all(|font| split_after(font, "/Subtype/CIDFontType0C").is_some()));
}

#[test]
fn the_table_of_objects_gives_where_each_object_starts() {
    let file = pdf("# T\n## S\nWords and $x$.");
    let start = number_after(&file[file.len() - 30..], "startxref").unwrap();
    let table = str::from_utf8(&file[start..]).unwrap();
    let offsets: Vec<&str> = table.lines().filter_map(|line| line.strip_suffix(" 00000 n")).collect();
    assert!(table.starts_with(&format!("xref\n0 {}\n", offsets.len() + 1)));
    assert_eq!(number_after(table.as_bytes(), "/Size"), Some(offsets.len() + 1));
    for (number, offset) in (1..).zip(offsets) {
        assert!(file[offset.parse::<usize>().unwrap()..].starts_with(format!("{number} 0 obj").as_bytes()));
    }
}

#[test]
fn a_pdf_has_its_title_language_tags_and_bookmarks() {
    let contents = contents(&pdf("# Forces\n## One\n```scene\narrow (3, 1) label \"wind\"\n```\n## Two\nWords."));
    for entry in ["/Title(Forces)", "/DisplayDocTitle true", "/Lang(en)", "/Marked true", "/Title(One)", "/Title(Two)"]
    {
        assert!(contents.contains(entry), "{entry}");
    }
    assert_eq!([contents.matches("/S/H1").count(), contents.matches("/S/Figure").count()], [2, 2]);
    assert!(contents.contains("/Alt(A figure with arrow wind from"));
}

#[test]
fn a_lessons_words_are_never_taken_for_the_link_or_for_the_files_structure() {
    let words = "vecbook-link:#oops startxref 1 trailer /Info 1 /FontFile2 1";
    let file = pdf(&format!("# {words}\n## {words}\n```scene\narrow (3, 1) label \"{words}\"\n```\n"));
    assert!(Link::in_file(&file).unwrap().unwrap().text.unwrap().contains("arrow (3, 1)"));
}

#[test]
fn a_pdf_from_the_first_release_still_reopens() {
    let link = Link::in_file(include_bytes!("../../../../tests/samples/figure-link-format-1.pdf")).unwrap().unwrap();
    let lesson = Lesson::parse(&link.lesson, link.text.as_ref().unwrap()).unwrap();
    assert_eq!(lesson.title, "Wind");
    assert_eq!(link.place_in(&lesson).1.values["v"], Value::from(Vec2::new(-2.0, 4.0)));
}

#[test]
fn a_link_to_a_web_page_can_be_clicked_and_no_other_can() {
    let contents = contents(&pdf("# T\n## S\nSee [this](https://example.org/año) and [that](javascript:run)."));
    assert!(contents.contains("/URI(https://example.org/a%C3%B1o)"), "{contents}");
    assert_eq!(contents.matches("/Subtype/Link").count(), 1);
}
