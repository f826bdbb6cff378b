//! A lesson's names as identifiers. Those of a listing are free in all four languages, and those of a game in its own.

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
    var2bytes var2str virtual void volatile weakref when where while with wrapf wrapi yield zip \
    itertools random_between random_state tuple without";

/// The reserved words that only C# has, for its queries. A function may have one as its name, which has a capital in C#.
const QUERY_WORDS: &[&str] = &["ascending", "by", "descending", "group", "into", "join", "on", "select"];

/// The short names of a Godot node's own members, which a script's members must not have.
const NODE_MEMBERS: &str = "\
    call connect disconnect duplicate filename free get multiplayer notification ready renamed rpc script set tr";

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

/// The types that a program may use, which no kind of record may hide.
const TYPES: &str = "\
    Array AtomicU64 Between Box Clone Console Copy Enumerable False Math MathF None Option Ordering Program Result SeededRandom \
    Self Some String System T True Vec Vec2 Vec3 Vector2 Vector3 Without";

/// Python's keywords, and the built-in names and the modules that printed code uses.
const PYTHON_WORDS: &str = "\
    ArithmeticError False IndexError None True TypeError ValueError Vector2 Vector3 \
    abs all and any as assert async await bool break class contextlib continue def del \
    elif else enumerate except finally float for from functools global if import in int is itertools lambda len list math \
    max min nonlocal not or pass pygame raise random range return self str sum try tuple while with yield zip";

/// Whether a word is in a list that has a word or a pattern between each two spaces. A `*` stands for any end.
fn is_among(word: &str, list: &str) -> bool {
    let mut words = list.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
    words.any(|own| own.strip_suffix('*').map_or(own == word, |start| word.starts_with(start)))
}

/// Whether GDScript has a meaning for a word wherever it stands.
fn is_godots(word: &str) -> bool {
    is_among(word, include_str!("godot_names/global.txt"))
}

/// What the names were before a block, or before an `each`.
pub struct Snapshot {
    known: HashMap<Name, String>,
    taken: HashSet<String>,
}

pub struct Names {
    language: Language,
    /// Whether the program is a whole game, which keeps the lesson's own spellings wherever its language lets it.
    is_a_game: bool,
    /// The list of the members that a Godot script has from its node, if its variables and functions are members too.
    inherited: &'static str,
    /// The code that each name stands for. A name that `each` uses again hides the earlier one.
    known: HashMap<Name, String>,
    taken: HashSet<String>,
    /// The identifiers of the functions, the helpers and the kinds of record, which every part of the program can see.
    everywhere: HashSet<String>,
    /// Every variable's identifier, even if its block has ended.
    ever_taken: HashSet<String>,
    /// The lesson's own names. Where two differ only in case, the one with the capital starts with `big`.
    own: HashSet<Name>,
}

impl Names {
    pub fn new(language: Language, own: HashSet<Name>) -> Self {
        let (taken, everywhere, ever_taken) = Default::default();
        Self { language, is_a_game: false, inherited: "", own, known: HashMap::new(), taken, everywhere, ever_taken }
    }

    /// The names of a game, whose own variables and functions have the `fixed` identifiers.
    pub fn for_game(language: Language, own: HashSet<Name>, fixed: HashSet<String>) -> Self {
        Self {
            is_a_game: true,
            inherited: include_str!("godot_names/node_2d.txt"),
            taken: fixed,
            ..Self::new(language, own)
        }
    }

    /// Keeps the names of a Godot node's members from the variables, which are to be members too.
    pub fn become_members(&mut self) {
        self.inherited = NODE_MEMBERS;
    }

    /// Keeps a helper's name from every variable of this program.
    pub fn reserve(&mut self, helper: &str) {
        self.everywhere.insert(helper.into());
    }

    /// Whether the language has a meaning for an identifier.
    fn is_reserved(&self, identifier: &str) -> bool {
        match self.language {
            Language::GdScript if is_among(identifier, self.inherited) => true,
            Language::GdScript if self.is_a_game => is_godots(identifier),
            _ if self.is_a_game => is_among(identifier, PYTHON_WORDS),
            _ => TAKEN.contains(identifier),
        }
    }

    fn is_free(&self, identifier: &str) -> bool {
        !self.is_reserved(identifier) && !self.taken.contains(identifier) && !self.everywhere.contains(identifier)
    }

    pub fn declare(&mut self, name: &Name) -> String {
        self.declare_with_prefix(name, "")
    }

    /// Declares a variable whose identifier starts with a `prefix`, such as the underscore of one that is not used.
    pub fn declare_with_prefix(&mut self, name: &Name, prefix: &str) -> String {
        let mut spellings = self.spellings(name).map(|snake| self.language.syntax().variable(&snake));
        let free = spellings.find(|spelt| self.is_free(spelt)).unwrap_or_default();
        self.take(name, free, prefix)
    }

