//! The inputs that a game's player can drag.

use super::Writer;
use super::paintings::painting;
use crate::codegen::language::BlockStart;
use crate::codegen::printer::quoted;
use crate::expr::{Expr, Name, Type, Value};
use crate::figure::Constraint;
use crate::lesson::Control;
use crate::lesson::mark_rule::{LineRule, MarkRule, ShapeRule};
use crate::lesson::model::{ValueSource, Variable, Visibility};

/// What the code of a list's handles calls one of its corners.
const CORNER: &str = "corner ";
/// What stands for the runtime's pointer, which a scene's own name may hide.
const POINTER: &str = "pointer ";

pub struct Handle<'a> {
    pub input: &'a Variable,
    constraint: Constraint,
    /// The fixed end of the input's arrow, and whether that is the tip.
    anchor: Option<(Expr, bool)>,
    /// How much of the input's value one unit of the world stands for.
    scale: Option<f64>,
    /// The point or the arrow's tip that the handle is on, if a mark is `dragging` the input.
    on_mark: Option<Expr>,
}

impl Handle<'_> {
    /// Where the handle is, or for a list, where all its handles are.
    pub fn place(&self) -> Expr {
        let input = Expr::named(&self.input.name, self.input.ty);
        let scaled = if self.scale.is_some() { "a / scale" } else { "a" };
        let formula = match &self.anchor {
            &Some((_, is_the_tip)) => format!("anchor {} {scaled}", if is_the_tip { "-" } else { "+" }),
            None => scaled.into(),
        };
        self.on_mark.clone().or_else(|| self.formula(&formula, &input)).unwrap_or(input)
    }

    /// The value that puts the handle on the pointer.
    fn value_at_pointer(&self) -> Expr {
        let pointer = Expr::named(&POINTER.into(), Type::VECTOR);
        let offset =
            self.anchor.as_ref().map_or("a", |&(_, is_the_tip)| if is_the_tip { "anchor - a" } else { "a - anchor" });
        let formula = if self.scale.is_some() { format!("({offset}) * scale") } else { offset.into() };
        self.formula(&formula, &pointer).unwrap_or(pointer)
    }

    fn formula(&self, formula: &str, a: &Expr) -> Option<Expr> {
        let scale = Expr::number(self.scale.unwrap_or(1.0));
        let anchor = self.anchor.as_ref().map(|(anchor, _)| ("anchor", anchor));
        Expr::from_formula(formula, &Vec::from_iter([("a", a), ("scale", &scale)].into_iter().chain(anchor)))
    }
}

impl<'a> Writer<'a> {
    /// Each input that has a handle on the figure, and whether the game can have that handle too.
    fn all_handles(&self) -> impl Iterator<Item = (Handle<'a>, bool)> + use<'a> {
        let (scene, stage) = (self.source.scene, self.source.stage);
        let marks =
            move || scene.marks.iter().filter(move |mark| mark.visibility_at(stage.index) != Visibility::Hidden);
        self.variables().filter(move |it| it.is_visible(stage.index)).filter_map(move |input| {
            let constraint = match input.source {
                ValueSource::Input(Control::Drag(drag_rule) | Control::Corners { drag_rule, .. }, _) => {
                    drag_rule.constraint
                }
                ValueSource::Input(Control::DragInSpace { .. }, _) => Constraint::Free,
                _ => return None,
            };
            let anchor = marks().filter(|mark| mark.each.is_none()).find_map(|mark| match &mark.shape_rule {
                ShapeRule::Arrow { vector, anchor, to } if vector.name() == Some(&input.name) => {
                    Some((anchor.as_ref(), *to))
                }
                ShapeRule::Line { line_rule: LineRule::Along(point, vector), .. }
                    if vector.name() == Some(&input.name) =>
                {
                    Some((Some(point), false))
                }
                _ => None,
            });
            let origin = || Expr::from_formula("(0, 0)", &[]);
            let mut anchor = anchor.and_then(|(anchor, is_the_tip)| {
                Some((anchor.cloned().or_else(|| origin().filter(|_| is_the_tip))?, is_the_tip))
            });
            let steers = |mark: &&MarkRule| {
                mark.clauses.dragged.as_ref() == Some(&input.name) && !mark.clauses.is_hidden && mark.each.is_none()
            };
            let mut on_mark = None;
            // A point has one end, and an arrow has its tail and then its tip.
            if let Some(mut ends) = marks().find(steers).and_then(|mark| Some(painting(mark, 0.0)?.arguments)) {
                on_mark = ends.pop();
                anchor = ends.pop().map(|tail| (tail, false));
            }
            let scale = Some(scene.scale_of(input)).filter(|&scale| scale != 1.0);
            Some((Handle { input, constraint, anchor, scale, on_mark }, stage.space.is_none()))
        })
    }

    pub(super) fn handles(&self) -> Vec<Handle<'a>> {
        self.all_handles().filter(|(_, is_possible)| *is_possible).map(|(handle, _)| handle).collect()
    }

