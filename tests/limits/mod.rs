//! Inputs at and over every limit. The tests read what each says, and the benchmark times it.

mod loops;

/// What it is, the command before the file's name, the file, and what must happen.
pub type Case = (&'static str, &'static str, String, Expected);

/// The exit status, and words that the command must print.
pub struct Expected(i32, &'static str);

/// The cases are saved under this name. No expected words may be in it, as every message repeats it.
pub const FILE: &str = "input.md";
const OPERATIONS: &str = "this takes more than 2,000,000 operations, which is the limit";
const NOT_EXPORTED: &str = "cannot be exported whole: this takes more than 2,000,000 operations, which is the limit";
const LONG_STEP: &str = "this step has over 20,000 characters of text, which is the limit";

impl Expected {
    pub fn is_that_of(&self, run: &std::process::Output) -> bool {
        let says = |bytes: &[u8]| String::from_utf8_lossy(bytes).contains(self.1);
        run.status.code() == Some(self.0) && (says(&run.stdout) || says(&run.stderr))
    }
}

fn succeeds(words: &'static str) -> Expected {
    Expected(0, words)
}

fn fails(words: &'static str) -> Expected {
    Expected(1, words)
}

fn scene(statements: &str) -> String {
    format!("# T\n## S\n```scene\n{statements}\n```\n")
}

fn prose(words: &str) -> String {
    format!("# T\n## S\n{words}\n")
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (1..=count).map(|number| line(number) + "\n").collect()
}

/// Functions that nest deeply, that double their work with each level, or that are called with many types.
fn function_cases() -> Vec<Case> {
    let chain = |levels: usize, formula: &str| {
        let functions = lines(levels, |n| format!("f{n}(x) = {}", formula.replace('#', &format!("f{}", n - 1))));
        scene(&format!(
            "slider a = 2 from 1 to 9\nf0(x) = sqrt(x) + a\n{functions}y = f{levels}(a)\nwork y\narrow (y, f{levels}(1))"
        ))
    };
    let (deep, doubling, nested_twice) = (chain(31, "1 + #(x)"), chain(31, "#(x) + #(x + 1)"), chain(15, "#(#(x))"));
    let predicted = "```scene\nstage\npredict \"Guess.\"\nanswer number y + 1\n```\n```scene\nstage\n```\n";
    let bracketed = format!("{}#(x){}", "(".repeat(60), ")".repeat(60));
    let types = ["1", "1°", "(1, 2)", "(1, 2, 3)", "true"];
    let calls = lines(25, |n| format!("y{n} = f({}, {})", types[n % 5], types[n / 5 % 5]));
    let ball = |rule: &str| {
        let walls = "edges([(-1, -1), (1, -1), (1, 1), (-1, 1)])";
        scene(&format!(
            "play t for ever\nf(v, n) = {rule}\n\
             balls = each k in numbers(1, 1000): ball((0, 0), (k, 1), walls: {walls}, rule: f)\neach b in balls: ball b"
        ))
    };
    vec![
        ("too long a chain of functions", "check", chain(1_900, "#(x)"), fails("at most 32 deep")),
        ("a chain of deeply bracketed functions", "check", chain(31, &bracketed), fails("more than 200 operators")),
        ("a long chain of functions", "show --exact", deep.clone(), succeeds("Working")),
        ("a prediction of a long chain of functions", "show --stage 2", deep.clone() + predicted, succeeds("Guess.")),
        ("a long chain of functions as code", "code", deep, succeeds("fn f31(x: f32, a: f32) -> f32")),
        ("doubling functions", "check", doubling.clone(), fails(OPERATIONS)),
        ("doubling functions as code", "code", doubling, succeeds("y is left out")),
        ("a prediction of doubling calls", "show --stage 2", nested_twice.clone() + predicted, succeeds("Guess.")),
        ("doubling working", "show --exact", nested_twice.clone(), succeeds("Working")),
        ("doubling calls as code", "code", nested_twice, succeeds("fn f15(x: f32, a: f32) -> f32")),
        (
            "a function of many types",
            "check",
            scene(&format!("f(a, b) = a\n{calls}")),
            fails("over 16 different sets of types"),
        ),
        ("many balls that speed up", "export --time 99 -o out.svg", ball("1.001 * reflect(v, n)"), fails(NOT_EXPORTED)),
    ]
}

pub fn cases() -> Vec<Case> {
    let nested = |open: &str, close: &str, depth: usize| format!("{}1{}", open.repeat(depth), close.repeat(depth));
    let heavy = "l = numbers(1, 1000)\nx = sum(each a in l: sum(each b in l: sum(each c in l: a)))";
    let question = |body: &str| {
        format!("```question\npick k from 1 to 9\nask \"?\"\n{body}\nanswer number k\nmistake 0 \"\"\n```")
    };
    let bouncing = "play t for 9\nw = edges([(-1, -1), (1, -1), (1, 1), (-1, 1)])\n";
    let star = "c = each k in numbers(1, 1000): polar(5, k * 137.5°)\n";
    let slide = "export --step 1 --content slide -o out.png";
    let mut cases = vec![
        ("a huge file", "check", "x".repeat(50 << 20), fails("the file is over 1 MiB, which is the limit")),
        (
            "deep brackets",
            "check",
            scene(&format!("x = {}", nested("(", ")", 400_000))),
            fails("nested more than 64 deep"),
        ),
        (
            "a long chain",
            "check",
            scene(&format!("x = 1{}", "+1".repeat(400_000))),
            fails("chains more than 200 operators"),
        ),
        (
            "a long list",
            "check",
            scene(&format!("x = [{}]", "1, ".repeat(300_000))),
            fails("this list has more than 1,000 items"),
        ),
        (
            "a made list",
            "show",
            scene("x = numbers(1, 1e9)"),
            succeeds("x is undefined: the list would have more than 1,000 items"),
        ),
        (
            "doubling numbers",
            "show",
            scene(&format!("x0 = 2\n{}", lines(1_900, |n| format!("x{n} = x{0} * x{0}", n - 1)))),
            succeeds("x10 is undefined: the result is too large"),
        ),
        (
            "doubling working",
            "show",
            scene(&format!("v = (1, 2)\nwork {}", nested("length(v + v * length(v * ", "))", 31))),
            succeeds("Working"),
        ),
        (
            "doubling calls",
            slide,
            scene(&format!("v = (1, 2)\nx = {}v{}\nwork x\narrow 2{0}v{1}", "unit(".repeat(60), ")".repeat(60))),
            succeeds("some text cannot be drawn"),
        ),
        (
            "doubling code",
            "code --language gdscript",
            scene(&format!("v = (1, 2)\nx = {}v{}", "perp(".repeat(60), ")".repeat(60))),
            succeeds("Vector2(1.0, 2.0)"),
        ),
        ("nested loops", "show", scene(heavy), succeeds(OPERATIONS)),
        (
            "nested loops in every step",
            "check",
            scene(heavy) + &lines(499, |n| format!("## S{n}")),
            fails("checking stopped here, at its limit of 20,000,000 operations"),
        ),
        (
            "nested loops in fixed values",
            "check",
            scene(&lines(1_900, |n| {
                format!("slider k{n} = sum(each a in numbers(1, 600): sum(each b in numbers(1, 900): 0)) from 0 to 1")
            })),
            fails(OPERATIONS),
        ),
        (
            "many goals",
            "check",
            scene(&format!(
                "{heavy}\nslider k = 0 from 0 to 1\n{}",
                "goal \"\" when k = 1 solution k = 1\n".repeat(9_000)
            )),
            fails("a step has at most 100 of each of `goal`"),
        ),
        (
            "slow questions",
            "check",
            prose(&lines(50, |_| {
                question("require sum(each a in numbers(1, 999): a + a + a) > 0 and k * j > 8990")
                    .replace("ask", "pick j from 1 to 999\nask")
            })),
            fails("checking stopped here, at its limit of 20,000,000 operations"),
        ),
        (
            "a slow worksheet",
            "worksheet --count 120 -o out.pdf",
            prose(&question(heavy)),
            fails("cannot be made: it takes too many operations"),
        ),
        (
            "many steps",
            "check",
            prose(&lines(90_000, |n| format!("## {n}"))),
            fails("this lesson has more than 500 steps"),
        ),
        (
            "many questions",
            "check",
            prose(&lines(9_000, |_| question(""))),
            fails("this lesson has more than 50 questions"),
        ),
        (
            "many names",
            "check",
            scene(&lines(70_000, |n| format!("x{n} = 1"))),
            fails("this figure has 2,000 names or marks already"),
        ),
        (
            "many unknown names",
            "check",
            scene(&(lines(1_900, |n| format!("name{n} = 1")) + &"work nameless\n".repeat(60_000))),
            fails("reading stopped at 500 errors"),
        ),
        (
            "many marks",
            slide,
            scene(&lines(1_000, |_| "each k in numbers(1, 1000): arrow polar(4, k * 1°) label \"{{k}}\"".into())),
            fails("cannot be exported whole: a figure has at most 5,000 marks"),
        ),
        ("many crossing edges", slide, scene(&format!("{star}{}", "shade c\n".repeat(1_000))), fails(NOT_EXPORTED)),
        ("many long workings", slide, scene(&format!("{star}{}", "work c\n".repeat(100))), fails(NOT_EXPORTED)),
        (
            "many long values",
            slide,
            prose(&"{{c}} ".repeat(3_000)) + &scene(star).replace("# T\n## S\n", ""),
            fails(NOT_EXPORTED),
        ),
        (
            "many fast balls",
            "show --time 9",
            scene(&format!("{bouncing}each k in numbers(1, 1000): ball ball((0, 0), (1e5, k), walls: w)")),
            succeeds("Not drawn: this takes more than 2,000,000 operations"),
        ),
        (
            "charts of fast balls",
            "show",
            scene(&format!(
                "{bouncing}each k in numbers(1, 1000): ball ball((0, 0), (0, 1e5 + k), walls: w)\n{}",
                "chart \"\" against t\nplot t\n".repeat(4)
            )),
            succeeds("Values"),
        ),
        ("a huge step", slide, prose(&"word ".repeat(200_000)), fails(LONG_STEP)),
        (
            "huge steps",
            "check",
            prose(&lines(50, |n| format!("## {n}\n{}", lines(1_500, |m| format!("$x^{{{n}{m}}}$"))))),
            succeeds("0 errors, 0 warnings"),
        ),
        (
            "a huge title",
            slide,
            format!("# {0}\n## {0}\n", "word ".repeat(100_000)),
            fails("this heading is over 500 characters"),
        ),
        (
            "deep TeX",
            "check",
            prose(&format!("${}$", nested("{", "}", 990))),
            succeeds("shown as it is written: Recursion limit"),
        ),
        (
            "deep roots",
            slide,
            prose(&format!("${}$", nested(r"\sqrt{", "}", 280))),
            succeeds("shown as it is written: Recursion limit"),
        ),
        (
            "long TeX",
            "check",
            prose(&format!("${}$", "x+".repeat(5_000) + "x")),
            fails("this formula is over 2,000 characters"),
        ),
        (
            "doubling TeX",
            "check",
            prose(
                r"$\def\a{xxxxxxxxxx}\def\b{\a\a\a\a\a\a\a\a\a\a}\def\c{\b\b\b\b\b\b\b\b\b\b}\def\d#1{#1#1#1#1#1#1#1#1}\d{\d{\d{\d{\d{\d{\d{\c}}}}}}}$",
            ),
            succeeds(r"lessons cannot use this \def"),
        ),
        (
            "huge TeX",
            slide,
            prose(r"$\left(\rule{1em}{999999999em}\right)$"),
            fails("a size may be at most 200 of any unit"),
        ),
        (
            "TeX of many columns",
            "check",
            prose(r"$\begin{alignedat}{99999999}a\end{alignedat}$"),
            succeeds(r"lessons cannot use this \begin"),
        ),
        ("deep Markdown", "check", prose(&">".repeat(500_000)), succeeds("0 errors")),
        ("unclosed Markdown", "check", prose(&"[*a{{$".repeat(150_000)), fails(LONG_STEP)),
        (
            "a huge image",
            "export --step 1 --size 60000x60000 -o out.png",
            scene("arrow (1, 1)"),
            Expected(2, "from 16 to 8,192 pixels a side"),
        ),
        (
            "the largest image",
            "export --step 1 --size 8192x8192 -o out.png",
            scene("arrow (1, 1)"),
            succeeds("out.png"),
        ),
        (
            "a crowded table for a long time",
            "show --time 100000",
            scene(
                "w = edges([(0, 0), (41, 0), (41, 26), (0, 26)])\nplay t for ever\nballs = collide(each n in numbers(0, 999): ball((n - 40floor(n / 40) + 1, floor(n / 40) + 1), polar(3, n rad), 0.4, walls: w))\neach b in balls: ball b",
            ),
            succeeds("the limit"),
        ),
        (
            "many tables",
            "show",
            scene(
                "w = edges([(-2, -2), (2, -2), (2, 2), (-2, 2)])\nP = each n in numbers(1, 999): position(item(collide([ball((0, 0), (n, 1), walls: w), ball((1, 1), walls: w)]), 1), 1000)",
            ),
            succeeds(OPERATIONS),
        ),
        (
            "many curves",
            "show",
            scene("each n in numbers(1, 999): curve y = tan(n * x)"),
            succeeds("which is the limit"),
        ),
        (
            "many planes",
            slide,
            scene("each n in numbers(1, 999): plane (0, 0, 0) normal (1, n, cos(n rad))"),
            succeeds("out.png"),
        ),
        (
            "many stages",
            "check",
            prose(&"```scene\nstage\n```\n".repeat(50_000)),
            fails("this step has more than 30 stages"),
        ),
        (
            "many mistakes in a prediction",
            "check",
            scene(&format!("predict \"?\"\nanswer number 0\n{}", lines(30_000, |n| format!("mistake {n} \"No.\"")))),
            fails("a prediction has up to 7 mistakes"),
        ),
        (
            "predictions in every step",
            "check",
            scene(heavy) + &lines(499, |n| format!("## S{n}\n```scene\npredict \"?\"\nanswer number x\n```")),
            fails("checking stopped here, at its limit of 20,000,000 operations"),
        ),
        (
            "doubling exact answers",
            "show --exact",
            scene(&format!(
                "x0 = sqrt(2) / 7\n{}work x1900",
                lines(1_900, |n| format!("x{n} = x{0} * x{0} / 9 + sqrt({n} + 999999999) / 99991", n - 1))
            )),
            succeeds("Working"),
        ),
        (
            "a long table on slides",
            "export --content slide -o out.pptx",
            prose(&format!("| a | b |\n|---|---|\n{}", lines(1_000, |n| format!("| {n} | $x^{{{n}}}$ |")))),
            succeeds("out.pptx"),
        ),
        (
            "a wide table",
            slide,
            prose(&format!("{}\n{}\n{0}", "|a".repeat(2_000), "|-".repeat(2_000))),
            succeeds("out"),
        ),
        (
            "many stages of many marks",
            "export --stage all -o out.tex",
            scene("each k in numbers(1, 300): arrow polar(4, k * 1°)") + &"```scene\nstage\n```\n".repeat(29),
            succeeds("out"),
        ),
        (
            "a long homework",
            "homework --count 999999999 --site https://example.org/",
            prose(&question("")),
            fails("a homework has from 1 to 50 questions"),
        ),
        ("huge results", "results", "vecbook-result-1/".repeat(3_000_000), fails("16 MiB")),
        ("a long GIF", "export --step 1 --time 999 -o out.gif", scene(bouncing), fails("a GIF lasts up to 30 seconds")),
    ];
    cases.extend(function_cases());
    cases.extend(loops::cases());
    cases
}
