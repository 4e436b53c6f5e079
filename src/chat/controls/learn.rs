//! The buttons of lessons and of the rules.

use super::Path;

buttons!(LearnButton {
    Lesson(index: usize) = "lesson",
    Tap(index: usize, path: Path) = "pad:lesson",
    Contents = "lessons",
    Rules = "rules",
});
