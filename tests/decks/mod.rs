//! Several sources as one deck.

use super::{MIRROR, fails, folder, json, succeeds};

#[test]
fn pictures_and_a_lesson_become_the_slides_of_one_deck_in_order() {
    let folder = folder("decks");
    let [png, svg, own, deck, images] =
        ["a.png", "b.svg", "c.md", "deck.md", "page.svg"].map(|name| folder.join(name).to_string_lossy().into_owned());
    succeeds(&["export", MIRROR, "--step", "twice", "--set", "v=5,0", "--size", "64x64", "-o", &png]);
    succeeds(&["export", MIRROR, "--step", "twice", "-o", &svg]);
    std::fs::write(&own, "## Built up\n```scene\narrow (1, 0)\narrow (0, 1) on click 1\n```\n").unwrap();
    succeeds(&["export", &png, &svg, &own, "-o", &deck]);
    let steps = &json(&["list", &deck, "--json"])[0]["steps"];
    assert_eq!([&steps[1]["title"], &steps[2]["title"]], ["Take the normal part away twice (2)", "Built up"]);
    assert!(std::fs::read_to_string(&deck).unwrap().contains("v = (5, 0)"));
    assert_eq!(succeeds(&["export", &png, &svg, &own, "-o", &images]).lines().count(), 4);

    succeeds(&["export", &deck, &png, "-o", &deck]);
    assert_eq!(json(&["list", &deck, "--json"])[0]["steps"].as_array().unwrap().len(), 4);
    fails(&["export", &own, &png, "-o", &own], "exists already");
    fails(&["export", &png, "missing.svg", "-o", &images], "source 2, missing.svg");
    fails(&["export", &png, &svg, "--set", "v=1,1", "-o", &images], "`--set` does not say which source");
    fails(&["export", &png, &svg, "-o", "deck.gif"], "a GIF or a game is of one step");
}
