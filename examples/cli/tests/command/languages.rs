//! Words in other languages, and what else helps a learner.

use std::fs;

use crate::{SMALL, folder, sudoku, sudoku_in};

#[test]
fn steps_hints_and_refusals_are_in_the_language_asked_for() {
    let step = "El 2 de f2c3 bloquea todas las casillas vacías de la caja 1 salvo f1c1, así que f1c1 es 2.";
    let whole = sudoku("explain --language es", SMALL);
    assert_eq!(whole.lines()[0], format!("1. Único oculto: {step}"));
    assert_eq!(whole.lines()[12], "Resuelto: 2143342143121234");
    assert_eq!(sudoku("explain --language es --json", SMALL).json()[0]["steps"][0]["text"], step);

    let hinted = sudoku(&format!("play --language ja {SMALL}"), "hint\n");
    assert_eq!(hinted.lines().last(), Some(&"ブロック1に注目しましょう。"));
    let start = r#"{"type": "handle", "who": "bo", "command": {"type": "start"}}"#;
    let refused = sudoku("race ann --language es", start).json();
    assert_eq!(refused[1]["reply"]["refusal"]["message"], "no estás en esta mesa");

    let unknown = sudoku("explain --language fr", SMALL);
    assert!(unknown.status == 2 && unknown.err.contains("en, es, ja"), "{unknown:?}");
}

#[test]
fn a_file_of_messages_is_used_as_far_as_it_goes() {
    let folder = folder("catalogue");
    fs::write(folder.join("fr.ftl"), "step = Donc { $result }{ \"\\u001b\" }\n").unwrap();
    fs::write(folder.join("bad.ftl"), "a = b\nstep = {\n").unwrap();
    let run = sudoku_in(&folder, "explain --next --language fr --catalogue fr.ftl", SMALL);
    assert_eq!(run.out, "Hidden single: Donc r1c1 is 2\\u001b\n");
    assert!(run.status == 0 && run.err.contains("stay in English"), "{run:?}");
    let run = sudoku_in(&folder, "explain --catalogue bad.ftl", SMALL);
    assert!(run.status == 2 && run.err.contains("bad.ftl: line 2"), "{run:?}");
}

#[test]
fn chains_techniques_and_cages_are_spelt_out() {
    let puzzle =
        ".8.........5.32.4..2..6...8...4...21..65.73..39...6...9...7..5..3.21.8.........3.";
    let eureka = "    (7=8)r6c8 - (8=2)r6c5 - (2=4)r6c3 - (4=7)r8c3 => r8c8<>7";
    assert!(sudoku("explain --eureka", puzzle).lines().contains(&eureka));
    assert!(sudoku("techniques --describe", "").lines()[1].starts_with("A house must hold"));
    assert_eq!(sudoku("combinations --cells 2 --sum 15", "").lines(), ["69", "78"]);
    assert_eq!(sudoku("combinations --cells 2 --product 12 --size 4", "").lines(), ["34"]);
}
