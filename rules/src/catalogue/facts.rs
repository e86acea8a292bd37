//! Everything that fairness depends on, worked out once so that asking compares only numbers.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Game, credits, titles};
use crate::text::{fingerprint, words};

/// Sources differ by a year or two, so years count as different only from this distance.
pub(crate) const YEAR_MARGIN: u32 = 3;

/// Older games have only guessed dates and legendary inventors; later years are typing errors.
const RELIABLE_YEARS: RangeInclusive<i32> = 1900..=2200;

pub(crate) struct Facts {
    /// In the catalogue's order.
    pub games: Vec<GameFacts>,
    /// In order of first appearance.
    pub designers: Vec<DesignerFacts>,
    /// A work is all editions of one title.
    works: Vec<Work>,
    work_by_title: HashMap<String, usize>,
    /// For each person, the ties of all their games and of their name, sorted.
    people: Vec<Vec<Tie>>,
}

pub(crate) struct GameFacts {
    pub title: Arc<str>,
    /// Shared by all editions.
    pub fingerprint: u32,
    pub year: i32,
    pub year_text: Arc<str>,
    pub designers: Vec<u32>,
    /// Whether its year can be asked: reliable, not in its title, and the same for that title.
    pub is_dated: bool,
    /// Whether its designers can be asked: there are some, and its title names none.
    pub is_credited: bool,
    work: usize,
    title_years: Vec<i32>,
    ties: Vec<Tie>,
    /// These two settle most comparisons without a look at the lists, which are rarely in cache.
    suggested_span: RangeInclusive<i32>,
    tie_bits: TieBits,
}

pub(crate) struct DesignerFacts {
    pub name: Arc<str>,
    /// Shared by all spellings.
    pub fingerprint: u32,
    person: usize,
    tie_bits: TieBits,
}

#[derive(Default)]
struct Work {
    fingerprint: u32,
    years: Vec<i32>,
    designers: Vec<u32>,
}

/// Something through which a title suggests a designer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tie {
    Work(u32),
    Family(u32),
    NameWord(u32),
}

/// A bit for each of some ties. Lists that share no bit share no tie.
type TieBits = u128;

/// Numbers distinct strings in order of first appearance.
#[derive(Default)]
struct Numbering(HashMap<String, u32>);

impl Numbering {
    fn number(&mut self, text: String) -> u32 {
        let next = self.0.len() as u32;
        *self.0.entry(text).or_insert(next)
    }

    fn get(&self, text: &str) -> Option<u32> {
        self.0.get(text).copied()
    }
}

impl Facts {
    pub fn new(games: &[Game]) -> Self {
        let mut facts = Self {
            games: Vec::with_capacity(games.len()),
            designers: Vec::new(),
            works: Vec::new(),
            work_by_title: HashMap::new(),
            people: Vec::new(),
        };
        facts.add_games(games);
        let name_words = facts.add_designers(games);
        facts.tie_titles_to_people(&name_words);
        facts.summarise();
        facts
    }

    pub fn game(&self, game: u32) -> &GameFacts {
        &self.games[game as usize]
    }

    pub fn designer(&self, designer: u32) -> &DesignerFacts {
        &self.designers[designer as usize]
    }

    /// Whether a player could fairly, or because of its title, date `game` to `year`.
    pub fn suggests_year(&self, game: u32, year: i32) -> bool {
        let game = self.game(game);
        game.suggested_span.contains(&year)
            && (is_near(&self.works[game.work].years, year) || is_near(&game.title_years, year))
    }

    /// Whether `designer` worked on `game` or on any of its family, or is named in its title.
    pub fn suggests_designer(&self, game: u32, designer: u32) -> bool {
        let (game, designer) = (self.game(game), self.designer(designer));
        game.tie_bits & designer.tie_bits != 0
            && game.ties.iter().any(|tie| self.people[designer.person].binary_search(tie).is_ok())
    }

    pub(super) fn credits_of(&self, title: &str) -> &[u32] {
        let find = |key| self.work_by_title.get(&key);
        let work = find(titles::key(title)).or_else(|| find(titles::work(title)));
        work.map_or(&[], |&work| &self.works[work].designers)
    }

    fn add_games(&mut self, games: &[Game]) {
        let keys: Vec<String> = games.iter().map(|game| titles::key(&game.name)).collect();
        let mut first_years = HashMap::new();
        let mut undatable = HashSet::new();
        for (game, key) in games.iter().zip(&keys) {
            if *first_years.entry(key).or_insert(game.year) != game.year {
                undatable.insert(key);
            }
        }
        for (game, key) in games.iter().zip(&keys) {
            let work = self.work_of(&game.name, key);
            self.works[work].years.push(game.year);
            let title_years = sorted(titles::years(&game.name));
            self.games.push(GameFacts {
                title: game.name.as_str().into(),
                fingerprint: self.works[work].fingerprint,
                year: game.year,
                year_text: game.year.to_string().into(),
                designers: Vec::new(),
                is_dated: RELIABLE_YEARS.contains(&game.year)
                    && !undatable.contains(key)
                    && !is_near(&title_years, game.year),
                is_credited: false,
                work,
                title_years,
                ties: vec![Tie::Work(work as u32)],
                suggested_span: game.year..=game.year,
                tie_bits: 0,
            });
        }
        for work in &mut self.works {
            work.years = sorted(std::mem::take(&mut work.years));
        }
    }

