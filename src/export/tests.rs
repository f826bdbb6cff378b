use kurbo::Rect;

use super::formats::Gif;
use super::*;
use crate::drawing::{Camera, Colour, Item, Page, Primitive, Theme, arrange, flatten};
use crate::export::{Content, Screen};
use crate::expr::Value;
use crate::figure::Bounds;
use crate::geometry::Vec2;
use crate::lesson::{Inputs, Lesson, read_source};
use crate::link::Link;
use crate::testing::{built_in, course, scene};
use crate::text::Hue;
use crate::typeset::Typesetter;

const SMALL: PageOptions = PageOptions { size: Some([320, 180]), ..PageOptions::DEFAULT };

fn marks() -> Lesson {
    Lesson::parse("marks", &read_source(include_bytes!("../../tests/samples/marks.md")).unwrap()).unwrap()
}

fn request(step: usize, time: f64) -> PageRequest {
    PageRequest { step, inputs: Inputs { time, ..Inputs::default() }, ..PageRequest::default() }
}

fn files(
    lesson: &Lesson,
    file_format: FileFormat,
    requests: Vec<PageRequest>,
    options: PageOptions,
) -> Result<Vec<Vec<u8>>, ExportError> {
    let (mut job, mut typesetter) = (Job::new(lesson, file_format, requests, options, None)?, Typesetter::default());
    while job.advance(lesson, &mut typesetter)? {}
    job.finish()
}

fn decode_png(bytes: &[u8]) -> (u32, u32, Vec<u8>) {
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut pixels).unwrap();
    (info.width, info.height, pixels)
}

/// The colour at any point of the world, in a step's PNG with no grid.
fn probe(lesson: &Lesson, request: PageRequest, options: PageOptions) -> impl Fn(f64, f64) -> Colour + use<> {
    let options = PageOptions { background: Some(crate::figure::Background::NONE), ..options };
    let (layout, mut figure) =
        (PageLayout::new(lesson, std::slice::from_ref(&request), &options), request.evaluate(lesson, &options).figure);
    let area = arrange(figure.view, figure.charts.len(), layout.figure_area, 0.0).0;
    layout.views.apply(lesson, &request, &mut figure);
    let transform = Camera::default().transform(&figure, area);
    let (width, _, pixels) = decode_png(&files(lesson, FileFormat::Png, vec![request], options).unwrap()[0]);
    move |x, y| {
        let at = transform.page(Vec2::new(x, y)).to_vec2() * (f64::from(width) / layout.size.width);
        Colour(pixels.as_chunks().0[at.y as usize * width as usize + at.x as usize])
    }
}

#[track_caller]
fn assert_tint(got: Colour, hue: Hue, strength: f64, what: &str) {
    let want = Theme::Light.paper().towards(Theme::Light.ink(hue), strength);
    assert!(
        got.0.iter().zip(want.0).all(|(got, want)| got.abs_diff(want) <= 3),
        "{what}: got {got:?}, wanted {want:?}"
    );
}

