/** As `crates/words/src/document.rs` writes it. */
export interface Report {
  lang: string;
  blocks: (
    | { kind: "title" | "heading" | "text"; text: string }
    | { kind: "link"; text: string }
    | { kind: "table"; header: string[]; rows: string[][] }
    | { kind: "figure"; svg: string; width: number; height: number; text: string }
  )[];
}

/** Makes a PNG of a figure. */
export type Painter = (svg: string) => Promise<Blob>;

export interface Documents {
  readonly isDead?: boolean;
  word(report: Report, paint: Painter): Promise<Blob>;
  scorm(title: string, page: string): Blob;
}
