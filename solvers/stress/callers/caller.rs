// Follows the solution in one file. A list comes as its length, and then its items.
type FewestWords<'a> = std::str::SplitWhitespace<'a>;

trait FewestRead {
    fn read(words: &mut FewestWords) -> Self;
}

macro_rules! fewest_parsed {
    ($($name:ty)*) => {$(
        impl FewestRead for $name {
            fn read(words: &mut FewestWords) -> Self { words.next().unwrap().parse().unwrap() }
        }
    )*};
}
fewest_parsed!(u8 i32 u32 i64 u64 usize String);

impl<T: FewestRead> FewestRead for Vec<T> {
    fn read(words: &mut FewestWords) -> Self { (0..usize::read(words)).map(|_| T::read(words)).collect() }
}

impl<T: FewestRead> FewestRead for &'static Vec<T> {
    fn read(words: &mut FewestWords) -> Self { Box::leak(Box::new(Vec::read(words))) }
}

impl<T: FewestRead> FewestRead for &'static [T] {
    fn read(words: &mut FewestWords) -> Self { Vec::read(words).leak() }
}

impl FewestRead for &'static str {
    fn read(words: &mut FewestWords) -> Self { Box::leak(String::read(words).into_boxed_str()) }
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words = &mut text.split_whitespace();
    println!("\nfewest-answer: {}", FEWEST_CALL);
}