#[test]
fn each_still_mark_is_where_its_geometry_says() {
    let at = probe(&marks(), request(0, 0.0), PageOptions::DEFAULT);
    for (what, x, y, hue, strength) in [
        ("an arrow's shaft", -5.5, 3.5, Hue::Blue, 1.0),
        ("its head", -4.15, 3.95, Hue::Blue, 1.0),
        ("past its tip", -3.94, 4.02, Hue::Blue, 0.0),
        ("a point", -2.0, 3.0, Hue::Green, 1.0),
        ("a segment", 1.0, 3.5, Hue::Orange, 1.0),
        ("before a segment", -0.2, 2.9, Hue::Orange, 0.0),
        ("a line, far from its points", -7.9, -3.995, Hue::Teal, 1.0),
        ("a wall", -5.5, -0.99, Hue::Black, 1.0),
        ("a circle's rim", -3.0, 0.0, Hue::Blue, 1.0),
        ("its inside", -2.0, 0.0, Hue::Blue, 0.14),
        ("a polygon's edge", 1.5, 0.0, Hue::Green, 1.0),
        ("its inside", 2.0, -0.3, Hue::Green, 0.1),
        ("inside an angle", 4.5, -0.8, Hue::Red, 0.13),
        ("outside it", 4.2, -0.5, Hue::Red, 0.0),
        ("inside a right angle's square", 6.76, -0.74, Hue::Orange, 0.13),
        ("a region", -6.5, -2.75, Hue::Purple, 0.2),
        ("its hole", -5.5, -2.75, Hue::Purple, 0.0),
        ("the right of a line", 5.0, -4.3, Hue::Orange, 0.1),
        ("its left", 7.0, -3.7, Hue::Orange, 0.0),
    ] {
        assert_tint(at(x, y), hue, strength, what);
    }
    let inked = |from: (f64, f64), by: (f64, f64)| {
        (0..200)
            .filter(|&i| at(from.0 + by.0 * f64::from(i) / 200.0, from.1 + by.1 * f64::from(i) / 200.0).0[1] < 200)
            .count()
    };
    assert!((100..150).contains(&inked((-7.0, 1.0), (2.4, 0.8))), "dashes are 9 in 15");
    assert!(
        (45..90).contains(&inked((4.0, 3.0), (4.0, 0.0))) && inked((2.5, 3.0), (1.4, 0.0)) == 0,
        "a dotted ray goes one way"
    );
    assert!(
        inked((-6.9, -1.12), (2.6, 0.0)) > 10 && inked((-6.9, -0.88), (2.6, 0.0)) == 0,
        "a wall is hatched on its right"
    );
    assert!(inked((1.0, -2.7), (2.0, 0.0)) > 20, "text");
}

#[test]
fn a_ball_its_trail_and_its_strobe_follow_the_parabola() {
    let at = probe(&marks(), request(1, 0.8), PageOptions::DEFAULT);
    assert_tint(at(2.6, 2.5), Hue::Blue, 0.3, "the ball, near (2.4, 2.3)");
    assert_tint(at(1.75, 4.45), Hue::Blue, 0.15, "the flash at 0.5 s");
    assert_tint(at(0.9, 5.05), Hue::Blue, 1.0, "the trail at 0.3 s");
    assert_tint(at(4.5, 1.75), Hue::Blue, 0.5, "the top of the bounce that is still to come");
}

#[test]
fn a_transparent_page_has_no_paper_and_a_print_page_has_no_colour() {
    assert_eq!(
        probe(&marks(), request(0, 0.0), PageOptions { transparent: true, ..PageOptions::DEFAULT })(0.0, 2.0).0[3],
        0
    );
    let print = files(
        &marks(),
        FileFormat::Png,
        vec![request(0, 0.0)],
        PageOptions { theme: Theme::Print, content: Content::Slide, ..SMALL },
    )
    .unwrap();
    assert!(decode_png(&print[0]).2.as_chunks().0.iter().all(|&[red, green, blue, _]| red == green && green == blue));
}

#[test]
fn an_arrow_dragged_past_the_lessons_view_is_not_cut_off() {
    let inputs = Inputs { values: [("v".into(), Value::from(Vec2::new(0.5, -6.5)))].into(), ..Inputs::default() };
    assert_tint(
        probe(&built_in("reflection"), PageRequest { inputs, ..PageRequest::default() }, PageOptions::DEFAULT)(
            -0.49, 6.37,
        ),
        Hue::Blue,
        1.0,
        "the tail",
    );
}

