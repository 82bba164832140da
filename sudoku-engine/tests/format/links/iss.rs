use serde_json::json;
use sudoku_engine::format::ReadErrorKind::{Ambiguous, Damaged, NotUnderstood, Unsupported};
use sudoku_engine::format::{Format, Reader};

use super::{assert_refused, assert_rules, at, open};
use crate::{A, B, assert_reads, only, summary};

fn givens(line: &str) -> String {
    let given = |(cell, digit)| format!("~R{}C{}_{digit}", cell / 9 + 1, cell % 9 + 1);
    format!(".{}", line.char_indices().filter(|it| it.1 != '.').map(given).collect::<String>())
}

#[test]
fn each_item_is_its_rule() {
    let record = only(
        "# A comment\n.Shape~6x6\n\n.AntiKing.Diagonal~1.Diagonal~-1\n.~R1C1_5~R2C3_1_3\n\
         .Cage~7~R1C2~\n  R1C3\n# Another\n.Cage~~R2C1~R3C1 .Sum~0_=_2_-1~R3C3~R3C4\n\
         .Whisper~R4C1~R4C2.SumLine~7~R5C1~R5C2~R6C2~LOOP.PillArrow~2~R6C4~R6C3~R6C5~R5C5~R4C5\n\
         .GreaterThan~R2C5~R1C5~R1C6.X~R3C5~R3C6.StrictXV.XSum~C2~~6.LittleKiller~7~R2C6\n\
         .Quad~R4C4~1~1.Pair~CB~_a~R1C4~R2C4~~R5C6~R6C6.Regex~MS4q~R4C6~R4C3~~R1C6\n\
         .Or.~R3C2_1.And.Cage~3~R2C2~R3C2.End.End.Replicate~BB~R5C3.Thermo~R5C3~R5C4.End",
    );
    assert_eq!(record.puzzle().givens().to_string(), format!("{:.<36}", 5));
    let table = |cells| json!({"rule": "pair_table", "cells": at(cells), "pairs": "adjacent", "allowed": [[1, 2], [2, 1]]});
    assert_rules(
        &record,
        json!({
            "size": 6,
            "diagonal": true,
            "pencil_marks": [{"cell": [1, 2], "digits": [1, 3]}],
            "cages": [{"cells": at("12 13"), "sum": 7}],
            "clues": [
                {"rule": "anti_king"},
                {"rule": "distinct", "cells": at("21 31")},
                {"rule": "sum", "cells": at("33 34"), "weights": [2, -1], "value": 0},
                {"rule": "whisper", "cells": at("41 42"), "value": 5},
                {"rule": "sum_line", "cells": at("51 52 62"), "value": 7, "loop": true},
                {"rule": "arrow", "bulb": at("63 64"), "cells": at("65 55 45")},
                {"rule": "greater", "cells": at("25 15")},
                {"rule": "greater", "cells": at("15 16")},
                {"rule": "xv", "cells": at("35 36"), "value": 10},
                {"rule": "negative", "sum": [5, 10], "except": [at("35 36")]},
                {"rule": "x_sum", "cells": at("62 52 42 32 22 12"), "value": 6},
                {"rule": "little_killer", "cells": at("26 15"), "value": 7},
                {"rule": "quadruple", "cells": at("44 45 54 55"), "digits": [1, 1]},
                table("14 24"),
                table("56 66"),
                {"rule": "regex", "cells": at("16"), "pattern": "1.*"},
                {"rule": "regex", "cells": at("46 43"), "pattern": "1.*"},
                {"rule": "any_of", "of": [
                    {"rule": "candidates", "cells": at("32"), "digits": [1]},
                    {"rule": "all_of", "of": [
                        {"rule": "distinct", "cells": at("22 32")},
                        {"rule": "sum", "cells": at("22 32"), "value": 3},
                    ]},
                ]},
                {"rule": "thermo", "cells": at("53 54")},
                {"rule": "thermo", "cells": at("63 64")},
            ],
        }),
    );
}

#[test]
fn boxes_stay_unless_they_are_taken_away() {
    let jigsaw = ".Shape~4x4.Jigsaw~AAABACBBCCDBCDDD";
    assert_eq!(only(jigsaw).puzzle().variant().to_string(), "2x2+extra_houses");
    assert_eq!(only(format!(".NoBoxes{jigsaw}")).puzzle().variant().to_string(), "4+jigsaw");
    assert_eq!(only(format!(".{jigsaw}")), only(jigsaw));
    let latin = only(".Shape~4x4.NoBoxes").puzzle().count_solutions(1000).unwrap();
    assert_eq!(latin, sudoku_engine::solve::Count::Exactly(576));
}

#[test]
fn it_is_read_from_a_link_and_among_other_records() {
    let address = "https://sigh.github.io/Interactive-Sudoku-Solver/?q=";
    let text = givens(A);
    assert_reads(
        format!("{address}{}&x=1\n{B}\n{text}\n{B}", text.replace('~', "%7E")),
        &[A, B, A, B],
    );
}

#[test]
fn a_line_of_cells_is_not_an_item() {
    let line = format!("{:.<256}", "..Abc");
    assert_eq!(only(&line).puzzle().to_text(), line.to_uppercase());
}

#[test]
fn a_puzzle_on_each_line_is_not_taken_for_one() {
    let file = format!("{}\n{}\n", givens(A), givens(B));
    assert_refused(&file, Ambiguous, "name the format lines");
    assert_eq!(summary(Reader::new(file.as_bytes()).format(Format::Lines)), [A, B]);
}

#[test]
fn what_it_cannot_read_is_named() {
    let text = format!("{}.DutchFlatmates.Or.~R1C3_1.NFA~abc~_~R1C3.End", givens(A));
    assert_refused(&text, NotUnderstood, "\"DutchFlatmates\", \"NFA\"");
    assert_eq!(open(&text, &[], true).unwrap().puzzle().to_text(), A);
    assert_refused(".Var~A~~1.Arrow~VA1~R1C1", NotUnderstood, "\"Var\", clues on extra cells");
    assert_refused(".Shape~9x9~0-8", Unsupported, "other digits");
    assert_refused(".Shape~6x8", Unsupported, "6×8");
    assert_refused(".Thermo~R1C1~R1Ca", Damaged, "the item .Thermo: \"R1Ca\" is not a cell");
    assert_refused(".Or.AntiKing", Damaged, "no End");
    assert_refused(".Replicate~AE.Thermo~R1C1~R1C2.End", Damaged, "off the grid");
}
