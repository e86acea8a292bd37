//! A table as lines of text, for a terminal of some width or for a pipe.

use quizhall_protocol::modes::scoreboard::Scores;
use quizhall_protocol::scores::Leaderboard;
use quizhall_rules::modes::scoreboard::tidy_name;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];
const GAP: &str = "  ";
/// Rounds give way before a name gets narrower than this.
const NARROWEST_NAME: usize = 18;
const WIDEST_ROUND: usize = 10;

#[derive(Debug, Clone, PartialEq)]
pub struct Board {
    pub title: String,
    /// What is missing from the rows, and why.
    pub remark: Option<String>,
    /// Rank, name and total, then the rounds.
    headings: Vec<String>,
    rows: Vec<Row>,
}

#[derive(Debug, Clone, PartialEq)]
struct Row {
    /// From 0 for gold.
    medal: Option<usize>,
    cells: Vec<String>,
}

pub struct Lines {
    pub heading: String,
    /// Each with its medal.
    pub rows: Vec<(Option<usize>, String)>,
}

/// Whatever a server sends, nothing of it reaches the terminal as a command.
pub fn printable(text: &str) -> String {
    tidy_name(text)
}

impl Board {
    pub fn of_scores(scores: &Scores) -> Self {
        let is_adjusted = scores.teams.iter().any(|team| team.adjustment.is_some());
        let rows = scores.teams.iter().map(|team| {
            let rounds =
                (0..scores.rounds.len()).map(|round| team.scores.get(round).copied().flatten());
            let rounds = rounds.chain(is_adjusted.then_some(team.adjustment));
            let rounds =
                rounds.map(|points| points.map_or("-".into(), |points| points.to_string()));
            let cells = [team.rank.to_string(), printable(&team.name), team.total.to_string()];
            let has_played = team.scores.iter().any(Option::is_some);
            Row {
                medal: medal(team.rank.into()).filter(|_| has_played),
                cells: cells.into_iter().chain(rounds).collect(),
            }
        });
        let rounds = scores.rounds.iter().map(|round| printable(round));
        let rounds = rounds.chain(is_adjusted.then(|| "Adjustment".into()));
        Self {
            title: printable(scores.title.as_deref().unwrap_or("Scores")),
            remark: match (scores.held_back, scores.more) {
                (Some(count), _) => {
                    Some(format!("The table is held back: {count} to be revealed."))
                }
                (_, Some(count)) => Some(format!("{count} more are not listed.")),
                _ => scores.teams.is_empty().then(|| "No teams yet.".into()),
            },
            headings: ["Rank", "Team", "Total"]
                .map(String::from)
                .into_iter()
                .chain(rounds)
                .collect(),
            rows: rows.collect(),
        }
    }

