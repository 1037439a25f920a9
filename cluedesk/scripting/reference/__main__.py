"""Rewrites the generated files in the docs/ of the checkout that it is run in."""

import sys
from pathlib import Path

from cluedesk.scripting.reference import generated_files

if __name__ == "__main__":
    docs = Path("docs")
    if not docs.is_dir():
        sys.exit("There is no docs folder here. Run this from the root of the checkout.")
    for name, text in generated_files().items():
        (docs / name).write_text(text, encoding="utf-8", newline="\n")
        print(docs / name)
