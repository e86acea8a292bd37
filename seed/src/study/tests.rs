use quizhall_protocol::study::StudyOutcome;

use super::*;

fn refusal(file: &str) -> String {
    read(file.as_bytes()).unwrap_err().to_string()
}

#[test]
fn an_empty_file_and_the_default_file_are_the_documented_game() {
    let design = read(b"").unwrap();
    assert_eq!(read(DEFAULT_FILE.as_bytes()).unwrap(), design);
    assert_eq!((design.game.max_rounds, design.game.decision_seconds), (8, 20));
    assert_eq!((design.pay.cents_per_point, design.pay.unplayed_role_points), (4, 20));
    assert_eq!(Vec::from_iter(design.finish.codes.into_keys()), StudyOutcome::ALL);
}

#[test]
fn a_file_changes_only_what_it_sets_however_it_was_saved() {
    let file = "seed = 42\ngroups = [' A ', 'Ü']\npay.show_up_cents = 1_250\n[ids]\naccepted = [1001, 'x']\n\
                [wording.waiting]\ntext = \"\"\"\nOne {low_wage}\n\nTwo\n\"\"\"\n";
    let mut expected = read(b"").unwrap();
    (expected.seed, expected.groups) = ("42".into(), vec!["A".into(), "Ü".into()]);
    (expected.pay.show_up_cents, expected.ids.accepted) = (1_250, vec!["1001".into(), "x".into()]);
    expected
        .wording
        .get_mut("waiting")
        .unwrap()
        .insert("text".into(), "One {low_wage}\n\nTwo\n".into());
    for saved in [file.to_owned(), format!("\u{feff}{}", file.replace('\n', "\r\n"))] {
        assert_eq!(read(saved.as_bytes()).unwrap(), expected);
    }
    assert_eq!(read(write(&expected).unwrap().as_bytes()).unwrap(), expected);
}

#[test]
fn a_bad_file_is_refused_with_line_and_cause() {
    let cases = [
        ("\n[game\n", "Line 2: This is not valid TOML: "),
        ("title = 'a'\ntitle = 'b'", "Line 2: This is not valid TOML: duplicate key"),
        ("\ntitle = “Mine”", "Use straight quotes"),
        ("title\u{a0}= 'Mine'", "no-break space"),
        (
            "[game]\nmax_round = 4",
            "Line 2: There is no `max_round` under [game]. Did you mean `max_rounds`?",
        ),
        (
            "[ids]\n\nseed = 'x'",
            "Line 3: There is no `seed` under [ids]. There are: accepted, excluded.",
        ),
        ("game = 3", "Line 1: `game` must be a section, headed [game]."),
        (
            "[game]\nmax_rounds = '8'",
            "Line 2: `game.max_rounds` must be a whole number, without quotes.",
        ),
        ("[game]\nmax_rounds = 1", "Line 2: `game.max_rounds` must be from 2 to 40."),
        (
            "[pay]\ncents_per_point = 0.04",
            "Line 2: `pay.cents_per_point` must be a whole number of cents",
        ),
        ("[pay]\nshow_up_cents = -1", "Line 2: `pay.show_up_cents` must be 0 or more."),
        (
            "[pay]\nshow_up_cents = 99999999999999999999",
            "Line 2: `pay.show_up_cents` must be far smaller.",
        ),
        (
            "[payoffs]\n\nhigh_wage = 5",
            "Line 3: `low_wage` (10) must be less than `high_wage` (5).",
        ),
        (
            "[payoffs]\nno_deal = 1\npenalty = 31",
            "Line 3: At a wage of 20, \"contingent, accept, low, penalise\" would leave the worker with -1 points.",
        ),
        ("groups = []", "Line 1: `groups` must list 1 to 20 labels."),
        ("groups = [\n'US',\n'us']", "Line 3: `groups` has \"us\" twice."),
        ("[ids]\naccepted = [\n'a',\n'b, c']", "Line 4: `ids.accepted` must hold ids"),
        ("[finish]\nurl = 'javascript:alert(1)'", "Line 2: `finish.url` must be a whole address"),
        (
            "[finish.urls]\nsurplus = 'https://a.example/{id}'",
            "Line 2: `finish.urls.surplus` can have no placeholder but {code}.",
        ),
        (
            "[finish]\nmturk_sites = ['https://a.example; script-src *']",
            "Line 2: `finish.mturk_sites` must hold sites",
        ),
        (
            "[wording.quiz]\ntitle = '{lowwage}'",
            "Line 2: `wording.quiz.title` has no placeholder {lowwage}.",
        ),
        (
            "[wording.quiz]\ntitle = '{page}'",
            "Line 2: `wording.quiz.title` has no placeholder {page}.",
        ),
        (
            "[wording.quiz]\ntitle = ' '",
            "Line 2: `wording.quiz.title` must have 1 to 10000 characters.",
        ),
        (
            "[wording.general]\nmoney = '€{whole}'",
            "Line 2: `wording.general.money` needs both {whole} and {cents}.",
        ),
    ];
    for (file, expected) in cases {
        assert!(refusal(file).contains(expected), "{file:?} gave {}", refusal(file));
    }
    let latin = read(b"\n\ntitle = 'Caf\xe9'").unwrap_err();
    assert_eq!(latin.to_string(), "Line 3: This is not UTF-8. Save the file as UTF-8.");
    assert!(refusal(&"#".repeat(MAX_FILE_BYTES + 1)).contains("at most 1 MB"));
}

#[test]
fn a_file_that_is_cut_off_or_nested_deeply_panics_nothing() {
    let settings = &DEFAULT_FILE.as_bytes()[..3_000];
    let refused = (0..settings.len()).step_by(37).filter_map(|end| read(&settings[..end]).err());
    assert!(refused.inspect(|error| assert!(error.line.is_some(), "{error}")).count() > 5);
    assert!(refusal(&format!("groups = {}", "[".repeat(100_000))).starts_with("Line 1"));
}

#[test]
fn an_mturk_task_is_previewed_without_a_link_and_submitted_only_to_a_named_site() {
    let file = "title = '<b>'\n[finish]\nmturk_sites = ['https://www.mturk.com']";
    let page = |assignment: &str, site: &str| {
        let task = Task {
            worker_id: "A\"><i>".into(),
            assignment_id: assignment.into(),
            turk_submit_to: site.into(),
            ..Task::default()
        };
        task_page(&read(file.as_bytes()).unwrap(), "jumpy-cat", &task)
    };
    let preview = page("ASSIGNMENT_ID_NOT_AVAILABLE", "https://www.mturk.com");
    assert!(preview.contains("Accept the task to begin") && !preview.contains("href"));
    let foreign = page("3AB", "https://www.mturk.com.example");
    assert!(!foreign.contains("<form") && !foreign.contains(".example"));
    let accepted = page("3AB", "https://www.mturk.com/");
    assert!(accepted.contains("action=\"https://www.mturk.com/mturk/externalSubmit\""));
    assert!(accepted.contains("?mid=A%22%3E%3Ci%3E&amp;aid=3AB") && !accepted.contains("<b>"));
}
