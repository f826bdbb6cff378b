//! The fuzz target for a student's working.

use super::notation;
use crate::eval::Budget;
use crate::lesson::Lesson;
use crate::marking::Problem;
use crate::marking::working::{LinePiece, LineVerdict, MAX_LINES};
use crate::text::decode;
use crate::text::tex::parse_tex;

/// A question that shows values of every kind, and hides `secret`.
const QUESTION: &str = "# T\n## S\nHi\n```question q\nv = (3, -4) m/s\nn = (0.6, 0.8)\nP = (1, 2)\nw = (1, 2, 2)\n\
    m = 5 kg\ng = 9.8 m/s²\ntheta = 25°\nsecret = 7.654321\narrow n\npoint P\n\
    ask \"$v = {{v}}$, $w = {{w}}$, {{m}}, $g = {{g}}$ and {{theta}}. What are $s$ and $t$?\"\n\
    answer vector v - 2 * dot(v, n) * n\nmistake -v \"No.\"\n```\n";

/// A working: checked, typeset, and given its next line.
pub fn student_working(bytes: &[u8]) {
    thread_local! {
        static ASKED: (Lesson, Problem) = {
            let lesson = Lesson::parse("fuzz", QUESTION).unwrap();
            let problem = lesson.questions[0].problem(1, &mut { Budget::BRIEF }).unwrap();
            (lesson, problem)
        };
    }
    let Ok(text) = decode(bytes) else { return };
    ASKED.with(|(lesson, problem)| {
        let (question, notation) = (&lesson.questions[0], notation(bytes.len()));
        let checked = question.check_working(problem, &text, notation);
        assert_eq!(checked.lines.len(), text.lines().filter(|line| !line.trim().is_empty()).count());
        assert!(checked.lines.iter().skip(MAX_LINES).all(|line| line.verdict == LineVerdict::Unread));
        for line in &checked.lines {
            let pieces = &line.typeset.pieces;
            assert!(line.failing_sign.is_none_or(|index| matches!(pieces[index], LinePiece::Sign { .. })));
            assert!(line.drawn.as_ref().is_none_or(|drawn| drawn.value.is_finite()), "{text}");
            assert!(text.contains("secret") || !line.message.contains("secret"), "{text}");
            for piece in pieces {
                let LinePiece::Form(tex) = piece else { continue };
                assert!(
                    tex.len() > 100 || !tex.is_ascii() || tex.contains(r"\ink") || parse_tex(tex).is_ok(),
                    "{text} gives {tex}"
                );
            }
        }
        drop(question.next_line(problem, &text, notation));
    });
}

#[cfg(test)]
mod tests {
    #[test]
    fn random_lines_of_working_are_checked_without_a_panic() {
        #[rustfmt::skip]
        const PARTS: [&str; 52] = [
            "v", "n̂", "v·n", "P", "w", "m", "g", "mg", "θ", "sinθ", "cos ", "x", "2x", "s", "t", "r", "v'", "v_x", "|v|", "²",
            "0", "1/2", "0,6", "1e308", "3.14", "(3, 4)", "(", ")", " m/s", " N", "°", "√", "+", "-", "/", "^", "<", " ", " ",
            " = ", " = ", " = ", "≈", "\n", "\n", "\n= ", " so ", "⇒", ", ", ": ", "ñ", "length",
        ];
        let mut rng = fastrand::Rng::with_seed(27);
        for _ in 0..3_000 {
            let text: String = (0..rng.usize(1..24)).map(|_| PARTS[rng.usize(..PARTS.len())]).collect();
            super::student_working(text.as_bytes());
        }
    }
}
