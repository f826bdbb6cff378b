//! A lesson's names as identifiers that are free in all four languages.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use strum::IntoEnumIterator;

use super::Language;
use crate::expr::{Name, Spelling, every_function};

/// The languages' keywords and built-in names, and `cross`, which C# has only as a helper.
const RESERVED: &str = "\
    abs abstract acos all and any args as ascending asin assert async atan atan2 await base become bool box break \
    breakpoint by byte bytes2var cartesian2polar case catch ceil char checked clamp class class_name const continue \
    convert cos cosh crate cross db2linear decimal decimals dectime def default deg2rad del delegate descending \
    dict2inst do double dyn ease elif else enum enumerate equals event except exp explicit export extends extern \
    false final finally fixed float floor fmod fn for foreach fposmod from func funcref gen get_stack global goto \
    group hash if impl implicit import in inst2dict instance_from_id int interface internal into inverse_lerp is \
    is_equal_approx is_inf is_instance_valid is_nan is_zero_approx join lambda len lerp lerp_angle let linear2db \
    list load lock log long loop macro main master mastersync match math max min mod move move_toward mut name \
    namespace nearest_po2 new nonlocal not null object on onready operator or ord orderby out override owner params \
    parse_json pass polar2cartesian posmod pow preload print print_debug print_stack printerr printraw prints printt \
    priv private protected pub public puppet puppetsync push_error push_warning rad2deg raise rand_range rand_seed \
    randf randi randomize range range_lerp readonly ref remote remotesync return reversed round sbyte sealed seed \
    select self setget short sign signal sin sinh sizeof slave smoothstep sorted sqrt stackalloc static \
    step_decimals stepify str str2var string struct sum super switch sync tan tanh this throw to_json tool trait \
    true try type type_exists typeof uint ulong unchecked unsafe unsized use ushort using validate_json var \
    var2bytes var2str virtual void volatile weakref when where while with wrapf wrapi yield zip";

/// The reserved words that only C# has, for its queries. A function may have one as its name, which has a capital in C#.
const QUERY_WORDS: &[&str] = &["ascending", "by", "descending", "group", "into", "join", "on", "select"];

/// The short names of a Godot node's own methods, which a script's function must not have.
const NODE_METHODS: &[&str] =
    &["call", "connect", "disconnect", "duplicate", "free", "get", "notification", "rpc", "set", "tr"];

/// The names that no variable may have: the reserved words, and whatever the functions' code calls.
static TAKEN: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let mut taken: HashSet<&str> = RESERVED.split_whitespace().collect();
    for function in every_function() {
        let templates = Language::iter().filter_map(|language| {
            let spelling = language.syntax().translation(&function.code).spelling;
            if let Spelling::Template(code, _) = spelling { Some(code) } else { None }
        });
        // Only in Python can a variable hide a name from the inside of a helper.
        let called = templates.chain([function.code.python.helpers]).flat_map(names_called);
        taken.extend(called.filter(|&name| !(function.frees_its_name && name == function.name)));
    }
    taken
});

/// The names of the functions that some code calls or defines, other than methods.
pub fn names_called(code: &str) -> impl Iterator<Item = &str> {
    let before_brackets = code.match_indices('(').map(|(bracket, _)| &code[..bracket]);
    let paths =
        before_brackets.filter_map(|before| before.rsplit(|c: char| !c.is_alphanumeric() && !"_.:".contains(c)).next());
    paths.filter(|path| !path.is_empty() && !path.contains(['.', ':']))
}

pub struct Names {
    language: Language,
    /// A name that `each` uses again hides the earlier one.
    known: HashMap<Name, String>,
    taken: HashSet<String>,
    /// The helpers whose names this program has reserved.
    helpers: Vec<String>,
    /// The lesson's own names. Where two differ only in case, the one with the capital starts with `big`.
    own: HashSet<Name>,
}

impl Names {
    pub fn new(language: Language, own: HashSet<Name>) -> Self {
        let taken = TAKEN.iter().copied().map(String::from).collect();
        Self { language, own, known: HashMap::new(), taken, helpers: Vec::new() }
    }

    /// Keeps a helper's name from every variable of this program.
    pub fn reserve(&mut self, helper: &str) {
        self.taken.insert(helper.into());
        self.helpers.push(helper.into());
    }

    pub fn declare(&mut self, name: &Name) -> String {
        self.declare_with_prefix(name, "")
    }

    /// Declares a variable whose identifier starts with a `prefix`, such as the underscore of one that is not used.
    pub fn declare_with_prefix(&mut self, name: &Name, prefix: &str) -> String {
        let mut spellings = self.spellings(name).map(|snake| self.language.syntax().variable(&snake));
        let free = spellings.find(|spelt| !self.taken.contains(spelt)).unwrap_or_default();
        let spelt = format!("{prefix}{free}");
        self.taken.insert(free);
        self.known.insert(name.clone(), spelt.clone());
        spelt
    }

    /// Takes a free identifier for a function. Each call gives another, as one function may be printed for several types.
    pub fn declare_function(&mut self, name: &Name) -> String {
        let syntax = self.language.syntax();
        let is_free = |snake: &String| {
            let is_a_method = self.language == Language::GdScript && NODE_METHODS.contains(&snake.as_str());
            let is_reserved = TAKEN.contains(snake.as_str()) && !QUERY_WORDS.contains(&snake.as_str());
            !is_a_method && !is_reserved && !self.taken.contains(&syntax.function(snake))
        };
        let spelt = syntax.function(&self.spellings(name).find(is_free).unwrap_or_default());
        self.taken.insert(spelt.clone());
        spelt
    }

    /// The names for the inside of a function that has these `own` ones, and can call these `functions`.
    pub fn inside_function(&self, own: HashSet<Name>, functions: impl Iterator<Item = String>) -> Self {
        let mut names = Self::new(self.language, own);
        names.taken.extend(functions.chain(self.helpers.iter().cloned()));
        names
    }

    /// A name's words joined by underscores, and then the same with each number from 2.
    fn spellings(&self, name: &Name) -> impl Iterator<Item = String> + use<> {
        let lower = name.to_lowercase();
        let words: Vec<&str> =
            lower.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let lead = words.first().is_none_or(|first| first.starts_with(|c: char| c.is_ascii_digit())).then_some("value");
        let lead = lead.or((lower != **name && self.own.contains(&*lower)).then_some("big"));
        let stem = lead.into_iter().chain(words).collect::<Vec<_>>().join("_");
        (1..).map(move |number| if number == 1 { stem.clone() } else { format!("{stem}{number}") })
    }

    pub fn get(&self, name: &str) -> Option<&String> {
        self.known.get(name)
    }

    /// What to [`Self::restore`] when the names of an `each` go out of scope.
    pub fn snapshot(&self) -> (HashMap<Name, String>, HashSet<String>) {
        (self.known.clone(), self.taken.clone())
    }

    pub fn restore(&mut self, (known, taken): (HashMap<Name, String>, HashSet<String>)) {
        self.known = known;
        self.taken = taken;
    }
}
