//! Quizhall's web pages, built and embedded.
