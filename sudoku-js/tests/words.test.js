import assert from "node:assert/strict";
import { test } from "node:test";
import { combinations, Position, Puzzle } from "sudoku-rs";
import es from "sudoku-rs/languages/es";
import ja from "sudoku-rs/languages/ja";
import { Catalogue } from "sudoku-rs/words";

test("a language that is loaded on demand is whole, and translates a step", () => {
  const [spanish, japanese] = [new Catalogue(es), new Catalogue(ja)];
  assert.deepEqual([spanish.missing(), japanese.missing()], [[], []]);
  assert.equal(spanish.language, "es");
  assert.throws(() => new Catalogue("es"), /sudoku-rs\/languages\/es/);
  const path = new Puzzle(".143342143121234").explain();
  const text = "En la caja 1, solo f1c1 está vacía y solo falta el 2, así que f1c1 es 2.";
  assert.equal(spanish.text(path.steps[0]), text);
  assert.equal(spanish.translate(path).steps[0].text, text);
  assert.equal(japanese.glossary().techniques.x_wing.title, "Xウィング");
  assert.equal(new Catalogue().text(path.steps[0].words), path.steps[0].text);
});

test("a cage lists its combinations", () => {
  const cage = {
    cells: [
      [0, 0],
      [0, 1],
    ],
    sum: 15,
  };
  assert.deepEqual(combinations(cage), [
    [6, 9],
    [7, 8],
  ]);
  assert.deepEqual(new Position("6".padEnd(81, ".")).combinations(cage), [[6, 9]]);
});
