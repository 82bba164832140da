use sudoku_engine::render::{Book, BookError, Part};
use sudoku_engine::{Level, Puzzle};

use crate::read::pages;
use crate::{dealt, easy};

#[test]
fn parts_keep_their_order_and_the_contents_follow_them() {
    let parts = [
        Part::copyright("© Us\nFirst edition"),
        Part::pages("One\r\nparagraph.\r\n\r\nAnother.").title("Preface"),
        Part::section(easy(5)).title("Warm up").per_page(4).level_name(Level::Easy, "Gentle"),
        Part::blank(),
        Part::section([easy(1), dealt(Level::Hard, "classic", 1)].concat())
            .title("More")
            .text("Go on."),
        Part::pages("Other books").title("Also"),
    ];
    let book = Book::new().title("Parts").level_name(Level::Hard, "Ouch");
    let all = pages(&book.pdf_of(parts).unwrap());
    let wanted = [
        "Parts|",
        "© Us|First edition|",
        "Contents|Preface|4|Warm up|Puzzles 1–5|5|More|Puzzles 6–7|9|Answers|Puzzles 1–7|11|Also|12|",
        "Preface|One paragraph.|Another.|4|",
        "Warm up|Puzzles 1–5|How to play|",
        "|4|Gentle|6|Answers on page 11|",
        "|5|Gentle|7|",
        "",
        "More|Puzzles 6–7|Go on.|9|",
        "|7|Ouch|10|",
        "Answers|Parts|",
        "Also|Other books|12|",
    ];
    assert_eq!(all.len(), wanted.len());
    for (page, words) in all.iter().zip(wanted) {
        assert!(page.words().contains(words), "{words} is not in {}", page.words());
    }
    assert!(all[7].texts.is_empty() && all[9].has("Easy"));
}

#[test]
fn long_text_and_long_contents_run_on_with_nothing_lost() {
    let text = Vec::from_iter((0..400).map(|number| format!("w{number}"))).join(" ");
    let listed = (0..25).map(|number| Part::pages("").title(&format!("Part {number}")));
    let parts = listed.chain([Part::pages(&text), Part::section(easy(1))]);
    let all = pages(&Book::new().title("Long").page("a6".parse().unwrap()).pdf_of(parts).unwrap());
    let prose: String = all.iter().map(|page| page.prose()).collect();
    assert!(
        prose
            .split(' ')
            .filter(|word| word.starts_with('w') && *word != "with")
            .eq(text.split(' '))
    );
    let page_of = |words| 1 + all.iter().rposition(|page| page.words().starts_with(words)).unwrap();
    assert!(page_of("Part 0|") > 3 && page_of("Puzzles|Long") % 2 == 1);
    assert!(prose.contains(&format!(
        "Part 24 {} Puzzles Puzzle 1 {} ",
        page_of("Part 24|"),
        page_of("Puzzles|Long")
    )));
}

#[test]
fn a_part_that_is_not_as_its_kind_should_be_is_named() {
    let cases = [
        (Part::section(easy(0)), "a section needs puzzles"),
        (Part::section(easy(1)).per_page(5), "a page holds 1, 2, 4 or 6 puzzles, not 5"),
        (Part::pages(" "), "it needs puzzles, a title or text"),
        (Part::pages("A").per_page(1), "only a section"),
        (Part::copyright("A").title("B"), "a copyright page takes text, and no title"),
        (Part::blank().text("A"), "a blank page takes no"),
        (Part::pages("A").title(&"x".repeat(201)), "the title has more than 200 characters"),
        (Part::pages(&"x".repeat(50_001)), "the text has more than 50000 characters"),
    ];
    for (part, cause) in cases {
        let error = Book::new().pdf_of([Part::section(easy(1)), part]).unwrap_err().to_string();
        assert!(error.starts_with(&format!("part 2 of the book: {cause}")), "{error}");
    }
    assert_eq!(Book::new().pdf_of([Part::blank()]), Err(BookError::NoPuzzles));
    let endless = Book::new().pdf_of(std::iter::repeat(Part::blank()));
    assert!(matches!(endless, Err(BookError::Part { place: 1001, .. })));
    let ambiguous: Puzzle = ".".repeat(16).parse().unwrap();
    let second = Book::new().pdf_of([Part::section(easy(2)), Part::section([ambiguous])]);
    assert!(matches!(second, Err(BookError::Puzzle { place: 3, .. })));
}

#[test]
fn each_puzzle_of_a_section_can_have_its_own_symbols() {
    let book = |sets: &str| {
        let part: Part<u64> =
            serde_json::from_str(&format!(r#"{{"puzzles":2,"symbols":{sets}}}"#)).unwrap();
        let read =
            |count| Ok::<_, ()>(dealt(Level::Easy, "4", count).iter().map(Into::into).collect());
        Book::new().pdf_of([part.with_pictures(read).unwrap()])
    };
    let all = pages(&book(r#"["DORW", "ALPY"]"#).unwrap());
    assert!(all[0].words().contains("D|O|R|W|1|") && all[0].words().contains("A|L|P|Y|2|"));
    assert_eq!(
        [all[0].prose().matches("every symbol").count(), all[1].words().matches("Y|").count()],
        [1, 4]
    );
    assert!(book("[]").unwrap_err().to_string().ends_with("0 sets of symbols for 2 puzzles"));
}