    fn work_of(&mut self, title: &str, key: &str) -> usize {
        if let Some(&work) = self.work_by_title.get(key) {
            return work;
        }
        let work = *self.work_by_title.entry(titles::work(title)).or_insert_with_key(|name| {
            self.works.push(Work { fingerprint: fingerprint(name), ..Work::default() });
            self.works.len() - 1
        });
        self.work_by_title.insert(key.to_owned(), work);
        work
    }

    /// Returns the telling words of all names.
    fn add_designers(&mut self, games: &[Game]) -> Numbering {
        let [mut names, mut people, mut name_words] = <[Numbering; 3]>::default();
        let mut credited_on_work = HashSet::new();
        for (game, facts) in games.iter().zip(&mut self.games) {
            for name in game.designers.iter().filter(|name| credits::names_someone(name)) {
                let name = name.trim();
                let designer = names.number(name.to_owned());
                if designer as usize == self.designers.len() {
                    let key = credits::person(name);
                    let fingerprint = fingerprint(&key);
                    let person = people.number(key) as usize;
                    self.people.resize_with(people.0.len(), Vec::new);
                    let telling = credits::telling_words(name).into_iter();
                    self.people[person]
                        .extend(telling.map(|w| Tie::NameWord(name_words.number(w))));
                    let name = name.into();
                    self.designers.push(DesignerFacts { name, fingerprint, person, tie_bits: 0 });
                }
                if !facts.designers.contains(&designer) {
                    facts.designers.push(designer);
                }
                if credited_on_work.insert((facts.work, designer)) {
                    self.works[facts.work].designers.push(designer);
                }
            }
        }
        name_words
    }

    fn tie_titles_to_people(&mut self, name_words: &Numbering) {
        let mut stems = Numbering::default();
        for game in &mut self.games {
            game.ties.push(Tie::Family(stems.number(titles::stem(&game.title))));
        }
        let mut kinships = vec![Vec::new(); self.people.len()];
        for game in &mut self.games {
            let words = words(&game.title);
            let families = titles::phrases(&words).filter_map(|phrase| stems.get(&phrase));
            game.ties.extend(families.map(Tie::Family));
            let names = words.iter().flat_map(|word| credits::possible_names(word));
            let names: Vec<Tie> =
                names.filter_map(|name| name_words.get(&name)).map(Tie::NameWord).collect();

            game.is_credited = RELIABLE_YEARS.contains(&game.year) && !game.designers.is_empty();
            for &designer in &game.designers {
                let person = self.designers[designer as usize].person;
                game.is_credited &= !names.iter().any(|name| self.people[person].contains(name));
                kinships[person].extend_from_slice(&game.ties);
            }
            game.ties = sorted([std::mem::take(&mut game.ties), names].concat());
        }
        for (ties, kinship) in self.people.iter_mut().zip(kinships) {
            *ties = sorted([std::mem::take(ties), kinship].concat());
        }
    }

    fn summarise(&mut self) {
        for game in &mut self.games {
            let lists = [&self.works[game.work].years, &game.title_years];
            let first = lists.iter().flat_map(|years| years.first()).fold(&game.year, Ord::min);
            let last = lists.iter().flat_map(|years| years.last()).fold(&game.year, Ord::max);
            game.suggested_span = first.saturating_sub_unsigned(YEAR_MARGIN)
                ..=last.saturating_add_unsigned(YEAR_MARGIN);
            game.tie_bits = bits_of(&game.ties);
        }
        let of_people: Vec<_> = self.people.iter().map(|ties| bits_of(ties)).collect();
        for designer in &mut self.designers {
            designer.tie_bits = of_people[designer.person];
        }
    }
}

fn bits_of(ties: &[Tie]) -> TieBits {
    ties.iter().fold(
        0,
        |bits, &(Tie::Work(number) | Tie::Family(number) | Tie::NameWord(number))| {
            bits | 1 << (number % TieBits::BITS)
        },
    )
}

fn is_near(sorted_years: &[i32], year: i32) -> bool {
    let is_close = |other: i32| other.abs_diff(year) < YEAR_MARGIN;
    let first = sorted_years.partition_point(|&other| other < year && !is_close(other));
    sorted_years.get(first).is_some_and(|&other| is_close(other))
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items.dedup();
    items
}
