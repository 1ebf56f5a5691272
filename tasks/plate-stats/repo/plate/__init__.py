from .summary import Summary, blank_correct, summarise

__all__ = ["Summary", "blank_correct", "summarise"]
