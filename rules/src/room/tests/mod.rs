mod games;
mod seats;
mod simulation;
mod teams;
mod texts;
