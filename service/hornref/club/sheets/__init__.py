"""From rows of cells to plain scores. Only this package knows of columns.

A cell counts as used only once a layout has taken it from its row. `leftovers` then speaks of
every filled cell that was not taken, so that nothing can be overlooked in silence.
"""