    /// Draws the handles, or says which the game has not.
    pub(super) fn paint_handles(&mut self) {
        for (handle, is_possible) in self.all_handles() {
            let (name, place) = (&handle.input.name, handle.place());
            if !is_possible || !self.can_draw(&[&place]) {
                self.printer.leave_out(&format!("The handle of {name}"), "a game has no code for it");
                continue;
            }
            let colour = self.hue_code(self.source.scene.ink(name).hue);
            self.guarded(&[&place], |writer| {
                let place = writer.code(&place);
                if handle.input.ty.list {
                    let corner = writer.printer.names.declare(&CORNER.into());
                    let start = BlockStart::ForEach { item: &corner, list: &place, is_a_name: true };
                    writer.block(start, |writer| writer.call("paint_handle", &[corner.clone(), colour]));
                } else {
                    writer.call("paint_handle", &[place, colour]);
                }
            });
        }
    }

    /// The function that moves the handle which the player holds. It is empty if there are no handles.
    pub(super) fn drag_handles(&mut self) -> String {
        let mut handles = self.handles();
        handles.retain(|handle| self.can_draw(&[&handle.place()]));
        if handles.is_empty() {
            return String::new();
        }
        self.procedure("Moves the handle that the player is dragging.", "drag_handles", &[], |writer| {
            writer.printer.names.bind(&POINTER.into(), "pointer".into());
            writer.printer.will_assign_to(handles.iter().filter(|it| !it.input.ty.list).map(|it| &it.input.name));
            handles.iter().for_each(|handle| writer.guarded(&[&handle.place()], |writer| writer.drag(handle)));
        })
    }

    fn drag(&mut self, handle: &Handle<'_>) {
        let input = self.identifier(&handle.input.name);
        let free = self.code(&handle.value_at_pointer());
        let mut literal =
            |value: Value| Expr::from_formula(&value.in_full(), &[]).map(|it| self.code(&it)).unwrap_or_default();
        let value = match handle.constraint {
            Constraint::Free => free,
            Constraint::Within(bounds) => {
                format!("keep_within({free}, {}, {})", literal(bounds.min.into()), literal(bounds.max.into()))
            }
            Constraint::Turning(length) => {
                format!("with_length({free}, {})", literal(Value::Number((length * 1e6).round() / 1e6)))
            }
        };
        if !handle.input.ty.list {
            let test = format!("is_dragged({}, {})", quoted(&input), self.code(&handle.place()));
            return self.block(BlockStart::If(&test), |writer| writer.printer.line(&format!("{input} = {value}")));
        }
        let (index, count) = (
            self.printer.names.declare(&Name::from("i ")),
            self.engine.pick(format!("len({input})"), format!("{input}.size()")),
        );
        self.block(BlockStart::Count { index: &index, from: "0", to: &count }, |writer| {
            let test = format!("is_dragged({} + str({index}), {input}[{index}])", quoted(&format!("{input} ")));
            writer.block(BlockStart::If(&test), |writer| writer.printer.line(&format!("{input}[{index}] = {value}")));
        });
    }
}
