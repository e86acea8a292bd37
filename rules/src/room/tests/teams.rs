use quizhall_protocol::ErrorCode;

use crate::room::kit::*;

/// Owls: Ann, Bob and Cat. Foxes: Dan.
fn two_teams() -> Night {
    let mut night = Night::new(with(choices(3), json!({"teams": "severalPhones"})), "");
    for (name, team) in [("Ann", "Owls"), ("Bob", " owls"), ("Cat", "OWLS"), ("Dan", "Foxes")] {
        night.send(joining(name, json!({"name": name, "team": team}))).unwrap();
    }
    night
}

fn table(night: &Night) -> Vec<String> {
    let teams = night.room.results().teams.into_iter();
    teams.map(|team| format!("{}. {} {}", team.rank, team.name, team.score)).collect()
}

#[test]
fn a_team_of_several_phones_scores_their_mean() {
    let mut night = two_teams();
    night.won_by("Ann Bob Dan");
    assert_eq!(table(&night), ["1. Foxes 1000", "2. Owls 667"]);
    night.won_by("Ann Cat");
    night.press("next");
    assert_eq!(table(&night), ["1. Owls 1367", "2. Foxes 1000"]);
    let owls = night.you("Bob").team.unwrap();
    assert_eq!((owls.previous_rank, owls.gained), (2, 700));
    assert_eq!(night.screen()["top"][0], json!(owls));
}

#[test]
fn the_mean_follows_moves_and_removals() {
    let mut night = two_teams();
    night.won_by("Ann Bob");
    night.host("setTeam", json!({"seat": 0, "team": "foxes"}));
    assert_eq!(table(&night), ["1. Foxes 500", "1. Owls 500"]);
    night.host("remove", json!({"seats": [0, 2, 3]}));
    assert_eq!(table(&night), ["1. Owls 1000"]);
    assert_eq!(night.room.door().team_names, ["Owls"]);
}

#[test]
fn joining_at_the_podium_does_not_change_who_won() {
    let mut night = two_teams();
    night.won_by("Ann Bob Dan");
    night.press("end");
    night.join("Eve").unwrap();
    assert_eq!(night.you("Eve").team.unwrap().name, "Foxes");
    assert_eq!(table(&night), ["1. Foxes 1000", "2. Owls 667"]);
}

#[test]
fn a_removed_player_comes_back_to_their_own_team() {
    let mut night = two_teams();
    night.host("remove", json!({"seats": [0]}));
    night.join("Ann").unwrap();
    assert_eq!(night.you("Ann").team.unwrap().name, "Owls");
}

#[test]
fn with_one_phone_a_team_each_seat_stands_alone() {
    let mut night = Night::new(with(choices(1), json!({"teams": "onePhone"})), "Owls");
    night.send(joining("Foxes", json!({"name": "Foxes", "team": "Owls"}))).unwrap();
    night.won_by("Foxes");
    night.press("next");
    assert_eq!(column(&night.screen()["top"], "name"), json!(["Foxes", "Owls"]));
    assert_eq!(night.you("Foxes").team, None);
    let moved = night.try_host("setTeam", json!({"seat": 0, "team": "Foxes"}));
    assert_eq!(refusal(moved), ErrorCode::OutOfTurn);
}
