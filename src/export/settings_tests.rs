//! A file has its preview's pages, a picture keeps its settings, and each setting does what it says.

use strum::VariantArray;

use super::formats::{Gif, Pdf, Pptx, Tikz};
use super::*;
use crate::drawing::{Page, Theme};
use crate::expr::Notation;
use crate::figure::{Background, Bounds};
use crate::geometry::Vec2;
use crate::lesson::{FrameArrows, Inputs, Lesson};
use crate::link::Link;
use crate::testing::scene;
use crate::typeset::Typesetter;

const SMALL: PageOptions = PageOptions { size: Some([320, 180]), has_link: false, ..PageOptions::DEFAULT };
const PREDICTING: &str = "# Sums
## Add
```scene
drag a = (1, 2)
drag b = (3, -1)
arrow a
arrow b
work a - b
```
```scene
stage
predict \"Where does the sum end?\"
answer arrow a + b
mistake a - b \"That is the difference.\"
```
```scene
stage
arrow a + b
```
## Far
```scene
arrow (7, 4)
```
";

fn stage(step: usize, number: usize) -> PageRequest {
    PageRequest { step, inputs: Inputs::at_stage(number), ..PageRequest::default() }
}

fn run(mut job: Job, lesson: &Lesson, typesetter: &mut Typesetter) -> Job {
    while job.advance(lesson, typesetter).unwrap() {}
    job
}

fn preview(lesson: &Lesson, requests: Vec<PageRequest>, options: PageOptions) -> Vec<Page> {
    let job = Job::new(lesson, FileFormat::Png, requests, options, None).unwrap().for_preview();
    run(job, lesson, &mut Typesetter::default()).previewed().0.to_vec()
}

/// The pixels of a GIF as they stand after each frame.
fn gif_frames(bytes: &[u8]) -> Vec<Vec<[u8; 4]>> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).unwrap();
    let width = usize::from(decoder.width());
    let (mut screen, mut frames) = (vec![[0; 4]; width * usize::from(decoder.height())], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
        for (index, pixel) in frame.buffer.as_chunks::<4>().0.iter().enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            screen[(top + index / across) * width + left + index % across] = *pixel;
        }
        frames.push(screen.clone());
    }
    frames
}

/// The files that these pages make when they are written as they are.
fn written(lesson: &Lesson, format: FileFormat, pages: &[Page]) -> Vec<Vec<u8>> {
    match format {
        FileFormat::Png => pages.iter().map(|page| png(page).unwrap()).collect(),
        FileFormat::Svg => pages.iter().map(|page| svg(page).into_bytes()).collect(),
        FileFormat::Pdf => {
            let mut pdf = Pdf::new(&lesson.title, lesson.locale);
            pages.iter().for_each(|page| pdf.add(page));
            vec![pdf.finish().unwrap()]
        }
        FileFormat::Pptx => {
            let mut pptx = Pptx::new(&lesson.title, lesson.locale, SMALL.pixels()).unwrap();
            pages.iter().for_each(|page| pptx.add(page).unwrap());
            vec![pptx.finish().unwrap()]
        }
        FileFormat::Tikz => {
            let mut tikz = Tikz::default();
            pages.iter().for_each(|page| tikz.add(page));
            vec![tikz.finish().into_bytes()]
        }
        FileFormat::Gif => {
            let mut gif = Gif::new(pages[0].pixels, pages[0].theme).unwrap();
            pages.iter().for_each(|page| gif.add(page, false).unwrap());
            vec![gif.finish().unwrap()]
        }
    }
}

#[test]
fn a_file_has_the_pages_of_its_preview_in_every_format_range_and_content() {
    let (lesson, typesetter) = (Lesson::parse("sums", PREDICTING).unwrap(), &mut Typesetter::default());
    let all = [stage(0, 0), stage(0, 1), stage(0, 2), stage(1, 0)];
    for &format in FileFormat::VARIANTS {
        for range in [&all[2..3], &all[..3], &all[..]].into_iter().take(if format == FileFormat::Gif { 2 } else { 3 }) {
            for content in [Content::Figure, Content::Titled, Content::Working, Content::Slide] {
                let options = PageOptions { content, shape: PageShape::Cropped, ..SMALL };
                let start = || Job::new(&lesson, format, range.to_vec(), options, None).unwrap();
                let previewing = run(start().for_preview(), &lesson, typesetter);
                let (pages, count) = previewing.previewed();
                let files = run(start(), &lesson, typesetter).finish().unwrap();
                let (expected, case) =
                    (written(&lesson, format, pages), format!("{format:?} {content} {}", range.len()));
                assert_eq!(pages.len(), count, "{case}");
                if format == FileFormat::Gif {
                    let (frames, previewed) = (gif_frames(&files[0]), gif_frames(&expected[0]));
                    let frame_at = |second: usize| &frames[(25 * second).min(frames.len() - 1)];
                    assert!(previewed.iter().enumerate().all(|(second, page)| page == frame_at(second)), "{case}");
                } else {
                    assert!(count >= range.len() && files == expected, "{case}");
                }
            }
        }
    }
}

#[test]
fn a_predictions_letters_are_drawn_and_spoken_of_only_if_they_are_asked_for() {
    let lesson = Lesson::parse("sums", PREDICTING).unwrap();
    for lettered_choices in [false, true] {
        let options = PageOptions { content: Content::Slide, lettered_choices, ..SMALL };
        let mut pages = preview(&lesson, vec![stage(0, 1), stage(0, 2)], options);
        pages.push(one_page(&lesson, &stage(0, 1), &options, &mut Typesetter::default()).unwrap());
        for Page { description, .. } in pages {
            let speaks_of_b = description.split(|c: char| !c.is_alphanumeric()).any(|word| word == "B");
            assert_eq!(description.contains("arrow A from"), lettered_choices, "{description}");
            assert!(lettered_choices || !speaks_of_b, "{description}");
        }
    }
}

