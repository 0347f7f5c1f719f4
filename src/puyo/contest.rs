//! What the contest guarantees of an input.

use super::{Field, Rules, WIDTH};
use crate::fault::Breach;

pub(super) fn breach<R: Rules>(field: &Field<R>) -> Option<Breach> {
    let mut cells = (1..R::HEIGHT).rev().flat_map(|y| (0..WIDTH).map(move |x| (x, y)));
    let (x, y) =
        cells.find(|&(x, y)| field.get(x, y).is_some() && field.get(x, y - 1).is_none())?;
    Some(Breach { line: R::HEIGHT - y, cause: format!("the puyo in column {} floats", x + 1) })
}
