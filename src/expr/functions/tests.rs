//! Holds the parts of each function's definition to one another, so that a new function is tested by being added.

use super::{Function, Spelling, every_function};
use crate::expr::{Env, Expr, ItemType, Node, Type, Value};

/// Points in general position, of which the first four are the corners of a convex polygon.
const POINTS: [(f64, f64); 4] = [(1.0, 0.5), (4.0, -1.0), (5.0, 3.0), (0.5, 2.5)];

/// A call with sample arguments, whose 3D points lie in the plane z = `slope` x. A function of other types has none.
fn sample_call(function: &'static Function, slope: f64) -> Option<Expr> {
    let argument = |(index, &(_, ty)): (usize, &(&str, Type))| {
        let point = |(x, y): (f64, f64)| {
            if ty.is_in_space() { format!("({x}, {y}, {})", slope * x) } else { format!("({x}, {y})") }
        };
        let text = match (ty.item, ty.list) {
            (ItemType::Vector(_), false) => point(*POINTS.get(index)?),
            (ItemType::Vector(_), true) => format!("[{}]", POINTS.map(point).join(", ")),
            (ItemType::Number, false) => (0.25 * (index + 1) as f64).to_string(),
            (ItemType::Angle, false) => "40°".into(),
            _ => return None,
        };
        Some(Some(Expr::from_formula(&text, &[]).unwrap()))
    };
    let arguments = function.params.iter().enumerate().map(argument).collect::<Option<_>>()?;
    Some(Expr::new(Node::Call(function, arguments), function.returns))
}

fn value(expr: &Expr) -> Value {
    Env::default().eval(expr).unwrap_or_else(|why| panic!("{expr}: {why}"))
}

#[test]
fn a_functions_formula_gives_its_value_in_each_dimension() {
    for function in every_function().filter(|f| f.any_formula().is_some() || f.corners_formula.is_some()) {
        let call = sample_call(function, 2.0).unwrap();
        let Node::Call(_, arguments) = &call.node else { unreachable!() };
        let formula = function.expanded(arguments).unwrap_or_else(|| panic!("the formula of {call} cannot be read"));
        assert!(formula.ty == call.ty && value(&formula).matches(&value(&call), 1e-12), "{call} is not {formula}");
    }
}

#[test]
fn a_function_in_space_gives_its_flat_value_on_the_floor() {
    for flat in super::definitions() {
        let same_signature = |raised: &&Function| {
            raised.params.len() == flat.params.len() && raised.returns.is_vector() == flat.returns.is_vector()
        };
        let Some(in_space) = flat.in_space().filter(same_signature) else { continue };
        let [flat, raised] = [flat, in_space].map(|function| value(&sample_call(function, 0.0).unwrap()));
        assert!(flat.point().map_or(flat, Value::from).matches(&raised, 1e-12), "{}", in_space.name);
    }
}

#[test]
fn a_guard_is_a_condition_and_a_formula_of_its_functions_type() {
    for function in every_function() {
        let Some(guard) = function.guard else { continue };
        let names = [function.params, &[("slack", Type::NUMBER)]].concat();
        let type_of = |formula| Expr::of_formula(formula, &names).map(|expr| expr.ty);
        assert_eq!(type_of(guard.is_borderline), Some(Type::BOOLEAN), "{}", function.name);
        assert_eq!(type_of(guard.safe), Some(function.returns), "{}", function.name);
    }
}

#[test]
fn a_function_that_is_printed_as_its_formula_has_one() {
    for function in every_function() {
        let code = function.code;
        if [code.rust, code.gdscript, code.csharp, code.python].iter().any(|code| code.spelling == Spelling::Formula) {
            assert!(function.any_formula().is_some() || function.corners_formula.is_some(), "{}", function.name);
        }
    }
}

#[test]
fn no_two_functions_share_a_name() {
    let mut names = std::collections::HashSet::new();
    for name in super::definitions().flat_map(Function::names) {
        assert!(names.insert(name), "{name}");
    }
}
