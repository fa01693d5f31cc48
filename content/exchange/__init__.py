"""Brings questions from other programs' formats, and takes them out as Moodle XML.

`files.read_table` tells a file's format. `moodle_xml`, `gift` and `aiken` each read theirs into
`items`, which makes of them the same table as a sheet gives; `html_text` reads their HTML.
`two_columns` reads flashcards. From there, `content.spreadsheets` checks and writes every import.
"""
