"""From text to counts: tokens, languages, stop words, stems, phrases and the vocabulary."""
