//! The reference with a memo of failed boards.
