### The stages of a hint.

hint-stuck = No known technique applies here.
hint-wrong_digit-where = There is a wrong digit in { $place }.
hint-wrong_digit-cell = The digit in { $cell } is wrong.
hint-wrong_digit = The { $digit } in { $cell } is wrong, so erase it.
hint-missing_note-where = The notes in { $place } are missing a digit that they need.
hint-missing_note-cell = The notes in { $cell } are missing a digit that they need.
hint-missing_note = { $digit } cannot be ruled out of { $cell }, so note it again.
hint-where = Look at { $place }.
hint-technique = Look at { $place }: { $techniques }.
hint-steps = { $steps }
hint-left_over = what is left of { $added } without { $taken }
