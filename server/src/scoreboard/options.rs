//! The options of `quizhall scoreboard`. Those for reading a sheet are also an upload's query.

use std::path::PathBuf;

use clap::parser::ValueSource;
use clap::{ArgMatches, Args, FromArgMatches, ValueEnum};
use quizhall_protocol::modes::scoreboard::Scroll;
use quizhall_seed::scores;
use serde::Deserialize;

use crate::cli::ServeOptions;
use crate::identity::RoomId;

const MAX_CODE_CHARS: usize = 32;

#[derive(Args)]
#[command(mut_arg("data", |data| data.hide_default_value(true).help(
    "The folder for the SQLite database and the admin key [default: one for this file, among your user's application data]"
)))]
pub struct ScoreboardOptions {
    /// An xlsx, ods, CSV or JSON file of teams and their points; it is only ever read
    pub file: PathBuf,
    /// The room's code in the address [default: the one that this file had last time]
    #[arg(long, value_parser = code)]
    pub code: Option<String>,
    /// The heading on the wall
    #[arg(long)]
    pub title: Option<String>,
    /// How the wall moves a long list: glide down and up, or rotate row by row
    #[arg(long, value_name = "glide|rotate", value_parser = scroll)]
    pub scroll: Option<Scroll>,
    /// Print what was recognised and the table, and stop
    #[arg(long)]
    pub check: bool,
    // Before the server options, as reading those takes them out of the matches.
    #[command(flatten)]
    pub chosen: Chosen,
    #[command(flatten, next_help_heading = "If the sheet is misread")]
    pub sheet: SheetOptions,
    #[command(flatten, next_help_heading = "Server options")]
    pub serve: ServeOptions,
}

#[derive(Args, Deserialize, utoipa::IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct SheetOptions {
    /// The sheet of a workbook
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// The row with the headings, or 0 for none
    #[arg(long, value_name = "ROW")]
    header_row: Option<usize>,
    /// Whether the teams are down the side or across the top
    #[arg(long)]
    #[param(inline)]
    teams: Option<Direction>,
    /// The column of the teams, by its heading or its letter
    #[arg(long, value_name = "COLUMN")]
    team_column: Option<String>,
    /// Exactly the columns that count, such as C-H,Bonus
    #[arg(long, value_name = "COLUMNS")]
    rounds: Option<String>,
    /// Columns that do not count, such as Joker,K
    #[arg(long, value_name = "COLUMNS")]
    ignore: Option<String>,
    /// The decimal mark, which decides what 1.250 is
    #[arg(long, value_name = "MARK")]
    #[param(inline)]
    decimal: Option<Mark>,
    /// Rank by the sheet's own total where that differs from the sum of the rounds
    #[arg(long)]
    #[serde(default)]
    trust_total: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "camelCase")]
enum Direction {
    Down,
    Across,
}

#[derive(Clone, Copy, PartialEq, ValueEnum, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "camelCase")]
enum Mark {
    Point,
    Comma,
}

impl From<SheetOptions> for scores::Options {
    fn from(given: SheetOptions) -> Self {
        let split = |list: Option<String>| {
            let names = list.iter().flat_map(|list| list.split(',')).map(str::trim);
            names.filter(|name| !name.is_empty()).map(str::to_owned).collect()
        };
        let mut options = Self::default();
        options.sheet = given.sheet;
        options.header_row = given.header_row;
        options.teams_across = given.teams.map(|teams| teams == Direction::Across);
        options.team_column = given.team_column;
        (options.rounds, options.ignore) = (split(given.rounds), split(given.ignore));
        options.decimal_mark =
            given.decimal.map(|mark| if mark == Mark::Point { '.' } else { ',' });
        options.trust_total = given.trust_total;
        options
    }
}

/// Which server options the scorer has given. Without them, a scoreboard finds its own.
pub struct Chosen {
    pub listen: bool,
    pub data: bool,
}

impl FromArgMatches for Chosen {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let is_chosen = |id| matches.value_source(id) != Some(ValueSource::DefaultValue);
        Ok(Self { listen: is_chosen("listen"), data: is_chosen("data") })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|chosen| *self = chosen)
    }
}

impl Args for Chosen {
    fn augment_args(command: clap::Command) -> clap::Command {
        command
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        command
    }
}

fn code(text: &str) -> Result<String, String> {
    let is_plain = text.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
    let is_word =
        text.contains(|c: char| c.is_ascii_alphanumeric()) && text.parse::<RoomId>().is_err();
    if !is_plain || !is_word || text.len() > MAX_CODE_CHARS {
        return Err(format!(
            "use up to {MAX_CODE_CHARS} letters, digits and hyphens, such as red-lion"
        ));
    }
    Ok(text.to_owned())
}

fn scroll(name: &str) -> Result<Scroll, String> {
    serde_json::from_value(name.into()).map_err(|_| "use glide or rotate".into())
}