    pub fn of_arcade(leaderboard: &Leaderboard) -> Self {
        let rows = leaderboard.scores.iter().map(|score| Row {
            medal: medal(score.rank),
            cells: vec![
                score.rank.to_string(),
                printable(&score.player_name),
                score.score.to_string(),
            ],
        });
        Self {
            title: printable(leaderboard.title.as_deref().unwrap_or("Leaderboard")),
            remark: leaderboard.scores.is_empty().then(|| "No scores yet.".into()),
            headings: ["Rank", "Player", "Score"].map(String::from).into(),
            rows: rows.collect(),
        }
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// With no medals, and nothing cut off.
    pub fn plain(&self) -> String {
        let (widths, all) = (self.widths(), Vec::from_iter(0..self.headings.len()));
        let rows = std::iter::once(&self.headings).chain(self.rows.iter().map(|row| &row.cells));
        let lines = rows.map(|cells| line(cells, &widths, &all));
        let lines = [self.title.clone()].into_iter().chain(lines).chain(self.remark.clone());
        lines.collect::<Vec<_>>().join("\n")
    }

    /// Where there is too little room, the rounds still to come go first, then the earliest.
    pub fn fitted(&self, width: usize) -> Lines {
        let mut widths = self.widths();
        for (column, width) in widths.iter_mut().enumerate().skip(3) {
            let points = self.rows.iter().map(|row| row.cells[column].width()).max().unwrap_or(0);
            *width = points.max(WIDEST_ROUND.min(*width));
        }
        let mut columns = Vec::from_iter(0..widths.len());
        let medal_width = MEDALS[0].width();
        let spare = |columns: &[usize]| {
            let others =
                columns.iter().filter(|column| **column != 1).map(|it| widths[*it] + GAP.len());
            width.saturating_sub(medal_width + others.sum::<usize>())
        };
        while columns.len() > 3 && spare(&columns) < NARROWEST_NAME.min(widths[1]) {
            let is_unplayed = |column: &usize| {
                *column > 2 && self.rows.iter().all(|row| row.cells[*column] == "-")
            };
            columns.remove(columns.iter().rposition(is_unplayed).unwrap_or(3));
        }
        widths[1] = widths[1].min(spare(&columns)).max(1);

        let marked = |medal: Option<usize>, cells| {
            medal.map_or(" ".repeat(medal_width), |medal| MEDALS[medal].into())
                + &line(cells, &widths, &columns)
        };
        Lines {
            heading: marked(None, &self.headings),
            rows: self.rows.iter().map(|row| (row.medal, marked(row.medal, &row.cells))).collect(),
        }
    }

    fn widths(&self) -> Vec<usize> {
        let widest = |(column, heading): (usize, &String)| {
            self.rows.iter().map(|row| row.cells[column].width()).fold(heading.width(), usize::max)
        };
        self.headings.iter().enumerate().map(widest).collect()
    }
}

fn medal(rank: u64) -> Option<usize> {
    (1..=3).contains(&rank).then(|| rank as usize - 1)
}

fn line(cells: &[String], widths: &[usize], columns: &[usize]) -> String {
    let padded = columns.iter().map(|&column| {
        let text = cut(&cells[column], widths[column]);
        let padding = " ".repeat(widths[column].saturating_sub(text.width()));
        if column == 1 { text + &padding } else { padding + &text }
    });
    padded.collect::<Vec<_>>().join(GAP)
}

/// By the cells that it takes on a terminal, where 寿 and 🍣 take two.
fn cut(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 0;
    let fitting = text.graphemes(true).take_while(|letter| {
        used += letter.width();
        used < width
    });
    fitting.chain(["…"]).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn an_adjustment_has_a_column() {
        let team = json!({"rank": 1, "name": "Owls", "total": 7, "scores": [4], "adjustment": 3});
        let scores = json!({"scroll": "glide", "rounds": ["1"], "teams": [team]});
        let table = Board::of_scores(&serde_json::from_value(scores).unwrap()).plain();
        assert_eq!(
            table,
            "Scores\nRank  Team  Total  1  Adjustment\n   1  Owls      7  4           3"
        );
    }

    #[test]
    fn columns_line_up_at_any_width_and_a_servers_escapes_are_dropped() {
        let scores = json!({"title": "\u{1b}]0;Quiz", "scroll": "glide", "rounds": ["Film", "Art", "3"], "teams": [
            {"rank": 1, "name": "寿司 🍣 and a long name too", "total": 9.5, "scores": [4, 5.5, null]},
            {"rank": 4, "name": "\u{9b}2J\u{1b}[2JOwls", "total": -1, "scores": [-1]},
        ]});
        let board = Board::of_scores(&serde_json::from_value(scores).unwrap());
        assert!(!board.plain().contains(|c: char| c.is_control() && c != '\n'));
        for width in 20..70 {
            let Lines { heading, rows } = board.fitted(width);
            assert!(
                heading.width() <= width
                    && rows.iter().all(|(_, row)| row.width() == heading.width())
            );
        }
        let narrow = board.fitted(38);
        assert_eq!(narrow.heading, "  Rank  Team                Total  Art");
        assert_eq!(narrow.rows[0].1, "🥇   1  寿司 🍣 and a lon…    9.5  5.5");
    }
}