#[test]
fn every_step_exports_in_every_still_format() {
    for (lesson, content) in
        course().iter().zip([Content::Slide, Content::Figure, Content::Working].into_iter().cycle())
    {
        let all = |file_format| {
            files(
                lesson,
                file_format,
                (0..lesson.steps.len()).map(|step| request(step, 0.0)).collect(),
                PageOptions { content, ..SMALL },
            )
            .unwrap()
        };
        let (pngs, svgs, pdf) = (
            all(FileFormat::Png),
            all(FileFormat::Svg),
            String::from_utf8_lossy(&all(FileFormat::Pdf)[0]).into_owned(),
        );
        // Only a deck of slides has the half-worked examples, each with its gaps empty and then filled.
        let examples = if matches!(content, Content::Slide) { 2 * lesson.examples.len() } else { 0 };
        assert_eq!([svgs.len(), pdf.matches("/MediaBox").count() - examples], [pngs.len(); 2]);
        // A step that has a rule of several lines may go on to two more slides, and one that lists a loop to several.
        let slides_of_loop = |step: usize| {
            let inputs = Inputs::at_stage(lesson.steps[step].last_stage());
            let (scene, stage) = lesson.scene_and_stage(step, &inputs);
            let listed =
                lesson.lines_opened_by(step).and(scene.stage_loop(stage, &inputs.lines)).and_then(|it| it.ours());
            listed.map_or(0, |listed| 1 + listed.text.text.lines().count().div_ceil(20))
        };
        let most_extra = 2 * lesson.own_rules().count() + (0..lesson.steps.len()).map(slides_of_loop).sum::<usize>();
        let extra_slides = if matches!(content, Content::Slide) { most_extra } else { 0 };
        assert!((lesson.steps.len()..=lesson.steps.len() + extra_slides).contains(&pngs.len()), "{}", lesson.id);
        assert!(!pdf.contains("/Subtype/Image") && pngs.iter().all(|png| decode_png(png).0 == 320));
        svgs.iter().for_each(|svg| assert_plain(str::from_utf8(svg).unwrap()));
    }
}

fn assert_plain(svg: &str) {
    let document = roxmltree::Document::parse(svg).unwrap();
    let mut ids = std::collections::HashSet::new();
    for node in document.descendants().filter(|node| node.is_element()) {
        let name = node.tag_name().name();
        assert!(
            ["svg", "metadata", "title", "desc", "rect", "g", "path", "polygon", "circle"].contains(&name),
            "{name}"
        );
        assert!(node.attributes().all(|a| !["style", "class"].contains(&a.name())
            && !a.value().contains("NaN")
            && !a.value().contains("url(")));
        assert!(name != "g" || ids.insert(node.attribute("id").unwrap()));
    }
}

#[test]
fn a_users_words_stay_words_in_svg() {
    let words = "</title><script>&\u{1}";
    let source = format!("# a \\</title> & b\n## S\n```scene\narrow (1, 1) label \"{words}\"\n```\n");
    let svg =
        files(&Lesson::parse("t", &source).unwrap(), FileFormat::Svg, vec![request(0, 0.0)], SMALL).unwrap().remove(0);
    let svg = String::from_utf8(svg).unwrap();
    assert_plain(&svg);
    let document = roxmltree::Document::parse(&svg).unwrap();
    let text =
        |tag: &str| document.descendants().find(|node| node.has_tag_name(tag)).unwrap().text().unwrap().to_owned();
    assert_eq!(
        [text("title"), text("desc")],
        ["a </title> & b: S", "A figure with arrow </title><script>& from (0, 0) to (1, 1)."]
    );
    assert!(document.descendants().any(|g| g.attribute("id") == Some("arrow-title-script") && g.children().any(|n| n.has_tag_name("polygon"))));
}

#[test]
fn steps_that_build_on_one_figure_are_framed_alike() {
    let lesson = built_in("projection");
    for (content, shape) in [
        (Content::Figure, PageShape::Cropped),
        (Content::Slide, PageShape::Wide),
        (Content::Working, PageShape::Square),
    ] {
        let pages = files(
            &lesson,
            FileFormat::Svg,
            (4..6).map(|step| request(step, 0.0)).collect(),
            PageOptions { content, shape, ..PageOptions::DEFAULT },
        )
        .unwrap();
        let point_b = |svg: &Vec<u8>| {
            str::from_utf8(svg)
                .unwrap()
                .split("<g id=\"point-B\">")
                .nth(1)
                .unwrap()
                .split("</g>")
                .next()
                .unwrap()
                .to_owned()
        };
        assert!(pages.iter().all(|page| point_b(page) == point_b(&pages[0])), "{content:?}");
    }
}

