use super::*;
use crate::link::Link;

fn opens_text(text: &str) -> User {
    let lesson = crate::lesson::Lesson::parse("notes", text).unwrap();
    let link = Link::to(&lesson, 0, &Default::default(), true).write().unwrap();
    User::opens(Some(OpenRequest::Link(link)), None)
}

#[test]
fn the_notation_is_a_setting_that_readouts_follow_and_that_is_kept() {
    let folder = crate::testing::Folder::new("notation");
    let start = || Start { lesson: Some(OpenRequest::Path("vectors".into())), step: Some(1), ..Start::default() };
    let mut user = User::starts(start(), Some(folder.store()));
    user.enter("v x", "1.5");
    user.enter("v y", "1.5");
    user.sees("v length: ≈ 2.12");
    for button in ["View", "Notation…", "1,5", "Bearings", "Decimal only", "Significant figures", "Close"] {
        user.click(button);
    }
    user.sees("v length: ≈ 2,1");
    user.sees("v bearing: 045°");
    user.enter("v x", "1,250");
    assert_eq!(user.value("v x"), "1,25");
    let chosen = user.state().settings.notation;
    drop(user);
    assert_eq!(User::starts(start(), Some(folder.store())).state().settings.notation, chosen);
}

#[test]
fn a_spanish_lesson_is_practised_in_spanish() {
    let mut user = opens_text(
        "---\nlanguage: es\n---\n# Lados\n## Uno\nHola\n```question\nask \"¿Dónde?\"\nanswer choice left from [left, right]\nmistake right \"No.\"\n```\n",
    );
    for button in ["Siguiente →", "izquierda", "Comprobar"] {
        user.click(button);
    }
    user.sees("✓ Correcto");
    user.click("Solución");
    user.sees("La respuesta es “izquierda”.");
    for english in ["Back", "Question", "Solution", "Contents", "Figure", "Undo"] {
        user.does_not_see(english);
    }
    for (button, spanish, english) in [("Exportar…", "Vista previa", "Preview"), ("Cerrar", "Pizarra", "Board")] {
        user.click(button);
        user.sees(spanish);
        user.does_not_see(english);
    }
    user.click("Pizarra");
    user.sees("Dibuja con");
}

#[test]
fn a_clicker_goes_through_every_page_of_a_long_text() {
    let paragraphs: String =
        (1..=30).map(|number| format!("Paragraph {number}. {}\n\n", "Some words. ".repeat(15))).collect();
    let mut user = opens_text(&format!("## Long\n{paragraphs}## Next\nThe end."));
    assert!(user.0.query_by_label("Figure").is_none());
    user.key(Key::F5);
    user.does_not_see("Paragraph 30.");
    let mut seen = Vec::new();
    while user.showing().step() == 0 {
        seen.extend(
            (1..=30).filter(|number| user.0.query_by_label_contains(&format!("Paragraph {number}.")).is_some()),
        );
        user.key(Key::PageDown);
    }
    assert_eq!(seen, Vec::from_iter(1..=30));
}
