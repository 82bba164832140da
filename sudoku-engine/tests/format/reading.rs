use sudoku_engine::format::{Field, Format, ProgressError, Reader};
use sudoku_engine::solve::Solver;
use sudoku_engine::{Cell, RuleKind, Variant};

use crate::{A, A_SOLVED, B, assert_reads, grid, large, only, read, rows, summary};

const SMALL: &str = ".1....2..3....3.";

/// The same file after different editors and systems have had it.
pub fn as_people_save(text: &str) -> Vec<Vec<u8>> {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let mut files: Vec<Vec<u8>> = vec![
        text.into(),
        text.trim_end_matches('\n').into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', " \n").into(),
        text.replace('\n', "\r\r\n").into(),
        format!("\n\n{text}\n \n\n").into(),
        format!("Puzzles of 15 January 2024\n\n{text}").into(),
        text.to_uppercase().replace("NULL", "null").into(),
        text.to_lowercase().into(),
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ];
    if text.is_ascii() {
        files.push(utf16(text, u16::to_le_bytes));
    }
    if !text.starts_with(['<', '{']) && !text.starts_with("[[") {
        let wide = |c: char| c.to_digit(10).and_then(|d| char::from_u32(0xff10 + d)).unwrap_or(c);
        files.push(text.replace(' ', "\u{a0}").into());
        files.push(text.chars().map(wide).collect::<String>().into());
        files.push(format!("```text\n{}\n```\n", text.trim_end_matches('\n')).into());
    }
    files
}

fn bordered(line: &str, edge: &str) -> String {
    let boxed = |row: &String| format!("| {} | {} | {} |\n", &row[..5], &row[6..11], &row[12..]);
    let rows: Vec<String> = rows(line, " ", ".").iter().map(boxed).collect();
    let bands: Vec<String> = rows.chunks(3).map(|band| band.concat()).collect();
    format!("{edge}\n{}{edge}\n", bands.join("|-------+-------+-------|\n"))
}

fn in_bands(line: &str) -> String {
    rows(line, " ", "0").chunks(3).map(|band| band.join("\n") + "\n\n").collect()
}

/// Files that each hold `A` and then `B`.
pub fn samples() -> Vec<String> {
    let (a0, b0) = (A.replace('.', "0"), B.replace('.', "0"));
    let both = |form: &dyn Fn(&str) -> String| form(A) + &form(B);
    let nested = |line: &str| format!("[[{}]]", rows(line, ", ", "0").join("], ["));
    vec![
        format!("{A}\n{B}\n"),
        format!("# two puzzles\n{a0} 1.2\n\n// more\n{} # easy\n", B.replace('.', "_")),
        format!("0001d5d6314e {a0}  1.2\n#2 {}:0\n", B.replace('.', "*")),
        format!("{A_SOLVED},{A}\n\"{B}\"\n"),
        format!("Puzzle 1\n{A}\nPuzzle 2\n{B}\n"),
        format!("id,quizzes,solutions\n1,{a0},{A_SOLVED}\n,,\n2,{b0},\n"),
        format!("sep=;\n\"Nr\";\"Sudoku\"\n1; \"{A}\"\n2;\"{B}\"\n"),
        both(&|line| rows(line, "", ".").join("/") + "\n"),
        both(&|line| rows(line, ",", "").join(",") + "\n"),
        both(&|line| grid(line, "", "0")),
        both(&|line| format!("Grid 01\n{}", grid(line, "", "0"))),
        both(&|line| format!("2024-01-15\n{}", grid(line, "", "X"))),
        both(&|line| grid(line, " ", "-") + "\n"),
        both(&|line| format!("1 2 3 4 5 6 7 8 9\n{}\n", grid(line, " ", "."))),
        both(&in_bands),
        both(&|line| format!("{0}\n{1}{0}\n", "_".repeat(19), grid(line, " ", "."))),
        both(&|line| format!("board = [\n [{}],\n]\n", rows(line, ", ", "0").join("],\n ["))),
        format!("{{\"week\": {{\"grids\": [\"{A}\", \"{B}\"]}}}}\n"),
        both(&|line| bordered(line, "+-------+-------+-------+")),
        both(&|line| bordered(line, "*-----------------------*") + "\n"),
        both(&|line| bordered(line, "┌───────┬───────┐").replace('|', "│").replace('.', "·")),
        both(&|line| format!("[Puzzle]\n{}", grid(line, "", "."))),
        both(&|line| grid(line, ",", "")),
        both(&|line| format!("My puzzle;;;;;;;;\n{}", grid(line, ";", ""))),
        both(&|line| format!("| {} |\n\n", rows(line, " | ", " ").join(" |\n| "))),
        format!(
            "{}\n",
            both(&|line| format!("{{\"puzzle\": \"{line}\", \"clues\": 30}}\n")).trim()
        ),
        format!("[{},\n{}]\n", nested(A), nested(B)).replace("[[[", "[[ ["),
        format!("{{\"puzzles\": [\"{A}\", [{}]]}}\n", rows(B, ",", "null").join(",")),
        format!(
            "<opensudoku>\n<!-- a < b -->\n<game data='{a0}'/><game\ndata=\"{b0}\"></game>\n</opensudoku>\n"
        ),
    ]
}