#[test]
fn a_pinned_label_keeps_its_place_beside_its_mark() {
    let label = |pin: kurbo::Vec2| {
        let page = one_page(
            &marks(),
            &PageRequest { pins: [((0, 0), pin)].into(), ..PageRequest::default() },
            &SMALL,
            &mut Typesetter::default(),
        )
        .unwrap();
        let Item::Group { items, .. } = &page.drawing[0] else { panic!() };
        let group =
            items.iter().position(|item| matches!(item, Item::Group { name, .. } if name == "label v")).unwrap();
        let mut place = Rect::ZERO.origin();
        flatten(&items[group..=group], &mut |item| {
            if let Primitive::Glyph { at, .. } = item {
                place = *at;
            }
        });
        place
    };
    assert!((label((50.0, 70.0).into()) - label((10.0, 40.0).into()) - kurbo::Vec2::new(40.0, 30.0)).length() < 1e-9);
}

/// What a GIF shows after each of its frames.
fn played(bytes: &[u8]) -> Vec<Vec<[u8; 4]>> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let (mut decoder, mut screen, mut frames) = (options.read_info(bytes).unwrap(), vec![[0; 4]; 320 * 180], vec![]);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
        for (i, &pixel) in frame.buffer.as_chunks::<4>().0.iter().enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            screen[(top + i / width) * 320 + left + i % width] = pixel;
        }
        frames.push(screen.clone());
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    frames
}

#[test]
fn a_gif_loops_and_ends_on_the_last_moment() {
    let frames = played(&files(&marks(), FileFormat::Gif, vec![request(1, 0.0)], SMALL).unwrap()[0]);
    assert_eq!(frames.len(), 2 * 25 + 1);
    let last = PageRequest { inputs: Inputs { time: 2.0, playing: true, ..Inputs::default() }, ..request(1, 0.0) };
    let still = decode_png(&files(&marks(), FileFormat::Png, vec![last], SMALL).unwrap()[0]).2;
    assert!(frames[50].as_flattened().iter().zip(still).all(|(a, b)| a.abs_diff(b) < 40));
    assert!(
        files(&marks(), FileFormat::Gif, vec![request(0, 0.0)], SMALL)
            .unwrap_err()
            .to_string()
            .contains("choose from moving")
    );
}

#[test]
fn a_gif_plays_one_animation_after_another_and_holds_their_end() {
    let lesson = crate::testing::scene("animate a for 1 second\nanimate b for 2 seconds when a = 1\npoint (a, b)");
    let frames = super::animation::animation(&lesson, &[request(0, 0.0)], &SMALL, None).unwrap().frames;
    let shares = |frame: &PageRequest| ["a", "b"].map(|name| (frame.inputs.animations[name] * 10.0).round() / 10.0);
    // There are 25 frames in a second.
    assert_eq!([0, 10, 50].map(|index| shares(&frames[index])), [[0.0, 0.0], [0.4, 0.0], [1.0, 0.5]]);
    assert_eq!(shares(&frames[frames.len() - 10]), [1.0, 1.0]);
}

#[test]
fn each_frame_of_a_gif_is_what_drawing_it_whole_would_give() {
    let (lesson, mut typesetter) = (built_in("gravity"), Typesetter::default());
    let options = PageOptions { content: Content::Working, ..SMALL };
    let pages = [0.0, 0.04, 0.5, 1.2, 1.2, 5.9].map(|time| {
        one_page(&lesson, &request(lesson.find_step("charts").unwrap(), time), &options, &mut typesetter).unwrap()
    });
    let encoded = |pages: &[Page]| {
        let mut gif = Gif::new([320, 180], Theme::Light).unwrap();
        pages.iter().for_each(|page| gif.add(page, false).unwrap());
        played(&gif.finish().unwrap())
    };
    for (frame, page) in encoded(&pages).iter().zip(&pages) {
        let whole = &encoded(std::slice::from_ref(page))[0];
        assert!(frame.as_flattened().iter().zip(whole.as_flattened()).all(|(a, b)| a.abs_diff(*b) < 24));
    }
}

