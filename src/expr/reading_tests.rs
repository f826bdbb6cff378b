//! What people type, and what it is read as.

use super::tests::{read, value};
use super::*;

fn assert_values(cases: &[(&str, &str)]) {
    for (text, want) in cases {
        assert!(value(text).unwrap().matches(&value(want).unwrap(), 1e-12), "{text} gave {:?}", value(text));
    }
}

#[test]
fn a_number_in_scientific_notation_is_one_token_that_keeps_its_digits() {
    let scope = Scope::default();
    for (text, plain, number) in [
        ("6×10^8", "6e8", 6e8),
        ("2.630x10^3", "2.630e3", 2630.0),
        ("2.63 × 10⁻³", "2.63e-3", 0.00263),
        ("2.63*10^−3", "2.63e-3", 0.00263),
        ("2.63 X 10^(-3)", "2.63e-3", 0.00263),
        ("5·10^{2}", "5e2", 500.0),
        ("3×10⁰", "3e0", 3.0),
        ("2.5E+2", "2.5e+2", 250.0),
        ("２．５０", "2.50", 2.5),
        ("2,634.20", "2634.20", 2634.2),
        ("1,000,000", "1000000", 1e6),
        ("120.", "120.", 120.0),
    ] {
        let mut parser = Parser::new(text, 0..text.len(), &scope);
        let token = parser.advance();
        assert!(parser.at_end(), "{text}");
        assert_eq!((token.kind, token.text), (TokenKind::Number(number), text));
        assert_eq!(token.plain_number().unwrap(), plain);
    }
}

#[test]
fn a_power_of_ten_joins_only_the_number_that_it_is_written_with() {
    assert_values(&[
        ("6×10^8 / 3×10^8", "2"),
        ("6*10^8/3*10^8", "2"),
        ("9×10⁴ ÷ 3×10²", "300"),
        ("(1,5×10^3; 2)", "(1500, 2)"),
        ("2^3*10^2", "800"),
        ("2^-1×10^2", "50"),
        ("√4×10^2", "200"),
        ("2×10^2^2", "20000"),
        ("2×10^0.5", "2 sqrt(10)"),
        ("2×10^k", "2000"),
        ("2×100^2", "20000"),
    ]);
    let product = read("(k/2)*10^3").unwrap();
    assert_eq!(read(&product.to_string()), Ok(product));
}

#[test]
fn the_signs_of_other_keyboards_are_read() {
    assert_values(&[
        ("45⁰", "45°"),
        ("45º", "45°"),
        ("sin 30⁰ + cos60⁰", "1"),
        ("k⁰ + (2)⁰", "2"),
        ("（3，-4）", "(3, -4)"),
        ("（１．５；－２）＊２", "(3, -4)"),
        ("３ｉ＋４ｊ", "(3, 4)"),
        ("ｓｉｎ３０°", "0.5"),
        ("5 ‐ 2", "3"),
        ("20% * 50", "10"),
    ]);
    assert!(read("7 % 2").unwrap_err().to_string().contains("remainder"));
}

#[test]
fn a_comma_sets_off_thousands_only_where_it_cannot_separate_items() {
    assert_values(&[("12,500.5 + 1", "12501.5"), ("(12,500.5)", "(12, 500.5)"), ("<12,500.5>", "(12, 500.5)")]);
    for text in ["sqrt(2,634.2)", "2.634,2"] {
        assert!(read(text).unwrap_err().to_string().contains("write `2634.2`"), "{text}");
    }
}
