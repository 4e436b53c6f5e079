//! The buttons of lessons and of the rules.

use super::Path;

buttons!(LearnButton {
    Lesson(index: usize) = "lesson",
    Tap(index: usize, path: Path) = "pad:lesson",
    /// Opens the lesson that the caller has reached.
    Resume = "learn",
    /// Opens the first lesson about the vela.
    Vela = "learn:vela",
    Contents = "lessons",
    Rules = "rules",
});