#[test]
fn an_export_holds_every_mark_that_was_on_screen() {
    let lesson =
        scene("view (-6, -4) to (6, 5)\narrow (2, 6) colour blue\ncircle (0, -11) radius 0.5 filled colour red");
    let seen = Bounds::new(Vec2::new(-6.2, -12.0), Vec2::new(6.6, 6.7));
    for is_moved in [false, true] {
        let at = probe(
            &lesson,
            PageRequest { screen: Some(Screen { seen, is_moved }), ..PageRequest::default() },
            PageOptions::DEFAULT,
        );
        assert_tint(at(1.9, 5.7), Hue::Blue, 1.0, "the arrow's head");
        assert_tint(at(0.0, -11.0), Hue::Red, 0.14, "the circle");
    }
}

#[test]
fn long_text_goes_on_to_more_slides_with_every_word_on_one_and_at_reading_size() {
    fn runs(drawing: &[crate::drawing::Item], found: &mut Vec<(String, f64, f64)>) {
        for item in drawing {
            match item {
                crate::drawing::Item::Group { items, .. } => runs(items, found),
                crate::drawing::Item::Text(placed) => {
                    found.extend(
                        placed
                            .text
                            .runs
                            .iter()
                            .map(|run| (run.run.source.clone(), run.size, placed.at.y + run.origin.y)),
                    );
                }
                _ => {}
            }
        }
    }
    let words: String = (0..900).map(|number| format!("w{number} ")).collect();
    let rows: String = (900..960).map(|number| format!("| w{number} | a |\n")).collect();
    let lesson = Lesson::parse("notes", &format!("{words}\n\n| A | B |\n|-|-|\n{rows}")).unwrap();
    let options = PageOptions { content: Content::Slide, ..PageOptions::DEFAULT };
    let mut job = Job::new(&lesson, FileFormat::Svg, vec![PageRequest::default()], options, None).unwrap();
    let typesetter = &mut Typesetter::default();
    while job.advance(&lesson, typesetter).unwrap() {}
    let mut found = Vec::new();
    for text_page in 0..job.finish().unwrap().len() {
        runs(
            &first_page(&lesson, &PageRequest { text_page, ..PageRequest::default() }, &options, typesetter)
                .unwrap()
                .drawing,
            &mut found,
        );
    }
    assert!(found.iter().all(|&(_, size, baseline)| size >= 12.0 && baseline < 540.0));
    let numbers: Vec<usize> = found.iter().filter_map(|(word, ..)| word.strip_prefix('w')?.parse().ok()).collect();
    assert_eq!(numbers, Vec::from_iter(0..960));
    assert!(matches!(
        one_page(&lesson, &PageRequest::default(), &options, typesetter),
        Err(ExportError::SeveralPages(_))
    ));
}

#[test]
fn a_step_that_is_over_a_limit_is_refused_and_a_gif_that_is_cut_short_says_so() {
    let crowded = scene(&"each k in numbers(1, 1000): point (k / 200, 0)\n".repeat(6));
    assert!(
        files(&crowded, FileFormat::Svg, vec![request(0, 0.0)], SMALL)
            .unwrap_err()
            .to_string()
            .contains("at most 5,000 marks")
    );
    let job = Job::new(&scene("play t for 31"), FileFormat::Gif, vec![request(0, 0.0)], SMALL, None).unwrap();
    assert_eq!(job.warnings, [ExportWarning::GifIsCut]);
}

const AWKWARD: &str = r"a & b % c # d _ e \input < “f”";

fn awkward_lesson() -> Lesson {
    let text = format!(
        "# T\n## A & <b>\nSay {AWKWARD}\n```scene\ndrag v = (3, 1)\narrow v\ntext \"{AWKWARD}\" at (0, -3)\n```\n"
    );
    Lesson::parse("awkward", &text).unwrap()
}