#[test]
fn every_layout_is_read_however_it_is_saved() {
    for sample in samples() {
        as_people_save(&sample).into_iter().for_each(|file| assert_reads(file, &[A, B]));
    }
}

#[test]
fn a_spreadsheet_may_have_margins_headings_and_empty_rows() {
    let each =
        |form: &dyn Fn(&String) -> String| rows(A, ",", "").iter().map(form).collect::<String>();
    let (sheet, empty) = (grid(A, ",", ""), ",,,,,,,,\n");
    assert_reads(grid(A, "\t", "") + &grid(B, "\t", ""), &[A, B]);
    assert_reads(format!("{sheet}{empty}{sheet}"), &[A, A]);
    assert_reads(format!("{sheet}{empty}{}", grid(B, ",", "")), &[A, "line 10: an empty row"]);
    assert_reads(format!("Monday,,,,,,,,\n{empty}{sheet}{empty}{empty}"), &[A]);
    assert_reads(format!("A,B,C,D,E,F,G,H,I\n{sheet}"), &[A]);
    assert_reads(each(&|row| format!("{row},\n")), &[A]);
    assert_reads(each(&|row| format!(",,{row}\n")), &[A]);
    assert_reads(each(&|row| format!("{row}\n{empty}")), &[A]);
    assert_reads(each(&|row| format!("\"{}\"\n", row.replace(',', "\", \""))), &[A]);
    let numbered = (0..).zip(rows(A, ",", "")).map(|(number, row)| format!("{number},{row}\n"));
    assert_reads(format!(",0,1,2,3,4,5,6,7,8\n{}", numbered.collect::<String>()), &[A]);
    assert_reads(grid(A, ".0,", "0").replace('\n', ".0\n"), &[A]);
}

#[test]
fn other_sizes_are_read_by_numbers_or_letters() {
    for (box_rows, box_columns) in [(2, 2), (2, 3), (2, 4), (3, 3), (2, 5), (3, 4), (4, 4), (5, 5)]
    {
        let line = large(box_rows, box_columns);
        let value = |symbol: char| symbol.to_digit(36);
        let numbers = |text: String| -> String {
            text.chars().map(|c| value(c).map_or(c.to_string(), |n| n.to_string())).collect()
        };
        let lettered: String =
            line.chars().map(|c| value(c).map_or(c, |n| (b'@' + n as u8) as char)).collect();
        for file in [
            line.clone(),
            format!("{} 2.5", line.to_lowercase()),
            grid(&line, "", "."),
            grid(&line, " ", "0"),
            numbers(grid(&line, " ", ".")),
            numbers(grid(&line, "\t", "")),
            format!("[[{}]]", numbers(rows(&line, ",", "0").join("],["))),
            grid(&lettered, "", "."),
            lettered,
        ] {
            assert_reads(file, &[&line]);
        }
    }
}

