"""Sphinx settings. Build the site with `python run.py docs`."""

import sys
from pathlib import Path

from monopol_rules import __version__

sys.path.insert(0, str(Path(__file__).parent / "_ext"))

project = "monopol-rules"
release = __version__
extensions = ["myst_parser", "sphinx.ext.autodoc", "api_pages", "repository_links"]

myst_enable_extensions = ["html_image"]
myst_heading_anchors = 3  # The same anchors as on GitHub.
smartquotes = False  # It would turn --flag into a dash.

add_module_names = False
autodoc_typehints = "none"  # api_pages gives the signatures, as they are written in the source.
maximum_signature_line_length = 88
toc_object_entries_show_parents = "hide"

html_theme = "furo"
html_title = f"{project} {release}"
html_show_copyright = False
html_copy_source = False
