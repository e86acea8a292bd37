mod games;
mod seats;
mod simulation;
mod teams;