#[test]
fn sixteen_small_puzzles_are_not_one_large_one_unless_the_format_says_so() {
    let file = format!("{SMALL}\n").repeat(16);
    assert_reads(&file, &[SMALL; 16]);
    assert_reads(format!("[\"{SMALL}\", \"{SMALL}\"]"), &[SMALL; 2]);
    assert_eq!(summary(Reader::new(file.as_bytes()).format(Format::Grid)), [SMALL.repeat(16)]);
}

#[test]
fn puzzles_quoted_in_an_email_are_read() {
    let diagonal =
        r#"{"rules":{"size":4,"box":[2,2],"diagonal":true},"givens":".1....2..3....3."}"#;
    let files = [
        format!("Monday\n{}\n{}", grid(A, "", "."), grid(B, " ", "0")),
        grid(A, "\t", ""),
        format!("a7 {A}\n{diagonal}\n"),
        format!("puzzle,title\n{A},\"two\nlines\"\n"),
    ];
    for file in files {
        assert!(read(&file).iter().all(Result::is_ok), "{file}");
        for marks in ["> ", ">", ">> ", " > > "] {
            let quoted: String = file.lines().map(|line| format!("{marks}{line}\n")).collect();
            assert_eq!(read(&quoted), read(&file), "{quoted}");
        }
    }
    assert_reads(
        format!("On Monday, Ann wrote:\n> {}\n\nThanks!", rows(A, "", ".").join("\n> ")),
        &[A],
    );
    let table = only(format!("title,puzzle\n> 5 stars,{A}"));
    assert_eq!(table.field(Field::Title), Some("> 5 stars"));
}

#[test]
fn drawn_borders_give_the_shape_of_the_boxes() {
    let file = "1.|..|..\n..|..|..\n..|2.|..\n--+--+--\n..|..|..\n..|..|.3\n..|..|..\n";
    assert_eq!(only(file).puzzle().variant().to_string(), "3x2");
}

#[test]
fn what_a_file_says_is_kept() {
    let fields = |file: String| -> Vec<String> {
        only(file).fields().map(|(field, text)| format!("{field}={text}")).collect()
    };
    let rows = grid(A, "", ".");
    assert_eq!(
        fields(format!("#AAnn\n#CFirst\n#CSecond\n#B03-08-2006\n{rows}")),
        ["author=Ann", "comment=First\nSecond", "date=03-08-2006"]
    );
    assert_eq!(fields(format!("Monday\nAuthor: Zoë\n{rows}")), ["title=Monday", "author=Zoë"]);
    assert_eq!(fields(format!("a7 {A} 2.5")), ["rating=2.5", "id=a7"]);
    assert_eq!(fields(format!("{A} # tough！")), ["comment=tough！"]);
    assert_eq!(fields(format!("name,puzzle\n\"a, \"\"b\"\"\nc\",{A}")), ["title=a, \"b\"\nc"]);
    assert_eq!(
        fields(format!(
            "<opensudoku><name>A &amp; <![CDATA[<B>]]></name><game data='{A}'/></opensudoku>"
        )),
        ["title=A & <B>"]
    );
    let windows = [b"#AZo\xeb \x80\n", rows.as_bytes()].concat();
    assert_eq!(only(windows).field(Field::Author), Some("Zoë €"));
}

/// `A` as candidates, with `first` in its third cell.
fn marks(first: &str) -> String {
    grid(A, " ", "123456789").replacen("123456789", first, 1)
}

