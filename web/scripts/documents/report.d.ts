/** As `crates/words/src/document.rs` writes it. The text of a table or a figure is its caption. */
export interface Report {
  lang: string;
  blocks: Block[];
}

export type Block =
  | { kind: "title" | "byline" | "heading" | "text" | "note" | "question" | "link"; text: string }
  | TableBlock
  | FigureBlock;
export type TableBlock = { kind: "table"; header: string[]; rows: string[][]; text: string };
export type FigureBlock = {
  kind: "figure";
  svg: string;
  width: number;
  height: number;
  text: string;
};

/** A figure with its styles resolved and its letters placed. */
export interface Layout {
  width: number;
  height: number;
  marks: Mark[];
}

export type Mark = {
  transform: [number, number, number, number, number, number];
  opacity: number;
  fill?: string;
} & (
  | { outline: string; stroke?: string; strokeWidth: number; dashes: number[] }
  | { font: string; letters: { letter: string; x: number; y: number }[] }
);

/** What only a page can do with a figure's SVG. */
export interface Painter {
  layOut(svg: string): Layout;
  png(svg: string): Promise<Blob>;
}

/** All that a Word file is made from. It has a picture for each figure, in order. */
export interface Order {
  report: Report;
  pictures: (Layout | Blob)[];
}

export interface Documents {
  readonly isDead?: boolean;
  word(report: Report, painter: Painter): Promise<Blob>;
  scorm(title: string, page: string): Blob;
}
