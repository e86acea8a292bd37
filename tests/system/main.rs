//! Whole-system tests: real binaries and real sockets.
#![cfg(test)]

mod arcade;
mod loadtest;
mod support;
