//! Judges questions from the raw games, sharing no code with the generator.

use std::collections::{HashMap, HashSet};

use quizhall_rules::catalogue::Game;
use quizhall_rules::catalogue::generator::{Kind, Question};

pub struct Oracle<'a> {
    games: &'a [Game],
    /// Each title's places in the catalogue.
    places: HashMap<String, Vec<usize>>,
    /// The games that share a title up to its subtitle.
    families: HashMap<String, Vec<&'a Game>>,
}

impl<'a> Oracle<'a> {
    pub fn new(games: &'a [Game]) -> Self {
        let mut oracle = Self { games, places: HashMap::new(), families: HashMap::new() };
        for (place, game) in games.iter().enumerate() {
            oracle.places.entry(plain(&game.name)).or_default().push(place);
            oracle.families.entry(family(&game.name)).or_default().push(game);
        }
        oracle
    }

    /// The place of a title in the order of fame.
    pub fn fame(&self, title: &str) -> usize {
        self.places[&plain(title)][0]
    }

    pub fn year(&self, title: &str) -> i32 {
        self.games[self.fame(title)].year
    }

    /// Panics unless the marked answer is right and every other is clearly wrong.
    pub fn judge(&self, question: &Question) {
        let distinct: HashSet<_> = question.answers.iter().map(|answer| plain(answer)).collect();
        assert_eq!(distinct.len(), 4, "{question:?}");
        assert!(question.text().contains(&*question.subject), "{question:?}");
        assert!(self.titled(title_of(question)).any(|game| game.year == question.year));

        for (index, answer) in (0..).zip(&question.answers) {
            let (title, fact) = match question.kind {
                Kind::DesignerOfGame | Kind::YearOfGame => (&question.subject, answer),
                _ => (answer, &question.subject),
            };
            let is_right = index == question.correct;
            let is_fair = match question.kind {
                Kind::DesignerOfGame | Kind::GameByDesigner => self.designed(title, fact, is_right),
                _ => self.came_out(title, fact.parse().expect("a year"), is_right),
            };
            assert!(is_fair, "{answer} is unfair in {question:?}");
        }
    }

    fn designed(&self, title: &str, designer: &str, is_right: bool) -> bool {
        let name = plain(designer);
        let credits = |game: &Game| game.designers.iter().any(|other| plain(other) == name);
        let surname = plain(designer.rsplit(' ').next().unwrap_or_default());
        let is_named = surname.len() > 3
            && !["games", "studio", "team"].contains(&&*surname)
            && title.split([' ', '\'', ':']).any(|word| plain(word) == surname);
        let is_known = |game: &Game| game.year >= 1900 && !game.designers.is_empty();
        let is_true = match is_right {
            true => self.titled(title).any(credits),
            false => !self.families[&family(title)].iter().any(|game| credits(game)),
        };
        is_true && !is_named && name != "uncredited" && self.titled(title).any(is_known)
    }

    fn came_out(&self, title: &str, year: i32, is_right: bool) -> bool {
        let is_near = |other: i32| other.abs_diff(year) < 3;
        let mut numbers = title.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse);
        let edition = format!("{title} (");
        let mut editions =
            self.families[&family(title)].iter().filter(|g| g.name.starts_with(&edition));
        let is_true = match is_right {
            true => self.titled(title).all(|game| game.year == year),
            false => !self.titled(title).chain(editions.by_ref().copied()).any(|g| is_near(g.year)),
        };
        is_true
            && !numbers.any(is_near)
            && year >= 1900
            && self.games.iter().any(|game| game.year >= year)
    }

    fn titled(&self, title: &str) -> impl Iterator<Item = &'a Game> {
        self.places[&plain(title)].iter().map(|&place| &self.games[place])
    }
}

/// The game that a question is about.
pub fn title_of(question: &Question) -> &str {
    match question.kind {
        Kind::DesignerOfGame | Kind::YearOfGame => &question.subject,
        _ => &question.answers[usize::from(question.correct)],
    }
}

/// Panics if a game, or a subject of one kind, returns within `window` questions.
pub fn assert_no_repeats(questions: &[Question], window: usize) {
    let (mut games, mut subjects) = (HashMap::new(), HashMap::new());
    for (now, question) in questions.iter().enumerate() {
        let game = games.insert(title_of(question), now);
        let subject = subjects.insert((question.kind, &question.subject), now);
        if let Some(then) = game.max(subject) {
            assert!(now - then > window, "{question:?} came at {then} and {now}");
        }
    }
}

fn plain(text: &str) -> String {
    text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

fn family(title: &str) -> String {
    plain(title.split([':', '(']).next().unwrap_or_default())
}
