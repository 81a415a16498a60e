/** What the server writes ahead of these scripts: see bidtree.watch.preview. */
declare const WATCH: {
  file: string;
  version: string;
  /** The anchors of the rows that the last build changed. */
  changed: string[];
  /** Each source file's name, and its editor link with `{line}` left open. */
  files: [string, string][];
  /** By anchor: an index into `files`, and a line. */
  lines: Record<string, [number, number]>;
  style: string;
};

interface Problem {
  severity: "error" | "warning" | "notice";
  place: string;
  link: string;
  text: string;
}

interface News {
  version: string;
  problems: Problem[];
  notice: string;
}