#[test]
fn a_picture_has_the_settings_that_make_it_again() {
    let lesson = scene("arrow (1, 2)");
    let sample = Link::read(include_str!("../../tests/samples/link-format-2.txt")).unwrap();
    let chosen = ExportSettings {
        content: Some(Content::Titled),
        shape: Some(PageShape::Standard),
        size: Some([800, 600]),
        text_size: Some(125),
        colours: Some(Colours::TransparentDark),
        background: Some(Background { axes: true, ..Background::NONE }),
        handles: Some(true),
        lettered_choices: Some(true),
        frame_arrows: Some(FrameArrows::Main),
        zoom: Some(Bounds::new(Vec2::new(-2.0, -1.0), Vec2::new(4.0, 3.5))),
    };
    assert_eq!(ExportSettings::read(&sample.export), chosen);
    for (settings, version) in
        [(ExportSettings { frame_arrows: None, ..chosen }, "#v2"), (ExportSettings::default(), "#v1")]
    {
        let requests = vec![PageRequest { screen: settings.screen(), ..PageRequest::default() }];
        let options = settings.options(&lesson, &requests, Content::Figure, Notation::USUAL);
        let job = Job::new(&lesson, FileFormat::Svg, requests, options, None).unwrap();
        let file = run(job, &lesson, &mut Typesetter::default()).finish().unwrap().remove(0);
        let link = Link::in_file(&file).unwrap().unwrap();
        assert_eq!(ExportSettings::read(&link.export), settings);
        assert!(link.write().unwrap().starts_with(version));
    }
}

#[test]
fn a_setting_that_is_out_of_range_is_passed_over() {
    for zoom in ["0,0,0,1", "0,0,NaN,1", "0,0,1e300,1", "1,2,3", ""] {
        let entries = [("size", "9x99999"), ("text-size", "0"), ("theme", "pink"), ("arrows", "0"), ("zoom", zoom)];
        let entries = entries.map(|(name, value)| (name.into(), value.into())).into();
        assert_eq!(ExportSettings::read(&entries), ExportSettings::default(), "{zoom}");
    }
}

#[test]
fn text_of_twice_the_size_covers_four_times_the_pixels() {
    let lesson = scene("text \"Hello\" at (0, 0)");
    let ink = |text_size| {
        let background = Some(Background::NONE);
        let options = PageOptions { text_size, background, transparent: true, size: Some([960, 540]), ..SMALL };
        let pixels = rgba(&preview(&lesson, vec![PageRequest::default()], options)[0]);
        pixels.as_chunks::<4>().0.iter().map(|pixel| f64::from(pixel[3])).sum::<f64>()
    };
    assert!((ink(200) / ink(100) - 4.0).abs() < 0.2, "{}", ink(200) / ink(100));
}

#[test]
fn a_figure_for_a_dark_slide_has_light_ink_and_no_paper() {
    let (lesson, requests) = (scene("segment (0, 0) to (3, 0) colour black"), vec![PageRequest::default()]);
    let settings = ExportSettings { colours: Some(Colours::TransparentDark), ..ExportSettings::default() };
    let options = settings.options(&lesson, &requests, Content::Figure, Notation::USUAL);
    let pixels = rgba(&preview(&lesson, requests, options)[0]);
    let pixels = pixels.as_chunks::<4>().0;
    assert!(pixels.iter().filter(|pixel| pixel[3] == 0).count() > pixels.len() / 2);
    assert!(pixels.contains(&Theme::Dark.ink(crate::text::Hue::Black).0));
}

#[test]
fn a_custom_colour_reaches_a_mark_and_its_symbol_in_every_format() {
    let text = "# T\n## S\n```scene\nv = (3, 1) colour \"#e0b020\"\n```\n```scene\nstage\narrow v\nwork 2v\n```";
    let lesson = Lesson::parse("t", text).unwrap();
    let file = |format, content, number| {
        let options = PageOptions { content, size: Some([960, 540]), ..SMALL };
        let job = Job::new(&lesson, format, vec![stage(0, number)], options, None).unwrap();
        run(job, &lesson, &mut Typesetter::default()).finish().unwrap().remove(0)
    };
    let uses = |format, content, code: &str| String::from_utf8(file(format, content, 1)).unwrap().matches(code).count();
    let on_the_figure = uses(FileFormat::Svg, Content::Figure, "#e0b020");
    assert!(on_the_figure > 0 && uses(FileFormat::Svg, Content::Working, "#e0b020") > on_the_figure);
    assert_eq!(uses(FileFormat::Tikz, Content::Working, "{HTML}{E0B020}"), 1);
    let frames = gif_frames(&file(FileFormat::Gif, Content::Figure, 1));
    assert!(frames.last().unwrap().contains(&[0xe0, 0xb0, 0x20, 255]));
    for bad in ["\"#e0b02\"", "\"#e0b02g\"", "\"#+0b020\"", "\"e0b020\""] {
        let errors = Lesson::parse("t", &text.replace("\"#e0b020\"", bad)).err().unwrap();
        assert!(format!("{errors:?}").contains("is not a colour"), "{bad}");
    }
}
