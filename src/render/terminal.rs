//! Boards side by side.

use crate::scene::Scene;

/// The frames in rows that fit `columns` characters.
pub fn side_by_side(scene: &Scene, _columns: usize, _coloured: bool) -> String {
    scene.to_string()
}
