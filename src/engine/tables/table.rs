use super::layout::Layout;

/// The positions with one number of stones.
pub struct Table {
    pub layout: Layout,
    pub entries: Vec<u8>,
}
