//! A lesson's names as identifiers that are free in all four languages.

use std::collections::{HashMap, HashSet};

use super::Language;
use crate::expr::Name;

/// Keywords, and the functions and modules that the printed code uses.
const RESERVED: &str = "abs abstract acos all and any as assert async atan atan2 await base become bool box break breakpoint byte \
    case catch char checked clamp class class_name closest const continue convex cos crate cross crossings decimal def default del \
    delegate do double dyn edges elif else enum enumerate event except explicit export extends extern false final finally fixed \
    float floor fn for foreach from func gen global goto if impl implicit import in int interface internal is lambda len let list \
    load locate lock long loop macro main master mastersync match math max min mod move mut name namespace new nonlocal not null numbers object \
    onready operator or out override owner params pass pow preload print priv private protected pub public puppet puppetsync raise range \
    readonly ref remote remotesync return reversed sbyte sealed self setget short side signal sin sizeof slave sqrt stackalloc static str \
    string struct sum super switch sync tan this throw tool toward trait true try type typeof uint ulong unchecked unsafe unsized \
    use ushort using var virtual void volatile when where while winding with yield args \
    first_hit bounce_ball slide_ball drop_ball collide_balls \
    nearest_whole zip sorted ascending by descending equals group into join on orderby select \
    asin bytes2var cartesian2polar ceil char convert cosh db2linear decimals dectime deg2rad dict2inst ease exp fmod fposmod funcref \
    get_stack hash inst2dict instance_from_id inverse_lerp is_equal_approx is_inf is_instance_valid is_nan is_zero_approx lerp \
    lerp_angle linear2db log move_toward nearest_po2 ord parse_json polar2cartesian posmod print_debug print_stack printerr \
    printraw prints printt push_error push_warning rad2deg rand_range rand_seed randf randi randomize range_lerp round seed sign \
    sinh smoothstep step_decimals stepify str2var tanh to_json type_exists validate_json var2bytes var2str weakref wrapf wrapi";

pub struct Names {
    language: Language,
    /// A name that `each` uses again hides the earlier one.
    known: HashMap<Name, String>,
    taken: HashSet<String>,
    /// The lesson's own names. Where two differ only in case, the one with the capital starts with `big`.
    own: HashSet<Name>,
}

impl Names {
    pub fn new(language: Language, own: HashSet<Name>) -> Self {
        Self { language, own, known: HashMap::new(), taken: RESERVED.split_whitespace().map(String::from).collect() }
    }

    /// Keeps a helper's name from any variable. Such names are common, so they are kept only in a program that calls one.
    pub fn reserve(&mut self, helper: &str) {
        self.taken.insert(helper.into());
    }

    pub fn declare(&mut self, name: &Name) -> String {
        let lower = name.to_lowercase();
        let words: Vec<&str> =
            lower.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let lead = words.first().is_none_or(|first| first.starts_with(|c: char| c.is_ascii_digit())).then_some("value");
        let lead = lead.or((lower != **name && self.own.contains(&*lower)).then_some("big"));
        let stem = lead.into_iter().chain(words).collect::<Vec<_>>().join("_");
        let free = (1..).map(|number| if number == 1 { stem.clone() } else { format!("{stem}{number}") });
        let spelt = free
            .map(|snake| self.language.syntax().variable(&snake))
            .find(|spelt| self.taken.insert(spelt.clone()))
            .unwrap_or_default();
        self.known.insert(name.clone(), spelt.clone());
        spelt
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
