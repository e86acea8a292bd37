//! Names that look at home on a projector. The server numbers any that come twice.

const MOODS: [&str; 20] = [
    "Brave", "Bright", "Calm", "Cheery", "Clever", "Cosy", "Eager", "Gentle", "Happy", "Jolly",
    "Keen", "Lively", "Lucky", "Merry", "Nimble", "Plucky", "Quick", "Sunny", "Wise", "Witty",
];
/// Their number shares no factor with that of the moods, so every pair comes before any repeats.
const ANIMALS: [&str; 21] = [
    "Otter", "Panda", "Heron", "Koala", "Lynx", "Badger", "Finch", "Gecko", "Llama", "Moose",
    "Newt", "Owl", "Puffin", "Robin", "Seal", "Tiger", "Walrus", "Wombat", "Yak", "Zebra", "Fox",
];

pub fn friendly(number: u32) -> String {
    let number = number as usize;
    format!("{} {}", MOODS[number % MOODS.len()], ANIMALS[number % ANIMALS.len()])
}
