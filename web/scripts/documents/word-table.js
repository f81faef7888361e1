// A report's table, for Word.

import {
  AlignmentType,
  BorderStyle,
  Paragraph,
  Table,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  VerticalAlign,
  WidthType,
} from "docx";

/** @import { TableBlock } from "./report.js" */

/** In twentieths of a point: a letter's width, and the room on each side of a cell's text. */
const LETTER = 105;
const PADDING = 80;
const LONGEST_WORD = 14;
/** A longer table may go on over the page. */
const MOST_ROWS_KEPT_TOGETHER = 9;
/** A dash, or a figure with any "at least" sign and unit of time. The bundle must be ASCII. */
const NUMBER = /^(\u2013|(\u2265 )?[\d,.]+( [\u00b5m]?s)?)$/;

/** A Chinese character is two letters wide. @param {string} text */
const length = (text) => text.length + (text.match(/[^ -~]/g)?.length ?? 0);
/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** @param {string[]} texts */
const roomFor = (texts) => Math.max(...texts.map(length), 5) * LETTER + 2 * PADDING;

/**
 * Each column has room for its longest word. The rest goes first to those that need least to keep every
 * cell on one line.
 * @param {TableBlock} table @param {number} whole
 */
function columnWidths({ header, rows }, whole) {
  const columns = header.map((title, at) => [title, ...rows.map((row) => row[at])]);
  // Chinese breaks anywhere, so a long run of it is no word.
  const words = columns.map((cells) =>
    cells.flatMap((it) => it.split(" ")).filter((it) => length(it) <= LONGEST_WORD),
  );
  const widths = words.map(roomFor);
  const wants = columns.map((cells, at) => ({ at, more: roomFor(cells) - widths[at] }));
  for (const [served, { at, more }] of wants.sort((a, b) => a.more - b.more).entries()) {
    const share = Math.max(whole - sum(widths), 0) / (wants.length - served);
    widths[at] += Math.min(more, share);
  }
  return widths.map((width) => Math.floor((width * whole) / sum(widths)));
}

/** @param {TableBlock} table @param {number} width @param {boolean} hasNote */
export function wordTable(table, width, hasNote) {
  const { header, rows } = table;
  const widths = columnWidths(table, width);
  const alignments = header.map((_, at) =>
    at > 0 && rows.every((row) => NUMBER.test(row[at])) ? AlignmentType.RIGHT : AlignmentType.LEFT,
  );
  // One column is lines that are typed or printed, in which each space counts.
  const font = header.length === 1 ? "Courier New" : undefined;
  /** @param {string[]} cells @param {number} at */
  const row = (cells, at) => {
    const isHeader = at === 0;
    // Neither the first rows nor the last are left alone on a page.
    const isHeld = rows.length <= MOST_ROWS_KEPT_TOGETHER || at < 3 || at > rows.length - 3;
    const keepNext = at < rows.length ? isHeld : hasNote;
    /** @param {string} text @param {number} column */
    const cell = (text, column) => {
      const children = [new TextRun({ text, bold: isHeader, font: isHeader ? undefined : font })];
      const alignment = alignments[column];
      return new TableCell({
        width: { size: widths[column], type: WidthType.DXA },
        shading: isHeader ? { fill: "EEEDEA" } : undefined,
        verticalAlign: VerticalAlign.CENTER,
        children: [new Paragraph({ style: "Cell", keepNext, alignment, children })],
      });
    };
    return new TableRow({
      tableHeader: isHeader || undefined,
      cantSplit: true,
      children: cells.map(cell),
    });
  };
  const [edge, rule] = [
    { style: BorderStyle.SINGLE, size: 8, color: "000000" },
    { style: BorderStyle.SINGLE, size: 4, color: "BBBBBB" },
  ];
  const none = { style: BorderStyle.NONE };
  return new Table({
    width: { size: width, type: WidthType.DXA },
    columnWidths: widths,
    layout: TableLayoutType.FIXED,
    margins: { top: 40, bottom: 40, left: PADDING, right: PADDING },
    borders: {
      top: edge,
      bottom: edge,
      left: none,
      right: none,
      insideHorizontal: rule,
      insideVertical: rule,
    },
    rows: [header, ...rows].map(row),
  });
}
