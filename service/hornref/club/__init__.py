"""A club's evening, run from the organiser's own files.

A score sheet is read in four steps: `cells` finds the rows of any kind of file, `layout` finds who
scored what in them, `results` gathers that into tables, and `checks` looks for what is amiss.
`evening` then asks the referee. All that depends on a language is in `words`.
"""