#[test]
fn a_deck_is_well_formed_with_a_title_notes_one_line_for_an_arrow_and_text_that_stays_text() {
    let options = PageOptions { content: Content::Titled, ..PageOptions::DEFAULT };
    let deck = files(&awkward_lesson(), FileFormat::Pptx, vec![request(0, 0.0)], options).unwrap().remove(0);
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(deck)).unwrap();
    let mut parts = std::collections::HashMap::new();
    for index in 0..zip.len() {
        let file = zip.by_index(index).unwrap();
        let (name, xml) = (file.name().unwrap().to_string(), std::io::read_to_string(file).unwrap());
        roxmltree::Document::parse(&xml).unwrap();
        parts.insert(name, xml);
    }
    let texts = |name: &str| {
        let document = roxmltree::Document::parse(&parts[name]).unwrap();
        document
            .descendants()
            .filter(|node| node.has_tag_name("t"))
            .map(|node| node.text().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    let on_slide = texts("ppt/slides/slide1.xml");
    assert!(on_slide[0] == "A & <b>" && on_slide.contains(&AWKWARD.into()), "{on_slide:?}");
    assert_eq!(texts("ppt/notesSlides/notesSlide1.xml"), [format!("Say {AWKWARD}")]);
    assert_eq!(parts["ppt/slides/slide1.xml"].matches("tailEnd").count(), 1);
    for kind in ["presProps", "viewProps"] {
        assert!(parts.contains_key(&format!("ppt/{kind}.xml")));
        assert!(parts["[Content_Types].xml"].contains(&format!("presentationml.{kind}+xml")));
        assert!(parts["ppt/_rels/presentation.xml.rels"].contains(&format!(r#"/{kind}" Target="{kind}.xml""#)));
    }
}

#[test]
fn tikz_is_in_the_figures_coordinates_and_text_stays_text() {
    let tex =
        files(&awkward_lesson(), FileFormat::Tikz, vec![request(0, 0.0)], PageOptions::DEFAULT).unwrap().remove(0);
    let tex = String::from_utf8(tex).unwrap();
    for wanted in [
        r"\draw[-latex, figblue, ultra thick] (0,0) -- (3,1);",
        r"{$\vec v$};",
        r"{a \& b \% c \# d \_ e \textbackslash{}input",
    ] {
        assert!(tex.contains(wanted), "{wanted} is not in {tex}");
    }
    assert!(tex.lines().filter(|line| !line.trim_start().starts_with('%')).all(|line| !line.contains(r"\input")));
}

#[test]
fn each_format_describes_its_figure_and_gives_the_same_bytes_again_and_three_hold_a_link_unless_asked_not_to() {
    use strum::VariantArray;
    let lesson = scene("play t for 0.1\narrow (3, 1) label \"wind\"");
    for &format in FileFormat::VARIANTS {
        let bytes = |options| files(&lesson, format, vec![request(0, 0.0)], options).unwrap().remove(0);
        let file = bytes(SMALL);
        assert_eq!(file, bytes(SMALL), "{format:?}");
        let plain = String::from_utf8_lossy(&file).replace('\\', "");
        assert!(format == FileFormat::Pptx || plain.contains("arrow wind from (0, 0) to (3, 1)"), "{format:?}");
        let text = Link::in_file(&file).map(|link| link.unwrap().text.unwrap());
        assert_eq!(
            text.map(|text| text.contains("arrow (3, 1) label \"wind\"")),
            format.holds_a_link().then_some(true)
        );
        assert_eq!(Link::in_file(&bytes(PageOptions { has_link: false, ..SMALL })), None);
    }
}

#[test]
fn a_frame_is_the_whole_page_and_a_figure_with_charts_is_cropped_too() {
    let cropped = PageOptions { shape: PageShape::Cropped, ..PageOptions::DEFAULT };
    let framed = scene("crop (1, 1) to (4, 3)\nshade [(0, 0), (2.5, 0), (2.5, 9), (0, 9)] colour red");
    let (width, height, pixels) =
        decode_png(&files(&framed, FileFormat::Png, vec![request(0, 0.0)], cropped).unwrap()[0]);
    assert!((f64::from(width) / f64::from(height) - 1.5).abs() < 0.01);
    let at = |x: u32| Colour(pixels.as_chunks().0[(height / 4 * width + x) as usize]);
    assert_tint(at(width / 2 - 9), Hue::Red, 0.2, "left of the middle");
    assert_tint(at(width / 2 + 9), Hue::Red, 0.0, "right of it");

    let charted = scene("slider k = 1 from 0 to 2\narrow (k, 1)\nchart \"c\" against k\nplot k^2");
    assert!(PageLayout::new(&charted, &[request(0, 0.0)], &cropped).size.width < 800.0);
}

#[test]
fn a_description_places_walls_circles_polygons_and_angles() {
    let marks =
        "wall (0, 0) along (4, 3)\ncircle (1, 1) radius 2\npolygon [(0, 0), (2, 0), (0, 2)]\nangle from (1, 0) by 90°";
    let description = request(0, 0.0).evaluate(&scene(marks), &SMALL).figure.describe();
    for words in [
        "wall through (0, 0) and (4, 3)",
        "circle at (1, 1) with radius 2",
        "polygon with corners (0, 0), (2, 0), (0, 2)",
        "at (0, 0) from the direction 0° to 90°",
    ] {
        assert!(description.contains(words), "{description}");
    }
}

#[test]
fn a_link_on_a_slide_leads_to_its_address() {
    let lesson = Lesson::parse("t", "# T\n## S\nSee [this page](https://example.org/?a=1&b=2).").unwrap();
    let options = PageOptions { content: Content::Slide, ..PageOptions::DEFAULT };
    let deck = files(&lesson, FileFormat::Pptx, vec![request(0, 0.0)], options).unwrap().remove(0);
    let mut deck = zip::ZipArchive::new(std::io::Cursor::new(deck)).unwrap();
    let mut part = |name| std::io::read_to_string(deck.by_name(name).unwrap()).unwrap();
    assert!(part("ppt/slides/slide1.xml").contains(r#"<a:hlinkClick r:id="rId3"/></a:rPr><a:t>this page"#));
    let relationships = part("ppt/slides/_rels/slide1.xml.rels");
    let relationships = roxmltree::Document::parse(&relationships).unwrap();
    let link = relationships.descendants().find(|node| node.attribute("Id") == Some("rId3")).unwrap();
    assert_eq!(link.attribute("Target"), Some("https://example.org/?a=1&b=2"));
    assert_eq!(link.attribute("TargetMode"), Some("External"));
}

#[test]
fn tikz_scales_text_that_is_larger_than_any_of_its_fonts() {
    let scale_of = |size: f64| -> Option<f64> {
        let lesson = scene(&format!("crop (-5, -5) to (5, 5)\ntext \"7\" at (0, 0) size {size}"));
        let tex = files(&lesson, FileFormat::Tikz, vec![request(0, 0.0)], PageOptions::DEFAULT).unwrap().remove(0);
        String::from_utf8(tex).unwrap().split_once(r"\huge, scale=")?.1.split(']').next()?.parse().ok()
    };
    assert_eq!(scale_of(0.3), None);
    assert!((scale_of(6.0).unwrap() / scale_of(3.0).unwrap() - 2.0).abs() < 0.02);
}

#[test]
fn a_deck_has_each_example_after_its_step_and_its_solution_unless_answers_are_hidden() {
    let example = "```example\nask \"How long?\"\nworking \"|(3, 4)| = [[5]]\"\nanswer number 5\n```";
    let lesson = Lesson::parse("test", &format!("# T\n## One\nA.\n{example}\n## Two\nB.\n")).unwrap();
    let titles = |steps: &[usize], revealed| {
        let requests = steps.iter().map(|&step| PageRequest { revealed, ..request(step, 0.0) }).collect();
        let options = PageOptions { content: Content::Slide, ..PageOptions::DEFAULT };
        let deck = files(&lesson, FileFormat::Pptx, requests, options).unwrap().remove(0);
        let mut deck = zip::ZipArchive::new(std::io::Cursor::new(deck)).unwrap();
        let slides =
            (1..).map_while(|n| std::io::read_to_string(deck.by_name(&format!("ppt/slides/slide{n}.xml")).ok()?).ok());
        let title = |slide: String| {
            ["One", "Finish", "Solution", "Two"].into_iter().find(|it| slide.contains(&format!(">{it}")))
        };
        slides.filter_map(title).collect::<Vec<_>>()
    };
    assert_eq!(titles(&[0, 1], None), ["One", "Finish", "Solution", "Two"]);
    assert_eq!(titles(&[0, 1], Some(0)), ["One", "Finish", "Two"]);
    assert_eq!(titles(&[0], None), ["One"]);
}