    /// Declares a variable that never changes. Its identifier is in capitals, unless another name is spelt like that.
    pub fn declare_constant(&mut self, name: &Name) -> String {
        let capitals = self.spellings(name).next().unwrap_or_default().to_uppercase();
        let is_anothers = *capitals != **name && self.own.contains(&*capitals);
        if self.is_free(&capitals) && !is_anothers { self.take(name, capitals, "") } else { self.declare(name) }
    }

    fn take(&mut self, name: &Name, identifier: String, prefix: &str) -> String {
        let spelt = format!("{prefix}{identifier}");
        self.taken.insert(identifier.clone());
        self.ever_taken.insert(identifier);
        self.bind(name, spelt.clone());
        spelt
    }

    /// Makes a name stand for some code, which must hold together as a single term does.
    pub fn bind(&mut self, name: &Name, code: String) {
        self.known.insert(name.clone(), code);
    }

    /// Takes a free identifier for a function. Each call gives another, as one function may be printed for several types.
    pub fn declare_function(&mut self, name: &Name) -> String {
        let syntax = self.language.syntax();
        let is_free = |snake: &String| {
            let is_a_method = self.language == Language::GdScript && is_among(snake, NODE_MEMBERS);
            let is_reserved = self.is_reserved(snake) && !QUERY_WORDS.contains(&snake.as_str());
            let spelt = syntax.function(snake);
            !is_a_method
                && !is_reserved
                && ![&self.taken, &self.everywhere, &self.ever_taken].iter().any(|set| set.contains(&spelt))
        };
        let spelt = syntax.function(&self.spellings(name).find(is_free).unwrap_or_default());
        self.reserve(&spelt);
        spelt
    }

    /// Takes a free identifier for a kind of record, which starts with a capital.
    pub fn declare_record(&mut self, name: &Name) -> String {
        let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let stem: String = words.map(|word| word[..1].to_uppercase() + &word[1..]).collect();
        let stem = if stem.starts_with(char::is_alphabetic) { stem } else { format!("Record{stem}") };
        let is_free = |spelt: &String| {
            let is_a_class = self.language == Language::GdScript && is_godots(spelt);
            self.is_free(spelt) && !is_among(spelt, TYPES) && !is_a_class
        };
        let spelt = [stem.clone()].into_iter().chain(numbered(format!("My{stem}"))).find(is_free).unwrap_or_default();
        self.reserve(&spelt);
        spelt
    }

    /// The names for the inside of a function or of a record that has these `own` ones.
    pub fn inside_function(&self, own: HashSet<Name>) -> Self {
        Self { is_a_game: self.is_a_game, everywhere: self.everywhere.clone(), ..Self::new(self.language, own) }
    }

    /// The identifiers to try for a name, which in a listing are its words in small letters, joined by underscores.
    fn spellings(&self, name: &Name) -> impl Iterator<Item = String> + use<> {
        let lower = name.to_lowercase();
        let words: Vec<&str> =
            lower.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let lead = words.first().is_none_or(|first| first.starts_with(|c: char| c.is_ascii_digit())).then_some("value");
        let lead = lead.or((lower != **name && self.own.contains(&*lower)).then_some("big"));
        let is_an_identifier = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let stem = if self.is_a_game && is_an_identifier {
            name.to_string()
        } else {
            lead.into_iter().chain(words).collect::<Vec<_>>().join("_")
        };
        // A game's own identifiers were taken before any variable's.
        let is_fixed = self.taken.contains(&stem) && !self.ever_taken.contains(&stem);
        let is_not_ours = self.is_reserved(&stem) || is_fixed;
        numbered(if self.is_a_game && is_not_ours { format!("my_{stem}") } else { stem })
    }

    pub fn get(&self, name: &str) -> Option<&String> {
        self.known.get(name)
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot { known: self.known.clone(), taken: self.taken.clone() }
    }

    /// Forgets the names since a snapshot, and frees their identifiers.
    pub fn restore(&mut self, Snapshot { known, taken }: Snapshot) {
        (self.known, self.taken) = (known, taken);
    }

    /// Forgets the names since a snapshot, and keeps their identifiers from any other.
    pub fn restore_meanings(&mut self, snapshot: Snapshot) {
        self.known = snapshot.known;
    }

    /// Forgets a block's names. C# refuses a name in a block if it comes again after that block.
    pub fn end_block(&mut self, snapshot: Snapshot) {
        if self.language == Language::CSharp { self.restore_meanings(snapshot) } else { self.restore(snapshot) }
    }
}

/// A stem, and then the same with each number from 2.
fn numbered(stem: String) -> impl Iterator<Item = String> {
    (1..).map(move |number| if number == 1 { stem.clone() } else { format!("{stem}{number}") })
}
