//! The words from which an arm, a grade or a kind of formation is inferred.
//!
//! Each list is of whole words, in lower case. One that ends in `*` is the beginning of a word.

use crate::rules::army::{Grade, TroopType};

const MACHINE_GUNS: &str = "machine* mg mgs hmg maxim maxims gatling* nordenfelt* mitrailleuse*";
const GUNS: &str = "batter* bty btys artiller* gun guns cannon cannons howitzer* mortar* rocket* rha rfa";
const CALIBRES: &str = "pdr pdrs pounder* lb lber pfünder";
const MOUNTED: &str = "horse cheval cavalry cavalerie kavallerie* reitende* mounted rha";
const HEAVY_HORSE: &str = "cuirass* kürass* kurass* carabinier* dragoon* dragon dragons dragoner*";
const LIGHT_HORSE: &str = "hussar* husar* lancer* lancier* uhlan* ulan* cossack* chevau* cheveau* spahi* yeomanry";
const HORSE: &str = "squadron* sqn sqns sqdn* escadron* reiter*";
const RIFLES: &str = "rifle rifles riflemen jäger* jager* jaeger* schützen sharpshooter*";
const LIGHT: &str = "light léger légère leger legere leichte* chasseur* voltigeur* tirailleur* grenz* caçador* \
    cacador* cazador* skirmish* bersaglieri freikorps";
const FOOT: &str = "line ligne linie* foot infant* battalion* bataillon* bn bns btn btns regiment* régiment* regt ir \
    grenadier* guard guards garde fusilier* musket* highland* landwehr militia zouave* marine marines conscript* \
    volunteer* legion pike*";
const ELITE: &str = "guard guards garde grenadier* elite élite crack";
const VETERAN: &str = "veteran* seasoned";
const RAW: &str = "conscript* landwehr militia raw recruit* levy levies insurrection untrained";
/// What one unit is called, so that "1st Battalion, Rifle Brigade" is no brigade.
const A_UNIT: &str = "battalion bataillon bn btn battery batterie bty regiment régiment regt squadron company";
const SEVERAL_UNITS: &str = "battalions bataillons bns btns batteries btys regiments regts units";
/// Words for troops at large, as in "6 infantry", where "6 Hussars" may be a regiment's number.
const KINDS: &str = "infantry cavalry artillery machine gun guns elite regular regulars veteran conscript";

/// How high a formation stands, from the top down.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Echelon {
    Army,
    Corps,
    Division,
    Brigade,
}

const ECHELONS: [(Echelon, &str); 4] = [
    (Echelon::Brigade, "brigade bde brigata brigada group"),
    (Echelon::Division, "division div divisione división wing column"),
    (Echelon::Corps, "corps korps armeekorps"),
    (Echelon::Army, "army armée armee"),
];

/// A text's words, in lower case. Digits part them too, so "6pdr" has the word "pdr".
pub(super) struct Words(Vec<String>);

impl Words {
    pub(super) fn of(text: &str) -> Words {
        let words = text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty());
        Words(words.map(str::to_lowercase).collect())
    }

    fn has(&self, list: &str) -> bool {
        self.0.iter().any(|word| is_among(word, list))
    }

    pub(super) fn arm(&self) -> Option<TroopType> {
        let is_mounted = self.has(MOUNTED) || self.has(HORSE);
        let are_life_guards = self.has("life") && self.has("guards");
        Some(if self.has(MACHINE_GUNS) {
            TroopType::MachineGun
        } else if self.has(GUNS) || self.has(CALIBRES) {
            if is_mounted { TroopType::HorseArtillery } else { TroopType::FootArtillery }
        } else if self.has(LIGHT_HORSE) || (self.has(LIGHT) && (is_mounted || self.has(HEAVY_HORSE))) {
            TroopType::LightCavalry
        } else if self.has(HEAVY_HORSE) || (is_mounted && self.has("heavy grenadier* guards")) || are_life_guards {
            TroopType::HeavyCavalry
        } else if is_mounted {
            TroopType::Cavalry
        } else if self.has(RIFLES) {
            TroopType::Rifles
        } else if self.has(LIGHT) {
            TroopType::Light
        } else {
            self.has(FOOT).then_some(TroopType::Line)?
        })
    }

    pub(super) fn grade(&self) -> Option<Grade> {
        let grades = [(RAW, Grade::Conscript), (ELITE, Grade::Elite), (VETERAN, Grade::Veteran)];
        // A national guard is no guard.
        let is_national = self.has("national*") && self.has("guard guards garde");
        let named = grades.into_iter().find(|(list, _)| self.has(list)).map(|(_, grade)| grade);
        is_national.then_some(Grade::Conscript).or(named)
    }

    pub(super) fn echelon(&self) -> Option<Echelon> {
        let named = ECHELONS.into_iter().find(|(_, list)| self.has(list));
        named.map(|(echelon, _)| echelon).filter(|_| !self.has(A_UNIT))
    }

    /// Whether they may name a part of a regiment, which the regiment's own name would follow.
    pub(super) fn are_of_a_part(&self) -> bool {
        self.has("battalion bataillon bn btn battery batterie bty squadron company") || self.has(SEVERAL_UNITS)
    }

    /// Whether a number before them says how many units there are.
    pub(super) fn can_be_counted(&self) -> bool {
        let are_kinds = !self.0.is_empty() && self.0.iter().all(|word| is_among(word, KINDS));
        self.has(SEVERAL_UNITS) || are_kinds
    }

    /// Whether a number before them is of the guns in one battery, as in "6 x 12pdr".
    pub(super) fn are_a_calibre(&self) -> bool {
        self.has(CALIBRES) && !self.has("batter* bty btys")
    }
}

fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|listed| listed.strip_suffix('*').map_or(word == listed, |stem| word.starts_with(stem)))
}
