use sudoku_engine::Puzzle;
use sudoku_engine::render::{Book, BookError, ImageFormat, Picture, Style};

fn small() -> Puzzle {
    ".1....2..3....3.".parse().unwrap()
}

#[test]
fn each_puzzle_is_followed_by_its_answer() {
    let images =
        Book::new().first_number(999).images([small(), small()], ImageFormat::Svg).unwrap();
    let names = ["puzzle-0999.svg", "answer-0999.svg", "puzzle-1000.svg", "answer-1000.svg"];
    assert!(images.iter().map(|image| &image.name).eq(names));
    assert_eq!(images[0].bytes, Picture::new(&small()).to_svg().as_bytes());
    let answer = Picture::progress(&small(), &small().solve().unwrap()).unwrap();
    assert_eq!(
        (&images[1].bytes[..], images[1].level.as_deref()),
        (answer.to_svg().as_bytes(), Some("Easy"))
    );
    let endless = Book::new().images(std::iter::repeat(small()), ImageFormat::Svg);
    assert_eq!(endless, Err(BookError::TooManyImages));
}

#[cfg(feature = "png")]
#[test]
fn a_png_has_ink_where_the_lines_and_the_digits_are() {
    let draw = |style: Style| Book::new().style(style).images([small()], ImageFormat::Png);
    let decoded = |style: Style, place: usize| {
        let file = draw(style.width(225)).unwrap().swap_remove(place).bytes;
        let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
        let mut samples = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut samples).unwrap();
        assert_eq!((frame.width, frame.height), (225, 225));
        (frame.color_type, samples)
    };
    let (kind, greys) = decoded(Style::new(), 0);
    assert_eq!((kind, greys[0], greys[30 * 225 + 112]), (png::ColorType::Grayscale, 255, 0));
    let has_ink = |cell: usize| {
        let within = |at: usize| 10 + at * 54..52 + at * 54;
        within(cell / 4).any(|y| within(cell % 4).any(|x| greys[y * 225 + x] < 100))
    };
    assert!((0..16).filter(|&cell| has_ink(cell)).eq([1, 6, 9, 14]));

    assert_eq!(decoded(Style::new(), 1).0, png::ColorType::Rgb);
    let (kind, clear) = decoded(Style::new().clear(true), 0);
    assert_eq!((kind, clear[1]), (png::ColorType::GrayscaleAlpha, 0));
    assert_eq!(draw(Style::new().width(8193)), Err(BookError::TooManyPixels));
}
