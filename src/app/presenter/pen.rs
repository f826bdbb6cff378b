//! A presenter's pen, whose strokes are drawn over everything else.

use eframe::egui::{Color32, CursorIcon, Id, Pos2, Rect, Sense, Shape, Ui};

/// The oldest strokes go when there are more points than this.
const MAX_POINTS: usize = 20_000;

#[derive(Default)]
pub struct Pen {
    pub is_on: bool,
    /// The page that the strokes are on.
    page: Option<Id>,
    strokes: Vec<Vec<Pos2>>,
    /// The page that was left for a board, with its strokes.
    before_board: Option<(Id, Vec<Vec<Pos2>>)>,
}

impl Pen {
    /// The ink stays until the page changes. It is there again after a visit to a board.
    pub fn turn_to(&mut self, page: Id, is_board: bool) {
        let Some(left) = self.page.replace(page).filter(|&left| left != page) else { return };
        let strokes = std::mem::take(&mut self.strokes);
        if is_board {
            self.before_board.get_or_insert((left, strokes));
        } else if let Some((_, kept)) = self.before_board.take().filter(|&(before, _)| before == page) {
            self.strokes = kept;
        }
    }

    /// Adds to the strokes where the pointer is dragged or clicked in `area`. Widgets that are added later stay usable.
    pub fn follow_pointer(&mut self, ui: &Ui, area: Rect) {
        if !self.is_on {
            return;
        }
        let response = ui
            .interact(area, ui.scope_id().with("pen"), Sense::CLICK | Sense::DRAG)
            .on_hover_cursor(CursorIcon::Crosshair);
        if response.drag_started() || response.clicked() {
            self.strokes.push(ui.input(|input| input.pointer.press_origin()).into_iter().collect());
        }
        if let (Some(stroke), Some(at)) = (self.strokes.last_mut(), response.interact_pointer_pos())
            && (response.dragged() || response.clicked())
            && stroke.last().is_none_or(|last| last.distance(at) > 2.0)
        {
            stroke.push(at);
        }
        if self.strokes.iter().map(Vec::len).sum::<usize>() > MAX_POINTS {
            self.strokes.remove(0);
        }
    }

    pub fn paint(&self, ui: &Ui, ink: Color32) {
        for stroke in &self.strokes {
            ui.painter().add(Shape::line(stroke.clone(), (3.0, ink)));
            ui.painter().extend(
                stroke.first().into_iter().chain(stroke.last()).map(|&end| Shape::circle_filled(end, 1.5, ink)),
            );
        }
    }

    pub fn erase(&mut self) {
        self.strokes.clear();
    }

    /// Takes back the latest stroke while the pen is on, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.is_on && self.strokes.pop().is_some()
    }
}
