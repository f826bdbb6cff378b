//! Inputs at and over every limit. The tests read what each says, and the benchmark times it.

/// What it is, the command before the file's name, the file, and words that the command must print.
pub type Case = (&'static str, &'static str, String, &'static str);

fn scene(statements: &str) -> String {
    format!("# T\n## S\n```scene\n{statements}\n```\n")
}

fn prose(words: &str) -> String {
    format!("# T\n## S\n{words}\n")
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (1..=count).map(|number| line(number) + "\n").collect()
}

pub fn cases() -> Vec<Case> {
    let nested = |open: &str, close: &str, depth: usize| format!("{}1{}", open.repeat(depth), close.repeat(depth));
    let heavy = "l = numbers(1, 1000)\nx = sum(each a in l: sum(each b in l: sum(each c in l: a)))";
    let question = |body: &str| {
        format!("```question\npick k from 1 to 9\nask \"?\"\n{body}\nanswer number k\nmistake 0 \"\"\n```")
    };
    let bouncing = "play t for 9\nw = edges([(-1, -1), (1, -1), (1, 1), (-1, 1)])\n";
    let star = "c = each k in numbers(1, 1000): polar(5, k * 2.4)\n";
    let slide = "export --step 1 --content slide -o out.png";
    vec![
        ("a huge file", "check", "x".repeat(50 << 20), "1 MiB"),
        ("deep brackets", "check", scene(&format!("x = {}", nested("(", ")", 400_000))), "64"),
        ("a long chain", "check", scene(&format!("x = 1{}", "+1".repeat(400_000))), "200"),
        ("a long list", "check", scene(&format!("x = [{}]", "1, ".repeat(300_000))), "1,000"),
        ("a made list", "show", scene("x = numbers(1, 1e9)"), "1,000"),
        (
            "doubling numbers",
            "show",
            scene(&format!("x0 = 2\n{}", lines(1_900, |n| format!("x{n} = x{0} * x{0}", n - 1)))),
            "too large",
        ),
        (
            "doubling working",
            "show",
            scene(&format!("v = (1, 2)\nwork {}", nested("length(v + v * length(v * ", "))", 31))),
            "Working",
        ),
        (
            "doubling calls",
            slide,
            scene(&format!("v = (1, 2)\nx = {}v{}\nwork x\narrow 2{0}v{1}", "unit(".repeat(60), ")".repeat(60))),
            "out.png",
        ),
        (
            "doubling code",
            "code --language gdscript",
            scene(&format!("v = (1, 2)\nx = {}v{}", "perp(".repeat(60), ")".repeat(60))),
            "Vector2",
        ),
        ("nested loops", "show", scene(heavy), "2,000,000"),
        ("nested loops in every step", "check", scene(heavy) + &lines(499, |n| format!("## S{n}")), "limit"),
        (
            "nested loops in fixed values",
            "check",
            scene(&lines(1_900, |n| {
                format!("slider k{n} = sum(each a in numbers(1, 600): sum(each b in numbers(1, 900): 0)) from 0 to 1")
            })),
            "limit",
        ),
        (
            "many goals",
            "check",
            scene(&format!(
                "{heavy}\nslider k = 0 from 0 to 1\n{}",
                "goal \"\" when k = 1 solution k = 1\n".repeat(9_000)
            )),
            "limit",
        ),
        (
            "slow questions",
            "check",
            prose(&lines(50, |_| {
                question("require sum(each a in numbers(1, 999): a + a + a) > 0 and k * j > 8990")
                    .replace("ask", "pick j from 1 to 999\nask")
            })),
            "limit",
        ),
        ("a slow worksheet", "worksheet --count 120 -o out.pdf", prose(&question(heavy)), "limit"),
        ("many steps", "check", prose(&lines(90_000, |n| format!("## {n}"))), "500"),
        ("many questions", "check", prose(&lines(9_000, |_| question(""))), "50"),
        ("many names", "check", scene(&lines(70_000, |n| format!("x{n} = 1"))), "2,000"),
        (
            "many unknown names",
            "check",
            scene(&(lines(1_900, |n| format!("name{n} = 1")) + &"work nameless\n".repeat(60_000))),
            "not defined",
        ),
        (
            "many marks",
            slide,
            scene(&lines(1_000, |_| "each k in numbers(1, 1000): arrow polar(4, k) label \"{{k}}\"".into())),
            "out.png",
        ),
        ("many crossing edges", slide, scene(&format!("{star}{}", "shade c\n".repeat(1_000))), "out.png"),
        ("many long workings", slide, scene(&format!("{star}{}", "work c\n".repeat(100))), "out.png"),
        (
            "many long values",
            slide,
            prose(&"{{c}} ".repeat(3_000)) + &scene(star).replace("# T\n## S\n", ""),
            "out.png",
        ),
        (
            "many fast balls",
            "show --time 9",
            scene(&format!("{bouncing}each k in numbers(1, 1000): ball ball((0, 0), (1e5, k), walls: w)")),
            "limit",
        ),
        (
            "charts of fast balls",
            "show",
            scene(&format!(
                "{bouncing}each k in numbers(1, 1000): ball ball((0, 0), (0, 1e5 + k), walls: w)\n{}",
                "chart \"\" against t\nplot t\n".repeat(4)
            )),
            "Values",
        ),
        ("a huge step", slide, prose(&"word ".repeat(200_000)), "limit"),
        (
            "huge steps",
            "check",
            prose(&lines(50, |n| format!("## {n}\n{}", lines(1_500, |m| format!("$x^{{{n}{m}}}$"))))),
            "checked",
        ),
        ("a huge title", slide, format!("# {0}\n## {0}\n", "word ".repeat(100_000)), "limit"),
        ("deep TeX", "check", prose(&format!("${}$", nested("{", "}", 990))), "cannot be typeset"),
        ("deep roots", slide, prose(&format!("${}$", nested(r"\sqrt{", "}", 280))), "cannot be typeset"),
        ("long TeX", "check", prose(&format!("${}$", "x+".repeat(5_000) + "x")), "2,000"),
        (
            "doubling TeX",
            "check",
            prose(
                r"$\def\a{xxxxxxxxxx}\def\b{\a\a\a\a\a\a\a\a\a\a}\def\c{\b\b\b\b\b\b\b\b\b\b}\def\d#1{#1#1#1#1#1#1#1#1}\d{\d{\d{\d{\d{\d{\d{\c}}}}}}}$",
            ),
            "cannot be typeset",
        ),
        ("huge TeX", slide, prose(r"$\left(\rule{1em}{999999999em}\right)$"), "limit"),
        ("TeX of many columns", "check", prose(r"$\begin{alignedat}{99999999}a\end{alignedat}$"), "cannot be typeset"),
        ("deep Markdown", "check", prose(&">".repeat(500_000)), "quotation"),
        ("unclosed Markdown", "check", prose(&"[*a{{$".repeat(150_000)), "limit"),
        ("a huge image", "export --step 1 --size 60000x60000 -o out.png", scene("arrow (1, 1)"), "8,192"),
        ("the largest image", "export --step 1 --size 8192x8192 -o out.png", scene("arrow (1, 1)"), "out.png"),
        ("a long GIF", "export --step 1 --time 999 -o out.gif", scene(bouncing), "30 seconds"),
    ]
}
