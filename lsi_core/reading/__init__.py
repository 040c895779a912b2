"""From files, folders, archives and pasted text to a corpus."""
