use eframe::egui::accesskit::Role;
use eframe::egui::pos2;
use egui_kittest::kittest::NodeT;
use fastrand::Rng;
use peak_alloc::PeakAlloc;

use super::*;
use crate::lesson::{Inputs, Lesson};
use crate::link::Link;
use crate::locale::Message;

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

#[rustfmt::skip]
const KEYS: &[Key] = {
    use Key::*;
    &[
        PageDown, PageDown, PageDown, PageDown, PageUp, Tab, ArrowUp, ArrowLeft, Space, Enter, Enter, Escape, Escape,
        Backspace, Delete, J, K, F, R, H, T, P, N, L, Slash, Home, F5, F2, F1, W, D, Space,
    ]
};
#[rustfmt::skip]
const TYPED: &[&str] = &[
    "0", "1e308", "-1e-320", "1e9", "(", "1/0", "0,5", "unit((0,0)).x", "a + 2b", "reflect(v, n)", "\n## é\n", "$", "```",
    "3i + 4j - k", "2∠30°", "(1,5; 2)", "√2/2", "angle PQR", "cross((1, 0, 2), w)", "F_N", "Zoë <b>",
    "-v", " * 1e300", "if v.x > 0:", "return v.normalized()",
];
const HOMEWORK: &str = include_str!("../../../tests/samples/homework-format-1.txt");
const RESULT: &str = include_str!("../../../tests/samples/result-format-1.txt");
const NOTATIONS: [&str; 5] = ["i and j", "decimal comma", "bearings", "radians", "1 significant figure"];
/// Whatever shows one of these would reach outside the test.
const FILE_WORDS: [Message; 4] = [Message::FileName, Message::OpenField, Message::ChooseFiles, Message::SaveResult];

impl User {
    /// Goes to a part of the product that random clicks would seldom reach.
    fn jump_anywhere(&mut self, rng: &mut Rng, course: &[Lesson]) {
        let index = rng.usize(..course.len());
        let lesson = &course[index];
        let step = rng.usize(..lesson.steps.len());
        let stage = rng.usize(..lesson.steps[step].stages.len());
        match rng.u8(..12) {
            0 => drop(self.state_mut().open_lesson(OpenRequest::Link(HOMEWORK.into()))),
            1 => self.0.event(Event::Paste(RESULT.into())),
            2 | 3 => {
                let front_matter = format!("---\nlanguage: es\nnotation: {}\n", rng.choice(NOTATIONS).unwrap());
                let spanish = Lesson::parse("copia", &lesson.source.replacen("---\n", &front_matter, 1)).unwrap();
                let link = Link::to(&spanish, step, &Inputs::at_stage(stage), true).write().unwrap();
                drop(self.state_mut().open_lesson(OpenRequest::Link(link)));
            }
            4 | 5 => {
                let rules = Lesson::parse("rules", super::rules::LESSON).unwrap();
                let link = Link::to(&rules, rng.usize(..rules.steps.len()), &Inputs::default(), true).write().unwrap();
                drop(self.state_mut().open_lesson(OpenRequest::Link(link)));
                if rng.bool() {
                    self.0.key_press_modifiers(Modifiers::COMMAND, Key::Enter);
                }
            }
            6 | 7 => {
                let games = Lesson::parse("playing", super::playing::LESSON).unwrap();
                let link = Link::to(&games, rng.usize(..2), &Inputs::default(), true).write().unwrap();
                drop(self.state_mut().open_lesson(OpenRequest::Link(link)));
                self.0.key_down(Key::ArrowRight);
            }
            _ => self.go_to_stage(index, step, stage),
        }
    }
}

/// `VECBOOK_ACTIONS` asks for a longer run, and `VECBOOK_SEED` for another. Run that alone, with
/// `--nocapture`, to see the heap as it goes.
#[test]
fn a_random_user_causes_no_panic() {
    let actions: usize = std::env::var("VECBOOK_ACTIONS").map_or(1_000, |count| count.parse().unwrap());
    let seed: u64 = std::env::var("VECBOOK_SEED").map_or(51, |seed| seed.parse().unwrap());
    let (mut rng, mut user) = (Rng::with_seed(seed), User::at("vectors", "1"));
    let wide = vec2(1440.0, 900.0);
    let mut size = wide;
    let course = course();
    for action in 1..=actions {
        let anywhere = pos2(rng.f32() * size.x, rng.f32() * size.y);
        let usable = |role| {
            matches!(role, Role::Button | Role::Slider | Role::TextInput | Role::MultilineTextInput | Role::CheckBox)
        };
        let nodes = user.0.root().children_recursive().filter(|node| usable(node.accesskit_node().role()));
        let widget = rng.choice(nodes.map(|node| node.rect().center()).collect::<Vec<_>>()).unwrap_or(anywhere);
        match rng.u8(..20) {
            _ if FILE_WORDS.iter().any(|&name| user.0.query_by_label(user.state().locale().say(name)).is_some()) => {
                user.0.key_press(Key::Escape);
                let here = user.state().place();
                user.state_mut().go_to(here);
            }
            _ if action % 40 == 0 => user.jump_anywhere(&mut rng, &course),
            0..=4 => {
                user.0.hover_at(widget);
                user.0.drag_at(widget);
                user.0.drop_at(widget);
            }
            5..=7 => {
                user.0.hover_at(widget);
                user.0.drag_at(widget);
            }
            8..=10 => user.0.hover_at(anywhere),
            11 => user.0.drop_at(anywhere),
            12..=16 => user.0.key_press(KEYS[rng.usize(..KEYS.len())]),
            17 => user.0.event(Event::Text(TYPED[rng.usize(..TYPED.len())].into())),
            18 if rng.bool() => user.0.key_press_modifiers(Modifiers::COMMAND, [Key::Z, Key::Y][rng.usize(..2)]),
            18 => user.0.event(Event::Zoom([0.05, 0.5, 3.0, 40.0][rng.usize(..4)])),
            _ => {
                let small = vec2(rng.f32(), rng.f32()) * 700.0;
                size = rng
                    .choice([wide, wide, wide, vec2(1024.0, 600.0), vec2(390.0, 800.0), small, vec2(0.0, 0.0)])
                    .unwrap();
                user.0.set_size(size);
            }
        }
        user.0.run_steps(2);
        // Lessons that are left open are memory that the user has asked for.
        let state = user.state_mut();
        if state.lessons.all().len() > course.len() + 3 && state.lessons.current().own.is_some() {
            state.close_lesson();
        }
        if action % 10_000 == 0 {
            println!("{action} actions: {:.1} MiB of heap", MEMORY.current_usage_as_mb());
        }
    }
    user.0.set_size(wide);
    user.0.drop_at(Pos2::ZERO);
    (0..3).for_each(|_| user.0.key_press(Key::Escape));
    user.go_to_stage(0, 0, 0);
    user.0.run_steps(10);
    user.sees("Contents");
}
