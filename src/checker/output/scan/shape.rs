//! Recognises the labels that come from one `print`.

/// A hash of a label without its numbers and spaces, so `Turn 1:` and `Turn 12:` have one shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shape(u64);

impl Shape {
    pub const UNLABELLED: Self = Self(0);

    pub fn of(label: &str) -> Self {
        const FNV_PRIME: u64 = 0x100_0000_01b3;
        let marks = label.chars().filter(|&c| c.is_alphabetic() || "|/:".contains(c));
        Self(marks.fold(0, |hash, c| (hash ^ u64::from(c)).wrapping_mul(FNV_PRIME)))
    }
}

/// The first few different shapes that it is given.
#[derive(Default)]
pub struct ShapeSet(Vec<Shape>);

impl ShapeSet {
    /// No program prints its hands under more labels than this, and a bound keeps searches linear.
    const CAPACITY: usize = 32;

    pub fn insert(&mut self, shape: Shape) {
        if self.0.len() < Self::CAPACITY && !self.contains(shape) {
            self.0.push(shape);
        }
    }

    pub fn contains(&self, shape: Shape) -> bool {
        self.0.contains(&shape)
    }
}

impl FromIterator<Shape> for ShapeSet {
    fn from_iter<I: IntoIterator<Item = Shape>>(shapes: I) -> Self {
        let mut set = Self::default();
        for shape in shapes {
            set.insert(shape);
        }
        set
    }
}

impl IntoIterator for ShapeSet {
    type Item = Shape;
    type IntoIter = std::vec::IntoIter<Shape>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}
