"""A club's evening, run from the organiser's own files.

`reader` is the pipeline, and the place to start reading:

    files/    bytes become rows of cells
    sheets/   a header gives each column a role, and a layout turns the rows into plain scores
    results   scores become tables and heats
    checks    are those results likely?

`evening` then asks the referee, and `output/` writes the answer.
"""
