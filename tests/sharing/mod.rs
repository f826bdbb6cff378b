//! What a shared file holds of a lesson of the user's own.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::{fails, folder, json, succeeds};

const LESSON: &str = "# Sums\n\n<!-- PRIVATE note -->\n\n## One\n\nPRIVATE prose.\n\n```scene\ndrag a = (3, 1) # PRIVATE remark\nb = 2a\narrow b\n```\n\n\
    ## Two\n\nPRIVATE words.\n\n```question set\nask \"SET\"\nanswer number 1\nmistake 2 \"No.\"\n```\n\n\
    ```question kept\nask \"PRIVATE question\"\nanswer number 1\nmistake 2 \"No.\"\n```\n";

/// The JSON of the first link in a file that starts with `opening`.
fn unpacked(bytes: &[u8], opening: &str) -> String {
    let text = String::from_utf8_lossy(bytes);
    let data = text.split_once(opening).unwrap().1.split('/').nth(2).unwrap();
    String::from_utf8(miniz_oxide::inflate::decompress_to_vec_zlib(&URL_SAFE_NO_PAD.decode(data).unwrap()).unwrap())
        .unwrap()
}

#[test]
fn a_picture_a_still_page_and_a_homework_hold_only_what_they_show() {
    let folder = folder("sharing");
    let path = |name: &str| folder.join(name).to_str().unwrap().to_owned();
    std::fs::write(path("sums.md"), LESSON).unwrap();
    for name in ["one.png", "one.svg", "one.pdf"] {
        succeeds(&["export", &path("sums.md"), "--step", "1", "--size", "320x240", "-o", &path(name)]);
        let link = unpacked(&std::fs::read(path(name)).unwrap(), "vecbook-link:");
        assert!(link.contains("b = 2a") && !link.contains("PRIVATE") && !link.contains("SET"), "{link}");
        assert!(!String::from_utf8_lossy(&std::fs::read(path(name)).unwrap()).contains("PRIVATE"), "{name}");
        assert_eq!(json(&["show", &path(name), "--set", "a=1,-2", "--json"])["values"]["b"], json!([2, -4]));
        fails(&["worksheet", &path(name), "--part", "key", "-o", &path("key.pdf")], "no questions");
    }

    succeeds(&["export", &path("sums.md"), "--step", "1", "--content", "figure", "--no-link", "-o", &path("one.html")]);
    let page = std::fs::read_to_string(path("one.html")).unwrap();
    assert!(page.contains("<img") && !page.contains("#v1/") && !page.contains("<script") && !page.contains("PRIVATE"));

    let link = succeeds(&["homework", &path("sums.md"), "--kinds", "set", "--site", "https://example.org/"]);
    let homework = unpacked(link.as_bytes(), "#h");
    assert!(homework.contains("SET") && !homework.contains("PRIVATE") && !homework.contains("drag"), "{homework}");
}
