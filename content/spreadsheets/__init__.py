"""Imports questions from spreadsheets, and exports them.

An import goes through these modules in turn:

1. `reading` turns a file's bytes into rows of text. `workbooks` does so for .xlsx, with
   `formats` for what each cell shows, and `looks` for what is hidden, merged or under a picture.
2. `header_row` finds the column names, and `table` reads the rows under them. `headers` knows the
   names, and `layouts` whose they are.
3. `translating` turns each row under it into a question's fields. `keys` works out how the answers
   point to options, and `options` sorts the cards.
4. `validation` checks every row, through `matching` and `filling`, and makes a plan.
5. `importing` holds that plan, and writes it to the database through `bulk`.

A file that is no table, such as Moodle XML, is turned into one by `content.exchange`, and joins at
the fourth. Any of the first four may raise `errors.ImportRefused`.
"""
