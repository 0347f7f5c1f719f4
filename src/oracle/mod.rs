//! The references, over the model's types: conversion, traces and single steps.

pub mod mayan;
pub mod puyo;

use crate::model::RuleSet;

/// A rule set that a reference can answer.
pub trait Oracle: RuleSet {
    /// Every step of the reference.
    fn reference_trace(self, case: &Self::Case) -> Self::Trace;

    /// A reference's answer, unless that would take more than a few seconds.
    fn affordable_answer(self, case: &Self::Case) -> Option<Self::Answer> {
        Some(Self::answer_of(&self.reference_trace(case)))
    }
}
