mod clock;
mod identity;
mod store;

fn main() {}
