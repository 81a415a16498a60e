/** One locale and variant. The fields are those of bidtree.notation.spelling.Spelling. */
interface NotationTable {
  ranks: Record<string, string>;
  letters: Record<string, string>;
  symbols: Record<string, string>;
  words: Record<string, string>;
  readRanks: Record<string, string>;
  readStrains: Record<string, string>;
  readWords: Record<string, string>;
  ambiguous: Record<string, string[]>;
}

/** Written into the page by bidtree.notation.page.tables_script(), ahead of the modules. */
declare const NOTATION_TABLES: Record<
  string,
  { name: string; variants: Record<string, NotationTable> }
>;
