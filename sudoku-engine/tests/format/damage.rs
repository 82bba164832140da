use sudoku_engine::format::{Format, MAX_RECORD_BYTES, ReadErrorKind, Reader};

use crate::{A, A_SOLVED, B, assert_reads, grid, large, read, rows, summary};

#[test]
fn a_bad_line_keeps_its_place_and_names_its_cause() {
    let zeros = A.replace('.', "0");
    for (bad, cause) in [
        (&A[1..], "80 cells"),
        (&format!("{A}1"), "82 cells"),
        (&format!("{} 3", &A[1..]), "80 cells"),
        (&format!("{},{A_SOLVED}", &A[1..]), "80 cells"),
        (&A.replacen('.', "?", 1), "r1c3 is \"?\""),
        (&A.replacen('.', "x", 1), "r1c3 is \"X\""),
        (&"x".repeat(81), "r1c1 is \"X\""),
        (&A[..64], "r2c6 is \"9\""),
        ("12345", "5 cells"),
        ("[", "\"[\" is not a puzzle"),
        ("<!oops", "\"<!oops\" is not a puzzle"),
        ("42", "\"42\" is not a puzzle"),
        ("not a puzzle", "\"not a puzzle\" is not a puzzle"),
        ("4.3E+78", "4.3E+78 is a puzzle that a spreadsheet"),
        (&format!("5.3e+80,{A_SOLVED}"), "5.3e+80 is a puzzle that a spreadsheet"),
        (&format!("{}.0", &zeros[..79]), "530070000"),
        ("2x2:a1d2b3d3", "the Solo ID's givens cover only 15 cells"),
        ("3x3#12345", "a Solo ID has a colon"),
        ("{\"givens\": \"53.", "bad JSON"),
        (r#"{"rules": {"a\nb": 1}}"#, r"bad rules: unknown field `a\nb`"),
    ] {
        assert_reads(format!("{A}\n{bad}\n{B}\n"), &[A, &format!("line 2: {cause}"), B]);
        assert_reads(format!("{A}\n{bad}\n{B}\n\n{bad}"), &[A, "line 2: ", B, "line 5: "]);
    }
}

#[test]
fn words_at_the_top_are_a_title_unless_the_format_is_named() {
    let file = format!("hello\n{A}\n");
    assert_reads(&file, &[A]);
    let strict = summary(Reader::new(file.as_bytes()).format(Format::Lines));
    assert_eq!(strict, ["line 1: \"hello\" is not a puzzle", A]);
    assert_reads(format!("hello\n{A}\n\nhello\n{B}"), &[A, "line 4: \"hello\"", B]);
    assert_reads(format!("Exported 20240115123045123\n{A}"), &[A]);
    assert_reads(format!("{}Thanks!\n53 7\n", grid(A, "", ".")), &[A, "line 11: \"53 7\""]);
    assert_reads(".1....2..3....5.\n.1....2..3....3.", &["line 1: r4c3", ".1....2..3....3."]);
    assert_reads("hello\n", &["line 1: \"hello\" is not a puzzle"]);
    assert_reads(format!("{}\n{A}", &A[1..]), &["line 1: 80 cells", A]);
}

#[test]
fn a_damaged_grid_spoils_only_itself() {
    let good = grid(B, "", "0");
    let edited = |edit: &dyn Fn(&mut Vec<String>)| {
        let mut rows = rows(A, "", "0");
        edit(&mut rows);
        rows.join("\n") + "\n"
    };
    let short_row = edited(&|rows| rows[3].truncate(8));
    assert_reads(format!("{short_row}{good}"), &["line 4: the row has 8 cells", B]);
    for (bad, error) in [
        (short_row, "line 4: the row has 8 cells"),
        (edited(&|rows| rows[0].push('0')), "line 1: the row has 10 cells"),
        (edited(&|rows| rows[4] = "oops".into()), "line 5: \"oops\" is not a row"),
        (edited(&|rows| rows[8].replace_range(..1, "O")), "line 9: r9c1 is \"O\""),
        (edited(&|rows| rows.truncate(8)), "line 1: the grid on lines 1 to 8 has 8 rows"),
        (edited(&|rows| rows.push(rows[0].clone())), "line 1: the grid on lines 1 to 10 has 10"),
    ] {
        for between in ["\n", "Grid 02\n", "=========\n"] {
            assert_reads(format!("{bad}{between}{good}"), &[error, B]);
        }
    }
}

#[test]
fn a_spreadsheet_whose_edges_are_in_doubt_is_not_guessed_at() {
    assert_reads(format!(",,,,,,,,\n{}", grid(B, ",", "")), &["line 1: an empty row"]);
    let no_first_column: Vec<String> = rows(A, ",", "")
        .iter()
        .map(|row| format!(",{},\n", row.split_once(',').unwrap().1))
        .collect();
    assert_reads(no_first_column.concat(), &["line 1: an empty column"]);
    assert_reads(grid(A, "\t", "").replacen("\t\n", "\n", 1), &["line 1: the row has 8 cells"]);
    assert_reads(grid(A, ",", "").replacen('7', "n/a", 1), &["line 1: r1c5 is \"n/a\""]);
    assert_reads(grid(A, ",", "").replacen('5', "#N/A", 1), &["line 1: r1c1 is \"#N/A\""]);
    assert_reads(grid(A, ",", "").replacen('7', "12", 1), &["line 1: r1c5 is \"12\""]);
}

#[test]
fn a_zero_that_may_be_a_digit_is_not_taken_for_a_blank() {
    assert_reads(large(4, 4).replace('G', "0"), &["line 1: 0 is always a blank"]);
}

#[test]
fn a_damaged_table_row_spoils_only_itself() {
    for (bad, cause) in [
        (format!("2,4.3E+78,{A_SOLVED}"), "4.3E+78 is a puzzle that a spreadsheet"),
        (format!("2,530070000600195{},", "0".repeat(66)), "the puzzle is all zeros after"),
        (format!("2,,{A_SOLVED}"), "the puzzle is missing"),
        (format!("\"2,{A},"), "a quote in the row is not closed"),
        (format!("2,000,{A},{A_SOLVED}"), "the row has 4 fields"),
    ] {
        let error = format!("line 2: {cause}");
        assert_reads(format!("id,puzzle,solution\n{bad}\n3,{B},\"\"\n"), &[&error, B]);
    }
}

#[test]
fn damaged_json_and_xml_spoil_only_one_record() {
    assert_reads(format!("[\"{A}\",\n\"{}\",\n\"{B}\"]", &A[1..]), &[A, "line 2: 80 cells", B]);
    assert_reads(
        format!("[\"{A}\",\n{{\"a\" 1}},\n\"{B}\""),
        &[A, "line 2: bad JSON", B, "line 3: the array"],
    );
    assert_reads("[[1,2,3,4],\n[0,0,0],[0,0,0,0],[0,0,0,0]]", &["line 1: row 2 has 3 cells"]);
    assert_reads("[[1,2,3,4],\n[0,NaN,0,0],[0,0,0,0],[0,0,0,0]]", &["line 2: bad JSON"]);
    assert_reads(
        format!("<opensudoku>\n<game data=\"{A}/>\n<game/>\n<game data=\"{B}\"/>\n"),
        &["line 2: bad XML", "line 3: the <game> has no data", B, "line 5: the file ends"],
    );
    assert_reads(
        format!(
            "<opensudoku><![CDATA[\n<![CDATA[\n<!-- <game/> --><game data='{A}'/></opensudoku>"
        ),
        &["line 1: bad XML", "line 2: bad XML", A],
    );
    assert_reads("<?xml version='1.0'?>\n<html><p>1</p></html>", &["line 2: the XML is a <html>"]);
    assert_reads(b"PK\x03\x04\n\n1234", &["line 1: the file is a zip archive"]);
}

#[test]
fn a_variant_is_never_read_as_a_classic_puzzle() {
    let regions: String = ('1'..='9').flat_map(|region| [region; 9]).collect();
    for (file, named) in [
        (format!("Sudoku X\n{}", grid(A, "", ".")), "\"Sudoku X\""),
        (format!("#DKiller sudoku no. 3\n{}", grid(A, "", ".")), "\"Killer sudoku\""),
        (format!("# Windoku collection\n{A}\n{B}\n{A}\n"), "\"Windoku\""),
        (format!("{A} diagonal"), "\"diagonal\""),
        (format!("{A} {regions}"), "jigsaw regions"),
        (format!("puzzle,variant\n{A},anti-knight"), "\"variant\""),
        (format!("{{\"puzzle\": \"{A}\", \"thermos\": [[0, 1]]}}"), "\"thermos\""),
        (format!("{{\"puzzle\": \"{A}\", \"type\": \"killer\"}}"), "\"type\""),
        (
            format!("{{\"givens\": \"{A}\", \"rules\": {{\"size\": 9, \"arrows\": []}}}}"),
            "`arrows`",
        ),
        ("2x2q:a1d2b3d3a".into(), "\"q\""),
    ] {
        let records = read(&file);
        let is_refused = |found: &Result<_, sudoku_engine::format::ReadError>| {
            found
                .as_ref()
                .is_err_and(|e| e.kind() != ReadErrorKind::Damaged && e.cause().contains(named))
        };
        assert!(!records.is_empty() && records.iter().all(is_refused), "{file}\n{records:?}");
    }
    assert_reads(format!("Sudoku 9x9 with diagonal symmetry\n{A}"), &[A]);
    assert_reads(format!("puzzle,variant\n{A},classic"), &[A]);
}

#[test]
fn a_record_past_the_limits_is_refused_and_the_next_is_read() {
    let long = "1".repeat(MAX_RECORD_BYTES + 100);
    let deep = "[".repeat(5000) + &"]".repeat(5000);
    for file in [
        format!("{long}\n{A}"),
        format!("id,puzzle\n0,{B}\n1,{long}\n2,{A}"),
        format!("[\"{long}\", \"{A}\"]"),
        format!("{{\"title\": \"{}\", \"puzzles\": {:?}}}\n{A}", &long[..500_000], [A; 100]),
        format!("{{\"a\": {deep}}}\n{A}"),
        format!("<opensudoku><name>{long}</name><game data='{A}'/></opensudoku>"),
    ] {
        let records = read(&file);
        let [.., Err(error), Ok(last)] = &records[..] else {
            panic!("{:.500}", format!("{records:?}"))
        };
        assert_eq!((error.kind(), last.puzzle().to_text().as_str()), (ReadErrorKind::TooLarge, A));
        assert_eq!(records.iter().filter(|found| found.is_err()).count(), 1);
    }
    let endless = Reader::new(std::io::repeat(b'1')).next().unwrap();
    assert_eq!(endless.unwrap_err().kind(), ReadErrorKind::TooLarge);
}

#[test]
fn a_title_names_a_variant_however_it_is_written() {
    let titles = [
        "Sudoku X 9x9",
        "X-Sudoku 9 x 9 easy",
        "Consecutive Sudoku",
        "Odd-Even Sudoku",
        "Anti-Knight",
        "Sudoku: windows",
    ];
    for title in titles {
        assert!(read(format!("{title}\n{A}\n")).iter().all(Result::is_err), "{title}");
    }
    assert!(read(format!("puzzle,type\n{A},consecutive")).iter().all(Result::is_err));
    for title in ["Sudoku 9x9", "Sudoku 9 x 9", "Diagonal symmetry", "Made on Windows"] {
        assert_reads(format!("{title}\n{A}\n"), &[A]);
    }
}

#[test]
fn a_second_puzzle_on_a_line_is_never_dropped() {
    for between in [" ", ";", "\t"] {
        assert_reads(format!("{A}{between}{B}\n{B}\n"), &["line 1: the line has more than one", B]);
    }
    let table = format!("puzzle1,puzzle2\n{A},{B}\n");
    assert_reads(&table, &["line 2: the column \"puzzle2\" has another puzzle"]);
    assert_eq!(
        summary(sudoku_engine::format::Reader::new(table.as_bytes()).column("puzzle2")),
        [B]
    );
}
