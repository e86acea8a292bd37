mod endings;
mod game;
mod kit;
mod matching;
mod payoffs;
mod preparation;
mod privacy;
mod simulation;