#[test]
fn a_players_digits_are_kept_apart_from_the_givens() {
    let played = A.replacen('.', "4", 1);
    let star = "*-----------------------*";
    let saved: String = (A.chars().zip(played.chars()))
        .map(|(given, digit)| {
            format!("{}|-|{}|", digit.to_digit(10).unwrap_or(0), u8::from(given == '.'))
        })
        .collect();
    for file in [
        marks("u4"),
        A.replacen('.', "+4", 1),
        format!("[Puzzle]\n{}\n[State]\n{}", grid(A, "", "."), grid(&played, "", ".")),
        format!(
            "{}\n{}\n{star}\n{}{star}\n",
            bordered(A, star),
            bordered(&played, star),
            marks("4")
        ),
        format!("<opensudoku version='2'><game data='version: 1&#10;{saved}'/></opensudoku>"),
    ] {
        let record = only(&file);
        assert_eq!(record.puzzle().to_text(), A, "{file}");
        assert_eq!(record.digits().to_string(), played, "{file}");
        assert_eq!(record.progress().unwrap().filled(), 1, "{file}");
    }
}

#[test]
fn a_position_stands_where_the_player_left_it() {
    let (solver, cell) = (Solver::new(), Cell::new(0, 2));
    let position = |first: &str| only(marks(first)).position(&solver);
    assert_eq!(position("*24").unwrap().candidates(cell).to_string(), "24");
    assert_eq!(position("u4").unwrap().digits().filled(), 31);
    assert_eq!(position("12"), Err(ProgressError::MissingCandidate(cell)));
    assert_eq!(position("u2"), Err(ProgressError::WrongDigit(cell)));
}

#[test]
fn candidates_that_make_the_puzzle_become_its_rules() {
    // Every cell may be its answer or a 9, so there are no givens but the nines.
    let places = |answer: char| -> String {
        ('1'..='9').map(|digit| if digit == answer || digit == '9' { digit } else { '.' }).collect()
    };
    let cells: Vec<String> = A_SOLVED.chars().map(places).collect();
    let as_grid: Vec<String> = cells.chunks(9).map(|row| row.join(" ")).collect();
    for file in [cells.concat(), as_grid.join("\n"), as_grid.join("\n").replace('.', "")] {
        assert_eq!(only(file).puzzle().givens().filled(), 9);
    }
    let swapped = cells.concat().replace("1.......9", "12......9");
    let puzzle = only(swapped).into_puzzle();
    assert!(puzzle.variant().has(RuleKind::PencilMarks));
    assert_eq!(puzzle.solve().unwrap().to_string(), A_SOLVED);
    assert_eq!(only(marks("24")).puzzle().variant(), Variant::CLASSIC);
}

#[test]
fn solo_ids_bring_their_rules() {
    let variant = |id: &str| only(id).puzzle().variant().to_string();
    assert_reads("2x2:a1d2b3d3a\n2X2DB:A1D2B3D3A easy", &[SMALL; 2]);
    assert_eq!(variant("2x2x:a1d2b3d3a"), "2x2+diagonal");
    assert_eq!(variant("4j:p,l____________"), "4+jigsaw");
    assert_eq!(
        variant(
            "9j:zzzc,zzt________________________________________________________________________"
        ),
        "9+jigsaw"
    );
    let dominoes = only("2x2k:p,aba_b_____________,3a7a7a3a3a7a7a3a".replace("aba_b_", "abbba"));
    assert_eq!(dominoes.puzzle().rules().cages().len(), 8);
}

#[test]
fn the_caller_can_name_the_rules_and_the_column() {
    let diagonal: Variant = "diagonal".parse().unwrap();
    let file = format!("Sudoku X\n{A}\n{B}\n{SMALL}\n");
    let records: Vec<_> = Reader::new(file.as_bytes()).variant(diagonal).unwrap().collect();
    assert_eq!(records[1].as_ref().unwrap().puzzle().variant(), diagonal);
    assert!(records[2].as_ref().unwrap_err().cause().contains("rules are for 9×9"));
    assert!(Reader::new(&b""[..]).variant("killer".parse().unwrap()).is_err());

    let table = format!("puzzle,other one\n{A},{B}\n");
    assert_eq!(summary(Reader::new(table.as_bytes()).column("Other One")), [B]);
    let missing = summary(Reader::new(table.as_bytes()).column("third"));
    assert!(missing.len() == 1 && missing[0].contains("no column \"third\""), "{missing:?}");
    assert_eq!(read(table).len(), 1);
}
