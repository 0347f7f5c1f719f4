use std::time::Duration;

use super::Verified;
use crate::fast::Fast;
use crate::model::puyo::{Field, Variant};

impl<R: Variant + Fast<Case = Field<R>, Answer = R::Printed>> Verified for R {
    const TIME_LIMIT: Duration = Duration::from_secs(5);

    fn measure(_field: &Field<R>, answer: &R::Printed) -> (&'static str, usize) {
        ("links", R::links_in(*answer).into())
    }

    fn is_answer_shaped(numbers: &[i64]) -> bool {
        numbers.len() == 1 + usize::from(R::HAS_SCORE)
    }
}
