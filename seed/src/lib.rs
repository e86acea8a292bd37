//! Quizhall's content and the readers of users' files.
