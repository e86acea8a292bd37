use super::*;

fn round(categories: usize, clues: u32) -> Value {
    let category = |at: usize| (1..=clues).map(move |row| clue(&format!("C{at}"), 100 * row));
    json!({"questions": Vec::from_iter((0..categories).flat_map(category))})
}

/// Each board as its categories' lengths, and `F` for the final.
fn shape(night: &mut TestRoom) -> String {
    let mut shape = Vec::new();
    while !night.room.has_ended() {
        let view = night.screen();
        if let Some(categories) = view["categories"].as_array() {
            let length = |category: &Value| category["cells"].as_array().unwrap().len().to_string();
            shape.push(categories.iter().map(length).collect::<String>());
        }
        shape.extend((view["clue"]["kind"] == "final").then(|| "F".to_owned()));
        night.press("skip");
    }
    shape.join(" ")
}

fn shape_of(rounds: Value, options: Value) -> String {
    shape(&mut TestRoom::new(board_of(rounds, options), ""))
}

fn first_board(rounds: Value) -> Value {
    let mut night = TestRoom::new(board_of(rounds, json!({})), "");
    night.press("next");
    night.screen()["categories"].take()
}

#[test]
fn a_round_is_a_board_unless_it_is_too_large_for_a_screen() {
    for (categories, clues, expected) in [
        (6, 5, "555555"),
        (8, 8, "88888888"),
        (15, 5, "55555 55555 55555"),
        (1, 30, "555555"),
        (2, 9, "5454"),
        (1, 1, "1"),
    ] {
        assert_eq!(shape_of(json!([round(categories, clues)]), json!({})), expected);
    }
}

#[test]
fn a_later_round_of_one_question_is_the_final() {
    let rounds = json!([round(3, 2), round(2, 3), round(1, 1)]);
    assert_eq!(shape_of(rounds.clone(), json!({})), "222 33 F");
    assert_eq!(shape_of(rounds.clone(), json!({"finalRound": false})), "222 33");
    assert_eq!(shape_of(rounds, json!({"boards": 1})), "222 F");
}

#[test]
fn a_game_takes_the_boards_that_hold_two_hundred_clues_and_the_next_game_those_that_waited() {
    let rounds = Vec::from_iter((5..=8).rev().map(|categories| round(categories, 8)));
    let mut night = TestRoom::new(board_of(json!(rounds), json!({})), "");
    assert_eq!(shape(&mut night), "88888888 8888888 888888");
    night.send(Input::PlayAgain { archive: String::new() }).unwrap();
    assert_eq!(shape(&mut night), "88888 88888888 8888888");
}

#[test]
fn clues_rise_in_value_under_their_category_however_it_is_spelled() {
    let questions = [clue("Art", 500), clue("Maps", 0), clue(" ART", 100), clue("Maps", 0)];
    let categories = first_board(json!([{"questions": questions}]));
    assert_eq!(column(&categories[0]["cells"], "value"), json!([100, 500]));
    assert_eq!(column(&categories[1]["cells"], "value"), json!([200, 400]));
    assert_eq!(column(&categories[1]["cells"], "clue"), json!([2, 3]));
}

#[test]
fn the_rounds_of_a_quiz_become_the_categories_of_one_board() {
    let titled = |title| json!({"title": title, "questions": [choice(), year(1995), typed("x")]});
    let untitled = json!({"questions": [choice(), choice()]});
    let categories = first_board(json!([titled("Films"), titled("Food"), untitled]));
    assert_eq!(column(&categories, "title"), json!(["Films", "Food", null]));

    let about = |category| with(choice(), json!({"category": category}));
    let mixed = json!({"questions": (["Art", "Art", "Art", "Art", "Art", "Maps"].map(about))});
    assert_eq!(shape_of(json!([mixed, mixed]), json!({})), "552");
}

#[test]
fn choices_that_cannot_be_played_are_refused_with_the_cause() {
    let huge = json!([{"questions": [clue("Art", 1), clue("Art", 1_000_001)]}]);
    for (setup, cause) in [
        (json!({"mode": "board"}), "needs a `pack`"),
        (small(json!({"doubles": 4})), "`doubles` must be from 0 to 3"),
        (small(json!({"boards": 0})), "`boards` must be from 1"),
        (small(json!({"seconds": 601})), "`seconds` must be from 1 to 600"),
        (board_of(json!([]), json!({})), "no questions"),
        (board_of(huge, json!({})), "Round 1, question 2: a clue is worth at most"),
    ] {
        let message = TestRoom::open(setup).err().unwrap().message;
        assert!(message.contains(cause), "{message}");
    }
}
