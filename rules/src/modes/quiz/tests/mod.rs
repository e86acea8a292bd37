mod corrections;
mod flow;
mod scoring;
mod secrecy;
mod setup;
