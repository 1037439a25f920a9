"""One seat's events turned into facts, each tied to its line in the log."""

from cluedesk.casebook.casebook import Casebook, Inquiry

__all__ = ["Casebook", "Inquiry"]
