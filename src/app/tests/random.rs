use eframe::egui::accesskit::Role;
use eframe::egui::pos2;
use egui_kittest::kittest::NodeT;
use fastrand::Rng;
use peak_alloc::PeakAlloc;

use super::*;

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

#[rustfmt::skip]
const KEYS: &[Key] = {
    use Key::*;
    &[
        PageDown, PageDown, PageDown, PageDown, PageUp, Tab, ArrowUp, ArrowLeft, Space, Enter, Enter, Escape, Escape,
        Backspace, Delete, J, K, F, R, H, T, P, N, Home, F5, F2, F1,
    ]
};
#[rustfmt::skip]
const TYPED: &[&str] = &[
    "0", "1e308", "-1e-320", "1e9", "(", "1/0", "0,5", "unit((0,0)).x", "a + 2b", "reflect(v, n)", "\n## é\n", "$", "```",
];

/// `VECBOOK_ACTIONS` asks for a longer run. Run that alone, with `--nocapture`, to see the heap as it goes.
#[test]
fn a_random_user_causes_no_panic() {
    let actions: usize = std::env::var("VECBOOK_ACTIONS").map_or(1_500, |count| count.parse().unwrap());
    let (mut rng, mut user) = (Rng::with_seed(51), User::at("vectors", "1"));
    let mut size = vec2(1440.0, 900.0);
    for action in 1..=actions {
        let anywhere = pos2(rng.f32() * size.x, rng.f32() * size.y);
        let usable = |role| {
            matches!(role, Role::Button | Role::Slider | Role::TextInput | Role::MultilineTextInput | Role::CheckBox)
        };
        let nodes = user.0.root().children_recursive().filter(|node| usable(node.accesskit_node().role()));
        let widget = rng.choice(nodes.map(|node| node.rect().center()).collect::<Vec<_>>()).unwrap_or(anywhere);
        match rng.u8(..20) {
            // These dialogs would reach outside the test.
            _ if ["File name", "File, folder or link", "Choose files…", "Save as a file"]
                .iter()
                .any(|name| user.0.query_by_label(name).is_some()) =>
            {
                user.0.key_press(Key::Escape);
                let here = user.state().place();
                user.state_mut().go_to(here);
            }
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
                size = [vec2(1440.0, 900.0), vec2(1440.0, 900.0), vec2(1024.0, 600.0), small, vec2(0.0, 0.0)]
                    [rng.usize(..5)];
                user.0.set_size(size);
            }
        }
        user.0.run_steps(2);
        // Lessons that are left open are memory that the user has asked for.
        let state = user.state_mut();
        if state.lessons.all().len() > 14 && state.lessons.current().own.is_some() {
            state.close_lesson();
        }
        if action % 10_000 == 0 {
            println!("{action} actions: {:.1} MiB of heap", MEMORY.current_usage_as_mb());
        }
    }
    user.0.set_size(vec2(1440.0, 900.0));
    user.0.drop_at(Pos2::ZERO);
    (0..3).for_each(|_| user.0.key_press(Key::Escape));
    user.0.run_steps(10);
    user.sees("Present");
}
