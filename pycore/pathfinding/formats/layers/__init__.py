"""Maps that are made of layers, as Tiled and LDtk save them.

A reader describes its file as a `Level`. What blocks is decided here, alike for both editors.
"""
