// The reply to "search.query". See lsi_core/search/hits.py.
import type { Notice } from "../../state/model.js";

export type Highlight = { start: number; end: number; kind: "matched" | "related" };

export type Part = {
  kind: "matched" | "related" | "other" | "neighbours" | "wording";
  term: string | null;
  value: number;
  latent: number;
};

export type Hit = {
  id: string;
  score: number;
  title: string;
  snippet: string;
  highlights: Highlight[];
  title_highlights: Highlight[];
  matched: string[];
  related: string[];
  shares_no_word: boolean;
  parts: Part[];
  metadata: { url: unknown };
  facets: { name: string; value: string; filter: string }[];
};

export type Found = {
  text: string;
  rank: string;
  total: number;
  results: Hit[];
  notices: Notice[];
  repairs: { typed: string; used: string; kind: "typo" | "completion" }[];
  words: { term: string; documents: number; cosine: number | null }[];
  agreement: number | null;
  related: { term: string; earned: number }[];
  similar_queries: { query: string; score: number }[];
  marks: { id: string; relevant: boolean }[];
  examples: { id: string; label: string }[];
};
